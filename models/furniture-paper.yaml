# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 1
domain: furniture
training: {version: 0.1.0, dialogues: 45, mentions: 1445, learner: ripper, seed: 0, credit: 'The project''s own
    dialogues, model-written and model-labelled.'}
attributes:
- if: [type-value = chair, speaker = Ines, goal = chairs]
  say: [price, owner, quantity]
  coverage: 5
  precision: 0.8
- if: [speaker-pair = Ivy+Sam, quantity-value > 1, quantity-in-last-turn = yes]
  say: [price, quantity]
  coverage: 12
  precision: 0.58
- if: [type-value = chair, commit-speaker = commit, quantity-in-last-turn = no, goal != chairs]
  say: [color, quantity]
  coverage: 4
  precision: 0.75
- if: [goal = chairs, commit-speaker = offer, speaker = Max]
  say: [color, owner, quantity]
  coverage: 8
  precision: 0.62
- if: [type-value = chair, commit-speaker = offer, reference-relation = inference, price-distractors = yes]
  say: [color, owner, quantity]
  coverage: 13
  precision: 0.54
- if: [quantity-mk = yes, quantity-in-last-exp = no, speaker-pair = Bea+Tom, influence-on-listener = na, price-value
      <= 150]
  say: [color, price, quantity]
  coverage: 8
  precision: 0.75
- if: [quantity-value > 1, influence-on-listener = na, speaker-pair = Bea+Tom, speaker = Tom]
  say: [color, price, quantity]
  coverage: 4
  precision: 1.0
- if: [quantity-mk = yes, influence-on-listener = na, speaker = Tom, quantity-in-last-exp = no]
  say: [color, price, quantity]
  coverage: 10
  precision: 0.6
- if: [type-value = chair, influence-on-listener = na, quantity-in-last-turn = yes, quantity-in-last-exp = no]
  say: [color, price, quantity]
  coverage: 4
  precision: 0.75
- if: [speaker-pair = Bea]
  say: [color, price, quantity]
  coverage: 9
  precision: 0.56
- if: [speaker-pair = Leo+Zara, commit-speaker != commit, speaker = Zara, reference-relation = coref]
  say: [color, owner]
  coverage: 27
  precision: 0.93
- if: [speaker = Leo, distance-last-ref > 24, speaker-pair != Leo+Zara]
  say: [color, owner]
  coverage: 2
  precision: 1.0
- if: [speaker = Leo, distance-last-ref > 24, reference-relation != initial]
  say: [color, owner]
  coverage: 3
  precision: 1.0
- if: [speaker = Leo, reference-relation = initial]
  say: [color, owner]
  coverage: 10
  precision: 0.6
- if: [type-in-last-exp = yes, speaker = Ines]
  say: [price]
  coverage: 29
  precision: 0.76
- if: [speaker-pair = Ivy+Sam, number-prev-mentions > 1, reference-relation = coref]
  say: [price]
  coverage: 31
  precision: 0.68
- if: [type-in-last-turn = yes, goal = optional-item, number-prev-mentions > 1, speaker-pair = Hal+Priya]
  say: []
  coverage: 7
  precision: 1.0
- if: [speaker-pair = Hal+Priya, number-prev-mentions > 1, speaker-of-last-ref = other, distance-last-ref-in-turns
      <= 8, speaker != Priya]
  say: []
  coverage: 10
  precision: 0.9
- if: [type-in-last-exp = yes, speaker = Priya]
  say: []
  coverage: 25
  precision: 0.6
- if: [price-mk = yes, speaker = Priya]
  say: []
  coverage: 3
  precision: 0.67
- if: [quantity-value > 1, color-mk = no, reference-relation = initial]
  say: [color, price, owner, quantity]
  coverage: 83
  precision: 0.92
- if: [type-value = chair, type-mk = no, goal = chairs, quantity-value > 1]
  say: [color, price, owner, quantity]
  coverage: 9
  precision: 0.67
- if: [type-value = chair, owner-mk = no, reference-relation = initial]
  say: [color, price, owner, quantity]
  coverage: 4
  precision: 0.75
- if: [reference-relation = coref, speaker = Ana]
  say: [color, price]
  coverage: 39
  precision: 0.74
- if: [ref-made-in-prev-action-state = yes, speaker = Omar]
  say: [color, price]
  coverage: 11
  precision: 0.82
- if: [distance-last-ref-in-turns <= 8, speaker = Omar]
  say: [color, price]
  coverage: 20
  precision: 0.75
- say: [color, price, owner]
  coverage: 880
  precision: 0.3
forms:
- if: [distance-last-ref-in-turns <= 0, distance-last-ref <= 0]
  form: pronoun
  coverage: 8
  precision: 1.0
- if: [distance-last-ref > 24, influence-on-listener = open-option, reference-relation = initial]
  form: indefinite
  coverage: 327
  precision: 0.93
- if: [distance-last-ref > 24, reference-relation != initial, influence-on-listener != open-option]
  form: indefinite
  coverage: 22
  precision: 0.95
- if: [distance-last-ref > 24, reference-relation != initial]
  form: indefinite
  coverage: 38
  precision: 0.89
- if: [reference-relation = initial]
  form: indefinite
  coverage: 28
  precision: 0.86
- {form: definite, coverage: 1022, precision: 0.76}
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
  parallelism:same-speaker: 0.077
  recency:distance: -0.163
  recency:latest: -0.276
  recency:salient: 0.05
  recency:salient+definite: -0.481
  recency:salient+demonstrative: -0.389
  recency:salient+implicit: -0.6
  recency:salient+pronoun: 0.52
  recency:set: -0.061
  recency:sole-center: 1.713
  recency:sole-center+definite: -0.99
  recency:sole-center+demonstrative: 0.214
  recency:sole-center+implicit: -0.019
  recency:sole-center+pronoun: 0.569
  repetition:mentions: 0.533
  role:backward-center: -0.131
  role:object: -0.364
  role:other: -0.697
  role:preferred-center: 1.057
  role:subject: -0.099
  selection:has-value: -0.09
  selection:same-kind: 0.49
  selection:set: -1.788
  selection:set+implicit: 1.964
  selection:set+plural: 1.754
  selection:set+several: 1.285
  selection:set+singular: -4.006
  selection:true-claims: 2.113
  stack:accessible: 0.893
  stack:top: 1.614
  verb:commit+agreed: -0.124
  verb:commit+offered: -0.349
  verb:commit+proposed: 1.277
  verb:directive+agreed: -0.678
  verb:directive+offered: -0.964
  verb:directive+proposed: -0.844
  verb:none+agreed: 0.16
  verb:none+offered: -0.51
  verb:none+proposed: -0.156
  verb:offer+agreed: -0.681
  verb:offer+offered: 0.16
  verb:offer+proposed: 0.487
  verb:option+agreed: 0.603
  verb:option+offered: -0.409
  verb:option+proposed: -0.877
  verb:question+agreed: -0.321
  verb:question+offered: -0.596
  verb:question+proposed: 0.464
  verb:reject+agreed: 0.553
  verb:reject+offered: -0.06
  verb:reject+proposed: 1.428
  verb:rejected: -1.286
  verb:set+action-directive: -0.112
  verb:set+commit: 0.91
  verb:set+info-request: -0.102
  verb:set+offer: -0.418
  verb:set+open-option: -0.534
  verb:set+reject: 1.43
  words:cue: 1.0
  words:name: 2.0
  words:name-in-prompt: 1.0
confidence:
  age+bare: -0.072
  age+kind: 0.093
  age+none: -0.129
  always: 2.113
  doubt: -3.488
  last-mentioned: 1.221
  not-heard-of: 0.902
  on-display: 1.0
  only-one-so-far: -0.7
  several: -1.213
  talk-has-moved-on: -0.133
  with-a-request: -0.777
  wording:bare: -0.094
  wording:described: 1.588
  wording:kind: 0.864
  wording:name: 1.5
  wording:none: -0.745
trained_on: 04e3c5ced7 08b4f30e2a 0957b8a955 178ba7b1e5 1a6cc826f3 1c077ff8ed 1c8de318d9 1d642feaa7 2269168078 2b95e3953d
  2bf6e542fa 2c24c859f4 350e7ff184 366cbb6262 4a18a84e81 578de742fc 5951b5c937 5d03b91359 5d7ddc59c3 662ed70d2d
  6d921c02e8 7622b39f13 78f6e5ecd6 89424cd6fd 8a21ff70bb 957481b002 98621bedad 999ee40457 a6d676de59 ad5c46800d
  b2c66f5c05 b59c9d3a82 c60f53dff2 d0a4d293bc d9225cfecd dbfd6c2625 dcf28dae7c de087e1949 de8eea69e8 e2a2202948
  e6d9696ba4 f8cee5a0c5 fbe98853c0 fd942f5900 fe65805e98
