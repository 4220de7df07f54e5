"""The `serve` command."""

import logging
import warnings
from pathlib import Path
from typing import Annotated

import typer

from nlg_refexp.cli.common import CurrencyOption, ModelOption


def serve(
    config: Annotated[Path | None, typer.Option(help="The settings; refexp.yml if there is one here.")] = None,
    catalog: Annotated[Path | None, typer.Option(help="A CSV, YAML or JSON file of items.")] = None,
    domain: Annotated[str | None, typer.Option(help="A built-in name or a file; inferred if left out.")] = None,
    model: ModelOption = None,
    currency: CurrencyOption = None,
    actions: Annotated[list[str] | None, typer.Option(help="A package of your own actions to serve too.")] = None,
    host: Annotated[str, typer.Option(help="The address to listen on. There is no authentication.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 5055,
) -> None:
    """Run the Rasa action server and NLG endpoint."""
    from nlg_refexp.rasa import server
    from nlg_refexp.rasa.bot import Bot

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # The SDK expects Rasa's version number to be its own, but the protocol is the same throughout 3.x.
    warnings.filterwarnings("ignore", "Your versions of rasa and rasa_sdk")
    bot = Bot.load(config, catalog=catalog, domain=domain, model=model, currency=currency)
    app = server.build_app(bot, actions or ())
    listener = server.listen(host, port)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    print(f"Serving {len(bot.catalog)} items: actions at {address}/webhook, responses at {address}/nlg", flush=True)
    server.run(app, listener)
