version: "3.1"

intents: [buy, bot_challenge]
entities: [item]

slots:
  item:  # the id, or the list of ids, that the last reply was about
    type: any
    mappings: [{type: custom}]
  agreed:  # the order: each id with its number of pieces
    type: any
    mappings: [{type: custom}]

actions:
  - action_assist

responses:
  utter_i_am_a_bot:
    - text: I am a bot. I can find items, answer questions on them and take an order.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
