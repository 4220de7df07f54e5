# English word data for wording a description.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
months: [January, February, March, April, May, June, July, August, September, October, November, December]

# Word beginnings whose sound is not what their first letter suggests.
vowel_sound: [heir, herb, honest, honor, honour, hour, x-, xbox, f-, h-, l-, m-, n-, r-, s-, unid, unim, unins, unint, oner]
consonant_sound: [eu, ewe, once, one, ouija, u-, ubi, ufo, ugan, uk, unan, uni, ura, ure, uri, uro, uru, usa, usb, use, usu, ute, uti, uto]

plurals:
  calf: calves
  child: children
  foot: feet
  goose: geese
  half: halves
  hero: heroes
  knife: knives
  leaf: leaves
  loaf: loaves
  man: men
  mango: mangoes
  mouse: mice
  person: people
  potato: potatoes
  quiz: quizzes
  scarf: scarves
  shelf: shelves
  tomato: tomatoes
  tooth: teeth
  wife: wives
  wolf: wolves
  woman: women
  aircraft: aircraft
  chassis: chassis
  deer: deer
  fish: fish
  series: series
  sheep: sheep
  species: species
# Nouns whose plural is also irregular at the end of a longer word.
compound_endings: [shelf, knife, scarf, loaf, fish, craft]
# Regular nouns that the rules would misread, in the singular.
singulars: [atlas, axe, beanie, bootie, brioche, brownie, bus, cactus, canvas, campus, cookie, gas, hoodie, lens, menu, mousse,
  movie, onesie, niche, cache, pie, quiche, ski, smoothie, taxi, thermos, tie, bikini, safari, veggie]
# Grammatically plural though one item, and counted in pairs.
pairs: [binoculars, boots, brogues, cleats, cufflinks, espadrilles, moccasins, mules, overalls, skis, slides, sweatpants, wedges,
  boxers, briefs, chinos, clogs, earbuds, earphones, earrings, flats, flip-flops, glasses, gloves, goggles,
  headphones, heels, jeans, joggers, leggings, loafers, mittens, oxfords, pajamas, pants, pliers, pumps, pyjamas, sandals, scissors, shoes, shorts,
  skates, slacks, slippers, sneakers, socks, sunglasses, tights, trainers, trousers]
# Plural though one item, and counted in portions or sets.
plural_only: [chips, curtains, fries, nachos, noodles, stairs]
# Categories that can't be counted: "a footwear item".
mass: [apparel, bedding, clothes, clothing, cookware, cosmetics, cutlery, decor, electronics, equipment, footwear, furniture,
  hardware, jewellery, jewelry, lighting, luggage, seating, software, sports, stationery, underwear, activewear, audio, bakery, beauty,
  dairy, dinnerware, eyewear, fitness, food, glassware, grocery, kitchenware, knitwear, menswear, merchandise, outerwear, produce, seafood,
  skincare, sleepwear, sportswear, storage, swimwear, tableware, womenswear]
# Nouns that take no "a" and no plural, and are counted in packs: "red rice".
uncountable: [bacon, beef, bread, butter, compost, cotton, detergent, fabric, flour, granola, gravel, honey, ink, lamb, meat, milk,
  mince, muesli, mulch, oatmeal, oil, paint, paper, pasta, pork, quinoa, rice, salmon, salt, sand, shampoo, soil, spaghetti, sugar,
  sunscreen, tofu, toothpaste, vinegar, wallpaper, wool, yarn]
