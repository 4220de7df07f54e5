# Model-written and model-labelled.
id: dev-lucy-2
domain: furniture
problem: 2
items:
  yellow-table: {type: table, color: yellow, price: 150, owner: Lucy, quantity: 1}
  blue-table: {type: table, color: blue, price: 300, owner: Dev, quantity: 1}
  yellow-chairs: {type: chair, color: yellow, price: 50, owner: Lucy, quantity: 2}
  green-chairs: {type: chair, color: green, price: 75, owner: Dev, quantity: 4}
  two-green-chairs: {type: chair, color: green, price: 75, owner: Dev, quantity: 2}
  red-sofa: {type: sofa, color: red, price: 300, owner: Lucy, quantity: 1}
  blue-sofa: {type: sofa, color: blue, price: 550, owner: Dev, quantity: 1}
  red-lamp: {type: lamp, color: red, price: 100, owner: Dev, quantity: 1}
utterances:
  - {speaker: Dev, text: "Good afternoon, I have only $400 this time."}
  - {speaker: Lucy, text: "I have $500,"}
  - {speaker: Lucy, text: "and I would like to do the table first if you don't mind.", goal: table}
  - {speaker: Lucy, text: "I have one yellow table for $150.", acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-table], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "one yellow table for $150"}]}
  - {speaker: Dev, text: "One yellow table for $150, I see.", mentions: [{items: [yellow-table], says: [type, color, price, quantity], form: indefinite, role: other, text: "One yellow table for $150"}]}
  - {speaker: Dev, text: "Mine is a blue table for $300, which seems too much.", acts: [open-option], solution: determinate, constraints: {price-evaluator: implicit}, mentions: [{items: [blue-table], says: [type, color, price, owner], form: indefinite, role: other, text: "a blue table for $300"}]}
  - {speaker: Dev, text: "Please buy the $150 yellow table.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [yellow-table], says: [type, color, price], form: definite, role: object, text: "the $150 yellow table"}]}
  - {speaker: Lucy, text: "All right, I will buy it.", acts: [commit], solution: determinate, mentions: [{items: [yellow-table], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Lucy, text: "Next, I have 2 yellow chairs for $50 each.", goal: chairs, acts: [open-option], solution: indeterminate, mentions: [{items: [yellow-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "2 yellow chairs for $50 each"}]}
  - {speaker: Dev, text: "That is 2 yellow chairs at $50 apiece?", acts: [info-request], mentions: [{items: [yellow-chairs], says: [type, color, price, quantity], form: indefinite, role: other, text: "2 yellow chairs at $50 apiece"}]}
  - {speaker: Dev, text: "I have 4 green chairs at $75 each.", acts: [open-option], solution: determinate, mentions: [{items: [green-chairs], says: [type, color, price, owner, quantity], form: indefinite, role: object, text: "4 green chairs at $75 each"}]}
  - {speaker: Lucy, text: "They won't match, but I don't think we can help that.", constraints: {color-match: explicit}, mentions: [{items: [green-chairs], says: [], form: pronoun, role: subject, text: "They"}]}
  - {speaker: Lucy, text: "Could we take 2 of your green chairs along with my yellow ones?", acts: [action-directive, offer], solution: determinate, mentions: [{items: [two-green-chairs], says: [type, color, owner, quantity], form: indefinite, role: object, relation: subset, text: "2 of your green chairs"}, {items: [yellow-chairs], says: [color, owner], form: definite, role: other, text: "my yellow ones"}]}
  - {speaker: Dev, text: "Certainly, I will buy 2 green chairs for $150.", acts: [commit], solution: determinate, mentions: [{items: [two-green-chairs], says: [type, color, price, quantity], form: indefinite, role: object, text: "2 green chairs for $150"}]}
  - {speaker: Lucy, text: "And I will get the 2 yellow ones.", acts: [commit], solution: determinate, mentions: [{items: [yellow-chairs], says: [color, quantity], form: definite, role: object, text: "the 2 yellow ones"}]}
  - {speaker: Lucy, text: "Now for the living room, I have a red sofa for $300.", goal: sofa, acts: [open-option], solution: indeterminate, mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for $300"}]}
  - {speaker: Dev, text: "You have a red sofa for $300.", mentions: [{items: [red-sofa], says: [type, color, price, owner], form: indefinite, role: object, text: "a red sofa for $300"}]}
  - {speaker: Lucy, text: "Oh, I am sorry, the red sofa is actually $400.", updates: {red-sofa: {price: 400}}, mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: subject, text: "the red sofa"}]}
  - {speaker: Lucy, text: "I was reading the line below it.", mentions: [{items: [red-sofa], says: [], form: pronoun, role: other, text: "it"}]}
  - {speaker: Dev, text: "So the red sofa is $400.", mentions: [{items: [red-sofa], says: [type, color, price], form: definite, role: subject, text: "the red sofa"}]}
  - {speaker: Dev, text: "That is still cheaper than my $550 blue sofa.", acts: [open-option], solution: determinate, mentions: [{items: [red-sofa], says: [], form: demonstrative, role: subject, text: "That"}, {items: [blue-sofa], says: [type, color, price, owner], form: definite, role: other, text: "my $550 blue sofa"}]}
  - {speaker: Dev, text: "Let's take yours.", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-sofa], says: [owner], form: definite, role: object, text: "yours"}]}
  - {speaker: Lucy, text: "Fine, I have put it in the living room.", acts: [commit], solution: determinate, mentions: [{items: [red-sofa], says: [], form: pronoun, role: object, text: "it"}]}
  - {speaker: Lucy, text: "Do you have anything for the last $100?", goal: optional-item, acts: [info-request], constraints: {price-limit: explicit}}
  - {speaker: Dev, text: "I have a red lamp for $100.", acts: [open-option], solution: determinate, mentions: [{items: [red-lamp], says: [type, color, price, owner], form: indefinite, role: object, text: "a red lamp for $100"}]}
  - {speaker: Lucy, text: "Please buy that lamp,", acts: [action-directive, offer], solution: determinate, mentions: [{items: [red-lamp], says: [type], form: demonstrative, role: object, text: "that lamp"}]}
  - {speaker: Lucy, text: "since it goes with our red sofa.", constraints: {color-match: explicit}, mentions: [{items: [red-lamp], says: [], form: pronoun, role: subject, text: "it"}, {items: [red-sofa], says: [type, color, owner], form: definite, role: other, text: "our red sofa"}]}
  - {speaker: Dev, text: "I will buy the red lamp for $100.", acts: [commit], solution: determinate, mentions: [{items: [red-lamp], says: [type, color, price], form: definite, role: object, text: "the red lamp for $100"}]}
  - {speaker: Dev, text: "With the $400 sofa, the $150 table and the four chairs, that makes exactly $900.", goal: sofa, mentions: [{items: [red-sofa], says: [type, price], form: definite, role: other, text: "the $400 sofa"}, {items: [yellow-table], says: [type, price], form: definite, role: other, text: "the $150 table"}, {items: [yellow-chairs, two-green-chairs], says: [type, quantity], form: definite, role: other, relation: set, text: "the four chairs"}]}
