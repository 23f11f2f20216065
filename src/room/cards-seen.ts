import type { Card, Seat, Suit } from '../cards/card';
import { NO_SUIT } from '../cards/pack';
import type { CardPack } from '../cards/pack';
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
  const known = others.flatMap((hand) =>
    knownOf(match.names[hand.seat], hand.setup.id, unseen, match.game.layout.pack),
  );
  return [...listed(gone, 'gone', match), ...known];
}

function heldAt(place: number, unseen: readonly Unseen[]): Card[] {
  return unseen.filter((each) => mustBeIn(each, place)).map(({ card }) => card);
}

function listed(cards: readonly Card[], state: string, match: LiveMatch): string[] {
  if (cards.length === 0) return [`No card is known to be ${state}.`];
  return match.runner.table.deck.setup.hasDuplicates
    ? byRank(cards, state, match.game.layout.pack)
    : bySuit(cards, state, match);
}

function bySuit(cards: readonly Card[], state: string, { game }: LiveMatch): string[] {
  const { pack } = game.layout;
  const sorted = pack.sorted(cards, { aces: game.definition.display?.order?.aces });
  const inSuit = (suit: Suit): Card[] => sorted.filter((card) => pack.suitOf(card) === suit);
  const lines = pack.suits.map((suit) => {
    const ranks = inSuit(suit).map((card) => pack.faceOf(card).rank.text);
    return `${capitalized(pack.suitName(suit))} ${state}: ${ranks.join(' ') || 'none'}`;
  });
  const odd = pack.texts(inSuit(NO_SUIT));
  return odd ? [...lines, `Others ${state}: ${odd}`] : lines;
}

/** With several packs the suits matter less than the numbers. */
function byRank(cards: readonly Card[], state: string, pack: CardPack): string[] {
  const tallies = [...pack.markings.ranks, ...pack.markings.odd].flatMap((rank) => {
    const { length } = cards.filter((card) => pack.faceOf(card).rank === rank);
    return length > 0 ? [counted(length, rank.name, rank.plural)] : [];
  });
  return [`${capitalized(state)}: ${tallies.join(', ')}.`];
}

function knownOf(name: string, place: number, unseen: readonly Unseen[], pack: CardPack): string[] {
  const held = pack.sorted(heldAt(place, unseen)).map(pack.text);
  const voids = pack.suits.filter((suit) => {
    const inSuit = unseen.filter(({ card }) => pack.suitOf(card) === suit);
    return inSuit.length > 0 && inSuit.every((each) => !mayBeIn(each, place));
  });
  const facts = [
    ...(held.length > 0 ? [`holds ${held.join(' ')}`] : []),
    ...(voids.length > 0 ? [`has no ${listOf(voids.map(pack.suitName), 'or')}`] : []),
  ];
  return facts.length > 0 ? [`${name.replace(/^the /, 'The ')} ${facts.join(', and ')}.`] : [];
}
