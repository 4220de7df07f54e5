# Model-written and model-labelled.
id: leo-zara-2
domain: furniture
problem: 2
items:
  blue-sofa: {type: sofa, color: blue, price: 250, owner: Leo, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 550, owner: Leo, quantity: 1}
  green-chairs: {type: chair, color: green, price: 100, owner: Leo, quantity: 4}
  two-green-chairs: {type: chair, color: green, price: 100, owner: Leo, quantity: 2}
  green-table: {type: table, color: green, price: 250, owner: Leo, quantity: 1}
  lamp: {type: lamp, color: blue, price: 50, owner: Leo, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 300, owner: Zara, quantity: 1}
  red-table: {type: table, color: red, price: 150, owner: Zara, quantity: 1}
  red-chairs: {type: chair, color: red, price: 50, owner: Zara, quantity: 2}
utterances:
  - {speaker: Leo, text: "only 300 bucks."}
  - {speaker: Leo, text: "i got a blue sofa and a yellow sofa", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, owner], form: indefinite, role: object, text: "a blue sofa"}, {items: [yellow-sofa], says: [type, color, owner], form: indefinite, role: object, text: "a yellow sofa"}]}
  - {speaker: Zara, text: "I have $450, so $750 in all."}
  - {speaker: Zara, text: "What is the price of your blue sofa?", acts: [info-request], mentions: [{items: [blue-sofa], says: [type, color, owner], form: definite, role: other, text: "your blue sofa"}]}
  - {speaker: Leo, text: "250.", mentions: [{items: [blue-sofa], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Leo, text: "the yellow ones way more", mentions: [{items: [yellow-sofa], says: [color], form: definite, role: subject, text: "the yellow one"}]}
  - {speaker: Zara, text: "Then forget your yellow one.", acts: [reject], mentions: [{items: [yellow-sofa], says: [color, owner], form: definite, role: object, text: "your yellow one"}]}
  - {speaker: Zara, text: "My green sofa is $300.", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My green sofa"}]}
  - {speaker: Zara, text: "We need the cheapest, so buy your blue sofa for $250.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: explicit}, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: object, text: "your blue sofa for $250"}]}
  - {speaker: Leo, text: "ok got it.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Leo, text: "i have 4 green chairs", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, text: "4 green chairs"}]}
  - {speaker: Zara, text: "Table first, please.", goal: table}
  - {speaker: Zara, text: "My red table is $150.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: subject, text: "My red table"}]}
  - {speaker: Leo, text: "mines green", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [owner], stated: [color], form: definite, role: subject, relation: anaphora, text: "mine"}]}
  - {speaker: Zara, text: "And the price?", acts: [info-request], mentions: [{items: [green-table], says: [], form: implicit, role: other}]}
  - {speaker: Leo, text: "green table is 250", mentions: [{items: [green-table], says: [type, color, price], form: definite, role: subject, text: "green table"}]}
  - {speaker: Zara, text: "Now, how much are your green chairs?", goal: chairs, acts: [info-request], mentions: [{items: [green-chairs], says: [type, color, owner], form: definite, role: subject, text: "your green chairs"}]}
  - {speaker: Leo, text: "100 each", mentions: [{items: [green-chairs], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Zara, text: "Your green table and your green chairs come to $650, and we only have $500.", goal: table, acts: [reject], constraints: {price-upper-limit: explicit}, mentions: [{items: [green-table], says: [type, color, owner], form: definite, role: subject, text: "Your green table"}, {items: [green-chairs], says: [type, color, owner], form: definite, role: subject, text: "your green chairs"}]}
  - {speaker: Zara, text: "My 2 red chairs are $50 each.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: definite, role: subject, text: "My 2 red chairs"}]}
  - {speaker: Zara, text: "We could add 2 of your green chairs and give up on matching.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [two-green-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of your green chairs"}]}
  - {speaker: Leo, text: "fine, 2 green 2 red.", acts: [commit], solution: determinate, mentions: [{items: [two-green-chairs], says: [color, quantity], form: definite, role: other, text: "2 green"}, {items: [red-chairs], says: [color, quantity], form: definite, role: other, text: "2 red"}]}
  - {speaker: Leo, text: "and the red table", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color], form: definite, role: other, text: "the red table"}]}
  - {speaker: Zara, text: "I will buy my red table for $150 and my 2 red chairs for $100.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: object, text: "my red table for $150"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 2 red chairs for $100"}]}
  - {speaker: Zara, text: "$50 remains."}
  - {speaker: Zara, text: "Anything at that price?", goal: optional-item, acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Leo, text: "a blue lamp.", acts: [open-option], solution: determinate, mentions: [{items: [lamp], says: [type, color], form: indefinite, role: other, text: "a blue lamp"}]}
  - {speaker: Leo, text: "oops no the lamp is yellow", updates: {lamp: {color: yellow}}, mentions: [{items: [lamp], says: [type, color], form: definite, role: subject, text: "the lamp"}]}
  - {speaker: Zara, text: "It won't match your blue sofa,", mentions: [{items: [lamp], says: [], form: pronoun, role: subject, text: "It"}, {items: [blue-sofa], says: [type, color, owner], form: definite, role: object, text: "your blue sofa"}]}
  - {speaker: Zara, text: "but buy it anyway.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Leo, text: "k buying the yellow lamp.", acts: [commit], solution: determinate, mentions: [{items: [lamp], says: [type, color], form: definite, role: object, text: "the yellow lamp"}]}
  - {speaker: Leo, text: "thats everything"}
