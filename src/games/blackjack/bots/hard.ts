import { ACE, pipsOf } from '../../../authoring';
import type { Appraisal, Move, Moves, Policy, ReadonlyPile, Situation } from '../../../authoring';
import {
  ACES,
  BLACKJACK_PAYS,
  MAX_HANDS,
  endOfBoxes,
  exact,
  firstBoxOf,
  hasBlackjack,
  insuranceCost,
  spareChips,
  splitsLeft,
} from '../rules';
import type { Options, Seen, Table } from '../rules';
import { normal } from './normal';

const ALL_PIPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** By pips, the place of a digit. No hand takes 23 cards of a kind. */
const KEYS = [0, ...ALL_PIPS.map((pips) => 23 ** (pips - 1))];

/** So many cards of each pips. */
class Tally {
  readonly counts = new Int32Array(11);
  size = 0;

  add(pips: number, count: number): void {
    this.counts[pips] += count;
    this.size += count;
  }

  addPile(pile: ReadonlyPile, times: number): void {
    for (let at = 0; at < pile.size; at++) this.add(pipsOf(pile.at(at)), times);
  }
}

/**
 * The cards to come, as the player knows them. The hole card is counted among the unseen, as if the
 * dealer took it after the player had finished, which changes no odds.
 */
class Shoe {
  readonly unseen = new Tally();
  /** They refill a shoe that runs out. */
  readonly discards = new Tally();
  /** The same for the same cards drawn, in any order. */
  key = 0;

  /** A rough shoe puts back each card that the player draws, which is far quicker to work with. */
  constructor(
    t: Seen,
    private readonly isRough: boolean = false,
  ) {
    for (const pips of ALL_PIPS) this.unseen.add(pips, t.options.decks * (pips === 10 ? 16 : 4));
    for (const pile of [...t.boxes, t.house, t.discard]) this.unseen.addPile(pile, -1);
    this.discards.addPile(t.discard, 1);
  }

  /** The chance that the player's next card has these pips, times what `value` is once it is drawn. */
  weigh(pips: number, value: () => number): number {
    const from = this.unseen.size > 1 ? this.unseen : this.discards;
    if (from.counts[pips] === 0) return 0;
    const [chance, key] = [from.counts[pips] / from.size, this.key];
    if (this.isRough) return chance * value();
    from.add(pips, -1);
    this.key += KEYS[pips];
    const weighed = chance * value();
    from.add(pips, 1);
    this.key = key;
    return weighed;
  }

  /** The mean of `value` over the player's next card. */
  average(value: (pips: number) => number): number {
    let mean = 0;
    for (const pips of ALL_PIPS) mean += this.weigh(pips, () => value(pips));
    return mean;
  }
}

const LEAST_TOTAL = 17;
/** Places in the list of chances: the five totals, blackjack, and then each unfinished hand. */
const BLACKJACK = 5;
const FIRST_HAND = 6;

/** A hand on which the dealer must draw. */
interface Unfinished {
  /** The cards beside the upcard, from low to high. */
  readonly drawn: readonly number[];
  /** By the next card's pips less one, the place that it leads to. It ends where cards would bust. */
  readonly next: number[];
}

function bestTotal(pips: number, hasAce: boolean): number {
  return hasAce && pips <= 11 ? pips + 10 : pips;
}

/** For speed: of each hand its size and how many cards it can take, and for each of
 * those the place that it leads to and how many like it are drawn already. */
function pack(hands: readonly Unfinished[]): Int16Array {
  const steps = ({ drawn, next }: Unfinished): number[] =>
    next.flatMap((place, i) => [place, drawn.filter((pips) => pips === i + 1).length]);
  return Int16Array.from(
    hands.flatMap((hand) => [hand.drawn.length, hand.next.length, ...steps(hand)]),
  );
}

/** Every way that the dealer can play from one upcard, with orders of the same cards merged. */
class Dealer {
  private readonly hands: Unfinished[] = [{ drawn: [], next: [] }];
  private readonly packed: Int16Array;
  private readonly chances: Float64Array;

  constructor(
    private readonly upcard: number,
    private readonly hitsSoft17: boolean,
  ) {
    const places = new Map<string, number>();
    // The list grows as it is read, so each hand comes after all that lead to it.
    for (const { drawn, next } of this.hands) {
      const room = 21 - upcard - drawn.reduce((sum, pips) => sum + pips, 0);
      for (const pips of ALL_PIPS.slice(0, room)) next.push(this.placeOf([...drawn, pips], places));
    }
    this.packed = pack(this.hands);
    this.chances = new Float64Array(FIRST_HAND + this.hands.length);
  }

