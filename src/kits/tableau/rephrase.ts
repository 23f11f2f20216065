import { cardText } from '../../cards/card';
import { parseCard } from '../../cards/spelling';
import { keyOfPlace } from '../../engine/language/phrase';
import { listOf } from '../../text/english';
import {
  isLegal,
  longestMove,
  movable,
  obviousAmong,
  refusalOf,
  transfersFrom,
  whyNoMove,
} from './legality';
import type { Transfer } from './legality';
import { cardAt } from './piles';
import type { Place, Visible } from './place';

/** The piles that a move may start from, and those where it may end. */
export interface Places {
  readonly sources: readonly Place[];
  readonly targets: readonly Place[];
}

/** What a word may pick up: a pile, or a card with those that lie on it. */
interface Lift {
  readonly from: Place;
  readonly count?: number;
}

/**
 * Reads a move as people put it ("7D 3", "7D on 8S", "waste home", or a card or pile alone), and
 * gives it as FROM TO N, or says why it cannot be made. What it cannot read, it leaves as it is.
 */
export function rephrase(
  t: Visible,
  places: Places,
  typed: readonly string[],
): readonly string[] | string {
  const words = withoutNouns(typed, places);
  const [first = '', second, ...rest] = words;
  const lifts = liftsNamed(t, places, first);
  const to = second === undefined ? undefined : targetNamed(t, places, second);
  const card = parseCard(first);
  if (lifts.length === 0) return card ? `${cardText(card)} is not there to move.` : words;
  if (second !== undefined && to === undefined) return [lifts[0].from.name, second, ...rest];
  if (to && rest.length > 0 && lifts[0].count === undefined && lifts.length === 1) {
    return [lifts[0].from.name, to.name, ...rest];
  }
  const moves = lifts.flatMap((lift) => moveFor(t, lift, to, places) ?? []);
  if (moves.length === 0) return whyNot(t, likeliest(t, lifts), to, places);
  if (moves.length > 1) return whichOne(t, moves);
  const [move] = moves;
  return [move.from.name, move.to.name, `${move.count}`, ...rest];
}

/** The same where every card goes to one place, so that a move is only FROM. */
export function rephraseTo(
  t: Visible,
  places: Places,
  to: Place,
  typed: readonly string[],
): readonly string[] | string {
  const words = withoutNouns(typed, places);
  const meant = rephrase(t, places, words.length === 1 ? [...words, to.name] : words);
  if (typeof meant === 'string') return meant;
  return [to.name, `${to.name} 1`].includes(meant.slice(1).join(' ')) ? [meant[0]] : meant;
}

/** "column 3" is "3". */
function withoutNouns(words: readonly string[], { targets }: Places): string[] {
  const isNoun = (word: string, i: number): boolean =>
    targets.some(({ label }) => label === `${word} ${words[i + 1]}`);
  return words.filter((word, i) => !isNoun(word, i));
}

function placesNamed(places: readonly Place[], word: string): Place[] {
  const named = places.filter(({ name }) => name === word);
  const isMeant = ({ name, label }: Place): boolean =>
    keyOfPlace(name) === word || label.replace(/^the /, '') === word;
  return named.length > 0 ? named : places.filter(isMeant);
}

function liftsNamed(t: Visible, { sources }: Places, word: string): Lift[] {
  const card = parseCard(word);
  const piles = placesNamed(sources, word);
  if (piles.length > 0 || card === undefined) return piles.map((from) => ({ from }));
  return sources.flatMap((from) => {
    const cards = [...from.pile(t, card)];
    return cards.includes(card) ? [{ from, count: cards.length - cards.lastIndexOf(card) }] : [];
  });
}

function targetNamed(t: Visible, { targets }: Places, word: string): Place | undefined {
  const card = parseCard(word);
  return placesNamed(targets, word)[0] ?? targets.find((to) => to.pile(t, card).top === card);
}

function moveFor(
  t: Visible,
  { from, count }: Lift,
  to: Place | undefined,
  { targets }: Places,
): Transfer | undefined {
  if (to !== undefined) {
    const transfer = { from, to, count: count ?? Math.max(1, longestMove(t, from, to)) };
    return isLegal(t, transfer) ? transfer : undefined;
  }
  const all = transfersFrom(t, from, targets);
  return obviousAmong(t, count === undefined ? all : all.filter((each) => each.count === count));
}

/** The one to explain, of several that cannot move. */
function likeliest(t: Visible, lifts: readonly Lift[]): Lift {
  return lifts.find(({ from, count = 1 }) => count <= movable(t, from)) ?? lifts[0];
}

function whyNot(t: Visible, lift: Lift, to: Place | undefined, { targets }: Places): string {
  const { from, count } = lift;
  const most = movable(t, from);
  if (to && count === undefined) return whyNoMove(t, from, to);
  if (to || (count ?? 1) > most)
    return refusalOf(t, { from, to: to ?? targets[0], count: count ?? 1 });
  const where = transfersFrom(t, from, targets).length > 0 ? 'nowhere better' : 'nowhere';
  return `${cardText(cardAt(from.pile(t), count ?? most))} has ${where} to go.`;
}

function whichOne(t: Visible, moves: readonly Transfer[]): string {
  const ways = moves.map(
    ({ from, count }) => `${cardText(cardAt(from.pile(t), count))} from ${from.label}`,
  );
  return `Which one: ${listOf(ways, 'or')}?`;
}
