/** The dataset card. Its front matter gives the Hub and `datasets` the configurations and their column types. */
import { formatNumber } from '@r12/evaluation';
import { stringify } from 'yaml';
import { z } from 'zod';
import { ROWS_PER_CORE, WIDTHS } from '../layout.ts';
import { type Rules, SPLITS } from '../rules.ts';
import { type Configuration, CONFIGURATIONS, type Entry, SCHEMAS } from './manifest.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const DTYPES: Record<string, string> = { integer: 'int32', string: 'string', boolean: 'bool' };

function fieldsOf({ properties = {} }: JsonSchema): object[] {
  return Object.entries(properties).map(([name, schema]) => ({ name, ...featureOf(schema as JsonSchema) }));
}

/** Stated, because a type inferred from one shard's empty list or null would not fit the next shard. */
function featureOf(schema: JsonSchema): object {
  if (schema.anyOf) return featureOf(schema.anyOf[0]!);
  if (schema.type === 'object') return { struct: fieldsOf(schema) };
  if (schema.type !== 'array') return { dtype: DTYPES[schema.type as string] };
  const item = featureOf(schema.items as JsonSchema) as { dtype?: string; struct?: object };
  return { list: item.dtype ?? item.struct ?? item };
}

function frontMatter(shards: readonly Entry[]): string {
  const names = Object.keys(CONFIGURATIONS) as Configuration[];
  const filesOf = (name: Configuration): object[] =>
    SPLITS.map((split) => ({
      split,
      path: shards
        .filter((shard) => shard.configuration === name && shard.split === split)
        .map(({ path }) => path),
    })).filter(({ path }) => path.length > 0);
  return stringify({
    pretty_name: 'ETTR-IL-v3 initializer',
    tags: ['synthetic'],
    configs: names.map((name) => ({
      config_name: name,
      ...(name === 'training' && { default: true }),
      data_files: filesOf(name),
    })),
    dataset_info: names.map((name) => ({
      config_name: name,
      features: fieldsOf(z.toJSONSchema(SCHEMAS[CONFIGURATIONS[name]])),
    })),
  });
}

export function datasetCard({ cores }: Rules, shards: readonly Entry[]): string {
  return `---
${frontMatter(shards)}---

# ETTR-IL-v3 initializer

Exact episodes of three finite worlds (Horn closure, local rewriting and resource nets), written as text and
paired with packet and transaction targets. Programs generated and labelled all of it. It is for initializing a
model, and supports no claim about reasoning.

| Split | Cores | Rows |
| --- | ---: | ---: |
${SPLITS.map((split) => `| ${split} | ${formatNumber(cores[split])} | ${formatNumber(cores[split] * ROWS_PER_CORE)} |`).join('\n')}

| Configuration | Holds | May a model be fitted on it? |
| --- | --- | --- |
| training | Tokens, targets and an opaque key | Yes |
| audit | The training cores' latent semantics, receipts, coverage and lineage | No |
| development | Development rows, each with its audit record | No |
| reserve | Frozen replacements for train and development, with audit records | No |
| confirmation-commitments | Hashes and counts of the sealed confirmation shards, which are not here | No |

## A record

A record is a core: two worlds, two commands and two queries, in four views of 16 rows. In a view, row
8q + 4p + 2w + c joins \`world[2w + c]\`, \`command[2c + w]\` and \`query[2q + p]\`. Its targets are \`initial[w]\`,
\`traces[2w + c]\`, \`terminal[2w + c]\` and \`answers[2w + c][q]\` (0 no, 1 yes, 2 abstain, 3 reject).

- Texts are ids of \`tokenizer.json\`, unpadded. They fit ${WIDTHS.world}, ${WIDTHS.command} and ${WIDTHS.query} tokens.
- A packet lists \`cells\` as slot, type, value and \`edges\` as relation, source, target.
- A trace lists opcode, source, target, relation, type and value for each transaction.
- A corruption replaces one transaction of one corner's trace. A \`premature\` one also ends the trace there.

## Limits

The splits share no world, even under renaming, and no name. They do share the theories and the grammar. The
natural-language view comes from two sentence forms for each statement. \`manifest.json\` has every file's hash.
`;
}
