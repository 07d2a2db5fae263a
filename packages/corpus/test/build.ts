/** A small corpus built in memory by the same jobs as a real one, with the means to damage it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as jobs from '../src/build.ts';
import { inMemory } from '../src/phases/pilot.ts';
import { readShard, writeShard } from '../src/shards.ts';

const { FAMILY_NAMES, FILES } = jobs;
export const registered = parse(
  readFileSync(join(__dirname, '../../../protocols/ettr-il-v3/registered.yaml'), 'utf8'),
);

export const small = {
  ...registered,
  cores: Object.fromEntries(jobs.SPLITS.map((split) => [split, { train: 90, development: 45 }[split] ?? 21])),
  surplus: { least: 1, fraction: 0.25, candidateFactor: 3 },
  thresholds: { marginal: 0.45, opcode: 0.01, checkerboard: 0, probe: 0.2 },
};

const HASHES = ['source', 'generator', 'environment', 'protocol', 'configuration'];
export const provenance = Object.fromEntries(HASHES.map((name, digit) => [name, String(digit).repeat(64)]));

export class Corpus {
  constructor(rules = small, files = new Map()) {
    this.files = files;
    this.build = inMemory(rules, files);
  }

  get(name) {
    return this.build.readJson(FILES[name]);
  }

  set(name, value) {
    this.build.write(FILES[name], JSON.stringify(value));
  }

  copy(changes = {}) {
    return new Corpus({ ...this.build.config, ...changes }, new Map(this.files));
  }

  static create() {
    const corpus = new Corpus();
    const { build } = corpus;
    build.write(FILES.tokenizer, jobs.defaultTokenizer());
    // The sweeps take seconds, and are run in @r12/worlds' tests and by the study's.
    corpus.set(
      'sweeps',
      FAMILY_NAMES.map((family) => ({ family, cases: 1, differences: 0 })),
    );
    corpus.set(
      'candidates',
      jobs.bucketsOf(small).map((bucket) => jobs.generate(bucket, build)),
    );
    corpus.set(
      'replays',
      corpus.get('candidates').map((bucket) => jobs.replay(bucket, build)),
    );
    corpus.set(
      'selection',
      FAMILY_NAMES.flatMap((family) => jobs.select(family, build)),
    );
    const stored = corpus
      .get('selection')
      .flatMap(({ parts }) => parts.map((part) => jobs.store(part, build)));
    corpus.set('audits', []);
    return corpus.finish(stored).probe();
  }

  /** Freezes these shards, and audits those that are new. */
  finish(stored) {
    const known = this.get('audits');
    this.set('stored', stored);
    jobs.freezeRelease(this.build, stored, provenance);
    this.set(
      'audits',
      stored.map(
        (shard) => known.find(({ rows }) => rows.path === shard.rows.path) ?? jobs.audit(shard, this.build),
      ),
    );
    return this;
  }

  probe() {
    this.set(
      'probes',
      FAMILY_NAMES.map((family) => jobs.probe(family, this.build)),
    );
    return this;
  }

  shards(wanted) {
    return this.get('stored').filter((shard) =>
      Object.entries(wanted).every(([field, value]) => shard[field] === value),
    );
  }

  /** A copy in which `edit` has changed the stored records of the matching shards, under their new hashes. */
  edited(wanted, edit) {
    const corpus = this.copy();
    const paths = this.shards(wanted).map(({ rows }) => rows.path);
    const stored = this.get('stored').map((shard) => {
      if (!paths.includes(shard.rows.path)) return shard;
      const records = readShard(this.build, shard.rows);
      edit(records, shard);
      return { ...shard, rows: writeShard(corpus.build, shard.rows.path.replace(/\/[^/]+$/, ''), records) };
    });
    return corpus.finish(stored);
  }

  gates() {
    return jobs.judgeCorpus(this.build, provenance).gates;
  }
}
