/** Random calls of each kernel. A case is an arbitrary of named inputs with a function of them. */
import fc from 'fast-check';
import { detach, floats, integers, sizeOf, tf } from '../src/index.ts';

const length = fc.integer({ min: 1, max: 5 });
const shapes = (least = 0, most = 4) => fc.array(length, { minLength: least, maxLength: most });
const valuesFor = (shape, value) => fc.array(value, { minLength: sizeOf(shape), maxLength: sizeOf(shape) });
const tensorOf = (shape, value) => valuesFor(shape, value).map((values) => floats(shape, values));

// Multiples of 1/8: sums are exact in any order, and ties are common.
const eighths = (min, max) => fc.integer({ min, max }).map((count) => count / 8);
const ANY = eighths(-12, 12);
const POSITIVE = eighths(2, 20);
const FEW = fc.constantFrom(-1, 0, 1);

const unary = (call, value = ANY) =>
  shapes().chain((shape) =>
    tensorOf(shape, value).map((x) => ({ inputs: { x }, call: (given) => call(given.x) })),
  );

/** A shape that broadcasts to the given one. */
const narrowed = (shape) =>
  fc
    .tuple(fc.nat(shape.length), fc.tuple(...shape.map((full) => fc.constantFrom(full, full, 1))))
    .map(([drop, kept]) => kept.slice(drop));

const binary = (call, right = ANY) =>
  shapes()
    .chain((shape) => fc.tuple(narrowed(shape), narrowed(shape)))
    .chain(([first, second]) => fc.record({ a: tensorOf(first, ANY), b: tensorOf(second, right) }))
    .map((inputs) => ({ inputs, call: ({ a, b }) => call(a, b) }));

/** `settings` makes an arbitrary from the input's shape. */
const shaped = (settings, call, value = ANY) =>
  shapes(1)
    .chain((shape) => fc.tuple(tensorOf(shape, value), settings(shape)))
    .map(([x, chosen]) => ({ inputs: { x }, chosen, call: (given) => call(given.x, chosen) }));

const axis = (shape) => fc.nat(shape.length - 1);
const eitherSign = (shape) => fc.integer({ min: -shape.length, max: shape.length - 1 });
const each = (make) => (shape) => fc.tuple(...shape.map(make));
const reduction = (call, value) =>
  shaped(
    (shape) => fc.tuple(fc.subarray([...shape.keys()], { minLength: 1 }), fc.boolean()),
    (x, [axes, keep]) => call(x, axes, keep),
    value,
  );

const matMul = fc
  .tuple(shapes(0, 2), length, length, length, fc.boolean(), fc.boolean())
  .chain(([batch, rows, inner, columns, flipA, flipB]) =>
    fc
      .tuple(narrowed(batch), narrowed(batch))
      .filter((batches) => batches.every((shape) => [1, sizeOf(batch)].includes(sizeOf(shape))))
      .chain(([first, second]) =>
        fc.record({
          a: tensorOf([...first, ...(flipA ? [inner, rows] : [rows, inner])], ANY),
          b: tensorOf([...second, ...(flipB ? [columns, inner] : [inner, columns])], ANY),
        }),
      )
      .map((inputs) => ({
        inputs,
        chosen: [flipA, flipB],
        call: ({ a, b }) => tf.matMul(a, b, flipA, flipB),
      })),
  );

const gather = fc.tuple(shapes(1, 3), shapes(1, 2)).chain(([shape, indexShape]) =>
  axis(shape).chain((along) =>
    fc
      .record({
        x: tensorOf(shape, ANY),
        indices: valuesFor(indexShape, fc.nat(shape[along] - 1)).map((values) =>
          integers(indexShape, values),
        ),
      })
      .map((inputs) => ({ inputs, chosen: along, call: ({ x, indices }) => tf.gather(x, indices, along) })),
  ),
);

const whole = (x) => tf.cast(tf.mul(x, 8), 'int32');

