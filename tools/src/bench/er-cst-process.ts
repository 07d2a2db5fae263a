/** Prints this process's milliseconds for a compiler update of a profile, timed as the peer times its own. */
import { openDevice, Trainer } from '@r12/compute';
import { pilotOf } from '@r12/er-cst/pilot';
import { compilerObjective } from '@r12/models/rule-cards';
import { encodeFamilies } from '@r12/models/rule-cards/host';
import { configOf } from './er-cst-job.ts';
import { msPerUpdate } from './timing.ts';

const config = configOf(process.argv[2]!);
const { architecture, optimizer, families, parameter, excluded } = pilotOf(config);
const objective = compilerObjective(architecture, config.training.pointerLoss);
const trainer = new Trainer(await openDevice('cpu'), objective, optimizer, excluded);
console.log(await msPerUpdate(trainer, parameter, encodeFamilies(architecture, families)));
