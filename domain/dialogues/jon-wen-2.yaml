# Model-written and model-labelled.
id: jon-wen-2
domain: furniture
problem: 2
items:
  red-chairs: {type: chair, color: red, price: 50, owner: Jon, quantity: 2}
  yellow-chairs: {type: chair, color: yellow, price: 100, owner: Jon, quantity: 4}
  red-table: {type: table, color: red, price: 150, owner: Jon, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 450, owner: Jon, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 50, owner: Jon, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 50, owner: Wen, quantity: 3}
  two-blue-chairs: {type: chair, color: blue, price: 50, owner: Wen, quantity: 2}
  blue-table: {type: table, color: blue, price: 100, owner: Wen, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 300, owner: Wen, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Wen, quantity: 1}
utterances:
  - {speaker: Wen, text: "300 this time. you?", acts: [info-request]}
  - {speaker: Jon, text: "Only 400, so we have to go as cheap as we can.", constraints: {price-evaluator: explicit}}
  - {speaker: Jon, text: "Lets start with chairs since they killed us last time.", goal: chairs}
  - {speaker: Jon, text: "I have 2 red chairs at 50 each and 4 yellow chairs at 100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs at 50 each"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs at 100 each"}]}
  - {speaker: Jon, text: "The yellow chairs are a full set but would eat 400 of our 700,", mentions: [{items: [yellow-chairs], says: [type, color, price], form: definite, role: subject, text: "The yellow chairs"}]}
  - {speaker: Jon, text: "whereas the red ones are cheap but only get us halfway.", mentions: [{items: [red-chairs], says: [color], form: definite, role: subject, text: "the red ones"}]}
  - {speaker: Wen, text: "i have 3 blue ones, 50", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [color, price, owner, quantity], form: indefinite, role: object, relation: anaphora, text: "3 blue ones"}]}
  - {speaker: Jon, text: "Then we could put my 2 red chairs with 2 of your blue chairs for 200 altogether.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "my 2 red chairs"}, {items: [two-blue-chairs], says: [type, color, owner, quantity], form: indefinite, role: other, relation: subset, text: "2 of your blue chairs"}]}
  - {speaker: Jon, text: "They won't match but I don't see how we afford a sofa otherwise.", constraints: {color-match: explicit}, mentions: [{items: [red-chairs, two-blue-chairs], says: [], form: pronoun, role: subject, text: "They"}]}
  - {speaker: Wen, text: "ok do those.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-chairs, two-blue-chairs], says: [], form: demonstrative, role: object, relation: set, text: "those"}]}
  - {speaker: Wen, text: "i have a blue table for 100", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for 100"}]}
  - {speaker: Jon, text: "I have a red table for 150.", acts: [open-option], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 150"}]}
  - {speaker: Jon, text: "Either way we match half the room,"}
  - {speaker: Jon, text: "so the only difference is 50 bucks, which argues for the blue table.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color], form: definite, role: other, text: "the blue table"}]}
  - {speaker: Wen, text: "wait that table is 200.", updates: {blue-table: {price: 200}}, mentions: [{items: [blue-table], says: [type, price], form: demonstrative, role: subject, text: "that table"}]}
  - {speaker: Wen, text: "misread"}
  - {speaker: Jon, text: "Oh. At 200 yours is out.", acts: [reject], mentions: [{items: [blue-table], says: [owner], stated: [price], form: definite, role: subject, text: "yours"}]}
  - {speaker: Jon, text: "I'll get my red table for 150, which leaves 350.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: object, text: "my red table for 150"}]}
  - {speaker: Jon, text: "My only sofa is yellow and 450,", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My only sofa"}]}
  - {speaker: Jon, text: "so I hope you can do better.", acts: [info-request], constraints: {price-upper-limit: implicit}}
  - {speaker: Wen, text: "i have a green sofa 300 and a blue one 350", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa 300"}, {items: [blue-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one 350"}]}
  - {speaker: Jon, text: "The blue sofa would use up the money exactly.", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: subject, text: "The blue sofa"}]}
  - {speaker: Jon, text: "On the other hand the $300 green sofa leaves 50,", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: subject, text: "the $300 green sofa"}]}
  - {speaker: Jon, text: "and I have a green lamp for 50, which is one more piece and a match too.", goal: optional-item, acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 50"}]}
  - {speaker: Wen, text: "the green one then.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [color], form: definite, role: other, text: "the green one"}]}
  - {speaker: Wen, text: "and that lamp", goal: optional-item, acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-lamp], says: [type], form: demonstrative, role: other, text: "that lamp"}]}
  - {speaker: Jon, text: "Good, I'll buy it.", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Jon, text: "So you're buying the green sofa and 2 blue chairs,", goal: sofa, acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: object, text: "the green sofa"}, {items: [two-blue-chairs], says: [type, color, quantity], form: definite, role: object, text: "2 blue chairs"}]}
  - {speaker: Jon, text: "I do the rest.", acts: [commit], solution: determinate, mentions: [{items: [red-chairs, red-table, green-lamp], says: [], form: definite, role: object, relation: set, text: "the rest"}]}
  - {speaker: Wen, text: "yep", acts: [commit], solution: determinate}
