import type { CommandSpec } from '../define/command-spec';
import { compile, linesFor } from '../table/compile';
import type { Table } from '../table/table';
import type { Narrowing } from './choice';

/** The ways into one game's commands. */
export interface Dispatch {
  /** -1 if the phase is not declared. */
  indexOfPhase(phase: string): number;
  /** Narrows the choice of each command in a phase, and returns the number of legal moves. */
  narrow(phase: number, t: Table, choices: readonly Narrowing[]): number;
  run(command: number, t: Table, argument: number): void;
}

export function dispatchOf(commands: readonly CommandSpec[], phases: readonly string[]): Dispatch {
  const narrowAll = (phase: string): string =>
    linesFor(commands, (_, command) => (command.phases.includes(phase) ? narrowing(command) : ''));
  const source = (): string => `
    ${linesFor(phases, (i) => `const phase${i} = phases[${i}];`)}
    ${linesFor(commands, (i) => `const { from: from${i}, allow: allow${i}, run: run${i} } = commands[${i}];`)}
    return {
      indexOfPhase(phase) {
        ${linesFor(phases, (i) => `if (phase === phase${i}) return ${i};`)}
        return -1;
      },
      narrow(phase, t, choices) {
        let size = 0, choice;
        switch (phase) { ${linesFor(phases, (i, phase) => `case ${i}: ${narrowAll(phase)} break;`)} }
        return size;
      },
      run(command, t, argument) {
        switch (command) { ${linesFor(commands, (i) => `case ${i}: return run${i}(t, argument);`)} }
      },
    };`;
  return compile(commands, { commands, phases }, source);
}

const CLOSERS: Readonly<Record<string, string>> = {
  none: 'closePlain()',
  number: 'closeNumbers()',
  several: 'close()',
  cards: 'close()',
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
