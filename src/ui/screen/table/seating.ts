import chunk from 'lodash/chunk';
import range from 'lodash/range';
import { NO_CARD } from '../../../cards/card';
import type { Card, Seat } from '../../../cards/card';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import type { SceneSpot } from '../../../engine/view/spots';
import { shortened } from '../../../text/width';
import { signed } from '../../sheet-text';
import { NOTHING, column, flow, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { hasRows, rowsBlock } from '../tableau/rows';
import { SIZES, withChips } from './card-art';
import type { Size } from './card-art';
import { emptyPlace, fan } from './fan';
import type { Fit } from './fan';
import { NO_MARKS, layElsewhere, layHand, withMark } from './marks';
import { hasTally } from './scores';
import { contentsOf, headingOf, spotsBlock, wordsOf } from './spot';
import type { MarkedScene } from './spot';
import { caption, phrasesOf } from './wording';

/** How large the cards are in each part of the table. */
export interface Scale {
  readonly own: Size;
  readonly middle: Size;
  readonly others: Size;
  /** The most that a middle in rows may take, if its cards' size is not to decide that. */
  readonly rowsHeight?: number;
}

/** The table from its far side to the player's. */
export interface Bands {
  readonly far: Block;
  readonly middle: Block;
  readonly near: Block;
}

/** The narrowest place that holds a name, a score and a few cards. */
const NARROWEST_SEAT = 18;

/** Chooses where everyone sits from the shape of the scene. No game is known by name. */
export function seat(marked: MarkedScene, scale: Scale, width: number): Bands {
  const { scene } = marked;
  if (isFaceOff(scene)) return faceOff(marked, scale, width);
  const near = ownSeat({ size: scale.own, width }, marked);
  if (hasBets(scene)) return { far: NOTHING, middle: ringTable(marked, scale, width), near };
  const isRound = scene.seats.length === 4 || (scene.seats.length === 3 && trickIn(scene));
  const needsWidth = scene.house || hasRows(scene) || hasTally(scene) || scene.holes !== undefined;
  if (isRound && !needsWidth) return { ...roundTable(marked, scale, width), near };
  const others = opposite(marked, scale, width);
  if (scene.house && scene.middle.length === 1 && scene.middle[0].style === 'stack') {
    return { far: houseWithShoe(scene.house, marked, scale, width), middle: others, near };
  }
  const house = scene.house ? houseBlock(scene.house, marked, scale.middle, width) : NOTHING;
  return { far: column([house, others]), middle: middleBlock(marked, scale, width), near };
}

function hasBets({ seats, house }: Scene): boolean {
  return seats.length > 1 && seats[0].bet !== undefined && !house;
}

function isFaceOff({ seats, house }: Scene): boolean {
  const hasOnlyPictures = seats.every(
    ({ hand, beside }) => !hand && beside.length > 0 && beside.every(({ picture }) => picture),
  );
  return seats.length === 2 && !house && hasOnlyPictures;
}

function faceOff(marked: MarkedScene, scale: Scale, width: number): Bands {
  const fit = { size: scale.own, width: Math.min(37, (width >> 1) - 2) };
  const [own, other] = [0, 1].map((each) => within(facingSeat(each, fit, marked), fit.width));
  const pair = row([own, textBlock([[span('vs', 'caption')]]), other]);
  const middle = within(middleBlock(marked, scale, width), 0, 4);
  return {
    far: NOTHING,
    middle: column([pair, middle], scale.own === 'chip' ? 0 : 1),
    near: NOTHING,
  };
}

/** The other seats in even rows, in the order of play. */
function opposite(marked: MarkedScene, scale: Scale, width: number): Block {
  const seats = range(1, marked.scene.seats.length);
  const rows = Math.ceil(seats.length / Math.min(4, Math.floor(width / NARROWEST_SEAT)));
  const perRow = Math.ceil(seats.length / rows);
  const share = Math.floor(width / perRow);
  const fit = { size: scale.others, width: perRow > 1 ? share - SEAT_GAP : share };
  const places = seats.map((each) => within(otherSeat(each, fit, marked), share));
  return column(chunk(places, perRow).map((each) => row(each, 0, 'start')));
}

function middleBlock(marked: MarkedScene, scale: Scale, width: number): Block {
  const [{ middle }, size] = [marked.scene, scale.middle];
  if (hasRows(marked.scene)) return rowsBlock(marked, size, width, scale.rowsHeight);
  const trick = trickIn(marked.scene);
  const rest = middle.filter((spot) => spot !== trick);
  if (!trick) return spotsBlock(rest, { size, width }, marked);
  const centre = trickBlock(trick, { size, width }, marked);
  const side = (width - centre.width) >> 1;
  const aside = spotsBlock(rest, { size, width: side - 2 }, marked);
  return row([space(side, 0), centre, within(aside, side)]);
}

/** Three columns: west, then north above the middle, then east. Spare spots go in a corner. */
function roundTable(marked: MarkedScene, scale: Scale, width: number): Omit<Bands, 'near'> {
  const { scene } = marked;
  const side = Math.floor(width * 0.3);
  const inner = { size: scale.middle, width: width - 2 * side };
  const dummy = COMPASS[scene.seats.length].indexOf(dummyIn(scene) ?? -1);
  const [, west, top, east] = COMPASS[scene.seats.length].map((each, point) => {
    const room = point !== NORTH ? side : dummy === NORTH ? width : inner.width;
    const size = point === dummy ? dummySize(scale) : scale.others;
    return each ? otherSeat(each, { size, width: room }, marked) : NOTHING;
  });
  // A dummy needs the whole width at the far side, and the whole depth at the left or right.
  const [far, north] = dummy === NORTH ? [top, NOTHING] : [NOTHING, top];
  const corner = cornerOf(marked, { size: scale.others, width: side - 2 * SEAT_GAP });
  const centre = within(column([north, centreOf(marked, inner)]), inner.width);
  const shoulder = Math.max(north.height, corner.height);
  const flank = (point: number, place: Block): Block => {
    if (point === dummy) return within(place, side, centre.height);
    const above = point === (dummy === EAST ? WEST : EAST) ? corner : NOTHING;
    return column([within(above, side, shoulder), within(place, side, centre.height - shoulder)]);
  };
  return { far, middle: row([flank(WEST, west), centre, flank(EAST, east)], 0, 'start') };
}

/** The seat of the one other hand that lies face up while the round is played. */
export function dummyIn({ seats, turn }: Scene): Seat | undefined {
  const shown = range(1, seats.length).filter((each) => isFaceUp(seats[each].hand));
  return shown.length === 1 && turn !== undefined ? shown[0] : undefined;
}

export function isFaceUp(hand: SceneSpot | undefined): boolean {
  return hand !== undefined && hand.groups[0][0] !== NO_CARD;
}

/** Its cards keep their frames for as long as the player's own do. */
function dummySize({ own, middle }: Scale): Size {
  return middle === 'chip' && own !== 'chip' ? 'small' : middle;
}

function cornerOf(marked: MarkedScene, fit: Fit): Block {
  const trick = trickIn(marked.scene);
  const spare = trick ? marked.scene.middle.filter((spot) => spot !== trick) : [];
  return spotsBlock(spare, fit, marked);
}

/** What a round table is round. It keeps a trick's room while it is bare. */
function centreOf(marked: MarkedScene, fit: Fit): Block {
  const { middle } = marked.scene;
  const trick = trickIn(marked.scene);
  if (trick) return trickBlock(trick, fit, marked);
  return middle.length > 0 ? spotsBlock(middle, fit, marked) : space(1, 2 * SIZES[fit.size].height);
}

function houseBlock(house: SceneSpot, marked: MarkedScene, size: Size, width: number): Block {
  const heading = caption(headingOf(house, width, marked), width);
  return column([heading, contentsOf(house, { size, width }, marked)]);
}

/** As in a casino, the one pile stands at the dealer's side. */
function houseWithShoe(house: SceneSpot, marked: MarkedScene, scale: Scale, width: number): Block {
  const side = Math.floor(width / 6);
  const shoe = spotsBlock(marked.scene.middle, { size: scale.others, width: side }, marked);
  const centre = houseBlock(house, marked, scale.middle, width - 2 * side);
  return row([space(side, 0), within(centre, width - 2 * side), within(shoe, side)], 0, 'end');
}

// The table of a game with bets: the others sit round the middle, in the order of play.

/** By the number of other seats: how many sit at each side. The rest sit opposite. */
const AT_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2];

