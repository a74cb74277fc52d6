"""The student's tokenizer and first embeddings: the part of XLM-R's that Vietnamese uses."""

import json
import unicodedata
from collections import Counter

import numpy as np
from tokenizers import Tokenizer

from pipeline.stage import run
from studies.release.inputs import FAST_RELEASE, LANGUAGE, WORK, setting
from xlparse.encoder.splitter import Splitter
from xlparse.encoder.transformer import load_outline, load_weights
from xlparse.files import read_json


def main() -> None:
    rules, folder = setting("pieces"), WORK / "pieces"
    tokenizer, model = load_outline(rules["encoder"])[0], load_weights(rules["encoder"])
    splitter, uses = Splitter(tokenizer.backend_tokenizer, LANGUAGE), Counter[int]()
    for token, count in read_json(WORK / f"text/{FAST_RELEASE}/tokens.json").items():
        for piece in splitter.pieces(token):
            uses[piece] += count
    layout = json.loads(splitter.tokenizer.to_str())
    known = layout["model"]["vocab"]
    # The special pieces keep their places, and single letters can spell any other word.
    kept = dict.fromkeys(range(4))
    for n, (piece, _) in enumerate(known):
        if piece == "▁" or (
            len(piece) == 1 and (piece.isascii() or unicodedata.name(piece, "").startswith("LATIN"))
        ):
            kept[n] = None
    rows = list(kept | dict.fromkeys(piece for piece, _ in uses.most_common()))[: rules["count"]]
    layout["model"]["vocab"], layout["added_tokens"] = [known[n] for n in rows], []
    folder.mkdir(parents=True, exist_ok=True)
    Splitter(Tokenizer.from_str(json.dumps(layout)), LANGUAGE).save(folder)

    vectors = model.get_input_embeddings().weight.detach().numpy()[rows]
    vectors -= vectors.mean(0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False).Vh[: rules["width"]].T
    np.save(
        folder / "vectors.npy", (vectors * (rules["spread"] / vectors.std())).astype(np.float16)
    )


if __name__ == "__main__":
    run(main)
