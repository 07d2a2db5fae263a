/** Runs, confirms or verifies a toy study with the built launcher, and prints the outcome. */
import { confirmRun } from '../../dist/launcher/confirm.js';
import { makePlan } from '../../dist/launcher/plan.js';
import { runPlan } from '../../dist/launcher/run.js';
import { verifyRun } from '../../dist/launcher/verify.js';

const { default: study } = await import(`./${process.env.STUDY ?? 'study'}.mjs`);

const { verify, confirm, installed = true, watchGpu = false, ...options } = JSON.parse(process.argv[2]);
async function outcome() {
  if (verify) return verifyRun(verify, async () => installed && study);
  if (confirm) return confirmRun(confirm, async () => study, options);
  return runPlan({ ...(await makePlan(study, options)), watchGpu }, options.out);
}
console.log(
  JSON.stringify(
    await outcome().catch((error) => ({ status: error.constructor.name, reason: error.message })),
  ),
);
