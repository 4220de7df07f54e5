# Model-written and model-labelled.
id: cal-ines-2
domain: furniture
problem: 2
items:
  ines-table: {type: table, color: red, price: 175, owner: Ines, quantity: 1}
  red-chairs: {type: chair, color: red, price: 50, owner: Ines, quantity: 2}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Cal, quantity: 4}
  cal-table: {type: table, color: yellow, price: 250, owner: Cal, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Ines, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 325, owner: Cal, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 125, owner: Cal, quantity: 1}
utterances:
  - {speaker: Ines, text: "$475 this time."}
  - {speaker: Ines, text: "I have a red table for $175 and 2 red chairs at $50.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [ines-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for $175"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs at $50"}]}
  - {speaker: Cal, text: "I have 425."}
  - {speaker: Cal, text: "I have 4 yellow chairs at 50 and a yellow table for 250.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs at 50"}, {items: [cal-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 250"}]}
  - {speaker: Cal, text: "My yellow set would make a matching dining room.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [yellow-chairs, cal-table], says: [color, owner], form: definite, role: subject, relation: set, text: "My yellow set"}]}
  - {speaker: Ines, text: "The $175 table is cheaper though.", goal: table, acts: [open-option], solution: indeterminate, constraints: {price-evaluator: explicit}, mentions: [{items: [ines-table], says: [type, price], form: definite, role: subject, text: "The $175 table"}]}
  - {speaker: Ines, text: "Let's check sofas before we spend.", goal: sofa}
  - {speaker: Ines, text: "Mine is $400, blue.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [owner], stated: [color, price], form: definite, role: subject, relation: anaphora, text: "Mine"}]}
  - {speaker: Cal, text: "I have a green one for 325.", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a green one for 325"}]}
  - {speaker: Cal, text: "And a blue rug for 125, which would look good with your blue sofa.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, price], form: indefinite, role: object, text: "a blue rug for 125"}, {items: [blue-sofa], says: [type, color, owner], form: definite, role: other, text: "your blue sofa"}]}
  - {speaker: Ines, text: "The $400 sofa plus the $125 rug leaves 375.", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: subject, text: "The $400 sofa"}, {items: [blue-rug], says: [type, price], form: definite, role: subject, text: "the $125 rug"}]}
  - {speaker: Ines, text: "That's exactly the $175 table and four $50 chairs of yours.", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit, price-limit: implicit}, mentions: [{items: [ines-table], says: [type, price], form: definite, role: other, text: "the $175 table"}, {items: [yellow-chairs], says: [type, price, owner, quantity], form: definite, role: other, text: "four $50 chairs of yours"}]}
  - {speaker: Cal, text: "I hate putting my yellow chairs around a red table.", goal: chairs, constraints: {color-match: explicit}, mentions: [{items: [yellow-chairs], says: [type, color, owner], form: definite, role: object, text: "my yellow chairs"}, {items: [ines-table], says: [type, color], form: indefinite, role: other, text: "a red table", acts: [reject]}]}
  - {speaker: Cal, text: "What about the green sofa and the yellow table?", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: other, text: "the green sofa"}, {items: [cal-table], says: [type, color], form: definite, role: other, text: "the yellow table"}]}
  - {speaker: Ines, text: "That strands 125 unless we buy the rug,", goal: optional-item, mentions: [{items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Ines, text: "and then it doesn't match.", mentions: [{items: [blue-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ines, text: "Oh wait, I read the wrong line."}
  - {speaker: Ines, text: "My $175 table is yellow, not red.", goal: table, updates: {ines-table: {color: yellow}}, mentions: [{items: [ines-table], says: [type, color, price, owner], form: definite, role: subject, text: "My $175 table"}]}
  - {speaker: Cal, text: "Ha, that solves it."}
  - {speaker: Cal, text: "Buy that yellow table.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [ines-table], says: [type, color], form: demonstrative, role: object, text: "that yellow table"}]}
  - {speaker: Cal, text: "I'll get the 4 yellow chairs.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 yellow chairs"}]}
  - {speaker: Ines, text: "So we skip my 2 $50 chairs?", acts: [info-request], mentions: [{items: [red-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "my 2 $50 chairs"}]}
  - {speaker: Cal, text: "Yes, the red ones would spoil the room.", acts: [reject], mentions: [{items: [red-chairs], says: [color], form: definite, role: subject, text: "the red ones"}]}
  - {speaker: Cal, text: "Take the blue sofa", goal: sofa, acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}]}
  - {speaker: Cal, text: "and I'll take the blue rug.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [blue-rug], says: [type, color], form: definite, role: object, text: "the blue rug"}]}
  - {speaker: Ines, text: "OK, I bought the $400 sofa and the $175 table.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, price], form: definite, role: object, text: "the $400 sofa"}, {items: [ines-table], says: [type, price], form: definite, role: object, text: "the $175 table"}]}
  - {speaker: Ines, text: "With your $125 rug and the $50 chairs we have $0.", goal: optional-item, mentions: [{items: [blue-rug], says: [type, price, owner], form: definite, role: other, text: "your $125 rug"}, {items: [yellow-chairs], says: [type, price], form: definite, role: other, text: "the $50 chairs"}]}
  - {speaker: Cal, text: "Good, finished."}
