import { SPADES, partnerOf, tricks } from '../../authoring';
import type { Choice, Rules, Seat } from '../../authoring';
import { describeContract, describePenalty, describeScores, whyNotBid } from './narration';
import { BAG_LIMIT, BAG_PENALTY, LOSING_SCORE, NIL_POINTS, POINTS_PER_TRICK } from './scoring';
import { bagsOf, contractOf, isOnNil, shortfallOf } from './scoring';
import { NIL, TRICKS } from './table';
import type { Table } from './table';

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
