"""Translating with a Hugging Face sequence-to-sequence model, in batches and through a cache."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import torch
from pydantic import PositiveInt
from tqdm import tqdm

from xlparse.corpus.spelling import nfc
from xlparse.corpus.treebank import Sentence
from xlparse.encoder.batching import length_batches
from xlparse.encoder.devices import pick_device
from xlparse.encoder.transformer import fingerprint, loading
from xlparse.errors import InputError
from xlparse.settings import Settings

BATCH_PIECES = 1500
MAX_PIECES = 512


class TranslatorSettings(Settings):
    name: str
    source: str
    target: str
    """The two languages, in the model's own codes if it has any."""
    prefix: str | None = None
    """Put before every sentence. None takes the model's own for this pair."""
    beams: PositiveInt = 1


class Translator:
    def __init__(self, settings: TranslatorSettings, cache: Path) -> None:
        self.settings, self.cache = settings, cache
        with loading(settings.name, "translator") as library:
            self.tokenizer = library.AutoTokenizer.from_pretrained(settings.name)
            self.model = library.AutoModelForSeq2SeqLM.from_pretrained(
                settings.name, dtype=torch.float32
            )
        self.prefix, self.start = self._find_prefix(), self._set_languages()
        self.identity = f"{fingerprint(self.model)} {settings.model_dump_json(exclude={'name'})}"
        self.model.to(pick_device()).eval()

    def _find_prefix(self) -> str:
        settings, config = self.settings, self.model.config
        if settings.prefix is not None:
            return settings.prefix
        tasks = getattr(config, "task_specific_params", None) or {}
        task = tasks.get(f"translation_{settings.source}_to_{settings.target}", {})
        if "t5" in config.model_type and "prefix" not in task:
            raise InputError(
                f"translator {settings.name}: lists no task from {settings.source} to "
                f"{settings.target}; give the prefix that it expects"
            )
        return str(task.get("prefix", ""))

    def _set_languages(self) -> dict[str, int]:
        """A model for many languages is told both by their codes."""
        if not hasattr(self.tokenizer, "src_lang"):
            return {}
        found = []
        for code in (self.settings.target, self.settings.source):
            try:
                self.tokenizer.src_lang = code
                (token,) = set(self.tokenizer("").input_ids) - {self.tokenizer.eos_token_id}
            except (KeyError, ValueError):
                token = self.tokenizer.unk_token_id
            if token == self.tokenizer.unk_token_id:
                raise InputError(f"translator {self.settings.name}: has no language code {code}")
            found.append(token)
        return {"forced_bos_token_id": found[0]}

    def translate(self, sentences: Sequence[Sentence]) -> list[str]:
        """Every batch is stored as it ends, so a killed job goes on from there."""
        keys = [
            hashlib.sha256(f"{self.identity} {nfc(s.text)}".encode()).digest() for s in sentences
        ]
        self.cache.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.cache, timeout=60)) as store:
                store.execute("CREATE TABLE IF NOT EXISTS texts (key BLOB PRIMARY KEY, text TEXT)")
                query = "SELECT key, text FROM texts WHERE key = ?"
                found = dict(row for key in keys for row in store.execute(query, [key]))
                new = {key: s for key, s in zip(keys, sentences, strict=True) if key not in found}
                for batch in self._batches(new):
                    with store:
                        store.executemany("REPLACE INTO texts VALUES (?, ?)", batch.items())
                    found |= batch
        except sqlite3.Error as error:
            raise InputError(f"{self.cache}: {error}") from None
        return [found[key] for key in keys]

    def _batches(self, sentences: dict[bytes, Sentence]) -> Iterator[dict[bytes, str]]:
        keys = list(sentences)
        inputs = [self.tokenizer(self.prefix + nfc(s.text)).input_ids for s in sentences.values()]
        limit = getattr(self.model.config, "max_position_embeddings", MAX_PIECES)
        for sentence, ids in zip(sentences.values(), inputs, strict=True):
            if len(ids) > limit:
                raise InputError(
                    f"{sentence.place}: the sentence is over the translator's limit of {limit} pieces"
                )
        batches = length_batches(list(map(len, inputs)), BATCH_PIECES // self.settings.beams)
        for members in tqdm(batches, "translating", leave=False, disable=None):
            padded = self.tokenizer.pad(
                {"input_ids": [inputs[n] for n in members]}, return_tensors="pt"
            )
            longest = [min(limit, 2 * len(inputs[n]) + 20) for n in members]
            outputs = self.model.generate(
                **padded.to(self.model.device),
                **self.start,
                num_beams=self.settings.beams,
                do_sample=False,
                max_length=max(longest),
            )
            cut = [ids[:length] for ids, length in zip(outputs.tolist(), longest, strict=True)]
            texts = self.tokenizer.batch_decode(cut, skip_special_tokens=True)
            yield {keys[n]: text for n, text in zip(members, texts, strict=True)}
