/** A function of small whole numbers that works each value out once. */
export function remembered<Value>(valueOf: (key: number) => Value): (key: number) => Value {
  const values: Value[] = [];
  return (key) => (values[key] ??= valueOf(key));
}
