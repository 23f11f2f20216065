import { expect } from 'chai';
import { cardText, createMatch, games } from '../../../src';
import { liveMatch, refusal } from '../../support/matches';
import {
  dealt,
  instructionsFor,
  lastLines,
  lateRound,
  played,
  scores,
} from '../../support/positions';

const game = games['thirty-one'];

/** Hands by their worth. A letter tells apart those that tie. */
const WORTH = {
  9: '2C 3C 4C',
  '9d': '2D 3D 4D',
  '9h': '2H 3H 4H',
  18: '5C 6C 7C',
  27: '8D 9D 10D',
  31: 'AS KS QS',
  '31h': 'AH KH QH',
};
const holding = (worths, rules = {}) =>
  dealt(
    game,
    worths.split(' ').map((worth) => WORTH[worth]),
    '2S 3S 4S',
    rules,
  );
const start = (rules = {}) => dealt(game, ['AC 5D 9H', '2S 3S 4H'], 'KC 7C QC', rules);
const note = (match) => match.scene(0).seats[0].hand.note;

/** The seat to act knocks, and the rest stand pat. */
function shownDown(match) {
  while (match.turn !== undefined) match.play('k');
  return match;
}

function drawAndThrow(match, draw) {
  match.play(draw);
  const { hand } = match.runner.table;
  const thrown = draw === 'p' ? hand.top : hand.at(0);
  match.play(`d ${cardText(thrown)}`);
}

