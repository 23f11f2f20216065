import pick from 'lodash/pick';
import { CHANCE_OF_WINNING, amountIn } from '../judge/pricing';
import { counted } from '../text/english';
import type { Price } from './price';
import { isMistake } from './review';
import type { Review } from './review';

export const COSTLIEST = 3;

/** One line for a list of mistakes. */
export function mistakeLine({ round, played, best, cost }: Price, unit: string): string {
  return `Round ${round}: ${played} cost ${amountIn(unit, cost)}. Better was ${best}.`;
}

/** What is said beside the table on which a mistake was made. */
export function mistakeLines(price: Price, unit: string): string[] {
  const { played, best, cost, error, reason, evidence } = price;
  const margin = error > 0 ? `, give or take ${amountIn(unit, error).split(' ')[0]}` : '';
  return [
    `Your move, ${played}, cost ${amountIn(unit, cost)}${margin}.`,
    `Better was ${best}${reason ? ` (${reason})` : ''}.${evidence ? ` ${evidence}` : ''}`,
  ];
}

/** The review's first page. A listener is spared the graph. */
export function summaryOf(review: Review, { hasGraph }: { hasGraph: boolean }): string[] {
  const { prices, mistakes, unit } = review;
  if (prices.length === 0) return ['You have made no decision in a round that is over.'];
  const costliest = mistakes
    .slice(0, COSTLIEST)
    .map((each, i) => `${i + 1}. ${mistakeLine(each, unit)}`);
  const graph = hasGraph ? ['', 'YOUR PROSPECTS', ...graphOf(review)] : [];
  const list = costliest.length > 0 ? ['', 'THE COSTLIEST', ...costliest] : [];
  return [...accuracyLines(review), playLine(review), ...luckLines(review), ...list, ...graph];
}

function accuracyLines({ accuracy, prices, unaided }: Review): string[] {
  if (accuracy === undefined) return [];
  const helped = prices.length - unaided.length;
  const leftOut = helped > 0 ? `, leaving out ${counted(helped, 'decision')} made with help` : '';
  return [
    `Accuracy: ${Math.round(accuracy)} of 100${unaided.length > 0 ? leftOut : ', all with help'}.`,
  ];
}

function playLine({ prices, mistakes, unit, cost }: Review): string {
  const decisions = `Of your ${counted(prices.length, 'decision')}`;
  if (mistakes.length === 0) return `${decisions}, none was a clear mistake.`;
  const were = mistakes.length === 1 ? 'was a mistake' : 'were mistakes';
  return `${decisions}, ${mistakes.length} ${were}, at a cost of ${amountIn(unit, cost)}.`;
}

function luckLines({ luck, unit, hasLuck, recorded }: Review): string[] {
  if (!hasLuck) return [];
  // The solver's chances assume a sight of every card, so they are no measure of a player's luck.
  if (unit === CHANCE_OF_WINNING) return ['The rest was down to the cards that you could not see.'];
  const cause = recorded.setup.players > 1 ? "Luck, and the others' play," : 'Luck';
  return [`${cause} ${luck < 0 ? 'cost' : 'brought'} you ${amountIn(unit, Math.abs(luck))}.`];
}

/** As `review --json` prints it. */
export function reviewAsData(review: Review): object {
  const { recorded, unit, played, prices, cost, luck, accuracy = null } = review;
  const decisions = prices.map((price) => ({
    ...pick(price, ['round', 'played', 'best', 'cost', 'error', 'reason']),
    mistake: isMistake(price),
    prospect: review.prospect(price),
  }));
  const [name] = unit.split('/');
  const about = { game: recorded.game.id, seat: played.seat, unit: name };
  return { ...about, accuracy, cost, luck, decisions };
}

const ROWS = 8;
const COLUMNS = 66;
const LABEL_WIDTH = 6;
const NUMBERED = 3;
const KEY = '* as you played   . without your mistakes   x a mistake   | a new round';

/** One decision, or the result. */
interface Point {
  readonly actual: number;
  /** With the cost of the earlier mistakes put back. */
  readonly flawless: number;
  readonly mark: string;
}

/** How the prospects went from decision to decision. The gap between its two lines is the play. */
function graphOf(review: Review): string[] {
  const columns = inColumns(pointsOf(review));
  const values = columns.flatMap(({ actual, flawless }) => [actual, flawless]);
  const isChance = review.unit === CHANCE_OF_WINNING;
  const [least, most] = isChance ? [0, 1] : [Math.min(0, ...values), Math.max(0, ...values)];
  const rowOf = (value: number): number =>
    Math.max(0, Math.round(((most - value) / (most - least || 1)) * (ROWS - 1)));
  const label = (value: number): string => (isChance ? `${100 * value}%` : signed(value));
  const labels = new Map([most, least, 0].map((value) => [rowOf(value), label(value)]));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const cellOf = ({ actual, flawless }: Point): string =>
      rowOf(actual) === row ? '*' : rowOf(flawless) === row ? '.' : row === rowOf(0) ? '-' : ' ';
    return line(labels.get(row) ?? '', columns.map(cellOf));
  });
  return [
    ...rows,
    line(
      '',
      columns.map(({ mark }) => mark),
    ),
    `  ${KEY}`,
  ];
}

function pointsOf(review: Review): Point[] {
  const { prices, mistakes, result } = review;
  let lost = 0;
  const points = prices.map((price, i): Point => {
    const [actual, rank] = [review.prospect(price), mistakes.indexOf(price)];
    const isNewRound = i > 0 && price.round !== prices[i - 1].round;
    const mark = rank < 0 ? (isNewRound ? '|' : ' ') : rank < NUMBERED ? `${rank + 1}` : 'x';
    const point = { actual, flawless: actual + lost, mark };
    lost += isMistake(price) ? price.cost : 0;
    return point;
  });
  return [...points, { actual: result, flawless: result + lost, mark: ' ' }];
}

/** Stretched or squeezed to the width. A column shows its last point, and its gravest mark. */
function inColumns(points: readonly Point[]): Point[] {
  const startOf = (column: number): number => Math.ceil((column * points.length) / COLUMNS);
  const precedence = (mark: string): number => '123x| '.indexOf(mark);
  return Array.from({ length: COLUMNS }, (_, column) => {
    const marks = points.slice(startOf(column), startOf(column + 1)).map(({ mark }) => mark);
    const [mark = ' '] = marks.sort((a, b) => precedence(a) - precedence(b));
    return { ...points[startOf(column + 1) - 1], mark };
  });
}

function signed(value: number): string {
  const text = `${Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0))}`;
  return value > 0 ? `+${text}` : text;
}

function line(label: string, cells: readonly string[]): string {
  return `${label.padStart(LABEL_WIDTH)} ${cells.join('')}`.trimEnd();
}
