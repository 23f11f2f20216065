// A loop over a game's commands or variables has one call for them all, which the compiler can
// neither predict nor inline. Here those loops are written out for each game, as an author would
// by hand, and play runs half as fast again. Only indexes are put in the source, never names.
import type { Narrowing } from './choice';
import type { CommandSpec } from '../define/command';
import type { Table } from './table';
import type { Vars, VarsSpec } from './variables';

/** The ways into one game's commands. */
export interface Dispatch {
  /** -1 if the phase is not declared. */
  indexOfPhase(phase: string): number;
  /** Narrows the choice of each command in a phase, and returns the number of legal moves. */
  narrow(phase: number, t: Table, choices: readonly Narrowing[]): number;
  run(command: number, t: Table, argument: number): void;
}

export type Copier = (from: Readonly<Vars>, to: Vars) => void;

/** Every table of a game shares its code, so it is compiled and optimised once. */
const compiled = new WeakMap<object, unknown>();

function compile<Code>(owner: object, inputs: object, source: () => string): Code {
  if (!compiled.has(owner)) {
    const link = new Function(...Object.keys(inputs), `'use strict'; ${source()}`);
    compiled.set(owner, link(...Object.values(inputs)));
  }
  return compiled.get(owner) as Code;
}

function each<Item>(items: readonly Item[], line: (i: number, item: Item) => string): string {
  return items.map((item, i) => line(i, item)).join('\n');
}

export function dispatchOf(commands: readonly CommandSpec[], phases: readonly string[]): Dispatch {
  const narrowAll = (phase: string): string =>
    each(commands, (_, command) => (command.phases.includes(phase) ? narrowing(command) : ''));
  const source = (): string => `
    ${each(phases, (i) => `const phase${i} = phases[${i}];`)}
    ${each(commands, (i) => `const { from: from${i}, allow: allow${i}, run: run${i} } = commands[${i}];`)}
    return {
      indexOfPhase(phase) {
        ${each(phases, (i) => `if (phase === phase${i}) return ${i};`)}
        return -1;
      },
      narrow(phase, t, choices) {
        let size = 0, choice;
        switch (phase) { ${each(phases, (i, phase) => `case ${i}: ${narrowAll(phase)} break;`)} }
        return size;
      },
      run(command, t, argument) {
        switch (command) { ${each(commands, (i) => `case ${i}: return run${i}(t, argument);`)} }
      },
    };`;
  return compile(commands, { commands, phases }, source);
}

const CLOSERS: Readonly<Record<string, string>> = {
  none: 'closePlain()',
  number: 'closeNumbers()',
  several: 'close()',
};

function narrowing({ index: i, argument: { kind }, from, allow }: CommandSpec): string {
  const cards = from ? `openFrom(from${i}(t))` : 'openCards(t.hand)';
  const open = kind === 'card' ? cards : kind === 'number' ? 'openNumbers()' : 'openFixed()';
  const close = CLOSERS[kind] ?? 'closeBits()';
  return `
    choice = choices[${i}];
    choice.${open};
    ${allow ? `allow${i}(t, choice);` : ''}
    size += choice.${close};`;
}

export function copierOf(spec: VarsSpec): Copier {
  const names = Object.keys(spec);
  const copyOne = (i: number, name: string): string =>
    typeof spec[name] === 'object'
      ? `{
          const source = from[name${i}], list = to[name${i}];
          if (list.length !== source.length) list.length = source.length;
          for (let i = 0; i < source.length; i++) list[i] = source[i];
        }`
      : `to[name${i}] = from[name${i}];`;
  const source = (): string => `
    ${each(names, (i) => `const name${i} = names[${i}];`)}
    return (from, to) => { ${each(names, copyOne)} };`;
  return compile(spec, { names }, source);
}
