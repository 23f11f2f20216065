import type { Card } from '../../../cards/card';
import type { Scene } from '../../../engine/view/scene';
import { isToldApart } from '../../../judge/method';
import type { MarkedOdds } from '../../../room/hint';
import type { Route } from '../../../room/offers';
import type { Tint } from '../drawing/theme';
import type { Laid } from './fan';

/** A card and which copy of it this is, so that twins from two decks can be told apart. */
export type CardId = number;

const COPY = 64;

export function idsOf(cards: readonly Card[]): CardId[] {
  const copiesBefore = (i: number): number =>
    cards.slice(0, i).filter((card) => card === cards[i]).length;
  return cards.map((card, i) => card + COPY * copiesBefore(i));
}

export function cardIn(id: CardId): Card {
  return id % COPY;
}

/** What is pointed out to the player among the cards. */
export interface Marks {
  /** Those that may be chosen now. */
  readonly playable: readonly Card[];
  /** Those that only another command takes. Where they lie on the table, a click chooses them. */
  readonly others?: readonly Card[];
  /** Those that a set is chosen from. A click on one that may not be chosen hears the reason. */
  readonly within?: readonly Card[];
  readonly hinted: readonly Card[];
  /** The command hinted at, to mark a pile that plays it. */
  readonly hintedWord?: string;
  /** The melds that the hinted move names. */
  readonly hintedMelds?: readonly string[];
  /** What `odds` found that playing each of some cards would cost, in a word. */
  readonly costs?: ReadonlyMap<Card, string>;
  readonly cursor?: CardId;
  readonly picked: readonly CardId[];
  readonly piles?: PileMarks;
}

/** Piles are named as they are typed. */
export interface PileMarks {
  /** The cards that have been picked up: so many at the end of each of these. */
  readonly chosen?: { readonly places: readonly string[]; readonly count: number };
  /** Where they may go. */
  readonly targets: readonly string[];
  readonly cursor?: string;
  readonly hint?: Route;
}

export const NO_MARKS: Marks = { playable: [], hinted: [], picked: [] };

/** For each card that alone sets a move apart from the best: "=" if it may be as good as the best, or "-.4", "-3", "-25". */
export function costMarks(odds: readonly MarkedOdds[]): Map<Card, string> {
  const wordFor = ({ cost }: MarkedOdds): string =>
    cost < 0.95
      ? `-${Math.max(0.1, cost).toFixed(1).slice(1)}`
      : cost < 99.5
        ? `-${Math.round(cost)}`
        : '---';
  const best = odds[0]?.mark.cards ?? [];
  const marks = odds.slice(1).flatMap((each): [Card, string][] => {
    const cards = each.mark.cards.filter((card) => !best.includes(card));
    return cards.length === 1 ? [[cards[0], isToldApart(each) ? wordFor(each) : '=']] : [];
  });
  // Of two moves with one card, the better gives the mark.
  return new Map(marks.reverse());
}

/** The player's hand. Each state has a mark as well as a colour. */
export function layHand(cards: readonly Card[], newest: readonly Card[], marks: Marks): Laid[] {
  const isPlayable = (card: Card): boolean => marks.playable.includes(card);
  const isNarrowed = cards.some(isPlayable) && !cards.every(isPlayable);
  // In a hand that is all new, a mark on every card would point out nothing.
  const newIds = newest.length < cards.length ? idsOf(newest) : [];
  const hintedIds = idsOf(marks.hinted);
  return idsOf(cards).map((id, i) => {
    const card = cards[i];
    const [isAt, isPicked] = [id === marks.cursor, marks.picked.includes(id)];
    const [isNew, isHinted] = [newIds.includes(id), hintedIds.includes(id)];
    const isBarred = isNarrowed && !isPlayable(card);
    const advice = isHinted ? 'tip' : marks.costs?.get(card);
    const word = advice ?? (isNew ? 'new' : '');
    const dot = isNarrowed && !isBarred && !advice ? '•' : '';
    const pointer = (isAt ? '▲' : '') + (isPicked ? '✓' : '');
    const tints = { selected: isAt || isPicked, hinted: isHinted, barred: isBarred, newest: isNew };
    const tint = (Object.keys(tints) as (keyof typeof tints)[]).find((name) => tints[name]);
    const click = { kind: 'card', id } as const;
    return { card, tint, mark: pointer || dot + word, isRaised: pointer !== '', click };
  });
}

/** A card that is not in the player's hand. Some games let it be chosen all the same. */
export function layElsewhere(card: Card, { seats }: Scene, marks: Marks, id: CardId = card): Laid {
  if (id === card && seats[0].hand?.groups.flat().includes(card)) return { card };
  const click = { kind: 'card', id } as const;
  if (!marks.playable.includes(card) && !marks.others?.includes(card))
    return marks.within?.includes(card) ? { card, click } : { card };
  const [isAt, isPicked] = [id === marks.cursor, marks.picked.includes(id)];
  const isHinted = marks.hinted.includes(card);
  const tint: Tint = isAt || isPicked ? 'selected' : isHinted ? 'hinted' : 'usual';
  const mark =
    (isAt ? '▲' : '') + (isPicked ? '✓' : '') ||
    (isHinted ? 'tip' : (marks.costs?.get(card) ?? '•'));
  return { card, tint, mark, isRaised: isAt || isPicked, click };
}

/**
 * Cards that lie together on the table. Twins that may all be in one set are told apart, counting on
 * from those in the hand and in the groups before.
 */
export function layGroup(group: readonly Card[], scene: Scene, marks: Marks): Laid[] {
  const choices = idsOf(marks.within ?? []);
  if (choices.every((id) => id < COPY))
    return group.map((card) => layElsewhere(card, scene, marks));
  const groups = groupsInView(scene);
  const earlier = groups.slice(0, Math.max(0, groups.indexOf(group))).flat();
  const ids = idsOf([...earlier, ...group]).slice(earlier.length);
  return group.map((card, i) =>
    layElsewhere(card, scene, marks, choices.includes(ids[i]) ? ids[i] : card),
  );
}

function groupsInView({ seats, middle }: Scene): (readonly Card[])[] {
  const spots = [seats[0].hand ?? [], middle, seats.flatMap(({ beside }) => beside)].flat();
  const melds = seats.flatMap(({ melds = [] }) => melds.map(({ cards }) => cards));
  return [...spots.flatMap(({ style, groups }) => (style === 'stack' ? [] : groups)), ...melds];
}

/** Points a card out if its game does, unless it is marked for a choice. */
export function withMark(laid: Laid, { marked }: Scene): Laid {
  return marked?.includes(laid.card) && !laid.mark ? { ...laid, tint: 'hinted', mark: '✓' } : laid;
}
