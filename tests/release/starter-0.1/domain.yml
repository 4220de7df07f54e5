version: "3.1"

intents: [greet, browse, ask_about, ask_price, buy]
entities: [item]

slots:
  item:
    type: any
    mappings:
      - {type: from_entity, entity: item}
      # The form's validator turns these words into an id.
      - {type: from_text, intent: buy}
      - {type: from_text, conditions: [{active_loop: order_form, requested_slot: item}]}
  request:  # what the user wanted, kept while we ask which item they mean
    type: any
    mappings:
      - {type: from_intent, intent: ask_price, value: price}
      - {type: from_intent, intent: [browse, ask_about, buy], value: look}

forms:
  order_form:
    required_slots: [item]

actions:
  - action_find_items
  - action_describe_item
  - action_resolve_item
  - validate_order_form
  - action_ask_order_form_item

responses:
  utter_greet:
    - text: Hello! What are you looking for?
  utter_answer:
    - text: "{item} {item:cost} {item.price}."
      condition: [{type: slot, name: request, value: price}]
    - text: "Would you like {item}?"
  utter_chosen:
    - text: "You have chosen {item}."
      metadata: {acts: [confirm]}
  utter_default:
    - text: Sorry, I didn't get that. You can ask what I have, or what something costs.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
