import { statSync } from 'node:fs';
import * as v from 'valibot';
import { fullName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { SetupError } from '../engine/errors';
import { RecordedMatch } from '../room/recorded-match';
import { Happening, Header, SAVE_FORMAT, SAVE_VERSION, Step } from '../room/records';
import type { Save, SaveRecord } from '../room/records';
import { ReplayError } from '../room/replay-steps';
import { printable } from '../text/printable';
import { ifPossible } from './folders';
import { faultOf, itemsOf, lineAt } from './json-stream';
import type { StreamItem } from './json-stream';
import { gameOf, isOfGame } from './save-names';
import { MEGABYTE, readTextFile } from './text-file';

export const MAX_SAVE_BYTES = 20 * MEGABYTE;
/** Undone moves count, and so does each peek, hint and undo. */
export const MAX_MOVES = 200_000;

/** What ends a game counts as none, so that a game at the limit can still be ended and filed. */
export function movesIn(record: SaveRecord): number {
  if ('moves' in record) return record.moves.length;
  return record.event === 'end' || record.event === 'resign' ? 0 : 1;
}

/** Whether there is something at this path to resume. An empty file is a place for a new save. */
export function saveExists(file: string): boolean {
  const stats = ifPossible(() => statSync(file));
  return stats !== undefined && (stats.size > 0 || !stats.isFile());
}

/**
 * A save as it was read. The header is checked at once, the records when first asked for, and the
 * moves by `replay`. The file is never changed, and every error names it and the cause.
 * @example
 * const saved = new SavedGame(file);
 * const recorded = saved.replay(findGame(fullName(gameOf(saved.header))));
 */
export class SavedGame implements Save {
  readonly header: Header;
  /** Set with the records, if the last was cut short and has been left out. */
  warning: string | undefined = undefined;
  private readonly text: string;
  private read: SaveRecord[] | undefined = undefined;
  /** Where in the text each record starts. */
  private readonly starts: number[] = [];

  constructor(readonly file: string) {
    this.text = readTextFile(file, MAX_SAVE_BYTES, 'at the end');
    const [first] = itemsOf(this.text);
    this.header = this.readHeader(first);
  }

  get records(): readonly SaveRecord[] {
    return (this.read ??= [...this.readRecords()]);
  }

  /** Whether the file, at this size, is plain UTF-8 that ends with a whole line. */
  isAppendable(size: number): boolean {
    return !this.warning && this.text.endsWith('\n') && Buffer.byteLength(this.text) === size;
  }

  replay(game: Game): RecordedMatch {
    if (!isOfGame(this.header, game)) throw this.refusal(this.otherGame(game));
    try {
      return new RecordedMatch(game, this);
    } catch (error) {
      if (!(error instanceof ReplayError || error instanceof SetupError)) throw error;
      const index = error instanceof ReplayError ? this.records.indexOf(error.step) : -1;
      throw this.refusal(`${error.message} ${this.suspicion(game)}`, this.starts[index]);
    }
  }

  private otherGame(game: Game): string {
    const saved = gameOf(this.header);
    if (saved.id !== game.id) return `It is a game of ${saved.id}, not ${game.id}.`;
    const [its, other] = [saved, game].map(
      (each) => (each.bundled ? '' : 'your own ') + fullName(each),
    );
    return `It is a game of ${its}, not ${other}.`;
  }

  private suspicion({ title, version }: Game): string {
    const { rulesVersion } = this.header;
    if (rulesVersion === version) return `The file was edited, or the rules of ${title} changed.`;
    return `It was saved under version ${rulesVersion} of ${title}, and this is version ${version}.`;
  }

  private readHeader(piece: StreamItem | undefined): Header {
    if (piece === undefined) throw this.refusal('It is empty.');
    const { format, version } = (piece.value ?? {}) as Record<string, unknown>;
    if (format !== SAVE_FORMAT) {
      const start = `A save begins {"format":"${SAVE_FORMAT}", and is JSON objects only.`;
      throw this.refusal(`It is not a save, or its header is damaged. ${start}`);
    }
    if (typeof version === 'number' && version > SAVE_VERSION) {
      const formats = `format ${version}; this one reads up to ${SAVE_VERSION}`;
      throw this.refusal(`It is from a newer version of cardtable (${formats}).`);
    }
    return this.check(Header, piece, 'Its header');
  }

  private *readRecords(): Generator<SaveRecord> {
    const pieces = itemsOf(this.text);
    pieces.next();
    let moves = 0;
    for (const piece of pieces) {
      if (piece.value === undefined) return this.dropTorn(piece);
      const record = this.check('event' in piece.value ? Happening : Step, piece, 'A record');
      moves += movesIn(record);
      if (moves > MAX_MOVES) throw this.refusal('It is over the limit of 200,000 moves.');
      this.starts.push(piece.start);
      yield record;
    }
  }

  /** A crash leaves the start of one record, or zeros. Anything else may hold moves to rescue. */
  private dropTorn({ start }: StreamItem): void {
    if (!/^[{\0\uFFFD][^{}]*$/.test(this.text.slice(start))) {
      throw this.refusal('A record is damaged: it is not a JSON object.', start);
    }
    const torn = `The last record of ${printable(this.file)} is incomplete`;
    this.warning = `${torn}, so the game stands at the move before.`;
  }

  private check<Schema extends v.GenericSchema>(
    schema: Schema,
    { value, start }: StreamItem,
    what: string,
  ): v.InferOutput<Schema> {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    throw this.refusal(`${what} is damaged: ${faultOf(result.issues[0])}.`, start);
  }

  private refusal(cause: string, offset?: number): Error {
    const line = offset === undefined ? '' : ` (line ${lineAt(this.text, offset)})`;
    return new Error(printable(`Cannot open ${this.file}${line}. ${cause}`));
  }
}
