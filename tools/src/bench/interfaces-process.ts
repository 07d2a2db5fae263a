/** One workload's first call. Its inputs are made beforehand, but count toward the memory. */
import { printCost } from './cost.ts';
import { WORKLOADS } from './interfaces-workloads.ts';

const [name, size] = process.argv.slice(2) as [string, string];
await printCost(WORKLOADS[name]!.prepare(Number(size)));
