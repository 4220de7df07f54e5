training:
  dialogues: 690
  boundaries: 2085
  seed: 0
  command: python scripts/train_segmentation.py $DATA
  credit: ['SuperDialseg, Jiang et al. 2023; MIT', 'TIAGE, Xie et al. 2021; MIT']
scales:
- text_sizes: [5.0, 60.0]
  segment_lengths: [2.71, 9.53]
  weights: {segment: -7.255, length: -3.736, length-squared: -1.319, first-length: -0.294, last-length: -0.079,
    burstiness: 0.91, cues: 0.735, cues-nearby: 0.15, cohesion: -0.722, wide-cohesion: -0.731, new-words: 0.546,
    speaker-change: -0.488}
galley:
  cue_words: {hello: 0.799, hi: 0.634, how: 0.474, need: 0.46, hey: 0.511, there: 0.328, i: 0.179, i'm: 0.445, what: 0.218,
    are: 0.218, e: 1.0, give: 0.408, please: 0.347, where: 0.305, do: 0.178, would: 0.217, me: 0.236, good: 0.215,
    to: 0.188, does: 0.231}
  rules:
  - above: {cue: 5.5}
    at_most: {activity: 0.0005, cohesion: 0.0567}
    confidence: 0.9563
  - above: {cue: 3.5}
    at_most: {activity: 0.0005, cohesion: 0.0567, cue: 5.5}
    confidence: 0.8286
  - above: {cohesion: 0.0807, cue: 5.5}
    at_most: {activity: 0.0005, cohesion: 0.1651}
    confidence: 0.7368
  - above: {cue: 1.5}
    at_most: {activity: 0.0, cohesion: 0.0548, cue: 3.5}
    confidence: 0.7091
  - above: {cue: 3.5, cohesion: 0.0567}
    at_most: {activity: 0.0005, cohesion: 0.0807}
    confidence: 0.6226
  - above: {activity: 0.0005, cohesion: 0.0507, cue: 7.5}
    at_most: {cohesion: 0.0823}
    confidence: 0.5652
  - above: {activity: 0.0005, cue: 1.5, cohesion: 0.0505}
    at_most: {cohesion: 0.0507, cue: 3.5}
    confidence: 0.5385
  - at_most: {activity: 0.0005, cohesion: 0.0304, cue: 1.5}
    confidence: 0.5
  - above: {cue: 1.5, cohesion: 0.0548}
    at_most: {activity: 0.0005, cohesion: 0.0807, cue: 3.5}
    confidence: 0.4222
  - above: {cohesion: 0.1651, cue: 5.5}
    at_most: {activity: 0.0005}
    confidence: 0.3571
  - above: {cohesion: 0.0807, cue: 3.5}
    at_most: {activity: 0.0005, cue: 5.5, cohesion: 0.1439}
    confidence: 0.3542
  - above: {activity: 0.0005, cue: 5.5}
    at_most: {cohesion: 0.0507}
    confidence: 0.3154
  spacing: 1
live:
  threshold: 2.28
  cues:
    earlier: {you get: 0.47, THEN receipt: 0.39, she: 0.37, oh no: 0.35, do to: 0.34, ASKS: 0.32, HAS farewell: 0.31,
      that $: 0.31, so i: 0.31, you i: 0.3, as: 0.29, THEN link: 0.28, what if: 0.28, here: 0.28, could: 0.26, must: 0.26,
      ^^ i do: 0.26, ^ a: 0.25, ^ my: 0.24, i do: 0.23, on the: 0.23, i: 0.22, THEN reply: 0.2, can: 0.19, get: 0.19,
      go: 0.19, is: 0.18, from: 0.18, like to: 0.18, then: 0.18, what: 0.17, ^^ i am: 0.16, good: 0.15, me: 0.14,
      HAS anaphor: 0.11, my: 0.1, HAS request: -0.12, it: -0.12, i am: -0.13, 'yes': -0.13, at: -0.13, ENDS ASKING: -0.14,
      WORDS 4: -0.14, that: -0.16, STARTS link: -0.16, ^ if: -0.18, ^^ you: -0.19, it is: -0.2, STARTS question: -0.21,
      you have: -0.21, i can: -0.21, of the: -0.21, to get: -0.21, you like: -0.21, STARTS receipt: -0.22, have been: -0.22,
      want: -0.23, up: -0.23, ^ i: -0.24, now: -0.24, right: -0.24, yes $: -0.25, actually: -0.26, can i: -0.27,
      you do: -0.27, already: -0.28, ^^ they: -0.28, know: -0.29, HAS closing: -0.29, t: -0.29, when: -0.31, what should: -0.31,
      WORDS 1: -0.32, most: -0.35, yes i: -0.36, HAS return: -0.42, HAS greeting: -0.45, WORDS 2: -0.52}
    last: {ENDS ASKING: 1.14, ^ are: 0.55, like that: 0.46, '5': 0.45, though: 0.39, until: 0.34, ^ a: 0.32, s: 0.31,
      that is: 0.3, with my: 0.29, did you: 0.29, of my: 0.28, am not: 0.28, its: 0.28, on our: 0.28, yes you: 0.27,
      always: 0.27, of your: 0.26, at the: 0.26, ^^ are: 0.26, HAS transition: 0.25, i will: 0.25, STARTS link: 0.24,
      THEN link: 0.24, thank: 0.24, ^ no: 0.23, and: 0.22, you have: 0.21, more: 0.21, they: 0.21, them: 0.21, you need: 0.21,
      yeah: 0.21, ^ yeah: 0.21, i do: 0.2, WORDS 8: 0.19, did: 0.19, ^^ my: 0.19, 'on': 0.18, WORDS 16: 0.17, 'yes': 0.17,
      ^ do: 0.16, may: 0.16, do: 0.15, well: 0.15, just: 0.14, me: 0.13, ^ i: 0.12, for: 0.12, in: 0.12, is: 0.11,
      do you: -0.12, with: -0.13, of: -0.14, that: -0.14, this: -0.15, ^ that: -0.15, go: -0.16, have a: -0.17,
      ^^ what: -0.17, do i: -0.17, ^ oh: -0.17, need: -0.18, hello: -0.18, ^ hello: -0.18, THEN cue: -0.18, oh: -0.19,
      you do: -0.19, you: -0.2, am: -0.2, hi: -0.2, ^ hi: -0.2, because: -0.2, who: -0.21, how do: -0.21, what are: -0.21,
      these: -0.21, i don't: -0.21, THEN question: -0.22, there: -0.22, doing: -0.22, do $: -0.22, STARTS frame: -0.23,
      could: -0.23, ^ my: -0.23, is your: -0.23, have any: -0.23, on my: -0.23, ^ what: -0.24, that $: -0.24, i can: -0.25,
      where do: -0.25, don't: -0.26, you like: -0.27, what do: -0.28, can: -0.29, their: -0.29, you would: -0.29,
      so: -0.3, in my: -0.31, WORDS 2: -0.32, what: -0.33, ASKS: -0.34, i'm: -0.34, why: -0.34, where: -0.35, ^ of: -0.35,
      which: -0.37, us: -0.38, have not: -0.38, 'no': -0.43, how: -0.48, how are: -0.48, HAS greeting: -0.78}
    link: {SHARES WITH LAST 0: 0.91, UNTIED QUESTION QUESTION: 0.83, SAME SPEAKER: 0.65, NEW 4: 0.61, NEW 8: 0.48,
      SHARES WITH EARLIER 0: 0.44, OPENER: 0.36, UNTIED QUESTION STATEMENT: 0.3, SHARES WITH LAST 1: 0.22, NEW 2: 0.21,
      TIED QUESTION QUESTION: 0.2, TIED QUESTION STATEMENT: -0.18, UNTIED STATEMENT QUESTION: -0.25, NEW 1: -0.31,
      SHARES WITH LAST 2: -0.35, NOT OPENER: -0.43, TIED STATEMENT STATEMENT: -0.49, TIED STATEMENT QUESTION: -0.51,
      SHARES WITH EARLIER 3: -0.65, SHARES WITH EARLIER 2: -0.66, NEW SPEAKER: -0.72, SHARES WITH LAST 3: -0.86,
      NEW 0: -1.06, ANSWERS: -1.91}
    this: {HAS greeting: 2.16, HAS request: 1.26, are you: 0.71, you like: 0.66, do you: 0.63, what is: 0.62, i need: 0.6,
      you doing: 0.6, ASKS: 0.54, to the: 0.54, ^ what: 0.53, hello: 0.53, have any: 0.49, i'm: 0.48, to my: 0.46,
      you give: 0.45, ^ hello: 0.44, hi there: 0.44, ^ please: 0.42, how: 0.41, ^ how: 0.41, THEN reply: 0.41, what do: 0.39,
      own a: 0.39, ^ i'm: 0.37, e: 0.36, and have: 0.35, do $: 0.34, is your: 0.34, ^^ what is: 0.34, WORDS 4: 0.33,
      am not: 0.33, me more: 0.33, what does: 0.33, WORDS 8: 0.32, 'on': 0.31, any: 0.3, was: 0.3, for a: 0.3, would like: 0.3,
      from another: 0.3, ^ i: 0.29, you do: 0.29, i really: 0.29, i go: 0.29, you from: 0.29, do: 0.28, with: 0.28,
      where: 0.28, ever: 0.28, how is: 0.28, ENDS ASKING: 0.27, does: 0.27, please: 0.26, here: 0.26, what kind: 0.26,
      there i: 0.26, my: 0.25, to get: 0.25, no i: 0.25, into: 0.25, am i: 0.25, doing: 0.24, give me: 0.24, me: 0.23,
      go to: 0.23, and you: 0.23, is: 0.22, about: 0.22, STARTS frame: 0.22, and i: 0.22, at the: 0.22, same: 0.22,
      ^^ what do: 0.22, the same: 0.22, that is: 0.21, i was: 0.21, THEN question: 0.2, good: 0.2, how are: 0.19,
      been: 0.19, am: 0.18, ^^ do you: 0.18, sure: 0.18, your: 0.17, i have: 0.17, are: 0.16, we: 0.16, go: 0.16,
      i: 0.15, out: 0.15, ^ that: 0.14, and: -0.1, 'yes': -0.12, HAS anaphor: -0.13, want: -0.14, i am: -0.15, will: -0.15,
      i do: -0.15, as: -0.15, can: -0.16, ^^ i: -0.16, they: -0.16, some: -0.16, it: -0.17, HAS farewell: -0.18,
      HAS transition: -0.19, ^^ you: -0.19, before: -0.19, to be: -0.19, me $: -0.19, what: -0.2, one: -0.2, other: -0.2,
      but: -0.21, THEN anaphor: -0.21, i like: -0.21, now: -0.21, ^ and: -0.21, ^ in: -0.21, all: -0.22, our: -0.22,
      ^ not: -0.22, may: -0.23, you are: -0.23, yes $: -0.23, take: -0.23, and what: -0.23, many: -0.23, of: -0.24,
      pretty: -0.24, to: -0.25, great: -0.25, do i: -0.25, ^ if: -0.25, ^^ my: -0.25, should i: -0.25, ^ will: -0.25,
      those: -0.26, if my: -0.26, say: -0.26, yes i: -0.27, it $: -0.27, has: -0.27, that $: -0.27, these: -0.27,
      way: -0.27, or: -0.28, ^^ is: -0.28, about you: -0.3, i'd: -0.3, me what: -0.3, this: -0.31, well: -0.31,
      the: -0.32, STARTS cue: -0.32, you want: -0.32, you need: -0.32, ^ have: -0.33, i know: -0.33, WORDS 1: -0.34,
      am a: -0.34, THEN receipt: -0.34, now $: -0.35, would: -0.36, an: -0.36, must: -0.36, were: -0.36, WORDS 2: -0.37,
      what i: -0.37, there a: -0.38, if: -0.39, HAS closing: -0.39, ^ are: -0.4, need to: -0.41, 'no': -0.42, ^ do: -0.42,
      HAS thanks: -0.43, more: -0.49, THEN link: -0.51, what if: -0.53, STARTS reply: -0.56, that: -0.58, STARTS link: -0.93}
