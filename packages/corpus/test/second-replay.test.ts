import { replayTrace } from '../src/second/replay.ts';

const INITIAL = Object.freeze({
  cells: Object.freeze([1, 2, 3, 4, 0, 0, 63, 7, 255]),
  edges: Object.freeze([0, 1, 4, 2, 4, 4, 15, 63, 1]),
  root: 4,
  committed: false,
  halted: false,
});
const alloc = (slot, type, value) => [0, slot, 0, 0, type, value];
const write = (slot, value) => [1, slot, 0, 0, 0, value];
const clear = (slot) => [2, slot, 0, 0, 0, 0];
const link = (source, target, relation) => [3, source, target, relation, 0, 0];
const unlink = (source, target, relation) => [4, source, target, relation, 0, 0];
const setRoot = (slot) => [5, slot, 0, 0, 0, 0];
const [COMMIT, HALT, REJECT] = [6, 7, 8].map((opcode) => [opcode, 0, 0, 0, 0, 0]);
const replay = (...steps) => replayTrace(INITIAL, Object.freeze(steps.flat()));

test('applies each opcode and returns the normal form', () => {
  const result = replay(
    alloc(0, 0, 0),
    write(1, 9),
    link(0, 63, 2),
    link(0, 0, 0),
    unlink(1, 4, 0),
    setRoot(0),
    COMMIT,
  );
  const cells = [0, 0, 0, 1, 2, 9, 4, 0, 0, 63, 7, 255];
  const edges = [0, 0, 0, 2, 0, 63, 2, 4, 4, 15, 63, 1];
  expect(JSON.stringify(result)).toBe(
    JSON.stringify({ packet: { cells, edges, root: 0, committed: true, halted: false } }),
  );
});

test('CLEAR drops the edges at either end, and the root mark', () => {
  expect(replay(clear(4), HALT)).toEqual({
    packet: { cells: [1, 2, 3, 63, 7, 255], edges: [15, 63, 1], root: -1, committed: false, halted: true },
  });
  expect(replay(clear(1), REJECT)).toMatchObject({
    packet: { edges: [2, 4, 4], root: 4, committed: true, halted: true },
  });
});

test.each([
  ['slot 1 is already active', alloc(1, 0, 0)],
  ['slot 2 is inactive', write(2, 1)],
  ['slot 2 is inactive', clear(2)],
  ['slot 2 is inactive', setRoot(2)],
  ['slot 2 is inactive', link(2, 1, 0)],
  ['slot 2 is inactive', link(1, 2, 0)],
  ['slot 2 is inactive', unlink(1, 2, 0)],
  ['slot 1 already holds 3', write(1, 3)],
  ['slot 4 is already the root', setRoot(4)],
  ['the edge is already present', link(1, 4, 0)],
  ['the edge is absent', unlink(4, 1, 0)],
  ['9 is no opcode', [9, 0, 0, 0, 0, 0]],
  ['the source is 64', alloc(64, 0, 0)],
  ['the source is -1', clear(-1)],
  ['the target is 64', link(1, 64, 0)],
  ['the relation is 16', link(1, 4, 16)],
  ['the type is 8', alloc(2, 8, 0)],
  ['the value is 256', write(1, 256)],
  ['the value is 0.5', write(1, 0.5)],
  ['the value is NaN', write(1, NaN)],
])('refuses: %s', (reason, step) => {
  expect(replay(write(63, 0), step, COMMIT).refused).toContain(`step 1: ${reason}`);
});

test('refuses every unused operand that is not zero', () => {
  const steps = [
    alloc(2, 1, 1),
    write(1, 1),
    clear(1),
    link(1, 1, 1),
    unlink(63, 1, 15),
    setRoot(1),
    COMMIT,
    HALT,
    REJECT,
  ];
  for (const step of steps) {
    for (const operand of [1, 2, 3, 4, 5].filter((index) => step[index] === 0)) {
      expect(replay(step.with(operand, 1), COMMIT).refused).toMatch(/^step 0: .*unused/);
    }
  }
});

test('a trace is 1 to 64 whole steps, and only the last sets a flag', () => {
  const writes = (count) => Array.from({ length: count }, (_, index) => write(4, index + 1));
  expect(replay(...writes(63), COMMIT)).toHaveProperty('packet');
  expect(replay(...writes(64), COMMIT).refused).toMatch(/^step 64: .*at most 64/);
  expect(replay().refused).toMatch(/empty/);
  expect(replay(COMMIT, [0]).refused).toMatch(/^step 1: .*cut short/);
  expect(replay(...writes(2)).refused).toMatch(/^step 1: the last opcode/);
  expect(replay(HALT, COMMIT).refused).toMatch(/^step 1: .*already committed or halted/);
  expect(replayTrace({ ...INITIAL, committed: true }, HALT).refused).toMatch(/^step 0: .*already/);
});

test('a packet holds 256 edges and no more', () => {
  const slots = Array.from({ length: 16 }, (_, slot) => slot);
  const edges = slots.flatMap((source) => slots.flatMap((target) => [0, source, target]));
  const full = { ...INITIAL, cells: slots.flatMap((slot) => [slot, 0, 0]), edges };
  expect(replayTrace(full, [...link(0, 0, 1), ...COMMIT]).refused).toMatch(/^step 0: .*256 edges/);
  expect(replayTrace(full, [...unlink(0, 0, 0), ...link(0, 0, 1), ...COMMIT]).packet.edges).toHaveLength(768);
});
