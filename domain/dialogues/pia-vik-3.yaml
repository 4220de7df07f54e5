# Model-written and model-labelled.
id: pia-vik-3
domain: furniture
problem: 3
items:
  cheap-green-sofa: {type: sofa, color: green, price: 450, owner: Pia, quantity: 1}
  dear-green-sofa: {type: sofa, color: green, price: 550, owner: Pia, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 400, owner: Vik, quantity: 1}
  green-rug: {type: rug, color: green, price: 100, owner: Vik, quantity: 1}
  vik-red-chairs: {type: chair, color: red, price: 75, owner: Vik, quantity: 4}
  yellow-table: {type: table, color: yellow, price: 150, owner: Vik, quantity: 1}
  pia-red-chairs: {type: chair, color: red, price: 100, owner: Pia, quantity: 4}
  red-table: {type: table, color: red, price: 250, owner: Pia, quantity: 1}
  vik-red-lamp: {type: lamp, color: red, price: 150, owner: Vik, quantity: 1}
  pia-red-lamp: {type: lamp, color: red, price: 200, owner: Pia, quantity: 1}
utterances:
  - {speaker: Pia, text: "Last one!"}
  - {speaker: Pia, text: "I have 750."}
  - {speaker: Pia, text: "I have a green sofa for 450 and a green sofa for 550.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [cheap-green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 450"}, {items: [dear-green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 550"}]}
  - {speaker: Vik, text: "Twins again!"}
  - {speaker: Vik, text: "I have 600, and a blue sofa for 400.", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 400"}]}
  - {speaker: Vik, text: "I also have a green rug for 100, so green would be nice.", goal: optional-item, acts: [open-option], solution: indeterminate, constraints: {color-limit: explicit, color-match: implicit}, mentions: [{items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for 100"}]}
  - {speaker: Pia, text: "Then let's take the $450 sofa and your rug.", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [cheap-green-sofa], says: [type, price], form: definite, role: object, text: "the $450 sofa"}, {items: [green-rug], says: [type, owner], form: definite, role: object, text: "your rug"}]}
  - {speaker: Vik, text: "Okay, buy that one.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [cheap-green-sofa], says: [], form: demonstrative, role: object, text: "that one"}]}
  - {speaker: Vik, text: "I have 4 red chairs at 75 each and a yellow table for 150.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [vik-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs at 75 each"}, {items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 150"}]}
  - {speaker: Pia, text: "I have 4 red chairs too, at 100 each.", acts: [open-option], solution: determinate, mentions: [{items: [pia-red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 red chairs"}]}
  - {speaker: Pia, text: "And I have a red table for 250.", goal: table, acts: [open-option], solution: determinate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for 250"}]}
  - {speaker: Vik, text: "Let's get your red table and the red chairs.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-table], says: [type, color, owner], form: definite, role: object, text: "your red table"}, {items: [vik-red-chairs], says: [type, color], form: definite, role: object, text: "the red chairs"}]}
  - {speaker: Pia, text: "Okay, I'll buy the table and my 4 chairs.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type], form: definite, role: object, text: "the table"}, {items: [pia-red-chairs], says: [type, owner, quantity], form: definite, role: object, text: "my 4 chairs"}]}
  - {speaker: Pia, text: "That leaves 150."}
  - {speaker: Vik, text: "Wait, I was counting on my $75 chairs.", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [vik-red-chairs], says: [type, price, owner], form: definite, role: object, text: "my $75 chairs"}]}
  - {speaker: Vik, text: "I get 250 left."}
  - {speaker: Pia, text: "Oh, you're right, yours are cheaper.", mentions: [{items: [vik-red-chairs], says: [owner], form: definite, role: subject, text: "yours"}]}
  - {speaker: Pia, text: "You buy them.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [vik-red-chairs], says: [], form: pronoun, role: object, text: "them"}]}
  - {speaker: Pia, text: "Do you have any lamps?", goal: optional-item, acts: [info-request]}
  - {speaker: Vik, text: "I have a red lamp for 150.", acts: [open-option], solution: indeterminate, mentions: [{items: [vik-red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for 150"}]}
  - {speaker: Pia, text: "I have a red one for 200.", acts: [open-option], solution: determinate, mentions: [{items: [pia-red-lamp], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a red one for 200"}]}
  - {speaker: Pia, text: "Let's get the $150 lamp.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [vik-red-lamp], says: [type, price], form: definite, role: object, text: "the $150 lamp"}]}
  - {speaker: Vik, text: "Okay, I'll buy my lamp.", acts: [commit], solution: determinate, mentions: [{items: [vik-red-lamp], says: [type, owner], form: definite, role: object, text: "my lamp"}]}
  - {speaker: Vik, text: "What about the last 100?", acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Pia, text: "We could go back and switch to the $550 sofa.", goal: sofa, acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [dear-green-sofa], says: [type, price], form: definite, role: other, text: "the $550 sofa"}]}
  - {speaker: Vik, text: "Is that one green too?", acts: [info-request], mentions: [{items: [dear-green-sofa], says: [color], form: demonstrative, role: subject, text: "that one"}]}
  - {speaker: Pia, text: "Yes, it is.", mentions: [{items: [dear-green-sofa], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Vik, text: "Then buy the green sofa for 550.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [dear-green-sofa], says: [type, color, price], form: definite, role: object, text: "the green sofa for 550"}]}
  - {speaker: Vik, text: "I have the 4 red chairs, the red lamp and the green rug.", goal: chairs, mentions: [{items: [vik-red-chairs], says: [type, color, owner, quantity], form: definite, role: object, text: "the 4 red chairs"}, {items: [vik-red-lamp], says: [type, color, owner], form: definite, role: object, text: "the red lamp"}, {items: [green-rug], says: [type, color, owner], form: definite, role: object, text: "the green rug"}]}
  - {speaker: Pia, text: "And I have the expensive sofa and the $250 table.", goal: sofa, mentions: [{items: [dear-green-sofa], says: [type, price, owner], form: definite, role: object, text: "the expensive sofa"}, {items: [red-table], says: [type, price, owner], form: definite, role: object, text: "the $250 table"}]}
  - {speaker: Pia, text: "Thanks, this was fun!"}
