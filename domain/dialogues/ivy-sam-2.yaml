# Model-written and model-labelled.
id: ivy-sam-2
domain: furniture
problem: 2
items:
  red-table: {type: table, color: red, price: 400, owner: Sam, quantity: 1}
  red-chairs: {type: chair, color: red, price: 125, owner: Sam, quantity: 4}
  red-lamp: {type: lamp, color: red, price: 100, owner: Sam, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Ivy, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 100, owner: Ivy, quantity: 4}
  blue-rug: {type: rug, color: blue, price: 150, owner: Ivy, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 550, owner: Ivy, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 450, owner: Sam, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 300, owner: Sam, quantity: 1}
  yellow-lamps: {type: lamp, color: yellow, price: 100, owner: Sam, quantity: 3}
  green-rug: {type: rug, color: green, price: 125, owner: Ivy, quantity: 1}
  green-lamps: {type: lamp, color: green, price: 75, owner: Ivy, quantity: 2}
utterances:
  - {speaker: Sam, text: "1100 this time."}
  - {speaker: Sam, text: "Dining room first.", goal: table}
  - {speaker: Sam, text: "I have a red table for 400, 4 red chairs at 125 and a red lamp for 100.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 400"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs at 125"}, {items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for 100"}]}
  - {speaker: Ivy, text: "$900 here."}
  - {speaker: Ivy, text: "I have a blue table for $200, 4 blue chairs at $100 and a blue rug for $150.", acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for $200"}, {items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs at $100"}, {items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for $150"}]}
  - {speaker: Sam, text: "The red table and chairs come to 900,", mentions: [{items: [red-table, red-chairs], says: [type, color, price], form: definite, role: subject, relation: set, text: "The red table and chairs"}]}
  - {speaker: Sam, text: "too much.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [red-table, red-chairs], says: [], form: implicit, role: subject}]}
  - {speaker: Sam, text: "Let's go with the cheaper one, the blue table at 200, and the 4 chairs at 100.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: explicit}, mentions: [{items: [blue-table], says: [type, color, price], form: definite, role: other, text: "the cheaper one, the blue table at 200"}, {items: [blue-chairs], says: [type, price, quantity], form: definite, role: other, text: "the 4 chairs at 100"}]}
  - {speaker: Ivy, text: "Agreed, I'll enter the $200 table and the 4 $100 chairs.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, price], form: definite, role: object, text: "the $200 table"}, {items: [blue-chairs], says: [type, price, quantity], form: definite, role: object, text: "the 4 $100 chairs"}]}
  - {speaker: Ivy, text: "I'll add the $150 rug", goal: optional-item, acts: [commit], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, price], form: definite, role: object, text: "the $150 rug"}]}
  - {speaker: Ivy, text: "since it matches.", constraints: {color-match: explicit}, mentions: [{items: [blue-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ivy, text: "1250 left."}
  - {speaker: Ivy, text: "I have a green sofa for $550.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for $550"}]}
  - {speaker: Sam, text: "I have a yellow one for 450, a yellow rug for 300 and 3 yellow lamps at 100.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for 450"}, {items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 300"}, {items: [yellow-lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 yellow lamps at 100"}]}
  - {speaker: Ivy, text: "Then buy the yellow sofa for $450.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for $450"}]}
  - {speaker: Sam, text: "OK.", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "Adding the 300 rug and the 3 lamps at 100 leaves 200.", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [yellow-rug], says: [type, price], form: definite, role: object, text: "the 300 rug"}, {items: [yellow-lamps], says: [type, price, quantity], form: definite, role: object, text: "the 3 lamps at 100"}]}
  - {speaker: Sam, text: "Correction, the yellow rug is 350.", updates: {yellow-rug: {price: 350}}, mentions: [{items: [yellow-rug], says: [type, color, price], form: definite, role: subject, text: "the yellow rug"}]}
  - {speaker: Ivy, text: "Is it still worth it?", acts: [info-request], mentions: [{items: [yellow-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ivy, text: "I have a green rug for $125 and 2 green lamps at $75.", acts: [open-option], solution: determinate, mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $125"}, {items: [green-lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green lamps at $75"}]}
  - {speaker: Sam, text: "Yes, the 350 rug matches.", mentions: [{items: [yellow-rug], says: [type, price], form: definite, role: subject, text: "the 350 rug"}]}
  - {speaker: Sam, text: "Keep it.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Sam, text: "For the last 150, either the red lamp at 100 or the 2 green lamps at 75.", acts: [open-option], solution: determinate, constraints: {price-limit: explicit, color-match: implicit}, mentions: [{items: [red-lamp], says: [type, color, price], form: definite, role: other, text: "the red lamp at 100"}, {items: [green-lamps], says: [type, color, price, quantity], form: definite, role: other, text: "the 2 green lamps at 75"}]}
  - {speaker: Ivy, text: "Not the red one, that strands $50.", acts: [reject], mentions: [{items: [red-lamp], says: [color], form: definite, role: other, text: "the red one"}]}
  - {speaker: Ivy, text: "I'll buy the 2 lamps for $150.", acts: [commit], solution: determinate, mentions: [{items: [green-lamps], says: [type, price, quantity], form: definite, role: object, text: "the 2 lamps for $150"}]}
  - {speaker: Sam, text: "Good.", acts: [commit], solution: determinate}
  - {speaker: Sam, text: "Living room is the 450 sofa, the 350 rug and all 5 lamps for 450.", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, price], form: definite, role: other, text: "the 450 sofa"}, {items: [yellow-rug], says: [type, price], form: definite, role: other, text: "the 350 rug"}, {items: [yellow-lamps, green-lamps], says: [type, price, quantity], form: definite, role: other, relation: set, text: "all 5 lamps for 450"}]}
  - {speaker: Ivy, text: "Dining room is the table at $200, the chairs at $400 and the blue rug at $150.", goal: table, mentions: [{items: [blue-table], says: [type, price], form: definite, role: other, text: "the table at $200"}, {items: [blue-chairs], says: [type, price], form: definite, role: other, text: "the chairs at $400"}, {items: [blue-rug], says: [type, color, price], form: definite, role: other, text: "the blue rug at $150"}]}
  - {speaker: Ivy, text: "Total 2000, done."}
