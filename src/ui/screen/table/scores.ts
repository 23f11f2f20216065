// The scores on the felt: the sheet, the standings, a peg board and a hand's tally.

import chunk from 'lodash/chunk';
import range from 'lodash/range';
import takeRight from 'lodash/takeRight';
import { NO_CARD } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import type { TallyRow } from '../../../engine/define/display';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import type { ScoreSheet } from '../../../engine/view/score-sheet';
import type { SceneSpot } from '../../../engine/view/spots';
import { padded, shortened, widthOf } from '../../../text/width';
import { ordinalOf, sheetRows } from '../../sheet-text';
import { NOTHING, column, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { lineWidth, packed, span } from '../drawing/grid';
import type { Line, Span } from '../drawing/grid';
import type { Ink } from '../drawing/theme';
import { withSuits } from './wording';

/** The rows of a sheet that are not rounds. */
const FRAME_ROWS = 7;
const LONGEST_NAME = 22;
const MOST_PLACES = 4;

/** Whether there is nothing left to look at but the scores, as after the last trick. */
export function endsOnSheet(scene: Scene): scene is Scene & { sheet: ScoreSheet } {
  const { sheet, seats, house, middle } = scene;
  const isSpent = ({ groups, style, picture }: SceneSpot): boolean =>
    !picture && (style === 'text' || groups.flat().every((card) => card === NO_CARD));
  const spots = [
    ...seats.flatMap(({ hand, beside, isPlaying }) =>
      hand && isPlaying ? [hand, ...beside] : beside,
    ),
    ...middle.filter(({ playedBy }) => playedBy === undefined),
  ];
  return sheet !== undefined && sheet.sides.length > 1 && !house && spots.every(isSpent);
}

export function sheetBlock(sheet: ScoreSheet, width: number, height: number): Block {
  const { sides, isFinal } = sheet;
  const { names, rounds, totals, ranks } = sheetRows(sheet, width);
  const inked = (cells: readonly string[], usual: Ink, isMarked: boolean): Line =>
    cells.map((text, i) =>
      span(text, i === 0 ? 'caption' : isMarked && sides[i - 1].isWinner ? 'accent' : usual),
    );
  const shown = takeRight(rounds, Math.max(1, height - FRAME_ROWS));
  const rule = [span('─'.repeat(lineWidth(inked(names, 'plain', false))), 'outline')];
  const rows = [
    inked(names, 'strong', isFinal),
    rule,
    ...shown.map((row) =>
      row === shown.at(-1) ? inked(row, 'strong', !isFinal) : inked(row, 'plain', false),
    ),
    rule,
    inked(totals, 'strong', isFinal),
    ...(isFinal ? [inked(starred(ranks, sheet), 'plain', true)] : []),
  ];
  const title = isFinal ? ' FINAL STANDINGS ' : ` AFTER ROUND ${sheet.rounds.at(-1)?.round} `;
  const gap = height > FRAME_ROWS ? 1 : 0;
  return column([textBlock([[span(title, 'lit')]]), textBlock(rows, 'start')], gap);
}

function starred(ranks: readonly string[], { sides }: ScoreSheet): string[] {
  return ranks.map((text, i) => (sides[i - 1]?.isWinner ? text.replace(/ {2}(?=\S)/, '★ ') : text));
}

/** The final standings in a line or two, for a table that still has its last hands to show. */
export function standingsBlock({ sheet }: Scene, width: number): Block {
  if (!sheet?.isFinal || sheet.sides.length < 2) return NOTHING;
  const ranked = [...sheet.sides].sort((a, b) => a.rank - b.rank);
  const [own] = sheet.sides;
  // The viewer's own place is always among those shown.
  const leading = ranked.slice(0, MOST_PLACES);
  const shown = leading.includes(own) ? leading : [...leading.slice(0, -1), own];
  const entries = shown.map((side): Line => {
    const text = `${ordinalOf(side)} ${shortened(side.name, LONGEST_NAME)} ${side.total}`;
    return [side.isWinner ? span(` ★ ${text} `, 'lit') : span(text, 'strong')];
  });
  return textBlock(packed(entries, width, span('   ')));
}

const GROUP = 5;
/** The columns of one street of holes, and the room that they take with their gaps and the last hole. */
const STREET = 60;
const STREET_WIDTH = STREET + STREET / GROUP;
const LONGEST_TRACK_NAME = 10;

/**
 * A lane of holes for each seat or team, with the viewer's nearest. Where the streets are too few for the
 * game, a column stands for several holes. The last hole has one to itself.
 */
export function pegBoard(scene: Scene, width: number, streets: number): Block {
  const [{ holes }, seats] = [scene, scene.seats.filter(({ pegs }) => pegs)];
  if (holes === undefined) return NOTHING;
  const perColumn = Math.max(1, Math.ceil((holes - 1) / (STREET * streets)));
  const longest = Math.max(...seats.map(({ name }) => widthOf(name)));
  const nameWidth = Math.min(longest, LONGEST_TRACK_NAME, width - STREET_WIDTH - 1);
  const lanes = seats.map((seat, place) => laneOf(seat, holes, perColumn, place === 0));
  const rows = range(lanes[0].length).flatMap((street) => [
    ...(street > 0 ? [[span(' ')]] : []),
    ...seats
      .map(({ name }, place) => [
        span(`${padded(name, nameWidth)} `, 'caption'),
        ...lanes[place][street],
      ])
      .reverse(),
  ]);
  return onWood(textBlock(rows, 'start'), width);
}

/** One seat's streets. */
function laneOf({ pegs }: SceneSeat, holes: number, perColumn: number, isOwn: boolean): Line[] {
  const last = Math.ceil((holes - 1) / perColumn);
  const columnOf = (points = 0): number =>
    points >= holes ? last : Math.ceil(points / perColumn) - 1;
  const holeAt = (column: number): Span => {
    if (column === columnOf(pegs?.front)) return span('●', isOwn ? 'accent' : 'strong');
    if (column === columnOf(pegs?.back)) return span('○', isOwn ? 'accent' : 'strong');
    return span(perColumn > 1 && column < last ? ':' : '·', 'hole');
  };
  const streets = chunk(range(last).map(holeAt), STREET).map((street) =>
    chunk(street, GROUP).flatMap((group, i) => (i > 0 ? [span(' '), ...group] : group)),
  );
  return [...streets.slice(0, -1), [...(streets.at(-1) ?? []), holeAt(last)]];
}

function onWood(lanes: Block, room: number): Block {
  const margin = lanes.width + 2 <= room ? 1 : 0;
  const [width, height] = [lanes.width + 2 * margin, lanes.height];
  const draw: Block['draw'] = (grid, x, y) => {
    grid.fill({ x, y, width, height }, 'wood');
    lanes.draw(grid, x + margin, y);
  };
  return { width, height, draw };
}

/** Three fit side by side on the smallest screen. */
const WIDTH = 24;

/** Whether the scoring is laid out on the felt, and so needs no room in the narration. */
export function hasTally({ middle }: Scene): boolean {
  return middle.some(({ tally }) => tally);
}

/** A row for each combination: its name, its cards, and its points at the right. */
export function tallyBlock(rows: readonly TallyRow[], pack: CardPack): Block {
  const nameWidth = Math.max(0, ...rows.map(({ name }) => widthOf(name)));
  return within(
    textBlock(
      rows.map((row) => lineOf(row, nameWidth, pack)),
      'start',
    ),
    WIDTH,
  );
}

/** The cards line up, except that a row too long for that closes its gaps. */
function lineOf({ name, cards, points }: TallyRow, nameWidth: number, pack: CardPack): Line {
  const names = cards.map((card) => withSuits(pack.text(card), 'plain'));
  const room = WIDTH - `${points}`.length - 1;
  const spaced = names.flatMap((each) => [span(' '), ...each]);
  const shown = widthOf(name) + lineWidth(spaced) <= room ? spaced : [span(' '), ...names.flat()];
  const indent = Math.max(0, Math.min(nameWidth, room - lineWidth(shown)) - widthOf(name));
  const left = [span(name + ' '.repeat(indent), 'caption'), ...shown];
  return [...left, span(`${' '.repeat(Math.max(0, room - lineWidth(left)))} ${points}`, 'accent')];
}
