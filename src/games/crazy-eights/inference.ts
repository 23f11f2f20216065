import { CardSet, rankOf, suitOf } from '../../authoring';
import type { Card, PastMove, Pile, Random, Situation, Suit } from '../../authoring';
import { PLAIN } from './policies';
import { EIGHTS, PLAYABLE, handSize } from './rules';
import type { Table } from './rules';

const ANY_CARD = CardSet.where(() => true);
/** The share of guesses that ignore what has been read, since a player may pick by choice. */
const DOUBT = 0.1;

/** What each card of a hand may be, oldest first. The longer it is held, the more is ruled out. */
type Sketch = CardSet[];

function ruleOut(sketch: Sketch, cards: CardSet): void {
  sketch.forEach((may, i) => (sketch[i] = may.without(cards)));
}

/** A card that fits nowhere shows that the hand was misread, so the reading starts afresh. */
function takeOut(sketch: Sketch, card: Card): void {
  const place = sketch.findIndex((may) => may.has(card));
  if (place < 0) sketch.fill(ANY_CARD);
  sketch.splice(Math.max(0, place), 1);
}

function assumeOneOf(sketch: Sketch, suit: Suit): void {
  const place = sketch.findIndex((may) => may.and(PLAIN[suit]).size > PLAIN[suit].size / 2);
  if (place >= 0) sketch[place] = sketch[place].and(PLAIN[suit]);
}

/** People pick, pass or spend an eight when they have nothing else, and name a suit they hold. */
function revise(sketch: Sketch, { command, argument }: PastMove, playable: CardSet): void {
  if (command === 'suit') return assumeOneOf(sketch, argument!);
  if (command === 'play') {
    takeOut(sketch, argument!);
    if (EIGHTS.has(argument!)) ruleOut(sketch, playable.without(EIGHTS));
    return;
  }
  ruleOut(sketch, playable);
  if (command === 'pick') sketch.push(ANY_CARD);
}

function sketchHands({ t, history }: Situation<Table>): Sketch[] {
  const sketches = t.hands.map(() => new Array<CardSet>(handSize(t)).fill(ANY_CARD));
  let [rank, suit] = [rankOf(t.discard.at(0)), suitOf(t.discard.at(0))];
  for (const move of history.filter(({ round }) => round === t.round)) {
    revise(sketches[move.seat], move, PLAYABLE[rank - 1][suit]);
    if (move.command === 'play') [rank, suit] = [rankOf(move.argument!), suitOf(move.argument!)];
    if (move.command === 'suit') suit = move.argument!;
  }
  return sketches;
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
  const narrowestFirst = sketchHands(situation)
    .flatMap((sketch, seat) => (seat === me ? [] : sketch.map((may) => ({ seat, may }))))
    .sort((a, b) => a.may.size - b.may.size)
    // A sketch knows only the moves, and not that an eight was buried in the deal.
    .map(({ seat, may }) => ({ seat, may: may.and(possible[seat]) }));
  return (t) => {
    if (random.fraction() < DOUBT) return;
    for (const hand of t.hands) if (hand.seat !== me) hand.moveAll(t.deck);
    for (const { seat, may } of narrowestFirst)
      t.deck.move(anyOf(t.deck, may, random), t.hands[seat]);
    t.deck.shuffle(random);
  };
}
