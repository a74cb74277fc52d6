# docs/models.md describes the study. Sections that hold training settings use the names of `train`.

encoder: {kind: transformer, name: FacebookAI/xlm-roberta-large, layers: 18, frozen: 8}

common:
  schedule: target_only
  adversary: false
  epochs: 10
  check_every: 10
  encoder_rate: 0.4
  averaging: 0.97

best: {}
seeds: [1, 2, 3]

trials:
  wide: {encoder_rate: 0.8, network: {width: 400, lstm_width: 400, lstm_layers: 2}}

text: {tokens: [4, 50], noise: 0.15, shard_tokens: 200000, shards: 16}
shards: [0]
pieces: {encoder: FacebookAI/xlm-roberta-base, count: 12000, width: 256, spread: 0.5}
