import { cardText, counted } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import {
  byRank,
  cardsPlayedBy,
  combinationsOf,
  otherThan,
  pointsOfShow,
  seriesOf,
  showsOf,
  skunkOf,
} from './rules';
import type { Seen } from './rules';

/** Each hand beside the starter, with its combinations once it has been counted. */
function theShow(t: Seen): Spot[] {
  const starter = t.starter.top;
  return showsOf(t).map((show, place) => {
    const { seat: whose, cards, isCrib } = show;
    const spot = { whose, label: isCrib ? 'crib' : 'hand', cards: [...byRank(cards), starter] };
    if (place >= t.vars.shown) return { ...spot, note: t.roundOver ? 'too late' : '', tally: [] };
    const note = counted(pointsOfShow(cards, starter, isCrib), 'point');
    return { ...spot, note, tally: combinationsOf(show, starter) };
  });
}

function middle(t: Seen): Spot[] {
  if (t.phase === 'showing') return theShow(t);
  const halves = [t.crib[otherThan(t.seat)], t.crib[t.seat]];
  const crib = { whose: t.dealer.seat, label: 'crib', groups: halves };
  if (t.phase === 'discarding') return [{ label: 'Deck', cards: t.deck, style: 'stack' }, crib];
  return [{ label: 'Starter', cards: t.starter }, { label: 'In play', cards: seriesOf(t) }, crib];
}

/** A seat's cards from the counts that are over. */
function beside(t: Seen, seat: Seat): Spot[] {
  const cards = cardsPlayedBy(t, seat).filter((card) => !seriesOf(t).includes(card));
  return t.phase === 'playing' && cards.length > 0
    ? [{ label: 'Played', cards, style: 'text' }]
    : [];
}

function status(t: Seen): string {
  if (skunkOf(t)) return `That is ${skunkOf(t)}!`;
  if (t.phase === 'showing') return `Each is counted with the starter, ${cardText(t.starter.top)}.`;
  if (t.roundOver) return '';
  if (t.phase === 'playing')
    return t.vars.count === 0 ? '{You} lead{s}.' : `The count is ${t.vars.count}.`;
  const crib = t.seat === t.dealer.seat ? 'your own crib' : `{seat:${t.dealer.seat}}'s crib`;
  return t.crib[t.seat].size === 0 ? `Discard two cards into ${crib}.` : '';
}

export const display: Display<Seen> = {
  order: { by: 'rank', aces: 'low' },
  role: (t, seat) => (seat === t.dealer.seat ? 'dealer' : ''),
  board: (t) => ({ holes: t.options.target, backPegs: t.lasting.backPeg }),
  status,
  middle,
  beside,
};
