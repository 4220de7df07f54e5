# Model-written and model-labelled.
id: bea-tom-1
domain: furniture
problem: 1
items:
  red-sofa: {type: sofa, color: red, price: 400, owner: Bea, quantity: 1}
  green-table: {type: table, color: green, price: 200, owner: Bea, quantity: 1}
  bea-green-chairs: {type: chair, color: green, price: 100, owner: Bea, quantity: 2}
  red-lamp: {type: lamp, color: red, price: 50, owner: Bea, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 300, owner: Tom, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 150, owner: Tom, quantity: 1}
  tom-green-chairs: {type: chair, color: green, price: 75, owner: Tom, quantity: 4}
  red-rug: {type: rug, color: red, price: 200, owner: Tom, quantity: 1}
utterances:
  - {speaker: Bea, text: "hi!"}
  - {speaker: Bea, text: "i have $600."}
  - {speaker: Bea, text: "i have 1 red sofa 400, 1 green table 200, 2 green chairs 100 ea, 1 red lamp 50", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 red sofa 400"}, {items: [green-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 green table 200"}, {items: [bea-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs 100 ea"}, {items: [red-lamp], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 red lamp 50"}]}
  - {speaker: Tom, text: "I've got 550, so 1150 total."}
  - {speaker: Tom, text: "my list: 1 blue sofa 300, 1 yellow table 150, 4 green chairs 75 ea, 1 red rug 200", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 blue sofa 300"}, {items: [yellow-table], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 yellow table 150"}, {items: [tom-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "4 green chairs 75 ea"}, {items: [red-rug], says: [type, color, price, owner, quantity], form: indefinite, role: other, text: "1 red rug 200"}]}
  - {speaker: Bea, text: "dining room looks easy.", goal: table}
  - {speaker: Bea, text: "my green table 200 + your 4 green chairs 75", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-table], says: [type, color, price, owner], form: definite, role: other, text: "my green table 200"}, {items: [tom-green-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "your 4 green chairs 75"}]}
  - {speaker: Tom, text: "agreed, green table 200 and 4 green chairs 300.", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: other, text: "green table 200"}, {items: [tom-green-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "4 green chairs 300"}]}
  - {speaker: Tom, text: "thats 500 spent, 650 left."}
  - {speaker: Tom, text: "blue sofa 300 would leave 350", goal: sofa, acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: subject, text: "blue sofa 300"}]}
  - {speaker: Bea, text: "but nothing goes with it.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [blue-sofa], says: [], form: pronoun, role: other, text: "it"}]}
  - {speaker: Bea, text: "i'd rather do the red sofa 400", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: object, text: "the red sofa 400"}]}
  - {speaker: Tom, text: "ok red sofa 400,", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: other, text: "red sofa 400"}]}
  - {speaker: Tom, text: "900 spent, 250 left."}
  - {speaker: Tom, text: "we could use 2 more chairs, your 100 ones", goal: optional-item, acts: [action-directive, offer], solution: determinate, mentions: [{items: [bea-green-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "2 more chairs, your 100 ones"}]}
  - {speaker: Bea, text: "nah we dont need those.", acts: [reject], mentions: [{items: [bea-green-chairs], says: [], form: demonstrative, role: object, text: "those"}]}
  - {speaker: Bea, text: "get your red rug and my lamp", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-rug], says: [type, color, owner], form: definite, role: object, text: "your red rug"}, {items: [red-lamp], says: [type, owner], form: definite, role: object, text: "my lamp"}]}
  - {speaker: Tom, text: "rug 200 + lamp 50 = 250, perfect.", mentions: [{items: [red-rug], says: [type, price], form: definite, role: subject, text: "rug 200"}, {items: [red-lamp], says: [type, price], form: definite, role: subject, text: "lamp 50"}]}
  - {speaker: Tom, text: "I'll buy them", acts: [commit], solution: determinate, mentions: [{items: [red-rug, red-lamp], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Bea, text: "wait are the chairs 75 each or 75 for all?", goal: chairs, acts: [info-request], mentions: [{items: [tom-green-chairs], says: [type, price], form: definite, role: subject, text: "the chairs"}]}
  - {speaker: Tom, text: "they're 75 each,", mentions: [{items: [tom-green-chairs], says: [], stated: [price], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Tom, text: "I already counted that."}
  - {speaker: Tom, text: "final: 1 red sofa 400, 1 red rug 200, 1 red lamp 50 in living.", goal: sofa, mentions: [{items: [red-sofa], says: [type, color, price, quantity], form: definite, role: other, text: "1 red sofa 400"}, {items: [red-rug], says: [type, color, price, quantity], form: definite, role: other, text: "1 red rug 200"}, {items: [red-lamp], says: [type, color, price, quantity], form: definite, role: other, text: "1 red lamp 50"}]}
  - {speaker: Tom, text: "1 green table 200, 4 green chairs 300 in dining.", goal: table, mentions: [{items: [green-table], says: [type, color, price, quantity], form: definite, role: other, text: "1 green table 200"}, {items: [tom-green-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "4 green chairs 300"}]}
  - {speaker: Tom, text: "1150 spent, 0 left"}
  - {speaker: Bea, text: "great,", acts: [commit], solution: determinate}
  - {speaker: Bea, text: "i put the lamp next to the sofa.", goal: optional-item, mentions: [{items: [red-lamp], says: [type], form: definite, role: object, text: "the lamp"}, {items: [red-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Bea, text: "hitting done"}
