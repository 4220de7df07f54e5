"""The SDK's action server, with the NLG endpoint beside its webhook."""

import gc
import logging
import socket
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import BadRequest, HTTPResponse, Request, Sanic, json

from nlg_refexp.errors import RefexpError
from nlg_refexp.rasa.bot import Bot, use_bot
from nlg_refexp.rasa.nlg import Generator

logger = logging.getLogger(__name__)

_YOUNG_OBJECTS = 50_000
_KEEP_ALIVE_SECONDS = 120  # as the SDK's own command has it


def _executor(packages: Iterable[str]) -> ActionExecutor:
    executor = ActionExecutor()
    executor.register_package("nlg_refexp.rasa.actions")
    sys.path.insert(0, str(Path.cwd()))  # as `python -m rasa_sdk` has it
    for package in packages:
        try:
            import_module(package)
        except ImportError as error:
            raise RefexpError(f"cannot load the actions in {package!r}: {error}") from None
        executor.register_package(package)
    return executor


def build_app(bot: Bot, packages: Iterable[str] = ()) -> "Sanic[Any, Any]":
    """`packages` hold the user's own actions."""
    generator = Generator(use_bot(bot))
    app = create_app(_executor(packages), cors_origins=None)
    app.config.KEEP_ALIVE_TIMEOUT = _KEEP_ALIVE_SECONDS

    @app.on_request
    async def refuse_browsers(request: Request) -> HTTPResponse | None:
        # Without CORS headers a page can't read the reply, but it could still run an action.
        if "origin" in request.headers:
            return json({"error": "cross-origin calls are not allowed"}, status=403)
        return None

    @app.post("/nlg")
    async def nlg(request: Request) -> HTTPResponse:
        try:
            return json(generator.generate(request.json))
        except (RefexpError, BadRequest) as error:
            logger.error("Not an NLG request: %s", error)
            return json({"error": str(error)}, status=400)

    return app


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise RefexpError(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def run(app: "Sanic[Any, Any]", listener: socket.socket) -> None:
    # A long tracker is thousands of short-lived objects, which the default thresholds would scan over and over.
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    app.run(sock=listener, single_process=True, motd=False, access_log=False)
