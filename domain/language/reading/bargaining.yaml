# How two people who each have items talk their way to an agreement. Patterns are written as in frames.yaml. In those that
# look at a clause, "#" stands for a phrase. A name in capitals stands for one of these pieces.
pieces:
  TAKE: |-
    (?:buy|get|take|go|use|grab|keep|add|pick|pick up|choose|do|order|purchase|include|enter|snag|nab|select|acquire|try|accept|go with|(?:go|opt|plump) for|(?:go|move) (?:ahead|forward) with|proceed with|(?:make do|manage|get by) with|lock down|take care of|procure|mix|combine|pair|stay with|stick (?:with|to)|settle (?:on|for)|
    (?:switch|change|go back|swap)(?: back)? to|(?:swap|trade|replace|exchange) # (?:for|with)|(?:throw|put|lock|chip|toss|squeeze) in|(?:put|write|mark|note) down|splurge on|spring for|pay for|
    (?:spend|pay|put) .{1,24} (?:on|for|towards?)|make (?:it|that)|finish (?:up |off )?with|cover|handle)(?: us| ourselves| just| only| also| all| both| of| in)*
  TAKING: '(?:buying|getting|taking|using|grabbing|keeping|adding|picking(?: up)?|ordering|purchasing|entering|doing|going (?:with|for)|choosing|picking|selecting|putting(?: down)?|sticking with|switching to|paying for|putting in)(?: just| only| all| both)*'
  ADVERB: '(?:(?:\w+ly|just|also|still|now|then|both|do|go (?:right )?ahead and|go ahead|be happy to|be glad to|better|as well|please) ){0,4}'
  STRONG_YES: |-
    (?:agreed|i agree|deal|it is a deal|that is a deal|you have (?:got )?a deal|done|sold|taken(?= [.!]|$)|perfect|great|excellent|wonderful|brilliant|lovely|awesome|splendid|certainly|absolutely|definitely|of course|gladly|
    (?:that |this |it )?(?:all )?(?:sounds?|seems?|looks?|is|would be|will be) (?:(?:very|really|just|all) )?(?:good|great|gr8|fine|perfect|ok|reasonable|fair|acceptable|sensible|lovely|excellent|wonderful|agreeable|like a (?:plan|deal))(?: (?:to|by|with) me)?|
    (?:that |this |it )?(?:works|(?:would|will|should) work)(?: for me)?|(?:fine|ok|good) (?:by|with) me|(?:that |it )?(?:would |will )?suits? me(?: fine| nicely| well)?|(?:good|great|nice|splendid|excellent|wonderful|lovely|fine|smart) (?:idea|call|plan|choice|thinking)|(?:i am|we are) (?:all )?(?:in|down(?= [,.!]|$| for (?:it|that))|game|agreed?|aligned|(?:up )?for (?:it|that)|with you|on board(?: with (?:that|it))?|happy with (?:that|it)|(?:fine|ok|good) with (?:that|it))|count me in|
    (?:lets )?do (?:it|that|so)|(?:lets )?go (?:for|4) it|(?:lets |we (?:will )?)do (?:it|that|so|this|like th(?:is|at))|(?:lock|throw|chuck|toss|pop|bung) (?:it|that|them) in|make it so|go ahead(?! with| and)|go on then|go right ahead|by all means|be my guest|that will do|you have a point|please do|(?:i (?:do|can) not see )?why not|i will(?: do (?:it|that|so))?|will do|i can live with that|no (?:objections?|complaints?|arguments?|issues?|problems)(?: (?:here|there|from me|at all|with that))?|(?:i )?(?:could|can) not (?:agree more|argue(?: with that)?|complain)|consider it done|very (?:good|well)|
    i (?:like|love) (?:that|the|your) (?:idea|plan)|(?:i think )?(?:that|it) is (?:the|a) (?:cheapest|cheaper one|(?:best|right|better|good|great)(?: (?:choice|option|deal|one|idea|plan|pick))?)|
    i (?:concur|accept|approve|have no objections?|am sold|am convinced|can go along with that)|seconded|i second (?:that|it)|concur|agree|affirmative|obviously|naturally|totally|indeed|for sure|spot on|fantastic|fabulous|terrific|marvell?ous|superb?|amazing|cracking|all good|you bet(?:cha)?|
    i was hoping you would (?:say|suggest) (?:that|so|it)|you read my mind|my thoughts? exactly|you have (?:convinced|persuaded) me|that settles it|that is (?:everything(?= [,.!]|$)|correct|the plan)|confirmed|approved|accepted|settled|roger(?: that)?|you got it|you win|you are right|(?:that )?makes sense|love it|yay|👍|✓|✔|
    yes+|y(?= [.!]|$)|ya+s+|yeah+(?! right)|yep|yup|ya|yah|aye|sure(?: thing)?|fine|good)
  WEAK_YES: '(?:ok+|oka+y+|okie|okie dokie|okey(?: dokey)?|alrighty|sweet|word|too easy|k|kk|aight|bet|true|fair(?: enough)?|mm hm|mhm|uh huh|alright|all right|right|cool|nice|exactly|correct|got it)'
  FILLER: '(?:(?:oh|omg|ah|um|uh|hmm|well|then|so|and|now|please|thanks|thank you|lol|haha|ooh|ugh|aww|hey|wow|still|i guess(?: so| we have to)?|i suppose(?: so)?|if you insist|if you say so|whatever(?: you (?:want|say))?|dear|mate|cheers|yeah? then|in that case|no worries|no problem)\b|[^\w\s?#$+👍✓✔])'

