# ETTR-IL-v3 as registered. protocol.md explains each field.

seed: R12-ETTR-IL-v3-initializer

cores:
  train: 40000
  development: 5000
  confirmation: 5000
  train_reserve: 10000
  development_reserve: 1250
  confirmation_reserve: 1250

stages:
  compiler: { share: 20, depths: [1] }
  atomic: { share: 20, depths: [1] }
  composition: { share: 30, depths: [2, 3, 4, 5, 6] }
  query: { share: 15, depths: [1, 2, 3, 4, 5, 6] }
  closed_loop: { share: 15, depths: [2, 3, 4, 5, 6] }

# A cell of quota q is selected from at least candidateFactor * (q + max(least, ceil(q * fraction))) candidates.
surplus: { least: 16, fraction: 0.25, candidateFactor: 3 }
ownership: { train: 80, development: 10, confirmation: 10 }
search: { attemptsPerPlan: 24, failedPlans: 500, extensionRate: 0.3, designatedShare: 0.35 }
selection: { window: 128 }
shardCores: 500
primitives: { hornAtoms: 3 }
pilot: { seed: pilot, candidates: 200 }

# The declared marginals, as relative shares. Theories, laws, policies, renderers and a stage's depths are even.
families:
  horn:
    outcome:
      compiler: { applied: 1 }
      atomic: { applied: 1, contradiction: 1, abstained: 1 }
      composition: { applied: 1 }
      query: { applied: 1 }
      closed_loop: { applied: 1 }
    operation: { p0: 2, p1: 2, p2: 2, p3: 3, p4: 3 }
    query: { has: 2, count_ge: 1 }
    topology: { primitive: 28, one_hop: 36, multi_hop: 36 }
    traceLength: { edges: [12, 24], shares: [33, 28, 39] }
    activeSlots: { edges: [32, 34], shares: [26, 35, 39] }
    relations: { edges: [34, 40], shares: [30, 35, 35] }
  rewrite:
    outcome:
      compiler: { applied: 1, blocked: 1 }
      atomic: { applied: 1, blocked: 1, rejected: 1, abstained: 1 }
      composition: { applied: 1 }
      query: { applied: 1 }
      closed_loop: { applied: 1 }
    operation: { forward: 1, reverse: 1 }
    query:
      slot_is: 1
      type_count_ge: 1
      adjacent_is: 1
      pattern_exists: 1
      same_type_slots_equal: 1
      slot_changed: 1
    topology: { single: 42.5, path: 17.5, cycle: 40 }
    traceLength: { edges: [13, 32], shares: [42.5, 23, 34.5] }
    activeSlots: { edges: [27, 29], shares: [30, 34, 36] }
    relations: { edges: [10, 12], shares: [42.5, 23, 34.5] }
  resource:
    outcome:
      compiler: { applied: 2, skipped: 1, deadlock: 1 }
      atomic: { applied: 1, skipped: 1, deadlock: 1, abstained: 1 }
      composition: { applied: 1 }
      query: { applied: 2, skipped: 1, deadlock: 1 }
      closed_loop: { applied: 1 }
    operation: { operator0: 23, operator1: 20, operator2: 18, operator3: 21, operator4: 16, withheld: 2 }
    query: { place_ge: 74, cursor_ge: 13, halt: 13 }
    topology: { single: 44, path: 48, cycle: 8 }
    traceLength: { edges: [12, 28], shares: [42.5, 24, 33.5] }
    activeSlots: { edges: [29, 31], shares: [36, 32, 32] }
    relations: { edges: [28, 30], shares: [40, 29, 31] }

thresholds: { marginal: 0.02, opcode: 0.01, checkerboard: 0.25, probe: 0.02 }

limits:
  hostMemoryGiB: 4
  gpuMemoryGiB: 1
  gpuReserveGiB: 0
  outputGiB: 2
  diskReserveGiB: 1
  workerSeconds: 7200
  totalSeconds: 7200
