# What a message asks of the catalogue assistant, beyond the items and constraints that the reader finds in it.
# Each is a regular expression, searched in the message's words joined by spaces, with contractions written out and
# punctuation removed. A "#" is a number. Line breaks in a pattern count for nothing.

# The order as a whole.
cancel_all: |-
  \b(cancel|clear|empty|scrap|delete|forget|drop|remove|reset|wipe)( out)? (everything( (in|from) (my|the) \w+)?|it all|all( of (it|them)| (the |my )?items)?( (in|from) (my|the) \w+)?|them all|the lot|the whole (thing|lot)|
  (my |the |this |that |our )?(whole |entire )?(shopping )?(order|basket|cart|bag|trolley|purchase))( (please|now|then|thanks|thank you|for me|altogether|completely|after all|and start (over|again)))*$|
  \btake (everything|it all|them all) (out|off|back)\b|\bstart (over|again|afresh|from scratch)( please)?$|\bi do not want (anything|any of it) (any ?more|after all)$
hedged: '\b(do not (cancel|clear|empty|scrap|delete|forget|drop|remove|reset|wipe|take|start)|not (want|going|like) to|never (cancel|clear|empty)|how|when|why|if|whether|should i|might|maybe|did (you|i)|no need)\b'
basket: |-
  \b(what|which|show|list|see|view|check|review|read|tell|remind|how many|is|are|anything)\b.*\b(basket|cart|trolley|(my|our) (order|bag))\b|^(my |the )?(basket|cart|order)( please)?$|
  \bwhat (have|did|am|do) (i|we) (got|have|order|ordered|ordering|buy|bought|buying|choose|chosen|pick|picked|add|added|get|getting)( so far| again| now)?$|\bhow many (\w+ ){0,4}(did|have) (i|we) (order|ordered|buy|bought|add|added)\b|\border summary\b|\brecap\b
total: |-
  \b(sub)?total\b|\b(altogether|all together|in all|the damage|the bill)$|\b(do|will|would) (i|we) owe\b|\b(come|comes|add up|adds up) to$|\bhow much (is|for|will) (everything|it all|all (of )?(that|it)|(my|the) (whole )?(order|basket|cart))\b|\bhow much\b.* so far$

