# Model-written and model-labelled.
id: jon-wen-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Jon, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 250, owner: Jon, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 50, owner: Jon, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 200, owner: Jon, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 400, owner: Wen, quantity: 1}
  green-chairs: {type: chair, color: green, price: 75, owner: Wen, quantity: 4}
  green-table: {type: table, color: green, price: 250, owner: Wen, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 150, owner: Wen, quantity: 1}
utterances:
  - {speaker: Jon, text: "Hi Wen, I've got 500 to work with."}
  - {speaker: Jon, text: "For the living room I have a blue sofa for 350 and a red sofa for 250.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 350"}, {items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 250"}]}
  - {speaker: Jon, text: "The red sofa is obviously easier on the budget,", mentions: [{items: [red-sofa], says: [type, color], form: definite, role: subject, text: "The red sofa"}]}
  - {speaker: Jon, text: "but I also have a blue lamp for 50,", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 50"}]}
  - {speaker: Jon, text: "so the blue sofa would get us a match.", constraints: {color-match: explicit}, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: subject, text: "the blue sofa"}]}
  - {speaker: Jon, text: "What does your side look like?", acts: [info-request]}
  - {speaker: Wen, text: "450."}
  - {speaker: Wen, text: "i have a green one, 400. no reds", acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a green one"}]}
  - {speaker: Jon, text: "Ok 950 total."}
  - {speaker: Jon, text: "Your green sofa costs more than both of mine and matches nothing here,", mentions: [{items: [green-sofa], says: [type, color, owner], form: definite, role: subject, text: "Your green sofa"}, {items: [blue-sofa, red-sofa], says: [owner, quantity], form: definite, role: other, relation: set, text: "both of mine"}]}
  - {speaker: Jon, text: "so I'd drop it.", acts: [reject], mentions: [{items: [green-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Jon, text: "Before we choose we should see what the dining room runs.", goal: table}
  - {speaker: Jon, text: "I have a yellow table for 200, but no chairs at all.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 200"}]}
  - {speaker: Wen, text: "4 green chairs, 75 each.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "4 green chairs"}]}
  - {speaker: Wen, text: "and i have a green table 250", goal: table, acts: [open-option], solution: determinate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table 250"}]}
  - {speaker: Jon, text: "So the 4 chairs are 300 whatever we do.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-chairs], says: [type, price, quantity], form: definite, role: subject, text: "the 4 chairs"}]}
  - {speaker: Jon, text: "With the green table thats 550 and a matched room,", goal: table, constraints: {color-match: explicit}, mentions: [{items: [green-table], says: [type, color], form: definite, role: other, text: "the green table"}]}
  - {speaker: Jon, text: "with my yellow one its 500 and ugly.", mentions: [{items: [yellow-table], says: [color, owner], form: definite, role: other, text: "my yellow one"}]}
  - {speaker: Jon, text: "I say we pay the extra 50 for your table.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-table], says: [type, owner], form: definite, role: other, text: "your table"}]}
  - {speaker: Wen, text: "yes that one.", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [], form: demonstrative, role: other, text: "that one"}]}
  - {speaker: Wen, text: "and those chairs", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [type], form: demonstrative, role: other, text: "those chairs"}]}
  - {speaker: Jon, text: "That leaves 400, back to the sofa.", goal: sofa}
  - {speaker: Jon, text: "We could do the 250 red sofa and have 150 to play with,", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: object, text: "the 250 red sofa"}]}
  - {speaker: Jon, text: "or the 350 blue sofa plus the lamp and come out at zero.", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the 350 blue sofa"}, {items: [blue-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Jon, text: "Unless you have something small?", goal: optional-item, acts: [info-request]}
  - {speaker: Wen, text: "yellow rug", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-rug], says: [type, color], form: indefinite, role: other, text: "yellow rug"}]}
  - {speaker: Jon, text: "How much?", acts: [info-request], mentions: [{items: [yellow-rug], says: [], form: implicit, role: other}]}
  - {speaker: Wen, text: "150", mentions: [{items: [yellow-rug], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Jon, text: "Hmm, that spends everything too,"}
  - {speaker: Jon, text: "but a yellow rug next to the red sofa loses the match.", mentions: [{items: [yellow-rug], says: [type, color], form: indefinite, role: subject, text: "a yellow rug"}, {items: [red-sofa], says: [type, color], form: definite, role: other, text: "the red sofa"}]}
  - {speaker: Wen, text: "skip that rug.", acts: [reject], mentions: [{items: [yellow-rug], says: [type], form: demonstrative, role: object, text: "that rug"}]}
  - {speaker: Wen, text: "get the blue one", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [color], form: definite, role: object, text: "the blue one"}]}
  - {speaker: Jon, text: "Fine, I'll buy the blue sofa for 350 and the blue lamp for 50.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue sofa for 350"}, {items: [blue-lamp], says: [type, color, price], form: definite, role: object, text: "the blue lamp for 50"}]}
  - {speaker: Jon, text: "You get the green table and the 4 green chairs.", goal: table, acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}, {items: [green-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 green chairs"}]}
  - {speaker: Wen, text: "got them.", acts: [commit], solution: determinate, mentions: [{items: [green-table, green-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Wen, text: "done"}
