import { once } from 'node:events';
import { expect } from 'chai';
import { NO_CARD, cardText } from '../../src/cards/card';
import { createMatch, games } from '../../src/index';
import { botPool } from '../../src/room/think';
import { LineFront } from '../../src/ui/line/line-front';
import { FullScreen } from '../../src/ui/screen/full-screen';
import { Play } from '../../src/ui/session/play';
import { MemoryTerminal, roomOf } from '../support/rooms';

const { hearts, 'rock-scissors-paper': rps } = games;
const ADA_AND_BOB = ['Ada', undefined, 'Bob', undefined];

function firstCommand({ offers: [{ word, cards, count }] }) {
  return [word, ...(cards ?? []).slice(0, count).map(cardText)].join(' ');
}

/** A person who always gives the first command on offer. */
class ScriptedFront {
  scrolls = true;
  moments = [];
  said = [];
  async show(moment) {
    this.moments.push(moment);
  }
  say(lines) {
    this.said.push(...lines);
  }
  async ask(question) {
    if (question.kind === 'command') return firstCommand(question);
    if (!question.until.aborted) await once(question.until, 'abort');
  }
}

const lines = (client) => {
  const told = [];
  for (let update; (update = client.take());) told.push(...update.flatMap((each) => each.lines));
  return told;
};

/** Lets the bots play until this person is wanted. */
async function untilDue(client) {
  for (lines(client); client.due === 'wait'; lines(client)) await client.changed();
}

