# ER-CST as registered and amended. protocol.md explains each field.

head: direct

mechanics: { seed: 1729, episodes: 10000, longestProgram: 12, suffix: 4 }

board:
  families: { train: 12000, development: 512, confirmation: 512 }
  # The forms of the declaration, the rules, the events and the query.
  views:
    train: ['0000', '0011', '1100', '1111']
    scored: ['1000', '1011', '0100', '0111']
  audit:
    { programBytes: 512, lineBytes: 144, gramWords: 13, cardSpread: 3, rotatedSurvival: 0.4, leakBits: 30 }

model: &model
  width: 384
  heads: 6
  feedForward: 1536
  lineLayers: 4
  setLayers: 2
  fingerprint: 96
  pairRows: 65536
  embeddingDeviation: 0.3

# With a digest here, any other parent is refused.
parent: { standInSeed: 0, sha256: null }

executor: &executor
  motor: { hidden: 128, updates: 1000, learningRate: 0.003 }
  reader: { hidden: 64, updates: 500, learningRate: 0.005 }

training:
  updates: 3000
  warmup: 100
  familiesPerBatch: 8
  pointerLoss: mass
  adam: { learningRate: 2.0e-4, betas: [0.9, 0.95], epsilon: 1.0e-8, weightDecay: 0.01, clipNorm: 1 }

# Every profile builds this system and counts its tensors, whatever it trains.
certificate:
  model: *model
  executor: *executor
  records: 12
  expected:
    added: { parameters: 308756, tensors: 13 }
    trainable: { parameters: 11713178, tensors: 98 }
    motor: { parameters: 2438, tensors: 4 }
    reader: { parameters: 835, tensors: 4 }
    system: 192421167
  # Parts of the parent that no forward pass uses. They are never built or loaded.
  onlyCounted: { trunk: 125081664, earlierGenerations: 48877608 }

preflight: { tolerance: { relative: 1.0e-3, absolute: 1.0e-5 } }

gates:
  parameters: 200000000
  scored:
    exact: 0.9
    eachView: 0.85
    eachDepth: 0.8
    eachField: 0.95
    eachPointer: 0.9
    margin: 0.5
    controlPacket: 0.35
    controlState: 0.4
  theory:
    cards: 0.95
    cardsEachView: 0.9
    references: 0.95
    exact: 0.9
    eachViewAndDepth: 0.85
    derangedPacket: 0.2
    ablatedCards: 0.35

limits:
  hostMemoryGiB: 16
  gpuMemoryGiB: 16
  gpuReserveGiB: 1
  outputGiB: 4
  diskReserveGiB: 2
  workerSeconds: 172800
  totalSeconds: 172800
