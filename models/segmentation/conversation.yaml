training:
  dialogues: 490
  boundaries: 2011
  seed: 0
  cues: classes
  command: python scripts/train_segmentation.py $DATA
  credit: ['SuperDialseg, Jiang et al. 2023; MIT', 'TIAGE, Xie et al. 2021; MIT']
scales:
- text_sizes: [2.0, 85.0]
  segment_lengths: [3.01, 8.22]
  weights: {segment: -5.675, length: -1.256, length-squared: -0.632, first-length: -0.09, last-length: -0.294, burstiness: 1.077,
    cues: 0.92, cues-nearby: 0.243, cohesion: -0.957, wide-cohesion: -1.118, texttiling: 0.117, new-words: 1.253,
    speaker-change: -0.18}
galley:
  cue_words: {hello: 0.84, hi: 0.702, how: 0.496, need: 0.46, i: 0.202, i'm: 0.553, there: 0.353, hey: 0.598, what: 0.214,
    to: 0.253, please: 0.398, here: 0.535, e: 1.0, help: 0.329, give: 0.463, good: 0.286, an: 0.333, are: 0.181,
    me: 0.273, would: 0.211}
  rules:
  - above: {cohesion: 0.0749, cue: 5.5}
    at_most: {activity: 0.0008, cohesion: 0.1322}
    confidence: 0.9655
  - above: {cue: 3.5}
    at_most: {activity: 0.0008, cohesion: 0.0749}
    confidence: 0.9414
  - above: {cue: 1.5}
    at_most: {activity: 0.0008, cohesion: 0.0305, cue: 3.5}
    confidence: 0.8256
  - above: {cue: 1.5, cohesion: 0.0305}
    at_most: {activity: 0.0008, cohesion: 0.0749, cue: 3.5}
    confidence: 0.6129
  - above: {cohesion: 0.0749, cue: 3.5}
    at_most: {activity: 0.0008, cue: 5.5, cohesion: 0.1139}
    confidence: 0.6061
  - above: {cohesion: 0.1322, cue: 5.5}
    at_most: {activity: 0.0008}
    confidence: 0.5909
  - at_most: {activity: 0.0008, cohesion: 0.0334, cue: 1.5}
    confidence: 0.5357
  - above: {activity: 0.0008, cue: 1.5}
    at_most: {cue: 3.5, cohesion: 0.0266, activity: 0.4757}
    confidence: 0.5333
  - above: {activity: 0.3626, cue: 5.5}
    at_most: {cohesion: 0.0355}
    confidence: 0.4918
  - above: {activity: 0.3626, cue: 5.5, cohesion: 0.0355}
    at_most: {cohesion: 0.0847}
    confidence: 0.375
  - above: {activity: 0.0008, cue: 3.5}
    at_most: {cue: 4.5, cohesion: 0.0266}
    confidence: 0.3211
  - above: {cohesion: 0.0749}
    at_most: {activity: 0.0008, cue: 3.5, cohesion: 0.0851}
    confidence: 0.2895
  spacing: 2
