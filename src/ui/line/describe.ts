import groupBy from 'lodash/groupBy';
import uniq from 'lodash/uniq';
import { NO_CARD } from '../../cards/card';
import type { Card } from '../../cards/card';
import { handInPlay } from '../../engine/view/scene';
import type { Scene, SceneSeat } from '../../engine/view/scene';
import { ownerOf } from '../../engine/view/spots';
import type { ScenePlace, SceneSpot } from '../../engine/view/spots';
import { wordsAt } from '../../room/offers';
import type { Offer } from '../../room/offers';
import type { SetOffer } from '../../room/set-offer';
import { capitalized, counted, listOf } from '../../text/english';
import { PAGE_WIDTH, gathered } from '../../text/width';
import { NOTHING_HIDDEN } from '../front';

// A scene in words: all that the full screen would draw.

const FEW = 5;

function cardsText(cards: readonly Card[], { pack }: Scene): string {
  const faces = cards.filter((card) => card !== NO_CARD).map(pack.text);
  const down = cards.length - faces.length;
  if (down === 0) return faces.join(' ');
  const hidden = `${counted(down, 'card')} face down`;
  return faces.length > 0 ? `${faces.join(' ')} and ${hidden}` : hidden;
}

function contents(spot: SceneSpot, scene: Scene): string {
  const { groups, style, playedBy } = spot;
  if (spot.places) return formationParts(spot.places, scene).join('; ');
  if (style === 'column') return columnText(spot, scene);
  const cards = groups.flat();
  const top = cards.at(-1);
  if (top === undefined) return 'empty';
  if (style === 'stack') {
    const size = counted(cards.length, 'card');
    return top === NO_CARD
      ? size
      : spreadText(spot, scene) + (spot.place && cards.length === 1 ? '' : ` (${size})`);
  }
  if (playedBy !== undefined) {
    const by = (i: number): string => scene.seats[playedBy[i]].name;
    return cards.map((card, i) => `${cardsText([card], scene)} (${by(i)})`).join(', ');
  }
  // A group that is only face down, such as a hole card, is part of the one before it.
  return cards.includes(NO_CARD)
    ? cardsText(cards, scene)
    : groups.map((group) => cardsText(group, scene)).join(' | ');
}

/** "Discard: KC (3 cards)." */
function brief(spot: SceneSpot, scene: Scene): string[] {
  const isCards = spot.picture === undefined && (spot.groups.length > 0 || !spot.note);
  const parts = [isCards ? contents(spot, scene) : '', spot.note].filter(Boolean);
  if (spot.label && !isCards && spot.note?.includes(':')) return [`${spot.label} (${spot.note}).`];
  const label = spot.label && `${spot.label}: `;
  return parts.length > 0 ? [`${label}${parts.join(', ')}.`] : [];
}

/** "Your hand contains: AC 5D 9H", with its note below. */
function held(spot: SceneSpot | undefined, scene: Scene): string[] {
  if (spot === undefined || spot.groups.length === 0) return [];
  const note = [spot.note, spot.active && 'in play'].filter(Boolean).join(', ');
  return [`${spot.label} contains: ${contents(spot, scene)}`, ...(note ? [`  (${note})`] : [])];
}

function isFaceUp(spot: SceneSpot | undefined): boolean {
  return spot?.groups.some((group) => group.some((card) => card !== NO_CARD)) ?? false;
}

/** The player's own cards. */
export function ownHand(scene: Scene, isHeard: boolean = false): string[] {
  if (scene.isWatched) return [];
  const [{ hand, beside }] = scene.seats;
  if (isHeard && hand?.isBySuit && hand.groups[0].length > FEW) return bySuit(hand, scene);
  const spread = hand === undefined ? beside.filter(isFaceUp) : [hand];
  return spread.flatMap((spot) => held(spot, scene));
}