  chanceOfBlackjack({ unseen }: Shoe): number {
    const needed = this.upcard === ACE ? 10 : ACE;
    return this.upcard + needed === 11 ? unseen.counts[needed] / unseen.size : 0;
  }

  /** What standing gains on 16 or less, 17, and so on to 21. A blackjack counts as nothing. */
  gainsOfStanding(shoe: Shoe): number[] {
    const chances = this.play(shoe);
    let gain = 1 - chances[BLACKJACK];
    const gains = [0, 0, 0, 0, 0, 0];
    for (let place = BLACKJACK - 1; place >= 0; place--) {
      gains[place + 1] = gain - chances[place];
      gain -= 2 * chances[place];
    }
    gains[0] = gain;
    return gains;
  }

  private play({ unseen, discards }: Shoe): Float64Array {
    const { packed, chances } = this;
    let { counts, size } = unseen;
    chances.fill(0)[FIRST_HAND] = 1;
    for (let place = FIRST_HAND, at = 0; at < packed.length; place++) {
      const drawn = packed[at++];
      const highest = packed[at++];
      // The hands come in order of size, so the shoe has run out for all the rest too.
      if (drawn === size) {
        counts = counts.map((count, pips) => count + discards.counts[pips]);
        size += discards.size;
      }
      // At a full table there may be fewer cards in all than the longest hands would take.
      const each = chances[place] / Math.max(1, size - drawn);
      for (let pips = 1; pips <= highest; pips++, at += 2) {
        chances[packed[at]] += each * (counts[pips] - packed[at + 1]);
      }
    }
    return chances;
  }

  private placeOf(drawn: number[], places: Map<string, number>): number {
    const pips = drawn.reduce((sum, each) => sum + each, this.upcard);
    const total = bestTotal(pips, this.upcard === ACE || drawn.includes(ACE));
    if (total === 21 && drawn.length === 1) return BLACKJACK;
    const hitsAnyway = this.hitsSoft17 && total === LEAST_TOTAL && pips < total;
    if (total >= LEAST_TOTAL && !hitsAnyway) return total - LEAST_TOTAL;
    const name = drawn.sort((a, b) => a - b).join();
    if (!places.has(name)) places.set(name, FIRST_HAND + this.hands.push({ drawn, next: [] }) - 1);
    return places.get(name) as number;
  }
}

const dealers: Record<Options['soft17'], Dealer[]> = { stand: [], hit: [] };

function dealerShowing(upcard: number, { soft17 }: Options): Dealer {
  return (dealers[soft17][upcard] ??= new Dealer(upcard, soft17 === 'hit'));
}

/** All that matters of a hand. Its aces count 1 in `pips`. */
interface Holding {
  readonly pips: number;
  readonly hasAce: boolean;
}

function plus({ pips, hasAce }: Holding, card: number): Holding {
  return { pips: pips + card, hasAce: hasAce || card === ACE };
}

/**
 * What each way of playing a hand gains on a bet of 1, over every card that can come. The deals in
 * which the dealer has blackjack count as nothing, so divide by `stake` once the dealer has peeked.
 */
class HandValues {
  private readonly dealer: Dealer;
  private readonly standing = new Map<number, number[]>();
  private readonly playing = new Map<number, number>();

  constructor(
    t: Seen,
    readonly shoe: Shoe,
  ) {
    this.dealer = dealerShowing(pipsOf(t.house.top), t.options);
  }

  /** The chance that the dealer has no blackjack, and so the worth of a sure win. */
  get stake(): number {
    return 1 - this.dealer.chanceOfBlackjack(this.shoe);
  }

  stand({ pips, hasAce }: Holding): number {
    if (pips > 21) return -this.stake;
    const { shoe, standing } = this;
    let gains = standing.get(shoe.key);
    if (gains === undefined) standing.set(shoe.key, (gains = this.dealer.gainsOfStanding(shoe)));
    return gains[Math.max(0, bestTotal(pips, hasAce) - 16)];
  }

  hit(hand: Holding): number {
    return this.shoe.average((card) => this.hitOrStand(plus(hand, card)));
  }

