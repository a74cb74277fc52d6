"""Word links for English and Vietnamese news, beside SimAlign's quickest method on its mBERT."""

import time

from simalign import SentenceAligner

from benchmarks.results import record
from benchmarks.texts import ENGLISH, news
from xlparse.encoder.transformer import Encoder
from xlparse.projection.links import LinkSettings, link_words
from xlparse.projection.words import split_translations

SENTENCES = 150


def main() -> None:
    sources, targets = (split_translations(t[:SENTENCES], "en") for t in (news(ENGLISH), news()))
    settings = LinkSettings()
    encoder = Encoder(settings.encoder, 1, settings.depth)
    peer = SentenceAligner("google-bert/bert-base-multilingual-cased", matching_methods="a")

    def ours(count: int) -> object:
        linked = link_words(encoder, sources[:count], targets[:count], ("en", "vi"), settings)
        return [links.pairs() for links in linked.links]

    def theirs(count: int) -> object:
        return list(map(peer.get_word_aligns, sources[:count], targets[:count]))

    speeds = []
    for job in (ours, theirs):
        job(5)
        start = time.perf_counter()
        job(SENTENCES)
        speeds.append(SENTENCES / (time.perf_counter() - start))
    own, other = speeds
    record("links", {"ratio": own / other, "pairs_per_second": own, "peer_pairs_per_second": other})


if __name__ == "__main__":
    main()
