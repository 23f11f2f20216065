import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cardText } from '../../src/cards/card';
import { resolveSetup } from '../../src/engine/define/setup';
import { dealOn } from '../../src/engine/match/match';
import { games } from '../../src/games';
import { GuestList } from '../../src/net/guest-list';
import { newHostKey } from '../../src/net/invitations';
import { LIMITS } from '../../src/net/limits';
import { SshServer } from '../../src/net/server';
import { legalOffers } from '../../src/room/offers';
import { Party } from '../../src/room/party/party';
import { TablePlan } from '../../src/room/party/table-plan';
import { RecordedMatch } from '../../src/room/recorded-match';
import { Room } from '../../src/room/room';
import { seatPeople } from '../../src/room/seating';
import { botPool } from '../../src/room/think';
import { SavedGame } from '../../src/store/read-save';
import { namesIn } from '../../src/store/text-file';
import { Person } from './guests';
import { CLI, scratch } from './run';

/** Waits until this holds. */
export async function until(holds, what = String(holds)) {
  for (const deadline = Date.now() + 25_000; !holds(); await sleep(2)) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting until ${what}`);
  }
}

/** The invitations on a waiting screen: the guests' in order, and then the watchers'. */
export function addressesIn(text) {
  const lines = [...text.matchAll(/(?:Guest \d+|Watchers): +ssh -p (\d+) (\w+)@127\.0\.0\.1/g)];
  return lines.map(([, port, invitation]) => ({ port: Number(port), invitation }));
}

/** A whole legal command for a seat. `pick` chooses among the legal moves. */
export function commandFor(match, seat, pick = (moves) => moves[0]) {
  return match.asMover(seat, () => {
    const several = legalOffers(match).find(({ count }) => count > 1 && count < Infinity);
    if (several === undefined) return pick(match.legal());
    return [several.word, ...several.cards.slice(0, several.count).map(cardText)].join(' ');
  });
}

/** The game in progress in a data folder, as far as its save goes, and dealt on. */
export function savedIn(home, folder = 'saves') {
  const [name] = namesIn(join(home, folder)).filter((each) => each.endsWith('.jsonl'));
  const saved = new SavedGame(join(home, folder, name));
  const recorded = saved.replay(games[saved.header.game]);
  dealOn(recorded.match);
  return Object.assign(recorded, { file: saved.file });
}

const running = new Set<Person>();

/** Ends whatever a test left running. */
export function dropAll() {
  for (const person of running) person.drop();
  return Promise.all([...running].map(({ ended }) => ended)).finally(() => running.clear());
}

/** The real program, hosting on a free port of this machine with its input piped. */
export async function hostProcess(call, home = join(scratch(), 'home'), nodeFlags = []) {
  const words = ['host', '--port', '0', '--level', 'easy', ...call.split(' ')];
  const env = { ...process.env, CARDTABLE_HOME: home };
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...words], { env });
  const host = Object.assign(Person.ofProcess(child), { child });
  running.add(host);
  const addresses = addressesIn(await host.see('for more: '));
  return { host, home, guests: addresses.slice(0, -1), watchers: addresses.at(-1) };
}

/** Declines the instructions, and makes a legal move at each prompt. Returns what stops it. */
export function playOn(person, home, seat, pick = undefined) {
  let answered = 0;
  const answer = () => {
    const last = person.output.slice(Math.max(answered, person.output.length - 100));
    if (!/(instructions \(y or n\)\? |Enter a command: )$/.test(last)) return;
    answered = person.output.length;
    person.input.write(
      `${last.endsWith('? ') ? 'n' : commandFor(savedIn(home).match, seat, pick)}\n`,
    );
  };
  person.listeners.add(answer);
  answer();
  return () => person.listeners.delete(answer);
}

const hostKey = newHostKey();

/** A party and its server in this process, with a guest in each of the first seats. */
export async function serve(
  game,
  people,
  { limits = {}, think = botPool(game), times = {}, pricer = undefined, ...options } = {},
) {
  const setup = resolveSetup(game, { seed: 1, ...options });
  const open = ({ seats }) => {
    const seating = seatPeople(
      game,
      setup,
      'easy',
      seats.map((member) => member?.shownName),
    );
    return new Room(
      RecordedMatch.start(game, setup, 'easy', { shared: { at: 'network', seating } }),
      think,
    );
  };
  const plan = new TablePlan(game, setup, 'easy', []);
  const party = new Party(plan, { grace: 30, ...times, open, onChange() {} });
  const faults = [];
  const list = new GuestList(party, { report: (error) => faults.push(error), pricer });
  for (let seat = 0; seat < people; seat++) list.inviteAnother();
  list.renew('watchers');
  const server = new SshServer(hostKey, list, { ...LIMITS, ...limits });
  const { address, port } = await server.listen('127.0.0.1', 0);
  const addresses = addressesIn(list.lines(address, port).join('\n'));
  const close = async () => {
    party.close('Closed.');
    await server.close();
    if (faults.length > 0) throw faults[0];
  };
  return { party, list, port, guests: addresses.slice(0, -1), watchers: addresses.at(-1), close };
}
