# Model-written and model-labelled.
id: ned-uma-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 450, owner: Ned, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 300, owner: Uma, quantity: 1}
  green-table: {type: table, color: green, price: 200, owner: Ned, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 75, owner: Ned, quantity: 4}
  yellow-table: {type: table, color: yellow, price: 250, owner: Uma, quantity: 1}
  green-rug: {type: rug, color: green, price: 200, owner: Ned, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 100, owner: Ned, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 100, owner: Uma, quantity: 1}
utterances:
  - {speaker: Ned, text: "Hi. Am I allowed to just tell you what I have?", acts: [info-request]}
  - {speaker: Ned, text: "I have $500 and a blue sofa for $450.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $450"}]}
  - {speaker: Uma, text: "yes thats the idea."}
  - {speaker: Uma, text: "i have 550."}
  - {speaker: Uma, text: "i have a red sofa for 300.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 300"}]}
  - {speaker: Uma, text: "we should take the 300 one, cheaper is better for now", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: explicit}, mentions: [{items: [red-sofa], says: [price], form: definite, role: object, text: "the 300 one"}]}
  - {speaker: Ned, text: "So we buy your red sofa for $300 and not my blue one, is that right?", acts: [info-request], mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: object, text: "your red sofa for $300"}, {items: [blue-sofa], says: [color, owner], form: definite, role: object, text: "my blue one"}]}
  - {speaker: Uma, text: "right"}
  - {speaker: Ned, text: "OK.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [], form: implicit, role: other}]}
  - {speaker: Ned, text: "I have a green table for $200 and 4 yellow chairs for $75 each.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for $200"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs for $75 each"}]}
  - {speaker: Ned, text: "Do they have to be the same color?", acts: [info-request], mentions: [{items: [green-table, yellow-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Uma, text: "no but its more points.", constraints: {color-match: explicit}}
  - {speaker: Uma, text: "i have a yellow table for 250.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 250"}]}
  - {speaker: Uma, text: "go with the yellow table since your chairs are yellow", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [type, color], form: definite, role: object, text: "the yellow table"}, {items: [yellow-chairs], says: [type, color, owner], form: definite, role: subject, text: "your chairs"}]}
  - {speaker: Ned, text: "But isn't the $200 table better because it costs less?", acts: [info-request], mentions: [{items: [green-table], says: [type, price], form: definite, role: subject, text: "the $200 table"}, {items: [green-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Uma, text: "the match is worth more than 50 bucks", constraints: {price-evaluator: implicit}}
  - {speaker: Ned, text: "All right, the yellow table for $250.", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "the yellow table for $250"}]}
  - {speaker: Ned, text: "And I buy all 4 chairs myself?", goal: chairs, acts: [info-request], mentions: [{items: [yellow-chairs], says: [type, quantity], form: definite, role: object, text: "all 4 chairs"}]}
  - {speaker: Uma, text: "yep get them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Uma, text: "that leaves 200"}
  - {speaker: Ned, text: "I have a green rug for $200 and a red lamp for $100.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for $200"}, {items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for $100"}]}
  - {speaker: Ned, text: "Should I get the $200 rug to use it all up?", acts: [action-directive, offer], solution: indeterminate, constraints: {price-limit: explicit}, mentions: [{items: [green-rug], says: [type, price], form: definite, role: object, text: "the $200 rug"}]}
  - {speaker: Uma, text: "no,", acts: [reject], mentions: [{items: [green-rug], says: [], form: implicit, role: other}]}
  - {speaker: Uma, text: "get the red lamp, it goes with the sofa.", solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [red-lamp], says: [type, color], form: definite, role: object, acts: [action-directive, offer], text: "the red lamp"}, {items: [red-lamp], says: [], form: pronoun, role: subject, text: "it"}, {items: [red-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Uma, text: "and i have a yellow rug for 100, so two things instead of one", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 100"}]}
  - {speaker: Ned, text: "Can that rug go in the dining room?", acts: [info-request], mentions: [{items: [yellow-rug], says: [type], form: demonstrative, role: subject, text: "that rug"}]}
  - {speaker: Uma, text: "sure"}
  - {speaker: Ned, text: "OK, I will buy my red lamp for $100.", acts: [commit], solution: determinate, mentions: [{items: [red-lamp], says: [type, color, price, owner], form: definite, role: object, text: "my red lamp for $100"}]}
  - {speaker: Ned, text: "So you are buying the red sofa, the yellow table and the yellow rug?", goal: sofa, acts: [info-request], mentions: [{items: [red-sofa], says: [type, color], form: definite, role: object, text: "the red sofa"}, {items: [yellow-table], says: [type, color], form: definite, role: object, text: "the yellow table"}, {items: [yellow-rug], says: [type, color], form: definite, role: object, text: "the yellow rug"}]}
  - {speaker: Uma, text: "yes and you do the lamp and the 4 yellow chairs.", goal: optional-item, acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-lamp], says: [type], form: definite, role: object, text: "the lamp"}, {items: [yellow-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 yellow chairs"}]}
  - {speaker: Uma, text: "done"}
