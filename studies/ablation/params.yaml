seeds: [1, 2, 3]

# What all systems, and then each one, change in the `train` section of the main params.yaml.
common: {epochs: 14}
systems:
  full: {}
  noisy_dictionary: {}
  no_adversary: {reversal: 0}  # the classifier only measures: no gradient reaches the parser
  strong_adversary: {reversal: 1}
  no_alignment: {network: {alignment: false}}
  shared_only: {adversary: false, network: {alignment: false}}
  fine_tuning: {schedule: fine_tuning, adversary: false, network: {alignment: false}}
  target_only: {schedule: target_only, adversary: false, network: {alignment: false}}
  source_only: {schedule: source_only, adversary: false, network: {alignment: false}}

# Test LAS and UAS in tables 3 and 4 of Li et al. (2024).
paper:
  full: [68.98, 76.81]
  noisy_dictionary: [68.59, 76.49]
  no_adversary: [68.71, 76.53]
  no_alignment: [68.47, 76.39]
  shared_only: [68.09, 75.93]
  fine_tuning: [68.09, 75.93]
  target_only: [67.61, 75.47]
  source_only: [22.96, 44.78]
