import { expect } from 'chai';
import { SetupError, createBot, createMatch, defineGame, defineTable, games } from '../../src';
import { countTeams } from '../../src/engine/table/teams';
import { BatchPlayer, Rows } from '../../src/simulate/batches';
import { driverFor, entrantFor } from '../../src/simulate/drivers';
import { planFor } from '../../src/simulate/plan';
import { Tally } from '../../src/simulate/tally';
import { ThreadStatuses, Watchdog } from '../../src/simulate/thread-status';
import { liveMatch } from '../support/matches';

/** Plays a request on this thread, in one batch. */
async function played(game, request, entrants?) {
  const plan = planFor(game, game.id, { seed: 'test', ...request });
  entrants ??= await Promise.all(plan.bots.map((name) => entrantFor(game, name)));
  const player = new BatchPlayer(
    game,
    plan,
    driverFor(game, plan, entrants),
    ThreadStatuses.for(1).claim(),
  );
  const [rows, tally] = [new Rows(plan, plan.games), new Tally(plan)];
  // As an earlier batch would leave them.
  const cells = rows.cells.fill(7);
  const { finished, error } = await player.play({ first: 0, count: plan.games, cells });
  for (let row = 0; row < finished; row++) tally.addGame(rows.seek(row));
  return { ...tally.results(), rows, error };
}

/** A game of one move a round, for three seats. */
function toy({ run = (t) => t.endRound(), ...rest }) {
  return defineGame(defineTable({ seats: 3 }), {
    ...{ id: 'toy', title: 'Toy', summary: 'A toy.', instructions: 'Go.', defaultLevel: 'random' },
    deal: (t) => t.dealEach(1),
    commands: { go: { help: 'go', run } },
    ...rest,
  });
}

describe('a plan', () => {
  const plan = (id, request) => planFor(games[id], id, request);

  it('gives the last bot the seats that are left, and lets the list size the table', () => {
    expect(plan('hearts', { bots: ['hard', 'easy'] }).bots.join()).to.equal('hard,easy,easy,easy');
    expect(plan('thirty-one', { bots: ['easy', 'easy', 'hard'] }).setup.players).to.equal(3);
    expect(plan('thirty-one', { bots: ['easy'], players: 5 }).bots).to.have.length(5);
  });

  it('ends an endless game after 1,000 rounds, and no other', () => {
    expect(plan('blackjack', {}).setup.rounds).to.equal(1000);
    expect(plan('blackjack', { rounds: 30_000_000 }).games).to.equal(1);
    expect(plan('rock-scissors-paper', { rules: { throws: 5 } }).setup.rounds).to.be.undefined;
    expect(plan('hearts', {}).setup.rounds).to.be.undefined;
  });

  it("applies the game's simulation rules, under the user's", () => {
    const flatBets = (rules) => plan('blackjack', { rules }).setup.rules['flat-bets'];
    expect([flatBets({}), flatBets({ 'flat-bets': 'off' })]).to.eql([true, false]);
  });

  it('refuses bots that it cannot seat or find', () => {
    const asking = (bots) => () => plan('gin-rummy', { bots: bots.split(',') });
    expect(asking('easy,easy,easy')).to.throw(SetupError, '3 bots for 2 seats');
    expect(asking('hrad')).to.throw(SetupError, 'Did you mean "hard"?');
    expect(asking('./nowhere.ts')).to.throw(SetupError, './nowhere.ts: no such file');
  });
});

