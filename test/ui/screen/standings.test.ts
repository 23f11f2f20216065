import { expect } from 'chai';
import { games } from '../../../src';
import { standingsBlock } from '../../../src/ui/screen/table/scores';
import { liveMatch, randomPlay } from '../../support/matches';
import { AuditedGrid } from './tables';

/** A finished game of six, and the round in which each seat went out. */
function finished(id, rules) {
  const match = liveMatch(games[id], { seed: 1, players: 6, rules });
  const lasted = Array(6).fill(0);
  for (const { runner } of randomPlay(match, 1, 20_000)) {
    const { out, round } = runner.table;
    out.forEach((isOut, seat) => isOut || (lasted[seat] = round));
  }
  expect(match.over).to.equal(true);
  match.winners.forEach((seat) => (lasted[seat] = Infinity));
  return { match, lasted };
}

describe('the final standings', () => {
  for (const [id, rules] of [
    ['holdem', {}],
    ['thirty-one', { lives: 1 }],
  ]) {
    it(`of ${id} place those who are out by how long they lasted`, () => {
      const { match, lasted } = finished(id, rules);
      const ranks = lasted.map((own) => 1 + lasted.filter((other) => other > own).length);
      expect(new Set(ranks).size).to.be.above(2);
      expect(match.scene(0).sheet.sides.map(({ rank }) => rank)).to.eql(ranks);
    });
  }

  it("show the viewer's own place, however low", () => {
    const { match, lasted } = finished('thirty-one', { lives: 1 });
    const grid = new AuditedGrid();
    standingsBlock(match.scene(lasted.indexOf(Math.min(...lasted))), 80).draw(grid, 0, 0);
    expect(grid.text).to.match(/1st .*2nd .*[56]th You 0/);
  });
});
