# Every stage in seconds, for tests. It trains too little to learn anything. Fields left out are as registered.

board:
  train: { rows: 48, names: 24 }
  development: { rows: 24, names: 16 }
  confirmation: { rows: 12, names: 16 }
standIn: { width: 16 }
model: { width: 8, heads: 2, feedForward: 16, encoderLayers: 1, decoderLayers: 1 }
fit: { batchSize: 4, updates: 4, warmup: 1 }
control: { board: { train: { rows: 48, names: 24 }, development_compositional: { rows: 24, names: 16 } } }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.1, workerSeconds: 3600, totalSeconds: 3600 }
