/** `r12 doctor` and `r12 setup`. */
import { DEVICE_NAMES, type DeviceName, DEVICES } from '@r12/compute/devices';
import { installBinding, probeDevice } from '@r12/compute/setup';
import { InputError } from '@r12/custody/errors';
import { EXIT } from './exit.ts';

/** Prints each device's state, and gives whether any works. */
export async function doctor(names: readonly DeviceName[] = DEVICE_NAMES): Promise<boolean> {
  const probes = await Promise.all(names.map(probeDevice));
  probes.forEach((probe, index) => {
    const name = names[index]!;
    console.log(`${name}: ${probe.works ? 'works' : 'does not work'} (${DEVICES[name].summary})`);
    console.log(
      probe.works ? `  adapter: ${probe.adapter}` : `  why: ${probe.reason}\n  fix: ${probe.remedy}`,
    );
  });
  return probes.some(({ works }) => works);
}

export async function setup(libtensorflow: string | undefined): Promise<number> {
  try {
    installBinding(libtensorflow);
  } catch (cause) {
    throw new InputError((cause as Error).message, { cause });
  }
  return (await doctor(['cuda', 'tensorflow'])) ? EXIT.valid : EXIT.badInput;
}
