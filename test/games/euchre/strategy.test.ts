import { expect } from 'chai';
import { position } from '../../support/euchre';
import { choice, guesses, share } from '../../support/positions';

const ALL_PASS = 'n, n, n, n';
const choices = (match) => ['normal', 'hard'].map((level) => choice(level, match));

describe("Euchre's easy", () => {
  it('calls with three trumps, the left bower included, and never alone', () => {
    expect(choice('easy', position(['JD 10H QH 9C 9S'], '9H'))).to.equal('order');
    expect(choice('easy', position(['JH JD AH KH QH'], '9H'))).to.equal('order');
    expect(choice('easy', position(['JH JD AC AS AD'], '9H'))).to.equal('pass');
    expect(choice('easy', position(['JC 9S 10S 9D 10H'], '9H', ALL_PASS))).to.equal('name spades');
  });

  it('names its longest suit when stuck', () => {
    const match = position(['', '', '', '9C 9D 10D 9S AH'], '9H', `${ALL_PASS}, n, n, n`);
    expect(choice('easy', match)).to.equal('name diamonds');
  });

  it('discards its lowest card, counting trumps as high', () => {
    expect(choice('easy', position(['', '', '', 'JD QC KC AS AD'], '9H', 'o'))).to.equal(
      'discard QC',
    );
  });
});

describe("Euchre's normal and hard", () => {
  it('go alone on a sure march, but not when one point would win', () => {
    const sure = position(['JH JD AH KH AS'], '9H');
    expect(choices(sure)).to.eql(['order alone', 'order alone']);
    const likely = position(['JH JD AH AS KS'], '9H');
    likely.runner.table.award(0, 9);
    expect(choices(likely)).to.eql(['order', 'order']);
  });

  it('defend alone with three sure tricks, and not with none', () => {
    const against = (hands) => position(hands, '9H', 'o alone, d 9H', { 'defend-alone': true });
    const [sure, none] = ['JH JD AH AS KS', '9C 10C QC 9D 10D'];
    expect(choices(against([none, sure]))).to.eql(['defend alone', 'defend alone']);
    expect(choices(against([sure, none]))).to.eql(['pass', 'pass']);
  });

  it('pass with nothing', () => {
    expect(choices(position(['9C 10C 9S QD 10D'], 'AH'))).to.eql(['pass', 'pass']);
  });

  it("do not trump their partner's ace when playing last", () => {
    const hands = ['9C', 'AC', '10C', 'KH 9D 10D 9S QS'];
    const match = position(hands, '9H', 'n, o, d QS, 9C, AC, 10C');
    expect(choices(match).join()).not.to.include('H');
  });

  it('discard to run out of a suit', () => {
    expect(choice('normal', position(['', '', '', 'JH KH 9C AC QS'], '9H', 'o'))).to.equal(
      'discard QS',
    );
  });

  it('guess that the maker holds the bowers, and that the dealer kept the upcard', () => {
    const match = position(['9C 10C 9S QD 10D', '', '', 'QS'], '9H', 'n, n, o, d QS');
    const deals = guesses(match, 200);
    // By chance alone this would be 0.28.
    expect(share(deals, (hands) => hands[2].includes('JH'))).to.be.above(0.4);
    expect(share(deals, (hands) => hands[3].includes('9H'))).to.be.above(0.95);
  });
});
