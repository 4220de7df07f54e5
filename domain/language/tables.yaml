# How a catalogue's rows become items. Each pattern is a regular expression over a name in lower-case words.

# Names that mark a row as the header, and those that a header may repeat.
header_words: (.+ )?(id|sku|name|title|type|kind|category|price|cost|rate|fare|rent|fee|colou?r|size|brand|make|model|qty|quantity|stock|description|date|time|handle|code|isbn|vin|ref|owner|material)( .+)?|item|product|dish|service|origin|destination|year
# These stand for an amount, so a row that has one is an item.
no_price: (call|ask|contact|enquire|inquire) .*(price|quote|us|sales)|(price )?(on|upon) (request|application)|poa
repeated_columns: .*(image|meta|product (detail|highlight)|shipping|tax|(in|ex)cluded destination|promotion).*

# The column that identifies an item: the first of these that tells the items apart.
id_columns:
  - id
  - (item|product) id|sku
  - (.+ )?(id|sku|uuid)
  - (item|product|part|stock|article|catalog(ue)?) (no|nr|number|code)|isbn( ?1[03])?|vin|asin|ean|upc|gtin|code|ref|reference|handle|slug
# These point to something else, and are the id only if no two rows share one.
foreign_ids: (.+ )?(category|supplier|vendor|store|shop|website|brand|parent|group|owner|customer|patient|user|host|seller|agent|doctor|provider|location|warehouse|tax|type|airline|dealer) (id|sku)

# Rows that differ only in these are one item, listed twice.
listings: (product |main |sub ?)?(categor(y|ies)|collections?|department|section|tags?|breadcrumbs?)( name| id| path)?|(.+ )?(image|img|url|link)( .+)?
row_numbers: (x|x1|unnamed 0|index|idx|row|row (no|number|num|index)|no|nr|position|rank|sort order|)
# A derived id takes nothing from these.
changing: .*\b(price|cost|rate|fare|rent|fee|deposit|rating|score|reviews|sale|discount|updated|modified|mileage|odometer|miles|pricerange)\b.*
names: ((item|product|display) )?(name|title)|product|item|dish
choices: colou?r|size|material|pattern|style|flavou?r|scent|finish|capacity|storage|length|width

# JSON: keys that wrap the items; lists that are not things on offer; mappings whose keys are the item's own attributes.
wrappers: menu|items|products|data|results|records|rows|entries|listings|catalog(ue)?|inventory
not_items: users|customers|orders|suppliers|staff|employees|reviews|categories|tags|links|errors|included|facets|filters|meta.*|bookings|carts
containers: attributes|specs|specifications|details|properties|options|selected options|features|dimensions|fields|pricing|amenities
own_keys: id|name|title
# An entry with no price is a section, and no item, if it lists others under one of `members`, or lists things that have
# prices and has nothing else but `section_keys`.
section_keys: name|title|section|category|group|heading|label|currency|(is )?(available|active|visible|hidden)|notes?
members: (menu )?items|products|dishes|entries|(sub ?)?sections
not_members: variants|variations|options|offers|prices|sizes|modifiers|extras|add ?ons|related.*|reviews
price_words: \b(prices?|cost|fare|rent|rate|fee|amount)\b
# What a section has that does not hold for its items.
sections_own: (.+ )?(id|slug|description|image|url|position|order|count|type)

# Where an item's noun may stand, the likeliest first.
categories: [product type, (product )?sub ?category, (item |product )?categor(y|ies)( name)?, (google shopping )?google product category]
labels: (short )?description|subtitle
not_labels: \d+ |(an?|the|our|this|with|made|great|very|perfect|served)\b
# A category that is no kind of thing, and one that has none below it.
not_kinds: \d*|default category|root|uncategori[sz]ed|all( .+)?|shop|store|home|products?|other|misc.*|general|(wo)?men('?s)?|kids|boys|girls|unisex|gear
promotions: collections?|promotions?|(.+ )?sale|clearance|new( in| arrivals)?|featured|best ?sellers|brands?|gifts?( ideas)?

sale_dates:
  start: (date )?(sale|special)( price)? (starts?|from)( date)?
  end: (date )?(sale|special)( price)? (ends?|to|until)( date)?
  span: sale price effective date
was: was( price)?|price was|(old|previous) price
now: now( price)?|price now|new price
# The price's own name, and what it is counted in.
scaled_prices: '((?:\w+ )?(?:price|amount|fare|rent|fee|cost)) (?:in )?(cents|pence|minor(?: units)?|lakhs?|crores?|thousands?|millions?)'

# Columns that say what a price pays for, the prices that they apply to, and their values beyond periods and measures.
periods: (billing|price|pricing|rent|rental|rate|payment|sales?|selling) (period|frequency|interval|cycle|unit|basis|per)|per|billing|billed|period|interval|units?|uom|unit of (measure(ment)?|sale)|(sold|priced) (by|per)
priced_by_period: ((sale|regular|list|unit|retail|selling|our|current|special|offer) )?(price|rent|rate|fee|cost|amount)( [a-z]{3}| [$€£¥₹])?|now
whole_item: each|ea\.?|item|unit|piece|pcs?|single|once|one[ -]?(time|off)|lifetime|fixed|flat|total|
sold_by: (half )?dozen|fortnight|(bag|bottle|box|bunch|bundle|can|carton|case|crate|glass|jar|loaf|pack|packet|pair|pallet|pint|portion|pot|punnet|ream|roll|sack|set|slice|tin|ton|tonne|tray|tub)( of \d+)?
