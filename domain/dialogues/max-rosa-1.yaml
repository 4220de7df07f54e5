# Model-written and model-labelled.
id: max-rosa-1
domain: furniture
problem: 1
items:
  max-green-chairs: {type: chair, color: green, price: 50, owner: Max, quantity: 2}
  red-chair: {type: chair, color: red, price: 100, owner: Max, quantity: 1}
  rosa-green-chairs: {type: chair, color: green, price: 75, owner: Rosa, quantity: 2}
  blue-chairs: {type: chair, color: blue, price: 100, owner: Rosa, quantity: 3}
  green-table: {type: table, color: green, price: 300, owner: Rosa, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 150, owner: Rosa, quantity: 1}
  red-table: {type: table, color: red, price: 200, owner: Max, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 550, owner: Rosa, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 350, owner: Max, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 150, owner: Rosa, quantity: 1}
utterances:
  - {speaker: Max, text: "lets do the dining room first, chairs are always the pain.", goal: chairs}
  - {speaker: Max, text: "i have $450 and 2 green chairs at 50 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [max-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs at 50 each"}]}
  - {speaker: Max, text: "also 1 red chair for 100", acts: [open-option], solution: indeterminate, mentions: [{items: [red-chair], says: [type, color, price, quantity], form: indefinite, role: object, text: "1 red chair for 100"}]}
  - {speaker: Rosa, text: "I've got 600."}
  - {speaker: Rosa, text: "I have 2 green chairs too but they cost 75 each.", acts: [open-option], solution: determinate, mentions: [{items: [rosa-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs"}, {items: [rosa-green-chairs], says: [], stated: [price], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Rosa, text: "And 3 blue chairs for $100 apiece.", acts: [open-option], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, price, quantity], form: indefinite, role: object, text: "3 blue chairs for $100 apiece"}]}
  - {speaker: Max, text: "so nobody has four."}
  - {speaker: Max, text: "your 2 green and my 2 green would be 250 total", acts: [action-directive, offer], solution: determinate, mentions: [{items: [rosa-green-chairs], says: [color, owner, quantity], form: definite, role: subject, text: "your 2 green"}, {items: [max-green-chairs], says: [color, owner, quantity], form: definite, role: subject, text: "my 2 green"}]}
  - {speaker: Rosa, text: "Yes, take the 4 green chairs.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [rosa-green-chairs, max-green-chairs], says: [type, color, quantity], form: definite, role: object, relation: set, text: "the 4 green chairs"}]}
  - {speaker: Rosa, text: "For a table I have a green one for 300 or a yellow one for 150.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a green one for 300"}, {items: [yellow-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for 150"}]}
  - {speaker: Max, text: "i have a red table for 200.", acts: [open-option], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 200"}]}
  - {speaker: Max, text: "the green table matches tho, lets get it", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [green-table], says: [type, color], form: definite, role: subject, text: "the green table"}, {items: [green-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Rosa, text: "Wait, what about the sofa?", goal: sofa, acts: [info-request]}
  - {speaker: Rosa, text: "Mine is blue and $550.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [owner], stated: [color, price], form: definite, role: subject, relation: anaphora, text: "Mine"}]}
  - {speaker: Max, text: "ouch, too much.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [blue-sofa], says: [], form: implicit, role: subject}]}
  - {speaker: Max, text: "i have a yellow sofa for 350", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for 350"}]}
  - {speaker: Rosa, text: "OK buy the yellow sofa for 350.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for 350"}]}
  - {speaker: Rosa, text: "Then we can afford my green table, 300.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color, price, owner], form: definite, role: object, text: "my green table, 300"}]}
  - {speaker: Rosa, text: "That makes 900, 150 left."}
  - {speaker: Max, text: "i could get the red chair for 100 as a spare", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: implicit}, mentions: [{items: [red-chair], says: [type, color, price], form: definite, role: object, text: "the red chair for 100"}]}
  - {speaker: Rosa, text: "No, it would wreck the dining room.", acts: [reject], constraints: {color-match: implicit}, mentions: [{items: [red-chair], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Rosa, text: "I have a yellow rug for 150 that goes with your sofa.", mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, acts: [action-directive, offer], text: "a yellow rug for 150"}, {items: [yellow-sofa], says: [type, owner], form: definite, role: other, text: "your sofa"}], solution: determinate}
  - {speaker: Max, text: "perfect, get the yellow rug.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color], form: definite, role: object, text: "the yellow rug"}]}
  - {speaker: Max, text: "so im buying my 2 chairs for 100", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [max-green-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "my 2 chairs for 100"}]}
  - {speaker: Max, text: "and the 350 sofa", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, price], form: definite, role: object, text: "the 350 sofa"}]}
  - {speaker: Rosa, text: "And I buy 2 green chairs, the green table and the rug.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [rosa-green-chairs], says: [type, color, quantity], form: definite, role: object, text: "2 green chairs"}, {items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}, {items: [yellow-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Rosa, text: "Zero left, done."}
