# A shop assistant shows up to three pieces of furniture at a time, as in SIMMC. docs/domains.md describes each key.
format: 2
name: showroom
attributes:
  type:
    role: head
    say: first
    aliases: [kind, category]
    values:
      accent chair: [armchair]
      area rug: []
      bookcase: [bookshelf, book case, book shelf]
      coffee table: []
      dining chair: []
      dining table: []
      end table: [side table]
      kitchen island: []
      office chair: [desk chair]
      ottoman: [footstool]
      sofa: [couch, settee]
      table lamp: []
      rug: [carpet]
  position:
    role: position
    values:
      left: [leftmost]
      center: [centre, middle]
      right: [rightmost]
    after: on the {}
    words: {center: in the middle}
  color:
    role: modifier
    say: first
    aliases: [colour]
    values:
      beige: []
      black: []
      blue: []
      brown: []
      gray: [grey]
      green: []
      purple: []
      red: []
      white: []
      yellow: []
  style:
    role: modifier
    order: 3
    values: [chic, farmhouse, french-inspired, minimalist, modern, persian, rustic, sophisticated, traditional, vintage]
    words: {french-inspired: French-inspired, persian: Persian}
  price:
    role: money
    say: first
    currency: USD
acts:
  ask: question
  prefer: option
  buy: commit
  reject: reject
  request: []
  refine: []
  rotate: []
  inform: []
  chat: []
