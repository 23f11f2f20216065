import { expect } from 'chai';
import fc from 'fast-check';
import { countBits, hasBit, highBit, lowBit, nthBit } from '../../src/cards/bits';

const POSITIONS = Array.from({ length: 64 }, (_, position) => position);

describe('a set of bits', () => {
  it('holds, counts and lists exactly the positions put in it', () => {
    const agrees = fc.property(fc.subarray(POSITIONS), (positions) => {
      const low = positions.reduce((word, each) => word | lowBit(each), 0);
      const high = positions.reduce((word, each) => word | highBit(each), 0);
      expect(countBits(low) + countBits(high)).to.equal(positions.length);
      expect(POSITIONS.filter((each) => hasBit(low, high, each))).to.eql(positions);
      expect(positions.map((_, n) => nthBit(low, high, n))).to.eql(positions);
    });
    fc.assert(agrees, { seed: 1, numRuns: 300, examples: [[POSITIONS], [[31]], [[32]], [[63]]] });
  });
});