# What goes before a phrase or a list of them, in its clause. The first that fits gives the phrase its force.
before:
  refusing: '\b(nothing (goes with|matches)|sorry|bye|goodbye|so much for|no room for|no money for|no need for|no to|(do|live) without|give up|i would (drop|skip|forget|lose|pass on))$'
  topic: '\b((start|starting|begin|beginning) (with|on)|(on|onto|move on|moving on|next) to|now for|as for|talk about|discuss|look at|until we see|sort out|figure out)$|^(for|next|onto|about)$'
  suggesting: '^((could|can|wanna) TAKE|(do you )?(want|fancy))$|\b(how (a?bout( (we|i|you) ADVERBTAKE)?|(do|would) you feel about)|any objections? to( TAKING)?|what do you (say to|think (of|about))|would you (mind TAKING|like( (me |us )?to TAKE)?)|are you (ok|fine|happy|good) with|do (not )?you think we should ADVERBTAKE|we could like TAKE|what about|why (do )?not( we| you| i)?( ADVERB)?( ?TAKE)?|what if (we|i|you) ADVERBTAKE|(alright|ok|mind) if (we|i) (TAKE|went with|got|took|bought)|(shall|should|could|can|may) (we|i) ADVERBTAKE|(shall|should|could|can) we ADVERBhave|(do (we|you) want|want) (me |us )?to TAKE|(can|could|would|will) you ADVERBTAKE|(we|i) (could|can|might) ADVERB(TAKE|put|afford))$'
  undertaking: |-
    \b(i (will|shall|am going to|am happy to|would be (happy|glad) to) ADVERB(TAKE|have|put|go)|i am ADVERBTAKING|i ADVERB(buy|take|get|do|pay for|accept|choose)|(i|we) (have )?(just |already )?(noted|written|marked|recorded|logged|bought|purchased|ordered|added|entered|put|grabbed)|
    i ADVERBagree( to( TAKE)?| on| with| about)?|(yes|yeah|ok|fine|agreed|deal) (to|on|with|for)|i am (fine|ok|happy|good) with|i can live with)$|^(TAKING|(will|going to) ADVERBTAKE|bought|ordered|added|grabbed)$
  proposing: |-
    \b((lets|let us|we (should|will|shall|must|have to|need to|ought to|had better|are going to|might as well|may as well|want to)|i (would )?(say|suggest|propose|think|vote|reckon|recommend)( that)? we|(better|best|makes sense|have) to|would (rather|prefer to|sooner)) ADVERB(TAKE|have|put)|
    (we|i) ADVERB(need|want|would like|would love)(( us)? to TAKE)?|we ADVERBTAKE|lets (start|begin) by TAKING|(you|we) (had|would) better TAKE|(inclined|time|idea|i propose|i suggest|we must) to TAKE|^(should|gotta|have to) (TAKE|be)|^(recommend|suggest|propose)|we are ADVERBTAKING|i (would )?(still |really )?(suggest|propose|recommend|prefer|vote( for)?|say|favou?r|am for|lean( towards?)?|am leaning( towards?)?)( TAKING)?|i would ADVERBTAKE|(argues|speaks) for|my (vote|pick|choice|suggestion|preference|proposal|recommendation) (is|goes to|would be)( for)?|has to be)$
  directing: '^(you )?ADVERB(TAKE|put|stick|place|chuck|throw|pop)$|\byou (should|can|could|will|must|need to|have to|had better) ADVERBTAKE$|\byou are ADVERBTAKING$'
  seeking: '\b((do|did) (not )?(you|we) (\w+ )?(have|got)|have you( got)?|you got|(is|are) there|(i|it) needs?|looking for|wish|if you have)$|^(what|which|list|tell me)$'
  recapping: '\b(we (now |will |would )?(have|got|have got)|you (said you |also |only |still )?(have|had|got|have got|said|mentioned)|(did|do) you (say|mean)|(room|that) (is|has|gets|makes)|so far|final|to sum up|gives us|end up with)$|^(is|has)$'
  presenting: |-
    \b(i|we) (\w+ly |also |still |do |just |even )*(have|own|got|found|see|can offer|could offer|offer)( (got|also|only|just|still))*( \S+( \w+)? and)?$|^(\w+ly |also |still )?(have|got|have got)( only)?$|
    \b(here|there) (is|are)( also| only| just| still)?$|\ball i (have|got|have got) (is|are)$|^(mine|my (list|stuff|items|inventory))( is| are| has)?$
  favouring: '\b(i (\w+ly |just |do )?(like|love|adore|fancy|dig)|i am (thinking|into|keen on|partial to)|better off with|(is|are) better|(by|if we) (TAKING|TAKE)|lets make|back to|(lets|we (should|ought to|must)|(propose|suggest|vote|reckon)( that)? we) (?!see|check|wait|hold|compare|leave|think|match)\w+( \w+){0,2})$'
  taking: '\b(?!(do|go|go with|going with|try|cover|handle|keep|have)$)(TAKE|TAKING)$|^i think$'  # after any other words
  landmark: '\b(with|match|matches|matching|than|beats?|next to|by|under|beside|near|after|behind|alongside|like|fits?|suits?|complements?|versus|vs|compared to|unlike|but|except)$'
