# Model-written and model-labelled.
id: ana-raj-2
domain: furniture
problem: 2
items:
  green-chairs: {type: chair, color: green, price: 100, owner: Ana, quantity: 4}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Raj, quantity: 2}
  red-chairs: {type: chair, color: red, price: 50, owner: Ana, quantity: 3}
  two-red-chairs: {type: chair, color: red, price: 50, owner: Ana, quantity: 2}
  yellow-table: {type: table, color: yellow, price: 150, owner: Ana, quantity: 1}
  blue-table: {type: table, color: blue, price: 300, owner: Raj, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 450, owner: Ana, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 300, owner: Raj, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 100, owner: Raj, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Ana, quantity: 1}
utterances:
  - {speaker: Raj, text: "only 250 this time."}
  - {speaker: Raj, text: "you?", acts: [info-request]}
  - {speaker: Ana, text: "I have $550, so we need to be careful.", constraints: {price-evaluator: implicit}}
  - {speaker: Ana, text: "Shall we start with chairs?", goal: chairs}
  - {speaker: Ana, text: "I have 4 green chairs for $100 each.", acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs for $100 each"}]}
  - {speaker: Raj, text: "too much.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [green-chairs], says: [], form: implicit, role: subject}]}
  - {speaker: Raj, text: "i have 2 yellow at 50", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-chairs], says: [color, price, owner, quantity], form: indefinite, role: object, relation: anaphora, text: "2 yellow at 50"}]}
  - {speaker: Ana, text: "I also have 3 red chairs for $50 each.", acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 red chairs for $50 each"}]}
  - {speaker: Ana, text: "We could use your 2 yellow $50 chairs and 2 of my red $50 chairs.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "your 2 yellow $50 chairs"}, {items: [two-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of my red $50 chairs"}]}
  - {speaker: Raj, text: "no match but fine.", acts: [commit], solution: determinate, constraints: {color-match: explicit}}
  - {speaker: Raj, text: "i'll buy mine", acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [owner], form: definite, role: object, text: "mine"}]}
  - {speaker: Ana, text: "OK, I will buy the 2 red chairs for $100 total.", acts: [commit], solution: determinate, mentions: [{items: [two-red-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "the 2 red chairs for $100 total"}]}
  - {speaker: Ana, text: "I have a yellow table for $150.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for $150"}]}
  - {speaker: Raj, text: "my table's 300.", acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, price, owner], form: definite, role: subject, text: "my table"}]}
  - {speaker: Raj, text: "so yours", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [owner], form: definite, role: other, text: "yours"}]}
  - {speaker: Ana, text: "Agreed, the yellow table for $150.", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: other, text: "the yellow table for $150"}]}
  - {speaker: Ana, text: "That leaves $450."}
  - {speaker: Ana, text: "My only sofa is a red one for $450.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My only sofa"}]}
  - {speaker: Raj, text: "have a green sofa 300", acts: [open-option], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa 300"}]}
  - {speaker: Ana, text: "Then let's get the green sofa for $300.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: object, text: "the green sofa for $300"}]}
  - {speaker: Raj, text: "wait misread."}
  - {speaker: Raj, text: "my sofa is 350", updates: {green-sofa: {price: 350}}, mentions: [{items: [green-sofa], says: [type, price, owner], form: definite, role: subject, text: "my sofa"}]}
  - {speaker: Ana, text: "The green sofa at $350 is still better than the red at $450.", mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: subject, text: "The green sofa at $350"}, {items: [red-sofa], says: [color, price], form: definite, role: other, text: "the red at $450", acts: [reject]}]}
  - {speaker: Ana, text: "Buy it.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Ana, text: "Is there anything for the last $100?", goal: optional-item, acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Raj, text: "my rug", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-rug], says: [type, owner], form: definite, role: other, text: "my rug"}]}
  - {speaker: Ana, text: "What color is it,", acts: [info-request], mentions: [{items: [blue-rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ana, text: "and how much?", acts: [info-request], mentions: [{items: [blue-rug], says: [], form: implicit, role: subject}]}
  - {speaker: Raj, text: "blue 100", mentions: [{items: [blue-rug], says: [], stated: [color, price], form: implicit, role: subject}]}
  - {speaker: Ana, text: "I have a green lamp for $100, which would match.", acts: [open-option], solution: determinate, constraints: {color-match: explicit}, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for $100"}]}
  - {speaker: Ana, text: "I would rather have that than the blue $100 rug.", solution: determinate, mentions: [{items: [green-lamp], says: [], form: demonstrative, role: object, text: "that", acts: [action-directive, offer]}, {items: [blue-rug], says: [type, color, price], form: definite, role: other, text: "the blue $100 rug", acts: [reject]}]}
  - {speaker: Raj, text: "fine your lamp", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, owner], form: definite, role: other, text: "your lamp"}]}
  - {speaker: Ana, text: "To check, you are buying the green sofa for $350 and 2 yellow chairs at $50.", goal: sofa, mentions: [{items: [green-sofa], says: [type, color, price], form: definite, role: object, text: "the green sofa for $350"}, {items: [yellow-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "2 yellow chairs at $50"}]}
  - {speaker: Ana, text: "I am buying the yellow table for $150, 2 red chairs at $50 and the green lamp for $100.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: object, text: "the yellow table for $150"}, {items: [two-red-chairs], says: [type, color, price, quantity], form: definite, role: object, text: "2 red chairs at $50"}, {items: [green-lamp], says: [type, color, price], form: definite, role: object, text: "the green lamp for $100"}]}
  - {speaker: Raj, text: "yep", acts: [commit], solution: determinate}
