"""YAML and JSON as plain data, within limits, and validated with the place of any fault."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from nlg_refexp.errors import RefexpError, located
from nlg_refexp.schema import limits
from nlg_refexp.storage.files import read_text

Schema = TypeVar("Schema", bound=BaseModel)
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,17})?")
_NUMBER_SIGN = re.compile(r"(?<=\S) #\d")
_NULLS = {"", "~", "null", "Null", "NULL"}
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_EXPECTED = {
    "model_type": "expected a mapping",
    "dict_type": "expected a mapping",
    "tuple_type": "expected a list",
    "string_type": "expected text",
}
_KINDS: dict[type, str] = {dict: "a mapping", list: "a list", type(None): "nothing"}
_YAML_HINTS = {
    "mapping values are not allowed": "check the indentation, and put quotes round text that holds ': '",
    "cannot start any token": "indent with spaces, not tabs, and put quotes round text that starts with @, % or `",
    "found a tab character": "indent with spaces",
}


def _fault(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _plain_scalar(text: str) -> Any:
    """As typed: YAML 1.1 would read the id 007 as 7, `no` as false and 7:30 as 450."""
    if text in _NULLS:
        return None
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if str(number) == text else text
    return text


class _Builder:
    """Builds data from libyaml's events. Its composer would keep every node, and overflow its stack on deep ones."""

    def __init__(self, text: str) -> None:
        self.next_event: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self._aliased = 0
        self._lines = text.splitlines() if _NUMBER_SIGN.search(text) else []

    def value(self, event: Any, depth: int = 0) -> Any:
        kind, start = type(event), self._size
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag and not event.tag.removeprefix("tag:yaml.org,2002:").isalpha():
            raise _fault(f"{event.tag!r:.60} is a YAML tag; put quotes round text that starts with '!'", event)
        self._size += 1
        if kind is yaml.ScalarEvent:
            self._size += len(event.value) // 100  # a long text is as costly to repeat as many values
            value = event.value if event.style else self._unquoted(event)
        elif depth == limits.NESTING:
            raise _fault(_TOO_DEEP, event)
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth + 1, event.flow_style)
        else:
            value = []
            while type(part := self.next_event()) is not yaml.SequenceEndEvent:
                value.append(self.value(part, depth + 1))
        if self._size > limits.YAML_NODES:
            raise _fault(f"more than the limit of {limits.YAML_NODES:,} values; use JSON or CSV", event)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - start
        return value

    def _unquoted(self, event: Any) -> Any:
        """YAML would cut "Room #5" short, and take the rest for a comment."""
        value, end = _plain_scalar(event.value), event.end_mark
        if (
            isinstance(value, str)
            and end.line < len(self._lines)
            and _NUMBER_SIGN.match(self._lines[end.line], end.column)
        ):
            raise _fault("' #' starts a comment; put quotes round text that holds it, or a space after the '#'", event)
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _fault(f"undefined alias {event.anchor!r:.60}; put quotes round text that starts with '*'", event)
        value, size = self._anchors[event.anchor]
        self._size += size
        self._aliased += size
        if self._aliased > limits.ALIASED_NODES:
            raise _fault(f"aliases expand past the limit of {limits.ALIASED_NODES:,} values", event)
        return value

    def _mapping(self, depth: int, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        key: Any
        value = None
        while type(key := self.next_event()) is not yaml.MappingEndEvent:
            if not hasattr(key, "value"):  # only a scalar has one
                raise _fault("a key must be plain text", key)
            if key.value in mapping:
                raise _fault(f"duplicate key {key.value!r:.60}", key)
            event = self.next_event()
            follows_text = in_braces and isinstance(value, str | int | float)
            value = mapping[key.value] = self.value(event, depth)
            # In {price: 1,200} the price would be 1.
            if follows_text and value is None and (event.end_mark.index == key.end_mark.index or key.value.isdigit()):
                raise _fault(f"{key.value!r:.60} has no value; put quotes round a value with a comma", key)
            if key.value == "<<" and not all(isinstance(base, dict) for base in _listed(value)):
                raise _fault("'<<' takes a mapping", key)
        if "<<" not in mapping:
            return mapping
        bases = _listed(mapping.pop("<<"))
        return {name: value for base in (*reversed(bases), mapping) for name, value in base.items()}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def parse_yaml(text: str) -> Any:
    try:
        builder, data = _Builder(text), None
        while event := builder.next_event():
            if isinstance(event, yaml.NodeEvent) and (document := builder.value(event)) is not None:
                if data is not None:
                    raise _fault("a second document starts here; a file holds one", event)
                data = document
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = " ".join(filter(None, [error.context, error.problem]))
        hint = next((f"; {hint}" for words, hint in _YAML_HINTS.items() if words in cause), "")
        raise RefexpError(f"line {line}: {cause}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise RefexpError(f"line {line}: {str(error).splitlines()[0]}") from None
    if "*" in text:  # an alias may stand deeper than its anchor
        _check_nesting(data)
    return data


def _check_nesting(data: Any) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        parts = chain.from_iterable([node.values() if type(node) is dict else node for node in level])
        if not (level := [part for part in parts if type(part) is dict or type(part) is list]):
            return
    raise RefexpError(_TOO_DEEP)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        for key, _ in pairs:
            if mapping.pop(key, mapping) is mapping:
                raise RefexpError(f"duplicate key {key!r:.60}")
    return mapping


def parse_json(text: str) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_without_duplicates)
        _check_nesting(data)
        if _SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
        return data
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        hint = "; a file with one object to a line is named .jsonl" if line and error.msg == "Extra data" else ""
        raise RefexpError(f"{line}column {error.colno}: not valid JSON: {error.msg}{hint}") from None
    except RecursionError:
        raise RefexpError(_TOO_DEEP) from None
    except UnicodeEncodeError as error:
        raise RefexpError(f"{error.object[error.start]!a} is half of a character") from None
    except ValueError as error:
        raise RefexpError(str(error).partition(";")[0]) from None


def read_document(path: Path) -> Any:
    """The data in a JSON file or, under any other suffix, a YAML file."""
    text = read_text(path)
    with located(path):
        data = parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)
        if data is None:
            raise RefexpError("the file is empty")
        return data


