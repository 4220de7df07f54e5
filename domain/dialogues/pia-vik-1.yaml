# Model-written and model-labelled.
id: pia-vik-1
domain: furniture
problem: 1
items:
  pia-red-sofa: {type: sofa, color: red, price: 400, owner: Pia, quantity: 1}
  vik-red-sofa: {type: sofa, color: red, price: 300, owner: Vik, quantity: 1}
  cheap-blue-table: {type: table, color: blue, price: 200, owner: Vik, quantity: 1}
  dear-blue-table: {type: table, color: blue, price: 350, owner: Vik, quantity: 1}
  green-table: {type: table, color: green, price: 250, owner: Pia, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Pia, quantity: 4}
  pia-red-rug: {type: rug, color: red, price: 150, owner: Pia, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 50, owner: Pia, quantity: 1}
  vik-red-rug: {type: rug, color: red, price: 200, owner: Vik, quantity: 1}
  blue-lamp: {type: lamp, color: blue, price: 100, owner: Vik, quantity: 1}
utterances:
  - {speaker: Pia, text: "Hi Vik!"}
  - {speaker: Pia, text: "I have 500 dollars,"}
  - {speaker: Pia, text: "and I have a red sofa for 400.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [pia-red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for 400"}]}
  - {speaker: Vik, text: "Hi! I have 600."}
  - {speaker: Vik, text: "Funny, I have a red sofa too, but for 300.", acts: [open-option], solution: determinate, mentions: [{items: [vik-red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa"}]}
  - {speaker: Pia, text: "Great, let's get the red sofa then.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [vik-red-sofa], says: [type, color], form: definite, role: object, text: "the red sofa"}]}
  - {speaker: Vik, text: "Yours or mine?", acts: [info-request], mentions: [{items: [pia-red-sofa], says: [owner], form: definite, role: other, text: "Yours"}, {items: [vik-red-sofa], says: [owner], form: definite, role: other, text: "mine"}]}
  - {speaker: Pia, text: "Sorry, your $300 one!", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [vik-red-sofa], says: [price, owner], form: definite, role: other, text: "your $300 one"}]}
  - {speaker: Vik, text: "Okay, I'll buy it.", acts: [commit], solution: determinate, mentions: [{items: [vik-red-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Vik, text: "I have a blue table for 200 and another blue table for 350.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [cheap-blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for 200"}, {items: [dear-blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "another blue table for 350"}]}
  - {speaker: Pia, text: "I just have a green table for 250.", acts: [open-option], solution: determinate, mentions: [{items: [green-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a green table for 250"}]}
  - {speaker: Pia, text: "But I do have 4 blue chairs at 75 each,", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs at 75 each"}]}
  - {speaker: Pia, text: "so let's take the blue table.", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [cheap-blue-table], says: [type, color], form: definite, role: object, text: "the blue table"}]}
  - {speaker: Vik, text: "Sure, I'll get the 350 table.", acts: [commit], solution: determinate, mentions: [{items: [dear-blue-table], says: [type, price], form: definite, role: object, text: "the 350 table"}]}
  - {speaker: Vik, text: "That leaves 150 after your chairs.", mentions: [{items: [blue-chairs], says: [type, owner], form: definite, role: other, text: "your chairs"}]}
  - {speaker: Pia, text: "Oh no,", acts: [reject], mentions: [{items: [dear-blue-table], says: [], form: implicit, role: other}]}
  - {speaker: Pia, text: "I meant the one for 200.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [cheap-blue-table], says: [price], form: definite, role: object, text: "the one for 200"}]}
  - {speaker: Vik, text: "Ha, okay, the $200 blue table.", acts: [commit], solution: determinate, mentions: [{items: [cheap-blue-table], says: [type, color, price], form: definite, role: other, text: "the $200 blue table"}]}
  - {speaker: Vik, text: "And go ahead with the 4 blue chairs.", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 blue chairs"}]}
  - {speaker: Pia, text: "Will do.", acts: [commit], solution: determinate, mentions: [{items: [blue-chairs], says: [], form: implicit, role: object}]}
  - {speaker: Pia, text: "Now we have 300 left."}
  - {speaker: Pia, text: "I have a red rug for 150 and a yellow lamp for 50.", goal: optional-item, acts: [open-option], solution: indeterminate, mentions: [{items: [pia-red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 150"}, {items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 50"}]}
  - {speaker: Vik, text: "I have a red rug for 200 and a blue lamp for 100.", acts: [open-option], solution: determinate, mentions: [{items: [vik-red-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a red rug for 200"}, {items: [blue-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue lamp for 100"}]}
  - {speaker: Vik, text: "My rug and the blue lamp would use it all up.", acts: [action-directive, offer], solution: determinate, constraints: {price-limit: explicit}, mentions: [{items: [vik-red-rug], says: [type, owner], form: definite, role: subject, text: "My rug"}, {items: [blue-lamp], says: [type, color], form: definite, role: subject, text: "the blue lamp"}]}
  - {speaker: Pia, text: "And they match the rooms,", mentions: [{items: [vik-red-rug, blue-lamp], says: [], form: pronoun, role: subject, text: "they"}]}
  - {speaker: Pia, text: "so buy them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [vik-red-rug, blue-lamp], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Pia, text: "I'll skip my rug.", acts: [reject], mentions: [{items: [pia-red-rug], says: [type, owner], form: definite, role: object, text: "my rug"}]}
  - {speaker: Vik, text: "So I'm getting the $300 sofa, the $200 table, the $200 rug and the lamp.", goal: sofa, acts: [commit], solution: determinate, mentions: [{items: [vik-red-sofa], says: [type, price], form: definite, role: object, text: "the $300 sofa"}, {items: [cheap-blue-table], says: [type, price], form: definite, role: object, text: "the $200 table"}, {items: [vik-red-rug], says: [type, price], form: definite, role: object, text: "the $200 rug"}, {items: [blue-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Pia, text: "And I get the blue chairs.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color], form: definite, role: object, text: "the blue chairs"}]}
  - {speaker: Pia, text: "That was easy!"}
