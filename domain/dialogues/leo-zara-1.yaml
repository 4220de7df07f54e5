# Model-written and model-labelled.
id: leo-zara-1
domain: furniture
problem: 1
items:
  green-sofa: {type: sofa, color: green, price: 350, owner: Leo, quantity: 1}
  blue-table: {type: table, color: blue, price: 300, owner: Leo, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 150, owner: Leo, quantity: 1}
  red-chairs: {type: chair, color: red, price: 100, owner: Leo, quantity: 2}
  green-rug: {type: rug, color: green, price: 200, owner: Leo, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 400, owner: Zara, quantity: 1}
  red-table: {type: table, color: red, price: 200, owner: Zara, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 75, owner: Zara, quantity: 4}
  yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Zara, quantity: 1}
utterances:
  - {speaker: Zara, text: "Hello. Let's go in order: sofa, table, chairs, extras."}
  - {speaker: Zara, text: "I have $550."}
  - {speaker: Leo, text: "500 here."}
  - {speaker: Leo, text: "ive got a green sofa", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, owner], form: indefinite, role: object, text: "a green sofa"}]}
  - {speaker: Zara, text: "How much is your green sofa?", acts: [info-request], mentions: [{items: [green-sofa], says: [type, color, owner], form: definite, role: subject, text: "your green sofa"}]}
  - {speaker: Leo, text: "350", mentions: [{items: [green-sofa], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Zara, text: "My red sofa is $400,", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My red sofa"}]}
  - {speaker: Zara, text: "so let's take your green one.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [green-sofa], says: [color, owner], form: definite, role: object, text: "your green one"}]}
  - {speaker: Leo, text: "k.", acts: [commit], solution: determinate}
  - {speaker: Leo, text: "table, i have a blue one and a yellow one", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one"}, {items: [yellow-table], says: [type, color, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one"}]}
  - {speaker: Zara, text: "Prices, please?", acts: [info-request], mentions: [{items: [blue-table, yellow-table], says: [], form: implicit, role: other}]}
  - {speaker: Leo, text: "blue is 300, yellow 150", mentions: [{items: [blue-table], says: [color, price], form: definite, role: subject, text: "blue"}, {items: [yellow-table], says: [color, price], form: definite, role: subject, text: "yellow"}]}
  - {speaker: Zara, text: "My red table is $200.", acts: [open-option], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: subject, text: "My red table"}]}
  - {speaker: Zara, text: "I suggest your yellow table,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, owner], form: definite, role: object, text: "your yellow table"}]}
  - {speaker: Zara, text: "because my 4 yellow chairs are $75 each.", goal: chairs, acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: implicit}, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: definite, role: subject, text: "my 4 yellow chairs"}]}
  - {speaker: Leo, text: "i have red chairs too, 2 of them", acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, text: "red chairs"}]}
  - {speaker: Zara, text: "Your red chairs aren't a full set, so no.", acts: [reject], mentions: [{items: [red-chairs], says: [type, color, owner], form: definite, role: subject, text: "Your red chairs"}]}
  - {speaker: Leo, text: "ok ill buy the yellow table.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color], form: definite, role: object, text: "the yellow table"}]}
  - {speaker: Leo, text: "you get the yellow chairs", goal: chairs, acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color], form: definite, role: object, text: "the yellow chairs"}]}
  - {speaker: Zara, text: "I will buy my 4 yellow chairs for $300.", acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 4 yellow chairs for $300"}]}
  - {speaker: Zara, text: "That leaves $250 for extras.", goal: optional-item}
  - {speaker: Leo, text: "theres a green rug on my list", acts: [open-option], solution: indeterminate, mentions: [{items: [green-rug], says: [type, color, owner], form: indefinite, role: subject, text: "a green rug"}]}
  - {speaker: Zara, text: "What does it cost?", acts: [info-request], mentions: [{items: [green-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Leo, text: "the rug is 200", mentions: [{items: [green-rug], says: [type, price], form: definite, role: subject, text: "the rug"}]}
  - {speaker: Zara, text: "Good, buy it.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Zara, text: "My yellow lamp is $50 and would finish the money.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: definite, role: subject, text: "My yellow lamp"}]}
  - {speaker: Leo, text: "sure get that lamp", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type], form: demonstrative, role: object, text: "that lamp"}]}
  - {speaker: Zara, text: "Summary: your green sofa and your green rug in the living room.", goal: sofa, mentions: [{items: [green-sofa], says: [type, color, owner], form: definite, role: other, text: "your green sofa"}, {items: [green-rug], says: [type, color, owner], form: definite, role: other, text: "your green rug"}]}
  - {speaker: Zara, text: "Your yellow table, my yellow chairs and my yellow lamp in the dining room.", goal: table, mentions: [{items: [yellow-table], says: [type, color, owner], form: definite, role: other, text: "Your yellow table"}, {items: [yellow-chairs], says: [type, color, owner], form: definite, role: other, text: "my yellow chairs"}, {items: [yellow-lamp], says: [type, color, owner], form: definite, role: other, text: "my yellow lamp"}]}
  - {speaker: Leo, text: "yup done", acts: [commit], solution: determinate}
