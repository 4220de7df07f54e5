# Model-written and model-labelled.
id: kim-theo-2
domain: furniture
problem: 2
items:
  green-table: {type: table, color: green, price: 150, owner: Theo, quantity: 1}
  red-chairs: {type: chair, color: red, price: 75, owner: Theo, quantity: 4}
  green-chair: {type: chair, color: green, price: 50, owner: Theo, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 300, owner: Theo, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Theo, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 100, owner: Kim, quantity: 1}
  green-chairs: {type: chair, color: green, price: 50, owner: Kim, quantity: 3}
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Kim, quantity: 1}
utterances:
  - {speaker: Theo, text: "hi again, I have 350."}
  - {speaker: Theo, text: "Can we do the table first?", goal: table, acts: [info-request]}
  - {speaker: Theo, text: "I have a green table for 150.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 150"}]}
  - {speaker: Kim, text: "Sure, I have 450."}
  - {speaker: Kim, text: "I have a yellow table for 100.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 100"}]}
  - {speaker: Kim, text: "We don't have much so lets take the cheapest things.", constraints: {price-evaluator: explicit}}
  - {speaker: Theo, text: "Ok, the yellow table for 100.", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "the yellow table for 100"}]}
  - {speaker: Theo, text: "I have 4 red chairs for 75 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs for 75 each"}]}
  - {speaker: Kim, text: "I have 3 green chairs for 50 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 green chairs for 50 each"}]}
  - {speaker: Theo, text: "I have 1 green chair for 50.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-chair], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 green chair for 50"}]}
  - {speaker: Theo, text: "That makes a set with your 3.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-chair], says: [], form: demonstrative, role: subject, text: "That"}, {items: [green-chairs], says: [owner, quantity], form: definite, role: other, text: "your 3"}]}
  - {speaker: Kim, text: "Great, I will buy the 3 green chairs for 150.", acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 3 green chairs for 150"}]}
  - {speaker: Theo, text: "And I will buy 1 green chair for 50.", acts: [commit], solution: determinate, mentions: [{items: [green-chair], says: [type, color, price, quantity], form: definite, role: object, text: "1 green chair for 50"}]}
  - {speaker: Theo, text: "Should we switch to my green table so the room matches?", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit, price-evaluator: implicit}, mentions: [{items: [green-table], says: [type, color, owner], form: definite, role: other, text: "my green table"}]}
  - {speaker: Kim, text: "How much was it again?", acts: [info-request], mentions: [{items: [green-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Theo, text: "The table is 150.", mentions: [{items: [green-table], says: [type, price], form: definite, role: subject, text: "The table"}]}
  - {speaker: Kim, text: "Ok forget the yellow one.", acts: [reject], mentions: [{items: [yellow-table], says: [color], form: definite, role: object, text: "the yellow one"}]}
  - {speaker: Kim, text: "Buy the green table for 150.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: object, text: "the green table for 150"}]}
  - {speaker: Kim, text: "That leaves 450."}
  - {speaker: Kim, text: "I have a blue sofa for 350.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 350"}]}
  - {speaker: Theo, text: "I have a red sofa for 300.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 300"}]}
  - {speaker: Kim, text: "Lets get your red sofa for 300.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: object, text: "your red sofa for 300"}]}
  - {speaker: Theo, text: "Oops sorry, it's 400, I read the wrong line.", updates: {red-sofa: {price: 400}}, mentions: [{items: [red-sofa], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Kim, text: "Then that sofa is too expensive.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [red-sofa], says: [type], form: demonstrative, role: subject, text: "that sofa"}]}
  - {speaker: Kim, text: "How about my blue one?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [color, owner], form: definite, role: other, text: "my blue one"}]}
  - {speaker: Theo, text: "Yes, the blue sofa for 350 is good.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: subject, text: "the blue sofa for 350"}]}
  - {speaker: Theo, text: "I have a yellow lamp for 100.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 100"}]}
  - {speaker: Kim, text: "I have nothing else under 150."}
  - {speaker: Kim, text: "So buy the yellow lamp for 100", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, color, price], form: definite, role: object, text: "the yellow lamp for 100"}]}
  - {speaker: Kim, text: "even if it doesnt match.", constraints: {color-match: explicit}, mentions: [{items: [yellow-lamp], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Theo, text: "Ok I bought the lamp for 100.", acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, price], form: definite, role: object, text: "the lamp for 100"}]}
  - {speaker: Theo, text: "You have the blue sofa and 3 chairs, right?", goal: sofa, acts: [info-request], mentions: [{items: [blue-sofa], says: [type, color, owner], form: definite, role: object, text: "the blue sofa"}, {items: [green-chairs], says: [type, owner, quantity], form: definite, role: object, text: "3 chairs"}]}
  - {speaker: Kim, text: "Right. All done."}
