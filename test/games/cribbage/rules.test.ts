import { expect } from 'chai';
import { card, checkGame, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { achievedIn } from '../../../src/engine/define/feats';
import { combinationsOf, pointsOfShow } from '../../../src/games/cribbage/rules';
import { PACK, pegging, sixEach } from '../../support/cribbage';
import { refusal } from '../../support/matches';
import { cards, instructionsFor, lastLines, scores, situationOf } from '../../support/positions';

const SIX_EACH = ['4H 5C 6D JS 2C 9H', 'KC 7D 8D 8S AH 3S'];
const WHOLE_DEAL = [['4H 5C 6D JS', '7D 8D 8S 3S'], '5S', '4H 8D 5C 8S 6D 3S JS 7D'];
const CRIB = '2C 9H KC AH';

describe('Cribbage', () => {
  describe('the crib', () => {
    it('takes two cards from each, unseen, and then the starter is turned', () => {
      const match = sixEach(SIX_EACH, '5S');
      match.play('d 2C 9H');
      match.play('kc, ah');
      expect(lastLines(match, 3)).to.eql([
        'You lay away 2C 9H.',
        'Robin lays away 2 cards.',
        'The starter is 5S.',
      ]);
      expect(match.view(0).piles.crib).to.eql([
        ['2C', '9H'],
        [null, null],
      ]);
      expect(match.turn).to.equal(0);
    });

    it('refuses one card, three, the same one twice and one that is not held', () => {
      const match = sixEach(SIX_EACH, '5S');
      expect(['d 2C', '2C 9H JS', 'd 2C 2C', 'd 2C KC'].map((text) => refusal(match, text))).to.eql(
        [
          'Discard exactly 2 cards, not 1. Type d C C.',
          'Discard exactly 2 cards, not 3. Type d C C.',
          'You named 2C twice.',
          "You don't hold KC.",
        ],
      );
      expect(match.view(0).hand).to.have.length(6);
    });

    it('wins for a dealer on 119 when the starter is a jack, before a card is played', () => {
      const match = pegging(WHOLE_DEAL[0], 'JH', '', { scores: [120, 119] });
      expect([match.winners, scores(match)]).to.eql([[1], [120, 121]]);
    });
  });

  describe('the play', () => {
    it('scores nothing for 9 4 9 4', () => {
      expect(scores(pegging(['9C 9H AS 2S', '4D 4S KS QS'], '7H', '9C 4D 9H 4S'))).to.eql([0, 0]);
    });

    it('scores 5 for the seven of K 6 8 7, with nothing for the last card', () => {
      const match = pegging(['KH 8D AS 2S', '6C 7S KS QS'], '7H', 'KH 6C 8D 7S');
      expect([scores(match), match.turn]).to.eql([[0, 5], 0]);
      expect(lastLines(match, 1)).to.eql([
        'Robin plays 7S, making 31, and scores 5 for thirty-one and a run of 3.',
      ]);
    });

    it('scores 2, 6 and 12 for cards of a kind', () => {
      expect(scores(pegging(['2C 2H AS KD', '2D 2S KS QS'], '7H', '2C 2D 2H 2S'))).to.eql([6, 14]);
    });

    it('refuses a card past 31', () => {
      const match = pegging(['KH QD 9S AS', '6C 2S KS QS'], '7H', 'KH 6C QD');
      expect(refusal(match, 'KS')).to.equal("KS would make 36, and the count can't pass 31.");
    });

    it('says go once, lets the other play on, and gives the next lead to the one who said it', () => {
      const match = pegging(['KH 5D AS 2S', 'QC 9S KS QS'], '7H', 'KH QC 5D 2S AS');
      expect(lastLines(match, 5)).to.eql([
        'You play 5D, making 25.',
        'Robin says go.',
        'You play 2S, making 27.',
        'You play AS, making 28.',
        'You score 1 for the last card.',
      ]);
      expect(match.turn).to.equal(1);
    });

    it('lets a go tell what a hand lacks', () => {
      const match = pegging(['KH 5D AS 2S', 'QC 9S KS QS'], '7H', 'KH QC 5D');
      const possible = situationOf(match).mayHold(1);
      expect(cards('6H 7S').map((each) => possible.has(each))).to.eql([false, true]);
    });

    it('ends the game at the card that pegs out', () => {
      const match = pegging(['KH 8D AS 2S', '5C 7S KS QS'], '7H', 'KH 5C', { scores: [91, 120] });
      expect([match.winners, lastLines(match, 1)]).to.eql([
        [1],
        ['Robin pegs out, leaving you 30 short.'],
      ]);
    });
  });

  describe('the show', () => {
    const WORKED = [
      ['2C 4D 8H QS', 'JH', 0, 0],
      ['2H 4H 8H QS', 'KH', 0, 0],
      ['2H 4H 8H QH', 'KS', 4, 0],
      ['2H 4H 8H QH', 'KH', 5, 5],
      ['QS KS AH 2D', '9C', 0, 0],
      ['4C 4D 5H 6S', '6C', 24, 24],
      ['5C 5D 5S JH', '5H', 29, 29],
    ];
    for (const [hand, starter, ...points] of WORKED) {
      it(`gives ${hand} with ${starter} ${points[0]}, and as a crib ${points[1]}`, () => {
        expect(
          [false, true].map((isCrib) => pointsOfShow(cards(hand), card(starter), isCrib)),
        ).to.eql(points);
      });
    }

    it('lists combinations that add up to the points', () => {
      const random = new SeededRandom('shows');
      for (let i = 0; i < 3000; i++) {
        // A few neighbouring ranks, or one suit, make the rare shows common.
        const pool = PACK.filter((_, n) => [true, n < 14, (n + i) % 13 < 4][i % 3]);
        const [starter, ...four] = [0, 1, 2, 3, 4].map(
          () => pool.splice(random.below(pool.length), 1)[0],
        );
        const isCrib = i % 2 === 0;
        const listed = combinationsOf({ cards: four, isCrib }, starter);
        expect(listed.reduce((sum, { points }) => sum + points, 0)).to.equal(
          pointsOfShow(four, starter, isCrib),
        );
      }
    });

    it("tells each combination: the non-dealer's, the dealer's, and the crib's", () => {
      expect(lastLines(pegging(...WHOLE_DEAL, { crib: CRIB }), 18)).to.eql([
        'Your hand, 4H 5C 6D JS with 5S, scores 17:',
        '  Fifteen: 4H 5C 6D, for 2.',
        '  Fifteen: 4H 5S 6D, for 2.',
        '  Fifteen: 5C JS, for 2.',
        '  Fifteen: 5S JS, for 2.',
        '  Pair: 5C 5S, for 2.',
        '  Run: 4H 5C 6D, for 3.',
        '  Run: 4H 5S 6D, for 3.',
        '  His nob: JS, for 1.',
        "Robin's hand, 3S 7D 8D 8S with 5S, scores 8:",
        '  Fifteen: 3S 5S 7D, for 2.',
        '  Fifteen: 7D 8D, for 2.',
        '  Fifteen: 7D 8S, for 2.',
        '  Pair: 8D 8S, for 2.',
        "Robin's crib, AH 2C 9H KC with 5S, scores 4:",
        '  Fifteen: AH 5S 9H, for 2.',
        '  Fifteen: 5S KC, for 2.',
        'That deal brought you 19, and Robin 13.',
      ]);
    });

    it('ends the game between two shows', () => {
      const match = pegging(...WHOLE_DEAL, { scores: [105, 119] });
      expect([match.winners, scores(match)]).to.eql([[0], [124, 120]]);
    });

    it('announces a skunk, and a double one', () => {
      const ends = [89, 59].flatMap((score) =>
        lastLines(pegging(...WHOLE_DEAL, { scores: [105, score] }), 1),
      );
      expect(ends).to.eql([
        'You peg out, leaving Robin 31 short: a skunk!',
        'You peg out, leaving Robin 61 short: a double skunk!',
      ]);
    });
  });

  it('records the best hand that was counted, and a skunk', () => {
    const { table } = pegging(...WHOLE_DEAL, { scores: [105, 89] }).runner;
    const [own, other] = [0, 1].map((seat) =>
      achievedIn(games.cribbage.definition.feats, table, seat),
    );
    expect(own).to.eql({
      'average hand': { total: 17, of: 1 },
      'average pegging': { total: 2, of: 1 },
      'best hand': { best: 17, text: '17 (4H 5C 6D JS with 5S)' },
      skunks: { count: 1 },
    });
    expect(other).to.eql({ 'average pegging': { total: 1, of: 1 } });
  });

  it('teaches the target in force', () => {
    const text = instructionsFor(games.cribbage, { rules: { target: 61 } });
    expect(text).to.include('first to peg 61').and.include('not reached 31').and.not.include('121');
  });

  it('passes the checker', () => {
    expect(checkGame(games.cribbage, { games: 4, rules: { target: 61 } }).findings).to.eql([]);
  });
});