/** A listener hears each suit's name once: "clubs two, jack; hearts ace". */
function bySuit({ label, groups, note }: SceneSpot, { pack }: Scene): string[] {
  const faces = groups.flat().map((card) => pack.faceOf(card));
  const suits = Object.values(
    groupBy(faces, ({ suit, row, height }) => (suit ? row : row + height)),
  ).map((alike) => {
    const [{ suit, rank }] = alike;
    if (suit === undefined) return counted(alike.length, rank.name, rank.plural);
    return `${suit.name} ${alike.map((each) => each.rank.name).join(', ')}`;
  });
  return [`${label} contains: ${suits.join('; ')}.`, ...(note ? [`  (${note})`] : [])];
}

/** All that the full screen would show. */
export function whole(scene: Scene, isHeard: boolean): string[] {
  const { status, goal, round, patience } = scene;
  const progress = patience ? [] : [`Round ${round}${goal ? `, ${goal}` : ''}.`];
  const table = [...otherHands(scene), ...middle(scene), ...standings(scene)];
  return [...progress, ...ownHand(scene, isHeard), ...table, ...(status ? [status] : [])];
}

export function newest({ newest, pack }: Scene): string[] {
  return newest.length > 1 ? [`New in your hand: ${pack.texts(newest)}`] : [];
}

/** The other hands, so far as they are face up. */
export function otherHands(scene: Scene): string[] {
  const others = scene.seats.slice(scene.isWatched ? 0 : 1);
  const spots = [scene.house, ...others.map(({ hand }) => hand)].filter(isFaceUp);
  return spots.flatMap((spot) => held(spot, scene));
}

function peeked(spot: SceneSpot, scene: Scene): string[] {
  if (!spot.isPeeked) return [];
  if (spot.style !== 'stack') return brief(spot, scene);
  return [`${spot.label}, from the top: ${cardsText(spot.groups.flat().reverse(), scene)}.`];
}

/** What a peek shows. */
export function secrets(scene: Scene): string[] {
  const choices = scene.seats
    .slice(1)
    .flatMap(({ name, chosen }) =>
      typeof chosen === 'string' ? [`${name} chose ${chosen}.`] : [],
    );
  const piles = labelled(scene.middle).flatMap((spot) => peeked(spot, scene));
  const beside = scene.seats.flatMap(({ name, beside }) =>
    beside.flatMap((spot) => peeked(spot, scene)).map((text) => `${name}, ${text}`),
  );
  const lines = [...otherHands(scene), ...choices, ...piles, ...beside];
  return lines.length > 0 ? lines : [NOTHING_HIDDEN];
}

/** Each row starts a line, and each column has its own, so that a listener can step through them. */
function rowsOf(scene: Scene): string[] {
  const lines = groupBy(merged(labelled(scene.middle)), ({ row, style, label, places }) =>
    style === 'column' || places ? `${row} ${label}` : `${row} `,
  );
  return Object.values(lines).flatMap((spots) =>
    spots[0].places
      ? formationLines(spots[0], scene)
      : packed(spots.flatMap((spot) => brief(spot, scene))),
  );
}

function formationLines({ label, note, places = [] }: SceneSpot, scene: Scene): string[] {
  const rows = formationParts(places, scene).map((part) => `  ${capitalized(part)}.`);
  return [`${[label, note].filter(Boolean).join(', ')}:`, ...rows];
}

/** Each row that has a card, and then what is uncovered: "row 2: 4C gap down", "uncovered: 4C". */
function formationParts(places: readonly ScenePlace[], scene: Scene): string[] {
  const isFilled = ({ groups }: ScenePlace): boolean => groups.length > 0;
  const between = places.some(({ place, isSecret }) => place || isSecret) ? ', ' : ' ';
  const told = (some: readonly ScenePlace[]): string => {
    const words = some.map((place) => placeText(place, scene));
    return words.every((word) => word === 'down')
      ? `${words.length} face down`
      : words.join(between);
  };
  const rows = Object.values(groupBy(places, 'row')).filter((row) => row.some(isFilled));
  if (rows.length === 0) return ['empty'];
  const parts = rows.map((row) => `row ${row[0].row + 1}: ${told(row)}`);
  const uncovered = places.filter((place) => isFilled(place) && !place.isCovered);
  return places.some(({ overlaps }) => overlaps)
    ? [...parts, `uncovered: ${told(uncovered)}`]
    : parts;
}

