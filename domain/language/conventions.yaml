# How a domain is inferred from column names and values. Each pattern is a regular expression over a name in lower-case words.

# What the items are called when no column says: the first noun whose pattern any column fits.
nouns:
  flight: airline|flight( .+)?|aircraft|non ?stop
  train: train( id| no| number| name| type)?
  bus: bus( id| no| number| type)?
  tour: tour( id| name| type| code)?
  package: package( id| name| type)
  trip: destination|dst city|arrival|arrives|depart(?!ment).+
  appointment: doctor|dentist|therapist|stylist|practitioner|physician|clinician|vet|barber|patient( .+)?|appointment( .+)?
  restaurant: cuisine|restaurant( .+)?
  room: room( type| number| no| name| category)?|bed type|(max )?occupancy
  hotel: hotel( .+)?
  property: property( id| type| ref)|tenure|lot size
  place: bedrooms|beds|(.+ )?(per night|nightly|rent)( .+)?|price ?range|neighbou?rhood
  car: mileage|odometer|vin|transmission|car( id| name| type| model)|kms? driven
  laptop: laptop( .+)?
  phone: (smart)?phone (id|model|name)
  book: author|isbn.*|pages
  film: director|runtime.*
  album: artist
  item: colou?r|brand|material
  slot: (start |slot )?(time|date|day)|date ?time|starts?( at)?|slot|weekday

# Bookkeeping, and what a customer must not be told. These are withheld even where an entry below would fit them, and are
# never taken for an item's name. `public` makes the exceptions.
private:
  - (.+ )?(id|ids|uuid|guid|skus?|upc|ean|gtin|isbn|asin|mpn|vin|barcode|slug|handle|ref|reference|serial|urls?|uri|link|href|website|images?|img|photos?|picture|thumbnail|e ?mail|password|passcode|pin|token|postcode|zip|seo|meta|unnamed|html|key|index|code|iban|ssn|login|account)(\d*| .+)|isbn.+|x\d?|y|no|nr|number|.+ (no|nr|number)
  - (.+ )?(stock|instock|inventory|on hand|onhand|on order|available|availability|avail|remaining|sold|reorder|backorders?|units|copies|warehouse|bin|aisle|booked|reserved|vacancies|on lot|left)( .+)?|(qty|quantity) .+|.+ (qty|quantity)
  - (.+ )?(internal|private|secret|confidential|wholesale|margin|markup|profit|revenue|sales|commission|payout|suppliers?|vendors?|purchased?|paid|cogs|invoice|dealer|acquisition|landed|competitor|notes?|comments?|remarks?|memo|description|desc|summary|tags|keywords|created|updated|modified|added|deleted|published|visible|visibility|featured|status|active|enabled|tax|taxable|vat|lat|latitude|lng|lon|longitude|coordinates|views|clicks|sort|priority|fulfil+ment|msrp|rrp)( .+)?
  - (.+ )?(patient|customer|client|tenant|landlord|buyer|user|staff|employee|agent|manager|contact|reviewer|(tele)?phone|mobile|tel|fax|whatsapp|salary|birth|dob)( .+)?|owner .+|(guest|first|last|driver|option ?\d) name
  - (cost|buy|buying|trade|floor|net|min|minimum|reserve|compare at|was|old|previous|last|map) price( .+)?|.+ compare at price( .+)?|prices? (cost|buy|trade|net|min|was|old|compare.*)|(unit|our|shop|store|item|product|average|avg|standard|production) cost( .+)?|cost (per (item|unit)|of .+)|(date )?(sale|special) .*(starts?|ends?|date)|discount( percent.*| pct| amount| rate| %)?
public: (price )?currency code|(price|rate|fare) (inc|with).+|customer price|(customer|user) (rating|score)|sales price( .+)?|pack (qty|quantity)|(flight|train|bus|room|seat) (no|number)|internal (memory|storage)( gb)?|private (bathroom|pool|garden|parking|beach|balcony)|(sizes|colou?rs) available|available (sizes|colou?rs|from)|phone (model|name)|year published|dress code|(appointment|visit|consultation) type
# Withheld columns that a product page shows all the same. They describe no item, but the assistant may answer from them.
published:
  value: '((item|product|seat) )?(width|height|depth|length|diameter)( (cm|mm|in))?|(designer|author|artist)s?|other colou?rs|(sellable|available) online|downloadable|(warranty|guarantee|shipping|delivery|care)( (information|info|instructions|policy))|warranty|returns? policy'
  labels: '((product|item) )?(tags|categor(y|ies)|collections?)|climate|activity|occasion|season|gender|animal|species|suitable for'
  text: '((product|item|short|long|full) )?description|body( html)?|tasting notes?|synopsis|blurb'
  former price: '(variant )?compare at price|(old|was|regular|original|list) price|was'
  sale flag: '(is )?(on )?sale'
  discount: 'discount percent(age)?'
