import { expect } from 'chai';
import { createBot, createMatch } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { dealOn } from '../../../src/engine/match/match';
import game from '../../../src/games/rock-scissors-paper';
import { botPool, hintFor } from '../../../src/room/think';
import { estimate, levelAsPartner, spar } from '../../bench/sparring';
import { COUNTERS } from '../../bench/sparring-counters';
import { iocaine } from '../../bench/sparring-iocaine';
import { PARTNERS, digitsOfPi } from '../../bench/sparring-partners';
import type { Partner } from '../../bench/sparring-partners';
import { SEQUENCES, deBruijn } from '../../bench/sparring-sequences';
import { liveMatch } from '../../support/matches';

/** `throws` has the dealer's and then the player's, for each round. */
function after(throws) {
  const match = liveMatch(game, { seed: 1 });
  for (const thrown of throws.replaceAll(' ', '')) {
    match.play(thrown);
    dealOn(match);
  }
  return match;
}

const lead = (level, partner, throws) => spar(levelAsPartner(level), partner, 'test', throws);

/** Habits that none of the sparring partners has. */
const staysIfWinning: Partner = (bout) => () =>
  bout.ownLast + (bout.ownLast === (bout.otherLast + 1) % 3 ? 0 : 1);
const recites: Partner = (bout) => () => Number('00121102220101221'[bout.played % 17]);
const copiesLate: Partner = (bout) => () => bout.other.at(-2) ?? 0;
const changesHabit: Partner = (bout) => () =>
  [bout.otherLast, bout.ownLast + 2, 1][Math.floor(bout.played / 50) % 3];

describe("Rock-Scissors-Paper's opponents", () => {
  it("easy beats the opponent's commonest throw, from either seat", () => {
    const choose = (throws, seat) => createBot(game, 'easy').choose(after(throws).observe(seat));
    expect(choose('ps ps pr', 1)).to.equal('rock');
    expect(choose('ps ps pr pr pr', 1)).to.equal('paper');
    expect(choose('ps ps rs r', 0)).to.equal('scissors');
  });

  it('normal learns simple habits that easy misses', () => {
    for (const partner of [PARTNERS.rotate, staysIfWinning]) {
      expect(lead('normal', partner, 100)).to.be.above(80);
    }
    expect(lead('easy', PARTNERS.rotate, 100)).to.be.below(40);
  });

  for (const [name, partner] of Object.entries({
    staysIfWinning,
    recites,
    copiesLate,
    changesHabit,
  })) {
    it(`hard learns the habit ${name}`, () => {
      expect(lead('hard', partner, 500)).to.be.above(400);
    });
  }

  it('hard learns what normal cannot', () => {
    for (const partner of [PARTNERS.foxtrot, PARTNERS['drifting sum']]) {
      expect(lead('hard', partner, 1000) - lead('normal', partner, 1000)).to.be.above(300);
    }
  });

  it('hard foresees what a counter expects of it, and what a sequence has not done yet', () => {
    for (const partner of Object.values({ ...COUNTERS, ...SEQUENCES })) {
      expect(lead('hard', partner, 1000)).to.be.above(200);
    }
  });

  it('hard holds its own against a learner that crushes easy', () => {
    expect(lead('easy', iocaine, 300)).to.be.below(-200);
    expect(estimate(levelAsPartner('hard'), iocaine, 'test', 8).mean).to.be.above(-10);
  });

  for (const level of ['easy', 'normal', 'hard'] as const) {
    it(`${level} makes the same moves with its notes and without`, () => {
      const [match, random] = [createMatch(game), new SeededRandom(level)];
      const context = createBot(game, level, { seed: 1 });
      for (let round = 0; round < 60; round++) {
        const move = context.choose(match.observe(1));
        expect(createBot(game, level, { seed: 1 }).choose(match.observe(1))).to.equal(move);
        match.play(move);
        match.play('rrrsp'[random.below(5)]);
      }
    });
  }

  it('hard makes the same moves with its notes and without, and reads each throw once', () => {
    const { hard } = game.definition.strategy;
    const { runner } = after('');
    const random = new SeededRandom('long run');
    const history = Array.from({ length: 20_020 }, (_, i) => {
      return { seat: i % 2, command: ['rock', 'rock', 'scissors', 'paper'][random.below(4)] };
    });
    let kept, fresh;
    let reads = 0;
    const counted = history.map(({ seat, command }) => ({
      seat,
      get command() {
        reads++;
        return command;
      },
    }));
    const think = (rounds, notes) => {
      const situation = { t: runner.seenBy(1), moves: runner.legal(), random, notes };
      hard.think({ ...situation, movesFrom: (index) => counted.slice(index, rounds * 2) });
    };
    for (const rounds of [9_999, 10_000, 10_010]) think(rounds, (start) => (kept ??= start()));
    expect(reads).to.equal(history.length);
    think(10_010, (start) => (fresh = start()));
    expect(fresh.learner.forecast).to.deep.equal(kept.learner.forecast);
  });

  it('speaks of a habit only when the recent throws show one', async () => {
    const hint = async (throws) => (await hintFor(after(throws), botPool(game))).text;
    expect(await hint('rs rs ps rr rp rs rs s')).to.equal(
      'Hint: paper (the dealer threw rock in 6 of the last 7).',
    );
    expect(await hint('rs ss ps rr sp ps r')).to.match(
      /^Hint: \w+ \(no move stands out, and \w+ may be as good\)\.$/,
    );
  });
});

describe('the sparring partners', () => {
  it('are sixteen, and one knows pi', () => {
    expect(Object.keys(PARTNERS)).to.have.length(16);
    expect(digitsOfPi(768)).to.match(/^314159265358979.*999999$/);
  });

  it('include a sequence in which every stretch comes once', () => {
    const throws = deBruijn(4, new SeededRandom(1)).join('');
    const stretches = [...throws].map((_, at) => (throws + throws).slice(at, at + 4));
    expect([throws.length, new Set(stretches).size]).to.eql([81, 81]);
  });
});
