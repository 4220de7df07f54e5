"""The state of a dialogue: entities, focus and agreement.

A set of entities is an integer with one bit per entity, so that finding the distractors that share a
value is one `&` however long the dialogue has run.
"""
