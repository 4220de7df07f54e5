training:
  dialogues: 230
  boundaries: 873
  seed: 0
  cues: classes
  command: python scripts/train_segmentation.py $DATA
  credit: ['GUM, Zeldes et al.; annotations CC BY 4.0', 'SuperDialseg, Jiang et al. 2023; MIT']
scales:
- text_sizes: [2.0, 199.0]
  segment_lengths: [2.93, 15.98]
  weights: {segment: -12.674, length: -8.13, length-squared: -2.913, first-length: 0.205, last-length: 0.287, burstiness: 1.449,
    cues: 0.773, cues-nearby: -0.199, cohesion: -3.936, wide-cohesion: -3.073, texttiling: 0.084, new-words: 1.317}
galley:
  cue_words: {hello: 0.897, hi: 0.702, need: 0.433, i: 0.191, how: 0.306, give: 0.591, i'm: 0.4, hey: 1.0, me: 0.41,
    good: 0.462, please: 0.385, can: 0.161, what: 0.16, would: 0.193, t: 0.6, what's: 0.667, much: 0.3, could: 0.237,
    e: 0.333, here: 0.241}
  rules:
  - above: {cue: 5.5}
    at_most: {cohesion: 0.0202, cue: 8.5}
    confidence: 0.7949
  - above: {cohesion: 0.0793, cue: 3.5}
    at_most: {cohesion: 0.085}
    confidence: 0.7
  - above: {cohesion: 0.0559, cue: 4.5}
    at_most: {cohesion: 0.0754}
    confidence: 0.6923
  - above: {cue: 3.5}
    at_most: {cohesion: 0.0202, cue: 5.5}
    confidence: 0.6339
  - above: {cohesion: 0.0066}
    at_most: {cohesion: 0.0095, cue: 0.5}
    confidence: 0.6111
  - above: {cohesion: 0.1025, cue: 3.5}
    at_most: {cohesion: 0.1064}
    confidence: 0.6
  - above: {cohesion: 0.0175}
    at_most: {cohesion: 0.0181, cue: 3.5}
    confidence: 0.5185
  - above: {cue: 0.5, cohesion: 0.0154}
    at_most: {cohesion: 0.0175, cue: 3.5}
    confidence: 0.5
  - above: {cohesion: 0.0202, cue: 4.5}
    at_most: {cohesion: 0.0559}
    confidence: 0.4638
  - above: {cohesion: 0.0202, cue: 3.5}
    at_most: {cohesion: 0.0754, cue: 4.5}
    confidence: 0.384
  - at_most: {cohesion: 0.0066, cue: 0.5}
    confidence: 0.3471
  spacing: 2
live:
  threshold: 5.32
  cues:
    earlier: {THEN frame: 0.84, HAS farewell: 0.81, THEN cue: 0.75, WORDS 16: 0.53, THEN question: 0.31, THEN receipt: 0.28,
      WORDS 8: 0.25, WORDS 4: 0.25, HAS digression: 0.24, HAS request: 0.21, THEN link: 0.17, ASKS: 0.14, WORDS 1: 0.13,
      HAS transition: 0.12, HAS greeting: 0.09, STARTS cue: 0.07, STARTS reply: 0.05, HAS anaphor: -0.04, STARTS question: -0.06,
      WORDS 2: -0.06, ENDS ASKING: -0.1, HAS thanks: -0.1, STARTS link: -0.11, STARTS anaphor: -0.17, HAS return: -0.25,
      STARTS frame: -0.28, STARTS receipt: -0.31, THEN anaphor: -0.32, THEN reply: -0.51, HAS closing: -0.81}
    last: {ENDS ASKING: 0.75, HAS thanks: 0.55, THEN anaphor: 0.47, THEN cue: 0.43, WORDS 16: 0.4, STARTS reply: 0.31,
      STARTS question: 0.28, STARTS frame: 0.28, HAS farewell: 0.26, THEN frame: 0.15, STARTS cue: 0.14, STARTS receipt: 0.14,
      WORDS 8: 0.05, THEN question: -0.01, STARTS link: -0.02, THEN receipt: -0.04, STARTS anaphor: -0.07, HAS anaphor: -0.09,
      WORDS 1: -0.09, HAS closing: -0.11, THEN reply: -0.11, THEN link: -0.12, WORDS 2: -0.24, HAS digression: -0.25,
      WORDS 4: -0.26, HAS transition: -0.26, ASKS: -0.31, HAS return: -0.32, HAS request: -0.8, HAS greeting: -1.55}
    link: {SHARES WITH EARLIER 0: 2.07, NEW 16: 1.93, SHARES WITH LAST 0: 1.55, NEW 8: 1.0, UNTIED QUESTION QUESTION: 0.85,
      UNTIED STATEMENT STATEMENT: 0.65, SHARES WITH EARLIER 1: 0.44, SHARES WITH LAST 1: 0.39, NEW 4: 0.21, TIED QUESTION QUESTION: 0.19,
      UNTIED QUESTION STATEMENT: 0.18, UNTIED STATEMENT QUESTION: -0.13, NEW 2: -0.17, SHARES WITH EARLIER 2: -0.41,
      TIED QUESTION STATEMENT: -0.47, TIED STATEMENT STATEMENT: -0.55, SHARES WITH LAST 2: -0.81, TIED STATEMENT QUESTION: -0.86,
      NEW 1: -0.9, SHARES WITH EARLIER 3: -0.99, SHARES WITH LAST 3: -1.27, NEW 0: -2.21}
    this: {HAS greeting: 3.76, HAS request: 2.26, STARTS question: 0.84, WORDS 2: 0.55, HAS digression: 0.5, THEN question: 0.48,
      WORDS 1: 0.06, ENDS ASKING: 0.05, ASKS: 0.02, WORDS 4: 0.01, STARTS frame: 0.01, THEN cue: -0.01, THEN receipt: -0.01,
      HAS return: -0.04, WORDS 8: -0.06, THEN link: -0.1, STARTS cue: -0.12, THEN frame: -0.12, THEN reply: -0.17,
      HAS anaphor: -0.18, HAS farewell: -0.24, HAS closing: -0.31, HAS transition: -0.32, STARTS anaphor: -0.38,
      THEN anaphor: -0.51, STARTS link: -0.66, WORDS 16: -0.7, STARTS receipt: -0.78, HAS thanks: -1.42, STARTS reply: -1.76}
