# Model-written and model-labelled.
id: eli-mara-2
domain: furniture
problem: 2
items:
  green-table: {type: table, color: green, price: 150, owner: Eli, quantity: 1}
  eli-green-chairs: {type: chair, color: green, price: 75, owner: Eli, quantity: 2}
  mara-green-chairs: {type: chair, color: green, price: 100, owner: Mara, quantity: 2}
  red-table: {type: table, color: red, price: 400, owner: Mara, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 450, owner: Mara, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Eli, quantity: 1}
  yellow-rug: {type: rug, color: yellow, price: 200, owner: Eli, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 50, owner: Eli, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Mara, quantity: 1}
utterances:
  - {speaker: Mara, text: "i have 700 this round, please read carefully"}
  - {speaker: Eli, text: "650 here."}
  - {speaker: Eli, text: "i have a green table 150 and 2 green chairs 75 ea", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table 150"}, {items: [eli-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs 75 ea"}]}
  - {speaker: Mara, text: "good, i have 2 green chairs too, 100 each.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [mara-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs"}]}
  - {speaker: Mara, text: "let's use all 4 chairs with your green table", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [eli-green-chairs, mara-green-chairs], says: [type, quantity], form: definite, role: object, relation: set, text: "all 4 chairs"}, {items: [green-table], says: [type, color, owner], form: definite, role: other, text: "your green table"}]}
  - {speaker: Eli, text: "k buying my 2 chairs and the table.", acts: [commit], solution: determinate, mentions: [{items: [eli-green-chairs], says: [type, owner, quantity], form: definite, role: object, text: "my 2 chairs"}, {items: [green-table], says: [type], form: definite, role: object, text: "the table"}]}
  - {speaker: Eli, text: "ack the table is 250 not 150", goal: table, updates: {green-table: {price: 250}}, mentions: [{items: [green-table], says: [type, price], form: definite, role: subject, text: "the table"}]}
  - {speaker: Mara, text: "still ok,", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [], form: implicit, role: subject}]}
  - {speaker: Mara, text: "my red table is 400.", acts: [open-option], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: definite, role: subject, text: "my red table"}]}
  - {speaker: Mara, text: "i'll buy my 2 green chairs for 200.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [mara-green-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 2 green chairs for 200"}]}
  - {speaker: Mara, text: "so that's 1 green table 250, your 2 green chairs 150 and my 2 green chairs 200.", goal: table, mentions: [{items: [green-table], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 green table 250"}, {items: [eli-green-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "your 2 green chairs 150"}, {items: [mara-green-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "my 2 green chairs 200"}]}
  - {speaker: Mara, text: "750 left for the living room,", goal: sofa}
  - {speaker: Mara, text: "i have a yellow sofa for 450", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for 450"}]}
  - {speaker: Eli, text: "i got a blue one for 350,", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a blue one for 350"}]}
  - {speaker: Eli, text: "take mine", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [blue-sofa], says: [owner], form: definite, role: object, text: "mine"}]}
  - {speaker: Mara, text: "are you sure about the price?", acts: [info-request], mentions: [{items: [blue-sofa], says: [], form: implicit, role: other}]}
  - {speaker: Eli, text: "uh no its 550.", updates: {blue-sofa: {price: 550}}, mentions: [{items: [blue-sofa], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Eli, text: "forget the blue, get your 450 sofa", solution: determinate, mentions: [{items: [blue-sofa], says: [color], form: definite, role: object, acts: [reject], text: "the blue"}, {items: [yellow-sofa], says: [type, price, owner], form: definite, role: object, acts: [action-directive, offer], text: "your 450 sofa"}]}
  - {speaker: Mara, text: "ok i'll buy the yellow sofa for 450.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for 450"}]}
  - {speaker: Mara, text: "300 left, what extras do you have", goal: optional-item, acts: [info-request], constraints: {price-upper-limit: implicit}}
  - {speaker: Eli, text: "yellow rug 200, red lamp 50", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-rug], says: [type, color, price], form: indefinite, role: other, text: "yellow rug 200"}, {items: [red-lamp], says: [type, color, price], form: indefinite, role: other, text: "red lamp 50"}]}
  - {speaker: Mara, text: "buy the yellow rug.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-rug], says: [type, color], form: definite, role: object, text: "the yellow rug"}]}
  - {speaker: Mara, text: "skip the lamp,", acts: [reject], mentions: [{items: [red-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Mara, text: "i have a yellow one for 100", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-lamp], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for 100"}]}
  - {speaker: Eli, text: "got the rug,", acts: [commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Eli, text: "and yes it really is 200.", mentions: [{items: [yellow-rug], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Eli, text: "get ur lamp", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, owner], form: definite, role: object, text: "ur lamp"}]}
  - {speaker: Mara, text: "ok.", acts: [commit], solution: determinate}
  - {speaker: Mara, text: "final living room: 1 yellow sofa 450, 1 yellow rug 200, 1 yellow lamp 100.", goal: sofa, mentions: [{items: [yellow-sofa], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 yellow sofa 450"}, {items: [yellow-rug], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 yellow rug 200"}, {items: [yellow-lamp], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 yellow lamp 100"}]}
  - {speaker: Mara, text: "plus 600 for the green table and the 4 green chairs makes 1350", goal: table, mentions: [{items: [green-table], says: [type, color], form: definite, role: other, text: "the green table"}, {items: [eli-green-chairs, mara-green-chairs], says: [type, color, quantity], form: definite, role: other, relation: set, text: "the 4 green chairs"}]}