  double(hand: Holding): number {
    return 2 * this.shoe.average((card) => this.stand(plus(hand, card)));
  }

  hitOrStand(hand: Holding): number {
    if (bestTotal(hand.pips, hand.hasAce) >= 21) return this.stand(hand);
    const key = this.shoe.key * 64 + hand.pips * 2 + Number(hand.hasAce);
    let value = this.playing.get(key);
    if (value === undefined) {
      value = this.stand(hand);
      if (value < this.mostFromHitting(hand)) value = Math.max(value, this.hit(hand));
      this.playing.set(key, value);
    }
    return value;
  }

  /** As if every card that does not bust the hand won it. */
  private mostFromHitting({ pips }: Holding): number {
    return this.shoe.average((card) => (pips + card > 21 ? -this.stake : this.stake));
  }
}

// Each split hand is taken to be played on its own cards, without regard to those that the other
// hands will draw. Then those cards change no odds, and the hands can be valued one at a time.

/** Values hands that hold one card of a split pair, and await their second. */
class SplitHands {
  private readonly first: Holding;
  /** By the shoe's key. */
  private readonly known = new Map<number, number>();

  constructor(
    private readonly values: HandValues,
    private readonly pips: number,
    private readonly mayDouble: boolean,
  ) {
    this.first = { pips, hasAce: pips === ACE };
  }

  /** What so many hands gain together, if there may be `splits` more splits among them. */
  value(hands: number, splits: number): number {
    if (hands === 0) return 0;
    const bySplitting = this.pips === ACE ? 0 : this.gainOfSplits(hands, splits, 0, 0);
    return hands * this.oneHand() + Math.max(0, bySplitting);
  }

  private oneHand(): number {
    const { shoe } = this.values;
    const value =
      this.known.get(shoe.key) ?? shoe.average((card) => this.played(plus(this.first, card)));
    this.known.set(shoe.key, value);
    return value;
  }

  private played(hand: Holding): number {
    const { values } = this;
    if (this.pips === ACE || bestTotal(hand.pips, hand.hasAce) === 21) return values.stand(hand);
    return Math.max(values.hitOrStand(hand), this.mayDouble ? values.double(hand) : -Infinity);
  }

  /** From splitting at every chance, once the second cards have been so many `alike` and `unlike`. */
  private gainOfSplits(hands: number, splits: number, alike: number, unlike: number): number {
    if (hands === 0 || splits === 0) return 0;
    return (
      this.gainOfSplit(alike + 1, unlike) +
      this.gainOfSplits(hands + 1, splits - 1, alike + 1, unlike) +
      this.gainOfSplits(hands - 1, splits, alike, unlike + 1)
    );
  }

  /** The chance of such second cards, times what splitting then gains over playing the pair. */
  private gainOfSplit(alike: number, unlike: number): number {
    // An unlike card is any card, less the cases in which it is alike.
    if (unlike > 0) {
      return this.gainOfSplit(alike, unlike - 1) - this.gainOfSplit(alike + 1, unlike - 1);
    }
    if (alike > 0) return this.values.shoe.weigh(this.pips, () => this.gainOfSplit(alike - 1, 0));
    return 2 * this.oneHand() - this.played(plus(this.first, this.pips));
  }
}

function holdingOf(hand: ReadonlyPile): Holding {
  return { pips: hand.sum(pipsOf), hasAce: hand.hasAny(ACES) };
}

/** The chips that each command is expected to bring by the end of the round, with best play after. */
class Prices {
  private readonly values: HandValues;
  private readonly box: number;
  private readonly hand: ReadonlyPile;
  private readonly bet: number;

  constructor(
    private readonly t: Seen,
    shoe: Shoe = new Shoe(t),
  ) {
    this.values = new HandValues(t, shoe);
    this.box = t.phase === 'insuring' ? firstBoxOf(t.seat) : t.vars.box;
    this.hand = t.boxes[this.box];
    this.bet = t.vars.bets[this.box];
  }

  of(command: string): number {
    const { t, values } = this;
    if (t.phase === 'insuring') return this.beforePeek(command === 'insure');
    const hands = this.finishedHands() + this.bet * this.openHands(command, spareChips(t, t.seat));
    return hands / values.stake - (t.vars.hasInsured[t.seat] ? insuranceCost(t, t.seat) : 0);
  }

