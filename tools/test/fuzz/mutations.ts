/** Arbitraries that damage a valid input a little, which reaches deeper into a parser than noise does. */
import fc from 'fast-check';

const PIECES = [
  ...'()[]{}^,;|=-."\\ \n\r\0',
  '',
  '\uFEFF',
  '\ud800',
  '9',
  '^99999999999',
  '1e999',
  '__proto__',
  'constructor',
];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  '',
  '__proto__',
  '../x',
  [],
  [[]],
  {},
  { toString: 0 },
];

const edits = (piece) => fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { minLength: 1, maxLength: 3 });

/** Replaces a few short stretches of a list with other pieces, or with items of its own. */
export function mutatedItems(items, pieces) {
  return edits(fc.constantFrom(...pieces, ...new Set(items))).map((list) =>
    list.reduce(
      (edited, [at, length, piece]) => edited.toSpliced(at % (edited.length + 1), length, piece),
      items,
    ),
  );
}

export const mutatedText = (text) => mutatedItems([...text], PIECES).map((characters) => characters.join(''));

export const mutatedBytes = (bytes) =>
  mutatedItems([...bytes], [0, 1, 0x7f, 0x80, 0xff]).map((items) => Buffer.from(items));

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Replaces or drops a few values anywhere in a JSON value. */
export function mutatedJson(value) {
  const text = JSON.stringify(value);
  return edits(fc.oneof(fc.constantFrom(...ODD_VALUES, undefined), fc.jsonValue({ maxDepth: 2 }))).map(
    (list) => {
      const copy = JSON.parse(text);
      const places = placesIn(copy);
      for (const [at, , replacement] of list) {
        const [holder, key] = places[at % places.length];
        holder[key] = structuredClone(replacement);
      }
      return JSON.parse(JSON.stringify(copy));
    },
  );
}

/** Every input is read, or refused in a message of a sane length by an error of the given class. */
export async function expectOnlyRefusals(inputs, parse, Refusal, numRuns = 300) {
  let refused = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await parse(input);
    } catch (error) {
      if (!(error instanceof Refusal) || error.message.length > 2000) throw error;
      refused++;
    }
  });
  await fc.assert(property, { numRuns: numRuns * Number(process.env.R12_FUZZ ?? 1) });
  expect(refused).toBeGreaterThan(0);
}
