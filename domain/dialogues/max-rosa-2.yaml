# Model-written and model-labelled.
id: max-rosa-2
domain: furniture
problem: 2
items:
  blue-lamp: {type: lamp, color: blue, price: 50, owner: Rosa, quantity: 1}
  red-rug: {type: rug, color: red, price: 100, owner: Rosa, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Max, quantity: 1}
  rosa-red-chairs: {type: chair, color: red, price: 50, owner: Rosa, quantity: 3}
  yellow-chair: {type: chair, color: yellow, price: 50, owner: Max, quantity: 1}
  max-red-chairs: {type: chair, color: red, price: 125, owner: Max, quantity: 2}
  one-red-chair: {type: chair, color: red, price: 125, owner: Max, quantity: 1}
  red-table: {type: table, color: red, price: 150, owner: Max, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Max, quantity: 1}
  green-table: {type: table, color: green, price: 250, owner: Rosa, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 450, owner: Rosa, quantity: 1}
utterances:
  - {speaker: Rosa, text: "Cheap stuff first this time so we don't forget it.", goal: optional-item}
  - {speaker: Rosa, text: "I have a blue lamp for $50 and a red rug for $100.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for $50"}, {items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for $100"}]}
  - {speaker: Rosa, text: "My budget is 400."}
  - {speaker: Max, text: "500 here."}
  - {speaker: Max, text: "i have a yellow lamp, 100.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp, 100"}]}
  - {speaker: Max, text: "grab your 50 dollar lamp for sure", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [blue-lamp], says: [type, price, owner], form: definite, role: object, text: "your 50 dollar lamp"}]}
  - {speaker: Rosa, text: "OK, the blue lamp is in.", acts: [commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color], form: definite, role: subject, text: "the blue lamp"}]}
  - {speaker: Rosa, text: "Hold the rug until we see the chairs.", mentions: [{items: [red-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Rosa, text: "I have 3 red chairs at $50 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [rosa-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 red chairs at $50 each"}]}
  - {speaker: Max, text: "i only have 1 yellow chair for 50 and 2 red ones for 125 each.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-chair], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 yellow chair for 50"}, {items: [max-red-chairs], says: [color, price, owner, quantity], form: indefinite, role: object, relation: anaphora, text: "2 red ones for 125 each"}]}
  - {speaker: Max, text: "take your 3 red chairs and one of my red ones?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [rosa-red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "your 3 red chairs"}, {items: [one-red-chair], says: [color, owner, quantity], form: indefinite, role: object, relation: subset, text: "one of my red ones"}]}
  - {speaker: Rosa, text: "That's 275."}
  - {speaker: Rosa, text: "How much was the yellow chair again?", acts: [info-request], mentions: [{items: [yellow-chair], says: [type, color], form: definite, role: subject, text: "the yellow chair"}]}
  - {speaker: Max, text: "50", mentions: [{items: [yellow-chair], says: [], stated: [price], form: implicit, role: subject}]}
  - {speaker: Rosa, text: "Then forget matching, use the yellow chair with my 3.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [yellow-chair], says: [type, color], form: definite, role: object, text: "the yellow chair"}, {items: [rosa-red-chairs], says: [owner, quantity], form: definite, role: other, text: "my 3"}]}
  - {speaker: Max, text: "fine, 4 chairs for 200.", acts: [commit], solution: determinate, mentions: [{items: [rosa-red-chairs, yellow-chair], says: [type, price, quantity], form: definite, role: other, relation: set, text: "4 chairs for 200"}]}
  - {speaker: Max, text: "i have a red table for 150 and a blue sofa for 400", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 150"}, {items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 400"}]}
  - {speaker: Rosa, text: "My only table is green, $250.", acts: [open-option], solution: determinate, mentions: [{items: [green-table], says: [type, color, price, owner], form: definite, role: subject, text: "My only table"}]}
  - {speaker: Rosa, text: "I have a green sofa for 450.", goal: sofa, acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 450"}]}
  - {speaker: Rosa, text: "So your red table for 150 and your blue sofa.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: other, text: "your red table for 150"}, {items: [blue-sofa], says: [type, color, owner], form: definite, role: other, text: "your blue sofa"}]}
  - {speaker: Max, text: "ok ill get them.", acts: [commit], solution: determinate, mentions: [{items: [red-table, blue-sofa], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Max, text: "oops the table is 175, read the wrong line", updates: {red-table: {price: 175}}, mentions: [{items: [red-table], says: [type, price], form: definite, role: subject, text: "the table"}]}
  - {speaker: Rosa, text: "Then we're at 825 with the lamp.", goal: optional-item, mentions: [{items: [blue-lamp], says: [type], form: definite, role: other, text: "the lamp"}]}
  - {speaker: Rosa, text: "Only 75 left so no red rug.", acts: [reject], constraints: {price-upper-limit: explicit}, mentions: [{items: [red-rug], says: [type, color], form: definite, role: other, text: "red rug"}]}
  - {speaker: Max, text: "or swap the yellow chair for the red 125 one, thats exactly 75 more", goal: chairs, solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-chair], says: [type, color], form: definite, role: object, acts: [reject], text: "the yellow chair"}, {items: [one-red-chair], says: [color, price], form: definite, role: other, acts: [action-directive, offer], text: "the red 125 one"}]}
  - {speaker: Rosa, text: "Oh nice, do that.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [one-red-chair], says: [], form: implicit, role: object}]}
  - {speaker: Rosa, text: "All red dining room: my 3 chairs, your 1 red chair, the $175 table.", mentions: [{items: [rosa-red-chairs], says: [type, owner, quantity], stated: [color], form: definite, role: other, text: "my 3 chairs"}, {items: [one-red-chair], says: [type, color, owner, quantity], form: definite, role: other, text: "your 1 red chair"}, {items: [red-table], says: [type, price], stated: [color], form: definite, role: other, text: "the $175 table"}]}
  - {speaker: Max, text: "and blue sofa + blue lamp in the living room.", goal: sofa, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: other, text: "blue sofa"}, {items: [blue-lamp], says: [type, color], form: definite, role: other, text: "blue lamp"}]}
  - {speaker: Max, text: "hit done"}
