/** Ten times a study's data, as far as it can hold that. The number of updates stays as it is. */
import { mapValues } from '@r12/compute/host';
import { MOST_FAMILIES } from '@r12/er-cst/pilot';

type Counts = Readonly<Record<string, number>> & { readonly train: number };

export interface Enlargement {
  readonly label: string;
  /** Of the configuration. */
  readonly fields: object;
}

const TEN = 10;
/** The resource worlds run out just short of twice the registered quotas. */
const MOST_TRAINING_CORES = 40_000;

const tenfold = (fields: object): Enlargement => ({ label: `× ${TEN}`, fields });

/** A corpus that cannot grow tenfold is built at a tenth, so that the usual run is the large one of the pair. */
const otherQuotas = ({ cores }: { cores: Counts }): Enlargement =>
  TEN * cores.train <= MOST_TRAINING_CORES
    ? tenfold({ cores: mapValues(cores, (count) => TEN * count) })
    : { label: `÷ ${TEN}`, fields: { cores: mapValues(cores, (count) => Math.ceil(count / TEN)) } };

function moreFamilies({ board }: { board: { families: Counts } }): Enlargement {
  const families = mapValues(board.families, (count) => Math.min(TEN * count, MOST_FAMILIES));
  const label = `× ${TEN}, training split × ${families.train! / board.families.train}`;
  return { label, fields: { board: { families } } };
}

const moreRows = ({ board }: { board: { train: { rows: number } } }): Enlargement =>
  tenfold({ board: { train: { rows: TEN * board.train.rows } } });

const ENLARGEMENTS: Readonly<Record<string, (config: never) => Enlargement>> = {
  'rep-005': ({ seeds }: { seeds: number[] }) => tenfold({ seeds: [...Array(TEN * seeds.length).keys()] }),
  'ettr-il-v3': otherQuotas,
  'er-cst': moreFamilies,
  rgde: moreRows,
  'pointer-compiler': moreRows,
};

const DAY = 86_400;
const LIMITS = { hostMemoryGiB: 20, outputGiB: 20, workerSeconds: DAY, totalSeconds: DAY };

export function enlarge(study: string, config: unknown): Enlargement {
  const { label, fields } = ENLARGEMENTS[study]!(config as never);
  return { label, fields: { ...fields, limits: LIMITS } };
}
