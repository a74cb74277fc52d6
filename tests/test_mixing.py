import math

import networkx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xlparse.corpus.treebank import Sentence, check_tree
from xlparse.projection.mixing import MixSettings, mix, project


def tree(text):
    forms, tags, heads, labels = zip(*(word.split("/") for word in text.split()), strict=True)
    return Sentence.from_words(forms).annotated(tags, map(int, heads), labels)


def shown(sentence):
    cells = zip(sentence.forms, sentence.tags, sentence.heads, sentence.labels, strict=True)
    return " ".join("/".join(map(str, word)) for word in cells)


SOURCE = tree("the/D/3/det red/A/3/amod car/N/4/nsubj stopped/V/0/root")
WORDS = ["chiếc", "xe", "đỏ", "đã", "dừng"]
CHANCES = np.array(
    [  # no word, the, red, car, stopped
        [0.1, 0.3, 0, 0.6, 0],
        [0.0, 0, 0.1, 0.9, 0],
        [0.2, 0, 0.8, 0, 0],
        [0.95, 0, 0, 0, 0.05],
        [0.3, 0, 0, 0, 0.7],
    ]
)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"ratio": 1}, "chiếc/N/2/nsubj xe/N/4/nsubj đỏ/A/2/amod dừng/V/0/root"),
        ({"ratio": 0.4}, "xe/N/3/nsubj đỏ/A/1/amod stopped/V/0/root"),
        ({"ratio": 0.2}, "red/A/2/amod xe/N/3/nsubj stopped/V/0/root"),
        ({"ratio": 0.4, "reorder": False}, "đỏ/A/2/amod xe/N/3/nsubj stopped/V/0/root"),
        ({"ratio": 0.4, "delete": False}, "the/D/2/det xe/N/4/nsubj đỏ/A/2/amod stopped/V/0/root"),
        ({"ratio": 1, "substitute": False}, "red/A/2/amod car/N/3/nsubj stopped/V/0/root"),
    ],
    ids=str,
)
def test_a_worked_example(changes, expected):
    assert shown(mix(SOURCE, WORDS, CHANCES, "vi", MixSettings(**changes))) == expected


def test_the_weakest_words_go_first_their_children_move_up_and_the_root_stays():
    source = tree("a/X/0/root b/X/1/p c/X/2/q d/X/3/r")
    chances = np.array([[0, 0, 0.2, 0.1, 0.7]])
    half, whole = (mix(source, ["z"], chances, "vi", MixSettings(ratio=r)) for r in (0.5, 1))
    assert shown(half) == "a/X/0/root b/X/1/p z/X/2/r"
    assert shown(whole) == "a/X/0/root z/X/1/r"


def test_projection_keeps_the_arcs_between_linked_words():
    assert shown(project(SOURCE, WORDS, CHANCES, "vi")) == (
        "chiếc/N/-1/_ xe/N/5/nsubj đỏ/A/2/amod đã/V/-1/_ dừng/V/0/root"
    )


@st.composite
def cases(draw):
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    size, length = draw(st.integers(1, 12)), draw(st.integers(0, 12))
    order, heads = random.permutation(size), [0] * size
    for n in range(1, size):
        heads[order[n]] = int(order[random.integers(n)]) + 1
    labels = ["obj" if head else "root" for head in heads]
    source = Sentence.from_words([f"e{n}" for n in range(size)]).annotated(
        "X" * size, heads, labels
    )
    return source, [f"f{n}" for n in range(length)], random.dirichlet([0.3] * (size + 1), length)


switches = dict.fromkeys(("substitute", "delete", "reorder"), st.booleans())


@given(cases(), st.builds(MixSettings, ratio=st.floats(0, 1), **switches))
def test_every_mix_is_one_rooted_tree_with_the_right_share_of_target_words(case, settings):
    result = mix(*case, "vi", settings)
    graph = networkx.DiGraph((head, word) for word, head in enumerate(result.heads, 1))
    assert networkx.is_arborescence(graph)
    assert graph.out_degree(0) == 1
    assert [head == 0 for head in result.heads] == [label == "root" for label in result.labels]
    wanted = math.ceil(round(settings.ratio * len(case[1]), 9)) * settings.substitute
    linked = (case[2].argmax(1) > 0).sum()
    assert sum(form[0] == "f" for form in result.forms) == min(wanted, linked)


@given(cases(), st.builds(MixSettings, ratio=st.just(0), **switches))
def test_ratio_zero_returns_the_source(case, settings):
    assert mix(*case, "vi", settings).to_conllu() == case[0].to_conllu()


@given(cases().filter(lambda case: case[1]))
def test_every_projection_is_part_of_a_tree(case):
    assert check_tree(project(*case, "vi"), partial=True).forms == case[1]
