/** Fills one bucket with distinct valid candidates. A bucket depends on the rules and on its own name alone. */
import { createRandom, type Random } from '@r12/worlds/random';
import { compile } from '../compile.ts';
import { type Candidate, type Core, executionsOf, keyOf } from '../core.ts';
import { coverageOf, normalize, type Shares } from '../coverage.ts';
import { FAMILIES, type Setting } from '../families/index.ts';
import { receiptOf } from '../fingerprint.ts';
import { CORNERS } from '../layout.ts';
import { range } from '../lists.ts';
import { ownershipOf } from '../ownership.ts';
import { type Bucket, cellName } from '../quotas.ts';
import { ownerOf, type Rules } from '../rules.ts';
import { AnswerLedger } from './balance.ts';
import { drawEpisode, type Plan } from './episode.ts';
import { findNeighbour, findRectangle, flippingEdits, isCounterfactual } from './rectangle.ts';

const POLICY_FOR: Readonly<Record<string, string>> = { deadlock: 'atomic_deadlock', skipped: 'skip_blocked' };

function drawShare(shares: Shares, random: Random): string {
  let ticket = random.float();
  const values = Object.keys(shares);
  return values.find((value) => (ticket -= shares[value]!) < 0) ?? values.at(-1)!;
}

/** An extension is also given to worlds that never use it, so that its presence does not tell the outcome. */
function drawSetting(rules: Rules, { family: name }: Bucket, outcome: string, random: Random): Setting {
  const { theories, policies, drawForbidden, drawWithheld } = FAMILIES[name];
  const [theory, policy] = [random.integer(theories.length), POLICY_FOR[outcome] ?? random.pick(policies)];
  const unused =
    random.float() < rules.search.extensionRate
      ? random.pick(drawForbidden ? ['contradiction', 'abstained'] : ['abstained'])
      : undefined;
  const extension = outcome === 'contradiction' || outcome === 'abstained' ? outcome : unused;
  return {
    family: name,
    theory,
    policy: policies.includes(policy) ? policy : policies[0]!,
    forbidden: extension === 'contradiction' ? (drawForbidden?.(random) ?? []) : [],
    withheld: extension === 'abstained' ? drawWithheld(random) : null,
  };
}

function attempt(rules: Rules, plan: Plan, ledger: AnswerLedger, random: Random): Candidate | undefined {
  const episode = drawEpisode(plan, random);
  const rectangle = episode && findRectangle(plan, episode, random);
  if (!episode || !rectangle) return undefined;
  const neighbour = findNeighbour(episode, random);
  const chosen = (neighbour || !isCounterfactual(plan.stage)) && ledger.choose(rectangle, random);
  if (!chosen) return undefined;

  // No position may tell which corner was generated, or which query is the telling one.
  const [origin, telling] = [random.integer(CORNERS), random.integer(2)];
  const corners = range(CORNERS).map((corner) => rectangle.corners[corner ^ origin]!);
  const edits = flippingEdits(episode, chosen[0]);
  const core: Core = {
    setting: plan.setting,
    worlds: [corners[0]!.initial, corners[2]!.initial],
    commands: [corners[0]!.command, corners[1]!.command],
    queries: [chosen[telling]!, chosen[1 - telling]!],
    origin,
    designated: plan.designated,
    neighbour,
    counterfactual: edits.length > 0 ? { of: telling, query: random.pick(edits) } : null,
    form: random.pick(['reified', 'aliased'] as const),
  };
  return {
    key: keyOf(rules, core),
    core,
    coverage: coverageOf(rules, core, episode, compile(episode)),
    receipt: receiptOf(executionsOf(core, corners)),
  };
}

/** Gives fewer than the bucket asks for if its domain is exhausted: so many plans in a row found nothing new. */
export function generateBucket(rules: Rules, bucket: Bucket): Candidate[] {
  const { split, stage, family, depth } = bucket;
  const { attemptsPerPlan, failedPlans, designatedShare } = rules.search;
  const random = createRandom(rules.seed, `candidates ${cellName(bucket)}`, depth);
  const [ownership, owner] = [ownershipOf(rules, family), ownerOf(split)];
  const outcomes = normalize(rules.families[family].outcome[stage]);
  const ledger = new AnswerLedger(family, normalize(rules.families[family].query));
  const found = new Map<string, Candidate>();

  function fulfil(plan: Plan): boolean {
    for (let attempts = 0; attempts < attemptsPerPlan; attempts++) {
      const candidate = attempt(rules, plan, ledger, random);
      if (!candidate || found.has(candidate.key)) continue;
      found.set(candidate.key, candidate);
      return true;
    }
    return false;
  }

  for (let failures = 0; found.size < bucket.candidates && failures < failedPlans;) {
    const outcome = drawShare(outcomes, random);
    const setting = drawSetting(rules, bucket, outcome, random);
    const designated = stage === 'query' && random.float() < designatedShare;
    const owns: Plan['owns'] = (state) => ownership(setting.theory, state) === owner;
    failures = fulfil({ setting, stage, depth, outcome, designated, owns }) ? 0 : failures + 1;
  }
  return [...found.values()];
}
