import { join as path } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { RoomClient } from '../../src/room/client';
import { RecordedMatch } from '../../src/room/recorded-match';
import { Room } from '../../src/room/room';
import { SavedGame } from '../../src/store/read-save';
import { join } from '../support/guests';
import { commandFor, dropAll, hostProcess, savedIn } from '../support/hosts';
import { roomOf } from '../support/rooms';
import { run } from '../support/run';

const rps = games['rock-scissors-paper'];
const PROMPT = 'Enter a command: ';
/** Format 3, as a killed host left it. Never edit it. */
const FIXTURE = path(__dirname, '../fixtures/stored/shared-3/early-pass.jsonl');

/** The room that a host would open from this one's save. */
function reopened({ recorded }) {
  const room = new Room(new RecordedMatch(recorded.game, recorded), undefined);
  return { room, clients: room.people.map((seat) => new RoomClient(room, seat)) };
}

describe('a choice made ahead of its turn', () => {
  afterEach(dropAll);

  for (const [how, leave] of Object.entries({
    quits: (host) => host.type('q'),
    'is killed': (host) => host.drop(),
  })) {
    it(`is kept, and secret, when the host ${how}`, async () => {
      const first = await hostProcess('hearts --seed 3');
      const { home } = first;
      const ada = await join(first.guests[0]);
      await Promise.all([ada.type('Ada', '(y or n)? '), first.host.see('(y or n)? ')]);
      await Promise.all([ada, first.host].map((each) => each.type('n', PROMPT)));
      const { match, file } = savedIn(home);
      const [own, pass] = [0, 1].map((seat) => commandFor(match, seat));
      await ada.type(pass, 'Waiting for Host.');
      leave(first.host);
      await first.host.ended;

      const { host, guests } = await hostProcess('hearts', home);
      const back = await join(guests[0]);
      await Promise.all([back.see('Waiting for Host.'), host.see(PROMPT)]);
      await host.type('log', PROMPT);
      const replay = run(['replay', file], { env: { CARDTABLE_HOME: home } }).stdout;
      const cards = pass.split(' ').slice(1);
      for (const card of cards) expect(host.output + replay).not.to.match(RegExp(` ${card}\\b`));
      await host.type(own, 'You receive');
      const moves = cards.map((card) => `give ${card}`);
      expect(savedIn(home).steps[1]).to.eql({ seat: 1, moves, decision: true });
    });
  }

  // In Rock-Scissors-Paper the second seat has the turn first.
  it('is kept in a round whose deal no move has followed yet', () => {
    const { room, clients } = roomOf(rps, ['Ada', 'Bob']);
    clients.toReversed().forEach((client) => client.submit('1'));
    clients.forEach((client) => client.askForNextRound());
    room.proceed();
    clients[0].submit('3');
    const again = reopened(room);
    expect(again.clients.map(({ due }) => due)).to.eql(['wait', 'move']);
    again.clients[1].submit('1');
    again.room.proceed();
    expect([...again.room.match.runner.table.scores]).to.eql([1, 0]);
    expect(reopened(again.room).room.recorded.early.size).to.equal(0);
  });

  it('stays taken back', () => {
    const { room, clients } = roomOf(rps, ['Ada', 'Bob']);
    clients[0].submit('3');
    clients[0].askFor('undo');
    expect(reopened(room).clients.map(({ due }) => due)).to.eql(['wait', 'move']);
    clients[1].answer(true);
    expect(reopened(room).clients.map(({ due }) => due)).to.eql(['move', 'move']);
  });

  it('opens as format 3 stores it', () => {
    const recorded = new SavedGame(FIXTURE).replay(games.hearts);
    const { room, clients } = reopened({ recorded });
    expect([recorded.header.version, ...clients.map(({ due }) => due)]).to.eql([3, 'move', 'wait']);
    clients[0].submit(commandFor(room.match, 0));
    room.proceed();
    expect(room.recorded.steps.map(({ seat }) => seat)).to.eql([0, 1]);
  });
});
