# Model-written and model-labelled.
id: gus-nina-2
domain: furniture
problem: 2
items:
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Gus, quantity: 4}
  one-yellow-chair: {type: chair, color: yellow, price: 50, owner: Gus, quantity: 1}
  two-yellow-chairs: {type: chair, color: yellow, price: 50, owner: Gus, quantity: 2}
  blue-chairs: {type: chair, color: blue, price: 75, owner: Nina, quantity: 3}
  two-blue-chairs: {type: chair, color: blue, price: 75, owner: Nina, quantity: 2}
  yellow-table: {type: table, color: yellow, price: 250, owner: Gus, quantity: 1}
  blue-table: {type: table, color: blue, price: 100, owner: Nina, quantity: 1}
  red-table: {type: table, color: red, price: 125, owner: Nina, quantity: 1}
  green-sofa: {type: sofa, color: green, price: 350, owner: Nina, quantity: 1}
  red-sofa: {type: sofa, color: red, price: 500, owner: Gus, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 50, owner: Gus, quantity: 1}
utterances:
  - {speaker: Gus, text: "Only 300 this time."}
  - {speaker: Gus, text: "Start with chairs, they eat the money.", goal: chairs}
  - {speaker: Gus, text: "I have 4 yellow chairs at 50.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs at 50"}]}
  - {speaker: Nina, text: "400 here."}
  - {speaker: Nina, text: "i have 3 blue chairs for $75 each.", acts: [open-option], solution: determinate, mentions: [{items: [blue-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 blue chairs for $75 each"}]}
  - {speaker: Nina, text: "are yours really 50 apiece?", acts: [info-request], mentions: [{items: [yellow-chairs], says: [owner], stated: [price], form: definite, role: subject, text: "yours"}]}
  - {speaker: Gus, text: "Yes. We're getting the 4 yellow chairs.", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [yellow-chairs], says: [type, color, quantity], form: definite, role: object, text: "the 4 yellow chairs"}]}
  - {speaker: Nina, text: "shouldn't we look at tables before we decide on them?", acts: [info-request], mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: other, text: "them"}]}
  - {speaker: Gus, text: "Fine. I have a yellow table for 250.", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table for 250"}]}
  - {speaker: Gus, text: "What have you got", acts: [info-request]}
  - {speaker: Nina, text: "a blue table for $100 and a red one for $125.", acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: indefinite, role: other, text: "a blue table for $100"}, {items: [red-table], says: [color, price], form: indefinite, role: other, relation: anaphora, text: "a red one for $125"}]}
  - {speaker: Gus, text: "Take my yellow table,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, owner], form: definite, role: object, text: "my yellow table"}]}
  - {speaker: Gus, text: "it matches.", constraints: {color-match: explicit}, mentions: [{items: [yellow-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Nina, text: "250 for that table? no.", acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [yellow-table], says: [type, price], form: demonstrative, role: other, text: "that table"}]}
  - {speaker: Nina, text: "my only sofa is a green one for $350.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: other, relation: anaphora, text: "a green one for $350"}]}
  - {speaker: Nina, text: "can you beat that?", acts: [info-request]}
  - {speaker: Gus, text: "No, mine is a red sofa for 500.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: other, text: "a red sofa for 500"}]}
  - {speaker: Gus, text: "Drop the match.", goal: table, constraints: {color-match: explicit}}
  - {speaker: Gus, text: "Buy your blue table for 100.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price, owner], form: definite, role: object, text: "your blue table for 100"}]}
  - {speaker: Nina, text: "ok i will buy the blue table for $100.", acts: [commit], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: definite, role: object, text: "the blue table for $100"}]}
  - {speaker: Nina, text: "but then why not use my blue chairs with it?", goal: chairs, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [blue-chairs], says: [type, color, owner], form: definite, role: object, text: "my blue chairs"}, {items: [blue-table], says: [], form: pronoun, role: other, text: "it", acts: [commit]}]}
  - {speaker: Gus, text: "Your 3 blue plus 1 of my yellow is 275.", acts: [reject], mentions: [{items: [blue-chairs], says: [color, owner, quantity], form: definite, role: subject, text: "Your 3 blue"}, {items: [one-yellow-chair], says: [color, owner, quantity], form: indefinite, role: subject, relation: subset, text: "1 of my yellow"}]}
  - {speaker: Gus, text: "We only have 250 after the sofa.", constraints: {price-upper-limit: explicit}, mentions: [{items: [green-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Gus, text: "Stay with the 50 dollar chairs.", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [yellow-chairs], says: [type, price], form: definite, role: other, text: "the 50 dollar chairs"}]}
  - {speaker: Nina, text: "what about 2 of my blue chairs and 2 of your yellow chairs?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [two-blue-chairs], says: [type, color, owner, quantity], form: indefinite, role: other, relation: subset, text: "2 of my blue chairs"}, {items: [two-yellow-chairs], says: [type, color, owner, quantity], form: indefinite, role: other, relation: subset, text: "2 of your yellow chairs"}]}
  - {speaker: Nina, text: "that's exactly 250"}
  - {speaker: Gus, text: "No,", acts: [reject], mentions: [{items: [two-blue-chairs, two-yellow-chairs], says: [], form: implicit, role: other}]}
  - {speaker: Gus, text: "I have a green lamp for 50 and an extra piece is worth more.", goal: optional-item, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 50"}]}
  - {speaker: Gus, text: "Get the green sofa.", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-sofa], says: [type, color], form: definite, role: object, text: "the green sofa"}]}
  - {speaker: Nina, text: "alright.", acts: [commit], solution: determinate}
  - {speaker: Nina, text: "i'm buying my green sofa for $350.", acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: object, text: "my green sofa for $350"}]}
  - {speaker: Nina, text: "and i agree to your 4 yellow chairs for $200 total.", goal: chairs, acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: definite, role: other, text: "your 4 yellow chairs for $200 total"}]}
  - {speaker: Nina, text: "does the lamp go in the living room?", goal: optional-item, acts: [info-request], mentions: [{items: [green-lamp], says: [type], form: definite, role: subject, text: "the lamp"}]}
  - {speaker: Gus, text: "Yes put it by the sofa.", mentions: [{items: [green-lamp], says: [], form: pronoun, role: object, text: "it"}, {items: [green-sofa], says: [type], form: definite, role: other, text: "the sofa"}]}
  - {speaker: Nina, text: "ok, 1 green lamp for $50.", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, price, quantity], form: indefinite, role: other, text: "1 green lamp for $50"}]}
  - {speaker: Nina, text: "so i pay for the $350 sofa and the $100 table and we have 0 left.", goal: sofa, mentions: [{items: [green-sofa], says: [type, price], form: definite, role: other, text: "the $350 sofa"}, {items: [blue-table], says: [type, price], form: definite, role: other, text: "the $100 table"}]}
  - {speaker: Gus, text: "Correct. Done."}
