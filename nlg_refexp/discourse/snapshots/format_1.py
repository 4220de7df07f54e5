"""Snapshots of format 1, whose records are lists."""

from collections.abc import Iterable
from typing import Any

Data = dict[str, Any]


def _named(names: str, values: Iterable[Any]) -> Data:
    return dict(zip(names.split(), values, strict=True))


def _entity(record: list[Any], display: Data) -> Data:
    entity = _named("id is_own changes heard parent", record[:5])
    history = _named("count first_turn last last_description said_in_last_turn times_said", record[5:])
    return entity | {"shown": display.get(entity["id"], {}), "history": history}


def _goal(record: list[Any]) -> Data:
    goal = _named("goal status sets contributors constraints", record)
    return goal | _named("offered considered latest proposed committed", goal.pop("sets"))


def upgraded(old: Data) -> Data:
    turns = _named("index turn speaker partner listener", old["plain"][:5]) | _named("acts previous_acts", old["acts"])
    goal, goal_is_given, since, since_turn, display_since, failed, rival_since, keeps_kind, last_set = old["plain"][5:]
    *salient_sets, previous_display, introduced, live, rejected = old["sets"]
    last_goal, last_state = old["last"]
    ids = [record[0] for record in old["entities"]]
    return {
        "entities": [_entity(record, old["display"]) for record in old["entities"]],
        "recent": old["recent"],
        "introduced": introduced,
        "turns": turns,
        "stack": {
            "segments": [_named("goal start space beneath", segment) for segment in old["stack"]],
            "closed": old["closed"],
            "is_guessed": old["guessed"],
        },
        "agreement": {"goal": goal, "goal_is_given": goal_is_given, "goals": [*map(_goal, old["goals"])]}
        | {"live": live, "rejected": rejected, "last_goal": last_goal}
        | {"last_state": last_state and _named("moves solution speaker utterance turn mentioned", last_state)},
        "salience": _named("previous last_mentioned salient salient_before", salient_sets)
        | {"since": since, "since_turn": since_turn, "rival_since": rival_since, "rival_keeps_kind": keeps_kind},
        "display": {
            "order": list(old["display"]),
            "members": sum(2**place for place, item in enumerate(ids) if item in old["display"]),
            "previous": previous_display,
            "since": display_since,
            "last_set": last_set,
        },
        "series": _named("items new_in_turn", old["series"]),
        "questions": {"failed": failed}
        | (_named("candidates asker is_open", old["question"]) if old["question"] else {}),
        "centers": old["centers"],
        "habits": [
            [name, _named("descriptions attributes_said said could_say last_says mentions forms last_form", fields)]
            for name, *fields in old["habits"]
        ],
    }
