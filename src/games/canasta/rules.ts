import {
  ACE,
  CardSet,
  JOKER,
  card,
  cardsCommand,
  defineTable,
  int,
  meldPiles,
  meldRules,
  perSeat,
  rankOf,
  sets,
  subsetsOf,
  teamName,
  teamOf,
} from '../../authoring';
import type { Card, Hand, Rank, ReadonlyPile, Rules, Seat, SetChoice } from '../../authoring';

const CANASTA = 7;
export const WILD = CardSet.rank(2).or(CardSet.of(JOKER));
const RED_THREES = CardSet.of(card('3D'), card('3H'));
const FREEZING = WILD.or(RED_THREES);
const UNTAKEN = WILD.or(CardSet.rank(3));
const KEEP_A_CARD = 'You must keep a card after your discard: you lack a canasta to go out.';
const NEEDS_PAIR = 'it takes a natural pair that matches the top discard.';

export const table = defineTable({
  seats: { oneOf: [4, 2] },
  teams: 2,
  phases: ['drawing', 'playing'],
  pack: { decks: 2, jokers: 2 },
  piles: { discard: 'faceUp', melds: meldPiles({ owner: 'team' }), redThrees: 'faceUp each' },
  // `oldMelds` counts those that the mover's side had when the turn began.
  vars: { oldMelds: 0, isTaking: false, isConcealed: perSeat(true) },
  options: { target: int(5000, [1, 20_000], 'The score that ends the game.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
type Cards = readonly Card[];

const melds = meldRules(table, {
  sets: {},
  wild: WILD,
  mostWild: 3,
  fewestNatural: 2,
  onePerRank: true,
});

export const formOf = (seats: number): { dealt: number; drawn: number; canastas: number } =>
  seats === 2 ? { dealt: 15, drawn: 2, canastas: 2 } : { dealt: 11, drawn: 1, canastas: 1 };

export function pointsOf(card: Card): number {
  if (card === JOKER) return 50;
  return rankOf(card) === ACE || rankOf(card) === 2 ? 20 : rankOf(card) >= 8 ? 10 : 5;
}

export function minimumFor(t: Seen, seat: Seat): number {
  const score = t.scores[seat];
  return score < 0 ? 15 : score < 1500 ? 50 : score < 3000 ? 90 : 120;
}

const isWild = (card: Card): boolean => WILD.has(card);
export const isCanasta = ({ size }: ReadonlyPile): boolean => size >= CANASTA;
export const isFrozen = (t: Seen): boolean => t.discard.hasAny(FREEZING);
const canBeTaken = (t: Seen): boolean => !UNTAKEN.has(t.discard.top);
export const canastasOf = (t: Seen, seat: Seat): ReadonlyPile[] =>
  t.melds.of(seat).filter(isCanasta);
export const canastasToGo = (t: Seen): number =>
  formOf(t.seats).canastas - canastasOf(t, t.seat).length;
const newMelds = (t: Seen): ReadonlyPile[] => t.melds.of(t.turn).slice(t.vars.oldMelds);
const worthOf = (piles: readonly ReadonlyPile[]): number =>
  piles.reduce((sum, pile) => sum + pile.sum(pointsOf), 0);

function deal(t: Table): void {
  const { dealt } = formOf(t.seats);
  t.dealEach(dealt);
  do t.deck.deal(t.discard);
  while (!canBeTaken(t));
  for (const seat of t.seatsIn(t.turn)) drawUpTo(t, t.hands[seat], dealt);
}

function drawUpTo(t: Table, hand: Hand, size: number): void {
  for (layRedThrees(t, hand); hand.size < size && t.deck.size > 0; layRedThrees(t, hand))
    t.say('{You} pick{s} {card} from the deck.', hand.seat, t.deck.deal(hand));
}

function layRedThrees(t: Table, hand: Hand): void {
  RED_THREES.forEach((three) => {
    while (hand.has(three)) {
      hand.move(three, t.redThrees[hand.seat]);
      t.say('{You} lay{s} down {card}, a red three.', hand.seat, three);
    }
  });
  hand.revealNone(RED_THREES);
}

function pick(t: Table): void {
  const { size } = t.hand;
  drawUpTo(t, t.hand, size + formOf(t.seats).drawn);
  if (t.hand.size === size) end(t, 'The deck has run out.');
  else t.phase = 'playing';
}

/** Whoever keeps fewer than two cards must go out: by a discard, or by adding the last. */
function whyNotMeld(t: Table, cards: Cards, rank: Rank): string | undefined {
  if (rank === 3 && cards.some(isWild)) return 'Black threes are melded with no wild card.';
  const isTaking = t.phase === 'drawing' || t.vars.isTaking;
  const coming = isTaking ? [...t.discard].filter((each) => !RED_THREES.has(each)) : [];
  if (t.hand.size + coming.length - cards.length >= 2)
    return rank === 3 ? 'Black threes may be melded only last, as you go out.' : undefined;
  if (canastasToGo(t) <= 0) return undefined;
  const [kept, own] = [[...t.hand, ...coming], melds.setOf(t, rank)];
  for (const each of cards) kept.splice(kept.indexOf(each), 1);
  const others = t.melds.of(t.turn).filter((meld) => meld !== own);
  const after = [[...(own ?? []), ...cards], ...others.map((meld) => [...meld])];
  const isOneShort = (meld: Cards): boolean => meld.length === CANASTA - 1;
  after.find((meld) => isOneShort(meld) && melds.arranged(t, [...meld, ...kept]))?.push(...kept);
  const canastas = after.filter(({ length }) => length >= CANASTA).length;
  if (canastas < formOf(t.seats).canastas) return KEEP_A_CARD;
}

function whyNotTake(t: Table, pair: Cards): string | undefined {
  const [cards, rank] = [[t.discard.top, ...pair], rankOf(t.discard.top)];
  const isNatural = pair.length > 0 && !pair.some(isWild);
  if (!isNatural && t.vars.oldMelds === 0) return `Until your side has melded, ${NEEDS_PAIR}`;
  if (!isNatural && isFrozen(t)) return `The pile is frozen, so ${NEEDS_PAIR}`;
  const isMeld = melds.arranged(t, [...(melds.setOf(t, rank) ?? []), ...cards]);
  return isMeld ? whyNotMeld(t, cards, rank) : 'You cannot meld the top discard like that.';
}

const pairsAmong = (cards: Cards, t: Table): Card[][] =>
  subsetsOf(cards, { min: 2, max: 2 }).filter((two) => melds.arranged(t, [t.discard.top, ...two]));

/** With none named, the top card goes onto a meld, else to a natural pair, else with a joker or a two. */
function pairMeant(t: Table, named: Cards): Cards {
  if (named.length > 0) return named;
  const mates = [...t.hand].filter((each) => rankOf(each) === rankOf(t.discard.top));
  const ways = [[], ...pairsAmong([...mates, ...[...t.hand.toSet().and(WILD)].reverse()], t)];
  return ways.find((pair) => !whyNotTake(t, pair)) ?? ways[1] ?? [];
}

function allowTake(t: Table, choice: SetChoice<Table>): void {
  const why = (_: Table, named: Cards): string => whyNotTake(t, pairMeant(t, named)) ?? '';
  choice.require(canBeTaken(t), 'A wild card or a black three on top cannot be taken.');
  choice.only(WILD.or(CardSet.rank(rankOf(t.discard.top))), '{Card} does not match the top card.');
  choice.where((named) => why(t, named) === '', why);
}

function take(t: Table, named: Cards): void {
  const [pair, own] = [pairMeant(t, named), melds.setOf(t, rankOf(t.discard.top))];
  const cards = [t.discard.deal(t.hand), ...pair];
  const meld = own ?? melds.lay(t, cards);
  if (own) for (const each of cards) melds.add(t, each, own);
  t.say('{You} take{s} the top discard, to make {cards}.', t.turn, meld);
  afterMelding(t, cards, meld);
  t.vars.isTaking = true;
  t.phase = 'playing';
}

function afterMelding(t: Table, cards: Cards, meld: ReadonlyPile): void {
  if (!newMelds(t).includes(meld)) t.vars.isConcealed[t.turn] = false;
  if (isCanasta(meld) && meld.size - cards.length < CANASTA) t.say('That is a canasta!');
}

function unfinished(t: Seen): string | undefined {
  const [worth, least] = [worthOf(newMelds(t)), minimumFor(t, t.turn)];
  if (worth > 0 && worth < least) return `Your first melds need ${least}, and have ${worth}.`;
}

/** Where the rules of going out may decide it, the engine is left to find out. */
function canFinish(t: Seen): boolean | undefined {
  const best = melds.mostToLay(t, [...t.hand], pointsOf);
  const worth = best.reduce((sum, each) => sum + pointsOf(each), worthOf(newMelds(t)));
  if (worth < minimumFor(t, t.turn)) return false;
  if (best.length + 2 <= t.hand.size && best.every((each) => rankOf(each) !== 3)) return true;
}

function whenWhole(t: Table): void {
  if (t.vars.isTaking && t.discard.size > 0) {
    t.say('{You} pick{s} up the rest of the pile: {n:card}.', t.turn, t.discard.size);
    t.discard.moveAll(t.hand);
    layRedThrees(t, t.hand);
  }
  t.vars.isTaking = false;
  if (t.hand.size === 0) goOut(t);
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  if (t.hand.size === 0) return goOut(t);
  if (newMelds(t).length > 0) t.vars.isConcealed[t.turn] = false;
  t.nextTurn();
  t.vars.oldMelds = t.melds.of(t.turn).length;
  t.phase = 'drawing';
}

export const wentOutConcealed = (t: Seen): boolean =>
  t.hands[t.turn].size === 0 && t.vars.isConcealed[t.turn] && newMelds(t).some(isCanasta);

function goOut(t: Table): void {
  end(t, wentOutConcealed(t) ? '{You} go{es} out concealed!' : '{You} go{es} out.');
}

/** What a side scores, by what for. */
function tallyOf(t: Table, side: Seat): Record<string, number> {
  const [team, own] = [teamOf(t, side), t.melds.of(side)];
  const threes = team.reduce((sum, seat) => sum + t.redThrees[seat].size, 0);
  const isOut = team.some((seat) => t.hands[seat].size === 0);
  return {
    melds: worthOf(own),
    canastas: canastasOf(t, side).reduce((sum, meld) => sum + (meld.hasAny(WILD) ? 300 : 500), 0),
    'red threes': (threes === 4 ? 800 : 100 * threes) * (own.length > 0 ? 1 : -1),
    'going out': isOut ? (wentOutConcealed(t) ? 200 : 100) : 0,
    'in hand': -worthOf(team.map((seat) => t.hands[seat])),
  };
}

function end(t: Table, why: string): void {
  t.say(why);
  for (const hand of t.hands) hand.turnUp();
  for (const side of [0, 1]) {
    const tally = Object.entries(tallyOf(t, side)).filter(([, points]) => points !== 0);
    const total = tally.reduce((sum, [, points]) => sum + points, 0);
    t.award(side, total);
    const parts = (): string => tally.map((row) => row.join(' ')).join(', ');
    t.say(() => `${teamName(t, side)}: ${total} (${parts()}).`);
  }
  t.endRound();
}

const melding = { phase: 'playing', refuses: whyNotMeld, after: afterMelding } as const;

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  staging: {
    commands: ['take', 'meld', 'add'],
    when: (t) => t.vars.oldMelds === 0,
    unfinished,
    canFinish,
    whenWhole,
  },
  commands: {
    pick: {
      key: ['p', 'draw', 'pass'],
      phase: 'drawing',
      help: 'pick from the deck; if it is empty, end the round',
      run: pick,
    },
    take: cardsCommand<Table>({
      key: ['h', 'hit'],
      phase: 'drawing',
      takes: sets.listed('two cards, at least one of them natural', pairsAmong, { min: 0, max: 2 }),
      alike: rankOf,
      help: 'take the discards, and meld the top one',
      allow: allowTake,
      run: take,
    }),
    discard: {
      key: ['d', 'throw'],
      phase: 'playing',
      takes: 'card',
      help: 'discard card C, and end my turn',
      says: '{You} discard{s} {card}.',
      allow: (t, choice) => choice.require(t.hand.size > 1 || canastasToGo(t) <= 0, KEEP_A_CARD),
      run: discard,
    },
    meld: melds.meldCommand({ ...melding, alike: rankOf }),
    add: melds.addCommand(melding),
  },
};
