# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 2
domain: furniture
training: {version: 0.1.0, dialogues: 45, mentions: 1446, learner: ripper, seed: 0, credit: 'The project''s own
    dialogues, model-written and model-labelled.'}
attributes:
- if: [speaker = Ines, goal = chairs]
  say: [price, owner, quantity]
  coverage: 5
  precision: 0.8
- if: [speaker-pair = Ivy+Sam, quantity-in-last-turn = yes, reference-relation = inference]
  say: [price, quantity]
  coverage: 2
  precision: 1.0
- if: [type-value = chair, utterance-number > 34]
  say: [owner, quantity]
  coverage: 2
  precision: 1.0
- if: [type-value = chair, commit-speaker = commit, speaker = Cal]
  say: [color, quantity]
  coverage: 2
  precision: 1.0
- if: [type-value = chair, commit-speaker = commit, quantity-in-last-turn = no, goal != chairs]
  say: [color, quantity]
  coverage: 4
  precision: 0.75
- if: [goal = chairs, commit-speaker = offer, speaker = Max]
  say: [color, owner, quantity]
  coverage: 8
  precision: 0.62
- if: [goal = chairs, commit-speaker = offer, reference-relation = inference, price-distractors = yes]
  say: [color, owner, quantity]
  coverage: 13
  precision: 0.54
- if: [quantity-value > 1, influence-on-listener = na, speaker = Tom]
  say: [color, price, quantity]
  coverage: 5
  precision: 1.0
- if: [influence-on-listener = na, quantity-distractors = no, type-value = chair, quantity-in-last-exp = no, quantity-in-last-turn
      = yes]
  say: [color, price, quantity]
  coverage: 3
  precision: 1.0
- if: [speaker-pair = Leo+Zara, commit-speaker != commit, reference-relation = coref, speaker = Zara]
  say: [color, owner]
  coverage: 27
  precision: 0.93
- if: [speaker = Leo, quantity-mk = no, speaker-pair != Leo+Zara]
  say: [color, owner]
  coverage: 2
  precision: 1.0
- if: [speaker = Leo, quantity-mk = no]
  say: [color, owner]
  coverage: 13
  precision: 0.62
- if: [number-prev-mentions > 1, speaker = Ines, color-mk = yes, type-in-last-exp = yes]
  say: [price]
  coverage: 23
  precision: 0.78
- if: [type-in-last-exp = yes, speaker-pair = Ivy+Sam, number-prev-mentions > 1, reference-relation = coref]
  say: [price]
  coverage: 33
  precision: 0.61
- if: [number-prev-mentions > 1, speaker-pair = Ivy+Sam, reference-relation = coref]
  say: [price]
  coverage: 2
  precision: 1.0
- if: [type-in-last-exp = yes, speaker = Ines, color-mk = yes]
  say: [price]
  coverage: 4
  precision: 1.0
- if: [type-in-last-exp = yes, speaker-pair = Hal+Priya, number-prev-mentions > 1, speaker-of-last-ref = other,
    distance-last-ref-in-turns <= 8, speaker != Priya]
  say: []
  coverage: 12
  precision: 1.0
- if: [type-in-last-exp = yes, speaker = Priya, number-prev-mentions > 1]
  say: []
  coverage: 18
  precision: 0.72
- if: [type-in-last-exp = yes, speaker-of-last-ref = other, speaker = Priya]
  say: []
  coverage: 8
  precision: 0.62
- if: [quantity-value > 1, reference-relation = initial, goal != chairs]
  say: [color, price, owner, quantity]
  coverage: 28
  precision: 0.96
- if: [type-value = chair, color-mk = no]
  say: [color, price, owner, quantity]
  coverage: 70
  precision: 0.84
- if: [speaker = Ana, distance-last-ref-in-turns <= 8, distance-last-ref > 2]
  say: [color, price]
  coverage: 16
  precision: 0.81
- if: [distance-last-ref <= 2, speaker = Ana]
  say: [color, price]
  coverage: 21
  precision: 0.71
- if: [distance-last-ref <= 2, speaker = Omar, distance-last-ref > 1]
  say: [color, price]
  coverage: 3
  precision: 1.0
- if: [ref-made-in-prev-action-state = yes, speaker = Omar]
  say: [color, price]
  coverage: 12
  precision: 0.75
- if: [reference-relation = coref, speaker = Omar]
  say: [color, price]
  coverage: 16
  precision: 0.75
- say: [color, price, owner]
  coverage: 922
  precision: 0.29
forms:
- if: [quantity-mk = no, influence-on-listener = open-option, reference-relation = initial]
  form: indefinite
  coverage: 327
  precision: 0.93
- if: [quantity-mk = no, influence-on-listener != open-option, reference-relation != initial]
  form: indefinite
  coverage: 22
  precision: 0.95
- if: [quantity-mk = no]
  form: indefinite
  coverage: 66
  precision: 0.88
- {form: definite, coverage: 1031, precision: 0.75}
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
