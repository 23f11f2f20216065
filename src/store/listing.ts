import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '../engine/define/strategy';
import type { OptionValues } from '../engine/table/options';
import { History, isDecision } from '../room/history';
import type { Header, Shared } from '../room/records';
import { ifPossible, isSameFile } from './folders';
import { SavedGame, saveExists } from './read-save';
import type { Result } from './results';
import { savePrefix, storedName } from './save-names';
import { namesIn } from './text-file';

interface Listed {
  readonly file: string;
  /** The game's stored name. */
  readonly game: string;
  readonly level: Level;
  /** When it was last played. */
  readonly date: Date;
}

export interface GameInProgress extends Listed {
  /** Every seat's, not counting those undone. */
  readonly moves: number;
  /** Whether a person has made a move in it. */
  readonly isPlayed: boolean;
  readonly players: number;
  readonly rules: OptionValues;
  /** The date, if it is that day's deal. */
  readonly daily?: string;
  /** Set for a game of several people. */
  readonly shared?: Shared;
}

export interface FinishedGame extends Listed {
  readonly assisted: boolean;
  /** "won", "lost", "drawn", "resigned", or for a run of rounds "won 12 of 30". */
  readonly result: string;
}

/** Newest first. Nothing is replayed. A save that cannot be read is reported and left alone. */
export function listSaves(
  folder: string,
  gameName: string | undefined,
  warn: (message: string) => void,
): GameInProgress[] {
  const saves = savesIn(folder, gameName).flatMap((file) => {
    try {
      return [summaryOf(file)];
    } catch (error) {
      warn((error as Error).message);
      return [];
    }
  });
  const wanted = saves.filter(({ game }) => game === (gameName ?? game));
  return wanted.sort((a, b) => b.date.getTime() - a.date.getTime());
}

/** Whether a save in the folder, other than `own`, is of the same game and seed. */
export function hasOtherSaveOf(folder: string, header: Header, own: string = ''): boolean {
  const seedOf = (file: string): string | undefined =>
    ifPossible(() => new SavedGame(file).header.seed);
  const saves = savesIn(folder, storedName(header));
  return saves.some((file) => !isSameFile(file, own) && seedOf(file) === header.seed);
}

/** Newest first: the results whose saves are still there. No save is opened. */
export function listFinished(folder: string, results: readonly Result[]): FinishedGame[] {
  const names = new Set(namesIn(folder));
  const kept = results.filter(({ save }) => names.has(save)).reverse();
  return kept.map((result) => {
    const { save, level, ended, assisted } = result;
    const listed = {
      file: join(folder, save),
      game: storedName(result),
      level,
      date: new Date(ended),
    };
    return { ...listed, assisted, result: resultText(result) };
  });
}

/** A power cut in a game's first moment can leave an empty file, which is no save. */
function savesIn(folder: string, gameName: string | undefined): string[] {
  const prefix = gameName === undefined ? '' : savePrefix(gameName);
  const names = namesIn(folder).filter((name) => name.startsWith(prefix) && /\.jsonl$/.test(name));
  return names.map((name) => join(folder, name)).filter(saveExists);
}

function summaryOf(file: string): GameInProgress {
  const { header, records } = new SavedGame(file);
  const moves = new History(records).steps.reduce((sum, step) => sum + step.moves.length, 0);
  const { level, players, rules, shared, daily } = header;
  const game = storedName(header);
  const table = { level, players, rules, ...(shared && { shared }) };
  const isPlayed = records.some(isDecision);
  return { file, game, ...table, daily, date: statSync(file).mtime, moves, isPlayed };
}

function resultText({ unit, outcomes, resigned }: Result): string {
  if (unit === 'round') return `won ${outcomes.split('W').length - 1} of ${outcomes.length}`;
  if (resigned) return 'resigned';
  return { W: 'won', L: 'lost' }[outcomes] ?? 'drawn';
}
