# An nlg-refexp model; you may edit it. In each list, the first rule whose conditions all hold is the one that fires.
# `coverage` is how many training mentions a rule decided, and `precision` the share of those that it got right.
format: 2
attributes:
- if: [introduced = no]
  say: [type]
  also: [asked-about]
- say: [type]
  if_known: [color]
additions:
  price:
  - if: [price-value > 200]
    add: true
  - {add: false}
forms:
- if: [introduced = no]
  form: indefinite
- {form: definite}
domain:
  format: 2
  name: flat
  noun: item
  attributes:
    type: {role: head, say: first}
    color: {role: modifier, say: first}
    price: {role: money, say: first}
resolution:
  display:alone: 2.5
  display:newer-than-mention: 1.0
confidence:
  age+bare: -0.242
  age+kind: 0.585
trained_on: 0082bb9516
