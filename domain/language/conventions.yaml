# How a domain is inferred from column names and values. The first entry that fits a column gives its attribute.
# `names` is a regular expression over the name in lower-case words; \1 in a wording is its first group and \g<0> the whole name.
# `kinds` limits an entry to columns whose values are all of one kind: number, money, flag, clock, date, size, code, prose or text.
# A column that fits no entry, or that holds web addresses, is never said.
# Entries also rank the columns: an earlier one is preferred for telling items apart.

id_columns: (item |product )?id|sku

attributes:
  # Bookkeeping, and what a customer must not be told.
  - names: (.+ )?(id|ids|uuid|guid|sku|upc|ean|gtin|isbn|asin|mpn|barcode|slug|key|ref|serial|index|url|uri|link|href|image|img|photo|picture|thumbnail|email|phone|password|token)( .+)?
    attribute: {say: never}
  - names: (.+ )?(stock|instock|inventory|on hand|available|availability|remaining|sold|reorder|units|warehouse|bin)( .+)?|.+ left|(qty|quantity) .+
    attribute: {say: never}
  - names: (.+ )?(internal|private|secret|wholesale|margin|markup|profit|commission|supplier|purchase|notes?|comments?|description|summary|tags|keywords|created|updated|modified|status|active|lat|latitude|lng|lon|longitude)( .+)?|cost price|(product|item|promo) code|code
    attribute: {say: never}
  - {names: 'currency( code)?', attribute: {role: currency}}

  - {names: '((item|product|display|hotel|room|restaurant|dish|plan) )?name', attribute: {role: name, say: first}}
  - {names: '((book|film|movie|product) )?title', attribute: {role: name, say: first, article: false}}
  - {names: '(.+ )?(type|kind)', unless: '(fuel|bed|payment|skin|engine|screen|closure|rate|price) .+', kinds: [text], attribute: {role: head, say: first}}
  - {names: '(sub ?)?category|product|item', kinds: [text], attribute: {role: head, say: first}}
  - {names: 'hotel|restaurant|venue|dish|plan', kinds: [text], attribute: {role: name, say: first}}
  - {names: 'owner', attribute: {role: owner}}
  - {names: 'quantity|qty|count', kinds: [number], attribute: {role: count, say: first}}

  - {names: '(unit |list |retail |regular |current |ticket |total )?price( .+)?|(nightly|daily|weekly|monthly|hourly|annual|yearly) (price|rate|rent|fee|cost)', unless: 'price (range|level|tier|band)', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '(room )?(rate|fare|rent|fee|cost|amount)( .+)?', kinds: [number, money], attribute: {role: money, say: first}}
  - {names: '.+ (price|fee)', kinds: [number, money], attribute: {role: money, say: first}}

  - {names: 'colou?r', kinds: [text], attribute: {say: first, order: 5}}
  - {names: 'brand|make|manufacturer|airline|cuisine', attribute: {say: first, proper: true, order: 7}}
  - {names: 'model', attribute: {say: first, proper: true, order: 8}}
  - {names: 'material|fabric|flavou?r|genre|fuel( type)?', kinds: [text], attribute: {say: first, order: 6}}
  - {names: 'size', kinds: [text], attribute: {say: first, order: 2}}
  - {names: '(shoe |clothing )?size', attribute: {role: measure, say: first, after: "in size {}"}}
  - {names: 'style|pattern|shape|age|condition|transmission|roast|price ?(range|level|tier|band)|price', kinds: [text], attribute: {order: 4}}
  - {names: '(.+) colou?r', kinds: [text], attribute: {after: 'with {} \1'}}
  - {names: 'author|artist|director', attribute: {say: first, proper: true, after: "by {}"}}
  - {names: 'doctor|host|teacher|stylist|instructor|provider', attribute: {say: first, proper: true, after: "with {}"}}
  - {names: 'from|origin', attribute: {say: first, proper: true, after: "from {}", order: 3}}
  - {names: 'to|destination', attribute: {say: first, proper: true, after: "to {}", order: 4}}
  - {names: 'area|region', kinds: [text], attribute: {after: "in the {} \\g<0>", proper: true}}
  - {names: 'city|town|country|location|neighbou?rhood|district', kinds: [text], attribute: {proper: true, after: "in {}"}}
  - {names: 'view|balcony|finish', kinds: [text], attribute: {after: 'with a {} \g<0>'}}
  - {names: 'bed( type)?', kinds: [text], attribute: {after: "with a {} bed"}}
  - {names: 'orientation|facing', kinds: [text], attribute: {after: "facing {}"}}

  - {names: 'position|side', kinds: [text], attribute: {role: position, after: "on the {}", words: {center: in the middle, top: at the top, bottom: at the bottom}}}
  - {names: 'position', attribute: {role: position, after: "in position {}"}}
  - {names: 'row|y( dimension)?', attribute: {role: position, after: "in row {}"}}
  - {names: 'column|x( dimension)?', attribute: {role: position, after: "in column {}"}}

  - {names: 'arriv.+|end.*', kinds: [clock], attribute: {role: time, after: "getting in at {}"}}
  - {names: '(check ?in|check ?out|opening|closing)( time)?', kinds: [clock], attribute: {role: time, after: 'with \1 at {}'}}
  - {names: '(depart.+|start.*|time|slot|.+ time)', kinds: [clock], attribute: {role: time, say: first, order: 1}, noun: slot}
  - {names: '(depart.+ |start )?(date|day)|weekday', attribute: {role: time, say: first, proper: true, after: "on {}"}, noun: slot}

  - {names: 'year', kinds: [number], attribute: {role: measure, say: first, before: "{}", order: 1}}
  - {names: 'stars?|star rating', kinds: [number], attribute: {role: measure, say: first, before: "{}-star", order: 2}}
  - {names: '(?:number of |num )?(seat|bedroom|bed|door|drawer|piece|speed|room)s', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: '(?:.+ )?(inch|minute|hour|litre|liter)(?:e?s)?', kinds: [number], attribute: {role: measure, say: first, before: '{}-\1', order: 2}}
  - {names: 'rating|score', kinds: [number], attribute: {role: measure, after: "rated {}"}}
  - {names: 'floor', kinds: [number], attribute: {role: measure, after: "on floor {}"}}
  - {names: 'capacity|guests|sleeps|people|max guests', kinds: [number], attribute: {role: measure, after: "for up to {}"}}
  - {names: '(.+) (gb|tb|kg|g|lb|lbs|oz|cm|mm|km|ml|mah|sqm|sqft)', kinds: [number], attribute: {role: measure, after: 'with \1 {} \2'}}

  # Whatever is left is said with its column's name, and only to tell items apart.
  - {names: 'has (hair|parking|breakfast|storage|wi ?fi|.+s)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \1', "no": 'without \1'}}}
  - {names: 'has (.+)', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with a \1', "no": 'without a \1'}}}
  - {names: "(?:is )?(.+(?:able|proof|less|free|friendly|ic|ed)|vegan|vegetarian|direct|new|spicy)", kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": 'non-\1'}}}
  - {names: 'is (.+)', kinds: [flag], attribute: {role: flag, order: 3, words: {"yes": '\1', "no": 'non-\1'}}}
  - {names: '.+', kinds: [flag], attribute: {role: flag, after: "{}", words: {"yes": 'with \g<0>', "no": 'without \g<0>'}}}
  - {names: '.+', kinds: [text], attribute: {proper: true, after: 'with {} \g<0>'}}
  - {names: '.+', kinds: [number, money, size, clock, date], attribute: {role: measure, after: 'with \g<0> {}'}}

# Beside a price, an amount under one of these names is the shop's own business.
own_prices: (.+ )?(cost|amount)( .+)?
