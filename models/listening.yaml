format: 2
training: {version: 0.1.0, dialogues: 546, credit: 'MultiWOZ 2.1 (Budzianowski et al. 2018, Eric et al. 2020; MIT),
    and the project''s own dialogues, model-written and model-labelled.'}
resolution:
  display:alone: 2.5
  display:newer-than-mention: 1.0
  display:replaced: -1.0
  display:set: 1.0
  display:shown: 2.0
  parallelism:same-role: 0.416
  parallelism:same-speaker: 0.028
  recency:distance: -0.495
  recency:latest: 0.302
  recency:salient: -0.127
  recency:salient+definite: -0.51
  recency:salient+demonstrative: -0.633
  recency:salient+implicit: -0.277
  recency:salient+indefinite: -0.076
  recency:salient+pronoun: 0.37
  recency:set: 1.131
  recency:sole-center: 1.642
  recency:sole-center+definite: -1.083
  recency:sole-center+demonstrative: 0.091
  recency:sole-center+implicit: -0.521
  recency:sole-center+indefinite: 0.075
  recency:sole-center+pronoun: -0.05
  repetition:mentions: 0.876
  role:backward-center: 0.554
  role:object: 0.223
  role:other: 0.481
  role:preferred-center: 0.316
  role:subject: 0.087
  selection:has-value: -0.867
  selection:same-kind: 0.313
  selection:set: -2.09
  selection:set+implicit: 1.032
  selection:set+plural: 2.385
  selection:set+several: 1.393
  selection:set+singular: -4.008
  selection:true-claims: 2.086
  stack:accessible: 1.146
  stack:top: 1.119
  verb:commit+agreed: -0.022
  verb:commit+offered: -1.284
  verb:commit+proposed: 1.101
  verb:directive+agreed: -0.197
  verb:directive+offered: -0.262
  verb:directive+proposed: 0.214
  verb:none+agreed: 0.215
  verb:none+offered: -1.345
  verb:none+proposed: -0.384
  verb:offer+agreed: -0.247
  verb:offer+offered: 0.164
  verb:offer+proposed: 0.501
  verb:option+agreed: 0.705
  verb:option+offered: -0.388
  verb:option+proposed: -0.14
  verb:question+agreed: -0.536
  verb:question+offered: -0.78
  verb:question+proposed: 0.544
  verb:reject+agreed: 0.649
  verb:reject+offered: -0.122
  verb:reject+proposed: 1.433
  verb:rejected: -0.932
  verb:set+action-directive: 0.083
  verb:set+commit: 1.342
  verb:set+info-request: -0.358
  verb:set+offer: -0.362
  verb:set+open-option: -0.126
  verb:set+reject: 1.61
  words:cue: 1.394
  words:cue-in-prompt: 1.339
  words:name: 0.84
  words:name-in-prompt: 1.087
confidence:
  age+bare: -1.021
  age+kind: 0.475
  age+none: 0.238
  always: 1.926
  doubt: -3.102
  last-mentioned: 1.233
  on-display: 1.0
  only-one-so-far: -0.174
  several: -1.07
  talk-has-moved-on: -1.617
  with-a-request: -0.767
  wording:bare: -0.135
  wording:described: 1.164
  wording:kind: 0.694
  wording:name: 1.243
  wording:none: -0.04
  words-shared: 0.356
trained_on: 0082bb9516 02286b1b6a 02491dfd96 0250c6af9d 0290785316 031b3922e8 036d84f21f 03d85ec977 04e3c5ced7 04e627ead0
  05401e887e 05da36252f 067d188a17 06c123a4e3 06e99b19de 07a2bef490 08815ca469 08b4f30e2a 0957b8a955 0a6f9e7ddc
  0a740fd9c4 0ab4e74af9 0b592e3cd7 0b8d26fe46 0b9c6c98f0 0c2d1dbcae 0c7f6b68ce 0d20e06c2c 0e4eb8034e 0f24300057
  103a2de0b2 10a9ea5f6b 1159afd57b 119ca74893 11bf29b444 12bc01e6dc 13d178a530 146a590c57 14803a32bb 14d9b22de3
  163e4a591c 16593f72e0 16ebc53bdf 172a5b4b4f 173bb42ff4 178ba7b1e5 179cba631c 17efcd97b2 185777c2dd 18b12bab14
  1904c903f5 1a6cc826f3 1aa2749fd4 1b663d20c8 1bc5264348 1c077ff8ed 1c897aee47 1c8de318d9 1cdf574bd7 1cdfdade40
  1cef83b651 1cfe0c907c 1d604d0f53 1d63f5cc4d 1d642feaa7 1dc66eae7c 1e22b80c8f 1e359aac5e 1e57b62ba9 1e9ef8fc57
  1f35cba847 1f47069efa 1fe1f670fe 2204dabcb5 2256ec1661 2269168078 22994129bc 2360ae913f 2362dd008c 23a488567e
  23de02432c 25184588f8 257da5cf32 25c823ec1c 263a77aa5d 27165195f2 275c8c6a6c 288af45e7d 2916269120 2955bdc264
  298c27a3ab 29f4cf864a 2a0869802e 2a2f53926e 2aa17e6e1b 2b5bd32c95 2b63dc1d50 2b95e3953d 2bf6e542fa 2c24c859f4
  2c4c8f5460 2cab9d7cbf 2cc6665fcf 2ce6457193 2e4f08aa60 2e7324a04f 2e7d58df14 2e9424a077 2ed7fe3a31 2f0b34694e
  2f6c73ce9e 2fe9312c75 2ff5b036fc 3036c7feac 309540b377 30de03c9e1 30ff5f196f 31ed7e78c5 322ff0f7a5 33a4bea9df
  33c2b3738b 344c023713 3484fc14f2 349a8e9afb 34f6a2ed89 350e7ff184 359ba61534 35cf42071c 3653aa011f 366cbb6262
  395de10c21 398a0ec515 3a448cfada 3a7562a571 3afa57b837 3b500e771f 3b6e604613 3beea1219e 3d0d6e89a7 3d3074dbf3
  3d61849326 3f3911a0e1 3fe5197490 40f2cc6bd8 437e5bfbd6 4387bb7840 43b44d0aa5 43e1a975f6 4444d20454 44505118bf
  4502b38502 456affa19f 458871bbcd 45cdef2c54 4612c057c9 46f6ef6a53 470ad6e00f 4735a9c54c 47550ff6b4 476b3fe011
  47f9fa1e17 4850cf1ab6 48617d9861 487f8eebf3 49a94ee434 4a18a84e81 4a45b6211b 4ad72705fa 4b4a422a34 4be2433804
  4bf1faaaa7 4c749a0c13 4d18f8adf7 4d3bcdb156 4dd4edb6b0 4defb777ad 4ef9cd434f 5181e0677d 51b02922ad 524159f93d
  5243d06d83 52a782a4d9 52dc2c3aec 52ecf03c3f 5490f3c26d 55229c6652 55909687ac 56cd71d8fb 578de742fc 58c3b8c6e3
  592c119338 5951b5c937 59905ab173 59b7db8956 5a00424a82 5a309228b8 5aa9577d35 5b266e7b6c 5b9c00ff4a 5baea792f9
  5c16f99731 5cc51d6f2e 5cce21a388 5d03b91359 5d0532a2e0 5d7ddc59c3 5d9e7e6804 5da19e6167 5e3a32a550 5f17a8a80f
  6029d6852b 60511210ae 61ba4129da 6245fc7584 62a42b7cd1 643f3c9fb8 6463d75d4a 647c4d787c 6497a467f4 64c1370033
  6556d70971 65f0f4f2ea 662ed70d2d 6738af4845 6768aa99b2 6783955b4e 68d828429d 68d8301a7b 695d652045 69ced20304
  69f42a0575 6a877519b8 6ae29f1719 6b762e058d 6b80ee992e 6b9a72901a 6bae638089 6bd9db4ef7 6c84cb307a 6c95dd5b21
  6cabfd0f36 6ccc9ff7ad 6d921c02e8 6db64e69be 6e03f3be42 6e393702f0 70f3c040ed 713febec3e 718cd88101 71a1089ac8
  71b67c4579 71c4a03c5a 7223e0640a 7250db5407 72fe3ef674 7467c00ff1 75639be65b 75c3690837 761e8de4a4 7622b39f13
  76b2952d11 76cb6bfc20 78f6e5ecd6 79d2e5ec1c 79e63b6717 79f01f1e60 7a2782c13c 7aa1a8048b 7b8817ee91 7b8eb9a85d
  7c93b69231 7cfb952b05 7d2a2f44c5 7e266270c8 7e7103cbe1 7f86a4b534 801688ee43 80194eb471 8139f728f4 815129319b
  826abfe4ca 82c8080b9f 85466a3942 85be891fde 861144e0b0 8654869187 872f2b9bbe 87430b7ead 87ab8993ed 87df0af129
  87e6f0c389 8809cb933e 882115e616 886a7398f2 88b14dd8e4 890d0aee44 89424cd6fd 8a21ff70bb 8af780290b 8cb8dab907
  8d51704bec 8d87259d1d 8db9571315 8e7d1db726 8f70cfebf4 8fd4200d4e 8fef5faa46 90a3d281a4 90f1e51f81 9174a38b4c
  919b8ef6a5 92c752b9fc 9418bf2dee 94b36182b3 9525af8569 9558d47a90 957481b002 95bc2f24f1 95fea41b1c 961d1ff00a
  9656380022 97487a62d2 97d7401eeb 983d18b47e 98621bedad 99133878cd 99478cb1fd 994bbf713d 9977e951b8 999ee40457
  9b43d67803 9b54d431a5 9c10ce2b9a 9d1d708397 9d623b7796 9eced61eff 9f067787da 9f09197ab5 9f7701e487 9f8afe9e6d
  9fcd59d22c 9fdbf5356c a0995fbaa7 a0dc9ba6e7 a105b0bd50 a1284bbd6c a128ba71d3 a1302b8bc6 a1412e39b8 a15520ca0b
  a15a4135d9 a1d7071cb6 a26add31d1 a289efa4fb a2a153188c a2fea60738 a31a2de63c a3b6241f6a a3fc5dca77 a418684a9d
  a543018beb a6304df305 a658c2b15b a6d676de59 a81af5d062 a83ac7a906 a8515920d1 a8acbeef3c a8f3119092 a8f945577c
  a9d6a42db4 aa1feb7839 aa305f912f aac0a74a42 aaff0b57d8 ab0c34c8ca ab6914a1da abb48cb9f2 abb6bb1265 ace0fef3a5
  acea66a916 ad5c46800d ad5cd7833c adc6e391ab aee32ae568 afb99f5a1c afe130a9a9 b04871a5ad b0873baf91 b16c15e028
  b1cb1f05e7 b2c323a617 b2c66f5c05 b3519c3474 b3b9980bb4 b4622635af b4857a2f10 b513e512ac b59c9d3a82 b639135783
  b6a005377e b6bc5ea943 b6c3d87c38 b6cbc7c90b b712fd241d b87326e732 b9b18cb1db b9bbf7a065 ba74c8f0a6 bac0514aaf
  bc9d79d205 bd41d7f772 be70fc563d beed9f73fd beffcc6323 bf1f54af87 bf7b3c4b18 bf7c9ca992 c04b6ddfc1 c0e2508d7a
  c153d8b609 c22fcb90f3 c2dbca6af4 c37815f3cc c3a1921ff5 c527cccab6 c5517f69fa c5fb81a6cd c60f53dff2 c6376fde2d
  c662472f2a c6d732aa8e c77551ffc2 c84e06bb12 c866aaf970 c917c640c7 c95d276d71 cb12680769 cb4becdc9e cb4fbd104f
  cb5cb731a8 cc41199917 cdebacd59d ce0493a0da ce193f8200 cf4ce8e6f7 cf642aa3fd d0705ff690 d073ce0a4b d0a4d293bc
  d0c3c9f3a7 d1777135fc d1b14a2c90 d205d751d6 d33ecd8923 d367716a78 d44c1a09af d4aadc794b d5685e22e7 d5bf46a6fd
  d73ace4a49 d8f73a4de0 d9225cfecd d958d0f8d8 d9a792d87b d9a8451e16 d9bb7ee554 da3692ed3f daebe33196 db596a8d31
  dbc43e35e1 dbfd6c2625 dc1e17a495 dcf28dae7c dd9627b018 ddf8e124e8 de087e1949 de8eea69e8 dea0b904d4 e1362153ad
  e173c17f22 e1c706cd6e e272716d72 e2a2202948 e2a88ecdf4 e374856a1d e4308bc659 e47cfa607c e4ad23d046 e4c4f1dbb8
  e53155fc64 e61bbb0f12 e6214c1815 e67588d5e6 e6d9696ba4 e7707f220d e840581844 e8903fc167 e9c1b4f8dd e9e1c6903c
  ea7fb733b3 eac50e6d14 eae0ee489c eb061151a1 eb7e961192 ec5f100cbb ec804b52cb ed1e4c6068 edc969231a ee5b111ba6
  ef4e32f2ed ef7bdcb414 f07348631c f0d13354a2 f0f1482dba f0f4fea55b f0f94fbb32 f2baeffc24 f311b401bf f35373467c
  f3f117fdb1 f447a43735 f5a6055761 f5ddf8882f f75aa68de4 f7bc241a48 f7eb1ee3b1 f8016ae2da f88663deb1 f8cee5a0c5
  f903c5668b f9290d2a86 fa58c24960 faa750b68a fb213b74b6 fbe98853c0 fbed5054a5 fc92c050f3 fcb100edbe fcdafd52b9
  fd404dce9d fd942f5900 fda7a3d7f6 fe65805e98 ff1ff0be48 ff4f3788d0
