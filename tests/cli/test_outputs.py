"""No command loses a file: not an input, not a file of another kind, not an edit, and not when it is interrupted."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from nlg_refexp import RefexpError, load_model, save_model

ROOT = Path(__file__).resolve().parents[2]
ITEMS = {"a": {"type": "rug", "color": "red"}, "b": {"type": "rug", "color": "blue"}}
WRITERS = {
    "replay": "replay corp --html",
    "evaluate": "evaluate corp --folds 2 --task descriptions --html",
    "segment": "segment corp --html",
    "train": "train corp --force -o",
    "annotate": "annotate call.txt --catalog stock.csv --force -o",
    "domain": "domain stock.csv --force -o",
}
OTHER_FILES = {
    "notes.txt": "Ring Bo.\n",
    "index.html": "<!DOCTYPE html>\n<title>My shop</title>\n",
    "items.yaml": "a: {type: rug}\n",
    "other.json": '{"utterances": []}',
    "photo.png": "\x89PNG\0\0",
}
KINDS = {"train": "format: 1\n", "annotate": "utterances: []\n", "domain": "format: 2\nname: x\nattributes: {}\n"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("corp").mkdir()
    for number in range(4):
        mentions = [{"items": item, "says": ["type", "color"], "form": "indefinite"} for item in ITEMS]
        utterances = [{"speaker": "A", "text": f"Rug {number}.", "mentions": [mention]} for mention in mentions]
        Path(f"corp/d{number}.json").write_text(json.dumps({"items": ITEMS, "utterances": utterances}))
    Path("call.txt").write_text("Ann: I have a red rug.\nBo: Good.\n")
    Path("stock.csv").write_text("id,type,color\na,rug,red\n")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(cli):
    def check(command, cause):
        before = contents()
        result = cli(*command.split())
        assert (result.code, result.out) == (1, "")
        assert cause in result.err
        assert contents() == before

    return check


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("way", ["itself", "symlink", "hard link", "linked folder"])
def test_no_output_replaces_an_input(refused, command, way):
    source = Path("stock.csv" if command in ("annotate", "domain") else "corp/d0.json")
    Path("symlink").symlink_to(source)
    os.link(source, "hard")
    Path("here").symlink_to(".")
    output = {"itself": source, "symlink": "symlink", "hard link": "hard", "linked folder": f"here/{source}"}[way]
    refused(f"{WRITERS[command]} {output}", "one of the inputs")


@pytest.mark.parametrize("command", WRITERS)
def test_no_output_replaces_a_file_of_another_kind(refused, command):
    for name, text in (OTHER_FILES | {f"{kind}.yaml": text for kind, text in KINDS.items() if kind != command}).items():
        Path(name).write_text(text)
        refused(f"{WRITERS[command]} {name}", "would be overwritten")


@pytest.mark.parametrize("command", WRITERS)
def test_a_place_that_cannot_be_written_is_refused_before_any_input_is_read(refused, command):
    Path("corp/d0.json").write_text("{")
    Path("stock.csv").write_text("")
    Path("loop").symlink_to("loop")
    causes = {"corp": "this is a folder", "no/out": "no such folder", "call.txt/out": "is not a folder"}
    for output, cause in (causes | {"loop": "leads back to itself", "x" * 300: "too long"}).items():
        refused(f"{WRITERS[command]} {output}", cause)


@pytest.mark.parametrize("command", WRITERS)
def test_a_command_may_replace_an_empty_file_and_its_own_output(cli, command):
    Path("out").touch(0o600)
    Path("link").symlink_to("out")
    assert [cli(*WRITERS[command].split(), "link").code for _ in range(2)] == [0, 0]
    assert Path("link").is_symlink()
    assert Path("out").read_text()
    assert Path("out").stat().st_mode & 0o777 == 0o600
    assert not list(Path().glob("*.bak"))


def test_a_forgotten_output_name_costs_no_dialogue(refused):
    refused("train -o corp/d0.json corp/d1.json corp/d2.json", "not a model")


def test_yaml_is_not_written_under_a_name_that_would_be_read_as_json(refused):
    refused("train corp -o model.json", "end its name in .yaml")


def test_exports_are_guarded_too(cli, refused):
    evaluate = "evaluate corp --folds 2 --task descriptions --export"
    refused(f"{evaluate} out --html out", "collides with another output")
    refused(f"{evaluate} out --html out/folds.csv", "collides with another output")
    refused(f"{evaluate} call.txt", "is not a folder")
    shutil.copy("stock.csv", "attributes.csv")
    refused(f"{evaluate} .", "attributes.csv: this file is not a table of results")
    assert [cli(*f"{evaluate} out --html out/page.html".split()).code for _ in range(2)] == [0, 0]
    refused(f"{evaluate} out --predictions out/predictions.jsonl", "one of the inputs")


def test_init_replaces_nothing(refused):
    Path("domain.yml").touch()
    refused("init", "domain.yml already exists")


@pytest.mark.parametrize(
    "edit", [lambda text: text + "# Ask Bo.\n", lambda text: text.replace("color", "type", 1), lambda _: "format: 2\n"]
)
def test_retraining_never_loses_an_edit(cli, refused, edit):
    model = Path("m.yaml")
    cli("train", "corp", "-o", model)
    model.write_text(edited := edit(trained := model.read_text()))
    refused("train corp -o m.yaml", "edited by hand")
    for number in (1, 2):
        model.write_text(edited)
        assert f"m.yaml.{number}.bak" in cli("train", "corp", "-o", model, "--force").err
        assert (model.read_text(), Path(f"m.yaml.{number}.bak").read_text()) == (trained, edited)


def test_retraining_over_an_unedited_model_needs_no_option_even_inside_the_corpus(cli):
    model = Path("corp/m.yaml")
    assert cli("train", "corp", "-o", model).code == 0
    model.write_bytes(model.read_bytes().replace(b"\n", b"\r\n"))  # as Git checks it out on Windows
    assert cli("train", "corp", "-o", model).code == 0
    assert not list(Path().rglob("*.bak"))


def test_a_model_from_before_checksums_is_replaced_and_a_copy_kept(cli):
    older = ROOT / "tests" / "release" / "format1" / "trips-model.yaml"
    shutil.copyfile(older, "m.yaml")
    assert cli("train", "corp", "-o", "m.yaml").code == 0
    assert Path("m.yaml.1.bak").read_bytes() == older.read_bytes()


def test_saving_from_python_keeps_edits_and_other_files():
    Path("m.yaml").write_text("format: 1  # mine\n")
    model = load_model("m.yaml")
    assert save_model(model, "m.yaml").read_text() == "format: 1  # mine\n"
    assert save_model(model, "m.yaml") is None
    with pytest.raises(RefexpError, match="not a model"):
        save_model(model, "stock.csv")


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize(("fault", "code"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left on device"), 1)])
def test_an_interrupted_write_leaves_the_older_file_and_no_draft(cli, monkeypatch, command, fault, code):
    def fail(_):
        raise fault

    assert cli(*WRITERS[command].split(), "out").code == 0
    Path("corp/d3.json").unlink()
    Path("stock.csv").write_text("id,type,size\na,rug,S\n")
    before = contents()
    monkeypatch.setattr(os, "fsync", fail)
    assert cli(*WRITERS[command].split(), "out").code == code
    assert contents() == before


DIE_WHILE_WRITING = """
import resource, signal
from pathlib import Path
from nlg_refexp.storage.files import write_text
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_text(Path("corp/d0.json"), "x" * 100_000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="limits a file's size as Linux does")
def test_a_process_that_dies_in_the_middle_of_a_write_leaves_the_older_file(cli):
    before = Path("corp/d0.json").read_bytes()
    died = subprocess.run([sys.executable, "-B", "-c", DIE_WHILE_WRITING], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert died.returncode == -signal.SIGXFSZ
    assert Path("corp/d0.json").read_bytes() == before
    assert cli("replay", "corp").code == 0
