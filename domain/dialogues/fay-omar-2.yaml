# Model-written and model-labelled.
id: fay-omar-2
domain: furniture
problem: 2
items:
  omar-red-chairs: {type: chair, color: red, price: 50, owner: Omar, quantity: 2}
  yellow-chairs: {type: chair, color: yellow, price: 100, owner: Omar, quantity: 2}
  fay-red-chairs: {type: chair, color: red, price: 100, owner: Fay, quantity: 2}
  red-table: {type: table, color: red, price: 250, owner: Omar, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 500, owner: Omar, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 400, owner: Fay, quantity: 1}
  green-table: {type: table, color: green, price: 150, owner: Fay, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Fay, quantity: 1}
utterances:
  - {speaker: Omar, text: "450 this time."}
  - {speaker: Omar, text: "i have 2 red chairs at 50 and 2 yellow chairs at 100", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [omar-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs at 50"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 yellow chairs at 100"}]}
  - {speaker: Fay, text: "i have 400."}
  - {speaker: Fay, text: "i have 2 red chairs too, 100 each.", acts: [open-option], solution: determinate, mentions: [{items: [fay-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs"}]}
  - {speaker: Fay, text: "lets use all the red chairs", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [omar-red-chairs, fay-red-chairs], says: [type, color], form: definite, role: object, relation: set, text: "all the red chairs"}]}
  - {speaker: Omar, text: "ok my red 50s and your red 100s, thats 300.", acts: [commit], solution: determinate, mentions: [{items: [omar-red-chairs], says: [color, price, owner], form: definite, role: other, text: "my red 50s"}, {items: [fay-red-chairs], says: [color, price, owner], form: definite, role: other, text: "your red 100s"}]}
  - {speaker: Omar, text: "i have a red table for 250", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 250"}]}
  - {speaker: Fay, text: "take the red table", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color], form: definite, role: object, text: "the red table"}]}
  - {speaker: Omar, text: "ok got it.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Omar, text: "300 left,"}
  - {speaker: Omar, text: "my sofa is blue and 500", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "my sofa"}]}
  - {speaker: Fay, text: "uh oh."}
  - {speaker: Fay, text: "mine is a yellow one for 400", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [color, price, owner], form: indefinite, role: other, relation: anaphora, text: "a yellow one for 400"}]}
  - {speaker: Omar, text: "we're 100 short even for the yellow 400 sofa.", mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: other, text: "the yellow 400 sofa"}]}
  - {speaker: Omar, text: "any cheaper table?", goal: table, acts: [info-request], constraints: {price-upper-limit: implicit}}
  - {speaker: Fay, text: "i have a green one for 150.", acts: [open-option], solution: determinate, mentions: [{items: [green-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a green one for 150"}]}
  - {speaker: Fay, text: "forget matching, put back the red and we'll use the green", solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [red-table], says: [color], form: definite, role: object, acts: [reject], text: "the red"}, {items: [green-table], says: [color], form: definite, role: object, acts: [action-directive, offer], text: "the green"}]}
  - {speaker: Omar, text: "ok, green 150 table instead of the red 250", solution: determinate, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: other, acts: [commit], text: "green 150 table"}, {items: [red-table], says: [color, price], form: definite, role: other, acts: [reject], text: "the red 250"}]}
  - {speaker: Fay, text: "then i'll buy the yellow sofa.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color], form: definite, role: object, text: "the yellow sofa"}]}
  - {speaker: Fay, text: "hang on, about the chairs.", goal: chairs, mentions: [{items: [omar-red-chairs, fay-red-chairs], says: [type], form: definite, role: other, relation: set, text: "the chairs"}]}
  - {speaker: Fay, text: "would your yellow ones be any cheaper than my red ones?", acts: [info-request], constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-chairs], says: [color, owner], form: definite, role: subject, text: "your yellow ones"}, {items: [fay-red-chairs], says: [color, owner], form: definite, role: other, text: "my red ones"}]}
  - {speaker: Omar, text: "no the yellow ones are 100 too", mentions: [{items: [yellow-chairs], says: [color, price], form: definite, role: subject, text: "the yellow ones"}]}
  - {speaker: Fay, text: "ok leave them.", acts: [reject], mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Fay, text: "is there anything left for my yellow lamp?", goal: optional-item, acts: [open-option, info-request], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, owner], form: definite, role: other, text: "my yellow lamp"}]}
  - {speaker: Fay, text: "its only 50", mentions: [{items: [yellow-lamp], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Omar, text: "no,", acts: [reject], mentions: [{items: [yellow-lamp], says: [], form: implicit, role: other}]}
  - {speaker: Omar, text: "the green 150 table plus the yellow 400 sofa plus 300 of chairs is 850", goal: table, mentions: [{items: [green-table], says: [type, color, price], form: definite, role: subject, text: "the green 150 table"}, {items: [yellow-sofa], says: [type, color, price], form: definite, role: subject, text: "the yellow 400 sofa"}, {items: [omar-red-chairs, fay-red-chairs], says: [type, price], form: definite, role: subject, relation: set, text: "300 of chairs"}]}
  - {speaker: Fay, text: "oh well."}
  - {speaker: Fay, text: "i'm buying the green table and my 2 red chairs", acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, color], form: definite, role: object, text: "the green table"}, {items: [fay-red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "my 2 red chairs"}]}
  - {speaker: Omar, text: "and i buy my 2 red 50 chairs, done", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [omar-red-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 2 red 50 chairs"}]}
