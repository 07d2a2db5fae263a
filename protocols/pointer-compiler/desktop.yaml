# The whole development split, with compilers that two cores fit in a minute. Fields left out are as registered.

board: { train: { rows: 24000 } }
standIn: { width: 128 }
model: { width: 64, heads: 4, feedForward: 128, encoderLayers: 2, decoderLayers: 1 }
fit: { batchSize: 16, updates: 1500, adam: { learningRate: 0.003 } }
control: { board: { train: { rows: 24000 } } }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.5, workerSeconds: 3600, totalSeconds: 3600 }
