import { expect } from 'chai';
import { CardCounter, card, games, sideOf } from '../../../src';
import { rankingAt } from '../../../src/games/skat/rules';
import { refusal } from '../../support/matches';
import { choice, dealt, lastLines, played, scores } from '../../support/positions';

// Forehand, seat 0, holds the first hand. The skat is the last two cards.
const UNBEATABLE = [
  'JC JS JH AC 10C KC QC 9C AS 10S',
  'JD 8C KS QS 9S AH 10H KH QH 9H',
  '7C 8S 7S AD 10D KD QD 9D 8D 7D',
  '8H 7H',
];
const HOPELESS = [
  '7C 8C 9C 7S 8S 9S 7H 8H 7D 8D',
  'JC JS AC 10C AS 10S AH 10H AD 10D',
  'JH JD KC QC KS QS KH QH KD QD',
  '9H 9D',
];
const JACK_IN_SKAT = [
  'JH JD AC 10C KC QC 9C AS 10S AH',
  '8C KS QS 9S 10H KH QH 9H 8H 7H',
  'JS 7C 8S 7S AD 10D KD QD 9D 8D',
  'JC 7D',
];

function position(deal, moves = '', rules = {}) {
  return played(dealt(games.skat, deal.slice(0, 3), deal[3], rules), moves);
}

/** Forehand wins the auction at this bid. Each then plays as `easy` would. */
function finished(deal, bid, declaring, rules = {}) {
  const match = position(deal, `b ${bid}, y, p, p, ${declaring}`, rules);
  while (match.turn !== undefined) match.play(choice('easy', match));
  return match;
}

// prettier-ignore
const SCORES = [
  ['with 3, game, schneider and schwarz', UNBEATABLE, 18, 'take, d 8H 7H, clubs', 6 * 12],
  ['Hand as well', UNBEATABLE, 18, 'clubs', 7 * 12],
  ['schneider announced as well', UNBEATABLE, 18, 'g clubs schneider', 8 * 12],
  ['ouvert, with all before it', UNBEATABLE, 18, 'g clubs ouvert', 10 * 12],
  ['an overbid, up to a multiple of the base', UNBEATABLE, 77, 'take, d 8H 7H, clubs', -2 * 84],
  ['without 8, schneider and schwarz oneself', HOPELESS, 18, 'take, d 9H 9D, clubs', -2 * 11 * 12],
  ['an announcement that is missed', HOPELESS, 18, 'g grand schwarz', -2 * 10 * 24],
  ['a null', HOPELESS, 23, 'take, d 9H 9D, null', 23],
  ['a null Hand ouvert', HOPELESS, 59, 'g null ouvert', 59],
  ['a lost null Hand', UNBEATABLE, 18, 'null', -70],
];

// prettier-ignore
const REFUSALS = [
  ['b 19', '', 'No game is worth 19. The next bid is 20.'],
  ['b 20', 'b 20, y', 'Bid more than 20, or pass.'],
  ['b 20', 'p, p', 'With nobody left to outbid, bid 18 or pass.'],
  ['g null', 'b 24, y, p, p, take, d 8H 7H', 'That null is worth 23, less than your bid of 24.'],
  ['g null schwarz', 'p, p, b', 'Only ouvert may follow null.'],
  ['g clubs ouvert', 'p, p, b, take, d 8H 7H', 'That can be announced only in a Hand game, without taking the skat.'],
  ['AH', 'p, p, b, grand, JC', 'You must follow suit: trumps. JC is a trump.'],
  ['JD', 'p, p, b, grand, AC', 'You must follow suit: clubs. JD is a trump.'],
];

// prettier-ignore
const AUCTIONS = [['p, p, b', 0, 18], ['b, p, p', 1, 18], ['b, y, b, p, b, y, p', 1, 22], ['p, b 30, p', 2, 30]];

describe('Skat', () => {
  for (const [moves, declarer, bid] of AUCTIONS) {
    it(`gives the auction "${moves}" to seat ${declarer}, against the others`, () => {
      const match = position(UNBEATABLE, moves);
      expect(match.view(0).vars).to.include({ declarer, bid });
      const others = [0, 1, 2].filter((seat) => seat !== declarer);
      expect(sideOf(match.runner.table, others[0])).to.eql(others);
    });
  }

  it('offers 63 bids, and counts a deal that is passed in', () => {
    expect(position(UNBEATABLE).legal()).to.have.length(63 + 1);
    expect(position(UNBEATABLE, 'p, p, p', { deals: 1 }).over).to.equal(true);
  });

  for (const [move, before, reason] of REFUSALS) {
    it(`refuses "${move}" after "${before}"`, () => {
      expect(refusal(position(UNBEATABLE, before), move)).to.equal(reason);
    });
  }

  for (const [name, deal, bid, declaring, points] of SCORES) {
    it(`scores ${name}`, () => {
      expect(scores(finished(deal, bid, declaring))).to.eql([points, 0, 0]);
    });
  }

  it('adds tournament points', () => {
    const rules = { scoring: 'tournament' };
    expect(scores(finished(HOPELESS, 18, 'null', rules))).to.eql([85, 0, 0]);
    expect(scores(finished(UNBEATABLE, 18, 'null', rules))).to.eql([-120, 40, 40]);
  });

  it('tells how a jack in the skat has spoilt a bid', () => {
    expect(lastLines(finished(JACK_IN_SKAT, 60, 'clubs'), 3)).to.eql([
      'You took 105 of the 120 card points, and needed 61.',
      'Value: with 1 + game 1 + Hand 1 + schneider 1 = 4, times 12 for clubs: 48.',
      'That is under the bid of 60, so it counts as a lost 60. You lose double: 120.',
    ]);
  });

  it('shows the skat only to the declarer, and an ouvert hand to all', () => {
    const match = position(HOPELESS, 'p, p, b, take, d 7C 8C, g null ouvert');
    const told = (seat) => match.journal.lines(seat).filter((line) => /skat|discard/.test(line));
    expect(told(1)).to.eql(['The player takes the skat: 2 cards.', 'The player discards 2 cards.']);
    expect([0, 1].map((seat) => match.view(seat).piles.skat)).to.eql([
      ['7C', '8C'],
      [null, null],
    ]);
    expect(match.view(1).piles.hands[0]).to.include('9H');
  });

  it('lets a counter of cards take the jacks of a grand as a suit', () => {
    const t = position(UNBEATABLE, 'p, p, b, grand').runner.seenBy(0);
    const counter = new CardCounter().read(t, rankingAt(t));
    const { trumps } = counter.ranking;
    expect([counter.length(trumps), counter.outstanding(trumps)]).to.eql([3, 1]);
    expect(counter.chanceToHold(card('JH'))).to.equal(1);
  });

  it('has easy bid to the value of its jacks, and discard from its shortest suit', () => {
    const answerTo = (bid) => choice('easy', position(UNBEATABLE, `b ${bid}`));
    expect([answerTo(48), answerTo(50)]).to.eql(['yes', 'pass']);
    expect(choice('easy', position(UNBEATABLE, 'p, p, b, take'))).to.equal('discard 7H 8H');
  });
});
