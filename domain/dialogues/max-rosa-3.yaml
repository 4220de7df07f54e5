# Model-written and model-labelled.
id: max-rosa-3
domain: furniture
problem: 3
items:
  blue-table: {type: table, color: blue, price: 250, owner: Max, quantity: 1}
  max-yellow-table: {type: table, color: yellow, price: 400, owner: Max, quantity: 1}
  rosa-yellow-table: {type: table, color: yellow, price: 200, owner: Rosa, quantity: 1}
  max-yellow-chairs: {type: chair, color: yellow, price: 100, owner: Max, quantity: 3}
  two-yellow-chairs: {type: chair, color: yellow, price: 100, owner: Max, quantity: 2}
  last-yellow-chair: {type: chair, color: yellow, price: 100, owner: Max, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 150, owner: Max, quantity: 2}
  green-chairs: {type: chair, color: green, price: 50, owner: Rosa, quantity: 4}
  rosa-yellow-chairs: {type: chair, color: yellow, price: 75, owner: Rosa, quantity: 2}
  red-sofa: {type: sofa, color: red, price: 600, owner: Max, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 100, owner: Max, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 500, owner: Rosa, quantity: 1}
  green-rug: {type: rug, color: green, price: 200, owner: Rosa, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 50, owner: Rosa, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Max, quantity: 1}
utterances:
  - {speaker: Max, text: "800 this time!!"}
  - {speaker: Max, text: "tables: i have a blue one for 250 and a yellow one for 400", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one for 250"}, {items: [max-yellow-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for 400"}]}
  - {speaker: Rosa, text: "I have 650."}
  - {speaker: Rosa, text: "I have a yellow table for $200.", acts: [open-option], solution: indeterminate, mentions: [{items: [rosa-yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for $200"}]}
  - {speaker: Rosa, text: "What chairs have you got?", goal: chairs, acts: [info-request]}
  - {speaker: Max, text: "3 yellow chairs 100 each, 2 blue chairs 150 each", acts: [open-option], solution: indeterminate, mentions: [{items: [max-yellow-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "3 yellow chairs 100 each"}, {items: [blue-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "2 blue chairs 150 each"}]}
  - {speaker: Rosa, text: "I have 4 green chairs at 50 but no table to go with them.", acts: [open-option], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs at 50"}, {items: [green-chairs], says: [], form: pronoun, role: other, text: "them"}]}
  - {speaker: Rosa, text: "I also have 2 yellow chairs for $75.", acts: [open-option], solution: determinate, mentions: [{items: [rosa-yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 yellow chairs for $75"}]}
  - {speaker: Max, text: "no green table here either, skip those.", acts: [reject], mentions: [{items: [green-chairs], says: [], form: demonstrative, role: object, text: "those"}]}
  - {speaker: Max, text: "lets use your 2 yellow at 75 and 2 of my yellow chairs", acts: [action-directive, offer], solution: determinate, mentions: [{items: [rosa-yellow-chairs], says: [color, price, owner, quantity], form: definite, role: object, text: "your 2 yellow at 75"}, {items: [two-yellow-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of my yellow chairs"}]}
  - {speaker: Rosa, text: "Good,", acts: [commit], solution: determinate, mentions: [{items: [rosa-yellow-chairs, two-yellow-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Rosa, text: "and my yellow table for 200 since yours is double that.", goal: table, solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [rosa-yellow-table], says: [type, color, price, owner], form: definite, role: object, acts: [action-directive, offer], text: "my yellow table for 200"}, {items: [max-yellow-table], says: [owner], stated: [price], form: definite, role: subject, acts: [reject], text: "yours"}]}
  - {speaker: Max, text: "ok on the 200 table.", acts: [commit], solution: determinate, mentions: [{items: [rosa-yellow-table], says: [type, price], form: definite, role: other, text: "the 200 table"}]}
  - {speaker: Max, text: "550 gone, 900 to go."}
  - {speaker: Max, text: "i have a red sofa for 600 and a red lamp for 100", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 600"}, {items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for 100"}]}
  - {speaker: Rosa, text: "I have a green sofa for $500, a green rug for 200 and a blue lamp for 50.", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for $500"}, {items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for 200"}, {items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 50"}]}
  - {speaker: Max, text: "green sofa and green rug is 700.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: subject, text: "green sofa"}, {items: [green-rug], says: [type, color], form: definite, role: subject, text: "green rug"}]}
  - {speaker: Max, text: "i have a green lamp for 100 too", goal: optional-item, acts: [open-option], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 100"}]}
  - {speaker: Rosa, text: "You said the lamp was red?", acts: [info-request], mentions: [{items: [red-lamp], says: [type, color], form: definite, role: subject, text: "the lamp"}]}
  - {speaker: Max, text: "thats a different one,", mentions: [{items: [red-lamp], says: [], form: demonstrative, role: subject, text: "that"}]}
  - {speaker: Max, text: "i have both lamps", mentions: [{items: [red-lamp, green-lamp], says: [type, owner, quantity], form: definite, role: object, relation: set, text: "both lamps"}]}
  - {speaker: Rosa, text: "Oh."}
  - {speaker: Rosa, text: "Then buy the green lamp,", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, color], form: definite, role: object, text: "the green lamp"}]}
  - {speaker: Rosa, text: "and I'll get the $500 sofa and the rug.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type, price], form: definite, role: object, text: "the $500 sofa"}, {items: [green-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Rosa, text: "Still 100 over."}
  - {speaker: Max, text: "back to the dining room, i can add my last yellow chair for 100", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {price-limit: implicit}, mentions: [{items: [last-yellow-chair], says: [type, color, price, owner], form: definite, role: object, relation: subset, text: "my last yellow chair for 100"}]}
  - {speaker: Rosa, text: "Yes buy that chair.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [last-yellow-chair], says: [type], form: demonstrative, role: object, text: "that chair"}]}
  - {speaker: Rosa, text: "So 5 yellow chairs and the yellow table, living room all green.", mentions: [{items: [rosa-yellow-chairs, two-yellow-chairs, last-yellow-chair], says: [type, color, quantity], form: definite, role: other, relation: set, text: "5 yellow chairs"}, {items: [rosa-yellow-table], says: [type, color], form: definite, role: other, text: "the yellow table"}]}
  - {speaker: Max, text: "and no money."}
  - {speaker: Max, text: "done"}
