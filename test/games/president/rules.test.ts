import { expect } from 'chai';
import { games } from '../../../src';
import { dealOn } from '../../../src/engine/match/match';
import { pack } from '../../../src/games/president/rules';
import { liveMatch } from '../../support/matches';
import { cards, choice, lastLines, played, scores } from '../../support/positions';

/** Late in a round, with seat 0 to lead. Every other card has been played. */
function holding(hands, rules = {}) {
  const match = liveMatch(games.president, { seed: 1, players: hands.length, rules });
  const { table: t } = match.runner;
  for (const hand of t.hands) hand.moveAll(t.pile);
  hands.forEach((hand, seat) => cards(hand).forEach((card) => t.pile.move(card, t.hands[seat])));
  return match;
}

const HANDS = ['3C 3D 9H 2S', '3H 3S 5C 5D', '4C 4D AH AS', '6C 7C 8C KD'];

// The moves, the rules, who is then to move, and what they may do.
const POSITIONS = [
  ['', {}, 0, 'play 3C, play 3C 3D, play 9H, play 2S'],
  ['3 3', {}, 1, 'play 5C 5D, pass'],
  ['3 3, 5 5', {}, 2, 'play AH AS, pass'],
  ['9, p, a, p', {}, 0, 'play 2S, pass'],
  ['9, p, p, p', {}, 0, 'play 3C, play 3C 3D, play 2S'],
  ['3, p, 4, 6, 9', {}, 1, 'pass'],
  ['3, p, 4, p, p', {}, 1, 'play 5C, pass'],
  ['3, p, 4, 6, p', { passing: 'out' }, 2, 'play AH, pass'],
  ['3, p, 4, p, p', { passing: 'out' }, 2, 'play 4D, play AH, play AH AS'],
  ['3 3', { equal: 'skip' }, 1, 'play 3H 3S, play 5C 5D, pass'],
  ['3, 3', { equal: 'skip' }, 3, 'play 6C, play 7C, play 8C, play KD, pass'],
];

describe('President', () => {
  it('deals the whole pack', () => {
    const { piles } = liveMatch(games.president, { seed: 1, players: 5 }).view(0);
    expect(piles.hands.map(({ length }) => length)).to.eql([11, 11, 10, 10, 10]);
  });

  for (const [moves, rules, turn, legal] of POSITIONS) {
    it(`after "${moves}" ${Object.values(rules)} lets seat ${turn} ${legal}`, () => {
      const match = played(holding(HANDS, rules), moves);
      expect(match.turn).to.equal(turn);
      expect(match.legal()).to.have.members(legal.split(', '));
    });
  }

  it('refuses a wrong play with the reason', () => {
    const match = holding(HANDS);
    expect(() => match.play('p')).to.throw('You lead, so you must play.');
    expect(() => match.play('3c 9h')).to.throw('Choose cards of one rank.');
    match.play('3 3');
    expect(() => match.play('5c')).to.throw('Play 2 cards, as the leader did.');
    expect(() => match.play('3 3')).to.throw('3H 3S will not beat 3D.');
  });

  it('passes the lead of a player who is out to the left, and scores the first two out', () => {
    const match = played(holding(['2C', '5C', '6C 3C', '4C 4D']), '2, p, p, p');
    expect(lastLines(match, 1)).to.eql(['The pile is cleared. Robin leads.']);
    played(match, '5, 6, p, 3');
    expect([match.turn, scores(match)]).to.eql([undefined, [2, 1, 0, 0]]);
  });

  it("gives the last player's highest card to the President, who returns one and leads", () => {
    const match = played(holding(['3C 4C', '5C', '6C']), '3, 5, 6');
    dealOn(match);
    expect([match.turn, match.view(1).phase]).to.eql([1, 'giving']);
    const [, given] = /You give (\w+) to Robin/.exec(lastLines(match, 1)[0]);
    const [height, kept] = [(text) => pack.heightOf(pack.card(text)), match.view(0).hand];
    expect(height(given)).to.be.at.least(Math.max(...kept.map(height)));
    expect(match.view(1).hand).to.include(given);
    const [lowest] = match.view(1).hand;
    match.play(choice('easy', match));
    expect(match.view(0).hand).to.include(lowest);
    expect(match.turn).to.equal(1);
    expect(lastLines(match, 2, 2).join(' ')).to.match(/gives a card to.* gives a card back/);
  });

  it('has an easy level that leads all of its lowest rank, and follows as low as it can', () => {
    const hints = ['', '3', '9'].map((moves) => choice('easy', played(holding(HANDS), moves)));
    expect(hints).to.eql(['play 3C 3D', 'play 5C', 'pass']);
  });
});
