import { pointsOfShow } from '../../../src/games/cribbage/rules';
import { PACK, foursOf } from '../../support/cribbage';
import type { Row } from '../rows';

const KNOWN = {
  'points as hands': 61_974_180,
  'points as cribs': 61_528_020,
  'hands of 0': 1_009_008,
  'hands of 28': 76,
  'hands of 29': 4,
  'hands of 19, 25, 26 or 27': 0,
};

function countEveryShow(): number[] {
  const hands = new Array<number>(30).fill(0);
  let asCribs = 0;
  for (const four of foursOf(PACK)) {
    for (const starter of PACK.filter((card) => !four.includes(card))) {
      hands[pointsOfShow(four, starter, false)]++;
      asCribs += pointsOfShow(four, starter, true);
    }
  }
  const asHands = hands.reduce((sum, count, points) => sum + count * points, 0);
  const impossible = hands[19] + hands[25] + hands[26] + hands[27];
  return [asHands, asCribs, hands[0], hands[28], hands[29], impossible];
}

export default function* cribbage(): Iterable<Row> {
  const found = countEveryShow();
  yield* Object.entries(KNOWN).map(([name, known], i) => ({
    name: `All 12,994,800 shows: ${name}`,
    measured: `${found[i]}`,
    target: `${known}`,
    ok: found[i] === known,
  }));
}
