import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def chat(typed, *options):
    command = [sys.executable, "-m", "nlg_refexp", "chat", *map(str, options)]
    done = subprocess.run(command, input=typed, capture_output=True, cwd=ROOT, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().splitlines()


def test_each_line_gets_one_json_line():
    export = Path(__file__).with_name("products_export.csv")
    lines = chat(b"\xef\xbb\xbfa necklace under 30\r\nyes\n\n\xff\n", "--catalog", export, "--json")
    assert len(lines) == 4
    assert json.loads(lines[0])["offered"] == ["bead-necklace"]
    assert json.loads(lines[1]) == {
        "reply": "You have chosen the Bead Necklace for 19.99. Your total is 19.99.",
        "offered": [],
        "about": ["bead-necklace"],
        "asks": False,
        "agreed": {"bead-necklace": 1},
    }


def test_explain_shows_what_was_read_and_each_phrases_rule(tmp_path):
    (tmp_path / "refexp.yml").write_text("catalog: furniture\nsentences: {introduce: 'We stock {item}.'}")
    lines = chat(b"a red sofa\n", "--explain", "--config", tmp_path / "refexp.yml")
    assert lines[0] == "We stock a red sofa for $300. Would you like it?"
    assert '    constraints: color = "red", type = "sofa"' in lines
    assert any(line.startswith('    said "a red sofa for $300": ') and line.partition(": ")[2] for line in lines)
