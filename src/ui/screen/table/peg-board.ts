import chunk from 'lodash/chunk';
import range from 'lodash/range';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import { padded, widthOf } from '../../../text/width';
import { NOTHING, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/text';
import type { Line, Span } from '../drawing/text';

const GROUP = 5;
/** The columns of one street of holes, and the room that they take with their gaps and the last hole. */
const STREET = 60;
const STREET_WIDTH = STREET + STREET / GROUP;
const LONGEST_NAME = 10;

/**
 * A lane of holes for each seat, with the viewer's nearest. Where the streets are too few for the
 * game, a column stands for several holes. The last hole has one to itself.
 */
export function pegBoard({ holes, seats }: Scene, width: number, streets: number): Block {
  if (holes === undefined) return NOTHING;
  const perColumn = Math.max(1, Math.ceil((holes - 1) / (STREET * streets)));
  const longest = Math.max(...seats.map(({ name }) => widthOf(name)));
  const nameWidth = Math.min(longest, LONGEST_NAME, width - STREET_WIDTH - 1);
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
