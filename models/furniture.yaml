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
- if: [sole-center = yes, distance-last-ref-in-turns > 0, grammatical-role = other]
  form: implicit
  coverage: 24
  precision: 0.5
- if: [sole-center = yes, distance-last-ref-in-turns > 0, prev-solution-size != determinate]
  form: pronoun
  coverage: 21
  precision: 0.48
- if: [sole-center = yes, distance-last-ref-in-turns > 0]
  form: definite
  coverage: 86
  precision: 0.57
- if: [sole-center = yes]
  form: pronoun
  coverage: 75
  precision: 0.67
- {form: definite, coverage: 824, precision: 0.86}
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
  parallelism:same-role: 0.097
  parallelism:same-speaker: -0.097
  recency:distance: -0.065
  recency:latest: -0.227
  recency:salient: 0.394
  recency:salient+definite: -0.381
  recency:salient+demonstrative: -0.57
  recency:salient+implicit: -0.504
  recency:salient+indefinite: 0.019
  recency:salient+pronoun: 0.83
  recency:set: -0.165
  recency:sole-center: 1.979
  recency:sole-center+definite: -1.481
  recency:sole-center+demonstrative: 0.898
  recency:sole-center+implicit: 0.049
  recency:sole-center+indefinite: -0.607
  recency:sole-center+pronoun: 1.285
  repetition:mentions: 0.453
  role:backward-center: 0.198
  role:object: -0.396
  role:other: -0.683
  role:preferred-center: 0.947
  role:subject: 0.52
  selection:has-value: 0.5
  selection:same-kind: 0.787
  selection:set: -2.009
  selection:set+implicit: 1.713
  selection:set+plural: 1.779
  selection:set+several: 1.484
  selection:set+singular: -4.0
  selection:true-claims: 2.806
  stack:accessible: 0.413
  stack:top: 1.204
  verb:commit+agreed: -0.033
  verb:commit+offered: -0.807
  verb:commit+proposed: 1.741
  verb:directive+agreed: -0.861
  verb:directive+offered: -0.241
  verb:directive+proposed: -0.492
  verb:none+agreed: 0.751
  verb:none+offered: -0.337
  verb:none+proposed: 0.118
  verb:offer+agreed: -0.741
  verb:offer+offered: 0.134
  verb:offer+proposed: 0.464
  verb:option+offered: -0.286
  verb:option+proposed: -0.812
  verb:question+agreed: -0.156
  verb:question+offered: -0.372
  verb:question+proposed: 0.489
  verb:reject+agreed: 0.696
  verb:reject+offered: -0.134
  verb:reject+proposed: 1.098
  verb:rejected: -2.069
  verb:set+action-directive: 0.679
  verb:set+commit: 0.691
  verb:set+info-request: -0.3
  verb:set+offer: 0.315
  verb:set+open-option: -0.245
  verb:set+reject: 1.668