# A product's name that has one of these says what the thing is. Any other short name is given its noun: "the BILLY bookcase".
goods: [adapter, album, amplifier, anorak, apron, armchair, backpack, bag, ball, band, bangle, basket, bat, bath, battery, beanie, bed,
  beer, belt, bench, bicycle, bike, bikini, bin, blanket, blazer, blender, blouse, board, book, bookcase, bookshelf, boot, bottle,
  bowl, box, bra, bracelet, bread, brooch, broom, brush, bucket, bulb, bundle, burger, cabinet, cable, cake, camera, camisole, candle,
  cap, car, card, cardigan, carpet, case, chain, chair, charger, cheese, chest, chicken, choker, cleaner, clock, coat, coffee, collar,
  collection, computer, conditioner, console, controller, cooker, cookie, cord, cot, couch, cover, cream, crib, cup, cupboard, curry,
  curtain, cushion, desk, dish, dishwasher, doll, door, drawer, dress, dresser, drill, drink, drone, dryer, duvet, earring, egg, fan, fence,
  fleece, flower, fork, frame, freezer, fridge, game, gel, glass, glove, gown, grater, grill, guitar, hammer, hammock, handbag, hat,
  headset, heater, helmet, holder, hoodie, hose, jacket, jar, jeans, jersey, jug, juice, jumper, jumpsuit, kettle, keyboard, kit, knife,
  ladder, lamp, lantern, laptop, lens, light, lipstick, lock, lotion, machine, mascara, mask, mat, mattress, microphone, microwave,
  mirror, mixer, monitor, motorcycle, mouse, mug, necklace, notebook, oil, ottoman, oven, pack, pad, paint, palette, pan, parka, pen,
  pencil, pendant, pennant, perfume, phone, piano, pie, pillow, pizza, plant, planter, plate, player, polish, polo, poster, pot, potato, tomato, onion, carrot, grape, strawberry,
  pouch,
  powder, print, printer, projector, pullover, purse, puzzle, rack, racket, radio, raincoat, razor, ring, robe, router, rug, salad,
  sandwich, sauce, scarf, scooter, serum, set, shampoo, shelf, shirt, shoe, sideboard, single, sink, skirt, slicer, smartphone, smartwatch,
  soap, sofa, soup, spatula, speaker, spoon, squeezer, spray, stand, stick, sticker, stool, stove, strap, suit, suitcase, sunglasses, sweater, sweatshirt,
  swimsuit, table, tablet, tank, tea, tee, television, tent, tie, toaster, top, tote, towel, toy, tray, tripod, trolley, trowel, tunic,
  tv, umbrella, vase, vest, wallet, wardrobe, watch, whisk, wine, wok, wrap]
# Kinds that would add nothing to a name.
vague_nouns: [appetizer, beverage, course, dessert, dish, drink, entree, fruit, side, snack, starter, vegetable,
  accessory, article, bestseller, bottom, boy, classic, collection, decoration, default, essential, gift, girl, good, home,
  indoor, item, kid, kitchen, main, man, men, miscellaneous, new, other, outdoor, product, sale, simple, special, uncategorized,
  antipasti, antipasto, deli, seasonal, variable, variation, vehicle, woman, women]
# These keep their capital, and are never a noun by themselves.
proper_adjectives: [African, American, Arabic, Asian, Australian, Belgian, Brazilian, British, Cajun, Cantonese, Caribbean, Chinese, Cuban,
  Dutch, Egyptian, English, Ethiopian, European, French, German, Greek, Hawaiian, Indian, Indonesian, Irish, Italian, Jamaican, Japanese,
  Korean, Lebanese, Malaysian, Mediterranean, Mexican, Moroccan, Nordic, Persian, Peruvian, Portuguese, Russian, Scandinavian,
  Scottish, Spanish, Swedish, Swiss, Thai, Turkish, Victorian, Vietnamese]
# In capitals these are still words, where others as short are initials: "RED", but "LED".
short_words: [and, ash, bag, bar, bed, big, box, bra, bun, bus, cap, car, cot, cup, fan, fir, for, fur, hat, hot, in, jar, jug, kit, low, mat,
  men, mug, new, oak, of, old, on, pan, pen, pie, pot, red, rug, sea, set, sky, tan, tea, tee, tie, tin, top, toy, van, wok]
# These are longer, and still keep their capitals.
initialisms: [AMOLED, ANSI, BLDC, CCTV, DDR, DECT, DSLR, EEPROM, GPRS, HDMI, HDPE, HDTV, HEPA, HVAC, ISOFIX, LEGO, MIDI, MPPT, NATO, NVME, OLED,
  PHEV, PTFE, QHD, QLED, QNED, QWERTY, RFID, RGBW, SATA, SDHC, SDXC, SPDIF, ULED, UPVC, VESA, VOIP, VSOP, WLAN, WQHD, WUXGA, XXXL]
# Under one of `portion_columns` these are said as "a slice of cake".
portions: [bottle, bowl, can, carafe, cup, glass, half pint, jug, mug, piece, pint, pitcher, plate, portion, pot, scoop, shot, slice, tub]
default_sizes: [default, one size, os, regular, standard]  # unsaid of an item that comes in no other
portion_columns: [size, portion, serving, serving size, portion size]

# Singular and plural verb forms. One of these that stands right after a placeholder is made to agree with it.
verbs:
  is: are
  isn't: aren't
  was: were
  wasn't: weren't
  has: have
  hasn't: haven't
  does: do
  doesn't: don't
  comes: come
  costs: cost
  fits: fit
  goes: go
  includes: include
  looks: look
  matches: match
  needs: need
  seems: seem
  sells: sell
  ships: ship
  sounds: sound
  suits: suit
  works: work
