# The English that the reader knows without any catalogue. Words are in lower case, with contractions written out.

# What is read in place of a word. Those that end in n't, 'll, 'd, 'm, 're and 've need no entry.
spellings: {"won't": will not, wont: will not, "can't": can not, cant: can not, cannot: can not, "shan't": shall not,
  "ain't": is not, aint: is not, dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
  wouldnt: would not, couldnt: could not, shouldnt: should not, havent: have not, hasnt: has not, mustnt: must not,
  im: i am, ive: i have, ill: i will, youre: you are, youve: you have, weve: we have, theyre: they are, thats: that is, whats: what is, theres: there is,
  heres: here is, hows: how is, wheres: where is, thatll: that will, "let's": lets, u: you, ur: your, urs: yours, r: are,
  em: them, wanna: want to, gonna: going to, gotta: have to, gimme: give me, lemme: let me, dunno: do not know, pls: please,
  plz: please, thx: thanks, ty: thanks, teh: the, th: the, ea: each, bleu: blue, "&": and, "→": to, nite: night, nites: nights,
  ppl: people, abt: about, approx: about, smth: something, sth: something, cuz: because, coz: because, bc: because,
  nvm: never mind, nevermind: never mind, tho: though, thru: through, til: until, till: until, okay: ok, tshirt: t shirt, tshirts: t shirts, k: k, yea: yeah,
  wat: what, whatcha: what have you, nothin: nothing, anythin: anything, somethin: something, jus: just, ony: only, frm: from, ovr: over, qty: quantity, sz: size, sry: sorry, pressie: present, instock: in stock}
# After these, 's is "is".
before_is: [it, that, this, what, there, here, who, where, how, when, which, he, she, one, mine, yours, everything, something]
# "id" and "well" are "I would" and "we will" before these.
after_modal: [like, love, prefer, rather, take, want, buy, go, have, be, need, get, book, order, say]

