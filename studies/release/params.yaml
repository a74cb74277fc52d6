# docs/models.md describes the study. Sections that hold training settings use the names of `train`.

encoder: {kind: transformer, name: FacebookAI/xlm-roberta-large, layers: 18, frozen: 8}

common:
  schedule: target_only
  adversary: false
  epochs: 10
  check_every: 100
  batch_words: 300
  encoder_rate: 0.5
  averaging: 0.97
  network: {width: 400, lstm_width: 300, lstm_layers: 2, input_dropout: 0.2, feature_dropout: 0.1}

recipes:
  long: {epochs: 16, averaging: 0.99}
  plain: {}
  # These two make about as many updates as `plain`.
  chinese: {source: chinese, schedule: cyclic, source_ratio: 0.5, adversary: true, epochs: 7}
  self_trained: {source: taught, schedule: cyclic, source_ratio: 1, epochs: 5}

narrowing: {units: 1792, sentences: 500}

likely_heads: 3
best: {r2_12: self_trained, r2_10: plain}
teacher: plain
seeds: [1, 2, 3]

text: {tokens: [4, 50], noise: 0.15, shard_tokens: {r2_12: 200000, r2_10: 140000}, shards: 16}
shards: [0, 1, 2, 3, 4]
pieces: {encoder: FacebookAI/xlm-roberta-base, count: 12000, width: 256, spread: 0.5}

student:
  schedule: cyclic
  adversary: false
  precision: auto
  source_ratio: 15
  batch_words: 2000
  epochs: 30
  check_every: 10
  learning_rate: 0.004
  weight_decay: 0.05
  label_smoothing: 0
  averaging: 0.995
  network:
    encoder: {kind: lstm, embedding: 192, width: 192, dropout: 0.15}
    characters: false
    alignment: false
    vocabulary: 16000
    lstm_layers: 2
    lstm_width: 160
    arc_width: 128
    label_width: 48
    input_dropout: 0.1
    feature_dropout: 0.05
    word_dropout: 0.25
    dropout: 0.15

students:
  plain: {}

fast: plain
