import json

import pytest


@pytest.fixture
def write_lines(tmp_path):
    def write(name, lines):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(map(json.dumps, lines)))
        return tmp_path / name

    return write


@pytest.fixture
def mug_talk():
    """Makes a dialogue that brings up a red mug and then a blue one, saying `says` of each."""

    def make(number, says=("type", "color"), **fields):
        items = {
            "r": {"type": "mug", "color": "red", "size": "big"},
            "b": {"type": "mug", "color": "blue", "size": "big"},
        }
        utterances = [
            {
                "speaker": "A",
                "text": f"Mug {number}{item}.",
                "mentions": [{"items": item, "says": says, "form": "indefinite"}],
            }
            for item in items
        ]
        return {"id": f"d{number}", "items": items, "utterances": utterances} | fields

    return make
