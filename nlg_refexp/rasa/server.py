"""The SDK's action server, with the NLG endpoint beside its webhook."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request, Sanic, json
from sanic.exceptions import BadRequest
from sanic.server import try_use_uvloop

from nlg_refexp.errors import RefexpError
from nlg_refexp.rasa.bot import Bot, current_bot, use_bot
from nlg_refexp.rasa.nlg import Generator

logger = logging.getLogger(__name__)

_YOUNG_OBJECTS = 50_000
_KEEP_ALIVE_SECONDS = 120  # as the SDK's own command has it


class _Executor(ActionExecutor):
    def update_and_return_domain(self, payload: dict[str, Any], action_name: str) -> dict[str, Any] | None:
        """Rasa 3.6 may leave out the domain. Unlike Rasa Pro, which sends a digest, it never sends it when asked."""
        if payload.get("domain") is None and payload.get("domain_digest") is None:
            return self.domain or {}
        domain: dict[str, Any] | None = super().update_and_return_domain(payload, action_name)
        return domain

    async def run(self, action_call: dict[str, Any], *arguments: Any, **options: Any) -> Any:
        """Rasa words an action's responses before it sets that action's slots, so they are given the new items."""
        result = await super().run(action_call, *arguments, **options)
        responses = [message for message in result.responses if message.get("response")] if result else []
        if result and responses:
            slots = (current_bot().settings.slot, *current_bot().settings.other_slots)
            changes = [event for event in result.events if event.get("event") == "slot" and event["name"] in slots]
            for name, value in {event["name"]: event["value"] for event in changes}.items():
                for message in responses if value is not None else ():
                    message.setdefault(name, value)
        return result


def _fault_in(body: object) -> str | None:
    """What is wrong with the shape of a request."""
    tracker = body.get("tracker") if isinstance(body, dict) else None
    if not isinstance(tracker, dict):
        return "the request needs a `tracker` object"
    events = tracker.get("events", [])
    if not isinstance(events, list) or not set(map(type, events)) <= {dict}:
        return "the tracker's `events` must be a list of objects"
    if not isinstance(tracker.get("slots", {}), dict) or not isinstance(tracker.get("latest_message") or {}, dict):
        return "the tracker's `slots` and `latest_message` must be objects"
    return None


def _executor(packages: Iterable[str]) -> ActionExecutor:
    executor = _Executor()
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

    @app.on_request
    async def refuse_misshapen(request: Request) -> HTTPResponse | None:
        if request.method != "POST" or request.headers.get("Content-Encoding") == "deflate":  # the SDK unpacks that
            return None
        try:
            fault = _fault_in(request.json)
        except BadRequest as error:
            fault = str(error)
        if fault:
            logger.error("Not a request from Rasa: %s", fault)
        return json({"error": fault}, status=400) if fault else None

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


async def _serve(app: "Sanic[Any, Any]", listener: socket.socket) -> None:
    """`app.run` loses a signal that comes while it starts, even after its first replies."""
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(_stop, asyncio.get_running_loop(), stopping))
    server: Any = await app.create_server(
        sock=listener, access_log=False, return_asyncio_server=True, asyncio_server_kwargs={"start_serving": False}
    )
    await server.startup()
    await server.before_start()
    await server.start_serving()
    await server.after_start()
    await stopping.wait()
    await server.before_stop()
    server.server.close()
    deadline = time.monotonic() + app.config.GRACEFUL_SHUTDOWN_TIMEOUT
    while server.connections and time.monotonic() < deadline:
        for connection in list(server.connections):
            connection.close_if_idle()
        await asyncio.sleep(0.02)
    await server.after_stop()


def _stop(loop: asyncio.AbstractEventLoop, stopping: asyncio.Event, *_: object) -> None:
    loop.call_soon_threadsafe(stopping.set)


def run(app: "Sanic[Any, Any]", listener: socket.socket) -> None:
    # A long tracker is thousands of short-lived objects, which the default thresholds would scan over and over.
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    app.config.MOTD = False
    try_use_uvloop()
    asyncio.run(_serve(app, listener))
