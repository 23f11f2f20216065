// A loop over a game's commands or variables has one call for them all, which the compiler can
// neither predict nor inline. So those loops are written out for each game, as an author would by
// hand, and play runs half as fast again. Only indexes are put in the source, never names.

/** Every table of a game shares its code, so it is compiled and optimised once. */
const compiled = new WeakMap<object, unknown>();

export function compile<Code>(owner: object, inputs: object, source: () => string): Code {
  if (!compiled.has(owner)) {
    const link = new Function(...Object.keys(inputs), `'use strict'; ${source()}`);
    compiled.set(owner, link(...Object.values(inputs)));
  }
  return compiled.get(owner) as Code;
}

export function linesFor<Item>(
  items: readonly Item[],
  line: (i: number, item: Item) => string,
): string {
  return items.map((item, i) => line(i, item)).join('\n');
}
