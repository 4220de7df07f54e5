# Which columns say whether an item can be had. Each pattern is a regular expression over a name in lower-case words.

# Pieces that can be sold. The first that an item has counts.
stock: >-
  (variant |total |current |available |free )?(stock|inventory)( (level|count|qty|quantity|available|on hand|total))?|on ?hand|\w{3,}s (in stock|on hand)|(bottles|cases|packs|boxes|bags|jars|pairs|pieces|portions) (left|remaining|available)|vacancies|remaining|(qty|quantity|units|number|count|items|copies|seats|spots|places|spaces|slots|tickets|rooms) (left|remaining|available|in stock|on hand)|(available|remaining|sal(e)?able|variant|current) (qty|quantity|units|copies|seats|spots|places|spaces|slots|tickets|rooms)|(free|open) (seats|spots|places|spaces|slots)
# The stock at one of several places. These are added up.
stock_by_place: current (quantity|qty|stock) .+|(quantity|qty|stock|inventory|on hand|available) (at|in) (?!stock).+
# These are a stock level only where they are withheld: a car's seats are not.
withheld_stock: quantity|qty|units|copies|seats|spots|places|spaces|slots|tickets
# These are a stock level where they hold numbers other than 0 and 1, and else a yes or a no.
stock_if_counted: in ?stock|available

# An item is unavailable if one of these columns holds one of these values.
unavailable:
  - names: ((stock|product|item|listing|availability|inventory|booking|sales?|post|publish|publication|room|slot|seat|appointment|property|vehicle|car|flight|tour|current|online) )?(status|availability|visibility|stock)( in catalog)?|state|(is )?(available|in ?stock)|inventory|quantity|qty|published
    values: [out of stock, outofstock, oos, no stock, not in stock, temporarily out of stock, currently out of stock, sold out,
      soldout, sold, unavailable, not available, currently unavailable, temporarily unavailable, no longer available,
      not for sale, discontinued, draft, archived, unlisted, unpublished, hidden, private, not visible, not visible individually,
      inactive, disabled, deleted, trash, expired, withdrawn, retired, pending, coming soon, booked, fully booked, full, taken,
      reserved, occupied, busy, blocked, on hold, cancelled, canceled, closed, let, let agreed, rented, leased, under offer,
      under contract, sale agreed, sale pending, sold stc, sstc, off market, maintenance, out of service, out of order,
      out, none left, gone, all gone, nil, ended, finished, removed, delisted, obsolete, end of life, eol, suspended, paused, offline,
      "off", off sale, off menu, internal, internal only, staff only, secret, test, deposit taken, deposit paid, deposit received, held,
      offer accepted, sold subject to contract, on loan, on hire, hired, in repair, waitlist, waiting list, not listed, not published]
  - names: (is )?(in ?stock|available|published|visible|active|enabled|live|listed|for sale|available for sale|bookable|purchasable|sellable)|(stock |product |room |online )?(availability|status)|stock|visibility|published on online store|product online
    values: ["no", "n", "false", "f", "0", "✗", "✘"]
  - {names: published, values: ["-1", "'-1"]}  # WooCommerce's draft
  - {names: product online, values: ["2"]}  # Magento's disabled
  - names: (is )?(out of stock|sold ?out|unavailable|hidden|draft|archived|discontinued|deleted|disabled|inactive|cancell?ed|occupied)|is (sold|booked|reserved|taken)
    values: ["yes", "y", "true", "t", "1", "x", "✓", "✔"]
  - {names: sold|booked|reserved|taken, values: ["yes", "y", "true"]}  # a 1 may be a count

# Any other word in such a column is reported, unless it is one of these.
available: [available, available now, in stock, in, low, low stock, limited, limited stock, limited availability, few left, last one, plenty,
  high, medium, active, enabled, live, online, "on", publish, published, public, visible, listed, catalog, search, "catalog, search", for sale,
  on sale, to let, for rent, to rent, vacant, free, open, scheduled, on time, new, ok, ready, unlimited, parent, backorder, on backorder,
  preorder, made to order, "yes", "y", "true", t, x, ✓, ✔, "no", "n", "false", f, ✗, ✘]
# An item with any other word is held back if the word sounds bad. So it is, unless the word sounds good, in a column that
# holds one of the words above, since that column is then known to be about availability.
sounds_bad: \b(not|no|out of|sold|unavailable|awaiting|recall(ed)?|discontinued|withdrawn|reserved|booked|closed|until|back (in|on)|due)\b
sounds_good: \b(in stock|available|left|remaining|ships?|dispatch(ed)?|delivery|order|sale|offer|new|used|refurbished|featured|popular|best ?seller|clearance|reduced|just in|limited|low|selling)\b
# These often hold something else, such as a part of a country.
seldom_availability: state

# Stock sets no limit where all the columns of one entry that the catalogue has hold one of their values; "" is an empty cell.
unlimited:
  - {(variant )?inventory policy|continue selling when out of stock: [continue, "yes", "true"]}
  - {(variant )?inventory (tracker|management): [""]}
  - {backorders( allowed)?|allow backorders?: ["1", "2", notify, "yes", "true"], use config backorders: ["0", ""]}
  - {(manage|track) (stock|inventory): ["0", "no", "false"], use config manage stock: ["0", ""]}
  - {in stock|availability|stock status: [backorder, onbackorder, on backorder, preorder, pre order, made to order]}
