# Model-written and model-labelled.
id: gus-nina-3
domain: furniture
problem: 3
items:
  red-table: {type: table, color: red, price: 200, owner: Gus, quantity: 1}
  gus-red-chairs: {type: chair, color: red, price: 100, owner: Gus, quantity: 2}
  green-table: {type: table, color: green, price: 150, owner: Nina, quantity: 1}
  nina-red-chairs: {type: chair, color: red, price: 75, owner: Nina, quantity: 4}
  two-nina-red-chairs: {type: chair, color: red, price: 100, owner: Nina, quantity: 2}
  green-sofa: {type: sofa, color: green, price: 400, owner: Gus, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 150, owner: Gus, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 450, owner: Nina, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 275, owner: Nina, quantity: 1}
utterances:
  - {speaker: Nina, text: "i have $650, what do you have?", acts: [info-request]}
  - {speaker: Gus, text: "550."}
  - {speaker: Gus, text: "Table first.", goal: table}
  - {speaker: Gus, text: "I have a red table for 200 and 2 red chairs for 100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 200"}, {items: [gus-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs for 100 each"}]}
  - {speaker: Nina, text: "i have a green table for $150 and 4 red chairs for $75 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for $150"}, {items: [nina-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs for $75 each"}]}
  - {speaker: Nina, text: "is the red table your only one?", acts: [info-request], mentions: [{items: [red-table], says: [type, color, owner], form: definite, role: subject, text: "the red table"}]}
  - {speaker: Gus, text: "Yes. We'll use it.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Gus, text: "Buy all 4 of your red chairs.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [nina-red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "all 4 of your red chairs"}]}
  - {speaker: Nina, text: "ok, i will buy 4 red chairs at $75 each.", acts: [commit], solution: determinate, mentions: [{items: [nina-red-chairs], says: [type, color, price, quantity], form: indefinite, role: object, text: "4 red chairs at $75 each"}]}
  - {speaker: Nina, text: "and yes to the $200 red table.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price], form: definite, role: other, text: "the $200 red table"}]}
  - {speaker: Gus, text: "700 left."}
  - {speaker: Gus, text: "I have a green sofa for 400 and a yellow rug for 150.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 400"}, {items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 150"}]}
  - {speaker: Nina, text: "i have a yellow sofa for $450 and a blue one for $275.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $450"}, {items: [blue-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one for $275"}]}
  - {speaker: Gus, text: "Buy the yellow sofa,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color], form: definite, role: object, text: "the yellow sofa"}]}
  - {speaker: Gus, text: "goes with my rug.", constraints: {color-match: explicit}, mentions: [{items: [yellow-sofa], says: [], form: implicit, role: subject}, {items: [yellow-rug], says: [type, owner], form: definite, role: other, text: "my rug"}]}
  - {speaker: Nina, text: "why not the blue sofa for 275?", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit, color-match: implicit}, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: other, text: "the blue sofa for 275"}]}
  - {speaker: Nina, text: "we'd have more for extras"}
  - {speaker: Gus, text: "No.", acts: [reject], mentions: [{items: [blue-sofa], says: [], form: implicit, role: other}]}
  - {speaker: Gus, text: "I have no extras but the rug.", mentions: [{items: [yellow-rug], says: [type, owner], form: definite, role: other, text: "the rug"}]}
  - {speaker: Gus, text: "Get the yellow one.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [color], form: definite, role: object, text: "the yellow one"}]}
  - {speaker: Nina, text: "ok i am buying the yellow sofa for $450.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for $450"}]}
  - {speaker: Nina, text: "oh wait, i misread, my red chairs are $100 each.", goal: chairs, updates: {nina-red-chairs: {price: 100}}, mentions: [{items: [nina-red-chairs], says: [type, color, price, owner], form: definite, role: subject, text: "my red chairs"}]}
  - {speaker: Nina, text: "should we switch to the green table for 150?", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: other, text: "the green table for 150"}]}
  - {speaker: Gus, text: "No,", acts: [reject]}
  - {speaker: Gus, text: "keep the red one.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-table], says: [color], form: definite, role: object, text: "the red one"}]}
  - {speaker: Gus, text: "Buy just 2 of your chairs and I'll buy my 2.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [two-nina-red-chairs], says: [type, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of your chairs"}, {items: [gus-red-chairs], says: [owner, quantity], form: definite, role: object, text: "my 2"}]}
  - {speaker: Nina, text: "what for?", acts: [info-request]}
  - {speaker: Nina, text: "yours are 100 too", mentions: [{items: [gus-red-chairs], says: [owner], stated: [price], form: definite, role: subject, text: "yours"}]}
  - {speaker: Gus, text: "So you don't go over your 650."}
  - {speaker: Nina, text: "oh i see."}
  - {speaker: Nina, text: "i will buy 2 red chairs for $200 then.", acts: [commit], solution: determinate, mentions: [{items: [two-nina-red-chairs], says: [type, color, price, quantity], form: indefinite, role: object, text: "2 red chairs for $200"}]}
  - {speaker: Nina, text: "can we still afford the yellow rug?", goal: optional-item, acts: [info-request], mentions: [{items: [yellow-rug], says: [type, color], form: definite, role: object, text: "the yellow rug"}]}
  - {speaker: Gus, text: "Just. I'm buying it.", acts: [commit], solution: determinate, mentions: [{items: [yellow-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Gus, text: "Read back your list.", acts: [info-request]}
  - {speaker: Nina, text: "1 yellow sofa $450, 2 red chairs $200.", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 yellow sofa $450"}, {items: [two-nina-red-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "2 red chairs $200"}]}
  - {speaker: Gus, text: "I have the table, 2 chairs and the rug.", goal: table, mentions: [{items: [red-table], says: [type, owner], form: definite, role: object, text: "the table"}, {items: [gus-red-chairs], says: [type, owner, quantity], form: indefinite, role: object, text: "2 chairs"}, {items: [yellow-rug], says: [type, owner], form: definite, role: object, text: "the rug"}]}
  - {speaker: Gus, text: "Finish it."}
