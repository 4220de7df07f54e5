# Everyday words for the same thing. One stands for another only where the catalogue doesn't use it itself.
same:
  # Furniture and the home
  - [sofa, couch, settee]
  - [2 seat, 2 seater, two seat, two seater]
  - [3 seat, 3 seater, three seat, three seater]
  - [4 seat, 4 seater, four seat, four seater]
  - [rug, carpet]
  - [tv bench, tv stand, tv unit]
  - [bookcase, bookshelf]
  - [wardrobe, closet, armoire]
  - [chest of drawers, dresser]
  - [nightstand, bedside table, night table]
  - [ottoman, footstool, pouf, pouffe]
  - [cushion, throw pillow, pillow]
  - [curtain, drape]
  - [cupboard, cabinet]
  - [crib, cot]
  - [duvet, comforter]
  - [fridge, refrigerator]
  - [stove, cooker]
  - [faucet, tap]
  - [mug, cup]
  - [stroller, pushchair, buggy, pram]
  # Clothes
  - [t shirt, tee, tee shirt]
  - [sweater, jumper, pullover]
  - [tuxedo, tux]
  - [hoodie, hoody, hooded sweatshirt]
  - [pants, trousers, slacks]
  - [sneakers, trainers, running shoes]
  - [jacket, coat]
  - [backpack, rucksack]
  - [handbag, purse, bag]
  - [hat, cap]
  - [sunglasses, shades]
  - [swimsuit, bathing suit, swimming costume]
  - [pajamas, pyjamas]
  - [jewelry, jewellery]
  - [perfume, fragrance, scent]
  - [makeup, make up, cosmetics, beauty]
  - [men, male, gents, mens, guys]
  - [women, female, ladies, womens]
  - [kids, children, childrens, kid, child, junior]
  - [lined, lining]
  - [warm, warmth]
  - [water repellent, water resistant]
  - [artificial, fake, faux]
  - [washable, wash, washing]
  - [sellable online, available online, sold online]
  - [other colors, other colours]
  - [eco, sustainable]
  - [outdoor, outdoors, outside, garden]
  - [indoor, indoors]
  - [vegetable, veg, veggies]
  - [xs, extra small, x small]
  - [s, small]
  - [m, medium, med]
  - [l, large]
  - [xl, extra large, x large]
  - [xxl, 2xl, extra extra large]
  # Electronics and vehicles
  - [laptop, notebook, laptop computer]
  - [2 in 1 convertible, 2 in 1, 2 in 1s, two in one]
  - [phone, smartphone, cell phone, mobile phone, mobile]
  - [tv, television, telly]
  - [headphones, headset]
  - [earbuds, earphones]
  - [bike, bicycle]
  - [electric bike, e bike, ebike]
  - [motorcycle, motorbike]
  - [car, automobile, vehicle]
  - [sedan, saloon]
  - [wagon, estate]
  - [petrol, gasoline, gas]
  - [automatic, auto]
  - [manual, stick shift]
  - [used, second hand, pre owned]
  # Pets
  - [dog, puppy]
  - [cat, kitten]
  - [aquarium, fish tank]
  # Books
  - [science fiction, sci fi, scifi]
  - [cookery, cookbook, cooking]
  - [hardback, hardcover]
  # Countries
  - [italy, italian]
  - [france, french]
  - [spain, spanish]
  - [germany, german]
  - [portugal, portuguese]
  - [argentina, argentinian]
  - [chile, chilean]
  - [australia, australian]
  - [japan, japanese]
  # Food
  - [burger, hamburger]
  - [fries, chips]
  - [soda, soft drink, pop]
  - [cookie, biscuit]
  - [dessert, pudding]
  - [starter, appetizer]
  - [shrimp, prawn]
  - [eggplant, aubergine]
  - [vegetarian, veggie]
  - [milk, dairy, lactose]
  - [british, english]
  - [restaurant, eatery, place to eat, places to eat, somewhere to eat, place to dine, places to dine, somewhere to dine, dining]
  # Travel and places
  - [monday, mon]
  - [tuesday, tue, tues]
  - [wednesday, wed, weds]
  - [thursday, thu, thur, thurs]
  - [friday, fri]
  - [saturday, sat]
  - [sunday, sun]
  - [apartment, flat]
  - [guesthouse, guest house, bed and breakfast, b and b, bnb]
  - [theatre, theater, playhouse]
  - [cinema, movie theater, movie theatre, movie, movies]
  - [nightclub, club, disco]
  - [swimming pool, pool, swim, swimming]
  - [boat, boating]
  - [college, university]
  - [architecture, architectural]
  - [concert hall, concert]
  - [film, movie]
  - [flight, plane]
  - [trip, vacation, holiday, getaway, journey]
  - [appointment, slot]
  - [economy, coach, economy class]
  - [centre, center, central, downtown, city centre, city center, town centre, town center, centrally, middle of town]
  - [north, northern, northside]
  - [south, southern, southside]
  - [east, eastern, eastside]
  - [west, western, westside]
  - [new york, new york city, nyc]
  - [los angeles, la]
  - [wifi, wi fi, internet, wireless internet, internet access, internet connection]
  - [parking, car park, parking space, place to park]
  - [gym, fitness center, fitness centre, fitness room]
  - [pets, pet, dog, dogs, pet friendly, dog friendly]
  - [air conditioning, aircon, ac]
  - [waterproof, water proof]
  - [refundable, cancellable]
  # Prices
  - [cheap, inexpensive, cheaply, affordable, low cost, low priced, low price, budget friendly, economical]
  - [moderate, moderately, mid range, mid priced, medium priced, medium price, average price, average priced, reasonably priced, modestly priced]
  - [expensive, upscale, high end, pricey, expensively, high priced, fancy, luxury, fine dining]
  # Colors and materials
  - [gray, grey]
  - [purple, violet]
  - [gold, golden]
  - [multicolor, multicolour, multicolored, multicoloured, multi]
  - [wood, wooden]
  - [wool, woolen, woollen]
  - [metal, metallic]
  - [aluminum, aluminium]
  - [striped, stripy, stripes]
  - [checked, chequered, checkered, plaid]

