# Model-written and model-labelled.
id: bea-tom-2
domain: furniture
problem: 2
items:
  yellow-sofa: {type: sofa, color: yellow, price: 250, owner: Tom, quantity: 1}
  blue-table: {type: table, color: blue, price: 300, owner: Tom, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 50, owner: Tom, quantity: 2}
  one-blue-chair: {type: chair, color: blue, price: 50, owner: Tom, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Tom, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 450, owner: Bea, quantity: 1}
  red-table: {type: table, color: red, price: 100, owner: Bea, quantity: 1}
  red-chairs: {type: chair, color: red, price: 75, owner: Bea, quantity: 3}
  two-red-chairs: {type: chair, color: red, price: 100, owner: Bea, quantity: 2}
  yellow-rug: {type: rug, color: yellow, price: 75, owner: Bea, quantity: 1}
utterances:
  - {speaker: Tom, text: "400 for me this round."}
  - {speaker: Tom, text: "I have 1 yellow sofa 250, 1 blue table 300, 2 blue chairs 50 ea, 1 green lamp 100", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 yellow sofa 250"}, {items: [blue-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 blue table 300"}, {items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue chairs 50 ea"}, {items: [green-lamp], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 green lamp 100"}]}
  - {speaker: Bea, text: "ugh only 350."}
  - {speaker: Bea, text: "mine: 1 green sofa 450, 1 red table 100, 3 red chairs 75 ea, 1 yellow rug 75", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 green sofa 450"}, {items: [red-table], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 red table 100"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "3 red chairs 75 ea"}, {items: [yellow-rug], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 yellow rug 75"}]}
  - {speaker: Tom, text: "750 total, we have to go cheapest on everything.", constraints: {price-evaluator: explicit}}
  - {speaker: Tom, text: "your green sofa 450 is out.", acts: [reject], mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "your green sofa 450"}]}
  - {speaker: Tom, text: "yellow sofa 250 leaves 500", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: subject, text: "yellow sofa 250"}]}
  - {speaker: Bea, text: "yes get the yellow sofa.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color], form: definite, role: object, text: "the yellow sofa"}]}
  - {speaker: Bea, text: "and my red table 100", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: object, text: "my red table 100"}]}
  - {speaker: Tom, text: "ok 1 red table 100,", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, quantity], form: definite, role: other, text: "1 red table 100"}]}
  - {speaker: Tom, text: "400 left."}
  - {speaker: Tom, text: "then your 3 red chairs 225 and 1 of my blue chairs 50", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "your 3 red chairs 225"}, {items: [one-blue-chair], says: [type, color, price, owner, quantity], form: indefinite, role: other, relation: subset, text: "1 of my blue chairs 50"}]}
  - {speaker: Bea, text: "oops typo, the red chairs are 100 each.", updates: {red-chairs: {price: 100}}, mentions: [{items: [red-chairs], says: [type, color, price], form: definite, role: subject, text: "the red chairs"}]}
  - {speaker: Bea, text: "sorry!!"}
  - {speaker: Tom, text: "hmm then they cost 300.", mentions: [{items: [red-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Tom, text: "better to take both my blue 50 and just 2 red 100", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [color, price, owner, quantity], form: definite, role: object, text: "both my blue 50"}, {items: [two-red-chairs], says: [color, price, quantity], form: indefinite, role: object, relation: subset, text: "2 red 100"}]}
  - {speaker: Bea, text: "so much for matching.", constraints: {color-match: explicit}}
  - {speaker: Bea, text: "ok i'll buy 2 red chairs,", acts: [commit], solution: determinate, mentions: [{items: [two-red-chairs], says: [type, color, quantity], form: definite, role: object, text: "2 red chairs"}]}
  - {speaker: Bea, text: "you buy the 2 blue", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-chairs], says: [color, quantity], form: definite, role: object, text: "the 2 blue"}]}
  - {speaker: Tom, text: "650 spent, 100 left."}
  - {speaker: Tom, text: "the green lamp 100 would take us to 0", goal: optional-item, acts: [action-directive, offer], solution: determinate, constraints: {price-limit: implicit}, mentions: [{items: [green-lamp], says: [type, color, price], form: definite, role: subject, text: "the green lamp 100"}]}
  - {speaker: Bea, text: "but my rug goes with the sofa", solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [yellow-rug], says: [type, owner], form: definite, role: subject, text: "my rug", acts: [action-directive, offer]}, {items: [yellow-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Tom, text: "how much again?", acts: [info-request], mentions: [{items: [yellow-rug], says: [], form: implicit, role: subject}]}
  - {speaker: Bea, text: "its 75", mentions: [{items: [yellow-rug], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Tom, text: "that wastes 25 but matching counts more.", constraints: {price-limit: implicit}}
  - {speaker: Tom, text: "buy the yellow rug 75", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price], form: definite, role: object, text: "the yellow rug 75"}]}
  - {speaker: Bea, text: "got it", acts: [commit], solution: determinate, mentions: [{items: [yellow-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Tom, text: "so 1 yellow sofa 250, 1 yellow rug 75, 1 red table 100, 2 red chairs 200, 2 blue chairs 100.", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color, price, quantity], form: definite, role: other, text: "1 yellow sofa 250"}, {items: [yellow-rug], says: [type, color, price, quantity], form: definite, role: other, text: "1 yellow rug 75"}, {items: [red-table], says: [type, color, price, quantity], form: definite, role: other, text: "1 red table 100"}, {items: [two-red-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "2 red chairs 200"}, {items: [blue-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "2 blue chairs 100"}]}
  - {speaker: Tom, text: "725 spent, 25 left"}
