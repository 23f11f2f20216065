import { join } from 'node:path';
import { expect } from 'chai';
import { GameError, checkGame, createBot, createMatch, defineGame, sameSide } from '../../src';
import { loadModule } from '../../src/catalog/loader';
import { pricesOf } from '../../src/review/price';
import { RoomClient } from '../../src/room/client';
import { RecordedMatch } from '../../src/room/recorded-match';
import { WATCHER } from '../../src/engine/view/scene';
import { pricingOf } from '../../src/judge/pricing';
import { botPool } from '../../src/room/think';
import { join as connect } from '../support/guests';
import { serve, until } from '../support/hosts';
import { roomOf } from '../support/rooms';
import { run } from '../support/run';

const FILE = join(__dirname, '../fixtures/games/openers.ts');
const dealing = (own, drawn) => {
  const other = '4C 4D 4H 4S 5C 5D 5H'.split(' ');
  return [...own.split(' ').flatMap((each, i) => [each, other[i]]), drawn].join(' ');
};
/** The eights and nines make 34. With the other hand, all that can be melded makes 28. */
const ENOUGH = dealing('9C 9D 8C 8D 2C 2D 7C', '6C');
const TOO_LITTLE = dealing('9C 9D 3C 3D 2C 2D 7C', '6C');
const NEEDS = 'Your first melds need 30, and have 18.';

