# Model-written and model-labelled.
id: eli-mara-1
domain: furniture
problem: 1
items:
  red-sofa: {type: sofa, color: red, price: 200, owner: Eli, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 400, owner: Mara, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Mara, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 350, owner: Eli, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 50, owner: Eli, quantity: 4}
  green-chairs: {type: chair, color: green, price: 50, owner: Mara, quantity: 2}
  yellow-lamp: {type: lamp, color: yellow, price: 150, owner: Eli, quantity: 1}
  red-rug: {type: rug, color: red, price: 150, owner: Mara, quantity: 1}
utterances:
  - {speaker: Eli, text: "hey ive got 500."}
  - {speaker: Eli, text: "red sofa 200", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price], form: indefinite, role: other, text: "red sofa 200"}]}
  - {speaker: Eli, text: "lets grab it.", acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [red-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Eli, text: "wait no the red sofa is 300 sorry", updates: {red-sofa: {price: 300}}, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: subject, text: "the red sofa"}]}
  - {speaker: Mara, text: "slow down, i have 550 so 1050 total."}
  - {speaker: Mara, text: "i have a green sofa for 400 and 1 blue table for 200.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 400"}, {items: [blue-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 blue table for 200"}]}
  - {speaker: Mara, text: "your 300 red sofa is cheaper so go with that", acts: [action-directive, commit], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "your 300 red sofa"}, {items: [red-sofa], says: [], form: demonstrative, role: other, text: "that"}]}
  - {speaker: Eli, text: "ok buying it.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Eli, text: "get the blue table too,", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color], form: definite, role: object, text: "the blue table"}]}
  - {speaker: Eli, text: "my yellow table is 350", acts: [open-option], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: definite, role: subject, text: "my yellow table"}]}
  - {speaker: Mara, text: "ok i'll buy the blue table for 200.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: definite, role: object, text: "the blue table for 200"}]}
  - {speaker: Mara, text: "so far we have 1 red sofa 300 and 1 blue table 200, 550 left.", goal: sofa, mentions: [{items: [red-sofa], says: [type, color, price, quantity], form: indefinite, role: object, text: "1 red sofa 300"}, {items: [blue-table], says: [type, color, price, quantity], form: indefinite, role: object, text: "1 blue table 200"}]}
  - {speaker: Mara, text: "any blue chairs?", goal: chairs, acts: [info-request], constraints: {color-limit: explicit, color-match: implicit}}
  - {speaker: Eli, text: "yep i got 4 blue chairs 50 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs 50 each"}]}
  - {speaker: Eli, text: "oops theyre 100 each, wrong row", updates: {blue-chairs: {price: 100}}, mentions: [{items: [blue-chairs], says: [], stated: [price], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Mara, text: "i have 2 green chairs at 50", acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs at 50"}]}
  - {speaker: Mara, text: "but i'd rather match."}
  - {speaker: Mara, text: "buy your 4 blue chairs at 100", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "your 4 blue chairs at 100"}]}
  - {speaker: Eli, text: "done, got the chairs.", acts: [commit], solution: determinate, mentions: [{items: [blue-chairs], says: [type], form: definite, role: object, text: "the chairs"}]}
  - {speaker: Eli, text: "150 left,", goal: optional-item, constraints: {price-upper-limit: implicit}}
  - {speaker: Eli, text: "i have a yellow lamp 150", acts: [action-directive, offer], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp 150"}]}
  - {speaker: Mara, text: "no not the yellow lamp.", acts: [reject], mentions: [{items: [yellow-lamp], says: [type, color], form: definite, role: other, text: "the yellow lamp"}]}
  - {speaker: Mara, text: "i have a red rug for 150 that matches the sofa", acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 150"}, {items: [red-sofa], says: [type], form: definite, role: object, text: "the sofa"}]}
  - {speaker: Eli, text: "ya rug is better,", mentions: [{items: [red-rug], says: [type], form: definite, role: subject, text: "rug"}]}
  - {speaker: Eli, text: "get it", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Mara, text: "ok buying the red rug.", acts: [commit], solution: determinate, mentions: [{items: [red-rug], says: [type, color], form: definite, role: object, text: "the red rug"}]}
  - {speaker: Mara, text: "living room is your red sofa 300 and my red rug 150.", goal: sofa, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: other, text: "your red sofa 300"}, {items: [red-rug], says: [type, color, price, owner], form: definite, role: other, text: "my red rug 150"}]}
  - {speaker: Mara, text: "dining room is my blue table 200 and your 4 blue chairs 400.", goal: table, mentions: [{items: [blue-table], says: [type, color, price, owner], form: definite, role: other, text: "my blue table 200"}, {items: [blue-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "your 4 blue chairs 400"}]}
  - {speaker: Mara, text: "total 1050"}
  - {speaker: Eli, text: "cool hit done"}
