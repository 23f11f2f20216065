import {
  Ranking,
  SPADES,
  TRICK_PILES,
  TRICK_VARS,
  counted,
  defineTable,
  flag,
  int,
  oneOf,
  partnerOf,
  perSeat,
  teamName,
  tricks,
} from '../../authoring';
import type { Choice, Rules, Seat } from '../../authoring';

export const NIL = 0;
export const NO_BID = -1;
export const TRICKS = 13;

export const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['bidding', 'playing'],
  piles: TRICK_PILES,
  vars: { ...TRICK_VARS, bids: perSeat(NO_BID) },
  // A side's bags stand at both of its seats, as its score does.
  lasting: { bags: perSeat(0) },
  options: {
    target: int(500, [1, 5000], 'The score that wins.'),
    'nil-tricks': oneOf(
      ['bags', 'count'],
      "A failed nil's tricks are only bags, or count towards the partner's bid.",
    ),
    bags: flag(true, 'Every tenth bag costs 100 points.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function allowBid(t: Table, bids: Choice<Table>): void {
  bids.between(NIL, TRICKS - contractOf(t, t.turn), whyNotBid);
}

function bid(t: Table, promised: number): void {
  t.say(promised === NIL ? '{You} bid{s} nil.' : '{You} bid{s} {n}.', t.turn, promised);
  t.vars.bids[t.turn] = promised;
  if (t.turn === t.dealer.seat) t.phase = 'playing';
  t.nextTurn();
}

function noteFailedNil(t: Table): void {
  const { bids, tricksWon } = t.vars;
  if (bids[t.turn] === NIL && tricksWon[t.turn] === 1) t.say('{Your} nil has failed.');
}

/** The turn goes to each side as it is scored, for the narration. */
function score(t: Table): void {
  for (t.turn = 0; t.turn < 2; t.turn++) {
    scoreNil(t, t.turn);
    scoreNil(t, partnerOf(t, t.turn));
    scoreContract(t, t.turn);
    scoreBags(t, t.turn);
  }
  t.say(describeScores);
  t.endRound();
}

function scoreNil(t: Table, seat: Seat): void {
  if (t.vars.bids[seat] !== NIL) return;
  t.award(seat, isOnNil(t, seat) ? NIL_POINTS : -NIL_POINTS);
  t.say(isOnNil(t, seat) ? '{Your} nil wins {n}.' : '{Your} nil loses {n}.', seat, NIL_POINTS);
}

function scoreContract(t: Table, seat: Seat): void {
  const points = POINTS_PER_TRICK * contractOf(t, seat);
  t.award(seat, (shortfallOf(t, seat) > 0 ? -points : points) + bagsOf(t, seat));
  t.say(describeContract);
}

function scoreBags(t: Table, seat: Seat): void {
  let bags = t.lasting.bags[seat] + bagsOf(t, seat);
  for (; t.options.bags && bags >= BAG_LIMIT; bags -= BAG_LIMIT) {
    t.award(seat, -BAG_PENALTY);
    t.say(describePenalty);
  }
  t.lasting.bags[seat] = t.lasting.bags[partnerOf(t, seat)] = bags;
}

function winners(t: Table): Seat[] | undefined {
  const [ours, theirs] = t.scores;
  const isAtEnd = t.reached(t.options.target) || Math.min(ours, theirs) <= LOSING_SCORE;
  return isAtEnd && ours !== theirs ? t.leaders() : undefined;
}

export const rules: Rules<Table> = {
  deal: (t) => t.dealEach(TRICKS),
  winners,
  commands: {
    bid: {
      key: 'b',
      phase: 'bidding',
      takes: { min: NIL, max: TRICKS },
      ignores: ['trick', 'tricks'],
      named: { nil: () => NIL },
      help: 'promise N tricks (0 or nil: promise none)',
      allow: allowBid,
      run: bid,
    },
    play: {
      ...tricks({
        phase: 'playing',
        trumps: () => SPADES,
        mustBreak: SPADES,
        afterTrick: noteFailedNil,
        afterLast: score,
      }),
      key: ['d', 'p'],
    },
  },
};

// What a side has promised and taken, and what that is worth. A side is named by either seat.

export const RANKING = new Ranking({ trumps: SPADES });
const POINTS_PER_TRICK = 10;
const NIL_POINTS = 100;
export const BAG_LIMIT = 10;
export const BAG_PENALTY = 100;
const LOSING_SCORE = -200;

export function contractOf(t: Seen, seat: Seat): number {
  const { bids } = t.vars;
  return Math.max(0, bids[seat]) + Math.max(0, bids[partnerOf(t, seat)]);
}

/** The side's tricks that count towards its contract. */
export function tricksCounted(t: Seen, seat: Seat): number {
  return countedFor(t, seat) + countedFor(t, partnerOf(t, seat));
}

function countedFor({ vars, options }: Seen, seat: Seat): number {
  return vars.bids[seat] === NIL && options['nil-tricks'] === 'bags' ? 0 : vars.tricksWon[seat];
}

/** The tricks that the side still needs. */
export function shortfallOf(t: Seen, seat: Seat): number {
  return Math.max(0, contractOf(t, seat) - tricksCounted(t, seat));
}

/** The side's tricks in this round that do nothing for its contract. */
export function bagsOf(t: Seen, seat: Seat): number {
  const taken = t.vars.tricksWon[seat] + t.vars.tricksWon[partnerOf(t, seat)];
  return taken - Math.min(contractOf(t, seat), tricksCounted(t, seat));
}

/** Whether a seat has bid nil, and taken no trick. */
export function isOnNil({ vars }: Seen, seat: Seat): boolean {
  return vars.bids[seat] === NIL && vars.tricksWon[seat] === 0;
}

// The lines that depend on the table. They are worked out only when somebody is listening.

function whyNotBid(t: Seen, tried: number): string {
  if (tried < NIL) return 'The least bid is 0, which is nil.';
  const bid = contractOf(t, t.turn);
  if (bid === 0) return `There are only ${TRICKS} tricks.`;
  return `Your partner bid ${bid} of the ${TRICKS} tricks, so you can bid at most ${TRICKS - bid}.`;
}

function describeContract(t: Seen): string {
  const [contract, bags] = [contractOf(t, t.turn), bagsOf(t, t.turn)];
  const points = POINTS_PER_TRICK * contract;
  const result = shortfallOf(t, t.turn) > 0 ? `lose ${points}` : `score ${points}`;
  const extra = bags > 0 ? `, plus ${bags} for ${bags === 1 ? 'a bag' : 'bags'}` : '';
  const taken = counted(tricksCounted(t, t.turn), 'trick');
  return `${teamName(t, t.turn)} bid ${contract}, take ${taken} and ${result}${extra}.`;
}

function describePenalty(t: Seen): string {
  return `${teamName(t, t.turn)} reach ten bags, and lose 100.`;
}

function describeScores(t: Seen): string {
  const [ours, theirs] = t.scores;
  const isTied = ours === theirs && (ours >= t.options.target || ours <= LOSING_SCORE);
  const totals = `${teamName(t, 0)} have ${ours}. ${teamName(t, 1)} have ${theirs}.`;
  return isTied ? `${totals} That is a tie, so play goes on.` : totals;
}
