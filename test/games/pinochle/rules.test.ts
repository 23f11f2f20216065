import { expect } from 'chai';
import { cardText, games } from '../../../src';
import { without } from '../../../src/cards/subsets';
import { refusal } from '../../support/matches';
import { choice, dealt, lastLines, played, scores } from '../../support/positions';

const game = games.pinochle;
const PACK = game.layout.cards({}, 4).map(cardText);

const BY_SUIT = [...'HCDS'].map((suit) => PACK.filter((card) => card.endsWith(suit)).join(' '));
const MIXED = [
  'AH KH 9H 9H AC KC 9C KD 9D AS QS 9S',
  'AH 10H JH JH AD AD 10D 10D KD 10S KS JS',
  '10H KH QH QH QD QD JD AS KS QS JS 9S',
  'AC 10C 10C KC QC QC JC JC 9C JD 9D 10S',
];

const position = (hands, moves = '') => played(dealt(game, hands, ''), moves);

/** Seat 0 has the bid, and gives back what it is given. */
function contract(hands, trumps, bid = 250) {
  const give = `give ${hands[2].split(' ').slice(0, 4).join(' ')}`;
  return position(hands, `b ${bid}, p, p, p, trumps ${trumps}, ${give}, ${give}`);
}

function playedOut(match) {
  while (match.turn !== undefined) match.play(choice('easy', match));
  return match;
}

/** Seat 1 holds the hand, which the exchange does not touch. */
function meldOf(hand, trumps) {
  const rest = without(PACK, hand.split(' '));
  const others = [0, 12, 24].map((start) => rest.slice(start, start + 12).join(' '));
  return contract(others.toSpliced(1, 0, hand), trumps).view(0).vars.meld[1];
}

// prettier-ignore
const MELDS = [
  ['nothing', 'AC AC 10C 10C AD AD 10D 10D 10S 10S 9C 9D', 'hearts', 0],
  ['a run, which is no marriage too', 'AH 10H KH QH JH 10C 10C 10D 10D 10S 9C 9D', 'hearts', 150],
  ['the same cards outside trumps', 'AH 10H KH QH JH 10C 10C 10D 10D 10S 9C 9D', 'spades', 20],
  ['a run with a spare king', 'AH 10H KH KH QH JH 10C 10D 10D 10S 9C 9D', 'hearts', 150],
  ['a run with a spare marriage', 'AH 10H KH KH QH QH JH 10C 10D 10S 9C 9D', 'hearts', 190],
  ['a double run and both nines', BY_SUIT[0], 'hearts', 1520],
  ['two royal marriages', 'KH KH QH QH 10C 10C 10D 10D 10S 10S 9C 9D', 'hearts', 80],
  ['two kings with one queen', 'KC KC QC 10H 10C 10C 10D 10D 10S 10S 9C 9D', 'hearts', 20],
  ['kings and queens all round', 'KC KD KH KS QC QD QH QS 10C 10D 9C 9D', 'hearts', 240],
  ['seven aces', 'AC AC AD AD AH AH AS 10C 10D 10S 9C 9D', 'hearts', 100],
  ['eight aces', 'AC AC AD AD AH AH AS AS 10D 10S 9C 9D', 'hearts', 1000],
  ['eight jacks and a double pinochle', 'JC JC JD JD JH JH JS JS QS QS 9C 9D', 'hearts', 700],
  ['a pinochle with a spare jack', 'QS JD JD 10H 10C 10C 10D 10D 10S 10S 9C 9D', 'hearts', 40],
  ['one queen in all three classes', 'AS 10S KS QS JS QC QD QH JD 10C 9C 9D', 'spades', 250],
];

// Spades are trumps.
// prettier-ignore
const PLAYS = [
  ['a king must be beaten, by a ten too', 'KH', 'AH 10H'],
  ['an ace cannot be beaten by its twin', 'AH', 'AH 10H JH'],
  ['one who cannot follow must trump', 'AC', '10S KS JS'],
  ["even a partner's ace", '9H, AH, QH', '10S'],
  ['a trump must be overtrumped', 'AC, KS', 'AS'],
  ['a trumped trick need not be headed in its suit', 'KC, KS, AS', 'AC 10C KC QC JC 9C'],
  ['trumps that are led must be beaten too', 'QS', '10S KS'],
];

