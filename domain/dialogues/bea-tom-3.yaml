# Model-written and model-labelled.
id: bea-tom-3
domain: furniture
problem: 3
items:
  blue-sofa: {type: sofa, color: blue, price: 600, owner: Bea, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 250, owner: Bea, quantity: 1}
  bea-yellow-chairs: {type: chair, color: yellow, price: 125, owner: Bea, quantity: 2}
  blue-rug: {type: rug, color: blue, price: 150, owner: Bea, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 75, owner: Bea, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 375, owner: Tom, quantity: 1}
  red-table: {type: table, color: red, price: 400, owner: Tom, quantity: 1}
  tom-yellow-chairs: {type: chair, color: yellow, price: 100, owner: Tom, quantity: 2}
  green-rug: {type: rug, color: green, price: 250, owner: Tom, quantity: 1}
utterances:
  - {speaker: Bea, text: "$900 woohoo."}
  - {speaker: Bea, text: "1 blue sofa 600, 1 yellow table 250, 2 yellow chairs 125 ea, 1 blue rug 150, 1 green lamp 75", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 blue sofa 600"}, {items: [yellow-table], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 yellow table 250"}, {items: [bea-yellow-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "2 yellow chairs 125 ea"}, {items: [blue-rug], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 blue rug 150"}, {items: [green-lamp], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 green lamp 75"}]}
  - {speaker: Tom, text: "650 here, 1550 total."}
  - {speaker: Tom, text: "I have 1 green sofa 375, 1 red table 400, 2 yellow chairs 100 ea, 1 green rug 250", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 green sofa 375"}, {items: [red-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 red table 400"}, {items: [tom-yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 yellow chairs 100 ea"}, {items: [green-rug], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 green rug 250"}]}
  - {speaker: Bea, text: "lets splurge on my blue sofa 600 and the blue rug", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit, color-match: implicit}, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: object, text: "my blue sofa 600"}, {items: [blue-rug], says: [type, color], form: definite, role: object, text: "the blue rug"}]}
  - {speaker: Tom, text: "ok, 750 for those,", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa, blue-rug], says: [], form: demonstrative, role: other, relation: set, text: "those"}]}
  - {speaker: Tom, text: "800 left."}
  - {speaker: Tom, text: "for chairs we have no choice,", goal: chairs}
  - {speaker: Tom, text: "your 2 yellow 125 and my 2 yellow 100", acts: [action-directive, offer], solution: determinate, mentions: [{items: [bea-yellow-chairs], says: [color, price, owner, quantity], form: definite, role: other, text: "your 2 yellow 125"}, {items: [tom-yellow-chairs], says: [color, price, owner, quantity], form: definite, role: other, text: "my 2 yellow 100"}]}
  - {speaker: Bea, text: "yep buy all 4 chairs.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [bea-yellow-chairs, tom-yellow-chairs], says: [type, quantity], form: definite, role: object, relation: set, text: "all 4 chairs"}]}
  - {speaker: Bea, text: "then the yellow table obviously", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-table], says: [type, color], form: definite, role: other, text: "the yellow table"}]}
  - {speaker: Tom, text: "yes yellow table 250,", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "yellow table 250"}]}
  - {speaker: Tom, text: "the red one 400 is over budget anyway.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [red-table], says: [color, price], form: definite, role: subject, text: "the red one 400"}]}
  - {speaker: Tom, text: "1450 spent, 100 left"}
  - {speaker: Bea, text: "that only gets us the lamp 75.", goal: optional-item, acts: [open-option], solution: determinate, mentions: [{items: [green-lamp], says: [type, price], form: definite, role: object, text: "the lamp 75"}]}
  - {speaker: Bea, text: "and it doesnt match anything", mentions: [{items: [green-lamp], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Tom, text: "what if we redo the living room all in green?", goal: sofa, constraints: {color-limit: explicit}}
  - {speaker: Tom, text: "green sofa 375 + green rug 250 + green lamp 75 = 700.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: subject, text: "green sofa 375"}, {items: [green-rug], says: [type, color, price], form: definite, role: subject, text: "green rug 250"}, {items: [green-lamp], says: [type, color, price], form: definite, role: subject, text: "green lamp 75"}]}
  - {speaker: Tom, text: "that leaves 150"}
  - {speaker: Bea, text: "which is exactly my blue rug!", goal: optional-item, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-rug], says: [type, color, owner], form: definite, role: other, text: "my blue rug"}]}
  - {speaker: Bea, text: "ok forget the 600 sofa,", goal: sofa, acts: [reject], mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: object, text: "the 600 sofa"}]}
  - {speaker: Bea, text: "we'll take yours", acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [owner], form: definite, role: object, text: "yours"}]}
  - {speaker: Tom, text: "do you mind that rug not matching?", goal: optional-item, acts: [info-request], mentions: [{items: [blue-rug], says: [type], form: demonstrative, role: object, text: "that rug"}]}
  - {speaker: Bea, text: "no stick it under the table", constraints: {color-match: explicit}, mentions: [{items: [blue-rug], says: [], form: pronoun, role: object, text: "it"}, {items: [yellow-table], says: [type], form: definite, role: other, text: "the table"}]}
  - {speaker: Tom, text: "then I buy 1 green sofa 375, 1 green rug 250, 2 yellow chairs 200", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, quantity], form: definite, role: object, text: "1 green sofa 375"}, {items: [green-rug], says: [type, color, price, quantity], form: definite, role: object, text: "1 green rug 250"}, {items: [tom-yellow-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "2 yellow chairs 200"}]}
  - {speaker: Bea, text: "and i buy 1 yellow table 250, 2 yellow chairs 250, 1 green lamp 75, 1 blue rug 150", goal: table, acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price, quantity], form: definite, role: object, text: "1 yellow table 250"}, {items: [bea-yellow-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "2 yellow chairs 250"}, {items: [green-lamp], says: [type, color, price, quantity], form: definite, role: object, text: "1 green lamp 75"}, {items: [blue-rug], says: [type, color, price, quantity], form: definite, role: object, text: "1 blue rug 150"}]}
  - {speaker: Tom, text: "825 + 725 = 1550,"}
  - {speaker: Tom, text: "0 left"}
