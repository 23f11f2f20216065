import { expect } from 'chai';
import { SetupError, createMatch, games } from '../../src';
import { FRENCH } from '../../src/cards/pack';
import { narrate } from '../../src/engine/knowledge/narration';
import { refusal } from '../support/matches';

const game = games['thirty-one'];
/** You hold AC 5D 9H, the dealer 4S 9S QD, and KC is up. */
const start = (options = {}) =>
  createMatch(game, { seed: 1, deck: 'AC 4S 5D 9S 9H QD KC 5S', ...options });

function after(...moves) {
  const match = start();
  for (const move of moves) match.play(move);
  return match;
}

describe('a match', () => {
  it('shows a seat its own cards, the open piles and the size of the rest', () => {
    const { hand, piles, round, turn } = start().view(0);
    expect([hand, piles.discard, round, turn]).to.deep.equal([['AC', '5D', '9H'], ['KC'], 1, 0]);
    expect(piles.hands[1]).to.deep.equal([null, null, null]);
    expect(piles.deck).to.deep.equal(Array(45).fill(null));
  });

  it('lists the legal moves in words', () => {
    expect(start().legal()).to.deep.equal(['hit', 'pick', 'knock']);
    expect(after('h').legal()).to.deep.equal(['discard AC', 'discard 5D', 'discard 9H']);
  });

  it('names a drawn card only to the seat that drew it', () => {
    const match = after('p');
    expect(match.log(0).at(-1)).to.equal('You pick 5S from the deck.');
    expect(match.log(1).at(-1)).to.equal('The player picks a card from the deck.');
  });

  it('ends after the rounds asked for', () => {
    const match = start({ rounds: 1 });
    ['k', 'k'].forEach((move) => match.play(move));
    const { over, turn, scores, winners } = match;
    expect([over, turn, scores, winners, match.legal()]).to.deep.equal([
      true,
      undefined,
      [1, 3],
      [1],
      [],
    ]);
    expect(refusal(match, 'h')).to.equal('The game is over.');
  });

  it('cannot be changed through what it hands out', () => {
    const match = start();
    const before = JSON.stringify(match.observe(0));
    const view = match.view(0);
    view.vars.knocker = view.scores[0] = view.options.lives = match.scores[1] = 9;
    expect(JSON.stringify(match.observe(0))).to.equal(before);
    expect(() => match.view(2)).to.throw('There is no seat 2');
  });

  it('picks a seed when given none, and tells it', () => {
    const [one, two] = [createMatch(game), createMatch(game)];
    expect(one.seed).not.to.equal(two.seed);
    expect(createMatch(game, { seed: one.seed }).observe(0)).to.deep.equal(one.observe(0));
  });

  for (const [options, message] of [
    [{ players: 10 }, 'Thirty-One is for 2 to 9 players, not 10.'],
    [{ rules: { live: 3 } }, 'Did you mean "lives"? The options are lives, trips and free-ride.'],
    [{ rules: { lives: 0 } }, 'lives must be a whole number from 1 to 20, not "0".'],
    [{ rules: { trips: 31 } }, 'trips must be off, 30 or 30.5, not "31".'],
    [{ rules: { constructor: 1 } }, 'There is no option "constructor"'],
    [{ deck: ['1X'] }, 'The deck names "1X": no such card. Write a rank'],
    [{ deck: 'AC ac' }, 'The deck names AC too often: this game has only 1.'],
    [{ deck: 'JK' }, 'which this game does not use. Its cards are AC 2C'],
    [{ rounds: 0 }, 'a whole number from 1 up'],
  ]) {
    it(`refuses ${JSON.stringify(options)}, naming the valid choices`, () => {
      expect(() => createMatch(game, options)).to.throw(SetupError, message);
    });
  }
});

describe('a typed command', () => {
  for (const text of [
    'd 5D',
    'D 5d',
    ' discard   5♦ ',
    'd5D',
    'd,5D',
    '5d',
    'd 5',
    '5',
    'discard5d',
  ]) {
    it(`discards the five of diamonds as "${text}"`, () => {
      expect(after('HIT', text).view(0).piles.discard).to.deep.equal(['5D']);
    });
  }

  it('reads a lone key as the command, and as a rank after one', () => {
    const match = start({ deck: 'KS 4S 5D 9S 10H QD 2C' });
    match.play('h');
    expect(refusal(match, 'k')).to.match(/^You can't knock now/);
    match.play('d k');
    expect(match.view(0).piles.discard).to.deep.equal(['KS']);
  });

  for (const [moves, text, reason] of [
    [[], 'hti', 'I don\'t know "hti". Did you mean "hit"?'],
    [[], 'instrucions', 'I don\'t know "instrucions". Did you mean "instructions"?'],
    [[], 'z', 'I don\'t know "z". Type h to hit, p to pick, k to knock or ? for help.'],
    [[], '5d', "You can't discard now. Type h to hit, p to pick, k to knock or ? for help."],
    [[], 'h 3', 'I didn\'t expect "3". Type just h.'],
    [[], 'x'.repeat(1e6), 'That line is too long.'],
    [['h'], 'd KS', "You don't hold KS."],
    [['h'], 'd kc', "You just took KC: it can't go back."],
    [['h'], 'd 7', 'You hold no seven.'],
    [['h'], 'd', 'Type d C, with a card (such as 10h or qs).'],
    [['h'], 'd 5 d', 'I didn\'t expect "d". Type just d C.'],
    [['h'], 'd \u001b[2J', '"?[2j" is not a card (such as 10h or qs).'],
    [['p'], 'd 5', 'Which one: 5D or 5S?'],
  ]) {
    it(`is refused with: ${reason}`, () => expect(refusal(after(...moves), text)).to.equal(reason));
  }
});

describe('narration', () => {
  const names = ['{you} Al', 'the dealer'];
  const told = (template, value = null, seat = 0) =>
    [0, 1].map((listener) => narrate({ template, seat, value }, listener, { names, pack: FRENCH }));

  it('is conjugated for each listener, and never reads a name as a template', () => {
    expect(told('{You} pass{es} and {have|has} {your} {n:life/lives}.', 2)).to.deep.equal([
      'You pass and have your 2 lives.',
      "{you} Al passes and has {you} Al's 2 lives.",
    ]);
    expect(told('{Seat:1} get{s} {n:point}.', 1, 1)).to.deep.equal([
      'The dealer gets 1 point.',
      'You get 1 point.',
    ]);
  });

  it('says only the kind of a value that is not known', () => {
    expect(told('{card}, {suit}, {n}')[0]).to.equal('a card, a suit, a number');
  });
});
