/** ER-CST's compiler against its PyTorch peer, which pads every line and shares no code with it. */
import { pilotOf } from '@r12/er-cst/pilot';
import { compilerObjective } from '@r12/models/rule-cards';
import { encodeFamilies } from '@r12/models/rule-cards/host';
import { configOf, PEER, writeJob } from '../src/bench/er-cst-job.ts';
import { expectPeerUpdates } from './peers.ts';

test.each([
  ['desktop', 'bus', 4],
  ['desktop', 'direct', 2],
  ['registered', 'direct', 1],
])(
  '%s width, %s head: the loss, the gradients and three updates',
  async (profile, head, familiesPerBatch) => {
    const base = configOf(profile);
    // Three updates cross the warm-up and the cosine. Adam turns rounding noise into whole steps unless its
    // epsilon is larger than that noise.
    const adam = { ...base.training.adam, epsilon: 1e-4 };
    const config = {
      ...base,
      head,
      training: { ...base.training, familiesPerBatch, warmup: 2, updates: 5, adam },
    };
    const { architecture, optimizer, families, parameter, excluded } = pilotOf(config);
    await expectPeerUpdates(PEER, (folder) => writeJob(folder, config), {
      objective: compilerObjective(architecture, config.training.pointerLoss),
      optimizer,
      parameter,
      data: encodeFamilies(architecture, families),
      constants: excluded,
    });
  },
);
