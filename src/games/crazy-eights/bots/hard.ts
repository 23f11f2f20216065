import { CardSet, compareMoves, likelyHands, rankOf, suitOf } from '../../../authoring';
import type { Card, PastMove, Plan, Policy, Seat, Situation, Suit } from '../../../authoring';
import { EIGHTS, PLAYABLE, handSize } from '../rules';
import type { Table } from '../rules';
import { PLAIN, SHORT_DECK, normal } from './normal';

const ANY_CARD = CardSet.where(() => true);
/** For each card that goes against what has been inferred, since a player may pick by choice. */
const ODD_CARD = 0.2;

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

/** The ways to give each place in a hand one of these cards. The narrowest place comes first. */
function waysToFill(hand: PossibleHand, cards: CardSet): number {
  let ways = 1;
  for (let filled = 0; filled < hand.length; filled++) {
    ways *= Math.max(ODD_CARD, cards.and(hand[filled]).size - filled);
  }
  return ways;
}

/** Gives the others hands that explain their picks, passes and eights. */
function redeal(situation: Situation<Table>): (t: Table) => void {
  const hands = possibleHands(situation).map((hand) => hand.sort((a, b) => a.size - b.size));
  return likelyHands(situation, (seat, cards) => waysToFill(hands[seat], cards));
}

/** About what a good round scores, so that nobody is counted as home before they are. */
const LAST_STRETCH = 50;

function nearness(t: Table, seat: Seat): number {
  const toGo = t.options.target - t.scores[seat] + LAST_STRETCH;
  return 1 / (toGo * toGo);
}

/** Roughly the chance of reaching the target first: 0.69 at 50 to nothing, in a game to 100. */
function chanceOfWinning(t: Table, seat: Seat): number {
  if (t.reached(t.options.target)) return t.scores[seat] >= t.options.target ? 1 : 0;
  let total = 0;
  for (let each = 0; each < t.seats; each++) total += nearness(t, each);
  return nearness(t, seat) / total;
}

const alwaysPicks: Policy<Table> = (t, moves, random) =>
  moves.can('pick') ? moves.of('pick') : normal(t, moves, random);

/** Picking by choice is otherwise left out: weighing it wins no more games. */
function candidates({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  const others = moves.list().filter((move) => move !== usual && moves.commandOf(move) !== 'pick');
  const plans = [{ move: usual, headStart: 1 / t.seats }, ...others.map((move) => ({ move }))];
  const mayTakeDeck = t.deck.size <= SHORT_DECK && moves.can('pick');
  return mayTakeDeck ? [...plans, { move: moves.of('pick'), policy: alwaysPicks }] : plans;
}

export const hard = compareMoves<Table>({
  budget: 1000,
  tolerance: 0.003,
  policy: normal,
  candidates,
  evaluate: chanceOfWinning,
  redeal,
});
