# docs/roles.md describes the study.

source: [en-dev.conllu, en-test.conllu]  # files of `urls.banks`
translated_languages: [de, fr]
small_languages: [de, es, fi, fr, it, pt]
small_sentences: 500
hold_out_every: 10
translator: {name: google-t5/t5-small}
threshold: 0.4

representations:
  xlmr: {name: FacebookAI/xlm-roberta-base, depth: 8, layers: 1}
  mbert: {name: google-bert/bert-base-multilingual-cased, depth: 8, layers: 1}
  static: {name: FacebookAI/xlm-roberta-base, depth: 0, layers: 1}

# The corpora whose features are cached together. All but `translation` are for XLM-R only.
groups:
  translation: [en-train, en-dev, de-translated, fr-translated, de-test, fr-test]
  taggers: [de-pud, fr-pud]
  small: [de-train, de-dev, es-train, es-dev, fi-train, fi-dev, fr-train, fr-dev, it-train, it-dev,
          pt-train, pt-dev, zh-train, zh-dev, es-test, fi-test, it-test, pt-test, vi-test]

tagger_sentences: 600
tagger:
  schedule: target_only
  adversary: false
  epochs: 8
  check_every: 8
  batch_words: 200
  learning_rate: 0.005
  averaging: 0.9
  tag_weight: 3
  network: {width: 128, lstm_layers: 1, lstm_width: 64, arc_width: 32, label_width: 8, rescoring: false,
            characters: false, input_dropout: 0.1, feature_dropout: 0.05, dropout: 0.1}

# Every system trains on about `words` words, unless that takes more than `most_epochs`.
words: 220000
most_epochs: 10
common: {}

# Of `sources`, `own` is the run's language, `others` the rest of `small_languages`, and `six` all of them.
systems:
  src: {sources: [en], tests: [de, es, fi, fr, it, pt, vi], mean_of: [de, fr]}
  tgt: {sources: [], translated: true, against: src}
  src_tgt: {sources: [en], translated: true, against: src}
  src_tgt_pgn: {sources: [en], translated: true, pgn: true, against: src}
  threshold_00: {sources: [], translated: true, threshold: 0, against: tgt}
  threshold_60: {sources: [], translated: true, threshold: 0.6, against: tgt}
  threshold_80: {sources: [], translated: true, threshold: 0.8, against: tgt}
  mbert_src: {representation: mbert, sources: [en], tests: [de, fr]}
  mbert_src_tgt_pgn: {representation: mbert, sources: [en], translated: true, pgn: true, against: mbert_src}
  static_src: {representation: static, sources: [en], tests: [de, fr]}
  static_src_tgt_pgn: {representation: static, sources: [en], translated: true, pgn: true, against: static_src}
  multi: {sources: [others]}
  multi_pgn: {sources: [others], pgn: true, against: multi}
  bilingual: {sources: [own], tests: [de, es, fi, fr, it, pt]}
  joint_pgn: {sources: [six], pgn: true, tests: [de, es, fi, fr, it, pt]}
  zh: {sources: [zh], against: src}
  en_zh: {sources: [en, zh], against: src}
  en_zh_pgn: {sources: [en, zh], pgn: true, against: src}
curve: [threshold_00, tgt, threshold_60, threshold_80]

urls:
  banks:
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_English-EWT/en_ewt-up-dev.conllu
      sha256: 70588297850e6ce287d220dc1c24f4511268eb7c9000b9aa93ab9d2a56224c6a
      name: en-dev.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_English-EWT/en_ewt-up-test.conllu
      sha256: f511b4b39cf9525945fbb89660757b401d339d2deee805a36c3b4fc9ea2cd8b7
      name: en-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_German/de-up-dev.conllu
      sha256: 395e17eca2fd781b326bbccf2b7195b245dc36e0f2b04618a3f318c0a2306b67
      name: de-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_German/de-up-test.conllu
      sha256: 0b051c44c02dcf079c0f614c2dee30b7ac3a7d9fe4d30c60d35375d832074278
      name: de-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_French/fr-up-dev.conllu
      sha256: 95b525d10a82f4db78f5890d5df95cce353112c0d2a789893b41898e3d5d9ce9
      name: fr-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_French/fr-up-test.conllu
      sha256: 6bd6c4d6b899f0b4073f77851e32d60461992190db400b86a9b0460542e29dac
      name: fr-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Chinese/zh-up-dev.conllu
      sha256: a691939fa2efaf600b98a6fe76444ce6c623362427b894c4c314972731d61cc1
      name: zh-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Italian/it-up-dev.conllu
      sha256: 8dbc16351bf46a967c030b39fc09bd2d92df5925b3fd6ed28a0d6fccac45f39e
      name: it-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Italian/it-up-test.conllu
      sha256: 296c82a74c3d1164d47cae0fa6628ffd140b5d0634498705b61740c2433e5188
      name: it-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Spanish/es-up-dev.conllu
      sha256: 8bcb7824c3ce2617c41abdb52003355566ac108e72e853e6521279f25805c8bd
      name: es-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Spanish/es-up-test.conllu
      sha256: 3b8fabbc5acbbf20dcfb772fd90b92a5536b7e791dd5b5c21d565b1ea667070b
      name: es-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Finnish/fi-up-dev.conllu
      sha256: b5962f8e3d872d3cef5448b1132a061b2ff3131f919bc1a83bc80ca2566ea895
      name: fi-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Finnish/fi-up-test.conllu
      sha256: 24593aa8482053600f238685f46d556e586f3d873ac48ab0560fa03111b33974
      name: fi-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Portuguese-Bosque/pt_bosque-up-test.conllu
      sha256: f47f7ab009f564644397e73e6103cd8e10b61709d8d58c3de54e0f9a6c78473d
      name: pt-test.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/b955f2aa8295834fcd0256c131de641116a8443a/UP_Portuguese-Bosque/pt_bosque-up-train.conllu
      sha256: 6b18aa89939df726906a1ba8029eb9cff4dc17dcd891e53afbadff83e952a0d8
      name: pt-small.conllu
    - url: https://raw.githubusercontent.com/UniversalPropositions/UP_Vietnamese-VTB/6fc78711eacd6c9500c9a63404d82e4c40cf39ee/vi_vtb-up-test.conllup
      sha256: b0eaf2026d7bbb0260318439cb6fd5ba5e04a62ecba65748792f8e4a8c295812
      name: vi-test.conllu
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.9/vi_vtb-ud-test.conllu
      sha256: b08df1cac9f1707ca0e6b079b36f51937a62ea4e25112e6cdc11b31b68583ba3
      name: vi-words.conllu
  pud:
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-PUD/r2.16/de_pud-ud-test.conllu
      sha256: 0a53a894ef8fb28b9f34598d546a5a495ff3db54f01d7198444c22bd3fbaf958
    - url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-PUD/r2.16/fr_pud-ud-test.conllu
      sha256: d305b524a3f14c5f7e397ab0e2e3dca351acf5bb2f4233d721040cf4b28fc03c
