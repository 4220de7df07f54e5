# What `nlg-refexp demo` plays. A bot line with no item is about whatever the user last referred to.
catalog: catalogs/furniture.csv
lines:
  - user: Do you have a rug?
  - {bot: "I have {item}.", item: yellow-rug}
  - user: I need a couch too.
  - {bot: "We have {item}.", item: [red-sofa, blue-sofa]}
  - user: Is the sofa in stock?
  - user: blue
  - {bot: "Yes, {item} is in stock."}
  - {bot: "{item} is pure wool, by the way.", item: yellow-rug}
  - {bot: "{item} also comes with a mat.", item: yellow-rug}
  - {bot: "And {item} has just come in.", item: green-chairs}
  - user: I'll take the cheaper sofa.
  - {bot: "Shall I order {item}?", confirm: true}