type Sizes = Readonly<Record<'middle' | 'others', Size>>;

function ringTable(marked: MarkedScene, sizes: Sizes, width: number): Block {
  const others = range(1, marked.scene.seats.length);
  const count = AT_EACH_SIDE[others.length];
  const side = count > 0 ? Math.floor(width / 4) : 0;
  const opposite = others.slice(count, others.length - count);
  const share = Math.floor(width / Math.max(opposite.length, count > 0 ? 3 : 0));
  const places = (seats: Seat[], room: number): Block[] =>
    seats.map((seat) => within(seatBlock(seat, { size: sizes.others, width: room }, marked), room));
  const gap = sizes.others === 'chip' ? 0 : 1;
  const left = column(places(others.slice(0, count).reverse(), side), gap);
  const right = column(places(others.slice(others.length - count), side), gap);
  const inner = width - 2 * side;
  const centre = within(
    centreBlock({ size: sizes.middle, width: inner - 2 * SEAT_GAP }, marked),
    inner,
  );
  const far = row(places(opposite, share - SEAT_GAP), SEAT_GAP, 'start');
  return column([far, row([left, centre, right])], gap);
}

/** The cards, and beneath them whatever is only words, such as the pots. */
function centreBlock(fit: Fit, marked: MarkedScene): Block {
  const { middle } = marked.scene;
  const words = middle
    .filter(({ style }) => style === 'text')
    .map((spot) => textBlock(wordsOf(spot, fit.width, marked)));
  const cards = middle.filter(({ style }) => style !== 'text');
  return column([spotsBlock(cards, fit, marked), flow(words, fit.width, 3)]);
}

