"""Corpora with their cached features. A part is `train`, `dev`, `test`, `pud` or `translated`."""

from pathlib import Path

import numpy as np

from studies.srl.inputs import RAW, WORK, bank, setting, to_translate, translations
from xlparse.corpus.treebank import Sentence, read_trees
from xlparse.encoder.cache import Features, read_cache
from xlparse.projection.links import Links, LinkSettings
from xlparse.srl.prediction import RoleCorpus
from xlparse.srl.projecting import project_bank


def sentences_of(language: str, part: str) -> list[Sentence]:
    if part == "translated":
        return [Sentence.from_words(words or ["."]) for words in translations(language)]
    if part == "pud":
        return read_trees(RAW / f"pud/{language}_pud-ud-test.conllu")[: setting("tagger_sentences")]
    return [labelled.sentence for labelled in bank(language, part)]


def feature_path(representation: str, language: str, part: str) -> Path:
    (group,) = (key for key, names in setting("groups").items() if f"{language}-{part}" in names)
    return WORK / f"features/{representation}/{group}/{language}-{part}.npy"


def features_of(representation: str, language: str, part: str) -> list[Features]:
    return read_cache(feature_path(representation, language, part), sentences_of(language, part))


def annotated(representation: str, language: str, part: str) -> RoleCorpus:
    return RoleCorpus(language, bank(language, part), features_of(representation, language, part))


def projected(
    representation: str, language: str, threshold: float
) -> tuple[RoleCorpus, dict[str, dict[str, int]]]:
    """With the report of what was kept."""
    words, tagged = translations(language), np.load(WORK / f"tags/{language}.npz")
    stored = np.load(WORK / f"links/{language}.npz").values()
    links = [Links(strengths, LinkSettings().threshold) for strengths in stored]
    chances = np.split(tagged["chances"], np.cumsum([len(forms) or 1 for forms in words])[:-1])
    tags = tagged["tags"].tolist()
    kept, report = project_bank(to_translate(), words, links, chances, tags, threshold)
    features = features_of(representation, language, "translated")
    return RoleCorpus(language, list(kept.values()), [features[n] for n in kept]), report
