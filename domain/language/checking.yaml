# Words that claim nothing about an item or a sale. `check` fails any other word that the item's values don't bear out.
grammar: [a, an, the, this, that, these, those, it, its, they, them, their, one, ones, both, each, some, other, another,
  i, me, my, mine, we, us, our, ours, you, your, yours, there, here, what, which, who, how, is, are, am, was, were, be, been, being,
  do, does, did, has, have, had, will, would, can, could, shall, should, may, might, not, "no", and, or, but, so, if, then, while,
  as, at, by, for, from, in, of, "on", to, with, about, than, also, too, just, only, even, still, now, very, really, quite, truly, much, well]
talk: [hello, hi, hey, thanks, thank, please, sorry, sure, "yes", ok, okay, course, certainly, absolutely, definitely, honestly, actually,
  unfortunately, however, alternatively, instead, currently, right, news, happy, glad, let, lets, know, think, tell, hear, more, else,
  anything, something, any, help, question, questions, like, love, want, need, prefer, interested, look, looks, looking, see, show, find, found, got,
  check, consider, try, take, go, get, buy, order, book, add, choose, pick, recommend, suggest, offer, offers, make, makes, made,
  come, comes, cost, costs, costing, priced, apiece, called, named, colored, coloured, features, featuring, sound, sounds, suit, suits,
  choice, choices, option, options, item, items, piece, pieces, pair, pairs, model, addition, home, room, cart, basket]
# Matters of taste, which no catalogue could settle.
praise: [good, great, nice, nicer, lovely, beautiful, pretty, cute, gorgeous, fine, perfect, ideal, wonderful, amazing, excellent,
  fantastic, fabulous, brilliant, stylish, elegant, charming, stunning, handsome, attractive, delicious, tasty, cosy, cozy, comfy, comfortable]
