# Model-written and model-labelled.
id: ivy-sam-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Ivy, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 200, owner: Ivy, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 75, owner: Ivy, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 350, owner: Sam, quantity: 1}
  blue-lamps: {type: lamp, color: blue, price: 100, owner: Sam, quantity: 2}
  red-rug: {type: rug, color: red, price: 250, owner: Sam, quantity: 1}
  green-table: {type: table, color: green, price: 250, owner: Sam, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Sam, quantity: 4}
  yellow-table: {type: table, color: yellow, price: 300, owner: Ivy, quantity: 1}
  green-chairs: {type: chair, color: green, price: 125, owner: Ivy, quantity: 2}
  yellow-rug: {type: rug, color: yellow, price: 225, owner: Sam, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 150, owner: Sam, quantity: 1}
utterances:
  - {speaker: Ivy, text: "I have $900."}
  - {speaker: Ivy, text: "For the living room I have a blue sofa for $400, a blue rug for $200 and a yellow lamp for $75.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $400"}, {items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for $200"}, {items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for $75"}]}
  - {speaker: Sam, text: "I have 850."}
  - {speaker: Sam, text: "I have a red sofa for 350, 2 blue lamps at 100 each and a red rug for 250.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 350"}, {items: [blue-lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue lamps at 100 each"}, {items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 250"}]}
  - {speaker: Ivy, text: "Blue gives us more pieces.", constraints: {color-limit: explicit, color-match: implicit}}
  - {speaker: Ivy, text: "I suggest the blue sofa for $400, the $200 rug and the 2 lamps for $200.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue sofa for $400"}, {items: [blue-rug], says: [type, price], form: definite, role: object, text: "the $200 rug"}, {items: [blue-lamps], says: [type, price, quantity], form: definite, role: object, text: "the 2 lamps for $200"}]}
  - {speaker: Sam, text: "Agreed on the 400 sofa and the 200 rug.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: other, text: "the 400 sofa"}, {items: [blue-rug], says: [type, price], form: definite, role: other, text: "the 200 rug"}]}
  - {speaker: Sam, text: "I'll enter the 2 blue lamps at 100.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [blue-lamps], says: [type, color, price, quantity], form: definite, role: object, text: "the 2 blue lamps at 100"}]}
  - {speaker: Sam, text: "That leaves 950."}
  - {speaker: Sam, text: "I have a green table for 250 and 4 yellow chairs at 50.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 250"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs at 50"}]}
  - {speaker: Ivy, text: "I have a yellow table for $300 and 2 green chairs at $125.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for $300"}, {items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs at $125"}]}
  - {speaker: Ivy, text: "Let's take the $300 yellow table with the 4 yellow chairs at $50.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: object, text: "the $300 yellow table"}, {items: [yellow-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "the 4 yellow chairs at $50"}]}
  - {speaker: Sam, text: "OK,", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "I'll buy them.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Sam, text: "450 left after the 300 table.", goal: table, mentions: [{items: [yellow-table], says: [type, price], form: definite, role: other, text: "the 300 table"}]}
  - {speaker: Sam, text: "I also have a yellow rug for 225 and a green lamp for 150.", goal: optional-item, acts: [open-option], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 225"}, {items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 150"}]}
  - {speaker: Sam, text: "How much was the yellow lamp?", acts: [info-request], mentions: [{items: [yellow-lamp], says: [type, color], form: definite, role: subject, text: "the yellow lamp"}]}
  - {speaker: Ivy, text: "$75.", mentions: [{items: [yellow-lamp], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Ivy, text: "The $225 yellow rug and the $75 lamp both go in the dining room.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price], form: definite, role: subject, text: "The $225 yellow rug"}, {items: [yellow-lamp], says: [type, price], form: definite, role: subject, text: "the $75 lamp"}]}
  - {speaker: Sam, text: "Fine,", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "I'll buy the 225 rug.", acts: [commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type, price], form: definite, role: object, text: "the 225 rug"}]}
  - {speaker: Sam, text: "The green lamp at 150 would take us to zero.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit, price-limit: implicit}, mentions: [{items: [green-lamp], says: [type, color, price], form: definite, role: subject, text: "The green lamp at 150"}]}
  - {speaker: Ivy, text: "It doesn't match,", mentions: [{items: [green-lamp], says: [], form: pronoun, role: subject, text: "It"}]}
  - {speaker: Ivy, text: "but go ahead.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-lamp], says: [], form: implicit, role: other}]}
  - {speaker: Sam, text: "Buying the 150 lamp.", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, price], form: definite, role: object, text: "the 150 lamp"}]}
  - {speaker: Ivy, text: "My total is $975:"}
  - {speaker: Ivy, text: "sofa $400, blue rug $200, table $300, yellow lamp $75.", goal: sofa, mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: other, text: "sofa $400"}, {items: [blue-rug], says: [type, color, price], form: definite, role: other, text: "blue rug $200"}, {items: [yellow-table], says: [type, price], form: definite, role: other, text: "table $300"}, {items: [yellow-lamp], says: [type, color, price], form: definite, role: other, text: "yellow lamp $75"}]}
  - {speaker: Sam, text: "Mine is 775 with the chairs at 200.", goal: chairs, mentions: [{items: [yellow-chairs], says: [type, price], form: definite, role: other, text: "the chairs at 200"}]}
  - {speaker: Sam, text: "Complete."}
