# Model-written and model-labelled.
id: hal-priya-2
domain: furniture
problem: 2
items:
  red-table: {type: table, color: red, price: 150, owner: Hal, quantity: 1}
  red-chairs: {type: chair, color: red, price: 50, owner: Hal, quantity: 2}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Priya, quantity: 4}
  two-yellow-chairs: {type: chair, color: yellow, price: 50, owner: Priya, quantity: 2}
  yellow-table: {type: table, color: yellow, price: 300, owner: Priya, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Priya, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 300, owner: Hal, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Priya, quantity: 1}
  red-rug: {type: rug, color: red, price: 100, owner: Priya, quantity: 1}
utterances:
  - {speaker: Priya, text: "bad news, i have 250."}
  - {speaker: Priya, text: "we may be eating off the floor"}
  - {speaker: Hal, text: "550 here, stick with me kid."}
  - {speaker: Hal, text: "i have a ketchup red table for 150 and 2 red chairs for 50 each", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a ketchup red table for 150"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs for 50 each"}]}
  - {speaker: Priya, text: "i have 4 mustard yellow chairs for 50 each and a yellow table for 300", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 mustard yellow chairs for 50 each"}, {items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 300"}]}
  - {speaker: Hal, text: "300!", goal: table, mentions: [{items: [yellow-table], says: [], stated: [price], form: implicit, role: other}]}
  - {speaker: Hal, text: "is it made of gold?", mentions: [{items: [yellow-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Hal, text: "lets go with my ketchup table for 150", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [red-table], says: [type, price, owner], form: definite, role: other, text: "my ketchup table for 150"}]}
  - {speaker: Priya, text: "yeah forget the gold table.", acts: [reject], mentions: [{items: [yellow-table], says: [type], form: definite, role: object, text: "the gold table"}]}
  - {speaker: Priya, text: "ketchup table is fine", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type], form: definite, role: subject, text: "ketchup table"}]}
  - {speaker: Hal, text: "so much for matching,", goal: chairs, constraints: {color-match: explicit}}
  - {speaker: Hal, text: "how about my 2 ketchup chairs and 2 of your mustard chairs", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [type, owner, quantity], form: definite, role: other, text: "my 2 ketchup chairs"}, {items: [two-yellow-chairs], says: [type, owner, quantity], form: indefinite, role: other, relation: subset, text: "2 of your mustard chairs"}]}
  - {speaker: Priya, text: "2 ketchup chairs and 2 mustard chairs, deal.", acts: [commit], solution: determinate, mentions: [{items: [red-chairs], says: [type, quantity], form: indefinite, role: other, text: "2 ketchup chairs"}, {items: [two-yellow-chairs], says: [type, quantity], form: indefinite, role: other, text: "2 mustard chairs"}]}
  - {speaker: Priya, text: "we live in a hot dog stand."}
  - {speaker: Priya, text: "450 left,"}
  - {speaker: Priya, text: "i have a blue sofa for 400", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 400"}]}
  - {speaker: Hal, text: "i have a pickle green one for 300", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a pickle green one for 300"}]}
  - {speaker: Priya, text: "oh we HAVE to get the pickle green sofa", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: object, text: "the pickle green sofa"}]}
  - {speaker: Hal, text: "buying the pickle sofa.", acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type], form: definite, role: object, text: "the pickle sofa"}]}
  - {speaker: Hal, text: "uh oh, the pickle is actually 350, i cant read", updates: {green-sofa: {price: 350}}, mentions: [{items: [green-sofa], says: [price], form: definite, role: subject, text: "the pickle"}]}
  - {speaker: Priya, text: "still beats my blue one,", mentions: [{items: [green-sofa], says: [], form: implicit, role: subject}, {items: [blue-sofa], says: [color, owner], form: definite, role: object, text: "my blue one"}]}
  - {speaker: Priya, text: "keep it.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Priya, text: "i have a green lamp for 100 and a red rug for 100, pick one", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 100"}, {items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 100"}]}
  - {speaker: Hal, text: "the green lamp,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-lamp], says: [type, color], form: definite, role: other, text: "the green lamp"}]}
  - {speaker: Hal, text: "to go with the pickle.", constraints: {color-match: explicit}, mentions: [{items: [green-sofa], says: [], form: definite, role: other, text: "the pickle"}]}
  - {speaker: Hal, text: "wait do we want all 4 mustards instead so the chairs match?", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [yellow-chairs], says: [quantity], form: definite, role: object, text: "all 4 mustards"}]}
  - {speaker: Priya, text: "nah", acts: [reject], constraints: {color-match: implicit}}
  - {speaker: Priya, text: "i've grown fond of the ketchups.", mentions: [{items: [red-chairs], says: [], form: definite, role: other, text: "the ketchups"}]}
  - {speaker: Priya, text: "i'll get the lamp", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Hal, text: "ok so i've got the table, the ketchups and the pickle", goal: table, mentions: [{items: [red-table], says: [type, owner], form: definite, role: object, text: "the table"}, {items: [red-chairs], says: [owner], form: definite, role: object, text: "the ketchups"}, {items: [green-sofa], says: [owner], form: definite, role: object, text: "the pickle"}]}
  - {speaker: Priya, text: "and me the mustards and the lamp.", goal: chairs, mentions: [{items: [two-yellow-chairs], says: [owner], form: definite, role: object, text: "the mustards"}, {items: [green-lamp], says: [type, owner], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Priya, text: "now i'm hungry"}