# A word or a phrase may be in several classes. The longest phrase is taken.
classes:
  the: [the]
  a: [a, an, some, any, how many, a few, a couple of, several, some kind of, some sort of, some type of, any kind of, a kind of, a type of]
  another: [another, more, any more, any other, some other, some more, a different, an alternative, one more]
  this: [this, these]
  that: [that, those]
  possessive: [my, your, our]
  owned: [mine, yours, ours]
  pronoun: [it, its, they, them, their, he, him, his, she, her, itself, themselves]
  all: [both, all, each, every]
  neither: [neither, none]
  one: [one, ones]
  other: [other, others, remaining, rest]
  same: [same]
  something: [something, anything, somewhere, anywhere, someplace, everything, nothing, whatever, what else]
  thing: [item, items, piece, pieces, product, products, option, options, unit, units, model, models, choice, choices, thing,
    things, version, versions, offer, offers, deal, deals, package, packages, listing, listings, selection, selections, stuff,
    replacement, alternative, alternatives, place, places, spot, spots, venue, venues, locations, building, establishment, result, results, variant, variants]
  group: [pair, pairs, set, sets]
  plural: [these, those, they, them, their, themselves, ones, others, rest, items, pieces, products, options, units, models,
    choices, things, versions, offers, deals, packages, listings, selections, alternatives, locations, places, spots, venues, results,
    variants, pairs, sets, both, all, each]
  numbered: [number, "no", option, item, choice, "#"]  # "number 2"

  # Bounds that come before an amount, a time or a date.
  below: [under, below, less than, lower than, fewer than, beneath, sub, "<", before, prior to, shy of, ahead of]
  at_most: [at most, at the most, up to, no more than, not more than, nothing more than, nothing over, nothing above, max,
    maximum, max of, maximum of, a maximum of, a max of, within, by, until, through, no later than, not later than, at or under, at or below,
    at or before, on or before, no higher than, no greater than, capped at, "≤", "< =", at the latest, as high as]
  above: [over, above, more than, higher than, greater than, exceed, exceeding, exceeds, beyond, upwards of, in excess of, ">", past]
  at_least: [at least, no less than, not less than, nothing less than, nothing under, nothing below, no fewer than, min, minimum, min of, minimum of,
    a minimum of, starting at, starting from, after, no earlier than, not earlier than, at or above, at or after, on or after, no lower than, "≥", "> =", at the earliest]
  about: [about, around, almost, roughly, approximately, close to, near, nearly, circa, "~", in the region of, more or less]
  exactly: [exactly, precisely]
  # And those that come after it.
  or_less: [or less, or under, or below, or lower, or fewer, or cheaper, or earlier, or sooner, or before, or shorter, or smaller, or lighter, and under,
    and below, max, maximum, tops, at most, at the most, at the latest, at max]
  or_more: [or more, or over, or above, or higher, or better, or greater, or later, or after, or longer, or bigger, or larger, or newer, or up, and up,
    and above, and over, plus, "+", minimum, at least, at the earliest, onwards, onward]
  or_so: [or so, ish, give or take, or thereabouts]
  budget: [budget, spend, spending, afford, to spend, pay, limit, cap, ceiling, saved, saved up, to work with, to play with, left, can do, funds]
  range: [to, "-", "–", "—", until, through]
  between: [between]
  from: [from]
  per: [a, an, per, "/", each, every]
  each: [each, apiece, a piece, per piece, per item, total, in total, all in]

  # Which end of a journey or a stay a place, a time or a date belongs to.
  start: [from, leave, leaves, leaving, depart, departs, departing, departure, departures, departed, out of, origin, originating, start, starts, starting,
    begin, begins, beginning, set off, take off, takes off, head out, fly out, flying out, check in, pick up, based in, stuck in, here in, live in, living in, located in, am in, are in, will be at, coming from]
  end: [to, be at, into, towards, arrive, arrives, arriving, arrival, arrivals, destination, destinations, get there, gets there, getting there, be there, get in, gets in, get to, gets to,
    getting to, get me, gets me, get us, be in, reach, reaches, land, lands, landing, return, returns, returning, back, home, end, ends, ending, finish, finishes, check out,
    heading, headed, going, go, visit, visiting, bound for, see, explore]
  # Of those, the ones that say nothing of a time: "from 9:00 to 10:00", "go at 9:00".
  place_cue: [from, out of, to, into, towards, based in, stuck in, here in, live in, living in, located in, am in, are in, will be at, coming from, heading, headed,
    going, go, visit, visiting, bound for, see, explore, destination, destinations, origin]

  not: [not, but not, "no", non, never, without, nor, minus, excluding, except, except for, other than, apart from, aside from, besides, nothing, avoid,
    free of, free from, allergic to, rather than, instead of]
  except: [except, except for, excluding, other than, apart from, aside from, besides, but, but not, not, minus, save for, with the exception of]
  too: [too]
  size_up: [one size up, a size up, the next size up, next size up, size up, one size bigger, one size larger, a size bigger, a size larger]
  size_down: [one size down, a size down, the next size down, next size down, size down, one size smaller, a size smaller]
  degree: [so, too, very, as, that, really, quite, pretty, a bit, a little, a little bit, bit, little, slightly, much, way, far, even, super, overly, fairly, somewhat, relatively, a lot, lot, reasonably]
  more: [more, most]
  less: [less, least]
  superlative: [most, least]
  than: [than]
  beside: [next to, beside, adjacent to, alongside, near, close to, by, behind, in front of, opposite, across from, under, underneath, above, below, on top of]
  and: [and, ",", plus, as well as, along with, together with, and also]
  or: [or, "/", nor, and / or, or maybe, or even, or possibly, or perhaps]
  # Between a noun and what narrows it.
  preposition: [of, in, on, at, to, for, with, from, about, than, like, by, into, near, under, over, between, without, per, within, around, inside, towards, through, via, close to, next to, as]
  relative: [that, which, who, where]
  link: [is, are, was, were, be, has, have, had, having, costs, cost, costing, priced, shown, located, situated, serves, serve, serving, offers, offering, includes, include,
    including, included, comes, come, made, going, goes, go, leaves, leaving, departs, departing, arrives, arriving, starts, starting, lasts, lasting, runs, featuring, features, rated, containing, contains,
    also, only, just, preferably, ideally, please, somewhere, sometime, anytime, any time, right, all the way, far, very, free, you have, you mentioned, you showed me, you said, you offered, you got, available, still]
  # What follows one of these narrows the noun before it, whatever it is.
  having: [with, without, has, have, having, made, featuring, features, includes, including, containing, contains, serves, serving, comes, facing, overlooking, called, named]
  subject: [i, we, you, lets, there]
  wh: [what, whichever, which, how, where, when, why, who]
  auxiliary: [is, are, was, were, am, do, does, did, will, would, can, could, should, shall, may, might, must, has, have, had, be, been]
  stop: [".", "!", "?", ";", "…"]
  conjunction: [",", ":", "-", "–", "—", but, because, so, though, although, if, then, unless, since, however, as long as, so long as, provided, providing, while, otherwise, whereas]
  verb: [look, looks, looked, seem, seems, sound, sounds, sounded, cost, costs, come, comes, match, matches, go, goes, work, works, fit, fits, suit, suits, leave, leaves,
    get, gets, got, want, wants, wanted, need, needs, needed, like, likes, liked, love, loves, prefer, take, takes, buy, book, order, reserve, purchase, add, put, make, makes, give, gives, show, see, tell,
    find, help, know, think, guess, mean, meant, say, said, try, check, use, keep, choose, pick, recommend, suggest, stay, staying, eat, dine, visit, travel, traveling, travelling, fly, flying,
    looking, searching, hoping, wondering, interested, trying, planning, thinking, provide, send, ask, call, let, compare, cancel, remove, drop, skip, forget, swap, replace, change, switch, pay, ship, ships, deliver, delivered,
    arrive, wear, wears, sit, feel, feels, beats, wins, mentioned, showed, offered, suggested, recommended, listed, saw, sell, carry, stock, grab, accommodate, sleep, attend, enjoy, spend, start, meet, meets, happen, wait, save, hear, consider, bothered, feed, browse, describe, explain, confirm, include, select, bring, list, search, locate, need, require, seek, desire, fancy, rent, hire, booked, reserved, ordered]

  # Words that narrow nothing, wherever they stand.
  courtesy: [please, thanks, thank, thank you, cheers, hi, hello, hey, bye, goodbye, sorry, ok, k, "yes", yeah, yep, yup, ya, sure, "no", nope, nah, oh, ah, um, uh, hm, hmm, well, wow, alright, right,
    actually, maybe, perhaps, possibly, probably, definitely, certainly, honestly, obviously, really, just, only, also, too, again, instead, then, now, still, anymore, anyway, either, else, after all, as well,
    here, there, up, out, off, back, ahead, first, already, yet, ever, though, lol, haha, hiya, phew, oof, tbh, imo, btw, fyi, omg, ooh, ooo, ugh, meh, ta, mate, man, dude, me, us, myself, ourselves, indeed, preferably, ideally, specifically, especially, possible, asap, online,
    together, better, best, most, more, closer, anyhow, kindly, once, simply, currently, usually, absolutely, totally, finally, for sure, of course, at all, in mind, in that budget, in my budget, within budget, within my budget, in that price range, for now, in stock, in total, right away, right now, by the way]
  praise: [only, nice, nicest, lovely, beautiful, pretty, cute, cool, gorgeous, comfy, great, good, fine, perfect, wonderful, awesome, amazing, excellent, fantastic, decent, interesting, fun, exciting, delicious, tasty,
    suitable, particular, specific, certain, exact, very, far, single, whole, entire, hand, shown, colored, coloured, available, possible, local, nearby, regular, normal, ordinary, simple, recommended, suggested,
    mentioned, listed, offered, previous, earlier, current, actual, favorite, favourite, best, free, damn, bloody, stylish, charming, fabulous, brilliant, ideal, proper, quick, own, said, aforementioned, type, style, kind, sort, priced, rated, sized, price, range, new, similar]
  # Nouns for something about an item, or about the sale, and not for an item.
  aspect: [side, sides, view, views, angle, angles, corner, edge, arm, arms, leg, legs, back, front, profile, direction, directions, way, size, sizes, color, colors, colour, colours, price, prices, pricing, cost, costs, amount, height, width, depth, length, weight,
    fit, time, times, style, look, looks, shelf, drawer, door, part, parts, section, surface, end, name, names, details, detail, dimensions, dimension, measurements, information, info, specs, specifications, features, material, materials, fabric, total, address, addresses,
    receipt, invoice, warranty, guarantee, discount, picture, pictures, photo, photos, image, images, description, reviews, review, rating, ratings, phone number, phone numbers, number, numbers, phone no, postcode, postcodes, post code, postal code, zip code, contact, reference,
    confirmation, id, fee, fees, entrance, admission, availability, location, area, hours, schedule, duration, date, dates, difference, brand, quality, condition, design, delivery, shipping, payment, card, credit card, cash, cart, basket, bag, trolley, order, list, wishlist,
    checkout, booking, bookings, reservation, reservations, table, room, rooms, ticket, tickets, seat, seats, stay, purchase, help, question, questions, idea, ideas, suggestion, suggestions, recommendation, recommendations, preference, preferences, criteria,
    requirements, needs, moment, minute, second, bit, lot, problem, town, city, shop, store, catalog, catalogue, website, site, menu, money, budget, change, mind, sale, sense, choice, thanks, trip, travel, journey, visit, food, cuisine, meal, favor, favour, chance, link, amenities, mood, care, matter]
  payment: [card, credit card, debit card, cash, paypal, delivery, shipping, pickup]
  people: [people, person, persons, adult, adults, guest, guests, kid, kids, child, children, passenger, passengers, traveler, travelers, traveller, travellers, of us, pax, friends, diners, grownups, grown ups]
  # Whom or what an item is for. After "for" or "with" they narrow nothing.
  occasion: [wife, husband, partner, girlfriend, boyfriend, mum, mom, mother, dad, father, son, daughter, sister, brother, friend, family, parents, boss, colleague, colleagues, party, group, everyone, gift, present, birthday,
    anniversary, wedding, honeymoon, christmas, holiday, holidays, vacation, dinner, lunch, home, work, office, school, uni, university, pickup, collection, business, fun, living room, dining room, bedroom]
  # Times that the reader can't place on a calendar.
  when: [today, tonight, tomorrow, weekend, this weekend, next weekend, next week, this week, next month, this month, this year, next year, soon, the day after tomorrow]
  period: [day, days, night, nights, week, weeks, month, months, year, years, hour, hours, later, summer, winter, spring, autumn, fall, noon, future, advance, while]
  weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# Right after a noun, these open a predicate, and so end its phrase.
