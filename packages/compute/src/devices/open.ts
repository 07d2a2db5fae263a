/** Opens a device by name. A device that is missing, or that computes wrongly, is an error. */
import { type Device, runOnce } from '../device.ts';
import { floats } from '../host-tensor.ts';
import { tf } from '../tf.ts';
import { DEVICE_NAMES, DEVICES, type DeviceName } from './catalog.ts';

const PROBE_SIZE = 256;
/** Exact in FP32. TF32 and FP16 keep ten bits after the point and would round it to 1. */
const NEEDS_FP32 = 1 + 2 ** -20;

/** Multiplies by the identity, at a size for which a GPU would use its reduced-precision units. */
export async function confirmFullPrecision(device: Device): Promise<void> {
  const [matrix, identity] = [floats([PROBE_SIZE, PROBE_SIZE]), floats([PROBE_SIZE, PROBE_SIZE])];
  matrix.data.fill(NEEDS_FP32);
  for (let row = 0; row < PROBE_SIZE; row++) identity.data[row * PROBE_SIZE + row] = 1;
  const { product } = await runOnce(device, ({ a, b }) => ({ product: tf.matMul(a!, b!) }), {
    a: matrix,
    b: identity,
  });
  const wrong = product!.data.find((value: number) => value !== NEEDS_FP32);
  if (wrong !== undefined) {
    throw new Error(`Matrix products are not FP32 here (TF32?): ${NEEDS_FP32} times 1 gave ${wrong}.`);
  }
}

async function load(name: DeviceName): Promise<Device> {
  switch (name) {
    case 'cpu':
    case 'webgpu': {
      const { cpuProvider, tracedDevice } = await import('./traced.ts');
      return tracedDevice(name === 'cpu' ? cpuProvider : (await import('./webgpu.ts')).webGpuProvider);
    }
    case 'cuda':
    case 'tensorflow':
      return (await import('./tensorflow.ts')).openTensorflow(DEVICES[name]);
    default:
      throw new RangeError(`Unknown device ${String(name)}. The devices are ${DEVICE_NAMES.join(', ')}.`);
  }
}

export async function openDevice(name: DeviceName): Promise<Device> {
  const device = await load(name);
  await confirmFullPrecision(device);
  return device;
}
