import {
  ACE,
  CardCounter,
  CardSet,
  JACK,
  SUITS,
  cardText,
  counted,
  listOf,
  reasonToPlay,
  sameTeam,
  suitName,
  suitOf,
} from '../../../authoring';
import type { Card, Strategy, Suit } from '../../../authoring';
import { RANKINGS, rankingAt } from '../rules';
import type { Seen, Table } from '../rules';

type Reason = string | undefined;

const BOWERS = ['no bowers', 'one bower', 'both bowers'];

/** "3 trumps, one bower and 1 outside ace" */
function holdingIn(hand: CardSet, suit: Suit): string {
  const trumps = hand.and(RANKINGS[suit].cardsOf(suit));
  const aces = hand.without(trumps).and(CardSet.rank(ACE)).size;
  const bowers = BOWERS[trumps.and(CardSet.rank(JACK)).size];
  const some = (count: number, name: string): string =>
    count > 0 ? counted(count, name) : `no ${name}s`;
  return listOf([some(trumps.size, 'trump'), bowers, some(aces, 'outside ace')]);
}

function whyOrder(t: Seen): string {
  const { turned } = t.vars;
  const [hand, suit] = [t.hand.toSet(), suitOf(turned)];
  if (t.seat === t.dealer.seat) {
    return `with ${cardText(turned)} you would have ${holdingIn(hand.or(CardSet.of(turned)), suit)}`;
  }
  const dealer = sameTeam(t, t.seat, t.dealer.seat) ? 'your partner' : 'an opponent';
  return `in ${suitName(suit)} you have ${holdingIn(hand, suit)}; ${dealer} deals`;
}

function whyName(t: Seen, suit: Suit): string {
  return `in ${suitName(suit)} you have ${holdingIn(t.hand.toSet(), suit)}`;
}

/** Of the suits that may be named, the one with most trumps, and then with the highest. */
function bestSuit(t: Seen): Suit {
  const strength = (suit: Suit): number =>
    t.hand.sum((card) => (RANKINGS[suit].isTrump(card) ? 100 + RANKINGS[suit].heightOf(card) : 0));
  const open = SUITS.filter((suit) => suit !== suitOf(t.vars.turned));
  return open.reduce((best, suit) => (strength(suit) > strength(best) ? suit : best));
}

function countCards(t: Seen): CardCounter {
  return new CardCounter().read(t, rankingAt(t), t.upcard.size > 0 ? t.upcard : t.buried[t.seat]);
}

function whyDiscard(t: Seen, card: Card): Reason {
  const ranking = rankingAt(t);
  const counter = countCards(t);
  const suit = ranking.suitOf(card);
  if (ranking.isTrump(card)) return counter.guards(card) === 0 ? 'is your lowest trump' : undefined;
  if (counter.length(suit) === 1)
    return `leaves you with no ${suitName(suit)}, so that you can trump them`;
  return counter.guards(card) === 0 ? `keeps your higher ${suitName(suit)}` : undefined;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, argument) => {
  if (t.phase === 'ordering') return whyOrder(t);
  if (t.phase === 'defending') return whyName(t, t.vars.trumps);
  if (command === 'name') return whyName(t, argument);
  if (command === 'pass') return whyName(t, bestSuit(t));
  return command === 'discard' ? whyDiscard(t, argument) : reasonToPlay(countCards(t), argument);
};
