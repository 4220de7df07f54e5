# Model-written and model-labelled.
id: ned-uma-2
domain: furniture
problem: 2
items:
  green-sofa: {type: sofa, color: green, price: 350, owner: Uma, quantity: 1}
  blue-table: {type: table, color: blue, price: 200, owner: Uma, quantity: 1}
  yellow-sofa: {type: sofa, color: yellow, price: 250, owner: Ned, quantity: 1}
  red-table: {type: table, color: red, price: 100, owner: Ned, quantity: 1}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Uma, quantity: 4}
  two-blue-chairs: {type: chair, color: blue, price: 75, owner: Uma, quantity: 2}
  red-chairs: {type: chair, color: red, price: 50, owner: Ned, quantity: 2}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Uma, quantity: 1}
  green-rug: {type: rug, color: green, price: 100, owner: Uma, quantity: 1}
utterances:
  - {speaker: Ned, text: "Does the money from last time carry over?", acts: [info-request]}
  - {speaker: Ned, text: "It says $300."}
  - {speaker: Uma, text: "no its all new."}
  - {speaker: Uma, text: "i only have 450 so we need to go cheap.", constraints: {price-evaluator: explicit}}
  - {speaker: Uma, text: "i have a green sofa for 350 and a blue table for 200", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a green sofa for 350"}, {items: [blue-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue table for 200"}]}
  - {speaker: Ned, text: "I have a yellow sofa for $250 and a red table for $100.", acts: [open-option], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow sofa for $250"}, {items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a red table for $100"}]}
  - {speaker: Ned, text: "Do we still have to match?", acts: [info-request]}
  - {speaker: Uma, text: "only if we can."}
  - {speaker: Uma, text: "get your 250 sofa, its the cheapest", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, price, owner], form: definite, role: object, text: "your 250 sofa"}, {items: [yellow-sofa], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Ned, text: "OK, I'll buy the yellow sofa for $250.", acts: [commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [type, color, price], form: definite, role: object, text: "the yellow sofa for $250"}]}
  - {speaker: Ned, text: "And the red table too?", goal: table, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-table], says: [type, color], form: definite, role: object, text: "the red table"}]}
  - {speaker: Uma, text: "chairs first.", goal: chairs}
  - {speaker: Uma, text: "i have 4 blue chairs at 75 each", acts: [open-option], solution: indeterminate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 blue chairs at 75 each"}]}
  - {speaker: Ned, text: "I have 2 red chairs at $50 each.", acts: [open-option], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 red chairs at $50 each"}]}
  - {speaker: Ned, text: "Are 2 enough?", acts: [info-request]}
  - {speaker: Uma, text: "no we need four."}
  - {speaker: Uma, text: "my blue chairs with the blue table would be 500, exactly what we have", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-chairs], says: [type, color, owner], form: definite, role: subject, text: "my blue chairs"}, {items: [blue-table], says: [type, color], form: definite, role: other, text: "the blue table"}]}
  - {speaker: Ned, text: "Wait, I'm sorry, my sofa is $300.", goal: sofa, updates: {yellow-sofa: {price: 300}}, mentions: [{items: [yellow-sofa], says: [type, price, owner], form: definite, role: subject, text: "my sofa"}]}
  - {speaker: Ned, text: "I was looking at a rug."}
  - {speaker: Ned, text: "Is it too late to change?", acts: [info-request]}
  - {speaker: Uma, text: "no."}
  - {speaker: Uma, text: "its still cheaper than my 350 one", mentions: [{items: [yellow-sofa], says: [], form: pronoun, role: subject, text: "it"}, {items: [green-sofa], says: [price, owner], form: definite, role: other, text: "my 350 one"}]}
  - {speaker: Uma, text: "so keep it.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Uma, text: "but then the blue table is out.", goal: table, acts: [reject], constraints: {color-match: implicit}, mentions: [{items: [blue-table], says: [type, color], form: definite, role: subject, text: "the blue table"}]}
  - {speaker: Uma, text: "take the 100 dollar table", acts: [action-directive, commit], solution: determinate, mentions: [{items: [red-table], says: [type, price], form: definite, role: object, text: "the 100 dollar table"}]}
  - {speaker: Ned, text: "So the red table for $100 with your 4 blue chairs?", acts: [info-request], mentions: [{items: [red-table], says: [type, color, price], form: definite, role: other, text: "the red table for $100"}, {items: [blue-chairs], says: [type, color, owner, quantity], form: definite, role: other, text: "your 4 blue chairs"}]}
  - {speaker: Ned, text: "Is that allowed?", acts: [info-request]}
  - {speaker: Uma, text: "allowed, but use your two $50 chairs and just 2 of mine, saves 50", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chairs], says: [type, price, owner, quantity], form: definite, role: object, text: "your two $50 chairs"}, {items: [two-blue-chairs], says: [owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of mine"}]}
  - {speaker: Ned, text: "OK, my 2 red chairs and 2 of the blue.", acts: [commit], solution: determinate, mentions: [{items: [red-chairs], says: [type, color, owner, quantity], form: definite, role: other, text: "my 2 red chairs"}, {items: [two-blue-chairs], says: [color, quantity], form: indefinite, role: other, text: "2 of the blue"}]}
  - {speaker: Ned, text: "Do we get to keep the last $100?", acts: [info-request]}
  - {speaker: Uma, text: "no, spend it.", goal: optional-item, constraints: {price-limit: explicit}}
  - {speaker: Uma, text: "i have a yellow lamp for 100 and a green rug for 100.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 100"}, {items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a green rug for 100"}]}
  - {speaker: Uma, text: "the yellow lamp is better with a yellow sofa", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-lamp], says: [type, color], form: definite, role: subject, text: "the yellow lamp"}]}
  - {speaker: Ned, text: "Yes, buy the lamp.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [type], form: definite, role: object, text: "the lamp"}]}
  - {speaker: Ned, text: "Do I press the button now?", acts: [info-request]}
  - {speaker: Uma, text: "yes"}
