import { defineTable, int, perSeat } from '../../authoring';
import type { Command, Rules, Seat } from '../../authoring';

/** Each beats the next, and the last beats the first. */
export const THROWS = ['rock', 'scissors', 'paper'] as const;
/** An index into `THROWS`. */
export type Throw = number;

export const NOT_THROWN: Throw = -1;

export const table = defineTable({
  seats: 2,
  pack: { decks: 0 },
  vars: { thrown: perSeat(NOT_THROWN) },
  /** The latest throws of each seat, as digits. */
  lasting: { recent: perSeat('') },
  options: { throws: int(0, [0, 100_000], 'The length of the match; 0 plays until you quit.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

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

export function beaterOf(thrown: Throw): Throw {
  return (thrown + 2) % 3;
}

/** The seat whose throw wins, if either's does. */
export function winnerOf([first, second]: readonly Throw[]): Seat | undefined {
  if (first === second) return undefined;
  return first === beaterOf(second) ? 0 : 1;
}
