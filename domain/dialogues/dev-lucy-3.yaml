# Model-written and model-labelled.
id: dev-lucy-3
domain: furniture
problem: 3
items:
  blue-chairs: {type: chair, color: blue, price: 100, owner: Dev, quantity: 4}
  red-chairs: {type: chair, color: red, price: 150, owner: Lucy, quantity: 3}
  blue-table: {type: table, color: blue, price: 300, owner: Lucy, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 600, owner: Dev, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 500, owner: Dev, quantity: 1}
  green-rug: {type: rug, color: green, price: 250, owner: Lucy, quantity: 1}
  lamps: {type: lamp, color: yellow, price: 100, owner: Lucy, quantity: 2}
utterances:
  - {speaker: Lucy, text: "Hello again, I have $900, which is a nice change."}
  - {speaker: Dev, text: "I have $750, so we can afford to match everything.", constraints: {color-match: explicit}}
  - {speaker: Dev, text: "May we start with the chairs?", goal: chairs, acts: [info-request]}
  - {speaker: Dev, text: "I have 4 blue chairs for $100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs for $100 each"}]}
  - {speaker: Lucy, text: "They sound good to me.", mentions: [{items: [blue-chairs], says: [], form: pronoun, role: subject, text: "They"}]}
  - {speaker: Lucy, text: "I only have 3 red chairs at $150 each.", acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 red chairs at $150 each"}]}
  - {speaker: Dev, text: "You have 3 red chairs at $150, so we would be one short.", mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 red chairs at $150"}]}
  - {speaker: Dev, text: "I suggest my 4 blue chairs.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "my 4 blue chairs"}]}
  - {speaker: Lucy, text: "Yes, please buy them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Lucy, text: "I have a blue table to go with those chairs.", goal: table, acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, owner], form: indefinite, role: object, text: "a blue table"}, {items: [blue-chairs], says: [type], form: demonstrative, role: other, text: "those chairs"}]}
  - {speaker: Dev, text: "How much is your blue table?", acts: [info-request], mentions: [{items: [blue-table], says: [type, color, owner], form: definite, role: subject, text: "your blue table"}]}
  - {speaker: Lucy, text: "It is $300.", mentions: [{items: [blue-table], says: [], stated: [price], form: pronoun, role: subject, text: "It"}]}
  - {speaker: Dev, text: "A blue table for $300 is fine,", mentions: [{items: [blue-table], says: [type, color, price], form: indefinite, role: subject, text: "A blue table for $300"}]}
  - {speaker: Dev, text: "please buy it.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Lucy, text: "I have bought the table.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type], form: definite, role: object, text: "the table"}]}
  - {speaker: Lucy, text: "What sofas do you have?", goal: sofa, acts: [info-request]}
  - {speaker: Dev, text: "I have a yellow sofa for $600 and a green sofa for $500.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $600"}, {items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for $500"}]}
  - {speaker: Lucy, text: "I would rather not take the yellow one, as I have nothing in that color.", acts: [reject], mentions: [{items: [yellow-sofa], says: [color], form: definite, role: object, text: "the yellow one"}]}
  - {speaker: Lucy, text: "Let's get the green one,", acts: [action-directive, offer], solution: determinate, constraints: {color-limit: implicit}, mentions: [{items: [green-sofa], says: [color], form: definite, role: object, text: "the green one"}]}
  - {speaker: Lucy, text: "because I have a green rug for $250.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $250"}]}
  - {speaker: Dev, text: "Very well, I will buy the green sofa for $500.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: object, text: "the green sofa for $500"}]}
  - {speaker: Dev, text: "And you have a green rug for $250, is that right?", goal: optional-item, acts: [info-request], mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $250"}]}
  - {speaker: Lucy, text: "Yes, shall I buy it?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Lucy, text: "I also have 2 yellow lamps at $100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 yellow lamps at $100 each"}]}
  - {speaker: Dev, text: "Please do buy the green rug.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-rug], says: [type, color], form: definite, role: object, text: "the green rug"}]}
  - {speaker: Dev, text: "Did you say 2 yellow lamps at $100?", acts: [info-request], mentions: [{items: [lamps], says: [type, color, price, quantity], form: indefinite, role: object, text: "2 yellow lamps at $100"}]}
  - {speaker: Lucy, text: "Pardon me, the lamps are green, not yellow.", updates: {lamps: {color: green}}, mentions: [{items: [lamps], says: [type, color], form: definite, role: subject, text: "the lamps"}]}
  - {speaker: Dev, text: "Then the 2 green lamps for $200 would be perfect.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [lamps], says: [type, color, price, quantity], form: definite, role: subject, text: "the 2 green lamps for $200"}]}
  - {speaker: Lucy, text: "Good, I will put them next to the sofa.", acts: [commit], solution: determinate, mentions: [{items: [lamps], says: [], form: pronoun, role: object, text: "them"}, {items: [green-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Dev, text: "We have spent all $1650, thank you Lucy."}
