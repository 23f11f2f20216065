import { closeSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { SetupError } from '../engine/errors';
import listing from '../games/listing.json';
import { targetOf } from '../store/folders';
import { removeFile, withFileError, writeWholeFile } from '../store/text-file';
import { capitalized, quoted } from '../text/english';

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
  withFileError('write', file, () => closeSync(openSync(targetOf(file), 'wx')), CAUSES);
  try {
    writeWholeFile(file, text);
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

const STARTER = `// A game for cardtable. It plays as it stands: change a rule, and play it again.
// The guide is docs/writing-a-game.md, in the cardtable package.
import { defineGame, defineTable, int } from 'cardtable';
import { trickDisplay, TRICK_PILES, TRICK_VARS, tricks } from 'cardtable';
import type { Command, Display, Seat } from 'cardtable';

// What is on the table, besides the deck and a hand for each seat. Add your own piles and variables
// after those that tricks need: { ...TRICK_PILES, kitty: 'faceDown' }.
const table = defineTable({
  seats: 2,
  piles: { ...TRICK_PILES },
  vars: { ...TRICK_VARS },
  options: { target: int(10, [1, 100], 'The score that wins.') },
});
type Table = typeof table.type; // What the rules read and change.
type Seen = typeof table.seen; // The same from one seat: read-only, with hidden cards hidden.

// Starts each round. The deck has just been shuffled.
function deal(t: Table): void {
  t.dealEach(5);
}

// t.turn is the seat to act: here, the one that has just taken a trick.
function score(t: Table): void {
  t.award(t.turn, 1);
}

// Each command brings its own parsing, help, narration and refusals. tricks() makes the one that
// plays a card: follow suit, and the highest wins. It can also take trumps, and rules for leading.
const commands: Record<string, Command<Table>> = {
  play: tricks({ afterTrick: score }),
};

// Asked after each round. Until it names the winners, the cards are dealt again.
function winners(t: Table): Seat[] | undefined {
  return t.reached(t.options.target) ? t.leaders() : undefined;
}

// Says what to show. The engine draws it, or in line mode reads it out.
const display: Display<Seen> = { ...trickDisplay };

function instructions(options: Table['options']): string {
  return \`
You and the dealer get five cards each. One of you leads a card, and the other
must play a card of the same suit if possible. The two cards are a trick.

The higher card of the suit that was led takes the trick, and scores a point.
Aces are high. Whoever takes a trick leads to the next.

When the hands are empty the cards are dealt again, until somebody has
\${options.target} points. Then the higher score wins.
\`;
}

// Hints, undo, saving and an opponent all come with this.
export default defineGame(table, {
  id: '$ID',
  title: '$TITLE',
  summary: 'Take more tricks than the dealer.',
  deal,
  commands,
  winners,
  display,
  instructions,
});
`;

/** The text of the game that `cardtable new` writes. */
export function starterGame({ id, title }: { id: string; title: string }): string {
  return STARTER.replace('$ID', id).replace('$TITLE', title);
}
