"""`xlparse project-roles`, `train-roles` and `roles`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

import xlparse
from xlparse.cli.translating import Translating
from xlparse.encoder.cache import read_cache, write_cache
from xlparse.encoder.transformer import Encoder
from xlparse.errors import InputError
from xlparse.evaluation.drawing import draw_tree, figure, page
from xlparse.files import write_output
from xlparse.srl.banks import read_bank, to_columns
from xlparse.srl.config import RoleSettings
from xlparse.srl.labeller import Labeller, save_labeller
from xlparse.srl.prediction import RoleCorpus, check_tags
from xlparse.srl.projecting import project_bank
from xlparse.srl.propositions import Labelled
from xlparse.srl.training import role_trainer

HOLD_OUT_EVERY = 10


def _render(sentences: Iterable[Labelled], flagged: bool, html: bool) -> Iterator[str]:
    if not html:
        return (to_columns(labelled, flagged) for labelled in sentences)
    figures = (
        figure(
            s.sentence.text, "<br>".join(draw_tree(p.as_tree(s.sentence)) for p in s.propositions)
        )
        for s in sentences
    )
    return page("Roles", figures)


def _marked(path: Path, words: Path | None = None) -> list[Labelled]:
    sentences = read_bank(path, words).sentences
    if not any(labelled.propositions for labelled in sentences):
        raise InputError(f"{path}: marks no predicate")
    return sentences


def project_file(
    file: Path,
    words: Path | None,
    translating: Translating,
    tagger: Path | None,
    threshold: float,
    html: bool,
    output: Path | None,
) -> None:
    sources, parser, target = _marked(file, words), xlparse.load(tagger), translating.languages[1]
    if (own := parser.record.vocabulary.language) != target:
        raise InputError(f"{parser.folder}: tags {own}; give --tagger a model for {target}")
    if parser.record.settings.tags:
        raise InputError(f"{parser.folder}: reads UPOS, so it cannot be the tagger")
    check_tags(sources)
    if not isinstance(translating.origin, Path):
        sources = [labelled for labelled in sources if labelled.propositions]
    translations, links = translating.run([labelled.sentence for labelled in sources])
    chances, tags = parser.tag_chances(translations), parser.record.vocabulary.tags
    kept, report = project_bank(sources, translations, links, chances, tags, threshold)
    write_output(output, _render(kept.values(), False, html))
    for kind, fates in report.items():
        total, kept_count = sum(fates.values()), fates.pop("kept")
        reasons = (f"; {count} {fate.replace('_', ' ')}" for fate, count in fates.items() if count)
        print(f"{kind}: kept {kept_count} of {total}{''.join(reasons)}", file=sys.stderr)


def train_files(
    folder: Path, files: Sequence[tuple[str, Path]], name: str, layer: int, settings: RoleSettings
) -> None:
    """Every tenth sentence of the first file is held out, to choose the epoch."""
    banks = [[s for s in _marked(path) if not s.unannotated] for _, path in files]
    if len(banks[0]) < 2:
        raise InputError(f"{files[0][1]}: needs two sentences, since one is held out")
    parts = [(files[0][0], banks[0][::HOLD_OUT_EVERY])]
    del banks[0][::HOLD_OUT_EVERY]
    parts += zip((language for language, _ in files), banks, strict=True)
    encoder = Encoder(name, 1, layer)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
        corpora = []
        for n, (language, bank) in enumerate(parts):
            path, sentences = Path(scratch, f"{n}.npy"), [labelled.sentence for labelled in bank]
            write_cache(path, encoder, sentences, language)
            corpora.append(RoleCorpus(language, bank, read_cache(path, sentences)))
        network = role_trainer(corpora[1:], corpora[:1], settings).run()
        save_labeller(Path(scratch, "model"), network, encoder)
        Path(scratch, "model").replace(folder)


def label_file(
    model: Path, file: Path, words: Path | None, language: str, html: bool, output: Path | None
) -> None:
    bank, labeller = read_bank(file, words), Labeller(model)
    known = labeller.network.record.languages
    if not language and known[1:]:
        raise InputError(f"{model}: learned {', '.join(known)}; name the file's with --language")
    found = labeller.label(bank.sentences, language or known[0])
    counted = tqdm(found, total=len(bank.sentences), delay=2, disable=None if output else True)
    write_output(output, _render(counted, bank.flagged, html))
