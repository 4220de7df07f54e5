# Model-written and model-labelled.
id: cal-ines-1
domain: furniture
problem: 1
items:
  green-sofa: {type: sofa, color: green, price: 350, owner: Cal, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 100, owner: Cal, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 450, owner: Ines, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Ines, quantity: 1}
  yellow-table: {type: table, color: yellow, price: 300, owner: Ines, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Cal, quantity: 4}
  green-rug: {type: rug, color: green, price: 150, owner: Ines, quantity: 1}
utterances:
  - {speaker: Cal, text: "Hey, I have 500."}
  - {speaker: Cal, text: "I'd really like each room to be one color.", constraints: {color-match: explicit}}
  - {speaker: Cal, text: "I have a green sofa for 350 and a green lamp for 100.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 350"}, {items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 100"}]}
  - {speaker: Ines, text: "I have 600 and I want to end on exactly 0.", constraints: {price-limit: explicit}}
  - {speaker: Ines, text: "I have a $450 sofa.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, price, owner], form: indefinite, role: object, text: "a $450 sofa"}]}
  - {speaker: Cal, text: "What color?", acts: [info-request], mentions: [{items: [red-sofa], says: [], form: implicit, role: subject}]}
  - {speaker: Ines, text: "It's red.", mentions: [{items: [red-sofa], says: [], stated: [color], form: pronoun, role: subject, text: "It"}]}
  - {speaker: Cal, text: "Red would clash with the lamp.", mentions: [{items: [red-sofa], says: [], stated: [color], form: implicit, role: subject, acts: [reject]}, {items: [green-lamp], says: [type], form: definite, role: other, text: "the lamp"}]}
  - {speaker: Cal, text: "Let's take the green sofa.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: object, text: "the green sofa"}]}
  - {speaker: Ines, text: "Fine, the $350 one.", acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [price], form: definite, role: other, text: "the $350 one"}]}
  - {speaker: Ines, text: "I have a $200 blue table and a $300 yellow table.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a $200 blue table"}, {items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a $300 yellow table"}]}
  - {speaker: Cal, text: "I've got 4 blue chairs, 75 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs, 75 each"}]}
  - {speaker: Cal, text: "So the blue table is the obvious choice.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color], form: definite, role: subject, text: "the blue table"}]}
  - {speaker: Ines, text: "But the $300 table, the $75 chairs and the $100 lamp get us closer to 0.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit, price-evaluator: implicit}, mentions: [{items: [yellow-table], says: [type, price], form: definite, role: subject, text: "the $300 table"}, {items: [blue-chairs], says: [type, price], form: definite, role: subject, text: "the $75 chairs"}, {items: [green-lamp], says: [type, price], form: definite, role: subject, text: "the $100 lamp"}]}
  - {speaker: Cal, text: "No way,", acts: [reject], mentions: [{items: [yellow-table], says: [], form: implicit, role: other}]}
  - {speaker: Cal, text: "a yellow table with blue chairs loses us points.", constraints: {color-match: explicit}}
  - {speaker: Cal, text: "Don't you have anything else to spend on?", goal: optional-item, acts: [info-request]}
  - {speaker: Ines, text: "There's a $150 rug, green I think.", acts: [open-option], solution: determinate, mentions: [{items: [green-rug], says: [type, color, price], form: indefinite, role: subject, text: "a $150 rug"}]}
  - {speaker: Cal, text: "That green rug is perfect with my green sofa!", solution: determinate, mentions: [{items: [green-rug], says: [type, color], form: demonstrative, role: subject, text: "That green rug", acts: [action-directive, offer]}, {items: [green-sofa], says: [type, color, owner], form: definite, role: other, text: "my green sofa"}]}
  - {speaker: Ines, text: "OK then I'll buy the $200 table and the $150 rug.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, price], form: definite, role: object, text: "the $200 table"}, {items: [green-rug], says: [type, price], form: definite, role: object, text: "the $150 rug"}]}
  - {speaker: Ines, text: "You get your 4 $75 chairs.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "your 4 $75 chairs"}]}
  - {speaker: Cal, text: "Got them.", acts: [commit], solution: determinate, mentions: [{items: [blue-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Cal, text: "And I'm buying the green lamp too.", goal: optional-item, acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, color], form: definite, role: object, text: "the green lamp"}]}
  - {speaker: Ines, text: "So it's the $350 sofa, $200 table, $300 of chairs, $150 rug and $100 lamp.", goal: sofa, mentions: [{items: [green-sofa], says: [type, price], form: definite, role: other, text: "the $350 sofa"}, {items: [blue-table], says: [type, price], form: definite, role: other, text: "$200 table"}, {items: [blue-chairs], says: [type, price], form: definite, role: other, text: "$300 of chairs"}, {items: [green-rug], says: [type, price], form: definite, role: other, text: "$150 rug"}, {items: [green-lamp], says: [type, price], form: definite, role: other, text: "$100 lamp"}]}
  - {speaker: Ines, text: "1100 on the nose."}
  - {speaker: Cal, text: "And everything matches."}
  - {speaker: Cal, text: "Done."}
