import { expect } from 'chai';
import { LinkedPiles, createBot, games } from '../../../src';
import { Position } from '../../../src/games/freecell/bots/position';
import { TIDY, search } from '../../../src/games/freecell/bots/solver';
import { liveMatch } from '../../support/matches';
import { finish, isWon, verdictOn, wander } from '../../support/solving';

const dealt = (deal, rules = {}) =>
  liveMatch(games.freecell, { seed: 1, rules: { deal, ...rules } });
const hintIn = (match) => createBot(games.freecell, 'hard', { seed: 1 }).choose(match.observe(0));

describe("FreeCell's solver", () => {
  it('gives lines that win by the real rules', () => {
    for (let deal = 1; deal <= 6; deal++) {
      expect(verdictOn(dealt(deal))).to.equal('won');
      expect(verdictOn(dealt(deal, { 'auto-play': false }))).to.equal('won');
    }
  });

  it('solves deal 25759, on which the narrow searches all go astray', () => {
    expect(verdictOn(dealt(25759))).to.equal('won');
  });

  it('uses only the cells that the game has', () => {
    expect(verdictOn(dealt(2, { cells: 3 }))).to.equal('won');
    expect(verdictOn(dealt(1, { cells: 0 }))).to.equal('cannot be won');
  });

  it('proves deal 11982 lost, but not by a search that runs out of budget', () => {
    expect(verdictOn(dealt(11982))).to.equal('cannot be won');
    const { table } = dealt(11982).runner;
    expect(search(table, [{ weights: TIDY, budget: 1000 }]).verdict).to.equal('unknown');
  });

  it('knows every run that the rules let move, to every kind of place', () => {
    const match = dealt(3, { 'auto-play': false });
    const { table } = match.runner;
    const bot = createBot(games.freecell, 'hard', { seed: 1 });
    for (; !match.over; match.play(bot.choose(match.observe(0)))) {
      expect(solversMoves(table)).to.eql(realMoves(match.runner));
    }
  });
});

/** A move is told by its card and what it lands on, since one empty place is as good as another. */
const described = (moves) => [...new Set(moves.map(String))].sort();

function solversMoves({ columns, home, cells }) {
  const position = new Position(
    ...[columns, home, cells].map((row) => row.map((pile) => [...pile])),
  );
  const onto = (to) => (to < 8 ? position.piles.top(to) : to < 12 ? 'home' : 'cell');
  return described(
    position.moves().map((move) => [LinkedPiles.card(move), onto(LinkedPiles.to(move))]),
  );
}

function realMoves(runner) {
  const { columns, cells } = runner.table;
  const legal = runner.legal();
  const moves = legal.list().filter((move) => legal.commandOf(move) === 'move');
  return described(
    moves.flatMap((move) => {
      const [from, to, count] = [0, 1, 2].map((index) => legal.argumentOf(move, index));
      const pile = [...columns, ...cells][from];
      const onto = to < 8 ? columns[to].top : to < 12 ? 'cell' : 'home';
      const changesNothing = from < 8 ? onto === 0 && count === pile.size : onto === 'cell';
      return changesNothing ? [] : [[pile.at(pile.size - count), onto]];
    }),
  );
}

describe('following the hints in FreeCell', () => {
  it('wins after some moves at random, whether or not the notes are kept', () => {
    const matches = [1, 2, 3, 4].map((deal) =>
      wander(dealt(deal, { 'auto-play': deal % 2 === 0 }), 3, deal),
    );
    const winnable = matches.filter((match) => verdictOn(match) === 'won');
    expect(winnable).to.have.length.above(1);
    for (const match of winnable) {
      expect(finish(match, 'hard', { forgetting: true })).to.have.length.below(130);
      expect(isWon(match)).to.be.true;
    }
  });

  it('wins after a long run of moves to and fro', () => {
    const match = dealt(1);
    match.play('move 5 a');
    wander(match, 60, 1, (move) => /^move [a-d] [a-d]/.test(move));
    finish(match, 'hard', { forgetting: true });
    expect(isWon(match)).to.be.true;
  });

  it('concedes a game that cannot be won', () => {
    expect(hintIn(dealt(11982))).to.equal('concede');
  });

  it('comes to an end at the normal level too', () => {
    for (const deal of [1, 2, 3]) expect(finish(dealt(deal), 'normal')).not.to.be.empty;
  });
});
