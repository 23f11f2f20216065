import * as v from 'valibot';
import { LEVELS } from '../engine/define/strategy';
import { Day, GameId, Instant, MatchId } from '../room/records';
import { counted } from '../text/english';
import { printable } from '../text/printable';
import { Log, faultOf, lineAt } from './json-stream';
import type { StreamItem } from './json-stream';

type Warn = (message: string) => void;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Achieved = v.partial(
  v.object({ count: Count, total: v.number(), of: v.number(), best: v.number(), text: v.string() }),
);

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
  const results = new Map<string, Result>();
  let [skipped, first] = [0, ''];
  const onSkip = (item: StreamItem, text: string): void => {
    if (holdsNoData(text, item)) return;
    if (skipped++ === 0) first = `Line ${lineAt(text, item.start)} ${faultIn(item)}`;
  };
  for (const result of new Log(file, Result).read(onSkip)) {
    results.delete(result.id);
    results.set(result.id, result);
  }
  if (skipped > 0) {
    warn(`Left out ${counted(skipped, 'entry', 'entries')} of ${printable(file)}. ${first}.`);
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
  return new Log(file, Result).having('id', id).at(-1);
}

/** A title is the only free text in a result. If it did not decode, the game's id stands for it. */
function withLegibleTitles(results: Result[], file: string, warn: Warn): Result[] {
  const isGarbled = ({ title }: Result): boolean => title.includes('\uFFFD');
  if (!results.some(isGarbled)) return results;
  warn(`A title in ${printable(file)} is in another encoding. Save the file as UTF-8.`);
  return results.map((each) => (isGarbled(each) ? { ...each, title: each.game } : each));
}

export function addResult(file: string, result: Result): void {
  new Log(file, Result).add(result);
}
