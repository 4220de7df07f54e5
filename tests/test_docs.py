"""Runs the manual's examples, page by page, in an empty folder.

A fenced block whose first line is `# name.ext` is a file. Python blocks run, and `print(...)  # text` must print that
text. In a console block, `$ nlg-refexp` lines run, and the lines under them must be in their output; a line
that opens with `> ` is typed in.
"""

import ast
import io
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_python(code, names, capsys):
    lines = code.splitlines()
    for statement in ast.parse(code).body:
        exec(compile(ast.Module([statement], []), "example", "exec"), names)
        line = lines[statement.end_lineno - 1]
        printed = capsys.readouterr().out
        if line.startswith("print(") and "  # " in line:
            assert printed.strip() == line.partition("  # ")[2].strip()


def run_console(session, cli, monkeypatch):
    for command, *lines in (part.splitlines() for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]):
        if command.startswith("nlg-refexp") and "$DATA" not in command:
            typed = "".join(f"{line[2:]}\n" for line in lines if line.startswith("> "))
            expected = [line for line in lines if not line.startswith("> ")]
            monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
            result = cli(*shlex.split(command, comments=True)[1:])
            shown = " ".join((result.out + result.err).split())
            assert result.code == any(line.startswith("error:") for line in expected), result.err
            for line in expected:
                assert " ".join(line.split()).removesuffix("...") in shown


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch, capsys, cli):
    text, names = page.read_text(encoding="utf-8"), {"__name__": "example"}
    monkeypatch.chdir(tmp_path)
    for language, body in BLOCK.findall(text):
        if language == "python":
            run_python(body, names, capsys)
        elif language == "console":
            run_console(body, cli, monkeypatch)
        elif named := re.match(r"# ([\w-]+\.\w+)\n", body):
            Path(named[1]).write_text(body[named.end() :], encoding="utf-8")
