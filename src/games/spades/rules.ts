import {
  ACE,
  RANKS,
  Ranking,
  SPADES,
  TRICK_PILES,
  TRICK_VARS,
  counted,
  definePack,
  defineTable,
  flag,
  int,
  oneOf,
  partnerOf,
  perSeat,
  sameTeam,
  teamName,
  teamOf,
  tricks,
} from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';

export const NIL = 0;
export const NO_BID = -1;
export const TRICKS = 13;
const SWAPPED = 2;
const FAR_BEHIND = 100;

export const pack = definePack({
  odd: [
    { text: 'LJ', name: 'little joker' },
    { text: 'BJ', name: 'big joker' },
  ],
});
export const JOKERS = ['LJ', 'BJ'].map(pack.card);
const TWOS_FOR_JOKERS = ['2C', '2D'].map(pack.card);

export const table = defineTable({
  seats: 4,
  teams: ({ partners }) => (partners ? 2 : undefined),
  pack: ({ jokers }) => ({ of: pack, without: jokers ? TWOS_FOR_JOKERS : JOKERS }),
  phases: ['bidding', 'playing', 'blind', 'swapping'],
  // The cards of a seat that may bid blind are `unseen` until it has chosen.
  piles: { ...TRICK_PILES, unseen: 'faceDown each' },
  vars: { ...TRICK_VARS, bids: perSeat(NO_BID), blind: perSeat(false) },
  // A side's bags stand at both of its seats, as its score does.
  lasting: { bags: perSeat(0) },
  options: {
    target: int(500, [1, 5000], 'The score that wins.'),
    'nil-tricks': oneOf(
      ['bags', 'count'],
      "A failed nil's tricks are only bags, or count towards the partner's bid.",
    ),
    bags: flag(true, 'Every tenth bag costs 100 points.'),
    'blind-nil': flag(false, 'A side 100 behind may bid nil before looking, for 200.'),
    jokers: flag(false, 'Two jokers are the top trumps, in place of 2C and 2D.'),
    partners: flag(true, 'Partners share a bid and a score. If off, each plays alone.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function deal(t: Table): void {
  if (!t.options['blind-nil']) return t.dealEach(TRICKS);
  for (let seat = t.turn; t.deck.size > 0; seat = t.seatAfter(seat))
    t.deck.deal(deficitOf(t, seat) >= FAR_BEHIND ? t.unseen[seat] : t.hands[seat]);
  askForBid(t);
}

/** "bid blind" and "bid blind nil". A lone "bid" is too little to risk 200 points on. */
function readBlindBid(_t: Seen, words: readonly string[]): string[] | string {
  const isBlindNil =
    words.length > 0 && words.every((word) => /^(blind|nil|blind-nil)$/.test(word));
  return isBlindNil ? ['nil'] : 'Type blind nil, or p to look at your cards and bid as usual.';
}

function askForBid(t: Table): void {
  t.phase = t.unseen[t.turn].size > 0 ? 'blind' : 'bidding';
}

function look(t: Table): void {
  t.unseen[t.turn].moveAll(t.hand);
  askForBid(t);
}

/** A side has one blind nil at most, so the partner may look too. */
function bidBlind(t: Table): void {
  t.vars.blind[t.turn] = true;
  for (const seat of teamOf(t, t.turn)) t.unseen[seat].moveAll(t.hands[seat]);
  recordBid(t, NIL);
}

function allowBid(t: Table, bids: Choice<Table>): void {
  bids.between(NIL, TRICKS - contractOf(t, t.turn), whyNotBid);
}

function bid(t: Table, promised: number): void {
  t.say(promised === NIL ? '{You} bid{s} nil.' : '{You} bid{s} {n}.', t.turn, promised);
  recordBid(t, promised);
}

function recordBid(t: Table, promised: number): void {
  t.vars.bids[t.turn] = promised;
  if (t.turn === t.dealer.seat) return endBidding(t);
  t.nextTurn();
  askForBid(t);
}

function endBidding(t: Table): void {
  if (!t.options.partners || !t.vars.blind.includes(true)) return startPlay(t);
  t.phase = 'swapping';
  t.turn = t.vars.blind.indexOf(true);
}

/** The blind bidder gives first, so the partner has seen those cards before giving any back. */
function give(t: Table, card: Card): void {
  const [partner, isFirst] = [partnerOf(t, t.turn), t.vars.blind[t.turn]];
  t.hand.move(card, t.hands[partner]);
  if (t.hand.size > (isFirst ? TRICKS - SWAPPED : TRICKS)) return;
  t.say('{You} give{s} two cards to {seat}.', t.turn, partner);
  for (const seat of teamOf(t, partner)) t.tell(seat, describeGift);
  if (isFirst) t.turn = partner;
  else startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  t.turn = t.seatAfter(t.dealer.seat);
}

function noteFailedNil(t: Table): void {
  const { bids, tricksWon } = t.vars;
  if (bids[t.turn] === NIL && tricksWon[t.turn] === 1) t.say('{Your} nil has failed.');
}

/** The turn goes to each side as it is scored, for the narration. */
function score(t: Table): void {
  for (const side of sidesAt(t)) {
    t.turn = side;
    for (const seat of teamOf(t, side)) scoreNil(t, seat);
    scoreContract(t, side);
    scoreBags(t, side);
  }
  t.say(describeScores);
  t.endRound();
}

function scoreNil(t: Table, seat: Seat): void {
  if (t.vars.bids[seat] !== NIL) return;
  const points = t.vars.blind[seat] ? BLIND_NIL_POINTS : NIL_POINTS;
  t.award(seat, isOnNil(t, seat) ? points : -points);
  t.say(isOnNil(t, seat) ? '{Your} nil wins {n}.' : '{Your} nil loses {n}.', seat, points);
}

function scoreContract(t: Table, seat: Seat): void {
  const points = POINTS_PER_TRICK * contractOf(t, seat);
  t.award(seat, (shortfallOf(t, seat) > 0 ? -points : points) + bagsOf(t, seat));
  if (t.options.partners || points + bagsOf(t, seat) > 0) t.say(describeContract);
}

function scoreBags(t: Table, seat: Seat): void {
  let bags = t.lasting.bags[seat] + bagsOf(t, seat);
  for (; t.options.bags && bags >= BAG_LIMIT; bags -= BAG_LIMIT) {
    t.award(seat, -BAG_PENALTY);
    t.say(describePenalty);
  }
  t.lasting.bags[seat] = t.lasting.bags[partnerOf(t, seat)] = bags;
}

function isAtEnd(t: Seen): boolean {
  return t.reached(t.options.target) || Math.min(...t.scores) <= LOSING_SCORE;
}

function isTied(t: Seen): boolean {
  const leaders = t.leaders();
  return leaders.some((seat) => !sameTeam(t, seat, leaders[0]));
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (isAtEnd(t) && !isTied(t) ? t.leaders() : undefined),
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
        ranking: rankingAt,
        mustBreak: SPADES,
        claims: true,
        afterTrick: noteFailedNil,
        afterLast: score,
      }),
      key: ['d', 'p'],
    },
    blind: {
      key: ['b', 'bid'],
      phase: 'blind',
      arguments: [{ takes: ['nil'] }],
      rephrase: readBlindBid,
      help: 'bid blind nil (with blind-nil, when 100 behind)',
      says: '{You} bid{s} blind nil.',
      run: bidBlind,
    },
    look: {
      key: ['p', 'n'],
      phase: 'blind',
      help: 'look at my cards instead, and bid as usual',
      says: '{You} look{s} at the cards.',
      run: look,
    },
    give: {
      key: ['g', 'd', 'pass', 'swap'],
      phase: 'swapping',
      takes: 'card',
      count: SWAPPED,
      secret: true,
      help: 'give my partner two cards, after a blind nil',
      run: give,
    },
  },
};