describe('a room', () => {
  it('gives two people and two bots in a game of Hearts each their own table', async () => {
    const { room, clients } = roomOf(hearts, ADA_AND_BOB, { rules: { target: 40 } });
    const [ada, bob] = [new ScriptedFront(), new ScriptedFront()];
    await Promise.all([
      new Play(ada, clients[0]).begin('deal'),
      new Play(bob, clients[2]).begin('deal'),
    ]);
    expect(room.match.over).to.equal(true);
    const notices = [...ada.said, ...bob.said].filter((line) => !line.includes('Type claim'));
    expect(notices).to.eql([]);

    const dealt = createMatch(hearts, { seed: 1 });
    for (const [front, seat] of [
      [ada, 0],
      [bob, 2],
    ]) {
      const [{ scene }] = front.moments;
      expect(scene.seats[0].hand.groups.flat().map(cardText)).to.eql(dealt.view(seat).hand);
      const others = front.moments.flatMap((moment) => moment.scene.seats.slice(1));
      const seen = others.flatMap(({ hand }) => hand?.groups.flat() ?? []);
      expect(new Set(seen)).to.eql(new Set([NO_CARD]));
      const told = front.moments.flatMap((moment) => moment.lines);
      expect(told).to.eql(room.match.journal.lines(seat));
    }
    const names = ({ moments }) => moments[0].scene.seats.map(({ name }) => name).join();
    expect([names(ada), names(bob)]).to.eql(['Ada,West,Bob,East', 'Bob,East,Ada,West']);
    const pass = (client) => client.log().find((line) => line.endsWith('to East.'));
    expect(pass(clients[0])).to.equal('Bob gives 3 cards to East.');
    expect(pass(clients[2])).to.match(/^You give \w+ \w+ \w+ to East\.$/);
    const led = bob.moments.find(({ lines }) => lines.some((line) => line.startsWith('Ada leads')));
    expect(led.scene.middle[0].playedBy).to.eql([2]);
  });

  it('takes a pass ahead of its turn, and makes the moves in seat order', async () => {
    const {
      room,
      clients: [ada, , bob],
    } = roomOf(hearts, ADA_AND_BOB);
    expect([ada.due, bob.due]).to.eql(['move', 'move']);
    expect(bob.submit('give 2c')).to.include('exactly 3 cards');
    expect((await bob.hint()).cards).to.have.length(3);
    expect(bob.submit(firstCommand(bob.turn))).to.equal(undefined);
    expect([bob.due, bob.submit('2c'), room.match.moves]).to.eql([
      'wait',
      'It is not your turn.',
      [],
    ]);
    ada.submit(firstCommand(ada.turn));
    await Promise.race([untilDue(ada), untilDue(bob)]);
    expect(room.recorded.steps.map(({ seat }) => seat).join('')).to.match(/^0111233/);
  });

  it('lets either person throw first, and tells the other nothing', async () => {
    const {
      room,
      clients: [ada, bob],
    } = roomOf(rps, ['Ada', 'Bob']);
    const before = room.scene(1);
    ada.submit('rock');
    expect(room.scene(1)).to.eql(before);
    bob.submit('paper');
    await untilDue(ada);
    expect([ada.log(), bob.log()]).to.eql([
      ['You lose! Paper wraps Rock!'],
      ['You win! Paper wraps Rock!'],
    ]);
    ada.askForNextRound();
    ada.watch();
    expect([ada.due, bob.due]).to.eql(['wait', 'next round']);
  });

  it("takes back a person's own last move, with all that followed it", async () => {
    const {
      room,
      clients: [ada, , bob],
    } = roomOf(hearts, ADA_AND_BOB);
    expect(bob.askFor('undo')).to.equal('There is no move to take back.');
    for (const client of [ada, bob]) client.submit(firstCommand(client.turn));
    await Promise.race([untilDue(ada), untilDue(bob)]);
    ada.askFor('undo');
    bob.answer(true);
    expect([room.match.moves.length, bob.take()[0].cause]).to.eql([0, 'jump']);
    expect(lines(bob)).to.eql(["Ada's last move is taken back."]);
  });

  it("drops a bot's move if the position was taken back while it thought", async () => {
    let finishThinking;
    const think = (request) =>
      new Promise((resolve) => (finishThinking = () => resolve(botPool(hearts)(request))));
    const {
      room,
      clients: [ada, , bob],
    } = roomOf(hearts, ADA_AND_BOB, { think });
    ada.submit(firstCommand(ada.turn));
    lines(ada);
    ada.watch();
    ada.askFor('undo');
    bob.answer(true);
    finishThinking();
    await new Promise(setImmediate);
    expect([room.match.moves.length, ada.due]).to.eql([0, 'move']);
  });

  it("hands a bot's failure to every person", async () => {
    const think = () => Promise.reject(new Error('Out of ideas.'));
    const {
      clients: [ada, , bob],
    } = roomOf(hearts, ADA_AND_BOB, { think });
    ada.submit(firstCommand(ada.turn));
    lines(ada);
    await ada.changed();
    expect(() => bob.due).to.throw('Out of ideas.');
  });

  it('runs two full screens in one process, and keeps typing when the table changes', async () => {
    const { clients } = roomOf(hearts, ADA_AND_BOB);
    const [ada, bob] = [new MemoryTerminal(), new MemoryTerminal(120, 40)];
    const controls = [];
    const [adas, bobs] = [ada, bob].map((terminal, i) => {
      const look = { theme: 'felt', pace: 'instant', color: true, ascii: i === 1 };
      return new FullScreen(terminal, look, (key) => controls.push([i, key]));
    });
    const left = [new Play(adas, clients[0]), new Play(bobs, clients[2])].map((play) =>
      play.begin('deal').catch((error) => error.message),
    );
    try {
      const [first, second] = [clients[0], clients[2]].map((each) => firstCommand(each.turn));
      await ada.press('', /to the left, to West/);
      await bob.press(second, new RegExp(`to the left, to East[^]*command: ${second}`));
      await ada.press(`${first}\r`, /West gives 3 cards to Bob/);
      await bob.press('', new RegExp(`West gives 3 cards to you[^]*command: ${second}`));
      expect([/♣/.test(ada.text), /♣/.test(bob.text)]).to.eql([true, false]);
      ada.input.write('\x03');
      await bob.press('\r', /You receive/);
      expect(controls).to.eql([[0, 'interrupt']]);
      adas.close();
      await bob.press('', /Bob/);
      expect([ada.isRaw, bob.isRaw]).to.eql([false, true]);
    } finally {
      for (const screen of [adas, bobs]) screen.close();
    }
    expect(await Promise.all(left)).to.eql(['left', 'left']);
  });

  it('asks again in line mode when the table changes, and loses no line', async () => {
    const {
      clients: [ada, , bob],
    } = roomOf(hearts, ADA_AND_BOB);
    const terminal = new MemoryTerminal(200, 100);
    const front = new LineFront(terminal, false);
    const left = new Play(front, bob).begin('deal').catch((error) => error.message);
    await terminal.press('', /command:/);
    ada.submit(firstCommand(ada.turn));
    await terminal.press('', /West gives 3 cards to you[^]*command:/);
    terminal.input.write(`${firstCommand(bob.turn)}\n`);
    await terminal.press('', /You give \w+ \w+ \w+ to East/);
    ada.askFor('resign');
    terminal.input.write('y\n');
    expect(await left).to.equal(undefined);
    front.close();
  });
});
