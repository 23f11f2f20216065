import { expect } from 'chai';
import { cardText, games } from '../../../src';
import { dealing, position, wholeSuit } from '../../support/hearts';
import { liveMatch, randomPlay, refusal } from '../../support/matches';
import { instructionsFor } from '../../support/positions';

const { hearts } = games;
const SUITS_APART = [...'CDHS'].map(wholeSuit);
const legalCards = (match) => match.legal().map((move) => move.replace('play ', ''));
const scores = (match) => match.view(0).scores;

function finishDeal(match) {
  while (match.turn !== undefined) match.play(match.legal()[0]);
  return match;
}

/** Each seat gives the three lowest cards of its one suit. */
function afterPass(rules = {}) {
  const match = liveMatch(hearts, { deck: dealing(...SUITS_APART), rules });
  for (const suit of 'CDHS') match.play(`g 2${suit} 3${suit} 4${suit}`, true);
  return match;
}

describe('Hearts', () => {
  describe('for three and for five', () => {
    for (const [players, size, missing, opener] of [
      [3, 17, ['2D'], '2C'],
      [5, 10, ['2C', '2D'], '3C'],
    ]) {
      it(`deals ${size} each to ${players}, and ${opener} leads`, () => {
        const match = position(['', '', opener], '', {}, players);
        const hands = match.runner.table.hands.map((hand) => [...hand].map(cardText));
        expect(hands.map(({ length }) => length)).to.eql(new Array(players).fill(size));
        expect(hands.flat().filter((card) => missing.includes(card))).to.eql([]);
        expect([match.turn, legalCards(match)]).to.eql([2, [opener]]);
        expect(match.scene(0).status).to.include(`Trick 1 of ${size}`);
        expect(instructionsFor(hearts, { players }))
          .to.include(`without ${missing.join(' and ')}. Everyone is dealt ${size} cards`)
          .and.include('In the third nobody passes');
      });

      it(`passes left, right and not at all, for ${players}`, () => {
        const match = liveMatch(hearts, { seed: 1, players, rules: { target: 1000 } });
        const passes = [];
        for (const now of randomPlay(match, 1, 210))
          passes[now.view(0).round - 1] ??=
            /to the (.*)\./.exec(now.scene(0).status)?.[1] ?? 'hold';
        const [left, right] = [`left, to ${match.names[1]}`, `right, to ${match.names.at(-1)}`];
        expect(passes).to.eql([left, right, 'hold', left]);
      });

      it(`takes across to be the second on the left, for ${players}`, () => {
        const match = position(['AS KS QS'], '', { pass: 'across' }, players);
        match.play('g AS KS QS');
        while (match.view(0).phase === 'passing') match.play(match.legal()[0]);
        expect(match.view(2).hand).to.include.members(['AS', 'KS', 'QS']);
      });
    }

    it('names the three of clubs when another card is led first', () => {
      expect(refusal(position(['3C AC'], '', {}, 5), 'AC')).to.equal(
        'The three of clubs leads the first trick.',
      );
    });

    it('lets a hand of only points play one to the first trick', () => {
      const points = 'QS 2H 3H 4H 5H 6H 7H 8H 9H 10H';
      expect(legalCards(position(['3C', points], '3C', {}, 5))).to.have.length(10);
    });

    it('gives 26 to each of the four others for a moon', () => {
      const match = position(['AC KC QC JC 10C 9C 8C 7C 6C 5C', '3C 4C'], '', {}, 5);
      expect(scores(finishDeal(match))).to.eql([0, 26, 26, 26, 26]);
    });
  });

  describe('the pass', () => {
    for (const [pass, suit, giver] of [
      ['left', 'S', 'East'],
      ['right', 'D', 'West'],
      ['across', 'H', 'North'],
    ]) {
      it(`goes ${pass}, and points out what came`, () => {
        const match = afterPass({ pass });
        const received = [2, 3, 4].map((rank) => rank + suit);
        expect(match.scene(0).newest.map(cardText)).to.have.members(received);
        expect(match.journal.lines(0)).to.include(
          `You receive ${received.join(' ')} from ${giver}.`,
        );
      });
    }

    it('rotates left, right, across, hold, with seat 0 giving first', () => {
      const match = liveMatch(hearts, { seed: 1, rules: { target: 1000 } });
      const openings = [1, 2, 3, 4, 5].map(() => {
        const { status, turn } = match.scene(0);
        finishDeal(match).nextRound();
        return status.startsWith('Give') ? [turn, status] : status;
      });
      expect(openings).to.eql([
        [0, 'Give three cards to the left, to West.'],
        [0, 'Give three cards to the right, to East.'],
        [0, 'Give three cards across, to North.'],
        'Trick 1 of 13. Hearts are not broken.',
        [0, 'Give three cards to the left, to West.'],
      ]);
    });

    it('shows nobody their cards until all have given', () => {
      const match = liveMatch(hearts, { deck: dealing(...SUITS_APART) });
      match.play('g 2C 3C 4C');
      expect(match.journal.lines(0).at(-1)).to.equal('You give 2C 3C 4C to West.');
      expect(match.journal.lines(1).at(-1)).to.equal('The player gives 3 cards to you.');
      expect(JSON.stringify(match.view(1))).not.to.include('2C');
    });

    it('is three different cards of your own, or nothing', () => {
      const match = liveMatch(hearts, { deck: dealing(...SUITS_APART) });
      expect(refusal(match, 'g 2C 3C')).to.include('exactly 3 cards, not 2');
      expect(refusal(match, 'g 2C 3C 2C')).to.equal('You named 2C twice.');
      expect(refusal(match, 'g 2C 3C KS')).to.equal("You don't hold KS.");
      expect(() => match.play('g 2C', true)).to.throw('exactly 3 cards, not 1');
      expect(match.view(0).hand).to.have.length(13);
    });

    it('hands the lead to whoever then holds the two of clubs', () => {
      expect(afterPass().turn).to.equal(1);
    });
  });

  describe('play', () => {
    const MIXED = ['2C 3C 2D 2H 2S', 'AC 3D 3H QS', 'KC 4D 4H AS', 'QC 5D 5H 3S'];

    it('starts with the two of clubs, and follows suit', () => {
      const match = position(MIXED);
      expect(refusal(match, '3C')).to.equal('The two of clubs leads the first trick.');
      match.play('2C');
      expect(refusal(match, '3D')).to.equal('You must follow suit: clubs.');
    });

    it('allows only the diamond on the first trick, from the queen, hearts and a diamond', () => {
      const match = position(['2C', 'QS 5D 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH'], '2C');
      expect(legalCards(match)).to.eql(['5D']);
      expect(refusal(match, 'QS')).to.equal('No hearts or queen of spades on the first trick.');
    });

    it('allows points on the first trick from a hand of nothing else', () => {
      const match = position(['2C', 'QS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH'], '2C');
      expect(match.legal()).to.have.length(13);
    });

    it('gives the trick to the highest card of the suit led, and shows it first', () => {
      const match = position(MIXED, '2C AC KC');
      const shown = [];
      match.journal.onPause = () => shown.push(match.scene(0).middle[0]);
      match.play('QC');
      expect(shown.map(({ groups, playedBy }) => [groups[0].map(cardText), playedBy])).to.eql([
        [
          ['2C', 'AC', 'KC', 'QC'],
          [0, 1, 2, 3],
        ],
      ]);
      expect(match.turn).to.equal(1);
      expect(match.view(0).piles.trick).to.eql([]);
    });

    it('keeps the last trick in view, and the points of this deal', () => {
      const { middle, seats } = position(MIXED, '2C AC KC QC QS AS 3S 2S').scene(0);
      expect(middle[1].groups[0].map(cardText)).to.eql(['QS', 'AS', '3S', '2S']);
      expect(middle[1].playedBy).to.eql([1, 2, 3, 0]);
      expect(seats[2].score).to.match(/^13 this deal, 13 /);
    });

    it('refuses a heart lead until hearts are broken', () => {
      const match = position(MIXED, '2C AC KC QC');
      expect(refusal(match, '3H')).to.equal("You can't lead hearts until they are broken.");
    });

    it('lets the queen break hearts, unless queen-breaks is off', () => {
      const leads = (rules) => legalCards(position(MIXED, '2C AC KC QC QS AS 3S 2S', rules));
      expect(leads({})).to.include('4H');
      expect(leads({ 'queen-breaks': false })).not.to.include('4H');
    });

    it('lets a hand of only hearts lead one', () => {
      const hands = ['2C', 'AC 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH', '3C', '4C'];
      expect(position(hands, '2C AC 3C 4C').legal()).to.have.length(12);
    });
  });

  describe('scoring', () => {
    it('adds 26 to the others for the moon, and says so', () => {
      const match = finishDeal(position(SUITS_APART));
      expect(scores(match)).to.eql([0, 26, 26, 26]);
      expect(match.journal.lines(0).slice(-2)).to.eql([
        'You shoot the moon! Everyone else gets 26 points.',
        'This deal: you 0, West 26, North 26, East 26.',
      ]);
    });

    it('takes 26 off the shooter with moon=subtract', () => {
      const match = finishDeal(position(SUITS_APART, '', { moon: 'subtract' }));
      expect(scores(match)).to.eql([-26, 0, 0, 0]);
    });

    it('takes 10 off for the jack with jack=on, moon or no moon', () => {
      expect(scores(finishDeal(position(SUITS_APART, '', { jack: true })))).to.eql([
        -10, 26, 26, 26,
      ]);
      const dealt = (jack) => finishDeal(liveMatch(hearts, { seed: 3, rules: { jack } })).view(0);
      const [plain, withJack] = [dealt(false), dealt(true)];
      const bonus = plain.piles.won.map((won) => (won.includes('JD') ? -10 : 0));
      expect(withJack.scores.map((score, seat) => score - plain.scores[seat])).to.eql(bonus);
    });

    it('is no moon when the points go 16, 6, 4 and 0', () => {
      const match = finishDeal(liveMatch(hearts, { seed: 67 }));
      const taken = match
        .view(0)
        .piles.won.map(
          (won) => won.filter((card) => /H/.test(card)).length + (won.includes('QS') ? 13 : 0),
        );
      expect(taken).to.have.members([16, 6, 4, 0]);
      expect(scores(match)).to.eql(taken);
    });

    it('ends at the target, and the lowest score wins', () => {
      expect(finishDeal(position(SUITS_APART, '', { target: 26 })).winners).to.eql([0]);
      expect(finishDeal(position(SUITS_APART, '', { target: 27 })).over).to.be.false;
    });

    it('plays on while the lowest score is tied', () => {
      const match = position(SUITS_APART, '', { target: 30 });
      match.runner.table.scores.splice(0, 4, 26, 0, 10, 10);
      expect(finishDeal(match).over).to.be.false;
      expect(match.journal.lines(0).at(-1)).to.include('tied, so play goes on');
    });

    it('plays a whole game to one winner', () => {
      const match = liveMatch(hearts, { seed: 5 });
      expect([...randomPlay(match, 5, 5000)].length).to.be.above(250);
      expect(Math.max(...scores(match))).to.be.at.least(100);
      expect(match.winners).to.eql([scores(match).indexOf(Math.min(...scores(match)))]);
    });
  });
});