# How a number of pieces is meant.
wanting: '^(?!.*\b(see|show|look|looking|compare|know|options|suggestions|ideas|not|if|maybe|might|do you)\b).*\b(want|need|would like|will take|will have|add|buy|order|give me|get me)\b'
adding: '\badd\b'
one_more: |-
  ^(?!.*\b(see|show|look|options|not|if|maybe|might|do you|question|thing)\b)(.*\b(add|take|buy|order|throw in) (another|an extra)\b|
  (.*\b(add|take|buy|order|get|want|need|like|have|me|in) |(and |just |actually |ok )*)# (more|extra)\b(?! (expensive|affordable|like)))
bare_count: '^((ok|oh|well|no|yes|then|fine|just|only|actually|sorry|wait|make (it|that)|i meant?|i will (take|have)|give me|all) )*#( (then|please|thanks|of them|is fine|is enough|will do))*$'
recount: |-
  ^(?!.*\b(not|if|maybe|might|more|how|why|size|price|under|over)\b)(.*\b(change|set|update|increase|reduce|decrease|lower|bump|cut|bring) (\w+ ){1,8}to #( (please|instead|thanks))*$|
  .*\bmake (it|that) # |.*\b(only (want|need)|(want|need) (only|just)|just (want|need)) # )
ordering: '^((ok|yes|hi|hello) )*(i (want|would like|am ready) to|can i|let me) (place an order|order|buy)( something)?( now| please)*$'
regret: '^((no|oh|actually|wait|sorry|ok) )*(i( have)? changed my mind|never mind|forget it|scratch that|undo( that)?|cancel( that)?)( please| sorry)?$'
instead: '^(?!.*\b(show|see|look|what|how|do you|does|is there|if|maybe|might)\b).*\b(instead|(change|switch|swap|exchange|replace) (\w+ ){0,6}(to|for|with)|make (it|that|them))\b'
removing: '\b(remove|cancel|delete|drop|(take|leave) (\w+ ){0,5}(out|off|back)|put (\w+ ){0,5}back|basket|cart|any ?more|after all)\b'

# Searching.
browse: |-
  \bwhat ((kinds?|sorts?|types?) of \w+ |else |products |items |things |stuff )?(do you (have|sell|offer|stock|carry)|have you got|is (available|on offer|for sale|in stock)|can i (buy|get|order))( here| today| in stock| for sale| available)?$|
  \b(show|list|see)( me)? (everything|all (your |the )?(items|products)|what you (have|sell|got|have got)|(your|the) (catalog|catalogue|range|products|items|stock))( please)?$
more: '^((ok|yes|and|please|show me|show|see|the) )*(next( ones?| page| few)?|rest|others|keep going|continue|go on)( please)?$|\b(what|anything) else\b|\bis that (all|everything) you\b|\b(any|some|me|see) (others|more|other ones)( please)?$'
refining: '\b(ones?|same|those|them|these|it)\b|^((a bit|a little|even|any|much) )?\w+er$|^((and|but|or|maybe|what about|how about|anything|something|any) )*(in|with|without|not|no|made)\b'
whole_range: '\b(in (the|your) (whole |entire )?(shop|store|catalog|catalogue|range)|overall|you (carry|sell|stock)|(thing|item|product)s? (that )?you (have|got|have got))\b|\byour (\w+ ){1,2}(thing|item|product)\b'
any_kind: '\b(thing|item|product)s?\b'
among_shown: '\b(which|of (these|those|them|the (#|lot))|among|between)\b'
superlative: '\b(\w+est|most|least|best)\b'
having: '\b(do you (have|sell|stock|carry)|have you got)\b'
sorting: '\b(sort|sorted|order them|rank|arrange)\b.* by\b'
descending: '\b(descending|high(est)? (to|first)|most \w+ first)\b'
how_many: '\bhow many\b'
same: '\b(same|it|this|that)( one| \w+)?( but)? in\b'

# Questions about items.
compare: '\b(compare|compared|comparison|differences?|differ|different from|versus|vs|which is better)\b'
stock: '\b(in stock|out of stock|sold out|availability|(is|are) (\w+ ){0,6}available$|how many (\w+ ){0,5}(left|(do|have) you (have|got)|are there)$|any left)'
details: |-
  \b(tell me|know|hear) (a bit |a little )?(more|about)\b(?! about (its|their)\b)|\b(details?|specs?|specifications?|describe|description|info|information)\b|\b(look at|show me|see|view)\b|\b(what|how) about\b|
  \bwhat (is|are) (\w+ ){1,5}like$
more_details: '\btell me more\b(?! about)|\btell me more about (it|that|this)\b|\b(details|specs|specifications|more info|more information)( please)?$'
choices: '\b(comes? in|available in|(what|which|other) (\w+ )?\w+s (do|does|are|have|is|can)|other \w+s$|options)\b'
which: '^((and|so|ok|well) )*(which|what) (\w+ ){0,6}(\w+est|\w+er|most|least|more|less|best)\b'

# The application's business.
elsewhere: |-
  \b(deliver\w*|ship|ships|shipped|shipping|postage|pay (by|with|in|now|later|on)|payment|paypal|credit card|check ?out$|refunds?|returns? (policy|it|them|this)|can i return|warranty|guarantee|
  discounts?|coupons?|vouchers?|promo|opening (hours|times)|track\w*|where is my|invoice|receipt|gift wrap\w*|password|my account|human|real person|complain\w*)\b
musing: '\b(i (might|may|will think|need to think)|let me think|maybe later|not (sure )?yet|just (looking|browsing))\b'
greeting: '^(hi|hello|hey|hiya|good (morning|afternoon|evening))( there)?$'
closing: '^((ok|great|no|perfect|cool) )*(thanks|thank you|cheers|bye|goodbye|that is (all|it|everything)|that will be all|nothing else|i am done)( (thanks|thank you|so much|very much|a lot|bye|for now|for today|that is all))*$'
