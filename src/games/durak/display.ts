import { NO_CARD, counted } from '../../authoring';
import type { Display, Middle, Seat, Spot } from '../../authoring';
import { HAND_SIZE, isDurak, isSafe, pack, rankingOf, roomLeft, toBeat } from './rules';
import type { Seen } from './rules';

function role(t: Seen, seat: Seat): string {
  if (isSafe(t, seat)) return 'safe';
  if (t.roundOver) return isDurak(t, seat) ? 'durak' : '';
  if (seat === t.vars.defender) return t.vars.isTaking ? 'takes' : 'defends';
  return seat === t.vars.attacker ? 'attacks' : '';
}

function task(t: Seen): string {
  if (t.phase === 'attacking') return `{You} attack{s} {seat:${t.vars.defender}}.`;
  if (t.phase === 'defending') return `{You} must beat ${pack.text(toBeat(t))}, or take.`;
  const room = roomLeft(t);
  return room > 0 ? `There is room for ${counted(room, 'more attack')}.` : 'The bout is full.';
}

/** An attack, with the card that beat it lying on top. A place is kept for each that may come. */
function pairAt(t: Seen, index: number): Spot | null {
  const cards = [t.attacks.at(index), t.defences.at(index)].filter((card) => card !== NO_CARD);
  return cards.length > 0 ? { label: 'Bout', cards, style: 'column' } : null;
}

const middle = (t: Seen): Middle => [
  [
    { label: 'Trump', cards: t.turned, style: 'stack' },
    { label: 'Deck', cards: t.deck, style: 'stack' },
    ...Array.from({ length: HAND_SIZE }, (_, index) => pairAt(t, index)),
    { label: 'Out', cards: [...t.beaten].fill(NO_CARD), style: 'stack' },
  ],
];

export const display: Display<Seen> = {
  arrange: (hand, t) => rankingOf(t).arrange(hand),
  score: () => '',
  role,
  status: (t) => (t.roundOver ? '' : `Trumps are ${pack.suitName(t.vars.trumps)}. ${task(t)}`),
  middle,
};