/** With the name that a command knows it by: "3 is 9H". */
function placeText({ groups, place, isSecret }: ScenePlace, { pack }: Scene): string {
  const card = groups.flat().at(-1);
  const face = card === undefined ? 'gap' : card === NO_CARD ? 'down' : pack.text(card);
  return `${place ? `${place.from} is ` : ''}${face}${isSecret ? ' (face down)' : ''}`;
}

export function middle(scene: Scene): string[] {
  const beside = scene.seats.flatMap((seat, index) => {
    const isToldAsHand = index === 0 && seat.hand === undefined && !scene.isWatched;
    const spots = seat.beside.filter((spot) => !(isToldAsHand && isFaceUp(spot)));
    return spots.flatMap((spot) => brief(spot, scene)).map((text) => `${seat.name}, ${text}`);
  });
  return [
    ...rowsOf(scene),
    ...packed(beside),
    ...scene.seats.flatMap((seat) => meldsOf(seat, scene)),
  ];
}

/** "Robin, meld 2: 4S 5S 6S." */
function meldsOf({ name: seat, melds = [] }: SceneSeat, { pack }: Scene): string[] {
  const owner = ownerOf(seat, melds);
  return packed(
    melds.map(
      ({ noun, name, cards, note }) =>
        `${owner}, ${noun} ${name}: ${pack.texts(cards)}${note ? `, ${note}` : ''}.`,
    ),
  );
}

export function standings({ seats, turn, patience }: Scene): string[] {
  if (patience) {
    const { deal, moves, seconds = 0 } = patience;
    const time = seconds < 60 ? '' : ` in ${counted(Math.floor(seconds / 60), 'minute')}`;
    return [`${deal ? `Deal ${deal}: ` : ''}${counted(moves, 'move')}${time}, ${seats[0].score}.`];
  }
  const standing = ({ name, role, score, bet, isOut, hand }: SceneSeat): string => {
    const size = hand && !isFaceUp(hand) && turn !== undefined ? hand.groups.flat().length : 0;
    const who = role ? `${name} (${role})` : name;
    const more = bet ?? (size > 0 ? counted(size, 'card') : '');
    const facts = [isOut ? 'out' : score, more].filter(Boolean).join(', ');
    return facts ? `${who}: ${facts}.` : role && `${who}.`;
  };
  return packed(seats.map(standing).filter(Boolean));
}

export function scoresNow(scene: Scene): string[] {
  if (scene.patience) return standings(scene);
  const scores = scene.seats.flatMap(({ name, score }) => (score ? `${name}: ${score}.` : []));
  return packed([`Round ${scene.round} is in play.`, ...target(scene), ...scores]);
}

/** "Game to 100." */
export function target({ goal }: Scene): string[] {
  return goal ? [`${capitalized(goal)}.`] : [];
}

export function commands(offers: readonly Offer[], scene: Scene): string[] {
  const hand = handInPlay(scene);
  const asHeld = (cards: readonly Card[]): Card[] =>
    [...cards].sort((a, b) => hand.indexOf(a) - hand.indexOf(b));
  const offered = (offer: Offer): string => {
    const { usage, word, cards, choices, combinations, piles, sets } = offer;
    if (piles) return usage;
    const isNarrowed = cards !== undefined && cards.length !== hand.length;
    const single = isNarrowed ? cardsText(asHeld(cards), scene) : choices?.join(', ');
    const among = combinations ? argumentsText(offer) : sets ? setsText(sets, single) : single;
    return `${usage.startsWith(word) ? usage : `${usage} ${word}`}${among ? ` (${among})` : ''}`;
  };
  const legal = offers.filter(({ piles, sets }) => piles?.routes.length !== 0 && !sets?.isEmpty);
  return [`You can: ${legal.map(offered).join(', ')}, ? help`];
}

