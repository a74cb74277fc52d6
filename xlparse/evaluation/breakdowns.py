"""Where a parser goes wrong. Gold and predicted sentences must have the same words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from xlparse.corpus.treebank import Sentence
from xlparse.evaluation.scores import score, universal

Parses = Sequence[tuple[Sentence, Sentence]]
"""Gold, predicted."""
LONG_SENTENCE = 30
FAR = 7


@dataclass(frozen=True)
class Arc:
    word: int
    head: int
    label: str


def arcs(sentence: Sentence) -> Iterator[Arc]:
    for word, (head, label) in enumerate(zip(sentence.heads, sentence.labels, strict=True), 1):
        yield Arc(word, head, universal(label))


def _arc_pairs(parses: Parses) -> Iterator[tuple[Arc, Arc]]:
    for gold, predicted in parses:
        yield from zip(arcs(gold), arcs(predicted), strict=True)


def wrong_words(gold: Sentence, predicted: Sentence) -> set[int]:
    return {a.word for a, b in _arc_pairs([(gold, predicted)]) if a != b}


def by_length(parses: Parses) -> list[tuple[str, int, float, float]]:
    """Words per sentence, sentences, LAS and UAS."""
    groups = defaultdict(list)
    for pair in parses:
        groups[min((len(pair[0]) - 1) // 5 * 5, LONG_SENTENCE)].append(pair)
    rows = []
    for start, group in sorted(groups.items()):
        scores = score(*zip(*group, strict=True))
        name = f"{start + 1}–{start + 5}" if start < LONG_SENTENCE else f"over {start}"
        rows.append((name, len(group), scores["las"], scores["uas"]))
    return rows


def _precision_and_recall(
    parses: Parses, kind: Callable[[Arc], str]
) -> list[tuple[str, int, float, float]]:
    pairs = list(_arc_pairs(parses))
    gold, predicted = Counter(kind(a) for a, _ in pairs), Counter(kind(b) for _, b in pairs)
    right = Counter(kind(a) for a, b in pairs if a == b)
    return [
        (k, gold[k], 100 * right[k] / max(1, predicted[k]), 100 * right[k] / max(1, gold[k]))
        for k in gold | predicted
    ]


def by_label(parses: Parses) -> list[tuple[str, int, float, float]]:
    """Label, gold arcs, labelled precision and recall."""
    return sorted(_precision_and_recall(parses, lambda arc: arc.label), key=lambda row: -row[1])


def by_distance(parses: Parses) -> list[tuple[str, int, float, float]]:
    """Distance to the head, gold arcs, labelled precision and recall."""

    def distance(arc: Arc) -> str:
        words = abs(arc.head - arc.word)
        return "root" if not arc.head else str(words) if words < FAR else f"{FAR} or more"

    return sorted(_precision_and_recall(parses, distance))


def confusions(parses: Parses, count: int) -> list[tuple[str, str, int]]:
    """Gold label, predicted label, words."""
    found = Counter((a.label, b.label) for a, b in _arc_pairs(parses) if a.label != b.label)
    return [(*labels, words) for labels, words in found.most_common(count)]


def worst(parses: Parses, count: int) -> Parses:
    """The sentences whose share of wrong words is highest; a few added right words keep out tiny ones."""
    return sorted(parses, key=lambda pair: -len(wrong_words(*pair)) / (len(pair[0]) + 3))[:count]
