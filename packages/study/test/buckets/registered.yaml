buckets: 6
shardBytes: 3000
fault: none
limits:
  hostMemoryGiB: 4
  gpuMemoryGiB: 8
  gpuReserveGiB: 1
  outputGiB: 1
  diskReserveGiB: 0
  workerSeconds: 300
  totalSeconds: 300
