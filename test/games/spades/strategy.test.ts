import { expect } from 'chai';
import { choice, guesses, share } from '../../support/positions';
import { blindPosition, position } from '../../support/spades';

const expectBoth = (match, move) =>
  expect(['normal', 'hard'].map((level) => choice(level, match))).to.eql([move, move]);

describe("Spades' easy", () => {
  it('bids its aces, its guarded kings and its long spades, and at least one', () => {
    const bid = (hand, bids = '') => choice('easy', position(bids ? ['', '', hand] : [hand], bids));
    const strong = 'AS 2S 3S 4S 5S KH 2H KD AC 2C 3C 4C 5C';
    expect(bid(strong)).to.equal('bid 5');
    expect(bid(strong, '11 1')).to.equal('bid 2');
    expect(bid('2S 3S 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C 5C')).to.equal('bid 1');
  });

  it('leads its highest plain card, wins cheaply, and plays low under its partner', () => {
    const hands = ['AS KH 9H 2H 2D 3D 4D 5D 6D 2C 3C 4C 5C', '3H JH AH', '4H 10H QH'];
    const after = (plays) => choice('easy', position(hands, '3 3 3 3', plays));
    expect(['', '9H', '9H 3H', '9H AH'].map(after)).to.eql([
      'play KH',
      'play JH',
      'play 4H',
      'play 4H',
    ]);
  });

  it('counts the jokers, never bids blind, and gives its lowest cards to a blind nil', () => {
    const hands = ['AS KS', '', 'BJ LJ AH 3C 4D 5H 9C 10C JC 9D 10D JD 9H'];
    const after = (moves) => blindPosition([0, 300, 0, 300], hands, moves, { jokers: true });
    const moves = ['', 'nil, 3', 'nil, 3, 4, 3, g AS KS'].map((each) =>
      choice('easy', after(each)),
    );
    expect(moves).to.eql(['look', 'bid 3', 'give 3C']);
  });
});

describe("Spades' normal and hard", () => {
  const NO_HEARTS = '2S 9S 2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D';

  it('bid nil on low cards, and not with the ace of spades', () => {
    const low = '2H 3H 5H 7H 2D 4D 6D 2C 3C 5C 8C 3S';
    expectBoth(position([`${low} 2S`]), 'bid 0');
    expectBoth(position([`${low} AS`]), 'bid 1');
  });

  it("do not trump their partner's winner", () => {
    const match = position(['AH', '2H', NO_HEARTS], '4 3 2 3', 'AH 2H');
    for (const level of ['normal', 'hard']) expect(choice(level, match)).not.to.match(/S$/);
  });

  it("overtake their partner's nil", () => {
    const match = position(
      ['9H', '2H', 'KH 3H 2S 9S AC KC 4C 5C 6C 2D 3D 4D 5D'],
      '0 3 4 3',
      '9H 2H',
    );
    expectBoth(match, 'play KH');
  });

  it("can take a trick that they need once their partner's nil is safe on it", () => {
    const last = 'KH 3H 2S 3S 2C 3C 4C 5C 6C 2D 3D 4D 5D';
    // It takes a search: the policy alone keeps the king, to cover the nil later.
    const match = position(['9H', '2H', '5H', last], '5 0 5 1', '9H 2H 5H');
    expect(choice('hard', match)).to.equal('play KH');
  });

  it("leave an opponent's nil holding the trick", () => {
    const last = 'KH 3H AS KS AC 3C 4C 5C 6C AD 3D 4D 5D';
    expectBoth(position(['9H', '2H', '5H', last], '0 2 4 3', '9H 2H 5H'), 'play 3H');
  });

  it('leave it there with a weak hand too', () => {
    const last = '7C 10C 9D QD AH 4H 5H 6H 3S 4S 5S 10S JS';
    const match = position(['9H', '2H', '3H', last], '0 3 4 3', '9H 2H 3H');
    for (const level of ['normal', 'hard']) expect(choice(level, match)).to.match(/[456]H$/);
  });

  it('shed their highest loser when they have bid nil', () => {
    const nil = 'QH 3H 2S 3S 2C 3C 4C 5C 6C 2D 3D 4D 5D';
    expectBoth(position(['KH', nil], '4 0 3 4', 'KH'), 'play QH');
  });

  it('bid more with the jokers than with low spades, and never nil', () => {
    const bid = (hand) => +choice('normal', position([hand], '', '', { jokers: true })).slice(4);
    const weak = '2H 3H 5H 7H 3D 4D 6D 3C 5C 8C 3S';
    const strong = 'AH KH 5H 7H AD 4D 6D 3C 5C 8C 3S';
    expect(bid(`${weak} 2S 4S`)).to.equal(0);
    expect(bid(`${weak} BJ LJ`)).to.be.above(0);
    expect(bid(`${strong} BJ LJ`) - bid(`${strong} 2S 4S`)).to.be.at.least(2);
  });

  it('bid blind nil when little else can save the game, and not when only a little behind', () => {
    const call = (ours, theirs) => choice('normal', blindPosition([ours, theirs, ours, theirs]));
    expect([call(0, 150), call(330, 470)]).to.eql(['look', 'blind nil']);
  });

  it('guess hands that agree with the bids', () => {
    const own = '2S 3S 4S 2H 5H 9H 3D 7D JD 4C 8C 10C QC';
    const deals = guesses(position([own], '1 0 7 3'), 1000);
    // By chance alone each would be a third.
    expect(share(deals, (hands) => hands[1].includes('AS'))).to.be.below(0.1);
    expect(share(deals, (hands) => hands[2].includes('AS'))).to.be.above(0.55);
  });
});
