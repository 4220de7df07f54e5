# What a message asks of the catalogue assistant, beyond the items and constraints that the reader finds in it.
# Each is a regular expression, searched in the message's words joined by spaces, with contractions written out and
# punctuation removed. A "#" is a number, and <er> and <est> are adjectives that compare, such as "cheaper" and "cheapest".
# Line breaks in a pattern count for nothing.

# <oh> is one of these, which may open any message.
oh: (ok|yes|yeah|yep|great|cool|perfect|lovely|nice|good|fine|alright|right|sold|deal|oh|ah|hmm|hm|um|well|wow|so|actually|wait|sorry|oops|then|and|but|also|hi|hello|hey|thanks|sure|awesome|brilliant|anyway|ooh|ugh|oof|phew|lol|hiya|wonderful|now|fab|super|excellent|aha|ahh|erm|uh|yay|whoops)

# Each pattern is also tried on the message without this.
chatter: '^((?!and|also|yes|yeah|yep|sold|deal)<oh> )+|( (please|thanks|now|for me))+$'

# The order as a whole.
cancel_all: |-
  \b(cancel|clear|empty|scrap|delete|forget|drop|remove|reset|wipe)( out)? (everything( (in|from) (my|the) \w+)?|it all|all( of (it|them)| (the |my )?items)?( (in|from) (my|the) \w+)?|them all|the lot|the whole (thing|lot)|
  (my |the |this |that |our )?(whole |entire )?(shopping )?(order|basket|cart|trolley|purchase)|(my|shopping|whole) bag)( (please|now|then|sorry|thanks( anyway)?|thank you|for me|altogether|completely|after all|and start (over|again)))*$|
  \btake (everything|it all|them all) (out|off|back)\b|\bstart (over|again|afresh|from scratch)( please)?$|\bi do not want (anything|any of it) (any ?more|after all)$
hedged: '\b(except|apart from|other than|do not (cancel|clear|empty|scrap|delete|forget|drop|remove|reset|wipe|take|start)|not (\w+ ){1,3}to (cancel|clear|empty)|not (want|going|like) to|never (cancel|clear|empty)|how|when|why|if|whether|should i|might|maybe|did (you|i)|no need)\b'
basket: |-
  \b(what|which|show|list|see|view|check|review|read|tell|remind|how many|is|are|anything|do i have|did i add)\b.*\b(basket|cart|trolley|(my|our) (order|bag))\b|^(show |view )?(my |the )?(basket|cart|order)( please)?$|
  \bwhat (have|did|am|do) (i|we) (got|have|order|ordered|ordering|buy|bought|buying|choose|chosen|pick|picked|add|added|get|getting)( so far| again| now| please| thanks)*$|\bhow many (\w+ ){0,4}(did|have) (i|we) (order|ordered|buy|bought|add|added)\b|\bhow many (\w+ ){0,4}(do|have) i (have|got)\b|\bread (that|it|my list) back\b|\b(show|list) (me )?the order$|^what is left$|^is there anything (left )?in (it|there)$|^(<oh> )*(did|have) (i|we) (already )?(order|ordered|add|added)\b|\border summary\b|\brecap\b
total: |-
  ^(<oh> )*so that is #( \w+)?$|^(<oh> )*(is|will) # (\w+ )?(be )?enough$|\b(sub)?total\b|\b(altogether|all together|in all|the damage|the bill)( so far| now| then)?$|(?<!^how )\b(do|will|would) (i|we) ((have|need) to )?(owe|pay)$|\b(i|we) owe\b|\bam i paying\b|\b(come|comes|add up|adds up) to$|\bhow much (is|for|will) (everything|it all|all (of )?(that|it)|(my|the) (whole )?(order|basket|cart))\b|\bhow much\b.* so far$|\bhow much (is (it|that) )?now$|\bhow much (is|will) that (going to |all )?be$

# A question, with no order beside it.
only_asking: |-
  ^(<oh> )*can i (buy|order|get) (\w+ ){1,3}online\b|
  ^(?!.*\b(i will|i want|i would like|add|give me|then|please|how about|what about|lets)\b)(<oh> )*(is|are|does|did|what|which|how|why|where|when|should|do (i|you|people))\b

# Without one of these words, a message orders only by answering our question or by giving a count.
buying: '\b(take|taking|buy|add|order|get|have|want|need|like|love|book|reserve|give|go|going|grab|put|make|keep|choose|pick|purchase|send|do|change|swap|switch|replace|instead|meant?)\b'
moving_on: '\bshow me everything (?!else|you|please|that)\w|\bforget (the )?\w+s (anything|show|what|do you|any)\b|\b(forget|never mind|scratch|scrap) (that|it|those|all that)\b .|^(<oh> )*(never mind|new search|start (again|over)) (i|show|do you|what|any\w*|something|an?)\b'

