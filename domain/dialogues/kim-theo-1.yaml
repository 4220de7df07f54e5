# Model-written and model-labelled.
id: kim-theo-1
domain: furniture
problem: 1
items:
  yellow-sofa: {type: sofa, color: yellow, price: 300, owner: Kim, quantity: 1}
  red-table: {type: table, color: red, price: 250, owner: Kim, quantity: 1}
  kim-blue-chairs: {type: chair, color: blue, price: 100, owner: Kim, quantity: 2}
  yellow-rug: {type: rug, color: yellow, price: 200, owner: Kim, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 450, owner: Theo, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Theo, quantity: 1}
  theo-blue-chairs: {type: chair, color: blue, price: 50, owner: Theo, quantity: 2}
  red-rug: {type: rug, color: red, price: 150, owner: Theo, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 100, owner: Theo, quantity: 1}
utterances:
  - {speaker: Kim, text: "Hi Theo. I have $600."}
  - {speaker: Theo, text: "I have $500, so we have 1100."}
  - {speaker: Theo, text: "I have a green sofa for $450.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for $450"}]}
  - {speaker: Kim, text: "I have a yellow sofa for $300.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $300"}]}
  - {speaker: Kim, text: "It is cheaper,", constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-sofa], says: [], form: pronoun, role: subject, text: "It"}]}
  - {speaker: Kim, text: "should we get it?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Theo, text: "Yes, lets buy your yellow sofa for $300.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: definite, role: object, text: "your yellow sofa for $300"}]}
  - {speaker: Kim, text: "Ok I will buy the yellow sofa for $300.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for $300"}]}
  - {speaker: Kim, text: "I have a red table for $250.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for $250"}]}
  - {speaker: Theo, text: "I have a blue table for $200.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for $200"}]}
  - {speaker: Theo, text: "Do you have chairs in blue?", goal: chairs, acts: [info-request], constraints: {color-limit: explicit, color-match: implicit}}
  - {speaker: Kim, text: "I have 2 blue chairs for $100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [kim-blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue chairs for $100 each"}]}
  - {speaker: Theo, text: "I have 2 blue chairs too, for $50 each.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [theo-blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue chairs"}]}
  - {speaker: Theo, text: "So we should use my blue table.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color, owner], form: definite, role: object, text: "my blue table"}]}
  - {speaker: Kim, text: "Ok, the blue table for $200.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: definite, role: other, text: "the blue table for $200"}]}
  - {speaker: Kim, text: "And I'll buy my 2 chairs for $200.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [kim-blue-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "my 2 chairs for $200"}]}
  - {speaker: Theo, text: "I'll buy my 2 blue chairs for $100.", acts: [commit], solution: determinate, mentions: [{items: [theo-blue-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 2 blue chairs for $100"}]}
  - {speaker: Theo, text: "We have 300 left."}
  - {speaker: Theo, text: "I have a red rug for $150.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for $150"}]}
  - {speaker: Kim, text: "That rug doesn't match anything.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [red-rug], says: [type], form: demonstrative, role: subject, text: "That rug"}]}
  - {speaker: Kim, text: "I have a yellow rug for $200.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for $200"}]}
  - {speaker: Kim, text: "It would go with the sofa.", mentions: [{items: [yellow-rug], says: [], form: pronoun, role: subject, text: "It"}, {items: [yellow-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Theo, text: "Good, get the yellow rug for $200.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price], form: definite, role: object, text: "the yellow rug for $200"}]}
  - {speaker: Theo, text: "I have one blue lamp for $100.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "one blue lamp for $100"}]}
  - {speaker: Kim, text: "The lamp for $100 is perfect.", acts: [commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type, price], form: definite, role: subject, text: "The lamp for $100"}]}
  - {speaker: Kim, text: "Put it with the table.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamp], says: [], form: pronoun, role: object, text: "it"}, {items: [blue-table], says: [type], form: definite, role: other, text: "the table"}]}
  - {speaker: Theo, text: "So we have the yellow sofa and yellow rug in the living room.", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color], form: definite, role: object, text: "the yellow sofa"}, {items: [yellow-rug], says: [type, color], form: definite, role: object, text: "yellow rug"}]}
  - {speaker: Theo, text: "The blue table, 4 blue chairs and blue lamp are in the dining room.", goal: table, mentions: [{items: [blue-table], says: [type, color], form: definite, role: subject, text: "The blue table"}, {items: [kim-blue-chairs, theo-blue-chairs], says: [type, color, quantity], form: definite, role: subject, relation: set, text: "4 blue chairs"}, {items: [blue-lamp], says: [type, color], form: definite, role: subject, text: "blue lamp"}]}
  - {speaker: Kim, text: "Yes and no money left."}
  - {speaker: Kim, text: "Done!"}
