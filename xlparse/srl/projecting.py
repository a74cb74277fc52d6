"""Carrying roles over to a translation (Fei, Zhang and Ji 2020)."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from xlparse.corpus.treebank import EMPTY, UNATTACHED
from xlparse.parser.prediction import Floats
from xlparse.projection.links import Links
from xlparse.srl.propositions import Labelled, Proposition

THRESHOLD = 0.4
Fates = Counter[tuple[str, str]]
"""How many `predicates` and `arguments` were `kept`, or dropped for each reason."""


def _land(
    words: Sequence[int], landings: list[tuple[int, float]], threshold: float, taken: dict[int, str]
) -> dict[int, str]:
    """The fate of each source word. The surest one gets a target word that is not yet `taken`."""
    fates = {}
    for word in sorted(words, key=lambda word: -landings[word][1]):
        target, confidence = landings[word]
        fates[word] = "below_threshold" if confidence < threshold else taken.get(target, "kept")
        if fates[word] == "kept":
            taken[target] = "lost_to_a_surer_one"
    return fates


def project_roles(
    source: Labelled,
    words: Sequence[str],
    links: Links,
    tag_chances: Floats,
    tags: list[str],
    threshold: float = THRESHOLD,
) -> tuple[Labelled, Fates]:
    """`tag_chances` [words, tags] is what a tagger says of the translation's `words`."""
    chances = links.reversed().chances()[:, 1:]
    landings = [
        (j, float(chances[i, j] * tag_chances[j, tags.index(tag)]) if tag in tags else 0.0)
        for i, (j, tag) in enumerate(zip(chances.argmax(1).tolist(), source.tags, strict=True))
    ]
    predicates = _land([p.predicate for p in source.propositions], landings, threshold, {})
    fates = Counter(("predicates", fate) for fate in predicates.values())
    kept = []
    for proposition in source.propositions:
        roles, target = proposition.arguments, landings[proposition.predicate][0]
        if predicates[proposition.predicate] != "kept":
            fates["arguments", "predicate_dropped"] += len(roles)
            continue
        arguments = _land(list(roles), landings, threshold, {target: "lost_to_the_predicate"})
        fates.update(("arguments", fate) for fate in arguments.values())
        moved = {landings[w][0]: roles[w] for w, fate in arguments.items() if fate == "kept"}
        kept.append(Proposition(target, proposition.roleset, moved))
    likeliest = [tags[tag] for tag in np.argmax(tag_chances, 1)]
    sentence = source.sentence.rewritten([EMPTY, word, *EMPTY * 8] for word in words)
    sentence = sentence.annotated(likeliest, [UNATTACHED] * len(words), EMPTY * len(words))
    return Labelled(sentence, sorted(kept, key=lambda p: p.predicate)), fates


def project_bank(
    sources: Sequence[Labelled],
    translations: Sequence[Sequence[str]],
    links: Sequence[Links],
    tag_chances: Sequence[Floats],
    tags: list[str],
    threshold: float = THRESHOLD,
) -> tuple[dict[int, Labelled], dict[str, dict[str, int]]]:
    """The translations that kept a predicate, by their number, and the count of each fate."""
    kept, fates = {}, Fates()
    for n, (source, words) in enumerate(zip(sources, translations, strict=True)):
        if not words:
            fates["predicates", "no_translation"] += len(source.propositions)
            fates["arguments", "no_translation"] += sum(
                len(p.arguments) for p in source.propositions
            )
            continue
        labelled, own = project_roles(source, words, links[n], tag_chances[n], tags, threshold)
        fates += own
        if labelled.propositions:
            kept[n] = labelled
    report = {kind: {"kept": 0} for kind in ("sentences", "predicates", "arguments")}
    report["sentences"] = {"kept": len(kept), "no_predicate_left": len(sources) - len(kept)}
    for (kind, fate), count in sorted(fates.items()):
        report[kind][fate] = count
    return kept, report
