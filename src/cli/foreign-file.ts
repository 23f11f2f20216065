// Files in another program's format, which the game that declares it reads.

import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import { FormatError, SetupError } from '../engine/errors';
import { valuesForRules } from '../engine/table/options';
import { KILOBYTE, readTextFile } from '../store/text-file';
import { printable } from '../text/printable';

const MAX_BOARD_BYTES = 64 * KILOBYTE;

/** Gives `read` the file's text, with plain line ends, and names the file in any refusal. */
export function readForeignFile<Read>(
  file: string,
  maxBytes: number,
  read: (text: string) => Read,
): Read {
  try {
    const text = readTextFile(file, maxBytes).replace(/\r\n?/g, '\n');
    if (text.trim() === '') throw new FormatError('It is empty.');
    return read(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const line = error.line === undefined ? '' : ` (line ${error.line})`;
    throw new Error(printable(`Cannot open ${file}${line}. ${error.message}`), { cause: error });
  }
}

/** The setup that starts from the position in this file. */
export function withBoard(game: Game, setup: Setup, file: string): Setup {
  const { readBoard } = game.definition.format ?? {};
  if (readBoard === undefined) throw new SetupError(`${game.title} cannot start from a --board.`);
  const options = valuesForRules(game.options, setup.rules);
  const position = readForeignFile(file, MAX_BOARD_BYTES, (text) => readBoard(text, options));
  return { ...setup, positions: [position] };
}
