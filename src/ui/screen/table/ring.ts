// The table of a game with bets: the others sit round the middle, in the order of play.

import range from 'lodash/range';
import { NO_CARD } from '../../../cards/card';
import type { Seat } from '../../../cards/card';
import type { SceneSeat } from '../../../engine/view/scene';
import { NOTHING, column, flow, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZES } from './card-art';
import type { Size } from './card-art';
import { withChips } from './chips';
import type { Fit } from './fan';
import { SEAT_GAP, nameOf, stateOf } from './seat';
import { contentsOf, spotsBlock, wordsOf } from './spot';
import type { MarkedScene } from './spot';
import { caption, phrasesOf } from './wording';

/** By the number of other seats: how many sit at each side. The rest sit opposite. */
const AT_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2];

type Sizes = Readonly<Record<'middle' | 'others', Size>>;

export function ringTable(marked: MarkedScene, sizes: Sizes, width: number): Block {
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
