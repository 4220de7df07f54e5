# Model-written and model-labelled.
id: ana-raj-1
domain: furniture
problem: 1
items:
  blue-sofa: {type: sofa, color: blue, price: 350, owner: Ana, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 500, owner: Ana, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 300, owner: Raj, quantity: 1}
  red-table: {type: table, color: red, price: 250, owner: Raj, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Ana, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Ana, quantity: 2}
  red-chairs: {type: chair, color: red, price: 50, owner: Raj, quantity: 4}
  blue-rug: {type: rug, color: blue, price: 100, owner: Ana, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Raj, quantity: 1}
utterances:
  - {speaker: Ana, text: "Hi Raj, I have $450 to spend."}
  - {speaker: Ana, text: "For the living room I have a blue sofa for $350.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for $350"}]}
  - {speaker: Ana, text: "I also have a yellow one for $500.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a yellow one for $500"}]}
  - {speaker: Raj, text: "500 here."}
  - {speaker: Raj, text: "my sofa is green, 300", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "my sofa"}]}
  - {speaker: Ana, text: "Your green $300 sofa is the cheapest,", constraints: {price-evaluator: explicit}, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "Your green $300 sofa"}]}
  - {speaker: Ana, text: "so I think we should take it.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Raj, text: "tables first.", goal: table}
  - {speaker: Raj, text: "mine's red, 250", acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [owner], stated: [color, price], form: definite, role: subject, relation: anaphora, text: "mine"}]}
  - {speaker: Ana, text: "I have a blue table for $200.", acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for $200"}]}
  - {speaker: Ana, text: "And I have 2 blue chairs at $75 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue chairs at $75 each"}]}
  - {speaker: Raj, text: "got 4 red chairs, 50 ea.", acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs, 50 ea"}]}
  - {speaker: Raj, text: "go with my table and my chairs", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-table], says: [type, owner], form: definite, role: object, text: "my table"}, {items: [red-chairs], says: [type, owner], form: definite, role: object, text: "my chairs"}]}
  - {speaker: Ana, text: "So the red table for $250 and the 4 red chairs at $50 would come to $450.", mentions: [{items: [red-table], says: [type, color, price], form: definite, role: subject, text: "the red table for $250"}, {items: [red-chairs], says: [type, color, price, quantity], form: definite, role: subject, text: "the 4 red chairs at $50"}]}
  - {speaker: Ana, text: "That beats my blue $200 table,", acts: [reject], mentions: [{items: [blue-table], says: [type, color, price, owner], form: definite, role: object, text: "my blue $200 table"}]}
  - {speaker: Ana, text: "since we could only half match it.", mentions: [{items: [blue-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Ana, text: "Yes, buy the red table for $250 and the red $50 chairs.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-table], says: [type, color, price], form: definite, role: object, text: "the red table for $250"}, {items: [red-chairs], says: [type, color, price], form: definite, role: object, text: "the red $50 chairs"}]}
  - {speaker: Raj, text: "done.", acts: [commit], solution: determinate, mentions: [{items: [red-table, red-chairs], says: [], form: implicit, role: object}]}
  - {speaker: Raj, text: "500 left."}
  - {speaker: Raj, text: "your sofa or mine", goal: sofa, acts: [info-request], mentions: [{items: [blue-sofa], says: [type, owner], form: definite, role: other, text: "your sofa"}, {items: [green-sofa], says: [owner], form: definite, role: other, text: "mine"}]}
  - {speaker: Ana, text: "Do you mean the blue $350 one?", acts: [info-request], mentions: [{items: [blue-sofa], says: [color, price], form: definite, role: object, text: "the blue $350 one"}]}
  - {speaker: Raj, text: "ya."}
  - {speaker: Raj, text: "other one's too much", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [yellow-sofa], says: [], form: definite, role: subject, text: "other one"}]}
  - {speaker: Ana, text: "Well, I have a blue rug for $100.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue rug for $100"}]}
  - {speaker: Ana, text: "The blue sofa at $350 would match it.", goal: sofa, constraints: {color-match: explicit}, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: subject, text: "The blue sofa at $350"}, {items: [blue-rug], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Ana, text: "Do you have anything for $50?", goal: optional-item, acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Raj, text: "a lamp, yellow", acts: [open-option], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, color], form: indefinite, role: other, text: "a lamp, yellow"}]}
  - {speaker: Ana, text: "Then let's forget the green $300 sofa", goal: sofa, acts: [reject], constraints: {price-evaluator: implicit}, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: object, text: "the green $300 sofa"}]}
  - {speaker: Ana, text: "and get the blue $350 sofa, the blue $100 rug and your yellow lamp for $50.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue $350 sofa"}, {items: [blue-rug], says: [type, color, price], form: definite, role: object, text: "the blue $100 rug"}, {items: [yellow-lamp], says: [type, color, price, owner], form: definite, role: object, text: "your yellow lamp for $50"}]}
  - {speaker: Raj, text: "k.", acts: [commit], solution: determinate}
  - {speaker: Raj, text: "you buy your stuff,", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-sofa, blue-rug], says: [owner], form: definite, role: object, relation: set, text: "your stuff"}]}
  - {speaker: Raj, text: "i'll get my lamp", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, owner], form: definite, role: object, text: "my lamp"}]}
  - {speaker: Ana, text: "I am buying the blue sofa for $350 and the blue rug for $100.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: object, text: "the blue sofa for $350"}, {items: [blue-rug], says: [type, color, price], form: definite, role: object, text: "the blue rug for $100"}]}
  - {speaker: Ana, text: "That leaves us with nothing."}
  - {speaker: Raj, text: "done"}
