training:
  dialogues: 64
  boundaries: 288
  seed: 0
  cues: classes
  command: python scripts/train_segmentation.py $DATA
  credit: ['GUM, Zeldes et al.; annotations CC BY 4.0']
scales:
- text_sizes: [3.0, 66.0]
  segment_lengths: [1.36, 7.41]
  weights: {segment: -7.394, length: -4.982, length-squared: -1.385, first-length: -0.277, last-length: 0.242, burstiness: 0.822,
    cues: 0.575, cues-nearby: -0.232, cohesion: -1.642, wide-cohesion: -1.186, texttiling: 0.441, new-words: 0.015}
galley:
  cue_words: {any: 1.0, first: 1.0, is: 0.383, new: 1.0, known: 0.714, in: 0.344, was: 0.382, an: 0.429, each: 1.0,
    thanks: 1.0}
  rules:
  - above: {cue: 1.5, cohesion: 0.014}
    at_most: {cohesion: 0.0191}
    confidence: 1.0
  - above: {cue: 1.5}
    at_most: {cohesion: 0.0002}
    confidence: 0.7292
  - above: {cue: 1.5, cohesion: 0.0088}
    at_most: {cohesion: 0.014}
    confidence: 0.7143
  - above: {cohesion: 0.0049}
    at_most: {cohesion: 0.0086, cue: 1.5}
    confidence: 0.6667
  - above: {cue: 1.5, cohesion: 0.0191}
    at_most: {cohesion: 0.0251}
    confidence: 0.6
  - above: {cohesion: 0.0251, cue: 1.5}
    at_most: {cohesion: 0.0309}
    confidence: 0.5385
  - above: {cohesion: 0.0789, cue: 1.5}
    at_most: {cohesion: 0.0818}
    confidence: 0.5
  spacing: 1
live:
  threshold: 1.89
  cues:
    earlier: {THEN question: 0.85, STARTS frame: 0.75, THEN cue: 0.74, WORDS 1: 0.73, HAS transition: 0.33, WORDS 8: 0.22,
      THEN anaphor: 0.19, STARTS anaphor: 0.16, HAS anaphor: 0.06, STARTS question: 0.06, HAS closing: -0.05, THEN reply: -0.05,
      HAS return: -0.22, ASKS: -0.29, WORDS 16: -0.34, STARTS receipt: -0.52, HAS thanks: -0.52, STARTS cue: -0.54,
      THEN frame: -0.81, HAS request: -0.98, WORDS 4: -0.99, ENDS ASKING: -1.09, STARTS link: -1.15, HAS farewell: -1.24,
      THEN link: -1.37, STARTS reply: -1.48, WORDS 2: -2.47}
    last: {WORDS 16: 1.32, THEN link: 1.26, HAS return: 1.14, THEN anaphor: 0.42, STARTS receipt: 0.4, HAS thanks: 0.4,
      WORDS 8: 0.32, STARTS frame: 0.25, THEN question: 0.24, WORDS 4: 0.18, HAS farewell: 0.12, HAS anaphor: 0.03,
      HAS closing: -0.01, HAS transition: -0.03, STARTS anaphor: -0.11, STARTS reply: -0.11, THEN cue: -0.22, THEN reply: -0.55,
      ASKS: -0.6, WORDS 1: -0.62, STARTS question: -0.66, THEN frame: -0.92, WORDS 2: -1.25, ENDS ASKING: -1.29,
      HAS request: -1.62, STARTS link: -2.06}
    link: {NEW 16: 1.44, UNTIED STATEMENT STATEMENT: 1.44, SHARES WITH LAST 0: 0.48, NEW 8: 0.4, TIED STATEMENT STATEMENT: 0.31,
      NEW 2: 0.17, SHARES WITH LAST 1: 0.13, NEW 4: 0.06, UNTIED QUESTION QUESTION: -0.01, SHARES WITH LAST 2: -0.17,
      TIED STATEMENT QUESTION: -0.2, NEW 1: -0.28, UNTIED STATEMENT QUESTION: -0.31, SHARES WITH EARLIER 0: -0.39,
      SHARES WITH LAST 3: -0.5, UNTIED QUESTION STATEMENT: -0.63, TIED QUESTION STATEMENT: -0.65, SHARES WITH EARLIER 3: -0.66,
      SHARES WITH EARLIER 1: -0.7, SHARES WITH EARLIER 2: -1.09, NEW 0: -1.86}
    this: {HAS return: 1.42, STARTS receipt: 1.07, HAS thanks: 0.76, THEN anaphor: 0.5, WORDS 8: 0.48, HAS request: 0.46,
      STARTS question: 0.43, WORDS 2: 0.24, ASKS: 0.23, HAS transition: 0.21, THEN frame: 0.08, WORDS 4: 0.05, THEN question: -0.01,
      HAS closing: -0.03, STARTS frame: -0.17, STARTS anaphor: -0.18, WORDS 16: -0.21, THEN reply: -0.33, ENDS ASKING: -0.52,
      WORDS 1: -0.62, THEN cue: -0.64, STARTS link: -0.68, HAS anaphor: -0.74, STARTS reply: -0.74, STARTS cue: -1.19,
      HAS farewell: -1.72, THEN link: -1.89}
