# What people call a catalogue's columns, and how they compare their values.

# A column belongs to each concept whose `names` fits its name, in lower-case words. `words` are what people call it,
# besides its own name. `less` and `more` are adjectives: plain, comparative and superlative, or one that takes "more".
concepts:
  price:
    words: [price, prices, cost, costs, costing, priced, fare, rate, budget, price range, price point, how much]
    less: [cheap cheaper cheapest, affordable, inexpensive, economical]
    more: [pricey pricier priciest, dear dearer dearest, expensive, costly]
  price_level:
    names: 'price ?(range|level|tier|band|category)|price|budget'
    words: [price, prices, priced, price range, pricerange, range, price point, pricing, price level, price bracket]
    less: [cheap cheaper cheapest, affordable, inexpensive]
    more: [pricey pricier priciest, expensive]
  origin:
    names: 'from|origin|source|departure|(origin|or|source|departure|depart|departing|from|start|pickup|home) (city|airport|station|town|place|location|port)|(departs?|departing|leaving|leaves|flying) from'
    words: [departure city, departure location, point of departure]
  destination:
    names: 'to|dest|destination|(destination|dst|dest|arrival|to|end) (city|airport|station|town|place|location|port|country)|(going|flying) to'
  start:
    names: '(depart\w*|leav\w+|start\w*|str|begin\w*|check ?in|outbound|from|pickup|open\w*)( .+)?|(.+ )?(departure|start)'
    words: [departure time, departure date, start date, start time]
    less: [early earlier earliest, soon sooner soonest]
    more: [late later latest]
  end:
    names: '(arriv\w+|end\w*|return\w*|finish\w*|check ?out|inbound|until|to|clos\w+)( .+)?|.+ (arrival|end|return)'
    words: [arrival time, arrival date, return date, end date]
  duration:
    names: '(.+ )?(duration|nights|days|minutes|mins|hours|runtime)( .+)?|(trip|stay) length|length of stay|(travel|journey|flight) time'
    words: [duration, length, how long, long, lasting, lasts, travel time]
    less: [short shorter shortest, quick quicker quickest, fast faster fastest]
    more: [long longer longest, slow slower slowest]
  stars:
    names: '(.+ )?stars?( rating)?|(hotel )?(category|class)'
    words: [star, stars, star rating, star rated, starred]
    more: [fancy fancier fanciest, luxurious]
  rating:
    names: '(?!star)(.+ )?(rating|score)'
    words: [rating, rated, ratings, score, reviews, reviewed, reviewers, any good, guest rating]
    less: [bad worse worst]
    more: [good better best]
  capacity:
    names: '(max )?(guests|sleeps|people|persons|occupancy|capacity|passengers|adults|party size|seats)'
    words: [sleeps, capacity]
  stops:
    names: '(number of |num )?(stops|layovers|stopovers|changes|connections|transfers)'
    words: [stop, stops, layover, layovers, stopover, stopovers, connection, connections, changes]
    zero: [direct, nonstop, non stop]
  weight:
    names: '(.+ )?weight( .+)?'
    words: [weight, weighs, weigh, weighing]
    less: [light lighter lightest, lightweight]
    more: [heavy heavier heaviest]
  width: {names: '(.+ )?width( .+)?', words: [width, wide], less: [narrow narrower narrowest], more: [wide wider widest]}
  height: {names: '(.+ )?height( .+)?', words: [height, tall, high], less: [short shorter shortest], more: [tall taller tallest]}
  depth: {names: '(.+ )?depth( .+)?', words: [depth, deep], less: [shallow shallower shallowest], more: [deep deeper deepest]}
  length: {names: '(.+ )?length( .+)?', words: [length, long], less: [short shorter shortest], more: [long longer longest]}
  size:
    names: '(.+ )?size( .+)?|inches|screen|sq ?(ft|m)|(floor )?area( .+)?|volume( .+)?|capacity( .+)?|seats|bedrooms'
    less: [small smaller smallest, compact]
    more: [big bigger biggest, large larger largest, spacious, roomy roomier roomiest]
  pages: {names: '(number of |num )?pages', words: [pages], less: [short shorter shortest], more: [long longer longest]}
  alcohol: {names: 'abv|alcohol', words: [alcohol, abv, strength, strong], less: [weak weaker weakest], more: [strong stronger strongest]}
  year: {names: '(model |release )?year|vintage', words: [year], less: [old older oldest], more: [new newer newest, recent]}
  mileage: {names: 'mileage|odometer|miles|km', words: [mileage, miles, odometer, on the clock]}
  distance: {names: 'distance( .+)?', words: [distance, away], less: [close closer closest, near nearer nearest], more: [far further furthest]}
  color: {names: '(.+ )?colou?rs?( name)?', words: [color, colour, colored, coloured, shade]}
  area: {names: 'area|region|district|neighbou?rhood|zone|location', words: [area, part of town, side of town, end of town, part of the city, side of the city, location, region, neighborhood, neighbourhood, vicinity]}
  food: {names: 'food|cuisine', words: [food, cuisine, cooking, dishes]}
  brand: {names: '(brand|make|manufacturer|producer|company|vendor)( name)?', words: [brand, make, maker, manufacturer, who makes, who sells, made by, who made]}
  designer: {names: 'designers?', words: [designer, designed, who designed]}
  processor: {names: 'cpu|processor', words: [cpu, processor, chip]}
  graphics: {names: 'gpu|graphics( card)?', words: [gpu, graphics, graphics card, video card]}
  system: {names: 'op sys|os|operating system', words: [os, operating system, running]}
  screen_size: {names: 'inches|(screen|display) size( .+)?', words: [screen size, display size]}
  resolution: {names: '(screen |display )?resolution', words: [resolution, display]}
  warranty: {names: '(warranty|guarantee)( .+)?', words: [warranty, guarantee]}
  shipping: {names: '(shipping|delivery) (information|info)', words: [shipping, delivery, ship, ships]}
  returns: {names: 'returns? policy', words: [return policy, returns policy, return, returns, returned, returnable, send it back]}
  material: {names: 'material|fabric', words: [material, fabric, made of, made from, made out of]}
  features: {names: 'features|extras'}
  memory: {names: '(ram|memory)( .+)?', words: [ram, memory]}
  storage: {names: '(storage|ssd|hdd|disk)( .+)?', words: [storage, disk, ssd, hard drive]}
  bedrooms: {names: '(number of |num )?(bedrooms|beds)', words: [bedroom, bed, br]}
  seats: {names: '(number of |num )?seats', words: [seat, seater]}

