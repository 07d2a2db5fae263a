/** The language of the four views, as data. The renderer writes it and a separate parser reads it. */

export type Segment = 'world' | 'command' | 'query';
export type Sort = 'world' | 'type' | 'object' | 'predicate' | 'symbol' | 'register' | 'law' | 'place';

export interface Kind {
  readonly segment: Segment;
  readonly args: readonly (Sort | 'number')[];
  /** Whether the first argument is a new name. Its number is written at `#`; a world's is always 0. */
  readonly declares: boolean;
  /** The two sentences of the natural-language view, without their final mark. `$1` is argument 1. */
  readonly sentences: readonly [string, string];
}

type Args = Kind['args'];
const kindOf =
  (segment: Segment, declares = false) =>
  (args: Args, ...sentences: [string, string]): Kind => ({ segment, args, declares, sentences });
const declaration = kindOf('world', true);
const claim = kindOf('world');
const operation = kindOf('command');
const query = kindOf('query');

/** In a Horn rule, a type's name stands for the rule's one variable of that type. */
const UNARY: Args = ['predicate', 'type'];
const BINARY: Args = ['predicate', 'type', 'type'];
const UNARY_ATOM: Args = ['predicate', 'object'];
const BINARY_ATOM: Args = ['predicate', 'object', 'object'];
const QUANTITY: Args = ['law', 'number', 'place'];

/** A world's statements are in canonical order when sorted by their kind's place here, then by arguments. */
export const KINDS: Readonly<Record<string, Kind>> = {
  persistent: declaration(['world'], 'in $0 every fact is visible', '$0 shows every fact'),
  derived: declaration(['world'], 'in $0 only derived facts are visible', '$0 shows only derived facts'),
  strict: declaration(['world'], '$0 stops when blocked', 'a blocked step stops $0'),
  lenient: declaration(['world'], '$0 continues when blocked', 'a blocked step never stops $0'),
  type: declaration(['type'], 'type # is $0', '$0 is type #'),
  object: declaration(['object', 'type'], 'object # is the $1 $0', 'the $1 $0 is object #'),
  property: declaration(UNARY, 'property # of a $1 is $0', '$0 is property # of a $1'),
  relation: declaration(BINARY, 'relation # from $1 to $2 is $0', '$0 is relation # from $1 to $2'),
  symbol: declaration(['symbol'], 'symbol # is $0', '$0 is symbol #'),
  register: declaration(['register', 'type'], 'register # is the $1 $0', 'the $1 $0 is register #'),
  place: declaration(
    ['place', 'type', 'number'],
    'place # is the $1 $0 of size $2',
    'the $1 $0 of size $2 is place #',
  ),
  law: declaration(
    ['law', 'symbol', 'symbol', 'symbol', 'symbol'],
    'law # is $0 and turns $1 $2 into $3 $4',
    '$0 is law # and makes $3 $4 from $1 $2',
  ),
  operator: declaration(['law'], 'operator # is $0', '$0 is operator #'),
  withheld: declaration(['law'], 'law # is $0 and is withheld', '$0 is the withheld law #'),
  empty: declaration(['law'], 'law # is $0 and is empty', '$0 is the empty law #'),
  implies: claim(
    ['number', ...UNARY, ...UNARY],
    'rule $0 : if $2 is $1 then $4 is $3',
    'by rule $0 , $4 is $3 when $2 is $1',
  ),
  projects: claim(
    ['number', ...BINARY, ...UNARY],
    'rule $0 : if $2 $1 $3 then $5 is $4',
    'by rule $0 , $5 is $4 when $2 $1 $3',
  ),
  joins: claim(
    ['number', ...UNARY, ...BINARY, ...UNARY],
    'rule $0 : if $2 is $1 and $4 $3 $5 then $7 is $6',
    'by rule $0 , $7 is $6 when $2 is $1 and $4 $3 $5',
  ),
  links: claim(
    ['number', ...UNARY, ...BINARY, ...BINARY],
    'rule $0 : if $2 is $1 and $4 $3 $5 then $7 $6 $8',
    'by rule $0 , $7 $6 $8 when $2 is $1 and $4 $3 $5',
  ),
  forbidden: claim(
    [...UNARY_ATOM, ...UNARY_ATOM],
    'never both $1 is $0 and $3 is $2',
    '$1 is $0 never when $3 is $2',
  ),
  hidden: claim(['predicate'], 'what follows from $0 is withheld', 'a withheld rule follows from $0'),
  needs: claim(QUANTITY, '$0 needs $1 in $2', '$2 must hold $1 for $0'),
  takes: claim(QUANTITY, '$0 takes $1 from $2', '$2 loses $1 to $0'),
  gives: claim(QUANTITY, '$0 gives $1 to $2', '$2 gains $1 from $0'),
  fact: claim(UNARY_ATOM, 'at first $1 is $0', '$1 is $0 at first'),
  edge: claim(BINARY_ATOM, 'at first $1 $0 $2', '$1 $0 $2 at first'),
  holds: claim(['register', 'symbol'], 'at first $0 holds $1', '$0 holds $1 at first'),
  tokens: claim(['place', 'number'], '$0 starts with $1', 'at first $0 has $1'),

  assert: operation(UNARY_ATOM, 'now $1 is $0', 'add that $1 is $0'),
  connect: operation(BINARY_ATOM, 'now $1 $0 $2', 'add that $1 $0 $2'),
  forward: operation(['law', 'number'], 'apply $0 forward at site $1', 'at site $1 , use $0 forward'),
  reverse: operation(['law', 'number'], 'apply $0 in reverse at site $1', 'at site $1 , use $0 in reverse'),
  fire: operation(['law'], 'fire $0', 'now use $0'),

  has: query(UNARY_ATOM, 'is $1 now $0', 'is it visible that $1 is $0'),
  related: query(BINARY_ATOM, 'does $1 now $0 $2', 'is it visible that $1 $0 $2'),
  count: query(['world', 'number'], 'does $0 show at least $1 facts', 'are $1 or more facts visible in $0'),
  contains: query(['register', 'symbol'], 'does $0 hold $1', 'is $1 in $0'),
  several: query(
    ['type', 'symbol', 'number'],
    'do at least $2 of type $0 hold $1',
    'is $1 in $2 or more of type $0',
  ),
  pair: query(['register', 'symbol', 'symbol'], 'does $0 hold $1 and the next $2', 'does $1 $2 start at $0'),
  pattern: query(['symbol', 'symbol'], 'is $0 ever followed by $1', 'does $0 $1 occur'),
  equal: query(['register', 'register'], 'do $0 and $1 hold the same symbol', 'is $0 equal to $1'),
  changed: query(['register'], 'has $0 changed', 'does $0 differ from the start'),
  least: query(['place', 'number'], 'does $0 have at least $1', 'are $1 or more in $0'),
  reached: query(['world', 'number'], 'did $0 pass at least $1 steps', 'are $1 or more steps done in $0'),
  finished: query(['world'], 'did $0 finish', 'did $0 run to the end'),
};

/** The word for each number. */
export const NUMBERS: readonly string[] =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');

/** A query ends with `query` in every view. Other statements end with `structured`, or in prose with `sentence`. */
export const MARKS = { structured: ';', sentence: '.', query: '?' } as const;

/** `alias NEW OLD`, `node NAME KIND` and `role NAME POSITION ARGUMENT`, in a world's structured forms. */
export const INDIRECT = { alias: 'alias', node: 'node', role: 'role' } as const;
