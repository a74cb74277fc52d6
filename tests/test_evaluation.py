import io
import json
import random

import numpy as np
import pytest
from conftest import SAMPLE, shell, write
from scipy import stats
from udtools import udeval

from xlparse.corpus.treebank import Sentence, parse_sentences
from xlparse.errors import InputError
from xlparse.evaluation import breakdowns
from xlparse.evaluation.scores import count_correct, f1, score
from xlparse.evaluation.significance import Outcome, paired_bootstrap


def random_file(text, chance):
    """Random sentences, tokens, multiword tokens and trees over `text`."""
    lines, position = [], 0
    while position < len(text):
        rows, count = [], 0
        for _ in range(chance.randint(1, 5)):
            token = text[position : position + chance.choice([1, 1, 1, 2])]
            position += len(token)
            if token and chance.random() < 0.2:
                rows.append([f"{count + 1}-{count + 2}", token, *"_" * 8])
                forms = chance.choices("abAB", k=2)
            else:
                forms = [" ".join(token)] if token else []
            for form in forms:
                count += 1
                label = chance.choice(["obl", "obl:tmod", "obj"]) if count > 1 else "root"
                head = chance.randint(1, count - 1) if count > 1 else 0
                rows.append(
                    [
                        str(count),
                        form,
                        "_",
                        chance.choice(["NOUN", "VERB"]),
                        "_",
                        "_",
                        str(head),
                        label,
                        "_",
                        "_",
                    ]
                )
        lines += [*map("\t".join, rows), ""]
    return "\n".join(lines) + "\n"


def read(text):
    return list(parse_sentences(enumerate(text.splitlines(), 1), "file"))


def tree(heads, labels):
    return Sentence.from_words(["w"] * len(heads)).annotated(["X"] * len(heads), heads, labels)


def test_scores_equal_udeval_whatever_the_segmentation():
    chance = random.Random(0)
    for _ in range(300):
        text = "".join(chance.choices("ab", k=30))
        files = [random_file(text, chance) for _ in range(2)]
        official = udeval.evaluate(*(udeval.load_conllu(io.StringIO(f), "file", {}) for f in files))
        counts = count_correct(*map(read, files))
        for ours, theirs in {"las": "LAS", "uas": "UAS", "upos": "UPOS", "words": "Words"}.items():
            assert f1(counts, ours) == pytest.approx(100 * official[theirs].f1)


def test_subtypes_count_only_where_asked():
    scores = score([tree([0, 1], ["root", "obl:tmod"])], [tree([0, 1], ["root", "obl"])])
    assert (scores["las"], scores["las_with_subtypes"]) == (100, 50)


def test_different_text_is_refused():
    with pytest.raises(InputError, match="text differs"):
        score([tree([0, 1], ["root", "obj"])], [tree([0], ["root"])])


def test_the_interval_agrees_with_scipy():
    chance = np.random.default_rng(0)
    words = chance.integers(5, 30, 300).astype(float)
    first, second = (chance.binomial(words.astype(int), rate).astype(float) for rate in (0.72, 0.7))
    ours = paired_bootstrap(Outcome(first[None], words[None]), Outcome(second[None], words[None]))
    theirs = stats.bootstrap(
        (first, second, words),
        lambda a, b, n, axis: 100 * (a - b).sum(axis) / n.sum(axis),
        paired=True,
        method="percentile",
        rng=1,
    )
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval), abs=0.1)


def test_the_interval_includes_the_spread_between_seeds():
    words = np.full((3, 50), 10.0)
    comparison = paired_bootstrap(
        Outcome(words * [[0.5], [0.7], [1]], words), Outcome(words * 0.7, words)
    )
    assert comparison.low < 0 < comparison.difference < comparison.high


def test_breakdowns():
    parses = [(tree([0, 1, 1], ["root", "obj", "obl"]), tree([0, 1, 2], ["root", "obj", "obj"]))]
    assert ("obj", 1, 50, 100) in breakdowns.by_label(parses)
    assert breakdowns.by_distance(parses) == [
        ("1", 1, 50, 100),
        ("2", 1, 0, 0),
        ("root", 1, 100, 100),
    ]
    assert breakdowns.by_length(parses) == [("1–5", 1, 66.67, 66.67)]
    assert breakdowns.confusions(parses, 5) == [("obl", "obj", 1)]


def test_the_command_compares_two_outputs(tmp_path):
    gold = SAMPLE / "treebanks/vi-dev.conllu"
    worse = write(tmp_path / "worse", gold.read_text("utf-8").replace("nsubj", "obj"))
    scores = json.loads(
        shell("xlparse", "evaluate", gold, gold, "--against", worse, "--json").stdout
    )
    assert scores["las"] == scores["words"] == 100
    assert scores["against"]["las"]["low"] > 0
    assert scores["against"]["uas"] == {
        "other": 100,
        "difference": 0,
        "low": 0,
        "high": 0,
        "p_value": 1,
    }
