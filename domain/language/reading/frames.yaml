# What the words round a phrase say of it. Each is a regular expression over words joined by spaces, with contractions
# written out. A pattern may run over several lines.

# Searched in the words of the clause that come before the phrase.
before:
  # A negation in these refuses nothing.
  not_negating: |-
    \b(why (do )?not|why can not|(is|are|was|were|does|do|did|would|will|can|could) not (you|there)\b|^(is|are|was|does|would|will) not$|
    can not wait|can not say no|can not go wrong|can not resist|(do|would) not mind|not only|if not|no problem|no worries|not a problem|not bad|^no\b(?! (to|on|more|need|longer|thanks to|thanks on)\b))
  negation: '\b(not|never|no|neither|nor|none|nothing|hardly|without)\b'
  excluding: '(^|\b(but|and|just|no|ok|well|hmm|oh|then|yeah|definitely|certainly|please|maybe) )not$|\b(except|except for|other than|apart from|aside from|besides)$'
  # With a negation, each of these refuses.
  accepting: |-
    \b(want|wanted|like|liked|love|need|mean|meant|take|taking|buy|buying|get|getting|order|ordering|book|booking|reserve|add|choose|pick|afford|have|having|keep|include|
    say|said|send|give|bring|show|go|going|fancy|interested|keen|fan|sold|crazy|into|care|feeling|stand|do|use|consider|paying|pay|way|to|on|for|more|after|bother|ask|asked)\b( \w+){0,2}$|\b(neither|nor|none of|no)$
  refusing: |-
    \b(instead of|rather than|in place of|as opposed to|forget( about)?|never mind( about)?|skip|drop|cancel|remove|delete|ditch|scrap|scratch|lose|dump|bin|nix|axe|exclude|avoid|reject|decline|
    swap( out)?|replace|exchange|switch( from| out)?|change( from)?|trade|get rid of|(take|leave|cross|rule|throw|strike) (out|off|away|back)|put back|pass on|no thanks (to|on)|hates?|dislikes?|detests?|loathes?|despises?|(gone|go) off|
    changed my mind (about|on)|second thoughts (about|on)|tired of|sick of|done with|give up on|hold off on|stay away from|steer clear of|refuse( to \w+)?|against|unhappy with|undo)$|
    \b(rather|prefer|sooner|take|choose|pick)\b.* (than|over)$|^prefer .+ to$
  exchanging: '\b(change|swap|switch|exchange|replace|trade)$'
  moving_away: '\b(take|get|leave|cross|rule|put|throw|strike|count|keep|send)$'
  buying: |-
    \b(take|taking|buy|buying|book|order|ordering|get|reserve|purchase|add|grab|(?<!# to )(?<!that )(?<!would )go with|going with|go for|going for|settle (for|on)|choose|pick|select|keep|stick with|sign (me|us) up for|
    (will|can i|could i|may i|let me) (just )?have|(i|we) (\w+ly |just |also |still |do )?(want|need|would like|would love|will do|would rather have)|(give|send|sell|bring) (me|us)|put (me|us) down for|lock in|
    go ahead with|proceed with|decided on|confirm|ring up|wrap up|make it|make that|throw in|(switch|change)( it| that)? to|(swap|exchange|trade|replace) .* (for|with)|(yes|yeah) to)( (me|us)( on| in| at| for| into)?)?( also| just| only)?$
  putting: '\b(put|place|pop|throw|save)$'
  preferring: '\b(prefer|rather( have)?|mean|meant|said|leaning towards?|vote for|my (choice|pick|favou?rite) is|decided)$'
  proposing: '\b(lets|let us|shall we|should we|we (should|could|can)|how about|what about|why (do )?not( we)?|(i|you) (can|could) (buy|get)|i (suggest|recommend|propose|say we)|you should)\b'
  # Any of these keeps a buying word from being an order.
  unsure: |-
    \b(maybe|might|perhaps|probably|possibly|thinking|considering|consider|wonder|wondering|whether|should i|(how|where|when|why|what) (\w+ ){0,3}(i|we|to)|do (i|we)|did|used to|was going to|almost|nearly|
    would have|wish|before|tempted|worth|someday|supposed|told me|wants me|wants to|who|you can keep|(i|we) would(?! (like|love|rather|prefer|never|not)))\b|^(would|does|is it|will it)\b
  wishing: |-
    \b(want|wants|wanted|need|needs|needed|looking|look for|searching|search|seeking|shopping|interested|prefer|like|love|wish|hoping|show|see|find|locate|try|mood|craving|recommend|suggest|
    after|any|sell|carry|(do|did|do not) (you|they)|(is|are) there|(have|got) you|you (have|got)|if you|know of)\b|^(got|have)$
  # With an indefinite phrase, these ask for a thing and don't buy it.
  requesting: '\b(want|need|like|love|prefer)( also| just| only)?$'
  # A bare word after these is a thing that is sought.
  seeking: '\b(you (have|got|sell|carry|stock)|(looking|searching|shopping) for|show me|(i|we) (\w+ )?(want|need)|would like|interested in|(what|how) about|take|buy|order|book|add|about|compare|cancel|remove)$'
  # Words that leave a phrase by itself.
  padding: '\b(no|yes|yeah|ok|well|actually|just|um|oh|hmm|then|and|so|definitely|please|sure|great|thanks|only|also|right|wait|sorry)\b ?'
  # With no words but these, values alone may pick an item.
  fragment: |-
    \b(no|yes|yeah|ok|actually|i|will|would|take|like|want|prefer|go|with|lets|do|make|it|the|in|at|for|on|not|and|or|just|maybe|um|oh|please|thanks|then|instead|is|fine|good|works|
    how|what|about|mean|meant|sorry|wait|be|great|perfect|of|course|definitely|one|bit|a|little|even|much|something)\b|[,/]
  presenting: '\b(have|got|had|own|offer|here (is|are)|there (is|are)|found|comes? with)( also| only| just| still| got)*( # and)?$|^(mine|my (list|stuff|items|inventory))( is| are)?$'
  owning: '\b(i|we|you)( (also|still|only|just|do|said you))? (have|got|had|own)( (also|only|just|got|still))*( # and)?$'
  classifying: '\b(i am|we are)( also| just| not)?$'
  lacking: '\b(do not have|have not( got)?|have no|out of|there (is|are) (no|not)( an?)?|(can|could) not find|not finding|unable to find)( any)?$'
  waiving: |-
    \b(not have (a|an|any) (\w+ )?(particular|specific|preferred|preference)|no (particular|specific|preferred)|not (\w+ly |even )?(need|require|care|mind|matter|have to|has to|necessary|necessarily|important|worried|concerned|fussed|bothered|picky|particular)|no need|no preference|regardless|whether or not|with or without|
    forget( about)?|never mind|ignore|drop|skip|scratch)\b
  # A noun that we don't know is an item, and not something about one, after these.
  naming_item: '\b(how much (is|are|was|for|does|do)|price (of|for|on)|cost of|(tell me|more|info|information|details) (more )?(about|on)|(what|how) about|show me|compare|interested in|i (like|love|prefer|mean|meant))$'
  viewing: '\b(views?|angles?|turn|rotate|spin|flip|from)\b'
  whole_range: '\b(in (the|your) (shop|store|catalog(ue)?|range)|you (have|sell|carry|got|offer|stock)|available|overall|there is)\b'

# Matched from the end of the phrase, on the rest of its clause.
after:
  refusing: |-
    (\w+ ){0,2}?(is|are|was|were|looks?|seems?|sounds?|feels?|costs?|would be|will be) (\w+ly |a bit |a little |way |much |far |just |so |kind of |kinda |pretty |quite |very |a tad )*(too\b|ugly|awful|terrible|horrible|horrid|hideous|
    bad|boring|gross|tacky|nasty|dreadful|disgusting|useless|rubbish|wrong|overpriced|unaffordable|out\b(?! of stock)|a no\b|no good|a pass|a mistake|off the table|(over|beyond|above|outside) (my|our|the|budget)|more than (i|we))|
    (is|are|was|does|do|will|would|looks?|just does|really does)( just| really| definitely)? not (\w+ly |quite |going to |gonna |very |that |so )?(for (me|us)|my|our|what|good|great|right|nice|it\b|the one|an option|ok|suitable|needed|wanted|
    work|do\b|fit|suit|match|appeal|interest|cut it|go\b|look (good|right|nice))|(sucks|stinks|can go|has to go|no thanks|no thank you|no way|not so much|no$|nah$|nope$)|
    (i|we) (do not|will not|can not|would not) (\w+ly )?(want|like|need|take|afford|stand)( it| them)?$|(i|we) (hate|dislike)( it| them)?$
  not_buying: '(to (be|have|come)|(under|below|in mind|coming)\b|(to|on|in) (my|the|our) (wish ?list|favou?rites|watch ?list)|for granted|into (account|consideration)|later$|(online|in store|separately|on its own)( only)?$|some other time|next time|another day)'
  moved_away: '(out|off|away|back|aside)\b'
  postponed: 'for (now|today|another time)\b'
  into_basket: '(in|into|to|on) (my|the|our) (\w+ )?(cart|basket|bag|order|trolley)\b'
  choosing: '(please|it is$|then$|for me$|thanks$|(will|would|should) (do|work|be (fine|great|good|perfect))|(is|are|sounds?|looks?) (fine|perfect|good|great|ideal)|works\b|wins|is (the one|my (choice|pick))|i (guess|think|suppose)$)'
  requiring: '((\w+ly |also |just |still |does |do |not )*(should|must|needs? to|has to|have to|ought to|will need to|will be|can be|can not)\b|to (be|have|leave|depart|arrive|go|include|serve|cost|come|start|get|offer|stay))'
  waiving: '((or|and) \w+ (\w+ )?)?((\w+ly|range|rating|part|itself) )?((does|do|will|would) not (\w+ly )?matter|(is|are) not (\w+ly |that |an? )?(important|necessary|needed|required|essential|issue|concern|must|priority|problem)|(is|are) (optional|irrelevant|unimportant|no (issue|object|concern)))'
  describing: '((\w+ly|only|just|also|still|all|both) )?(is|are|was|were|costs?|runs?|goes for|go for|comes? in|has|have|weighs?|measures?)\b(?! (than|over|under|short|left)\b)'
  in_stock: '(is |are )?(still )?(in stock|available|for sale|on sale)\b'

# Searched in a whole sentence.
sentence:
  condition: |-
    (?<!know )(?<!see )(?<!check )(?<!me )(?<!wondering )(?<!ask )(?<!even )\bif\b(?! (possible|so\b|you (can|could|would|will|do not mind|please)|(that|it) is (ok|alright|possible|fine)|i (can|may|could)( please)?( [.,!?]|$)))|
    \b(unless|provided|providing|as long as|so long as|assuming|on condition|only when|depending|depends|but first|not yet|not now|not today|just kidding|but not sure)\b
  question: '\?|^((so|and|ok|hi|hello|also|great|yes|thanks|but|well|oh|hmm) (, )?)*(do (you|they|i|we)|does|did|is|are|can|could|would|will (it|they|that|this|the|you)|what|which|how|where|when|why|who|any)\b'
  asking: '\b(please|tell me|give me|let me know|(i|we) (will |just |still |also )*need|enter|choose|specify)\b'
  asking_what_they_have: '\b(you (have|got)|have you|got any|any \w+ \?|what about you|yours \?)'
  amending: '\b(sorry|oops|actually|wait|typo|wrong|mistake|misread|my bad|i meant?|correction|make that|scratch that)\b'
  deciding: '\b(whichever|whatever|which)\b'
  about_several: '\b(prices|costs|each|all|both|compare|ones|options|selections|choices|dimensions of|three|these|those|they|them|any of|which|between)\b'

# Between two phrases, or after the last: what came before is taken back.
correcting: '\b(no wait|wait no|wait|i mean|i meant|sorry|or rather|actually|scratch that|never mind|on second thoughts?|make (that|it)|oops|changed my mind|correction|instead)\b|^([,.!?;…-] )*(no|nope|nah)\b'
retracting: '\b(no wait|wait no|scratch that|never mind|forget (it|that)|changed my mind|actually (, )?(no|do not)|just kidding|on second thoughts? (, )?(no|do not)|cancel that|or not|maybe not)\b( ([,.!]|thanks|sorry))*$'
# A clause that opens so gives a reason, and asks for nothing.
reason: '^(because|since|as (?!long|well|for|soon|cheap|close|early|late)|cause)|^(\w+ )?(my|our) \w+( \w+)? (is|are|was|were)\b'

# A clause that fits this tells of the speaker's own life, and its values ask for nothing.
elsewhere: |-
  \b(went|had|ate|visited|stayed|were|was|been|did|tried|bought)\b.*\b(yesterday|last (year|month|week|weekend|night|time|summer|winter)|ago|already)\b|
  ^(my|our) (old|current|last|previous) |^(my|our) \w+ (ends|finishes|died|broke)\b|\b(i turn|turns|turning|turned) \d

# Matched from an "it", "this" or "that" onwards, where it stands for no item.
empty_it: |-
  it is( [,.!]|$)|(it|its) ((is|was|would be|will be|might be|has been|has been a|is not) )?(\w+ly )?((not|so|very|too) )?((mon|tues|wednes|thurs|fri|satur|sun)day\b|(seems?|appears?|looks?|sounds?|feels?) (that|like (i|we|you|there|it|the|this|that)|as|to me|(i|we|you|there|the|this|these|it|they)\b)|seems?$|
  (possible|important|necessary|hard|difficult|impossible|likely|ok|alright|better|best|nice|good|great|easy|fine|helpful) (if|that|to (go|visit|stay|fly|travel|leave|meet|see|talk|know|have|get|say|tell|choose|decide|pick|hear|find)|for (me|us|you) to|talking|chatting)|
  possible\b|depends|turns out|does not (\w+ )?matter|matters\b|up to (you|me|us)|time\b|a pleasure|been a pleasure|raining|snowing|going\b(?! to)|getting (late|dark)|late\b|
  (a )?(deal|shame|pity)\b|my (turn|pleasure|birthday)|your turn|true that|just that|(will|would) (just )?be (just )?(me|us|myself|for)\b|(just|only) (me|us)\b)
empty_that: |-
  (that|this) ((should|would|will|then|just|does|is|was) )*((kind|sort) of (money|cash|budget|time)|leaves?|means?|makes (sense|\S*\d)|gives (us|me)|brings|puts us|comes to|adds up|uses|helps?|not matter|not important|
  sounds? (good|great|fine|ok|right|like a plan)|works for|way\b|being said|much\b|case\b|time\b|morning|afternoon|evening|week|weekend|day\b|
  (be )?(all|it|everything|right|correct|true|fine|ok|enough|why|how|a deal|helpful|possible|no problem|not a problem|too bad|a (shame|pity))\b( |$)(?!in|with))
# Searched up to and including the "it".
idiom_it: |-
  (^got|\bappreciate|\bthat is|\bthat does|\bshould do|\bwill be|\bwould be|\bshould be|\bforget|\bmake|\bcall|\bdarn|\bdamn|\bhow is|what time is|\bmention|\bdoubt|\bi get|think about|sleep on|\bi take) it$

# The first pattern that fits an utterance gives its moves, where its phrases make none.
moves:
  - moves: [reject]
    pattern: |-
      ^(no|nope|nah|neither|none)\b( ,)?( (thanks|thank you|way|sorry|of them|of those|one))?[ .!]*$|\b(do|would) not (really )?(want|like|care for)[ .!]*$|
      ^(\w+ (, )?){0,3}too (expensive|pricey|much|big|small|dark|high)|\bnot (interested|for me|my style)|\bcan not afford|\bi (will )?pass\b
  - moves: [commit]
    pattern: |-
      ^(?!.*\b(not|if|no|but)\b)(.*\b(go ahead|add to (my |the )?(cart|basket))\b(?!.*\?)|(.* )?(sounds (good|great|fine)|it is a deal|agreed|works for me)[ .!]*$|
      ((yes|yeah|yep|yup|ya|ok|k|sure|fine|deal|perfect|great|alright|absolutely|sold)( ,)?( please| then| thanks| do| lets do it)*[ .!]*)+$)
  - moves: [directive, offer]
    pattern: '\b(lets|let us|shall we|should we|we (should|could|can)|how about|what about|why do not we|(i|you) (can|could) (buy|get)|i suggest|i recommend|i say we)\b'
  - moves: [question]
    pattern: '\?|^((so|and|ok|hi|hello) ,? ?)?(do|does|did|is|are|can|could|would|will|what|which|how|where|when|why|any)\b'
  - moves: [option]
    pattern: '\b(i|we)( (also|only|still))? (have|got)\b(?! (no|to|not)\b)|\b(here|there) (is|are)\b(?! no)'

answers:
  "yes": |-
    ^((oh|um|well|ok|great|perfect) (, )?)?(yes|yeah|yep|yup|ya|y|sure|right|correct|exactly|ok|k|alright|absolutely|definitely|certainly|of course|please( do)?|go ahead|go on|go for it|do it|why not|sounds (good|great|fine|perfect)|
    that is (right|it|the one|correct|fine)|that works|deal|fine|perfect|i (do|would)( like that)?|lets do (it|that))( ([,.!]|please|thanks|thank you|that one|it is|i do|i would|do|then|sure|yes|ok|thing|go ahead|do it|sounds (good|great|fine|perfect)|why not|cheers|mate|lol|great|perfect|that works|that is (right|it|the one|fine|great)))*$
  "no": |-
    ^((oh|um|well|hmm|actually) (, )?)?(no|nope|nah|n|neither|none|not that one|not really|not (right )?now|no way|i do not think so|
    i would rather not)( ([,.!]|neither|none|no|thanks|thank you|sorry|one|of them|of those|of these|not that one|not really|i am (good|fine|ok)|cheers|mate|tbh))*$
  closing: |-
    (?=.*\b(thank|cheers|bye|goodbye|all\b|have a))((ok|no|great|well|that is (all|it|everything)( (i|we) (need|needed))?|that will be all|thanks|thank you|cheers|so much|very much|a lot|for (now|today|(all )?(your|the) help)|bye|goodbye|good bye|see you|
    have a (good|great|nice|lovely) (day|night|evening|one)|you too|[,.!])( |$))+
  opens_with_yes: '^(yes|ok|yeah|yep|yup|sure|definitely|absolutely|of course|please)\b'

questions:
  unmatched: Sorry, I can't find that one. Which do you mean?
  unread: Sorry, I don't know what you mean by {words}. Can you put it another way?
  unavailable: "Sorry, {item} {item:is} not available."
  too_many: "Sorry, there {verb} only {count}. How many would you like?"
