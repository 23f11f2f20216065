import { expect } from 'chai';
import { cardText, createBot, depthFirst, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { layoutOf } from '../../../src/games/klondike/bots/normal';
import { Position, cardIn, goesHome } from '../../../src/games/klondike/bots/position';
import { Solver } from '../../../src/games/klondike/bots/solver';
import winnableDeals from '../../fixtures/winnable-klondike.json';
import { liveMatch } from '../../support/matches';
import { position } from '../../support/patience';
import {
  finish,
  hintsWhenFaceDownCardsAreSwapped,
  verdictOn,
  wander,
  worldOf,
} from '../../support/solving';

const dealt = (seed, rules = {}) => liveMatch(games.klondike, { seed, rules });

const RULES = [
  { draw: 1 },
  { draw: 3 },
  { draw: 3, 'auto-play': false },
  { draw: 1, passes: 1 },
  { draw: 3, passes: 3 },
];

describe("Klondike's solver", () => {
  it('gives only lines that win by the real rules', () => {
    for (const rules of RULES) {
      const verdicts = [1, 2, 3].map((seed) =>
        verdictOn(wander(dealt(seed, { ...rules, deals: 'winnable' }), 3 * (seed - 1), seed)),
      );
      expect(['won', 'cannot be won', 'no win found']).to.include.members(verdicts);
      expect(verdicts, JSON.stringify(rules)).to.include('won');
    }
  });

  it('may send 5C home and bring it back', () => {
    const match = position('klondike', {
      home: '4C 2D 5H 4S',
      under: ['6H', '6D 5S 3D', 'KS QS JS 10S 9S 8S'],
      columns: ['5C', '4D', '7S'],
      deck: '6C 7C 8C 9C 10C JC QC KC 5D 7D 8D 9D 10D JD QD KD 7H 8H 9H 10H JH QH KH 6S',
    });
    expect(verdictOn(match)).to.equal('won');
    const moves = games.klondike.definition.strategy.solve(worldOf(match));
    expect(moves.some((move) => match.runner.legal().text(move).startsWith('move hc'))).to.be.true;
  });

  it('cannot reach the middle card of three when drawing three', () => {
    const piles = { home: '8C 8S KD', under: ['', ''], columns: [], deck: '9C AH 9S' };
    const reach = (draw) =>
      new Position(layoutOf(position('klondike', piles, { draw }).runner.table))
        .legalMoves()
        .filter(goesHome)
        .map((move) => cardText(cardIn(move)));
    expect(reach(3)).to.eql(['9S']);
    expect(reach(1)).to.eql(['9C', 'AH', '9S']);
  });

  it('says that no win was found, not that there is none, when its budget runs out', () => {
    const solver = new Solver(new Position(layoutOf(dealt(1).runner.table)));
    expect(depthFirst(solver, 10).verdict).to.equal('unknown');
  });

  it('knows every move that the rules allow, but for shifts between equal places', () => {
    for (const seed of [1, 2, 3]) {
      const match = dealt(seed, { draw: 3, 'auto-play': false });
      for (let made = 0; made < 80 && !match.over; made++) {
        const known = new Position(layoutOf(match.runner.table)).legalMoves();
        expect(known.map((move) => `${cardIn(move)} ${goesHome(move)}`)).to.include.members(
          realMoves(match.runner),
        );
        wander(match, 1, `${seed} ${made}`);
      }
    }
  });

  it('loses no win by its pruning', () => {
    const verdicts = { won: 0, lost: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const whole = new Position(smallGame(seed));
      const everyMove = {
        state: whole.state,
        moves: () => whole.legalMoves(),
        play: (move) => whole.play(move),
        isWon: () => whole.isWon(),
      };
      const { verdict } = depthFirst(everyMove, 3000);
      if (verdict === 'unknown') continue;
      expect(depthFirst(new Solver(whole), 100_000).verdict, `seed ${seed}`).to.equal(verdict);
      verdicts[verdict]++;
    }
    expect(Math.min(verdicts.won, verdicts.lost)).to.be.above(40);
  });
});

function realMoves(runner) {
  const { columns, under, waste, home } = runner.table;
  const legal = runner.legal();
  const moves = legal.list().filter((move) => legal.commandOf(move) === 'move');
  return moves.flatMap((move) => {
    const [from, to, count] = [0, 1, 2].map((index) => legal.argumentOf(move, index));
    const pile = [...columns, waste, ...home][from];
    const isBase = count === pile.size && (under[from]?.size > 0 || columns[to]?.size > 0);
    return from < 7 && to < 7 && !isBase ? [] : [`${pile.at(pile.size - count)} ${to === 8}`];
  });
}

/** Four columns, with a few cards of each suit at home. Small enough to search with no pruning. */
function smallGame(seed) {
  const random = new SeededRandom(seed);
  const homes = [0, 1, 2, 3].map(() => 4 + random.below(4));
  const pack = homes.flatMap((home, suit) =>
    Array.from({ length: 13 - home }, (_, i) => 16 * suit + 13 - i),
  );
  const take = (count) =>
    Array.from({ length: count }, () => pack.splice(random.below(pack.length), 1)[0]);
  const faceDown = [2, 3, 4, 4].map(take);
  const faceUp = [1, 1, 1, 1].map(take);
  const drawing = { draw: seed % 2 ? 3 : 1, redeals: seed % 3 ? Infinity : 1 };
  return { faceDown, faceUp, homes, waste: [], deck: take(pack.length), ...drawing };
}

describe("Klondike's players", () => {
  it('never circle, from any position, whether or not the notes are kept', () => {
    RULES.forEach((rules, seed) => {
      const moves = finish(wander(dealt(seed, rules), 10 * seed, seed), 'normal', {
        forgetting: true,
      });
      expect(moves).not.to.be.empty;
    });
  });

  it('make the same moves at hard, with what they remember of their trials and without', () => {
    const match = dealt(2, { draw: 3 });
    const bot = createBot(games.klondike, 'hard', { seed: 1 });
    for (let made = 0; made < 20; made++) {
      const move = bot.choose(match.observe(0));
      expect(createBot(games.klondike, 'hard', { seed: 2 }).choose(match.observe(0))).to.equal(
        move,
      );
      match.play(move);
    }
  });

  it('give the same hint when face-down cards are swapped', () => {
    for (const movesFirst of [0, 9, 14, 20]) {
      const options = { seed: movesFirst, rules: { draw: 3 } };
      const [one, two] = hintsWhenFaceDownCardsAreSwapped(games.klondike, options, movesFirst);
      expect(one).to.equal(two);
    }
  });
});

describe('deals=winnable', () => {
  const deal = ({ seed, draw, passes }) => dealt(seed, { draw, passes, deals: 'winnable' });

  it('deals for each seed what it always has', () => {
    for (const each of winnableDeals) {
      const { faceDown, faceUp, deck } = layoutOf(deal(each).runner.table);
      expect([faceDown, faceUp, deck].flat(2).map(cardText).join(' ')).to.equal(each.cards);
    }
  });

  it('deals games that are won by the real rules', () => {
    for (const each of winnableDeals.slice(0, 6)) expect(verdictOn(deal(each))).to.equal('won');
  });
});