auxiliaries: [is, are, was, were, does, do, has]
modals: [can, can't, could, did, didn't, may, might, must, should, will, won't, would]
# A phrase that follows one of these begins a clause.
clause_openers: [although, because, but, if, since, so, though, unless, when, while, think, guess, afraid, sorry, that]
question_words: [how, much, many, what, where, when, why, which, so, and, but, or]
# No pronoun stands right after one of these: "pick up it", "show you it", "parking at it", "your choice is it".
not_before_pronouns: [up, out, back, "off", down, away, at, me, us, him, her, them, only, just, also, even, both, either, namely, is, are, was, were, be]
taking_at: [look, looked, looking, glance]  # "look at it" is fine
giving_verbs: [give, show, send, get, offer, bring, book, order, sell, reserve, find]  # "show you it" is not
prepositions: [at, by, for, from, in, near, of, "on", to, with, without]
possession_verbs: [have, "have got", "'ve got", got, own]
comparatives: {less: cheaper, more: more expensive}  # for money, unless the domain has its own
# How a value is said where its usual words would fit another attribute too. The first pattern that fits the attribute's name is used.
spelled_out:
  - {names: '(.+ )?colou?rs?', before: "{}-colored"}
  - {names: '(.+ )?flavou?rs?', before: "{}-flavored"}
  - {names: '(.+ )?(scent|fragrance)s?', before: "{}-scented"}
  - {names: '.*', after: 'with the \g<0> {}'}
# A name that starts with one of these takes no "the".
personal_titles: [dr, mr, mrs, ms, miss, prof]
labels: [room, flight, gate, platform, table, seat, line, route, plan]  # before a number or a letter
# Nor does the name of one of these, or of anything with an address, unless it is named as a part of one.
venues: [attraction, bakery, bar, bistro, brasserie, cafe, café, church, cinema, clinic, club, college, diner, gallery, guesthouse,
  gym, hall, hostel, hotel, inn, library, motel, museum, nightclub, park, pizzeria, pool, pub, resort, restaurant, salon, shop, spa,
  stadium, store, theater, theatre, university, venue, zoo]
parts_of_venues: [apartment, bungalow, cabin, chalet, cottage, loft, penthouse, room, studio, suite, villa]
houses: [cottage, croft, farm, farmhouse, lodge, manor]  # "Rose Cottage" takes no article
address_columns: [address, street address]
# These stay in lower case inside a name.
small_words: [a, an, and, as, at, by, da, de, del, di, du, for, from, in, la, le, of, "on", or, the, to, upon, van, von, with, '&']
# Words of a name that are written otherwise than with one capital.
capitals: [ADC, BBQ, BMW, DVD, HD, HP, IKEA, iMac, iPad, iPhone, iPod, JFK, KFC, LCD, LG, MacBook, NYC, PC, TV, UK, USA, USB, XL]
# Never "it".
people: [person, man, woman, doctor, dentist, nurse, therapist, teacher, tutor, instructor, stylist, guide, driver, agent,
  lawyer, plumber, electrician, coach, surgeon, consultant, candidate, employee]

unknown_values: ["", "-", "--", "—", "?", n/a, "#n/a", nan, "null", unknown, tbd, tbc, tba, none, na, n.a., "–", '\n',
  "(blank)", "<na>", not available, not applicable, "#value!", "#ref!", "#div/0!", "#name?"]
"yes": ["yes", "y", "true", "t", "1", "✓", "✔"]
"no": ["no", "n", "false", "f", "0", "✗", "✘"]
free: [free]
currencies:
  USD: [$, us$, dollar, dollars, bucks]
  EUR: [€, euro, euros]
  GBP: [£, pound, pounds, quid]
  JPY: [¥, yen]
  INR: [₹, rupee, rupees, rs]
  SAR: [riyal, riyals, sr]
  KRW: [₩]
  CAD: [ca$, c$]
  AUD: [a$, au$]
  BRL: [r$]
  NZD: [nz$]
  HKD: [hk$]
  SGD: [s$]
  MXN: [mx$]
  CNY: [cn¥, yuan, rmb]
  PLN: [zł]
  CZK: [kč]
  TRY: [₺]
  ILS: [₪]
  RUB: [₽]
  THB: [฿]
  VND: [₫]
  PHP: [₱]
  NGN: [₦]
  UAH: [₴]
# Other currencies that a symbol may stand for.
shared_symbols: {$: [ARS, AUD, CAD, CLP, COP, HKD, MXN, NZD, SGD, TWD], ¥: [CNY]}
periods: {night: a night, nightly: a night, day: a day, daily: a day, week: a week, weekly: a week, month: a month, mo: a month,
  monthly: a month, year: a year, yr: a year, yearly: a year, annual: a year, hour: an hour, hr: an hour, hourly: an hour,
  person: per person, pp: per person, pcm: a month, pw: a week, annually: a year, kg: per kg, lb: per lb}
# Each unit's symbol, and the words for it.
units:
  m: [m, meter, meters, metre, metres]
  mm: [mm, millimeter, millimeters, millimetre, millimetres]
  cm: [cm, cms, centimeter, centimeters, centimetre, centimetres]
  km: [km, kms, kilometer, kilometers, kilometre, kilometres]
  in: [in, inch, inches, '"', ″]
  ft: [ft, foot, feet]
  yd: [yd, yard, yards]
  mi: [mi, mile, miles]
  m2: [m2, m², sqm, sq m, square meter, square meters, square metre, square metres]
  ft2: [sqft, sq ft, square foot, square feet]
  kg: [kg, kgs, kilo, kilos, kilogram, kilograms]
  mg: [mg]
  g: [g, gram, grams]
  oz: [oz, ounce, ounces]
  lb: [lb, lbs]
  l: [l, liter, liters, litre, litres]
  ml: [ml]
  cl: [cl]
  floz: [fl oz]
  gal: [gal, gallon, gallons]
  GB: [gb, gig, gigs, gigabyte, gigabytes]
  MB: [mb, megabyte, megabytes]
  TB: [tb, terabyte, terabytes]
  min: [min, mins, minute, minutes]
  h: [h, hr, hrs, hour, hours]
  day: [day, days]
  night: [night, nights]
  week: [week, weeks]
  month: [month, months]
  year: [year, years]
  W: [w, watt, watts]
  kW: [kw]
  hp: [hp, horsepower]
  Hz: [hz]
  MHz: [mhz]
  GHz: [ghz]
  mAh: [mah]
  V: [v, volt, volts]
  "%": ["%", percent]

# Asking which item is meant.
questions:
  one: Do you mean {item}?
  few: "{item}?"
  by_place: "Which one: {choices}?"
  by_value: "{asking}: {choices}?"
  by_flag: "{choices}?"
  by_range: "{asking}? They range from {least} to {most}."
  open: Which one do you mean?
ordinals: [the first, the second, the third, the fourth]
# How to ask for an attribute, and what to call the choices left out. The first entry that fits its role or its name is used.
asking:
  - {role: name, ask: Which one, rest: another}
  - {role: head, ask: What kind}
  - {names: 'from|origin|departure (city|airport|station)', ask: Where from, rest: somewhere else}
  - {names: 'to|destination|arrival (city|airport|station)', ask: Where to, rest: somewhere else}
  - {names: 'city|town|country|location|neighbou?rhood|district|area|region|address|branch', ask: 'Which \g<0>', rest: somewhere else}
  - {names: '(.+ )?(day|date)|weekday', ask: Which day, rest: another day}
  - {names: 'arriv.*', ask: Which arrival time, rest: another time}
  - {names: 'depart.*|leav.*', ask: Which departure time, rest: another time}
  - {role: time, ask: What time, rest: another time}
  - {names: 'price ?(range|level|tier|band)', ask: Which price range}
  - {names: '.*(price|fare|rate|rent|cost).*', ask: At what price}
  - {names: 'food|cuisine', ask: What kind of food}
  - {names: 'company|manufacturer|vendor|brand( name)?', ask: Which brand, rest: another}
  - {names: '(.+ )?size( (eu|uk|us))?|inches|dimensions', ask: Which size, rest: another}
  - {names: '(variation|variant|option)( name| title)?', ask: Which one, rest: another}
  - {names: 'stars?|star rating', ask: How many stars}
  - {names: '(?:number of |num )?(seats|bedrooms|bathrooms|beds|doors|drawers|pieces|rooms|stops|guests)', ask: 'How many \1'}
  - {names: 'ram( .+)?', ask: How much RAM}
  - {names: '(memory|storage)( .+)?', ask: 'How much \1'}
  - {names: 'os|op ?sys|operating system', ask: Which operating system, rest: another}
  - {names: 'cpu', ask: Which processor, rest: another}
  - {names: 'gpu', ask: Which graphics card, rest: another}
  - {names: '.*', ask: 'Which \g<0>'}
# Choices that are all in one of these are offered in its order.
sequences:
  - [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  - [xxs, xs, extra small, s, small, m, medium, regular, l, large, xl, extra large, xxl, 2xl, xxxl, 3xl]
  - [cheap, inexpensive, moderate, moderately priced, mid-range, mid-priced, expensive, very expensive]
something_else: something else
