# Every parameter is described in docs/pipeline.md.
# `input` names a group of `fetch.urls` or `fetch.paths`, at the end of this file.

languages: {target: vi, source: zh}

treebank:
  target:
    input: vtb_2_10  # the paper's trees; vtb_2_12 is the current annotation
    train: ["*train*.conllu"]
    dev: ["*dev*.conllu"]
    test: ["*test*.conllu"]
  source:
    input: chinese_trees
    train: ["*.conllu"]
  extra:  # more source trees, such as those of `xlparse codemix`
    input: none
    train: ["*.conllu"]

extract:
  input: wikimedia
  dumps:
    - {file: viwiki-truncated-100k.xml.xz, wiki: vi, excerpt: true}
    - {file: "viwiki-20240701-*", wiki: vi}
    - {file: viwiki-berlin.xml.bz2, wiki: vi}
    - {file: zhwiki-berlin.xml.bz2, wiki: zh}
    - {file: avwiki-latest-langlinks.sql.gz, wiki: av}
    - {file: 1000-entities.json.bz2}
  min_articles: 3
  min_dice: 0.3

word_lists:
  li: {input: word_lists, files: [one.txt, two.txt, three.txt, vietnamese.txt]}
  panlex: {input: word_lists, files: [zhm2vi.tsv], layout: source_target}
  wiktionary: {input: word_lists, files: [vi2zhwikitxt.txt], layout: wiktionary}

dictionary:
  variant: proofread  # or filtered, or noisy
  trust:
    origins: [panlex, wiktionary, wiki_titles]
    agreement: 2

review:
  queue: 5000
  readings: {input: word_lists, files: [hanviet.csv]}

vectors:
  target:
    input: vietnamese_text
    not_words: [li]
    context: 3
    fasttext: {model: skipgram, dim: 100, epoch: 3, lr: 0.075, t: 0.00003}
  source:
    input: chinese_text
    context: 3
    fasttext: {model: skipgram, dim: 100, epoch: 8, minn: 1, maxn: 2}

procrustes:
  reference: panlex
  held_out: 1000
  frequent: 10000

neighbours:
  count: 10
  temperature: 0.1
  frequent: 20000

features:
  encoder: FacebookAI/xlm-roberta-base
  layers: 4

train:
  seed: 1
  schedule: cyclic
  epochs: 20
  patience: 10
  source_ratio: 0.5
  batch_words: 400
  learning_rate: 0.002
  averaging: 0.98
  adversary: true
  reversal: 0.1
  precision: auto
  network:
    layer_mix: learned  # or mean, as in the paper
    word_embedding: true
    characters: true
    alignment: true
    rescoring: true
    width: 256
    lstm_layers: 3
    lstm_width: 200

gate:
  - {file: metrics/parser.json, key: dev.las, better: higher, tolerance: 0.5}
  - {file: metrics/parser.json, key: test.las, better: higher, tolerance: 0.5}
  - {file: metrics/parser.json, key: test.uas, better: higher, tolerance: 0.5}
  - {file: metrics/alignment.json, key: p_at_1, better: higher, tolerance: 2}
  - {file: metrics/sample.json, key: dev.las, better: higher, tolerance: 5}
  - {file: metrics/sample.json, key: test.las, better: higher, tolerance: 5}

