# Model-written and model-labelled.
id: eli-mara-3
domain: furniture
problem: 3
items:
  blue-sofa: {type: sofa, color: blue, price: 300, owner: Mara, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Mara, quantity: 4}
  red-chairs: {type: chair, color: red, price: 125, owner: Eli, quantity: 4}
  yellow-table: {type: table, color: yellow, price: 250, owner: Eli, quantity: 1}
  red-table: {type: table, color: red, price: 150, owner: Eli, quantity: 1}
  blue-rug: {type: rug, color: blue, price: 250, owner: Eli, quantity: 1}
  blue-lamps: {type: lamp, color: blue, price: 100, owner: Eli, quantity: 2}
utterances:
  - {speaker: Eli, text: "450 for me."}
  - {speaker: Eli, text: "no 350, ugh"}
  - {speaker: Mara, text: "i have 500 so only 850."}
  - {speaker: Mara, text: "cheapest of everything then.", constraints: {price-evaluator: explicit}}
  - {speaker: Mara, text: "i have 1 blue sofa for 300 and 4 yellow chairs for 50 each", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [blue-sofa], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 blue sofa for 300"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 yellow chairs for 50 each"}]}
  - {speaker: Eli, text: "4 chairs for 50 total??", goal: chairs, acts: [info-request], mentions: [{items: [yellow-chairs], says: [type, price, quantity], form: indefinite, role: other, text: "4 chairs for 50 total"}]}
  - {speaker: Eli, text: "get em", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-chairs], says: [], form: pronoun, role: object, text: "em"}]}
  - {speaker: Mara, text: "no the yellow chairs are 50 EACH, 200 in all", mentions: [{items: [yellow-chairs], says: [type, color, price], form: definite, role: subject, text: "the yellow chairs"}]}
  - {speaker: Eli, text: "oh right."}
  - {speaker: Eli, text: "still beats my red chairs at 125.", solution: determinate, mentions: [{items: [yellow-chairs], says: [], form: implicit, role: subject, acts: [action-directive, offer]}, {items: [red-chairs], says: [type, color, price, owner], form: definite, role: object, acts: [open-option], text: "my red chairs at 125"}]}
  - {speaker: Eli, text: "and buy the blue sofa, i have none", goal: sofa, acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color], form: definite, role: object, text: "the blue sofa"}]}
  - {speaker: Mara, text: "ok i'm buying both.", acts: [commit], solution: determinate, mentions: [{items: [blue-sofa, yellow-chairs], says: [], form: pronoun, role: object, text: "both"}]}
  - {speaker: Mara, text: "so we have my blue sofa for 300 and my 4 yellow chairs for 200, 350 left.", mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: definite, role: object, text: "my blue sofa for 300"}, {items: [yellow-chairs], says: [type, color, price, owner, quantity], form: definite, role: object, text: "my 4 yellow chairs for 200"}]}
  - {speaker: Mara, text: "tables?", goal: table, acts: [info-request]}
  - {speaker: Eli, text: "i have a yellow table 250 and a red one 150.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow table 250"}, {items: [red-table], says: [color, price, owner], form: indefinite, role: object, relation: anaphora, text: "a red one 150"}]}
  - {speaker: Eli, text: "ill get the yellow, matches the chairs.", acts: [action-directive, offer], solution: indeterminate, constraints: {color-match: explicit}, mentions: [{items: [yellow-table], says: [color], form: definite, role: object, text: "the yellow"}, {items: [yellow-chairs], says: [type], form: definite, role: object, text: "the chairs"}]}
  - {speaker: Eli, text: "hold on the yellow table is 400,", updates: {yellow-table: {price: 400}}, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: subject, text: "the yellow table"}]}
  - {speaker: Eli, text: "i was looking at a rug", mentions: [{items: [blue-rug], says: [type], form: indefinite, role: other, text: "a rug"}]}
  - {speaker: Mara, text: "then we can't afford it.", acts: [reject], mentions: [{items: [yellow-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Mara, text: "take the red table for 150", acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-table], says: [type, color, price], form: definite, role: object, text: "the red table for 150"}]}
  - {speaker: Eli, text: "k red table bought.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, color], form: definite, role: subject, text: "red table"}]}
  - {speaker: Eli, text: "200 left so my blue rug is out", goal: optional-item, acts: [reject], constraints: {price-upper-limit: implicit}, mentions: [{items: [blue-rug], says: [type, color, owner], form: definite, role: subject, text: "my blue rug"}]}
  - {speaker: Mara, text: "how much?", acts: [info-request], mentions: [{items: [blue-rug], says: [], form: implicit, role: subject}]}
  - {speaker: Eli, text: "thats the 250 i misread.", mentions: [{items: [blue-rug], says: [], stated: [price], form: demonstrative, role: subject, text: "that"}]}
  - {speaker: Eli, text: "i have 2 blue lamps 100 each tho.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [blue-lamps], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 blue lamps 100 each"}]}
  - {speaker: Eli, text: "checked twice"}
  - {speaker: Mara, text: "great, buy those 2 lamps", acts: [action-directive, commit], solution: determinate, mentions: [{items: [blue-lamps], says: [type, quantity], form: demonstrative, role: object, text: "those 2 lamps"}]}
  - {speaker: Eli, text: "bought", acts: [commit], solution: determinate, mentions: [{items: [blue-lamps], says: [], form: implicit, role: object}]}
  - {speaker: Mara, text: "to sum up, the blue sofa 300 and 2 blue lamps 200 in the living room.", goal: sofa, mentions: [{items: [blue-sofa], says: [type, color, price], form: definite, role: other, text: "the blue sofa 300"}, {items: [blue-lamps], says: [type, color, price, quantity], form: indefinite, role: other, text: "2 blue lamps 200"}]}
  - {speaker: Mara, text: "the red table 150 and 4 yellow chairs 200 in the dining room.", goal: table, mentions: [{items: [red-table], says: [type, color, price], form: definite, role: other, text: "the red table 150"}, {items: [yellow-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "4 yellow chairs 200"}]}
  - {speaker: Mara, text: "850 exactly"}
