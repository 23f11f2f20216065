import { expect } from 'chai';
import { achievedIn, featText, together } from '../../src/engine/define/feats';

describe('feats', () => {
  const feats = {
    moons: { count: (round) => round.moon ?? false },
    'nils made': { count: (round) => round.nil === 'made', of: (round) => 'nil' in round },
    'average crib': { average: (round) => round.crib },
    'best crib': { best: (round) => round.crib },
  };
  const textOf = (rounds, earlier = {}) => {
    const all = rounds.map((round) => achievedIn(feats, round, 0)).reduce(together, earlier);
    return Object.entries(all).map(([name, achieved]) => featText(name, achieved));
  };

  it('gives counts, rates, averages and bests over the rounds that have them', () => {
    const rounds = [{ nil: 'made', crib: 5 }, { nil: 'set', moon: true }, { crib: 0 }, {}];
    expect(textOf(rounds)).to.have.members([
      'moons 1',
      'nils made 1 of 2 (50%)',
      'average crib 2.5',
      'best crib 5',
    ]);
  });

  it('leaves out of a rate the counts that were stored without their chances', () => {
    const rounds = [{ nil: 'made' }, { nil: 'set' }];
    expect(textOf(rounds, { 'nils made': { count: 7 } })).to.eql(['nils made 8 (50%)']);
  });
});
