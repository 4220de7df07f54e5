version: "3.1"

# With KeywordIntentClassifier, the first of these phrases that is in a message gives its intent.
nlu:
  - intent: ask_price
    examples: |
      - how much
      - price
      - cost
  - intent: buy
    examples: |
      - take
      - order
      - book it
      - buy
  - intent: browse
    examples: |
      - do you have
      - have you got
      - show me
      - looking for
      - I need
      - anything else
      - what else
  - intent: ask_about
    examples: |
      - tell me about
      - what about
      - I like
  - intent: greet
    examples: |
      - hello
      - hi
