# Model-written and model-labelled.
id: leo-zara-3
domain: furniture
problem: 3
items:
  yellow-sofa: {type: sofa, color: yellow, price: 450, owner: Zara, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 600, owner: Zara, quantity: 1}
  green-table: {type: table, color: green, price: 250, owner: Zara, quantity: 1}
  green-chairs: {type: chair, color: green, price: 100, owner: Zara, quantity: 4}
  blue-rug: {type: rug, color: blue, price: 150, owner: Leo, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 100, owner: Leo, quantity: 1}
  red-table: {type: table, color: red, price: 300, owner: Leo, quantity: 1}
  red-chairs: {type: chair, color: red, price: 125, owner: Leo, quantity: 4}
  green-lamp: {type: lamp, color: green, price: 50, owner: Leo, quantity: 1}
utterances:
  - {speaker: Zara, text: "I have $700."}
  - {speaker: Zara, text: "Sofas first.", goal: sofa}
  - {speaker: Zara, text: "My yellow sofa is $450 and my blue sofa is $600.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My yellow sofa"}, {items: [blue-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "my blue sofa"}]}
  - {speaker: Leo, text: "850."}
  - {speaker: Leo, text: "no sofas but i have a blue rug and a blue lamp", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, owner], form: indefinite, role: object, text: "a blue rug"}, {items: [blue-lamp], says: [type, color, owner], form: indefinite, role: object, text: "a blue lamp"}]}
  - {speaker: Zara, text: "How much are they?", acts: [info-request], mentions: [{items: [blue-rug, blue-lamp], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Leo, text: "rug 150, lamp 100", mentions: [{items: [blue-rug], says: [type, price], form: definite, role: subject, text: "rug"}, {items: [blue-lamp], says: [type, price], form: definite, role: subject, text: "lamp"}]}
  - {speaker: Zara, text: "We can afford to match,", constraints: {color-match: explicit}}
  - {speaker: Zara, text: "so I propose my blue sofa with your blue rug.", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, owner], form: definite, role: object, text: "my blue sofa"}, {items: [blue-rug], says: [type, color, owner], form: definite, role: other, text: "your blue rug"}]}
  - {speaker: Leo, text: "yeah go for the blue sofa.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}]}
  - {speaker: Leo, text: "ill get the rug", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Zara, text: "$800 left."}
  - {speaker: Zara, text: "Next, my green table is $250.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: definite, role: subject, text: "my green table"}]}
  - {speaker: Leo, text: "i have a red table.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, owner], form: indefinite, role: object, text: "a red table"}]}
  - {speaker: Leo, text: "also 4 red chairs", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [red-chairs], says: [type, color, quantity], form: indefinite, role: other, text: "4 red chairs"}]}
  - {speaker: Zara, text: "What do your red table and your red chairs cost?", goal: table, acts: [info-request], mentions: [{items: [red-table], says: [type, color, owner], form: definite, role: subject, text: "your red table"}, {items: [red-chairs], says: [type, color, owner], form: definite, role: subject, text: "your red chairs"}]}
  - {speaker: Leo, text: "the table is 300 and the chairs are 125 each", mentions: [{items: [red-table], says: [type, price], form: definite, role: subject, text: "the table"}, {items: [red-chairs], says: [type, price], form: definite, role: subject, text: "the chairs"}]}
  - {speaker: Zara, text: "That is exactly $800, with nothing for your blue lamp.", constraints: {price-upper-limit: implicit}, mentions: [{items: [blue-lamp], says: [type, color, owner], form: definite, role: other, text: "your blue lamp"}]}
  - {speaker: Zara, text: "My 4 green chairs are $100 each.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: definite, role: subject, text: "My 4 green chairs"}]}
  - {speaker: Zara, text: "With my green table they come to $650.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-table], says: [type, color, owner], form: definite, role: other, text: "my green table"}, {items: [green-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Leo, text: "ok scrap the red stuff.", acts: [reject], mentions: [{items: [red-table, red-chairs], says: [color], form: definite, role: object, relation: set, text: "the red stuff"}]}
  - {speaker: Leo, text: "get the green table and the 4 green chairs", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}, {items: [green-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 green chairs"}]}
  - {speaker: Zara, text: "Done.", acts: [commit], solution: determinate, mentions: [{items: [green-table, green-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Zara, text: "With $150 left, let's go back to your blue lamp.", goal: optional-item, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, owner], form: definite, role: other, text: "your blue lamp"}]}
  - {speaker: Leo, text: "buying it.", acts: [commit], solution: determinate, mentions: [{items: [blue-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Leo, text: "i also got a green lamp", acts: [open-option], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, owner], form: indefinite, role: object, text: "a green lamp"}]}
  - {speaker: Zara, text: "Is that one $50 or less?", acts: [info-request], constraints: {price-upper-limit: explicit}, mentions: [{items: [green-lamp], says: [], form: demonstrative, role: subject, text: "that one"}]}
  - {speaker: Leo, text: "ya the green one is 50", mentions: [{items: [green-lamp], says: [color, price], form: definite, role: subject, text: "the green one"}]}
  - {speaker: Zara, text: "Then buy both lamps.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamp, green-lamp], says: [type, quantity], form: definite, role: object, relation: set, text: "both lamps"}]}
  - {speaker: Zara, text: "My blue sofa, your blue rug and your blue lamp go in the living room,", goal: sofa, mentions: [{items: [blue-sofa], says: [type, color, owner], form: definite, role: subject, text: "My blue sofa"}, {items: [blue-rug], says: [type, color, owner], form: definite, role: subject, text: "your blue rug"}, {items: [blue-lamp], says: [type, color, owner], form: definite, role: subject, text: "your blue lamp"}]}
  - {speaker: Zara, text: "the rest in the dining room.", goal: table, mentions: [{items: [green-table, green-chairs, green-lamp], says: [], form: definite, role: subject, relation: set, text: "the rest"}]}
  - {speaker: Leo, text: "cool, 0 left", acts: [commit], solution: determinate}
