# Turns of phrase that the assistant puts more plainly before it reads a message. Patterns are written as in
# assistant.yaml, except that punctuation is kept, as words of its own. Each is tried in turn, and what it finds gives
# way to the text beside it. <start> opens a message or a sentence, and <end> closes the message.
#
# A gap named `line` must name one line of the order, `item` or `other` some items of the shop, and `value` only
# colors, sizes or the like. A `size` is one of the shop's, and an `idle` word is none of its words. An `unknown` word
# means nothing to the reader either. Otherwise the pattern doesn't apply.

# A slip of the finger from one of these is mended.
mended: [would, another, anything, something, available, basket, cancel, change, cheaper, cheapest, compare, expensive, more, remove, second, sell, switch, total]

# A clause that only chats, beside one that says more. `personal` ones count only if they have none of the `telling`
# words, and no word of the catalogue's.
asides:
  opening: '^(<oh> )*'
  idiom: |-
    (one|just one) (more|last|other) (thing|question)|(another|last|one|dumb|stupid) question|quick one|fair (enough|point)|(good|nice) to know|got (it|you)|gotcha|i see|i get it|understood|noted|
    (that |it )?makes sense|that (helps|works|is helpful|is useful|is good to know)|(hang|hold) on( a (sec|second|minute|moment))?|again|by the way|btw|cheers|(thank you|thanks)( a lot| so much| very much| for (that|the \w+))|
    no (worries|problem|matter)|not to worry|my (bad|mistake)|apologies|pardon me|too bad|what a (shame|pity)|damn|darn|haha|whoa|blimey|gosh|omg|good (morning|afternoon|evening)( there)?|there|
    in that case|before i (go|forget|decide)|while i am here|out of (interest|curiosity)|tell you what|look|listen|honestly|seriously|mate|buddy|dude|
    just (curious|wondering|browsing|in case|to be clear|so i understand|out of (interest|curiosity))|to be (honest|fair|clear)|fun fact|(silly|quick) question|(a )?bit of a long shot|
    sorry to (be a pain|bother you|mess you (around|about))|on second thoughts?|you know what|excuse me|if possible|if that is (ok|alright)|if you (can|could|do not mind)|
    i am not fussy|i should have (said|mentioned)|i have made up my mind|there are # of us|one is for (my|a) \w+|that is (just |exactly )?what i (was looking for|need|needed|wanted)|
    (it is|they are) (really )?not my (thing|style)|that is a (fair|good|great) price|at that price|i have been (hunting|looking) for one\b.*
  # A first reaction, which adds nothing to a question or a command that follows it.
  reaction: '(lol )?(no|nah|nope)( way| thanks)?( lol)?|lol|ouch|yikes|shame|(that is |it is |they are )?(way |a bit |far )?too \w+( for me)?( lol)?|not for me|how much'
  independent: '^(<oh> )*((is|are|does) (the|it|that|they)|(get|give) me|i will (take|have)|add|remove|take \w+ \w+ (off|out)|(anything|something|an?|any) \w+ .*\d)'
  personal: (it is|they are) for (my|our|the) .*|that is (silly|daft|crazy)|(i|we|my \w+|you have|money)\b.*|(it|that) is my .*
  telling: |-
    \b(#|\S*\d\S*|not|no|never|nothing|if|unless|might|maybe|think|thinking|sure|kidding|joking|later|first|mind|mean|meant|want|wants|need|needs|would|will(?! love it)|like|likes|prefer|prefers|rather|
    looking|after|hoping|interested|take|taking|have(?! lost| convinced)|buy|buying|bought|get|getting|add|added|order|ordered|owe|pay|hate|hates|allergic|sick|tired|wear|wears|size|budget|spend|afford|too|
    done|good|set|pass|leave|can|could|basket|cart|total|more|less|<er>|<est>)\b

