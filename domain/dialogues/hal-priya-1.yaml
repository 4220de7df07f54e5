# Model-written and model-labelled.
id: hal-priya-1
domain: furniture
problem: 1
items:
  yellow-sofa: {type: sofa, color: yellow, price: 350, owner: Hal, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 250, owner: Hal, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 500, owner: Priya, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Hal, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Priya, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Priya, quantity: 4}
  green-table: {type: table, color: green, price: 100, owner: Priya, quantity: 1}
  green-chairs: {type: chair, color: green, price: 50, owner: Hal, quantity: 2}
  yellow-rug: {type: rug, color: yellow, price: 100, owner: Priya, quantity: 1}
utterances:
  - {speaker: Hal, text: "greetings fellow decorator, i am loaded with a whole 400 bucks."}
  - {speaker: Hal, text: "i have a big bird yellow sofa for 350 and a green sofa for 250", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a big bird yellow sofa for 350"}, {items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 250"}]}
  - {speaker: Priya, text: "lol 600 here."}
  - {speaker: Priya, text: "i've got a red sofa for 500, ouch.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 500"}]}
  - {speaker: Priya, text: "got anything to go with the big bird sofa?", acts: [info-request], constraints: {color-match: explicit}, mentions: [{items: [yellow-sofa], says: [type], form: definite, role: other, text: "the big bird sofa"}]}
  - {speaker: Hal, text: "a yellow lamp for 50, very classy", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price], form: indefinite, role: other, text: "a yellow lamp for 50"}]}
  - {speaker: Priya, text: "then lets get the big bird sofa and the classy lamp", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [type], form: definite, role: object, text: "the big bird sofa"}, {items: [yellow-lamp], says: [type], form: definite, role: object, text: "the classy lamp"}]}
  - {speaker: Hal, text: "big bird it is.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [], form: definite, role: other, text: "big bird"}]}
  - {speaker: Hal, text: "i'll grab the lamp too.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Hal, text: "and now i'm broke, feed me", goal: table}
  - {speaker: Priya, text: "i have a smurf blue table for 200 and 4 blue chairs for 75 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a smurf blue table for 200"}, {items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs for 75 each"}]}
  - {speaker: Priya, text: "also a green table for 100", acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price], form: indefinite, role: other, text: "a green table for 100"}]}
  - {speaker: Priya, text: "but it's lonely", mentions: [{items: [green-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Hal, text: "i have 2 green chairs for 50 each that could keep the lonely table company", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs for 50 each"}, {items: [green-table], says: [type], form: definite, role: object, text: "the lonely table"}]}
  - {speaker: Priya, text: "2 green chairs and the other guests stand?", mentions: [{items: [green-chairs], says: [type, color, quantity], form: indefinite, role: other, text: "2 green chairs"}]}
  - {speaker: Priya, text: "nope", acts: [reject], mentions: [{items: [green-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Hal, text: "ok ok."}
  - {speaker: Hal, text: "buy the smurf blue table and the 4 smurf chairs", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color], form: definite, role: object, text: "the smurf blue table"}, {items: [blue-chairs], says: [type, quantity], form: definite, role: object, text: "the 4 smurf chairs"}]}
  - {speaker: Priya, text: "buying the smurf table.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type], form: definite, role: object, text: "the smurf table"}]}
  - {speaker: Priya, text: "and the smurf chairs,", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [blue-chairs], says: [type], form: definite, role: object, text: "the smurf chairs"}]}
  - {speaker: Priya, text: "they come to 300.", mentions: [{items: [blue-chairs], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Priya, text: "so 100 left,", goal: optional-item, constraints: {price-limit: implicit}}
  - {speaker: Priya, text: "and i have a yellow rug for 100!", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 100"}]}
  - {speaker: Hal, text: "a yellow rug for 100??", mentions: [{items: [yellow-rug], says: [type, color, price], form: indefinite, role: other, text: "a yellow rug for 100"}]}
  - {speaker: Hal, text: "its destiny, get it", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Priya, text: "got the rug.", acts: [commit], solution: determinate, mentions: [{items: [yellow-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Priya, text: "so you do the sofa and the lamp", goal: sofa, mentions: [{items: [yellow-sofa], says: [type], form: definite, role: object, text: "the sofa"}, {items: [yellow-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Hal, text: "and you do the table, the chairs and the rug.", goal: table, mentions: [{items: [blue-table], says: [type], form: definite, role: object, text: "the table"}, {items: [blue-chairs], says: [type], form: definite, role: object, text: "the chairs"}, {items: [yellow-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Hal, text: "martha stewart is weeping"}
  - {speaker: Priya, text: "with joy i hope."}
  - {speaker: Priya, text: "hitting done"}
