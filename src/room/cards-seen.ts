import countBy from 'lodash/countBy';
import {
  RANKS,
  SUITS,
  cardText,
  rankName,
  rankOf,
  rankPlural,
  rankText,
  suitName,
  suitOf,
} from '../cards/card';
import type { Card, Seat } from '../cards/card';
import { sortCards } from '../cards/pack';
import { mayBeIn, mustBeIn } from '../engine/knowledge/memory';
import type { Unseen } from '../engine/knowledge/memory';
import type { LiveMatch } from '../engine/match/live-match';
import { sees } from '../engine/table/seen';
import { capitalized, counted, listOf } from '../text/english';

/** What `seen` tells: all that a seat with a perfect memory would know of the cards. */
export function cardsSeenBy(match: LiveMatch, seat: Seat): string[] {
  const { piles, hands, deck } = match.runner.table;
  const { unseen } = match.journal.knowledge(seat);
  const cards = unseen.map(({ card }) => card);
  if (match.game.definition.patience) return listed(cards, 'face down', match);
  const others = hands.filter((hand) => hand.size > 0 && !sees(seat, hand.seenBy));
  const laidAside = piles.filter((pile) => pile !== deck && !hands.some((hand) => hand === pile));
  const gone = laidAside.flatMap((pile) =>
    sees(seat, pile.seenBy) ? [...pile] : heldAt(pile.setup.id, unseen),
  );
  const known = others.flatMap((hand) => knownOf(match.names[hand.seat], hand.setup.id, unseen));
  return [...listed(gone, 'gone', match), ...known];
}

function heldAt(place: number, unseen: readonly Unseen[]): Card[] {
  return unseen.filter((each) => mustBeIn(each, place)).map(({ card }) => card);
}

function listed(cards: readonly Card[], state: string, match: LiveMatch): string[] {
  if (cards.length === 0) return [`No card is known to be ${state}.`];
  return match.runner.table.deck.setup.hasDuplicates
    ? byRank(cards, state)
    : bySuit(cards, state, match);
}

function bySuit(cards: readonly Card[], state: string, { game }: LiveMatch): string[] {
  const sorted = sortCards(cards, { aces: game.definition.display?.order?.aces });
  return SUITS.map((suit) => {
    const ranks = sorted
      .filter((card) => suitOf(card) === suit)
      .map((card) => rankText(rankOf(card)));
    return `${capitalized(suitName(suit))} ${state}: ${ranks.join(' ') || 'none'}`;
  });
}

/** With several packs the suits matter less than the numbers. */
function byRank(cards: readonly Card[], state: string): string[] {
  const counts = countBy(cards, rankOf);
  const ranks = RANKS.filter((rank) => rank in counts);
  const tallies = ranks.map((rank) => counted(counts[rank], rankName(rank), rankPlural(rank)));
  return [`${capitalized(state)}: ${tallies.join(', ')}.`];
}

function knownOf(name: string, place: number, unseen: readonly Unseen[]): string[] {
  const held = sortCards(heldAt(place, unseen)).map(cardText);
  const voids = SUITS.filter((suit) => {
    const inSuit = unseen.filter(({ card }) => suitOf(card) === suit);
    return inSuit.length > 0 && inSuit.every((each) => !mayBeIn(each, place));
  });
  const facts = [
    ...(held.length > 0 ? [`holds ${held.join(' ')}`] : []),
    ...(voids.length > 0 ? [`has no ${listOf(voids.map(suitName), 'or')}`] : []),
  ];
  return facts.length > 0 ? [`${name.replace(/^the /, 'The ')} ${facts.join(', and ')}.`] : [];
}
