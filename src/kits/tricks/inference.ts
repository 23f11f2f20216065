import { highBit, lowBit } from '../../cards/bits';
import type { Card, Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import type { Situation } from '../../engine/define/strategy';
import type { TrickTable } from './table';

/** Exchanges tried for each guess: enough to forget the even deal that they start from. */
const LEAST_EXCHANGES = 24;
const EXCHANGES_PER_CARD = 4;

/** By seat, the cards that it has played in this round, if no other move came between them. */
function cardsPlayed<T extends TrickTable>(situation: Situation<T>): CardSet[] {
  const { t, movesThisRound } = situation as Situation<unknown> as Situation<TrickTable>;
  const count = t.won.reduce((sum, pile) => sum + pile.size, t.trick.size);
  const moves = movesThisRound();
  const plays = moves.slice(moves.length - count);
  const cardsOf = (seat: Seat): Card[] =>
    plays.flatMap((play) => (play.seat === seat ? (play.argument ?? []) : []));
  return t.hands.map((_, seat) => CardSet.of(...cardsOf(seat)));
}

/** A hidden hand or the deck, as it is in the latest guess. */
class Holder {
  pile!: Pile;
  fit = 1;
  /** What it holds and what it has played. */
  private readonly cards = CardSet.of();

  constructor(
    private readonly pileIn: (t: TrickTable) => Pile,
    readonly mayHold: CardSet,
    private readonly played: CardSet,
    private readonly fitOf: (cards: CardSet) => number,
  ) {}

  load(t: TrickTable): void {
    this.pile = this.pileIn(t);
    this.cards.low = this.pile.low | this.played.low;
    this.cards.high = this.pile.high | this.played.high;
    this.fit = this.fitOf(this.cards);
  }

  /** The fit that it would have with one card in place of another. */
  fitWith(gained: Card, lost: Card): number {
    this.toggle(gained, lost);
    const fit = this.fitOf(this.cards);
    this.toggle(gained, lost);
    return fit;
  }

  give(lost: Card, to: Holder, gained: Card, fit: number): void {
    this.pile.move(lost, to.pile);
    this.toggle(gained, lost);
    this.fit = fit;
  }

  private toggle(one: Card, other: Card): void {
    this.cards.low ^= lowBit(one) | lowBit(other);
    this.cards.high ^= highBit(one) | highBit(other);
  }
}

/** One step of the Metropolis method, which leaves each deal as likely as its fit. */
function exchange(a: Holder, b: Holder, random: Random): void {
  const x = a.pile.at(random.below(a.pile.size));
  const y = b.pile.at(random.below(b.pile.size));
  if (!a.mayHold.has(y) || !b.mayHold.has(x)) return;
  const fitOfA = a.fitWith(y, x);
  const fitOfB = b.fitWith(x, y);
  if (random.fraction() * a.fit * b.fit >= fitOfA * fitOfB) return;
  a.give(x, b, y, fitOfA);
  b.give(y, a, x, fitOfB);
}

type Fit = (seat: Seat, cards: CardSet) => number;

function hiddenHands(situation: Situation<TrickTable>, fit: Fit): Holder[] {
  const played = cardsPlayed(situation);
  return situation.t.hands.flatMap((hand, seat) => {
    if (hand.visible || hand.size === 0) return [];
    const fitOf = (cards: CardSet): number => fit(seat, cards);
    return new Holder((t) => t.hands[seat], situation.mayHold(seat), played[seat], fitOf);
  });
}

/** The deck can take any card that is not known to be in a hand, and explains nothing. */
function deckIfAny({ t: seen, mustHold }: Situation<TrickTable>): Holder[] {
  if (seen.deck.size === 0) return [];
  const placed = seen.hands.reduce((cards, _, seat) => cards.or(mustHold(seat)), CardSet.of());
  const unplaced = CardSet.where((card) => !placed.has(card));
  const pileIn = (t: TrickTable): Pile => t.deck;
  return [new Holder(pileIn, unplaced, CardSet.of(), () => 1)];
}

/**
 * For the `redeal` of `compareMoves`, in a game with one pack. It exchanges the hidden cards of each
 * guess until the hands explain the bidding. `fit` is the chance that a seat would have bid as it
 * did, holding these cards: its guessed hand and all that it has played. It must not keep the set.
 */
export function redealToFit<T extends TrickTable>(
  situation: Situation<T>,
  fit: (seat: Seat, cards: CardSet) => number,
): (t: T) => void {
  const { random } = situation;
  const plain = situation as Situation<unknown> as Situation<TrickTable>;
  const holders = [...hiddenHands(plain, fit), ...deckIfAny(plain)];
  const { length } = holders;
  return (t) => {
    if (length < 2) return;
    for (const holder of holders) holder.load(t);
    for (let left = LEAST_EXCHANGES + EXCHANGES_PER_CARD * t.hand.size; left > 0; left--) {
      const first = left % length;
      exchange(holders[first], holders[(first + 1 + random.below(length - 1)) % length], random);
    }
  };
}
