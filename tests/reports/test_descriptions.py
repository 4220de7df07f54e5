import json
import re

NAMES = ("color", "material", "pattern", "finish")
MODEL = {"format": 2, "attributes": [{"say": []}], "additions": {"color": [{"add": True}]}}


def test_a_page_shows_every_error_and_blames_an_addition_only_for_its_own(cli, tmp_path):
    """All 16 sets are said, once each, and the model always says the color alone."""
    sets = [[name for place, name in enumerate(NAMES) if number >> place & 1] for number in range(16)]
    item = dict.fromkeys(NAMES, "plain")
    lines = [{"items": {"x": item}, "utterances": [{"mentions": [{"items": "x", "says": says}]}]} for says in sets]
    (tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (tmp_path / "m.json").write_text(json.dumps(MODEL))
    cli("replay", tmp_path / "c.jsonl", "--model", tmp_path / "m.json", "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    counts = re.findall(r'<rect [^>]*>\s*<text x="\d+" y="(?!36")\d+" text-anchor="middle">(\d+)</text>', page)
    assert sum(map(int, counts)) == 16
    assert re.search(r"8 ✓</span> <span class=\"miss\">8 ✗</span> <code>by default add color", page)
