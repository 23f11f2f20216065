import { expect } from 'chai';
import mapValues from 'lodash/mapValues';
import { card, createBot, games, perSeat } from '../../src';
import { meanOf } from '../../src/bots/statistics';
import { narrate } from '../../src/engine/knowledge/narration';
import { dealOn } from '../../src/engine/match/match';
import { isToldApart } from '../../src/judge/method';
import { position } from '../support/euchre';
import { liveMatch } from '../support/matches';
import { dealt, played, reasonFor } from '../support/positions';
import { byEasy, hintAt, judgementOf } from '../support/reviews';
import { gameOf } from '../support/small-games';

/** One choice. `safe` finds gold 2 times in 10; `bold` 6 times, and is stung 5 times. Both see a bird, to no end. */
const mine = (more = {}) =>
  gameOf(
    { seats: 1, vars: { goldFound: perSeat(0), stung: perSeat(false), birds: perSeat(0) } },
    {
      commands: {
        dig: {
          takes: ['safe', 'bold'],
          run(t, isBold) {
            t.vars.goldFound[0] = Number(t.random.below(10) < (isBold ? 6 : 2));
            t.vars.stung[0] = t.random.below(10) < (isBold ? 5 : 0);
            t.vars.birds[0] = t.random.below(5) + isBold;
            t.award(0, 10 * t.vars.goldFound[0] - 4 * Number(t.vars.stung[0]));
            t.endRound();
          },
        },
      },
      winners: () => undefined,
      strategy: { hard: { think: ({ moves }) => moves.of('dig', 1) } },
      ...more,
    },
  );

function expectReason(reason, pattern, figures, within) {
  expect(reason).to.match(pattern);
  pattern
    .exec(reason)
    .slice(1)
    .forEach((each, i) => expect(+each).to.be.closeTo(figures[i], within));
}

describe('a reason from the playouts', () => {
  const oddsIn = (game) => hintAt(liveMatch(game, { seed: 1 }), {}, 'odds').odds;

  it('is the named thing that accounts for the gain, and owns up to what it costs', () => {
    const feats = {
      birds: { count: (t) => t.vars.birds[0], says: '{You} see{s} {n:bird}' },
      stings: { count: (t) => t.vars.stung[0], says: '{You} {are|is} stung' },
      finds: { count: (t) => t.vars.goldFound[0], says: '{You} find{s} gold' },
    };
    const [best, other] = oddsIn(mine({ feats }));
    const both =
      /^you find gold (\d+)% of the time, against (\d+)% for dig safe, though you are stung (\d+)% of the time, against (0)%$/;
    expectReason(best.reason, both, [60, 20, 50, 0], 8);
    expectReason(other.reason, /^you find gold (\d+)% of the time, against (\d+)%$/, [20, 60], 8);
  });

  it('comes from the variables of a game that names nothing', () => {
    const pattern = /^your count of "gold found" ends at (\S+) on average, against (\S+)$/;
    expectReason(oddsIn(mine())[1].reason, pattern, [0.2, 0.6], 0.08);
  });

  it('comes from its piles', () => {
    const take = {
      takes: { min: 1, max: 2 },
      run(t, most) {
        t.deck.deal(t.loot[0], 1 + t.random.below(3 * most));
        t.award(0, t.loot[0].size);
        t.endRound();
      },
    };
    const game = gameOf({ seats: 1, piles: { loot: 'faceUp each' } }, { commands: { take } });
    const pattern = /^you end with (\S+) cards in "loot" on average, against (\S+)$/;
    expectReason(oddsIn(game)[1].reason, pattern, [2, 3.5], 0.25);
  });

  it('comes from the score, if nothing that is named explains it', () => {
    const birds = { count: (t) => t.vars.birds[0], says: '{You} see{s} {n:bird}' };
    const game = mine({ feats: { birds } });
    const finds = /^you score (\S+) on average, against (\S+)$/;
    expectReason(oddsIn(game)[1].reason, finds, [2, 4], 0.8);
  });
});

/** The game, with a note of each count that is taken, by the feat's name and the seat. */
function watched(game) {
  const counts = new Map();
  const feats = mapValues(game.definition.feats, (feat, name) => {
    const kind = feat.count ? 'count' : 'average';
    const noting = (t, seat) => {
      const [key, value] = [`${name} ${seat}`, feat[kind](t, seat)];
      expect(t.roundOver).to.equal(true);
      counts.set(key, [...(counts.get(key) ?? []), Number(value)]);
      return value;
    };
    return feat.says ? { ...feat, [kind]: noting } : feat;
  });
  return { game: { ...game, definition: { ...game.definition, feats } }, counts };
}

/** Every claim that the counts would bear out. The best move's playouts and the rival's take turns. */
function claimsFrom({ game, counts }, match) {
  return [...counts].flatMap(([key, values]) => {
    const [name, seat] = [key.slice(0, -2), Number(key.at(-1))];
    const { says } = game.definition.feats[name];
    const isEvent = !says.includes('{n');
    const [best, rival] = [0, 1].map((side) =>
      meanOf(values.filter((_, i) => i % 2 === side).map((each) => (isEvent ? +(each > 0) : each))),
    );
    const naming = { names: match.names, pack: game.layout.pack };
    const words = narrate({ template: says, seat, value: 7 }, match.turn, naming).toLowerCase();
    const start = words.replace(/7.*/, '');
    return {
      start,
      figures: [rival, best].map((mean) => (isEvent ? 100 * mean : mean)),
      within: isEvent ? 1 : 0.051,
    };
  });
}

