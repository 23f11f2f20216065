import { closeSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { SetupError } from '../engine/errors';
import listing from '../games/listing.json';
import { targetOf } from '../store/paths';
import { fileError, removeFile, writeTextFile } from '../store/text-file';
import { capitalized, quoted } from '../text/english';
import { starterGame } from './starter';

const NAME = /^[a-z0-9]+([-_ ][a-z0-9]+)*$/i;
const LONGEST_NAME = 40;

const CAUSES = {
  EEXIST: 'it exists already. Choose another name',
  ENOENT: 'its folder does not exist',
};

/** Writes a working game to NAME.ts, never over another file, and returns that path. */
export function writeScaffold(name: string): string {
  const stem = name.replace(/\.ts$/, '');
  const file = `${stem}.ts`;
  const text = starterGame(namesFor(basename(file, '.ts')));
  try {
    closeSync(openSync(targetOf(file), 'wx'));
  } catch (error) {
    throw fileError('write', file, error, CAUSES);
  }
  try {
    writeTextFile(file, text);
  } catch (error) {
    removeFile(targetOf(file));
    throw error;
  }
  return file;
}

function namesFor(stem: string): { id: string; title: string } {
  if (!NAME.test(stem) || stem.length > LONGEST_NAME) {
    const valid = `Use up to ${LONGEST_NAME} letters, digits and hyphens, like my-game.`;
    throw new SetupError(`${quoted(stem)} cannot name a game. ${valid}`);
  }
  const words = stem.split(/[-_ ]/);
  const id = words.join('-').toLowerCase();
  // Once installed, it would take the name from the bundled game.
  const isTaken = listing.some((game) => [game.id, ...game.aliases].includes(id));
  return { id: isTaken ? `my-${id}` : id, title: words.map(capitalized).join(' ') };
}
