# Model-written and model-labelled.
id: jon-wen-3
domain: furniture
problem: 3
items:
  yellow-sofa: {type: sofa, color: yellow, price: 500, owner: Jon, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Jon, quantity: 1}
  red-table: {type: table, color: red, price: 300, owner: Jon, quantity: 1}
  green-table: {type: table, color: green, price: 200, owner: Jon, quantity: 1}
  green-chairs: {type: chair, color: green, price: 150, owner: Jon, quantity: 4}
  red-rug: {type: rug, color: red, price: 200, owner: Jon, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 200, owner: Wen, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Wen, quantity: 1}
  red-chairs: {type: chair, color: red, price: 100, owner: Wen, quantity: 4}
utterances:
  - {speaker: Jon, text: "Rich this round, I have 800."}
  - {speaker: Jon, text: "I have a yellow sofa for 500 and a blue sofa for 400.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for 500"}, {items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 400"}]}
  - {speaker: Jon, text: "Normally I'd say take the cheaper one, but we may have trouble spending everything,", constraints: {price-evaluator: explicit}, mentions: [{items: [blue-sofa], says: [], form: definite, role: object, text: "the cheaper one"}]}
  - {speaker: Jon, text: "so tell me what would go with them.", acts: [info-request], constraints: {color-match: explicit}, mentions: [{items: [yellow-sofa, blue-sofa], says: [], form: pronoun, role: other, text: "them"}]}
  - {speaker: Wen, text: "700."}
  - {speaker: Wen, text: "i have a blue rug 200, yellow lamp 100", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug 200"}, {items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "yellow lamp 100"}]}
  - {speaker: Jon, text: "So each pair comes to 600."}
  - {speaker: Jon, text: "The rug goes with my blue sofa", acts: [open-option], solution: determinate, mentions: [{items: [blue-rug], says: [type], form: definite, role: subject, text: "The rug"}, {items: [blue-sofa], says: [type, color, owner], form: definite, role: other, text: "my blue sofa"}]}
  - {speaker: Jon, text: "and the lamp goes with my yellow sofa,", acts: [open-option], solution: determinate, mentions: [{items: [yellow-lamp], says: [type], form: definite, role: subject, text: "the lamp"}, {items: [yellow-sofa], says: [type, color, owner], form: definite, role: other, text: "my yellow sofa"}]}
  - {speaker: Jon, text: "and I can't see much between them.", goal: sofa, mentions: [{items: [blue-sofa, blue-rug, yellow-sofa, yellow-lamp], says: [], form: pronoun, role: other, text: "them"}]}
  - {speaker: Jon, text: "Got a preference?", acts: [info-request]}
  - {speaker: Wen, text: "the blue one. with that rug", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [color], form: definite, role: other, text: "the blue one"}, {items: [blue-rug], says: [type], form: demonstrative, role: other, text: "that rug"}]}
  - {speaker: Jon, text: "Ok I'll take the blue sofa for 400, 900 left.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue sofa for 400"}]}
  - {speaker: Jon, text: "For tables I have a red one at 300 and a green one at 200.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a red one at 300"}, {items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a green one at 200"}]}
  - {speaker: Jon, text: "I also have 4 green chairs at 150 apiece, which are steep,", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs at 150 apiece"}]}
  - {speaker: Jon, text: "but with the green table we'd be matched for 800.", goal: table, acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: explicit}, mentions: [{items: [green-table], says: [type, color], form: definite, role: other, text: "the green table"}]}
  - {speaker: Wen, text: "those are too much.", goal: chairs, acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [green-chairs], says: [], form: demonstrative, role: subject, text: "those"}]}
  - {speaker: Wen, text: "i have 4 red, 100 each", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [color, price, owner, quantity], form: indefinite, role: object, relation: anaphora, text: "4 red"}]}
  - {speaker: Jon, text: "Your red chairs plus the $300 red table is 700, so thats also matched and 100 cheaper.", mentions: [{items: [red-chairs], says: [type, color, owner], form: definite, role: subject, text: "Your red chairs"}, {items: [red-table], says: [type, color, price], form: definite, role: subject, text: "the $300 red table"}]}
  - {speaker: Jon, text: "Lets go with those.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-chairs, red-table], says: [], form: demonstrative, role: other, relation: set, text: "those"}]}
  - {speaker: Wen, text: "ok.", acts: [commit], solution: determinate}
  - {speaker: Wen, text: "200 left"}
  - {speaker: Jon, text: "Now we could put the yellow lamp in the living room and give up on matching,", goal: optional-item, acts: [open-option], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [yellow-lamp], says: [type, color], form: definite, role: object, text: "the yellow lamp"}]}
  - {speaker: Jon, text: "or I have a red rug for 200 that could go in the dining room.", acts: [open-option], solution: determinate, mentions: [{items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 200"}]}
  - {speaker: Jon, text: "The lamp strands 100, the red rug strands nothing.", mentions: [{items: [yellow-lamp], says: [type], form: definite, role: subject, text: "The lamp"}, {items: [red-rug], says: [type, color], form: definite, role: subject, text: "the red rug"}]}
  - {speaker: Wen, text: "that rug.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-rug], says: [type], form: demonstrative, role: other, text: "that rug"}]}
  - {speaker: Wen, text: "not the lamp", acts: [reject], mentions: [{items: [yellow-lamp], says: [type], form: definite, role: other, text: "the lamp"}]}
  - {speaker: Jon, text: "Agreed.", acts: [commit], solution: determinate, mentions: [{items: [red-rug], says: [], form: implicit, role: other}]}
  - {speaker: Jon, text: "So I buy the blue sofa, red table and red rug,", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}, {items: [red-table], says: [type, color], form: definite, role: object, text: "red table"}, {items: [red-rug], says: [type, color], form: definite, role: object, text: "red rug"}]}
  - {speaker: Jon, text: "and you buy the 4 red chairs for 400 and your blue rug.", goal: chairs, acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 4 red chairs for 400"}, {items: [blue-rug], says: [type, color, owner], form: definite, role: object, text: "your blue rug"}]}
  - {speaker: Wen, text: "bought those.", acts: [commit], solution: determinate, mentions: [{items: [red-chairs, blue-rug], says: [], form: demonstrative, role: object, relation: set, text: "those"}]}
  - {speaker: Wen, text: "done"}
