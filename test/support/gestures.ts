// Random play in which each gesture says what it names, and the save may record nothing else.
import { join as path } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Terminal as Emulator } from '@xterm/headless';
import { expect } from 'chai';
import { SeededRandom } from '../../src/cards/random';
import { namesIn } from '../../src/store/text-file';
import { SCREEN, join } from './guests';
import { commandFor, savedIn, until } from './hosts';
import { liveMatch } from './matches';

const NOES = ['n', 'no', 'No', 'nope', 'nah', 'no thanks', 'not now'];
const ASKING_WORDS = ['hand', 'table', 'last', 'score', 'seen', 'sort', 'help', 'log'];
const IS_OVER = /play again|Watch the rest/;

const withSymbol = (word) =>
  word.replace(/^(10|[2-9AJQK])([CDHS])$/, (_, rank, suit) => rank + '♣♦♥♠'['CDHS'.indexOf(suit)]);

/** There is none until the first move. */
export const hasSave = (home) =>
  namesIn(path(home, 'saves')).some((name) => name.endsWith('.jsonl'));

let marks = 0;

/** Someone at the full screen, here or over SSH. */
export class ScreenPlayer {
  constructor(
    readonly type: (keys: string) => void,
    private readonly emulator: Emulator,
  ) {}

  static at(terminal) {
    return new ScreenPlayer((keys) => terminal.type(keys), terminal.emulator);
  }

  static of(guest) {
    const emulator = new Emulator({ ...SCREEN.window, allowProposedApi: true });
    emulator.write(guest.output);
    guest.channel.on('data', (text) => emulator.write(text));
    return new ScreenPlayer((keys) => guest.input.write(keys), emulator);
  }