/** With hearts as trumps, this leaves seats 0 and 2 with 140 in melds, and every trick. */
const EXCHANGE = 'p, p, p, trumps hearts, give JD JD 9D 9D, give JH JH 9H 9H';

describe('Pinochle', () => {
  for (const [name, hand, trumps, points] of MELDS) {
    it(`melds ${points} for ${name}`, () => expect(meldOf(hand, trumps)).to.equal(points));
  }

  for (const [name, moves, legal] of PLAYS) {
    it(`knows that ${name}`, () => {
      const offered = played(contract(MIXED, 'spades'), moves).legal();
      expect(offered).to.have.members(legal.split(' ').map((card) => `play ${card}`));
    });
  }

  it('says why a card is refused', () => {
    const why = (moves, card) => refusal(played(contract(MIXED, 'spades'), moves), card);
    expect(why('KH', 'JH')).to.equal('You can beat KH, and so must.');
    expect(why('KH', 'KS')).to.equal('You must follow suit: hearts.');
    expect(why('AC', 'AD')).to.equal('You cannot follow suit, and so must trump.');
  });

  it('gives a trick to the first of two equal cards', () => {
    const match = played(contract(MIXED, 'spades'), 'AS, JS, AS, 10S');
    expect(match.view(0).vars.tricksWon).to.eql([1, 0, 0, 0]);
  });

  it('offers 126 bids, and leaves the dealer with the lowest', () => {
    expect(position(MIXED).legal()).to.have.length(126 + 1);
    const match = position(MIXED, 'p, p, p');
    expect([match.turn, match.view(0).vars.bid]).to.eql([3, 250]);
  });

  it('shows the exchange only to the partners, and the melds to all', () => {
    const match = position(MIXED, 'b, p, p, p, s, give AS KS JS 9S, give 9H 9H 9C 9D');
    expect(match.journal.lines(0)).to.include('You get AS 9S JS KS.');
    expect(match.journal.lines(1)).to.include('North gives 4 cards.');
    expect(match.journal.lines(1).join()).not.to.match(/9H|9C|9D/);
    expect(match.view(1).vars.meld).to.eql([140, 0, 60, 20]);
    expect(match.scene(0).newest).to.eql([]);
    expect(scores(match)).to.eql([0, 0, 0, 0]);
  });

  it('scores a bid that is just made, and takes the melds from a side with no trick', () => {
    const match = playedOut(position(BY_SUIT, `b 390, ${EXCHANGE}`));
    expect(scores(match)).to.eql([390, 0, 390, 0]);
    expect(lastLines(match, 2)).to.eql([
      'You and North have 140 in melds and 250 in tricks, and score 390.',
      'West and East took no trick, and score 0.',
    ]);
  });

  it('takes the bid from bidders who are 10 short', () => {
    expect(scores(playedOut(position(BY_SUIT, `b 400, ${EXCHANGE}`)))).to.eql([-400, 0, -400, 0]);
  });

  it('scores the other side when the bidders take no trick', () => {
    expect(scores(playedOut(contract(BY_SUIT, 'clubs')))).to.eql([-250, 1810, -250, 1810]);
  });

  it('gives the game to the bidders if both sides reach the target', () => {
    const winnersAt = (bid) => {
      const match = position(BY_SUIT, `b ${bid}, ${EXCHANGE}`);
      Object.assign(match.runner.table.scores, [1110, 1600, 1110, 1600]);
      return playedOut(match).winners;
    };
    expect([390, 400].map(winnersAt)).to.eql([
      [0, 2],
      [1, 3],
    ]);
  });

  it('has an easy level that bids its meld and 150, and gives trumps and aces', () => {
    expect(choice('easy', position(BY_SUIT))).to.equal('bid 250');
    expect(choice('easy', position(BY_SUIT, 'b 1500'))).to.equal('pass');
    const easy = (moves) => choice('easy', position(MIXED, moves));
    expect(easy('')).to.equal('pass');
    expect(easy('p, p, b, p, d')).to.equal('give AH AS 9D KD');
    expect(easy('p, p, b, p, d, give AH AS 9D KD')).to.equal('give 9S JS QH QH');
  });
});