always:
  # Chatter at either end.
  - ['^(by the way|btw|lol|haha)( ,)? (?=\w+ \w)', '']
  - ['(?<=\w)( ,)? (lol|haha|btw|by the way|tbh|mate|though|if possible|if you can|: \))(?=<end>)', '']
  - ['(?<=\w)( ,)? (cheers|thanks a lot|thanks so much|thank you( so much| very much)?)( [.!])*$', ' thanks']
  - ['(?<=please)( ,)? thanks( [.!])*$', '']
  - ['(?<=\w)( ,)? (thanks|thank you)( a lot)?( !)*(?= \?$)', '']

  # Politeness.
  - ['\b(would|do) you mind (?P<rest>\w+ing\b[^?]*)\?', 'would you mind {rest}']
  - ['\b(would|do) you mind adding', add]
  - ['\b(would|do) you mind putting', put]
  - ['\b(would|do) you mind (removing|deleting)', remove]
  - ['\b(would|do) you mind taking', take]
  - ['\b(would|do) you mind (changing|setting|updating)', change]
  - ['\b(would|do) you mind (swapping|switching)', swap]
  - ['\b(would|do) you mind making', make]
  - ['\b(would|do) you mind cancell?ing', cancel]
  - ['\b(would|do) you mind comparing', compare]
  - ['\b(would|do) you mind (showing( me)?|listing|bringing up)', show me]
  - ['\b(would|will) you (please |kindly )?(?=add|remove|put|make|change|swap|cancel|show|narrow)', 'can you ']
  - ['\b(i|we) would better\b', please]
  - ['\bi do not suppose you have', do you have]
  - ['\b(could|can|may) i also have', can I have]
  - ['\bi would also like', I also want]
  - ['\bi am getting (?=the )', 'I will take ']
  - ['\bput me down for', give me]
  - ['\b(less|more|cheaper|lower|higher|bigger|smaller) then\b(?= \S)', '{1} than']

  # Numbers, and places in a list.
  - ['\bthe top one\b', the first one]
  - ['(?P<idle>\b\w+ |)(\b(the )?(number|option)|\#) (1|one)\b', '{idle} the first one']
  - ['(?P<idle>\b\w+ |)(\b(the )?(number|option)|\#) (2|two)\b', '{idle} the second one']
  - ['(?P<idle>\b\w+ |)(\b(the )?(number|option)|\#) (3|three)\b', '{idle} the third one']
  - ['\bthe (first(?= (run|weigh))|second|third|2nd|3rd)(?=<end>| (cost|differ|run|weigh|as well|too)\b)', 'the {1} one']
  - ['\b(the )?top two\b', the first two]
  - ['\bthe (first|second|third|last) option\b', 'the {1} one']
  - ['(^|\b(?P<before>much|of|is|between|and|vs|or) )(1st|2nd|3rd)( one)?\b', '{before} the {3} one']
  - ['(?P<verb>\bcompare|\bbetween|\bhow do|^) ?(1|one) (and|vs|versus) (2|two)\b(?! \w+s\b)', '{verb} the first two']
  - ['\ba couple( of (?=the|them|those|these)|(?= ?<end>))', '2 of ']
  - ['\b2 of ?(?=<end>)', '2']
  - ['\ba couple of (?P<item>\w+ \w+s)\b(?! of)', '2 {item}']
  - ['\b(want|need|take|have|add|get me|like) a couple of (?P<item>\w+s)\b(?! of)', '{1} 2 {item}']
  - ['\b(?P<item>\w+s) and (?P<other>\w+s)( ,)? (?P<n>#) (of )?each<end>', '{n} {item} and {n} {other}']
  - ['\b(two|2) (?P<item>[\w ]+?) , one (in )?(?P<value>\w+) and one (in )?(?P<second>\w+)( , both (in )?(?P<shared>\w+))?<end>', '1 {item} {value} {shared} and 1 {item} {second} {shared}']
  - ['\b(?P<n>#) (?P<value>\w+) and (?P<m>#) (?P<second>\w+) (?P<item>(?!please|thanks|one|in |to )\w[\w ]+?)<end>', '{n} {value} {item} and {m} {second} {item}']
  - ['\bthe one without(?=<end>)', the plain one]
  - ['\b(one|a) pair of each\b', one of each]
  - ['<start>second (?=<est>|most |least )', 'the second ']
  - ['\bw /(?= )', with]
  - ['\bzip (- )?up\b', zip]
  - ['\b1080 p\b', full HD]
  - ['\bhow much is (?P<item>[\w ]+?) compared (to|with) (?P<other>[\w ]+?)<end>', 'compare the price of {item} and {other}']
  - ['\bwhat does (?P<item>[\w ]+?) (smell|taste|look|feel) like<end>', 'tell me about {item}']
  - ['\bhow are (the|its) reviews( on it)?', what is its rating]
  - ['\b(show me|list) all (of )?(your|the) (?!\w+ in my)', 'show me ']
  - ['^(?!.*\b(later|afterwards|if)\b)(can|could) i (change|swap|switch) (?=(it|them|that|the [\w ]+?) (to|for) )', '{3} ']
  - ['\bnot (an? )?(?P<item>\w+) or an? (?P<other>\w+)', 'not {item} or {other}']
  - ['\b(along|together) with (?=an? )', ', and add ']
  - ['\bwhat size is (the|its) screen', what is the screen size]
  - ['<start>(it is|its|they are) (?P<who>for my \w+)<end>', 'something {who}']
  - ['<start>(?P<n>#) x (?P<it>that|it|those)( one)?<end>', 'I will take {n} of {it}']
  - ['<start>if i (took|got|bought|take|buy) both( ,)? (what|how much) would (it|that) (cost|be|come to)<end>', 'how much for both together?']
  - ['\b(similar|the same) but (?=\d)', '{1} with ']
  - ['\bis (that|this) (?=real|genuine)', 'is it ']
  - ['<start>(?P<item>the [\w ]+?) will do<end>', 'I will take {item}']
  - ['\b(take|have|add) (one|it|that)( ,)? and (?=(#|an?|the) \w)', '{1} {2}, and add ']
  - ['\bcompare (?P<item>[\w ]+?) (with|to) (?P<other>[\w ]+?)<end>', 'compare {item} and {other}']
  - ['^no (?P<idle>\w+s) \?$', 'do you have {idle}?']
  - ['\bthe other pair\b', the other one]
  - ['\banother couple\b', another 2]
  - ['\ba half dozen\b', half a dozen]
  - ['<start>one of each , (?=\w+.* and )', 'add ']
  - ['\ba single one\b', one]
  - ['\ba single (?P<item>\w+( \w+)?)', 'one {item}']
  - ['\b(add|buy|take|order) cheapest\b', '{1} the cheapest']
  - ['\bwhichever( one)? (is (the )?cheapest|costs (the )?least)', the cheapest one]

  - ['\b(the )?first( one)? (\+|, plus) (the )?second( one)?\b', the first two]
  - ['\b(?P<n>#) of (each|both|everything)( of (those|them))?( in my (cart|basket))?(?=<end>)', '{n} of each']

  - ['\b(?P<n>#) (copies|units|pcs|of them|of those) for (my|our|the) [\w ]+<end>', '{n} of them']
  - ['\b(?P<n>#) (copies|units|pcs)<end>', '{n} of them']

  # Sizes.
  - ['\bin an? (?P<size>\d+)(?=<end>)', 'in size {size}']
  - ['\b((is there|do you have) )?one that seats (?P<n>#)\b', 'any {n} seaters']
  - ['\bno (higher|taller) than (?P<n>\d+) cm\b', 'at most {n} high']
  - ['\b(?P<kind>(sofa )?\w+) that seats (?P<n>#)\b', '{n} seat {kind}']
  - ['<start>any other (?P<topic>colou?rs|sizes)<end>', 'what {topic} does it come in?']
  - ['\b(?P<n>#) lots of\b', '{n}']
  - ['\b(a|an) (?P<size>xs|s|m|l|xl|xxl)\b(?! (size|shaped|-))', 'size {size}']
  - ['\b(rather have|do you have) (the )?(?P<size>s|m|l)<end>', '{1} size {size}']
  - ['<start>(?P<size>s|m|l) only<end>', 'size {size}']
  - ['\b(bigger|biggest|larger|largest|smaller|smallest) screen\b(?! size)', '{1} screen size']

  - ['<start>(add |i will take |give me )?(?P<it>the (<est>|<er>) \w+)( ,)? x ?(?P<n>\d+)<end>', 'I will take {n} of {it}']

  # Prices.
  - [' at any price\b', '']
  - ['\ba tenner\b', '10']
  - ['<start>\W?\S*\d\S*( \w+)? is (way |a bit )?too (much|expensive|pricey|steep)\b', that is too expensive]
  - ['\ba fiver\b', '5']
  - ['\b(was|were) (it|they) (more expensive|dearer) before\b', is it on sale]
  - ['\b(got )?(any|what) (deals|special offers|bargains)( do you have)?( on| going)?( today| at the moment| right now)?<end>|\b(show( me)? )?sale stuff\b', 'what is on sale?']
  - ['\bin the sale\b|\bmarked down\b', on sale]
  - ['\b(only|just) the (discounted|reduced) ones', which of those are on sale]
  - ['<start>(that )?(a sale price|on sale) \?', 'is it on sale?']
  - ['\b(no limit on price|(remove|scrap|drop) (the )?(price (filter|cap|limit)|budget)|take the price cap off|^(show me (them )?)?at any price|money is no object)\b.*', without the price limit]
  - ['\b(all colou?rs|(do not (mind|care)|not fussed about) (which|what|the) colou?r|no colou?r preference|remove the colou?r filter|open to any colou?r|whatever colou?r)\b.*(?<!\?)$', any color is fine]
  - ['\bwhat (are you charging|am i paying) for\b', how much is]
  - ['\bwhat does (?P<it>[\w ]+?) go for', 'how much is {it}']
  - ['\b(some|any|ones) that (cost less(?! than)|do not cost as much)|\banything for less than (those|that)', cheaper ones]
  - ['\bi can stretch to\b', my budget is]
  - ['\bnothing (below|under) (?P<low>\S*\d\S*) or (above|over) (?P<high>\S*\d\S*)', 'between {low} and {high}']
  - ['\bwhat (would|will|does|do) (?P<it>[\w ]+?) (set|run) me( back)?\b(?! the least)', 'how much is {it}']
  - ['\b(what (do you charge|are you asking) for|hows? much is|how is much( is)?)', how much is]
  - ['\bwhat is (?P<it>[\w ]+?) going for( these days)?', 'how much is {it}']
  - ['^how much (?!without|with |for )(?P<item>(the )?\w+( \w+){0,2})<end>', 'how much is the {item}?']
  - ['\bhow much (is (it|that) for|would i pay for|(would it be )?if i (get|got|buy|bought|take|took|order|ordered)) (?P<n>#)( of (them|those|these))?<end>', 'how much for {n}?']
  - ['\bwhat (would i pay for|is the price (for|of|if i (buy|get))) (?P<n>#)( of (them|those|these))?<end>', 'how much for {n}?']
  - ['(\bwhat (is|do|does|would) |<start>)(?P<n>#) (would )?(costs?|be how much)( altogether)?<end>', 'how much for {n}?']
  - ['\b(anything|something|what do you have|what have you got|one)( that costs| for) less\b(?! than)', anything cheaper]
  - ['\bmore affordable (options|ones)|\bcheaper alternatives?', cheaper ones]
  - ['\bfrom (?P<amount>\S*\d\S*( \w+)?) (upwards|up)\b', 'at least {amount}']
  - ['\b(and )?((can|could) you |lets |i (want|would like|need) to )?keep (it|them) (?=under|below|within)', '']

  - ['\bkeep (it|them) (to|at) (?=\W?\d\S* (dollars|euros|pounds|bucks|quid|tops|max)|[$€£])', 'at most ']
  - ['(?<=\w) (that|which|and) costs? less(?=<end>)', ', but cheaper']
  - ['<start>(would|do|will) (?P<things>[\w ]+ and [\w ]+?) (come to|cost|be) (less than|more than|under|over) \W? ?\d\S*( \w+)?<end>', 'how much are {things} together?']

  # Comparisons.
  - ['<start>which (of your )?(?!one|is|are|of|has|costs)(?P<kind>\w+( \w+)?) (is (the )?cheapest|(costs|would cost( me)?) (the )?least)', 'what is your cheapest {kind}']
  - ['<start>(is )?(?P<item>[\w ]+?) (?P<how><er>|(more|less) expensive) than (?P<other>[\w ]+?)<end>', 'is {item} {how} than {other}?']
  - ['<start>(?P<item>[\w ]+?) (or|vs|versus) (?P<other>[\w ]+?)( ,)? (what|which)( one)? (?P<how>is (?!better|worse)<er>|costs (less|more))<end>', 'which {how}, {item} or {other}?']
  - ['\bwould i pay less for (?P<item>[\w ]+?) than( for)? (?P<other>[\w ]+?)<end>', 'is {item} cheaper than {other}?']
  - ['\bcompare (it|that|this) (with|to)\b', compare it and]
  - ['\b(is|are) (?P<them>[\w ]+?) the same (?P<topic>price|size|weight)<end>', 'compare the {topic} of {them}']
  - ['\bis (that|this) (?=(more|less) \w+<end>|<er><end>)', 'is it ']
  - ['\bis (that|this) (?P<value>\w+) or\b', 'is it {value} or']
  - ['\bwhich( one)? is the (?P<most><est>) in (?=\w+<end>)', 'which has the {most} ']
  - ['<start>(?P<item>[\w ]+?) (or|vs|versus) (?P<other>[\w ]+?)( ,)? which( one)? is (better|higher) rated<end>', 'which has the higher rating, {item} or {other}?']
  - ['\bis either one\b', is either of them]
  - ['\b(is|are) (?P<item>the [\w ]+?) (discounted|reduced)\b', '{1} {item} on sale']
  - ['\b(how does (?P<one>[\w ]+?) stack up against)', 'compare {one} and']
  - ['\b(((can|could) i|lets) see (?P<them>[\w ]+?) side by side|i would like a comparison of)', 'compare {them}']

  - ['\b(1|the first|first) or (2|the second( one)?|second)(?=<end>)', 'the first one or the second one']
  - ['<start>(?P<item>the [\w ]+?) [,:–—-] (?P<verb>is|does|are|do) (it|they)\b', '{verb} {item}']
  - ['<start>(i (want|need|would like) to know|i (was|am) wondering|i wonder|(can you )?tell me|do you know) (if|whether) (?P<it>it|the [\w ]+?) has\b', 'does {it} have']
  - ['<start>(i (want|need|would like) to know|i (was|am) wondering|i wonder|(can you )?tell me|do you know) (if|whether) (?P<it>it|the [\w ]+?) comes in\b', 'does {it} come in']
  - ['<start>(i (want|need|would like) to know|i (was|am) wondering|i wonder|(can you )?tell me|do you know) (if|whether) (?P<it>it|they|the [\w ]+?) (?P<verb>is|are)\b', '{verb} {it}']
  - ['<start>(?P<item>[\w ]+?) (vs|versus) (?P<other>[\w ]+?)( ,)? (what is the )?price difference<end>', 'compare the price of the {item} and the {other}']
  - ['<start>is (?P<one>[\w ]+?) the same (?P<topic>price|size|weight) as (?P<two>the [\w ]+?)<end>', 'compare the {topic} of {one} and {two}']
  - ['<start>can i download (?P<it>it|the [\w ]+?)<end>', 'is {it} downloadable?']

  - ['\b(a (digital )?download|digital)(?=<end>)', downloadable]

  # Searching.
  - ['\b(a few|some) bits\b', things]
  - ['\b(some )?(nicer|fancier) ones\b(?=.*\d)', ones]
  - ['<start>i do not want the \w+ , (?=just the)', '']
  - ['<start>do not cancel (my|the) order , i (just|only) want the total', 'what is my total?']
  - ['\bhow much (would|will) (it|that) be if i (only|just) (got|get|took|take|bought|buy) (?P<n>#)<end>', 'how much for {n}?']
  - ['\bwith another( one)?(?=<end>)', 'with one of those']
  - ['\ba matching (?P<item>\w+)', 'a {item}']
  - ['<start>do not (cancel|remove|change) anything( ,)? (just )?(?=list|show|tell|read)', '']
  - ['\b(he|she) is allergic to (?P<value>\w+)(?=<end>)', 'not {value}']
  - ['<start>neither (the )?(?P<item>\w+) nor (the )?(?P<other>\w+)<end>', 'not {item} or {other}']
  - ['(?<=sale|ffer) (at the moment|right now|today)\b', '']
  - ['\b(take|have|add) an? (?P<value>\w+) and an? (?P<second>\w+)<end>', '{1} a {value} one and a {second} one']
  - ['<start>(i )?(also )?((need|want) )?(an?|some) (?P<item>\w+( \w+)?) , (the )?(?P<most><est>)( one)?( you (have|got|have got))?<end>', 'what is your {most} {item}?']
  - ['\bthe one with the (?=\w+<end>)', 'the one with a ']
  - ['(?<=have) (altogether|in total|in all)(?=<end>)', '']
  - ['<start>any on sale\b', any of those on sale]
  - ['\bdining (table|set)(?= (with|and) # chairs)', table]
  - ['\b(hide|leav(e|ing) out) (anything|whatever is|everything)( that is)?\b', nothing]
  - ['\bnothing but (?P<value>\w+)', 'only {value} ones']
  - ['\bas long as they are not (?P<value>\w+)', 'not {value}']
  - ['\bwithout going over\b|\b(lets )?cap the price at\b', at most]
  - ['\bwhat do (the reviews|reviewers|people) say( about it)?', what is its rating]
  - ['\bset me back the (least|most)', 'cost the {1}']
  - ['\b(?P<seat>(sofa|couch|settee)( -)?( bed)?s?) for (?P<n>#) people\b', '{n} seat {seat}']
  - ['<start>all (?P<item>\w+s) (?=except|but )', '{item} ']
  - ['\bwithout (an |any )?(operating system|os)\b', with no OS]
  - ['\b(?P<item>\w+s) , (?P<value>\w+) ones\b', '{value} {item}']
  - ['\bbudgets (?=\S*\d)', budget is]
  - ['\bwhich of (them|those|these) (are|come) (?=(under|over|less|more|in) )', only the ones]
  - ['(?P<item>\b\w+s) next<end>', '{item}']
  - ['\b((can|could|may) i|lets|i would (like|love) to) (just )?(see|view|browse|look at|(have|take) a (look|peek) at)( all)?( (your|some))?\b(?! (it|that|this|them|my|what|if|how)\b)', show me]
  - ['(<start>on to|\blets try|\bi would love a (look|peek) at( your)?) (?P<item>\w+( \w+)?)', 'show me {item}']
  - ['\bshow me (only |just )?the (?P<value>\w+) ones\b', 'only {value} ones']
  - ['\bshow me the (?P<item>(\w+ ){0,2}\w+s)\b(?! (of|in my))', 'show me {item}']
  - ['\bwhich of your (?P<item>\w+( \w+){0,2}?) (are( priced)?|come) (?=under|over|below|above|less|more|in )', 'show me {item} ']
  - ['\b((can|could) you )?narrow (it|that|them)( down)? to|\b(lets )?stick to(?= \w+( ones)?<end>)', only]
  - ['\bi (am only interested in|am really after|only want) (?P<value>\w+)( ones)?( though)?<end>', 'only {value} ones']
  - ['<start>(?P<value>\w+) only<end>', 'only {value} ones']
  - ['\b((do you have|have you got) )?any that (are|is) not\b', not]
  - ['(\bi (am not keen on|am (a bit )?(sick|tired) of|can not stand|(really )?do not (like|want)|would rather (avoid|not have))|<start>(exclude|do not want)) (?P<value>\w+)\b( ones)?', 'not {value}']
  - ['\b(but (leave out|skip)|apart from|other than|except( for)?) the (?P<value>\w+) ones', 'but not {value}']
  - ['\b((in )?(anything|something) (but|besides|except|other than)|besides|other than|as long as it is not) (?P<value>\w+)\b(?! (ones?|or|and))', 'not {value}']
  - ['\bamong (those|these|them)(?= \?)', 'of those']
  - ['\b(keep them coming|(is|are) there (any )?more( to (see|look at))?|show me the next few|(show me )?a few more options)', show me more]
  - ['\b(what (do )?you (guys )?(actually )?(sell|got)|what (does|do) (this|the|your) (shop|store) (sell|have|offer)|what do you guys (have|sell)( here)?|what (sort|kind) of (shop|store) is this)<end>', 'what do you sell?']
  - ['\b((can|could) you )?(tell me|give me an idea of) (what you (sell|stock|have for sale)( here)?|your range)<end>', 'what do you sell?']
  - ['<start>(?P<item>[\w ]+?) add to (my )?(cart|basket)<end>', 'add the {item}']
  - ['\b(in|into) the (bag|cart|trolley)(?=<end>)', in my basket]
  - ['(\balong with|( anyway)? , plus) (?=the )', ' and ']
  - ['<start>never mind , (?=that is all)', '']
  - ['\bwhich of (them|those|these) (is|are) not (?P<value>\w+)<end>', 'not {value}']
  - ['<start>(?P<n>#) (is fine|is enough|will do)( ,)? (add it|put it in my basket|i will take it)<end>', 'I will take {n}']
  - ['\bwhat else can you tell me about\b', tell me more about]
  - ['<start>((wrap|bag) it up , )?i am (buying|taking|having) (?P<it>it|that|them|this)<end>', 'I will take {it}']
  - ['<start>(chuck|toss|stick) in (?=(an?|the|#) [\w ]+<end>)', 'add ']
  - ['<start>(?P<item>[\w ]+?) (vs|versus) (?P<other>[\w ]+?)(( ,)? what is the difference)?<end>', 'compare the {item} and the {other}']
  - ['\b(order|buy) that<end>', '{1} it']
  - ['<start>want (?=the |# of )', I want]
  - ['\bavailable (right now|now|at the moment|today)\b', in stock]
  - ['\bdo you have (one|any|it) on hand\b', is it in stock]
  - ['\b(i will (keep|bear) (it|that) in mind|let me get back to you( on that)?)', I will think about it]

  - ['<start>((great|fine|sounds good) , )?(i will (get|buy|grab)|order me) one<end>', 'I will take one']

