import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { GameError, defineGame, defineTable, partnerOf, sameTeam, teamOf } from '../../src';
import { leadInPoints } from '../../src/bots/guide';
import { resultFor } from '../../src/room/result';
import { seatsFor } from '../../src/room/seating';
import { planFor } from '../../src/simulate/plan';
import { resultOf } from '../../src/store/endings';
import { liveMatch } from '../support/matches';
import { startRecorded } from '../support/recorded-matches';
import { run, scratch } from '../support/run';

/** The first to move names a seat, which scores a point and ends the round. */
function naming(spec = {}, rules = {}) {
  const name = (t, seat) => (t.award(seat, 1), t.endRound());
  return defineGame(defineTable({ seats: 4, teams: 2, ...spec }), {
    ...{ id: 'naming', title: 'Naming', summary: 'A toy.', instructions: 'Name a seat.' },
    deal: () => {},
    commands: { name: { help: 'name a seat', takes: 'seat', run: name } },
    winners: (t) => [t.scores.indexOf(1)],
    ...rules,
  });
}

function after(game, move, options = {}) {
  const recorded = startRecorded(game, options);
  recorded.play(move, 'decision');
  return recorded;
}

describe('teams', () => {
  it('sit alternately', () => {
    const { runner } = liveMatch(naming({ seats: 6 }));
    for (const t of [runner.table, runner.seenBy(3)]) {
      expect([0, 1, 4, 5].map((seat) => partnerOf(t, seat))).to.eql([2, 3, 0, 1]);
      expect(teamOf(t, 3)).to.eql([1, 3, 5]);
      expect([sameTeam(t, 0, 4), sameTeam(t, 0, 3)]).to.eql([true, false]);
    }
  });

  it('may depend on the number of seats', () => {
    const game = naming({ seats: [2, 4], teams: (_, seats) => (seats === 4 ? 2 : undefined) });
    const partners = [3, 4].map((players) =>
      partnerOf(liveMatch(game, { players }).runner.table, 0),
    );
    expect(partners).to.eql([0, 2]);
  });

  it('may leave a gap among the numbers of seats', () => {
    const game = naming({ seats: { oneOf: [4, 2] } });
    expect(game.seats).to.eql({ min: 2, max: 4, initial: 4, counts: [2, 4] });
    expect(() => liveMatch(game, { players: 3 })).to.throw('Naming is for 2 or 4 players, not 3.');
    expect([2, 3].map((people) => seatsFor(game, people, 2))).to.eql([2, 4]);
    expect(planFor(game, '', { bots: ['easy', 'easy', 'hard'] }).setup.players).to.equal(4);
    for (const oneOf of [[], [2, 10], [2, 2.5], ['2']])
      expect(() => naming({ seats: { oneOf } })).to.throw(GameError, '"seats" must be');
  });

  it('must be a number that the seats can make', () => {
    for (const teams of [0, 5, 1.5, [[0, 2]]]) {
      expect(() => naming({ teams })).to.throw(GameError, '"teams" must be a whole number');
    }
  });

  it('share their points, their lead and their win', () => {
    const { match } = after(naming(), 'name 3');
    expect([match.view(0).scores, match.winners]).to.eql([
      [0, 1, 0, 1],
      [1, 3],
    ]);
    expect([0, 1, 2, 3].map((seat) => leadInPoints(match.runner.table, seat))).to.eql([
      -1, 1, -1, 1,
    ]);
  });

  it("mark each viewer's partner, who sits opposite", () => {
    const match = liveMatch(naming());
    for (const viewer of [0, 1]) {
      expect(match.scene(viewer).seats.map(({ role }) => role)).to.eql(['', '', 'partner', '']);
    }
  });

  it('are named in the result', () => {
    const recorded = after(naming(), 'name 2');
    expect(resultFor(recorded, 0)).to.equal('Congratulations, you and Wren win!');
    expect(resultFor(recorded, 1)).to.equal('The player and Wren win. Better luck next time!');
  });

  it("count a partner's game or round as won", () => {
    expect(resultOf(after(naming(), 'name 2'), '').outcomes).to.equal('W');
    expect(resultOf(after(naming(), 'name 1'), '').outcomes).to.equal('L');
    expect(resultOf(after(naming({}, { winners: undefined }), 'name 2'), '').outcomes).to.equal(
      'W',
    );
  });

  it('win together when there is only one', () => {
    const recorded = after(naming({ seats: 2, teams: 1 }, { names: ['Ada'] }), 'name 1');
    expect(resultFor(recorded, 0)).to.equal('Congratulations, you and Ada win!');
    expect(resultOf(recorded, '').outcomes).to.equal('W');
  });

  it('get a kind of bot each in a simulation, unless every seat is given one', () => {
    const plan = (bots) => planFor(naming(), 'naming', { bots: bots.split(',') });
    expect(plan('hard,easy')).to.deep.include({
      bots: ['hard', 'easy', 'hard', 'easy'],
      rotations: 2,
    });
    expect(plan('hard,easy,normal,easy')).to.include({ rotations: 4 });
  });

  it('win whole games in a simulation, and have a row each', () => {
    const cwd = scratch();
    writeFileSync(
      join(cwd, 'greed.js'),
      `import { defineGame, defineTable } from 'cardtable';
      const take = (t, n) => (t.award(t.turn, n), t.turn === 3 ? t.endRound() : t.nextTurn());
      export default defineGame(defineTable({ seats: 4, teams: 2 }), {
        id: 'greed', title: 'Greed', deal() {}, winners: (t) => t.leaders(),
        commands: { take: { takes: { min: 0, max: 1 }, run: take } },
        strategy: { easy: (t, moves) => moves.at(0), normal: (t, moves) => moves.at(1) },
      });`,
    );
    const flags = ['simulate', './greed.js', '--bots', 'normal,easy', '--games', '10'];
    const { bots, ties, deals } = JSON.parse(run([...flags, '--json'], { cwd }).stdout);
    expect([bots.map(({ winRate }) => winRate), ties, deals]).to.eql([[1, 0, 1, 0], 0, 5]);
    expect(run(flags, { cwd }).stdout)
      .to.match(/^normal \+ normal +100\.0%/m)
      .and.match(/^1 \+ 3 +50\.0%/m);
  });
});
