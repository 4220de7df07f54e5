# Weights before any training. Training starts from these, and keeps them where a corpus has nothing to say, as one with
# no display has nothing to say of displays.

# How much each piece of evidence counts for an item.
resolution:
  recency:sole-center: 2.0
  recency:salient: 1.0
  recency:latest: 0.5
  recency:distance: -0.7
  role:subject: 0.2
  role:backward-center: 0.3
  repetition:mentions: 0.2
  parallelism:same-role: 0.2
  verb:commit+proposed: 1.0
  verb:reject+proposed: 1.0
  verb:set+reject: 2.0
  verb:rejected: -1.0
  selection:same-kind: 1.0
  selection:has-value: 0.5
  selection:true-claims: 2.0
  selection:set: -1.5
  selection:set+plural: 4.0
  selection:set+several: 2.5
  selection:set+singular: -4.0
  stack:top: 0.5
  stack:accessible: 0.5
  display:shown: 2.0
  display:alone: 2.5
  display:newer-than-mention: 1.0
  display:set: 1.0
  display:replaced: -1.0
  words:name: 2.0
  words:name-in-prompt: 1.0
  words:cue: 1.0

# How much each sign counts for the best guess being right, in log odds.
confidence:
  always: 2.5
  doubt: -4.0
  wording:name: 1.5
  wording:described: 1.5
  wording:kind: 0.5
  last-mentioned: 0.5
  on-display: 1.0
  talk-has-moved-on: -1.5
  age+none: -0.5
  age+bare: -0.5