fetch:
  paths: {}  # group: a local file or folder
  urls:
    none: []
    vtb_2_10:
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.10/vi_vtb-ud-train.conllu
        sha256: 91f68ce021e3efb077b941a6003a7f9c61e0a9bfc0ef0a5452ab08387db0dc9e
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.10/vi_vtb-ud-dev.conllu
        sha256: 00eba1edf095a46de61a823d6688f217ba7146f1358b82f3cf3a4bd7d6f0704e
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.10/vi_vtb-ud-test.conllu
        sha256: b08df1cac9f1707ca0e6b079b36f51937a62ea4e25112e6cdc11b31b68583ba3
    vtb_2_12:
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.12/vi_vtb-ud-train.conllu
        sha256: 1df180722db99b724f7368aca50597133bee28606de3394cd8d12a57da89978d
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.12/vi_vtb-ud-dev.conllu
        sha256: 0b779257b9225575b3b30e15d64cc4ef9945a77f8cceb9f92d794b483a2752dd
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Vietnamese-VTB/r2.12/vi_vtb-ud-test.conllu
        sha256: abc1b0ea98661bbb494a8c0da123ba2fe1a3ef71322c380fe66468884d9b4285
    chinese_trees:
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/r2.13/zh_gsdsimp-ud-dev.conllu
        sha256: 342a2969df6d6d08bdc25dbc067c93c86ab3099bb054a9921ae7067cbc2c53ad
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/r2.13/zh_gsdsimp-ud-test.conllu
        sha256: 573f59b799b499a920d2d5bdc0e3c1dbd7bcacf86bdece4334ecbd03e21b6150
      - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-PUD/r2.13/zh_pud-ud-test.conllu
        sha256: d3393dd44eb9ae71a6eaa626581c1f760db6148f0d2c6378c2200835e2ede37a
    word_lists:
      - url: https://raw.githubusercontent.com/noteljj/align/e905d6da991bcddedea2dd235c98b1d56d76768f/bilingual_dict/one.txt
        sha256: 65c0134eda5a2f7e240885f7a7644b4571dc789571e3f1f47507157b819f10f2
      - url: https://raw.githubusercontent.com/noteljj/align/e905d6da991bcddedea2dd235c98b1d56d76768f/bilingual_dict/two.txt
        sha256: 7a6fb43cacaec82297529979ab18c114fabe7af8fcba4e058eb1d81551a0809c
      - url: https://raw.githubusercontent.com/noteljj/align/e905d6da991bcddedea2dd235c98b1d56d76768f/bilingual_dict/three.txt
        sha256: af269ff0769c8d9c1467c6587575972cdb3a12708714ea9afaa2c210a33c3d9a
      - url: https://raw.githubusercontent.com/noteljj/align/e905d6da991bcddedea2dd235c98b1d56d76768f/bilingual_dict/vietnamese.txt
        sha256: b65f4df63a594e313959f0e98ed29b2d7f1e115fb1278502fc118eee8cf7a2c6
      - url: https://raw.githubusercontent.com/Trannosaur/published_dicts/0d9c048a6195ff6687a4f7ac453c15ada72ceaa1/zhm2vi.tsv
        sha256: 161d706cfcd4997f23b8a377f7c2ae73283fb4a847485284a45888128b5116db
      - url: https://raw.githubusercontent.com/Trannosaur/published_dicts/0d9c048a6195ff6687a4f7ac453c15ada72ceaa1/vi2zhwikitxt.txt
        sha256: dfa3bf817cdec3cdc2367c48e57e310b708a890110c9c9bbbbbcab7532b30508
      - url: https://raw.githubusercontent.com/ph0ngp/hanviet-pinyin-wordlist/b9923df92c8b55f013001390e37cddd35e986dc1/hanviet.csv
        sha256: dd90d59db1265a47317477c9f741baeff7cb4dfed58d9a0c2be5f69b9ed14d66
    wikimedia:
      - url: https://raw.githubusercontent.com/ssvb/xztextfilter/1cab21b37fa96f99a83ab46284bbff2b0dfbb883/testfiles/viwiki-truncated-100k.xml.xz
        sha256: 0fdf0501469a0d6bbedcb8c8e11bcac26bbccabf7a859ca7a5d7d9e3a8685d7f
      - url: https://raw.githubusercontent.com/NinhDT22022522/NLP-ASM2/0778c16be39df2e0495b3882b49f51ca716c6e79/ASM2.1/viwiki-20240701-pages-articles-multistream4.xml-p4565247p6065246
        sha256: f54fc8403031906014237c139e1a4eb9fc6610a987d23f3620a82f4fa99d9260
      - url: https://raw.githubusercontent.com/JeroenDeDauw/JsonDumpData/ecb99fc00fed0d8a463377e7c6caee9302a3e916/data/20151109/1000-entities.json.bz2
        sha256: c67a46e8f981ba8d0d7a170c8bfa9049e3970567de00582d74c45f9aac0cda9e
      - url: https://raw.githubusercontent.com/billdthompson/parse-langlinks/afca37ae7732ca8843f0129669d0c902fe4d53d2/avwiki-latest-langlinks.sql.gz
        sha256: 74e187a5830ceb2cf6e9617673d82fac82aa5121847ed216a21629d3050e32d2
      - url: https://raw.githubusercontent.com/dbpedia/extraction-framework/e3dfe8bb8dbc3e2e58d9abc188e00e5f9dd0d928/dump/src/test/resources/minidumps/vi/wiki.xml.bz2
        sha256: 330cd138ed0e3dbe99e89ca17c0564781343688baef9da8484c587d83684dbc8
        name: viwiki-berlin.xml.bz2
      - url: https://raw.githubusercontent.com/dbpedia/extraction-framework/e3dfe8bb8dbc3e2e58d9abc188e00e5f9dd0d928/dump/src/test/resources/minidumps/zh/wiki.xml.bz2
        sha256: e30363e56651715f79ec947c42903afbc2150c01c4cca3be1d998a286e823e22
        name: zhwiki-berlin.xml.bz2
    vietnamese_text:
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_00
        sha256: 8d194e462648213e7ce6805dfa69144c676b67f1c20e4ba850bd599d18449f4d
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_01
        sha256: ed3d757ce41daf81d3214f7b56357fc6e551b656b8764d9447e497ea206ed6f1
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_02
        sha256: 65388ae5232cc11c0a1524f57ca8c0d7f5b8e33732cdfcbaa7a582d62a17841f
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_03
        sha256: c0ebfeb0e0e2447939c2ed2346f642d558ea5f474c6811de721beda8a9a22eb5
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_04
        sha256: 3733b66789b86fbcad826f29b24cc51b19bd7b4e2f8d8f33da4665dc623b96f1
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_05
        sha256: 4e828ab47386f1040e6f0f19d2ed81cd0219984c1059bcbda1c7708b046ef392
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_06
        sha256: eb93abaaef852617e56e6d3c6821871ccf1eb6522938c8d9e1e0441acc154b90
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_07
        sha256: 5da022a4cfb1297a5b060af1f1ae04797712a9df6ca11f736a833f9de4752aa0
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_08
        sha256: 693e1f15aed33822b37cd557f4d27e11732dbade4aa29255d19deb08ae37a70a
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_09
        sha256: 6fd0de438e6c5554efe13177eee8fa02c26506916b5f841b7ec41c620cecec92
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_10
        sha256: e03c66827e60de94720447eb0463cdb8a66136db008ff669a8f22e6a7b87cab0
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_11
        sha256: 1a7721a05309423b4d6bb99f48415026e914b195f1612b0bfe197e967ed785cb
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_12
        sha256: 509bc57e242ea508cceea50d8534793eb8745541f7bd156e6a91f237433c66e8
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_13
        sha256: e4a60ea5ddac10d743fcd62c91000e06b3b06a6edb239b612171b78a6da5e14f
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_14
        sha256: c29f85af9006cc6057772b2569c2d6d2272b3f9746b2d736c6d73089b80fae57
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_15
        sha256: b24687fbd5e6a31f0476d7532dc3231bf98bd1a55a60bd57fc8b676b3243732c
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_16
        sha256: 50460e0cfdb6a3c3eabe7fe8426b2cf2622c14aafcdc7438f80f8351d251612a
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_17
        sha256: bfe96741fc6f4bc29d647e253832c08b58e68f7859e882ee6cb6ace890c9dcf0
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_18
        sha256: 9fa61a2869deb884cfc39f00a88207e2495ba605671fdd229b50bd8afd38da6f
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_19
        sha256: 8aa6ef2f2445ca98a098186091c0acf7d0bd30d2a77e4933bc1daf664d1984b1
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_20
        sha256: 9d71456ddc5b659e3e5c7f713b7b521c941e1c77cb974375bef7887092892816
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_21
        sha256: 3821138731f210126c70f27ff3591a6319f4a32e980e0ab2e0686d6b81d9447a
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_22
        sha256: c848c3ddb4a23cf44e54e8d92caee3877165025c69dd8bd76c09342cdfb6db31
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_23
        sha256: bee073c4962372c13d736f51bcb5669dff0cae29e847b4cff0b75ea8938cd873
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_24
        sha256: 613a9f9f09e9e4ef17191e802fca66ee2e24f62752adbce4816c1fa844ec47b9
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_25
        sha256: c7fde8cf71fb31b0fea6fcd3d874b411143e1fc70511640f416ed19f2ee4252e
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_26
        sha256: 497c0f0f551dffed40ec1acc6429ceb40aad7369c03d314d4b5ad78aab91d96d
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_27
        sha256: 9ed56e54667c324a9c953ea5c32812b9287a48a7232770fc6a2622c2e3a980cb
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_28
        sha256: 5ae50005d4d6f88ebe1471ff676020cd662a12824b294be53ea5728a5633e9e8
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_29
        sha256: 3473b6dc453343b748d5bb0bf27050e5c558208fec36bb25b0ca456cecd9c114
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_30
        sha256: 8a25af720bbc9b1e8222c8181213cc3a113ea74fb2f24d237140871c8e4cc401
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_31
        sha256: f9535e7fb1fec064d50d9006467b380315a9f0a8ba437dc8a6e1493c75912d2b
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_32
        sha256: 927636bc353c40f3173de8ba96fe7a855631c573c9efc1d09139bbd4877488ec
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_33
        sha256: 62191e172bd4dfd8ef6d4f3616c7473bfa7b2c1c89005d34dc4770c0bd1b3d25
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_34
        sha256: 5ec49baf8029ca731d1b098d39f94709c81504d070d83f528a3b5ecefe5e134e
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_35
        sha256: 688c1599f613addee4bafb804a02e533fd43436065cf076151e73ef45fe2bc3c
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_36
        sha256: 36cb424b2c19e7ca8dce599d5032780c9942f9b01f6024a134c0200334bdc801
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_37
        sha256: 545dc2b878df0d15cbd79e8c93d5ba4f2667a81b8b49e757769fefdd09f6037e
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_38
        sha256: 9eba236ba7b5dda25a30066d458c04824018fdc56f3d8620728ff7892243e579
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_39
        sha256: 82f9f3668f362367bc5c3446553d7c9283b88e689ed318562c11ffcbfbe9059f
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_40
        sha256: e0a3788ad3abf6652bb1a96259f544102aa181d4e5b0006c877d53f03782d8bf
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_41
        sha256: d01f771addf9465a61e0fa2abb839b1472624669522aa5647a8f2b52b1e38c47
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_42
        sha256: 26681b48237767dc0a5b388b69287ed603ca7f0cabd54d0410e31ab56124dddf
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_43
        sha256: d3974e7f030d7b34e82f9c1b452bec29dfa1386cf9309900d217cff870e8f2fb
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_44
        sha256: dd52f2f03b1fa452d5ff21d62bb8189984fae46ab409442c51e6221018e7da3f
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_45
        sha256: 10bfcf28e415da2193017dd78379459fcf02cbaad5209de660b2d997912562f3
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_46
        sha256: 39e5db03d2bcbc864d6ab74da63d25e658adcec6040eff422b095c95a45d35ce
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_47
        sha256: b6d13583f639697a218950e42a2610ded2dcdc76458cda12319936f94896b7b3
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_48
        sha256: b6f43be9d8925560dd0024d543a801331858327618a16db2f17b89d4243e16aa
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_49
        sha256: 9d98094bc499f9119f271a54418efa8a2fe575f5a8a4d12921fb79d8cb1b2672
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_50
        sha256: 42aeac6d03891efb3d6b7cf05e825a37f998fa8f3b0c425fc7a4d401e541adb3
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_51
        sha256: 10637caf2c7269c332d8a6f9634d1179b3c0335a035994647466e0e298018ebb
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_52
        sha256: cc573f9d25398275425384c9c2d8d26749c589031e5738ab08a5b77fe9d93854
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_53
        sha256: 32df1cd0a78b6abfee4119ed4879dd8aa023bf841a065521fc3540086509f06d
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_54
        sha256: b7ae4355fc27780f9e18b3cc97c9b765ef73960bb655a67fe8c737f762e2f412
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_55
        sha256: 42867a0b896d6aadbd87d023ceb7fe1f34d54d930813a73f5ec2266adc7c736a
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_56
        sha256: b0f78d1650125f857d69f79b05adebd6c8e236d8aba34fd1ada142c7a75554c7
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_57
        sha256: bc459e7f779cb1545912428bd52a409ef919fb3a0c5449f743feae982f493fce
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_58
        sha256: f9041bf50242a663f92ed0b08fd0f6fbc68b5ceab62e252908001f9fa337b333
      - url: https://raw.githubusercontent.com/tuananh1406/them_dau_tieng_viet/db2898d71bc733008a646cc55ef710c9eb5fca5e/output/AA/wiki_59
        sha256: fe31a772b8c43b6087c3968f1db2e4f5d0b6bbe312ee54d005cf88c2a6e06bed
    chinese_text:
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_00
        sha256: 653e26a2cffc44237f68dddd8a80c4cdbf2a82433e1f0c38dfcc373a1ea6204c
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_01
        sha256: 5ee9428d6e23a7cfb4295c1f1f96975056628d37f5ba029f97112f30b86de44a
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_02
        sha256: 29e1d2deb25c4759a60e785e3b708418cb6548b90b11816022c10ed7ae49e216
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_03
        sha256: b228f674cab5523d16d791ad47ae6062be8998bcd77197ea3de8340e7ffa0c8c
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_04
        sha256: e6892fff391f0c4cb60a51aadc102f996db58d4d09252f3e8cb99f616c05b82a
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_05
        sha256: 1636be8ce3284ecdec7ced4053366b0cf20ef629902b27087a7cdf4fa6e7c806
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_06
        sha256: 6e7c140d64ec33139014d96b2a26ba82302d896d006140e540b627c2a0029c8f
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_07
        sha256: 5fadee6b1a06be391119aabb365a38682308ccc9e1f26a6a104c7827864fe7f0
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_08
        sha256: 540efa4eedf85819207c00b874dc486cd2f85fb1dcc5cdb887ac2e2a840b73ee
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_09
        sha256: e6243a7fc77cc10706ddbb4acf49d674b1f3694b45c536c39a0ec263f5f47366
      - url: https://raw.githubusercontent.com/Cao1014/Chinese_Wiki_GPT2/3a11a67fcba456fb0605a478f7e4804bd05f94d5/data/wiki_zh/AA/wiki_10
        sha256: 15286f574fe27aced8a56d4e3a4ccd7cf93703c9bb6d6d8756ca02366f235627
      - url: https://raw.githubusercontent.com/KazuhiraDZ/NLP-Learning/5f02ac2d39d9a3daf2f2ccf8605133471ae89f6c/wiki_00
        sha256: bcb402d7e3cb364bdfbcf75a9af8be1c990881379a66617a4411d2acbfebd6de
        name: later_wiki_00
      - url: https://raw.githubusercontent.com/mozilla/voice-web/e0bfbc4be9eb6a97f7dd92eb938200f09f04ba96/server/data/zh-CN/wiki.zh-cn.txt
        sha256: a4ca1650995b070d72cb200123d3bd592c69668cd270870cc994c08c39135050
