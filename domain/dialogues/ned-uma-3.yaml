# Model-written and model-labelled.
id: ned-uma-3
domain: furniture
problem: 3
items:
  blue-sofa: {type: sofa, color: blue, price: 500, owner: Uma, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 400, owner: Uma, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 350, owner: Ned, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 150, owner: Ned, quantity: 1}
  red-table: {type: table, color: red, price: 300, owner: Ned, quantity: 1}
  green-table: {type: table, color: green, price: 250, owner: Ned, quantity: 1}
  green-chairs: {type: chair, color: green, price: 100, owner: Uma, quantity: 4}
  red-chairs: {type: chair, color: red, price: 125, owner: Ned, quantity: 4}
  blue-lamp: {type: lamp, color: blue, price: 50, owner: Uma, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Uma, quantity: 1}
utterances:
  - {speaker: Uma, text: "700 for me."}
  - {speaker: Uma, text: "i have a blue sofa for 500 and a green sofa for 400", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 500"}, {items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 400"}]}
  - {speaker: Ned, text: "I have $750."}
  - {speaker: Ned, text: "I have a red sofa for $350, and also a blue rug for $150.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for $350"}, {items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for $150"}]}
  - {speaker: Ned, text: "Should I not mention rugs yet?", acts: [info-request]}
  - {speaker: Uma, text: "no thats useful."}
  - {speaker: Uma, text: "lets get the blue sofa because then your blue rug matches", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}, {items: [blue-rug], says: [type, color, owner], form: definite, role: subject, text: "your blue rug"}]}
  - {speaker: Ned, text: "The blue sofa is the $500 one, correct?", acts: [info-request], mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: subject, text: "The blue sofa"}]}
  - {speaker: Ned, text: "Aren't we supposed to pick the cheapest?", acts: [info-request]}
  - {speaker: Uma, text: "not when we're rich, we have to spend it all", constraints: {price-evaluator: explicit}}
  - {speaker: Ned, text: "OK, buy your $500 sofa", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, price, owner], form: definite, role: object, text: "your $500 sofa"}]}
  - {speaker: Ned, text: "and I'll buy the rug.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Ned, text: "I have a red table for $300 and a green table for $250.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for $300"}, {items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for $250"}]}
  - {speaker: Uma, text: "i have 4 green chairs for 100 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs for 100 each"}]}
  - {speaker: Uma, text: "so take the green table", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}]}
  - {speaker: Ned, text: "I have 4 red chairs for $125 each.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs for $125 each"}]}
  - {speaker: Ned, text: "Wouldn't those work with my red table?", acts: [info-request], mentions: [{items: [red-chairs], says: [], form: demonstrative, role: subject, text: "those"}, {items: [red-table], says: [type, color, owner], form: definite, role: other, text: "my red table"}]}
  - {speaker: Ned, text: "That would be exactly $800."}
  - {speaker: Uma, text: "they would,", mentions: [{items: [red-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Uma, text: "but the 100 dollar chairs leave room for extras.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [green-chairs], says: [type, price], form: definite, role: subject, text: "the 100 dollar chairs"}]}
  - {speaker: Uma, text: "i have a blue lamp for 50 and a green lamp for 100", goal: optional-item, acts: [open-option], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 50"}, {items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 100"}]}
  - {speaker: Ned, text: "So more pieces is more points?", acts: [info-request]}
  - {speaker: Uma, text: "yes"}
  - {speaker: Ned, text: "Then forget the red chairs.", goal: chairs, acts: [reject], mentions: [{items: [red-chairs], says: [type, color], form: definite, role: object, text: "the red chairs"}]}
  - {speaker: Ned, text: "I'll buy the green table for $250.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: object, text: "the green table for $250"}]}
  - {speaker: Ned, text: "You get the 4 green chairs, right?", goal: chairs, acts: [info-request], mentions: [{items: [green-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 green chairs"}]}
  - {speaker: Uma, text: "right.", acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Uma, text: "and both lamps", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [blue-lamp, green-lamp], says: [type, quantity], form: definite, role: object, relation: set, text: "both lamps"}]}
  - {speaker: Ned, text: "Does the green lamp go next to the sofa?", acts: [info-request], mentions: [{items: [green-lamp], says: [type, color], form: definite, role: subject, text: "the green lamp"}, {items: [blue-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Uma, text: "no the blue one does.", mentions: [{items: [blue-lamp], says: [color], form: definite, role: subject, text: "the blue one"}]}
  - {speaker: Uma, text: "put the green one by the table", mentions: [{items: [green-lamp], says: [color], form: definite, role: object, text: "the green one"}, {items: [green-table], says: [type], form: definite, role: other, text: "the table"}]}
  - {speaker: Ned, text: "So I pay for the $150 rug and the $250 table and give you the rest?", acts: [info-request], mentions: [{items: [blue-rug], says: [type, price], form: definite, role: object, text: "the $150 rug"}, {items: [green-table], says: [type, price], form: definite, role: object, text: "the $250 table"}]}
  - {speaker: Uma, text: "exactly, youve got it now"}
