# Model-written and model-labelled.
id: kim-theo-3
domain: furniture
problem: 3
items:
  red-sofa: {type: sofa, color: red, price: 500, owner: Kim, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 125, owner: Kim, quantity: 4}
  two-yellow-chairs: {type: chair, color: yellow, price: 125, owner: Kim, quantity: 2}
  green-rug: {type: rug, color: green, price: 100, owner: Kim, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 550, owner: Theo, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 100, owner: Theo, quantity: 1}
  green-chairs: {type: chair, color: green, price: 75, owner: Theo, quantity: 2}
  yellow-table: {type: table, color: yellow, price: 200, owner: Theo, quantity: 1}
  theo-rug: {type: rug, color: yellow, price: 100, owner: Theo, quantity: 1}
utterances:
  - {speaker: Kim, text: "I have $750 this time."}
  - {speaker: Kim, text: "I have a red sofa for $500.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for $500"}]}
  - {speaker: Theo, text: "I have $650."}
  - {speaker: Theo, text: "I have a blue sofa for $550.", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $550"}]}
  - {speaker: Theo, text: "Yours is a little cheaper", constraints: {price-evaluator: implicit}, mentions: [{items: [red-sofa], says: [owner], form: definite, role: subject, text: "Yours"}]}
  - {speaker: Theo, text: "so lets use that.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-sofa], says: [], form: demonstrative, role: object, text: "that"}]}
  - {speaker: Kim, text: "OK, I'll buy the red sofa for $500.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: object, text: "the red sofa for $500"}]}
  - {speaker: Theo, text: "I have a red lamp for $100 to go with it.", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: implicit}, mentions: [{items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for $100"}, {items: [red-sofa], says: [], form: pronoun, role: other, text: "it"}]}
  - {speaker: Kim, text: "Yes get the red lamp for $100.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-lamp], says: [type, color, price], form: definite, role: object, text: "the red lamp for $100"}]}
  - {speaker: Kim, text: "We have 800 for the dining room."}
  - {speaker: Kim, text: "I have 4 yellow chairs for $125 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs for $125 each"}]}
  - {speaker: Theo, text: "I have 2 green chairs for $75 each.", acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs for $75 each"}]}
  - {speaker: Kim, text: "We could use your 2 green chairs and 2 of my yellow ones.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "your 2 green chairs"}, {items: [two-yellow-chairs], says: [color, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of my yellow ones"}]}
  - {speaker: Theo, text: "I'd rather keep one color.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [green-chairs, two-yellow-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Theo, text: "I have a yellow table for $200.", goal: table, acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for $200"}]}
  - {speaker: Kim, text: "Oh good. Then buy the yellow table for $200.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: object, text: "the yellow table for $200"}]}
  - {speaker: Theo, text: "Ok.", acts: [commit], solution: determinate}
  - {speaker: Theo, text: "And you buy all 4 yellow chairs for $500.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "all 4 yellow chairs for $500"}]}
  - {speaker: Kim, text: "OK, 4 yellow chairs for $500.", acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "4 yellow chairs for $500"}]}
  - {speaker: Kim, text: "That leaves 100."}
  - {speaker: Kim, text: "I have a green rug for $100.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $100"}]}
  - {speaker: Theo, text: "I have a yellow rug for $100.", acts: [open-option], solution: determinate, mentions: [{items: [theo-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for $100"}]}
  - {speaker: Theo, text: "Wait, my rug is red, not yellow.", updates: {theo-rug: {color: red}}, mentions: [{items: [theo-rug], says: [type, color, owner], form: definite, role: subject, text: "my rug"}]}
  - {speaker: Kim, text: "Thats fine, it can go with the red sofa.", mentions: [{items: [theo-rug], says: [], form: pronoun, role: subject, text: "it"}, {items: [red-sofa], says: [type, color], form: definite, role: other, text: "the red sofa"}]}
  - {speaker: Kim, text: "Lets buy the red rug for $100 instead of mine.", solution: determinate, mentions: [{items: [theo-rug], says: [type, color, price], form: definite, role: object, acts: [action-directive, offer], text: "the red rug for $100"}, {items: [green-rug], says: [owner], form: definite, role: other, acts: [reject], text: "mine"}]}
  - {speaker: Theo, text: "Ok, I'll buy the rug for $100.", acts: [commit], solution: determinate, mentions: [{items: [theo-rug], says: [type, price], form: definite, role: object, text: "the rug for $100"}]}
  - {speaker: Theo, text: "So I pay for the lamp, the table and the rug.", acts: [commit], solution: determinate, mentions: [{items: [red-lamp], says: [type], form: definite, role: other, text: "the lamp"}, {items: [yellow-table], says: [type], form: definite, role: other, text: "the table"}, {items: [theo-rug], says: [type], form: definite, role: other, text: "the rug"}]}
  - {speaker: Kim, text: "And I pay for the $500 sofa and the 4 chairs.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, price], form: definite, role: other, text: "the $500 sofa"}, {items: [yellow-chairs], says: [type, quantity], form: definite, role: other, text: "the 4 chairs"}]}
  - {speaker: Kim, text: "We spent it all."}
