# Model-written and model-labelled.
id: fay-omar-1
domain: furniture
problem: 1
items:
  green-sofa: {type: sofa, color: green, price: 350, owner: Omar, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 300, owner: Fay, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Omar, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 100, owner: Omar, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Fay, quantity: 4}
  green-lamp: {type: lamp, color: green, price: 50, owner: Omar, quantity: 1}
utterances:
  - {speaker: Fay, text: "hi i only have 350"}
  - {speaker: Omar, text: "400 here, ouch."}
  - {speaker: Omar, text: "i have a green sofa for 350", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 350"}]}
  - {speaker: Fay, text: "i have a red one for 300.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a red one for 300"}]}
  - {speaker: Fay, text: "lets do the red", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [red-sofa], says: [color], form: definite, role: object, text: "the red"}]}
  - {speaker: Omar, text: "ok the red 300 sofa.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: other, text: "the red 300 sofa"}]}
  - {speaker: Omar, text: "i have a blue table for 200 and a yellow table for 100", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for 200"}, {items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 100"}]}
  - {speaker: Fay, text: "get the blue table,", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-table], says: [type, color], form: definite, role: object, text: "the blue table"}]}
  - {speaker: Fay, text: "i have 4 blue chairs", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, text: "4 blue chairs"}]}
  - {speaker: Omar, text: "ok blue 200 table.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: definite, role: other, text: "blue 200 table"}]}
  - {speaker: Omar, text: "how much are they?", goal: chairs, acts: [info-request], mentions: [{items: [blue-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Fay, text: "75 each", mentions: [{items: [blue-chairs], says: [], stated: [price], form: implicit, role: subject}]}
  - {speaker: Omar, text: "thats 800 total, we're 50 over."}
  - {speaker: Omar, text: "back to the table,", goal: table}
  - {speaker: Omar, text: "drop the blue 200 one and take the yellow 100 one", solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-table], says: [color, price], form: definite, role: object, acts: [reject], text: "the blue 200 one"}, {items: [yellow-table], says: [color, price], form: definite, role: object, acts: [action-directive, offer], text: "the yellow 100 one"}]}
  - {speaker: Fay, text: "fine, the yellow table.", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color], form: definite, role: other, text: "the yellow table"}]}
  - {speaker: Fay, text: "and i'll buy the blue chairs", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color], form: definite, role: object, text: "the blue chairs"}]}
  - {speaker: Fay, text: "even tho they dont match", mentions: [{items: [blue-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Omar, text: "yes get the blue 75 chairs.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, price], form: definite, role: object, text: "the blue 75 chairs"}]}
  - {speaker: Omar, text: "50 left", goal: optional-item, constraints: {price-limit: implicit}}
  - {speaker: Omar, text: "and i have a green lamp for 50", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 50"}]}
  - {speaker: Fay, text: "wait, could we switch to the green sofa to match it?", goal: sofa, acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: other, text: "the green sofa"}, {items: [green-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Omar, text: "no, the green 350 sofa would eat the lamp money", acts: [reject], mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: subject, text: "the green 350 sofa"}]}
  - {speaker: Fay, text: "right, keep the red sofa.", acts: [commit], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-sofa], says: [type, color], form: definite, role: object, text: "the red sofa"}]}
  - {speaker: Fay, text: "buy the green lamp anyway", goal: optional-item, acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, color], form: definite, role: object, text: "the green lamp"}]}
  - {speaker: Omar, text: "ok buying it.", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Omar, text: "so red 300 sofa, yellow 100 table, 4 blue 75 chairs, green 50 lamp", goal: sofa, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: other, text: "red 300 sofa"}, {items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "yellow 100 table"}, {items: [blue-chairs], says: [type, color, price, quantity], form: definite, role: other, text: "4 blue 75 chairs"}, {items: [green-lamp], says: [type, color, price], form: definite, role: other, text: "green 50 lamp"}]}
  - {speaker: Fay, text: "ugly but done"}