# These say how much of whatever column follows: "the lowest price", "more stars".
amounts:
  less: [low lower lowest, few fewer fewest, little less least, small smaller smallest, short shorter shortest]
  more: [high higher highest, many more most, good better best, big bigger biggest, large larger largest, long longer longest, top top top]

# A withheld column of such a name can't be searched by a user's words, since the results would give its values away.
confidential: (.+ )?(cost|unitcost|cogs|wholesale|margin|markup|profit|revenue|commission|payout|suppliers?|purchased?|paid|invoice|acquisition|landed|competitor|internal|secret|confidential|notes?|comments?|remarks?|memo|password|passcode|pin|token|iban|ssn|login|salary|birth|dob|patient|tenant|landlord|buyer|client|employee)( .+)?|(buy|buying|trade|dealer|floor|net|min|minimum|reserve) price( .+)?|(owner|guest|customer|first|last) name|customer

# Left out of a column's name to find what people call it: `has_free_wifi` is "wifi".
name_padding: [has, have, is, free, included, includes, available, allowed, number, num, of, in, with, amenity, amenities, hotel, flag, the]

# Text values that have an order, from least to most.
ladders:
  - [xxs, xs, extra small, s, small, m, medium, l, large, xl, extra large, xxl, 2xl, xxxl, 3xl]
  - [$, cheap, inexpensive, budget, low, $$, moderate, mid, medium, $$$, expensive, high, luxury, $$$$]
