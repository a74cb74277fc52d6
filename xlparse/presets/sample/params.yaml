# Each dotted key replaces that value of the default params.yaml.
treebank.target: {input: treebanks, train: [vi-train.conllu], dev: [vi-dev.conllu], test: [vi-test.conllu]}
treebank.source: {input: treebanks, train: [zh-train.conllu]}
extract.input: dumps
extract.dumps:
  - {file: "viwiki-*", wiki: vi}
  - {file: "zhwiki-*", wiki: zh}
  - {file: wikidata.json}
word_lists:
  curated: {input: lists, files: [curated.tsv]}
  rough: {input: lists, files: [rough.tsv]}
dictionary.trust.origins: [curated, wiki_titles]
review.readings: {input: lists, files: [readings.csv]}
vectors.target: {input: text, files: [vi.txt], fasttext: {dim: 20, epoch: 100, minCount: 1, t: 0.1}}
vectors.source: {input: text, files: [zh.txt], fasttext: {dim: 20, epoch: 100, minCount: 1, t: 0.1}}
procrustes.reference: curated
procrustes.held_out: 15
train.epochs: 15
train.batch_words: 80
train.averaging: 0.9
train.precision: fp32
train.network.width: 100
train.network.lstm_width: 100
train.network.arc_width: 100
gate:
  - {file: metrics/parser.json, key: dev.las, better: higher, tolerance: 5}
  - {file: metrics/parser.json, key: test.las, better: higher, tolerance: 5}
fetch.urls:
  none: []
fetch.paths:
  treebanks: inputs/treebanks
  lists: inputs/lists
  text: inputs/text
  dumps: inputs/dumps
