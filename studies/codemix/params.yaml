# docs/codemix.md describes the study. Sections that hold training settings use the names of `train`.

languages: [de, es, fr, it, pt, sv]
varied_languages: [de, fr]
hold_out_every: 10
seeds: [1, 2]  # of `src` and `src_mix`; the other systems have the first

link_grid:
  encoders:
    - [sentence-transformers/LaBSE, 6]
    - [sentence-transformers/LaBSE, 7]
    - [sentence-transformers/LaBSE, 8]
    - [google-bert/bert-base-multilingual-cased, 8]
  temperatures: [0.01, 0.02, 0.03, 0.04, 0.05, 0.06]
  thresholds: [0.05, 0.1, 0.2, 0.3, 0.4, 0.5]

mixes:
  mix: {ratio: 0.7}
  tgt: {ratio: 1}
  ratio_30: {ratio: 0.3}
  ratio_50: {ratio: 0.5}
  ratio_90: {ratio: 0.9}
  no_deletion: {ratio: 0.7, delete: false}
  no_reordering: {ratio: 0.7, reorder: false}
  neither: {ratio: 0.7, delete: false, reorder: false}
curve: [src, ratio_30, ratio_50, mix, ratio_90, tgt]

encoder: {name: FacebookAI/xlm-roberta-base, depth: 8, layers: 2}
large_encoder: {name: FacebookAI/xlm-roberta-large, depth: 14, layers: 2}

common:
  schedule: target_only
  adversary: false
  batch_words: 400
  averaging: 0.95
  check_every: 2
  network:
    word_embedding: false
    characters: false
    alignment: false
    lstm_layers: 2
    lstm_width: 100
    arc_width: 96
    label_width: 32

# Every system of an input trains on about `words` words, however large its corpus is.
inputs:
  slides:
    words: 250000
    learning_rate: 0.012
    tag_weight: 0
    network:
      projection: principal
      width: 50
      clusters: 256
      tags: true
      feature_dropout: 0.05
      input_dropout: 0.15
      dropout: 0.2
  xlmr:
    words: 200000
    learning_rate: 0.004
    network: {width: 200, input_dropout: 0.2, dropout: 0.2}

# `trees` names `src`, `partial` or `mixes`; `against` is the baseline of the paired interval.
systems:
  delex: {trees: [src], network: {projection: none, clusters: 0}, against: src}
  part_proj: {trees: [partial], against: src}
  src: {trees: [src]}
  tgt: {trees: [tgt], against: src}
  mix: {trees: [mix], against: src}
  src_tgt: {trees: [src, tgt], against: src}
  src_mix: {trees: [src, mix], against: src}
  ratio_30: {trees: [ratio_30]}
  ratio_50: {trees: [ratio_50]}
  ratio_90: {trees: [ratio_90]}
  no_deletion: {trees: [no_deletion], against: mix}
  no_reordering: {trees: [no_reordering], against: mix}
  neither: {trees: [neither], against: mix}
  xlmr_src: {input: xlmr, trees: [src]}
  xlmr_src_mix: {input: xlmr, trees: [src, mix], against: xlmr_src}
  # Tested on Vietnamese.
  zh: {input: xlmr, sources: [zh], trees: [src]}
  zh_en: {input: xlmr, sources: [zh, en], trees: [src], against: zh}
  zh_en_mix: {input: xlmr, sources: [zh, en], trees: [src, mix], against: zh_en}
  # The one of these with the best LAS on the held-out source sentences is `zero_shot.vi`.
  vi_short: {input: xlmr, sources: [zh, en], trees: [src, mix, partial], against: zh_en}
  vi_long: {input: xlmr, sources: [zh, en], trees: [src, mix, partial], words: 600000, against: zh_en}
  vi_words: {input: xlmr, sources: [zh, en], trees: [src, mix, partial], network: {word_embedding: true}, against: zh_en}
  vi_large: {input: xlmr, large: true, sources: [zh, en], trees: [src, partial], words: 600000, against: zh_en}

