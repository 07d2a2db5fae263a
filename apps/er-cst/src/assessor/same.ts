/** Equality of plain data. Node's own also compares prototypes and the sign of zero, which evidence does not keep. */
export function same(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => same(item, right[index]));
  }
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => same(Reflect.get(left, key), Reflect.get(right, key)))
  );
}

export function sameIn<Value>(left: Value, right: Value, fields: readonly (keyof Value)[]): boolean {
  return fields.every((field) => same(left[field], right[field]));
}
