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
- if: [introduced = yes, quantity-value > 1, standing = offered]
  say: [color, price, owner, quantity]
  also: [asked-about]
  coverage: 97
  precision: 0.13
- if: [introduced = yes, quantity-value > 1]
  say: [color, price, quantity]
  also: [asked-about]
  coverage: 109
  precision: 0.23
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
  parallelism:same-role: 0.01
  parallelism:same-speaker: 0.164
  recency:distance: -0.519
  recency:latest: -0.056
  recency:salient: -0.132
  recency:salient+definite: -0.496
  recency:salient+demonstrative: -0.537
  recency:salient+implicit: -0.265
  recency:salient+pronoun: 0.166
  recency:set: 0.982
  recency:sole-center: 1.888
  recency:sole-center+definite: -0.824
  recency:sole-center+demonstrative: 0.126
  recency:sole-center+implicit: -0.009
  recency:sole-center+pronoun: -0.387
  repetition:mentions: 0.684
  role:backward-center: -0.561
  role:object: 0.251
  role:other: -0.373
  role:preferred-center: 0.778
  role:subject: 0.595
  selection:has-value: -0.032
  selection:same-kind: 0.051
  selection:set: -1.773
  selection:set+implicit: 1.24
  selection:set+plural: 2.506
  selection:set+several: 0.924
  selection:set+singular: -4.019
  selection:true-claims: 1.948
  stack:accessible: 0.646
  stack:top: 1.544
  verb:commit+agreed: 0.373
  verb:commit+offered: -0.889
  verb:commit+proposed: 1.602
  verb:directive+agreed: -0.35
  verb:directive+offered: -0.177
  verb:directive+proposed: 0.213
  verb:none+agreed: 0.308
  verb:none+offered: -1.117
  verb:none+proposed: -0.194
  verb:offer+agreed: -0.409
  verb:offer+offered: 0.226
  verb:offer+proposed: 0.474
  verb:option+agreed: 0.765
  verb:option+offered: -0.131
  verb:option+proposed: -0.247
  verb:question+agreed: -0.284
  verb:question+offered: -0.703
  verb:question+proposed: 0.552
  verb:reject+agreed: 0.551
  verb:reject+offered: 0.008
  verb:reject+proposed: 1.455
  verb:rejected: -1.102
  verb:set+action-directive: 0.135
  verb:set+commit: 1.131
  verb:set+info-request: -0.059
  verb:set+offer: -0.225
  verb:set+open-option: -0.273
  verb:set+reject: 1.337
  words:cue: 1.0
  words:name: 2.0
  words:name-in-prompt: 1.0
confidence:
  age+bare: -1.06
  age+kind: 0.312
  age+none: -0.513
  always: 2.212
  doubt: -3.685
  last-mentioned: 1.202
  on-display: 1.0
  only-one-so-far: -0.05
  several: 0.867
  talk-has-moved-on: -0.924
  with-a-request: -0.381
  wording:bare: -0.046
  wording:described: 1.245
  wording:kind: 0.813
  wording:name: 1.5
  wording:none: -0.3
trained_on: 04e3c5ced7 08b4f30e2a 0957b8a955 178ba7b1e5 1a6cc826f3 1c077ff8ed 1c8de318d9 1d642feaa7 2269168078 2b95e3953d
  2bf6e542fa 2c24c859f4 350e7ff184 366cbb6262 4a18a84e81 578de742fc 5951b5c937 5d03b91359 5d7ddc59c3 662ed70d2d
  6d921c02e8 7622b39f13 78f6e5ecd6 89424cd6fd 8a21ff70bb 957481b002 98621bedad 999ee40457 a6d676de59 ad5c46800d
  b2c66f5c05 b59c9d3a82 c60f53dff2 d0a4d293bc d9225cfecd dbfd6c2625 dcf28dae7c de087e1949 de8eea69e8 e2a2202948
  e6d9696ba4 f8cee5a0c5 fbe98853c0 fd942f5900 fe65805e98
