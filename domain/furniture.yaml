# The COCONUT task: two people furnish a living room and a dining room. docs/domains.md describes each key.
format: 2
name: furniture
attributes:
  type:
    role: head
    say: first
    scored: false  # nearly always said; leaving it out gives Jordan and Walker's 16 classes
    aliases: [kind, category]
    values:
      sofa: [couch, settee]
      table: []
      chair: []
      rug: [carpet]
      lamp: []
  color:
    role: modifier
    say: first
    aliases: [colour]
    values: {red: [], blue: [], green: [], yellow: []}
  price:
    role: money
    say: first
    aliases: [cost]
    currency: USD
  owner:
    role: owner
  quantity:
    role: count
    say: first
    aliases: [qty]
goals:  # the kinds of item that serve each goal
  sofa: [sofa]
  table: [table]
  chairs: [chair]
  optional-item: [rug, lamp]
acts:
  open-option: option
  action-directive: directive
  info-request: question
  offer: offer
  commit: commit
  reject: reject
constraints: [color-match, color-limit, price-limit, price-upper-limit, price-evaluator]
