import { CardSet, rankOf, suitOf } from '../../../authoring';
import type { Card, PastMove, Pile, Random, Situation, Suit } from '../../../authoring';
import { PLAYABLE, handSize } from '../rules';
import { EIGHTS } from '../table';
import type { Table } from '../table';
import { PLAIN } from './heuristics';

const ANY_CARD = CardSet.where(() => true);
/** The share of guesses that ignore what has been inferred, since a player may pick by choice. */
const UNINFORMED = 0.1;

/** What each card of a hand may be, oldest first. The longer it is held, the more is ruled out. */
type PossibleHand = CardSet[];

function ruleOut(hand: PossibleHand, cards: CardSet): void {
  hand.forEach((may, i) => (hand[i] = may.without(cards)));
}

/** A card that fits nowhere shows that the hand was misjudged, so the inference starts afresh. */
function takeOut(hand: PossibleHand, card: Card): void {
  const place = hand.findIndex((may) => may.has(card));
  if (place < 0) hand.fill(ANY_CARD);
  hand.splice(Math.max(0, place), 1);
}

function assumeOneOf(hand: PossibleHand, suit: Suit): void {
  const place = hand.findIndex((may) => may.and(PLAIN[suit]).size > PLAIN[suit].size / 2);
  if (place >= 0) hand[place] = hand[place].and(PLAIN[suit]);
}

/** People pick, pass or spend an eight when they have nothing else, and name a suit they hold. */
function revise(hand: PossibleHand, { command, argument }: PastMove, playable: CardSet): void {
  if (command === 'suit') return assumeOneOf(hand, argument!);
  if (command === 'play') {
    takeOut(hand, argument!);
    if (EIGHTS.has(argument!)) ruleOut(hand, playable.without(EIGHTS));
    return;
  }
  ruleOut(hand, playable);
  if (command === 'pick') hand.push(ANY_CARD);
}

function possibleHands({ t, movesThisRound }: Situation<Table>): PossibleHand[] {
  const hands = t.hands.map(() => new Array<CardSet>(handSize(t)).fill(ANY_CARD));
  let [rank, suit] = [rankOf(t.discard.at(0)), suitOf(t.discard.at(0))];
  for (const move of movesThisRound()) {
    revise(hands[move.seat], move, PLAYABLE[rank - 1][suit]);
    if (move.command === 'play') [rank, suit] = [rankOf(move.argument!), suitOf(move.argument!)];
    if (move.command === 'suit') suit = move.argument!;
  }
  return hands;
}

/** One of the pile's cards in the set, at random; any of its cards if none is. */
function anyOf(pile: Pile, may: CardSet, random: Random): Card {
  const canFit = pile.hasAny(may);
  for (;;) {
    const card = pile.at(random.below(pile.size));
    if (!canFit || may.has(card)) return card;
  }
}

/** Gives the others hands that explain their picks, passes and eights. */
export function redeal(situation: Situation<Table>): (t: Table) => void {
  const { random } = situation;
  const me = situation.t.seat;
  const possible = situation.t.hands.map((_, seat) => situation.mayHold(seat));
  const narrowestFirst = possibleHands(situation)
    .flatMap((hand, seat) => (seat === me ? [] : hand.map((may) => ({ seat, may }))))
    .sort((a, b) => a.may.size - b.may.size)
    // The moves alone do not show that an eight was buried in the deal.
    .map(({ seat, may }) => ({ seat, may: may.and(possible[seat]) }));
  return (t) => {
    if (random.fraction() < UNINFORMED) return;
    for (const hand of t.hands) if (hand.seat !== me) hand.moveAll(t.deck);
    for (const { seat, may } of narrowestFirst)
      t.deck.move(anyOf(t.deck, may, random), t.hands[seat]);
    t.deck.shuffle(random);
  };
}
