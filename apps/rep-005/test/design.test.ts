import { profileConfiguration } from '@r12/study';
import { buildDesign } from '../src/design.ts';
import { exactModel } from '../src/exact-model.ts';
import { controlGates, runControls } from '../src/stages/controls.ts';
import study from '../src/study.ts';

const registered = profileConfiguration(study, 'registered');

test("the registered design has the protocol's counts and the peer's words", () => {
  const design = buildDesign(registered);
  expect(design.heldStates).toHaveLength(310);
  expect(design.r).toBe(1612 / 10876);
  // python3 tools/peers/rep005_torch.py design
  expect(design.edges).toEqual({
    X: 1302,
    Y: 1302,
    Xinv: 1302,
    R: 1352,
    Rinv: 1352,
    S: 1302,
    H: 1612,
    P: 1352,
  });
  expect(design.hashes.families).toEqual({
    length2: 'd81d396235fb16c63cd69f531f27da0056d100a2eb309e36e22c29e32e147ec4',
    length4: '14f18fa9eba7225faf966712a0d8a555defdf503babc76a330ccf2322cd281cb',
    length8: '26f86d9261812bcb47753ecab8367a554fa77c834c6174bb58fea9edda5f4a87',
    length16: '2c6c9d08010a515180b6e3edddd6d50e1d95791a597f6709246e314d7f363e53',
    length32: 'f2d0f6827bf9d7f89aa11869902dd809ed9f8159494b053a16c89464516b38d3',
    length16_no_projection: '6c3bae308a1221831d2d710a3b516150cb31d8504519a6b937af86d7d83e90bd',
    length32_no_projection: '7761513cc34689a188f930c4ce5849c0f888559cb223324e8d337c6cee74c92e',
  });
});

describe('the controls, on a small torus', () => {
  const config = { ...registered, world: { modulus: 7, holdout: { yCoefficient: 3, residues: [0] } } };
  const design = buildDesign(config);
  const exact = exactModel(7);
  const sound = runControls(config, design, exact);
  const failures = (found) =>
    controlGates(config, found)
      .filter(({ passed }) => !passed)
      .map(({ id }) => id.replace('controls.', ''));
  const stepping = (replace) => ({
    ...exact,
    step: (code, operation) => replace(code, operation) ?? exact.step(code, operation),
  });

  test('pass for the exact model', () => {
    expect(failures(sound)).toEqual([]);
  });

  test.each([
    [
      'S ignores h',
      stepping((code, operation) => (operation === 'S' ? exact.step(code, 'X') : undefined)),
      ['intertwining', 'relations', 'residuals'],
    ],
    [
      'X shrinks the code a little',
      stepping((code, operation) =>
        operation === 'X' ? exact.step(code, 'X').map((value) => value * (1 - 1e-9)) : undefined,
      ),
      ['intertwining', 'residuals'],
    ],
    [
      'the code is not scaled',
      { ...exact, encode: (state) => exact.encode(state).map((value) => value / 2) },
      ['norm'],
    ],
    [
      'the decoder loses h',
      { ...exact, decode: (code) => ({ ...exact.decode(code), h: 1 }) },
      ['round-trips', 'relations'],
    ],
    [
      'a feature is lost',
      { ...exact, encode: (state) => exact.encode(state).with(9, 0) },
      expect.arrayContaining(['rank']),
    ],
  ])('fail if %s', (_, model, expected) => {
    expect(failures(runControls(config, design, model))).toEqual(expected);
  });

  const constant = (change) => ({
    constantCode: { relations: [{ ...sound.constantCode.relations[0], ...change }] },
  });
  test.each([
    ['leakage', { heldStatesInTraining: 1 }],
    ['leakage', { singleOperationWords: 1 }],
    ['dropped-h', { withoutContext: { ...sound.withoutContext, mergedPairsThatSSeparates: 48 } }],
    ['dropped-h-rejected', { withoutContext: { ...sound.withoutContext, relation: { passed: true } } }],
    ['constant-code', constant({ maxResidual: 0.1 })],
    ['constant-code-rejected', constant({ passed: true })],
  ])('fail %s on planted findings', (id, planted) => {
    expect(failures({ ...sound, ...planted })).toEqual([id]);
  });
});
