import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { counted, printable } from '../engine/language/english';
import { LEVELS } from '../engine/define/strategy';
import { faultOf, itemsOf, jsonLines, lineAt } from './json-stream';
import type { StreamItem } from './json-stream';
import { targetOf } from './paths';
import { Day, GameId, Instant, MatchId } from '../room/records';
import { MEGABYTE, appendText, encodingOf, makeFolder } from './text-file';
import { readTextFile, writeTextFile } from './text-file';

const MAX_BYTES = 100 * MEGABYTE;

type Warn = (message: string) => void;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Achieved = v.partial(v.object({ count: Count, best: v.number(), text: v.string() }));

/** One line of the statistics file: how a finished game went for the player. */
const Result = v.object({
  /** 2 for a game of several people, which an older program would count as one against bots. */
  version: v.picklist([1, 2]),
  shared: v.optional(v.boolean()),
  id: MatchId,
  ended: Instant,
  game: GameId,
  bundled: v.optional(v.boolean()),
  title: v.string(),
  level: v.picklist(LEVELS),
  assisted: v.boolean(),
  resigned: v.boolean(),
  /** A game with no end of its own counts its rounds. */
  unit: v.picklist(['game', 'round']),
  /** W, L or D for each unit, in order. */
  outcomes: v.pipe(v.string(), v.regex(/^[WLD]*$/)),
  /** For a patience: the options that are not as usual, and how long the game was. */
  patience: v.optional(v.object({ rules: v.string(), moves: Count, seconds: Count })),
  /** The player's final score, in a game that was played to its end. */
  score: v.optional(v.number()),
  feats: v.optional(v.record(v.string(), Achieved)),
  /** The date, if it was that day's deal. */
  daily: v.optional(Day),
  /** The save's name in the folder of finished games. */
  save: v.string(),
});
export type Result = v.InferOutput<typeof Result>;

/** Oldest first. A match that was written twice counts once, by its later line. */
export function readResults(file: string, warn: Warn): Result[] {
  const text = textOf(file);
  const results = new Map<string, Result>();
  const skipped: StreamItem[] = [];
  for (const item of itemsOf(text)) {
    const { success, output } = v.safeParse(Result, item.value, { abortEarly: true });
    if (success) results.delete(output.id);
    if (success) results.set(output.id, output);
    else if (!holdsNoData(text, item)) skipped.push(item);
  }
  if (skipped.length > 0) {
    const entries = `${counted(skipped.length, 'entry', 'entries')} of ${printable(file)}`;
    warn(`Left out ${entries}. Line ${lineAt(text, skipped[0].start)} ${faultIn(skipped[0])}.`);
  }
  return withLegibleTitles([...results.values()], file, warn);
}

/** Comments, or the brackets and commas of a list that a tool has put the results in. */
function holdsNoData(text: string, { start, end }: StreamItem): boolean {
  return text.slice(start, end).replace(/(\/\/|#).*|[\s[\],]/g, '') === '';
}

function faultIn({ value }: StreamItem): string {
  const { issues } = v.safeParse(Result, value, { abortEarly: true });
  if (value === undefined || issues === undefined) return 'is damaged: it is not a JSON object';
  const [issue] = issues;
  const isNewer = v.getDotPath(issue) === 'version' && typeof issue.input === 'number';
  return isNewer ? 'is from a newer version of cardtable' : `is damaged: ${faultOf(issue)}`;
}

export function findResult(file: string, id: string): Result | undefined {
  if (!textOf(file).includes(id)) return undefined;
  return readResults(file, () => undefined).find((result) => result.id === id);
}

/** Results are added after a torn one, so half a character anywhere must not hide the rest. */
function textOf(file: string): string {
  return existsSync(file) ? readTextFile(file, MAX_BYTES, 'anywhere') : '';
}

/** A title is the only free text in a result. If it did not decode, the game's id stands for it. */
function withLegibleTitles(results: Result[], file: string, warn: Warn): Result[] {
  const isGarbled = ({ title }: Result): boolean => title.includes('\uFFFD');
  if (!results.some(isGarbled)) return results;
  warn(`A title in ${printable(file)} is in another encoding. Save the file as UTF-8.`);
  return results.map((each) => (isGarbled(each) ? { ...each, title: each.game } : each));
}

/** One write in append mode, so that terminals which finish together cannot overwrite each other. */
export function addResult(file: string, result: Result): void {
  makeFolder(dirname(targetOf(file)));
  if (!isUtf8(file)) writeTextFile(file, textOf(file));
  appendText(file, jsonLines([result]));
}

/** An editor may have saved it as UTF-16. */
function isUtf8(file: string): boolean {
  const start = Buffer.alloc(2);
  try {
    const descriptor = openSync(file, 'r');
    readSync(descriptor, start);
    closeSync(descriptor);
  } catch {
    // It is new, or appending to it will fail and say why.
  }
  return encodingOf(start) === 'utf-8';
}
