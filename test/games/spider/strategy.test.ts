import { expect } from 'chai';
import { LinkedPiles, games } from '../../../src';
import { DEAL, Position, nextStage } from '../../../src/games/spider/bots/solver';
import { liveMatch } from '../../support/matches';
import { position } from '../../support/patience';
import { situationOf } from '../../support/positions';
import { finish, hintsWhenFaceDownCardsAreSwapped, verdictOn, wander } from '../../support/solving';

const dealt = (seed, suits) => liveMatch(games.spider, { seed, rules: { suits } });
const listed = (piles) => piles.map((pile) => [...pile]);
const positionOf = ({ columns, under, deck }) =>
  new Position({ faceUp: listed(columns), faceDown: listed(under), deck: [...deck] });

describe("Spider's solver", () => {
  it('gives lines that win by the real rules', () => {
    expect(verdictOn(dealt(1, 1))).to.equal('won');
    expect(verdictOn(wander(dealt(2, 1), 5, 1))).to.equal('won');
    expect(verdictOn(dealt(1, 2))).to.equal('won');
  });

  it('says that a game cannot be won only when it has tried every move', () => {
    const blocked = { columns: new Array(10).fill('QS KS') };
    expect(verdictOn(position('spider', blocked))).to.equal('cannot be won');
    // There are no aces, so this is lost too, but it has too many positions to show it.
    const run = 'KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S';
    expect(verdictOn(position('spider', { columns: new Array(4).fill(run) }))).to.equal(
      'no win found',
    );
  });

  it('knows the same moves as the rules while there is a deck', () => {
    const match = dealt(3, 2);
    for (let made = 0; made < 60 && match.runner.table.deck.size > 0; made++) {
      const legal = match.runner.legal();
      const real = legal.list().filter((move) => legal.commandOf(move) !== 'concede');
      const ends = (move) =>
        legal.commandOf(move) === 'pick'
          ? 'deal'
          : `${legal.argumentOf(move, 0)} ${legal.argumentOf(move, 1)}`;
      const known = positionOf(match.runner.table).moves();
      expect(
        known.map((move) =>
          move === DEAL ? 'deal' : `${LinkedPiles.from(move)} ${LinkedPiles.to(move)}`,
        ),
      ).to.have.members(real.map(ends));
      wander(
        match,
        1,
        made,
        (move) => move.startsWith('move') || (move === 'pick' && made % 15 === 0),
      );
    }
  });

  it('splits two runs to fill eight gaps, and deals', () => {
    const run = 'KS QS JS 10S 9S 8S 7S 6S';
    const { table } = position('spider', {
      columns: [run, run],
      deck: '5S 4S 3S 2S AS 5S 4S 3S 2S AS',
    }).runner;
    const { line } = nextStage(positionOf(table), 100);
    expect(line.at(-1)).to.equal(DEAL);
    expect(line).to.have.length(9);
  });
});

describe("Spider's players", () => {
  it('never circle, from any position, whether or not the notes are kept', () => {
    const matches = [1, 2, 4].map((suits) =>
      wander(dealt(suits, suits), 3 * suits, suits, (move) => move.startsWith('move')),
    );
    const played = matches.map((match) => finish(match, 'normal', { forgetting: true }));
    for (const moves of played) expect(moves.filter((move) => move === 'pick')).not.to.be.empty;
  });

  it('give the same hint when face-down cards are swapped', () => {
    for (const movesFirst of [0, 10, 30]) {
      const options = { seed: movesFirst, rules: { suits: 2 } };
      const [one, two] = hintsWhenFaceDownCardsAreSwapped(games.spider, options, movesFirst);
      expect(one).to.equal(two);
    }
  });
});

describe("Spider's review", () => {
  it('prices a move by the cards that it lets turn up', () => {
    const up = '5S 6S 7S 9S 9S JS JS KS KS KS'.split(' ');
    const down = 'AS 2S 3S 4S 8S 10S QS'.split(' ').flatMap((card) => new Array(7).fill(card));
    // The first four columns have a card more, so the last row of the deal goes to them.
    const deck = [...down.slice(0, 44), ...up.slice(4), ...up.slice(0, 4)];
    const match = liveMatch(games.spider, { seed: 1, deck, rules: { suits: 1 } });
    const moves = ['move 1 2', 'move 2 3', 'pick'].map((text) => match.read(text)[0]);
    const { appraise } = games.spider.definition.strategy.review;
    expect(appraise(situationOf(match), moves)).to.eql([{ mean: 2 }, { mean: 2 }, { mean: 0 }]);
  });
});
