# Needs the main pipeline's inputs, Chinese trees, aligned vectors and model.
stages:
  features:
    foreach:
      r2_10: data/raw/vtb_2_10
      r2_12: data/raw/vtb_2_12
    do:
      cmd: python -m studies.release.features ${key} train dev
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
        - xlparse/streams.py
        - xlparse/training/data.py
      params:
        - studies/release/params.yaml: [encoder]
      outs:
        - data/release/features/${key}-train.npy
        - data/release/features/${key}-dev.npy

  features_chinese:
    cmd: python -m studies.release.features r2_12 chinese
    wdir: ../..
    deps:
      - data/treebank/source/train.conllu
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
      - xlparse/streams.py
      - xlparse/training/data.py
    params:
      - studies/release/params.yaml: [encoder]
    outs:
      - data/release/features/r2_12-chinese.npy

  features_taught:
    foreach: [r2_10, r2_12]
    do:
      cmd: python -m studies.release.features ${item} taught
      wdir: ../..
      deps:
        - data/release/taught/${item}/0.conllu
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
        - xlparse/streams.py
        - xlparse/training/data.py
      params:
        - studies/release/params.yaml: [encoder]
      outs:
        - data/release/features/${item}-taught.npy

  tune:
    foreach: [plain, long]
    do:
      cmd: python -m studies.release.tune r2_12 ${item} 1
      wdir: ../..
      deps:
        - data/raw/vtb_2_12
        - data/release/features/r2_12-train.npy
        - data/release/features/r2_12-dev.npy
        - studies/release/tune.py
        - pipeline/checkpoints.py
        - pipeline/stage.py
        - studies/keeping.py
        - studies/release/fitting.py
        - studies/release/inputs.py
        - studies/runs.py
        - xlparse/alignment/vectors.py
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
        - xlparse/evaluation/scores.py
        - xlparse/evaluation/significance.py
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
        - xlparse/streams.py
        - xlparse/training/checking.py
        - xlparse/training/config.py
        - xlparse/training/data.py
        - xlparse/training/loop.py
        - xlparse/training/objective.py
        - xlparse/training/preparation.py
        - xlparse/training/schedule.py
      params:
        - studies/release/params.yaml: [encoder, common, "recipes.${item}"]
      outs:
        - data/release/tuned/r2_12-${item}-1
        - data/release/runs/r2_12-${item}-1.json

  tune_chinese:
    cmd: python -m studies.release.tune r2_12 chinese 1
    wdir: ../..
    deps:
      - data/raw/vtb_2_12
      - data/release/features/r2_12-train.npy
      - data/release/features/r2_12-dev.npy
      - data/release/features/r2_12-chinese.npy
      - data/treebank/source/train.conllu
      - data/aligned.npz
      - studies/release/tune.py
      - pipeline/checkpoints.py
      - pipeline/stage.py
      - studies/keeping.py
      - studies/release/fitting.py
      - studies/release/inputs.py
      - studies/runs.py
      - xlparse/alignment/vectors.py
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
      - xlparse/evaluation/scores.py
      - xlparse/evaluation/significance.py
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
      - xlparse/streams.py
      - xlparse/training/checking.py
      - xlparse/training/config.py
      - xlparse/training/data.py
      - xlparse/training/loop.py
      - xlparse/training/objective.py
      - xlparse/training/preparation.py
      - xlparse/training/schedule.py
    params:
      - studies/release/params.yaml: [encoder, common, recipes.chinese]
    outs:
      - data/release/tuned/r2_12-chinese-1
      - data/release/runs/r2_12-chinese-1.json

  tune_self_trained:
    cmd: python -m studies.release.tune r2_12 self_trained 1
    wdir: ../..
    deps:
      - data/raw/vtb_2_12
      - data/release/features/r2_12-train.npy
      - data/release/features/r2_12-dev.npy
      - data/release/features/r2_12-taught.npy
      - data/release/taught/r2_12/0.conllu
      - data/release/taught/r2_12/0.npz
      - studies/release/tune.py
      - pipeline/checkpoints.py
      - pipeline/stage.py
      - studies/keeping.py
      - studies/release/fitting.py
      - studies/release/inputs.py
      - studies/runs.py
      - xlparse/alignment/vectors.py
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
      - xlparse/evaluation/scores.py
      - xlparse/evaluation/significance.py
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
      - xlparse/streams.py
      - xlparse/training/checking.py
      - xlparse/training/config.py
      - xlparse/training/data.py
      - xlparse/training/loop.py
      - xlparse/training/objective.py
      - xlparse/training/preparation.py
      - xlparse/training/schedule.py
    params:
      - studies/release/params.yaml: [encoder, common, recipes.self_trained]
    outs:
      - data/release/tuned/r2_12-self_trained-1
      - data/release/runs/r2_12-self_trained-1.json

  tune_r2_10:
    foreach: ${seeds}
    do:
      cmd: python -m studies.release.tune r2_10 plain ${item}
      wdir: ../..
      deps:
        - data/raw/vtb_2_10
        - data/release/features/r2_10-train.npy
        - data/release/features/r2_10-dev.npy
        - studies/release/tune.py
        - pipeline/checkpoints.py
        - pipeline/stage.py
        - studies/keeping.py
        - studies/release/fitting.py
        - studies/release/inputs.py
        - studies/runs.py
        - xlparse/alignment/vectors.py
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
        - xlparse/evaluation/scores.py
        - xlparse/evaluation/significance.py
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
        - xlparse/streams.py
        - xlparse/training/checking.py
        - xlparse/training/config.py
        - xlparse/training/data.py
        - xlparse/training/loop.py
        - xlparse/training/objective.py
        - xlparse/training/preparation.py
        - xlparse/training/schedule.py
      params:
        - studies/release/params.yaml: [encoder, common, recipes.plain]
      outs:
        - data/release/tuned/r2_10-plain-${item}
        - data/release/runs/r2_10-plain-${item}.json

  tune_self_trained_r2_10:
    cmd: python -m studies.release.tune r2_10 self_trained 1
    wdir: ../..
    deps:
      - data/raw/vtb_2_10
      - data/release/features/r2_10-train.npy
      - data/release/features/r2_10-dev.npy
      - data/release/features/r2_10-taught.npy
      - data/release/taught/r2_10/0.conllu
      - data/release/taught/r2_10/0.npz
      - studies/release/tune.py
      - pipeline/checkpoints.py
      - pipeline/stage.py
      - studies/keeping.py
      - studies/release/fitting.py
      - studies/release/inputs.py
      - studies/runs.py
      - xlparse/alignment/vectors.py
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
      - xlparse/evaluation/scores.py
      - xlparse/evaluation/significance.py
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
      - xlparse/streams.py
      - xlparse/training/checking.py
      - xlparse/training/config.py
      - xlparse/training/data.py
      - xlparse/training/loop.py
      - xlparse/training/objective.py
      - xlparse/training/preparation.py
      - xlparse/training/schedule.py
    params:
      - studies/release/params.yaml: [encoder, common, recipes.self_trained]
    outs:
      - data/release/tuned/r2_10-self_trained-1
      - data/release/runs/r2_10-self_trained-1.json

  best_r2_12:
    cmd: python -m studies.release.best r2_12 1
    wdir: ../..
    deps:
      - data/raw/vtb_2_12
      - data/release/tuned/r2_12-${best.r2_12}-1
      - studies/release/best.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/running_text.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/encoder/batching.py
      - xlparse/encoder/config.py
      - xlparse/encoder/dense.py
      - xlparse/encoder/devices.py
      - xlparse/encoder/pieces.py
      - xlparse/encoder/splitter.py
      - xlparse/encoder/transformer.py
      - xlparse/encoder/tuned.py
      - xlparse/errors.py
      - xlparse/evaluation/confidence.py
      - xlparse/files.py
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
      - xlparse/streams.py
      - xlparse/training/checking.py
      - xlparse/training/data.py
      - xlparse/training/finishing.py
    params:
      - studies/release/params.yaml: [best.r2_12, likely_heads]
    outs:
      - models/best-r2_12-1

  score_r2_12:
    cmd: python -m studies.release.score models/best-r2_12-1 r2_12
    wdir: ../..
    deps:
      - data/raw/vtb_2_10
      - data/raw/vtb_2_12
      - models/best-r2_12-1
      - studies/release/score.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/treebank.py
      - xlparse/errors.py
      - xlparse/evaluation/confidence.py
      - xlparse/evaluation/scores.py
      - xlparse/files.py
      - xlparse/settings.py
      - xlparse/streams.py
      - xlparse/training/data.py
    outs:
      - studies/release/scores/best-r2_12-1.json: {cache: false}

  best_r2_10:
    foreach: ${seeds}
    do:
      cmd: python -m studies.release.best r2_10 ${item}
      wdir: ../..
      deps:
        - data/raw/vtb_2_10
        - data/release/tuned/r2_10-${best.r2_10}-${item}
        - studies/release/best.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/running_text.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/evaluation/confidence.py
        - xlparse/files.py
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
        - xlparse/streams.py
        - xlparse/training/checking.py
        - xlparse/training/data.py
        - xlparse/training/finishing.py
      params:
        - studies/release/params.yaml: [best.r2_10, likely_heads]
      outs:
        - models/best-r2_10-${item}

  score_r2_10:
    foreach: ${seeds}
    do:
      cmd: python -m studies.release.score models/best-r2_10-${item} r2_10
      wdir: ../..
      deps:
        - data/raw/vtb_2_10
        - models/best-r2_10-${item}
        - studies/release/score.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/treebank.py
        - xlparse/errors.py
        - xlparse/evaluation/confidence.py
        - xlparse/evaluation/scores.py
        - xlparse/files.py
        - xlparse/settings.py
        - xlparse/streams.py
        - xlparse/training/data.py
      outs:
        - studies/release/scores/best-r2_10-${item}.json: {cache: false}

  narrow:
    foreach:
      r2_10: {trees: data/raw/vtb_2_10, recipe: "${best.r2_10}"}
      r2_12: {trees: data/raw/vtb_2_12, recipe: "${best.r2_12}"}
    do:
      cmd: python -m studies.release.narrow ${key}
      wdir: ../..
      deps:
        - ${item.trees}
        - data/release/text/${key}/1.txt
        - data/release/tuned/${key}-${item.recipe}-1
        - studies/release/narrow.py
        - pipeline/stage.py
        - studies/keeping.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/narrowing.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/evaluation/scores.py
        - xlparse/files.py
        - xlparse/parser/config.py
        - xlparse/parser/folder.py
        - xlparse/parser/inputs.py
        - xlparse/parser/layers.py
        - xlparse/parser/network.py
        - xlparse/parser/reader.py
        - xlparse/parser/record.py
        - xlparse/settings.py
        - xlparse/streams.py
        - xlparse/training/config.py
        - xlparse/training/data.py
        - xlparse/training/narrowing.py
        - xlparse/training/preparation.py
      params:
        - studies/release/params.yaml: [narrowing]
      outs:
        - data/release/tuned/${key}-narrowed-1
        - data/release/runs/${key}-narrowed-1.json

  narrowed:
    foreach:
      r2_10: data/raw/vtb_2_10
      r2_12: data/raw/vtb_2_12
    do:
      cmd: python -m studies.release.best ${key} 1 narrowed
      wdir: ../..
      deps:
        - ${item}
        - data/release/tuned/${key}-narrowed-1
        - studies/release/best.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/running_text.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/evaluation/confidence.py
        - xlparse/files.py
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
        - xlparse/streams.py
        - xlparse/training/checking.py
        - xlparse/training/data.py
        - xlparse/training/finishing.py
      params:
        - studies/release/params.yaml: [likely_heads]
      outs:
        - models/narrowed-${key}-1

  score_narrowed:
    foreach: [r2_10, r2_12]
    do:
      cmd: python -m studies.release.score models/narrowed-${item}-1 ${item}
      wdir: ../..
      deps:
        - data/raw/vtb_2_10
        - data/raw/vtb_2_12
        - models/narrowed-${item}-1
        - studies/release/score.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/treebank.py
        - xlparse/errors.py
        - xlparse/evaluation/confidence.py
        - xlparse/evaluation/scores.py
        - xlparse/files.py
        - xlparse/settings.py
        - xlparse/streams.py
        - xlparse/training/data.py
      outs:
        - studies/release/scores/narrowed-${item}-1.json: {cache: false}

  text:
    foreach:
      r2_10: data/raw/vtb_2_10
      r2_12: data/raw/vtb_2_12
    do:
      cmd: python -m studies.release.text ${key}
      wdir: ../..
      deps:
        - data/raw/vietnamese_text
        - ${item}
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
        - xlparse/streams.py
        - xlparse/training/data.py
      params:
        - studies/release/params.yaml: [text]
      outs:
        - data/release/text/${key}

  pieces:
    cmd: python -m studies.release.pieces
    wdir: ../..
    deps:
      - data/release/text/r2_12/tokens.json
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
      - xlparse/streams.py
      - xlparse/training/data.py
    params:
      - studies/release/params.yaml: [pieces]
    outs:
      - data/release/pieces

  teach:
    foreach: ${shards}
    do:
      cmd: python -m studies.release.teach r2_12 ${item} data/release/tuned/r2_12-${teacher}-1
      wdir: ../..
      deps:
        - data/release/text/r2_12/${item}.txt
        - data/release/tuned/r2_12-${teacher}-1
        - studies/release/teach.py
        - pipeline/stage.py
        - studies/release/inputs.py
        - xlparse/cli/params.py
        - xlparse/corpus/running_text.py
        - xlparse/corpus/spacing.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/files.py
        - xlparse/parser/api.py
        - xlparse/parser/batch.py
        - xlparse/parser/config.py
        - xlparse/parser/decoding.py
        - xlparse/parser/exported.py
        - xlparse/parser/folder.py
        - xlparse/parser/inputs.py
        - xlparse/parser/layers.py
        - xlparse/parser/loading.py
        - xlparse/parser/network.py
        - xlparse/parser/prediction.py
        - xlparse/parser/reader.py
        - xlparse/parser/reading.py
        - xlparse/parser/record.py
        - xlparse/settings.py
        - xlparse/streams.py
        - xlparse/training/data.py
        - xlparse/training/teaching.py
      params:
        - studies/release/params.yaml: [likely_heads]
      outs:
        - data/release/taught/r2_12/${item}.conllu
        - data/release/taught/r2_12/${item}.npz

  teach_r2_10:
    cmd: python -m studies.release.teach r2_10 0 data/release/tuned/r2_10-plain-1 model
    wdir: ../..
    deps:
      - data/release/text/r2_10/0.txt
      - data/release/tuned/r2_10-plain-1
      - model
      - studies/release/teach.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/running_text.py
      - xlparse/corpus/spacing.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/encoder/batching.py
      - xlparse/encoder/config.py
      - xlparse/encoder/dense.py
      - xlparse/encoder/devices.py
      - xlparse/encoder/pieces.py
      - xlparse/encoder/splitter.py
      - xlparse/encoder/transformer.py
      - xlparse/encoder/tuned.py
      - xlparse/errors.py
      - xlparse/files.py
      - xlparse/parser/api.py
      - xlparse/parser/batch.py
      - xlparse/parser/config.py
      - xlparse/parser/decoding.py
      - xlparse/parser/exported.py
      - xlparse/parser/folder.py
      - xlparse/parser/inputs.py
      - xlparse/parser/layers.py
      - xlparse/parser/loading.py
      - xlparse/parser/network.py
      - xlparse/parser/prediction.py
      - xlparse/parser/reader.py
      - xlparse/parser/reading.py
      - xlparse/parser/record.py
      - xlparse/settings.py
      - xlparse/streams.py
      - xlparse/training/data.py
      - xlparse/training/teaching.py
    params:
      - studies/release/params.yaml: [likely_heads]
    outs:
      - data/release/taught/r2_10/0.conllu
      - data/release/taught/r2_10/0.npz

  distil:
    foreach: ${students}
    do:
      cmd: python -m studies.release.distil ${key}
      wdir: ../..
      deps:
        - data/raw/vtb_2_12
        - data/release/pieces
        - data/release/taught/r2_12
        - studies/release/distil.py
        - pipeline/checkpoints.py
        - pipeline/stage.py
        - studies/keeping.py
        - studies/release/fitting.py
        - studies/release/inputs.py
        - studies/runs.py
        - xlparse/cli/params.py
        - xlparse/corpus/spelling.py
        - xlparse/corpus/tokens.py
        - xlparse/corpus/treebank.py
        - xlparse/encoder/batching.py
        - xlparse/encoder/config.py
        - xlparse/encoder/dense.py
        - xlparse/encoder/devices.py
        - xlparse/encoder/pieces.py
        - xlparse/encoder/splitter.py
        - xlparse/encoder/transformer.py
        - xlparse/encoder/tuned.py
        - xlparse/errors.py
        - xlparse/evaluation/scores.py
        - xlparse/evaluation/significance.py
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
        - xlparse/streams.py
        - xlparse/training/checking.py
        - xlparse/training/config.py
        - xlparse/training/data.py
        - xlparse/training/loop.py
        - xlparse/training/objective.py
        - xlparse/training/preparation.py
        - xlparse/training/schedule.py
      params:
        - studies/release/params.yaml: [shards, student, "students.${key}"]
      outs:
        - data/release/students/${key}
        - data/release/runs/student-${key}.json

  fast:
    cmd: python -m studies.release.fast
    wdir: ../..
    deps:
      - data/raw/vtb_2_12
      - data/release/taught/r2_12/0.conllu
      - data/release/students/${fast}
      - studies/release/fast.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/running_text.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/tokens.py
      - xlparse/corpus/treebank.py
      - xlparse/encoder/batching.py
      - xlparse/encoder/config.py
      - xlparse/encoder/dense.py
      - xlparse/encoder/devices.py
      - xlparse/encoder/pieces.py
      - xlparse/encoder/splitter.py
      - xlparse/encoder/transformer.py
      - xlparse/encoder/tuned.py
      - xlparse/errors.py
      - xlparse/evaluation/confidence.py
      - xlparse/files.py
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
      - xlparse/streams.py
      - xlparse/training/checking.py
      - xlparse/training/data.py
      - xlparse/training/export.py
      - xlparse/training/finishing.py
    params:
      - studies/release/params.yaml: [fast]
    outs:
      - xlparse/models/fast: {cache: false}

  score_fast:
    cmd: python -m studies.release.score xlparse/models/fast r2_12
    wdir: ../..
    deps:
      - data/raw/vtb_2_10
      - data/raw/vtb_2_12
      - xlparse/models/fast
      - studies/release/score.py
      - pipeline/stage.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/spelling.py
      - xlparse/corpus/treebank.py
      - xlparse/errors.py
      - xlparse/evaluation/confidence.py
      - xlparse/evaluation/scores.py
      - xlparse/files.py
      - xlparse/settings.py
      - xlparse/streams.py
      - xlparse/training/data.py
    outs:
      - studies/release/scores/fast.json: {cache: false}

  summarise:
    cmd: python -m studies.release.summarise
    wdir: ../..
    deps:
      - data/release/runs
      - studies/release/scores
      - xlparse/models/fast
      - studies/release/summarise.py
      - pipeline/stage.py
      - studies/keeping.py
      - studies/release/inputs.py
      - xlparse/cli/params.py
      - xlparse/corpus/treebank.py
      - xlparse/errors.py
      - xlparse/files.py
      - xlparse/settings.py
      - xlparse/streams.py
      - xlparse/training/data.py
    params:
      - studies/release/params.yaml: [recipes, students]
    metrics:
      - metrics/release.json: {cache: false}
