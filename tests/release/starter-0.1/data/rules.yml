version: "3.1"

# When action_resolve_item has to ask which item is meant, the rest of its rule is skipped.
rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: offer what fits
    steps:
      - intent: browse
      - action: action_find_items

  - rule: talk about an item
    steps:
      - intent: ask_about
      - action: action_resolve_item
      - action: action_describe_item

  - rule: give a price, or take a bare "the blue one" as an answer
    steps:
      - or:
          - intent: ask_price
          - intent: nlu_fallback
      - action: action_resolve_item
      - action: utter_answer

  - rule: start an order
    steps:
      - intent: buy
      - action: order_form
      - active_loop: order_form

  - rule: finish an order
    condition:
      - active_loop: order_form
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_chosen
