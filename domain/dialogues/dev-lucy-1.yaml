# Model-written and model-labelled.
id: dev-lucy-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Lucy, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 500, owner: Lucy, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 450, owner: Dev, quantity: 1}
  red-table: {type: table, color: red, price: 250, owner: Lucy, quantity: 1}
  green-table: {type: table, color: green, price: 200, owner: Dev, quantity: 1}
  red-chairs: {type: chair, color: red, price: 75, owner: Dev, quantity: 4}
  blue-rug: {type: rug, color: blue, price: 150, owner: Lucy, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 100, owner: Dev, quantity: 1}
utterances:
  - {speaker: Lucy, text: "Hello Dev, I have $600 to spend."}
  - {speaker: Dev, text: "Hello, I have $550, so we have $1150 together."}
  - {speaker: Dev, text: "Shall we begin with the sofa?", goal: sofa, acts: [info-request]}
  - {speaker: Lucy, text: "I have a blue sofa for $350.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $350"}]}
  - {speaker: Lucy, text: "I also have a yellow one,", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [color, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one"}]}
  - {speaker: Lucy, text: "but it costs $500.", mentions: [{items: [yellow-sofa], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Dev, text: "So you have a blue sofa for $350 and a yellow sofa for $500.", mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $350"}, {items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $500"}]}
  - {speaker: Dev, text: "My only sofa is green and costs $450.", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My only sofa"}]}
  - {speaker: Dev, text: "I think we should take your blue sofa for $350.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: object, text: "your blue sofa for $350"}]}
  - {speaker: Lucy, text: "Yes, I will be happy to buy it.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Lucy, text: "For the dining room I have a red table for $250.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for $250"}]}
  - {speaker: Dev, text: "A red table for $250, thank you.", mentions: [{items: [red-table], says: [type, color, price], form: indefinite, role: other, text: "A red table for $250"}]}
  - {speaker: Dev, text: "I can offer a green table for $200.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price], form: indefinite, role: object, text: "a green table for $200"}]}
  - {speaker: Lucy, text: "Do you have any chairs that would match it?", goal: chairs, acts: [info-request], constraints: {color-match: explicit}, mentions: [{items: [green-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Dev, text: "No, but I do have 4 red chairs at $75 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs at $75 each"}]}
  - {speaker: Lucy, text: "Then let's use the red table, so that the room will match.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color], form: definite, role: object, text: "the red table"}]}
  - {speaker: Dev, text: "Agreed, please buy the red table for $250.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price], form: definite, role: object, text: "the red table for $250"}]}
  - {speaker: Dev, text: "Shall I buy the 4 red chairs for $300?", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 4 red chairs for $300"}]}
  - {speaker: Lucy, text: "Yes, please go ahead and get them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Lucy, text: "That leaves $250 for extras.", goal: optional-item, constraints: {price-upper-limit: explicit}}
  - {speaker: Lucy, text: "I have a blue rug for $150 that would look nice with the sofa.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for $150"}, {items: [blue-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Dev, text: "You said a blue rug for $150?", acts: [info-request], mentions: [{items: [blue-rug], says: [type, color, price], form: indefinite, role: object, text: "a blue rug for $150"}]}
  - {speaker: Dev, text: "I have one blue lamp for $100, which would use up the rest.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "one blue lamp for $100"}]}
  - {speaker: Lucy, text: "Wonderful, you buy the lamp", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Lucy, text: "and I will buy the rug.", acts: [commit], solution: determinate, mentions: [{items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Dev, text: "Very good, I will buy the $100 blue lamp.", acts: [commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price], form: definite, role: object, text: "the $100 blue lamp"}]}
  - {speaker: Dev, text: "So the living room has the blue sofa, the blue rug and the blue lamp.", goal: sofa, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}, {items: [blue-rug], says: [type, color], form: definite, role: object, text: "the blue rug"}, {items: [blue-lamp], says: [type, color], form: definite, role: object, text: "the blue lamp"}]}
  - {speaker: Lucy, text: "And the dining room has my red table and your 4 red chairs.", goal: table, mentions: [{items: [red-table], says: [type, color, owner], form: definite, role: object, text: "my red table"}, {items: [red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "your 4 red chairs"}]}
  - {speaker: Lucy, text: "Thank you, I believe we are finished."}
