/**
 * Takes out of a trace the arithmetic that updates resident tensors value by value, such as an optimizer's step.
 * onnxruntime would make a pass over memory for each operator and then copy the results. A sweep makes one pass,
 * in place, with the same roundings.
 */
import { sameShape, sizeOf } from '../host-tensor.ts';
import type { Node } from './graph.ts';
import type { Trace } from './trace.ts';

export const SWEPT_OPERATORS = ['Add', 'Sub', 'Mul', 'Div', 'Sqrt'] as const;

export interface Sweep {
  /** Of every array. */
  readonly length: number;
  /** What it reads, by the name of a resident tensor or of an output of the remaining trace. */
  readonly arrays: ReadonlyMap<Node, string>;
  readonly scalars: ReadonlyMap<Node, string>;
  /** Inputs before their users. */
  readonly steps: readonly Node[];
  /** By the resident tensor that each replaces. */
  readonly results: ReadonlyMap<string, Node>;
}

/** A sweep sees only a tensor's values. */
export const unshaped = (node: Node): Node => (node.operator === 'Reshape' ? node.inputs[0]! : node);
const isScalar = ({ shape }: Node): boolean => sizeOf(shape) === 1;
const arraysOf = ({ inputs }: Node): Node[] => [...new Set(inputs.map(unshaped))].filter((x) => !isScalar(x));

function isValueByValue(node: Node): boolean {
  return (
    (SWEPT_OPERATORS as readonly string[]).includes(node.operator) &&
    node.type === 'float32' &&
    !isScalar(node) &&
    arraysOf(node).every(({ shape }) => sizeOf(shape) === sizeOf(node.shape))
  );
}

export function splitSweeps(
  { inputs, outputs }: Trace,
  resident: readonly string[],
): { rest: Trace; sweeps: Sweep[] } {
  const replaced = resident.filter((name) => {
    const output = outputs[name];
    return (
      output &&
      isValueByValue(unshaped(output)) &&
      inputs[name]!.type === 'float32' &&
      sameShape(output.shape, inputs[name]!.shape)
    );
  });
  const held = new Map(replaced.map((name) => [inputs[name]!, name]));
  const known = new Map<Node, boolean>();
  const usesHeld = (node: Node): boolean => {
    if (!known.has(node))
      known.set(node, held.has(node) || (isValueByValue(node) && arraysOf(node).some(usesHeld)));
    return known.get(node)!;
  };
  // A sum of gradients stays behind, so that one array crosses over and not each of its terms.
  const isStep = (node: Node): boolean =>
    isValueByValue(node) && (arraysOf(node).length === 1 || usesHeld(node));

  // Results that share an array go into one sweep, which reads each value before it writes any.
  let groups: { names: string[]; nodes: Set<Node> }[] = [];
  for (const name of replaced) {
    const nodes = new Set([inputs[name]!, unshaped(outputs[name]!)]);
    for (const node of nodes) if (isStep(node)) arraysOf(node).forEach((array) => nodes.add(array));
    const joined = groups.filter((group) => [...nodes].some((node) => group.nodes.has(node)));
    joined.forEach((group) => group.nodes.forEach((node) => nodes.add(node)));
    const names = [...joined.flatMap((group) => group.names), name];
    groups = [...groups.filter((group) => !joined.includes(group)), { names, nodes }];
  }

  const remaining = Object.fromEntries(Object.entries(outputs).filter(([name]) => !replaced.includes(name)));
  const handOver = (node: Node, name: string): string => {
    remaining[name] = node;
    return name;
  };
  const sweeps = groups.map(({ names, nodes }): Sweep => {
    const ordered = [...nodes].toSorted((first, second) => first.id - second.id);
    const steps = ordered.filter(isStep);
    const arrays = ordered.filter((node) => !isStep(node));
    const scalars = steps.flatMap((step) => step.inputs.map(unshaped)).filter(isScalar);
    return {
      length: sizeOf(ordered[0]!.shape),
      // Named alike in every trace of one update, so that all of them use the same memory.
      arrays: new Map(
        arrays.map((node, index) => [node, held.get(node) ?? handOver(node, `(${names[0]} ${index})`)]),
      ),
      scalars: new Map(scalars.map((node) => [node, handOver(node, `(scalar ${node.id})`)])),
      steps,
      results: new Map(names.map((name) => [name, unshaped(outputs[name]!)])),
    };
  });
  // onnxruntime refuses a graph with no output.
  const isEmpty = Object.keys(remaining).length === 0;
  return { rest: { inputs, outputs: isEmpty ? outputs : remaining }, sweeps: isEmpty ? [] : sweeps };
}
