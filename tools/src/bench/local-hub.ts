/** The tests' stand-in for the Hugging Face Hub, for timing `r12 publish`. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from './harness.ts';

interface HubServer {
  startHub(options: { token: string }): Promise<{ url: string; stop(): Promise<void> }>;
}

/** Commands started by `work` publish to it. `folder` is scratch space. */
export async function withLocalHub<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const outfile = join(folder, 'hub-server.mjs');
  await build({ entryPoints: [fromRoot('packages/study/test/hub-server.ts')], outfile });
  const { startHub } = (await import(pathToFileURL(outfile).href)) as HubServer;
  const token = 'hf_benchmark';
  const hub = await startHub({ token });
  Object.assign(process.env, { HF_ENDPOINT: hub.url, HF_TOKEN: token });
  return work().finally(() => hub.stop());
}