urls:
  pud:
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-PUD/r2.16/en_pud-ud-test.conllu
      sha256: 8c23ea47522ca67cca7d1783e536aaa11e01a4b28465b9c40b7d222bf64863d2
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-PUD/r2.16/de_pud-ud-test.conllu
      sha256: 0a53a894ef8fb28b9f34598d546a5a495ff3db54f01d7198444c22bd3fbaf958
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Spanish-PUD/r2.16/es_pud-ud-test.conllu
      sha256: 4c143cbf4ea9debebc94659a1fcee516e0de2ceba342ac943df3582f333f56de
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-PUD/r2.16/fr_pud-ud-test.conllu
      sha256: d305b524a3f14c5f7e397ab0e2e3dca351acf5bb2f4233d721040cf4b28fc03c
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Italian-PUD/r2.16/it_pud-ud-test.conllu
      sha256: 83ac796fe2b1b0a8c2578f666734caad0551fbfec879530c848d388042434193
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Portuguese-PUD/r2.16/pt_pud-ud-test.conllu
      sha256: 6fb673563b068c0693144aba16c9406f8672ef9d6a7703d8ccf71a44a07df937
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Swedish-PUD/r2.16/sv_pud-ud-test.conllu
      sha256: 6c82c7afb967c3b738d13201a4bc74cf650f8ceb894d73807d0e9bc1f141e618
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-PUD/r2.16/zh_pud-ud-test.conllu
      sha256: d3393dd44eb9ae71a6eaa626581c1f760db6148f0d2c6378c2200835e2ede37a
    - url: https://raw.githubusercontent.com/elyshin/4288-honours/ffa5a0eb63404f479f60939ec491b14c0e40d912/datasets/vi_pud-ud-test.json
      sha256: 9637de0de6ac1e5670bd8640bda7e01dba7cdce6eacc113e2203a37bcc2dc506
    - url: https://raw.githubusercontent.com/elyshin/4288-honours/ffa5a0eb63404f479f60939ec491b14c0e40d912/datasets/en_pud-ud-test.json
      sha256: 21265b692039d4322c7188e43a05a825eab74cd294c9a0e7720fe1d052b16277
  tests:
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-GSD/r2.16/de_gsd-ud-test.conllu
      sha256: bceb8e867ba3ee7f1449d44fb31538d63a514f07e6763e7d9a5ffe794407bed4
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Spanish-GSD/r2.16/es_gsd-ud-test.conllu
      sha256: 37612cb7cc13eab62e6f95b06504a31f252ecc56acb52a06d142bf872318b872
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-GSD/r2.16/fr_gsd-ud-test.conllu
      sha256: 5d1743c7a9ce2908943d4a430ed9a77755e2a8d7e32d42ee0f1d6a0b528f0be8
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Italian-ISDT/r2.16/it_isdt-ud-test.conllu
      sha256: ddec3b61bcf8eebac21eb2d2fef2f0a6be01fae264d6cd85b5099d49bf200cb2
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Portuguese-GSD/r2.16/pt_gsd-ud-test.conllu
      sha256: 0572d50de07593d662f7a1ff49490c7c3722612acac1d5c50916deb3d7b02a31
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Swedish-Talbanken/r2.16/sv_talbanken-ud-test.conllu
      sha256: eb3950dfb820d13634bed35c1d0f69872851754e0b19af1a9705ce6978580434
  xlwa:
    - url: https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/es/dev.tsv
      sha256: 3002d91e64d9e51e757316270c57bfcb5466f0a168988f6b500232e24c94529f
      name: es.tsv
    - url: https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/it/dev.tsv
      sha256: 11c390402648c2d3608d06f2b1fc4c749b0ce5b601e7749458202d19eb71e88d
      name: it.tsv
    - url: https://raw.githubusercontent.com/SapienzaNLP/XL-WA/f5c9ea26daa4e53e5f3fa133a45e1bede1db816d/data/pt/dev.tsv
      sha256: 4892411003ef3f208cf3a6c73cd7affddb4a59b7d9eb0e84febd05aaca48479c
      name: pt.tsv
  graded:
    - url: https://raw.githubusercontent.com/neulab/awesome-align/5f150d45bbe51e167daf0a84abebaeb07c3323d1/examples/enfr.src-tgt
      sha256: 19d56c3de3634ab8420d553df4d9dfd849502b18225f1599382e98a6de9cfc72
    - url: https://raw.githubusercontent.com/neulab/awesome-align/5f150d45bbe51e167daf0a84abebaeb07c3323d1/examples/enfr.gold
      sha256: 0a11b51cba8a92a7608fb00884cb3cf50fe0fcc4e4aa92d70624fd11451c4ddd
    - url: https://raw.githubusercontent.com/neulab/awesome-align/5f150d45bbe51e167daf0a84abebaeb07c3323d1/examples/zhen.src-tgt
      sha256: 2a35fb66ad1631587cd00fbd11255dd9a8f4c11413b90aaa10f20d7f1a1cd9a9
    - url: https://raw.githubusercontent.com/neulab/awesome-align/5f150d45bbe51e167daf0a84abebaeb07c3323d1/examples/zhen.gold
      sha256: 39e4de909481013653a9bf2b3b0520d9b75c728eff4ff769bd8d11f9cc703a5d