cues:
  earlier: {STARTS frame: 0.85, THEN cue: 0.78, THEN question: 0.72, WORDS 1: 0.38, STARTS question: 0.29, WORDS 8: 0.23,
    STARTS anaphor: 0.23, HAS anaphor: 0.21, HAS transition: 0.21, THEN anaphor: 0.19, HAS closing: -0.02, THEN reply: -0.04,
    ASKS: -0.29, WORDS 16: -0.4, HAS return: -0.42, STARTS cue: -0.52, HAS thanks: -0.53, STARTS receipt: -0.54,
    THEN frame: -0.76, WORDS 4: -0.89, HAS request: -1.01, STARTS link: -1.09, STARTS reply: -1.12, ENDS ASKING: -1.19,
    THEN link: -1.47, HAS farewell: -1.47, WORDS 2: -2.53}
  last: {THEN link: 1.5, HAS return: 1.23, WORDS 16: 1.1, THEN anaphor: 0.52, STARTS receipt: 0.44, HAS thanks: 0.44,
    THEN question: 0.23, WORDS 8: 0.21, WORDS 4: 0.04, STARTS cue: 0.03, HAS anaphor: -0.01, HAS closing: -0.02,
    STARTS reply: -0.06, HAS transition: -0.08, STARTS anaphor: -0.1, HAS farewell: -0.14, STARTS frame: -0.15,
    THEN cue: -0.26, WORDS 1: -0.32, THEN reply: -0.48, ASKS: -0.57, STARTS question: -0.73, THEN frame: -0.73,
    WORDS 2: -1.08, ENDS ASKING: -1.39, HAS request: -1.47, STARTS link: -1.48}
  link: {UNTIED STATEMENT STATEMENT: 1.4, NEW 16: 1.35, SHARES WITH LAST 0: 0.51, NEW 8: 0.36, TIED STATEMENT STATEMENT: 0.34,
    NEW 2: 0.19, SHARES WITH LAST 1: 0.16, NEW 4: -0.07, UNTIED STATEMENT QUESTION: -0.14, SHARES WITH LAST 2: -0.16,
    TIED STATEMENT QUESTION: -0.25, NEW 1: -0.28, SHARES WITH EARLIER 0: -0.47, SHARES WITH LAST 3: -0.56, TIED QUESTION STATEMENT: -0.64,
    SHARES WITH EARLIER 3: -0.74, UNTIED QUESTION STATEMENT: -0.75, SHARES WITH EARLIER 1: -0.79, SHARES WITH EARLIER 2: -1.2,
    NEW 0: -1.61}
  next: {THEN link: 1.78, THEN reply: 1.62, HAS request: 1.28, THEN question: 0.94, STARTS receipt: 0.74, END: 0.58,
    WORDS 16: 0.56, HAS thanks: 0.45, STARTS question: 0.39, ENDS ASKING: 0.32, HAS transition: 0.19, HAS return: 0.15,
    THEN frame: 0.08, WORDS 8: 0.02, WORDS 1: -0.06, HAS anaphor: -0.22, THEN cue: -0.22, ASKS: -0.24, WORDS 2: -0.28,
    HAS closing: -0.28, STARTS anaphor: -0.3, STARTS link: -0.32, THEN anaphor: -0.34, STARTS frame: -0.46, WORDS 4: -0.87,
    HAS farewell: -0.92, STARTS cue: -1.0, STARTS reply: -2.04}
  this: {HAS return: 1.37, STARTS receipt: 0.94, HAS thanks: 0.65, STARTS question: 0.52, THEN anaphor: 0.45, WORDS 8: 0.35,
    WORDS 2: 0.35, HAS request: 0.35, HAS transition: 0.26, ASKS: 0.18, THEN frame: 0.11, THEN question: 0.05, WORDS 4: 0.04,
    HAS closing: -0.01, STARTS anaphor: -0.1, THEN reply: -0.16, STARTS frame: -0.19, WORDS 1: -0.39, ENDS ASKING: -0.4,
    WORDS 16: -0.41, STARTS link: -0.51, THEN cue: -0.63, HAS anaphor: -0.79, STARTS reply: -0.79, STARTS cue: -1.34,
    THEN link: -1.77, HAS farewell: -1.84}
fingerprints: 009c62e4 02f5d2dc 0dad69a8 118d0997 11d6e85f 171be60d 1ae5c96e 1c2d8c7e 1f13c6df 235de062 2853c501
  2d9786c0 2e2de01d 305204b7 39aa3463 3bdba33f 3cd9f1a7 400ce6b9 420b67e4 4782311b 491b766a 49beb19c 49e8471a 4a7f09fb
  51592238 5d52fe2d 63589a38 63c9b0d7 6930bdc8 6a53aa27 6eef3f6b 72854f98 74662239 7b3ae9c1 7b942d89 7d5d2ce8 823146bf
  8ed07880 90fcdf2a 914622f2 9bf5ee0b 9e694889 9f40bda2 af57c408 b3afa07f b7751b25 b7d78c1d c5796e43 cc54b266 cecbad3f
  cfca9cfa d16d0b71 d52e51be da5aaf5c dc752735 e3f86920 e43cb6d5 f050b0bf f39919b0 f4fee0d3 f566a34c f7361265 fcb0b80c
  fd62e06f