/** Each way to play if there are few, or else how one begins. */
function setsText({ ways, firsts }: SetOffer, cards: string | undefined): string | undefined {
  if (ways !== undefined) return ways.join('; ');
  const start = firsts.length > 0 ? `first ${listOf(firsts, 'or')}` : cards;
  return [start, 'type moves for a list'].filter(Boolean).join('; ');
}

/** What each argument may be: "Robin, Wren; 2, 7". */
function argumentsText({ combinations = [], mayEndUnsaid }: Offer): string {
  // The last then depends on those before it.
  if (mayEndUnsaid) return combinations.map((words) => words.join(' ')).join(', ');
  const most = Math.max(...combinations.map((words) => words.length));
  return Array.from({ length: most }, (_, i) => wordsAt(combinations, i).join(', ')).join('; ');
}

/** Puts short sentences on one line while they fit a page, where an answer may be shown. */
function packed(sentences: readonly string[]): string[] {
  const lines = gathered(sentences, (line, next) => [...line, next].join(' ').length <= PAGE_WIDTH);
  return lines.map((line) => line.join(' '));
}

/** "3 face down, then 9H 8S". The card that can be built on is heard last. */
function columnText({ under = [], groups }: SceneSpot, { pack }: Scene): string {
  const isPeeked = under.some((card) => card !== NO_CARD);
  const hidden = isPeeked ? `${pack.texts(under)} face down` : `${under.length} face down`;
  const cards = groups.flat();
  const faces = cards.includes(NO_CARD) ? counted(cards.length, 'card') : pack.texts(cards);
  return [under.length > 0 && hidden, faces].filter(Boolean).join(', then ') || 'empty';
}

/** "9S, on 4C 2D": the cards that a stack spreads, the top one first. */
function spreadText({ groups, spread = 1 }: SceneSpot, { pack }: Scene): string {
  const [top, ...beneath] = groups.flat().slice(-spread).reverse();
  return pack.text(top) + (beneath.length > 0 ? `, on ${pack.texts(beneath)}` : '');
}

/** A spot in a row that has no label goes by where it lies. */
function labelled(spots: readonly SceneSpot[]): SceneSpot[] {
  return spots.map((spot) => {
    const { label, row, slot = 0, style, groups } = spot;
    if (label || row === undefined) return spot;
    if (style === 'column') return { ...spot, label: `Column ${slot + 1}` };
    return { ...spot, label: `Row ${row + 1}`, style: groups.flat().length > 1 ? style : 'fan' };
  });
}

/** Piles that lie side by side under one label are told as one, by the cards that show. */
function merged(spots: readonly SceneSpot[]): SceneSpot[] {
  const runs = gathered(spots, ([first], spot) => areAlike(first, spot));
  return runs.map((run) => (run.length > 1 ? asOne(run) : run[0]));
}

function areAlike(one: SceneSpot, other: SceneSpot): boolean {
  const isOnlyCards = ({ style, row, picture, playedBy, places }: SceneSpot): boolean =>
    style !== 'column' && !places && row !== undefined && !picture && !playedBy;
  return [one, other].every(isOnlyCards) && one.row === other.row && one.label === other.label;
}

function asOne(run: readonly SceneSpot[]): SceneSpot {
  const shown = run
    .map(({ style, groups }) => groups.flat().slice(style === 'stack' ? -1 : 0))
    .filter((cards) => cards.length > 0);
  const groups = shown.some((cards) => cards.length > 1) ? shown : [shown.flat()];
  const note = uniq(run.flatMap((spot) => spot.note ?? [])).join(', ');
  return { ...run[0], style: 'fan', groups, note };
}
