# Model-written and model-labelled.
id: ivy-sam-3
domain: furniture
problem: 3
items:
  red-rug: {type: rug, color: red, price: 175, owner: Ivy, quantity: 1}
  red-lamps: {type: lamp, color: red, price: 50, owner: Ivy, quantity: 2}
  green-rug: {type: rug, color: green, price: 250, owner: Ivy, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 125, owner: Sam, quantity: 1}
  sam-rug: {type: rug, color: blue, price: 100, owner: Sam, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 500, owner: Sam, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 300, owner: Sam, quantity: 1}
  green-table: {type: table, color: green, price: 275, owner: Ivy, quantity: 1}
  ivy-green-chairs: {type: chair, color: green, price: 100, owner: Ivy, quantity: 2}
  sam-green-chairs: {type: chair, color: green, price: 125, owner: Sam, quantity: 4}
  two-sam-green-chairs: {type: chair, color: green, price: 125, owner: Sam, quantity: 2}
  yellow-table: {type: table, color: yellow, price: 150, owner: Sam, quantity: 1}
  sam-red-lamp: {type: lamp, color: red, price: 75, owner: Sam, quantity: 1}
utterances:
  - {speaker: Ivy, text: "I have $800."}
  - {speaker: Ivy, text: "Extras first so we can pick colors:", goal: optional-item, constraints: {color-match: implicit}}
  - {speaker: Ivy, text: "I have a red rug for $175, 2 red lamps at $50 and a green rug for $250.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for $175"}, {items: [red-lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red lamps at $50"}, {items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $250"}]}
  - {speaker: Sam, text: "1000."}
  - {speaker: Sam, text: "I have a green lamp for 125 and a blue rug for 100.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 125"}, {items: [sam-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for 100"}]}
  - {speaker: Sam, text: "For sofas I have a red one at 500 and a blue one at 300.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a red one at 500"}, {items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one at 300"}]}
  - {speaker: Ivy, text: "No sofas here."}
  - {speaker: Ivy, text: "Take the $500 red sofa, to go with the red rug and the red lamps.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: object, text: "the $500 red sofa"}, {items: [red-rug], says: [type, color], form: definite, role: other, text: "the red rug"}, {items: [red-lamps], says: [type, color], form: definite, role: other, text: "the red lamps"}]}
  - {speaker: Sam, text: "OK, buying the red sofa at 500.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: object, text: "the red sofa at 500"}]}
  - {speaker: Sam, text: "Go ahead with the 175 rug and the 2 lamps at 50.", goal: optional-item, acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-rug], says: [type, price], form: definite, role: other, text: "the 175 rug"}, {items: [red-lamps], says: [type, price, quantity], form: definite, role: other, text: "the 2 lamps at 50"}]}
  - {speaker: Ivy, text: "Entered them.", acts: [commit], solution: determinate, mentions: [{items: [red-rug, red-lamps], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Ivy, text: "1025 left."}
  - {speaker: Ivy, text: "I have a green table for $275 and 2 green chairs at $100.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for $275"}, {items: [ivy-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs at $100"}]}
  - {speaker: Sam, text: "I have 4 green chairs at 125 and a yellow table for 150.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [sam-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs at 125"}, {items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 150"}]}
  - {speaker: Ivy, text: "I propose the $275 green table, the 2 $100 chairs, and 2 of the $125 chairs.", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: object, text: "the $275 green table"}, {items: [ivy-green-chairs], says: [type, price, quantity], form: definite, role: object, text: "the 2 $100 chairs"}, {items: [two-sam-green-chairs], says: [type, price, quantity], form: indefinite, role: object, relation: subset, text: "2 of the $125 chairs"}]}
  - {speaker: Sam, text: "Agreed.", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "That's 725, so 300 left."}
  - {speaker: Sam, text: "The green rug at 250?", goal: optional-item, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-rug], says: [type, color, price], form: definite, role: other, text: "The green rug at 250"}]}
  - {speaker: Ivy, text: "No, it leaves $50 we can't use.", acts: [reject], mentions: [{items: [green-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ivy, text: "The $125 green lamp and the $100 blue rug are two pieces.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-lamp], says: [type, color, price], form: definite, role: subject, text: "The $125 green lamp"}, {items: [sam-rug], says: [type, color, price], form: definite, role: subject, text: "the $100 blue rug"}]}
  - {speaker: Sam, text: "Sorry, that rug is yellow, I read the wrong line.", updates: {sam-rug: {color: yellow}}, mentions: [{items: [sam-rug], says: [type, color], form: demonstrative, role: subject, text: "that rug"}]}
  - {speaker: Sam, text: "And those leave 75.", mentions: [{items: [green-lamp, sam-rug], says: [], form: demonstrative, role: subject, relation: set, text: "those"}]}
  - {speaker: Sam, text: "What if we switch to the 300 sofa?", goal: sofa, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit, price-evaluator: implicit}, mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: other, text: "the 300 sofa"}]}
  - {speaker: Ivy, text: "Then we'd have 500 for the $250 rug, the $125 lamp and the $100 rug.", goal: optional-item, mentions: [{items: [green-rug], says: [type, price], form: definite, role: other, text: "the $250 rug"}, {items: [green-lamp], says: [type, price], form: definite, role: other, text: "the $125 lamp"}, {items: [sam-rug], says: [type, price], form: definite, role: other, text: "the $100 rug"}]}
  - {speaker: Ivy, text: "But we lose the living room match,", goal: sofa, acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [blue-sofa], says: [], form: implicit, role: other}]}
  - {speaker: Ivy, text: "so keep the $500 one.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-sofa], says: [price], form: definite, role: object, text: "the $500 one"}]}
  - {speaker: Sam, text: "Fine.", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "I have one more lamp, red, for 75,", goal: optional-item, acts: [open-option], solution: determinate, mentions: [{items: [sam-red-lamp], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "one more lamp, red, for 75"}]}
  - {speaker: Sam, text: "missed it before.", mentions: [{items: [sam-red-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Ivy, text: "Perfect, buy the $75 lamp.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [sam-red-lamp], says: [type, price], form: definite, role: object, text: "the $75 lamp"}]}
  - {speaker: Ivy, text: "Also the green lamp for $125 and the yellow rug for $100, match or not.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [green-lamp], says: [type, color, price], form: definite, role: object, text: "the green lamp for $125"}, {items: [sam-rug], says: [type, color, price], form: definite, role: object, text: "the yellow rug for $100"}]}
  - {speaker: Sam, text: "I'll buy both lamps for 200 and the 100 rug.", acts: [commit], solution: determinate, mentions: [{items: [sam-red-lamp, green-lamp], says: [type, price, quantity], form: definite, role: object, relation: set, text: "both lamps for 200"}, {items: [sam-rug], says: [type, price], form: definite, role: object, text: "the 100 rug"}]}
  - {speaker: Sam, text: "With the 4 chairs at 450 and the rest we are at 1800.", goal: chairs, mentions: [{items: [ivy-green-chairs, two-sam-green-chairs], says: [type, price, quantity], form: definite, role: other, relation: set, text: "the 4 chairs at 450"}]}
  - {speaker: Sam, text: "Complete."}
