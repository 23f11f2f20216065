import { featText } from '../engine/define/feats';
import { amountIn } from '../judge/pricing';
import { gameOf, storedName } from '../store/save-names';
import type { Rating } from '../store/ratings';
import type { PlayerRecord, Statistics, Summary } from '../store/statistics';
import { clockText, counted } from '../text/english';
import { printable } from '../text/printable';
import { PAGE_WIDTH, tableLines, wrap } from '../text/width';
import { ratingLines } from './rating-report';

const LABEL_WIDTH = 18;
const COLUMNS: readonly [
  heading: string,
  width: number,
  value: (record: PlayerRecord) => string,
][] = [
  ['Played', 8, ({ played }) => String(played)],
  ['Won', 8, ({ won }) => String(won)],
  ['Rate', 6, ({ won, played }) => `${Math.round((100 * won) / played)}%`],
  ['Streak', 8, ({ streak }) => String(streak)],
  ['Best', 6, ({ bestStreak }) => String(bestStreak)],
];
const MARKS = { unicode: { W: '█', D: '▄', L: '▁' }, ascii: { W: 'W', D: '-', L: 'L' } };

type Marks = typeof MARKS.ascii;

/** The player's record as lines of at most 76 columns. */
export function statsReport(
  statistics: Statistics,
  { ascii = false, ...news }: { ascii?: boolean } & Partial<Summary> = {},
): string[] {
  if (statistics.length === 0) return ['No finished games yet.'];
  const marks = ascii ? MARKS.ascii : MARKS.unicode;
  const headings = COLUMNS.map(([heading]) => heading);
  const titles = statistics.map((record) => headingOf(record, statistics));
  const body = statistics.flatMap((record, index) => {
    const isFirst = titles[index] !== titles[index - 1];
    const isNewGame = index === 0 || storedName(record) !== storedName(statistics[index - 1]);
    const rating = isNewGame && isRated(record) ? ratingLines(record, ascii) : [];
    const heading = [...(isFirst ? [titles[index]] : []), ...rating];
    return [...heading, recordRow(record, marks), ...highlights(record)];
  });
  return [row('', headings, 'Recent'), ...body, '', ...newsOf(news), ...legend(statistics, marks)];
}

function isRated(record: PlayerRecord): record is PlayerRecord & Rating {
  return record.rating !== undefined;
}

function newsOf({ dailyStreak = 0, unreviewed = [] }: Partial<Summary>): string[] {
  const streak = `Daily deals: ${counted(dailyStreak, 'day')} in a row.`;
  const waiting = `Not rated yet: ${counted(unreviewed.length, 'game')}. "cardtable stats --wait" waits for that.`;
  return [...(dailyStreak > 0 ? [streak] : []), ...(unreviewed.length > 0 ? [waiting] : [])];
}

function headingOf(record: PlayerRecord, all: Statistics): string {
  const { game, title, unit, rules } = record;
  // Cut by half the width, since a title may be in wide characters.
  const shown = [...printable(title)].slice(0, PAGE_WIDTH / 2 - 5).join('');
  const hasNamesake = all.some(
    (each) => !gameOf(each).bundled && (each.game === game || each.title === title),
  );
  const whose = gameOf(record).bundled && hasNamesake ? ' (bundled)' : '';
  const kind = unit === 'round' ? 'rounds' : printable(rules ?? '');
  return `${shown}${whose}${kind && ` (${kind})`}`.slice(0, PAGE_WIDTH);
}

function highlights(record: PlayerRecord): string[] {
  const { fewestMoves, bestSeconds = 0, averageScore, feats = {}, mistakes, accuracies } = record;
  const facts = [
    fewestMoves !== undefined && `fewest moves ${fewestMoves}, best time ${clockText(bestSeconds)}`,
    averageScore !== undefined && `average score ${Number(averageScore.toFixed(1))}`,
    ...Object.entries(feats).map(([name, achieved]) => featText(name, achieved)),
  ];
  const costs = mistakes?.costs.map((cost) => amountIn(mistakes.unit, cost));
  const numbers = costs?.map((text, i) => (i < costs.length - 1 ? text.split(' ')[0] : text));
  const lines = [
    facts.filter(Boolean).join(', '),
    accuracies && `accuracy ${accuracies.map(Math.round).join(', ')}`,
    numbers && `mistakes cost ${numbers.join(', ')}`,
  ];
  return wrap(lines.flatMap((line) => (line ? `    ${printable(line)}` : [])));
}

function recordRow(record: PlayerRecord, marks: Marks): string {
  const level = record.rules === undefined ? record.level : 'alone';
  const label = `  ${record.shared ? 'shared' : level}${record.assisted ? ', assisted' : ''}`;
  const values = COLUMNS.map(([, , value]) => value(record));
  const sparkline = [...record.recent].map((outcome) => marks[outcome as keyof Marks]).join('');
  return row(label, values, sparkline);
}

function row(label: string, values: readonly string[], recent: string): string {
  const figures = COLUMNS.map(([, width]) => ({ width, isRight: true }));
  const columns = [{ width: LABEL_WIDTH }, ...figures, {}];
  return tableLines([[label, ...values, `  ${recent}`]], columns)[0];
}

function legend(statistics: Statistics, { W, D, L }: Marks): string[] {
  const assisted = 'Assisted: you peeked, undid, took a hint or chose the deal.';
  const mistakes = 'Accuracy, mistakes: in each of your latest games, oldest first.';
  const rating = 'Rating: from your unassisted decisions. Its chart has a bar for each game.';
  const shared = 'Shared: with other people, from the first seat.';
  return [
    `Recent, oldest first: ${W} won, ${D} drawn, ${L} lost. Best: your longest streak.`,
    ...(statistics.some((record) => record.assisted) ? [assisted] : []),
    ...(statistics.some((record) => record.mistakes) ? [mistakes] : []),
    ...(statistics.some(isRated) ? [rating] : []),
    ...(statistics.some((record) => record.shared) ? [shared] : []),
  ];
}
