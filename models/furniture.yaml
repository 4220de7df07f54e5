# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 2
domain: furniture
training:
  version: 0.1.0
  dialogues: 45
  mentions: 1446
  learner: tree
  without: [speaker-history]
  seed: 0
  credit: The project's own dialogues, model-written and model-labelled.
attributes:
- if: [introduced = yes, quantity-value > 1, owner-incremental = yes]
  say: [color, price, owner, quantity]
  also: [asked-about]
  coverage: 58
  precision: 0.17
- if: [introduced = yes, quantity-value > 1]
  say: [color, price, quantity]
  also: [asked-about]
  coverage: 148
  precision: 0.18
- if: [introduced = yes, agreement-state = unendorsed option, quantity-partner-rate > 0.38]
  say: [color, price, owner]
  also: [asked-about]
  coverage: 24
  precision: 0.25
- if: [introduced = yes, agreement-state = unendorsed option]
  say: []
  if_needed: [color, price, owner, quantity]
  also: [asked-about]
  coverage: 106
  precision: 0.4
- if: [introduced = yes]
  say: [color, price]
  if_needed: [owner, quantity]
  also: [asked-about]
  coverage: 523
  precision: 0.23
- if: [quantity-value > 1]
  say: [color, price, owner, quantity]
  also: [asked-about]
  coverage: 110
  precision: 0.76
- say: [color, price, owner]
  if_needed: [quantity]
  also: [asked-about]
  coverage: 305
  precision: 0.77
forms:
- if: [introduced = no, grammatical-role = subject]
  form: definite
  coverage: 31
  precision: 0.9
- if: [introduced = no]
  form: indefinite
  coverage: 384
  precision: 0.99
- if: [sole-center = yes, last-form = pronoun]
  form: definite
  coverage: 32
  precision: 0.66
- if: [sole-center = yes, grammatical-role = other]
  form: implicit
  coverage: 32
  precision: 0.5
- if: [sole-center = yes]
  form: pronoun
  coverage: 160
  precision: 0.49
- if: [type-value = unknown]
  form: pronoun
  coverage: 15
  precision: 0.33
- {form: definite, coverage: 792, precision: 0.88}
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
  parallelism:same-role: 0.053
  parallelism:same-speaker: 0.121
  recency:distance: -0.535
  recency:latest: -0.041
  recency:salient: -0.227
  recency:salient+definite: -0.481
  recency:salient+demonstrative: -0.527
  recency:salient+implicit: -0.386
  recency:salient+pronoun: 0.167
  recency:set: 0.497
  recency:sole-center: 1.706
  recency:sole-center+definite: -0.739
  recency:sole-center+demonstrative: 0.143
  recency:sole-center+implicit: 0.11
  recency:sole-center+pronoun: -0.305
  repetition:mentions: 0.641
  role:backward-center: -0.549
  role:object: 0.238
  role:other: -0.36
  role:preferred-center: 0.744
  role:subject: 0.52
  selection:has-value: -0.062
  selection:same-kind: 0.085
  selection:set: -1.698
  selection:set+implicit: 1.381
  selection:set+plural: 2.436
  selection:set+several: 0.929
  selection:set+singular: -4.014
  selection:true-claims: 1.928
  stack:accessible: 0.654
  stack:top: 1.513
  verb:commit+agreed: 0.35
  verb:commit+offered: -0.912
  verb:commit+proposed: 1.579
  verb:directive+agreed: -0.409
  verb:directive+offered: -0.117
  verb:directive+proposed: 0.178
  verb:none+agreed: 0.325
  verb:none+offered: -1.138
  verb:none+proposed: -0.162
  verb:offer+agreed: -0.395
  verb:offer+offered: 0.232
  verb:offer+proposed: 0.515
  verb:option+agreed: 0.744
  verb:option+offered: -0.152
  verb:option+proposed: -0.231
  verb:question+agreed: -0.29
  verb:question+offered: -0.708
  verb:question+proposed: 0.569
  verb:reject+agreed: 0.547
  verb:reject+offered: -0.094
  verb:reject+proposed: 1.446
  verb:rejected: -1.054
  verb:set+action-directive: 0.194
  verb:set+commit: 1.203
  verb:set+info-request: -0.053
  verb:set+offer: -0.247
  verb:set+open-option: -0.249
  verb:set+reject: 1.386
  words:cue: 1.0
  words:name: 2.0
  words:name-in-prompt: 1.0
confidence:
  age+bare: -0.131
  age+kind: 0.487
  age+none: -0.407
  always: 1.921
  doubt: -4.382
  last-mentioned: 1.989
  not-heard-of: 0.678
  on-display: 1.0
  only-one-so-far: -0.495
  several: 1.14
  talk-has-moved-on: -0.217
  with-a-request: -0.191
  wording:bare: -0.899
  wording:described: 1.729
  wording:kind: 0.629
  wording:name: 1.5
  wording:none: -0.037
trained_on: 04e3c5ced7 08b4f30e2a 0957b8a955 178ba7b1e5 1a6cc826f3 1c077ff8ed 1c8de318d9 1d642feaa7 2269168078 2b95e3953d
  2bf6e542fa 2c24c859f4 350e7ff184 366cbb6262 4a18a84e81 578de742fc 5951b5c937 5d03b91359 5d7ddc59c3 662ed70d2d
  6d921c02e8 7622b39f13 78f6e5ecd6 89424cd6fd 8a21ff70bb 957481b002 98621bedad 999ee40457 a6d676de59 ad5c46800d
  b2c66f5c05 b59c9d3a82 c60f53dff2 d0a4d293bc d9225cfecd dbfd6c2625 dcf28dae7c de087e1949 de8eea69e8 e2a2202948
  e6d9696ba4 f8cee5a0c5 fbe98853c0 fd942f5900 fe65805e98
