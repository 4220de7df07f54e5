version: "3.1"

rules:
  - rule: the assistant answers whatever has no intent of yours
    steps:
      - or:
          - intent: nlu_fallback
          - intent: buy
      - action: action_assist

  - rule: an intent of yours
    steps:
      - intent: bot_challenge
      - action: utter_i_am_a_bot
