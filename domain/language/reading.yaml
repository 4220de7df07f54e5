# English word data for reading references. Apostrophes are dropped before words are looked up: "don't" is "dont".
classes:
  the: [the, teh, th]
  a: [a, an, another, some, any, more]
  demonstrative: [this, that, these, those]
  possessive: [my, your, our, ur]
  owned: [mine, yours, ours, urs]
  pronoun: [it, its, they, them, their, theyre, em, he, him, his, she, her, itself, themselves]
  all: [both, all, each, either]
  one: [one, ones]
  other: [other, others]
  not: [not, except]
  generic: [item, items, piece, pieces, product, products, option, options, unit, units, model, choice, thing]
  filler: [single, same, very, far, most, nice, lovely, beautiful, pretty, cute, cool, gorgeous, comfy, great, good, new, particular, specific, hand, shown, colored, coloured, side]
  group: [pair, pairs, set, sets]
plural: [these, those, they, them, their, theyre, em, themselves, ones, others, items, pieces, products, options, units, pairs, sets, both, all, each]
personal: {he: masculine, him: masculine, his: masculine, she: feminine, her: feminine}
owners: {my: speaker, mine: speaker, i: speaker, ive: speaker, your: listener, yours: listener, ur: listener, urs: listener, you: listener, u: listener, our: both, ours: both}
# An index into the items as they were listed or shown.
ordinals: {first: 0, 1st: 0, former: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, fourth: 3, 4th: 3, fifth: 4, 5th: 4, sixth: 5, 6th: 5,
  seventh: 6, 7th: 6, eighth: 7, 8th: 7, ninth: 8, 9th: 8, tenth: 9, 10th: 9, last: -1, latter: -1}
places: {left: 0, leftmost: 0, top: 0, right: -1, rightmost: -1, bottom: -1, middle: middle, center: middle, centre: middle, central: middle, mid: middle}
parts: [top, bottom]  # with no noun these are parts of an item: "from the top"
dollar_prefixes: [us, ca, c, au, nz, hk, mx, nt, r, ec]
before_relatives: [thing, one, ones, furniture, stuff]  # endings of words that "that" follows as in "something that folds"
# Values that a user may name though no item has them. Read as claims, they match nothing; passed over, they would match anything.
common_values:
  color: [beige, black, blue, brown, burgundy, cream, gold, gray, green, grey, ivory, maroon, navy, orange, pink, purple, red, silver, tan, teal, white, yellow]
  material: [bamboo, canvas, cotton, denim, glass, leather, linen, marble, metal, nylon, oak, pine, plastic, silk, steel, suede, velvet, walnut, wool]
sizes: {xs: extra small, s: small, m: medium, l: large, xl: extra large, xxl: xxl}
size_attribute: size
editions: [max, plus, pro, mini, ultra, lite, xl, se, air, deluxe]  # after a name, these make it another name
genders: {female: feminine, woman: feminine, f: feminine, mrs: feminine, ms: feminine, miss: feminine, male: masculine, man: masculine, m: masculine, mr: masculine}
denials: [non, not]
degrees: [so, too, very, as, that]
before_dates: ["on", from, until, till, by, since, before, after]  # "on the 2nd"
# What may stand round a bare value that picks an item: "no, blue please".
round_fragments: ["no", "yes", ok, okay, actually, ill, id, i, take, like, want, prefer, go, with, lets, do, make, it, the, in, at, for, not, and, or,
  just, maybe, um, oh, please, pls, thanks, then, instead, is, fine, good, works, ",", ".", "!"]
numbered: [number, "no", option, item, "#"]  # "number 2"
time_comparatives: {less: [earlier, earliest, early, sooner, soonest], more: [later, latest, late]}
comparatives:
  less: [cheaper, cheapest, cheap, less expensive, least expensive, lower priced, lowest priced, more affordable, most affordable]
  more: [more expensive, most expensive, expensive, pricier, priciest, dearer, dearest, higher priced, highest priced]

prepositions: [of, in, on, at, to, for, with, from, about, than, like, by, into, near, beside, under, over, between, without, per]
subjects: [i, we, you, u, ill, im, id, ive, well, lets, youre, there, theres, here, heres]
clause_breaks: [".", "!", "?", ";", ",", ":", but, because, so, though, although, if, then, when, unless, since]
verbs: [is, are, was, were, be, isnt, arent, has, have, had, does, do, did, doesnt, dont, will, would, wont, can, could, should, might, may,
  look, looks, seem, seems, sound, sounds, cost, costs, come, comes, match, matches, go, goes, work, works, fit, fits, suit, suits, leave, leaves, s]
