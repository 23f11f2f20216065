import type { Command, Rules } from '../../authoring';
import { winnerOf } from './scoring';
import { THROWS } from './table';
import type { Table, Throw } from './table';

const REMEMBERED = 10;

/** By the winning throw. The uneven spacing and capitals are the game's fixed wording. */
const ENDINGS = [' Rock beats Scissors!', 'Scissors cuts paper!', 'Paper wraps Rock!'];
const WINS = ENDINGS.map((ending) => `You win! ${ending}`);
const LOSSES = ENDINGS.map((ending) => `You lose! ${ending}`);

function judge(t: Table): void {
  const { thrown } = t.vars;
  const winner = winnerOf(thrown);
  t.endRound();
  if (winner === undefined) return t.say('Tie Game!!');
  t.award(winner, 1);
  t.tell(winner, WINS[thrown[winner]]);
  t.tell(t.seatAfter(winner), LOSSES[thrown[winner]]);
}

function throwing(thrown: Throw): Command<Table> {
  const name = THROWS[thrown];
  const run = (t: Table): void => {
    t.vars.thrown[t.turn] = thrown;
    t.lasting.recent[t.turn] = (t.lasting.recent[t.turn] + thrown).slice(-REMEMBERED);
  };
  return { key: [String(thrown + 1), name[0]], help: `throw ${name} (or type ${name[0]})`, run };
}

export const rules: Rules<Table> = {
  // The computer throws first, so that it cannot be answering the player.
  deal: (t) => void (t.turn = 1),
  commands: { rock: throwing(0), scissors: throwing(1), paper: throwing(2) },
  simultaneous: { play: judge },
  endless: (options) => options.throws === 0,
  winners: (t) => (t.round === t.options.throws ? t.leaders() : undefined),
};
