# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 1
training: {version: 0.1.0, dialogues: 60, mentions: 240, learner: tree, seed: 0}
attributes:
- if: [destination-value != rome, type-value = flight]
  say: [type, destination, date]
  if_needed: [departure, price, refundable]
  coverage: 60
  precision: 1.0
- if: [destination-value != rome]
  say: [type, refundable]
  if_needed: [departure, price, destination, date]
  coverage: 60
  precision: 1.0
- if: ['departure-value = 7:30 am']
  say: [type, price, departure]
  if_needed: [destination, date, refundable]
  coverage: 60
  precision: 1.0
- say: [type, departure]
  if_needed: [price, destination, date, refundable]
  coverage: 60
  precision: 1.0
forms:
- {form: indefinite, coverage: 240, precision: 1.0}
domain:
  format: 1
  name: inferred
  noun: trip
  inferred: true
  attributes:
    currency: {role: currency, say: needed}
    type: {role: head, say: first}
    price: {role: money, say: first, currency: EUR}
    destination: {role: modifier, say: first, after: 'to {}', order: 4, proper: true}
    date: {role: time, say: first, after: 'on {}', proper: true}
    departure: {role: time, say: first, order: 1, hours: 24}
    refundable:
      role: flag
      say: needed
      words: {'yes': refundable, 'no': non-refundable}
      order: 3
    seats_left: {role: modifier, say: never}
  acts:
    open-option: [option]
    action-directive: [directive]
    info-request: [question]
    offer: [offer]
    commit: [commit]
    reject: [reject]
    ask: [question]
    prefer: [option]
    buy: [commit]
resolution:
  display:alone: 2.5
  display:newer-than-mention: 1.0
  display:replaced: -1.0
  display:set: 1.0
  display:shown: 2.0
  parallelism:same-role: 0.2
  recency:distance: -0.7
  recency:latest: 0.5
  recency:salient: 1.0
  recency:sole-center: 2.0
  repetition:mentions: 0.2
  role:backward-center: 0.3
  role:subject: 0.2
  selection:has-value: 0.5
  selection:same-kind: 1.0
  selection:set: -1.5
  selection:set+plural: 4.0
  selection:set+several: 2.5
  selection:set+singular: -4.0
  selection:true-claims: 2.0
  stack:accessible: 0.5
  stack:top: 0.5
  verb:commit+proposed: 1.0
  verb:reject+proposed: 1.0
  verb:rejected: -1.0
  verb:set+reject: 2.0