  private beforePeek(insures: boolean): number {
    const { t, bet } = this;
    const { stake } = this.values;
    const cost = insures ? insuranceCost(t, t.seat) : 0;
    const insurance = cost * (2 * (1 - stake) - stake);
    if (hasBlackjack(t, t.seat))
      return insurance + stake * exact(bet * BLACKJACK_PAYS[t.options.payout]);
    const spare = exact(spareChips(t, t.seat) - cost);
    const plays = this.firstCommands(spare).map((command) => this.openHands(command, spare));
    return insurance + bet * (Math.max(...plays) - (1 - stake));
  }

  /** Those that will be legal once the dealer has peeked. */
  private firstCommands(spare: number): string[] {
    const { t, hand, bet } = this;
    const commands = ['hit', 'stand'];
    if (t.options.surrender === 'late') commands.push('surrender');
    if (spare >= bet) commands.push('double');
    if (spare >= bet && pipsOf(hand.at(0)) === pipsOf(hand.top)) commands.push('split');
    return commands;
  }

  private finishedHands(): number {
    const { boxes, vars, seat } = this.t;
    let sum = 0;
    for (let box = firstBoxOf(seat); box < this.box; box++)
      sum += vars.bets[box] * this.values.stand(holdingOf(boxes[box]));
    return sum;
  }

  /** This hand and those that wait for their turn, on a bet of 1. */
  private openHands(command: string, spare: number): number {
    const { values, bet } = this;
    const hand = holdingOf(this.hand);
    if (command === 'surrender') return -values.stake / 2;
    if (command === 'split') return this.waitingHands(2, spare - bet);
    if (command === 'double') return values.double(hand) + this.waitingHands(0, spare - bet);
    return values[command === 'hit' ? 'hit' : 'stand'](hand) + this.waitingHands(0, spare);
  }

  /** `fresh` is 2 if this hand is split too, and otherwise 0. */
  private waitingHands(fresh: number, spare: number): number {
    const { t } = this;
    const spareBets = Math.floor(spare / this.bet);
    const mayDouble = t.options['double-after-split'] && spareBets > 0;
    const room = Math.min(MAX_HANDS - t.vars.boxesOf[t.seat], splitsLeft(t));
    const splits = Math.min(room - fresh / 2, spareBets);
    const hands = new SplitHands(this.values, pipsOf(this.hand.at(0)), mayDouble);
    return hands.value(endOfBoxes(t, t.seat) - this.box - 1 + fresh, splits);
  }
}

export function appraise({ t, moves }: Situation<Table>, given: readonly Move[]): Appraisal[] {
  const prices = new Prices(t);
  return given.map((move) => ({ mean: prices.of(moves.commandOf(move)) }));
}

/** In bets. A smaller difference between two prices is rounding. */
const ROUNDING = 1e-9;
/** Divided by the cards in the shoe, a bound in bets on how far rough prices underrate the best move. */
const ROUGHNESS = 3;
/** With fewer cards than this, rough prices are not trusted at all. */
const SHORT_SHOE = 20;

/** What each move gains over another, in bets. */
export function gainsOver(other: Move, t: Seen, moves: Moves): (move: Move) => number {
  const prices = new Prices(t);
  const base = prices.of(moves.commandOf(other));
  return (move) => {
    const gain = (prices.of(moves.commandOf(move)) - base) / t.lasting.lastBetOf[t.seat];
    return Math.abs(gain) < ROUNDING ? 0 : gain;
  };
}

/** The moves that might be best. Most decisions are so clear that rough prices leave only one. */
function contenders(t: Seen, moves: Moves): readonly Move[] {
  const all = moves.list();
  if (t.deck.size < SHORT_SHOE) return all;
  const rough = new Prices(t, new Shoe(t, true));
  const prices = all.map((move) => rough.of(moves.commandOf(move)) / t.lasting.lastBetOf[t.seat]);
  const least = Math.max(...prices) - ROUGHNESS / t.deck.size;
  return all.filter((_, i) => prices[i] >= least);
}

/** Leaves basic strategy whenever the cards not yet seen make another move worth more. */
export const hard: Policy<Table> = (t, moves, random) => {
  const basic = normal(t, moves, random);
  if (t.phase === 'betting') return basic;
  const choices = contenders(t, moves);
  if (choices.length === 1) return choices[0];
  const first = choices.includes(basic) ? basic : choices[0];
  const gainOf = gainsOver(first, t, moves);
  return choices.reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best), first);
};