describe('Thirty-One', () => {
  describe('the deal', () => {
    it('goes round a card at a time from seat 0, and then turns one up', () => {
      const match = liveMatch(game, { seed: 1, players: 3, deck: '2C 2D 2H 3C 3D 3H 4C 4D 4H KS' });
      expect(match.view(0).hand).to.have.members(['2C', '3C', '4C']);
      expect(match.view(2).hand).to.have.members(['2H', '3H', '4H']);
      const { piles, turn, dealer } = match.view(0);
      expect([piles.discard, piles.deck.length, turn, dealer]).to.eql([['KS'], 42, 0, 2]);
      expect(piles.hands[1]).to.eql([null, null, null]);
    });

    it('seats two unless told otherwise, and nine at most', () => {
      expect(createMatch(game, { seed: 1 }).scores).to.eql([3, 3]);
      expect(createMatch(game, { seed: 1, players: 9 }).scores).to.have.length(9);
      for (const players of [1, 10]) {
        expect(() => createMatch(game, { seed: 1, players })).to.throw('2 to 9 players');
      }
    });

    it('moves on a seat each round', () => {
      const match = shownDown(holding('27 18 9'));
      match.nextRound();
      expect(match.view(0)).to.include({ round: 2, dealer: 0, turn: 1 });
    });
  });

  describe('the worth of a hand', () => {
    for (const [hand, trips, worth] of [
      ['AS KS 5S', 'off', '26 in spades'],
      ['JD QD 10D', 'off', '30 in diamonds'],
      ['9H 8H AC', 'off', '17 in hearts'],
      ['9H AC 8H', 'off', '17 in hearts'],
      ['AC 9H 8H', 'off', '17 in hearts'],
      ['2H 3H AC', 'off', '11 in clubs'],
      ['2C KD 6H', 'off', '10 in diamonds'],
      ['7C 7D 7S', 'off', '7 in clubs'],
      ['7C 7D 7S', '30', '30 for three of a kind'],
      ['AC AD AS', '30.5', '30.5 for three of a kind'],
      ['KC QD JS', '30', '10 in clubs'],
      ['7C 7D 8D', '30', '15 in diamonds'],
      ['JD QD KD', '30', '30 in diamonds'],
    ]) {
      it(`${hand} is ${worth}, with trips=${trips}`, () => {
        expect(note(dealt(game, [hand, '2S 3S 4H'], '5C', { trips }))).to.equal(worth);
      });
    }

    it('is that of the best three while four are held', () => {
      expect(note(played(start(), 'h'))).to.equal('21 in clubs');
    });

    it('puts the suit that counts first', () => {
      const { hand } = dealt(game, ['AC 9S 8S', '2S 3S 4H'], '5C').view(0);
      expect(hand[2]).to.equal('AC');
    });
  });

  describe('a turn', () => {
    it('starts with a hit, a pick or a knock', () => {
      expect(start().legal()).to.eql(['hit', 'pick', 'knock']);
    });

    it('takes the face-up card on a hit, and leaves the discard in its place', () => {
      const match = played(start(), 'h, d 5D');
      expect(match.view(0).hand).to.have.members(['AC', 'KC', '9H']);
      expect([match.view(1).piles.discard, match.turn]).to.eql([['5D'], 1]);
    });

    it('takes the top of the deck on a pick, unseen by the others', () => {
      const match = played(start(), 'p');
      expect(match.view(0).hand).to.include('7C');
      expect(lastLines(match, 1)).to.eql(['You pick 7C from the deck.']);
      expect(JSON.stringify([match.view(1), match.journal.lines(1)])).not.to.include('7C');
    });

    it('may throw a picked card straight away', () => {
      expect(played(start(), 'p, d 7C').view(0).piles.discard).to.eql(['KC', '7C']);
    });

    it('may throw a card taken by a hit only on a later turn', () => {
      const match = played(start(), 'h');
      expect(match.legal()).to.have.members(['discard AC', 'discard 5D', 'discard 9H']);
      expect(played(match, 'd 5D, p, d 7C, p').legal()).to.include('discard KC');
    });

    for (const [before, move, reason] of [
      ['h', 'd KC', "You just took KC: it can't go back."],
      ['h', 'd 2S', "You don't hold 2S."],
      ['', 'd 5D', "You can't discard now."],
      ['h', 'p', "You can't pick now."],
      ['p', 'h', "You can't hit now."],
      ['p', 'k', "You can't knock now."],
    ]) {
      it(`refuses ${move} after ${before || 'the deal'}, and changes nothing`, () => {
        const match = played(start(), before);
        const seen = match.observe(0);
        expect(refusal(match, move)).to.include(reason);
        expect(match.observe(0)).to.eql(seen);
      });
    }
  });

  describe('a knock', () => {
    it('gives each other seat one turn, and then shows the hands', () => {
      const match = played(holding('27 18 9'), 'p, d 3S, k, p, d 4S');
      expect([match.turn, match.view(0).piles.hands[1]]).to.eql([0, [null, null, null]]);
      expect(match.scene(0).status).to.match(
        / knocked: this is your last turn\. Draw, or k to stand pat\.$/,
      );
      played(match, 'k');
      expect(match.turn).to.equal(undefined);
      expect(match.view(0).piles.hands[1]).to.have.members(['5C', '6C', '7C']);
      expect(match.journal.lines(0)).to.include('You stand pat.');
    });

    it('can be beaten by the last draw', () => {
      const match = dealt(game, ['5C 6C 7C', 'KH 2H 3D'], 'QH');
      expect(scores(played(match, 'k, h, d 3D'))).to.eql([1, 3]);
    });

    for (const [outcome, worths, lives] of [
      ['the lowest hand loses one life', '27 18 9', [3, 3, 2]],
      ['a knocker need not be highest', '18 27 9', [3, 3, 2]],
      ['every hand tied for lowest loses one', '27 9 9d 18', [3, 2, 2, 3]],
      ['a knocker who ties is spared', '9 9d 27', [3, 2, 3]],
      ['a tie all round spares only the knocker', '9 9d 9h', [3, 2, 2]],
      ['a knocker below all the rest loses two', '9 18 27', [1, 3, 3]],
    ]) {
      it(outcome, () => {
        expect(scores(shownDown(holding(worths)))).to.eql(lives);
      });
    }

    it('belongs to the first seat to knock, not to one that stands pat', () => {
      expect(scores(played(holding('27 9 18'), 'p, d 3S, k, k, k'))).to.eql([3, 1, 3]);
      expect(scores(played(holding('9 27 18'), 'p, d 3S, k, k, k'))).to.eql([2, 3, 3]);
    });

    for (const [worths, lines] of [
      [
        '9 18',
        ['Hands: the dealer 18, you 9.', 'You knocked but are lowest, with 9, and lose two lives.'],
      ],
      [
        '9 9d',
        [
          'The dealer is lowest, with 9, and loses a life.',
          'You tie, but a knocker who ties is safe.',
        ],
      ],
    ]) {
      it(`is explained at ${worths}`, () => {
        expect(lastLines(shownDown(holding(worths)), 2)).to.eql(lines);
      });
    }
  });

  describe('thirty-one', () => {
    for (const [worths, lives] of [
      ['31 27 9', [3, 2, 2]],
      ['27 9 31', [2, 2, 3]],
      ['31 27 31h', [3, 2, 3]],
      ['31 31h', [3, 3]],
    ]) {
      it(`ends the round in the deal of ${worths}`, () => {
        const match = holding(worths);
        expect([match.turn, scores(match)]).to.eql([undefined, lives]);
        expect(match.view(0).piles.hands.flat()).not.to.include(null);
      });
    }

    it('says who has it and what it costs', () => {
      expect(holding('31 9').journal.lines(0)).to.include(
        'You have thirty-one! Everyone without it loses a life.',
      );
      expect(holding('31 31h').journal.lines(0)).to.include(
        'You and the dealer have thirty-one! Nobody loses a life.',
      );
    });

    it('counts only once the discard is made', () => {
      const drawn = () => played(dealt(game, ['AS KS 2S', WORTH[27], WORTH[9]], 'QS'), 'h');
      expect([drawn().turn, scores(drawn())]).to.eql([0, [3, 3, 3]]);
      expect(scores(played(drawn(), 'd 2S'))).to.eql([3, 2, 2]);
      expect(played(drawn(), 'd KS').turn).to.equal(1);
    });

    it('cuts short the last turns, and costs the knocker only one life', () => {
      const match = played(dealt(game, [WORTH[9], 'AS KS 2D', WORTH[27]], 'QS'), 'k, h, d 2D');
      expect([match.turn, scores(match)]).to.eql([undefined, [2, 3, 2]]);
    });

    it('is not made by four cards of a suit', () => {
      expect(played(dealt(game, ['KS QS 9S', WORTH[9]], '2S'), 'h, d 9S').turn).to.equal(1);
    });
  });

  describe('the end of the deck', () => {
    const oneLeft = (mine = WORTH[27]) => lateRound(game, [mine, WORTH[9], WORTH[18]], '2S QS');

    it('voids a round with no knock, after the discard', () => {
      const match = played(oneLeft(), 'p');
      expect(match.turn).to.equal(0);
      played(match, 'd QS');
      expect([match.betweenRounds, scores(match)]).to.eql([true, [3, 3, 3]]);
      expect(lastLines(match, 2)[0]).to.include('The deck has run out');
    });

    it('lets the last card make thirty-one', () => {
      expect(scores(played(oneLeft('AS KS 2D'), 'p, d 2D'))).to.eql([3, 2, 2]);
    });

    it('leaves the last turns after a knock to be played, with nothing to pick', () => {
      const match = played(oneLeft(), 'k, p, d QS');
      expect(match.legal()).to.eql(['hit', 'knock']);
      expect(refusal(match, 'p')).to.equal('The deck is empty.');
      expect(scores(played(match, 'k'))).to.eql([3, 2, 3]);
    });
  });

  it('voids a round on its 200th turn', () => {
    const match = holding('9 9d');
    for (let turn = 1; turn < 200; turn++) drawAndThrow(match, 'h');
    expect(match.betweenRounds).to.be.false;
    drawAndThrow(match, 'h');
    expect([match.betweenRounds, scores(match)]).to.eql([true, [3, 3]]);
    expect(lastLines(match, 2)[0]).to.include('too long');
  });

  describe('lives', () => {
    it('start at the lives option', () => {
      expect(scores(start({ lives: 5 }))).to.eql([5, 5]);
      expect(() => start({ lives: 0 })).to.throw('lives');
    });

    it('stop at zero, and the last seat in wins', () => {
      const match = shownDown(holding('9 18', { lives: 1 }));
      expect([scores(match), match.winners]).to.eql([[0, 1], [1]]);
      expect(lastLines(match, 1)).to.eql(['You are out.']);
    });

    it('leave a seat with none out of the deal, the turns and the showdown', () => {
      const match = shownDown(holding('27 9 18', { lives: 1 }));
      expect([match.over, match.view(0).out]).to.eql([false, [false, true, false]]);
      match.nextRound();
      expect(match.view(1).hand).to.eql([]);
      shownDown(match);
      expect(match.moves.slice(3).map(({ seat }) => seat)).to.eql([2, 0]);
      expect(match.winners).to.have.length(1);
      expect(lastLines(match, 3).join()).not.to.include(match.names[1]);
    });

    it('cannot all be lost in one round', () => {
      expect(shownDown(holding('9 9d 9h', { lives: 1 })).winners).to.eql([0]);
      const match = holding('31 31h', { lives: 1 });
      expect([match.betweenRounds, scores(match)]).to.eql([true, [1, 1]]);
    });
  });

  describe('three of a kind', () => {
    for (const [trips, theirs, lives] of [
      ['off', WORTH[9], [1, 3]],
      ['30', 'KH QH 9H', [3, 2]],
      ['30.5', 'KH QH JH', [3, 2]],
    ]) {
      it(`knocks against ${theirs} with trips=${trips}`, () => {
        const match = dealt(game, ['7C 7D 7S', theirs], '2S', { trips });
        expect(scores(shownDown(match))).to.eql(lives);
      });
    }

    it('ties with a suited 30 at trips=30, and beats it at 30.5', () => {
      const lives = (trips) =>
        scores(shownDown(dealt(game, ['KH QH JH', '7C 7D 7S'], '2S', { trips })));
      expect(lives('30')).to.eql([3, 2]);
      expect(lives('30.5')).to.eql([1, 3]);
    });

    it('still loses to thirty-one', () => {
      expect(scores(dealt(game, ['7C 7D 7S', WORTH[31]], '2S', { trips: '30.5' }))).to.eql([2, 3]);
    });
  });

  describe('a free ride', () => {
    const rules = { lives: 1, 'free-ride': true };

    /** The dealer has no lives left, and is still in. */
    function riding(worths) {
      const match = holding(worths, rules);
      match.runner.table.scores[1] = 0;
      return match;
    }

    it('keeps a seat in at zero lives', () => {
      const match = shownDown(holding('18 9', rules));
      expect([match.over, scores(match)]).to.eql([false, [1, 0]]);
      expect(match.scene(0).seats.map(({ score }) => score)).to.eql(['1 life', 'free ride']);
      expect(lastLines(match, 1)[0]).to.include('The dealer is on a free ride');
      match.nextRound();
      expect(match.view(1).hand).to.have.length(3);
    });

    it('ends with the next loss', () => {
      const match = shownDown(riding('18 9'));
      expect([match.winners, scores(match)]).to.eql([[0], [1, 0]]);
      expect(match.scene(0).seats[1].score).to.equal('0 lives');
    });

    it('outlasts a round that is not lost, and can win the game', () => {
      const match = shownDown(riding('9 18'));
      expect([match.winners, scores(match)]).to.eql([[1], [0, 0]]);
    });

    it('counts as one of the two lives that a bad knock costs', () => {
      const isOut = (lives) => shownDown(holding('9 18', { ...rules, lives })).view(0).out[0];
      expect([1, 2].map(isOut)).to.eql([true, false]);
    });
  });

  describe('the instructions', () => {
    for (const [rules, text] of [
      [{ lives: 1 }, 'starts with 1 life.'],
      [{ trips: '30.5' }, 'is worth 30.5.'],
      [{ 'free-ride': true }, 'With no lives left you play on'],
    ]) {
      it(`follow ${JSON.stringify(rules)}`, () => {
        expect(instructionsFor(game, { rules })).to.include(text);
        expect(instructionsFor(game)).not.to.include(text);
      });
    }

    it('give an example that can be played', () => {
      const match = dealt(game, ['AC 5D 9H', '7S 8S 9S'], 'KC 2D 7C 3D');
      expect(note(played(match, 'h, d 5D'))).to.equal('21 in clubs');
      expect(note(played(match, 'p, d 2D, p, d 9H'))).to.equal('28 in clubs');
      drawAndThrow(match, 'p');
      expect(scores(shownDown(match))).to.eql([3, 2]);
    });
  });
});
