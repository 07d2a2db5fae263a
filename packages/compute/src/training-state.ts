/** The optimizer's state as plain data. Loads no tensor library. */
import { floats, type FloatTensors, mapValues } from './host-tensor.ts';

/** Everything that the next update depends on, so training can continue in any process. */
export interface TrainingState<Name extends string = string> {
  readonly updates: number;
  readonly parameter: FloatTensors<Name>;
  readonly mean: FloatTensors<Name>;
  readonly variance: FloatTensors<Name>;
}

export function freshState<Name extends string>(parameter: FloatTensors<Name>): TrainingState<Name> {
  const zeros = mapValues(parameter, ({ shape }) => floats(shape));
  return { updates: 0, parameter, mean: zeros, variance: zeros };
}
