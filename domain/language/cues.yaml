# Words that mark the structure of a dialogue. Letter case and punctuation do not matter.

# The first line of each list is Forbes and Miltsakaki's final set. A model's `cues` add to these.
cues:
  push: [first, now in addition, oh now hang on,
         by the way, incidentally, hang on, hold on, before i forget, before that, before we go on,
         btw, quick question, speaking of, wait a]
  pop: [in any event,
        in any case, at any rate, anyway, anyhow, back to, going back to, getting back to, coming back to,
        let's get back to, let's go back to, returning to, as i was saying, as i said, where were we]
  pop_on_rough_shift: [i was wondering, right]

# Inside an utterance these are ordinary words. The segmenters look for cues anywhere, so they pass over them.
only_at_start: [first, before that]

# Fillers: a cue may come after either kind. The segmenters skip only hesitations, as a lead-in hints at a boundary.
hesitations: [ah, eh, er, erm, hm, hmm, mm, uh, um]
lead_ins: [alright, and, but, now, oh, ok, okay, so, well, yeah, "yes"]

# Before these, a one-word cue is part of a description: "first one", "right side".
described: [one, ones, two, three, item, option, choice, side, hand]

# An utterance made of nothing but these is an acknowledgement.
acknowledgements: [absolutely, agreed, ah, aha, all right, alright, certainly, cool, correct, er, erm, exactly, fine,
                   good, got it, gotcha, great, ha, haha, hm, hmm, huh, i know, i see, indeed, k, mhm, mm, mmhm, mmm,
                   nice, "no", nope, of course, oh, ok, okay, perfect, really, right, sounds good, sure, thank you,
                   thank you so much, thank you very much, thanks, thanks a lot, "true", uh, um, understood, very good,
                   well, wow, yea, yeah, yep, "yes", yup]

# One of these, with no more than a name, greets or takes leave. So does thanking someone for their call or help.
greetings: [hello, hi, hey, good morning, good afternoon, good evening, welcome, goodbye, good bye, bye]
thanks: [thanks, thanks a lot, thank you, thank you so much, thank you very much]

# Reverse wh-clefts: "that's why I called", "the blue one is what I want".
clefts:
  demonstratives: [that, this, these, those]
  copulas: ["'s", is, was, are, were]
  adverbs: [exactly, just, really, basically, precisely, not]
  wh_words: [what, why, how, where, when, who]
  subjects: [i, you, we, he, she, it, they]
  # After these, "is what ..." reports a question.
  questions: [question, problem, issue, point, thing]

# Words that carry no information when two utterances are compared for redundancy.
function_words: ["'d", "'ll", "'m", "'re", "'s", "'ve", a, about, again, all, also, am, an, are, as, at, be, been, by,
                 can, could, did, do, does, for, from, get, got, had, has, have, he, her, him, his, i, if, in, is, it,
                 its, just, like, me, my, of, "on", one, or, our, said, she, should, some, that, the, their, them, then,
                 there, these, they, this, those, to, us, was, we, were, will, with, would, you, your]