# A shade stands for its color where no item has that shade, and the color for its shades where no item has it.
shades:
  blue: [navy, navy blue, azure, cobalt, sapphire]
  red: [crimson, scarlet, burgundy, maroon, ruby, cherry red]
  green: [olive, emerald, sage, lime]
  gray: [charcoal, slate]
  grey: [charcoal, slate]
  white: [ivory, off white]
  purple: [lavender, lilac, mauve, plum]
  yellow: [mustard, lemon yellow]
  beige: [tan, khaki, sand]
  black: [ebony, jet black]

# Values that a user may name though no item has them. They match nothing, where a word that we didn't know would get a question.
common:
  color: [beige, black, blue, brown, burgundy, cream, gold, gray, green, grey, ivory, maroon, navy, orange, pink, purple, red, silver, tan, teal, turquoise, white, yellow]
  material: [bamboo, canvas, ceramic, cotton, denim, glass, leather, linen, marble, metal, nylon, oak, pine, plastic, polyester, silk, steel, suede, velvet, walnut, wicker, wood, wool]
  size: [XS, S, M, L, XL, XXL]

# Broad words for kinds of thing. `cues` are words that a turn about such a thing is apt to hold.
families:
  - words: [hotel, accommodation, lodging, place to stay, places to stay, somewhere to stay, place to sleep]
    kinds: [hotel, guesthouse, guest house, hostel, motel, inn, bed and breakfast, lodge, resort, apartment, villa]
    cues: [night, nights, room, rooms, stay, staying, days, parking, wifi, internet, stars, star]
  - words: [restaurant, place to eat, places to eat, somewhere to eat]
    kinds: [restaurant, cafe, bistro, diner, pub, pizzeria, steakhouse, takeaway]
    cues: [table, food, eat, dine, dinner, lunch, cuisine, menu, serve]
  - words: [attraction, sight, place to go, places to go, place to visit, places to visit, somewhere to go, thing to do, things to do, something to do]
    kinds: [attraction, museum, gallery, park, garden, zoo, theatre, theater, cinema, nightclub, concert hall, college, church, castle, monument, architecture,
      entertainment, swimming pool, boat, sports, beach, aquarium]
    cues: [entrance, admission, fee, entry, visit]
  - {words: [shoes, footwear], kinds: [shoes, boots, sneakers, trainers, sandals, heels, loafers, slippers]}
  - {words: [clothes, clothing, apparel], kinds: [shirt, t-shirt, top, blouse, sweater, hoodie, jacket, coat, dress, skirt, pants, trousers, jeans, shorts]}
  - {words: [jewelry, jewellery], kinds: [necklace, bracelet, ring, earrings, pendant, bangle, brooch]}
  - {words: [furniture], kinds: [sofa, chair, table, desk, bed, bookcase, wardrobe, cabinet, shelf, ottoman, stool, rug, lamp]}
  - {words: [sofa], kinds: [sofa, sofa-bed]}
  - {words: [shelf], kinds: [shelf, shelving unit]}
  - {words: [bed], kinds: [bed, bed frame, day-bed, day-bed frame, daybed]}
  - {words: [chair], kinds: &chairs [chair, armchair, highchair, recliner, rocking-chair]}
  - {words: [hat], kinds: &hats [hat, cap, beanie, beret, fedora]}
  - {words: [laptop, machine], kinds: [laptop, notebook, ultrabook, netbook, chromebook, gaming, 2 in 1 convertible, convertible, workstation]}
  - {words: [computer], kinds: [laptop, notebook, ultrabook, desktop, netbook, workstation]}
  - {words: [drink, beverage], kinds: [drink, coffee, tea, juice, soda, water, beer, wine, cocktail, smoothie]}