/** A seat keeps its height through a round, whatever it bets and whether or not it folds. */
function seatBlock(seat: Seat, fit: Fit, marked: MarkedScene): Block {
  const { scene } = marked;
  const state = phrasesOf(stateOf(scene.seats[seat]), 'caption', fit.width);
  const heading = caption([nameOf(seat, fit.width, scene), ...state], fit.width);
  const body = belongingsOf(scene.seats[seat], fit, marked);
  return column([heading, row([body, space(0, SIZES[fit.size].height + 1)], 0, 'start')]);
}

/** A hand that has been given up leaves only words. */
function belongingsOf(seat: SceneSeat, fit: Fit, marked: MarkedScene): Block {
  const { hand, beside, score, bet, stake, isOut, isPlaying } = seat;
  const { width } = fit;
  const chips = isOut ? [] : phrasesOf(score, isPlaying ? 'plain' : 'caption', width);
  if (!isPlaying && hand?.groups[0][0] === NO_CARD) {
    return caption([...chips, ...phrasesOf(bet, 'caption', width)], width);
  }
  const held = hand ? contentsOf(hand, fit, marked) : NOTHING;
  const cards = row([held, spotsBlock(beside, fit, marked)], 1);
  const staked = withChips(phrasesOf(bet, 'strong', width), stake, width);
  const notes = [...phrasesOf(hand?.note, 'accent', width), ...staked];
  if (fit.size !== 'chip') return column([cards, caption([...chips, ...notes], width)]);
  return column([flow([cards, textBlock(chips)], width, 1), caption(notes, width)]);
}

const [WEST, NORTH, EAST] = [1, 2, 3];

/** By the number of seats: who sits to the south, west, north and east. */
const COMPASS: Record<number, readonly (number | undefined)[]> = {
  2: [0, undefined, 1, undefined],
  3: [0, 1, undefined, 2],
  4: [0, 1, 2, 3],
};

/** The spot whose cards can each be laid towards the seat that played it, if there is one. */
export function trickIn({ middle, seats }: Scene): SceneSpot | undefined {
  const isTrick = ({ playedBy, style, groups }: SceneSpot): boolean =>
    style === 'fan' && playedBy !== undefined && new Set(playedBy).size === groups.flat().length;
  return seats.length in COMPASS ? middle.find(isTrick) : undefined;
}

function trickBlock(trick: SceneSpot, fit: Fit, { scene, marks }: MarkedScene): Block {
  const { seats } = scene;
  const cards = trick.groups.flat();
  const [south, west, north, east] = COMPASS[seats.length].map((seat) => {
    if (seat === undefined) return NOTHING;
    const card = cards[trick.playedBy?.indexOf(seat) ?? -1];
    if (card !== undefined) return fan([[layElsewhere(card, scene, marks)]], fit, scene.pack);
    const place = emptyPlace(fit.size);
    return seats[seat].isPlaying ? place : space(place.width, place.height);
  });
  const above = north === NOTHING ? space(0, SIZES[fit.size].height >> 1) : north;
  const cross = row([west, column([above, south]), east], 1);
  return column([cross, caption(phrasesOf(trick.note, 'strong', fit.width), fit.width)]);
}

const LONGEST_NAME = 30;
/** The least between two places. One column would read as a space between words. */
const SEAT_GAP = 2;

/** The player's place: what lies before them, their hand, and their name beneath. */
function ownSeat(fit: Fit, marked: MarkedScene): Block {
  const { hand, beside } = marked.scene.seats[0];
  const spots = beside.filter(({ style }) => style !== 'text');
  const words = beside.filter(({ style }) => style === 'text');
  const phrases = [
    ...plateOf(0, fit.width, marked),
    ...phrasesOf(hand?.note, 'accent', fit.width),
    ...words.flatMap((spot) => wordsOf(spot, fit.width, marked)),
  ];
  const cards = [spotsBlock(spots, fit, marked), ownHand(fit, marked)];
  const isBare = !hand && spots.length === 0;
  const held = isBare ? placeKept(fit, marked, 1) : flow(cards, fit.width, 3);
  return column([held, caption(phrases, fit.width)]);
}

