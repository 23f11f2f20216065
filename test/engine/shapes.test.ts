import { expect } from 'chai';
import { LiveMatch } from '../../src/engine/match/live-match';
import { resolveSetup } from '../../src/engine/define/setup';
import * as cardtable from '../../src/index';
import { gameOf } from '../support/small-games';

const { ACE, JACK, JOKER, KING, QUEEN, CardSet, IllegalMoveError } = cardtable;
const { checkGame, createBot, createMatch, perSeat } = cardtable;
const { rankOf, suitOf } = cardtable;

function endTurn(t) {
  t.nextTurn();
  if (t.hand.size === 0) t.endRound();
}

/** Each seat sheds cards, scoring their ranks. */
const shedding = (table, size) =>
  gameOf(
    { piles: { pile: 'faceUp' }, ...table },
    {
      deal: (t) => t.dealEach(size),
      commands: {
        play: {
          takes: 'card',
          says: '{You} play{s} {card}.',
          run: (t, card) => {
            t.hand.move(card, t.pile);
            t.award(t.turn, rankOf(card) * t.pile.size);
            endTurn(t);
          },
        },
      },
    },
  );

const fishing = gameOf(
  { seats: 3, phases: ['rank', 'seat'], pack: { ranks: [2, 3, 4] }, vars: { rank: 0, asks: 0 } },
  {
    deal: (t) => t.dealEach(3),
    commands: {
      want: {
        phase: 'rank',
        takes: 'rank',
        says: '{You} want{s} a {rank}.',
        allow: (t, choice) => choice.between(2, 4, 'There is no {rank} in this game.'),
        run: (t, rank) => (Object.assign(t, { phase: 'seat' }).vars.rank = rank),
      },
      ask: {
        phase: 'seat',
        takes: 'seat',
        asks: 'From whom?',
        says: '{You} ask{s} {seat}.',
        allow: (t, choice) => choice.except(t.turn, 'Ask somebody else.'),
        run: (t, seat) => {
          const wanted = CardSet.rank(t.vars.rank);
          for (const card of t.hands[seat].toSet().and(wanted)) {
            t.hands[seat].move(card, t.hand);
            t.hand.reveal(card);
            t.award(t.turn, 1);
          }
          t.hands[seat].revealNone(wanted);
          t.phase = 'rank';
          t.nextTurn();
          if (++t.vars.asks === 6) t.endRound();
        },
      },
    },
  },
);

const calling = gameOf(
  { seats: 1, phases: ['colour', 'suit'], vars: { red: false } },
  {
    commands: {
      call: {
        phase: 'colour',
        takes: ['Black', 'red'],
        says: '{You} call{s} {word}.',
        run: (t, word) => (Object.assign(t, { phase: 'suit' }).vars.red = word === 1),
      },
      suit: {
        phase: 'suit',
        takes: 'suit',
        run: (t, suit) => {
          t.award(0, Number(suitOf(t.deck.deal(t.hand)) === suit) + Number(t.vars.red));
          t.endRound();
        },
      },
    },
  },
);

const nim = gameOf(
  { seats: 2, pack: { decks: 0 }, vars: { left: 10 } },
  {
    commands: {
      take: {
        takes: { min: 1, max: 3 },
        allow: (t, choice) => choice.between(1, t.vars.left, 'There are not {n} left.'),
        run: (t, count) => {
          t.vars.left -= count;
          if (t.vars.left > 0) return t.nextTurn();
          t.award(t.turn, 1);
          t.endRound();
        },
      },
    },
  },
);

const betting = gameOf(
  { seats: [2, 3], pack: { decks: 0 }, vars: { bets: perSeat(0) } },
  {
    commands: {
      bet: {
        takes: { min: 0, max: 1000 },
        says: '{You} bet{s} {n}.',
        suggest: () => 500,
        onEnter: true,
        run: (t, bet) => (t.vars.bets[t.turn] = bet),
      },
    },
    simultaneous: {
      play: (t) => {
        t.award(t.vars.bets.indexOf(Math.max(...t.vars.bets)), 1);
        t.endRound();
      },
    },
  },
);

const passing = gameOf(
  { seats: 3, piles: { passed: 'hidden each' } },
  {
    deal: (t) => t.dealEach(4),
    commands: {
      give: {
        takes: 'card',
        count: 2,
        secret: true,
        says: '{You} give{s} {card}.',
        run: (t, card) => {
          t.hand.move(card, t.passed[t.turn]);
          if (t.passed[t.turn].size === 2) t.nextTurn();
          if (t.passed[t.turn].size < 2) return;
          t.passed.forEach((pile, seat) => t.award(t.seatAfter(seat), pile.sum(rankOf)));
          t.endRound();
        },
      },
    },
  },
);

