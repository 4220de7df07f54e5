# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 1
domain: furniture
training:
  version: 0.1.0
  dialogues: 45
  mentions: 1445
  learner: tree
  without: [speaker-history]
  seed: 0
  credit: The project's own dialogues, model-written and model-labelled.
attributes:
- if: [standing != none, quantity-value > 1, agreement-state = unendorsed option]
  say: [color, price, owner, quantity]
  coverage: 41
  precision: 0.22
- if: [standing != none, quantity-value > 1]
  say: [color, price, quantity]
  coverage: 165
  precision: 0.2
- if: [standing != none, agreement-state = unendorsed option]
  say: []
  if_needed: [color, price, owner, quantity]
  coverage: 129
  precision: 0.34
- if: [standing != none]
  say: [color, price]
  if_needed: [owner, quantity]
  coverage: 519
  precision: 0.23
- if: [quantity-value > 1, quantity-incremental = yes]
  say: [color, owner]
  if_needed: [price, quantity]
  coverage: 14
  precision: 0.5
- if: [quantity-value > 1]
  say: [color, price, owner, quantity]
  coverage: 96
  precision: 0.86
- say: [color, price, owner]
  if_needed: [quantity]
  coverage: 306
  precision: 0.77
forms:
- if: [distance-last-ref > 24, grammatical-role = subject]
  form: definite
  coverage: 31
  precision: 0.9
- if: [distance-last-ref > 24]
  form: indefinite
  coverage: 384
  precision: 0.99
- if: [sole-center = yes, last-form = pronoun]
  form: definite
  coverage: 33
  precision: 0.67
- if: [sole-center = yes, grammatical-role = other]
  form: implicit
  coverage: 32
  precision: 0.5
- if: [sole-center = yes]
  form: pronoun
  coverage: 157
  precision: 0.51
- if: [type-value = unknown]
  form: pronoun
  coverage: 15
  precision: 0.33
- {form: definite, coverage: 793, precision: 0.88}
cues:
  push: [do you have]
  pop: [the living, then i, then let]
  pop_on_rough_shift: [wait]
resolution:
  display:alone: 2.5
  display:newer-than-mention: 1.0
  display:replaced: -1.0
  display:set: 1.0
  display:shown: 2.0
  parallelism:same-role: 0.203
  parallelism:same-speaker: -0.149
  recency:distance: 0.02
  recency:latest: -0.21
  recency:salient: 0.107
  recency:salient+definite: -0.272
  recency:salient+demonstrative: -0.512
  recency:salient+implicit: -0.715
  recency:salient+indefinite: 0.024
  recency:salient+pronoun: 0.582
  recency:set: 0.897
  recency:sole-center: 1.727
  recency:sole-center+definite: -1.441
  recency:sole-center+demonstrative: 0.509
  recency:sole-center+implicit: -0.343
  recency:sole-center+indefinite: -0.621
  recency:sole-center+pronoun: 0.727
  repetition:mentions: 0.47
  role:backward-center: 0.236
  role:object: -0.411
  role:other: -0.84
  role:preferred-center: 1.068
  role:subject: 0.312
  selection:has-value: 0.5
  selection:same-kind: 0.869
  selection:set: -2.129
  selection:set+implicit: 1.659
  selection:set+plural: 1.712
  selection:set+several: 1.43
  selection:set+singular: -4.0
  selection:true-claims: 2.749
  stack:accessible: 0.267
  stack:top: 1.26
  verb:commit+agreed: -0.123
  verb:commit+offered: -0.85
  verb:commit+proposed: 1.713
  verb:directive+agreed: -0.904
  verb:directive+offered: -0.402
  verb:directive+proposed: -0.639
  verb:none+agreed: 0.762
  verb:none+offered: -0.573
  verb:none+proposed: 0.01
  verb:offer+agreed: -0.718
  verb:offer+offered: 0.135
  verb:offer+proposed: 0.5
  verb:option+offered: -0.411
  verb:option+proposed: -0.938
  verb:question+agreed: -0.161
  verb:question+offered: -0.586
  verb:question+proposed: 0.476
  verb:reject+agreed: 0.704
  verb:reject+offered: 0.022
  verb:reject+proposed: 1.247
  verb:rejected: -1.888
  verb:set+action-directive: 0.382
  verb:set+commit: 0.422
  verb:set+info-request: -0.297
  verb:set+offer: 0.222
  verb:set+open-option: -0.37
  verb:set+reject: 1.371