/** Another's place: their name, and beneath it their hand and what lies before them. */
function otherSeat(seat: Seat, fit: Fit, marked: MarkedScene): Block {
  const { hand, beside, isOut } = marked.scene.seats[seat];
  const { width } = fit;
  const plate = plateOf(seat, width, marked);
  const note = phrasesOf(hand?.note, 'accent', width);
  const kept = isOut || beside.length > 0 ? NOTHING : placeKept(fit, marked, 0);
  const held = hand ? otherHand(seat, hand, fit, marked) : kept;
  const cards = flow([held, spotsBlock(beside, fit, marked)], width, 2);
  const heading = caption([...plate, ...note], width);
  if (heading.height === 1) return column([heading, cards]);
  return column([caption(plate, width), cards, caption(note, width)]);
}

/** A hand that the player plays is marked as their own is. A partner's keeps the room for that. */
function otherHand(seat: Seat, hand: SceneSpot, fit: Fit, marked: MarkedScene): Block {
  const { scene } = marked;
  if (scene.turn === 0 && scene.playsFor === seat) return handToPlay(hand, [], fit, marked);
  const isAcross = seat === dummyIn(scene) && COMPASS[scene.seats.length]?.[NORTH] === seat;
  const cards = contentsOf(hand, fit, marked);
  return isAcross && scene.seats.length > 2 ? column([space(0, 1), cards]) : cards;
}

/** A seat whose only possessions are pictures, shown with the name on top. */
function facingSeat(seat: Seat, fit: Fit, marked: MarkedScene): Block {
  const plate = caption(plateOf(seat, fit.width, marked), fit.width);
  return column([plate, spotsBlock(marked.scene.seats[seat].beside, fit, marked)]);
}

/** Holds the room of a hand that has run out, so that the table keeps still to the round's end. */
function placeKept({ size }: Fit, { scene }: MarkedScene, headroom: number): Block {
  const isScoring = scene.turn === undefined || hasTally(scene);
  return isScoring ? NOTHING : space(1, SIZES[size].height + headroom);
}

function ownHand(fit: Fit, { scene, marks }: MarkedScene): Block {
  const [{ hand }] = scene.seats;
  const isResting = scene.playsFor !== undefined && scene.turn === 0;
  const marked = { scene, marks: isResting ? NO_MARKS : marks };
  return hand ? handToPlay(hand, scene.newest, fit, marked) : NOTHING;
}

function handToPlay(
  { groups }: SceneSpot,
  newest: readonly Card[],
  fit: Fit,
  { scene, marks }: MarkedScene,
): Block {
  const isOver = scene.turn === undefined;
  const laid = layHand(groups.flat(), isOver ? [] : newest, marks).map((each) =>
    withMark(each, scene),
  );
  const inGroups = groups.map(({ length }) => laid.splice(0, length));
  const headroom = !isOver || inGroups.flat().some(({ mark }) => mark);
  return fan(inGroups, { ...fit, headroom }, scene.pack);
}

function nameOf(seat: Seat, width: number, scene: Scene): Line {
  const { name, isOut } = scene.seats[seat];
  const shown = shortened(name, Math.min(LONGEST_NAME, width - 4));
  const idle = span(shown, isOut ? 'caption' : 'strong');
  // Against the house, a round is not won from the other seats.
  const sheet = scene.house && !scene.sheet?.isFinal ? undefined : scene.sheet;
  const hasWon = sheet?.sides.some(({ places, isWinner }) => isWinner && places.includes(seat));
  const sign =
    (seat === (scene.playsFor ?? scene.turn) && '▶') || (hasWon && scene.seats.length > 1 && '★');
  return [sign ? span(` ${sign} ${shown} `, 'lit') : idle];
}

function plateOf(seat: Seat, width: number, { scene }: MarkedScene): Line[] {
  const { score, bet, stake, isOut } = scene.seats[seat];
  return [
    nameOf(seat, width, scene),
    ...phrasesOf(score, isOut ? 'caption' : 'plain', width),
    ...phrasesOf(bet === undefined ? gainOf(seat, scene) : '', 'accent', width),
    ...phrasesOf(stateOf(scene.seats[seat]), 'caption', width),
    ...withChips(phrasesOf(bet, 'strong', width), stake, width),
  ];
}

/** What the round that has just ended has brought. */
function gainOf(seat: Seat, { sheet }: Scene): string {
  const side = sheet?.sides.findIndex(({ places }) => places.includes(seat)) ?? -1;
  const gain = sheet?.rounds.at(-1)?.gains[side];
  return gain ? signed(gain) : '';
}

function stateOf({ isOut, role, chosen }: SceneSeat): string {
  if (isOut) return 'out';
  const choice = chosen && (chosen === true ? 'has chosen' : `chose ${chosen}`);
  return [role, choice].filter(Boolean).join(', ');
}
