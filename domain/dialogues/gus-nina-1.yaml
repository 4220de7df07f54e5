# Model-written and model-labelled.
id: gus-nina-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 300, owner: Gus, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 425, owner: Gus, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 250, owner: Nina, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 100, owner: Gus, quantity: 1}
  green-table: {type: table, color: green, price: 200, owner: Gus, quantity: 1}
  red-table: {type: table, color: red, price: 150, owner: Nina, quantity: 1}
  red-chairs: {type: chair, color: red, price: 100, owner: Nina, quantity: 4}
  nina-green-chairs: {type: chair, color: green, price: 50, owner: Nina, quantity: 2}
  gus-green-chairs: {type: chair, color: green, price: 75, owner: Gus, quantity: 2}
  blue-lamp: {type: lamp, color: blue, price: 100, owner: Nina, quantity: 1}
utterances:
  - {speaker: Gus, text: "ok sofa first.", goal: sofa}
  - {speaker: Gus, text: "I have $450."}
  - {speaker: Gus, text: "I have a blue sofa for 300 and a red sofa for 425.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 300"}, {items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 425"}]}
  - {speaker: Gus, text: "Tell me yours.", acts: [info-request]}
  - {speaker: Nina, text: "i've got 500."}
  - {speaker: Nina, text: "i have a yellow sofa for $250.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $250"}]}
  - {speaker: Nina, text: "why not just get that?", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-sofa], says: [], form: demonstrative, role: object, text: "that"}]}
  - {speaker: Gus, text: "Yellow matches nothing over here.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [yellow-sofa], says: [color], form: definite, role: subject, text: "Yellow"}]}
  - {speaker: Gus, text: "We take my blue sofa for 300.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: object, text: "my blue sofa for 300"}]}
  - {speaker: Nina, text: "what does it match though?", acts: [info-request], mentions: [{items: [blue-sofa], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Gus, text: "I have a blue rug, 100.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug, 100"}]}
  - {speaker: Nina, text: "ok then, i agree to the blue sofa for $300.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: other, text: "the blue sofa for $300"}]}
  - {speaker: Gus, text: "Dining room.", goal: table}
  - {speaker: Gus, text: "I have a green table for 200.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 200"}]}
  - {speaker: Gus, text: "List your tables and chairs.", acts: [info-request]}
  - {speaker: Nina, text: "i have 1 red table for 150, 4 red chairs for 100 each and 2 green chairs for 50 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 red table for 150"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs for 100 each"}, {items: [nina-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs for 50 each"}]}
  - {speaker: Nina, text: "do you have any chairs?", goal: chairs, acts: [info-request]}
  - {speaker: Gus, text: "2 green ones at 75.", acts: [open-option], solution: determinate, mentions: [{items: [gus-green-chairs], says: [color, price, quantity], form: indefinite, role: other, relation: anaphora, text: "2 green ones at 75"}]}
  - {speaker: Gus, text: "Buy your 2 green chairs", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [nina-green-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "your 2 green chairs"}]}
  - {speaker: Gus, text: "and I'll get mine and the green table.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [gus-green-chairs], says: [owner], form: definite, role: object, text: "mine"}, {items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}]}
  - {speaker: Nina, text: "wait, isn't my red table cheaper?", goal: table, acts: [info-request], constraints: {price-evaluator: explicit}, mentions: [{items: [red-table], says: [type, color, owner], form: definite, role: subject, text: "my red table"}]}
  - {speaker: Gus, text: "The red table needs the red chairs and then we have 100 left.", mentions: [{items: [red-table], says: [type, color], form: definite, role: subject, text: "The red table"}, {items: [red-chairs], says: [type, color], form: definite, role: object, text: "the red chairs"}]}
  - {speaker: Gus, text: "All green leaves 200."}
  - {speaker: Gus, text: "Forget it.", acts: [reject], mentions: [{items: [red-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Nina, text: "fine.", acts: [commit], solution: determinate}
  - {speaker: Nina, text: "i will buy my 2 green chairs at $50 each.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [nina-green-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 2 green chairs at $50 each"}]}
  - {speaker: Nina, text: "how much was your table again?", goal: table, acts: [info-request], mentions: [{items: [green-table], says: [type, owner], form: definite, role: subject, text: "your table"}]}
  - {speaker: Gus, text: "200.", mentions: [{items: [green-table], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Gus, text: "Now we get the rug.", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Nina, text: "ok, the blue rug for 100.", acts: [commit], solution: determinate, mentions: [{items: [blue-rug], says: [type, color, price], form: definite, role: other, text: "the blue rug for 100"}]}
  - {speaker: Nina, text: "i also have a blue lamp for 100,", acts: [open-option], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 100"}]}
  - {speaker: Nina, text: "do we want it?", acts: [info-request], mentions: [{items: [blue-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Gus, text: "Yes, buy the lamp.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Gus, text: "That's all 950."}
  - {speaker: Nina, text: "i am buying 1 blue lamp for $100 and the 2 green chairs for $100.", acts: [commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, quantity], form: indefinite, role: object, text: "1 blue lamp for $100"}, {items: [nina-green-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 2 green chairs for $100"}]}
  - {speaker: Nina, text: "and you enter the blue sofa, the green table, your 2 chairs and the rug, right?", goal: sofa, acts: [info-request], mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}, {items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}, {items: [gus-green-chairs], says: [type, owner, quantity], form: definite, role: object, text: "your 2 chairs"}, {items: [blue-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Gus, text: "Right. Hit done."}
