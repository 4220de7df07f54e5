# How this bot refers to items. docs/rasa.md in nlg-refexp lists every key.
catalog: furniture
intents:
  buy: {acts: [commit]}  # for a button with the payload /buy{"item": "an-id"}
