# RGDE v1.1 as registered. protocol.md explains each field.

board:
  naming: { syllables: { min: 2, max: 2 }, tokens: { min: 2, max: 4 }, nearShare: 0 }
  freeShare: 0
  train: { rows: 96000, names: 2600 }
  development_compositional: { rows: 2048, names: 450 }
  development_lexical_ood: { rows: 2048, names: 450 }
  confirmation: { rows: 8192, names: 600 }

# Used without --trunk.
standIn: { seed: 0, width: 576 }

tagger:
  size: &tagger { width: 384, heads: 8, feedForward: 1408, encoderLayers: 5 }
  fit:
    seed: 2026071902
    batchSize: 64
    updates: null
    roleWeight: 0.5
    warmup: 50
    floor: 0.1
    adam: &adam { learningRate: 0.001, betas: [0.9, 0.95], epsilon: 1.0e-8, weightDecay: 0.01, clipNorm: 1 }

# Null rows are all the training rows, and null updates are one epoch.
executor:
  width: &width 192
  rows: null
  fit: { seed: 2026071902, batchSize: 64, updates: null, warmup: 50, floor: 0.1, adam: *adam }

# Every profile counts this system, whatever it trains.
ledger:
  limit: 150000000
  tagger: *tagger
  width: *width

preflight: { tolerance: { relative: 1.0e-3, absolute: 1.0e-5 } }

gates:
  carrier: 0.99
  composed: { answers: 0.99, assignments: 0.98, transitions: 0.98 }
  gold: { answers: 0.98, assignments: 0.98, transitions: 0.95, query: 0.99 }
  tied: { answers: 0.95, assignments: 0.95, transitions: 0.9, query: 0.99 }
  eachSurface: 0.9
  quartets: { right: 450, of: 512 }
  goldRescore: 0.02
  operationShuffle: { ceiling: 0.4, loss: 0.5 }
  queryShuffle: { ceiling: 0.45, loss: 0.45 }
  untied: 0.02
  interventions: 0.99

depth:
  board:
    rows: 2048
    names: 600
    naming: { syllables: { min: 5, max: 6 }, tokens: { min: 5, max: 6 }, nearShare: 0.5 }
    operations: { min: 3, max: 8 }
  # Each depth must reach the floor of the first band that holds it.
  floors:
    - { through: 4, answers: 0.95 }
    - { through: 6, answers: 0.9 }
    - { through: 8, answers: 0.85 }

limits:
  hostMemoryGiB: 16
  gpuMemoryGiB: 16
  gpuReserveGiB: 1
  outputGiB: 8
  diskReserveGiB: 2
  workerSeconds: 172800
  totalSeconds: 172800
