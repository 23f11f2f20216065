import { KING, SUITS, highRankOf, rankOf, suitOf } from '../../cards/card';
import type { Card, Suit } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Argument } from '../../engine/define/arguments';
import type { Table } from '../../engine/table/table';
import { sameTeam } from '../../engine/table/teams';
import { MAX_FEATURES, heightOf, neighboursOf, squashed } from './features';
import type { Parts } from './features';
import type { PositionFeatures } from './position-features';

/** Values with a feature of their own: every word or pile, and being left out. */
const OWN_FEATURES = 33;

/** What habits can tell of a move's arguments, from what the mover sees. Zeros are left out. */
export class ArgumentFeatures {
  readonly indexes = new Int32Array(3 * MAX_FEATURES);
  readonly values = new Float64Array(3 * MAX_FEATURES);
  size = 0;
  private next = 0;
  private readonly numbers: Float64Array;
  /** The mover's own counts, such as a bid, which may decide whether to play high or low. */
  private readonly ownCounts: Float64Array;

  constructor(
    private readonly parts: Parts,
    private readonly position: PositionFeatures,
  ) {
    this.numbers = new Float64Array(parts.numbers.length);
    this.ownCounts = new Float64Array(2 * parts.numbersBySeat.length);
  }

  /** Once for all the moves in a position. */
  readVariables({ vars, turn }: Table): void {
    const { numbers, numbersBySeat } = this.parts;
    for (let i = 0; i < numbersBySeat.length; i++) {
      const own = (vars[numbersBySeat[i]] as number[])[turn];
      this.ownCounts[2 * i] = +(own === 0);
      this.ownCounts[2 * i + 1] = squashed(own);
    }
    for (let i = 0; i < numbers.length; i++) this.numbers[i] = vars[numbers[i]] as number;
  }

  /** Adds one argument's features, numbered from `first`. */
  measure(t: Table, { kind, piles }: Argument, value: number, first: number): void {
    this.next = first;
    if (kind === 'card' && value > 0) return this.addCard(t, value);
    this.addOneOf(value + 1, OWN_FEATURES);
    if (value < 0) return;
    if (kind === 'rank') this.add(t.hand.count(CardSet.rank(value)) - 1);
    else if (kind === 'suit') this.add(t.hand.count(CardSet.suit(value)) / 2 - 1);
    else if (kind === 'pile') this.add(squashed(piles!.at(t as never, value).size));
    else if (kind === 'seat') {
      this.add(t.hands[value].size / 4 - 1);
      this.add(+sameTeam(t, value, t.turn));
    } else this.addAmount(Math.log1p(value + +(kind === 'word')));
  }

  /** A better hand may call for a larger amount. */
  private addAmount(amount: number): void {
    const { values, ofHand } = this.position;
    for (let i = 0; i < ofHand; i++) this.add(values[i] * amount);
  }

  private addCard({ hand, piles }: Table, card: Card): void {
    const { numbers } = this;
    const [rank, suit] = [rankOf(card), suitOf(card)];
    this.addOneOf(rank - 1, KING);
    this.addOneOf(suit, SUITS.length);
    this.add(heightOf(card));
    this.add(hand.count(CardSet.rank(rank)) - 1);
    this.add((hand.count(CardSet.suit(suit)) - 1 - (hand.size - 1) / 4) / 2);
    this.add(neighboursOf(card, hand));
    for (let i = 0; i < numbers.length; i++) {
      this.add(+(numbers[i] === rank));
      this.add(+(numbers[i] === suit));
    }
    for (const count of this.ownCounts) this.add(count * heightOf(card));
    for (const id of this.parts.faceUp) this.addCardOnPile(card, piles[id]);
  }

  /** As a lead, or as an answer that beats the first card, stays under it or leaves its suit. */
  private addCardOnPile(card: Card, pile: Pile): void {
    const isLead = pile.size === 0;
    const follows = !isLead && suitOf(card) === suitOf(pile.at(0));
    const beats = follows && ranksAcesHigh(pile, suitOf(card)) >> highRankOf(card) === 0;
    this.addOneOf(isLead ? 0 : beats ? 1 : follows ? 2 : 3, 4, heightOf(card));
    this.add(+beats);
    // Leaving the suit is another matter with a trump.
    this.addOneOf(suitOf(card), SUITS.length, +(!isLead && !follows));
    this.add(+(!isLead && rankOf(card) === rankOf(pile.top)));
  }

  private add(value: number): void {
    this.addOneOf(0, 1, value);
  }

  /** Adds `count` features, of which all but one are 0. */
  private addOneOf(which: number, count: number, value: number = 1): void {
    if (value !== 0 && which < count) {
      this.indexes[this.size] = this.next + which;
      this.values[this.size++] = value;
    }
    this.next += count;
  }
}

function ranksAcesHigh(pile: Pile, suit: Suit): number {
  const ranks = pile.ranksIn(suit);
  return ranks | ((ranks & 2) << KING);
}

/** Words count as amounts, since a list of them often runs from less to more. */
export function isAmount({ kind }: Argument): boolean {
  return kind === 'number' || kind === 'word';
}
