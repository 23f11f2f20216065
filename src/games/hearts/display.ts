import { CardSet, HEARTS, counted, suitName, suitOf, trickSpots } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { JACK_POINTS, QUEEN_OF_SPADES, handSize, hasJack, passDistance, pointsIn } from './rules';
import type { Seen } from './rules';

/** What a seat's points came from: "QS, 3 hearts". */
function takings(t: Seen, seat: Seat): Spot[] {
  const won = t.won[seat];
  const hearts = won.count(CardSet.suit(HEARTS));
  const parts = [
    won.has(QUEEN_OF_SPADES) ? 'QS' : '',
    hearts > 0 ? counted(hearts, 'heart') : '',
    hasJack(won, t.options) ? 'JD' : '',
  ].filter(Boolean);
  return parts.length > 0 ? [{ label: 'Took', style: 'text', note: parts.join(', ') }] : [];
}

function score(t: Seen, seat: Seat): string {
  const taken = pointsIn(t.won[seat]) + (hasJack(t.won[seat], t.options) ? JACK_POINTS : 0);
  const points = t.roundOver ? t.points[seat] : taken;
  // Four opponents side by side have no room for the longer words.
  return `${points} ${t.seats > 4 ? 'now' : 'this deal'}, ${t.scores[seat] - t.points[seat] + points} in all`;
}

function passStatus(t: Seen): string {
  if (t.turn !== t.seat) return 'The others are choosing cards to give.';
  const distance = passDistance(t);
  const way = { 1: 'to the left', [t.seats - 1]: 'to the right' }[distance] ?? 'across';
  return `Give three cards ${way}, to {seat:${t.seatAfter(t.seat, distance)}}.`;
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (t.phase === 'passing') return passStatus(t);
  const led = t.trick.size > 0 ? `: ${suitName(suitOf(t.trick.at(0)))} led` : '';
  return `Trick ${t.vars.tricks + 1} of ${handSize(t.seats)}${led}. Hearts are ${t.vars.broken ? '' : 'not '}broken.`;
}

export const display: Display<Seen> = {
  order: { by: 'suit', aces: 'high' },
  score,
  status,
  middle: (t) => (t.phase === 'passing' ? [] : trickSpots(t)),
  beside: takings,
};
