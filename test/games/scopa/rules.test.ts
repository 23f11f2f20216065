import { expect } from 'chai';
import { games } from '../../../src';
import { CONTESTS, pack } from '../../../src/games/scopa/rules';
import { liveMatch } from '../../support/matches';
import { choice, dealt, lastLines, played, scores } from '../../support/positions';

const cards = (names) => names.split(' ').filter(Boolean).map(pack.card);
const facing = (hand, middle) => dealt(games.scopa, [hand, 'NB NS NC'], middle);

/** The round's last cards. Seat 0 has won those named, and seat 1 all the rest. */
function ending(hands, middle, won, rules = {}) {
  const match = liveMatch(games.scopa, { seed: 1, players: hands.length, rules });
  const { table: t } = match.runner;
  for (const pile of [t.deck, t.middle, ...t.hands]) pile.moveAll(t.won[1]);
  const lay = (names, pile) => cards(names).forEach((card) => t.won[1].move(card, pile));
  hands.forEach((hand, seat) => lay(hand, t.hands[seat]));
  won.forEach((names, i) => lay(names, t.won[2 * i]));
  lay(middle, t.middle);
  return match;
}

// The hand, the table, every legal play, and the easy level's.
const POSITIONS = [
  ['7D 2S KC', '3C 4S 6B KB', ['7D 3C 4S', '2S', 'KC KB'], '7D 3C 4S'],
  ['7S AS 2S', '3C 4S 7B 7D', ['7S 7D', '7S 7B', 'AS', '2S'], '7S 7D'],
  [
    'KC 7D 6D',
    'AC 2C 3C 4C',
    ['KC AC 2C 3C 4C', '7D 3C 4C', '7D AC 2C 4C', '6D 2C 4C', '6D AC 2C 3C'],
    'KC AC 2C 3C 4C',
  ],
  ['JC 5C 2C', '5B 3B KB KS', ['JC 3B 5B', '5C 5B', '2C'], 'JC 3B 5B'],
  ['4C 2C 3C', '5B 6B KB KS', ['2C', '3C', '4C'], '2C'],
];

describe('Scopa', () => {
  for (const [hand, middle, legal, easy] of POSITIONS) {
    it(`lets ${hand} at ${middle} play ${legal.join(', ')}`, () => {
      const match = facing(hand, middle);
      expect(match.legal()).to.have.members(legal.map((each) => `play ${each}`));
      expect(choice('easy', match)).to.equal(`play ${easy}`);
    });
  }

  it('refuses a wrong capture with the reason', () => {
    const match = facing('7S AS 2S', '3C 4S 7B 7D');
    expect(() => match.play('7s')).to.throw('7S can capture, so it must.');
    expect(() => match.play('7s 3c 4s')).to.throw('One card matches 7S, and must be taken alone.');
    expect(() => match.play('2s 3c')).to.throw('Choose cards that add up to 2S.');
  });

  it('deals again when three kings are turned up', () => {
    const match = facing('7S AS 2S', 'KC KS KB 7D');
    expect(match.journal.lines(0).join(' ')).to.include('too many kings');
    expect(match.view(0).piles.middle)
      .to.have.length(4)
      .and.not.include.members(['KC', 'KS', 'KB']);
  });

  it('scores a sweep at once, but not with the last card', () => {
    expect(scores(played(facing('KC 7D 6D', 'AC 2C 3C 4C'), 'kc'))).to.eql([1, 0]);
    const last = played(ending(['5C', '5S'], '', ['']), '5c, 5s');
    expect(scores(last)).to.eql([0, 4]);
  });

  it('gives what is left to the last who captured', () => {
    const match = played(ending(['5C', 'KS'], '5B 7D', ['']), '5c, ks');
    expect(lastLines(match, 5)[0]).to.equal('You captured last, and take 7D KS.');
    expect(scores(match)).to.eql([1, 3]);
  });

  it('counts a prime by the best card of all four suits', () => {
    const hands = ['7D 6D 6C AS 5B', '4D 3C 2S KB', '7D 7C 7S'];
    expect(hands.map((hand) => CONTESTS['the best prime'](cards(hand)))).to.eql([70, 49, 0]);
  });

  it("pools partners' cards, and scores nothing for a tie", () => {
    const won = ['7D 7C AD 2D', '7S 7B 3D 4D'];
    const match = played(ending(['5C', 'KS', 'NS', 'JS'], '5B 2C', won), '5c, ks, ns, js');
    expect(match.journal.lines(0)).to.include('Nobody scores for most coins.');
    expect(scores(match)).to.eql([2, 1, 2, 1]);
  });

  it('plays on when the lead is tied at the target', () => {
    const over = (won) =>
      played(ending(['5C', 'KS'], '5B 2C', [won], { target: 2 }), '5c, ks').over;
    expect([over('7D 7C 7S 7B'), over('7D')]).to.eql([false, true]);
  });
});
