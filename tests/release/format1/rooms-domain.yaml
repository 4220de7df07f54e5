# `say` is always, first (at a first mention), needed (to tell items apart) or never.
format: 1
name: rooms-domain
noun: place
attributes:
  name: {role: name, say: first}
  price_per_night: {role: money, say: first, per: a night}
  view: {role: modifier, say: needed, after: 'with a {} view'}
  storage: {role: measure, say: needed, after: 'with {} storage'}
  starts: {role: time, say: first, after: 'on {}'}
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
