# Every stage in seconds, for tests. It trains too little to pass. Fields left out are as registered.

head: bus
mechanics: { episodes: 200 }
board: { families: { train: 96, development: 48, confirmation: 48 } }
model: { width: 16, heads: 2, feedForward: 32, lineLayers: 1, setLayers: 1, fingerprint: 16, pairRows: 1021 }
executor: { motor: { updates: 200, learningRate: 0.02 }, reader: { updates: 100, learningRate: 0.02 } }
training: { updates: 20, warmup: 5, familiesPerBatch: 1, pointerLoss: uniform, adam: { learningRate: 0.005 } }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.1, workerSeconds: 3600, totalSeconds: 3600 }
