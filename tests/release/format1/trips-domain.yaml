# `say` is always, first (at a first mention), needed (to tell items apart) or never.
format: 1
name: trips-domain
noun: trip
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