after_an_answer:
  - ['^(and )?(?P<unknown>[a-z]+( [a-z]+)?) \?$', 'does it have {unknown}?']

without_order:
  - ['\b((can|could) you )?(leave out|skip) the (?P<value>\w+) ones', 'not {value}']
  - ['<start>just (show )?the (?P<value>\w+) ones', 'only {value} ones']

after_an_offer:
  - ['<start>(give me|i will take|i will have) all (?P<n>\d+)<end>', 'I will take {n}']
  - ['<start>(yes|yeah|yep|sure)( ,)? go on<end>', 'yes']
  - ['<start>(yes|yeah|yep)( ,)? (?P<n>#) (bags?|bottles?|box(es)?|packs?)<end>', 'I will take {n}']
  - ['<start>(((just )?give me|i will take) )?(as many as you have|all (that )?you have|(just )?(give me|i will take) (what|all) you have( got)?)<end>', 'yes']
  - ['<start>(ya|yes|yeah) (?=add .* (too|as well))', 'yes, ']
  - ['<start>(that would be (lovely|wonderful|great|perfect)|i would|sounds good to me|you have convinced me|sold|yess+|absolutely)( ,)?( (thanks|thank you)( so much)?| please)?<end>', 'yes']
  - ['<start>(yes|sure|ok)( please)?( ,)? (?:x ?)?(?P<n>#)( of them)?<end>', 'I will take {n}']
  - ['.*(\bi will give it a miss|\bbut no|\bi do not think i want it( after all)?|\bno way|\bdo not (order|add) (it|that))<end>', no thanks]

