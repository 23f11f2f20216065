import { expect } from 'chai';
import { createBot, games } from '../../../src';
import { positionKey } from '../../../src/engine/table/table';
import winnableDeals from '../../fixtures/winnable-pyramid.json';
import { liveMatch } from '../../support/matches';
import { finish, isWon, verdictOn, wander, worldOf } from '../../support/solving';

const dealt = (seed, rules = {}) => liveMatch(games.pyramid, { seed, rules });

/** Tries every move of the real rules. The order of the cards that are gone makes no difference. */
function canBeWon(world, met = new Set()) {
  const { table: t } = world;
  if (t.roundOver) return t.scores[0] === 28;
  const key = `${t.removed.low} ${t.removed.high} ${t.waste.size} ${t.vars.pass}`;
  if (met.size === met.add(key).size) return false;
  const next = world.scratchCopy();
  return world
    .legal()
    .list()
    .some((move) => {
      next.copyFrom(world);
      next.play(move);
      return canBeWon(next, met);
    });
}

describe("Pyramid's solver", () => {
  it('agrees with trying every move, late in a game', () => {
    const verdicts = [];
    for (let seed = 1; seed <= 12; seed++) {
      const match = dealt(seed, { passes: seed % 3, deals: 'winnable' });
      const line = games.pyramid.definition.strategy.solve(worldOf(match));
      const hasFew = () => match.runner.table.scores[0] >= 19;
      while (!hasFew()) match.make(line.shift());
      if (wander(match, 6, seed).over) continue;
      verdicts.push(canBeWon(worldOf(match)) ? 'won' : 'cannot be won');
      expect(verdictOn(match), `seed ${seed}`).to.equal(verdicts.at(-1));
    }
    expect(verdicts).to.include.members(['won', 'cannot be won']);
  });

  it('finds the same winnable deals as it always has', () => {
    for (const { seed, passes, pyramid } of winnableDeals) {
      const match = dealt(seed, { passes, deals: 'winnable' });
      expect(match.view(0).piles.pyramid.join(' ')).to.equal(pyramid);
      expect(verdictOn(match)).to.equal('won');
    }
  });

  it('wins any deal that can be won, when passes have no limit', () => {
    for (const seed of [1, 2]) {
      const match = dealt(seed, { passes: 0, deals: 'winnable' });
      finish(match, 'hard');
      expect(isWon(match)).to.equal(true);
    }
  });

  for (const passes of [3, 0]) {
    it(`hints the same however the unseen cards lie, with passes=${passes}`, () => {
      const one = dealt(3, { passes });
      const hint = (match, seed) =>
        createBot(games.pyramid, 'hard', { seed }).choose(match.observe(0));
      for (let made = 0; made < 10; made++) {
        const other = dealt(3, { passes });
        for (const { text } of one.moves) other.play(text);
        other.runner.table.deck.shuffle(other.runner.table.random);
        expect(positionKey(other.runner.table)).not.to.equal(positionKey(one.runner.table));
        const move = hint(one, 1);
        expect(hint(other, 2)).to.equal(move);
        one.play(move);
      }
    });
  }
});
