# How a domain is inferred from column names and values. Each pattern is a regular expression over a name in lower-case words.

# The column that identifies an item: the first pattern that any column fits.
id_columns:
  - id
  - (item|product) id|sku
  - (.+ )?(id|sku|uuid)
  - (item|product|part|stock|article|catalog(ue)?) (no|nr|number|code)|isbn( ?1[03])?|vin|asin|ean|upc|gtin|code|ref|reference|handle|slug

# What the items are called when no column says: the first noun whose pattern any column fits.
nouns:
  flight: airline|flight( .+)?|aircraft|non ?stop
  trip: destination|arrival|arrives|depart.+
  appointment: doctor|dentist|therapist|stylist|practitioner|patient( .+)?|appointment( .+)?
  restaurant: cuisine|restaurant( .+)?
  room: room( type| number| no| name| category)?|bed type|(max )?occupancy
  hotel: hotel( .+)?
  place: bedrooms|(.+ )?(per night|nightly|rent)( .+)?|price ?range|neighbou?rhood
  car: mileage|odometer|vin|transmission
  book: author|isbn.*|pages
  film: director|runtime.*
  album: artist
  item: colou?r|brand|material
  slot: (start |slot )?(time|date|day)|date ?time|starts?( at)?|slot|weekday

# The first entry that fits a column gives its attribute; \1 in a wording is the first group of `names`, and \g<0> the whole name.
# `kinds` limits an entry to columns whose values are all of one kind: number, money, flag, clock, date, size, code, prose,
# text, or titled (text such as "Garden Suite"). `for` limits it to some of the nouns above.
# A column that fits no entry, or that holds web addresses, is never said.
# Entries also rank the columns: an earlier one is preferred for telling items apart.
attributes:
  # Bookkeeping, and what a customer must not be told.
  - names: (.+ )?(id|ids|uuid|guid|skus?|upc|ean|gtin|isbn|asin|mpn|vin|barcode|slug|handle|ref|reference|serial|urls?|uri|link|href|website|images?|img|photos?|picture|thumbnail|email|password|token|postcode|zip|seo|meta|unnamed|html)(\d*| .+)|(.+ )?(key|index)|(.+ )?(tele)?phone( number| no)?|isbn.+
    attribute: {say: never}
  - names: (.+ )?(stock|instock|inventory|on hand|onhand|on order|available|availability|avail|remaining|sold|reorder|backorders?|units|copies|warehouse|bin|aisle|booked|reserved|vacancies|on lot)( .+)?|.+ left|(qty|quantity) .+|(?!pack ).+ (qty|quantity)
    attribute: {say: never}
  - names: (.+ )?(internal|private|secret|wholesale|margin|markup|profit|revenue|sales|commission|supplier|purchase|cogs|invoice|dealer|acquisition|landed|notes?|comments?|remarks?|memo|description|desc|summary|tags|keywords|created|updated|modified|added|deleted|published|visible|visibility|featured|status|active|enabled|tax|taxable|vat|lat|latitude|lng|lon|longitude|patient|customer|client)( .+)?(?<! incl tax)(?<! incl vat)
    kinds: [flag, clock, date, size, code, prose, text]
    attribute: {say: never}
  - names: (?!(price|rate|fare) (inc|with)|customer (price|rating))(.+ )?(internal|private|secret|wholesale|margin|markup|profit|revenue|commission|supplier|vendor|purchase|cogs|invoice|dealer|acquisition|landed|notes?|comments?|created|updated|modified|published|status|active|tax|vat|lat|latitude|lng|lon|longitude|patient|customer|client|views|clicks|sort|priority)( .+)?|(.+ )?sales(?! price)( .+)?
    kinds: [number, money]
    attribute: {say: never}
  - names: (cost|buy|buying|trade|floor|net|min|minimum|reserve) price( .+)?|(unit|our|shop|store|item|product|average|avg|standard|production) cost( .+)?|cost (per (item|unit)|of .+)|(?!currency)(.+ )?code|(item|product|part|model|article|catalog(ue)?|lot|batch|row) (no|nr|number)|no|nr|number|(guest|user|buyer|option ?\d) name|(date )?sale .*(starts?|ends?|date)|discount( percent.*| pct| amount| rate| %)?|msrp|rrp|(compare at|was|old|previous) price|.+ compare at price
    attribute: {say: never}
  - {names: '(.+ )?(seats|spots|places|spaces|slots|tickets)', for: [flight, trip, slot, appointment], kinds: [number], attribute: {say: never}}
  - {names: '(price )?currency( code)?', attribute: {role: currency}}

  - {names: '(book |film |movie |album )?(title|name)', for: [book, film, album], attribute: {role: name, say: first, article: false}}
  - {names: '(book|film|movie|album|song)( title| name)?', kinds: [text, prose], attribute: {role: name, say: first, article: false}}
  - {names: '((item|product|display|full) )?(name|title)', attribute: {role: name, say: first}}
  - {names: '(room|dish|plan|model|service|course|event|tour|listing|package|class) (name|title)', attribute: {role: name, say: first}}
  - {names: 'room|product|item|service|course|event|tour|package|listing', kinds: [titled, prose], attribute: {role: name, say: first}}
  - {names: '(hotel|restaurant|venue|property) name', attribute: {role: name, say: first}}
  - {names: 'hotel|restaurant|venue|dish|plan', kinds: [text], attribute: {role: name, say: first}}
  - {names: '((item|product) )?(type|kind)', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(room|ticket|seat|cabin|plan|membership|pass|tour|appointment|visit|property|vehicle|car|bike|shoe|furniture|device|event|service|course|class|restaurant|hotel|accommodation|garment|dish|drink|wine) (type|kind|category)|body( style| type)?', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(product )?sub ?category', kinds: [text], attribute: {role: head, say: first}}
  - {names: '((item|product) )?category( name)?', kinds: [text], attribute: {role: head, say: first}}
  - {names: 'room|product|item|service', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(?!fuel|bed|payment|skin|hair|engine|screen|display|storage|memory|cpu|battery|closure|heel|sole|fit|material|fabric|finish|rate|price|discount|unit|file|record|user|account|shipping|delivery|power|drive|connect)[a-z]+ (type|kind)', for: [item], kinds: [text], attribute: {role: head, say: first}}
  - {names: 'owner', attribute: {role: owner}}
  - {names: 'quantity|qty|count', kinds: [number], attribute: {role: count, say: first}}

  # Of several amounts the first is the price, and the rest are never said. A fee is said with its name.
  - {names: '(?:.+ )?price (?:in )?(cents|pence)', kinds: [number], attribute: {role: measure, say: first, after: 'for {} \1', order: 9}}
  - {names: '(current|final|selling|sell|sales|our|asking|total|customer) price( .+)?|price (inc|with).+', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(unit |ticket |variant |room |item |product )?price( (?!range|level|tier|band|before|ex|drop|change).+)?|(nightly|daily|weekly|monthly|hourly|annual|yearly) (price|rate|rent|fee)( .+)?', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(room |day |adult )?(rate|fare|rent|fee)( (per .+|in .+|[a-z]{2,3}|[$€£¥₹]))?', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(list|retail|regular|original|standard|base|full|normal|adult) price( .+)?', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(cleaning|delivery|shipping|booking|service|baggage|bag|cancellation|change|resort|late|setup|parking|pet) (fee|cost|charge|price)|(security )?deposit|(child|member|weekend) (price|rate|fare)', kinds: [number, money], attribute: {role: money, say: first, after: 'with a \g<0> of {}'}}
  - {names: '.+ (price|fee|fare)( (per .+|[a-z]{3}|[$€£¥₹]))?|price (sale|now)', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '((total|nightly|daily|weekly|monthly|hourly|annual|yearly) )?(cost|amount)( (per .+|in .+|[a-z]{3}|[$€£¥₹]))?', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(.+ )?(cost|costs)( .+)?', attribute: {say: never}}

  - {names: '(exterior |main |primary )?colou?rs?( name)?', kinds: [text], attribute: {say: first, order: 5}}
  - {names: '(brand|make|manufacturer|airline|cuisine)( name)?', attribute: {say: first, proper: true, order: 7}}
  - {names: 'carrier|operator', for: [flight, trip], attribute: {say: first, proper: true, order: 7}}
  - {names: 'food', for: [restaurant, place], attribute: {say: first, order: 7}}
  - {names: 'model', attribute: {say: first, proper: true, order: 8}}
  - {names: 'material|fabric|flavou?r|genre|specialty|speciality', kinds: [text], attribute: {say: first, order: 6}}
  - {names: 'cabin( class)?|class', for: [flight, trip], kinds: [text], attribute: {say: first, before: "{} class", order: 6}}
  - {names: 'size', kinds: [text], attribute: {say: first, order: 2}}
  - {names: '(shoe |clothing )?size( (eu|uk|us))?', attribute: {role: measure, say: first, after: "in size {}", order: 2, words: {One Size: in one size, one size: in one size}}}
  - {names: 'gender|sex|department', kinds: [text], attribute: {order: 6, words: {men: "men's", women: "women's", kids: "kids'", boys: "boys'", girls: "girls'"}}}
  - {names: 'price ?(range|level|tier|band)|price', kinds: [text], attribute: {order: 4, words: {$: inexpensive, $$: mid-priced, $$$: expensive, $$$$: very expensive, moderate: moderately priced}}}
  - {names: 'price ?(range|level|tier|band)', attribute: {role: measure, after: "at price level {}"}}
  - {names: 'style|pattern|shape|age|condition|transmission|format|binding|fuel( type)?', kinds: [text], attribute: {order: 4}}
  - {names: 'width|fit|roast|class', kinds: [text], attribute: {order: 4, before: '{}-\g<0>'}}
  - {names: '(hair|.+s) colou?r', kinds: [text], attribute: {after: 'with {} \1'}}
  - {names: '(.+) colou?r', kinds: [text], attribute: {after: 'with a {} \1'}}
  - {names: '(author|artist|director)( name)?', attribute: {say: first, proper: true, after: "by {}"}}
  - {names: '(doctor|dentist|therapist|practitioner|host|teacher|stylist|instructor|provider)( name)?', attribute: {say: first, proper: true, after: "with {}", order: 2}}
  - {names: 'from|origin|departure (city|airport|station)', kinds: [text, code], attribute: {say: first, proper: true, after: "from {}", order: 3}}
  - {names: 'to|destination|arrival (city|airport|station)', kinds: [text, code], attribute: {say: first, proper: true, after: "to {}", order: 4}}
  - {names: 'vendor|seller|publisher', kinds: [text], attribute: {proper: true, after: "from {}"}}
  - {names: 'area|region', kinds: [text], attribute: {after: 'in the {} \g<0>', proper: true}}
  - {names: 'city|town|country|location|neighbou?rhood|district|language', kinds: [text], attribute: {proper: true, after: "in {}", words: {Online: online, online: online}}}
  - {names: '(street )?address|clinic|branch', kinds: [text], attribute: {proper: true, after: "at {}"}}
  - {names: 'for|in|on|at|by|with|near|via', kinds: [text], attribute: {proper: true, after: '\g<0> {}'}}
  - {names: 'aircraft|plane', attribute: {proper: true, after: "on a {}", order: 7}}
  - {names: 'view|balcony|finish', kinds: [text], attribute: {after: 'with a {} \g<0>'}}
  - {names: 'bed( type| size)?', kinds: [text], attribute: {after: "with a {} bed"}}
  - {names: 'cpu|gpu|processor|engine|screen|display', kinds: [text, code, size], attribute: {proper: true, after: 'with a {} \g<0>'}}
  - {names: 'os|operating system', attribute: {proper: true, after: "with {}"}}
  - {names: 'ram|memory|storage', kinds: [size, text], attribute: {role: measure, after: 'with {} \g<0>'}}
  - {names: 'amenities|features|extras|toppings|ingredients|includes|facilities', kinds: [text], attribute: {after: "with {}"}}
  - {names: 'allergens|contains', kinds: [text], attribute: {after: "containing {}"}}
  - {names: 'duration|length', for: [flight, trip, slot, appointment], kinds: [text, size], attribute: {role: measure, after: "lasting {}", order: 6}}
  - {names: 'orientation|facing', kinds: [text], attribute: {after: "facing {}"}}

  - {names: 'position|side', kinds: [text], attribute: {role: position, after: "on the {}", words: {center: in the middle, top: at the top, bottom: at the bottom}}}
  - {names: 'position', attribute: {role: position, after: "in position {}"}}
  - {names: 'row|y( dimension)?', attribute: {role: position, after: "in row {}"}}
  - {names: 'column|x( dimension)?', attribute: {role: position, after: "in column {}"}}

  - {names: '(depart.+ |start |appointment |event |slot )?(date|day)|weekday', attribute: {role: time, say: first, proper: true, after: "on {}"}}
  - {names: 'depart.+|start.*|(date ?)?time|slot|when', kinds: [date], attribute: {role: time, say: first, after: "on {}"}}
  - {names: 'arriv.+', kinds: [clock], attribute: {role: time, after: "arriving at {}", order: 6}}
  - {names: 'arriv.+', kinds: [date], attribute: {role: time, after: "arriving on {}", order: 6}}
  - {names: 'ends?( time| at)?', kinds: [clock], attribute: {role: time, after: "ending at {}", order: 6}}
  - {names: '(open|clos)(?:e|e?s|ing)?(?: time| at)?', kinds: [clock], attribute: {role: measure, after: '\1ing at {}', order: 6}}
  - {names: 'end(s|s at| time| date)?', kinds: [date], attribute: {role: time, after: "ending on {}", order: 6}}
  - {names: '(check ?in|check ?out|boarding)( time)?', kinds: [clock], attribute: {role: measure, after: 'with \1 at {}'}}
  - {names: 'depart.+|start.*|time|slot|(appointment|slot|show|event) ?time', kinds: [clock], attribute: {role: time, say: first, order: 1}}

  - {names: '(model )?year|vintage', kinds: [number], attribute: {role: measure, say: first, before: "{}", order: 1}}
  - {names: 'stars?|star rating', kinds: [number], attribute: {role: measure, say: first, before: "{}-star", order: 2}}
  - {names: '(?:number of |num )?(seat|bedroom|bed|drawer|piece|speed|room)s', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: '(number of |num )?doors', kinds: [number], attribute: {role: measure, say: first, before: "{}-door", order: 6}}
  - {names: '(?:(?:duration|length) (?:in )?)?(?:minutes|mins?)', for: [flight, trip, slot, appointment], kinds: [number], attribute: {role: measure, after: "lasting {} minutes", order: 6}}
  - {names: 'pack( size| qty| quantity)?', kinds: [number], attribute: {role: measure, say: first, after: "in a pack of {}"}}
  - {names: '(?:(?:duration|length|size|screen|screen size|display|capacity|volume) (?:in )?)?(inch|minute|hour|night|litre|liter)(?:e?s)?', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: 'duration mins?', kinds: [number], attribute: {role: measure, say: first, before: '{}-minute', order: 2}}
  - {names: '(customer |user |average |avg |review )?(rating|score)', kinds: [number], attribute: {role: measure, after: "rated {}"}}
  - {names: 'platform|gate|terminal', for: [flight, trip], attribute: {proper: true, after: 'from \g<0> {}', order: 6}}
  - {names: '(?:(?:area|size) )?(sq ?ft|sq ?m|m2)', kinds: [number], attribute: {role: measure, after: 'with {} \1'}}
  - {names: 'floor', kinds: [number], attribute: {role: measure, after: "on floor {}"}}
  - {names: 'room( number| no)?', kinds: [number, size], attribute: {role: measure, after: "with room number {}"}}
  - {names: '(max )?(guests|sleeps|people|occupancy)', kinds: [number], attribute: {role: measure, after: "for up to {}"}}
  - {names: '(ram|memory|storage) (?:in )?(gb|tb)', kinds: [number], attribute: {role: measure, after: 'with {} \2 of \1'}}
  - {names: 'battery (?:life )?(hours|mah)', kinds: [number], attribute: {role: measure, after: 'with {} \1 of battery'}}
  - {names: '(.+?) (?:in )?(gb|tb|kg|g|grams|lb|lbs|oz|cm|mm|m|km|miles|inches|ml|mah|sqm|sqft|minutes|hours|days|months|years)', kinds: [number], attribute: {role: measure, after: 'with a \1 of {} \2'}}

  # Whatever is left is said with its column's name, and only to tell items apart.
  - {names: '.+', kinds: [code], attribute: {say: never}}
  - {names: 'has (hair|parking|breakfast|storage|wi ?fi|.+s)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1', "no": 'without \1'}}}
  - {names: '(?:has |(?=(?:pool|gym|spa|balcony|garden|garage|kitchen|sunroof|touchscreen)$))(.+)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with a \1', "no": 'without a \1'}}}
  - {names: '(.+) included|includes (.+)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1\2', "no": 'without \1\2'}}}
  - {names: '(.+) allowed', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1 allowed', "no": 'with no \1 allowed'}}}
  - {names: 'on sale', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": on sale, "no": not on sale}}}
  - {names: '(?:is )?(non ?stop|direct)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": indirect}}}
  - {names: "(?:is )?(.+(?:able|ible|proof|less|free|friendly|ic|ed)|vegan|vegetarian|halal|kosher|new|spicy|smoking)", kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": 'non-\1'}}}
  - {names: 'is (.+)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": 'non-\1'}}}
  - {names: '(?:number of |num )?(stops|owners|bathrooms|pages|calories|miles|reviews)', kinds: [number], attribute: &counted {role: measure, after: 'with {} \1', words: {"0": 'with no \1', "1": 'with 1 \1'}}}
  - {names: '.+', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \g<0>', "no": 'without \g<0>'}}}
  - {names: '(.+) type', kinds: [text], attribute: {after: 'with {} \1'}}
  - {names: '.+', kinds: [text], attribute: {proper: true, after: 'with {} \g<0>'}}
  - {names: '(?:number of |num )?([a-z]+[^sui]s)', kinds: [number], attribute: *counted}
  - {names: '(.+) count', kinds: [number], attribute: {role: measure, after: 'with a \1 count of {}'}}
  - {names: '.+', kinds: [number, money, size, clock, date], attribute: {role: measure, after: 'with a \g<0> of {}'}}

# Beside a price, one of these is what the customer pays wherever it is filled in.
sale_prices: (sale|special|discount|discounted|offer|promo|promotional|reduced|deal|clearance) price( .+)?|price (sale|now|after discount)
list_prices: (list|retail|regular|original|standard|base|full|normal) price( .+)?
# With no name and no kind, short texts under one of these are the noun.
labels: ((item|product) )?(description|label)
# Beside a column of kinds, one of these holds names.
names_or_kinds: room|product|item|service

# A kind that ends in one of these is given a noun: "a deluxe room".
adjectives: [advanced, annual, basic, beginner, budget, business, casual, classic, compact, deluxe, digital, direct, domestic, double,
  economy, electric, executive, express, family, fiction, formal, full-size, in-person, indoor, initial, intermediate, international,
  king, large, luxury, medium, men, "men's", mid-size, modern, monthly, new, non-fiction, nonfiction, online, outdoor, plus, premium, private,
  pro, quad, queen, refurbished, regular, routine, shared, single, small, standard, superior, traditional, triple, twin, unisex, urgent, used,
  vegan, vegetarian, vintage, vip, virtual, women, "women's"]
# Under `room type` and the like every kind is given the noun, unless it ends in one of the complete nouns.
named_by_adjectives: [room, ticket, seat, cabin, plan, membership, pass, tour, appointment, visit, class, course, restaurant, wine]
complete_nouns: [apartment, apt, bar, bistro, bungalow, cabin, cafe, café, chalet, check-up, checkup, consultation, cottage, diner, dorm,
  dormitory, exam, home, house, loft, pass, penthouse, pizzeria, pub, room, session, steakhouse, studio, suite, villa, workshop]
# Where items have no owner, a quantity is a stock level unless all that come in numbers are of these kinds.
sold_in_sets: [armchair, barstool, bowl, chair, coaster, cup, cushion, mug, napkin, nightstand, pillow, placemat, plate, stool, tire, towel, tyre]
# Words of a column's name that are not said in lower case.
spellings: {cpu: CPU, gpu: GPU, ram: RAM, gb: GB, tb: TB, mah: mAh, tv: TV, usb: USB, hdmi: HDMI, gps: GPS, ssd: SSD, wifi: Wi-Fi, sqft: sq ft, sqm: m², m2: m², abv: ABV, mpg: MPG}