const laying = gameOf(
  { seats: 2, piles: { laid: 'faceUp each' }, vars: { turns: 0 } },
  {
    deal: (t) => t.dealEach(4),
    commands: {
      lay: {
        takes: 'card',
        endsWith: 'done',
        allow: (t, choice) => {
          const { top } = t.laid[t.turn];
          if (top) choice.only(CardSet.rank(rankOf(top)), '{Card} is of another rank.');
        },
        run: (t, card) => {
          t.hand.move(card, t.laid[t.turn]);
          t.award(t.turn, 1);
        },
      },
      done: { run: (t) => (++t.vars.turns === 2 ? t.endRound() : t.nextTurn()) },
    },
  },
);

const drafting = gameOf(
  { seats: 2, piles: { market: 'faceUp', rows: ['faceDown', 2], blind: 'faceDown each' } },
  {
    deal: (t) => {
      t.deck.deal(t.market, 4);
      for (const pile of [...t.blind, ...t.rows]) t.deck.deal(pile);
    },
    commands: {
      take: {
        takes: 'card',
        from: (t) => t.market,
        run: (t, card) => {
          t.market.move(card, t.hand);
          t.award(t.turn, rankOf(card));
          t.blind[t.turn].turnUp(t.turn);
          t.nextTurn();
          if (t.market.size === 0) t.endRound();
        },
      },
    },
  },
);

const twoDecks = shedding({ seats: 2, pack: { decks: 2, jokers: 2 } }, 6);
const shortDeck = shedding({ seats: 4, pack: { ranks: [9, 10, JACK, QUEEN, KING, ACE] } }, 6);
const anySeats = shedding({ seats: [1, 9] }, 2);

/** Two rounds of one trick, which a seat may sit out so long as two are left. */
const folding = gameOf(
  { seats: 4, piles: { trick: 'faceUp' } },
  {
    deal: (t) => t.dealEach(1),
    winners: (t) => (t.round === 2 ? t.leaders() : undefined),
    display: {
      role: (t, seat) => (seat === t.dealer.seat ? 'dealer' : ''),
      middle: (t) => [{ label: 'Trick', cards: t.trick, style: 'trick' }],
    },
    commands: {
      fold: {
        allow: (t, choice) => choice.require(t.seatsIn().length > 2, 'Two must stay in.'),
        run: (t) => {
          t.sitsOut[t.turn] = true;
          endTrickTurn(t);
        },
      },
      play: {
        takes: 'card',
        run: (t, card) => {
          t.hand.move(card, t.trick);
          endTrickTurn(t);
        },
      },
    },
  },
);

function endTrickTurn(t) {
  t.nextTurn();
  if (t.hand.size > 0) return;
  t.award(t.seatsIn(t.turn)[t.trick.indexOfBest(rankOf)], 1);
  t.endRound();
}

const SHAPES = {
  folding,
  twoDecks,
  shortDeck,
  anySeats,
  fishing,
  calling,
  nim,
  betting,
  passing,
  laying,
  drafting,
};

function after(game, options, ...moves) {
  const match = createMatch(game, { seed: 1, ...options });
  for (const move of moves) match.play(move);
  return match;
}

const choice = (game, match) =>
  createBot(game, 'normal', { seed: 1 }).choose(match.observe(match.turn));