# Of the landmarks, these are no item that the speaker talks about.
yardstick: '\b(than|next to|beside|compared to)$'
# What follows a phrase or a list in its clause, where nothing before it gave a force.
after:
  refusing: '(is|are) (not worth|not possible|impossible|(a )?(negative|no go|unnecessary|overkill|(bad|poor|terrible) (idea|choice|deal)))|(puts?|would put) us over|a miss$|i (can|could) (\w+ly )?(live|do) without|((just|has|is|are|have|got|was|were) )*(sold( out)?|gone|off|unavailable|no longer (available|an option)|not available)\b|(would|will) (wreck|ruin|clash|break|blow)|(match|matches|goes with) nothing|(is|are) (double|twice)'
  topic: 'now$|:'
  undertaking: '(bought|purchased|added|locked( in)?|done$|confirmed|settled|it is$|(is|are) (in$|in too|a done deal|on (the|my|our) (list|tab)|bought|mine|ours|a deal|a go|agreed|settled))'
  praising: '((is|are|sounds?|looks?|seems?) (\w+ly |just |very )?(fine|good|great|perfect|ok|ideal|acceptable|sorted|done)\b|works\b|(will|would) (do|work)$|(gets|has) my vote|wins$|can join|suits me)'
  urging: |-
    (\w+ly |just |only |still )?((would|will|could) (\w+ly |just |still )?(be (perfect|ideal|great|good|nice|best|better|exactly)|leave|take us|get us|bring us|complete|finish|round)|leaves?\b|would be (\$ )?\d|gets us|takes us|(is|are) (\w+ly |still |much )?(better|best|the best|the way to go|the better)|
    can go|goes in\b|(is|are) my (pick|choice|vote|favou?rite)|makes? a (full )?set|completes?\b)
  favouring: '(?!.*\b(not|no|too|than)\b).*\b(sense|best|better|obvious|sensible|wiser?|winner|will (have to )?do|what we (want|need)|wins|(my|the|good|right|smart) (pick|choice|option|bet))\b'
  bare: '((then|pls|done|i reckon|it shall be|confirmed|settled|[^\w\s]|(for|with) the (last|rest|remaining)|too|instead|please|also|here|as well|for sure|obviously|definitely|of course|only|again|it is|though|each|total|in all|altogether|(in|for) (the )?(living|dining)( room)?|for the last .*|for me|i guess|i think)( |$))*$'