# Whether a withheld 1 is a yes or a count, only the rest of the column can tell.
flags_or_counts: sold|booked|reserved|taken

# The columns that describe a thing to a customer. The first entry that fits a column gives its attribute, and a column that
# fits none is withheld. \1 in a wording is the first group of `names`, and \g<0> the whole name.
# `kinds` limits an entry to columns whose values are mostly of one kind: number, money, measure ("16GB"), dimensions, flag,
# clock, date, size, code, prose, text, titled ("Garden Suite"), level ("cheap"), counted ("3 guineas"), graded ("large") or some sizes.
# `for` limits it to some of the nouns above, and `options` to a shop's options. A unit at the end of a name becomes the attribute's.
# Entries also rank the columns: an earlier one is preferred for telling items apart.
attributes:
  - {names: '(.+ )?(seats|spots|places|spaces|slots|tickets)', for: [flight, train, bus, tour, package, trip, slot, appointment], kinds: [number], attribute: {say: never}}
  - {names: '(price |prices )?currency( code)?', attribute: {role: currency}}

  - {names: '(book |film |movie |album )?(title|name)', for: [book, film, album], kinds: &any [text, prose, code, size, number, money, measure, flag, date, clock, dimensions], attribute: {role: name, say: first, article: false}}
  - {names: '(book|film|movie|album|song)( title| name)?', kinds: [text, prose], attribute: {role: name, say: first, article: false}}
  - {names: '((item|product|(product )?display|full) )?(name|title)( en)?|productname|itemname', kinds: *any, attribute: {role: name, say: first}}
  - {names: '(room|dish|plan|model|service|course|event|tour|listing|package|class|trip|holiday|cruise|treatment|car|laptop|phone|game|wine|food|drink|activity|attraction) (name|title)|menu item', kinds: *any, attribute: {role: name, say: first}}
  - {names: 'room|product|item|service|course|event|tour|package|listing|treatment|activity', kinds: [titled, prose], attribute: {role: name, say: first}}
  - {names: '(hotel|restaurant|venue|property)( name)?', for: [flight, package, tour, trip], kinds: [text], attribute: {proper: true, after: "at {}", order: 5}}
  - {names: '(hotel|restaurant|venue|property) name', attribute: {role: name, say: first}}
  - {names: 'hotel|restaurant|dish|plan', kinds: [text], attribute: {role: name, say: first}}
  - {names: '((item|product) )?(type|kind)( name)?', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(room|ticket|seat|cabin|plan|membership|pass|tour|appointment|visit|consultation|property|home|house|vehicle|car|bike|shoe|furniture|device|event|service|course|class|restaurant|hotel|accommodation|garment|article|clothing|dish|drink|wine|package|trip|holiday) (type|kind|category)|body( style| type)?', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(product )?sub ?category', kinds: [text], attribute: {role: head, say: first}}
  - {names: '((item|product|menu) )?category( name)?', kinds: [text], attribute: {role: head, say: first}}
  - {names: 'room|product|item|service|treatment|garment', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(jacket|shirt|dress|bag|hat|jewel+e?ry|watch|toy|tool|plant|lamp|chair|table|sofa|appliance|instrument|pet|animal|boat|camera|food|meal|beverage|beer|tea|coffee) (type|kind)', for: [item], kinds: [text], attribute: {role: head, say: first}}
  - {names: 'owner', for: [car, place, property], kinds: [titled, number], attribute: {say: never}}
  - {names: 'owner', attribute: {role: owner}}
  - {names: 'quantity|qty|count', kinds: [number], attribute: {role: count, say: first}}

  # Of several amounts the first is the price, and the rest are never said. A fee is said with its name.
  - {names: '(?:.+ )?price (?:in )?(cents|pence|lakhs?|crores?|thousands?|millions?)', kinds: [number], attribute: {role: measure, say: first, after: 'for {} \1', order: 9}}
  - {names: 'prices? (single|double|twin|triple|family)|(single|double|twin|triple|family) (?:room )?(?:price|rate)', kinds: &amounts [number, money], attribute: {role: money, after: 'with \1\2 rooms at {}'}}
  - {names: 'prices? (?:for )?(child|student|senior|member|weekend|glass|bottle|small|medium|large)', kinds: *amounts, attribute: {role: money, say: first, after: 'with a \1 price of {}'}}
  - {names: '(current|final|selling|sell|sales|our|asking|total|customer) price( .+)?|price (inc|with|current|final).*|now( price)?|retail|sell|selling|sells? (for|at)', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '(unit |ticket |variant |room |item |product )?prices?( (per .+|in .+|(?!ex)[a-z]{2,3}( .+)?|euros?|dollars|pounds|rupees|[$€£¥₹].*|each|sale|after discount|night|day|month|year))?|(nightly|daily|weekly|monthly|hourly|annual|yearly) (price|rate|rent|fee)( .+)?|unitprice|prix|preis|precio|prezzo|prijs|pris', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '(room |day |adult |air ?)?(rate|fare|rent|fee)( (per .+|in .+|[a-z]{2,3}|euros?|dollars|pounds|rupees|[$€£¥₹]))?', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '(list|retail|regular|original|standard|base|full|normal|adult) price( .+)?|price (list|retail|regular|original|adult)|saleprice|listprice|mrp', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '(cleaning|delivery|shipping|booking|service|baggage|bag|cancellation|change|resort|late|setup|parking|pet|hoa) (fee|cost|charge|price)|(security )?deposit|(child|member|weekend) (price|rate|fare)|single supplement', kinds: *amounts, attribute: {role: money, say: first, after: 'with a \g<0> of {}'}}
  - {names: '(sale|special|discount|discounted|offer|promo|promotional|reduced|deal|clearance|actual|online|web|store|shelf|menu|listing|rental|package|tour|trip|holiday|flight|hotel|car|plan|course|session|class|lesson|treatment|consultation|appointment|visit|entry|entrance|admission|membership|subscription|tuition|economy|return|one way|starting|from|guide|(.+ )?(ticket|pass)) (price|fee|fare)( .+)?', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '.+ (price|fare)( (per .+|[a-z]{3}|[$€£¥₹]))?|prices? (?!range|level|tier|band|before|ex|drop|change|diff|score|rank).+', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: '((total|nightly|daily|weekly|monthly|hourly|annual|yearly) )?(cost|amount)( (per .+|in .+|[a-z]{3}|euros?|dollars|pounds|rupees|[$€£¥₹]))?', kinds: *amounts, attribute: {role: money, say: first}}
  - {names: 'price ?(range|level|tier|band|category)', kinds: [text], attribute: &levels {order: 4, words: {$: inexpensive, $$: mid-priced, $$$: expensive, $$$$: very expensive, moderate: moderately priced}}}
  - {names: 'price', kinds: [level], attribute: *levels}
  - {names: 'price ?(range|level|tier|band)', kinds: [number], attribute: {role: measure, after: "at price level {}"}}
  # A price that can't be read is still the price, so that it is reported.
  - {names: '((unit|ticket|variant|regular|list|retail|selling|asking|total|nightly|monthly) )?price( (per .+|in .+|[a-z]{3}|euros?|[$€£¥₹]))?|rent( per .+| pcm)?', kinds: [text, prose, code, size, measure, dimensions, clock, date, flag, nested], attribute: {role: money, say: first}}
  - {names: 'rate|fare|fee|cost', kinds: [counted], attribute: {role: money, say: first}}

  # Looks and make.
  - {names: '(exterior )?colou?r', for: [car], kinds: [text], attribute: {say: first, order: 0}}
  - {names: '(exterior |main |primary |base |product )?colou?rs?( name)?|colou?rway|shade', kinds: [text], attribute: {say: first, order: 5}}
  - {names: 'available colou?rs|colou?rs available', kinds: [text], attribute: {after: "in {}"}}
  - {names: '(brand|make|manufacturer|producer|airline|cuisine|winery|brewery|cruise line)( name)?', attribute: &brand {say: first, proper: true, order: 7}}
  - {names: 'company', for: [laptop, phone, car], kinds: [text], attribute: *brand}
  - {names: 'carrier|operator', for: &journeys [flight, train, bus, tour, package, trip], attribute: *brand}
  - {names: 'food( type)?', for: [restaurant, place], attribute: {say: first, order: 7}}
  - {names: 'model', attribute: {say: first, proper: true, order: 8}}
  - {names: 'trim( level)?|edition|series', kinds: [text, size, code], attribute: {proper: true, after: 'in the {} \g<0>'}}
  - {names: 'materials?|fabric|flavou?r|genre|specialty|speciality|scent|metal|wood|grape|variety|varietal|breed', kinds: [text], attribute: {say: first, order: 6}}
  - {names: '(cabin|travel|fare|seat) class|cabin|class', for: *journeys, kinds: [text], attribute: {say: first, before: "{} class", order: 6}}
  - {names: '(pack |net |bottle |portion |serving )?size|volume|capacity|net (weight|content)', kinds: [measure], attribute: {role: measure, say: first, before: "{}", order: 2}}
  - {names: 'weight|amount|quantity|length', options: true, kinds: [measure], attribute: {role: measure, say: first, before: "{}", order: 2}}
  - {names: 'denominations?|(gift )?(card )?(value|amount)', options: true, kinds: [money], attribute: {proper: true, before: "{}", order: 1}}
  - {names: '(waist|chest|collar|neck|cup|band)(?: size)?', kinds: [number, size], attribute: {role: measure, say: first, after: 'in \1 size {}', order: 2}}
  - {names: 'size|dimensions', kinds: [dimensions], attribute: {role: measure, say: first, after: "measuring {}", order: 4}}
  - {names: 'dimensions', kinds: [measure, text, size], attribute: {role: measure, say: first, after: "measuring {}", order: 4}}
  - {names: 'size|(variation|variant|option)( name| title)?', kinds: [graded], attribute: {say: first, order: 2}}
  - {names: '(variation|variant|option)( name| title)?', kinds: [measure], attribute: {role: measure, say: first, before: "{}", order: 2}}
  - {names: '(variation|variant|option)( name| title)?', kinds: [size], attribute: {role: measure, say: first, after: "in size {}", order: 2}}
  - {names: '(variation|variant|option)( name| title)?', kinds: [text], attribute: {say: first, after: "in {}", order: 2}}
  - {names: 'size', kinds: [some sizes], attribute: {say: first, after: "in size {}", order: 2, words: {one size: in one size}}}
  - {names: 'size', options: true, kinds: [text], attribute: {say: first, after: "in {}", order: 2}}
  - {names: 'size|portion', kinds: [text], attribute: {say: first, order: 2}}
  - {names: '(shoe |clothing |dress |ring |frame )?size( (eu|uk|us))?', attribute: {role: measure, say: first, after: "in size {}", order: 2, words: {One Size: in one size, one size: in one size}}}
  - {names: '(available )?sizes( available)?', attribute: {after: "in sizes {}"}}
  - {names: 'gender|sex', for: [item], kinds: [text], attribute: &wearers {order: 6, words: {men: "men's", mens: "men's", male: "men's", women: "women's", womens: "women's", female: "women's", kids: "kids'", boys: "boys'", girls: "girls'"}}}
  - {names: 'department', kinds: [text], attribute: *wearers}
  - {names: 'age group', kinds: [text], attribute: {after: "for {}", words: {adult: for adults, toddler: for toddlers, infant: for infants, newborn: for newborns}}}
  - {names: 'condition', kinds: [text], attribute: {order: -1}}
  - {names: 'fuel( type)?', kinds: [text], attribute: {order: 5}}
  - {names: 'grind', kinds: [text], attribute: {order: 4, words: {espresso: espresso-ground, filter: filter-ground, cafetiere: cafetière-ground, french press: press-ground}}}
  - {names: 'style|pattern|shape|age|transmission|gearbox|format|binding|season|occasion|tenure|furnishing|diet|dietary( info| tags)?|difficulty|level|firmness|texture', kinds: [text], attribute: {order: 4}}
  - {names: 'drive ?(train|type)?', for: [car], kinds: [text, size], attribute: {after: "with {}"}}
  - {names: '(width|fit|roast|class|length|rise|cut|sleeve|neck)(?:line| length| type| level)?', kinds: [text], attribute: {order: 4, before: '{}-\1'}}
  - {names: '(hair|.+s) colou?r', kinds: [text], attribute: {after: 'with {} \1'}}
  - {names: '(interior|frame|strap|dial|case|lens|band|sole|trim|seat|eye|shirt|upholstery)(?: colou?r| material)?', kinds: [text], attribute: {after: 'with a {} \1'}}
  - {names: '(view|balcony|finish|collar|closure|heel|toe|lining|crust|base|sauce|filling|topping|dressing|keyboard|plug)(?: type)?', kinds: [text], attribute: {after: 'with a {} \1'}}
  - {names: 'collection|range|product line', kinds: [text], attribute: {proper: true, after: 'from the {} \g<0>'}}
  - {names: 'categories', kinds: [text], attribute: {after: "in the {} category"}}
  - {names: '(made in|country of (origin|manufacture))', kinds: [text], attribute: {proper: true, after: "from {}"}}

  # People and places.
  - {names: '(author|artist|director|designer)s?( name)?', attribute: {say: first, proper: true, after: "by {}"}}
  - {names: '(doctor|dentist|therapist|practitioner|physician|clinician|vet|barber|host|teacher|tutor|trainer|coach|stylist|instructor|provider|guide)( name)?', kinds: [text], attribute: {say: first, proper: true, after: "with {}", order: 2}}
  - {names: 'from|origin|departure|(from|origin|or|departure|source) (city|airport|station|port)|depart(s|ing) from', kinds: [text, code], attribute: {say: first, proper: true, after: "from {}", order: 3}}
  - {names: 'to|destination|dest|(to|destination|dst|arrival) (city|airport|station|port)', kinds: [text, code], attribute: {say: first, proper: true, after: "to {}", order: 4}}
  - {names: 'seller|publisher', kinds: [text], attribute: {proper: true, after: "from {}"}}
  - {names: 'area|region', kinds: [text], attribute: {after: 'in the {} \g<0>', proper: true}}
  - {names: '(address |location )?(city|town|country|neighbou?rhood|district|suburb|borough|county|locality|resort)|location|language', kinds: [text], attribute: {proper: true, after: "in {}", words: {Online: online, online: online}}}
  - {names: '(street )?address|address street|clinic|branch|venue|salon', kinds: [text], attribute: {proper: true, after: "at {}"}}
  - {names: 'street', kinds: [text], attribute: {proper: true, after: "on {}"}}
  - {names: 'for|in|on|at|by|with|near|via', kinds: [text], attribute: {proper: true, after: '\g<0> {}'}}
  - {names: 'aircraft|plane', attribute: {proper: true, after: "on a {}", order: 7}}
  - {names: 'bed( type| size)?', kinds: [text], attribute: {after: "with a {} bed"}}
  - {names: 'board( basis| type)?|meal plan|meals', kinds: [text], attribute: {after: "with {}", words: {all inclusive: with everything included, all-inclusive: with everything included, self catering: with self-catering, room only: with no meals}}}
  - {names: '(parking|heating|seating|breakfast|milk|internet|wi ?fi)(?: type)?', kinds: [text], attribute: {after: 'with {} \1'}}

  # What it has.
  - {names: 'cpu|gpu|processor|chip|engine|screen|display|camera|battery|motor', kinds: [text, code, size, prose], attribute: {proper: true, after: 'with a {} \g<0>'}}
  - {names: '(screen |display )?resolution', kinds: [text, code, size, dimensions, prose], attribute: {proper: true, after: "with a {} screen"}}
  - {names: '(screen|display|engine|battery|wheel) (?:size|capacity)', kinds: [measure, size], attribute: {role: measure, after: 'with a {} \1'}}
  - {names: 'graphics( card)?', kinds: [text], attribute: {proper: true, after: "with {} graphics"}}
  - {names: 'os|op ?sys|operating system|connectivity', attribute: {proper: true, after: "with {}", words: {No OS: with no operating system}}}
  - {names: '(?:internal )?(ram|memory|storage)', kinds: [size, text], attribute: {role: measure, after: 'with {} of \1'}}
  - {names: 'ssd|hdd', kinds: [measure], attribute: {role: measure, after: 'with a {} \g<0>'}}
  - {names: 'set includes', kinds: [text, size], attribute: {say: always, proper: true, after: "with {}"}}
  - {names: 'amenities|features|extras|toppings|ingredients|includes|inclusions|facilities|ports', kinds: [text, prose], attribute: {after: "with {}"}}
  - {names: 'allergens|contains', kinds: [text], attribute: {after: "containing {}"}}
  - {names: 'duration|length|(travel|journey|flight) time|flight duration', for: &timed [flight, train, bus, tour, package, trip, slot, appointment], kinds: [text, size, code], attribute: {role: measure, after: "lasting {}", order: 6}}
  - {names: 'duration|runtime', kinds: [measure], attribute: {role: measure, after: "lasting {}", order: 6}}
  - {names: 'orientation|facing', kinds: [text], attribute: {after: "facing {}"}}
  - {names: 'warranty|guarantee', kinds: [measure], attribute: {role: measure, after: 'with a \g<0> of {}'}}
  - {names: '(energy|epc) (?:rating|(?:efficiency )?class)', attribute: {proper: true, after: 'with an \1 rating of {}'}}
  - {names: 'spice level|spiciness', kinds: [text], attribute: {order: 4}}
  - {names: 'stops', kinds: [text], attribute: {after: "with {}", order: 7, words: {non-stop: with no stops, nonstop: with no stops, direct: with no stops, zero: with no stops, one: with one stop, two: with two stops}}}

  - {names: 'position|side', kinds: [text], attribute: {role: position, after: "on the {}", words: {center: in the middle, top: at the top, bottom: at the bottom}}}
  - {names: 'row', kinds: [text, size], attribute: {role: position, proper: true, after: "in row {}"}}
  - {names: 'seat row|y dimension', attribute: {role: position, after: "in row {}"}}
  - {names: 'column|x dimension', attribute: {role: position, after: "in column {}"}}

  # Times and dates.
  - {names: '(depart\w* |start |travel )?month', kinds: [text], attribute: {proper: true, after: "in {}"}}
  - {names: '(depart\w* |start |appointment |event |slot |travel |flight |tour )?(date|day)( of (week|journey|travel))?|weekday', attribute: {role: time, say: first, proper: true, after: "on {}"}}
  - {names: 'depart.+|start.*|leav.+|(date ?)?time|slot|when|check ?in( date)?', kinds: [date], attribute: {role: time, say: first, after: "on {}"}}
  - {names: 'arriv.+|arr time', kinds: [clock], attribute: {role: time, after: "arriving at {}", order: 6}}
  - {names: 'arriv.+', kinds: [date], attribute: {role: time, after: "arriving on {}", order: 6}}
  - {names: 'return(s|ing)?( date)?', kinds: [date], attribute: {role: time, after: "returning on {}", order: 6}}
  - {names: 'available from', kinds: [date], attribute: {role: time, after: "available from {}", order: 6}}
  - {names: 'ends?( time| at)?', kinds: [clock], attribute: {role: time, after: "ending at {}", order: 6}}
  - {names: '(open|clos)(?:e|e?s|ing)?(?: time| at)?', kinds: [clock], attribute: {role: measure, after: '\1ing at {}', order: 6}}
  - {names: 'end(s|s at| time| date)?|check ?out( date)?', kinds: [date], attribute: {role: time, after: "ending on {}", order: 6}}
  - {names: '(check ?in|check ?out|boarding)( time)?', kinds: [clock], attribute: {role: measure, after: 'with \1 at {}'}}
  - {names: 'depart.+|dep time|leav.+|start.*|time|slot|(appointment|slot|show|event) ?time|time slot', kinds: [clock], attribute: {role: time, say: first, order: 1}}
  - {names: '(departure |start )?time( of day| slot)?', kinds: [text, size], attribute: {say: first, order: 1}}

  # Numbers.
  - {names: '(model )?year|vintage', kinds: [number], attribute: {role: measure, say: first, before: "{}", order: 1, unit: null}}
  - {names: 'year (built|published)', kinds: [number], attribute: {role: measure, after: '\1 in {}'}}
  - {names: '(hotel )?stars?|star rating|hotel (category|class)', kinds: [number], attribute: &stars {role: measure, say: first, before: "{}-star", order: 2}}
  - {names: category, for: [hotel, trip, package], kinds: [number], attribute: *stars}
  - {names: '(?:number of |num )?(?:bed|bedroom)s', for: [place, property], kinds: [number], attribute: {role: measure, say: first, before: "{}-bedroom", order: 2, words: {"0": studio, Studio: studio, studio: studio}}}
  - {names: '(?:number of |num )?(seat|bedroom|bed|drawer|piece|speed|room|cylinder|burner)s', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: 'gears', kinds: [number], attribute: {role: measure, before: "{}-speed", order: 2}}
  - {names: '(number of |num )?doors', kinds: [number], attribute: {role: measure, say: first, before: "{}-door", order: 6}}
  - {names: '(?:(?:duration|length) (?:in )?)?(?:minutes|mins?)', for: *timed, kinds: [number], attribute: {role: measure, after: "lasting {} minutes", order: 6}}
  - {names: 'pack( size| qty| quantity)?', kinds: [number], attribute: {role: measure, say: first, after: "in a pack of {}"}}
  - {names: '(?:(?:duration|length|size|screen|screen size|display|capacity|volume|number of|num) (?:in )?)?(inch|minute|hour|night|day|week|litre|liter)(?:e?s)?', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: '(duration|runtime) mins?', kinds: [number], attribute: {role: measure, say: first, before: '{}-minute', order: 2}}
  - {names: '(screen|display) size( in)?', kinds: [number], attribute: {role: measure, say: first, before: '{}-inch', order: 2, unit: in}}
  - {names: 'engine( size)?( l| lit(re|er)s)?', kinds: [number], attribute: {role: measure, after: "with a {} engine"}}
  - {names: '(customer |user |guest |average |avg |review )?rating( rate| average)?|(review|guest) score', kinds: [number], attribute: {role: measure, after: "rated {}"}}
  - {names: 'platform|gate|terminal', for: *journeys, attribute: {proper: true, after: 'from \g<0> {}', order: 6}}
  - {names: '(?:(?:floor |living )?(?:area|size) )?(sq ?ft|sq ?m|m2|square (?:feet|met(?:re|er)s))', kinds: [number], attribute: {role: measure, after: 'with {} \1'}}
  - {names: '(floor |living )?area', kinds: [measure], attribute: {role: measure, after: "with {}"}}
  - {names: 'floor', kinds: [number], attribute: {role: measure, after: "on floor {}", words: {"0": on the ground floor, Ground: on the ground floor}}}
  - {names: '(room|seat)(?: number| no)?', kinds: [number, size], attribute: {role: measure, after: 'with \1 number {}'}}
  - {names: '(max )?(guests|sleeps|people|persons|occupancy|passengers|group size)|accommodates', kinds: [number], attribute: {role: measure, after: "for up to {}"}}
  - {names: 'serves|servings', kinds: [number], attribute: {role: measure, after: "serving {}"}}
  - {names: '(?:internal )?(ram|memory|storage) (?:in )?(gb|tb|mb)', kinds: [number], attribute: {role: measure, after: 'with {} \2 of \1'}}
  - {names: 'battery (?:life )?hours', kinds: [number], attribute: {role: measure, after: 'with {} hours of battery'}}
  - {names: 'battery (?:capacity )?m ?ah', kinds: [number], attribute: {role: measure, after: 'with a {} mAh battery'}}
  - {names: 'camera mp|megapixels', kinds: [number], attribute: {role: measure, after: 'with a {} MP camera'}}
  - {names: '(?:mileage|odometer) (?:in )?(km|miles)|(km|miles)s?(?: driven)?', for: [car], kinds: [number], attribute: {role: measure, after: 'with {} \1\2 on the clock'}}
  - {names: '(?:abv|alcohol)( %)?', kinds: [number], attribute: {role: measure, after: "with {}% alcohol", unit: "%"}}
  - {names: 'abv|alcohol', kinds: [measure], attribute: {role: measure, after: "with {} alcohol"}}
  - {names: 'horsepower|hp|bhp|power hp', kinds: [number], attribute: {role: measure, after: "with {} hp", unit: hp}}
  - {names: 'mpg|kcal', kinds: [number], attribute: {role: measure, after: 'with {} \g<0>'}}
  - {names: '((?:(?:net|item|product|seat|heel|screen|battery|baggage|lot) )?(?:weight|length|width|height|depth|diameter|thickness|volume|capacity|size|range|distance|duration|warranty|power|waist|inseam|allowance|life|refresh rate)) (?:in )?(gb|tb|kg|g|grams|lb|lbs|oz|cm|mm|m|in|ft|km|miles|inches|ml|l|w|kw|hz|mah|sqm|sqft|minutes|hours|days|months|years)', kinds: [number], attribute: {role: measure, after: 'with a \1 of {} \2'}}
  - {names: 'weight|length|width|height|depth|diameter|thickness|capacity|range|mileage|wattage|voltage|waist|inseam|refresh rate|battery life|baggage allowance|lot size|top speed', kinds: [number, measure], attribute: {role: measure, after: 'with a \g<0> of {}'}}
  - {names: '(number of |num |total )?stops', kinds: [number], attribute: {role: measure, after: 'with {} stops', order: 7, words: {"0": with no stops, "1": with 1 stop}}}
  - {names: '(?:number of |num |total )?(owners|bathrooms|baths|pages|calories|miles|reviews|shelves|cores|bags|parking spaces|players)', kinds: [number], attribute: &counted {role: measure, after: 'with {} \1', words: {"0": 'with no \1', "1": 'with 1 \1'}}}

  # Yes or no.
  - {names: '(?:has |includes )?((?:free |private )?(?:hair|glasses|parking|breakfast|lunch|dinner|meals|storage|wi ?fi|internet|air conditioning|heating|bluetooth|gps|nfc|5g|navigation|delivery|shipping|cancellation|transfers|flights|baggage|luggage|bills|insurance|laundry|pockets|sleeves|arms|armrests|wheels|drawers|nuts|gluten|dairy|wheelchair access|(?:outside|outdoor) seating))(?: included)?', kinds: [flag], attribute: &with {role: flag, after: "{}", words: {"yes": 'with \1', "no": 'without \1'}}}
  - {names: '(?:has )?((?:private |swimming )?(?:pool|gym|spa|sauna|bar|restaurant|balcony|terrace|garden|garage|kitchen|bathroom|fireplace|elevator|lift|dishwasher|sea view|tv|sunroof|tow bar|touch ?screen|webcam|backlit keyboard|logo|hood|zip|lid|basket|beard|shirt|suit|tie|hat|warranty))', kinds: [flag], attribute: &with_one {role: flag, after: "{}", words: {"yes": 'with a \1', "no": 'without a \1'}}}
  - {names: '(pets|dogs|smoking|children) allowed|(pets)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1\2 allowed', "no": 'with no \1\2 allowed'}}}
  - {names: 'takes ?(bookings|reservations)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'taking \1', "no": 'not taking \1'}}}
  - {names: 'on sale', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": on sale, "no": not on sale}}}
  - {names: '(?:is )?(non ?stop|direct)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": indirect}}}
  - {names: '(?:is )?(furnished|guided|lined|sweetened)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": 'un\1'}}}
  - {names: '(?:is )?(gluten|dairy|nut|sugar|lactose|alcohol|pet|family|kid|eco|all) ?(free|friendly|inclusive)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1-\2', "no": 'non-\1-\2'}}}
  - {names: '(?:is )?(refundable|flexible|(?:wheelchair )?accessible|washable|foldable|adjustable|reversible|rechargeable|portable|extendable|stackable|dimmable|waterproof|wireless|cordless|organic|electric|automatic|hybrid|refurbished|certified|unlocked|handmade|signed|illustrated|recycled|insulated|heated|alcoholic|decaf|frozen|vegan|vegetarian|halal|kosher|spicy|smoking|virtual|ensuite)', kinds: [flag], attribute: &adjective {role: flag, order: 3, words: {"yes": '\1', "no": 'non-\1'}}}

# How any other column is said, once it is allowed: with its name, and only to tell items apart.
allowed:
  - {names: '(?:has )?(.+[^s]s)|(.+) included', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1\2', "no": 'without \1\2'}}}
  - {names: 'has (.+)', kinds: [flag], attribute: *with_one}
  - {names: '(?:is |(?=.+(?:able|ible|proof|less|free|friendly|ic|ed)$))(.+)', kinds: [flag], attribute: *adjective}
  - {names: '(.+)', kinds: [flag], attribute: *with}
  - {names: 'position|row', kinds: [number], attribute: {role: measure, after: 'in \g<0> {}'}}
  - {names: '(.+) (?:type|colou?r)', kinds: [text], attribute: {after: 'with {} \1'}}
  - {names: '.+', options: true, kinds: [text], attribute: {after: 'with {} \g<0>'}}
  - {names: '(.+?) (?:in )?(gb|tb|kg|g|grams|lb|lbs|oz|cm|mm|m|km|miles|inches|ml|mah|sqm|sqft|minutes|hours|days|nights|months|years)', kinds: [number], attribute: {role: measure, after: 'with a \1 of {} \2'}}
  - {names: '(?:number of |num )?([a-z]+[^sui]s)', kinds: [number], attribute: *counted}
  - {names: '.+', kinds: [clock, date], attribute: {role: time, after: 'with a \g<0> of {}'}}
  - {names: '.+', kinds: [number, size, dimensions], attribute: {role: measure, after: 'with a \g<0> of {}'}}
  - {names: '.+s', kinds: [text], attribute: {proper: true, after: 'with {} \g<0>'}}
  - {names: '.+', kinds: [text], attribute: {proper: true, after: 'with a {} \g<0>'}}

# A shop's own name for one of these, such as "Variant Price", gets it as an alias.
usual_names: price|stock|color
# Beside any other price, this is what the shop paid.
costs: (.+ )?(cost|amount)( .+)?
# It is that beside one of these too, or beside higher amounts under any name.
signs_of_resale: (.+ )?(rrp|msrp|srp|retail|margin|markup|profit)( .+)?
# Beside a price, one of these is what the customer pays wherever it is filled in.
sale_prices: (sale|special|discount|discounted|offer|promo|promotional|reduced|deal|clearance) price( .+)?|price (sale|now|after discount)|saleprice
list_prices: (list|retail|regular|original|standard|base|full|normal) price( .+)?|price (list|regular|original)
# With no name and no kind, short texts under one of these are the noun.
labels: ((item|product) )?(description|label)
# Beside a column of kinds, one of these holds names.
names_or_kinds: room|product|item|service

# A kind that ends in one of these is given a noun: "a deluxe room".
adjectives: [advanced, annual, basic, beginner, budget, business, casual, classic, compact, deluxe, digital, direct, domestic, double,
  economy, electric, executive, express, family, fiction, formal, full-size, gaming, detached, semi-detached, terraced, adventure, cultural, guided, romantic,
  in-person, indoor, initial, intermediate, international,
  king, large, luxury, medium, men, "men's", mid-size, modern, monthly, new, non-fiction, nonfiction, online, outdoor, plus, premium, private,
  pro, quad, queen, refurbished, regular, routine, shared, single, small, standard, superior, traditional, triple, twin, unisex, urgent, used,
  vegan, vegetarian, vintage, vip, virtual, women, "women's"]
# Under `room type` and the like every kind is given the noun, unless it ends in one of the complete nouns.
named_by_adjectives: [room, ticket, seat, cabin, plan, membership, pass, tour, appointment, visit, class, course, restaurant, wine]
complete_nouns: [apartment, apt, bar, bistro, bungalow, cabin, cafe, café, chalet, check-up, checkup, consultation, cottage, diner, dorm,
  dormitory, exam, home, house, loft, pass, penthouse, pizzeria, pub, room, session, steakhouse, studio, suite, villa, workshop]
# Where items have no owner, a quantity is a stock level unless all that come in numbers are of these kinds.
sold_in_sets: [armchair, barstool, bowl, chair, coaster, cup, cushion, mug, napkin, nightstand, pillow, placemat, plate, stool, tire, towel, tyre]
# What a column is called in an answer, where its own name would sound odd.
spoken_names: {op sys: operating system, os: operating system, inches: size in inches, warranty information: warranty, shipping information: shipping,
  type name: type, pricerange: price range}
# Words of a column's name that are not said in lower case.
spellings: {cpu: CPU, gpu: GPU, ram: RAM, gb: GB, tb: TB, mah: mAh, tv: TV, usb: USB, hdmi: HDMI, gps: GPS, ssd: SSD, wifi: Wi-Fi, sqft: sq ft, sqm: m², m2: m², abv: ABV, mpg: MPG,
  hdd: HDD, nfc: NFC, epc: EPC, 5g: 5G, kw: kW, hz: Hz, mb: MB, mens: "men's", womens: "women's", tshirt: T-shirt, tshirts: T-shirts}
