import { expect } from 'chai';
import { card, createBot, games, highRankOf } from '../../../src';
import { dealing, position, wholeSuit } from '../../support/hearts';
import { liveMatch } from '../../support/matches';
import { guesses, reasonFor, share } from '../../support/positions';

const { hearts } = games;

function choice(level, match) {
  const bot = createBot(hearts, level, { seed: 1, budget: 300 });
  return bot.choose(match.observe(match.turn)).split(' ')[1];
}

const high = (move) => highRankOf(card(move.split(' ')[1]));

function gift(level, hand, rules = {}) {
  const match = liveMatch(hearts, { seed: 1, deck: dealing(hand), rules });
  for (let given = 0; given < 3; given++) match.play(`give ${choice(level, match)}`);
  return match.view(0).piles.passed[0];
}

const HANDS = [
  '2C 3C 4C 2D 8D QD 2H 8H QH 3S QS 9D 5H',
  'AC 5C 6C 7C 3D 10D KD 3H 9H KH 5S 8S AS',
  'KC 8C 9C 4D 5D JD AD 4H 10H AH 4S 9S KS',
  'QC 10C JC 6D 7D 6H 7H JH 2S 6S 7S 10S JS',
];
/** West takes the first trick, and leads. */
const OPENING = '2C AC KC QC';
/** East has no diamonds left, and North leads them again. */
const THIRD_DIAMOND = `${OPENING} 3D AD 6D 2D JD 7D 9D 10D 4D`;

