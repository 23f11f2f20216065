// A game may be open in two terminals, be copied, or be looked into by a replay, so help that was
// taken is noted apart from its save. A copy or a branch has another id, but the same start and seed.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Header } from '../room/records';
import { itemsOf, jsonLines } from './json-stream';
import { MEGABYTE, appendText, makeFolder, readTextFile } from './text-file';

const MAX_BYTES = 100 * MEGABYTE;

export function noteHelp(file: string, header: Header): void {
  if (wasHelped(file, header)) return;
  const { game, started, seed } = header;
  makeFolder(dirname(file));
  appendText(file, jsonLines([{ game, started, seed }]));
}

export function wasHelped(file: string, { game, started, seed }: Header): boolean {
  const text = existsSync(file) ? readTextFile(file, MAX_BYTES, 'anywhere') : '';
  if (!text.includes(started)) return false;
  return [...itemsOf(text)].some(({ value }) => {
    const noted = (value ?? {}) as Partial<Header>;
    return noted.game === game && noted.started === started && noted.seed === seed;
  });
}
