"""The frozen transformer that turns words into features."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch.nn.utils.rnn import pad_sequence

from xlparse.encoder.batching import length_batches
from xlparse.encoder.devices import pick_device
from xlparse.encoder.pieces import split_words, windows
from xlparse.errors import InputError
from xlparse.files import read_json, write_json

BATCH_PIECES = 2048


@contextmanager
def loading(name: str, kind: str = "encoder") -> Iterator[Any]:
    """Yield `transformers`, silenced, and turn its errors into one line."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield transformers
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(f"{kind} {name}: {str(error).splitlines()[0]}") from None


@cache
def load_outline(name: str) -> tuple[Any, Any]:
    """The tokenizer and the configuration."""
    with loading(name) as library:
        return library.AutoTokenizer.from_pretrained(name), library.AutoConfig.from_pretrained(name)


def load_weights(name: str, depth: int | None = None) -> Any:
    """With `depth`, only so many of the lowest layers."""
    with loading(name) as library:
        config = library.AutoConfig.from_pretrained(name)
        if depth is not None:
            if depth > config.num_hidden_layers:
                raise ValueError(f"has {config.num_hidden_layers} layers, not {depth}")
            config.num_hidden_layers = depth
        return library.AutoModel.from_pretrained(name, config=config, dtype=torch.float32)


def fingerprint(model: torch.nn.Module) -> str:
    """A hash of the start of every weight matrix: any retraining changes it."""
    digest = hashlib.sha256()
    for name, weight in sorted(model.named_parameters(), key=lambda item: item[0]):
        if weight.ndim == 2 and not name.startswith("pooler"):
            digest.update(weight.detach().flatten()[:4096].cpu().numpy().tobytes())
    return digest.hexdigest()


def window_size(config: Any) -> int:
    """How many pieces fit between the two special ones."""
    return int(min(config.max_position_embeddings - 2, 512) - 2)


class Encoder:
    """A Hugging Face model, by name or folder, whose last layers are mean-pooled per word.

    `depth` drops the layers above it. At 0 the one layer is the context-free piece embeddings.
    """

    def __init__(
        self, name: str, layers: int, depth: int | None = None, tokenizer: Path | None = None
    ) -> None:
        with loading(name) as library:
            self.tokenizer = library.AutoTokenizer.from_pretrained(tokenizer or name)
        self.model = load_weights(name, depth)
        config = self.model.config
        if not 0 < layers <= (available := config.num_hidden_layers or 1):
            raise InputError(f"encoder {name}: has {available} layers, not {layers}")
        self.name, self.layers, self.depth = name, layers, depth
        self.width = int(config.hidden_size)
        self.window = window_size(config)
        self.model.to(pick_device()).eval()
        self.splitter = self.tokenizer.backend_tokenizer
        self.splitter.no_truncation()
        self.splitter.no_padding()
        self.splitter.encode_special_tokens = True  # a word "<s>" is text

    def save(self, folder: Path) -> None:
        """Record a published model by name; copy a local one, which may not stay where it is."""
        local = Path(self.name).is_dir()
        self.tokenizer.save_pretrained(folder)
        if local:
            self.model.save_pretrained(folder)
        record = {"name": None if local else self.name, "layers": self.layers, "depth": self.depth}
        write_json(folder / "encoder.json", record | {"fingerprint": fingerprint(self.model)})

    @classmethod
    def load(cls, folder: Path) -> "Encoder":
        try:
            record = read_json(folder / "encoder.json")
            name, layers, expected = record["name"], record["layers"], record["fingerprint"]
        except (OSError, ValueError, KeyError, TypeError):
            raise InputError(f"{folder}: encoder.json is missing or damaged") from None
        encoder = cls(name or str(folder), layers, record.get("depth"), folder)
        if fingerprint(encoder.model) != expected:
            raise InputError(f"{folder}: {encoder.name} has other weights than in training")
        return encoder

    @torch.inference_mode()
    def encode(self, sentences: Sequence[Sequence[str]]) -> list[NDArray[np.float16]]:
        """One array [words, layers, width] per sentence of normalised words."""
        pieces = [split_words(self.splitter, s, self.tokenizer.unk_token_id) for s in sentences]
        jobs = [(n, *w) for n, p in enumerate(pieces) for w in windows(len(p.ids), self.window)]
        pooled = [torch.zeros(len(words), self.layers, self.width) for words in sentences]
        inputs = [
            torch.tensor(
                [self.tokenizer.cls_token_id, *pieces[n].ids[read], self.tokenizer.sep_token_id]
            )
            for n, read, _ in jobs
        ]
        for batch in length_batches([len(ids) for ids in inputs], BATCH_PIECES):
            states = self._states([inputs[job] for job in batch])
            for row, job in enumerate(batch):
                n, read, keep = jobs[job]
                kept = states[row, 1 + keep.start - read.start : 1 + keep.stop - read.start]
                weights = torch.tensor(pieces[n].weights[keep])[:, None, None]
                pooled[n].index_add_(0, torch.tensor(pieces[n].words[keep]), kept * weights)
        return [words.half().numpy() for words in pooled]

    def _states(self, inputs: list[torch.Tensor]) -> torch.Tensor:
        """[sequences, pieces, layers, width]"""
        padding = self.tokenizer.pad_token_id
        ids = pad_sequence(inputs, batch_first=True, padding_value=padding).to(self.model.device)
        if self.depth == 0:
            embedded: torch.Tensor = self.model.get_input_embeddings()(ids)
            return embedded[:, :, None].cpu()
        output = self.model(input_ids=ids, attention_mask=ids != padding, output_hidden_states=True)
        return torch.stack(output.hidden_states[-self.layers :], dim=2).cpu()