describe('simulated games', () => {
  it('are the same whether a bot gives its move or promises it', async () => {
    const results = (choose) =>
      played(games['thirty-one'], { games: 3, rounds: 2 }, [
        { name: 'own', create: () => ({ choose }) },
        { name: 'random' },
      ]);
    const plain = await results(({ legal }) => legal[0]);
    const promised = await results(({ legal }) => new Promise((r) => setImmediate(r, legal[0])));
    expect(plain.games).to.equal(3);
    expect([...promised.rows.cells]).to.eql([...plain.rows.cells]);
    const { error } = await results(() => Promise.reject(new Error('No signal.')));
    expect([error.bot, error.cause.message]).to.eql(['own', 'No signal.']);
    expect((await results(async () => 'fly')).error.cause.message).to.include('It chose "fly"');
  });

  it("take a bot's set in any order, and with other suits than those listed", async () => {
    const choose = ({ legal, hand }) => {
      const [word, ...cards] = legal.findLast((move) => move !== 'pass')?.split(' ') ?? ['pass'];
      const ofRank = hand.filter((card) => card[0] === cards[0]?.[0]).reverse();
      return [word, ...ofRank.slice(0, cards.length)].join(' ');
    };
    const own = { name: 'own', create: () => ({ choose }) };
    const result = await played(games.president, { games: 1, rounds: 2 }, [own, own, own, own]);
    expect([result.error, result.games]).to.eql([undefined, 1]);
  });

  it("are the library's games, deal by deal, with the seats turned", async () => {
    const game = games['thirty-one'];
    const first = { name: 'first', create: () => ({ choose: ({ legal }) => legal[0] }) };
    const { rows } = await played(game, { games: 4, rounds: 5 }, [
      first,
      await entrantFor(game, 'easy'),
    ]);
    ['test', 'test', 'test.1', 'test.1'].forEach((seed, index) => {
      const match = createMatch(game, { seed, rounds: 5 });
      const bots = [first.create(), createBot(game, 'easy')];
      let moves = 0;
      for (; !match.over; moves++) {
        match.play(bots[(match.turn + index) % 2].choose(match.observe(match.turn)));
      }
      expect(rows.seek(index).moves).to.equal(moves);
      expect([rows.score(0), rows.score(1)]).to.eql(match.scores);
    });
  });

  for (const game of Object.values(games)) {
    it(`of ${game.title} leave nothing on the reused table`, async () => {
      const request = { bots: ['random'], rounds: 3 };
      const sides = countTeams(liveMatch(game).runner.table);
      const { rows } = await played(game, { ...request, games: 3 * sides });
      const alone = await played(game, { ...request, games: sides, seed: 'test.2' });
      expect(rows.cells.slice(-alone.rows.cells.length)).to.eql(alone.rows.cells);
    });
  }

  it("tell a seat's advantage from a bot's", async () => {
    const { seats, bots } = await played(toy({ winners: () => [1] }), { games: 30 });
    expect(seats.map((seat) => seat.winRate)).to.eql([0, 1, 0]);
    for (const bot of bots) expect(bot).to.include({ winRate: 1 / 3, winRateError: 0 });
  });

  it('share a tied win, and give an unwon game to nobody', async () => {
    const tied = await played(toy({ winners: () => [0, 2] }), { games: 6 });
    expect(tied.seats.map((seat) => seat.winRate)).to.eql([0.5, 0, 0.5]);
    expect(tied).to.include({ ties: 6, unwon: 0 });
    const unwon = await played(toy({ winners: () => [] }), { games: 6 });
    expect(unwon).to.include({ ties: 0, unwon: 6 });
    expect(unwon.bots[0].winRate).to.equal(0);
  });

  it("judge a measure's error alike from one long deal and from many short ones", async () => {
    const game = toy({ simulation: { measures: { red: (t) => t.hands[0].top >> 5 } } });
    for (const size of [
      { games: 3, rounds: 2500 },
      { games: 750, rounds: 10 },
    ]) {
      const [{ mean, error }] = (await played(game, size)).measures;
      expect(mean).to.be.closeTo(0.5, 0.04);
      expect(error).to.be.closeTo(0.5 / Math.sqrt(2500), 0.001);
    }
  });

  it('fail on a round or a game that never ends, or a measure that is no number', async () => {
    const failure = async (parts) => String((await played(toy(parts), { games: 1 })).error);
    expect(await failure({ run: () => {} })).to.include('Round 1 had not ended after 50000 moves');
    expect(await failure({ winners: () => undefined })).to.include('Nobody had won after 100000');
    const simulation = { measures: { luck: () => NaN } };
    expect(await failure({ simulation })).to.include('The measure "luck" gave NaN');
  });
});

describe('the watchdog', () => {
  function alarmsAfter(seconds, eachSecond, budget?) {
    const [statuses, alarms] = [ThreadStatuses.for(1), []];
    const watchdog = new Watchdog(statuses, budget, (game) => alarms.push(game));
    watchdog.stop();
    for (let second = 0; second < seconds; second++) {
      eachSecond(statuses.all[0]);
      watchdog.look();
    }
    return alarms;
  }
  const stuck = (status) => (status.game = 7);

  it('names the game that has stood still for a minute', () => {
    expect(alarmsAfter(59, stuck)).to.eql([]);
    expect(alarmsAfter(60, stuck)).to.eql([7]);
  });

  it('lets be a thread that is idle, slow, or spending a huge budget', () => {
    expect(alarmsAfter(100, () => {})).to.eql([]);
    expect(alarmsAfter(100, (status) => stuck(status) && status.heartbeat())).to.eql([]);
    expect(alarmsAfter(100, stuck, 1e6)).to.eql([]);
  });
});
