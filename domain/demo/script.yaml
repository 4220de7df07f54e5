# What `nlg-refexp demo` plays. A bot line with no `item` is about the item whose values it gives under `theirs`, or else
# about whatever the user last referred to.
negotiation:
  title: Two people furnish a flat. We know only our own items, and learn the user's from what they say.
  domain: furniture
  catalog:
    red-sofa: {type: sofa, color: red, price: 300, owner: bot, quantity: 1}
    green-chairs: {type: chair, color: green, price: 50, owner: bot, quantity: 4}
    yellow-rug: {type: rug, color: yellow, price: 150, owner: bot, quantity: 1}
  lines:
    - {bot: "I have {item}.", item: red-sofa}
    - user: I have a blue sofa for 250 and a yellow one for 350.
    - {bot: "Let's take {item}.", theirs: {color: blue}, acts: [action-directive, offer]}
    - user: OK.
    - {bot: "I have {item}.", item: green-chairs}
    - user: I've got 2 green chairs too. They cost 75 each.
    - user: Let's use two of yours and both of mine.
    - {bot: Agreed., acts: [commit]}
    - {bot: "I also have {item}.", item: yellow-rug}
    - {bot: "Shall we buy {item}?", item: yellow-rug, acts: [action-directive, offer]}
    - user: No, we can't afford it.
shop:
  title: A shop, with no owners.
  catalog: catalogs/furniture.csv
  lines:
    - user: I need a couch.
    - {bot: "We have {item}.", item: [red-sofa, blue-sofa]}
    - user: Is the sofa in stock?
    - user: blue
    - {bot: "Yes, {item} is in stock."}
    - user: I'll take the cheaper sofa.
    - {bot: "Shall I order {item}?", confirm: true}
