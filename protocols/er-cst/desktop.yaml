# The whole board, with a compiler that two cores train in a minute. Fields left out are as registered.

head: bus
model: { width: 32, heads: 4, feedForward: 64, lineLayers: 1, setLayers: 1, fingerprint: 64, pairRows: 8191 }
training:
  updates: 1500
  warmup: 50
  familiesPerBatch: 4
  pointerLoss: uniform
  adam: { learningRate: 0.005 }
limits: { hostMemoryGiB: 4, diskReserveGiB: 0.5, workerSeconds: 3600, totalSeconds: 3600 }
