# Every stage in seconds, for tests. It trains too little to pass. Fields left out are as registered.

board:
  train: { rows: 48, names: 24 }
  development_compositional: { rows: 24, names: 16 }
  development_lexical_ood: { rows: 12, names: 16 }
  confirmation: { rows: 12, names: 16 }
standIn: { width: 16 }
tagger:
  size: { width: 8, heads: 2, feedForward: 16, encoderLayers: 1 }
  fit: { batchSize: 4, updates: 4, warmup: 1 }
executor: { width: 4, fit: { batchSize: 8, updates: 6, warmup: 1 } }
depth: { board: { rows: 12, names: 16, operations: { max: 4 } } }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.1, workerSeconds: 3600, totalSeconds: 3600 }
