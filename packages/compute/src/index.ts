export type { AdamSettings } from './adam.ts';
export { type Device, type Program, type Resident, runOnce, type TensorFunction } from './device.ts';
export { referenceDevice } from './devices/eager.ts';
export { openDevice } from './devices/open.ts';
export * from './host-tensor.ts';
export type { Objective } from './objective.ts';
export { detach, fromHost, type Tensors, tf, toHost } from './tf.ts';
export { firstUpdate, type LossRecord, measure, Trainer } from './trainer.ts';
export * from './training-state.ts';
