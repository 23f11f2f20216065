// Opens a file of rounds that another program has recorded. Nothing else loads the TOML library.

import { extname } from 'node:path';
import { TomlError, parse } from 'smol-toml';
import type { Seat } from '../cards/card';
import { findGame, listGames } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { FormatError } from '../engine/errors';
import { matchOfHistory } from '../room/history-match';
import type { RecordedMatch } from '../room/recorded-match';
import { ifPossible } from '../store/folders';
import { MEGABYTE, readTextFile } from '../store/text-file';
import { readForeignFile } from './foreign-file';

const MAX_BYTES = 5 * MEGABYTE;
const MAX_ROUNDS = 10_000;
const MAX_DEPTH = 16;

interface Wanted {
  readonly game?: string;
  readonly seat?: string;
  readonly needsCards: boolean;
}

/** `undefined` if it is a save, or no game knows it by its extension or its text. */
export async function openHistory(
  file: string,
  wanted: Wanted,
): Promise<{ entry: CatalogEntry; recorded: RecordedMatch; seat: Seat } | undefined> {
  const start = ifPossible(() => readTextFile(file, MAX_BYTES).trimStart()) ?? '';
  if (start.startsWith('{"format"')) return undefined;
  const entries = wanted.game ? [await findGame(wanted.game)] : (await listGames()).entries;
  const extension = extname(file).toLowerCase();
  for (const entry of entries) {
    const { histories } = entry.game.definition.format ?? {};
    if (!histories?.extensions.includes(extension) && !histories?.signature?.test(start)) continue;
    return readForeignFile(file, MAX_BYTES, (text) => {
      const rounds = histories.read(text, parseToml);
      if (rounds.length > MAX_ROUNDS)
        throw new FormatError('It is over the limit of 10,000 hands.');
      return { entry, ...matchOfHistory(entry.game, rounds, wanted) };
    });
  }
  return undefined;
}

export function parseToml(text: string): Record<string, unknown> {
  try {
    return parse(text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw new FormatError(`It is not valid TOML: ${cause}.`, error.line);
  }
}