# Between two phrases, these make one list of them.
listing: '((i (mentioned|offered|have)|you (mentioned|offered|have)|,|and|plus|\+|n|or|also|just|only|then|with|along with|together with|as well as|all|too|each|(in|for) (the )?(living|dining)( room)?|total|:|-)( |$))*'
# After the last of a list, these start something that is said of it alone.
predicate: '(is|are|was|were|costs?|would|will|can|goes|leaves?|matches|has|does|do|needs?|looks?|seems?|strands)\b'
# Words that open a clause and say nothing of its phrases.
opening: '^((STRONG_YES|WEAK_YES|FILLER|no|nope|nah|wait|actually|also|plus|just|only|but|or|n|maybe|perhaps|instead|first|next|finally|\+) ?(\b|$))+'
embedding: [shall, should, could, can, may, do, did, not, if, think, say, suggest, propose, vote, that, how, where, when, whether, before, until]  # "I" and "we" open no clause after these
clause_ends: [",", ":", "-", "–", "—", but, so, because, since, though, although, whereas, while, which, if, unless]

# Searched in a clause. None of these commits to anything.
hedging: '\b(maybe|might(?! as well)|perhaps|probably|possibly|thinking|considering|tempted|i would(?! (like|love|be (happy|glad)))|not sure)\b'
doubting: '\b(normally|usually|otherwise|(how(?! about)|where|when|whether|before|until) (\w+ ){0,3}(i|we|you|to)|did (i|we|you)|used to|was going to|almost|nearly|would have|wish|supposed|told me|said(?! you)|says|you can keep|last (time|round))\b'
# All that may follow a phrase in its clause, if the phrase is to be taken. "Keep the sofa in mind" takes nothing.
harmless: |-
  ((then|down|in$|first|[^\w\s#$]|too|instead|please|also|now|here|as well|for sure|obviously|definitely|of course|only|again|it is|each|apiece|total|in total|in all|altogether|after all|anyway|right (now|away)|myself|yourself|together|already|
  lol|thanks|ok|k|a lot|best|more|for now|for (me|us|you)|to me|by me|with me|i guess|i think|you (have|mentioned)|i (have|mentioned)|((for|at) )?(\$ )?\d+( dollars| bucks)?|for the (rest|money|match|win|points|extras?)|
  (in|for|into|to) (the|a|our|my|your) (\w+ )?(room|kitchen|hall|hallway|corner|bedroom|list|cart|basket)|(in|for) (the )?(living|dining)( room)?|(for|with) the (last|remaining) (\$ )?\d+|with (the|our|my|your) (rest|money|change))( |$))*
  ($|(and|plus|\+|n|its|it is|they are|that|to (go|match|use|finish|round|complete|fill|keep|save|make|spend|get)|as (it|they|we|i|# (is|are|would))|cause|i|we|you|lets|instead of|rather than|than #|over #|(with|for|by|next to|under|beside|near|like|not) #|#|with what)(\s|$))
# Later in an utterance, and with no other phrase to follow, these undo a phrase's move.
undoing: '\b(wait|kidding|joking|never mind|scratch that|or not|actually (, )?(no|not)|on second thoughts?|hmm|i can not|we can not|forget (it|that))\b'
# A fault that is put up with refuses nothing.
conceding: '\bcan go (in|with|next|by|under|on)\b|\b(even if|who cares|(do|does) not (mind|matter|care)|do you mind)\b|\bnot match (, )?but\b|\bnot (say no|(do|live) without)\b'
# A question that only asks for assent to what goes before it.
tag: '(, )?\b(ok|deal|agreed|yes|yeah|sounds? (good|ok)|(is|does|would) that (be )?(ok|alright|fine|work|sound \w+)( (with|for|to) you)?|what do you (think|say)|how about (it|that)|how does that sound|do not you( think| agree)?|do you agree|shall we|thoughts|you in) \?$'
unmarked_question: |-
  (FILLER ?|ok ?|but ?|wait ?)*(what|which(?! (is|would|will|leaves|makes|means))|how|where|when|why|who|any|(do|did) (not )?(you|we|they|i)|(does|is|are|was|were|can|could|would|will|shall|should) (not )?(#|i|we|you|they|there|it|that))(\s|$)
polite: '\bif (you (are sure|do not mind|like|want|insist|agree|wish|say so)|that is (ok|alright|fine))\b|\b(alright|ok|mind) if\b'  # these set no condition
checking: '\b(right|correct) \?$'
costing: '(\$ )?\d+ for'  # before a phrase that has no verb
# Said of an item that is being presented, these recommend it.
recommending: '\b((that|which) (matches|goes with|could|can|should|is one more|would (use|leave|be|make|take|finish|complete))|(i|we) (can|could) (buy|get|add|use)|use up|instead|worth more)\b'
# A sentence of our own that proposes its items, unless it has one of the contrary words.
proposal: '(FILLER ?|ok ?)*(how about|what about|i suggest|(lets|shall (we|i)|should (we|i)|(i think )?we (should|could)|why (do )?not( we)?) ADVERBTAKE)\b'
contrary: '\b(or|(?<!why )(?<!why do )not|instead of|than|if|but|rid|off|out|back|first|later|match|matches|go with .* go with)\b'
substituting: '\b(instead|switch|swap|replace|change to|rather|redo)\b'
adding: '\b(too|also|as well|another|here|different|second)\b'
summing_up: '\b((so|now|far|then) we have|we (now|end up|have got) |gives us|to summari[sz]e|summary|recap|room (is|has|gets)|final|to sum up)\b'
own_purchase: '\bi (can|could|will) (also )?(buy|get|add)\b|\b(which|that) (i think )?we (should|could|can|might) ADVERBTAKE\b'
meaning: '\b(meant?|actually|make (it|that)|not)\b'  # before a value that corrects one
paying: '\b(buy|buying|bought|pay|paying)\b'
vague: '\b(rest|stuff|things|everything|whatever|nothing)\b'  # in a phrase, these say too little to act on
adding_up: '\b(with|plus|total|altogether|together)\b|\+|\bthat is\b'  # before an amount
delighted: '\b(perfect|ideal|my vote)\b'
wishing: '\b(you|your|want|wanted|need|needs|looking for|wish|hop(e|ing)|like|love|prefer|had|was|were|imagine|any|find|would)\b'  # then a thing is not the speaker's own
settling: '^(\w+ , )?(just|only) #|\b(then|it is|deal|please|agreed|for sure)( [.!])?$'
recalling_own: 'i (mentioned|offered|have|found|told you about)\b(?! (an? |\$|\d))'  # after a phrase
# A word that a speaker hangs on an item, and that may pick it out later.
epithet: '\b(?:very|so|quite|really|is|are|looks?) ([a-z]+)(?= [,.!]|$)|, (?:the )?([a-z]+)(?= of\b| [.!]|$)'

# Matched from the start of an utterance or of one of its sentences.
answers:
  assent: '(FILLER ?)*(?P<yes>(STRONG_YES|WEAK_YES)\b)((?<=ok)|(?<=k)|(?<=yes)|(?<=yeah)|(?<=yep)|(?<=ya)|(?<=fine)|(?<=sure)|(?<=alright)|(?= [,.!]| then|$))'
  only_assent: '(FILLER ?)*((STRONG_YES|WEAK_YES)( |$)(FILLER ?)*){1,6}'
  strong: '.*(?<!\w)STRONG_YES(?!\w)'
  to_a_question: '(FILLER ?)*(yes|yeah|yep|yup|ya|sure|right|correct|exactly|of course|certainly|absolutely|definitely|no|nope|nah|i will)\b'
  done: '(FILLER ?|WEAK_YES(?: |$))*(bought|got|got it|ordered|added|purchased|buying|i (have )?(bought|did) (it|them|that))( [.!])*$'
  yielding: '(no match|not ideal|not my (first choice|favou?rite)|(a bit |a little )?(pricey|expensive|steep|ugly))( ,)? but (fine|ok|alright|sure)( [.!])?$'
  finishing: '(FILLER ?|STRONG_YES(?: |$)|WEAK_YES(?: |$)|\d+ left ?){0,8}((hit|hitting|all|we are|i (think|believe) we are|design|the design is) (done|finished|complete)|done|finish it)(FILLER| |bye)*$'
  order: '(FILLER ?|WEAK_YES(?: |$)){0,4}(buy|get|take|grab)(FILLER| )*$'
  denial: '(FILLER ?|sorry ?|ew+ ?|yuck ?)*(no+|nope|(yeah (, )?)?nah|pass|veto|i (must )?decline|i am afraid not|not worth it|scrap that|no way|no thanks|i disagree|i do not think so|i would rather not|lets not|not (that|really|a chance)|i (will )?pass|bad idea|absolutely not|no deal)( [,.!]|$)'
  objection: |-
    (FILLER ?|no ?|ouch ?|sorry ?|(that|it|this|(\$ )?\d+) is |way |a bit |far )*(too (much|expensive|pricey|dear|steep|high)|over (our |the |my )?budget|(we|i) can not afford( (it|that|them))?|forget (it|that))( [,.!]|$)
  retraction: |-
    (FILLER ?|sorry ?|actually ?|no ?|wait ?|hold on ?|hang on ?)*(scratch that|forget (it|that)|never mind|cancel that|undo that|i take (it|that) back|i (have )?changed my mind|on second thoughts? (, )?(no|lets not)|(wait|actually) (, )?no|no (, )?wait)(FILLER| |sorry)*$
  starting_over: '(?!.*\b(not|if|should)\b)(.* )?((can|could) we (just |please )?start (over|again|from scratch)\b|(?!.*\bcould\b)(start (over|again|from scratch)|(scrap|cancel|forget|drop|undo|scratch) (everything|it all|all of (it|that)|the (whole|entire) \w+))\b(?!.*\?))(?!.*(but|except))'
  about_the_last: '(FILLER ?|sorry ?)*(how (much|many)|what (colou?r|price)|are you sure|(what is )?the price|price|colou?r)\b'
  # What may follow a yes without taking it back, besides talk of other items.
  moving_on: |-
    (FILLER ?)*((that|which|this) (leaves|makes|brings|gives)|(we|i) (now |still |only )?have (\$ )?\d|(\$ )?\d+ (\w+ )?(left|spent)|(what|how) about|(do you have|have you got|got) (a|an|any)|any \w+|what (\w+ )?(do you have|have you|else|next)|
    now\b|next\b|for the|on to|moving on|we are (done|finished)|(that is|hit|hitting|all) (it|all|done)|\w+ next|thanks|thank you|$)
# A reply made of nothing but these, a yes, numbers and phrases holds no reservation.
agreeable: [a, agree, agreed, all, along, also, am, an, and, are, as, at, be, best, better, bought, buy, buying, can, cheap, cheaper, cheapest, choice, color, convinced, cool, deal, dining, do, does, dollars, done,
  down, enter, excellent, for, get, go, goes, going, good, great, happy, have, i, idea, in, into, is, it, just, left, lets, like, living, looks, love, lovely, match, matches, me, much, my, nice, noted, now, of,
  "on", one, our, perfect, plan, please, pretty, price, put, putting, really, room, settled, shall, should, so, sorted, sounds, spent, steal, take, that, the, them, then, they, think, this, those, to, too, us, very,
  way, we, well, will, with, works, would, you, your]
warm: '\b(TAKE|TAKING|put|agree|like|love|noted|sorted|spent|left|convinced)\b'
reckoning: '\b(costs?|(would|leaves?|comes? to|makes?) (\w+ ){0,3}(\$ )?(\d+|half|all)|(is|are) (\w+ )?(\$ )?\d+)\b|='
# A yes that can only be to doing something, and not to a fact.
resolute: '\b(deal|do (it|that)|go (for it|ahead)|idea|plan|call|i am (in|down)|count me in|sold|works for me)\b'
# Of a thing that is not on the table: "my sister had one".
hearsay: '\b((?<!you )had|used to (have|own)|(he|she|(my|our) (?!list|side|inventory)\w+) (has|owns|bought)) #'
echoed_number: ' (\w+)( it is| then)?( [.!])?$'
narrowing: '\b(just|only|alone)\b'
# An utterance with one of these lays items out or puts them aside, and chooses none.
surveying: '\b(options|choices|between|either|versus|vs|later|in mind|til|until|noted|notes)\b'
# These sound like reservations, and are none.
unreserved: '\bno (problem|worries)\b|\b(do|would) not mind\b|\bif you (want|like|insist|say so)\b|\bwhy not( [.!]|$)|, check( [.!])?$'
acknowledging: '\b(got it|right|i see|understood)\b'
requirement: '\b(needs?|afford)$'  # before a phrase
# A remark with one of these only describes its item.
describing: '# (\w+ly |still |only |just |also )?(costs?|has|have|does|do|(would )?needs?)\b|# (is|are) (\w+ )?(\$ )?\d|\b(you (have|said|had)|was|were)\b'
# A question with one of the first words and none of the second sounds the listener out.
opinion: '\b(we|us|would|maybe|perhaps|objections?|thoughts|think|feel|fancy|want|wanna|like|interest(ed)?|better|ok)\b'
fact: '\b(how (much|many)|what (colou?r|price)|where|which|or|have|got|mean|say|said|afford|match|before|(?<!all )right|correct)\b'
yes_word: '\b(STRONG_YES|WEAK_YES)(?=\s|$)|👍|✓|✔'
complaint: '\b(too \w+|ugly|expensive|pricey|steep|awful|terrible|hate|bad|worse|nah|nope|never|nothing|hardly|without|waste\w*|clash\w*|wrong|useless|hideous|tacky|a lot|dear(?! [,.!]|$)|see|check|question|morning|afternoon|evening|luck)\b|\?'
reservation: '\b(but|wait|hold on|hang on|however|though|although|unless|if|instead|rather|actually|not|no|maybe|first|before|think about|let me)\b'

# An amount that is nobody's price, by the words before or after it.
sums:
  before: |-
    (\b(leaves?|leaving|left with)( us| me| you)?( with)?|\b(saves?|saving|wastes?|strands?|makes?|comes? to|adds? up to|totals?|totalling|spent|us to|we are at|total (is|of)|the extra|worth more than|difference is)( us)?|=)( exactly| only| just| about)?$
  after: '(spent|gone|over$|over [,.!]|short|to go\b(?! with)|more\b|cheaper|less\b(?! than)|extra\b|between us)'
  remainder: '(left|remaining|to spend|to play with|to work with)\b'
  set: '\b(set|pair) of\b'
  total: '(for (\w+ ){1,3})?(total|in total|altogether|all together|in all|together|combined)\b|for (both|all|the (set|lot|pair|two|three|four)\b(?! \w*s\b))'
outcome: '((only|just|still|also) )?(gets|gives|wastes|spends|uses|beats|saves)\b'  # after "that"
# Where an item is to stand says nothing of which it is.
rooms: '((in|for|into) (the|a|our|my|your) (\w+ )?(room|kitchen|hall|hallway|corner|bedroom)|(in|for) (the )?(living|dining)( room)?)\b'
# These belong to the talk, and never describe an item.
talk: [written, marked, recorded, logged, objection, objections, deal, confirmed, settled, sorted, sensible, convinced, acceptable, agreed, agree, bought, buying, getting, taking, using, keeping, adding, grabbing, saves, misread, typo, oops, ack, ouch, aww, yikes, whoops, done, sold, altogether, total,
  together, combined, apiece, myself, yourself, alone, gone, anymore, whatever, needs, strands, join, fits, plus, n, left, leaks, wreck, ruin, purchased, added]
colors: [amber, aqua, aquamarine, bronze, cerulean, chartreuse, copper, coral, cyan, fuchsia, indigo, magenta, mint, ochre, peach, periwinkle, rust, salmon, taupe, terracotta, vermilion]
# A thing that someone has "for 50", and that is not for sale.
no_goods: [allowance, bid, bill, cheque, check, coupon, credit, debt, discount, estimate, gift, idea, invoice, loan, plan, proposal, question, quote, receipt, refund, voucher, card]
having: '\b(have|got|own|offer|found|there is|there are|here is|my)\b'

# Words that change one of a task's constraints, where its domain has one of that name.
constraints:
  seeking: '\b(any|anything|something|somewhere|do you have|have you|(is|are) there|need|want|looking for|prefer|all in|(should|must|has to|have to) be)\b'  # before a value
  budget: '\b(can only|only|can not|at most|no more than) (afford|spend)\b|\b(limit|max|maximum|cap)\b'
  explicit:
    color-match: '\b(match|matches|matching|matched|mismatch|(goes|would go|will go|to go) with|(same|one) colou?r|clash|clashes)\b'
    price-evaluator: '\b(cheap|cheaper|cheapest|saves?|best (price|deal|value)|spend (it all|everything))\b'
    price-upper-limit: '\b(can not afford|over (our |the |my )?budget|only (have )?\S+( \S+)? left)\b'
  implicit:
    price-upper-limit: '\btoo (much|expensive|pricey|dear|steep)\b'
