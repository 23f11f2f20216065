import { RANKS, SUITS, cardOf, cardText, games } from '../../src';
import { dealt, played } from './positions';

export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

/** Six cards each, or five if more than two play, with these scores. The last seat deals. */
export function sixEach(hands, starter, scores = [0, 0], rules = {}) {
  const match = dealt(games.cribbage, hands, starter, rules);
  scores.forEach((points, seat) => match.runner.table.award(seat, points));
  return match;
}

/** Four cards each, after these cards are played. Unless it is given, the crib is what is left. */
export function pegging(hands, starter, plays = '', { scores = [], crib = '', rules = {} } = {}) {
  const taken = [...hands, starter].join(' ').split(' ');
  const spare = crib ? crib.split(' ') : PACK.map(cardText).filter((card) => !taken.includes(card));
  const thrown = hands.map(() => spare.splice(0, hands.length === 2 ? 2 : 1).join(' '));
  const next = hands.length === 3 ? `${spare[0]} ${starter}` : starter;
  const match = sixEach(
    hands.map((hand, seat) => `${hand} ${thrown[seat]}`),
    next,
    scores,
    rules,
  );
  return played(match, [...thrown.map((cards) => `d ${cards}`), ...plays.split(' ')].join(', '));
}

export function* foursOf(cards) {
  for (let a = 0; a < cards.length; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++) yield [cards[a], cards[b], cards[c], cards[d]];
}

const rankOfText = (text) => 'A23456789TJQK'.indexOf(text.replace('10', 'T')[0]) + 1;
export const pips = (cards) => cards.reduce((sum, card) => sum + Math.min(10, rankOfText(card)), 0);

function isRun(cards) {
  const ranks = cards.map(rankOfText).sort((a, b) => a - b);
  return ranks.length >= 3 && ranks.every((rank, i) => rank === ranks[0] + i);
}

/** What the last card scores for, worked out apart from the game's own code. */
export function pegged(series) {
  const ends = series.map((_, i) => series.slice(i));
  const isKind = (cards) => new Set(cards.map(rankOfText)).size === 1;
  const [kind, run] = [ends.find(isKind).length, ends.find(isRun)?.length ?? 0];
  const count = pips(series);
  const points =
    count > 31 ? 0 : ([15, 31].includes(count) ? 2 : 0) + [0, 2, 6, 12][kind - 1] + run;
  return { count, kind, run, points };
}
