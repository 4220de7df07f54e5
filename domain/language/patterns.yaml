# Rasa Pro asks an NLG server for the responses of its built-in patterns, and sends no text with the request.
# These are our words for them. A response of the same name in the bot's own files stands over one here.
responses:
  utter_agent_busy: [{text: "One moment, I am still working on it."}]
  utter_ask_continue_conversation: [{text: "Can I do anything else for you?"}]
  utter_ask_continue_interrupted_flow_confirmation:
    - {text: "Shall we go back to {{ context.interrupted_flow_options }}?", metadata: {template: jinja}}
  utter_ask_csat_score:
    - text: Were you satisfied with my help?
      buttons:
        - {title: "Yes", payload: /SetSlots(csat_score=satisfied)}
        - {title: "No", payload: /SetSlots(csat_score=unsatisfied)}
  utter_ask_interrupted_flow_to_continue:
    - {text: "Shall we go back to {{ context.interrupted_flow_options }}?", metadata: {template: jinja}}
  utter_ask_rephrase: [{text: "Sorry, I didn't follow. Can you put it another way?"}]
  utter_ask_still_there: [{text: "Are you there?"}]
  utter_boolean_slot_rejection: [{text: "Sorry, I need a yes or a no."}]
  utter_can_do_something_else: [{text: "What can I do for you?"}]
  utter_cannot_handle: [{text: "Sorry, I can't help with that."}]
  utter_categorical_slot_rejection: [{text: "Sorry, that is not one of the choices. Which would you like?"}]
  utter_clarification_no_options_rasa: [{text: "Can you tell me more about what you need?"}]
  utter_clarification_options_rasa:
    - {text: "Which do you mean: {{ context.clarification_options }}?", metadata: {template: jinja}}
  utter_closing_words: [{text: "All right. Ask if you need anything more."}]
  utter_corrected_previous_input:
    - text: "I have changed {{ context.corrected_slots | join(' and ') }}."
      metadata: {template: jinja}
  utter_csat_thank_you_satisfied: [{text: "Thank you, that is good to hear."}]
  utter_csat_thank_you_unsatisfied: [{text: "Thank you for telling me. I am sorry about that."}]
  utter_float_slot_rejection: [{text: "Sorry, I need a number."}]
  utter_flow_cancelled_rasa: [{text: "I have stopped {{ context.canceled_name }}.", metadata: {template: jinja}}]
  utter_free_chitchat_response: [{text: "Sorry, I have no answer to that."}]
  utter_human_handoff_not_available: [{text: "Sorry, I can't put you through to a person. Can I help in another way?"}]
  utter_inform_code_change: [{text: "I have just been updated, so we have to start again."}]
  utter_inform_hangup: [{text: "I can't hear you, so I will end the call."}]
  utter_internal_error_rasa: [{text: "Sorry, something went wrong. Please try again later."}]
  utter_no_knowledge_base: [{text: "Sorry, I have nowhere to look that up."}]
  utter_no_relevant_answer_found: [{text: "Sorry, I found no answer to that."}]
  utter_skip_question_answer: [{text: "Sorry, I need an answer to this before we can go on."}]
  utter_user_input_empty_error_rasa: [{text: "Your message was empty. What can I do for you?"}]
  utter_user_input_too_long_error_rasa: [{text: "Sorry, that message is too long for me. Can you shorten it?"}]
