# An nlg-refexp model; you may edit it. `train` tells that you have by this checksum: 4dc0dbf72591
# In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
# Attribute rules decide no pronouns, and `additions` only an attribute that the item has and that is not yet chosen.
format: 2
domain: furniture
training: {version: 0.1.0, dialogues: 45, mentions: 1446, learner: ripper, seed: 0, credit: 'The project''s own
    dialogues, model-written and model-labelled.'}
attributes:
- if: [speaker = Ines, goal = chairs]
  say: [price, owner, quantity]
  coverage: 5
  precision: 0.8
- if: [price-value <= -1, type-value != unknown, type-distractors = no]
  say: [quantity]
  coverage: 10
  precision: 0.6
- if: [quantity-in-last-turn = yes, price-contrast = no, speaker-pair = Hal+Priya, distance-last-ref <= 7]
  say: [quantity]
  coverage: 4
  precision: 0.75
- if: [quantity-value > 1, price-distractors = yes, speaker = Rosa]
  say: [owner, quantity]
  coverage: 3
  precision: 0.67
- if: [reference-relation = inference, speaker-of-last-ref = self, quantity-value > -1]
  say: [owner, quantity]
  coverage: 3
  precision: 1.0
- if: [quantity-value > 1, price-distractors = yes, speaker = Gus]
  say: [owner, quantity]
  coverage: 4
  precision: 0.75
- if: [quantity-value > 1, influence-on-listener = info-request, utterance-number > 27]
  say: [owner, quantity]
  coverage: 2
  precision: 1.0
- if: [speaker-pair = Ned+Uma, type-value = sofa, owner-distractors = yes, color-match = no]
  say: [price, owner]
  coverage: 7
  precision: 0.57
- if: [type-value = chair, commit-speaker = commit, color-contrast = yes, distance-last-ref > 1, owner-value !=
      self]
  say: [color, quantity]
  coverage: 4
  precision: 0.75
- if: [speaker = Cal, prev-influence-on-listener = action-directive, type-value = chair]
  say: [color, quantity]
  coverage: 4
  precision: 0.75
- if: [goal = chairs, owner-in-last-exp = yes, price-in-last-turn = no, speaker-of-last-ref != other, color-value
      != red]
  say: [color, quantity]
  coverage: 4
  precision: 0.75
- if: [type-value = chair, commit-speaker = offer, owner-distractors = yes, utterance-number <= 12, distance-last-ref-in-turns
      > 1, problem-number != 2]
  say: [color, owner, quantity]
  coverage: 4
  precision: 1.0
- if: [goal = chairs, commit-speaker = offer, price-distractors = yes, prev-influence-on-listener = open-option]
  say: [color, owner, quantity]
  coverage: 8
  precision: 0.62
- if: [goal = chairs, prev-influence-on-listener = action-directive, type-mk = no, problem-number = 2]
  say: [color, owner, quantity]
  coverage: 7
  precision: 0.71
- if: [quantity-value > 3, speaker-pair = Dev+Lucy, distance-of-last-state-in-utterances > 1]
  say: [color, owner, quantity]
  coverage: 2
  precision: 1.0
- if: [speaker-pair = Ana+Raj, speaker != Ana, distance-last-ref-in-turns <= 1, price-value <= 150]
  say: [owner]
  coverage: 10
  precision: 1.0
- if: [speaker-of-last-state = self, speaker-pair = Gus+Nina, commit-speaker = na, influence-on-listener = na, problem-number
      = 3]
  say: [owner]
  coverage: 6
  precision: 0.83
- if: [quantity-value > 1, influence-on-listener = na, goal != chairs, quantity-value <= 2, goal != table]
  say: [color, price, quantity]
  coverage: 11
  precision: 0.73
- if: [speaker-pair = Bea+Tom, influence-on-listener = na, color-in-last-turn = no]
  say: [color, price, quantity]
  coverage: 11
  precision: 0.82
- if: [quantity-value > 1, speaker-pair = Ana+Raj, type-mk = yes]
  say: [color, price, quantity]
  coverage: 6
  precision: 1.0
- if: [quantity-value > 1, speaker = Dev]
  say: [color, price, quantity]
  coverage: 9
  precision: 0.56
- if: [speaker-pair = Bea, utterance-number <= 1]
  say: [color, price, quantity]
  coverage: 5
  precision: 1.0
- if: [speaker-pair = Leo+Zara, distance-of-last-state-in-utterances > 1, reference-relation = coref]
  say: [color, owner]
  coverage: 13
  precision: 0.92
- if: [speaker-pair = Leo+Zara, goal = sofa, problem-number != 2]
  say: [color, owner]
  coverage: 10
  precision: 0.8
- if: [initial-in-last-turn = yes, commit-speaker = na, price-in-last-turn = no]
  say: [color, owner]
  coverage: 9
  precision: 0.67
- if: [speaker-pair = Leo+Zara, speaker-of-last-ref != other, goal = optional-item]
  say: [color, owner]
  coverage: 7
  precision: 0.71
- if: [type-in-last-exp = yes, speaker = Ines, goal != optional-item]
  say: [price]
  coverage: 22
  precision: 0.91
- if: [type-in-last-exp = yes, speaker-pair = Ivy+Sam, number-prev-mentions > 2, color-contrast = no]
  say: [price]
  coverage: 7
  precision: 1.0
- if: [number-prev-mentions > 1, speaker-pair = Ivy+Sam]
  say: [price]
  coverage: 29
  precision: 0.52
- if: [number-prev-mentions > 1, speaker-pair = Hal+Priya, utterance-number <= 27, color-value != red]
  say: []
  coverage: 22
  precision: 0.95
- if: [type-in-last-exp = yes, type-distractors = no, goal = optional-item, color-in-last-turn = yes, number-prev-mentions
      > 1]
  say: []
  coverage: 35
  precision: 0.69
- if: [type-in-last-exp = yes, type-distractors = no, speaker-pair = Jon+Wen]
  say: []
  coverage: 16
  precision: 0.56
- if: [type-mk = yes, speaker = Priya]
  say: []
  coverage: 18
  precision: 0.56
- if: [price-in-last-exp = yes, color-in-last-turn = no, goal = optional-item, price-contrast = no]
  say: []
  coverage: 9
  precision: 0.67
- if: [quantity-value > 1, reference-relation = initial]
  say: [color, price, owner, quantity]
  coverage: 82
  precision: 0.89
- if: [type-value = chair, influence-on-listener = open-option]
  say: [color, price, owner, quantity]
  coverage: 8
  precision: 0.75
- if: [speaker = Tom, type-mk = no]
  say: [color, price, owner, quantity]
  coverage: 10
  precision: 1.0
- if: [quantity-value > 1, prev-influence-on-listener = na, utterance-number <= 12]
  say: [color, price, owner, quantity]
  coverage: 11
  precision: 0.64
- if: [quantity-value > 1, speaker = Mara, problem-number != 3]
  say: [color, price, owner, quantity]
  coverage: 3
  precision: 1.0
- if: [speaker = Bea, type-mk = no]
  say: [color, price, owner, quantity]
  coverage: 6
  precision: 1.0
- if: [quantity-value > 1, speaker = Zara]
  say: [color, price, owner, quantity]
  coverage: 2
  precision: 1.0
- if: [price-mk = yes, type-value != chair, speaker-pair != Ana+Raj, color-in-last-exp = no, prev-commit-speaker
      = commit, influence-on-listener = info-request]
  say: [color]
  coverage: 7
  precision: 0.86
- if: [price-mk = yes, speaker = Cal]
  say: [color]
  coverage: 19
  precision: 0.74
- if: [reference-relation = coref, speaker = Ana]
  say: [color, price]
  coverage: 32
  precision: 0.88
- if: [color-in-last-exp = yes, speaker = Omar]
  say: [color, price]
  coverage: 30
  precision: 0.77
- if: [ref-made-in-prev-action-state = yes, price-value > 300, commit-speaker = commit]
  say: [color, price]
  coverage: 12
  precision: 0.83
- if: [distance-last-ref-in-turns <= 8, quantity-value <= 1, speaker-pair = Ivy+Sam]
  say: [color, price]
  coverage: 19
  precision: 0.68
- if: [speaker-pair = Bea+Tom, owner-in-last-exp = yes, price-value > 100]
  say: [color, price]
  coverage: 10
  precision: 0.7
- if: [distance-last-ref <= 3, initial-in-last-turn = no, prev-influence-on-listener = open-option, influence-on-listener
      = na]
  say: [color, price]
  coverage: 5
  precision: 1.0
- say: [color, price, owner]
  coverage: 692
  precision: 0.37
forms:
- if: [distance-last-ref <= 2, reference-relation != coref, speaker-pair = Jon+Wen]
  form: demonstrative
  coverage: 3
  precision: 1.0
- if: [distance-last-ref-in-turns <= 1, speaker-pair = Jon+Wen, speaker != Jon, utterance-number <= 20]
  form: demonstrative
  coverage: 6
  precision: 0.83
- if: [ref-made-in-prev-action-state = yes, owner-value != self, commit-speaker = na, number-prev-mentions <= 2,
    color-in-last-turn = no, price-value > 100]
  form: implicit
  coverage: 9
  precision: 0.67
- if: [ref-made-in-prev-action-state = yes, quantity-distractors = no, price-mk = no, prev-influence-on-listener
      = info-request]
  form: implicit
  coverage: 10
  precision: 0.6
- if: [distance-last-ref <= 1, distance-last-ref-in-turns <= 0, owner-value != self]
  form: pronoun
  coverage: 35
  precision: 0.66
- if: [distance-last-ref <= 1, distance-last-ref-in-turns <= 0, color-value != red, commit-speaker != offer, problem-number
      = 1]
  form: pronoun
  coverage: 16
  precision: 0.81
- if: [distance-last-ref <= 1, type-value = unknown, reference-relation = coref]
  form: pronoun
  coverage: 11
  precision: 0.73
- if: [ref-made-in-prev-action-state = yes, type-distractors = no, color-match-presence = explicit, color-value
      != red]
  form: pronoun
  coverage: 8
  precision: 0.75
- if: [ref-made-in-prev-action-state = yes, quantity-distractors = no, color-distractors = no, owner-in-last-exp
      = no, color-value = red]
  form: pronoun
  coverage: 9
  precision: 0.67
- if: [distance-last-ref <= 1, prev-influence-on-listener = open-option, number-prev-mentions > 1, prev-solution-size
      = determinate, speaker-pair != Ivy+Sam]
  form: pronoun
  coverage: 6
  precision: 0.83
- if: [quantity-mk = no, owner-distractors = yes]
  form: indefinite
  coverage: 151
  precision: 0.99
- if: [quantity-mk = no, price-value <= 200, speaker != Zara]
  form: indefinite
  coverage: 142
  precision: 0.98
- if: [quantity-mk = no, utterance-number <= 5, solution-size != determinate]
  form: indefinite
  coverage: 31
  precision: 0.97
- if: [quantity-mk = no, speaker-pair != Leo+Zara, problem-number != 2, prev-commit-speaker != offer]
  form: indefinite
  coverage: 43
  precision: 0.91
- if: [quantity-mk = no, speaker != Zara, price-value <= 350, type-value != table]
  form: indefinite
  coverage: 12
  precision: 0.92
- if: [solution-size != determinate, speaker = Dev]
  form: indefinite
  coverage: 10
  precision: 0.9
- if: [quantity-mk = no, speaker != Zara, distance-of-last-state-in-utterances > 2]
  form: indefinite
  coverage: 5
  precision: 0.8
- if: [color-in-last-turn = no, number-prev-mentions <= 1, speaker-of-last-state = other, type-value != table]
  form: indefinite
  coverage: 11
  precision: 0.73
- if: [color-in-last-exp = no, speaker-pair = Gus+Nina, distance-of-last-state-in-utterances > 1]
  form: indefinite
  coverage: 4
  precision: 1.0
- if: [speaker = Dev, number-prev-mentions <= 1]
  form: indefinite
  coverage: 5
  precision: 0.8
- {form: definite, coverage: 919, precision: 0.85}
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
