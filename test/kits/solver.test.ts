import { expect } from 'chai';
import {
  LinkedPiles,
  bestFirst,
  createBot,
  depthFirst,
  firstToDecide,
  followPlans,
  games,
  guessOrders,
} from '../../src';
import { BucketQueue, KeySet } from '../../src/kits/solver/storage';
import { liveMatch } from '../support/matches';
import { played } from '../support/positions';
import { finish, isWon } from '../support/solving';

/** From 0 to `goal` by steps of 4 and 6, round a ring of 100. Only even numbers can be reached. */
function ring(goal) {
  const state = new Int32Array(3);
  return {
    state,
    moves: () => [4, 6],
    play: (step) => void (state[0] = (state[0] + step) % 100),
    isWon: () => state[0] === goal,
  };
}

const searches = {
  depthFirst,
  bestFirst: (puzzle, budget) => bestFirst(puzzle, { budget, moveCost: 1, estimate: () => 0 }),
};

for (const [name, search] of Object.entries(searches)) {
  describe(name, () => {
    it('gives a line that wins, and leaves the puzzle as it was', () => {
      const puzzle = ring(38);
      const { verdict, line } = search(puzzle, 1000);
      expect([verdict, puzzle.state[0]]).to.eql(['won', 0]);
      line.forEach(puzzle.play);
      expect(puzzle.isWon()).to.be.true;
    });

    it('says lost after meeting every position, and not before', () => {
      expect(search(ring(37), 1000)).to.include({ verdict: 'lost', positions: 50 });
      for (const budget of [1, 25, 49])
        expect(search(ring(37), budget).verdict).to.equal('unknown');
    });

    it('needs no move for a puzzle that is won', () => {
      expect(search(ring(0), 1)).to.deep.include({ verdict: 'won', line: [] });
    });
  });
}

describe('bestFirst, further', () => {
  it('finds the shortest line when only moves count', () => {
    expect(searches.bestFirst(ring(38), 1000).line).to.have.length(7);
  });

  it('gives back moves that are any numbers', () => {
    const puzzle = { ...ring(0), moves: () => [2 ** 40 + 0.5], isWon: () => puzzle.state[0] > 40 };
    expect(searches.bestFirst(puzzle, 1000).line).to.eql([2 ** 40 + 0.5]);
  });

  it('leads to the best position when there is no win', () => {
    const puzzle = ring(37);
    const estimate = () => Math.abs(puzzle.state[0] - 20);
    bestFirst(puzzle, { budget: 1000, moveCost: 0, estimate }).line.forEach(puzzle.play);
    expect(puzzle.state[0]).to.equal(20);
  });
});

describe('BucketQueue', () => {
  it('gives the newest of the lowest first, as it grows and once cleared', () => {
    const queue = new BucketQueue();
    const items = Array.from({ length: 40_000 }, (_, item) => item);
    const priorityOf = (item) => (item * 7919) % 10_000;
    const inOrder = items.toSorted((a, b) => priorityOf(a) - priorityOf(b) || b - a);
    queue.add(5);
    queue.clear();
    for (const item of items) queue.add(priorityOf(item));
    expect(items.map(() => queue.take())).to.eql(inOrder);
    expect(queue.size).to.equal(0);
  });
});

describe('firstToDecide', () => {
  it('stops at the first verdict, and counts all the positions', () => {
    const tries = [10, 1000].map((budget) => () => depthFirst(ring(37), budget));
    const result = firstToDecide([...tries, () => expect.fail('It went on.')]);
    expect(result).to.include({ verdict: 'lost', positions: 60 });
  });
});

describe('KeySet', () => {
  it('keeps every key as it grows, and none once cleared', () => {
    const set = new KeySet();
    const keys = Array.from({ length: 20_000 }, (_, i) => Int32Array.of(i % 7, i % 11, i));
    const added = () => keys.filter((key) => set.add(key)).length;
    expect([added(), added()]).to.eql([keys.length, 0]);
    set.clear();
    expect(added()).to.equal(keys.length);
  });
});

describe('LinkedPiles', () => {
  const keyOf = (piles) => [...piles.state.slice(0, 3)];

  it('moves a card with all that lies on it, and has the key of the piles that result', () => {
    const piles = new LinkedPiles([[1, 2, 3], [4]], [0, 0]);
    const transfers = piles.record(() => piles.play(LinkedPiles.move(2, 0, 1)));
    expect(transfers).to.eql([{ card: 2, from: 0, to: 1, count: 2 }]);
    expect([piles.top(0), piles.top(1), piles.under(2), piles.size(1)]).to.eql([1, 3, 4, 3]);
    expect(keyOf(piles)).to.eql(keyOf(new LinkedPiles([[1], [4, 2, 3]], [0, 0])));
  });

  it('lets only piles of one kind change places', () => {
    const keys = (kinds) =>
      [
        [[1, 2], [3]],
        [[3], [1, 2]],
      ].map((each) => keyOf(new LinkedPiles(each, kinds)));
    expect(keys([0, 0])[0]).to.eql(keys([0, 0])[1]);
    expect(keys([0, 1])[0]).not.to.eql(keys([0, 1])[1]);
  });
});

describe('guessOrders', () => {
  it('depends only on which cards are unseen, and puts each in each place equally often', () => {
    const guesses = guessOrders([5, 1, 9, 3], 8);
    expect(guesses).to.eql(guessOrders([9, 5, 3, 1], 8));
    for (const place of [0, 1, 2, 3]) {
      expect(guesses.map((guess) => guess[place]).sort()).to.eql([1, 1, 3, 3, 5, 5, 9, 9]);
    }
  });
});

describe('followPlans', () => {
  const { solve } = games.freecell.definition.strategy;
  const STRAY_MOVES = ['move 5 a', 'move a b', 'move b c', 'move c d'];

  /** The plans made for one move, and the move, when each plan costs so many positions. */
  function afterStraying(positions) {
    let plans = 0;
    const hard = followPlans(() => (world) => (plans++, { moves: solve(world), positions }));
    const definition = { ...games.freecell.definition, strategy: { hard } };
    const game = { ...games.freecell, definition };
    const match = played(liveMatch(game, { seed: 1, rules: { deal: 1 } }), STRAY_MOVES.join(', '));
    const move = createBot(game, 'hard', { seed: 1 }).choose(match.observe(0));
    return { plans, move, match };
  }

  it('plans from the last move that cannot be taken back, and again at each departure', () => {
    expect(afterStraying(1).plans).to.equal(4);
  });

  it('has stray moves taken back once planning has cost too much, and still wins', () => {
    const { plans, move, match } = afterStraying(1e6);
    expect([plans, move]).to.eql([1, 'move d c']);
    expect(finish(match, 'hard').slice(0, 3)).to.eql(['move d c', 'move c b', 'move b a']);
    expect(isWon(match)).to.be.true;
  });
});
