"""The `chat` command."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nlg_refexp.cli.common import CurrencyOption, JsonOption, ModelOption, print_json, printable

if TYPE_CHECKING:
    from nlg_refexp.assistant import Assistant, Reply


def _assistant(
    config: Path | None, catalog: Path | None, domain: str | None, model: Path | None, currency: str | None
) -> "Assistant":
    from nlg_refexp.assistant import Assistant
    from nlg_refexp.conversation import Conversation
    from nlg_refexp.storage.resources import SAMPLE_CATALOG

    if config is None:
        return Assistant(Conversation(catalog or SAMPLE_CATALOG, domain=domain, model=model, currency=currency))
    from nlg_refexp.rasa.bot import Bot

    bot = Bot.load(config, catalog=catalog, domain=domain, model=model, currency=currency)
    return bot.settings.assistant(bot.new_conversation())


def _explanation(assistant: "Assistant", reply: "Reply") -> dict[str, Any]:
    from nlg_refexp.catalog.queries import to_plain

    running = assistant.memory.request
    read = reply.heard.to_dict() | {"topics": reply.heard.topics, "intents": sorted(reply.intents)}
    shown = ("references", "constraints", "topics", "intents", "rejected", "unread")
    phrases = [description for sentence in reply.sentences for description in sentence.descriptions]
    return {
        "read": {name: read[name] for name in shown if read[name]},
        "request": to_plain(assistant.chat.domain, [*running.kind, *running.details]),
        "phrases": [{"text": each.text, "items": each.items, "rule": each.rule} for each in phrases],
    }


def _explanation_lines(explanation: dict[str, Any]) -> Iterator[str]:
    def spelled(constraints: list[dict[str, Any]]) -> str:
        return ", ".join(f"{each['attribute']} {each['op']} {json.dumps(each['value'])}" for each in constraints)

    for name, found in explanation["read"].items():
        if name == "references":
            for each in found:
                items = ", ".join(each["items"] or each["candidates"]) or "nothing"
                yield f'read "{each["text"]}": {items} ({each["status"]}, {each["stance"]})'
        else:
            yield f"{name}: {spelled(found) if name == 'constraints' else ', '.join(found)}"
    if explanation["request"]:
        yield f"running request: {spelled(explanation['request'])}"
    for phrase in explanation["phrases"]:
        yield f'said "{phrase["text"]}": {phrase["rule"]}'


def _messages() -> Iterator[str]:
    is_typed = sys.stdin.isatty()
    if is_typed:
        print("Ask for something. Ctrl-D ends the chat.", file=sys.stderr)
    while True:
        if is_typed:
            print("> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline()):
            return
        yield line.decode("utf-8-sig", errors="replace").strip()


def chat(
    catalog: Annotated[Path | None, typer.Option(help="Your items; a furniture sample if left out.")] = None,
    domain: Annotated[str | None, typer.Option(help="A built-in name or a file; inferred if left out.")] = None,
    model: ModelOption = None,
    currency: CurrencyOption = None,
    config: Annotated[Path | None, typer.Option(help="A bot's refexp.yml, for its catalogue and sentences.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show what was read, and each phrase's rule.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Talk to an assistant over a catalogue, a message per line of standard input."""
    assistant = _assistant(config, catalog, domain, model, currency)
    for message in _messages():
        reply = assistant.reply(message)
        explanation = _explanation(assistant, reply) if explain else None
        if as_json:
            print_json(reply.to_dict() | (explanation or {}))
        else:
            print(printable(reply.text))
            for line in _explanation_lines(explanation) if explanation else ():
                print(f"    {printable(line)}")
        sys.stdout.flush()
