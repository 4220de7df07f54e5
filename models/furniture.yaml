# An nlg-refexp model; you may edit it. `train` tells that you have by this checksum: d681598c530f
# In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
# Attribute rules decide no pronouns, and `additions` only an attribute that the item has and that is not yet chosen.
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
  parallelism:same-role: -0.032
  parallelism:same-speaker: 0.082
  recency:distance: -0.522
  recency:latest: -0.188
  recency:salient: 0.011
  recency:salient+definite: -0.526
  recency:salient+demonstrative: -0.291
  recency:salient+implicit: -0.294
  recency:salient+indefinite: 0.133
  recency:salient+pronoun: -0.011
  recency:set: 1.16
  recency:sole-center: 1.812
  recency:sole-center+definite: -1.136
  recency:sole-center+demonstrative: 0.216
  recency:sole-center+implicit: -0.008
  recency:sole-center+pronoun: -0.42
  repetition:mentions: 0.685
  role:backward-center: -0.392
  role:object: 0.142
  role:other: -0.315
  role:preferred-center: 0.79
  role:subject: 0.671
  selection:has-value: 0.03
  selection:same-kind: 0.088
  selection:set: -1.798
  selection:set+implicit: 1.153
  selection:set+plural: 2.556
  selection:set+several: 0.944
  selection:set+singular: -4.006
  selection:true-claims: 1.516
  stack:accessible: 0.61
  stack:top: 1.541
  verb:commit+agreed: 0.448
  verb:commit+offered: -0.991
  verb:commit+proposed: 1.514
  verb:directive+agreed: -0.446
  verb:directive+offered: -0.119
  verb:directive+proposed: 0.248
  verb:none+agreed: 0.227
  verb:none+offered: -1.276
  verb:none+proposed: 0.042
  verb:offer+agreed: -0.473
  verb:offer+offered: 0.213
  verb:offer+proposed: 0.568
  verb:option+agreed: 0.719
  verb:option+offered: -0.11
  verb:option+proposed: -0.234
  verb:question+agreed: -0.185
  verb:question+offered: -0.435
  verb:question+proposed: 0.236
  verb:reject+agreed: 0.544
  verb:reject+offered: -0.137
  verb:reject+proposed: 1.565
  verb:rejected: -1.048
  verb:set+action-directive: 0.174
  verb:set+commit: 1.054
  verb:set+info-request: -0.156
  verb:set+offer: -0.235
  verb:set+open-option: -0.274
  verb:set+reject: 1.356
  words:cue: 1.0
  words:name: 2.0
  words:name-in-prompt: 1.0
confidence:
  age+bare: -0.021
  age+kind: 0.144
  age+none: 0.157
  always: 2.05
  doubt: -3.883
  last-mentioned: 0.966
  on-display: 1.0
  only-one-so-far: 0.089
  several: 0.163
  talk-has-moved-on: -1.171
  with-a-request: -1.26
  wording:bare: 0.535
  wording:described: 0.099
  wording:kind: 0.631
  wording:name: 1.5
  wording:none: 0.284
trained_on: 04e3c5ced7 08b4f30e2a 093b969526 0957b8a955 0ca8967d47 0de507fed4 0e9baa6948 107b9ae93d 12532f5c09 127ca043f2
  178ba7b1e5 1a6cc826f3 1b8e4c4991 1c077ff8ed 1c8de318d9 1d30a94d5a 1d642feaa7 1ef4eacafa 2269168078 28cc3a6f1a
  29be5ef8ec 2b95e3953d 2bf6e542fa 2c24c859f4 33e7d1303b 34a9bb3bfc 350e7ff184 366cbb6262 43ad64ba1f 45f9b50efe
  46653d1d7e 47f8ad5167 4a18a84e81 4f094633d3 53d3e60e5d 56a2e7d8ce 578de742fc 5951b5c937 5b95789098 5d03b91359
  5d13aae43d 5d7ddc59c3 662ed70d2d 675aab1f44 6d921c02e8 7622b39f13 78f6e5ecd6 7b9cac67fa 7c0f82bb72 7de3f124f6
  8175a37f74 84bd8b68cf 89424cd6fd 8a21ff70bb 8e9365881f 9073d170e1 9189d02d83 957481b002 98621bedad 999ee40457
  a6d676de59 a701cabbae ab5c03decd ad5c46800d ad94d8e49d ad95fff6b6 b2c66f5c05 b396804491 b59c9d3a82 c60f53dff2
  c7db63b62f ce94d2c8a4 d066c32a65 d0a4d293bc d69d01b62f d9225cfecd da6678de80 dbfd6c2625 dcf28dae7c de087e1949
  de8eea69e8 e2a2202948 e6d9696ba4 ebfbf1dafd ef8bc4231a f4c31d2905 f8cee5a0c5 fbe98853c0 fd942f5900 fe65805e98
