"""YAML and JSON as plain data, within limits, and validated with the place of any fault."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from nlg_refexp import limits
from nlg_refexp.errors import RefexpError, located
from nlg_refexp.files import read_text

Schema = TypeVar("Schema", bound=BaseModel)
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,17})?")
_NULLS = {"", "~", "null", "Null", "NULL"}


class _Loader(yaml.CBaseLoader):
    """Keeps scalars as typed: YAML 1.1 would read the id 007 as 7, `no` as false and 7:30 as 450."""

    def construct_scalar(self, node: Any) -> Any:
        text = node.value
        if node.style:
            return text
        if text in _NULLS:
            return None
        if match := _NUMBER.fullmatch(text):
            number = float(text) if match[1] else int(text)
            return number if str(number) == text else text
        return text

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        merged: dict[str, Any] = {}
        mapping: dict[str, Any] = {}
        for key, value_node in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _fault("a key must be plain text", key.start_mark)
            if key.value in mapping:
                raise _fault(f"duplicate key {key.value!r}", key.start_mark)
            value = self.construct_object(value_node, deep)
            if key.value != "<<":
                mapping[key.value] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise _fault("'<<' takes a mapping", key.start_mark)
                merged = base | merged
        return merged | mapping if merged else mapping


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _check_limits(text: str) -> None:
    """Runs on events, before libyaml's recursive composer can overflow its stack."""
    open_nodes: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    nodes = aliased = 0
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        nodes += 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, nodes))
            if len(open_nodes) > limits.NESTING:
                raise _fault(f"nested deeper than the limit of {limits.NESTING}", event.start_mark)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_nodes.pop()
            sizes[anchor] = nodes - start
        elif isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, 1)
            nodes += size
            aliased += size
            if aliased > limits.ALIASED_NODES:
                problem = f"aliases expand past the limit of {limits.ALIASED_NODES:,} values"
                raise _fault(problem, event.start_mark)


def parse_yaml(text: str) -> Any:
    try:
        _check_limits(text)
        return yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RefexpError(f"line {line}: {' '.join(filter(None, [error.context, error.problem]))}") from None
    except yaml.YAMLError as error:
        raise RefexpError(str(error).splitlines()[0]) from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        for key, _ in pairs:
            if mapping.pop(key, mapping) is mapping:
                raise RefexpError(f"duplicate key {key!r}")
    return mapping


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        raise RefexpError(f"{line}column {error.colno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise RefexpError(f"nested deeper than the limit of {limits.NESTING}") from None
    except ValueError as error:
        raise RefexpError(str(error)) from None


def read_document(path: Path) -> Any:
    """The data in a JSON file or, under any other suffix, a YAML file."""
    text = read_text(path)
    with located(path):
        data = parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)
        if data is None:
            raise RefexpError("the file is empty")
        return data


def _line_of(path: Path, keys: Sequence[int | str]) -> int | None:
    try:
        node = yaml.compose(read_text(path), Loader=yaml.CBaseLoader)
    except yaml.YAMLError:  # JSON that is not also YAML
        return None
    assert node is not None  # an empty file is refused before it is validated
    line: int = node.start_mark.line
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    node, line = value, name.start_mark.line
    return line + 1


def explain(error: ValidationError) -> str:
    """The first fault of a validation, as `place: cause`."""
    fault = error.errors(include_url=False)[0]
    keys = fault["loc"]
    if fault["type"] == "extra_forbidden":
        keys, cause = keys[:-1], f"unknown key {keys[-1]!r}"
    elif fault["type"] == "missing":
        keys, cause = keys[:-1], f"the key {keys[-1]!r} is missing"
    elif fault["type"] == "value_error":
        cause = fault["msg"].removeprefix("Value error, ")
    else:
        expected = "Input should be a mapping" if fault["type"] == "model_type" else fault["msg"]
        shown = fault["input"] if isinstance(fault["input"], str | int | float | None) else None
        found = f"{shown!r:.60}" if shown is not None else type(fault["input"]).__name__
        cause = f"{expected[0].lower()}{expected[1:]}; found {found}"
    place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")
    return f"{place}: {cause}" if place else cause


def validate(schema: type[Schema], data: Any, path: Path | None = None) -> Schema:
    """`data` as an instance of `schema`. With the `path` it came from, an error gives the line."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        if path is None:
            raise RefexpError(explain(error)) from None
        line = _line_of(path, error.errors()[0]["loc"])
        raise RefexpError(f"{path}{f', line {line}' if line else ''}: {explain(error)}") from None


def load(schema: type[Schema], path: Path) -> Schema:
    return validate(schema, read_document(path), path)


def to_yaml(data: Any, *, inline: bool = True) -> str:
    return yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None if inline else False, width=110
    )
