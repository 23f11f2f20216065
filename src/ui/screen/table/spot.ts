import { NO_CARD } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import type { Scene } from '../../../engine/view/scene';
import type { SceneSpot } from '../../../engine/view/spots';
import { padded, shortened, widthOf } from '../../../text/width';
import { NOTHING, clickable, column, flow, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { packed, span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { answer } from '../input';
import { SIZE_NAMES, drawTile, withChips } from './card-art';
import type { Size } from './card-art';
import { fan, largestInOneRow } from './fan';
import type { Fit, Laid } from './fan';
import { formationBlock } from './formation';
import { layGroup, withMark } from './marks';
import type { Marks } from './marks';
import { tallyBlock } from './scores';
import { caption, phrasesOf, withSuits } from './wording';

/** All that the felt shows. */
export interface MarkedScene {
  readonly scene: Scene;
  readonly marks: Marks;
}

const GAP = 3;
/** Room for "Discard 10", so that piles keep still as their counts change. */
const STACK_WIDTH = 10;
const NARROWEST_SHARE = 18;
const LONGEST_NAME = 8;

/** Spots side by side. If they are too wide, each gets an equal share, and then they wrap. */
export function spotsBlock(spots: readonly SceneSpot[], fit: Fit, marked: MarkedScene): Block {
  const isAnyMarked = spots.some((spot) => hasMarks(spot, marked));
  const level = (spot: SceneSpot, each: Fit): Block => {
    const block = spotBlock(spot, each, marked);
    return isAnyMarked && !spot.places && !hasMarks(spot, marked)
      ? column([space(0, 1), block])
      : block;
  };
  const steady = (spot: SceneSpot): Block =>
    within(level(spot, fit), spot.style === 'stack' ? STACK_WIDTH : 0);
  const hasFormation = spots.some(({ places }) => places);
  const natural = row(spots.map(steady), hasFormation ? 2 : GAP, 'start');
  if (natural.width <= fit.width) return natural;
  // A formation cannot be squeezed into a share.
  const smaller = hasFormation && SIZE_NAMES[SIZE_NAMES.indexOf(fit.size) - 1];
  if (smaller) return spotsBlock(spots, { ...fit, size: smaller }, marked);
  const share = Math.floor((fit.width + 2) / spots.length) - 2;
  const width = Math.min(fit.width, Math.max(share, NARROWEST_SHARE));
  const shared = { width, size: sizeForAll(spots, { ...fit, width }) };
  const blocks = spots.map((spot) => level(spot, spot.places ? fit : shared));
  return flow(blocks, fit.width, 2, 'start');
}

/** Cards that lie side by side look best at one size. */
function sizeForAll(spots: readonly SceneSpot[], fit: Fit): Size {
  const fans = spots.filter(({ style, groups }) => style === 'fan' && groups.length > 0);
  const least = fit.size === 'chip' ? 'chip' : 'small';
  return fans.reduce((size, { groups }) => {
    const laid = groups.map((group) => group.map((card) => ({ card })));
    return largestInOneRow(laid, { ...fit, size }) ?? least;
  }, fit.size);
}

function spotBlock(spot: SceneSpot, fit: Fit, marked: MarkedScene): Block {
  if (spot.places) {
    const note = caption(phrasesOf(spot.note, 'strong', fit.width), fit.width);
    return column([formationBlock(spot.places, fit, marked.scene, marked.marks), note]);
  }
  const block = spot.style === 'text' ? inWords(spot, fit, marked) : drawn(spot, fit, marked);
  return spot.click === undefined ? block : clickable(block, answer(spot.click));
}

export function headingOf(spot: SceneSpot, width: number, { marks }: MarkedScene): Line[] {
  const count = spot.style === 'stack' ? spot.groups.flat().length : 0;
  const isHinted = spot.click !== undefined && spot.click === marks.hintedWord;
  const suffix = isHinted ? ' (tip)' : count > 0 ? ` ${count}` : '';
  const sign = (spot.active && '▶') || (spot.won && '★');
  const label = shortened(sign ? ` ${sign} ${spot.label} ` : spot.label, width - suffix.length);
  const title = [span(label, sign ? 'lit' : 'caption'), span(suffix, 'strong')];
  return [title, ...withChips(phrasesOf(spot.note, 'strong', width), spot.stake, width)];
}

function laidOut(spot: SceneSpot, { scene, marks }: MarkedScene): Laid[][] {
  const groups = spot.style === 'stack' ? [spot.groups.flat().slice(-1)] : spot.groups;
  return groups.map((group) => layGroup(group, scene, marks).map((laid) => withMark(laid, scene)));
}

/** Marks take a row above the cards, which the spots beside them must leave too. */
function hasMarks(spot: SceneSpot, marked: MarkedScene): boolean {
  const isFanned = spot.style !== 'text' && !spot.playedBy?.length && !spot.places;
  return isFanned && laidOut(spot, marked).some((group) => group.some(({ mark }) => mark));
}

/** A spot's cards, picture or empty place, without its heading. */
export function contentsOf(spot: SceneSpot, fit: Fit, marked: MarkedScene): Block {
  if (spot.picture) return pictureBlock(spot.picture, fit, spot.active);
  const laid = laidOut(spot, marked);
  if (spot.playedBy?.length) return withPlayers(spot, laid.flat(), fit, marked);
  if (spot.click === marked.marks.hintedWord && spot.click && laid.flat().length === 1) {
    return fan([[{ ...laid.flat()[0], tint: 'hinted' }]], fit, marked.scene.pack);
  }
  const headroom = laid.flat().some(({ mark }) => mark);
  return fan(laid, { size: fit.size, width: fit.width, headroom }, marked.scene.pack);
}

function drawn(spot: SceneSpot, fit: Fit, marked: MarkedScene): Block {
  const isOnlyNote = spot.groups.length === 0 && !spot.picture && spot.note !== undefined;
  const contents = isOnlyNote ? NOTHING : contentsOf(spot, fit, marked);
  const heading = caption(headingOf(spot, fit.width, marked), fit.width);
  if (spot.tally) return column([contents, heading, tallyBlock(spot.tally, marked.scene.pack)]);
  const inline = row([contents, heading], 1);
  return contents.height === 1 && inline.width <= fit.width ? inline : column([contents, heading]);
}

/** A spot that is only named: "Took Q♠, 3 hearts". */
export function wordsOf(spot: SceneSpot, width: number, marked: MarkedScene): Line[] {
  const laid = spot.groups.flatMap((group) => layGroup(group, marked.scene, marked.marks));
  const cards = laid.map((each, i): Line => {
    const name = nameOf(each, marked.scene.pack);
    const player = marked.scene.seats[spot.playedBy?.[i] ?? -1];
    return player ? [span(`${shortened(player.name, LONGEST_NAME)} `), ...name] : name;
  });
  const [title, ...note] = headingOf(spot, width, marked);
  if (!spot.playedBy) return packed([title, ...cards, ...note], width, span(' '));
  return [title, ...packed([...cards, ...note], width, span('  '))];
}

export function nameOf({ card, mark = '', click }: Laid, pack: CardPack): Line {
  const name = withSuits(card === NO_CARD ? '░░' : pack.text(card), 'strong');
  return [span(mark.replace(/\w$/, '$& '), 'accent'), ...name].map((part) => ({ ...part, click }));
}

function inWords(spot: SceneSpot, { width }: Fit, marked: MarkedScene): Block {
  return textBlock(wordsOf(spot, width, marked));
}

function withPlayers(spot: SceneSpot, cards: Laid[], fit: Fit, { scene }: MarkedScene): Block {
  const labelled = cards.map((laid, i) => {
    const name = scene.seats[spot.playedBy?.[i] ?? -1]?.name ?? '';
    const label = textBlock([[span(shortened(name, LONGEST_NAME), 'caption')]]);
    return column([fan([[laid]], fit, scene.pack), label]);
  });
  return flow(labelled, fit.width, 1);
}

/** Small pictures are printed on a card, if there is room for its frame. */
function pictureBlock(picture: readonly string[], fit: Fit, isActive = false): Block {
  const width = Math.min(fit.width, Math.max(0, ...picture.map(widthOf)));
  const rows = picture.map((line) => padded(line, width));
  const isPlain = rows.some((line) => line.length !== width) || rows.length === 0;
  if (isPlain || width > 20 || width + 4 > fit.width || ['chip', 'small'].includes(fit.size)) {
    return textBlock(rows.map((line) => [span(line, isActive ? 'accent' : 'plain')]));
  }
  const tile = {
    rows: rows.map((line) => ` ${line} `),
    tint: isActive ? 'newest' : 'usual',
  } as const;
  const draw: Block['draw'] = (grid, x, y) =>
    drawTile(grid, x, y, { ...tile, print: grid.theme.prints.black });
  return { width: width + 4, height: rows.length + 2, draw };
}
