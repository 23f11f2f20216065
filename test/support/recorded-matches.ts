import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SeededRandom } from '../../src/cards/random';
import { dealOn } from '../../src/engine/match/match';
import { resolveSetup } from '../../src/engine/define/setup';
import { jsonLines } from '../../src/store/json-stream';
import { RecordedMatch } from '../../src/room/recorded-match';

export function startRecorded(game, options = {}, choseDeal = false) {
  return RecordedMatch.start(game, resolveSetup(game, { seed: 1, ...options }), 'easy', {
    choseDeal,
  });
}

/** A random command for the seat to act, with all of its parts. */
function randomCommand(match, random) {
  const moves = match.runner.legal();
  const move = moves.pick(random);
  const { count, name, declared } = match.game.commands[move >> 24];
  if (count === 1 || match.turn !== 0 || declared.endsWith) return moves.text(move);
  const parts = match.legal().slice(0, count);
  return [name, ...parts.map((part) => part.split(' ')[1])].join(' ');
}

/** Plays random commands: seat 0's as decisions. The same position always gets the same one. */
export function playOn(recorded, commands = Infinity) {
  const random = new SeededRandom(recorded.setup.seed);
  for (let made = 0; made < commands; made++) {
    const { match } = recorded;
    dealOn(match);
    if (recorded.finished) break;
    random.useStream(match.moves.length);
    recorded.play(randomCommand(match, random), match.turn === 0 ? 'decision' : 'automatic');
  }
  return recorded;
}

/** All that any seat can know of a match. */
export function stateOf({ match, setup }) {
  const seats = Array.from({ length: setup.players }, (_, seat) => seat);
  return {
    piles: match.runner.table.piles.map((pile) => [...pile]),
    seats: seats.map((seat) => [match.observe(seat), match.journal.lines(seat)]),
    winners: match.winners,
  };
}

export const saveText = ({ header, records }) => jsonLines([header, ...records]);

/** Points CARDTABLE_HOME at a new folder. `leave` removes it and puts the variable back. */
export function enterScratchHome() {
  const before = process.env.CARDTABLE_HOME;
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-store-'));
  const home = (process.env.CARDTABLE_HOME = join(folder, 'home'));
  const leave = () => {
    if (before === undefined) delete process.env.CARDTABLE_HOME;
    else process.env.CARDTABLE_HOME = before;
    rmSync(folder, { recursive: true, force: true });
  };
  return { folder, home, leave };
}
