"""Run by Rasa's own Python: parses each line of JSON text with a model, and answers with its entities and CPU time."""

import asyncio
import json
import logging
import sys
from time import process_time

from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog


async def main(model: str) -> None:
    configure_structlog(logging.ERROR)  # else Rasa prints each message, and is timed doing so
    agent = Agent.load(model)
    for line in sys.stdin:
        text = json.loads(line)
        start = process_time()
        parsed = await agent.parse_message(text)
        print(json.dumps([parsed["entities"], process_time() - start]), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