live:
  threshold: 2.85
  cues:
    earlier: {STARTS cue: 0.26, WORDS 16: 0.23, THEN question: 0.21, HAS anaphor: 0.12, STARTS anaphor: 0.12, STARTS question: 0.11,
      STARTS receipt: 0.1, HAS transition: 0.08, HAS farewell: 0.07, THEN receipt: 0.06, WORDS 8: 0.05, ASKS: 0.05,
      STARTS frame: 0.02, THEN link: 0.02, HAS return: 0.02, STARTS reply: 0.01, STARTS link: -0.02, THEN anaphor: -0.04,
      ENDS ASKING: -0.08, HAS request: -0.09, WORDS 1: -0.14, WORDS 2: -0.14, HAS digression: -0.14, WORDS 4: -0.16,
      HAS closing: -0.21, HAS thanks: -0.22, THEN reply: -0.32, HAS greeting: -0.37}
    last: {ENDS ASKING: 1.09, HAS farewell: 0.26, THEN link: 0.25, STARTS frame: 0.21, THEN reply: 0.2, STARTS link: 0.19,
      THEN anaphor: 0.19, WORDS 16: 0.18, HAS anaphor: 0.18, THEN frame: 0.14, STARTS question: 0.13, WORDS 8: 0.12,
      THEN receipt: 0.08, HAS digression: 0.05, WORDS 2: 0.04, HAS request: -0.02, HAS thanks: -0.03, STARTS cue: -0.05,
      HAS return: -0.05, STARTS receipt: -0.07, STARTS reply: -0.12, HAS transition: -0.14, WORDS 4: -0.16, STARTS anaphor: -0.18,
      HAS closing: -0.24, WORDS 1: -0.27, ASKS: -0.32, THEN question: -0.42, HAS greeting: -1.46}
    link: {OPENER: 1.37, UNTIED QUESTION QUESTION: 0.92, SAME SPEAKER: 0.72, SHARES WITH LAST 0: 0.7, NEW 4: 0.65,
      NEW 8: 0.61, SHARES WITH EARLIER 0: 0.48, TIED QUESTION QUESTION: 0.41, UNTIED STATEMENT STATEMENT: 0.24,
      SHARES WITH LAST 1: 0.22, UNTIED QUESTION STATEMENT: 0.08, NEW 2: 0.05, SHARES WITH EARLIER 1: 0.04, NEW 16: 0.01,
      TIED STATEMENT STATEMENT: -0.24, SHARES WITH EARLIER 2: -0.3, TIED QUESTION STATEMENT: -0.32, SHARES WITH LAST 2: -0.35,
      NEW 1: -0.37, SHARES WITH EARLIER 3: -0.39, UNTIED STATEMENT QUESTION: -0.53, TIED STATEMENT QUESTION: -0.63,
      SHARES WITH LAST 3: -0.66, NEW SPEAKER: -0.8, NEW 0: -1.03, NOT OPENER: -1.45, ANSWERS: -1.45}
    this: {HAS greeting: 3.68, HAS request: 1.14, WORDS 4: 0.57, STARTS frame: 0.4, STARTS question: 0.38, WORDS 8: 0.29,
      ENDS ASKING: 0.16, THEN question: -0.02, THEN frame: -0.09, HAS closing: -0.09, HAS digression: -0.11, ASKS: -0.16,
      THEN receipt: -0.19, THEN reply: -0.2, WORDS 16: -0.22, HAS transition: -0.24, WORDS 1: -0.25, HAS anaphor: -0.33,
      THEN anaphor: -0.37, HAS thanks: -0.39, STARTS receipt: -0.44, WORDS 2: -0.47, STARTS link: -0.53, HAS farewell: -0.55,
      STARTS anaphor: -0.57, HAS return: -0.79, THEN link: -0.8, STARTS cue: -0.86, STARTS reply: -1.29}
