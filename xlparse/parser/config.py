"""What a network is made of. Model folders store both records."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from xlparse.corpus.spelling import normalise, word_key
from xlparse.corpus.treebank import EMPTY, Sentence
from xlparse.encoder.config import Rate, RecurrentSettings, TunedSettings
from xlparse.settings import Settings

PADDING, UNKNOWN = 0, 1
ROOT_LABEL = "root"


class NetworkSettings(Settings):
    encoder: TunedSettings | RecurrentSettings | None = Field(default=None, discriminator="kind")
    """An encoder that is trained too, and learns to split raw text. None reads cached features."""
    layer_mix: Literal["mean", "learned"] = "learned"
    """How the cached encoder layers are combined."""
    projection: Literal["learned", "principal", "none"] = "learned"
    """How encoder features are brought to `width`: `principal` is a frozen PCA, `none` drops them."""
    clusters: NonNegativeInt = 0
    """Append an embedding of the k-means cluster that the projected features fall in."""
    tags: bool = False
    """Append an embedding of the given UPOS, which the input must then have."""
    word_embedding: bool = True
    vocabulary: PositiveInt = 100_000
    """The most words that get an embedding."""
    characters: bool = True
    """Append a character BiLSTM's summary of each word."""
    alignment: bool = True
    """Add the aligned vector to target-language words."""
    width: PositiveInt = 256
    """The width that encoder features, word embeddings and aligned vectors share."""
    character_width: PositiveInt = 100
    lstm_layers: PositiveInt = 3
    lstm_width: PositiveInt = 200
    """Units per direction."""
    arc_width: PositiveInt = 256
    label_width: PositiveInt = 64
    distance_buckets: NonNegativeInt = 8
    """Each word scores head offsets up to this far, left and right; 0 switches that off."""
    rescoring: bool = True
    """Score arcs twice, the second time knowing each word's likely head and dependents."""
    input_dropout: Rate = 0.3
    feature_dropout: Rate = 0.15
    """Chance that a word loses its encoder features."""
    word_dropout: Rate = 0.33
    """Chance that a word loses its embedding, and separately its aligned vector and characters."""
    dropout: Rate = 0.33

    @model_validator(mode="after")
    def _parts_fit(self) -> "NetworkSettings":
        if self.clusters and self.projection != "principal":
            raise ValueError("clusters need `projection: principal`")
        if self.encoder and (self.tags or self.projection != "learned"):
            raise ValueError("a trained encoder needs `projection: learned` and no `tags`")
        return self


class Vocabulary(Settings):
    language: str
    """The language that the model parses."""
    words: list[str]
    characters: list[str]
    tags: list[str]
    labels: list[list[str]]
    """For each training treebank, with `root` first. The last one's labels are the output."""
    aligned_words: list[str]
    """The rows of the aligned vectors, after the zero row."""

    @classmethod
    def build(
        cls,
        treebanks: Sequence[tuple[str, Sequence[Sentence]]],
        language: str,
        aligned_words: list[str],
        settings: NetworkSettings,
    ) -> "Vocabulary":
        """Words and characters seen only once are left out, so that UNKNOWN gets trained."""
        forms = Counter(
            (form, code) for code, trees in treebanks for s in trees for form in s.forms
        )
        words: Counter[str] = Counter()
        characters: Counter[str] = Counter()
        for form, count in forms.items():
            words[word_key(*form)] += count
            for character in normalise(*form) if settings.characters else "":
                characters[character] += count
        labels = [{label for s in trees for label in s.labels} for _, trees in treebanks]
        return cls(
            language=language,
            words=sorted(
                word for word, count in words.most_common(settings.vocabulary) if count > 1
            ),
            characters=sorted(character for character, count in characters.items() if count > 1),
            tags=sorted({tag for _, trees in treebanks for s in trees for tag in s.tags}),
            labels=[
                [ROOT_LABEL, *sorted(seen - {ROOT_LABEL, EMPTY} or {"dep"})] for seen in labels
            ],
            aligned_words=aligned_words,
        )

    @cached_property
    def relations(self) -> tuple[list[int], list[int]]:
        """Where each relation's labels begin in the output, and the relation of each label."""
        names = [label.partition(":")[0] for label in self.labels[-1]]
        firsts = [n for n, name in enumerate(names) if n == 0 or name != names[n - 1]]
        return firsts, [bisect(firsts, n) - 1 for n in range(len(names))]

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: n for n, word in enumerate(self.words, UNKNOWN + 1)}

    @cached_property
    def tag_ids(self) -> dict[str, int]:
        return {tag: n for n, tag in enumerate(self.tags, UNKNOWN + 1)}

    @cached_property
    def character_ids(self) -> dict[str, int]:
        return {character: n for n, character in enumerate(self.characters, UNKNOWN + 1)}

    @cached_property
    def aligned_ids(self) -> dict[str, int]:
        return {word: n for n, word in enumerate(self.aligned_words, 1)}
