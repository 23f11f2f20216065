import type { Seat } from '../../../cards/card';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import { shortened } from '../../../text/width';
import { signed } from '../../sheet-text';
import { NOTHING, column, flow, space } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { SIZES, withChips } from './card-art';
import { fan } from './fan';
import type { Fit } from './fan';
import { layHand, withMark } from './marks';
import { hasTally } from './scores';
import { contentsOf, spotsBlock, wordsOf } from './spot';
import type { MarkedScene } from './spot';
import { caption, phrasesOf } from './wording';

const LONGEST_NAME = 30;
/** The least between two places. One column would read as a space between words. */
export const SEAT_GAP = 2;

/** The player's place: what lies before them, their hand, and their name beneath. */
export function ownSeat(fit: Fit, marked: MarkedScene): Block {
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
export function otherSeat(seat: Seat, fit: Fit, marked: MarkedScene): Block {
  const { hand, beside, isOut } = marked.scene.seats[seat];
  const { width } = fit;
  const plate = plateOf(seat, width, marked);
  const note = phrasesOf(hand?.note, 'accent', width);
  const kept = isOut || beside.length > 0 ? NOTHING : placeKept(fit, marked, 0);
  const held = hand ? contentsOf(hand, fit, marked) : kept;
  const cards = flow([held, spotsBlock(beside, fit, marked)], width, 2);
  const heading = caption([...plate, ...note], width);
  if (heading.height === 1) return column([heading, cards]);
  return column([caption(plate, width), cards, caption(note, width)]);
}

/** A seat whose only possessions are pictures, shown with the name on top. */
export function facingSeat(seat: Seat, fit: Fit, marked: MarkedScene): Block {
  const plate = caption(plateOf(seat, fit.width, marked), fit.width);
  return column([plate, spotsBlock(marked.scene.seats[seat].beside, fit, marked)]);
}

/** Holds the room of a hand that has run out, so that the table keeps still to the round's end. */
function placeKept({ size }: Fit, { scene }: MarkedScene, headroom: number): Block {
  const isScoring = scene.turn === undefined || hasTally(scene);
  return isScoring ? NOTHING : space(1, SIZES[size].height + headroom);
}

function ownHand(fit: Fit, { scene, marks }: MarkedScene): Block {
  const groups = scene.seats[0].hand?.groups ?? [];
  if (groups.length === 0) return NOTHING;
  const isOver = scene.turn === undefined;
  const laid = layHand(groups.flat(), isOver ? [] : scene.newest, marks).map((each) =>
    withMark(each, scene),
  );
  const inGroups = groups.map(({ length }) => laid.splice(0, length));
  return fan(inGroups, { ...fit, headroom: !isOver || inGroups.flat().some(({ mark }) => mark) });
}

export function nameOf(seat: Seat, width: number, scene: Scene): Line {
  const { name, isOut } = scene.seats[seat];
  const shown = shortened(name, Math.min(LONGEST_NAME, width - 4));
  const idle = span(shown, isOut ? 'caption' : 'strong');
  const hasWon = scene.sheet?.sides.some(
    ({ places, isWinner }) => isWinner && places.includes(seat),
  );
  const sign = (seat === scene.turn && '▶') || (hasWon && scene.seats.length > 1 && '★');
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

export function stateOf({ isOut, role, chosen }: SceneSeat): string {
  if (isOut) return 'out';
  const choice = chosen && (chosen === true ? 'has chosen' : `chose ${chosen}`);
  return [role, choice].filter(Boolean).join(', ');
}
