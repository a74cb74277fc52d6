# Needs the main pipeline's inputs, Chinese trees and aligned vectors.
stages:
  features:
    foreach:
      r2_10: data/raw/vtb_2_10
      r2_12: data/raw/vtb_2_12
      chinese: data/treebank/source/train.conllu
      taught: data/release/taught/0.conllu
    do:
      cmd: python -m studies.release.features ${key}
      wdir: ../..
      deps:
        - ${item}
        - studies/release/features.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/cache.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/lower.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/files.py
        - xlparse/settings.py
        - xlparse/training/data.py
      params:
        - studies/release/params.yaml: [encoder]
      outs:
        - data/release/features/${key}

  best_r2_12:
    cmd: python -m studies.release.best best-r2_12-1 r2_12 1 best
    wdir: ../..
    deps:
      - data/raw/vtb_2_12
      - data/release/features/r2_12
      - studies/release/best.py
      - pipeline/checkpoints.py
      - pipeline/stage.py
      - studies/release/fitting.py
      - studies/release/inputs.py
      - xlparse/alignment/vectors.py
      - xlparse/cli/params.py
      - xlparse/corpus/running_text.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/encoder/batching.py
      - xlparse/encoder/cache.py
      - xlparse/encoder/config.py
      - xlparse/encoder/dense.py
      - xlparse/encoder/devices.py
      - xlparse/encoder/lower.py
      - xlparse/encoder/pieces.py
      - xlparse/encoder/splitter.py
      - xlparse/encoder/transformer.py
      - xlparse/encoder/tuned.py
      - xlparse/errors.py
      - xlparse/evaluation/confidence.py
      - xlparse/evaluation/scores.py
      - xlparse/files.py
      - xlparse/parser/adversary.py
      - xlparse/parser/batch.py
      - xlparse/parser/config.py
      - xlparse/parser/decoding.py
      - xlparse/parser/folder.py
      - xlparse/parser/inputs.py
      - xlparse/parser/layers.py
      - xlparse/parser/network.py
      - xlparse/parser/prediction.py
      - xlparse/parser/reader.py
      - xlparse/parser/reading.py
      - xlparse/parser/record.py
      - xlparse/settings.py
      - xlparse/training/checking.py
      - xlparse/training/config.py
      - xlparse/training/data.py
      - xlparse/training/finishing.py
      - xlparse/training/loop.py
      - xlparse/training/objective.py
      - xlparse/training/preparation.py
      - xlparse/training/schedule.py
    params:
      - studies/release/params.yaml: [encoder, common, best]
    outs:
      - models/best-r2_12-1
      - studies/release/runs/best-r2_12-1.json: {cache: false}

  best_r2_10:
    foreach: ${seeds}
    do:
      cmd: python -m studies.release.best best-r2_10-${item} r2_10 ${item} best
      wdir: ../..
      deps:
        - data/raw/vtb_2_10
        - data/release/features/r2_10
        - studies/release/best.py
        - pipeline/checkpoints.py
        - pipeline/stage.py
        - studies/release/fitting.py
        - studies/release/inputs.py
        - xlparse/alignment/vectors.py
        - xlparse/cli/params.py
        - xlparse/corpus/running_text.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/cache.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/lower.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/evaluation/confidence.py
        - xlparse/evaluation/scores.py
        - xlparse/files.py
        - xlparse/parser/adversary.py
        - xlparse/parser/batch.py
        - xlparse/parser/config.py
        - xlparse/parser/decoding.py
        - xlparse/parser/folder.py
        - xlparse/parser/inputs.py
        - xlparse/parser/layers.py
        - xlparse/parser/network.py
        - xlparse/parser/prediction.py
        - xlparse/parser/reader.py
        - xlparse/parser/reading.py
        - xlparse/parser/record.py
        - xlparse/settings.py
        - xlparse/training/checking.py
        - xlparse/training/config.py
        - xlparse/training/data.py
        - xlparse/training/finishing.py
        - xlparse/training/loop.py
        - xlparse/training/objective.py
        - xlparse/training/preparation.py
        - xlparse/training/schedule.py
      params:
        - studies/release/params.yaml: [encoder, common, best]
      outs:
        - models/best-r2_10-${item}
        - studies/release/runs/best-r2_10-${item}.json: {cache: false}

  text:
    cmd: python -m studies.release.text
    wdir: ../..
    deps:
      - data/raw/vietnamese_text
      - data/raw/vtb_2_12
      - studies/release/text.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/alignment/embedding.py
      - xlparse/alignment/vectors.py
      - xlparse/cli/params.py
      - xlparse/corpus/running_text.py
      - xlparse/corpus/scripts.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/errors.py
      - xlparse/files.py
      - xlparse/settings.py
      - xlparse/training/data.py
    params:
      - studies/release/params.yaml: [text]
    outs:
      - data/release/text
      - data/release/tokens.json

  pieces:
    cmd: python -m studies.release.pieces
    wdir: ../..
    deps:
      - data/release/tokens.json
      - studies/release/pieces.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/encoder/batching.py
      - xlparse/encoder/devices.py
      - xlparse/encoder/pieces.py
      - xlparse/encoder/splitter.py
      - xlparse/encoder/transformer.py
      - xlparse/errors.py
      - xlparse/files.py
      - xlparse/settings.py
      - xlparse/training/data.py
    params:
      - studies/release/params.yaml: [pieces]
    outs:
      - data/release/pieces
