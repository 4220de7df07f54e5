# How this bot refers to items. docs/rasa.md in nlg-refexp lists every key.
catalog: furniture
form: order_form
intents:
  buy: {acts: [commit]}
  nlu_fallback: {otherwise: action_default_fallback}
