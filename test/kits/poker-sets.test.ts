import { expect } from 'chai';
import { definePack, pokerKind, pokerSets, pokerValue, sets, subsetsOf } from '../../src';

const pack = definePack({ suits: [...'DCHS'], ranks: '3 4 5 6 7 8 9 10 J Q K A 2'.split(' ') });
const fives = pokerSets(pack);
const cards = (text) => pack.sorted(text.split(' ').map(pack.card), { by: 'rank' });

describe('poker hands as sets', () => {
  it('are those that poker knows, where the order is the same', () => {
    const hand = cards('3D 3C 3H 3S 4D 4C 5D 5S 5H 6D 7D 8C 9D JD');
    const kinds = /straight|flush|full|four/;
    const kindOf = (five) => pokerKind(pokerValue(five));
    const expected = subsetsOf(hand, { min: 5, max: 5 }).filter((five) => kinds.test(kindOf(five)));
    const listed = fives.among(hand).map((five) => pack.texts(pack.sorted(five, { by: 'rank' })));
    expect([...new Set(listed)]).to.have.members(expected.map(pack.texts));
    expect(expected.map(fives.kindOf)).to.eql(expected.map(kindOf));
  });

  it("go by the pack's ranks and suits", () => {
    expect(fives.among(cards('AD 2C 3H 4S 5D'))).to.eql([]);
    const rising = ['3D 4C 5D 6D 7C', '3D 4C 5D 6D 7H', 'JD QC KD AD 2C', '3D 4D 5D 6D 8D'];
    rising.push('3D 3C 3H 2S 2H', '4D 4C 4H 3S 3H', '3D 3C 3H 3S 2S', '3D 4D 5D 6D 7D');
    const strengths = rising.map((text) => fives.strengthOf(cards(text)));
    expect(strengths).to.eql([...new Set(strengths)].sort((a, b) => a - b));
  });

  it('are asked for with their sizes, beside another shape', () => {
    const { wanted } = sets.either(sets.ofOneRank({ max: 3 }), fives);
    expect(wanted).to.match(/^1 to 3 cards of one rank, or a straight.*\(5 cards\)$/);
  });
});
