import type { Display, Seat, Spot } from '../../authoring';
import { NOT_THROWN, THROWS, winnerOf } from './rules';
import type { Seen } from './rules';

const PICTURE_WIDTH = 13;

/** All are one size, so that the table keeps still from throw to throw. */
function picture(art: TemplateStringsArray): string[] {
  const lines = art.raw[0].split('\n').slice(1, -1);
  return lines.map((line) => line.padEnd(PICTURE_WIDTH));
}

const ROCK = picture`
   _.---._
 .'  .    '.
/  '    .   \
\ .    '  __/
 '-------'
`;

const SCISSORS = picture`
  \\     //
   \\   //
    \\ //
   __>o<__
  (__) (__)
`;

const PAPER = picture`
.--------.
| ~~~~~~ |_\
| ~~~~~~~~ |
| ~~~~~    |
'----------'
`;

const WAITING = picture`
    .---.
    '   |
      .-'
      '
      o
`;

const PICTURES = [ROCK, SCISSORS, PAPER];

function thrownBy(t: Seen, seat: Seat): Spot[] {
  const thrown = t.vars.thrown[seat];
  if (thrown === NOT_THROWN) return [{ label: 'Throw', picture: WAITING }];
  const active = winnerOf(t.vars.thrown) === seat;
  const label = active ? 'Winner' : 'Throw';
  return [{ label, picture: PICTURES[thrown], note: THROWS[thrown], active }];
}

function recentThrows(t: Seen): Spot[] {
  const [mine, theirs] = [t.seat, t.seatAfter(t.seat)].map((seat) =>
    [...t.lasting.recent[seat]].map(Number),
  );
  if (mine.length === 0) return [];
  const row = (title: string, cells: string[]): string =>
    title.padEnd(7) + cells.map((cell) => cell.padEnd(5)).join('');
  const letters = (throws: number[]): string[] => throws.map((each) => ` ${'RSP'[each]}`);
  const results = mine.map((each, i) => ['won', 'lost', 'tie'][winnerOf([each, theirs[i]]) ?? 2]);
  const lines = [row('Theirs', letters(theirs)), row('Yours', letters(mine)), row('', results)];
  return [{ label: 'Recent throws', picture: lines }];
}

export const display: Display<Seen> = {
  score: (t, seat) => `${t.scores[seat]} won`,
  status: (t) => (t.options.throws > 0 ? `Throw ${t.round} of ${t.options.throws}` : ''),
  goal: (t) => (t.options.throws > 0 ? `best of ${t.options.throws}` : ''),
  beside: thrownBy,
  middle: recentThrows,
  runsOn: true,
};
