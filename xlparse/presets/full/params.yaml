# Each dotted key replaces that value of the default params.yaml.
extract.dumps:
  - {file: "viwiki-*", wiki: vi}
  - {file: "zhwiki-*", wiki: zh}
vectors.target: {input: vietnamese_vectors}
vectors.source: {input: chinese_vectors}
train.source_ratio: null
fetch.urls.chinese_trees:
  - url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/r2.12/zh_gsdsimp-ud-train.conllu
    sha256: unpinned
fetch.urls.wikimedia:
  - url: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-pages-articles.xml.bz2
    sha1sums: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-sha1sums.txt
  - url: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-langlinks.sql.gz
    sha1sums: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-sha1sums.txt
  - url: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-page.sql.gz
    sha1sums: https://dumps.wikimedia.org/viwiki/{date}/viwiki-{date}-sha1sums.txt
  - url: https://dumps.wikimedia.org/zhwiki/{date}/zhwiki-{date}-pages-articles.xml.bz2
    sha1sums: https://dumps.wikimedia.org/zhwiki/{date}/zhwiki-{date}-sha1sums.txt
fetch.urls.vietnamese_text: []
fetch.urls.chinese_text: []
fetch.urls.vietnamese_vectors:
  - url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.vi.300.bin.gz
    sha256: unpinned
fetch.urls.chinese_vectors:
  - url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.zh.300.bin.gz
    sha256: unpinned
