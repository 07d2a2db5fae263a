# The structured pointer compiler, v1.2, as registered. protocol.md explains each field.

board:
  naming: &naming { syllables: { min: 2, max: 2 }, tokens: { min: 2, max: 4 }, nearShare: 0 }
  freeShare: 0
  train: { rows: 96000, names: 3100 }
  development: { rows: 2048, names: 400 }
  confirmation: { rows: 4096, names: 600 }

# Used without --trunk.
standIn: { seed: 0, width: 576 }

model: &model { width: 256, heads: 8, feedForward: 1024, encoderLayers: 4, decoderLayers: 2 }

# Null updates are one epoch.
fit:
  seed: 2026071804
  batchSize: 64
  updates: null
  roleWeight: 0.5
  warmup: 50
  floor: 0.1
  adam: { learningRate: 0.001, betas: [0.9, 0.95], epsilon: 1.0e-8, weightDecay: 0.01, clipNorm: 1 }

# Every profile counts this system, whatever it trains.
ledger:
  model: *model
  expected: { trunk: 125081664, parent: 3241091, treatment: 6402701, total: 131484365 }
  limit: 150000000

preflight: { tolerance: { relative: 1.0e-3, absolute: 1.0e-5 } }

gates:
  answer: { floor: 0.5, margin: 0.15 }
  program: { floor: 0.4, margin: 0.2 }
  fullPointer: { floor: 0.2, margin: 0.15 }
  paraphraseAnswer: 0.25
  paraphraseProgram: 0.2
  canonicalLoss: 0.05
  pairs: { exact: 64, of: 512 }
  quartets: { exact: 32, of: 512 }

control:
  board:
    naming: *naming
    freeShare: 0
    train: { rows: 96000, names: 2600 }
    development_compositional: { rows: 2048, names: 450 }
  program: 0.99
  chance: 0.05

limits:
  hostMemoryGiB: 16
  gpuMemoryGiB: 16
  gpuReserveGiB: 1
  outputGiB: 4
  diskReserveGiB: 2
  workerSeconds: 172800
  totalSeconds: 172800