describe('a staged turn', () => {
  let game, openersWith, meld;
  before(async () => ({ default: game, openersWith, meld } = await loadModule(FILE)));

  const drawn = (deck, played = game) => {
    const match = createMatch(played, { deck, seed: 1 });
    match.play('draw');
    return match;
  };
  const known = (match, seat) => JSON.stringify([match.observe(seat), match.log(seat)]);
  const melds = (match) => match.legal().filter((move) => !move.startsWith('discard'));

  it('is seen by the mover alone until it is whole, and then by all', () => {
    const match = drawn(ENOUGH);
    const before = known(match, 1);
    match.play('meld 9 9');
    expect(match.view(0).piles.melds[0]).to.eql(['9C', '9D']);
    expect(() => match.play('discard 7C')).to.throw(`${NEEDS} Go on, or type back.`);
    expect(known(match, 1)).to.equal(before);
    match.play('meld 8 8');
    expect(match.log(1).slice(-2)).to.eql(['The player melds 9C 9D.', 'The player melds 8C 8D.']);
    expect(() => match.play('back')).to.throw('There is nothing to take back.');
  });

  it('is taken back a move at a time, and leaves no trace', () => {
    const match = drawn(ENOUGH);
    const start = known(match, 0);
    match.play('meld 9 9');
    const first = known(match, 0);
    for (const text of ['meld 2 2', 'back']) match.play(text);
    expect(known(match, 0)).to.equal(first);
    match.play('back');
    expect(known(match, 0)).to.equal(start);
  });

  it('lists only steps that lead to a whole turn, and from a dead end the way back', () => {
    expect(melds(drawn(ENOUGH))).to.have.members(['meld 2C 2D', 'meld 8C 8D', 'meld 9C 9D']);
    const match = drawn(TOO_LITTLE);
    expect(melds(match)).to.eql([]);
    match.play('meld 9 9');
    expect(match.legal()).to.eql(['back']);
    expect(createBot(game, 'hard').choose(match.observe(0))).to.equal('back');
  });

  it("looks ahead with the game's sides", () => {
    const unfinished = (t) =>
      sameSide(t, 0, 1) ? game.definition.staging.unfinished(t) : undefined;
    const partnered = openersWith({ staging: { unfinished } });
    const sided = defineGame(partnered, { ...partnered.definition, sides: { all: () => true } });
    expect(melds(drawn(TOO_LITTLE, sided))).to.eql([]);
  });

  it('offers no bot a step that could be made again and again', () => {
    const turnOver = (t) => t.melds[t.turn].moveUnder(t.melds[t.turn].top, t.melds[t.turn]);
    const allow = (t, choice) => choice.require(t.melds[t.turn].size > 0, 'Meld first.');
    const commands = { shift: { help: 'shift', phase: 'melding', allow, run: turnOver } };
    const shifting = openersWith({ commands, staging: { commands: ['meld', 'shift'] } });
    const match = drawn(ENOUGH, shifting);
    for (const text of ['meld 9 9', 'shift']) match.play(text);
    expect(match.legal()).to.eql(['meld 2C 2D', 'meld 8C 8D']);
  });

  it('is played to the end by every kind of bot, with no step back', () => {
    const melded = ['random', 'easy'].flatMap((level) =>
      [1, 2, 3].flatMap((seed) => {
        const [match, bot] = [createMatch(game, { seed }), createBot(game, level, { seed })];
        while (!match.over) {
          expect(match.legal()).not.to.include('back');
          match.play(bot.choose(match.observe(match.turn)));
        }
        return match.scores.filter((score) => score > 0);
      }),
    );
    expect(melded).to.have.length.above(3);
    expect(Math.min(...melded)).to.be.at.least(30);
  });

  describe('in a room', () => {
    const staged = (names, options = {}) => {
      const made = roomOf(game, names, { deck: ENOUGH, ...options });
      made.clients[0].submit('draw');
      return made;
    };
    const news = (client) => {
      const lines = [];
      for (let update; (update = client.take());) lines.push(...update.flatMap((m) => m.lines));
      return lines;
    };

    it('wakes nobody else, restarts no clock and is in no record', () => {
      const { room, clients } = staged(['Ada', 'Bob']);
      const others = [clients[1], new RoomClient(room, WATCHER)];
      const shown = () => JSON.stringify(others.map((c) => [c.scene, c.log(), c.cardsSeen()]));
      others.forEach(news);
      const [signals, before] = [others.map((client) => client.watch()), shown()];
      room.onChange = () => expect.fail('The timekeeper was told.');
      for (const text of ['meld 2 2', 'back', 'meld 9 9']) clients[0].submit(text);
      expect(clients[0].scene.status).to.equal(`Only you see this. ${NEEDS}`);
      expect([shown(), ...signals.map(({ aborted }) => aborted)]).to.eql([before, false, false]);
      expect(room.recorded.records).to.have.length(1);
    });

    it('is one record, one undo and one line of the review, and is told once', () => {
      const { room, clients } = staged(['Ada', undefined]);
      const [{ recorded }, [ada]] = [room, clients];
      news(ada);
      for (const text of ['meld 2 2', 'back', 'meld 9 9', 'meld 8 8']) ada.submit(text);
      expect(news(ada)).to.eql([
        ...['You meld 2C 2D.', 'Taken back: meld 2C 2D.'],
        ...['You meld 9C 9D.', 'You meld 8C 8D.'],
      ]);
      expect(recorded.assisted).to.be.false;
      expect(new RecordedMatch(game, recorded).match.view(1)).to.eql(room.match.view(1));
      const pricing = { ...pricingOf(game), budget: 200, playouts: 20 };
      const prices = pricesOf(recorded.dealAgain(), { steps: recorded.steps, seat: 0 }, pricing);
      expect([...prices].map(({ played }) => played)).to.eql(['meld 9C 9D, then meld 8C 8D']);
      ada.rewind('undo');
      expect(room.match.view(0).hand).to.have.length(8);
    });

    it('is hinted whole', async () => {
      const strategy = { hard: { think: ({ moves }) => moves.at(0) } };
      const think = botPool({ ...game, definition: { ...game.definition, strategy } });
      const [ada] = staged(['Ada', undefined], { think }).clients;
      expect((await ada.hint()).command).to.equal('meld 2C 2D, then meld 8C 8D, then meld 9C 9D');
      const { odds } = await ada.hint({ why: 'meld 9 9, then meld 8 8' });
      expect(odds[1].move).to.equal('meld 9C 9D, then meld 8C 8D');
      const [stuck] = staged(['Ada', undefined], { think, deck: TOO_LITTLE }).clients;
      stuck.submit('meld 9 9');
      expect((await stuck.hint()).command).to.equal('back');
    });

    it('is dropped when time runs out, and the bot makes a whole one', async () => {
      const think = async ({ observation }) => observation.legal.findLast((m) => /^meld/.test(m));
      const { room, clients } = staged(['Ada', 'Bob'], { think });
      clients[0].submit('meld 2 2');
      room.timeOut(0);
      await until(() => room.recorded.steps.length > 1);
      expect(room.recorded.steps[1]).to.eql({ seat: 0, moves: ['meld 9C 9D', 'meld 8C 8D'] });
      expect(clients[0].due).to.equal('move');
    });
  });

  it('sends not a byte to another guest, or to a watcher', async () => {
    const { guests, watchers, close } = await serve(game, 2, {
      deck: ENOUGH,
      think: botPool(game),
    });
    try {
      const [ada, bob] = await Promise.all(guests.map((each) => connect(each)));
      await Promise.all([ada.type('Ada', '(y or n)? '), bob.type('Bob', '(y or n)? ')]);
      await Promise.all([ada.type('n', 'Enter a command: '), bob.type('n', 'Waiting for Ada.')]);
      await ada.type('draw', 'Enter a command: ');
      const watcher = await connect(watchers);
      await watcher.see('Waiting for Ada.');
      const heard = [bob, watcher].map(({ output }) => output.length);
      await ada.type('meld 2 2', 'Only you see this.');
      await ada.type('undo', 'Taken back: meld 2C 2D.');
      await ada.type('meld 9 9', NEEDS);
      expect([bob, watcher].map(({ output }) => output.length)).to.eql(heard);
      await ada.type('meld 8 8');
      for (const each of [bob, watcher]) await each.see('Ada melds 8C 8D.');
      expect(bob.output + watcher.output).not.to.match(/2[CD]/);
    } finally {
      await close();
    }
  });

  it('is simulated', () => {
    const call = ['simulate', FILE, '--bots', 'random', '--games', '50', '--json'];
    expect(JSON.parse(run(call).stdout).games).to.equal(50);
  });

  describe('under the checker', () => {
    const findings = (changes) => checkGame(openersWith(changes), { games: 2 }).findings;
    const alsoDoing = (act) => ({ meld: { run: (t, cards) => (meld.run(t, cards), act(t)) } });

    it('passes if it is honest', () => expect(findings({})).to.eql([]));

    const LEAKS = {
      'draws a card': alsoDoing((t) => t.deck.size > 1 && t.deck.deal(t.hand)),
      'rolls a die': alsoDoing((t) => t.say('{n}', t.turn, t.random.below(6))),
    };
    for (const [what, changes] of Object.entries(LEAKS)) {
      it(`is caught, and cannot be played, if it ${what}`, () => {
        const leak = findings(changes).find(({ kind }) => kind === 'leak');
        expect(leak.message).to.include('The staged command "meld" shows a hidden card');
        expect(() => drawn(ENOUGH, openersWith(changes)).play('meld 9 9')).to.throw(GameError);
      });
    }

    it('is caught if its reason reads the deck, or if it starts unfinished', () => {
      const peeks = (t) => (t.melds[t.seat].size === 2 ? `Next is ${t.deck.top}.` : undefined);
      const kinds = (unfinished) => findings({ staging: { unfinished } }).map(({ kind }) => kind);
      expect(kinds(peeks)).to.include('leak');
      expect(kinds(() => 'Never.')).to.include('stuck');
    });
  });

  it('is refused as it loads if it is wrongly declared', () => {
    const loading = (staging) => () => openersWith({ staging });
    expect(loading({ commands: ['mled'] })).to.throw('"staging" names "mled": no such command.');
    expect(loading({ unfinished: 'no' })).to.throw('needs an "unfinished" function');
    expect(loading({ whenwhole() {} })).to.throw('Did you mean "whenWhole"?');
  });
});