auxiliaries: [is, are, was, were, does, do, did, will, would, can, could, should, isnt, arent, doesnt]
# Words that may follow a phrase with no noun: "the second please", but not "the second time".
closers: [and, or, please, pls, plz, thanks, thank, instead, again, too, also, then, now, really, better, best, more, most, up, closer, made,
  only, just, as, that, which, available, out, here, there, first, ok, okay, actually, maybe, still, anymore]
# "The right side" and "the left view" are not items; "the left unit" is.
aspects: [side, sides, view, views, angle, corner, edge, arm, leg, profile, direction, way, size, color, colour, price, amount, height, fit,
  time, choice, style, now, away, shelf, drawer, door, part, section, surface, end, place, spot, day, night, name, look]
particulars: [details, dimensions, measurements, information, info, specs, rest, lot, same, material, total, address, receipt, warranty, discount]
# What items may be called where the catalogue gives no kind: "the hotel in Munich".
kinds: [hotel, room, suite, apartment, restaurant, place, flight, book, film, movie, car, plan, phone, laptop, dish, course, tour]
broad_kinds: [hotel, restaurant, place]
# Close in spelling to a word of a catalogue, but no slip for it.
not_typos: [back, blank, block, bank, blur, blew, bed, read, rest, rent, ready, real, great, greet, grew, grown, while, whole, write, wide, whit,
  let, lift, loft, less, tight, ride, rich, chain, charm, char, tale, take, tablet, soft, soda, sort, lamb, lap, limp, ramp, run, rub, mode,
  model, modem, most, cough, coach, court, suit, quite, root, roof, short, shop, shows, show, boat, book, books, both, large, small, sized, price]
# "The dining room table" names a table; "the dining room" names no room that is for sale.
measure_nouns: [night, nights, day, days, week, weeks, month, months, year, years, hour, hours, minute, minutes, people, person, persons,
  adult, adults, guest, guests, kids, children, time, times, inch, inches, feet, foot, percent, more]

patterns:
  # Matched from an "it", "this" or "that" onwards.
  empty_it: >-
    (it|its) ((is|was|s|would be|will be|might be|has been|has been a|isnt|is not) )?(\w+ly )?((not|so|very|too) )?((seems?|appears?|looks?|sounds?|feels?) (that|like (i|we|you|there|it|the|this|that)|as|to me|(i|we|you|there|the|this|these|it|they)\b)|seems?$|
    (possible|important|necessary|hard|difficult|impossible|likely|ok|okay|alright|better|best|nice|good|great|easy|fine|helpful) (if|that|to (meet|see|talk|know|have|get|say|tell|choose|decide|pick|hear|find)|for (me|us|you) to|talking|chatting)|
    possible\b|depends|turns out|doesnt matter|does not matter|up to (you|me|us)|time\b|a pleasure|been a pleasure|raining|snowing|going\b|
    (a )?(deal|shame|pity)\b|my (turn|pleasure)|your turn|true that|just that)
  empty_that: >-
    (that|this|thats) ((should|would|will|then|just) )?(leaves?|means?|makes (sense|\S*\d)|gives (us|me)|brings|puts us|comes to|adds up|uses|helps?|
    sounds? (good|great|fine|ok|okay|right|like a plan)|works for|way\b|being said|much\b|case\b|time\b|morning|afternoon|evening|week|weekend|
    ((is|be|s|was) )?(all|it|everything|right|correct|true|fine|ok|okay|enough|why|how|a deal|helpful)\b( |$)(?!in|with))
  # Matched up to and including the "it".
  idiom_it: >-
    (^got|\bappreciate|\bthats|\bthat is|\bthat does|\bshould do|\bwill be|\bwould be|\bforget|\bmake|\bcall|\bdarn|\bdamn|\bhows|what time is|\bmention|\bdoubt|\bi get) it$
  # Matched on the clause up to the phrase.
  owning: '\b(i|ive|you|u)( (also|still|only|just|do|said you))? (have|got|have got|had)( (also|only|just|got))?$|\b(ive)$'
  wishing: >-
    \b(want|wants|wanted|need|needs|needed|looking|look for|searching|shopping|interested|prefer|like|love|wish|hoping|show|see|find|(you|u) (recommend|suggest)|
    after|any|(do|dont|did) (you|u|they)|(is|are) there|(have|got) you|if (you|u))\b|^(got|have)$
  denying: '\b(no|dont have|havent got|have no|havent|out of|without)( any)?$'
  presenting: '\b(have|got|ive|had|offer|here is|here are|heres|there is|there are|theres|how about|what about|buy|get|recommend|suggest|also|plus|and|or)( also| only| just)?$|^$'
  proposing: '\b(how|what) about$'
  viewing: '\b(views?|angles?|turn|rotate|spin|flip|from)\b'
  buying: '\b(take|buy|book|order|get|reserve|purchase|add|go with|choose|pick)( me)?$'
  excluding: '\b(not|except|except for|other than|apart from|(anything|everything|any|all) but)$'
  correcting: '\b(no wait|wait|i mean|i meant|sorry|rather|actually|scratch that)\b|^,? ?no\b'
  disliking: '^(is|are|s|looks|seems) (a bit |way |much |far )?too\b'
  other_topic: '\b(have|got|want|need|for|about|like) (a|an|any|some) '
  choosing: '\b((ill|will|to|lets|just|please) (take|buy|book|order|reserve|purchase|go with)|i (want|choose|pick|prefer|mean|meant)|^(book|order|reserve))$'
  refusing: '\b(dont|do not|didnt|wouldnt|cant) (really )?(want|like|need|mean|take)$|\b(instead of|rather than|forget|skip|drop|cancel|remove|swap|replace|exchange|no to|neither of|none of)$|\b(rather|prefer)\b.* (than|over)$'
  about_several: '\b(prices|costs|each|all|both|compare|ones|options|selections|choices|dimensions of|three|these|those|they|them|any of|which)\b'

