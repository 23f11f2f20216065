import * as v from 'valibot';
import type { Header } from '../room/records';
import { Log } from './json-stream';

// A save names no file, or opening one could run it. So the file that a match was played from is
// noted in the user's own data, and only a match that they have played leads back to one.

const Played = v.object({
  game: v.string(),
  started: v.string(),
  seed: v.string(),
  file: v.string(),
});

/** The file that this match, or the one that it is a copy of, was last played from. */
export function gameFileIn(log: string, { game, started, seed }: Header): string | undefined {
  const notes = new Log(log, Played).having('started', started);
  return notes.findLast((each) => each.game === game && each.seed === seed)?.file;
}

export function noteGameFile(log: string, header: Header, file: string): void {
  const { game, started, seed } = header;
  if (gameFileIn(log, header) !== file) new Log(log, Played).add({ game, started, seed, file });
}
