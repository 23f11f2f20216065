import { expect } from 'chai';
import fc from 'fast-check';
import { Estimate, reachOfInterval } from '../../src/bots/statistics';
import { Histogram } from '../../src/simulate/tally';

function estimateOf(groups) {
  const estimate = new Estimate();
  for (const group of groups) {
    for (const value of group) estimate.add(value);
    estimate.endGroup();
  }
  return estimate;
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe('an estimate', () => {
  it('has the textbook standard error when each observation stands alone', () => {
    const { mean, error } = estimateOf([2, 4, 4, 4, 5, 5, 7, 9].map((value) => [value]));
    expect(mean).to.equal(5);
    expect(error).to.be.closeTo(Math.sqrt(32 / 7 / 8), 1e-12);
  });

  it('learns nothing from an observation repeated within its group', () => {
    const twice = estimateOf([1, 5, 6].map((value) => [value, value]));
    expect(twice.error).to.be.closeTo(estimateOf([[1], [5], [6]]).error, 1e-12);
  });

  it('agrees with the two-pass formula for uneven groups, even far from zero', () => {
    const group = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 4 });
    const agrees = fc.property(fc.array(group, { minLength: 2 }), (groups) => {
      const count = groups.flat().length;
      const mean = sum(groups.flat()) / count;
      const scatter = sum(groups.map((each) => (sum(each) - mean * each.length) ** 2));
      const error = Math.sqrt((scatter * groups.length) / (groups.length - 1)) / count;
      const shifted = groups.map((each) => each.map((value) => value + 1e9));
      expect(estimateOf(shifted).error).to.be.closeTo(error, 1e-4);
    });
    fc.assert(agrees, { seed: 1 });
  });

  it('claims no error from one group, and no mean from none', () => {
    expect(estimateOf([[1, 2]])).to.include({ mean: 1.5, error: null });
    expect(estimateOf([])).to.include({ mean: null, error: null });
  });

  it("widens an interval by Student's t", () => {
    const published = { 5: 2.776, 11: 2.228, 31: 2.042, 100_000: 1.96 };
    for (const [groups, t] of Object.entries(published)) {
      expect(reachOfInterval(Number(groups))).to.be.closeTo(t, 0.01);
    }
  });
});

describe('a histogram', () => {
  it('puts every game in its own one of at most ten bins', () => {
    const fits = fc.property(fc.array(fc.nat(5000), { minLength: 1 }), (lengths) => {
      const histogram = new Histogram();
      for (const length of lengths) histogram.add(length);
      const { mean, histogram: bins } = histogram.summary();
      expect(mean).to.be.closeTo(sum(lengths) / lengths.length, 1e-9);
      expect(bins).to.have.length.at.most(10);
      expect(sum(bins.map((bin) => bin.games))).to.equal(lengths.length);
      for (const { from, to, games } of bins) {
        expect(lengths.filter((length) => length >= from && length <= to)).to.have.length(games);
      }
    });
    fc.assert(fits, { seed: 1 });
  });
});