cues:
  earlier: {you get: 0.4, she: 0.39, HAS farewell: 0.38, THEN receipt: 0.35, ASKS: 0.34, oh no: 0.33, as: 0.32,
    THEN link: 0.31, so i: 0.31, on the: 0.28, ^ a: 0.28, do to: 0.28, must: 0.26, here: 0.26, THEN reply: 0.26,
    you i: 0.26, ^^ i do: 0.26, that $: 0.25, could: 0.24, what if: 0.24, ^ my: 0.24, all the: 0.24, was a: 0.24,
    i do: 0.23, get to: 0.23, are your: 0.23, i: 0.22, and you: 0.22, ^^ that is: 0.22, is so: 0.22, we do: 0.22,
    he is: 0.21, ^^ she: 0.21, ^ in: 0.2, be a: 0.2, ^ they: 0.2, had to: 0.2, can: 0.19, from: 0.19, go: 0.19,
    there $: 0.19, be really: 0.19, then: 0.18, does not: 0.18, again: 0.18, him: 0.18, could have: 0.18, is: 0.17,
    get: 0.17, would like: 0.17, had: 0.17, for my: 0.17, must be: 0.17, am in: 0.17, about that: 0.17, done: 0.17,
    and it: 0.17, like to: 0.16, he: 0.16, are there: 0.16, let: 0.16, not get: 0.16, you how: 0.16, is i: 0.16,
    what: 0.15, good: 0.15, with my: 0.15, too $: 0.15, what you: 0.15, i think: 0.15, a little: 0.15, what a: 0.15,
    up in: 0.15, think of: 0.15, sorry about: 0.15, HAS anaphor: 0.14, in a: 0.14, ^ where: 0.14, oh i: 0.14, in $: 0.14,
    from other: 0.14, from you: 0.14, up with: 0.14, no that: 0.14, again this: 0.14, things like: 0.14, we should: 0.14,
    you $: 0.13, ^^ i am: 0.13, while: 0.13, well i: 0.13, what about: 0.13, me about: 0.13, i could: 0.13, enough: 0.13,
    if your: 0.13, here $: 0.13, '3': 0.13, it i: 0.13, ^^ will: 0.13, '4': 0.13, ^ am: 0.13, not go: 0.13, enough $: 0.13,
    is something: 0.13, ^^ will you: 0.13, guess your: 0.13, it here: 0.13, see i: 0.13, me: 0.12, can you: 0.12,
    too: 0.12, also: 0.12, are the: 0.12, them $: 0.12, ^^ if: 0.12, such: 0.12, have one: 0.12, good to: 0.12,
    m: 0.12, am an: 0.12, sure i: 0.12, why i: 0.12, ^ he: 0.12, they do: 0.12, doing this: 0.12, have this: 0.12,
    or i: 0.12, at what: 0.12, for about: 0.12, your: 0.11, need to: 0.11, me $: 0.11, kind: 0.11, ^^ the: 0.11,
    when you: 0.11, because i: 0.11, a good: 0.11, have $: 0.11, way to: 0.11, all $: 0.11, hey i: 0.11, that can: 0.11,
    ^ on: 0.11, i can't: 0.11, are always: 0.11, are very: 0.11, ^^ before: 0.11, they were: 0.11, ^^ are they: 0.11,
    this for: 0.11, sure how: 0.11, my: 0.1, HAS transition: 0.1, and i: 0.1, of my: 0.1, you must: 0.1, being: 0.1,
    that would: 0.1, out $: 0.1, i go: 0.1, there any: 0.1, as you: 0.1, to me: 0.1, while you: 0.1, such as: 0.1,
    good how: 0.1, me out: 0.1, has been: 0.1, you'll: 0.1, then i: 0.1, that could: 0.1, no my: 0.1, do but: 0.1,
    get $: 0.1, me on: 0.1, get in: 0.1, ^^ good: 0.1, from your: 0.1, still in: 0.1, ^^ am: 0.1, ^^ how many: 0.1,
    by any: 0.1, hey good: 0.1, a while: 0.1, ^^ good how: 0.1, ^ every: 0.1, ok and: 0.1, a: 0.09, STARTS cue: 0.09,
    they: 0.09, make: 0.09, sure: 0.09, hello how: 0.09, me to: 0.09, is my: 0.09, i see: 0.09, about my: 0.09,
    can't: 0.09, ^^ in: 0.09, is why: 0.09, not much: 0.09, need some: 0.09, ^^ but i: 0.09, let me: 0.09, ^^ would you: 0.09,
    no i'm: 0.09, not i: 0.09, you that: 0.09, i only: 0.09, good at: 0.09, how did: 0.09, ok thanks: 0.09, and got: 0.09,
    of all: 0.09, you when: 0.09, ^ which: 0.09, once in: 0.09, well we: 0.09, where my: 0.09, are so: 0.09, see so: 0.09,
    too but: 0.09, ^^ so you: 0.09, i no: 0.09, hi that: 0.09, the one: 0.09, will still: 0.09, with no: 0.09, here on: 0.09,
    hi what: 0.09, me at: 0.09, there what: 0.09, also great: 0.09, can we: 0.09, enough about: 0.09, in there: 0.09,
    just been: 0.09, for: 0.08, i have: 0.08, STARTS frame: 0.08, ^ are: 0.08, don't: 0.08, you may: 0.08, give: 0.08,
    have any: 0.08, on your: 0.08, not $: 0.08, know if: 0.08, lot of: 0.08, how about: 0.08, ^ so: 0.08, have not: 0.08,
    you and: 0.08, not a: 0.08, ^ thank: 0.08, about how: 0.08, you the: 0.08, sure you: 0.08, ^^ have you: 0.08,
    is in: 0.08, own a: 0.08, what other: 0.08, was in: 0.08, if a: 0.08, me of: 0.08, gets: 0.08, ^ sorry: 0.08,
    and do: 0.08, it for: 0.08, the way: 0.08, ^ its: 0.08, need it: 0.08, ^^ any: 0.08, out to: 0.08, also do: 0.08,
    are good: 0.08, you had: 0.08, really good: 0.08, yes they: 0.08, is also: 0.08, that it: 0.08, why does: 0.08,
    ^^ its: 0.08, more thing: 0.08, can the: 0.08, doing very: 0.08, that have: 0.08, yeah do: 0.08, and one: 0.08,
    are you: 0.07, 'no': 0.07, i need: 0.07, you want: 0.07, kind of: 0.07, with the: 0.07, ^^ how are: 0.07, what can: 0.07,
    ^ great: 0.07, going to: 0.07, i had: 0.07, yet: 0.07, myself: 0.07, re: 0.07, well $: 0.07, ever: 0.07, is good: 0.07,
    me with: 0.07, for this: 0.07, ^ just: 0.07, ^^ would: 0.07, for it: 0.07, great just: 0.07, of that: 0.07,
    at $: 0.07, if they: 0.07, get my: 0.07, i'll: 0.07, ^^ i go: 0.07, ^^ i will: 0.07, really like: 0.07, out with: 0.07,
    ^^ i can: 0.07, ^^ if you: 0.07, you having: 0.07, also $: 0.07, anything that: 0.07, bit: 0.07, i must: 0.07,
    ^^ when: 0.07, had my: 0.07, just have: 0.07, of an: 0.07, to i: 0.07, to that: 0.07, am really: 0.07, are all: 0.07,
    go on: 0.07, it in: 0.07, ^^ on: 0.07, as my: 0.07, as an: 0.07, is on: 0.07, no sorry: 0.07, from i: 0.07,
    to an: 0.07, will take: 0.07, do: 0.06, are: 0.06, oh: 0.06, it $: 0.06, that i: 0.06, yeah: 0.06, for me: 0.06,
    give me: 0.06, ^^ that: 0.06, ^ your: 0.06, know about: 0.06, and your: 0.06, where are: 0.06, ^^ what about: 0.06,
    and other: 0.06, away: 0.06, below: 0.06, where i: 0.06, can do: 0.06, up $: 0.06, guess: 0.06, get some: 0.06,
    lot $: 0.06, to $: 0.06, quite: 0.06, am so: 0.06, ^^ i want: 0.06, me i: 0.06, ^^ you will: 0.06, ^^ i also: 0.06,
    and their: 0.06, ^^ is there: 0.06, else $: 0.06, about this: 0.06, can have: 0.06, or are: 0.06, sure to: 0.06,
    i m: 0.06, they have: 0.06, want $: 0.06, ^^ he: 0.06, go $: 0.06, myself i: 0.06, one more: 0.06, if we: 0.06,
    like your: 0.06, me how: 0.06, oh you: 0.06, lot: 0.05, can be: 0.05, ^ sure: 0.05, in my: 0.05, am doing: 0.05,
    to you: 0.05, '2': 0.05, with that: 0.05, ^^ how about: 0.05, hello there: 0.05, it's: 0.05, ^^ i'm: 0.05, do it: 0.05,
    go for: 0.05, at all: 0.05, i be: 0.05, in any: 0.05, it going: 0.05, yes we: 0.05, on this: 0.05, on that: 0.05,
    the: 0.04, with: 0.04, any: 0.04, so: 0.04, one: 0.04, do i: 0.04, does: 0.04, what do: 0.04, go to: 0.04, were: 0.04,
    ^ ok: 0.04, is not: 0.04, there i: 0.04, if the: 0.04, every: 0.04, am i: 0.04, ^ no: 0.03, have a: 0.03, how are: 0.03,
    ^^ what: 0.03, ^ oh: 0.03, ^^ how: 0.03, WORDS 16: 0.02, am: 0.02, to: -0.02, of: -0.02, ^^ i: -0.03, like: -0.03,
    if you: -0.03, all: -0.03, doing: -0.03, who: -0.03, WORDS 8: -0.04, this: -0.04, out: -0.04, hello: -0.04,
    have to: -0.04, ^ it: -0.04, been: -0.04, to do: -0.04, when i: -0.04, how to: -0.04, of your: -0.04, about the: -0.04,
    why: -0.04, even: -0.04, what kind: -0.04, its: -0.04, ^^ can: -0.04, i still: -0.04, ^ please: -0.04, you with: -0.04,
    ^ when: -0.04, and: -0.05, STARTS reply: -0.05, STARTS anaphor: -0.05, need: -0.05, an: -0.05, ^^ do: -0.05,
    other: -0.05, s: -0.05, to be: -0.05, do $: -0.05, ^ good: -0.05, you know: -0.05, about you: -0.05, from the: -0.05,
    yes you: -0.05, THEN frame: -0.05, can get: -0.05, way: -0.05, things: -0.05, ^ would: -0.05, all of: -0.05,
    for an: -0.05, got back: -0.05, after the: -0.05, you for: -0.05, ^^ just: -0.05, get the: -0.05, but you: -0.05,
    you this: -0.05, can not: -0.05, not need: -0.05, here to: -0.05, see what: -0.05, ^ but: -0.05, how: -0.06,
    to know: -0.06, i like: -0.06, i'm: -0.06, what are: -0.06, ^ not: -0.06, through: -0.06, hi there: -0.06, pretty: -0.06,
    thank: -0.06, if my: -0.06, is that: -0.06, are not: -0.06, do if: -0.06, you would: -0.06, great i: -0.06,
    ^^ it is: -0.06, we will: -0.06, from $: -0.06, sorry to: -0.06, any other: -0.06, what else: -0.06, you or: -0.06,
    ^ this: -0.06, whether: -0.06, ^^ i would: -0.06, ll: -0.06, need more: -0.06, you ll: -0.06, in to: -0.06,
    like it: -0.06, if there: -0.06, still have: -0.06, yes the: -0.06, are in: -0.06, of those: -0.06, am $: -0.06,
    am too: -0.06, maybe i: -0.06, whose: -0.06, ^ also: -0.06, ^^ we have: -0.06, o k: -0.06, oh yeah: -0.06, although: -0.06,
    hello what: -0.06, pretty good: -0.06, you no: -0.06, of $: -0.06, but the: -0.06, out a: -0.06, if: -0.07,
    in the: -0.07, am a: -0.07, much: -0.07, only: -0.07, hey: -0.07, ^ hey: -0.07, than: -0.07, now $: -0.07, to a: -0.07,
    not have: -0.07, u: -0.07, the same: -0.07, and what: -0.07, i really: -0.07, during: -0.07, out how: -0.07,
    know how: -0.07, did not: -0.07, it was: -0.07, we are: -0.07, and have: -0.07, we need: -0.07, ^^ how do: -0.07,
    need a: -0.07, will my: -0.07, will have: -0.07, is very: -0.07, you please: -0.07, ^^ a: -0.07, while i: -0.07,
    about $: -0.07, is this: -0.07, yes and: -0.07, is right: -0.07, want a: -0.07, and if: -0.07, is for: -0.07,
    e $: -0.07, am still: -0.07, great to: -0.07, have it: -0.07, ^ i've: -0.07, and does: -0.07, are just: -0.07,
    be your: -0.07, into my: -0.07, something $: -0.07, we've: -0.07, you mean: -0.07, may: -0.08, did: -0.08, i just: -0.08,
    hi i: -0.08, has: -0.08, you doing: -0.08, going: -0.08, for you: -0.08, more about: -0.08, there is: -0.08,
    always: -0.08, am good: -0.08, where do: -0.08, i did: -0.08, ^^ you can: -0.08, each: -0.08, am sorry: -0.08,
    know $: -0.08, for more: -0.08, about what: -0.08, on our: -0.08, am just: -0.08, up for: -0.08, if i'm: -0.08,
    should be: -0.08, are some: -0.08, sure no: -0.08, ok i: -0.08, ^^ they are: -0.08, like you: -0.08, what the: -0.08,
    does the: -0.08, that my: -0.08, you see: -0.08, am getting: -0.08, have my: -0.08, ^ she: -0.08, but we: -0.08,
    do in: -0.08, it on: -0.08, has your: -0.08, might be: -0.08, you might: -0.08, but she: -0.08, been to: -0.08,
    great how: -0.08, be my: -0.08, could go: -0.08, other $: -0.08, too my: -0.08, each other: -0.08, know each: -0.08,
    think so: -0.08, ^^ so to: -0.08, is but: -0.08, so to: -0.08, to it: -0.08, because although: -0.08, can but: -0.08,
    to because: -0.08, if i: -0.09, ^ we: -0.09, with a: -0.09, should i: -0.09, would be: -0.09, else: -0.09, out of: -0.09,
    ^^ are you: -0.09, say: -0.09, any of: -0.09, his: -0.09, down: -0.09, as i: -0.09, ^^ maybe: -0.09, ^ o: -0.09,
    ^^ not: -0.09, am very: -0.09, what was: -0.09, also i: -0.09, will it: -0.09, why not: -0.09, am pretty: -0.09,
    out in: -0.09, ^ go: -0.09, my only: -0.09, yet i: -0.09, not: -0.1, about: -0.1, 'yes': -0.1, there: -0.1,
    would: -0.1, want to: -0.1, more: -0.1, should: -0.1, i want: -0.1, us: -0.1, what i: -0.1, and my: -0.1, by the: -0.1,
    this $: -0.1, doing $: -0.1, for $: -0.1, this is: -0.1, o: -0.1, i've: -0.1, doing great: -0.1, how you: -0.1,
    have had: -0.1, i actually: -0.1, though i: -0.1, well you: -0.1, be great: -0.1, ^ has: -0.1, about other: -0.1,
    does your: -0.1, ^ most: -0.1, welcome: -0.1, in one: -0.1, to any: -0.1, out on: -0.1, so its: -0.1, do you: -0.11,
    well: -0.11, STARTS link: -0.11, ^ how: -0.11, great: -0.11, for a: -0.11, after: -0.11, how do: -0.11, there are: -0.11,
    one of: -0.11, their: -0.11, having: -0.11, to make: -0.11, how is: -0.11, on a: -0.11, we have: -0.11, with your: -0.11,
    might: -0.11, no not: -0.11, i take: -0.11, ^ were: -0.11, some of: -0.11, you already: -0.11, know i: -0.11,
    why is: -0.11, say i: -0.11, yes that: -0.11, be the: -0.11, and go: -0.11, see and: -0.11, all your: -0.11,
    that once: -0.11, a getting: -0.11, she does: -0.11, that many: -0.11, well where: -0.11, it: -0.12, 'on': -0.12,
    just: -0.12, ^ that: -0.12, THEN cue: -0.12, is a: -0.12, ^ have: -0.12, of a: -0.12, ^^ what do: -0.12, good i: -0.12,
    '1': -0.12, ^^ we: -0.12, maybe: -0.12, yeah i: -0.12, in this: -0.12, is to: -0.12, no but: -0.12, me and: -0.12,
    what would: -0.12, ^^ all: -0.12, getting a: -0.12, do with: -0.12, when it: -0.12, its out: -0.12, that: -0.13,
    HAS request: -0.13, we: -0.13, our: -0.13, i was: -0.13, HAS thanks: -0.13, did you: -0.13, take: -0.13, those: -0.13,
    is there: -0.13, hi how: -0.13, thank you: -0.13, okay: -0.13, e: -0.13, ^^ so: -0.13, is no: -0.13, ^ really: -0.13,
    ^ to: -0.13, from my: -0.13, one is: -0.13, really want: -0.13, all i: -0.13, could not: -0.13, is ok: -0.13,
    am always: -0.13, take my: -0.13, i am: -0.14, was: -0.14, to get: -0.14, by: -0.14, that you: -0.14, get a: -0.14,
    ^^ it: -0.14, there a: -0.14, who is: -0.14, are my: -0.14, stuff: -0.14, WORDS 4: -0.15, at: -0.15, ^^ do you: -0.15,
    please: -0.15, see: -0.15, same: -0.15, ^ did: -0.15, 'off': -0.15, too i: -0.15, oh that: -0.15, really i: -0.15,
    else do: -0.15, too much: -0.15, was only: -0.15, ENDS ASKING: -0.16, is the: -0.16, is your: -0.16, ^ of: -0.16,
    though: -0.16, i know: -0.16, though $: -0.16, is $: -0.16, ^ there: -0.16, know more: -0.16, do that: -0.16,
    ^ yep: -0.16, yep: -0.16, you have: -0.17, it is: -0.17, i can: -0.17, what is: -0.17, up: -0.17, no i: -0.17,
    at a: -0.17, you a: -0.17, not really: -0.17, make a: -0.17, some: -0.18, ^^ my: -0.18, very: -0.18, do for: -0.18,
    just got: -0.18, ^^ is: -0.18, to see: -0.18, is great: -0.18, so much: -0.18, ^^ is it: -0.18, ^ if: -0.19,
    ^^ you: -0.19, me too: -0.19, i should: -0.19, the most: -0.19, to my: -0.2, much i: -0.2, want: -0.21, ^ and: -0.21,
    t: -0.21, are a: -0.21, you like: -0.22, ^ me: -0.22, STARTS question: -0.23, yes $: -0.23, have been: -0.23,
    of the: -0.24, actually: -0.24, what should: -0.24, ^ i: -0.25, WORDS 1: -0.25, right: -0.25, HAS closing: -0.25,
    STARTS receipt: -0.26, now: -0.26, can i: -0.28, when: -0.29, you do: -0.29, already: -0.29, ^^ they: -0.29,
    HAS digression: -0.29, know: -0.3, most: -0.32, yes i: -0.33, WORDS 2: -0.34, HAS return: -0.36, HAS greeting: -0.42}
  last: {ENDS ASKING: 1.01, ^ are: 0.5, '5': 0.42, like that: 0.41, though: 0.39, always: 0.31, that is: 0.3, ^ a: 0.3,
    with my: 0.27, i will: 0.27, at the: 0.27, its: 0.27, s: 0.26, of your: 0.26, until: 0.26, on our: 0.26, am always: 0.26,
    more: 0.25, of my: 0.25, did you: 0.25, am not: 0.25, thank: 0.25, ^^ are: 0.25, STARTS link: 0.23, ^ yeah: 0.23,
    pretty: 0.23, too i: 0.23, and: 0.22, THEN link: 0.22, yeah: 0.22, know $: 0.22, may: 0.21, you need: 0.21,
    to it: 0.21, yes you: 0.2, and a: 0.2, ok i: 0.2, while i: 0.2, yours: 0.2, but not: 0.2, all i: 0.2, and do: 0.2,
    ^ no: 0.19, they: 0.19, HAS transition: 0.19, ^ and: 0.19, ^^ did: 0.19, ^^ did you: 0.19, oh ok: 0.19, WORDS 8: 0.18,
    'on': 0.18, you have: 0.18, did: 0.18, them: 0.18, THEN reply: 0.18, ^^ it: 0.18, ^^ are you: 0.18, but you: 0.18,
    a little: 0.18, s $: 0.18, take it: 0.18, WORDS 16: 0.17, we: 0.17, another: 0.17, ok: 0.17, thank you: 0.17,
    i had: 0.17, me too: 0.17, ^ me: 0.17, see if: 0.17, and they: 0.17, ^ do: 0.16, ^ if: 0.16, before: 0.16, is the: 0.16,
    you must: 0.16, already: 0.16, have an: 0.16, is an: 0.16, sure i: 0.16, HAS digression: 0.16, really like: 0.16,
    it a: 0.16, am still: 0.16, am more: 0.16, more into: 0.16, until i: 0.16, do: 0.15, me: 0.15, i do: 0.15, just: 0.15,
    well: 0.15, you want: 0.15, really: 0.15, can get: 0.15, to see: 0.15, like a: 0.15, good to: 0.15, this is: 0.15,
    am going: 0.15, ^^ we have: 0.15, the way: 0.15, am only: 0.15, ever $: 0.15, and no: 0.15, are like: 0.15,
    'yes': 0.14, must: 0.14, to do: 0.14, to go: 0.14, ^^ and: 0.14, them $: 0.14, what i: 0.14, we have: 0.14,
    what you: 0.14, he is: 0.14, stuff: 0.14, me a: 0.14, not much: 0.14, one is: 0.14, in an: 0.14, yours $: 0.14,
    ^ those: 0.14, ^^ he is: 0.14, just like: 0.14, yeah it: 0.14, ok the: 0.14, than me: 0.14, ^^ i always: 0.14,
    always have: 0.14, ^ i: 0.13, ^^ my: 0.13, going: 0.13, ^ have: 0.13, be a: 0.13, am sorry: 0.13, then i: 0.13,
    can have: 0.13, has a: 0.13, you as: 0.13, even though: 0.13, those are: 0.13, is: 0.12, ^ it: 0.12, on your: 0.12,
    those: 0.12, ^ sure: 0.12, to make: 0.12, no but: 0.12, of them: 0.12, all my: 0.12, of it: 0.12, like i: 0.12,
    ^ has: 0.12, ^ most: 0.12, not be: 0.12, after my: 0.12, is yours: 0.12, good and: 0.12, know it: 0.12, on $: 0.12,
    huh: 0.12, just a: 0.12, not take: 0.12, ^^ s: 0.12, not they: 0.12, yet just: 0.12, for 5: 0.12, see some: 0.12,
    would: 0.11, does: 0.11, see: 0.11, a lot: 0.11, that you: 0.11, of a: 0.11, ^^ the: 0.11, for me: 0.11, you a: 0.11,
    way: 0.11, '1': 0.11, ^ so: 0.11, HAS closing: 0.11, enough: 0.11, hey i: 0.11, ^^ maybe: 0.11, and we: 0.11,
    is one: 0.11, whether you: 0.11, or you: 0.11, most of: 0.11, ^^ of: 0.11, ^ some: 0.11, for not: 0.11, going out: 0.11,
    yourself and: 0.11, i want: 0.1, than: 0.1, there are: 0.1, to your: 0.1, ^ then: 0.1, about your: 0.1, t: 0.1,
    come: 0.1, whether: 0.1, ^ thank: 0.1, some of: 0.1, out what: 0.1, and can: 0.1, doing great: 0.1, ^^ in: 0.1,
    ^^ all: 0.1, ^^ i go: 0.1, getting a: 0.1, good just: 0.1, in between: 0.1, almost: 0.1, still in: 0.1, too my: 0.1,
    is more: 0.1, lot to: 0.1, we had: 0.1, into my: 0.1, not going: 0.1, ^^ i see: 0.1, ^^ some: 0.1, am 8: 0.1,
    see the: 0.1, you come: 0.1, and now: 0.1, just me: 0.1, for: 0.09, in: 0.09, i would: 0.09, lot: 0.09, have you: 0.09,
    may be: 0.09, will be: 0.09, you to: 0.09, me to: 0.09, i really: 0.09, by the: 0.09, if your: 0.09, thing: 0.09,
    is $: 0.09, is so: 0.09, any other: 0.09, you for: 0.09, '8': 0.09, am well: 0.09, or any: 0.09, and it: 0.09,
    but it: 0.09, probably: 0.09, that will: 0.09, k: 0.09, you also: 0.09, if a: 0.09, only have: 0.09, hi do: 0.09,
    ^^ he: 0.09, i must: 0.09, so good: 0.09, ^^ i had: 0.09, well if: 0.09, when it: 0.09, but that: 0.09, not so: 0.09,
    no just: 0.09, of what: 0.09, okay you: 0.09, not that: 0.09, and pretty: 0.09, is quite: 0.09, about me: 0.09,
    almost as: 0.09, be i: 0.09, hi that: 0.09, not make: 0.09, take many: 0.09, good are: 0.09, it really: 0.09,
    many i: 0.09, up just: 0.09, not: 0.08, if i: 0.08, one: 0.08, you are: 0.08, ^ hey: 0.08, just got: 0.08, ^ great: 0.08,
    would you: 0.08, THEN receipt: 0.08, to take: 0.08, HAS return: 0.08, you been: 0.08, in another: 0.08, yes that: 0.08,
    ^^ does: 0.08, here i: 0.08, the u: 0.08, maybe i: 0.08, or are: 0.08, oh yeah: 0.08, hello what: 0.08, ^ on: 0.08,
    are always: 0.08, before the: 0.08, that they: 0.08, sorry i: 0.08, between $: 0.08, re not: 0.08, way $: 0.08,
    great but: 0.08, have those: 0.08, it about: 0.08, just want: 0.08, make me: 0.08, those of: 0.08, we take: 0.08,
    a pretty: 0.08, not good: 0.08, there do: 0.08, too many: 0.08, with it: 0.08, ^^ do they: 0.08, am already: 0.08,
    are we: 0.08, just for: 0.08, need i: 0.08, only you: 0.08, STARTS receipt: 0.07, THEN anaphor: 0.07, still: 0.07,
    HAS thanks: 0.07, sorry: 0.07, many: 0.07, is my: 0.07, lot of: 0.07, u s: 0.07, for your: 0.07, you could: 0.07,
    you're: 0.07, got back: 0.07, what to: 0.07, right $: 0.07, ^^ i need: 0.07, should be: 0.07, i guess: 0.07,
    still have: 0.07, or in: 0.07, would not: 0.07, ^^ no: 0.07, what would: 0.07, ^ as: 0.07, i may: 0.07, yes if: 0.07,
    good at: 0.07, ^ once: 0.07, and need: 0.07, they can: 0.07, always on: 0.07, for these: 0.07, is ok: 0.07,
    thanks just: 0.07, that's good: 0.07, ^^ it was: 0.07, once $: 0.07, we re: 0.07, be $: 0.07, please be: 0.07,
    well just: 0.07, do what: 0.07, or after: 0.07, we've: 0.07, yes what: 0.07, or: 0.06, need to: 0.06, too: 0.06,
    to be: 0.06, hey: 0.06, take: 0.06, he: 0.06, should i: 0.06, when you: 0.06, most: 0.06, going to: 0.06, ^ for: 0.06,
    can't: 0.06, do to: 0.06, for that: 0.06, can not: 0.06, guess: 0.06, quite: 0.06, before i: 0.06, ^^ what kind: 0.06,
    for it: 0.06, the other: 0.06, you'll: 0.06, ^^ now: 0.06, about this: 0.06, of you: 0.06, what the: 0.06, ^^ please: 0.06,
    said: 0.06, yes my: 0.06, you that: 0.06, although: 0.06, it has: 0.06, pretty good: 0.06, who are: 0.06, are great: 0.06,
    great what: 0.06, has your: 0.06, it can: 0.06, only $: 0.06, good: 0.05, out: 0.05, you may: 0.05, ^^ i have: 0.05,
    ^ we: 0.05, back: 0.05, with a: 0.05, she: 0.05, anything: 0.05, how can: 0.05, then you: 0.05, how much: 0.05,
    little: 0.05, ^^ how about: 0.05, out if: 0.05, few: 0.05, back from: 0.05, ^^ it is: 0.05, a few: 0.05, i should: 0.05,
    for this: 0.05, sorry to: 0.05, ^^ i would: 0.05, got a: 0.05, get more: 0.05, me more: 0.05, well that: 0.05,
    as the: 0.05, in any: 0.05, a $: 0.05, do the: 0.05, HAS anaphor: 0.04, it is: 0.04, up: 0.04, how to: 0.04,
    only: 0.04, ^ the: 0.04, has: 0.04, into: 0.04, ^ did: 0.04, getting: 0.04, for my: 0.04, because i: 0.04, that would: 0.04,
    out $: 0.04, though $: 0.04, like: 0.03, ^ yes: 0.03, STARTS anaphor: 0.03, do not: 0.03, is a: 0.03, STARTS cue: 0.02,
    a: -0.02, ^^ i: -0.02, to: -0.03, if: -0.03, get: -0.03, ^ you: -0.03, when: -0.03, of the: -0.03, to get: -0.03,
    much: -0.03, WORDS 4: -0.04, about: -0.04, will: -0.04, you can: -0.04, want: -0.04, an: -0.04, great: -0.04,
    can you: -0.04, on the: -0.04, through: -0.04, the same: -0.04, ^ please: -0.04, during: -0.04, you with: -0.04,
    that the: -0.04, you give: -0.04, your: -0.05, are you: -0.05, ^^ i am: -0.05, ^ how: -0.05, HAS farewell: -0.05,
    also: -0.05, i was: -0.05, would like: -0.05, sure: -0.05, ^ well: -0.05, while: -0.05, ^ good: -0.05, u: -0.05,
    don't have: -0.05, '2': -0.05, out how: -0.05, not really: -0.05, know that: -0.05, about what: -0.05, do it: -0.05,
    ^ maybe: -0.05, again: -0.05, one $: -0.05, i'd like: -0.05, of these: -0.05, ^^ a: -0.05, is why: -0.05, why is: -0.05,
    why do: -0.05, can i: -0.06, like to: -0.06, ^^ do: -0.06, yes i: -0.06, been: -0.06, from the: -0.06, are the: -0.06,
    good i: -0.06, give me: -0.06, to my: -0.06, okay: -0.06, ^^ can: -0.06, if the: -0.06, say: -0.06, 'off': -0.06,
    in your: -0.06, i also: -0.06, the us: -0.06, yes it: -0.06, it was: -0.06, know more: -0.06, are a: -0.06,
    his: -0.06, even if: -0.06, while you: -0.06, very well: -0.06, can also: -0.06, well how: -0.06, are some: -0.06,
    why i: -0.06, it going: -0.06, you still: -0.06, at $: -0.06, am too: -0.06, that we: -0.06, to another: -0.06,
    '6': -0.06, ^^ can i: -0.06, my own: -0.06, no i'm: -0.06, are well: -0.06, does the: -0.06, ^^ how can: -0.06,
    after a: -0.06, goes: -0.06, which i: -0.06, want a: -0.06, did i: -0.06, how did: -0.06, are good: -0.06, oh you: -0.06,
    the only: -0.06, the: -0.07, as: -0.07, should: -0.07, other: -0.07, no i: -0.07, that i: -0.07, own: -0.07,
    to have: -0.07, am good: -0.07, all the: -0.07, both: -0.07, or a: -0.07, ^^ they: -0.07, every: -0.07, mean: -0.07,
    not like: -0.07, yourself: -0.07, ^^ i'm: -0.07, and other: -0.07, you or: -0.07, need more: -0.07, in to: -0.07,
    at 1: -0.07, say i: -0.07, ^^ but i: -0.07, like my: -0.07, not my: -0.07, but my: -0.07, ^ it's: -0.07, about these: -0.07,
    be the: -0.07, which is: -0.07, ^^ what else: -0.07, ^^ where do: -0.07, i'm a: -0.07, or if: -0.07, ^^ there are: -0.07,
    ^^ when: -0.07, and go: -0.07, do anything: -0.07, e $: -0.07, ^^ any: -0.07, all you: -0.07, and got: -0.07,
    and to: -0.07, are all: -0.07, in one: -0.07, take a: -0.07, to them: -0.07, you'll need: -0.07, am okay: -0.07,
    and must: -0.07, we could: -0.07, you got: -0.07, ^ same: -0.07, could go: -0.07, that a: -0.07, to not: -0.07,
    ^ go: -0.07, are many: -0.07, may also: -0.07, that it: -0.07, ^^ you are: -0.07, anything $: -0.07, it at: -0.07,
    re a: -0.07, be: -0.08, want to: -0.08, WORDS 1: -0.08, now: -0.08, can be: -0.08, there i: -0.08, i go: -0.08,
    ^^ what about: -0.08, i got: -0.08, me with: -0.08, where can: -0.08, about my: -0.08, ^ i'm: -0.08, about that: -0.08,
    and have: -0.08, i think: -0.08, no not: -0.08, what else: -0.08, i'd: -0.08, ^ just: -0.08, or other: -0.08,
    yes there: -0.08, else do: -0.08, do this: -0.08, of that: -0.08, have had: -0.08, don't think: -0.08, this before: -0.08,
    am $: -0.08, and their: -0.08, p: -0.08, whose: -0.08, make more: -0.08, can $: -0.08, out with: -0.08, really want: -0.08,
    around the: -0.08, it on: -0.08, be sure: -0.08, out a: -0.08, up with: -0.08, are very: -0.08, let you: -0.08,
    must only: -0.08, you if: -0.08, get you: -0.08, just had: -0.08, was an: -0.08, and in: -0.08, may need: -0.08,
    once in: -0.08, ^^ we are: -0.08, y: -0.08, ^^ me and: -0.08, any $: -0.08, but too: -0.08, the great: -0.08,
    them up: -0.08, think about: -0.08, and an: -0.08, back your: -0.08, on by: -0.08, STARTS question: -0.09, it: -0.09,
    for a: -0.09, by: -0.09, make: -0.09, in a: -0.09, is it: -0.09, hello how: -0.09, under: -0.09, please $: -0.09,
    are not: -0.09, cannot: -0.09, ^ when: -0.09, know about: -0.09, ^ does: -0.09, have the: -0.09, with you: -0.09,
    for an: -0.09, ^^ that is: -0.09, we are: -0.09, yet $: -0.09, m: -0.09, as you: -0.09, it to: -0.09, ^^ this: -0.09,
    as i: -0.09, need a: -0.09, '7': -0.09, myself $: -0.09, ^^ you should: -0.09, not even: -0.09, and getting: -0.09,
    was your: -0.09, but they: -0.09, a m: -0.09, going $: -0.09, m to: -0.09, to 8: -0.09, ^^ i got: -0.09, just to: -0.09,
    yeah but: -0.09, am their: -0.09, i am: -0.1, am a: -0.1, when i: -0.1, give: -0.1, not $: -0.1, even: -0.1,
    ^^ we: -0.1, ^^ that: -0.1, myself: -0.1, where you: -0.1, was a: -0.1, we will: -0.1, is to: -0.1, ^^ have: -0.1,
    make sure: -0.1, sure you: -0.1, or by: -0.1, you ever: -0.1, ^^ where are: -0.1, at any: -0.1, how many: -0.1,
    much i: -0.1, ^ at: -0.1, you my: -0.1, if that: -0.1, myself i: -0.1, or more: -0.1, things $: -0.1, ^^ me: -0.1,
    here in: -0.1, or that: -0.1, as much: -0.1, are just: -0.1, but will: -0.1, will in: -0.1, and take: -0.1,
    do you: -0.11, ^^ do you: -0.11, in that: -0.11, ^ ok: -0.11, am i: -0.11, ^^ but: -0.11, have $: -0.11, doing $: -0.11,
    where are: -0.11, am from: -0.11, all $: -0.11, at all: -0.11, ^^ have you: -0.11, being a: -0.11, good how: -0.11,
    will you: -0.11, like you: -0.11, isn't: -0.11, to us: -0.11, what did: -0.11, ^ with: -0.11, by my: -0.11,
    am all: -0.11, wasn't: -0.11, i wasn't: -0.11, need: -0.12, know: -0.12, it $: -0.12, right: -0.12, hi there: -0.12,
    ^^ what do: -0.12, do for: -0.12, as well: -0.12, thanks: -0.12, i see: -0.12, there $: -0.12, between: -0.12,
    know the: -0.12, then $: -0.12, think i: -0.12, o: -0.12, ^ they: -0.12, after you: -0.12, you the: -0.12, ^^ they are: -0.12,
    you make: -0.12, sure to: -0.12, ^^ to 8: -0.12, m $: -0.12, that in: -0.12, ^^ i own: -0.12, sorry it: -0.12,
    that: -0.13, with: -0.13, this: -0.13, i need: -0.13, hello i: -0.13, got: -0.13, ^ in: -0.13, there is: -0.13,
    too $: -0.13, have been: -0.13, does not: -0.13, i still: -0.13, there how: -0.13, right now: -0.13, you from: -0.13,
    ^ why: -0.13, you and: -0.13, ^^ what are: -0.13, because you: -0.13, yes and: -0.13, p m: -0.13, ^^ to: -0.13,
    go $: -0.13, welcome: -0.13, like your: -0.13, any: -0.14, ^ oh: -0.14, i just: -0.14, because: -0.14, hi how: -0.14,
    think: -0.14, same: -0.14, once: -0.14, about it: -0.14, e: -0.14, will not: -0.14, that are: -0.14, by a: -0.14,
    you re: -0.14, than the: -0.14, must have: -0.14, like it: -0.14, i actually: -0.14, like me: -0.14, of: -0.15,
    ^ that: -0.15, as a: -0.15, here: -0.15, ^ not: -0.15, you should: -0.15, kind of: -0.15, with the: -0.15, would be: -0.15,
    else: -0.15, well i: -0.15, ^^ where: -0.15, get to: -0.15, under the: -0.15, '3': -0.15, am so: -0.15, on it: -0.15,
    would need: -0.15, was then: -0.15, hello: -0.16, ^ hello: -0.16, ^^ you: -0.16, but i: -0.16, what are: -0.16,
    these: -0.16, so i: -0.16, not have: -0.16, ^ where: -0.16, to you: -0.16, i own: -0.16, THEN cue: -0.17, oh: -0.17,
    get a: -0.17, i don't: -0.17, you i: -0.17, in this: -0.17, you in: -0.17, now i: -0.17, me and: -0.17, to $: -0.17,
    hey there: -0.17, and want: -0.17, have a: -0.18, hi: -0.18, ^ hi: -0.18, go: -0.18, do i: -0.18, who: -0.18,
    yes $: -0.18, our: -0.18, ^ my: -0.18, too much: -0.18, am: -0.19, there: -0.19, and i: -0.19, how do: -0.19,
    let: -0.19, yourself $: -0.19, ^^ what: -0.2, could: -0.2, you do: -0.2, me about: -0.2, on a: -0.2, around: -0.2,
    you: -0.21, you doing: -0.21, were: -0.21, ^^ i just: -0.21, where do: -0.21, i can: -0.22, you like: -0.22,
    don't: -0.22, is your: -0.22, being: -0.22, their: -0.22, am an: -0.22, ^ of: -0.23, have any: -0.23, on my: -0.23,
    doing: -0.24, what do: -0.24, not i: -0.24, ^ what: -0.25, that $: -0.25, ^^ i was: -0.25, THEN question: -0.26,
    do $: -0.26, you would: -0.26, i'm: -0.27, what: -0.29, so: -0.29, which: -0.29, STARTS frame: -0.3, where: -0.3,
    why: -0.3, WORDS 2: -0.31, us: -0.33, in my: -0.33, have not: -0.33, can: -0.35, ASKS: -0.38, 'no': -0.39, how: -0.48,
    how are: -0.48, HAS greeting: -0.81}
  link: {SHARES WITH LAST 0: 0.89, UNTIED QUESTION QUESTION: 0.8, SAME SPEAKER: 0.68, NEW 4: 0.58, SHARES WITH EARLIER 0: 0.46,
    NEW 8: 0.43, OPENER: 0.3, UNTIED QUESTION STATEMENT: 0.24, SHARES WITH LAST 1: 0.21, TIED QUESTION QUESTION: 0.18,
    NEW 2: 0.17, UNTIED STATEMENT STATEMENT: 0.07, SHARES WITH EARLIER 1: -0.03, UNTIED STATEMENT QUESTION: -0.21,
    TIED QUESTION STATEMENT: -0.21, NEW 1: -0.28, SHARES WITH LAST 2: -0.35, NOT OPENER: -0.37, TIED STATEMENT QUESTION: -0.46,
    TIED STATEMENT STATEMENT: -0.48, SHARES WITH EARLIER 2: -0.57, SHARES WITH EARLIER 3: -0.61, NEW SPEAKER: -0.75,
    SHARES WITH LAST 3: -0.83, NEW 0: -1.0, ANSWERS: -1.76}
  next: {^ are: 0.5, who: 0.5, oh i: 0.48, WORDS 4: 0.45, WORDS 8: 0.44, already: 0.43, you want: 0.38, though: 0.38,
    we have: 0.38, ^ a: 0.38, HAS closing: 0.38, WORDS 16: 0.36, how to: 0.36, with that: 0.36, you with: 0.35,
    give: 0.34, while: 0.34, like a: 0.34, ^^ all: 0.33, THEN question: 0.32, go to: 0.32, you can: 0.31, you have: 0.3,
    that $: 0.3, are a: 0.3, and it: 0.29, our: 0.28, give us: 0.28, but: 0.27, be a: 0.27, so you: 0.27, this is: 0.27,
    did you: 0.26, ^ i: 0.25, to get: 0.25, ^ of: 0.25, have not: 0.25, you go: 0.25, to give: 0.25, you: 0.24,
    because: 0.24, no but: 0.24, ^ do: 0.23, you $: 0.23, ^ oh: 0.23, is the: 0.23, ^^ what do: 0.23, it i: 0.23,
    ^^ i: 0.22, about: 0.22, 'off': 0.22, yours: 0.22, hello you: 0.22, are you: 0.21, sure: 0.21, in my: 0.21,
    out if: 0.21, too i: 0.21, will be: 0.2, i could: 0.2, ^ sure: 0.2, you from: 0.2, ^^ did: 0.2, ^^ she: 0.2,
    because they: 0.2, to know: 0.19, did: 0.19, with my: 0.19, most: 0.19, ^^ that is: 0.19, and their: 0.19, up on: 0.19,
    ^ even: 0.19, and take: 0.19, to: 0.18, oh: 0.18, s: 0.18, back: 0.18, there are: 0.18, make sure: 0.18, but we: 0.18,
    can give: 0.18, very much: 0.18, we've: 0.18, ^^ i guess: 0.18, ^^ what: 0.17, they are: 0.17, i had: 0.17,
    to you: 0.17, a few: 0.17, out how: 0.17, and how: 0.17, ^^ i was: 0.17, in another: 0.17, on any: 0.17, ^^ did you: 0.17,
    good how: 0.17, an already: 0.17, be your: 0.17, STARTS question: 0.16, ^^ i am: 0.16, THEN link: 0.16, but i: 0.16,
    few: 0.16, by the: 0.16, ^^ what about: 0.16, any of: 0.16, yourself $: 0.16, guess: 0.16, ^^ there: 0.16, say i: 0.16,
    below $: 0.16, much i: 0.16, yes the: 0.16, go $: 0.16, and getting: 0.16, to us: 0.16, yes this: 0.16, to any: 0.16,
    not me: 0.16, do not: 0.15, THEN anaphor: 0.15, i would: 0.15, doing: 0.15, not have: 0.15, even: 0.15, would you: 0.15,
    thanks: 0.15, not really: 0.15, am doing: 0.15, about yourself: 0.15, think it: 0.15, ^^ i see: 0.15, to but: 0.15,
    and: 0.14, i am: 0.14, at: 0.14, need to: 0.14, another: 0.14, ^^ i have: 0.14, were: 0.14, hello i: 0.14, think: 0.14,
    own: 0.14, because i: 0.14, t: 0.14, think i: 0.14, even if: 0.14, like you: 0.14, you ll: 0.14, what would: 0.14,
    they do: 0.14, ^^ there are: 0.14, take a: 0.14, ^ make: 0.14, not but: 0.14, that a: 0.14, me up: 0.14, ^^ before: 0.14,
    do are: 0.14, this: 0.13, i will: 0.13, when you: 0.13, is my: 0.13, and you: 0.13, what about: 0.13, ^^ are: 0.13,
    you get: 0.13, ^ why: 0.13, ^ maybe: 0.13, on our: 0.13, me a: 0.13, also have: 0.13, it has: 0.13, yes your: 0.13,
    about being: 0.13, ever $: 0.13, just had: 0.13, out this: 0.13, yours yet: 0.13, that you: 0.12, had: 0.12,
    their: 0.12, in this: 0.12, yourself: 0.12, from a: 0.12, you and: 0.12, i think: 0.12, whether: 0.12, ll: 0.12,
    while you: 0.12, or other: 0.12, about this: 0.12, am too: 0.12, from you: 0.12, or both: 0.12, what did: 0.12,
    both on: 0.12, has a: 0.12, maybe it: 0.12, me but: 0.12, or can: 0.12, that an: 0.12, you own: 0.12, ^^ maybe i: 0.12,
    do your: 0.12, of her: 0.12, put into: 0.12, under your: 0.12, ^^ before you: 0.12, are over: 0.12, was to: 0.12,
    well my: 0.12, here have: 0.12, want to: 0.11, ^^ you: 0.11, than: 0.11, get a: 0.11, for you: 0.11, hi i: 0.11,
    what kind: 0.11, both: 0.11, know if: 0.11, or a: 0.11, either: 0.11, was a: 0.11, are my: 0.11, quite: 0.11,
    after you: 0.11, sure i: 0.11, how you: 0.11, why is: 0.11, need the: 0.11, you still: 0.11, be the: 0.11, that can: 0.11,
    at no: 0.11, they have: 0.11, was just: 0.11, been to: 0.11, over the: 0.11, s $: 0.11, us $: 0.11, what s: 0.11,
    anyone who: 0.11, good but: 0.11, no sorry: 0.11, yeah that: 0.11, ^^ what did: 0.11, more into: 0.11, it up: 0.11,
    so they: 0.11, yes our: 0.11, guess that: 0.11, well it: 0.11, with this: 0.11, ENDS ASKING: 0.1, with: 0.1,
    could: 0.1, on the: 0.1, still: 0.1, he: 0.1, ^^ we: 0.1, well i: 0.1, is that: 0.1, ^ would: 0.1, am i: 0.1,
    it to: 0.1, all my: 0.1, i guess: 0.1, me i: 0.1, put: 0.1, it does: 0.1, right for: 0.1, it a: 0.1, let me: 0.1,
    then i: 0.1, until the: 0.1, at any: 0.1, ^^ would you: 0.1, to another: 0.1, but the: 0.1, see if: 0.1, who have: 0.1,
    is for: 0.1, of all: 0.1, thing is: 0.1, ^^ were: 0.1, ^^ were you: 0.1, ^^ you ll: 0.1, ll need: 0.1, no they: 0.1,
    with and: 0.1, can but: 0.1, to or: 0.1, ^ an: 0.1, just me: 0.1, great is: 0.1, was then: 0.1, with i: 0.1,
    of: 0.09, or: 0.09, 'no': 0.09, to your: 0.09, lot of: 0.09, ^^ that: 0.09, over: 0.09, ^ there: 0.09, ^^ it is: 0.09,
    like $: 0.09, do that: 0.09, no not: 0.09, sorry to: 0.09, is no: 0.09, ^^ i would: 0.09, got a: 0.09, you already: 0.09,
    very well: 0.09, am just: 0.09, the u: 0.09, like my: 0.09, we do: 0.09, ^^ no: 0.09, anyone: 0.09, up with: 0.09,
    is right: 0.09, ^^ or: 0.09, but there: 0.09, hey i: 0.09, know which: 0.09, they can: 0.09, yours $: 0.09,
    have other: 0.09, could go: 0.09, ^^ does this: 0.09, i sure: 0.09, because it: 0.09, do about: 0.09, just like: 0.09,
    or your: 0.09, s we: 0.09, ^^ it has: 0.09, f: 0.09, it now: 0.09, not see: 0.09, not they: 0.09, or need: 0.09,
    with it: 0.09, ^^ after the: 0.09, for us: 0.09, is like: 0.09, us because: 0.09, with their: 0.09, anything with: 0.09,
    are both: 0.09, at more: 0.09, back on: 0.09, i not: 0.09, need any: 0.09, this in: 0.09, to own: 0.09, will only: 0.09,
    will see: 0.09, in: 0.08, THEN cue: 0.08, i like: 0.08, kind: 0.08, as well: 0.08, we can: 0.08, for your: 0.08,
    ^^ are you: 0.08, how about: 0.08, is great: 0.08, get to: 0.08, ^ this: 0.08, below: 0.08, one $: 0.08, sure you: 0.08,
    that will: 0.08, ^^ would: 0.08, ^^ what kind: 0.08, maybe i: 0.08, more $: 0.08, ^ also: 0.08, does this: 0.08,
    really like: 0.08, are they: 0.08, do is: 0.08, was your: 0.08, at my: 0.08, oh my: 0.08, and they: 0.08, ^ was: 0.08,
    even though: 0.08, of things: 0.08, you when: 0.08, am having: 0.08, enough to: 0.08, are many: 0.08, now so: 0.08,
    think so: 0.08, with how: 0.08, had one: 0.08, there was: 0.08, will come: 0.08, ^ because: 0.08, ^^ s: 0.08,
    but no: 0.08, get any: 0.08, much but: 0.08, am now: 0.08, back your: 0.08, get back: 0.08, itself: 0.08, itself $: 0.08,
    a: 0.07, is: 0.07, in a: 0.07, i want: 0.07, only: 0.07, am not: 0.07, ^^ the: 0.07, one of: 0.07, where do: 0.07,
    yeah i: 0.07, until: 0.07, about your: 0.07, because of: 0.07, much $: 0.07, you or: 0.07, before i: 0.07, from my: 0.07,
    ^^ we have: 0.07, would need: 0.07, good for: 0.07, you that: 0.07, also $: 0.07, do when: 0.07, is all: 0.07,
    had to: 0.07, or you: 0.07, so we: 0.07, am only: 0.07, and got: 0.07, can only: 0.07, whether you: 0.07, ^ i'll: 0.07,
    ^^ i had: 0.07, most of: 0.07, than one: 0.07, are just: 0.07, but now: 0.07, hi do: 0.07, is but: 0.07, it would: 0.07,
    know it: 0.07, know you: 0.07, more if: 0.07, no the: 0.07, see a: 0.07, have i: 0.07, i'll be: 0.07, does: 0.06,
    getting: 0.06, if the: 0.06, right now: 0.06, is good: 0.06, more than: 0.06, can do: 0.06, any other: 0.06,
    we will: 0.06, yet $: 0.06, like the: 0.06, me and: 0.06, will have: 0.06, yes there: 0.06, if it: 0.06, it will: 0.06,
    oh no: 0.06, still have: 0.06, could get: 0.06, of you: 0.06, not my: 0.06, sure no: 0.06, though i: 0.06, ^ want: 0.06,
    all i: 0.06, ^ has: 0.06, STARTS receipt: 0.05, ^ that: 0.05, if you: 0.05, it $: 0.05, as a: 0.05, you need: 0.05,
    kind of: 0.05, ^ did: 0.05, about you: 0.05, ^ your: 0.05, ^^ you can: 0.05, ^ so: 0.05, say: 0.05, ^ when: 0.05,
    THEN receipt: 0.05, know about: 0.05, have the: 0.05, for $: 0.05, the most: 0.05, is very: 0.05, i do: 0.04,
    one: 0.04, a lot: 0.04, ^ in: 0.04, you should: 0.04, know what: 0.04, for my: 0.04, ^ hey: 0.04, ^^ i like: 0.04,
    that is: 0.03, now: 0.03, am a: 0.03, no i: 0.03, what do: 0.03, have: -0.03, not: -0.03, would: -0.03, just: -0.03,
    too: -0.03, yeah: -0.03, must: -0.04, i just: -0.04, when i: -0.04, ^ is: -0.04, thank: -0.04, can be: -0.04,
    how can: -0.04, ^ then: -0.04, out: -0.05, more: -0.05, and i: -0.05, with the: -0.05, me to: -0.05, what can: -0.05,
    if my: -0.05, ^^ is: -0.05, are not: -0.05, ^ will: -0.05, know how: -0.05, ^^ where: -0.05, will i: -0.05,
    this $: -0.05, ^^ can you: -0.05, ^^ if: -0.05, is so: -0.05, know that: -0.05, about my: -0.05, ^^ how are: -0.05,
    get the: -0.05, will my: -0.05, me more: -0.05, should be: -0.05, can also: -0.05, of them: -0.05, ^^ just: -0.05,
    why do: -0.05, because you: -0.05, do: -0.06, like: -0.06, STARTS anaphor: -0.06, ^ no: -0.06, up: -0.06, that i: -0.06,
    which: -0.06, of my: -0.06, got: -0.06, may be: -0.06, yes you: -0.06, is not: -0.06, ^^ it: -0.06, u: -0.06,
    i really: -0.06, well $: -0.06, there a: -0.06, if your: -0.06, there any: -0.06, can't: -0.06, what else: -0.06,
    do it: -0.06, ^^ how about: -0.06, ^^ have: -0.06, need $: -0.06, ^ they: -0.06, we need: -0.06, before you: -0.06,
    why i: -0.06, a $: -0.06, hello there: -0.06, is why: -0.06, not need: -0.06, to $: -0.06, of those: -0.06,
    ^ o: -0.06, being a: -0.06, if there: -0.06, not yet: -0.06, of that: -0.06, the right: -0.06, '6': -0.06, do have: -0.06,
    yes that: -0.06, ^^ i also: -0.06, does it: -0.06, ^ as: -0.06, she is: -0.06, you think: -0.06, is one: -0.06,
    ^ am: -0.06, and do: -0.06, be great: -0.06, bit: -0.06, do with: -0.06, into a: -0.06, ^ sorry: -0.06, am also: -0.06,
    it on: -0.06, just have: -0.06, should go: -0.06, ^ at: -0.06, a very: -0.06, do as: -0.06, like being: -0.06,
    STARTS reply: -0.07, 'yes': -0.07, be: -0.07, we: -0.07, other: -0.07, what if: -0.07, ok: -0.07, the same: -0.07,
    i see: -0.07, having: -0.07, and the: -0.07, are there: -0.07, mean: -0.07, between: -0.07, i also: -0.07, yes it: -0.07,
    away: -0.07, ^^ is it: -0.07, o: -0.07, need a: -0.07, before $: -0.07, '4': -0.07, ^^ i want: -0.07, in an: -0.07,
    too much: -0.07, alright: -0.07, same as: -0.07, cause: -0.07, ^^ he: -0.07, been there: -0.07, at this: -0.07,
    go out: -0.07, you see: -0.07, they will: -0.07, well you: -0.07, ^ its: -0.07, and go: -0.07, great to: -0.07,
    ^^ for: -0.07, always on: -0.07, am more: -0.07, great what: -0.07, no you: -0.07, also a: -0.07, you how: -0.07,
    have at: -0.07, is from: -0.07, off to: -0.07, from us: -0.07, need for: -0.07, too but: -0.07, too they: -0.07,
    ^^ why is: -0.07, much you: -0.07, see my: -0.07, your: -0.08, should: -0.08, ^^ do: -0.08, ^^ do you: -0.08,
    have to: -0.08, of your: -0.08, from the: -0.08, to have: -0.08, during: -0.08, little: -0.08, ^^ what is: -0.08,
    for an: -0.08, way to: -0.08, ^^ so: -0.08, around: -0.08, know $: -0.08, have some: -0.08, now i: -0.08, out what: -0.08,
    there how: -0.08, you been: -0.08, ^ really: -0.08, if they: -0.08, ok i: -0.08, i make: -0.08, p: -0.08, here i: -0.08,
    isn't: -0.08, sure that: -0.08, although: -0.08, and is: -0.08, really want: -0.08, do my: -0.08, things $: -0.08,
    yes i'm: -0.08, it's not: -0.08, do in: -0.08, for other: -0.08, sorry but: -0.08, was an: -0.08, ^^ maybe you: -0.08,
    b $: -0.08, is actually: -0.08, and yes: -0.08, can if: -0.08, was so: -0.08, ^^ being in: -0.08, all about: -0.08,
    cause $: -0.08, much to: -0.08, need another: -0.08, are: -0.09, well: -0.09, hello: -0.09, yes i: -0.09, ^ hello: -0.09,
    is a: -0.09, ^ it: -0.09, also: -0.09, then: -0.09, to do: -0.09, is there: -0.09, not like: -0.09, have $: -0.09,
    and other: -0.09, i've: -0.09, myself $: -0.09, this before: -0.09, ^ she: -0.09, and want: -0.09, ^^ to: -0.09,
    hey how: -0.09, ^^ to 8: -0.09, m $: -0.09, yes in: -0.09, lot i: -0.09, out and: -0.09, although i: -0.09,
    must only: -0.09, way $: -0.09, ^^ its: -0.09, ^^ on: -0.09, have them: -0.09, not too: -0.09, s a: -0.09, am really: -0.09,
    more of: -0.09, oh are: -0.09, you're a: -0.09, have 3: -0.09, us at: -0.09, and own: -0.09, are going: -0.09,
    being around: -0.09, ^^ being around: -0.09, ^^ on my: -0.09, but like: -0.09, own my: -0.09, some: -0.1, much: -0.1,
    HAS thanks: -0.1, ^ and: -0.1, why: -0.1, you know: -0.1, these: -0.1, same: -0.1, could you: -0.1, going to: -0.1,
    then you: -0.1, '2': -0.1, i still: -0.1, you i: -0.1, with your: -0.1, might: -0.1, e: -0.1, the us: -0.1,
    ^ who: -0.1, could be: -0.1, i cannot: -0.1, those $: -0.1, HAS digression: -0.1, about $: -0.1, or in: -0.1,
    have had: -0.1, is what: -0.1, a u: -0.1, both of: -0.1, it as: -0.1, ^^ any: -0.1, ^^ me: -0.1, you had: -0.1,
    just want: -0.1, am into: -0.1, alright i: -0.1, did when: -0.1, during your: -0.1, that do: -0.1, HAS anaphor: -0.11,
    me: -0.11, would like: -0.11, i know: -0.11, do for: -0.11, you doing: -0.11, ^^ but: -0.11, cannot: -0.11,
    hi there: -0.11, under the: -0.11, for more: -0.11, do to: -0.11, i take: -0.11, ^ one: -0.11, as i: -0.11,
    else do: -0.11, is in: -0.11, probably: -0.11, one is: -0.11, is pretty: -0.11, have my: -0.11, ^^ when: -0.11,
    no it: -0.11, to i: -0.11, ^^ why: -0.11, are very: -0.11, it can: -0.11, you my: -0.11, about when: -0.11,
    that has: -0.11, too my: -0.11, take it: -0.11, by any: -0.11, was little: -0.11, it also: -0.11, am: -0.12,
    ASKS: -0.12, any: -0.12, was: -0.12, like to: -0.12, may: -0.12, of the: -0.12, what is: -0.12, really: -0.12,
    THEN reply: -0.12, and what: -0.12, thank you: -0.12, a good: -0.12, how much: -0.12, to see: -0.12, all of: -0.12,
    there i: -0.12, where you: -0.12, ^ thank: -0.12, m: -0.12, you the: -0.12, ^^ they are: -0.12, ^^ but i: -0.12,
    ^^ and i: -0.12, not at: -0.12, you an: -0.12, here in: -0.12, so do: -0.12, for as: -0.12, still in: -0.12,
    them all: -0.12, what you're: -0.12, actually a: -0.12, at it: -0.12, the: -0.13, my: -0.13, it: -0.13, as: -0.13,
    ^ well: -0.13, for the: -0.13, you must: -0.13, maybe: -0.13, up $: -0.13, to take: -0.13, am an: -0.13, such as: -0.13,
    know i: -0.13, was in: -0.13, that we: -0.13, ^^ i go: -0.13, also like: -0.13, a m: -0.13, m to: -0.13, to 8: -0.13,
    for which: -0.13, away $: -0.13, ^ yes: -0.14, if i: -0.14, by: -0.14, been: -0.14, us: -0.14, ^ we: -0.14,
    under: -0.14, else: -0.14, just got: -0.14, his: -0.14, what you: -0.14, how is: -0.14, have one: -0.14, ^^ what are: -0.14,
    so much: -0.14, am going: -0.14, '7': -0.14, p m: -0.14, when it: -0.14, i: -0.15, do you: -0.15, know: -0.15,
    ^ you: -0.15, see: -0.15, me $: -0.15, here: -0.15, he is: -0.15, we are: -0.15, where i: -0.15, '3': -0.15,
    that your: -0.15, at all: -0.15, do this: -0.15, you ever: -0.15, that: -0.16, STARTS cue: -0.16, need: -0.16,
    where: -0.16, ^ can: -0.16, what are: -0.16, is it: -0.16, not $: -0.16, way: -0.16, don't have: -0.16, not know: -0.16,
    at 1: -0.16, do but: -0.16, maybe you: -0.16, you this: -0.16, is alright: -0.16, an: -0.17, i can: -0.17, to the: -0.17,
    of a: -0.17, more about: -0.17, no $: -0.17, ^^ i do: -0.17, myself: -0.17, you're: -0.17, to me: -0.17, all $: -0.17,
    be in: -0.17, like that: -0.17, must have: -0.17, b: -0.17, ^^ being: -0.17, you will: -0.18, on my: -0.18,
    you to: -0.18, can get: -0.18, to my: -0.18, am in: -0.18, things: -0.18, did not: -0.18, you could: -0.18,
    ^ for: -0.18, can not: -0.18, ^ were: -0.18, up for: -0.18, can you: -0.19, THEN frame: -0.19, ^ please: -0.19,
    can i: -0.2, for a: -0.2, please: -0.2, to go: -0.2, such: -0.2, yes but: -0.2, for at: -0.2, can: -0.21, if: -0.21,
    how: -0.21, get: -0.21, there: -0.21, ^ if: -0.21, to be: -0.21, to a: -0.21, hi how: -0.21, well that: -0.21,
    or the: -0.21, i need: -0.22, go: -0.22, great: -0.22, for me: -0.22, ^ great: -0.22, ^^ they: -0.22, am good: -0.22,
    not a: -0.22, in to: -0.22, ^ how: -0.23, i was: -0.23, have you: -0.23, going: -0.23, always: -0.23, you do: -0.24,
    after: -0.24, with a: -0.24, '1': -0.24, out of: -0.24, to make: -0.24, in your: -0.24, for this: -0.24, and am: -0.24,
    from: -0.25, i get: -0.25, ^ get: -0.25, ^^ my: -0.26, i don't: -0.26, in that: -0.26, i have: -0.27, will: -0.27,
    before: -0.27, you like: -0.28, i'm: -0.28, take: -0.28, have a: -0.29, STARTS frame: -0.29, is your: -0.29,
    being: -0.29, hello how: -0.29, and have: -0.29, that would: -0.3, yes $: -0.31, STARTS link: -0.32, HAS transition: -0.32,
    ^^ i just: -0.34, good: -0.35, what: -0.36, ^ what: -0.36, END: -0.38, don't: -0.38, you may: -0.38, WORDS 2: -0.4,
    through: -0.41, good i: -0.44, HAS greeting: -0.47, how are: -0.47, WORDS 1: -0.54, HAS request: -0.84}
  this: {HAS greeting: 2.16, HAS request: 1.19, are you: 0.69, do you: 0.62, ASKS: 0.58, to the: 0.57, you like: 0.56,
    i need: 0.54, what is: 0.5, you doing: 0.5, hello: 0.46, to my: 0.43, hi there: 0.43, you give: 0.42, i'm: 0.41,
    own a: 0.41, ^ hello: 0.39, ^ what: 0.38, have any: 0.38, THEN reply: 0.38, ^ please: 0.37, how: 0.36, for a: 0.35,
    ^ how: 0.33, am not: 0.33, WORDS 8: 0.32, do $: 0.32, is your: 0.32, ^^ what is: 0.32, and have: 0.32, ENDS ASKING: 0.31,
    'on': 0.3, was: 0.3, me more: 0.3, what does: 0.3, what do: 0.29, do: 0.28, does: 0.28, i really: 0.28, ^ where: 0.27,
    ^ i'm: 0.27, you do: 0.26, would like: 0.26, at the: 0.26, e: 0.26, am going: 0.26, WORDS 4: 0.25, ^ i: 0.25,
    STARTS frame: 0.25, i go: 0.25, do they: 0.25, from another: 0.25, my: 0.24, any: 0.24, please: 0.24, here: 0.24,
    are your: 0.24, could go: 0.24, see i: 0.24, no i: 0.23, how are: 0.23, and i: 0.23, give me: 0.23, you from: 0.23,
    ever: 0.23, who is: 0.23, how is: 0.23, HAS digression: 0.23, don't know: 0.23, really like: 0.23, do your: 0.23,
    with: 0.22, only: 0.22, go to: 0.22, out with: 0.22, is: 0.21, THEN question: 0.21, good: 0.21, we: 0.21, where: 0.21,
    to get: 0.21, and you: 0.21, what kind: 0.21, there i: 0.21, be in: 0.21, know it: 0.21, not but: 0.21, it at: 0.21,
    ^ good: 0.2, have been: 0.2, in your: 0.2, let: 0.2, got a: 0.2, i own: 0.2, are: 0.19, me: 0.19, ^^ do you: 0.19,
    same: 0.19, ^^ what do: 0.19, lot of: 0.19, the same: 0.19, out of: 0.19, ^^ i own: 0.19, been for: 0.19, oh so: 0.19,
    your: 0.18, i was: 0.18, after: 0.18, on my: 0.18, is good: 0.18, me with: 0.18, me out: 0.18, ^ am: 0.18, is actually: 0.18,
    too what: 0.18, i have: 0.17, been: 0.17, sure: 0.17, doing: 0.17, give: 0.17, am i: 0.17, i got: 0.17, a little: 0.17,
    did i: 0.17, about: 0.16, that is: 0.16, i had: 0.16, you i: 0.16, ^^ i'm: 0.16, why i: 0.16, hello there: 0.16,
    at $: 0.16, yes and: 0.16, goes: 0.16, good too: 0.16, go: 0.15, ^ my: 0.15, into: 0.15, is my: 0.15, ^ why: 0.15,
    i also: 0.15, get to: 0.15, ^ maybe: 0.15, ^^ what kind: 0.15, ^^ will: 0.15, and want: 0.15, they have: 0.15,
    ^^ any: 0.15, are good: 0.15, it sure: 0.15, ^ thanks: 0.15, see the: 0.15, make my: 0.15, can't make: 0.15,
    only 4: 0.15, am: 0.14, ^ hi: 0.14, ^^ do: 0.14, got: 0.14, then you: 0.14, you get: 0.14, doing $: 0.14, ^^ i want: 0.14,
    so what: 0.14, ^ its: 0.14, am also: 0.14, ^^ i really: 0.14, good and: 0.14, there i'm: 0.14, why does: 0.14,
    do u: 0.14, we go: 0.14, too in: 0.14, get: 0.13, so: 0.13, out: 0.13, if you: 0.13, hi: 0.13, ^^ how: 0.13,
    a lot: 0.13, on a: 0.13, will not: 0.13, to me: 0.13, for it: 0.13, make a: 0.13, now that: 0.13, me if: 0.13,
    i've been: 0.13, might be: 0.13, out about: 0.13, know where: 0.13, am sure: 0.13, does one: 0.13, much does: 0.13,
    ^^ will you: 0.13, both i: 0.13, on i: 0.13, them out: 0.13, ^^ have any: 0.13, THEN cue: 0.12, ^ hey: 0.12,
    own: 0.12, do if: 0.12, like $: 0.12, to take: 0.12, this is: 0.12, done: 0.12, hello can: 0.12, get $: 0.12,
    we could: 0.12, you might: 0.12, lot i: 0.12, to this: 0.12, ^ right: 0.12, will come: 0.12, ^^ i make: 0.12,
    that do: 0.12, having a: 0.12, it take: 0.12, me or: 0.12, they let: 0.12, should $: 0.12, sure does: 0.12,
    i: 0.11, oh: 0.11, hello i: 0.11, why: 0.11, hi i: 0.11, what are: 0.11, what can: 0.11, can be: 0.11, ^^ are: 0.11,
    because i: 0.11, to see: 0.11, hello how: 0.11, where can: 0.11, ^^ have: 0.11, think i: 0.11, about what: 0.11,
    ^^ i also: 0.11, does it: 0.11, get out: 0.11, here i: 0.11, ^^ he: 0.11, with me: 0.11, to another: 0.11, oh yeah: 0.11,
    ^ it's: 0.11, do but: 0.11, am only: 0.11, how i: 0.11, of things: 0.11, make them: 0.11, one have: 0.11, and pretty: 0.11,
    yeah do: 0.11, o ok: 0.11, think of: 0.11, ^ be: 0.11, got my: 0.11, here do: 0.11, ^ that: 0.1, kind: 0.1,
    getting: 0.1, u: 0.1, do for: 0.1, to have: 0.1, just got: 0.1, ^^ are you: 0.1, out how: 0.1, ^^ so: 0.1, know $: 0.1,
    ^ okay: 0.1, have some: 0.1, '9': 0.1, there how: 0.1, why is: 0.1, if they: 0.1, or do: 0.1, here to: 0.1,
    you think: 0.1, though i: 0.1, are they: 0.1, ^ sorry: 0.1, ^^ where do: 0.1, after i: 0.1, it going: 0.1, you this: 0.1,
    hey how: 0.1, it's not: 0.1, with all: 0.1, really have: 0.1, with and: 0.1, yeah we: 0.1, do before: 0.1, every 3: 0.1,
    just really: 0.1, than ever: 0.1, we should: 0.1, was only: 0.1, ^ no: 0.09, do not: 0.09, like to: 0.09, did: 0.09,
    did you: 0.09, you should: 0.09, in my: 0.09, i still: 0.09, her: 0.09, might: 0.09, the us: 0.09, we are: 0.09,
    after you: 0.09, i've: 0.09, can not: 0.09, guess: 0.09, and it: 0.09, on this: 0.09, you ever: 0.09, ^^ no: 0.09,
    not sure: 0.09, do when: 0.09, you how: 0.09, anything that: 0.09, do as: 0.09, from other: 0.09, it in: 0.09,
    well what: 0.09, so do: 0.09, its my: 0.09, through a: 0.09, ^^ all i: 0.09, but no: 0.09, over there: 0.09,
    sort: 0.09, sort of: 0.09, where is: 0.09, got to: 0.09, was still: 0.09, it this: 0.09, take over: 0.09, this for: 0.09,
    in the: 0.08, to know: 0.08, can you: 0.08, yeah: 0.08, going: 0.08, you a: 0.08, THEN frame: 0.08, for my: 0.08,
    ^^ we: 0.08, ^ great: 0.08, yeah i: 0.08, that would: 0.08, me about: 0.08, about your: 0.08, yes it: 0.08,
    could be: 0.08, need a: 0.08, a my: 0.08, like that: 0.08, are in: 0.08, for some: 0.08, much will: 0.08, the way: 0.08,
    also $: 0.08, good at: 0.08, that what: 0.08, me some: 0.08, i might: 0.08, i'm here: 0.08, by my: 0.08, into the: 0.08,
    is also: 0.08, going $: 0.08, where to: 0.08, at your: 0.08, you mean: 0.08, enough of: 0.08, not good: 0.08,
    or just: 0.08, sorry about: 0.08, will in: 0.08, ^^ this is: 0.08, one to: 0.08, some $: 0.08, that stuff: 0.08,
    STARTS question: 0.07, like: 0.07, want to: 0.07, but i: 0.07, ^ is: 0.07, lot: 0.07, how do: 0.07, to a: 0.07,
    when you: 0.07, good i: 0.07, going to: 0.07, know if: 0.07, how much: 0.07, cannot: 0.07, it was: 0.07, have one: 0.07,
    ^^ this: 0.07, ^ thank: 0.07, ^ could: 0.07, oh that: 0.07, i cannot: 0.07, what to: 0.07, will my: 0.07, '4': 0.07,
    about yourself: 0.07, i guess: 0.07, because you: 0.07, go $: 0.07, maybe you: 0.07, i can't: 0.07, go on: 0.07,
    i'm a: 0.07, ok what: 0.07, is i: 0.07, can a: 0.07, me but: 0.07, was an: 0.07, ^ must: 0.07, or need: 0.07,
    to an: 0.07, was my: 0.07, all your: 0.07, do do: 0.07, good thing: 0.07, same i: 0.07, what it: 0.07, from: 0.06,
    being: 0.06, kind of: 0.06, hey: 0.06, ^ then: 0.06, and a: 0.06, away: 0.06, do to: 0.06, where are: 0.06,
    no not: 0.06, as you: 0.06, so much: 0.06, from $: 0.06, is very: 0.06, is why: 0.06, ^^ but i: 0.06, about $: 0.06,
    hey there: 0.06, ^^ all: 0.06, am so: 0.06, get my: 0.06, we do: 0.06, ^^ i can: 0.06, no one: 0.06, ^^ you have: 0.06,
    ^^ what else: 0.06, ^^ one: 0.06, let you: 0.06, you only: 0.06, are great: 0.06, of all: 0.06, you: 0.05, ^^ what: 0.05,
    too: 0.05, i just: 0.05, of your: 0.05, though: 0.05, its: 0.05, ^^ but: 0.05, hi how: 0.05, it's: 0.05, what you: 0.05,
    and other: 0.05, ^ who: 0.05, or not: 0.05, ^^ i was: 0.05, about how: 0.05, are some: 0.05, see what: 0.05,
    know i: 0.05, have a: 0.04, i would: 0.04, ^ yeah: 0.04, had: 0.04, from the: 0.04, there $: 0.04, where do: 0.04,
    if the: 0.04, can i: 0.03, to do: 0.03, that i: 0.03, you may: 0.03, a: 0.02, ^ can: -0.03, really: -0.03, need: -0.04,
    ^ oh: -0.04, that you: -0.04, on your: -0.04, you know: -0.04, is it: -0.04, with the: -0.04, in that: -0.04,
    think: -0.04, they are: -0.04, ^ sure: -0.04, ^^ i just: -0.04, how about: -0.04, ^^ that: -0.04, things: -0.04,
    in: -0.05, you have: -0.05, don't: -0.05, will be: -0.05, so i: -0.05, most: -0.05, me to: -0.05, as well: -0.05,
    '1': -0.05, no $: -0.05, ^^ they: -0.05, with that: -0.05, every: -0.05, right now: -0.05, with your: -0.05,
    any of: -0.05, ^ very: -0.05, can do: -0.05, a great: -0.05, up $: -0.05, you don't: -0.05, he is: -0.05, you or: -0.05,
    all $: -0.05, am an: -0.05, yes we: -0.05, the right: -0.05, ^^ maybe: -0.05, the u: -0.05, 'yes': -0.06, at: -0.06,
    ^ it: -0.06, up: -0.06, ^ of: -0.06, to go: -0.06, thank: -0.06, can get: -0.06, yet: -0.06, though $: -0.06,
    out if: -0.06, a few: -0.06, great i: -0.06, will i: -0.06, there any: -0.06, for this: -0.06, is great: -0.06,
    too i: -0.06, for more: -0.06, yet $: -0.06, not a: -0.06, much $: -0.06, get the: -0.06, no but: -0.06, him: -0.06,
    ^^ i would: -0.06, will have: -0.06, '8': -0.06, give you: -0.06, should be: -0.06, if it: -0.06, on that: -0.06,
    of those: -0.06, like you: -0.06, ^^ in: -0.06, say i: -0.06, ^^ and what: -0.06, ^^ can i: -0.06, this before: -0.06,
    ^^ and i: -0.06, else $: -0.06, on how: -0.06, on it: -0.06, ^^ i go: -0.06, it all: -0.06, ^^ what if: -0.06,
    like your: -0.06, that's great: -0.06, to say: -0.06, take to: -0.06, welcome: -0.06, i may: -0.06, is going: -0.06,
    you about: -0.06, when: -0.07, i like: -0.07, about the: -0.07, ^^ i have: -0.07, is there: -0.07, too $: -0.07,
    not have: -0.07, even: -0.07, would you: -0.07, actually: -0.07, and your: -0.07, ^ does: -0.07, ^^ how are: -0.07,
    ^ for: -0.07, is to: -0.07, need $: -0.07, HAS return: -0.07, right $: -0.07, ^ that's: -0.07, now i: -0.07,
    such as: -0.07, very well: -0.07, you the: -0.07, were you: -0.07, a $: -0.07, all my: -0.07, alright: -0.07,
    doing well: -0.07, would have: -0.07, ^ another: -0.07, about this: -0.07, at my: -0.07, does this: -0.07, is what: -0.07,
    it does: -0.07, of this: -0.07, or are: -0.07, ^^ how can: -0.07, already have: -0.07, to give: -0.07, does your: -0.07,
    it has: -0.07, not go: -0.07, which is: -0.07, be done: -0.07, am more: -0.07, am still: -0.07, would i: -0.07,
    is too: -0.07, oh okay: -0.07, ^ which: -0.07, ^^ as: -0.07, am really: -0.07, be $: -0.07, hi do: -0.07, just do: -0.07,
    know but: -0.07, on $: -0.07, ^ after: -0.07, as my: -0.07, do some: -0.07, i are: -0.07, can take: -0.07, i sure: -0.07,
    see a: -0.07, you've: -0.07, me an: -0.07, my other: -0.07, with my: -0.08, i want: -0.08, i get: -0.08, while: -0.08,
    he: -0.08, to your: -0.08, okay: -0.08, ^ your: -0.08, you with: -0.08, does not: -0.08, mean: -0.08, what should: -0.08,
    ^ there: -0.08, ^ would: -0.08, you could: -0.08, i think: -0.08, those $: -0.08, quite: -0.08, does that: -0.08,
    but what: -0.08, i'll: -0.08, how many: -0.08, it could: -0.08, me of: -0.08, you also: -0.08, i already: -0.08,
    i must: -0.08, and go: -0.08, great do: -0.08, on what: -0.08, up with: -0.08, do my: -0.08, oh my: -0.08, am actually: -0.08,
    things $: -0.08, like being: -0.08, once $: -0.08, way $: -0.08, how will: -0.08, ^^ what did: -0.08, with them: -0.08,
    anything i: -0.08, more into: -0.08, have good: -0.08, have much: -0.08, i'm just: -0.08, not: -0.09, through: -0.09,
    you will: -0.09, more about: -0.09, we can: -0.09, them $: -0.09, to make: -0.09, during: -0.09, are there: -0.09,
    with you: -0.09, ^^ it is: -0.09, under the: -0.09, have an: -0.09, are a: -0.09, ^^ just: -0.09, it to: -0.09,
    is in: -0.09, ^ o: -0.09, in an: -0.09, one is: -0.09, not even: -0.09, ^ also: -0.09, you see: -0.09, after a: -0.09,
    and do: -0.09, but they: -0.09, also i: -0.09, from you: -0.09, me on: -0.09, only have: -0.09, but she: -0.09,
    get in: -0.09, know and: -0.09, to not: -0.09, so its: -0.09, 9 $: -0.09, ^^ you like: -0.09, hi that: -0.09,
    up all: -0.09, be do: -0.09, have with: -0.09, is 9: -0.09, like because: -0.09, many 9: -0.09, out do: -0.09,
    to own: -0.09, i am: -0.1, they: -0.1, still: -0.1, how to: -0.1, which: -0.1, ^ ok: -0.1, ^ did: -0.1, there is: -0.1,
    thank you: -0.1, i could: -0.1, between: -0.1, have not: -0.1, have the: -0.1, and how: -0.1, ^^ is it: -0.1,
    in to: -0.1, has been: -0.1, too much: -0.1, could i: -0.1, of it: -0.1, was in: -0.1, was your: -0.1, ^^ is there: -0.1,
    do is: -0.1, after my: -0.1, take a: -0.1, will do: -0.1, am kind: -0.1, think so: -0.1, too many: -0.1, too for: -0.1,
    some kind: -0.1, STARTS receipt: -0.11, HAS farewell: -0.11, have to: -0.11, in a: -0.11, them: -0.11, when i: -0.11,
    another: -0.11, u s: -0.11, because of: -0.11, around: -0.11, o: -0.11, and can: -0.11, really i: -0.11, ^ really: -0.11,
    doing great: -0.11, why do: -0.11, well how: -0.11, go out: -0.11, it a: -0.11, she has: -0.11, you not: -0.11,
    up on: -0.11, you got: -0.11, lot to: -0.11, STARTS anaphor: -0.12, will: -0.12, i do: -0.12, if i: -0.12, should: -0.12,
    also: -0.12, because: -0.12, than: -0.12, ^ we: -0.12, for you: -0.12, sorry: -0.12, ^ a: -0.12, don't have: -0.12,
    for your: -0.12, not like: -0.12, am sorry: -0.12, the most: -0.12, ^ just: -0.12, you were: -0.12, am well: -0.12,
    in any: -0.12, am on: -0.12, have another: -0.12, much i: -0.12, my own: -0.12, also do: -0.12, for not: -0.12,
    out for: -0.12, and: -0.13, it: -0.13, want: -0.13, by: -0.13, have you: -0.13, you must: -0.13, get a: -0.13,
    there are: -0.13, else: -0.13, maybe: -0.13, ^^ can: -0.13, me too: -0.13, do it: -0.13, ^ they: -0.13, before $: -0.13,
    out and: -0.13, about a: -0.13, about when: -0.13, i mean: -0.13, need it: -0.13, ^ go: -0.13, when to: -0.13,
    can: -0.14, ^^ i: -0.14, as: -0.14, ^^ i am: -0.14, HAS transition: -0.14, is a: -0.14, much: -0.14, before: -0.14,
    ^ well: -0.14, not really: -0.14, do that: -0.14, is $: -0.14, for $: -0.14, i take: -0.14, ^ one: -0.14, go for: -0.14,
    get more: -0.14, well that: -0.14, k: -0.14, she is: -0.14, want $: -0.14, do a: -0.14, be: -0.15, you $: -0.15,
    could: -0.15, now: -0.15, one of: -0.15, all the: -0.15, could you: -0.15, this $: -0.15, '5': -0.15, ^^ could: -0.15,
    ^^ could you: -0.15, myself $: -0.15, being in: -0.15, been there: -0.15, HAS anaphor: -0.16, you can: -0.16,
    ^ in: -0.16, not $: -0.16, ^^ the: -0.16, already: -0.16, ^^ it: -0.16, their: -0.16, until: -0.16, what other: -0.16,
    you going: -0.16, to i: -0.16, me $: -0.17, know what: -0.17, ^^ and: -0.17, am good: -0.17, how can: -0.17,
    or a: -0.17, know how: -0.17, good to: -0.17, that's: -0.18, am doing: -0.18, a good: -0.18, in this: -0.18,
    stuff: -0.18, ^^ what can: -0.18, e $: -0.18, hello you: -0.18, one: -0.19, may: -0.19, very: -0.19, these: -0.19,
    she: -0.19, if my: -0.19, like a: -0.19, to $: -0.19, you are: -0.2, you want: -0.2, ^ and: -0.2, should i: -0.2,
    for me: -0.2, is not: -0.2, and what: -0.2, many: -0.2, o k: -0.2, other: -0.21, yes i: -0.21, has: -0.21, is that: -0.21,
    myself: -0.21, t: -0.21, yes $: -0.22, our: -0.22, ^^ my: -0.22, HAS closing: -0.22, i'd like: -0.22, me the: -0.22,
    but: -0.23, all: -0.23, great: -0.23, to be: -0.23, good how: -0.23, some: -0.24, ^ if: -0.24, ^^ you: -0.24,
    ^ not: -0.24, way: -0.24, pretty: -0.24, say: -0.24, ^ i'd: -0.24, maybe i: -0.24, to: -0.25, of: -0.25, what: -0.25,
    those: -0.25, ^^ is: -0.25, do i: -0.26, it $: -0.26, you need: -0.26, that $: -0.26, take: -0.26, i know: -0.26,
    WORDS 1: -0.27, THEN anaphor: -0.27, ^ will: -0.27, ^ me: -0.27, i'd: -0.27, or: -0.28, this: -0.28, were: -0.28,
    ^ have: -0.28, about you: -0.28, me what: -0.28, the: -0.29, ^ do: -0.3, would: -0.3, STARTS cue: -0.31, well: -0.31,
    must: -0.31, THEN receipt: -0.32, an: -0.33, ^ are: -0.33, now $: -0.33, what i: -0.33, am a: -0.35, there a: -0.35,
    if: -0.36, need to: -0.38, WORDS 2: -0.38, 'no': -0.39, HAS thanks: -0.4, THEN link: -0.42, what if: -0.45,
    more: -0.46, that: -0.54, STARTS reply: -0.55, STARTS link: -0.89}
