/** Turns the motor's and the reader's weights into tables, in float64, and executes packets with them. */
import type { Packet } from '@r12/boards/rule-cards/format';
import type { Assessment, Evidence, Perceptron } from './contract.ts';
import type { Faults } from './faults.ts';

const ORDERS = ['012', '021', '102', '120', '201', '210'];
const STATES = ORDERS.length;
const POSITIONS = 3;
const RULES = 3;
const EVENTS = 9;

/** Indexed by the state, and then by the card or the position. */
type Table = readonly (readonly number[])[];

export interface Machine {
  readonly motor: Table;
  readonly reader: Table;
}

export interface Output {
  readonly state: number;
  readonly answer: number;
}

/** By the series whose terms all have one sign, so that nothing cancels. From 6 on, erf is 1 in float64. */
function erf(x: number): number {
  if (Math.abs(x) >= 6) return Math.sign(x);
  let sum = 0;
  for (let term = x, odd = 3; Math.abs(term) > Math.abs(sum) * Number.EPSILON; odd += 2) {
    sum += term;
    term *= (2 * x * x) / odd;
  }
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

function gelu(x: number): number {
  return 0.5 * x * (1 + erf(x / Math.SQRT2));
}

/** The network's argmax on each one-hot state followed by each one-hot choice. The first index wins a tie. */
function tabulate(network: Perceptron, choices: number): Table {
  const width = network.hiddenBias.length;
  const inputs = STATES + choices;
  function decide(state: number, choice: number): number {
    const hidden = Array.from(network.hiddenBias, (bias, unit) =>
      gelu(
        bias +
          network.hiddenWeight[unit * inputs + state]! +
          network.hiddenWeight[unit * inputs + STATES + choice]!,
      ),
    );
    const logits = Array.from(network.outputBias, (bias, output) =>
      hidden.reduce((sum, value, unit) => sum + value * network.outputWeight[output * width + unit]!, bias),
    );
    return logits.reduce((best, logit, output) => (logit > logits[best]! ? output : best), 0);
  }
  return ORDERS.map((_order, state) => Array.from({ length: choices }, (_, choice) => decide(state, choice)));
}

/** Both networks have as many outputs as choices: six cards and six states, or three positions and three roles. */
function readNetwork(name: string, network: Perceptron, choices: number, faults: Faults): Table {
  const width = network.hiddenBias.length;
  const found = [network.hiddenWeight.length, network.outputWeight.length, network.outputBias.length];
  const expected = [width * (STATES + choices), choices * width, choices];
  if (found.every((length, index) => length === expected[index])) return tabulate(network, choices);
  faults.add(
    `In the ${name}`,
    `hiddenWeight, outputWeight and outputBias hold ${found.join(', ')} values, not ${expected.join(', ')}`,
  );
  return [];
}

export function buildMachine({ motor, reader }: Evidence, faults: Faults): Machine {
  return {
    motor: readNetwork('motor', motor, STATES, faults),
    reader: readNetwork('reader', reader, POSITIONS, faults),
  };
}

export function countRightCells({ motor, reader }: Machine): Assessment['tables'] {
  const right = { motor: 0, reader: 0 };
  for (const [state, roles] of ORDERS.entries()) {
    for (const [card, origins] of ORDERS.entries()) {
      const after = Array.from(origins, (origin) => roles[Number(origin)]).join('');
      if (motor[state]?.[card] === ORDERS.indexOf(after)) right.motor += 1;
    }
    for (let position = 0; position < POSITIONS; position++) {
      if (reader[state]?.[position] === Number(roles[position])) right.reader += 1;
    }
  }
  return right;
}

function isCategory(value: number | null, count: number): boolean {
  return value !== null && Number.isInteger(value) && value >= 0 && value < count;
}

/** The first field that keeps a packet from being categorical, if any does. */
export function malformedField({
  initial,
  cards,
  references,
  halts,
  query,
}: Packet): keyof Packet | undefined {
  if (!isCategory(initial, STATES)) return 'initial';
  if (!isCategory(query, POSITIONS)) return 'query';
  if (cards.length !== RULES || !cards.every((card) => isCategory(card, STATES))) return 'cards';
  if (halts.length !== EVENTS || !halts.every((halt) => isCategory(halt, 2))) return 'halts';
  const fitsHalts = references.every((rule, slot) =>
    halts[slot] === 1 ? rule === null : isCategory(rule, RULES),
  );
  return references.length === EVENTS && fitsHalts ? undefined : 'references';
}

/** Runs a categorical packet. There is no output if it needs a network whose weights could not be read. */
export function execute({ motor, reader }: Machine, packet: Packet): Output | undefined {
  let state = packet.initial;
  for (let slot = 0; slot < EVENTS && packet.halts[slot] !== 1; slot++) {
    const next = motor[state]?.[packet.cards[packet.references[slot]!]!];
    if (next === undefined) return undefined;
    state = next;
  }
  const answer = reader[state]?.[packet.query];
  return answer === undefined ? undefined : { state, answer };
}