describe('Hearts strategy', () => {
  describe('easy', () => {
    it('gives the queen, king and ace of spades, then its highest cards', () => {
      expect(gift('easy', 'AS KS QS AH')).to.eql(['QS', 'KS', 'AS']);
      expect(gift('easy', 'QS AH')).to.eql(['QS', 'AC', 'AH']);
    });

    for (const [rule, plays, expected] of [
      ['leads its lowest card', OPENING, '3D'],
      ['plays its highest card that loses', `${OPENING} 10D JD 6D`, '9D'],
      ['plays its lowest when none loses', `${OPENING} 3D`, '4D'],
      ['throws its highest heart when void', THIRD_DIAMOND, 'JH'],
    ]) {
      it(rule, () => {
        expect(choice('easy', position(HANDS, plays))).to.equal(expected);
      });
    }

    it('throws the queen first, and its highest card when it may not throw points', () => {
      const hands = ['2C AC', 'QS AH KD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD', '3C', '4C'];
      expect(choice('easy', position(hands, '2C'))).to.equal('KD');
      expect(
        choice(
          'easy',
          position(['2C 5C', ...hands.slice(1, 2), 'AC KC', '4C 6C'], '2C KD AC 4C KC 6C 5C'),
        ),
      ).to.equal('QS');
    });

    it('wins with its highest when last, but keeps the queen back', () => {
      const hands = ['2C QS JS 9S', 'AC 2S', 'KC 3S', 'QC 4S'];
      expect(choice('easy', position(hands, `${OPENING} 2S 3S 4S`))).to.equal('JS');
    });
  });

  for (const level of ['normal', 'hard']) {
    describe(level, () => {
      it('does not take low spades with the queen, playing last', () => {
        expect(choice(level, position(HANDS, `${OPENING} 5S 4S 6S`))).to.equal('3S');
      });

      it('drops the queen under the king', () => {
        expect(choice(level, position(HANDS, `${OPENING} 5S KS 6S`))).to.equal('QS');
      });

      it('leads a spade that can be beaten, not a suit that nobody can follow', () => {
        const hands = [
          '6C 9C 3S QS KS QC 10S 9D JH KH 7H 7C AC',
          'QH 10D 4C 7D 10C 8S AD 3C 8D 2D 6D JD 2S',
          '5C KC 4S 5H 5S AS 3H 9H KD AH 2H 5D 4D',
        ];
        const plays =
          '2C AC 10C KC 7C 4C 5C JC 3D 9D 8D 5D 10S 8S 5S 9S ' +
          'QC 3C AH 8C JH QH 9H 10H 2D 4D QD 7H 4H KH AD 5H';
        expect(choice(level, position(hands, plays))).to.be.oneOf(['3S', 'KS']);
      });

      it('gives away an unguarded queen', () => {
        expect(gift(level, 'QS 2C 4C 6C 9C 2D 5D 7D 10D 2H 4H 6H 9H')).to.include('QS');
      });

      it('takes the jack of diamonds when it counts', () => {
        const hands = ['2C AD 2D 3C 4C 5C 2H 3H 4H 2S 3S 4S 5S', 'AC JD', 'KC 3D', 'QC 4D'];
        expect(choice(level, position(hands, `${OPENING} JD 3D 4D`, { jack: true }))).to.equal(
          'AD',
        );
      });

      it('stops a moon that easy lets through', () => {
        const hands = [
          '2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H KH',
          'AC KC QC AD KD QD AS KS QS JS AH QH JH',
          '5C 6C 7C 5D 6D 7D 8D 9D 10D JD 10H 5H 6H',
        ];
        const scoreAgainstShooter = (guard) => {
          const match = position(hands);
          const highest = () =>
            match
              .legal()
              .findLast((move) => match.legal().every((other) => high(move) >= high(other)));
          while (match.turn !== undefined)
            match.play(
              match.turn === 1 ? highest() : choice(match.turn === 0 ? guard : 'easy', match),
            );
          return match.view(0).scores[0];
        };
        expect(scoreAgainstShooter('easy')).to.equal(26);
        expect(scoreAgainstShooter(level)).to.be.within(1, 4);
      });
    });
  }

  describe('hard', () => {
    it('shoots the moon with a hand of winners', () => {
      const match = position(['2C AC KC AD KD QD AS KS AH KH QH JH 10H', '3C 2D 2S', '4C 3D 3S']);
      while (match.turn !== undefined)
        match.play(choice(match.turn === 0 ? 'hard' : 'easy', match));
      expect(match.view(0).scores).to.eql([0, 26, 26, 26]);
    });

    it('doubts that a player holds the queen after passing up a chance to throw it', () => {
      const hands = [
        '2C 3C 4C 5C 6C 7C 2S 3S',
        'AC KC QC',
        `JC 10C 9C`,
        `8C ${wholeSuit('H').slice(3)}`,
      ];
      const deals = guesses(position(hands, '2C AC JC 8C KC 10C 2H'), 300);
      expect(deals.flatMap((each) => each[3]).join()).not.to.include('C');
      // By chance alone this would be about 0.36.
      expect(share(deals, (each) => each[3].includes('QS'))).to.be.within(0.003, 0.2);
    });
  });

  describe('hint reasons', () => {
    it('say why a card is given', () => {
      const deck = dealing('JC QC 3D 7D 10D JD KD 6H 8H KH AH 9S AS');
      const match = liveMatch(hearts, { deck });
      expect(reasonFor(match, 'give AS')).to.equal('sheds a spade that the queen could fall on');
    });

    for (const [plays, played, reason] of [
      ['2C 5C', 'KC', 'the first trick is a safe time for a high card'],
      ['2C', '7C', undefined],
      [OPENING, '5S', 'helps to drive out the queen of spades'],
      [OPENING, 'AS', 'is sure to win'],
      [OPENING, '10D', 'beats 7 of the 10 diamonds that the others hold'],
      [`${OPENING} 10D JD 6D`, '9D', 'stays under JD'],
      [`${OPENING} 10D JD 6D`, 'QD', 'wins a trick with no points in it'],
      [`${OPENING} 5S KS 6S`, 'QS', 'drops the queen under KS'],
      [THIRD_DIAMOND, 'JH', 'sheds one of the high hearts'],
      [THIRD_DIAMOND, '10C', 'sheds one of the high clubs'],
    ]) {
      it(`${played} ${reason ?? 'has none'}`, () => {
        expect(reasonFor(position(HANDS, plays), `play ${played}`)).to.equal(reason);
      });
    }
  });
});
