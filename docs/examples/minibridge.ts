// Bridge without the auction. The declarer plays the dummy's cards as well as their own.
import { NO_TRUMPS, TRICK_PILES, TRICK_VARS, defineGame, defineTable, highRankOf } from 'cardtable';
import { int, partnerOf, perSeat, seatVar, startTricks, suitName, suitVar } from 'cardtable';
import { trickDisplay, tricks } from 'cardtable';
import type { Card, Command, Seat } from 'cardtable';

const STRAINS = ['clubs', 'diamonds', 'hearts', 'spades', 'notrumps'];
/** By strain: what each trick above six is worth, and the tricks that make a game. */
const TRICK_VALUES = [20, 20, 30, 30, 30];
const GAME_TRICKS = [11, 11, 10, 10, 9];
const PART_TRICKS = 7;

const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['choosing', 'playing'],
  piles: { ...TRICK_PILES },
  vars: { ...TRICK_VARS, count: perSeat(0), declarer: seatVar(), trumps: suitVar(), needed: 0 },
  options: { deals: int(4, [1, 32], 'The number of deals in a game.') },
});
type Table = typeof table.type;
type Seen = typeof table.seen;

const dummyOf = (t: Seen): Seat => partnerOf(t, t.vars.declarer);
const highCardPoints = (card: Card): number => Math.max(0, highRankOf(card) - 10);

function ofSide(t: Seen, seat: Seat, counts: readonly number[]): number {
  return counts[seat] + counts[partnerOf(t, seat)];
}

function deal(t: Table): void {
  const { count } = t.vars;
  t.dealEach(13);
  for (const seat of t.seatsIn(t.turn)) {
    count[seat] = t.disclose(t.hands[seat].sum(highCardPoints));
    t.say('{You} {have|has} {n:high-card point}.', seat, count[seat]);
  }
  const stronger = t.seatsIn(t.turn).filter((seat) => ofSide(t, seat, count) > 20);
  if (stronger.length === 0) return dealAgain(t);
  t.turn = t.vars.declarer = stronger[count[stronger[1]] > count[stronger[0]] ? 1 : 0];
  t.hands[dummyOf(t)].turnUp();
  t.say('{You} {are|is} the declarer, and {seat} can only watch.', t.turn, dummyOf(t));
}

function dealAgain(t: Table): void {
  t.say('The sides are level, so the cards are dealt again.');
  t.reshuffle();
  deal(t);
}

/** The turn goes round all four hands. Only who chooses the dummy's card is different. */
function decider(t: Table): Seat {
  return t.turn === dummyOf(t) ? t.vars.declarer : t.turn;
}

function contract(name: string, tricksIn: (strain: number) => number): Command<Table> {
  return {
    phase: 'choosing',
    takes: STRAINS,
    help: `play for a ${name}, with suit W as trumps, or notrumps`,
    says: `{You} play{s} for a ${name} in {word}.`,
    run(t, strain) {
      t.vars.trumps = STRAINS[strain] === 'notrumps' ? NO_TRUMPS : strain;
      t.vars.needed = tricksIn(strain);
      t.phase = 'playing';
      startTricks(t, t.seatAfter(t.turn));
    },
  };
}

function score(t: Table): void {
  const { declarer, trumps, needed, tricksWon } = t.vars;
  const taken = ofSide(t, declarer, tricksWon);
  const extras = (needed > PART_TRICKS ? 300 : 50) + (trumps === NO_TRUMPS ? 10 : 0);
  const [seat, points] =
    taken >= needed
      ? [declarer, (taken - 6) * TRICK_VALUES.at(trumps)! + extras]
      : [t.seatAfter(declarer), 50 * (needed - taken)];
  t.say(`{Your} side needed ${needed} tricks, and took {n}.`, declarer, taken);
  t.say('{Your} side scores {n}.', seat, points);
  t.award(seat, points);
  t.endRound();
}

function status(t: Seen): string {
  const { declarer, trumps, needed, tricksWon } = t.vars;
  if (t.phase === 'choosing') return `{Seat:${declarer}} must choose the contract.`;
  const strain = trumps === NO_TRUMPS ? 'No trumps' : `Trumps are ${suitName(trumps)}`;
  return `${strain}. The declarer has ${ofSide(t, declarer, tricksWon)} of ${needed} tricks.`;
}

function role(t: Seen, seat: Seat): string {
  if (seat === t.vars.declarer) return 'declarer';
  return seat === dummyOf(t) ? 'dummy' : '';
}

export default defineGame(table, {
  id: 'minibridge',
  title: 'Minibridge',
  summary: 'Bridge without the auction: choose a contract, and play two hands.',
  names: ['West', 'North', 'East'],
  deal,
  decider,
  commands: {
    part: contract('part-score', () => PART_TRICKS),
    game: contract('game', (strain) => GAME_TRICKS[strain]),
    play: tricks({ phase: 'playing', trumps: (t) => t.vars.trumps, afterLast: score }),
  },
  winners: (t) => (t.round < t.options.deals ? undefined : t.leaders()),
  display: { ...trickDisplay, status, role },
  instructions: (options) => `
THE AIM
You and the player opposite are partners. The side with the higher score after
deal ${options.deals} wins.

THE DECLARER AND THE DUMMY
Everyone gets 13 cards, and says how many high-card points they hold: 4 for an
ace, 3 for a king, 2 for a queen and 1 for a jack. With 20 on each side, the
cards are dealt again.

On the side with more, the partner with more is the declarer (if they are level,
the one who spoke first). The other is the dummy, whose hand goes face up. The
declarer plays the cards of both hands, and the dummy only watches.

THE CONTRACT
The declarer picks trumps, or none, and an aim. A part-score needs 7 tricks. A
game needs 9 with no trumps, 10 in hearts or spades, or 11 in clubs or diamonds.
With 25 points between the two hands, a game is worth trying.

    part hearts        game notrumps

THE PLAY
The player on the declarer's left leads any card. Each hand adds a card, of the
suit led if it has one. The highest trump takes the trick, or else the highest
card of the suit led. Aces are high. The hand that takes a trick leads next.

SCORING
A contract that is made scores for each trick above six: 20 in clubs or diamonds,
and otherwise 30, with 10 more for the first at no trumps. A part-score adds 50,
and a game 300. If it fails, the other side scores 50 for each trick missing.
`,
});
