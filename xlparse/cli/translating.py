"""What both commands that transfer by translation begin with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from xlparse.corpus.treebank import Sentence
from xlparse.encoder.transformer import Encoder
from xlparse.errors import InputError
from xlparse.projection.given import name_of, read_translations
from xlparse.projection.links import Links, LinkSettings, link_words
from xlparse.projection.translator import Translator, TranslatorSettings
from xlparse.projection.words import split_translations


@dataclass(frozen=True)
class Translating:
    languages: tuple[str, str]
    origin: Path | TranslatorSettings
    linking: LinkSettings
    check: bool
    """Refuse given translations that fit other sentences better."""

    def run(self, sentences: Sequence[Sentence]) -> tuple[list[list[str]], list[Links]]:
        """The words of each sentence's translation, and their links."""
        origin, target = self.origin, self.languages[1]
        if isinstance(origin, Path):
            translations = read_translations(origin, sentences, target)
        else:
            translator = Translator(origin, user_cache_path("xlparse") / "translations.sqlite")
            translations = split_translations(translator.translate(sentences), target)
        encoder = Encoder(self.linking.encoder, 1, self.linking.depth)
        forms = [sentence.forms for sentence in sentences]
        linked = link_words(encoder, forms, translations, self.languages, self.linking)
        if self.check and isinstance(origin, Path) and (astray := linked.astray()):
            raise InputError(
                f"{origin}: does not line up near {name_of(sentences[astray[0]])}: "
                "another sentence's translation fits it better"
            )
        return translations, linked.links