# The first pattern that fits an utterance gives its moves.
moves:
  - moves: [reject]
    pattern: >-
      ^(no|nope|nah|neither|none)\b( (thanks|thank you|way|sorry|of them|of those|one))?[ .!]*$|\b(dont|do not|wouldnt) (really )?(want|like|care for)|
      \btoo (expensive|pricey|much|big|small|dark|high)|\b(forget|skip|scratch|cancel|drop) (the|that|it|my|your|those)|\bnot (interested|for me|that one|my style)|\bcant afford|\b(wont|doesnt) (work|match|fit)
  - moves: [commit]
    pattern: >-
      \b(ill|i will|we will|well|id like to|i would like to|i want to) (just |go ahead and )?(take|buy|book|get|order|purchase|reserve|go with)\b|\bgo ahead\b|
      \badd .{0,60}\b(cart|basket|order)|^(please )?(book|buy|order|reserve) |\b(sounds (good|great|fine)|its a deal|agreed|works for me)\b[ .!]*$|^(yes|yeah|yep|ok|okay|sure|fine|deal|perfect)( please| then)?[ .!]*$
  - moves: [directive, offer]
    pattern: '\b(lets|let us|shall we|should we|we (should|could|can)|how about|what about|why dont we|(i|you) (can|could) (buy|get)|i suggest|i recommend|i say we)\b'
  - moves: [question]
    pattern: '\?|^((so|and|ok|okay|hi|hello) ,? ?)?(do|does|did|is|are|can|could|would|will|what|whats|which|how|where|when|why|any)\b'
  - moves: [option]
    pattern: '\b(i|we|ive|weve)( (also|only|still))? (have|got)\b(?! no\b)|\b(here is|here are|heres|there is|theres|there are)\b(?! no\b)'

answers:
  "yes": '^(yes|yeah|yep|yup|y|sure|right|correct|exactly|ok|okay|thats (right|it|the one))( ,)?( (please|thanks|that one|it is|i do))*[ .!]*$'
  "no": '^(no|nope|nah|n|neither|none|not that one|no not that one)\b( ,)?( (neither|none|thanks|thank you|sorry|one|of them|of those|of these))*[ .!]*$'

questions:
  one: Do you mean {item}?
  few: "{item}?"
  by_place: "Which one: {choices}?"
  by_value: "Which {attribute}: {choices}?"
  open: Which one do you mean?
  unmatched: Sorry, I can't find that one. Which do you mean?