  get lines() {
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y).translateToString(true));
  }

  get text() {
    return this.lines.join('\n');
  }

  get prompt() {
    return this.lines.slice(-2).join('\n');
  }

  see(expected: RegExp) {
    return until(() => expected.test(this.text)).catch(() => {
      throw new Error(`Timed out waiting for ${expected}:\n${this.text}`);
    });
  }

  /** Waits until all that was typed has been dealt with, and leaves the line empty. */
  async settle() {
    const mark = `#${++marks}#`;
    this.type(`\x15${mark}`);
    await this.see(RegExp(`^[^…›\n]*${mark}`, 'm'));
    this.type('\x15');
    await until(() => !this.text.includes(mark) && !this.emulator.modes.synchronizedOutputMode);
    if (!/Type (p for|q to)/.test(this.prompt)) return;
    this.type('q');
    await this.settle();
  }

  /** The second click comes at once, or when the first has had time to change the table. */
  async doubleClick({ x, y }, gap) {
    const click = `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
    this.type(click);
    if (gap > 0) await sleep(gap);
    this.type(click);
  }
}

/** Someone in line mode at a shared table. */
export class LinePlayer {
  constructor(private readonly person) {}

  get prompt() {
    return this.person.output.slice(-100);
  }

  type(keys) {
    this.person.input.write(keys.replaceAll('\r', '\n'));
  }

  see(expected) {
    return this.person.see(expected);
  }

  settle() {
    return this.person.type('who', 'watchers.');
  }
}

/** Joins and names a guest for each way in. */
export function seatGuests(addresses, ways) {
  const seat = async (how, i) => {
    const guest = await join(addresses[i], how);
    const player = how === SCREEN ? ScreenPlayer.of(guest) : new LinePlayer(guest);
    await player.see(/name\?/);
    player.type(`${['Ada', 'Bob', 'Cy'][i]}\r`);
    return player;
  };
  return Promise.all(ways.map(seat));
}

/** A set of cards is typed in any order, and saved in one. */
function asWritten(command, match) {
  const isSet = match.game.commands.some(
    ({ name, sets }) => sets && command.startsWith(`${name} `),
  );
  return isSet ? match.runner.legal().text(match.read(command)[0]) : command;
}

/** Each says what one move it `names`: `null` for none, and `undefined` if it cannot be made here. */
class Gestures {
  /** For each seat, how many moves it had made at each of its requests. */
  private readonly requests;

  constructor(
    private readonly players,
    private readonly random,
  ) {
    this.requests = players.map(() => []);
  }

  any(choices) {
    return choices[this.random.below(choices.length)];
  }

  /** Key by key, or all at once. */
  async spell(player, line) {
    for (const keys of this.any([[line], [...line]])) {
      player.type(keys);
      await sleep(2);
    }
  }

  async move({ match }) {
    const pick = (moves) => this.any(moves.filter((move) => move !== 'concede')) ?? 'hand';
    const command = commandFor(match, match.turn, pick);
    const names = RegExp(`^${asWritten(command, match)}$`);
    await this.spell(this.players[match.turn], `${command}\r`);
    return command === 'hand' ? null : { names, isSure: true };
  }

  async word({ match }) {
    await this.spell(this.players[match.turn], `${this.any(ASKING_WORDS)}\r`);
    return null;
  }

  async wordForNo({ match }) {
    const player = this.players[match.turn];
    if (!(player instanceof ScreenPlayer)) return undefined;
    player.type('resign\r');
    await player.see(/Give this game up/);
    await this.spell(player, `${this.any(NOES)}\r`);
    return null;
  }

  /** On a card, a button or a column's number. */
  async doubleClick({ match }) {
    const player = this.players[match.turn];
    if (!(player instanceof ScreenPlayer)) return undefined;
    const [name, first = name] = this.any(match.legal()).split(' ');
    const isPile = name === 'move';
    const heading = player.lines.findIndex((line) => /^ +1 +2 +3 /.test(line));
    const shown = RegExp(`(?<![\\w[])${withSymbol(first)}(?!\\w)`);
    const y = isPile ? heading : player.lines.findLastIndex((line) => shown.test(line));
    const x = player.lines[y]?.search(shown) ?? -1;
    if (x < 0 || name === 'concede' || (!isPile && /^\d+$/.test(first))) return undefined;
    await player.doubleClick({ x, y }, this.any([0, 60]));
    return { names: RegExp(`\\b${first}\\b`), isSure: false };
  }

  /** One asks to resign, and another refuses while the one whose turn it is answers. */
  async withdrawal({ match, steps }) {
    const { players, requests } = this;
    const movesOf = (seat) => steps.filter((step) => step.seat === seat).length;
    const others = [...players.keys()].filter((seat) => seat !== match.turn);
    const mayAsk = (seat) => requests[seat].length < 3 && !requests[seat].includes(movesOf(seat));
    const seat = this.any(others.filter(mayAsk).concat(-1));
    if (others.length < 2 || seat < 0) return undefined;
    requests[seat].push(movesOf(seat));
    const [slow, quick] = [players[match.turn], players[others.find((each) => each !== seat)]];
    players[seat].type(players[seat] instanceof ScreenPlayer ? 'resign\ry' : 'resign\r');
    await Promise.all([slow, quick].map((player) => player.see(/Do you agree/)));
    const answer = this.any(['n', 'n', 'no', 'yes', 'say no way']);
    const cut = this.random.below(answer.length + 1);
    slow.type(answer.slice(0, cut));
    quick.type('no\r');
    await slow.see(slow instanceof ScreenPlayer ? /^(?![^]*Do you agree)/ : /does not agree/);
    slow.type(`${answer.slice(cut)}\r`);
    return null;
  }
}

const KINDS = 'move move word wordForNo doubleClick doubleClick withdrawal withdrawal'.split(' ');

function textOf({ event, moves }) {
  return event ?? moves.map((text, part) => (part > 0 ? text.split(' ')[1] : text)).join(' ');
}

/** The deal, with a stand-in for any move that a bot makes before the first is saved. */
function unsavedGame(game, seed, players) {
  const match = liveMatch(game, { seed });
  while (match.turn >= players.length) match.play(match.legal()[0]);
  return { match, records: [], steps: [] };
}

/** Comes to where a person is asked for a move, unless the game is over. */
async function nextTurn(players, home, unsaved) {
  const read = () => (hasSave(home) ? savedIn(home) : unsaved());
  for (;;) {
    const { length } = read().records;
    await Promise.all(players.map((player) => player.settle()));
    if (players.some(({ prompt }) => IS_OVER.test(prompt))) return undefined;
    const resting = players.filter(({ prompt }) => prompt.includes('for the next round'));
    resting.forEach((player) => player.type('\r'));
    const saved = read();
    const mover = players[saved.match.turn];
    if (resting.length === 0 && mover && saved.records.length === length) return saved;
  }
}

/** `players` are in the first seats, and have yet to answer the offer of instructions. */
export async function playByGestures({ game, players, home, seed, count }) {
  const gestures = new Gestures(players, new SeededRandom(`${seed} ${game.id}`));
  for (const player of players) {
    await player.see(/instructions \(y or n\)|to quit:/);
    if (!game.definition.dialogue) await gestures.spell(player, 'no\r');
  }
  const unsaved = () => unsavedGame(game, seed, players);
  const chosen = ({ records }) => records.filter((each) => each.decision || each.event);
  let saved = await nextTurn(players, home, unsaved);
  expect(chosen(saved), 'no').to.eql([]);
  for (let made = 0; saved && made < count;) {
    const [kind, before] = [gestures.any(KINDS), saved];
    const meant = await gestures[kind](before);
    if (meant === undefined) continue;
    made++;
    if (!(saved = await nextTurn(players, home, unsaved))) break;
    const news = chosen(saved).slice(chosen(before).length);
    const what = `${kind} ${meant?.names ?? ''} at gesture ${made} made ${news.map(textOf)}`;
    expect(news.length, what).to.be.within(meant?.isSure ? 1 : 0, meant ? 1 : 0);
    for (const record of news) expect(textOf(record), what).to.match(meant.names);
    for (const { seat } of news) expect(seat, what).to.equal(before.match.turn);
  }
}
