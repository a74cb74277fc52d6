import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from xlparse.corpus.treebank import Sentence
from xlparse.projection.links import Links
from xlparse.srl.projecting import project_bank
from xlparse.srl.propositions import Labelled, Proposition

TAGS = ["NOUN", "VERB"]


def labelled(tags, propositions):
    size = len(tags)
    return Labelled(
        Sentence.from_words(["e"] * size).annotated(tags, [-1] * size, "_" * size), propositions
    )


def carry(source, landings, nouns, threshold=0.4):
    """Source word i links to target word `landings[i][0]`, with the chance `landings[i][1]`."""
    strengths = np.zeros((len(nouns), len(landings)))
    for word, (target, chance) in enumerate(landings):
        strengths[target, word] = chance
    chances = np.array([[noun, 1 - noun] for noun in nouns])
    words = ["f"] * len(nouns)
    kept, report = project_bank(
        [source], [words], [Links(strengths, 0.5)], [chances], TAGS, threshold
    )
    return kept[0].propositions if kept else [], report


SOURCE = labelled(["NOUN", "VERB", "NOUN"], [Proposition(1, "see.01", {0: "A0", 2: "A1"})])


def test_roles_follow_their_links():
    found, report = carry(SOURCE, [(2, 0.9), (0, 0.9), (1, 0.9)], [0, 1, 1])
    assert found == [Proposition(0, "see.01", {2: "A0", 1: "A1"})]
    assert report["arguments"] == {"kept": 2}


def test_confidence_is_the_link_times_the_chance_of_the_source_tag():
    found, report = carry(SOURCE, [(0, 0.7), (1, 1), (2, 0.7)], [0.58, 0, 0.57])
    assert found[0].arguments == {0: "A0"}
    assert report["arguments"] == {"kept": 1, "below_threshold": 1}


def test_a_predicate_beats_a_surer_argument():
    found, report = carry(SOURCE, [(0, 1), (0, 0.9), (1, 1)], [0.5, 1])
    assert found == [Proposition(0, "see.01", {1: "A1"})]
    assert report["arguments"]["lost_to_the_predicate"] == 1


def test_the_surer_argument_wins():
    found, report = carry(SOURCE, [(0, 0.8), (1, 1), (0, 0.9)], [1, 0])
    assert found[0].arguments == {0: "A1"}
    assert report["arguments"]["lost_to_a_surer_one"] == 1


def test_a_weak_predicate_voids_its_proposition():
    found, report = carry(SOURCE, [(0, 1), (1, 0.39), (2, 1)], [1, 0, 1])
    assert (found, report["sentences"]["kept"]) == ([], 0)
    assert report["arguments"] == {"kept": 0, "predicate_dropped": 2}


@given(st.integers(0, 2**32).map(np.random.default_rng), st.integers(1, 8), st.integers(0, 8))
def test_every_role_is_accounted_for_and_a_higher_threshold_keeps_no_more(random, size, length):
    def some():
        return np.flatnonzero(random.random(size) < 0.5).tolist()

    given = [Proposition(word, "a.01", dict.fromkeys(some(), "A0")) for word in some()]
    source = labelled(random.choice([*TAGS, "X"], size).tolist(), given)
    links, chances = (
        Links(random.random((length, size)) ** 4, 0.4),
        random.dirichlet([1, 1], length),
    )
    counts = []
    for threshold in (0, 0.2, 0.4):
        kept, report = project_bank([source], [["f"] * length], [links], [chances], TAGS, threshold)
        found = kept[0].propositions if kept else []
        counts.append(sum(len(p.arguments) for p in found))
        assert len({p.predicate for p in found}) == report["predicates"]["kept"]
        assert not any(p.predicate in p.arguments for p in found)
        assert report["arguments"]["kept"] == counts[-1]
        assert sum(report["predicates"].values()) == len(given)
        assert sum(report["arguments"].values()) == sum(len(p.arguments) for p in given)
    assert counts == sorted(counts, reverse=True)