cues:
  earlier: {HAS farewell: 0.84, THEN frame: 0.78, THEN cue: 0.77, WORDS 16: 0.52, THEN question: 0.41, HAS digression: 0.34,
    THEN receipt: 0.29, WORDS 8: 0.25, WORDS 4: 0.23, HAS request: 0.2, HAS greeting: 0.16, HAS transition: 0.15,
    WORDS 1: 0.11, THEN link: 0.11, STARTS cue: 0.1, ASKS: 0.07, STARTS reply: 0.03, ENDS ASKING: 0.01, HAS anaphor: -0.06,
    WORDS 2: -0.08, STARTS question: -0.11, STARTS anaphor: -0.18, STARTS link: -0.19, STARTS receipt: -0.24, HAS thanks: -0.26,
    HAS return: -0.27, THEN anaphor: -0.28, STARTS frame: -0.32, THEN reply: -0.48, HAS closing: -0.67}
  last: {ENDS ASKING: 0.82, HAS thanks: 0.71, THEN cue: 0.56, THEN anaphor: 0.49, STARTS reply: 0.4, WORDS 16: 0.36,
    STARTS question: 0.32, STARTS frame: 0.32, STARTS receipt: 0.2, HAS farewell: 0.19, THEN frame: 0.19, STARTS cue: 0.17,
    WORDS 8: 0.06, THEN question: 0.05, STARTS link: -0.02, THEN link: -0.03, THEN receipt: -0.04, STARTS anaphor: -0.06,
    HAS anaphor: -0.07, WORDS 1: -0.14, HAS closing: -0.14, WORDS 2: -0.17, THEN reply: -0.17, HAS digression: -0.19,
    HAS transition: -0.25, WORDS 4: -0.26, ASKS: -0.35, HAS return: -0.36, HAS request: -0.59, HAS greeting: -1.26}
  link: {SHARES WITH EARLIER 0: 2.06, NEW 16: 1.88, SHARES WITH LAST 0: 1.52, NEW 8: 0.95, UNTIED QUESTION QUESTION: 0.89,
    UNTIED STATEMENT STATEMENT: 0.64, SHARES WITH EARLIER 1: 0.44, SHARES WITH LAST 1: 0.4, TIED QUESTION QUESTION: 0.29,
    NEW 4: 0.17, UNTIED QUESTION STATEMENT: 0.15, NEW 2: -0.15, UNTIED STATEMENT QUESTION: -0.16, SHARES WITH EARLIER 2: -0.45,
    TIED QUESTION STATEMENT: -0.51, TIED STATEMENT STATEMENT: -0.63, SHARES WITH LAST 2: -0.79, TIED STATEMENT QUESTION: -0.82,
    NEW 1: -0.91, SHARES WITH EARLIER 3: -1.01, SHARES WITH LAST 3: -1.28, NEW 0: -2.09}
  next: {WORDS 16: 0.72, THEN cue: 0.7, WORDS 4: 0.64, WORDS 8: 0.36, HAS farewell: 0.36, STARTS link: 0.21, ENDS ASKING: 0.16,
    THEN anaphor: 0.13, THEN question: 0.1, HAS thanks: 0.07, STARTS frame: -0.01, HAS transition: -0.02, HAS anaphor: -0.05,
    WORDS 2: -0.08, THEN frame: -0.12, THEN reply: -0.14, STARTS receipt: -0.15, STARTS anaphor: -0.17, WORDS 1: -0.22,
    STARTS question: -0.29, STARTS reply: -0.36, HAS closing: -0.41, THEN receipt: -0.54, THEN link: -0.56, HAS digression: -0.57,
    ASKS: -0.62, STARTS cue: -0.72, HAS greeting: -0.73, HAS return: -0.91, HAS request: -1.38, END: -1.57}
  this: {HAS greeting: 3.8, HAS request: 2.32, STARTS question: 0.82, WORDS 2: 0.5, HAS digression: 0.49, THEN question: 0.48,
    ENDS ASKING: 0.19, WORDS 1: 0.17, THEN receipt: -0.01, HAS return: -0.02, WORDS 4: -0.03, WORDS 8: -0.07, THEN cue: -0.07,
    STARTS cue: -0.08, STARTS frame: -0.08, ASKS: -0.08, THEN frame: -0.11, THEN link: -0.12, THEN reply: -0.13,
    HAS anaphor: -0.2, HAS farewell: -0.27, HAS closing: -0.28, HAS transition: -0.3, THEN anaphor: -0.34, STARTS anaphor: -0.38,
    STARTS link: -0.64, STARTS receipt: -0.65, WORDS 16: -0.72, HAS thanks: -1.51, STARTS reply: -1.81}
