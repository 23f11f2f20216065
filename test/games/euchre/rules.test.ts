import { expect } from 'chai';
import { cardText, checkGame, games } from '../../../src';
import { position } from '../../support/euchre';
import { refusal } from '../../support/matches';
import { instructionsFor, lastLines, scores } from '../../support/positions';

const TOP_HEARTS = 'JH JD AH KH QH';
const ALL_PASS = 'n, n, n, n';

function finished(match) {
  while (match.turn !== undefined) match.play(match.legal()[0]);
  return match;
}

describe('Euchre', () => {
  describe('defending alone', () => {
    const rules = { 'defend-alone': true };
    const WEAK = '9C 10C QC 9D 10D';
    const after = (moves, hands = [WEAK, TOP_HEARTS]) => position(hands, '9H', moves, rules);

    for (const [name, moves, phase, turn] of [
      ['is not offered against two makers', 'o, d 9H', 'playing', 0],
      ["waits for the dealer's discard", 'o alone', 'discarding', 3],
      ["is offered first on the maker's left", 'o alone, d 9H', 'defending', 1],
      ['is then offered to the other defender', 'o alone, d 9H, n', 'defending', 3],
      ['may be declined by both', 'o alone, d 9H, n, n', 'playing', 0],
      ['is offered when the dealer sits out', 'n, o alone', 'defending', 2],
      ['is offered after a suit is named', `${ALL_PASS}, name c alone`, 'defending', 1],
      ['passes the lead by a partner who sits out', 'n, o alone, defend', 'playing', 1],
    ]) {
      it(name, () => expect(after(moves).view(0)).to.include({ phase, turn }));
    }

    it('is not offered without the option', () => {
      expect(position([], '9H', 'n, o alone').view(0).phase).to.equal('playing');
    });

    it('is read however it is typed', () => {
      for (const text of ['o', 'alone', 'defend', 'defend alone', 'o alone'])
        expect(after(`o alone, d 9H, ${text}`).view(0).sitsOut).to.eql([false, false, true, true]);
    });

    for (const [name, hands, calls, points] of [
      ['4 for a euchre', [WEAK, TOP_HEARTS], 'defend', [0, 4]],
      ['2 for a euchre by both defenders', [WEAK, TOP_HEARTS], 'n, n', [0, 2]],
      ['4 to a maker who takes all five, as ever', [TOP_HEARTS, WEAK], 'defend', [4, 0]],
      ['1 to a maker who takes four', ['JD AH KH QH 10H', 'JH'], 'defend', [1, 0]],
    ]) {
      it(`scores ${name}`, () => {
        const match = finished(after(`o alone, d 9H, ${calls}`, hands));
        expect(scores(match)).to.eql([...points, ...points]);
      });
    }

    it('is shown, and taught only where it is allowed', () => {
      const roles = after('o alone, d 9H, defend')
        .scene(0)
        .seats.map(({ role }) => role);
      expect(roles).to.eql(['maker', 'lone defender', 'partner, sitting out', 'sitting out']);
      expect(instructionsFor(games.euchre, { rules })).to.include('A lone defender');
      expect(instructionsFor(games.euchre)).not.to.include('A lone defender');
    });
  });

  describe('making trumps', () => {
    it('gives the dealer the upcard, to discard unseen', () => {
      const match = position(['', '', '', '9S'], '9H', 'n, o');
      expect(match.view(3)).to.include({ turn: 3, phase: 'discarding' });
      expect(match.view(3).hand).to.have.length(6).and.include('9H');
      match.play('d 9S');
      expect(lastLines(match, 3)).to.eql([
        'West makes hearts trumps.',
        'East takes 9H.',
        'East discards a card.',
      ]);
      expect([lastLines(match, 1, 3), match.turn]).to.eql([['You discard 9S.'], 0]);
    });

    it('offers the other suits once all have passed', () => {
      const match = position([], '9H', ALL_PASS);
      expect(refusal(match, 'name h')).to.equal('Hearts were turned down: name another suit.');
      expect(refusal(match, 'order')).to.match(/^You can't order now/);
      expect(match.legal()).to.include.members(['name clubs', 'name spades alone', 'pass']);
      match.play('name s');
      expect(match.view(0)).to.include({ phase: 'playing', turn: 0 });
    });

    it('sticks the dealer, or else voids the round', () => {
      const seven = `${ALL_PASS}, n, n, n`;
      expect(refusal(position([], '9H', seven), 'n')).to.equal(
        'The dealer may not pass twice: you must name trumps.',
      );
      const match = position([], '9H', `${seven}, n`, { 'stick-the-dealer': false });
      expect([match.betweenRounds, scores(match)]).to.eql([true, [0, 0, 0, 0]]);
    });

    it("puts a lone maker's partner out, even of the lead", () => {
      const match = position([], '9H', `${ALL_PASS}, n, n, name c alone`);
      expect([match.view(0).sitsOut, match.turn]).to.eql([[true, false, false, false], 1]);
    });

    it('gives no upcard to a dealer who is out', () => {
      const match = position([], '9H', 'n, order alone');
      expect(match.view(0)).to.deep.nested.include({ phase: 'playing', 'piles.upcard': ['9H'] });
    });
  });

  describe('the left bower', () => {
    const hands = ['AD AH', 'JD 9D 9C 10C JC', '', '9S'];
    const start = 'o, d 9S';

    it('follows as a trump, and not as its own suit', () => {
      expect(position(hands, '9H', `${start}, AH`).legal()).to.eql(['play JD']);
      expect(refusal(position(hands, '9H', `${start}, AD`), 'JD')).to.equal(
        'You must follow suit: diamonds. JD is a trump.',
      );
    });

    it('is shown with the trumps', () => {
      const match = position(['JD AD 9H JH AS', '', '', '9S'], '10H', start);
      const { seats, status } = match.scene(0);
      expect(seats[0].hand.groups.map((group) => group.map(cardText).join(' '))).to.eql([
        'AD AS',
        '9H JD JH',
      ]);
      expect(status).to.equal('Trumps: hearts, by you. You and North: 0 tricks. West and East: 0.');
    });
  });

  describe('the score', () => {
    const outcome = (hands, moves) => {
      const match = finished(position(hands, '9H', moves));
      return [scores(match).slice(0, 2), lastLines(match, 2)[0]];
    };

    it('is 2 for a march, and 4 alone', () => {
      expect(outcome([TOP_HEARTS], 'o')).to.eql([
        [2, 0],
        'You and North take 5 tricks: a march, for 2 points!',
      ]);
      expect(outcome([TOP_HEARTS], 'o alone')).to.eql([
        [4, 0],
        'You, alone, take 5 tricks: a march, for 4 points!',
      ]);
    });

    it('is 1 for three or four tricks, even alone', () => {
      const hands = ['JD AH KH QH 10H', 'JH'];
      expect(outcome(hands, 'o')[0]).to.eql([1, 0]);
      expect(outcome(hands, 'o alone')[0]).to.eql([1, 0]);
    });

    it('is 2 to the other side for fewer', () => {
      expect(outcome(['', TOP_HEARTS], 'o')).to.eql([
        [0, 2],
        'You and North take 0 tricks: euchred! West and East score 2 points.',
      ]);
    });

    it('wins the game for both partners at the target', () => {
      expect(finished(position([TOP_HEARTS], '9H', 'o', { target: 2 })).winners).to.eql([0, 2]);
    });
  });

  it('teaches the options in force', () => {
    expect(instructionsFor(games.euchre)).to.include('10 points wins').and.include('may not pass');
    const rules = { target: 5, 'stick-the-dealer': false };
    expect(instructionsFor(games.euchre, { rules }))
      .to.include('5 points wins')
      .and.include('nobody scores');
  });

  it('passes the checker', () => {
    expect(checkGame(games.euchre, { games: 1, rules: { target: 4 } }).findings).to.eql([]);
  });
});