cues:
  earlier: {STARTS cue: 0.27, WORDS 16: 0.24, THEN question: 0.22, STARTS anaphor: 0.17, HAS anaphor: 0.14, STARTS receipt: 0.13,
    STARTS question: 0.11, HAS farewell: 0.1, HAS transition: 0.08, WORDS 8: 0.06, HAS return: 0.05, THEN receipt: 0.05,
    STARTS frame: 0.04, ASKS: 0.04, THEN link: 0.02, STARTS link: 0.01, THEN frame: 0.01, STARTS reply: -0.02, THEN cue: -0.02,
    HAS request: -0.09, ENDS ASKING: -0.1, WORDS 1: -0.14, WORDS 4: -0.15, WORDS 2: -0.16, HAS closing: -0.17, HAS digression: -0.17,
    HAS thanks: -0.21, THEN reply: -0.29, HAS greeting: -0.34}
  last: {ENDS ASKING: 1.07, THEN link: 0.28, THEN anaphor: 0.25, HAS farewell: 0.24, HAS anaphor: 0.21, THEN frame: 0.19,
    WORDS 16: 0.17, STARTS frame: 0.17, THEN reply: 0.17, STARTS link: 0.15, WORDS 8: 0.12, STARTS question: 0.1,
    HAS digression: 0.04, THEN receipt: 0.02, WORDS 2: -0.01, HAS thanks: -0.01, STARTS cue: -0.03, STARTS receipt: -0.05,
    HAS return: -0.07, STARTS reply: -0.13, WORDS 4: -0.14, HAS transition: -0.14, STARTS anaphor: -0.21, WORDS 1: -0.23,
    HAS closing: -0.23, ASKS: -0.31, THEN question: -0.43, HAS greeting: -1.49}
  link: {OPENER: 1.36, UNTIED QUESTION QUESTION: 0.92, SAME SPEAKER: 0.73, SHARES WITH LAST 0: 0.71, NEW 4: 0.63,
    NEW 8: 0.58, SHARES WITH EARLIER 0: 0.48, TIED QUESTION QUESTION: 0.43, SHARES WITH LAST 1: 0.22, UNTIED STATEMENT STATEMENT: 0.22,
    UNTIED QUESTION STATEMENT: 0.1, NEW 2: 0.04, SHARES WITH EARLIER 1: 0.03, NEW 16: 0.01, TIED STATEMENT STATEMENT: -0.23,
    SHARES WITH EARLIER 2: -0.28, NEW 1: -0.36, SHARES WITH LAST 2: -0.36, TIED QUESTION STATEMENT: -0.38, SHARES WITH EARLIER 3: -0.39,
    UNTIED STATEMENT QUESTION: -0.53, TIED STATEMENT QUESTION: -0.61, SHARES WITH LAST 3: -0.65, NEW SPEAKER: -0.82,
    NEW 0: -0.98, NOT OPENER: -1.45, ANSWERS: -1.48}
  next: {ENDS ASKING: 0.47, HAS closing: 0.39, STARTS question: 0.29, END: 0.2, STARTS receipt: 0.15, WORDS 2: 0.12,
    HAS thanks: 0.12, STARTS reply: 0.11, WORDS 16: 0.08, THEN anaphor: 0.08, THEN cue: 0.06, HAS anaphor: 0.02,
    THEN reply: -0.06, WORDS 4: -0.07, THEN frame: -0.07, HAS digression: -0.07, THEN link: -0.08, STARTS cue: -0.1,
    STARTS frame: -0.1, HAS return: -0.15, STARTS anaphor: -0.17, THEN question: -0.22, HAS greeting: -0.22, HAS farewell: -0.23,
    THEN receipt: -0.23, HAS transition: -0.29, ASKS: -0.32, WORDS 1: -0.4, HAS request: -0.87, STARTS link: -1.08}
  this: {HAS greeting: 3.73, HAS request: 1.09, WORDS 4: 0.55, STARTS frame: 0.43, STARTS question: 0.35, WORDS 8: 0.3,
    ENDS ASKING: 0.2, THEN question: 0.03, THEN cue: 0.02, ASKS: -0.04, HAS closing: -0.09, HAS digression: -0.09,
    THEN frame: -0.15, THEN reply: -0.18, THEN receipt: -0.2, WORDS 1: -0.21, WORDS 16: -0.23, HAS transition: -0.24,
    THEN anaphor: -0.33, HAS anaphor: -0.35, STARTS receipt: -0.43, HAS thanks: -0.49, WORDS 2: -0.5, STARTS link: -0.52,
    STARTS anaphor: -0.58, HAS farewell: -0.59, HAS return: -0.8, THEN link: -0.83, STARTS cue: -0.87, STARTS reply: -1.34}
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
