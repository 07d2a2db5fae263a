# The whole executor, with a tagger and a board that suit two cores. Fields left out are as registered.

board:
  naming: { syllables: { min: 2, max: 4 }, tokens: { min: 2, max: 4 }, nearShare: 0.5 }
  freeShare: 0.25
  train: { rows: 12800 }
standIn: { width: 128 }
tagger:
  size: { width: 64, heads: 4, feedForward: 128, encoderLayers: 3 }
  fit: { batchSize: 16, updates: 800, adam: { learningRate: 0.003 } }
executor: { rows: 4096, fit: { updates: 700 } }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.5 }
