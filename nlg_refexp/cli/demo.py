"""The `demo` command."""

from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.padding import Padding

from nlg_refexp.cli.common import console

if TYPE_CHECKING:
    from nlg_refexp import Conversation, Resolution, Sentence


def _note(label: str, text: object) -> None:
    console().print(Padding(f"{label}: {text}", (0, 0, 0, 8), expand=False), style="dim")


def _hear(chat: "Conversation", text: str) -> "Resolution":
    heard = chat.hear(text)
    console().print(f"user: {text}")
    if heard.rejected:
        _note("refuses", ", ".join(heard.rejected))
    if meaning := ", ".join(heard.items) or " or ".join(heard.candidates):
        _note("means", meaning)
    elif heard.wish:
        _note("asks for", ", ".join(map(str, heard.wish.values())))
    return heard


def _speak(chat: "Conversation", line: dict[str, Any], heard: "Resolution | None") -> "Sentence":
    items = line.get("item") or (heard.items if heard else ())
    if wanted := line.get("theirs"):
        items = [item for item in items if wanted.items() <= chat.item(item).items()]
    speak = chat.confirm if line.get("confirm") else chat.say
    cast: dict[str, Any] = {"item": items} if "{item}" in line["bot"] else {}
    return speak(line["bot"], acts=line.get("acts", ()), **cast)


def _show(said: "Sentence", *, why: bool) -> None:
    console().print(f" bot: {said}", style="bold")
    for description in said.descriptions if why else ():
        added = f"; the check added {', '.join(description.added)}" if description.added else ""
        _note(f'"{description.text}"', f"{description.rule}{added}")


def _play(scene: dict[str, Any], *, why: bool) -> None:
    from nlg_refexp import Conversation
    from nlg_refexp.corpus.replaying import summarize
    from nlg_refexp.storage.resources import DOMAINS

    catalog = DOMAINS / scene["catalog"] if isinstance(scene["catalog"], str) else scene["catalog"]
    chat, heard = Conversation(catalog, domain=scene.get("domain")), None
    console().print(f"{scene['title']}\n", style="italic")
    for line in scene["lines"]:
        if "bot" in line:
            _show(_speak(chat, line, heard), why=why)
        elif (heard := _hear(chat, line["user"])).ambiguous:
            _show(chat.ask(heard), why=why)
        if why:
            state = summarize(chat.state)
            _note("focus", state.stack)
            _note("agreement", state.agreement)
    console().print(f"\nAgreed: {', '.join(f'{pieces} × {item}' for item, pieces in chat.agreed.items())}\n")


def demo(
    why: Annotated[bool, typer.Option("--why", help="Show the rules and the state in the shop too.")] = False,
) -> None:
    """Play a negotiation, with the rule and the state behind each phrase, and then a short talk in a shop."""
    from nlg_refexp.storage.documents import read_document
    from nlg_refexp.storage.resources import DOMAINS

    script = read_document(DOMAINS / "demo" / "script.yaml")
    _play(script["negotiation"], why=True)
    _play(script["shop"], why=why)