fingerprints: 0025ef72 00376e8d 008a6c0c 00a59945 00dc1359 00e7c9a3 0145aefb 015f2f70 01dcdf0b 01dcdf0b 0212db84
  0224c852 027c59d9 029168a0 0303b27e 031d74fa 031d80de 033d2167 0357d5a0 041baae5 04227e9b 04333444 046f24e1 04862aed
  04a4f571 04cddd91 04dd2b4d 04e7f3a2 05122bd0 053863d3 05613f3f 0571d3f7 059dc5aa 0608ca76 06367955 0638928c 067f1ea1
  06997c44 06e0b483 073b5c2a 07593064 07a186e7 07ad37eb 07bcb73c 081764fe 085768b0 0875a87f 089e5a8a 08f152eb 093b1930
  09445991 09609ed6 097b5ff5 0994b56c 09b6e9c6 0a46a895 0a80348c 0a93b59a 0ae7fdbc 0aef72f1 0b058df8 0b331933 0b34830e
  0b5dde92 0b620fe5 0c321544 0c4cd406 0c58dcf6 0c7e21c7 0d039e3f 0d3350c5 0d3b8abe 0e2c7ed2 0e57d921 0e715789 0e7c1023
  0e909f1d 0eadabb8 0ed0512f 0f005037 0f16d7aa 0f16d7aa 0f3a09ac 0f3bc4b7 0f9f7709 0faf3e38 0fd9f102 0fdf4016 1064329b
  1078a820 10974904 10993d97 113381c5 11749733 11e93705 11ea6847 1246c56e 12b21c4e 12d147df 12d5cca6 12dd857d 12f55ed4
  1305efb3 1306c365 1306c365 13105f66 1334b3d8 13531ab6 138700ae 13a1ec50 13a1ec50 13a8738d 14325762 14787966 14b5c1ca
  14b78465 14bf0473 1503af62 15049f99 150dcde9 15332f82 1534275c 15370635 156d15b5 15729342 15b2b46f 15e2ceab 1687a408
  16ad68dc 16b6c81c 16c66da9 16f71ef4 17794603 17b3119f 17f3c200 17fb3412 18169ae0 1863b90e 187f70bb 18c8b307 18d86e7c
  18e4d2b3 18fc54fd 190327b2 1909ce40 199e756f 19b24320 19b24320 19ea3183 19ec9fbb 1a3a7070 1a3dc59e 1a415ed2 1a4db60a
  1a8b5ac0 1a9ead45 1a9ead45 1ac5979d 1b0a4b2d 1b2a51db 1b2a6dd3 1b4e7e79 1b70ac88 1b824434 1b9228f0 1be403da 1c04968d
  1d08bd8c 1d09ab9f 1d38e8fe 1d47a82c 1d52e47d 1db4fd93 1dbf1ecf 1dc1d3dd 1dc662fd 1de196b6 1e3a025f 1e5187e7 1e59afe8
  1e695d26 1e7e36d4 1eb87e0c 1efa43c2 1f2c1046 1f55b8ba 1faa93e6 1fb359ad 1fc014b3 1fceacf7 1fd6feb7 202fc338 20b22734
  20b59163 216e8695 216e8695 217a099b 219c6e12 21b5cef1 220b8e67 225f3c6d 22ba4e79 233ebdf9 233f71f6 234d204d 234d204d
  23a8ab96 240fffd8 241ea4ae 2454ce60 2475847a 249ac5ad 24b40951 24f98939 24ff9956 2503ee92 257a7515 25a45804 25b41838
  25bc04aa 25f21564 264cff7c 264e1f7c 264e7629 264ffa66 268917da 26945c28 2695c82f 26a9e3be 26cd81aa 26fa7451 27095bea
  2723af20 274c7557 27500357 27a03490 27a6f7a8 27b413c6 27b89ed0 27b89ed0 2803f618 280b9d77 2816ac8a 288ebbaa 289abec6
  28aebb46 29369334 29429822 29429822 298fe745 29cc6fb7 2a489735 2a50e378 2a946650 2ab80d89 2ae9a44e 2b74e4b9 2ba25560
  2bb486ab 2bf81df2 2c0e1760 2c48ded3 2c55c427 2c73f394 2c8eeb46 2cc875c4 2d29422d 2d55e783 2d7d9c0c 2d85511f 2db4c72b
  2db5425f 2df0ec93 2e07d71f 2e07d71f 2e217cb1 2e234e5a 2e3bcdfb 2e9d7ea6 2ecc70ca 2ef40fe5 2f0eff39 2f19d298 2f28a92f
  2f4dcb45 2f91495e 2f9e05ce 2fa1c4f5 2fcf125d 2fd911dc 2ff0ee63 304b7bde 304ed607 305cdfd8 30654973 30818592 3086a2d9
  30a4e6ab 30d681d8 30dfcde0 30eb4229 30fc51cd 30fe7eaf 3100a5b4 312be8b7 31423545 31485efb 3153b66e 3165b7f9 3196d385
  31b0ccd7 3202eb01 3206d20c 3217dd33 325d2ba8 32739e80 32d552a1 32e3c8e3 332d20f0 3395819b 33ac001b 33eadf37 33ff61f1
  34157dc1 34175f5d 34306ff1 3454beee 347683ed 349333a5 34e4e762 34e879d6 34e879d6 3500a564 351f0b0e 357f96b3 35aa4a79
  35b5aada 35f520fb 362b0220 3633bc36 367ec8f4 36d1c840 36fa9de9 37084329 37919aee 3797c4ca 37f276fe 387f746e 388602e4
  389f3a8c 38a4ed84 38b5e4b5 3935086a 399d91d2 39ab8dda 3a42ff6c 3a533483 3a663d97 3a7edcd8 3aa748ab 3abb8b60 3ae4f228
  3b0fb00a 3b318058 3b55a2e5 3b8418f7 3c390474 3c5e78d1 3c7d2e15 3cbb195e 3cc7fca4 3cdc3bc2 3cf2d148 3cfb4af7 3cfd9f3f
  3d55f545 3d956440 3dc19d65 3e9acef8 3ebb0dab 3ebfed47 3ed3c89b 3f216ede 3f7fabc8 3f866a13 3f866a13 3f9bbe38 3fc61880
  3fc61880 3fd8c21a 3ff899cf 40141b32 4028ceb2 405c9b08 40882a5e 4094e5fb 409c1bd8 40cc5e51 40f5bc98 410d5027 416d9032
  41835475 4190cc44 41c61314 41e2fef6 425db10b 426c91ac 427bd636 4292a112 42942499 42a1bdcb 42a54d9f 42d9548a 432d5654
  43430b11 434d9459 436534ea 43e1e99d 442fad83 44756df4 44830212 44f1a6fc 44f1a6fc 4548e362 45ac3eff 45b615d9 45be8bb5
  45de0fc7 45df8f00 45e91b9c 4608f434 460ce8ef 461b299e 46854dec 46a3aa77 46ec8eb9 46fac6fa 4738944d 47447f50 476f5dba
  47a08779 47d056da 480a576b 484f7a7f 485ea6a9 48627f4d 48a9d919 48b9da67 48e0f6cd 48e1a6ea 492765c1 493146e9 49701c06
  4984bfb5 499d5629 49d725b2 49dc3bf1 49fb9cce 4a400d5c 4a44dbcd 4a68c493 4a6a07e6 4a79042f 4a79042f 4ab4809d 4ad455a4
  4baa4f24 4c00ed40 4c0f3232 4c189a94 4c3922d1 4c5de4fa 4c9d64ea 4cc70474 4cd8e28a 4cd93a30 4cebe0d4 4d19ccff 4d748ed3
  4de2fb70 4de4b227 4e1d7775 4e4045fc 4e5d96e8 4e77334d 4ea7e63f 4f2888b2 4f343c3c 4f5e6660 4f7b146e 4f9caee2 4ff61e0d
  5045307f 5055574f 509f911a 50ac60c8 51110401 51410d38 51590e7e 5195bb49 51a1c582 51dcec76 51e9994f 5203d125 52158d71
  52158d71 525acdb3 52812861 528820cb 528db6c1 52aaf8bc 52d35921 5306ecc0 5318f61f 532bff20 532c08b9 53681a0a 537eed76
  5390e1fa 53a30baa 54084a51 54250b6a 5427fae1 5439522c 54e0c249 54e5d105 54fb8f27 550e189d 551677a8 551677a8 554282ac
  5544d58d 563457a4 56356cae 56801e24 5689efa7 56d8455b 57afd2f5 57afd2f5 57d7e340 5814e0d7 58596edd 59147ed1 594c4988
  596d2530 596ec99e 598cd0a5 59a14b9e 59a3a425 59b8e165 59cd1086 5a1bb89f 5a2d39a8 5a2d7261 5a2d7261 5a5cb042 5a7612b3
  5a8efa08 5a961ea2 5ad9b4d9 5b168f22 5b4b04ef 5b6fd686 5b725787 5c190164 5c3ad026 5c3db6d0 5c798a8c 5ca88d74 5cb1ac24
  5cb71e22 5cdc6628 5ce30b81 5ce6e5aa 5dfb0529 5e28bfad 5e28bfad 5e5008d0 5e61b98d 5e8e0f0d 5ea35989 5ead687f 5ec9130a
  5f10f840 5f12820e 5f9504d7 5ff7cebb 5ffa8629 60168dcf 6033d38e 60555c73 6075905a 60a18e84 60b5d0ea 611c6dec 611eea23
  613217aa 613caf9b 613dc429 614832a2 615007e6 61654c5e 6170f6ed 618804aa 61b5f963 61d98b44 61efd179 61f540ea 620e85d4
  624c1eda 625cfef9 625cfef9 6268f45a 62827f42 628d2c0b 6290034d 6297f7b7 62dc367c 62e49ce7 62fd1a37 6300a030 6303faa4
  6354679f 635693b1 63895b0f 63b0ea3d 63b8bed8 63c2166b 641a98f7 64c03031 64d26ffa 65192224 654f1ff2 6583f538 658b00e1
  6594c7da 65c9f4b1 65f2ea93 6601a238 661b6539 661b9c99 666589a1 667fa683 669ac76f 66bb5b77 66cd8d6c 6740ca6a 6743d17f
  67519959 67585c60 677f0b4d 67b170e3 68124d11 68450bd2 684ba115 685643ef 686d6256 686e804d 687eaa97 688702a0 68af4c1f
  68b8e501 68bc81fa 693afaf5 694235bb 696a3497 698cbe35 6997b635 6a0d79b0 6a96c3e0 6aaa0d1c 6ab37410 6ad02d62 6adab8ea
  6b49cca3 6b4a45be 6b98ce24 6b9debca 6b9debca 6ba1377c 6be1c97a 6c2eabc0 6c53ffc7 6ced9401 6d1b54b9 6d22872a 6d7aabb9
  6d83ea27 6dcd23ce 6dd70a7b 6de6a3af 6e008e1f 6e09fd71 6e1b56f5 6e260872 6e811430 6e9f2916 6f285402 6f455f76 6f4ec221
  6fcd7c0d 6fe47e95 6fe6df81 70116a5e 70250863 702860e6 70754c40 708283e8 708b8f46 70ae8baf 7151d02a 718869d7 7191d2e7
  71a92808 71d5a206 71e35914 71f40e36 723bc753 72480e5e 727d151f 72e12c93 72eaa75c 72f0e34c 72fef3be 731ade2b 7329c38e
  733e4124 73459022 7357eb4f 73a4eca3 73cd29ae 73e702a5 7436010c 7466f338 7473f111 749f4dd5 750d2378 7520d305 752572db
  7540099a 7541d10e 754761ab 754bab40 75573638 75a50c53 75a8b90d 75b81264 75d16996 75db5efa 75e6992f 7638b7ea 7638b7ea
  763d5c2a 7672e253 76bb5513 76bb5513 76dbac3f 77af6f7e 77b6891a 77cf9b84 78104b1e 78210894 78574b32 789bbdcf 78b3592e
  78bff7a4 78d4e587 78f53bde 7939f2ee 795de110 795de110 7978c3f6 797a0f82 797a0f82 797a59fe 79c1a080 7a0a30e2 7a3645c7
  7a882e0a 7ad74320 7adac4a6 7b2dfe37 7b4f0266 7b7b440e 7c269aa5 7c4667c0 7c4b5f41 7c875aed 7cc1831e 7cec2d8c 7d2143cc
  7d25ae26 7d303f71 7d35454c 7d5d22cd 7d6298fe 7d655a85 7d68f66b 7db138d3 7dbb94db 7e093f26 7e0af464 7e13277b 7e30ce37
  7e6f0fe7 7f0184b8 7f118328 7f189728 7f57d61b 801062c0 8038ca15 8038ca15 80622e8a 809b81c7 80d8e1e6 80e44dcc 80f44293
  81202334 81c275b6 82108ad3 825681b9 82b67acb 82e5bf21 82e8d4cb 82e93305 82f033d6 8301b0c4 8309477a 83267c16 834e448a
  83539cc7 83600a3e 8374c790 839c7def 83e56dde 8415fb9a 841fe370 843a737f 843dcc38 8456e6d6 8476f632 849847b2 849c690b
  84c0b432 85681544 85a5097a 85c9522e 85ca9376 85cb9b25 85dd20fd 85dff63b 85f3be55 864f94fb 865e3d2b 8675f16d 86ad81d6
  86bab459 871339fb 8725b51b 873b4439 873da94b 87427ed7 874d2438 8764227c 877b261b 878881b8 8794be75 8798263b 87a89c26
  87c1c484 885982b3 8869fd44 88d2d235 88df6511 88f54d90 88fc7001 8908d233 894699e2 899072d7 8a2639ca 8a6efaff 8b09a275
  8b62ef52 8bbd16ca 8bcd26c4 8beeed81 8bf2c387 8bf560ee 8cdb0865 8ce406e1 8cf5726c 8d2af8d6 8d35fb3f 8d7c6775 8d9cf8f0
  8dbf421c 8dd68f6a 8e0c89d7 8e14731c 8e2c2a11 8e403664 8e453e3e 8e592957 8e6ef833 8e82277b 8e8250d8 8e9ef628 8eab4d8f
  8ebba34f 8ebc64a7 8ed3b7e0 8f02b2d3 8f267bfd 8f3cc874 8f46e30c 8f605c3e 8f870ef8 8f8b2387 8f9fef57 8fab403c 8fcb3649
  901c4364 9023a023 9026a430 9031abca 905bce54 90be87fb 90bf1209 9105a03b 91552501 91552501 91a13d1c 91dea848 92229b12
  92ee6796 93114550 9354d569 93813f65 93848bb8 93848bb8 93a8b6e9 93aa77d8 93ba7d33 93cf5b9c 93fcaba8 9407ac64 94091957
  9438f45d 9466e14a 9477c93b 94d6a457 9551eb37 9593ff84 9593ff84 95a1e1a3 95bf16d0 95f98309 96008a14 96264049 9658e47e
  968bc346 968e5a5c 96e25c27 9713a157 972fd28c 973fe5e5 973fe5e5 976ee6a1 979ec475 98096621 98096621 98385b16 9879df86
  98c7bd9a 98fa2531 993286dc 9940a31e 99419905 99860706 999f8181 99cbd629 9a039138 9a068f3d 9a0e7d14 9aa8e337 9ae6f817
  9b14d026 9b29288f 9b3ebc40 9b4e0eef 9b5c82f5 9b5c82f5 9ba0921b 9baa3187 9baa3187 9bbe5efe 9bf5c729 9bf5c729 9c1d4b57
  9c309cf5 9c33cf67 9c5ee856 9c5ee856 9c82a98b 9cb7d933 9ce716c2 9cf1e522 9cf8b9a6 9d0760d6 9d50d24f 9d53c885 9d552c14
  9d6b6299 9d7be176 9d8606af 9dbd0226 9dd1cfd3 9e1efd0f 9e3662dc 9ecabd52 9f445da2 9f8bc885 9f8ebd0b 9fc2564e 9fe7a65e
  a0460af6 a0482a2f a0864c3c a0b80dc6 a0deda76 a0fc7787 a1233ce0 a12da350 a187960e a18ad99d a1acb1ea a2068734 a20aebb6
  a2247be5 a24bd4d0 a28c64c9 a2c4b26d a2d5a962 a2fb0faa a30a4e9a a35653f8 a3570690 a381707e a381707e a40e5c96 a40e5c96
  a45bef3b a45bef3b a4600d20 a49fccff a4d65e9b a514d1e2 a52c47e5 a58d21d5 a5a7b2e2 a5bf2ee8 a6045b2e a616b4e1 a6211311
  a6498d00 a65b6900 a671e06e a6a19820 a6c7870b a6d313ca a70a7094 a70de502 a767c637 a77c3f50 a7dca958 a822276e a83de034
  a868c2b9 a878211f a8ba811e a8e186e4 a8ed1ac9 a8fd20f2 a91dcaa5 a9602484 a960f955 a970cb96 a9ad074e a9b6ec21 a9b9187f
  a9df7327 aa06478a aa1f0cd7 aa5023b7 aa7636bf aa7636bf aa8857ea aa8857ea aad351e6 ab130096 ab421085 ab975ead abd7cd13
  abf248ee ac050e56 ac0cd86c ac3c1cd7 ac3feace ac6ba83c ac6bd89f aca8a829 acd6a1b8 acd82330 acdb47b4 acdb47b4 ad016393
  ad199771 ad4789fa ada86d83 adaa32df adbc7cb5 ade4d1fc adfaa9b9 ae2b3e40 ae7827af af4522bd af7a789a af9b7117 afa15837
  afbcacc9 b0077526 b038e774 b08f0c84 b08f0c84 b150890c b192a676 b1d9ead5 b1f5fb4c b1f7ff96 b1ff2f82 b203737e b21144af
  b231146a b2fb943d b33bd138 b340df51 b34df1ab b3a2aa72 b3b90fe3 b429d569 b458f52a b45f42c7 b583ca6f b5bd55a1 b5c878fb
  b5edf27c b5f4aa09 b6184e23 b62ae2c1 b62e8009 b67890b3 b6799bb0 b67cc815 b6a79a3d b6f58cd4 b73f521b b7513653 b77a0e01
  b7c8d126 b7e839f6 b7fbaca6 b81be454 b8287420 b82b176d b833e30b b85295bb b8f6bc4d b93fdd16 b96164c2 b98ba4ea b9c83c9a
  b9fda3cd ba06a679 ba39d9b3 ba8f75d8 ba98bdf9 babbd2cd bb5bc1d2 bb8a3893 bb98e2a0 bbc246a0 bbcaa2a8 bc0de479 bc17dfc6
  bc184031 bc295f97 bc6b7e1b bca6cfde bcda8c8c bd1294bc bd1c106e bd5f6826 bd985dd3 bde660b7 bdff7f3f be01d16c be01ee13
  be21aed2 be710c49 be91abd6 beffce05 bf0731cc bf59d1ae bf649a3a bf6e05a4 bfb9798e bfd8a40d bff99964 c0099632 c019e637
  c01c7c55 c03950e1 c042dbea c047f044 c06f1291 c0788ff6 c08d243a c08dca5c c0a0a983 c0a4b317 c0f123c2 c0fde1cd c1481819
  c15ce34c c17efa45 c190e693 c1e90cbd c1e90cbd c1f66200 c1f8d4e9 c2338600 c296ac22 c29c586a c2c314a2 c2d22f21 c2e64974
  c3085401 c30d3d89 c3246a81 c35ad3af c3ba9371 c3bd6dfd c3eff32f c3f47e4f c480b131 c49071cd c4c2e9f9 c4c90e6f c4f7d252
  c4f9f021 c55b8fda c5704f4a c5ab624e c5c7546d c608c8f3 c61a6c03 c6329428 c65d66c9 c6d43744 c72e0538 c747d485 c779144d
  c7b7f3d5 c7ba6e8d c7cf89d6 c80a2497 c81c01a7 c846f1b2 c86f1d94 c8701c6c c870990e c873541b c8d43210 c8f9aba1 c9719ac8
  c97efe03 c995b6b5 c9fcf185 caa3c263 cadd49b1 cb10febb cb168e43 cb786b50 cb888d29 cb9ea1bc cbb7e7cd cbdb347d cbe88be5
  cbee6f3f cbfb9e69 cbfc726d cc13cb99 ccc274f4 ccd25718 ccda43da ccfd615c cd5b87b4 cdd4a936 cde03d01 cde20447 ce3f8144
  ce5e25d6 ce7bf591 ceb79c66 cf03bbfd cf0fa3c4 cf478e55 cf64e6db cf678c7d cf89132f cf9cde8b cfaed8e0 cfb2ef57 d023ed93
  d0822a46 d0d7a869 d11ffbda d1204714 d146bf52 d17c9de9 d18dab3b d1c6d27b d2c8addb d2d2f12b d31dfef3 d346c2cc d37d83d9
  d3b179ba d3cfd2dc d40301cb d42d3ed1 d4456911 d4593645 d4a6762d d4c5981f d4ebcd25 d50e8332 d55b99a1 d55c7f8f d5651cbf
  d577efe3 d587357e d5a8698e d5e10521 d612d6dc d612d6dc d622042d d6287149 d682674d d6943ba1 d6c26ab8 d6fe9dae d7316b59
  d7316b59 d734a8ac d73d178a d7547a72 d774b460 d7821e54 d78cc8ef d7bc2030 d7de0987 d7f2d784 d7fc43cc d817ce95 d825b6c8
  d8496557 d859ff33 d85e2d36 d868fb69 d8ec1978 d8ff455d d909a6db d94f049c d9ee4bdb d9f2cbfa da05b25f da24334b da2f2530
  da33077e da77b70f da83f124 da9f3899 daec3f21 db36993a db57d15f db8d7ede dba78427 dbb7cca8 dc2240a3 dc2240a3 dc4abf99
  dc5ecfe6 dc7ce46e dc908f95 dcb3b5c5 dcbd7f79 dcdcf80e dd0b9e5c dd0cd68b dd998ccc dd9e88b7 ddbf5fd2 de4a56a0 de5aeaaa
  de5c0b31 de807fe7 de9577b3 dea1583b deb94e03 dee3105e deee4cd2 def3f0e4 df295047 df3e6f12 df6d4a91 df926681 dfb98033
  e0163938 e02f7431 e0593737 e0641d4e e097ab29 e11e915e e122d44f e1320b24 e1a482de e1a70563 e1d4812f e227d557 e22a1538
  e26fc3bb e2d748c5 e2ef1a88 e2f0f990 e2ff0509 e30d4426 e363f06d e364e6de e3899dab e39589da e457421a e4e8cf8c e53091d1
  e545c327 e54cd776 e55a0f54 e5781f4e e61d8323 e6309291 e65ab7cc e6a445fe e6ee2183 e6ef865a e6fd24c7 e733dec3 e7efaddf
  e810db7b e857befa e8859b62 e890eb54 e89c65ed e8ae820a e8b0f978 e8f15223 e8f6632e e903adab e918390a e955f1ff e997e7d4
  e9b5cac0 e9d5d5a5 e9db24ca ea363982 ea698273 ea799b57 ea9900c5 eabeccd3 ead13ee6 eaeb7abd eafaa102 eb734989 eb76e80e
  eb7d99bf eb8bc11c eb8db621 eb90d26a ebf96a1c ec4e99ef ece08f80 ece11a60 ece4ec99 ed0031c2 ed18d726 ed5cae28 ed89b78f
  ed925e7e eddd101b ede1f982 edf0b810 ee75431a eedc7e7d eefc183e ef480712 ef4eaad6 efb27eb7 efcb441f efd9a5a0 f00dc899
  f00dc899 f01027ae f02748ca f0545cab f0563781 f06d86a7 f07c8a60 f081e994 f08c23bf f110d83d f152c080 f160c953 f1977d14
  f2022a3f f22e5be0 f23248cb f23248cb f24cb721 f26d27f6 f27a811a f298c8ce f2c57670 f2c9f008 f2ca8a63 f35df1c4 f37932a9
  f38e6aff f3925754 f3a4b165 f3b64d58 f40b6c17 f453b698 f470ba79 f4941f65 f4ad34fd f4ad34fd f4bd656d f4bd656d f4c3d0e3
  f4efecfc f55d4051 f5978f72 f5ed1115 f63daf26 f6c975cf f7277696 f72dd9ad f7414444 f77d8634 f7abafe0 f7c53107 f7f937cd
  f810b058 f810b058 f81fc85c f82b2dc1 f86c33ea f87aebf5 f8b051b7 f8b051b7 f9326225 f9bb6503 f9cf4c92 f9f22c7d fa6b20d5
  fa80e2c6 fa839818 fa8fef30 fa9f6243 faad8a3d fac0681a faff3c5f fb81a1b1 fb90d51d fb90e660 fbade8b7 fbb69521 fbb69521
  fc05c2bc fc079b15 fc230de4 fcbc064d fcd476d0 fcdcb809 fcf172f2 fcf1c8de fcf6416f fd3401bd fd57900d fd5c53b4 fdc8f0a7
  fde038fe fe13b85a fe4e7f90 fe5f226d fe778018 fec5558e ff15c38e ff1cbf1b ff7d455b ff982537 ffbf1c85 fff7dcb6