# How a number of pieces is meant.
wanting: '^(?!.*\b(see|show|look|looking|compare|know|options|suggestions|ideas|not|if|maybe|might|do you)\b).*\b(want|need|would like|will take|will have|add|buy|order|give me|get me)\b'
taking: '^(?!.*\b(not|if|maybe|might|look|see)\b)((<oh>|please) )*(add|i will (take|have|buy|get|go for|go with))\b'
adding: '\badd\b'
adding_only: '^(?!.*\b(if|maybe|might|yet|now)\b).*\bdo not add (\w+ ){2,6}(just|only) the\b'
several_changes: '\bmake (them both|both( of them)?) (?!#|x)\w+$|\b((change|set|increase|reduce) (\w+ ){1,5}to|make (the|my) (\w+ ){1,4}?) ?# and (add|remove|take|make|change|the|a|an|#)\b'
recount_all: '^(<oh> )*make them all #$'
a_pair: '^((<oh>|go on|no) )*((i will (take|have|get)|(give|get) me|add|make (it|that)|can i (have|get)) )?(just )?(a|one) pair( (please|then))*$'
doubling: '^((<oh>|please|can you) )*double (it|that|the)\b'
one_more: |-
  ^(?!.*\b(see|show|look|options|not|if|maybe|might|do you|question|thing)\b)(.*\b(add|take|buy|order|throw in) (another|an extra)\b|
  (.*\b(get|have|want|like|need|me|and) )?another( one)? of (those|them|these|the same)\b|
  (.*\b(add|take|buy|order|get|want|need|like|have|me|in) |(and |just |actually |ok )*)# (more|extra)\b(?! (expensive|affordable|like)))
bare_count: '^((<oh>|go on|go ahead( with)?|no|just|only|i meant?|all|the(?! \d{3})) )*#( (then|please|thanks|of (them|those|these|it|that)|is fine|is enough|will do|actually|instead|pairs?|bags?|bottles?|box(es)?|packs?|pieces?))*$'
recount_it: |-
  ^((<oh>|no|please|can you|could you|lets|better|on second thoughts?|you know what) )*(make (it|that|them|those)|(change|bump|set|increase|reduce|drop|cut) (it|that|them|the (quantity|qty|number|amount))( up| down)? to|
  i (will )?(only |just )?(take|have|need|want|(?<=will )buy)( just| only)?|(give|get) me|(can|could) i (have|get)|i (would like|want)( to (order|buy|get|take))?|.* so give me) #( (then|please|thanks|of (them|those|these|it|that)|actually|instead|pairs?|bottles?|packs?|myself|for myself|after all|as well|in total|total))*$
putting_in: '^(<oh> )*add #( please)?$|^(?!.*\b(not|if|maybe|might)\b).*\b(put|pop|throw|chuck|stick|add) #( of (them|those|these|it))? (in|into|to) (my |the )?(cart|basket|bag|order|trolley)( please)?$'
opening_count: '^((<oh>|just|no|plus) )*#\b(?! in 1\b)'
retracting: '\bi take back what i said no |^(?=.*\b(actually|wait|on second thoughts?|after all)\b)((actually|(no )?wait|oh|sorry|on second thoughts?) )*no (?!wait)'
fewer: '^# (less|fewer)\b|^((<oh>|please|can you) )*((knock|take) (# (off|away)|off #)|(drop|minus) #)( please)?$|^(?!.*\b(not|if|maybe|might)\b).*\b((reduce|decrease|lower|cut) (\w+ ){1,5}by #|# (less|fewer))( please)?$'
quote: '\b(# (\w+ ){0,4}(what|how much) would (that|it) (come to|cost|be)$|would # (of (them|those|these) )?(be|cost|come)|how much (would|will|for|is|are|do|does|is it for|would it be for) #|(price|cost|total) (for|of) #|what (would|will|do) # .*\b(cost|come to|be)|if i (bought|buy|got|get|took|take|ordered|order) #\b.*\b(how much|total|cost|price|come to))\b(?! (gb|inch|cm|kg|star))'
also: |-
  ^(?!.*\b(what|which|how|any|anything|something|show|see|look|looking|do you|have you|does|is|are|if|maybe|might|not|no|need|under|over|cheap\w*)\b)
  ((oh |ok |yes )?(and|also|plus) (also )?((a|an|the|some|#)\b|\w+s$)|i also want (a|an|the|#)\b|.*\b(too|as well)( please)?$)
ordering_it: '\w.* # of (them|those)( please)?$|\w.* (take|buy|have|order|add|get) (it|that|that one|them|those|#)( (please|then|thanks))*$'
recount: |-
  ^(?!.*\b(not|if|maybe|might|more|how|why|size|price|under|over)\b)(.*\b(change|set|update|increase|reduce|decrease|lower|bump|cut|bring|knock|drop|take|put|adjust|amend|raise|trim) (\w+ ){1,8}to #( (please|instead|thanks))*$|
  ((<oh>|no) )*(just|only) # |.*\bmake (it|that) # |.*\bmake (the|my) (\w+ ){1,5}#( please| instead| and (\w+ ){1,4}total)?$|.*\b(only (want|need)|(want|need) (only|just)|just (want|need)) # )
adding_it: '^(<oh> )*sold$|^(<oh> )*(buy|add|order)( now| please)?$|^((<oh>|please) )*(add|put)( it| that)? (to|in|into) (my |the )?(cart|basket|order|bag|trolley)( please| then)?$'
ordering: '^(<oh> )*(i (want|would like|am ready) to|can i|let me) (place an order|order|buy)( something)?( now| please)*$'
regret: '^((<oh>|no) )*(i( have)? changed my mind|never mind|forget (it|that)|scratch that|scrap that|undo( that)?|cancel( that)?)( please| sorry)?$'
eager: '\b(yes|yeah|yep|go ahead|go on|do it|deal|please)\b'
undo: '\b(undo|(cancel|scratch|scrap) that)\b'
instead: '^(?!.*\b(show|see|look|what|how|do you|does|is there|if|maybe|might)\b).*\b(instead|i meant|(change|switch|swap|exchange|replace) (\w+ ){0,6}(to|for|with)|make (it|that|them))\b'
changing: '\b(instead|swap|switch|exchange|replace|(would|id) (rather|prefer)|wrong (size|colou?r|one)|change (the|its|my) (size|colou?r)|change to|go back to|size (up|down))\b|^add an? \w+ to it$'
objecting: '^(oh |sorry )*no\b(?! (more|thanks|thank|problem|worries))'
reconsidering: '^(oh |hmm |sorry )*(actually|wait|on second thoughts?)\b'
starting_over: '\bstart (over|again|afresh)\b'
other_value: '\b(another|a different) (brand|maker?|manufacturer|company|designer)\b'
also_removing: '^(?!.*\b(instead|swap|switch|replace|change|for)\b).+ and (remove|drop|delete|cancel|take)\b'
one_too: '\bone (too|as well)$'
wondering: '\b(what|how much) (would|will) (that|it|they) (come to|cost|be)$'
which_one: '\bwhich (one|of)\b'
the_quantity: '\bthe (quantity|qty|amount|number) to\b'
not_that_one: '\bnot (an?|the) \w+ ones?$'
suggesting: '^(<oh> )*(what|how) about (something|anything)\b'
halving: '^((<oh>|please|can you) )*halve (it|that|the)\b'
adding_a: '^((<oh>|please|can you) )*add an? '
the_other: '\bthe other\b'
for_one: '\b(for|with) (a|an) \w'
swapping: '\b(swap|switch|exchange|replace)\b'
keeping_only: '\btake (everything|it all)( else)? (out|off) (except|but|apart from|other than)\b|\b(remove|cancel|delete|drop|get rid of|take out|clear|empty) (everything|it all|all|(my|the) (cart|basket|order))( else)? (except|but|apart from|other than)\b|\b(only|just) keep\b|\bkeep (only|just)\b|\bkeep the .* only$'
just_that: '^((<oh>|no) )*(just|only) the\b'
wanting_only: '\b(only (want|need)|(want|need) (only|just)|just (want|need)) the\b'
one_please: '^one\b.* please$'
just_one: '\b(just|only) one\b|\bone (\w+ ){0,3}(is|will be) (plenty|enough|fine)\b'
settling_for: '^((<oh>|no) )*(just the( \w+){1,5}|the (\w+ ){1,4}(then|will do|is fine))$'
every_one: '\b(both|all|each|every|#|them|those|these)\b'
unwanted: '\b(remove|delete|cancel|drop|ditch|scrap|take (\w+ ){1,4}(out|off)|(never mind|forget( about)?|skip|leave( out)?) the|(do|did) not (want|need|order|ask for)|(is|are) too many|no longer|after all|already (own|have|got|read)|to zero)\b'
of_others: '\b(my \w+ (bought|ordered|got|has|had|loves?|likes?)|why would anyone)\b'
pleasing: '\bplease$'
holding: '\bdo not (cancel|clear|empty)\b|^(?!.*\b(but|and)\b).*\b(do not|no need to) (add|order|buy|put) .*\b(yet|now)( (i|let me|we) (need|have|want|will|must|think|check)\b(?!.*\b(take|buy|order)\b).*)?$'
sparing: '^(<oh> |no |please )*do not (remove|delete|drop)( \w+){1,4}$'
not_adding: '\bdo not (add|order) (it|that|them) yet\b(?!$)'
unsettling: '\bone with$|\b(how much(?! (is|will) (that|it|my))|none of)\b'
choosing_another: '^(?!.*\b(too|also|as well|add|another|plus|and)\b).*\b(rather|prefer|go with|go for|second thoughts?)\b'
excepting: '\b(apart from|except|other than|all but)\b'
as_well: '\b(plus|same again|my \w+ (wants|would like|needs)|too(?! (?!please|thanks|and|then)\w)|also|as well|another|while i am at it|^(<oh> |go on )*and)\b'
removing: '\b(remove|cancel|delete|drop|get rid of|ditch|lose|forget (about )?the|(take|leave) (\w+ ){0,5}(out|off|back)|put (\w+ ){0,5}back|basket|cart|any ?more|after all)\b'

# Searching.
browse: |-
  \bwhat ((kinds?|sorts?|types?) of \w+ |else |products |items |things |stuff )?(do you (have|sell|offer|stock|carry)|have you got|is (available|on offer|for sale|in stock)|can i (buy|get|order))( here| today| in stock| for sale| available)?$|
  \b(show|list|see)( me)? (everything|all (your |the )?(items|products)|what you (have|sell|got|have got)|(your|the) (catalog|catalogue|range|products|items|stock))( please)?$
more: '\b(anything|something) similar\b|^((<oh>|please|show me|show|see|the) )*(next( ones?| page| few| #)?|rest|others|keep going|continue|go on)( please)?$|\b(what|anything) else\b|\bis that (all|everything) you\b|\b(any|some|me|see) (others|more|other ones)( please)?$'
refining: '^(just|only) |\w (?<!and )(?<!also )ones?\b|^ones?\b( in| with| that|$)|\b(same|those|them|these|it)\b|^((a bit|a little|even|any|much) )?<er>$|^((<oh>|or|maybe|what about|how about|anything|something|any) )*(in|with|without|not|no|made)\b'
whole_range: '\b(<est>|most|least) ((?!one)\w+ ){1,3}you have( got)?$|\byour (\w+ ){1,3}instead$|^(<oh> )*what is your ((?!most|least)<est>|(most|least) \w+) (?!one|then|\w+s$)\w+$|\b(in (the|your) (whole |entire )?(shop|store|catalog|catalogue|range)|overall|you (carry|sell|stock)|(thing|item|product)s? (that )?you (have|got|have got))\b|\byour (\w+ ){1,2}(thing|item|product)\b'
any_thing: '^((<oh>|do you have|have you got|got|is there) )*(anything|something|what else|what (do you have|have you got) in)\b'
describing: '(^|\b(<oh>|too \w+|need|want|for|me) )(something|an?|ideas)\b(?!.*\b(ones?|it|that|those|them|same)\b)'
turning: '\b(another|a different) (brand|maker?)\b|\binstead$|^(<oh> )*what (else (is|comes)|(do you have|have you got) (in|with)|(does |do )?(runs?|comes?|has) (?!it|they))|\b(anything|something) else (in|with)\b'
conceding: '^(<oh> )*(fine|ok|alright)\b.* then\b'
version: '\bversions?\b'
only_that: '^(\w+ ){1,3}only( please)?$'
only_those: '^((ok|no|show me|show) )*(only|just) (the|those) (\w+ ){0,3}ones\b'
something_to: '\b(something|anything) to \w|\bsome \w+s\b'
any_kind: '\b(thing|item|product)s?\b'
relative: '\b(<er>|too (expensive|pricey|much)|less expensive)\b(?! than #)'
among_shown: '\b(which|of (these|those|them|the (#|lot))|among|between)\b'
of_those: '\bof (those|these|them)$'
of_two: '\b(of|between) (the|those|these) (2|two)\b'
superlative: '(?<!\bat )\b(<est>|most|least)\b'
having: '\b((do|did) you( guys| also)? (have|sell|stock|carry|do)|(have )?you got|^(<oh> )*((got )?any|got (?!it)\w+))\b'
seeking: '\b(looking for|searching for|shopping for|show me|i am after)\b'
excluding: '^((<oh>|no|just|maybe) )*(not|except|anything but)\b'
demanding: '\b(must|should|has to|needs to) (have|be|come with)\b|^((and|any|anything|something|one) )*with\b|^(<oh> )*\w+ with an? '
doubting: '\b(real|genuine|pure|solid)\b'
any_color: '\b(any|whatever|whichever) colou?r\b'
denial: '\b(not|no|non|without|never|nothing|except|apart from)\b'
too_dear: '\b(too|bit|little|quite|rather|way) (expensive|pricey|pricy|dear|steep)\b|\b(that is|it is|they are|way) too much\b|\b(over|out of|above|beyond) (my|our) (budget|price range)\b'
waiving: '\b(without|leave out|leaving out|no) the (\w+ ){0,2}(price|budget|size|colou?r|brand|limit)\b|\bno (price limit|budget)\b'
accepting: '^(<oh> )*(show( me)?( them| those| it| anyway| what you have( got)?)*|lets see( them| it)?|what (is|are) the (closest|nearest)\b.*|go on|what have you got|leave (it|that) out)( (then|please|anyway|ooh|ugh|oof|phew|lol|hiya|wonderful|now))*$'
sorting: '\b(sort|sorted|order them|rank|arrange)\b.* by\b'
descending: '\b(descending|high(est)? (to|first)|most \w+ first)\b'
how_many_fit: '\bhow many ((\w+ ){1,5}like (that|this)|of (those|these) (do you have|are there))$'
how_many: '\bhow many\b'
same: '\b(same|it|this|that)( one| \w+)?( but)? in\b'

# Questions about items.
question: '^(<oh> )*(do (you|they|i)|does|did|is|are|would|will (it|they)|what|which|how|where|when|why|who|any)\b'
whether: '^(<oh> )*((is|are|does|do|will|can|would|has) (?!you\b|there\b)|(which|do any|are any|is either|is one)\b)'
asking_what: '^(<oh> )*(what|how|who)\b(?! about)'
about_it: '^(<oh> )*(is|are|does|do|will) (it|they|that|this|those|these|the)\b(?!.* (comes?|available) in\b)'
follow_up: '^(<oh> )*(and|what about|how about) (the|that)\b'
dimensions: '\b(dimensions|measurements|how (big|large) (is|are))\b'
either: '\bor\b(?! not$)'
how_much_of: '\bhow much (does|do|can|will) (\w+ ){1,4}(weigh|hold|carry|take|use|fit)\b|\bhow much (?!(is|are|was|were|do|does|did|for|would|will|to|it|that|this|the|they|more|less|extra|cheaper|money|each|then|now|again|please|of|in|if|all|altogether|roughly)\b)\w'
what_it_has: '^(<oh> )*what ((kind|sort|type) of )?\w+ (does|do) (it|they) have$'
asking_where: '^(<oh> )*(where|when) (is|are|was|were) the\b'
any_of_them: '\bany of (them|those|these)\b'
best_deal: '\b(<est>|<er>|most) (discount|reduction|saving|reduced|discounted)\b'
why: '^(<oh> )*why\b'
why_that_price: '^(<oh> )*why\b.*\b(so (expensive|cheap|much|pricey)|more)$'
suiting: '^(<oh> )*(is|are|would|will) (?!there|you)(\w+ ){1,5}(enough|ok|good|suitable|any good|alright) (for|to)\b|^(<oh> )*(can|could) (i|you) (use|make \w+ with|wear|cook|wash|run)\b.*\b(it|them)\b(?! in (blue|red))|^(<oh> )*(would|will|do|does) (it|they) (go|work|fit) (with|on)\b'
enough: '^(<oh> )*(do you have|have you got|are there) # (of (them|those|these|it|that) )?(in stock|available|left)$'
by_how_much: '^(<oh> )*(what is the price (gap|difference) between (them|those|the (2|two))|by how much|how much (more|less|cheaper|dearer|more expensive|extra)( (is|are) (\w+ ){0,3}\w+)?|what is the (price difference|difference in price))$|\band by how much$'
putting_back: '\b(put|add) (\w+ ){1,4}back( in| please)*$'
fitting: '\b(runs?|fits?|comes? up) (a bit |too )?(small|large|big)\b'
fitting_in: '\b(would|will|does|do|can) .*\b(fit|go) (in|into|through|under|between|on) .*\d'
part_made_of: '\b(lining|soles?|handles?|legs?|straps?|buttons?|zip|zipper|lid|filling|stuffing|clasp|buckle|blade|collar|hood|base|knobs?) made\b'
requesting: '^(<oh> )*(can|could|will|would) you\b(?! (tell|say|know|recommend|confirm|check))'
sale_waived: '\b(not on sale|full price) is (fine|ok|alright)\b|\b(does|do) not (have|need) to be (on sale|reduced|discounted)\b'
what_size: '\bwhat size (is|are)\b'
like_that: '\b(ones?|any|something|anything) (that|which) (do|does|is|are|has|have)( then)?$'
in_another_form: '\b(it|that|them) as an? \w|\bversion\b'
with_more: '\b(with|has|have) (more|less)$'
all_there_are: '\b(all|every) (\w+ ){1,4}you (have|got|have got)\b'
price_gap: '\b(price (difference|gap)|difference in price)\b'
cutting: '\b(cut|drop|reduce|lower) the (\w+ ){1,4}to #'
any_of_these: '^(<oh> )*((got|do you have|have you got|are there) )?any (on|for|in|with|that)\b'
still_looking: '\b(any|anything) <er>$'
sameness: '\b(same|in that (size|colou?r))\b'
same_price: '\bsame price in\b'
neighboring: '\bone (before|after) (it|that|this)\b'
any_shown: '^(<oh> )*(is|are) (any|either|one)\b'
not_on_sale: '\bnot (on sale|reduced|discounted|on offer)\b'
one_of_them: '\w ones?$'
including: '\b(comes? with|include[sd]?)\b'
included: '^(<oh> )*(is|are) (\w+ ){1,4}included\b'
cost_of_that: '^(<oh> )*(how much (is|would|will) (that|it)( be)?|what does that come to|(is|will) that (be )?(under|over|less than|more than) #( \w+)?)$'
together: '\b(together|altogether|for both|combined)\b'
making_it: '\bmake (it|that) #'
ordering_talk: '^(?!.*\b(not|if|how|can i|policy)\b)(.* )?(cancel|scrap|remove|delete|swap|switch|replace|take \w+( \w+)? (out|off))\b'
comparative: '^((<oh>|why) )*(is|are) (\w+ ){1,7}(<er>|(more|less) \w+)$'
material: '\b(made (of|from|out of)|materials?|fabric)\b'
color: '\bcolou?rs?\b'
sale: '^(<oh> )*((got|are there|do you have) )?any discounts( (at the moment|going|on|today))?$|\b((<est>|<er>) (discount|reduction|saving)|on sale|on offer$|on special|reduced|discounted|marked down|clearance|sale (items?|price)|before the (discount|sale|reduction)|(original|old|regular|normal|usual|previous|full) price|discount on|(do|would) i save|am i saving|(have|has) a discount$|how much (is|are) .* (normally|usually)|(how much was|what did|what was) .*\b(before|originally))\b'
former_price: '\b((original|old|regular|normal|usual|previous|full) price|before|originally|normally|usually|i save|i saving)\b'
aspect: |-
  ^(<oh> )*(what|how|is|does)\b.*\b(battery|storage|ssd|screen|keyboard|camera|ports?|dimensions|measurements|sizes?|colou?rs?|weight|weigh|heavy|big|tall|wide|deep|long|
  ingredients|calories|rating|reviews?|brand|quality|assembly|capacity)\b
one_aspect: '^(<oh> )*what (is|are) (the|its|their) (battery|keyboard|camera|screen|sound|fit|quality|build)( \w+)? like$'
idle: '<oh>|real|genuine|actual|run|runs|guys|kinds?|sorts?|types?|hiya|wanna|shop|store|lol|everything|much|many|buying|ones?'
compare: '\b(compare|compared|comparison|differences?|diff|differ|(is|are) different$|different from|versus|vs|which is better(?! for))\b|^(<oh> )*why (is|are|does|do) .*\b(<er>|more|more expensive)$'
stock: '\b(in stock|out of stock|sold out|availability|(is|are) (\w+ ){0,6}available$|how many (\w+ ){0,5}(left|(do|have) you (have|got)|are there)$|any left)'
details: |-
  \b(tell me|know|hear) (a bit |a little )?(more|about)\b(?! about (its|their)\b)|\b(details?|specs?|specifications?|describe|description|info|information)\b|\b(look at|show me|see|view)\b|\b(what|how) about\b|
  \bwhat (is|are) (\w+ ){1,5}like$
tell_me: '\btell me (more )?about\b'
more_details: '\btell me more\b(?! about)|\btell me more about (it|that|this)\b|\b(details|specs|specifications|more info|more information)( please)?$'
choices: '^(which|what) \w+s$|\bin (an? (different|<er>)|another) (size|colou?r)\b|\b(comes? (in|with|without)|available (in|with)|(what|which|other) (\w+ )?\w\w+s( of \w+)? (do|does|are|have|is|can)|other \w+s$|options|(sizes|colou?rs)$)\b'
picking_more: '\b(anything|something) similar\b|^(<oh> )*(which|what)\b.*\b(more|most|highest|higher|best|better)$'
picking_less: '^(<oh> )*(which|what)\b.*\b(less|least|lowest|lower|worst)$'
which: '^(<oh> )*(which|what) (\w+ ){0,6}(<est>|<er>|most|least|more|less|best)\b'

# The application's business.
elsewhere: |-
  \b(deliver\w*|ship|ships|shipped|shipping|postage|pay (by|with|in|now|later|on)|how (do|can) i pay|payment|paypal|credit card|check ?out$|refunds?|returns? (policy|it|them|this)|(can|do) i return|warranty|guarantee|
  discounts?|coupons?|vouchers?|promo|opening (hours|times)|track\w*|where is my|invoice|receipt|gift wrap\w*|password|my account|human|real person|complain\w*|
  when (will|would|can|could|does|do) (\w+ ){1,3}(arrive|come|get here|get it|get them|be here)|can i (cancel|exchange|collect|pick it up)|send (it|them) back|financ\w+|instal?lments?|klarna|
  (speak|talk) to|your (store|shop|address|showroom)|are you open|loyalty|gift cards?|price match|(knock|take|do) \d+ (percent )?off\b(?= if| and|$)(?<!take \d off)|money off|(do|cut) me a deal|by (mon|tues|wednes|thurs|fri|satur|sun)day|by (tomorrow|tonight|christmas))\b
# These stay so even where the message names an item.
not_ours: '^(<oh> )*(can|could) i (remove|cancel|change|swap|exchange|switch) .* (later|afterwards|if (it|they) .*)$|\b(want|need|like) to (return|send back)\b|\b(need|want) (it|them) (by|before) \w+day\b|\b\d+ (percent )?off (and|if) i\b|\b(get|have) (it|them|these|those|that) (delivered|shipped|sent|posted|wrapped)\b'
past: |-
  \b(bought|ordered|purchased|received|got|arrived|came)\b.*\b(yesterday|last (year|month|week|time)|ago|once|broken|damaged|faulty|late|missing|cracked|wrong)\b|
  \b(my|the) (last|previous|earlier) (order|purchase)\b|\b(has|have) not (arrived|come|turned up)\b
passing: '\bi (would|will) not pay\b|\btoo \w+ forget it$|\bi will (pass|leave it)$|\btoo \w+ no thanks$|\bno way$|^(<oh> )*lol no$'
musing: '\b(i wish i could|but i (can not afford (it|one|that)|am (broke|skint)( (till|until) \w+)?)$|(when|if) i win the lottery|stick with what i have|i (might|may|will think|need to think)|let me think|maybe later|not (just |sure )?yet|not sure i want|do not want to (order|buy)( anything)? (yet|now)|i will leave the|have to think|^no leave them$|\bone more thing$|^(no )?leave it that is all|^no way( lol)?$|not ready to|take your word|^(no |nah )?leave it$|look at (it|that|them) later|just (looking|browsing|curious)|(ask|check with|talk to) my \w+|not (today|now|right now|for me)|(do not|not) (order|add|buy|put) anything|hold (on|off)|i will (leave|skip) (it|that|them)|sleep on it|(come|be) back (later|tomorrow)|no thanks)\b'
owning: |-
  ^(?!.*\b(want|wants|need|needs|like|looking|any\w*|something|which|what|show|add|take|order|do you|please|so|budget|limit|question|got an? \w+$|look|spend|basket|cart|size)\b)
  (<oh> )*((i|we|he|she|my \w+) (already )?(has|have|had|owns?)( got| already)? (a|an|the|one|too many|# of (those|them|these))\b|my old \w+ (is|was)\b|i used to\b)
chatting: '^(<oh> )*why would i (pay|spend)\b|^(<oh> )*i would (take|buy|get|love) .* if (it|they) (was|were) not (so|that)\b|^(<oh> )*do not add any \w+( \w+)?( i have( got)? (loads|plenty|enough|some))?$|\btake (your|my) word\b|\btake a (call|break|minute|moment)\b|^(<oh> )*(hold|hang) on (let me|while i|i need to) (?!see|add|order|take|have)|^(<oh> )*(give me |hold on |just )*(one|a) (sec|second|minute|moment)$|^(?!.*\b(want|need|like|looking|any|something|anything|which|what|show|add|take|order|do you|please|so|not|no)\b)(<oh> )*(i|we|my \w+) (already |usually |always )?(drinks?|eats?|uses?|owns?|goe?s? through) |^(?!.*\b(how|what|which|total|cost|price|you)\b)\w.* would \w.* if i (bought|got)\b'
greeting: '^(hi|hello|hey|hiya|good (morning|afternoon|evening))( there)?$'
closing: |-
  ^((<oh>|no|nope|i think) )*(thanks|thank you|cheers|bye|goodbye|that (is|will be|should be) (all|it|everything)( on my list| i need)?|nothing else|i am (all )?(done|good|set)|all good)
  ( (thanks|thank you|cheers|so much|very much|a lot|bye|for now|for today|for me|that is all|for (your|the) help|anyway|then))*$

# Whole messages with gaps, whose words are read by themselves.
forms:
  outdoing: |-
    (<oh> )*(why |how much )?(is|are|does|do) (?P<one>.+?) ((any|much|a lot|so much|have|has|a) )*(?P<how>(<er>|(more|less) \w+|(costs?|weighs?) (more|less))( \w+){0,2}?|(?<!cost )(?<!weigh )(more|less)) than (?P<other>.+)
  choosing: |-
    (<oh> )*(which|what)( ones?)? ((is|are|has|have|the|a) )*(?P<how>(<er>|<est>|(more|less|most|least) \w+|(costs?|weighs?) (more|less))( \w+){0,2}?) (?P<one>.+) (or|vs|versus) (?P<other>.+)
  exceeding: |-
    (<oh> )*how much (?P<how><er>|(more|less)( \w+)??) (is|are) (?P<one>.+?) than (?P<other>.+)
  topping: '(<oh> )*(the )?(?P<how><est>|<er>|(most|least) \w+)( one)? (of|among) (those|these|them|the lot|the #|(those|these) #)'
  specifying: '(<oh> |no )*(i meant?|(i|he|she|they|my \w+) (usually |normally )?(wears?|takes?|am|is|are)|(my|his|her) size is) (?P<wish>.+?)( (please|though|usually))*'
  making: '(<oh> )*(what|which|do you|have you|show|any\w*|got)\b.* (by|from) (?P<maker>.+?)( please)?'
  listing: |-
    ((<oh>|,|please) )*((?P<verb>add|put|buy|make (it|that)|order|give me|get me|(can|could|may) i (have|get)|((can|could) you) (add|put)|(i )?(also )?(want|need)|i (will (also )?(take|have|get)|would (like|love)))( to (order|buy))? )?
    (?P<things>.+?)( (in|to|into) my (basket|cart|order|bag))?( (,|please|thanks|too|as well))*
  denying: '(.* )?(not|no|non|without|nothing|except|apart from)( (in|a|an|the|made of|with|any|run|running|have|use))?'
  purposing: '.*\b(something|anything|stuff|things?) (\w+ ){0,4}?(i can|to|for) (?P<verb>\w+)\b.*?(?P<place> on| in)?'
  finished: '.*\b(?P<how>\w+ (lined|coated|plated|trimmed|backed|topped|filled|framed|soled))\b.*'
  pairing: '.*\b(compare|difference between) (?P<one>.+?) and (?P<other>.+)'
  counted_wish: '.*\b(?P<wish>(within|(?<=with ))\b ?\d+ (?P<unit>\w+s))\b.*'
  party: '.*\b(family|group|party) of (?P<size>#)\b.*'
  liking: '.*\b(he|she|they|my \w+) (really )?(likes?|loves?|prefers?) (?P<looks>\w+( or \w+)*)\b.*'
  coded: |-
    ((<oh>|please) )*((?P<order>add|order|buy|i will take|i want|i would like|(can i|could i) (have|get|order))|do you have|show me|how much is|what is|tell me about|)
    ( ?(?P<count>#)( of| x)?)?( ?(the|item|product|sku|isbn|code|number))* ?code( x ?(?P<factor>\d+))?( to (my|the) \w+| how much is (it|that))?( please)?
  equipped: '.*\b(with|(?<!not )have|has) an? (?P<part>\w+( \w+)?)\b.*'
  measuring: '(<oh> )*how (big|large) (is|are) (the|its) (?P<part>\w+( \w+)?)'
  pricing: '(<oh> )*how much (is|are|for) (?!(it|that|this|they|those|each|one|both|all|#)\b)(?P<thing>\w+( \w+)?)'
  summing: '(<oh> )*(how much|what) (is|are|for|would|do) (?P<things>.+ and .+?)( (be|cost|come to))?( (together|altogether|combined|in total))?'
  leaving_out: '(<oh> )*((how much|what)( (would|will|is) (it|that|the total|my total)( be| cost| come to)?)?|total) without (?P<line>.+)'
  editing: |-
    ((<oh>|no|please|can you|could you|can i|could i|lets|i want to|i would like to|on second thoughts?) )*(make|change|switch|swap|exchange|replace|turn|set|update) (?P<rest>.+?)( (please|instead|thanks|then))*
  supposing: |-
    (<oh> )*((how much|what) (would|will|is) (it|that|the total|my total|my order)( be| cost| come to)? (with|if i (also )?(add|added|got|get|took|take|bought|buy))|(?=.* (how much|total)\b)if i (also )?(add|added)|(what|how much) if i (add|added)) (?P<added>.+?)
    ( (too|as well|added|included))?( (how much|what)\b.*)?
  # A part of a message that is a change to the order by itself, or a question.
  command: |-
    ((<oh>|please|can you|could you|lets|just) )*((add|put|remove|drop|cancel|delete|clear|empty|scrap|ditch|make|change|swap|switch|replace|get rid of|double|throw in|(i will|can i) (also )?(take|have|get)|(give|get) me|i also want) .+|take .*\b(out|off)\b.*|
    (and|plus) the .+ (too|as well))
  accepting_it: '(<oh> )*(yes|yeah|yep|ya|sure|go ahead|go on( then)?|sounds good)( please)?'
  declining_it: '(<oh> )*(no|nope|nah|no thanks|i will (pass|leave it)( thanks)?|not (that|for me)|skip it|forget that one|do not (want it|cancel (it|(my|the) order)))'
  afterthought: '(<oh> )*(i will (come|be) back \w+|(my |the )?\w+ (said|says) no|that is (all|it|everything)( thanks)?|the \w+( \w+)? (too|as well))'
  query: |-
    ((<oh>|please|just|can you|could you) )*((what|how|which|who) (?!about)|(is|are|does) (it|that|they|the|there) |do (you|they) |(have you )?got any |(tell|show) me ).+
