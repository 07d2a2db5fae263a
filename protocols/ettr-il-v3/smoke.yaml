# Every phase in seconds, for tests. So few cores cannot meet the registered tolerances.

cores:
  train: 120
  development: 60
  confirmation: 60
  train_reserve: 60
  development_reserve: 60
  confirmation_reserve: 60

surplus: { least: 2 }
primitives: { hornAtoms: 1 }
pilot: { candidates: 10 }
thresholds: { marginal: 0.25, checkerboard: 0, probe: 0.2 }
limits: { diskReserveGiB: 0.1 }