predicates: [is, are, was, were, be, has, have, had, costs, cost, comes, come, goes, go, leaves, departs, arrives, starts, lasts, serves, serve, offers, includes, include]
# These may stand between a negation and the value that it denies.
after_negation: [in, "on", at, any, made, of, from, with, have, has, be, free, too, very, contain, include, located]
# After these, a subject or a question word goes on with the same clause.
embedding:
  subject: [not, think, guess, sure, maybe, perhaps, wish, before, until, whether]
  wh: [me, know, is, not, just, exactly, care, mind, matter]
# What the words for one thing may hold, besides its values.
in_a_name: [the, a, an, some, my, one, ones, in, with, by, anything, size, color, colour, pair, pairs, of, ",", "-"]
# What an order may hold, besides those, its items and their numbers.
in_an_order: [size, color, colour, swap, replace, instead, rather, same, well, another, myself, extra, additional, both, mind, changed, wanted, ahead, decided, like, purchase, plus, shopping, says, x]
in_pairs: [boots, earrings, glasses, gloves, headphones, jeans, leggings, pants, sandals, scissors, shoes, shorts, slippers, sneakers, socks, sunglasses, tights, tops, trainers, trousers]
units_of_sale: [pair, pairs, ticket, tickets, seat, seats, copy, copies, unit, units, pieces, spots, spaces]  # "two tickets for"
containers: [bag, bags, bottle, bottles, box, boxes, can, cans, carton, cartons, jar, jars, pack, packs, packet, packets, tin, tins, tub, tubs, tube, tubes]
recipients: {son: men, daughter: women, him: men, her: women, man: men, guy: men, woman: women, lady: women, husband: men, boyfriend: men, dad: men, father: men, brother: men, wife: women, girlfriend: women, mum: women, mom: women, mother: women, sister: women}
# What a message that only changes a count may hold, besides little words and everyday verbs.
counting: [double, halve, knock, bought, quantity, qty, number, amount, total, extra, fewer, enough, dozen, couple, half, reduce, increase, decrease, lower, bump, cut, update, throw, pop, chuck,
  stick, cart, basket, bag, bags, order, trolley, oops, second, thought, thoughts, whoops, bottle, bottles, pack, packs, box, boxes, gift, pair, pairs, spare, friend]
