import { expect } from 'chai';
import { cardText, createMatch, games } from '../../../src';
import { forcedMove, openQuestion } from '../../../src/room/offers';
import { liveMatch, refusal } from '../../support/matches';
import {
  dealt,
  instructionsFor,
  lastLines,
  lateRound,
  played,
  scores,
} from '../../support/positions';

const game = games['crazy-eights'];
const MINE = '9H 5H 8C KC 2D 7S 3C';
const THEIRS = '5S 4S 10H QC 8D 6D JH';
const ONE = { draw: 'one' };

const start = (rules = {}) => dealt(game, [MINE, THEIRS], '7H 2C 3H 4D', rules);
const late = (hands, next, rules = {}) => lateRound(game, hands, next, rules);
const plays = (names) => names.split(' ').map((name) => `play ${name}`);
const status = (match) => match.scene(0).status;

describe('Crazy Eights', () => {
  describe('the deal', () => {
    for (const [players, size] of [
      [2, 7],
      [3, 5],
      [7, 5],
    ]) {
      it(`gives ${size} cards each to ${players} players, and turns one up`, () => {
        const { piles } = liveMatch(game, { seed: 1, players }).view(0);
        expect(piles.hands.map((hand) => hand.length)).to.eql(Array(players).fill(size));
        expect([piles.discard.length, piles.deck.length]).to.eql([1, 51 - players * size]);
      });
    }

    it('seats two unless told otherwise, and seven at most', () => {
      expect(createMatch(game, { seed: 1 }).scores).to.eql([0, 0]);
      for (const players of [1, 8]) {
        expect(() => createMatch(game, { seed: 1, players })).to.throw('2 to 7 players');
      }
    });

    it('starts with seat 0, and moves on a seat each round', () => {
      const match = late(['9H', '2C', '3C'], '7H');
      expect(match.view(0)).to.include({ dealer: 2, turn: 0 });
      played(match, 'd 9H').nextRound();
      expect(match.view(0)).to.include({ round: 2, dealer: 0, turn: 1 });
    });

    it('buries each eight that is turned up, under the deck', () => {
      const match = dealt(game, [MINE, THEIRS], '8H 8S 4D');
      expect([match.view(0).piles.discard, status(match)]).to.eql([['4D'], 'Suit: diamonds.']);
      expect([...match.runner.table.deck].slice(0, 2).map(cardText)).to.eql(['8S', '8H']);
      expect(match.journal.lines(1).filter((line) => line.includes('buried'))).to.have.length(2);
    });
  });

  describe('playing a card', () => {
    it('needs the suit, the rank or an eight', () => {
      expect(start().legal()).to.have.members([...plays('9H 5H 7S 8C'), 'pick']);
    });

    for (const text of ['d 9H', 'play 9H', 'discard 9H', '9H']) {
      it(`is done by "${text}", and ends the turn`, () => {
        const match = played(start(), text);
        expect([match.view(1).piles.discard, match.turn]).to.eql([['7H', '9H'], 1]);
        expect(match.view(0).hand).not.to.include('9H');
      });
    }

    it('changes the suit by matching the rank', () => {
      const match = played(start(), 'd 7S');
      expect(match.legal()).to.have.members([...plays('5S 4S 8D'), 'pick']);
    });

    it('passes the turn round the table', () => {
      const match = played(late(['2H 2C', '3H 3C', '4H 4C'], '7H'), '2H, 3H, 4H');
      expect([...match.moves.map(({ seat }) => seat), match.turn]).to.eql([0, 1, 2, 0]);
    });
  });

  describe('an eight', () => {
    it("names a suit, which replaces the eight's own", () => {
      const match = played(start(), 'd 8C S');
      expect(match.legal()).to.have.members([...plays('5S 4S 8D'), 'pick']);
      expect(lastLines(match, 2)).to.eql(['You play 8C.', 'You name spades.']);
    });

    it('asks for the suit when none is given', () => {
      const match = played(start(), 'd 8C');
      expect([match.turn, status(match)]).to.eql([0, '']);
      expect(match.legal()).to.eql(['suit clubs', 'suit diamonds', 'suit hearts', 'suit spades']);
      expect(openQuestion(match)).to.include('Which suit');
      expect(status(played(match, 'd'))).to.equal('Suit: diamonds.');
    });

    it('goes on another eight', () => {
      expect(status(played(start(), 'd 8C S, d 8D C'))).to.equal('Suit: clubs.');
    });

    it('leaves hearts in force after naming spades, 5S and 5H', () => {
      const match = played(start(), 'd 8C S, d 5S, d 5H');
      expect(status(match)).to.equal('Suit: hearts.');
      expect(match.legal()).to.have.members([...plays('10H JH 8D'), 'pick']);
    });

    it('keeps its suit in force through picks and passes', () => {
      expect(status(played(start(ONE), 'd 8C S, p, n'))).to.equal('Suit: spades.');
    });

    for (const text of ['d 8C', 'd 8C S']) {
      it(`goes out with "${text}", and names nothing`, () => {
        const match = played(late(['8C', 'KD'], '7H'), text);
        expect([match.betweenRounds, scores(match)]).to.eql([true, [10, 0]]);
        expect(match.moves.map((move) => move.text)).to.eql(['play 8C']);
      });
    }
  });

  describe('picking', () => {
    it('is allowed with a card to play, again and again in one turn', () => {
      const match = played(start(), 'p, p, p');
      expect(match.turn).to.equal(0);
      expect(match.view(0).hand).to.have.members(`${MINE} 2C 3H 4D`.split(' '));
    });

    it('shows the card to the picker alone', () => {
      const match = played(start(), 'p');
      expect(lastLines(match, 1)).to.eql(['You pick 2C from the deck.']);
      expect(JSON.stringify([match.view(1), match.journal.lines(1)])).not.to.include('2C');
    });

    for (const draw of ['until-playable', 'one']) {
      it(`lets the last card of the deck be played, with draw=${draw}`, () => {
        const match = played(late(['2C', 'KD'], '7H 3H', { draw }), 'p, d 3H');
        expect([match.view(0).piles.discard.at(-1), match.turn]).to.eql(['3H', 1]);
      });
    }

    it('gives way to a pass, made unasked, when the deck is empty and nothing fits', () => {
      const match = played(late(['2C', 'KH 3H'], '7H 4D'), 'p');
      expect([match.legal(), forcedMove(match)]).to.eql([['pass'], 'pass']);
      expect(played(match, 'n').legal()).to.have.members(plays('KH 3H'));
    });
  });

  describe('draw=one', () => {
    it('offers a play or a pass after the pick', () => {
      expect(played(start(ONE), 'p').legal()).to.have.members([...plays('9H 5H 7S 8C'), 'pass']);
    });

    for (const ending of ['n', 'd 9H', 'd 8C H']) {
      it(`gives the next seat its own pick after ${ending}`, () => {
        const match = played(start(ONE), `p, ${ending}`);
        expect(match.turn).to.equal(1);
        expect(match.legal()).to.include('pick').and.not.include('pass');
      });
    }

    it('does not take a pass by choice for being blocked', () => {
      const match = played(late(['2C', 'KD'], '7H 3H', ONE), 'p, n, n');
      expect(match.legal()).to.eql(['play 3H']);
    });
  });

  describe('refusals', () => {
    const mismatch = (name, suit) =>
      `${name} doesn't match. Play ${suit}, the top card's rank, or an eight.`;
    for (const [match, move, reason] of [
      [start, 'd KC', mismatch('KC', 'hearts')],
      [() => played(start(), 'd 8C S'), 'd QC', mismatch('QC', 'spades')],
      [start, 'd 10H', "You don't hold 10H."],
      [start, 'd 9H S', 'I didn\'t expect "s".'],
      [start, 'd 8C X', '"x" is not a suit'],
      [start, 'suit S', 'Type d C to play'],
      [() => played(start(), 'd 8C'), 'p', "You can't pick now. Type a suit"],
      [start, 'n', "You can't pass yet: play or pick a card."],
      [() => played(start(), 'p'), 'pass', "You can't pass yet: play or pick a card."],
      [() => start(ONE), 'n', "You can't pass yet: play or pick a card."],
      [() => played(start(ONE), 'p'), 'p', 'You have picked your one card: now play or pass.'],
      [() => late(['2C', 'KD'], '7H'), 'p', 'The deck is empty.'],
      [() => late(['2H 2C', 'KD'], '7H'), 'n', 'You must play a card.'],
      [() => late(['8S 2C', 'KD'], '7H', ONE), 'pass', 'You must play a card.'],
    ]) {
      it(`${move}: ${reason}`, () => {
        const position = match();
        const seen = position.observe(0);
        expect(refusal(position, move)).to.include(reason);
        expect(position.observe(0)).to.eql(seen);
      });
    }
  });

  describe('going out', () => {
    for (const [left, points] of [
      [['8S'], 50],
      [['KC QC JC'], 30],
      [['AC'], 1],
      [['2C 9D 10S'], 21],
      [['8S AC', 'KD', '4C 4D'], 69],
    ]) {
      it(`scores ${points} against ${left.join(', ')}`, () => {
        const match = played(late(['9H', ...left], '7H'), 'd 9H');
        expect(scores(match)).to.eql([points, ...left.map(() => 0)]);
      });
    }

    it('shows what is left, and says what it comes to', () => {
      const match = played(late(['9H', 'AC'], '7H'), 'd 9H');
      expect(match.view(0).piles.hands[1]).to.eql(['AC']);
      expect(match.scene(0).seats[1].hand.note).to.equal('hand worth 1');
      expect(lastLines(match, 3)).to.eql([
        'You go out.',
        'The dealer is left with 1 point.',
        'You score 1 point.',
      ]);
    });
  });

  describe('a blocked round', () => {
    for (const [outcome, hands, expected] of [
      ['pays the lower hand the difference', ['4C', 'KD 5S'], [11, 0]],
      ['goes by points, not by cards held', ['KD', 'AC 2C 3C'], [0, 4]],
      ['adds up the difference to every hand', ['9C', '2D', 'KS 3S'], [0, 18, 0]],
      ['pays nobody when the lowest tie', ['4C', 'AD 3D', 'KS'], [0, 0, 0]],
      ['ignores a tie between higher hands', ['KC', 'QD', '4S'], [0, 0, 12]],
    ]) {
      it(outcome, () => {
        const match = played(late(hands, '7H'), hands.map(() => 'n').join(', '));
        expect([match.betweenRounds, scores(match)]).to.eql([true, expected]);
      });
    }

    it('needs a pass from every seat since the last card played', () => {
      const match = played(late(['4C', '5D', '2H KS'], '7H'), 'n, n, d 2H, n, n');
      expect(match.turn).to.equal(2);
      expect(scores(played(match, 'n'))).to.eql([7, 0, 0]);
    });
  });

  describe('the target', () => {
    it('is 50 for each player unless set', () => {
      const target = (players) => liveMatch(game, { seed: 1, players }).view(0).options.target;
      expect([2, 3, 7].map(target)).to.eql([100, 150, 350]);
    });

    it('ends the game when it is reached exactly', () => {
      const winners = (target) => played(late(['9H', '8S'], '7H', { target }), 'd 9H').winners;
      expect([50, 51].map(winners)).to.eql([[0], undefined]);
    });

    it('counts the points of earlier rounds', () => {
      const match = late(['2C', '9H'], '7H');
      match.runner.table.scores.splice(0, 2, 99, 98);
      played(match, 'n, d 9H');
      expect([scores(match), match.winners]).to.eql([[99, 100], [1]]);
    });
  });

  describe('the instructions', () => {
    for (const [options, text] of [
      [{ rules: { target: 75 } }, 'to reach 75 wins'],
      [{ players: 3 }, 'to reach 150 wins'],
      [{ players: 3 }, 'dealt five cards'],
      [{ rules: ONE }, 'only once in a turn'],
    ]) {
      it(`say "${text}" only with ${JSON.stringify(options)}`, () => {
        expect(instructionsFor(game, options)).to.include(text);
        expect(instructionsFor(game)).not.to.include(text);
      });
    }

    it('give an example that can be played', () => {
      const match = late(['5C KC 8D', '2C KD QS 7H AD'], '5H');
      expect(scores(played(match, '5C, 2C, KC, KD, 8D'))).to.eql([18, 0]);
    });
  });
});
