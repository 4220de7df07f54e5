# Model-written and model-labelled.
id: pia-vik-2
domain: furniture
problem: 2
items:
  yellow-sofa: {type: sofa, color: yellow, price: 350, owner: Vik, quantity: 1}
  vik-green-table: {type: table, color: green, price: 150, owner: Vik, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 500, owner: Pia, quantity: 1}
  pia-green-table: {type: table, color: green, price: 200, owner: Pia, quantity: 1}
  pia-green-chairs: {type: chair, color: green, price: 50, owner: Pia, quantity: 2}
  vik-green-chairs: {type: chair, color: green, price: 100, owner: Vik, quantity: 4}
  two-vik-chairs: {type: chair, color: green, price: 100, owner: Vik, quantity: 2}
  pia-yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Pia, quantity: 1}
  vik-yellow-lamp: {type: lamp, color: yellow, price: 150, owner: Vik, quantity: 1}
  rug: {type: rug, color: yellow, price: 100, owner: Pia, quantity: 1}
utterances:
  - {speaker: Vik, text: "Hello again!"}
  - {speaker: Vik, text: "I have 450 this time."}
  - {speaker: Vik, text: "I have a yellow sofa for 350 and a green table for 150.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for 350"}, {items: [vik-green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 150"}]}
  - {speaker: Pia, text: "I have 500."}
  - {speaker: Pia, text: "My only sofa is blue and costs 500,", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: subject, text: "My only sofa"}]}
  - {speaker: Pia, text: "so let's go with your yellow one.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-sofa], says: [color, owner], form: definite, role: object, text: "your yellow one"}]}
  - {speaker: Vik, text: "Done, I'll buy the yellow sofa for 350.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for 350"}]}
  - {speaker: Pia, text: "I have a green table as well, for 200.", goal: table, acts: [open-option], solution: determinate, mentions: [{items: [pia-green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table"}]}
  - {speaker: Pia, text: "And I have 2 green chairs at 50 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [pia-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 green chairs at 50 each"}]}
  - {speaker: Vik, text: "I have 4 green chairs at 100 each.", acts: [open-option], solution: determinate, mentions: [{items: [vik-green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs at 100 each"}]}
  - {speaker: Vik, text: "Let's use my table since it's cheaper.", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: explicit}, mentions: [{items: [vik-green-table], says: [type, owner], form: definite, role: object, text: "my table"}, {items: [vik-green-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Pia, text: "Yes, the $150 table.", acts: [commit], solution: determinate, mentions: [{items: [vik-green-table], says: [type, price], form: definite, role: other, text: "the $150 table"}]}
  - {speaker: Pia, text: "And I think we should buy the green chairs.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [pia-green-chairs], says: [type, color], form: definite, role: object, text: "the green chairs"}]}
  - {speaker: Vik, text: "All 4 of mine?", acts: [info-request], mentions: [{items: [vik-green-chairs], says: [owner, quantity], form: definite, role: other, text: "All 4 of mine"}]}
  - {speaker: Vik, text: "That would be 400."}
  - {speaker: Pia, text: "No, I meant my 2 at 50, plus 2 of yours.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [pia-green-chairs], says: [price, owner, quantity], form: definite, role: object, text: "my 2 at 50"}, {items: [two-vik-chairs], says: [owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of yours"}]}
  - {speaker: Vik, text: "Oh, got it."}
  - {speaker: Vik, text: "I'll buy 2 of the $100 chairs.", acts: [commit], solution: determinate, mentions: [{items: [two-vik-chairs], says: [type, price, quantity], form: indefinite, role: object, text: "2 of the $100 chairs"}]}
  - {speaker: Pia, text: "And I'll buy my two.", acts: [commit], solution: determinate, mentions: [{items: [pia-green-chairs], says: [owner, quantity], form: definite, role: object, text: "my two"}]}
  - {speaker: Pia, text: "That leaves 150."}
  - {speaker: Pia, text: "I have a yellow lamp for 50.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [pia-yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 50"}]}
  - {speaker: Vik, text: "I have a yellow lamp for 150, which is just right.", acts: [open-option], solution: determinate, constraints: {price-limit: implicit}, mentions: [{items: [vik-yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 150"}]}
  - {speaker: Vik, text: "Shall I buy it?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [vik-yellow-lamp], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Pia, text: "Hang on, I also have a yellow rug for 100.", acts: [open-option], solution: determinate, mentions: [{items: [rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow rug for 100"}]}
  - {speaker: Pia, text: "The rug and my lamp would give us two pieces.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [rug], says: [type], form: definite, role: subject, text: "The rug"}, {items: [pia-yellow-lamp], says: [type, owner], form: definite, role: subject, text: "my lamp"}]}
  - {speaker: Vik, text: "Good point, forget my lamp.", acts: [reject], mentions: [{items: [vik-yellow-lamp], says: [type, owner], form: definite, role: object, text: "my lamp"}]}
  - {speaker: Vik, text: "Get the $50 lamp and the yellow rug.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [pia-yellow-lamp], says: [type, price], form: definite, role: object, text: "the $50 lamp"}, {items: [rug], says: [type, color], form: definite, role: object, text: "the yellow rug"}]}
  - {speaker: Pia, text: "Oops, that rug is actually green.", updates: {rug: {color: green}}, mentions: [{items: [rug], says: [type, color], form: demonstrative, role: subject, text: "that rug"}]}
  - {speaker: Pia, text: "Is it still okay?", acts: [info-request], mentions: [{items: [rug], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Vik, text: "Sure, put the green rug under the table.", solution: determinate, mentions: [{items: [rug], says: [type, color], form: definite, role: object, acts: [action-directive, commit], text: "the green rug"}, {items: [vik-green-table], says: [type], form: definite, role: other, text: "the table"}]}
  - {speaker: Pia, text: "Great, then we're finished!"}
