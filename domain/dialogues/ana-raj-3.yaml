# Model-written and model-labelled.
id: ana-raj-3
domain: furniture
problem: 3
items:
  red-sofa: {type: sofa, color: red, price: 550, owner: Raj, quantity: 1}
  red-rug: {type: rug, color: red, price: 200, owner: Raj, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 400, owner: Ana, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Ana, quantity: 1}
  green-table: {type: table, color: green, price: 300, owner: Ana, quantity: 1}
  blue-table: {type: table, color: blue, price: 450, owner: Ana, quantity: 1}
  green-chairs: {type: chair, color: green, price: 125, owner: Raj, quantity: 4}
  green-lamps: {type: lamp, color: green, price: 50, owner: Raj, quantity: 2}
  yellow-rug: {type: rug, color: yellow, price: 100, owner: Ana, quantity: 1}
utterances:
  - {speaker: Ana, text: "Last one!"}
  - {speaker: Ana, text: "I have $800."}
  - {speaker: Raj, text: "700. rich."}
  - {speaker: Raj, text: "i have a red sofa 550 and a red rug 200", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa 550"}, {items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug 200"}]}
  - {speaker: Ana, text: "I have a yellow sofa for $400 and a yellow lamp for $100.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $400"}, {items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for $100"}]}
  - {speaker: Raj, text: "take both mine,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-sofa, red-rug], says: [owner, quantity], form: definite, role: object, relation: set, text: "both mine"}]}
  - {speaker: Raj, text: "they match", constraints: {color-match: explicit}, mentions: [{items: [red-sofa, red-rug], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Ana, text: "The red sofa for $550 and the red rug for $200 would use half our money.", mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: subject, text: "The red sofa for $550"}, {items: [red-rug], says: [type, color, price], form: definite, role: subject, text: "the red rug for $200"}]}
  - {speaker: Ana, text: "Let's see the dining room before we decide.", goal: table}
  - {speaker: Ana, text: "I have a green table for $300 and a blue one for $450.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for $300"}, {items: [blue-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one for $450"}]}
  - {speaker: Raj, text: "4 green chairs here, 125 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "4 green chairs"}]}
  - {speaker: Raj, text: "your green with my chairs", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-table], says: [color, owner], form: definite, role: other, text: "your green"}, {items: [green-chairs], says: [type, owner], form: definite, role: other, text: "my chairs"}]}
  - {speaker: Ana, text: "Good, I will buy the green table for $300.", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: object, text: "the green table for $300"}]}
  - {speaker: Ana, text: "You buy the 4 green chairs at $125.", goal: chairs, acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 4 green chairs at $125"}]}
  - {speaker: Raj, text: "bought them.", acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Raj, text: "700 left."}
  - {speaker: Raj, text: "so my sofa, no rug", goal: sofa, solution: determinate, mentions: [{items: [red-sofa], says: [type, owner], form: definite, role: other, text: "my sofa", acts: [action-directive, offer]}, {items: [red-rug], says: [type], form: definite, role: other, text: "rug", acts: [reject]}]}
  - {speaker: Ana, text: "With the yellow $400 sofa we could afford more things.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: other, text: "the yellow $400 sofa"}]}
  - {speaker: Ana, text: "We could add the yellow $100 lamp.", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price], form: definite, role: object, text: "the yellow $100 lamp"}]}
  - {speaker: Raj, text: "ok yours.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [owner], form: definite, role: other, text: "yours"}]}
  - {speaker: Raj, text: "and your lamp.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, owner], form: definite, role: other, text: "your lamp"}]}
  - {speaker: Raj, text: "my rug for the last 200?", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-rug], says: [type, price, owner], form: definite, role: other, text: "my rug"}]}
  - {speaker: Ana, text: "I don't like that red $200 rug in a yellow room.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [red-rug], says: [type, color, price], form: demonstrative, role: object, text: "that red $200 rug"}]}
  - {speaker: Ana, text: "Do you have any other lamps?", acts: [info-request]}
  - {speaker: Raj, text: "2 green, 50 each", acts: [open-option], solution: indeterminate, mentions: [{items: [green-lamps], says: [color, price, quantity], form: indefinite, role: other, relation: anaphora, text: "2 green, 50 each"}]}
  - {speaker: Ana, text: "Those green $50 lamps can go in the dining room.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-lamps], says: [type, color, price], form: demonstrative, role: subject, text: "Those green $50 lamps"}]}
  - {speaker: Ana, text: "And I have a rug for $100, also yellow.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a rug for $100"}]}
  - {speaker: Raj, text: "should've said."}
  - {speaker: Raj, text: "get your rug,", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type, owner], form: definite, role: object, text: "your rug"}]}
  - {speaker: Raj, text: "i'll get my lamps", acts: [commit], solution: determinate, mentions: [{items: [green-lamps], says: [type, owner], form: definite, role: object, text: "my lamps"}]}
  - {speaker: Ana, text: "So the living room has the yellow sofa ($400), the yellow lamp ($100) and the yellow rug ($100).", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa ($400)"}, {items: [yellow-lamp], says: [type, color, price], form: definite, role: object, text: "the yellow lamp ($100)"}, {items: [yellow-rug], says: [type, color, price], form: definite, role: object, text: "the yellow rug ($100)"}]}
  - {speaker: Ana, text: "The dining room has the green table ($300), 4 green chairs ($500) and 2 green lamps ($100).", goal: table, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: object, text: "the green table ($300)"}, {items: [green-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "4 green chairs ($500)"}, {items: [green-lamps], says: [type, color, price, quantity], form: definite, role: object, text: "2 green lamps ($100)"}]}
  - {speaker: Raj, text: "0 left. bye"}
