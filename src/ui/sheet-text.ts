import type { ScoreSheet, Side } from '../engine/view/score-sheet';
import { shortened, tabulated, widthOf } from '../text/width';

const LABEL_WIDTH = 6;
const WIDEST_COLUMN = 20;
const ORDINALS = ['1st', '2nd', '3rd'];

/** A score sheet's rows, each as a label and a cell for every side, all padded to their columns. */
interface SheetRows {
  readonly names: string[];
  readonly rounds: string[][];
  readonly totals: string[];
  readonly ranks: string[];
}

export function signed(gain: number): string {
  return gain > 0 ? `+${gain}` : `${gain}`;
}

export function ordinalOf({ rank }: Side): string {
  return ORDINALS[rank - 1] ?? `${rank}th`;
}

export function sheetRows({ sides, rounds }: ScoreSheet, width: number): SheetRows {
  const wanted = Math.max(8, ...sides.map(({ name }) => widthOf(name) + 2));
  const column = Math.min(wanted, WIDEST_COLUMN, Math.floor((width - LABEL_WIDTH) / sides.length));
  const columns = [{ width: LABEL_WIDTH }, ...sides.map(() => ({ width: column, isRight: true }))];
  const rows = [
    ['Round', ...sides.map(({ name }) => name)],
    ['Total', ...sides.map(({ total }) => `${total}`)],
    ['', ...sides.map(ordinalOf)],
    ...rounds.map(({ round, gains }) => [`${round}`.padStart(3), ...gains.map(signed)]),
  ].map(([label, ...cells]) => [label, ...cells.map((cell) => shortened(cell, column - 1))]);
  const [names, totals, ranks, ...played] = tabulated(rows, columns);
  return { names, totals, ranks, rounds: played };
}

/** What `score` shows. A listener gets each row as a sentence, with the names in it. */
export function sheetLines(sheet: ScoreSheet, width: number, isHeard = false): string[] {
  if (isHeard) return sheetSentences(sheet);
  const { names, rounds, totals } = sheetRows(sheet, width);
  const rule = '-'.repeat(widthOf(names.join('')));
  return [
    names.join(''),
    rule,
    ...rounds.map((row) => row.join('')),
    ...(rounds.length > 0 ? [rule] : []),
    totals.join(''),
  ];
}

function sheetSentences({ sides, rounds }: ScoreSheet): string[] {
  const sentence = (label: string, numbers: readonly number[]): string =>
    `${label}: ${sides.map(({ name }, i) => `${name} ${numbers[i]}`).join(', ')}.`;
  const totals = sentence(
    'In all',
    sides.map(({ total }) => total),
  );
  return [totals, ...rounds.map(({ round, gains }) => sentence(`Round ${round}`, gains))];
}