with_order:
  # The whole order.
  - ['\b(i do not want (any of it|to go ahead with (this|the|my) order)|(lets )?call the (whole )?order off|cancel all of that|i will not be buying anything\b.*|<start>(empty|clear) it(?=<end>))', cancel my order]
  - ['\b(how much (is it|will it be) for everything|(what (am i|are we) up to|how much (am i|are we) at)( so far| now)?|add (that|it|it all) up( for me)?)<end>', 'what is my total?']
  - ['\b((remind me|list) what i (have (ordered|picked|added|chosen)|am buying)|read(ing)? (back )?my order( back)?( to me)?|(what|which items) (have i got|do i have) in there( so far| now)?)<end>', 'what is in my basket?']
  - ['<start>that is (all|it|everything)( ,)? how much<end>', 'what is my total?']
  - ['<start>no more(?=( ,)? thank)', that is all]
  - ['<start>(undo (that )?last( step)?|i did not mean to add (another|that|it)|(cancel|remove|drop) that last (one|thing|item|bit)|take that back|revert that|take off what i just added|cancel that last addition)<end>', undo that]
  - ['(<start>(i would like |i will take |lets do )?|\bmake (it|that) )(?P<n>#) (of each|each|apiece)<end>', 'make them all {n}']
  - ['<start>(both (x ?)?|(make|change|bump|set) (both( quantities)?|them both|each item)( up)?( to)? )(?P<n>#)<end>', 'make them all {n}']
  # Another size or color.
  - ['<start>wrong size( ,)? i (need|want|meant) (size )?(?P<size>\w+)<end>', 'change it to size {size}']
  - ['<start>((wrong (size|colou?r)( ,)? )?(i )?(meant|wanted)|wrong (size|colou?r)( ,)? i (need|want)( an?)?|i would rather have( the)?|it should be) (?P<value>(size )?\w+)<end>', 'change it to {value}']
  - ['<start>(?P<value>(size )?\w+) actually<end>', 'change it to {value}']
  - ['<start>(?P<value>(size )?\w+)( ,)? not \w+<end>', 'change it to {value}']
  # Keeping one line.
  - ['<start>keep (?P<line>[\w ]+?)( ,)?( and)? (remove|drop|cancel|delete) (the rest|everything else)<end>', 'keep only the {line}']
  - ['<start>(i )?(will )?(just (have|take|want)|only (want|need)|just|only|nothing but|leave only|(just )?stick with( just)?|cut it down to( just)?|take out all but) (?P<line>[\w ]+?)(( ,)?( and)? nothing else| in (my basket|my cart|there))<end>', 'keep only the {line}']
  - ['<start>(i (will )?)?(just stick with|stick with just|cut it down to( just)?|(remove|delete|take out) (all|everything) (but|except)) (?P<line>[\w ]+?)( after all)?<end>', 'keep only the {line}']
  # Removing.
  - ['<start>(scrap|scratch|cancel) that , (it is |that is )?(way |a bit )?too \w+<end>', cancel that]
  - ['<start>(remove|delete|drop|take off) an? (?P<line>[\w ]+?)<end>', 'one less {line}']
  - ['<start>i meant (?P<item>[\w ]+?)( ,)? (swap|change|switch|replace) (it|them|that)<end>', 'swap it for the {item}']
  - ['<start>that (too|as well)<end>', add it]
  - ['<start>((delete|remove|drop|ditch|lose|get rid of) (?!my )(?P<line>[\w ]+?)|(remove|delete)(?P<it>))<end>', 'remove the {line}']
  - ['<start>remove the<end>', remove it]
  - ['<start>(i would like )?(?P<line>[\w ]+?) (out|off|(taken (off|out of)|removed from) my (order|basket|cart))<end>', 'remove the {line}']
  - ['<start>(never mind( ,)? )?((remove|delete) (those|them|that)|put (those|them) back)<end>', remove it]
  - ['<start>take (it|that) out and (put|add) (?P<item>[\w ]+?)( in)?<end>', 'swap it for {item}']
  - ['<start>((i will (take|have)|give me|i want) )?(?P<item>[\w ]+?) instead of (?P<line>[\w ]+?)<end>', 'swap the {line} for {item}']
  - ['<start>instead of (?P<line>[\w ]+?)( ,)? (give me|i will (take|have)|add) (?P<item>[\w ]+?)<end>', 'swap the {line} for {item}']
  - ['<start>no (?P<line>[\w ]+?) , (?P<item>[\w ]+?) instead<end>', 'swap the {line} for {item}']
  - ['\b(switch|swap) (it|that) out for', swap it for]
  - ['\bin (its|their) place\b', instead]
  # One more.
  - ['(?<=one more) for (my|a|the) \w+(?=<end>)', '']
  - ['<start>half (of )?that( actually)?<end>', halve it]
  - ['<start>((can|could) (i (have|get)|you) |i (will (take|have)|would like|need|want) |(add|pop|put|throw in) ){0,2}(another( one)?|one (more|extra)|an extra one|\+ 1)( of (those|them))?( in( my (cart|basket))?)?<end>', add one more]
  - ['<start>((can|could) (i (have|get)|you) |i (will (take|have)|would like|need|want) |(add|pop|put|throw in) ){0,2}(another|one (more|extra)( of)?|(an )?(extra|additional)|a (second|2nd)|\+ 1) (?P<line>[\w ]+?)( in( my (cart|basket))?| as well| too)?<end>', 'add one more of the {line}']
  - ['<start>((can|could) i (have|get) |i would like |add |throw in )?(\+|another|an additional|increase the quantity by) (?P<n>#)<end>', 'add {n} more']
  - ['<start>(put|pop) (?P<n>#) more in( my (basket|cart))?<end>', 'add {n} more']
  # Another number.
  - ['<start>keep (just|only) (?P<n>#) (?P<line>[\w ]+?)<end>', 'change the {line} to {n}']
  - ['<start>((reduce|cut|lower)( it)?( down)? to|(we|i) only have (room|space) for) (?P<n>#)<end>', 'make it {n}']
  - ['<start>my \w+ (says|thinks) (?P<n>#) (is|are) enough<end>', 'make it {n}']
  - ['<start>(remove|take out) all but (?P<n>#) (?P<line>[\w ]+?)<end>', 'change the {line} to {n}']
  - ['<start>i do not (want|need) # (?P<line>[\w ]+?) , (i )?(only |just )?(want|need)? ?(?P<n>#)<end>', 'change the {line} to {n}']
  - ['<start>(?P<change>(knock|take) # off) , (i|we) .*', '{change}']
  - ['<start>(no thanks , )?just the total<end>', 'what is my total?']
  - ['<start>make (?P<line>[\w ]+?) (?P<n>#) and (?P<other>the [\w ]+?) (?P<m>#)<end>', 'change the {line} to {n}, and change {other} to {m}']
  - ['<start>knock (?P<line>[\w ]+?) down to (?P<n>#)<end>', 'change the {line} to {n}']
  - ['<start>that is one too many<end>', one less]
  - ['<start>(he|she|i) (is|am|wears?) (an? )?(size )?(?P<size>\w+) , (can you )?change (the size|it)<end>', 'change it to size {size}']
  - ['<start>(that is (a lot|too many|too much)|too many) , (?=(drop|remove|take off|knock off) #<end>)', '']
  - ['<start>knock (?P<n>#) (?P<line>[\w ]+?) off<end>', 'take {n} {line} off']
  - ['^(?P<idle>[\w ]+) (,|so|, so) (?=make (it|that) [\w ]+<end>)', '']
  - ['<start>(scrap|scratch|forget) that , (?=(just|only) #<end>)', '']
  - ['<start>(?P<n>#) (?P<line>[\w ]+?) (is|are) (plenty|enough)<end>', 'change the {line} to {n}']
  - ['<start>(up|bump) (?P<line>[\w ]+?)( up)? to (?P<n>#)<end>', 'change the {line} to {n}']
  - ['<start>(lets )?((change|drop|cut|bump)( it| that)?( down| up)? to|quantity|x|(i )?only need|(never mind , )?keep (it|that) at|make (it|that) (just|only)|only|just the) ?(?P<n>#)<end>', 'make it {n}']
  - ['<start>(i meant |lets do )?(?P<n>#)( ,)? ((not|instead of) #|is enough|will do|would be better|in total)( actually)?<end>', 'make it {n}']
  - ['<start>((change|set|update) (the quantity of )?(?P<line>[\w ]+?)( quantity)? to) (?:x ?)?(?P<n>#)<end>', 'change the {line} to {n}']
  - ['<start>(for )?(?P<line>[\w ]+?)( ,)? (quantity|make that) (?P<n>#)<end>', 'change the {line} to {n}']
  - ['<start>also (want |add )?(?P<item>[\w ]+?)<end>', 'and the {item} too']