fingerprints: 008d1d82 016e24c2 01aa9a98 01d48031 02137a68 03719159 03c8d51f 049ebc1a 061c9da5 066044bb 07027d60
  085d086c 08ab1340 097fe074 0aa0c84e 0d1a47d1 0d8c4af5 0e705acd 0fd66e9a 10e7ab7d 15bcfd51 15c4afbf 17af9080 18feb892
  19129422 19ebba6f 1a873797 1aabb003 1b471304 1d784bb7 1e5ccb5d 1e5ccb60 2018046b 2135b305 224e8dfe 245fdd15 2887cc77
  2901978b 29efcb4b 2b9a717a 2baa0da9 2c828df8 2cd0f0d9 2e9098b7 300b3288 30c9ceff 327c7551 33029dfd 331aa95b 3423bb29
  37dce1dc 3817119c 39018cd3 3a392ab0 3a4e2764 3aa87184 3b92a906 3bfb94aa 3d0c5620 402b1da3 40c52935 412e0c0d 4275b562
  44d4b4cd 450058f6 459310ac 461dfd90 471f5b6d 480cb3c4 4884e631 489ce88c 48fb648f 4c470915 4d2a9b12 4e3e2935 4f50a580
  4f8f040c 4fbfa30a 51287757 5177909c 54f88236 55202084 56ca93d7 57a41fe2 58ad3ddb 595befac 5a90d5de 5b234c21 5badac9a
  5c9c512d 5cd97948 5d08fcf5 5d5861a5 5e63ddc4 5efa1024 5f3de878 6038da75 60dce2d6 628c1583 62ee01b2 656ba1b0 669bc1e8
  67e7c921 6870d51a 69c0b6ab 69d3d896 6a69b5ee 6c6e2f89 6e601393 6ed0d0a9 734a009d 770f4c40 79b115a7 7cf6dead 7d4c2143
  7f11ac7e 80578c66 80b4d123 82f81c86 83f29d4e 8418e12f 84265800 859dfcaf 86828f87 86881b9c 871ab3c4 88660471 88693b6b
  897b5ee4 8b0adf8f 8b49d439 8be8d193 8d8a6166 8dcedeb9 8e03d721 903ac339 90e5e5eb 93f0f5d5 946468cc 94798095 94b4db7a
  961f18d2 9a9c9703 9c7a3d04 9d184600 9df26bcd 9fc474a5 a01a192b a0825a03 a3036ff7 a50a98e0 a5c00ae8 a8d4f2b1 a93ea144
  a9499363 aa5ebb15 ab07a9ee ab625622 adcd2ffb ae4b76b4 af61590e afc9baa8 b06d5946 b1e41ea2 b4940760 b6f2a18b b72474e5
  b750a417 b8407ad7 b8c00a0f bb436c5f bc0e08e2 be6c026e be857434 c00ecb80 c11eee84 c1b44204 c32a39ac c39a4913 c4b557aa
  c562dfa7 c5dc6cb8 cb76da0c cb9b0034 cca0ab3d ccc12216 cda270d6 ce27e2b6 ce61ceb5 ce9b2b1c d15bc652 d3387745 d3d4c5c9
  d4b3dceb d5c62683 d814b72c d82705c9 da6e7a82 dafa8970 db8b9a4c dbc796f1 dd67ad24 dd687bbb ddbddc6b e04269c1 e38ee070
  e39225fe e3c3d620 e441b5e6 e5d20ace e62af7f5 e81b699e e8d6bdf2 e91c0c0c e94222bd efee9f15 f1966465 f316b9d9 f41462df
  f43b5222 f565ed59 f6e2087b f87568e6 f8bb5069 f9a9e486 fa3c96b7 fa86ada8 fc6a5884 fcfdd14b ffd66e6b
