import { expect } from 'chai';
import { cardText, createMatch, games } from '../../../src';
import { instructionsOf } from '../../../src/engine/language/help';
import { played, position, withScores } from '../../support/gin-rummy';
import { refusal } from '../../support/matches';

/** Taking KS and throwing KC leaves 4 deadwood. */
const KNOCKER = '5H 6H 7H 9C 9D 9S JS QS KC 4C';
/** Taking KS and throwing KC is gin. */
const GIN = '5H 6H 7H 9C 9D 9S JS QS KC 10S';
/** Taking KS melds all eleven. */
const BIG_GIN = '5H 6H 7H 9C 9D 9S JS QS 9H 10S';
const DEFENDER = '3H 4H 2C 2D 2S 10C 10D 10H AD 5S';
const UNDERCUTTER = DEFENDER.replace('5S', 'AS');

const start = (rules) => position(KNOCKER, DEFENDER, 'KS 8D', rules);
const knocked = (mine, theirs, rules) => played(position(mine, theirs, 'KS', rules), 'h', 'k');
const scores = (match) => match.view(0).scores;
const lastLines = (match, count, seat = 0) => match.journal.lines(seat).slice(-count);
const groups = ({ hand }) => hand.groups.map((group) => group.map(cardText).join(' '));

function pickAndThrow(match) {
  match.play('pick');
  match.play(`discard ${cardText(match.runner.table.hand.top)}`);
}

