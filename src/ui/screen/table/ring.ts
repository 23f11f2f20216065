// The table of a game with bets: the others sit round the middle, in the order of play.

import range from 'lodash/range';
import { NO_CARD } from '../../../cards/card';
import type { Seat } from '../../../cards/card';
import type { SceneSeat } from '../../../engine/view/scene';
import { NOTHING, column, flow, row, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import type { Line } from '../drawing/text';
import type { Ink } from '../drawing/theme';
import { SIZES } from './card-art';
import type { Size } from './card-art';
import type { Fit } from './fan';
import { nameOf, stateOf } from './seat';
import { contentsOf, spotsBlock, wordsOf } from './spot';
import type { MarkedScene } from './spot';
import { caption, phrasesOf } from './wording';

interface Belongings {
  readonly cards: Block;
  readonly chips: Line[];
  readonly notes: Line[];
}

/** By the number of other seats: how many sit at each side. The rest sit opposite. */
const AT_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2];

export function ringTable(
  marked: MarkedScene,
  sizes: { middle: Size; others: Size },
  width: number,
): Block {
  const others = range(1, marked.scene.seats.length);
  const count = AT_EACH_SIDE[others.length];
  const side = count > 0 ? Math.floor(width / 4) : 0;
  const opposite = others.slice(count, others.length - count);
  const share = Math.floor(width / Math.max(opposite.length, count > 0 ? 3 : 0));
  const place = (seat: Seat, room: number): Block =>
    within(seatBlock(seat, { size: sizes.others, width: room }, marked), room);
  const flank = (seats: Seat[]): Block => column(seats.map((seat) => place(seat, side)));
  const inner = width - 2 * side;
  const centre = within(centreBlock({ size: sizes.middle, width: inner - 2 }, marked), inner);
  const [left, right] = [others.slice(0, count).reverse(), others.slice(others.length - count)];
  const far = row(
    opposite.map((seat) => place(seat, share)),
    0,
    'start',
  );
  return column([far, row([flank(left), centre, flank(right)])], sizes.others === 'chip' ? 0 : 1);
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
  const { width, size } = fit;
  const { scene } = marked;
  const state = phrasesOf(stateOf(scene.seats[seat]), 'caption', width);
  const heading = caption([nameOf(seat, width, scene), ...state], width);
  const { cards, chips, notes } = belongingsOf(scene.seats[seat], fit, marked);
  const [upper, lower] =
    size === 'chip'
      ? [flow([cards, textBlock(chips)], width, 1), notes]
      : [cards, [...chips, ...notes]];
  return column([
    heading,
    within(upper, 0, SIZES[size].height),
    within(caption(lower, width), 0, 1),
  ]);
}

/** A hand that has been given up leaves only its word for that, where the cards were. */
function belongingsOf(seat: SceneSeat, fit: Fit, marked: MarkedScene): Belongings {
  const { hand, beside, score, bet, isOut, isPlaying } = seat;
  const phrases = (text: string | undefined, ink: Ink): Line[] => phrasesOf(text, ink, fit.width);
  const chips = isOut ? [] : phrases(score, isPlaying ? 'plain' : 'caption');
  if (!isPlaying && hand?.groups[0][0] === NO_CARD) {
    return { cards: textBlock(phrases(bet, 'caption')), chips, notes: [] };
  }
  const cards = row(
    [hand ? contentsOf(hand, fit, marked) : NOTHING, spotsBlock(beside, fit, marked)],
    1,
  );
  return { cards, chips, notes: [...phrases(hand?.note, 'accent'), ...phrases(bet, 'strong')] };
}
