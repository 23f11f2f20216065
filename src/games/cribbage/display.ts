import { cardText, counted } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import {
  byRank,
  cardsPlayedBy,
  combinationsOf,
  discardsAt,
  seriesOf,
  showAt,
  showsOf,
  skunkOf,
  worthOf,
} from './rules';
import type { Seen, Show } from './rules';

function nameOf({ isCrib }: Show): string {
  return isCrib ? 'crib' : 'hand';
}

function isBeingCounted(t: Seen, place: number): boolean {
  return t.options.count !== 'auto' && !t.roundOver && place === t.vars.shown;
}

/** What a show is worth is told only once it has been counted. */
function noteOn(t: Seen, place: number): string {
  if (place >= t.vars.shown) return t.roundOver ? 'too late' : '';
  const [worth, said] = [worthOf(t, showAt(t, place)), t.vars.said[place]];
  return counted(worth, 'point') + (said === worth ? '' : `, not ${said}`);
}

/** Three shows fit side by side: the viewer's hand, and the two that were counted last or are next. */
function placesInMiddle(t: Seen): number[] {
  const places = [...showsOf(t).keys()];
  const own = places.find((place) => showAt(t, place).seat === t.seat);
  const others = places.filter((place) => place !== own);
  const latest = t.options.count === 'auto' || t.roundOver ? t.vars.shown - 1 : t.vars.shown;
  const reached = Math.max(2, others.filter((place) => place <= latest).length);
  return places.filter(
    (place) => place === own || others.slice(reached - 2, reached).includes(place),
  );
}

/** Each hand beside the starter, with its combinations once it has been counted. */
function theShow(t: Seen): Spot[] {
  const starter = t.starter.top;
  return placesInMiddle(t).map((place) => {
    const show = showAt(t, place);
    return {
      whose: show.seat,
      label: nameOf(show),
      cards: [...byRank(show.cards), starter],
      note: noteOn(t, place),
      tally: place < t.vars.shown ? combinationsOf(show, starter) : [],
      active: isBeingCounted(t, place),
    };
  });
}

function middle(t: Seen): Spot[] {
  if (t.phase === 'showing') return theShow(t);
  const parts = t.seatsIn(t.seatAfter(t.seat)).map((seat) => t.crib[seat]);
  const crib = { whose: t.dealer.seat, label: 'crib', groups: [t.dealtToCrib, ...parts] };
  if (t.phase === 'discarding') return [{ label: 'Deck', cards: t.deck, style: 'stack' }, crib];
  return [{ label: 'Starter', cards: t.starter }, { label: 'In play', cards: seriesOf(t) }, crib];
}

/** A seat's cards from the counts that are over, and then its hand if the middle has no room. */
function beside(t: Seen, seat: Seat): Spot[] {
  if (t.phase === 'showing') {
    const place = showsOf(t).findIndex((show) => show.seat === seat);
    const [cards, note] = [byRank(cardsPlayedBy(t, seat)), noteOn(t, place)];
    return placesInMiddle(t).includes(place) ? [] : [{ label: 'Hand', cards, note, style: 'text' }];
  }
  const cards = cardsPlayedBy(t, seat).filter((card) => !seriesOf(t).includes(card));
  return cards.length > 0 ? [{ label: 'Played', cards, style: 'text' }] : [];
}

function statusOfShow(t: Seen): string {
  const [place, starter] = [t.vars.shown, cardText(t.starter.top)];
  const show = place <= t.seats && isBeingCounted(t, place) ? showAt(t, place) : undefined;
  if (show?.seat !== t.seat) return `Each is counted with the starter, ${starter}.`;
  return `What is your ${nameOf(show)} worth, with the starter, ${starter}? Type a number.`;
}

function status(t: Seen): string {
  if (skunkOf(t)) return `That is ${skunkOf(t)}!`;
  if (t.phase === 'showing') return statusOfShow(t);
  if (t.roundOver) return '';
  if (t.phase === 'playing')
    return t.vars.count === 0 ? '{You} lead{s}.' : `The count is ${t.vars.count}.`;
  const crib = t.seat === t.dealer.seat ? 'your own crib' : `{seat:${t.dealer.seat}}'s crib`;
  const cards = discardsAt(t.seats) === 1 ? 'one card' : 'two cards';
  return t.crib[t.seat].size === 0 ? `Discard ${cards} into ${crib}.` : '';
}

export const display: Display<Seen> = {
  order: { by: 'rank', aces: 'low' },
  role: (t, seat) => (seat === t.dealer.seat ? 'dealer' : ''),
  board: (t) => ({ holes: t.options.target, backPegs: t.lasting.backPeg }),
  status,
  middle,
  beside,
};
