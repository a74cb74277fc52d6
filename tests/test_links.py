import json

import numpy as np
import pytest
from conftest import SAMPLE, mirrored
from hypothesis import given
from hypothesis import strategies as st
from imports import ROOT

from studies.codemix.gold_links import error_rate, parse_pairs, read_graded
from xlparse.alignment.vectors import unit
from xlparse.corpus.treebank import read_trees
from xlparse.projection.links import Links, LinkSettings, link_words

seeds = st.integers(0, 2**32).map(np.random.default_rng)


@given(seeds, st.integers(1, 15))
def test_links_recover_a_permutation_and_leave_a_stranger_unlinked(random, size):
    vectors, order = unit(random.normal(size=(size + 1, 200))), random.permutation(size)
    links = Links.between(vectors[:-1], vectors[[*order, size]], LinkSettings())
    assert links.pairs() == {(source, target) for target, source in enumerate(order)}
    assert links.chances().argmax(1).tolist() == [*(order + 1), 0]


@given(seeds, st.integers(1, 9), st.integers(0, 9))
def test_chances_are_distributions_that_agree_with_the_pairs(random, sources, targets):
    vectors = (unit(random.normal(size=(n, 8))) for n in (sources, targets))
    links = Links.between(*vectors, LinkSettings())
    chances = links.chances()
    assert chances.min(initial=0) >= 0
    assert np.allclose(chances.sum(1), 1)
    assert set(np.flatnonzero(chances.argmax(1))) == {target for _, target in links.pairs()}


def test_translations_that_slip_or_swap_are_found_where_they_do(encoder):
    words = [tree.forms for tree in read_trees(SAMPLE / "treebanks/vi-dev.conllu")]

    def astray(translations):
        return link_words(encoder, words, translations, ("vi", "vi"), LinkSettings()).astray()

    assert astray(words) == []
    assert astray([*words[:7], [], *words[8:]]) == []
    assert astray([*words[:7], *words[8:], words[0]])[0] == 7
    assert astray([*words[:7], words[8], words[7], *words[9:]]) == [7, 8]


@pytest.mark.parametrize(("pair", "published"), [("enfr", 4.07), ("zhen", 13.31)])
def test_the_error_rate_is_that_of_awesome_aligns_own_scorer(pair, published):
    (path,) = mirrored(f"{pair}.awesome-align.out")
    found = map(parse_pairs, path.read_text().splitlines())
    assert error_rate(read_graded(path.with_name(pair)), found) == published


def test_the_default_settings_are_those_chosen_on_dev():
    chosen = json.loads((ROOT / "studies/codemix/links/dev.json").read_text())["settings"]
    assert LinkSettings().model_dump() == chosen
