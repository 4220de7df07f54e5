# Model-written and model-labelled.
id: hal-priya-3
domain: furniture
problem: 3
items:
  green-sofa: {type: sofa, color: green, price: 300, owner: Hal, quantity: 1}
  green-rug: {type: rug, color: green, price: 100, owner: Hal, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 550, owner: Priya, quantity: 1}
  green-lamp: {type: lamp, color: green, price: 75, owner: Priya, quantity: 1}
  red-table: {type: table, color: red, price: 225, owner: Priya, quantity: 1}
  red-chairs: {type: chair, color: red, price: 100, owner: Priya, quantity: 3}
  red-chair: {type: chair, color: red, price: 50, owner: Hal, quantity: 1}
  blue-table: {type: table, color: blue, price: 150, owner: Hal, quantity: 1}
  yellow-lamp: {type: lamp, color: yellow, price: 100, owner: Hal, quantity: 1}
utterances:
  - {speaker: Hal, text: "last one! 500 dollars and a dream."}
  - {speaker: Hal, text: "i have a kermit green sofa for 300 and a kermit green rug for 100", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a kermit green sofa for 300"}, {items: [green-rug], says: [type, color, price, owner], form: indefinite, role: object, text: "a kermit green rug for 100"}]}
  - {speaker: Priya, text: "650, who's rich now."}
  - {speaker: Priya, text: "i have a blue sofa for 550 and a green lamp for 75", acts: [open-option], solution: determinate, mentions: [{items: [blue-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a blue sofa for 550"}, {items: [green-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a green lamp for 75"}]}
  - {speaker: Hal, text: "550, does it cook too?", acts: [reject], mentions: [{items: [blue-sofa], says: [], stated: [price], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Hal, text: "i vote for my kermit green sofa for 300", acts: [action-directive, offer], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [green-sofa], says: [type, color, price, owner], form: definite, role: other, text: "my kermit green sofa for 300"}]}
  - {speaker: Priya, text: "it does not.", mentions: [{items: [blue-sofa], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Priya, text: "kermit sofa gets my vote too.", acts: [commit], solution: determinate, mentions: [{items: [green-sofa], says: [type], form: definite, role: subject, text: "kermit sofa"}]}
  - {speaker: Priya, text: "lets hold the kermit rug til we can eat.", goal: optional-item, mentions: [{items: [green-rug], says: [type], form: definite, role: object, text: "the kermit rug"}]}
  - {speaker: Priya, text: "i have an elmo red table for 225 and 3 red chairs for 100 each", goal: table, acts: [open-option], solution: indeterminate, mentions: [{items: [red-table], says: [type, color, price, owner], form: indefinite, role: object, text: "an elmo red table for 225"}, {items: [red-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "3 red chairs for 100 each"}]}
  - {speaker: Hal, text: "i have 1 red chair for 50, the runt of the litter.", goal: chairs, acts: [open-option], solution: determinate, mentions: [{items: [red-chair], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "1 red chair for 50"}]}
  - {speaker: Hal, text: "and a blue table for 150", goal: table, acts: [open-option], solution: determinate, mentions: [{items: [blue-table], says: [type, color, price], form: indefinite, role: object, text: "a blue table for 150"}]}
  - {speaker: Priya, text: "aww we have to adopt the runt chair", goal: chairs, acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-chair], says: [type], form: definite, role: object, text: "the runt chair"}]}
  - {speaker: Hal, text: "adopting the runt.", acts: [commit], solution: determinate, mentions: [{items: [red-chair], says: [], form: definite, role: object, text: "the runt"}]}
  - {speaker: Hal, text: "then you get the elmo red table and your 3 elmo chairs", goal: table, acts: [action-directive, offer], solution: determinate, constraints: {color-match: implicit}, mentions: [{items: [red-table], says: [type, color], form: definite, role: object, text: "the elmo red table"}, {items: [red-chairs], says: [type, owner, quantity], form: definite, role: object, text: "your 3 elmo chairs"}]}
  - {speaker: Priya, text: "ok, elmo table and elmo chairs are mine.", acts: [commit], solution: determinate, mentions: [{items: [red-table], says: [type, owner], form: definite, role: subject, text: "elmo table"}, {items: [red-chairs], says: [type, owner], form: definite, role: subject, text: "elmo chairs"}]}
  - {speaker: Priya, text: "sorry blue table", acts: [reject], mentions: [{items: [blue-table], says: [type, color], form: definite, role: other, text: "blue table"}]}
  - {speaker: Hal, text: "it'll get over it.", mentions: [{items: [blue-table], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Hal, text: "275 left,"}
  - {speaker: Hal, text: "back to the rug?", goal: optional-item, acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-rug], says: [type], form: definite, role: other, text: "the rug"}]}
  - {speaker: Priya, text: "yes get the rug.", acts: [action-directive, commit], solution: determinate, mentions: [{items: [green-rug], says: [type], form: definite, role: object, text: "the rug"}]}
  - {speaker: Priya, text: "and i'll throw in my green lamp for 75", acts: [action-directive, offer], solution: determinate, mentions: [{items: [green-lamp], says: [type, color, price, owner], form: definite, role: object, text: "my green lamp for 75"}]}
  - {speaker: Hal, text: "sure, the lamp can join.", acts: [commit], solution: determinate, mentions: [{items: [green-lamp], says: [type], form: definite, role: subject, text: "the lamp"}]}
  - {speaker: Hal, text: "i also have a yellow lamp for 100, hideous", acts: [open-option], solution: determinate, mentions: [{items: [yellow-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a yellow lamp for 100"}]}
  - {speaker: Priya, text: "the hideous lamp gets us to zero though,", acts: [action-directive, offer], solution: determinate, constraints: {price-limit: implicit}, mentions: [{items: [yellow-lamp], says: [type], form: definite, role: subject, text: "the hideous lamp"}]}
  - {speaker: Priya, text: "who cares if it matches", constraints: {color-match: explicit}, mentions: [{items: [yellow-lamp], says: [], form: pronoun, role: subject, text: "it"}]}
  - {speaker: Hal, text: "fine, buying the hideous one.", acts: [commit], solution: determinate, mentions: [{items: [yellow-lamp], says: [], form: definite, role: object, text: "the hideous one"}]}
  - {speaker: Hal, text: "so the sofa, the rug and both lamps in the living room", goal: sofa, mentions: [{items: [green-sofa], says: [type], form: definite, role: other, text: "the sofa"}, {items: [green-rug], says: [type], form: definite, role: other, text: "the rug"}, {items: [green-lamp, yellow-lamp], says: [type, quantity], form: definite, role: other, relation: set, text: "both lamps"}]}
  - {speaker: Priya, text: "and the table, the elmos and the runt in the dining room.", goal: table, mentions: [{items: [red-table], says: [type], form: definite, role: other, text: "the table"}, {items: [red-chairs], says: [], form: definite, role: other, text: "the elmos"}, {items: [red-chair], says: [], form: definite, role: other, text: "the runt"}]}
  - {speaker: Priya, text: "brought to you by the number 0"}