describe('Gin Rummy', () => {
  describe('under Oklahoma rules', () => {
    /** Both pass the upcard, and seat 0 picks KS. */
    const holding = (mine, upcard, theirs = DEFENDER, rules = {}) =>
      played(position(mine, theirs, `${upcard} KS`, { oklahoma: true, ...rules }), 'n', 'n', 'p');
    const TEN_OVER = KNOCKER.replace('4C', 'QD');

    for (const [upcard, mine, mayKnock, terms] of [
      ['4D', KNOCKER, true, '4 or less'],
      ['3D', KNOCKER, false, '3 or less'],
      ['KH', TEN_OVER, true, '10 or less'],
      ['9H', TEN_OVER, false, '9 or less'],
      ['AH', KNOCKER.replace('4C', 'AC'), false, 'gin only'],
      ['AS', GIN, true, 'gin only, doubled'],
    ]) {
      it(`${upcard} means ${terms}, whatever the knock option`, () => {
        const match = holding(mine, upcard, DEFENDER, { knock: mayKnock ? 0 : 30 });
        expect(match.legal().includes('knock KC')).to.equal(mayKnock);
        expect(match.scene(0).middle.at(-1)).to.include({ label: 'Knock', note: terms });
      });
    }

    it('keeps the terms of an upcard that has been taken', () => {
      const match = played(position(KNOCKER, DEFENDER, 'KS', { oklahoma: true }), 'h', 'k');
      expect(match.journal.lines(0)).to.include(
        'The upcard is KS: a knock needs 10 deadwood or less, and the round counts double.',
      );
      expect(lastLines(match, 1)).to.eql(['The upcard was a spade, which doubles that to 4.']);
    });

    for (const [name, mine, theirs, upcard, points] of [
      ['does not double under a diamond', KNOCKER, DEFENDER, '8D', [2, 0]],
      ['doubles a knock under a spade', KNOCKER, DEFENDER, '8S', [4, 0]],
      ['doubles gin with its bonus', GIN, DEFENDER, '8S', [76, 0]],
      ['doubles an undercut with its bonus', KNOCKER, UNDERCUTTER, '8S', [0, 54]],
    ]) {
      it(name, () => expect(scores(played(holding(mine, upcard, theirs), 'k'))).to.eql(points));
    }

    it('reaches the target by doubling, and does not double the bonuses for the game', () => {
      const match = withScores(holding(GIN, '8S'), [30, 10], [1, 1]);
      expect(scores(played(match, 'k'))).to.eql([30 + 76 + 100 + 50, 10 + 25]);
    });
  });

  describe('the first face-up card', () => {
    it('is offered to the non-dealer, then the dealer', () => {
      const match = start();
      expect([match.turn, match.legal()]).to.eql([0, ['hit', 'pass']]);
      match.play('n');
      expect([match.turn, match.legal()]).to.eql([1, ['hit', 'pass']]);
      played(match, 'h', 'd 5S');
      expect([match.turn, match.legal()]).to.eql([0, ['hit', 'pick']]);
    });

    it('leaves the non-dealer to pick once both have passed', () => {
      const match = played(start(), 'n', 'n');
      expect([match.turn, match.legal()]).to.eql([0, ['pick']]);
      expect(refusal(match, 'h')).to.equal('You both passed that card. Type p.');
      expect(played(match, 'p', 'd 8D').legal()).to.eql(['hit', 'pick']);
    });

    it('goes first to the other seat in the next round', () => {
      const match = knocked(KNOCKER, DEFENDER);
      match.nextRound();
      expect([match.turn, match.legal()]).to.eql([1, ['hit', 'pass']]);
    });
  });

  describe('a turn', () => {
    it('cannot put back the card just taken, until the next turn', () => {
      const match = played(start(), 'h');
      for (const move of ['d KS', 'k KS']) {
        expect(refusal(match, move)).to.equal("You just took KS: it can't go back.");
      }
      played(match, 'd KC', 'p', 'd 8D', 'p');
      expect(match.legal()).to.include('discard KS');
    });

    it('keeps a picked card from the other seat', () => {
      const match = played(start(), 'n', 'n', 'p');
      const [mine, theirs] = ['8D', '8C'].map((top) =>
        played(position(KNOCKER, DEFENDER, `KS ${top}`), 'n', 'n', 'p').observe(1),
      );
      expect(mine).to.eql(theirs);
      expect(lastLines(match, 1, 0)).to.eql(['You pick 8D from the deck.']);
      expect(lastLines(match, 1, 1)).to.eql(['The player picks a card from the deck.']);
    });
  });

  describe('knocking', () => {
    const eleven = (rules) =>
      played(position('5H 6H 7H 9C 9D 9S JS QS KC AC', DEFENDER, 'KS', rules), 'h');

    it('is refused with 11 deadwood, with the reason', () => {
      const match = played(position('5H 6H 7H 8H 9C 9D 9S AC KC QD', DEFENDER, '9H'), 'h');
      expect(match.legal().join()).not.to.include('knock');
      for (const move of ['k', 'k KC']) {
        expect(refusal(match, move)).to.equal(
          "You can't knock: discarding KC leaves 11 deadwood, and the limit is 10.",
        );
      }
    });

    it('is allowed with exactly 10, and only with a discard that leaves so little', () => {
      const knocks = eleven()
        .legal()
        .filter((move) => move.startsWith('knock'));
      expect(knocks).to.eql(['knock AC', 'knock KC']);
    });

    it('follows the knock option', () => {
      expect(eleven({ knock: 9 }).legal())
        .to.include('knock KC')
        .and.not.include('knock AC');
      expect(refusal(eleven({ knock: 0 }), 'k')).to.include('1 deadwood, and the limit is 0');
    });

    it('chooses the best discard for k alone', () => {
      expect(eleven().play('k')[0].text).to.equal('knock KC');
    });

    it('does not choose the card just taken', () => {
      const match = played(position('5H 6H 7H 9C 9D 9S JS QS KS 4C', DEFENDER, '8D'), 'h');
      expect(match.play('k')[0].text).to.equal('knock 4C');
    });
  });

  describe('the showdown', () => {
    it('lays off a chain, and tells the arithmetic', () => {
      const match = knocked(KNOCKER, DEFENDER);
      expect(scores(match)).to.eql([2, 0]);
      expect(lastLines(match, 4)).to.eql([
        'You discard KC and knock.',
        'You meld 5H 6H 7H, JS QS KS, 9C 9D 9S. Deadwood 4: 4C.',
        'The dealer melds 2C 2D 2S, 10C 10D 10H and lays off 4H 3H. Deadwood 6: AD 5S.',
        'You score 2: the difference in deadwood, 6 - 4.',
      ]);
      const dealer = match.scene(0).seats[1];
      expect(groups(dealer)).to.eql(['2C 2D 2S', '10C 10D 10H', '4H 3H', 'AD 5S']);
      expect(dealer.hand.note).to.equal('deadwood 6 after laying off 4H 3H');
    });

    for (const [what, mine, theirs, rules, expected, line] of [
      ['an undercut', KNOCKER, UNDERCUTTER, {}, [0, 27], 'a bonus of 25 + the difference, 4 - 2.'],
      ['a tie', KNOCKER, DEFENDER.replace('5S', '3S'), {}, [0, 25], 'Undercut! The dealer scores'],
      ['gin, with no lay-offs', GIN, DEFENDER, {}, [38, 0], 'a bonus of 25 + 13 deadwood.'],
      ['gin against gin', GIN, 'AC 2C 3C 4C AD 2D 3D AH 2H 3H', {}, [25, 0], 'Gin! You score 25'],
      ['a classic undercut', KNOCKER, UNDERCUTTER, { scoring: 'classic' }, [0, 12], 'of 10 +'],
      ['classic gin', GIN, DEFENDER, { scoring: 'classic' }, [33, 0], 'of 20 +'],
      ['eleven melded cards as gin', BIG_GIN, DEFENDER, {}, [38, 0], 'Gin! You score 38'],
      ['big gin', BIG_GIN, DEFENDER, { 'big-gin': true }, [44, 0], 'Big gin! You score 44'],
      ['plain gin under big-gin', GIN, DEFENDER, { 'big-gin': true }, [38, 0], 'Gin! You score 38'],
    ]) {
      it(`scores ${what}`, () => {
        const match = knocked(mine, theirs, rules);
        expect(scores(match)).to.eql(expected);
        expect(lastLines(match, 1)[0]).to.include(line);
      });
    }
  });

  describe('a void round', () => {
    it('follows the discard that leaves two cards in the deck', () => {
      const match = played(start(), 'n', 'n');
      for (let picks = 0; picks < 28; picks++) pickAndThrow(match);
      expect(match.scene(0).status).to.include('One more card');
      pickAndThrow(match);
      expect([match.betweenRounds, scores(match)]).to.eql([true, [0, 0]]);
      expect(lastLines(match, 1)[0]).to.include('down to two cards');
    });

    it('is avoided by a knock on the last card', () => {
      const match = played(position('5H 6H 7H 9C 9D 9S JS QS KS 4C', DEFENDER, 'KC'), 'n', 'n');
      for (let picks = 0; picks < 28; picks++) pickAndThrow(match);
      played(match, 'p', 'k');
      expect(scores(match)).not.to.eql([0, 0]);
    });

    it('comes at the turn limit if both take the discard for ever', () => {
      const match = start();
      let turns = 0;
      for (; !match.betweenRounds; turns++) played(match, 'h').play(match.legal()[0]);
      expect([turns, scores(match)]).to.eql([200, [0, 0]]);
    });
  });

  describe('the end of the game', () => {
    const lastRound = (theirs, before, roundsWon, rules) =>
      played(withScores(position(KNOCKER, theirs, 'KS', rules), before, roundsWon), 'h', 'k');

    it('adds nothing short of the target', () => {
      const match = lastRound(DEFENDER, [97, 40], [3, 2]);
      expect([match.over, scores(match)]).to.eql([false, [99, 40]]);
    });

    it('adds the game bonus and the boxes in the round that reaches it', () => {
      const match = lastRound(DEFENDER, [98, 40], [3, 2]);
      expect([match.winners, scores(match)]).to.eql([[0], [300, 90]]);
      expect(lastLines(match, 2)).to.eql([
        'Your total: 100 + 100 for the game + 100 for 4 rounds won = 300.',
        "The dealer's total: 40 + 50 for 2 rounds won = 90.",
      ]);
    });

    it('gives the bonus to a defender who gets there by an undercut', () => {
      const match = lastRound(UNDERCUTTER, [99, 80], [3, 2]);
      expect([match.winners, scores(match)]).to.eql([[1], [174, 282]]);
    });

    it('doubles the whole total for a shutout', () => {
      expect(scores(lastRound(DEFENDER, [98, 0], [3, 0]))).to.eql([600, 0]);
    });

    it('counts classic boxes as 20', () => {
      const match = lastRound(DEFENDER, [98, 40], [3, 2], { scoring: 'classic' });
      expect(scores(match)).to.eql([280, 80]);
    });

    it('is won by reaching the target, whatever the boxes then add up to', () => {
      const match = lastRound(DEFENDER, [98, 99], [1, 9]);
      expect([match.winners, scores(match)]).to.eql([[0], [250, 324]]);
    });

    it('follows the target option, and adds no bonus at a limit on rounds', () => {
      const { deck } = start().setup;
      const totals = (rules) =>
        played(createMatch(games['gin-rummy'], { deck, rules, rounds: 1 }), 'h', 'k').scores;
      expect([totals({ target: 2 }), totals({ target: 3 })]).to.eql([
        [254, 0],
        [2, 0],
      ]);
    });
  });

  describe('the table', () => {
    it('groups the hand into its best melds, with its deadwood', () => {
      const [me] = position(
        '4C 5C 6C 6S 6H KD KS KH AD 2H',
        '3H 4H 2C 2D 2S 10C 10D 10H AS 5S',
        'JC',
      ).scene(0).seats;
      expect(groups(me)).to.eql(['6C 6H 6S', 'KD KH KS', 'AD 2H 4C 5C']);
      expect(me.hand.note).to.equal('deadwood 12');
    });

    it('says when you can knock, but not when the other seat can', () => {
      const match = played(start(), 'h');
      expect(match.scene(0).status).to.equal('You can knock: k discards KC and leaves 4 deadwood.');
      expect(match.scene(1).status).to.equal('');
      expect(played(start({ knock: 3 }), 'h').scene(0).status).to.equal('');
      expect(played(position(GIN, DEFENDER, 'KS'), 'h').scene(0).status).to.include('have gin!');
    });
  });

  describe('the instructions', () => {
    const text = (rules) => instructionsOf(games['gin-rummy'], start(rules).setup).join(' ');

    it('agree with the options', () => {
      expect(text()).to.include('10 deadwood or less').and.not.include('Big gin');
      const custom = text({ target: 250, knock: 7, scoring: 'classic', 'big-gin': true });
      for (const part of ['reach 250', '7 deadwood or', 'scores 20', 'box of 20', 'Big gin']) {
        expect(custom).to.include(part);
      }
    });

    it('work an example that is true', () => {
      const mine = KNOCKER.replace('4C', 'AC');
      expect(text()).to.include('6 - 1 = 5').and.include('worth 25');
      expect(scores(knocked(mine, DEFENDER))).to.eql([5, 0]);
      expect(scores(knocked(mine, DEFENDER.replace('5S', '8H')))).to.eql([0, 25]);
    });
  });
});
