import { expect } from 'chai';
import { card, createBot, createMatch, games } from '../../../src';
import { entrant } from '../../bench/holdem/sparring';
import { holdem } from '../../support/holdem';

const REFILL = { refill: true, rise: 0 };

/** The history of some hands between two styles or levels, as seat 0 saw them. */
function historyOf(players, rounds) {
  const options = { seed: 1, players: 2, rules: REFILL, rounds };
  const match = createMatch(games.holdem, options);
  const bots = players.map((name, seat) => entrant(name)(`${seat}`, options));
  while (!match.over) match.play(bots[match.turn].choose(match.observe(match.turn)));
  return match.observe(0).history;
}

/** Hard's move in seat 0, with 100 blinds each, in a hand that follows this history. */
function moveAfter(history, hand, board, moves) {
  const seen = holdem([200, 200], moves, { hands: [hand, '2H 3H'], board, blind: 2 }).observe(0);
  const round = history.at(-1).round + 1;
  const now = seen.history.map((move) => ({ ...move, round }));
  const bot = createBot(games.holdem, 'hard', { seed: 1 });
  return bot.choose({ ...seen, round, history: [...history, ...now] });
}

describe("What Hold'em's hard learns", () => {
  const BOARD = 'KS 8D 4H 2S JD';
  const BETS_186_INTO_28 = 'r 6, c, k, r 8, c, k, r 186';

  it('takes a huge bet for strength, from one who bets the least with anything', () => {
    const history = historyOf(['normal', 'least bets, all in for value'], 200);
    expect(moveAfter(history, '9C 8C', BOARD, BETS_186_INTO_28)).to.equal('fold');
    expect(moveAfter(history, '9C 8C', BOARD, 'r 4, c, k, r 2, r 10, r 196')).to.equal('fold');
    expect(moveAfter(history, '8C 8H', BOARD, BETS_186_INTO_28)).to.equal('call');
    expect(moveAfter(history, '9C 8C', BOARD, 'r 4, c, k, r 2')).to.match(/raise/);
  });

  it('calls a huge bet with ace high once showdowns have proved it a bluff, and not without them', () => {
    const history = historyOf(['always calls', 'least bets, all in as a bluff'], 100);
    const unshown = history.map((move) => ({
      ...move,
      remembered: move.remembered && { ...(move.remembered as object), shown: [[], []] },
    }));
    const [shown, hidden] = [history, unshown].map((each) =>
      moveAfter(each, 'AC QC', BOARD, 'r 4, c, k, r 2, c, k, a'),
    );
    expect([shown, hidden]).to.eql(['call', 'fold']);
  });

  it('stops calling lightly within twenty hands of a player giving up going all in', () => {
    const history = historyOf(['normal', 'always all in, then only for value'], 220);
    const before = history.filter(({ round }) => round <= 200);
    expect(moveAfter(before, 'KC 9D', BOARD, 'a')).to.equal('call');
    expect(moveAfter(history, 'KC 9D', BOARD, 'a')).to.equal('fold');
  });

  it('goes by the last 200 to 400 hands', () => {
    const shoves = historyOf(['normal', 'always all in'], 30);
    const endingAt = (last) => [
      ...shoves,
      { ...shoves.at(-1), round: last, remembered: undefined },
    ];
    expect(moveAfter(endingAt(399), 'KC 9D', BOARD, 'a')).to.equal('call');
    expect(moveAfter(endingAt(400), 'KC 9D', BOARD, 'a')).to.equal('fold');
  });

  it('remembers the cards that were shown down, and none that were folded', () => {
    const hands = ['2C 7D', '3C 8D', '4C 9D'];
    const { history } = holdem([50, 50, 50], 'a, c, f', { hands }).observe(1);
    const shown = [['2C', '7D'], [], ['4C', '9D']].map((names) => names.map((name) => card(name)));
    expect(history.map((move) => move.remembered?.['shown'])).to.eql([undefined, undefined, shown]);
    const folded = holdem([50, 50, 50], 'a, f, f', { hands }).observe(1).history.at(-1);
    expect(folded.remembered).to.deep.include({ chips: [50, 50, 50], shown: [[], [], []] });
  });
});
