# Every stage in seconds, for tests. Fields left out are as registered.

words:
  families:
    - { name: length2, length: 2, count: 8, projection: true }
    - { name: length16, length: 16, count: 4, projection: true }
    - { name: length16_no_projection, length: 16, count: 4, projection: false }
    - { name: length32_no_projection, length: 32, count: 4, projection: false }

seeds: [0, 1]
model: { hidden: 16 }
training: { updates: 40 }
fitting: { updates: 40 }
limits: { diskReserveGiB: 0.1 }
