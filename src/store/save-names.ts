// Which game a save or a result is of.

import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fullName, markOf } from '../engine/define/game';
import type { Game, NamedGame } from '../engine/define/game';
import type { Header } from '../room/records';

/** Older records of these bundled games have no mark, and their files have no prefix. Add none. */
const ONCE_UNMARKED = [
  ...['thirty-one', 'rock-scissors-paper', 'crazy-eights'],
  ...['blackjack', 'gin-rummy', 'hearts'],
];

interface Mark {
  readonly game: string;
  readonly bundled?: boolean;
}

export function gameOf({ game, bundled }: Mark): { id: string; bundled: boolean } {
  return { id: game, bundled: bundled ?? ONCE_UNMARKED.includes(game) };
}

/** What a game's saves and records are kept under: "hearts", "bundled:euchre" or "own:hearts". */
export function storedName(of: NamedGame | Mark): string {
  const { id, bundled } = gameOf('game' in of ? of : markOf(of));
  if (!ONCE_UNMARKED.includes(id)) return fullName({ id, bundled });
  return bundled ? id : `own:${id}`;
}

/** An unmarked record may also be of a user's copy of a bundled game, played from its file. */
export function isOfGame(mark: Mark, game: Game): boolean {
  const isOfCopy = mark.bundled === undefined && mark.game === game.id && !game.bundled;
  return isOfCopy || storedName(mark) === storedName(game);
}

/** "hearts.2031-05-04.1b9d6bcd.jsonl" */
export function saveName(header: Header): string {
  const { started, id } = header;
  return `${savePrefix(storedName(header))}${started.slice(0, 10)}.${id.slice(0, 8)}.jsonl`;
}

/** How the names of a game's saves begin. Windows allows no colon in them. */
export function savePrefix(gameName: string): string {
  return `${gameName.replace(':', '.')}.`;
}

/** This path or, so that no save is moved over another, one beside it. */
export function freeName(file: string): string {
  return existsSync(file) ? freeName(besideFile(file, 'again')) : file;
}

/** "mine.jsonl" gives "mine.TAG.jsonl". */
export function besideFile(file: string, tag: string): string {
  const { dir, name, ext } = parse(file);
  return join(dir, `${name}.${tag}${ext}`);
}