# A description with one of these bears the word out.
shown_by:
  warm: [fleece, insulated, toasty, cold weather, traps heat]

# Asked whether an item is so, the assistant may quote a sentence that has one of these. They are no synonyms.
related:
  waterproof: [water repellent, water resistant, rain]
  winter: [warm]
  real: [artificial]

# What someone may be after who wants something to do this, where a thing's name doesn't say so as a grater's does.
purposes:
  sit on: [chair, armchair, sofa, stool, bench]
  sleep on: [bed, mattress]
  cook in: [pan, saucepan, wok, casserole]
  light: [lamp, light]
  cut: [knife]
  cut on: [chopping, cutting]
  wear: [clothing, apparel, top, hoodie, sweater, jacket, dress, trousers, hat, scarf, belt]
  decorate: &decor [decor, decoration]
  decorating: *decor
  write: [pen, pencil]
  store in: [box, cabinet, shelf, wardrobe]
  dig: [trowel, spade, shovel]

# A shop may give one of these as an item's type, though only its name says what kind of thing it is.
departments: [accessory, accessories, clothing, apparel, furniture, decor, home, indoor, outdoor, beauty, groceries, electronics]

# Where only their names tell what items are, a search for one of these nouns finds the others too.
covered_nouns:
  chair: *chairs
  hat: *hats
  shoe: [shoe, boot, sneaker, trainer, sandal, high tops]
  sneaker: &sneakers [trainer, high tops]
  trainer: *sneakers
  top: [top, tee, t-shirt, shirt, blouse, camisole]

# Where a catalogue gives no kinds, its items may go by one of these nouns, if a column or a name holds one of its hints.
unnamed_kinds:
  hotel: &stay [hotel, room, suite, inn, lodge, resort, apartment, villa, stars, night, nights, beds, bedrooms, guests, wifi, breakfast, balcony, city, destination]
  room: *stay
  suite: *stay
  apartment: *stay
  resort: *stay
  restaurant: [restaurant, cuisine, food, area, outside, seating]
  flight: &journey [flight, trip, tour, airline, destination, origin, departure, arrival, stops, duration, nights, days, to]
  trip: *journey
  tour: *journey
  ticket: [ticket, event, venue, seat, date, time, destination, departure, to]
  book: [book, author, isbn, publisher, pages]
  film: &film [film, movie, director, genre, runtime, cast]
  movie: *film
  car: [car, make, mileage, fuel, transmission, engine, doors, year]
  plan: [plan, data, minutes, month, monthly, contract, users, storage]
  phone: [phone, iphone, storage, camera, screen, battery]
  laptop: &computer [laptop, ram, memory, cpu, processor, storage, screen]
  computer: *computer
  dish: [dish, allergens, calories, vegetarian, vegan, spicy, ingredients]
  course: [course, level, instructor, teacher, credits, duration]
# Any item with a name may be one of these, though other names hold the word.
broad_kinds: [hotel, restaurant, trip, resort]
