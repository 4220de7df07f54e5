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
  movie, onesie, pie, quiche, ski, smoothie, taxi, thermos, tie, bikini, safari, veggie]
# Grammatically plural though one item, and counted in pairs.
pairs: [binoculars, boots, boxers, briefs, chinos, clogs, earbuds, earphones, earrings, flats, flip-flops, glasses, gloves, goggles,
  headphones, heels, jeans, joggers, leggings, loafers, mittens, oxfords, pajamas, pants, pliers, pumps, pyjamas, sandals, scissors, shoes, shorts,
  skates, slacks, slippers, sneakers, socks, sunglasses, tights, trainers, trousers]
# Plural though one item, and counted in portions or sets.
plural_only: [chips, curtains, fries, nachos, noodles, stairs]
# Categories that can't be counted: "a footwear item".
mass: [apparel, bedding, clothes, clothing, cookware, cosmetics, cutlery, decor, electronics, equipment, footwear, furniture,
  hardware, jewellery, jewelry, lighting, luggage, seating, software, sports, stationery, underwear]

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
possession_verbs: [have, "have got", "'ve got", got, own]
comparatives: {less: cheaper, more: more expensive}  # for money, unless the domain has its own
# A name that starts with one of these takes no "the".
personal_titles: [dr, mr, mrs, ms, miss, prof]
labels: [room, flight, gate, platform, table, seat, line, route, plan]  # before a number or a letter
# Never "it".
people: [person, man, woman, doctor, dentist, nurse, therapist, teacher, tutor, instructor, stylist, guide, driver, agent,
  lawyer, plumber, electrician, coach, surgeon, consultant, candidate, employee]

unknown_values: ["", "-", "--", "—", "?", n/a, "#n/a", nan, "null", unknown, tbd, tbc]
"yes": ["yes", "y", "true", "t", "1"]
"no": ["no", "n", "false", "f", "0"]
free: [free]
currencies:
  USD: [$, us$, dollar, dollars, bucks]
  EUR: [€, euro, euros]
  GBP: [£, pound, pounds, quid]
  JPY: [¥, yen]
  INR: [₹, rupee, rupees, rs]
  KRW: [₩]
  CAD: [ca$, c$]
  AUD: [a$, au$]
  BRL: [r$]
periods: {night: a night, nightly: a night, day: a day, daily: a day, week: a week, weekly: a week, month: a month, mo: a month,
  monthly: a month, year: a year, yr: a year, yearly: a year, annual: a year, hour: an hour, hr: an hour, hourly: an hour,
  person: per person, kg: per kg, lb: per lb}