// What a side has promised and taken, and what that is worth. A side is named by either seat.

const ORDER = { pack, ranks: [...RANKS.slice(1), ACE], trumps: SPADES };
const PLAIN = new Ranking(ORDER);
const WITH_JOKERS = new Ranking({ ...ORDER, topTrumps: JOKERS, without: TWOS_FOR_JOKERS });
const POINTS_PER_TRICK = 10;
const NIL_POINTS = 100;
const BLIND_NIL_POINTS = 200;
export const BAG_LIMIT = 10;
export const BAG_PENALTY = 100;
const LOSING_SCORE = -200;

export function rankingAt(t: Seen): Ranking {
  return t.options.jokers ? WITH_JOKERS : PLAIN;
}

/** The first seat of each side. */
export function sidesAt(t: Seen): Seat[] {
  return t.options.partners ? [0, 1] : [0, 1, 2, 3];
}

/** How far a side is behind the leader. */
export function deficitOf(t: Seen, seat: Seat): number {
  return Math.max(...t.scores) - t.scores[seat];
}

function sumForSide(t: Seen, seat: Seat, count: (t: Seen, seat: Seat) => number): number {
  return count(t, seat) + (t.options.partners ? count(t, partnerOf(t, seat)) : 0);
}

export function contractOf(t: Seen, seat: Seat): number {
  return sumForSide(t, seat, ({ vars }, each) => Math.max(0, vars.bids[each]));
}

/** The side's tricks that count towards its contract. */
export function tricksCounted(t: Seen, seat: Seat): number {
  return sumForSide(t, seat, countedFor);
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
  const taken = sumForSide(t, seat, ({ vars }, each) => vars.tricksWon[each]);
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

function describeGift(t: Table): string {
  return `They are ${pack.texts([...t.hands[partnerOf(t, t.turn)]].slice(-SWAPPED))}.`;
}

/** The ending of a verb whose subject is the side that has the turn. */
function endingFor(t: Seen, singular: string): string {
  return t.options.partners ? '' : `{${singular}}`;
}

function describeContract(t: Seen): string {
  const [contract, bags, s] = [contractOf(t, t.turn), bagsOf(t, t.turn), endingFor(t, 's')];
  const points = POINTS_PER_TRICK * contract;
  const result = `${shortfallOf(t, t.turn) > 0 ? 'lose' : 'score'}${s} ${points}`;
  const extra = bags > 0 ? `, plus ${bags} for ${bags === 1 ? 'a bag' : 'bags'}` : '';
  const taken = counted(tricksCounted(t, t.turn), 'trick');
  if (contract === 0 && !t.options.partners)
    return `{You} score{s} ${counted(bags, 'point')} for bags.`;
  return `${teamName(t, t.turn)} bid ${contract}, take${s} ${taken} and ${result}${extra}.`;
}

function describePenalty(t: Seen): string {
  return `${teamName(t, t.turn)} reach${endingFor(t, 'es')} ten bags, and lose${endingFor(t, 's')} 100.`;
}

function describeScores(t: Seen): string {
  const totals = t.options.partners
    ? sidesAt(t)
        .map((side) => `${teamName(t, side)} have ${t.scores[side]}.`)
        .join(' ')
    : `In all: ${t.scores.map((total, seat) => `{seat:${seat}} ${total}`).join(', ')}.`;
  return isAtEnd(t) && isTied(t) ? `${totals} That is a tie, so play goes on.` : totals;
}