describe("a bundled game's named things", () => {
  const names = (game) => Object.values(game.definition.feats ?? {}).some(({ says }) => says);
  const EFFORT = { budget: 12_000, playouts: 1 };

  /** Late in a round, where playouts are short, the first poor move that has a named thing for its reason. */
  function namedReason(watch) {
    for (let seed = 1; seed < 30; seed++) {
      const whole = liveMatch(watch.game, { seed });
      const easy = createBot(watch.game, 'easy', { seed, budget: 1 });
      for (dealOn(whole); whole.turn !== undefined;)
        whole.play(easy.choose(whole.observe(whole.turn)));
      for (const share of [0.8, 0.7, 0.6]) {
        const match = whole.copy(Math.floor(share * whole.moves.length));
        const judgement = judgementOf(
          match,
          watch.game.id === 'hearts' ? EFFORT : byEasy(watch.game, EFFORT),
        );
        const line = judgement.whole([
          match.runner
            .legal()
            .shortlist()
            .at(-seed % 2),
        ]);
        if (judgement.isBest(line) || judgement.method().kind !== 'playouts') continue;
        watch.counts.clear();
        const [comparison] = judgement.method().compare(judgement.best(), [line]);
        const [reason, claims] = [comparison.ofRival() ?? '', claimsFrom(watch, match)];
        const made = claims.filter(({ start }) => reason.toLowerCase().startsWith(start));
        if (isToldApart(comparison) && made.length > 0) return { reason, made };
      }
    }
    throw new Error('No reason named one.');
  }

  for (const game of Object.values(games).filter(
    (each) => names(each) && !each.definition.patience,
  )) {
    it(`are reported as they were counted in ${game.title}`, () => {
      const { reason, made } = namedReason(watched(game));
      const figures = reason
        .match(/-?\d+(\.\d+)?/g)
        .slice(-2)
        .map(Number);
      const fits = (claim) =>
        claim.figures.every((each, i) => Math.abs(each - figures[i]) <= claim.within);
      expect(made.some(fits), `${reason}: ${JSON.stringify(made)}`).to.equal(true);
    });
  }
});

describe('a reason is the reason', () => {
  const spades = (seed, moves) => played(liveMatch(games.spades, { seed }), moves);
  const plays = (cards) =>
    cards
      .split(' ')
      .map((card) => `play ${card}`)
      .join(', ');

  it("speaks only of the nil while a partner's is to be covered", () => {
    const bids = 'bid 3, bid 2, bid 0, bid 6';
    const match = spades('s1', `${bids}, ${plays('QH AH 5H 4H 2C 3C 6C KC KH 9H 8D 7H')}`);
    expect(hintAt(match).text)
      .to.match(/nil/)
      .and.not.match(/trump|leaves the trick/);
  });

  it('says that a nil is given up', () => {
    const bids = 'bid 0, bid 2, bid 4, bid 0';
    const match = spades('n4', `${bids}, ${plays('10H QH 9H 8H 4H KH 3H JH 10D 2D')}`);
    const reasons = Object.fromEntries(
      hintAt(match, {}, 'odds').odds.map(({ move, reason }) => [move, reason]),
    );
    expect(reasons['play 8D']).to.include('nil');
    expect(reasonFor(match, 'play AD')).to.include('gives up the nil');
  });

  it('says that the ace is kept, when a trick is lost', () => {
    const hands = ['9C 10C QC AH KS', 'JC JS AC AD 9H', '9S 10S 9D 10D QH', 'QS AS JD QD KH'];
    const trumpsDrawn = plays('9C JC 9S KC JS 10S QS 10C AC QH JD QC AD 9D QD');
    const match = position(hands, 'KC', `pass, order, discard KH, ${trumpsDrawn}`);
    const [{ move, reason }] = hintAt(match, {}, { why: 'AH' }).odds;
    expect(`${move}: ${reason}`).to.match(/^play KS: keeps AH, .*; your side .* for AH$/);
  });

  it('finds nothing between two cards that no other can come between', () => {
    const hands = [
      '2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S',
      'AC KC JC 5D 6D 7D 5H 6H 7H 6S 7S 8S 9S',
      'QC 5C 6C 8D 9D 10D 8H 9H 10H JH 10S JS QS',
      '7C 8C 9C 10C JD QD KD AD QH KH AH KS AS',
    ];
    const { definition } = games.hearts;
    const hard = { think: ({ moves }) => moves.of('play', card('AC')) };
    const game = {
      ...games.hearts,
      definition: { ...definition, strategy: { hard, policy: definition.strategy.easy } },
    };
    const match = played(dealt(game, hands, '', { pass: 'hold' }), 'play 2C');
    const odds = (move) => hintAt(match, { playouts: 1, budget: 4000 }, { why: move }).odds;
    expect(odds('KC')[1]).to.include({ cost: 0, error: 0, reason: 'comes to the same' });
    expect(odds('JC').map(({ reason }) => reason)).to.not.include('comes to the same');
  });
});
