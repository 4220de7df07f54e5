"""The `demo` command."""

from typing import Annotated

import typer

from nlg_refexp.cli.common import console


def demo(why: Annotated[bool, typer.Option("--why", help="Show the rules behind each description.")] = False) -> None:
    """Hold a short conversation about the built-in furniture catalogue."""
    from nlg_refexp import Conversation
    from nlg_refexp.storage.documents import read_document
    from nlg_refexp.storage.resources import DOMAINS

    script = read_document(DOMAINS / "demo" / "script.yaml")
    chat, out = Conversation(DOMAINS / script["catalog"]), console()
    for line in script["lines"]:
        if "user" in line:
            heard = chat.hear(line["user"])
            meaning = (
                ", ".join(heard.items) or " or ".join(heard.candidates) or ", ".join(map(str, heard.wish.values()))
            )
            out.print(f"user: {line['user']:<44}", end="")
            out.print(f"  ({'a wish' if heard.wish else heard.status}: {meaning})", style="dim")
            if not heard.ambiguous:
                continue
            said = chat.ask(heard)
        else:
            speak = chat.confirm if line.get("confirm") else chat.say
            said = speak(line["bot"], item=line.get("item") or heard.items)
        out.print(f" bot: {said}", style="bold")
        for description in said.descriptions if why else ():
            added = f"; the check added {', '.join(description.added)}" if description.added else ""
            out.print(f"      {description.text}: {description.rule}{added}", style="dim")
