import { exactly } from '@r12/evaluation';
import { z } from 'zod';
import {
  configurationText,
  parseConfiguration,
  profileConfiguration,
  profilesOf,
} from '../src/configuration.ts';
import { defineStudy } from '../src/define.ts';

const stage = { name: 'work', run() {} };
const define = (changes) =>
  defineStudy({
    name: 'small',
    configuration: z.object({ count: z.int().default(3), inner: z.object({ rate: z.number() }).optional() }),
    stages: [stage],
    assess: () => ({}),
    ...changes,
  });

test.each([
  [{ name: 'My Study' }, /name: expected up to 64 lower-case/],
  [{ stage: [] }, /unknown field "stage"\. Valid fields: .*stages/],
  [{ stages: [] }, /stages: Too small/],
  [{ stages: [stage, stage] }, /stages: "work" stands twice/],
  [{ stages: [{ ...stage, name: 'report' }] }, /stages\.0\.name: r12 uses this name itself/],
  [{ stages: [{ name: 'work' }] }, /stages\.0\.run: expected a function/],
  [{ stages: [{ ...stage, checks() {} }] }, /stages\.0: unknown field "checks"/],
  [{ assess: undefined }, /assess: expected a function/],
  [{ configuration: { count: 3 } }, /configuration: expected a zod schema/],
  [{ flags: { out: { summary: '', file: true } } }, /flags\.out: r12 uses this name itself/],
  [{ flags: { data: { summary: '' } } }, /flags\.data: expected a summary with one of/],
  [{ profiles: { '../x': {} } }, /profiles\.\.\.\/x: expected up to 64/],
  [{ protocols: new URL('file:///x/'), profiles: {} }, /but not both/],
])('mistake %# in a definition is named', (changes, message) => {
  expect(() => define(changes)).toThrow(message);
});

test('profiles stand over the defaults, and limits need not be stated', () => {
  const study = define({ profiles: { smoke: { count: 1, limits: { totalSeconds: 5 } } } });
  expect(profilesOf(study)).toEqual(['registered', 'smoke']);
  expect(profileConfiguration(study, 'registered')).toMatchObject({
    count: 3,
    limits: { totalSeconds: 86_400 },
  });
  expect(profileConfiguration(study, 'smoke')).toMatchObject({
    count: 1,
    limits: { totalSeconds: 5, outputGiB: 10 },
  });
});

test('limits that the supervisor cannot use are refused', () => {
  const study = define({ configuration: z.object({ limits: z.object({}).prefault({}) }) });
  expect(() => profileConfiguration(study, 'registered')).toThrow(/limits\.hostMemoryGiB/);
});

test('a misspelt field is refused, though z.object would drop it', () => {
  expect(() => parseConfiguration(define(), { cuont: 1 }, 'x')).toThrow(
    /unknown field "cuont"\. Valid fields: count/,
  );
  expect(() => parseConfiguration(define(), { inner: { rate: 1, r: 2 } }, 'x')).toThrow(
    /inner: unknown field "r"/,
  );
});

test.each([
  z
    .int()
    .transform((count) => count * 2)
    .prefault(1),
  z.bigint().default(1n),
  z.date().default(new Date(0)),
])('configuration %# would reach the worker changed, and is refused', (count) => {
  const study = define({ configuration: z.object({ count }) });
  expect(() => configurationText(study, profileConfiguration(study, 'registered'))).toThrow(/stored as JSON/);
});

const gate = exactly('a', 'A', 1, 1);
test.each([
  [false, /expected object/],
  [undefined, /expected object/],
  [{ gate: [gate] }, /unknown field "gate"/],
  [{ gates: [true] }, /gates\.0/],
  [{ gates: [gate, gate] }, /"a" stands twice/],
])('findings %j do not pass for a check that found nothing wrong', async (found, message) => {
  const { stages, assess } = define({ stages: [{ ...stage, check: () => found }], assess: () => found });
  await expect(stages[0].check()).rejects.toThrow(message);
  await expect(assess()).rejects.toThrow(message);
});
