# Model-written and model-labelled.
id: cal-ines-3
domain: furniture
problem: 3
items:
  red-sofa: {type: sofa, color: red, price: 500, owner: Cal, quantity: 1}
  red-rug: {type: rug, color: red, price: 150, owner: Cal, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 275, owner: Ines, quantity: 1}
  green-chairs: {type: chair, color: green, price: 100, owner: Cal, quantity: 3}
  green-table: {type: table, color: green, price: 225, owner: Ines, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Ines, quantity: 2}
  one-blue-chair: {type: chair, color: blue, price: 75, owner: Ines, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Ines, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 75, owner: Cal, quantity: 1}
utterances:
  - {speaker: Cal, text: "I've got 700."}
  - {speaker: Cal, text: "I have a red sofa for 500 and a red rug for 150.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 500"}, {items: [red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 150"}]}
  - {speaker: Cal, text: "They'd make a nice living room.", acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: implicit}, mentions: [{items: [red-sofa, red-rug], says: [], form: pronoun, role: subject, text: "They"}]}
  - {speaker: Ines, text: "650 for me, so 1350 to get rid of."}
  - {speaker: Ines, text: "My only sofa is a $275 yellow one.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My only sofa"}]}
  - {speaker: Ines, text: "I'd rather use the expensive one anyway.", acts: [commit], solution: determinate, constraints: {price-evaluator: explicit}, mentions: [{items: [red-sofa], says: [price], form: definite, role: object, text: "the expensive one"}]}
  - {speaker: Ines, text: "Buy the $500 sofa and the $150 rug.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-sofa], says: [type, price], form: definite, role: object, text: "the $500 sofa"}, {items: [red-rug], says: [type, price], form: definite, role: object, text: "the $150 rug"}]}
  - {speaker: Cal, text: "Done, both red things are in.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa, red-rug], says: [color, quantity], form: definite, role: subject, relation: set, text: "both red things"}]}
  - {speaker: Cal, text: "For the dining room I have 3 green chairs at 100.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 green chairs at 100"}]}
  - {speaker: Ines, text: "I have a $225 green table.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a $225 green table"}]}
  - {speaker: Ines, text: "And I have 2 blue chairs, $75 each.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue chairs, $75 each"}]}
  - {speaker: Cal, text: "Definitely the green table.", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-table], says: [type, color], form: definite, role: other, text: "the green table"}]}
  - {speaker: Cal, text: "No green chairs on your side?", goal: chairs, acts: [info-request], constraints: {color-limit: explicit}}
  - {speaker: Ines, text: "No, so we have to mix.", constraints: {color-match: explicit}}
  - {speaker: Ines, text: "Take your three $100 chairs and one of my $75 chairs.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "your three $100 chairs"}, {items: [one-blue-chair], says: [type, price, owner, quantity], form: indefinite, role: object, relation: subset, text: "one of my $75 chairs"}]}
  - {speaker: Cal, text: "One blue chair is going to look silly.", mentions: [{items: [one-blue-chair], says: [type, color, quantity], form: indefinite, role: subject, text: "One blue chair"}]}
  - {speaker: Cal, text: "But OK, I'll buy the 3 green ones.", acts: [commit], solution: determinate, mentions: [{items: [green-chairs], says: [color, quantity], form: definite, role: object, text: "the 3 green ones"}]}
  - {speaker: Ines, text: "I bought the $225 table and the one $75 chair.", goal: table, acts: [commit], solution: determinate, mentions: [{items: [green-table], says: [type, price], form: definite, role: object, text: "the $225 table"}, {items: [one-blue-chair], says: [type, price, quantity], form: definite, role: object, text: "the one $75 chair"}]}
  - {speaker: Ines, text: "100 to go."}
  - {speaker: Ines, text: "I have a $100 lamp that finishes it off.", goal: optional-item, acts: [action-directive, offer], solution: indeterminate, constraints: {price-limit: implicit}, mentions: [{items: [yellow-lamp], says: [type, price, owner], form: indefinite, role: object, text: "a $100 lamp"}]}
  - {speaker: Cal, text: "Is it red?", acts: [info-request], constraints: {color-limit: implicit}, mentions: [{items: [yellow-lamp], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ines, text: "No, the $100 lamp is yellow.", mentions: [{items: [yellow-lamp], says: [type, color, price], form: definite, role: subject, text: "the $100 lamp"}]}
  - {speaker: Cal, text: "Then it ruins our only matching room.", acts: [reject], constraints: {color-match: explicit}, mentions: [{items: [yellow-lamp], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Cal, text: "I have a red lamp for 75.", acts: [open-option], solution: determinate, mentions: [{items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for 75"}]}
  - {speaker: Cal, text: "Let's use that one with the red sofa.", solution: determinate, mentions: [{items: [red-lamp], says: [], form: demonstrative, role: object, text: "that one", acts: [action-directive, offer]}, {items: [red-sofa], says: [type, color], form: definite, role: other, text: "the red sofa"}]}
  - {speaker: Ines, text: "Your $75 lamp leaves 25 unspent!", acts: [reject], constraints: {price-limit: explicit}, mentions: [{items: [red-lamp], says: [type, price, owner], form: definite, role: subject, text: "Your $75 lamp"}]}
  - {speaker: Ines, text: "Put my $100 one in the dining room, which is mixed already.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-lamp], says: [price, owner], form: definite, role: object, text: "my $100 one"}]}
  - {speaker: Cal, text: "Alright, buy the yellow lamp.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, color], form: definite, role: object, text: "the yellow lamp"}]}
  - {speaker: Cal, text: "Just keep it away from my red rug.", mentions: [{items: [yellow-lamp], says: [], form: pronoun, role: object, text: "it"}, {items: [red-rug], says: [type, color, owner], form: definite, role: other, text: "my red rug"}]}
  - {speaker: Ines, text: "The $100 lamp is on the table", acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, price], form: definite, role: subject, text: "The $100 lamp"}, {items: [green-table], says: [type], form: definite, role: other, text: "the table"}]}
  - {speaker: Ines, text: "and we're at $0."}
