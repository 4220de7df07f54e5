version: "3.1"

# With KeywordIntentClassifier, a message that holds one of these phrases gets its intent. Any other is nlu_fallback.
nlu:
  - intent: bot_challenge
    examples: |
      - are you a bot
      - are you a human