describe('room for other games', () => {
  for (const [name, game] of Object.entries(SHAPES)) {
    it(`${name} passes the checker, and the free opponent plays it to the end`, () => {
      expect(checkGame(game, { games: 1 }).findings).to.deep.equal([]);
      for (const players of new Set([game.seats.min, game.seats.max])) {
        const match = after(game, { players });
        const bots = match.scores.map((_, seed) => createBot(game, 'easy', { seed }));
        while (!match.over) match.play(bots[match.turn].choose(match.observe(match.turn)));
        expect(match.winners.every((seat) => match.scores[seat] === Math.max(...match.scores))).to
          .be.true;
      }
    });
  }

  it('holds equal cards and jokers, and plays them one at a time', () => {
    const match = after(twoDecks, { deck: 'JK 2C JK 2C 5H 2D 5H' }, 'jk', '2c');
    expect(match.view(0).piles.deck).to.have.length(108 - 12);
    expect(match.view(0).hand).to.include.members(['JK', '5H']);
    expect(match.legal().filter((move) => /JK|5H/.test(move))).to.have.members([
      'play JK',
      'play 5H',
    ]);
    expect(match.log(1)).to.include('The player plays JK.');
    expect(match.scores[0]).to.equal(rankOf(JOKER));
  });

  it('passes by a seat that sits out, and deals it in again', () => {
    const match = after(folding, { deck: '2C 3C 4C KC' }, 'fold', '3C', 'fold');
    expect(match.view(1)).to.deep.include({ sitsOut: [true, false, true, false], turn: 3 });
    match.play('KC');
    expect(match.scores).to.deep.equal([0, 0, 0, 1]);
    expect(match.view(0)).to.deep.include({ round: 2, dealer: 0, turn: 1 });
    expect([match.view(0).hand.length, match.view(0).sitsOut.includes(true)]).to.eql([1, false]);
  });

  it("shows who played each card of a trick, and each seat's role", () => {
    const live = new LiveMatch(folding, resolveSetup(folding, { deck: '2C 3C 4C KC' }));
    for (const move of ['2C', 'fold', '4C']) live.play(move);
    const { middle, seats } = live.scene(0);
    expect(middle[0].playedBy).to.deep.equal([0, 2]);
    expect(seats.map(({ role }) => role)).to.deep.equal(['', 'sitting out', '', 'dealer']);
  });

  it('counts seats to the right as well as to the left', () => {
    const { table } = new LiveMatch(folding, resolveSetup(folding, {})).runner;
    expect([-5, -4, -1, 5].map((places) => table.seatAfter(0, places))).to.eql([3, 0, 3, 1]);
  });

  it('deals a short deck out', () => {
    const match = after(shortDeck, {});
    const cards = [0, 1, 2, 3].flatMap((seat) => match.view(seat).hand);
    expect(new Set(cards).size).to.equal(24);
    expect(cards.filter((text) => /^[2-8]/.test(text))).to.deep.equal([]);
  });

  it('takes a rank and then a seat in one line, or neither', () => {
    const match = after(fishing, { deck: '2C 3C 4C 2D 3D 4D 2H 3H 4H' });
    expect(() => match.play('want 3 0')).to.throw(IllegalMoveError, 'Ask somebody else.');
    expect(() => match.play('want k')).to.throw(IllegalMoveError, 'There is no king in this game.');
    match.play('threes robin');
    expect(match.log(1).slice(-2)).to.deep.equal([
      'The player wants a three.',
      'The player asks you.',
    ]);
    expect(match.scores).to.deep.equal([3, 0, 0]);
  });

  it('lets the free opponent reason from what was revealed', () => {
    const match = after(fishing, { deck: '2C 3C 4C 2D 3D 4D 2H 3H 4H' }, 'want 3 1', 'want 3');
    expect(choice(fishing, match)).to.equal('ask 0');
  });

  it('takes a word by its start, and a suit', () => {
    const match = after(calling, { deck: 'QS' }, 'bl', 's');
    expect(match.log(0)).to.include('You call Black.');
    expect(match.scores).to.deep.equal([1]);
    expect(choice(calling, after(calling, {}))).to.equal('call red');
  });

  it('plays without cards, and the free opponent finds the winning move', () => {
    expect(after(nim, {}).log(0)).to.deep.equal([]);
    expect(choice(nim, after(nim, {}, '3'))).to.equal('take 3');
    expect(() => after(nim, {}, '3', '3', '3', '2')).to.throw('There are not 2 left.');
  });

  it('holds a simultaneous number until all are in', () => {
    const [low, high] = ['', 'bet 999'].map((bet) => after(betting, { players: 3 }, bet));
    expect(low.view(1))
      .to.deep.equal(high.view(1))
      .and.to.deep.include({ chosen: [0] });
    expect(low.log(1)).to.deep.equal([]);
    for (const bet of ['7', '501']) low.play(bet);
    expect(low.log(1)).to.deep.equal(['The player bets 500.', 'You bet 7.', 'Wren bets 501.']);
    expect(low.winners).to.deep.equal([2]);
  });

  it('takes several secret cards, all or nothing', () => {
    const match = after(passing, { deck: '2C 3C 4C 5C' });
    expect(() => match.play('give 2C 3C')).to.throw("You don't hold 3C.");
    match.play('give 2C 5C');
    expect(match.view(0).piles.passed[0]).to.deep.equal(['2C', '5C']);
    expect(match.view(1).piles.passed[0]).to.deep.equal([null, null]);
    expect(match.log(1).at(-1)).to.equal('The player gives a card.');
  });

  it('takes any number of cards, and then ends the turn', () => {
    const match = after(laying, { deck: '7C 2C 7D 3C 8H 4C 7S' });
    expect(() => match.play('lay 7C 8H')).to.throw('8H is of another rank.');
    match.play('lay 7C 7D 7S');
    expect([match.scores, match.turn]).to.deep.equal([[3, 0], 1]);
  });

  it('takes a card from the table, and turns a pile up for one seat', () => {
    const match = after(drafting, { deck: '2C KD 4C 5C AS' });
    expect(() => match.play('AS')).to.throw('AS is not there to choose.');
    expect(choice(drafting, match)).to.equal('take KD');
    match.play('KD');
    expect([0, 1].map((seat) => match.view(seat).piles.blind[0])).to.deep.equal([['AS'], [null]]);
  });
});
