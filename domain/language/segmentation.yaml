# English words for finding topic boundaries. Entries are lower case and separated by commas.

# Words that say nothing of the topic, and so take no part in lexical cohesion.
stop_words: >-
  a, about, above, actually, after, again, against, ah, all, almost, alright, already, also, although, always, am, an,
  and, another, any, anyone, anything, anyway, are, aren't, around, as, at, away, back, basically, be, because, been,
  before, being, below, between, bit, both, but, by, bye, can, can't, cannot, cause, come, could, couldn't, d, did,
  didn't, do, does, doesn't, doing, don't, done, down, during, each, eh, either, else, enough, er, even, ever, every,
  few, for, from, get, gets, getting, give, go, goes, going, gonna, good, got, great, guess, had, hadn't, has, hasn't,
  have, haven't, having, he, he's, hello, her, here, here's, hers, herself, hey, hi, him, himself, his, hmm, how, huh,
  i, i'd, i'll, i'm, i've, if, in, into, is, isn't, it, it'll, it's, its, itself, just, kay, kind, know, let, let's,
  like, little, ll, lot, m, make, many, may, maybe, me, mean, might, mm, more, most, much, must, my, myself, n't, need,
  no, nor, not, now, of, off, oh, ok, okay, on, once, one, only, or, other, our, ours, out, over, own, please, pretty,
  probably, put, quite, re, really, right, s, said, same, say, see, shall, she, she's, should, shouldn't, so, some,
  something, sorry, sort, still, stuff, such, sure, t, take, than, thank, thanks, that, that's, the, their, theirs,
  them, themselves, then, there, there's, these, they, they'll, they're, they've, thing, things, think, this, those,
  though, through, to, too, uh, um, under, until, up, us, ve, very, wanna, want, was, wasn't, way, we, we'd, we'll,
  we're, we've, welcome, well, were, weren't, what, what's, when, where, whether, which, while, who, whom, whose, why,
  will, with, won't, would, wouldn't, yeah, yep, yes, yet, you, you'd, you'll, you're, you've, your, yours, yourself

# Classes of phrase that count at the start of an utterance. Training decides what each is worth.
starts:
  # Passonneau and Litman's algorithm places a boundary before any of these.
  cue: >-
    also, and, anyway, basically, because, but, finally, first, like, meanwhile, next, no, now, oh, ok, okay, only, or,
    see, so, then, well, where, alright
  frame: ok, okay, kay, alright, all right, right, so, now, anyway, anyhow, well, next, good
  reply: >-
    yes, yeah, yep, yup, no, nope, nah, sure, certainly, of course, absolutely, definitely, exactly, indeed, not,
    i do, i don't, i did, i have not, me too, me neither, same, correct, unfortunately, sorry, i'm sorry, i am sorry
  receipt: >-
    ok, okay, oh, great, perfect, good, nice, cool, wow, awesome, excellent, wonderful, fine, alright, i see, got it,
    sounds, that sounds, thanks, thank you
  link: and, but, or, because, cause, which, then, also, plus, instead, actually, how about, what about, in that case
  anaphor: it, it's, its, that, that's, they, they're, their, those, these, this, he, she, his, her, there, there's
  question: >-
    what, what's, where, where's, when, who, why, how, which, is, are, do, does, did, can, could, will, would, should

# Classes of phrase that count anywhere in an utterance. The push and pop phrases of cues.yaml are two more.
phrases:
  greeting: hi, hello, hey, howdy, greetings, good morning, good afternoon, good evening, excuse me
  request: >-
    i need, i want, i'm looking, i am looking, looking for, i'd like, i would like, help me, can you help, tell me,
    find me, show me, give me, i'm trying, i am trying, i was wondering, i'm interested, i am interested,
    i have a question, information about, information on
  thanks: thanks, thank you, cheers, appreciate
  farewell: >-
    bye, goodbye, you're welcome, you are welcome, your welcome, my pleasure, no problem, anytime, take care, see you,
    have a good, have a great, have a nice, have a wonderful, have a lovely, enjoy, glad to, glad i could, happy to help,
    good night, good luck
  closing: >-
    anything else, that's all, that is all, that's it, that is it, that will be all, that's everything, all i need,
    all i needed, any questions, any other, that's about it, we're done, all set, wrap up
  transition: >-
    move on, moving on, go on to, next, agenda, let's, let us, shall we, another thing, other thing, another question,
    talk about, go to, going to talk, turn to, start with, get started, presentation, topic, item, now we, now i,
    now i'm, now we're, finally, last thing
  anaphor: it, its, they, them, their, those, that one, this one, the same, either, too, as well, also, instead

# A dialogue with more of the first than of the second is segmented as chat.
purposes:
  social: >-
    how are you, how about you, what about you, and you, i love, i like, i enjoy, i hate, favorite, favourite, hobby,
    hobbies, for a living, for fun, lol, haha, me too, are you from, my mom, my dad, my family, my job, pets, i work,
    do you like, have you ever
  task: >-
    please, i need, you need, looking for, help, would you like, anything else, book, order, price, dollars, budget,
    buy, information, apply, number, address, available