audiences: [kid, kids, child, children, toddler, toddlers, baby, babies]  # these narrow only where a shop has labels for them
owners: {my: speaker, mine: speaker, your: listener, yours: listener, our: both, ours: both}
genders: {he: masculine, him: masculine, his: masculine, she: feminine, her: feminine}
gender_marks: {female: feminine, woman: feminine, f: feminine, mrs: feminine, ms: feminine, miss: feminine, male: masculine, man: masculine, m: masculine, mr: masculine}
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth,
  sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
# A place in a list, from 0, or back from -1 at its end.
listed: {former: 0, initial: 0, original: 0, last: -1, latter: -1, final: -1, penultimate: -2, next to last: -2, last but one: -2, last but two: -3,
  one before last: -2, one before the last: -2, one before the last one: -2, last one but one: -2}
places: {left: first, leftmost: first, left most: first, top: first, right: last, rightmost: last, right most: last, bottom: last, middle: middle, center: middle,
  centre: middle, central: middle, mid: middle}
parts: [top, bottom]  # with no noun these are parts of an item: "from the top"

number_words: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen,
  twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand, million]
multipliers: {hundred: 100, thousand: 1000, k: 1000, grand: 1000, million: 1000000, mil: 1000000, dozen: 12}
amounts: {a couple: 2, a fortnight: 14 day, a week: 1 week, a month: 1 month, an hour: 1 h, half an hour: 30 min, an hour and a half: 90 min, half a dozen: 6}
dollar_prefixes: [us, ca, c, au, nz, hk, mx, nt, r, s]
month_names: {jan: 1, feb: 2, mar: 3, apr: 4, jun: 6, jul: 7, aug: 8, sep: 9, sept: 9, oct: 10, nov: 11, dec: 12}  # besides the full ones
clock_words: {noon: "12:00", midday: "12:00", midnight: "00:00"}
parts_of_day: {morning: ["00:00", "11:59"], afternoon: ["12:00", "17:59"], evening: ["17:00", "23:59"]}
editions: [max, plus, pro, mini, ultra, lite, xl, se, air, deluxe]  # after a name, these make it another name
# Alone, these are no part of a place's name.
place_words: [new, old, san, santa, saint, st, los, las, la, le, el, de, da, del, rio, port, fort, mount, lake, north, south, east, west, street, road, lane, avenue, city, town, cross, station, central, international, bay, beach, island, park, kings]
# A slip from one of these is mended, as one from a catalogue's word is.
mended: [leather, cotton, wooden, plastic, metal, other, arrive, arrives, arriving, leave, leaves, leaving, depart, departing, before, after, between, cheaper, cheapest, expensive, difference, delivery, shipping, quantity, description, basket, total, remove, compare, available, budget, under, except, without, instead, cancel]
# A bare amount that answers a question with one of these is a bound.
asking_for_bounds:
  "<=": [budget, spend, to spend, pay, afford, most, at most, max, maximum, highest, limit, up to, latest, longest]
  ">=": [least, at least, min, minimum, lowest, fewest, earliest]