/** Their gradients are compared too. */
export const DIFFERENTIABLE = {
  add: binary(tf.add),
  sub: binary(tf.sub),
  mul: binary(tf.mul),
  div: binary(tf.div, POSITIVE),
  addN: unary((x) => tf.addN([x, tf.neg(x), tf.square(x)])),
  maximum: shaped(
    () => fc.constant(),
    (x) => tf.maximum(x, tf.square(x)),
  ),
  minimum: shaped(
    () => fc.constant(),
    (x) => tf.minimum(x, tf.square(x)),
  ),
  abs: unary(tf.abs),
  sqrt: unary(tf.sqrt, POSITIVE),
  rsqrt: unary(tf.rsqrt, POSITIVE),
  pow: unary((x) => tf.pow(x, 2.5), POSITIVE),
  detach: unary((x) => tf.mul(detach(x), x)),
  exp: unary(tf.exp),
  log: unary(tf.log, POSITIVE),
  tanh: unary(tf.tanh),
  sigmoid: unary(tf.sigmoid),
  erf: unary(tf.erf),
  relu: unary(tf.relu),
  clipByValue: unary((x) => tf.clipByValue(x, -0.5, 0.75)),
  where: shaped(
    () => fc.constant(),
    (x) => tf.where(tf.greater(x, 0), tf.square(x), x),
  ),
  'scalar arithmetic': unary((x) =>
    tf.sub(tf.div(tf.mul(tf.add(0, tf.mul(2, x)), 0.3), 1), tf.div(tf.sub(1, 4), tf.add(2, 3))),
  ),
  sum: reduction(tf.sum),
  mean: reduction(tf.mean),
  max: reduction(tf.max, FEW),
  min: reduction(tf.min, FEW),
  softmax: shaped(
    () => fc.constant(),
    (x) => tf.softmax(x),
  ),
  logSoftmax: shaped(
    () => fc.constant(),
    (x) => tf.logSoftmax(x),
  ),
  matMul,
  gather,
  reshape: unary((x) => tf.reshape(tf.clone(x), [1, -1])),
  expandDims: shaped(axis, tf.expandDims),
  transpose: shaped(
    (shape) => fc.shuffledSubarray([...shape.keys()], { minLength: shape.length }),
    tf.transpose,
  ),
  concat: shaped(eitherSign, (x, along) => tf.concat([x, tf.square(x), tf.onesLike(x)], along)),
  stack: shaped(axis, (x, along) => tf.stack([x, tf.square(x)], along)),
  unstack: shaped(axis, (x, along) => tf.stack(tf.unstack(x, along).toReversed())),
  split: shaped(axis, (x, along) => tf.concat(tf.split(x, x.shape[along], along).toReversed(), along)),
  slice: shaped(
    each((full) =>
      fc
        .nat(full - 1)
        .chain((begin) => fc.tuple(fc.constant(begin), fc.integer({ min: 1, max: full - begin }))),
    ),
    (x, ranges) =>
      tf.slice(
        x,
        ranges.map(([begin]) => begin),
        ranges.map(([, size]) => size),
      ),
  ),
  pad: shaped(
    each(() => fc.tuple(fc.nat(2), fc.nat(2))),
    (x, margins) => tf.pad(x, margins, 0.5),
  ),
  tile: shaped(
    each(() => fc.integer({ min: 1, max: 2 })),
    tf.tile,
  ),
};

export const VALUES_ONLY = {
  'argMax, with ties': shaped(eitherSign, tf.argMax, FEW),
  'argMax, with ties far apart': fc
    .integer({ min: 30, max: 600 })
    .chain((width) => fc.tuple(tensorOf([3, width], FEW), fc.boolean()))
    .map(([x, flip]) => ({
      inputs: { x },
      call: (given) => (flip ? tf.argMax(tf.transpose(given.x), 0) : tf.argMax(given.x, 1)),
    })),
  comparisons: binary((a, b) =>
    tf.stack(
      [tf.equal, tf.notEqual, tf.less, tf.lessEqual, tf.greater, tf.greaterEqual].map((compare) =>
        tf.cast(compare(a, b), 'float32'),
      ),
    ),
  ),
  logic: binary((a, b) => tf.logicalAnd(tf.greater(a, 0), tf.logicalNot(tf.less(b, 0)))),
  'integer arithmetic': binary((a, b) =>
    tf.sub(tf.mul(whole(a), whole(b)), tf.add(whole(a), tf.scalar(3, 'int32'))),
  ),
  cast: unary((x) => tf.cast(tf.cast(x, 'int32'), 'float32')),
  oneHot: shaped(
    () => fc.constant(),
    (x) => tf.oneHot(tf.reshape(whole(x), [-1]), 6),
    eighths(0, 5),
  ),
  step: unary((x) => tf.step(x)),
  constants: unary((x) => tf.add(tf.add(tf.sum(tf.zerosLike(x)), tf.fill([4], 2.5)), tf.range(3, -5, -2))),
};
