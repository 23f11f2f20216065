import takeRight from 'lodash/takeRight';
import type { Moment } from '../../../room/moment';
import { widthOf, wrapped } from '../../../text/width';
import type { Line } from '../drawing/grid';
import { withSuits } from './wording';

const MOST_KEPT = 200;

/** The narration on show. The last `fresh` lines came since the player last moved. */
export interface NarrationLog {
  readonly lines: readonly string[];
  readonly fresh: number;
  /** How many lines the latest moment brought. */
  readonly latest: number;
  /** How many lines the player has scrolled back. */
  readonly back: number;
  /** Whether the next lines start a passage of their own, as after a trick. */
  readonly wantsBreak?: boolean;
}

export const NO_NARRATION: NarrationLog = { lines: [], fresh: 0, latest: 0, back: 0 };

export function continued(
  log: NarrationLog,
  { lines, cause, news = lines.length, endsPassage }: Moment,
): NarrationLog {
  if (cause === 'peek' && lines.length === 0) return log;
  const before = cause === 'jump' ? [] : log.lines;
  const isNewPassage = cause === 'deal' || log.wantsBreak;
  const gap = isNewPassage && before.length > 0 && lines.length > 0 ? [''] : [];
  const all = [...before, ...gap, ...lines].slice(-MOST_KEPT);
  const fresh = Math.min(all.length, news + (cause === 'other move' ? log.fresh + gap.length : 0));
  const wantsBreak = endsPassage || (log.wantsBreak && lines.length === 0);
  const latest = cause === 'other move' ? news || log.latest : news;
  return { lines: all, fresh, latest, back: 0, wantsBreak };
}

export function scrolled(log: NarrationLog, by: number): NarrationLog {
  return { ...log, back: Math.max(0, Math.min(log.back + by, log.lines.length - 1)) };
}

/** A row to each line, or as many to a row as fit. Indented lines always stand alone. */
export function rowsOf(lines: readonly string[], width: number, asProse: boolean): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    const last = rows.at(-1) ?? '';
    const joined = `${last}  ${line}`;
    const joins = asProse && /^\S/.test(last) && /^\S/.test(line) && widthOf(joined) <= width;
    if (joins) rows[rows.length - 1] = joined;
    else rows.push(...wrapped(line, width, '  '));
  }
  return rows;
}

/** The end of the log in so many rows, and whether anything that is news was left out. */
export function narrationLines(
  log: NarrationLog,
  width: number,
  height: number,
): [Line[], boolean] {
  const told = log.lines.slice(0, log.lines.length - log.back);
  const recent = takeRight(told, Math.max(0, log.fresh - log.back));
  const news = withBreaksIfRoom(recent, height);
  const fresh = freshRows(news, log, width, height);
  const older = takeRight(told.slice(0, told.length - recent.length), height);
  const rows = [
    ...rowsOf(withBreaksIfRoom(older, height), width, false).map((text) =>
      withSuits(text, 'quiet'),
    ),
    ...fresh.map((text) => withSuits(text, 'plain')),
  ];
  return [takeRight(rows, height), fresh.length > height];
}

function freshRows(news: string[], log: NarrationLog, width: number, height: number): string[] {
  const latest = takeRight(news, log.latest);
  const fits = (lines: string[]): boolean => rowsOf(lines, width, false).length <= height;
  const isReport = latest.length > 2 && fits(latest);
  const asProse = !fits(news) && !isReport && log.back === 0;
  const joined = rowsOf(news, width, asProse);
  // If rows will be lost, the latest lines start their own, so that none goes with an earlier one.
  const parts = [news.slice(0, news.length - latest.length), latest];
  const isCut = joined.length > height && latest.length > 2;
  return isCut ? parts.flatMap((part) => rowsOf(part, width, asProse)) : joined;
}

function withBreaksIfRoom(lines: string[], height: number): string[] {
  return height > 8 ? lines : lines.filter(Boolean);
}