def _line_of(path: Path, keys: Sequence[int | str]) -> int | None:
    if not keys or not path.is_file() or path.stat().st_size > 2**21:  # composing a large file takes too much memory
        return None
    try:
        node = yaml.compose(read_text(path), Loader=yaml.CBaseLoader)
    except yaml.YAMLError:  # JSON that is not also YAML
        return None
    line = 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    node, line = value, name.start_mark.line
    return line + 1


def _locate(faults: list[ErrorDetails]) -> tuple[ErrorDetails, tuple[int | str, ...]]:
    """The fault to report, and the keys that lead to it."""
    fault = faults[0]
    keys = fault["loc"]
    # A union reports each member under its name. The fault of a mapping lies in the member that takes mappings.
    if not keys or keys[-1] not in ("str", "constrained-str", "int"):
        return fault, keys
    parent = keys[:-1]
    sibling = next((other for other in faults[1:] if other["loc"][: len(parent)] == parent), None)
    if sibling is None:
        return fault, keys
    if isinstance(fault["input"], dict):
        fault = sibling
    return fault, parent + fault["loc"][len(parent) + 1 :]


def _first_fault(error: ValidationError) -> tuple[tuple[int | str, ...], str]:
    """The keys that lead to the fault, and its explanation."""
    faults = error.errors(include_url=False)
    fault, keys = _locate(faults)
    place = keys
    if fault["type"] == "extra_forbidden":
        place, cause = keys[:-1], f"unknown key {keys[-1]!r:.60}"
    elif fault["type"] == "missing":
        strays = (f["loc"] for f in faults if f["type"] == "extra_forbidden" and f["loc"][:-1] == fault["loc"][:-1])
        place, cause = keys[:-1], f"the key {keys[-1]!r} is missing"
        if stray := next(strays, None):
            keys, cause = (*place, stray[-1]), f"unknown key {stray[-1]!r:.60}, and {cause}"
    elif fault["type"] == "value_error":
        cause = fault["msg"].removeprefix("Value error, ")
        place = keys = keys + getattr(fault["ctx"]["error"], "keys", ())
    else:
        expected = _EXPECTED.get(fault["type"], fault["msg"])
        found = _KINDS.get(type(fault["input"])) or f"{fault['input']!r:.60}"
        cause = f"{expected[0].lower()}{expected[1:]}"
        if fault["type"] != "too_long":
            cause += f"; found {found}"
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key:.60}" for key in place).lstrip(".")
    return keys, f"{path}: {cause}" if path else cause


def validate(schema: type[Schema], data: Any, path: Path | None = None) -> Schema:
    """`data` as an instance of `schema`. With the `path` it came from, an error gives the line."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        keys, message = _first_fault(error)
        if path is None:
            raise RefexpError(message) from None
        line = _line_of(path, keys)
        raise RefexpError(f"{path}{f', line {line}' if line else ''}: {message}") from None


def load(schema: type[Schema], path: Path) -> Schema:
    return validate(schema, read_document(path), path)


def to_yaml(data: Any, *, inline: bool = True) -> str:
    return yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None if inline else False, width=110
    )
