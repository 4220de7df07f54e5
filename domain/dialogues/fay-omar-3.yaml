# Model-written and model-labelled.
id: fay-omar-3
domain: furniture
problem: 3
items:
  green-table: {type: table, color: green, price: 200, owner: Fay, quantity: 1}
  blue-table: {type: table, color: blue, price: 300, owner: Omar, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 250, owner: Omar, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 450, owner: Fay, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Omar, quantity: 4}
  green-chairs: {type: chair, color: green, price: 100, owner: Fay, quantity: 3}
  one-yellow-chair: {type: chair, color: yellow, price: 50, owner: Omar, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 250, owner: Fay, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 50, owner: Fay, quantity: 1}
utterances:
  - {speaker: Fay, text: "500,"}
  - {speaker: Fay, text: "and i have a green table for 200", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 200"}]}
  - {speaker: Omar, text: "just 300 for me."}
  - {speaker: Omar, text: "my blue table is 300", acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: definite, role: subject, text: "my blue table"}]}
  - {speaker: Omar, text: "so lets take the green 200 one", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [green-table], says: [color, price], form: definite, role: object, text: "the green 200 one"}]}
  - {speaker: Fay, text: "ok green table it is", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color], form: definite, role: other, text: "green table"}]}
  - {speaker: Omar, text: "i have a blue sofa for 250", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 250"}]}
  - {speaker: Fay, text: "buy it,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Fay, text: "my red sofa is 450", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "my red sofa"}]}
  - {speaker: Omar, text: "ok the blue 250 sofa.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: other, text: "the blue 250 sofa"}]}
  - {speaker: Omar, text: "for chairs i have 4 yellow at 50", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, relation: anaphora, text: "4 yellow at 50"}]}
  - {speaker: Fay, text: "i have 3 green chairs at 100.", acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 green chairs at 100"}]}
  - {speaker: Fay, text: "how about the green ones plus one of your yellow", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [green-chairs], says: [color], form: definite, role: other, text: "the green ones"}, {items: [one-yellow-chair], says: [color, owner, quantity], form: indefinite, role: other, relation: subset, text: "one of your yellow"}]}
  - {speaker: Omar, text: "ok 3 green at 100 and 1 yellow at 50, that uses everything.", acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [color, price, quantity], form: definite, role: other, text: "3 green at 100"}, {items: [one-yellow-chair], says: [color, price, quantity], form: definite, role: other, text: "1 yellow at 50"}]}
  - {speaker: Omar, text: "wait my sofa is 300 not 250", goal: sofa, updates: {blue-sofa: {price: 300}}, mentions: [{items: [blue-sofa], says: [type, price, owner], form: definite, role: subject, text: "my sofa"}]}
  - {speaker: Fay, text: "do we still want the blue sofa?", acts: [info-request], mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}]}
  - {speaker: Omar, text: "yes, blue at 300 still beats red at 450.", solution: determinate, mentions: [{items: [blue-sofa], says: [color, price], form: definite, role: subject, acts: [commit], text: "blue at 300"}, {items: [red-sofa], says: [color, price], form: definite, role: object, acts: [reject], text: "red at 450"}]}
  - {speaker: Omar, text: "but the green 100 chairs have to go.", goal: chairs, acts: [reject], constraints: {color-match: implicit}, mentions: [{items: [green-chairs], says: [type, color, price], form: definite, role: subject, text: "the green 100 chairs"}]}
  - {speaker: Omar, text: "lets get all 4 yellow 50 chairs", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "all 4 yellow 50 chairs"}]}
  - {speaker: Fay, text: "ok buy them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Fay, text: "then back to the table,", goal: table}
  - {speaker: Fay, text: "i also have a yellow one for 250.", acts: [open-option], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for 250"}]}
  - {speaker: Fay, text: "want it instead of the green?", solution: determinate, mentions: [{items: [yellow-table], says: [], form: pronoun, role: object, acts: [action-directive, offer], text: "it"}, {items: [green-table], says: [color], form: definite, role: other, acts: [reject], text: "the green"}]}
  - {speaker: Omar, text: "that leaves 50, can we use it?", goal: optional-item, acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Fay, text: "i have a blue lamp for 50,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 50"}]}
  - {speaker: Fay, text: "goes with the blue sofa", mentions: [{items: [blue-lamp], says: [], form: implicit, role: subject}, {items: [blue-sofa], says: [type, color], form: definite, role: other, text: "the blue sofa"}]}
  - {speaker: Omar, text: "then yes, swap to the yellow 250 table.", goal: table, acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "the yellow 250 table"}]}
  - {speaker: Omar, text: "and get the blue 50 lamp", goal: optional-item, acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamp], says: [type, color, price], form: definite, role: object, text: "the blue 50 lamp"}]}
  - {speaker: Fay, text: "ok buying the yellow table and the blue lamp", goal: table, acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color], form: definite, role: object, text: "the yellow table"}, {items: [blue-lamp], says: [type, color], form: definite, role: object, text: "the blue lamp"}]}
  - {speaker: Omar, text: "i have the blue 300 sofa and the yellow 50 chairs placed, 800 on the nose", goal: sofa, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue 300 sofa"}, {items: [yellow-chairs], says: [type, color, price], form: definite, role: object, text: "the yellow 50 chairs"}]}
