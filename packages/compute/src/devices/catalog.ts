/** The devices that a run can ask for, and what each needs. Loads no tensor library. */
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export interface DeviceTraits {
  readonly summary: string;
  /** A GPU is driven by one process, in large batches. A CPU is shared out between processes. */
  readonly gpu: boolean;
  /** How many cases one term of an objective should hold. On a CPU their activations then fit in cache. */
  readonly casesPerTerm: number;
  readonly remedy: string;
}

export const BINDING = '@tensorflow/tfjs-node-gpu';
const WHOLE_BATCH = 2 ** 16;

export const DEVICES = {
  cpu: {
    summary: 'a traced graph on onnxruntime',
    gpu: false,
    casesPerTerm: 2048,
    remedy: 'Install R12 again, on Linux (x64 or arm64) or an Apple silicon Mac.',
  },
  webgpu: {
    summary: "a traced graph on onnxruntime's WebGPU provider",
    gpu: true,
    casesPerTerm: WHOLE_BATCH,
    remedy:
      "Install your GPU's Vulkan driver and the loader: `sudo apt-get install libvulkan1`. Without a GPU: " +
      '`micromamba create -p DIR -c conda-forge mesa-lavapipe libvulkan-loader`, then set ' +
      'VK_DRIVER_FILES=DIR/share/vulkan/icd.d/lvp_icd.x86_64.json and LD_LIBRARY_PATH=DIR/lib.',
  },
  cuda: {
    summary: 'tfjs-node-gpu on an NVIDIA GPU',
    gpu: true,
    casesPerTerm: WHOLE_BATCH,
    remedy:
      'With an NVIDIA GPU that `nvidia-smi` lists, run `r12 setup` (CUDA 11.2 and cuDNN 8.1), or ' +
      "`micromamba create -p DIR -c conda-forge 'libtensorflow=*=cuda*'` and `r12 setup --libtensorflow DIR`.",
  },
  tensorflow: {
    summary: 'tfjs-node-gpu on the CPU',
    gpu: false,
    casesPerTerm: 2048,
    remedy:
      "Run `r12 setup`, or `micromamba create -p DIR -c conda-forge 'libtensorflow=*=cpu*'` and " +
      '`r12 setup --libtensorflow DIR`.',
  },
} as const satisfies Record<string, DeviceTraits>;

export type DeviceName = keyof typeof DEVICES;
export const DEVICE_NAMES = Object.keys(DEVICES) as DeviceName[];

/** Where the optional binding is installed, if it is. */
export function bindingFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${BINDING}/package.json`));
  } catch {
    return undefined;
  }
}

/** The environment that a process must start with to use the device. */
export function deviceEnvironment(name: DeviceName): NodeJS.ProcessEnv {
  const folder = name === 'cuda' || name === 'tensorflow' ? bindingFolder() : undefined;
  const libraries = folder && join(folder, 'deps', 'lib');
  if (!libraries || !existsSync(libraries)) return process.env;
  // libtensorflow may need a newer libstdc++ than the system's, which Node would otherwise load first.
  const searchPath = [realpathSync(libraries), process.env.LD_LIBRARY_PATH].filter(Boolean);
  return { ...process.env, LD_LIBRARY_PATH: searchPath.join(delimiter) };
}
