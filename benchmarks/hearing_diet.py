"""Run by Rasa's own Python: parses each line of JSON text with a model, and answers with its entities and CPU time."""

import asyncio
import json
import sys
from time import process_time

from rasa.core.agent import Agent


async def main(model: str) -> None:
    agent = Agent.load(model)
    for line in sys.stdin:
        text = json.loads(line)
        start = process_time()
        parsed = await agent.parse_message(text)
        print(json.dumps([parsed["entities"], process_time() - start]), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
