// LEAK_MOVES=40 npx mocha test/net/leaks.test.ts --timeout 0 follows each game further.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect } from 'chai';
import { SeededRandom } from '../../src/cards/random';
import { resolveSetup } from '../../src/engine/define/setup';
import { IllegalMoveError } from '../../src/engine/errors';
import { LiveMatch } from '../../src/engine/match/live-match';
import { games } from '../../src/games';
import { SCREEN, join } from '../support/guests';
import { commandFor, serve, until } from '../support/hosts';

const MOVES = Number(process.env.LEAK_MOVES ?? 6);
const PEOPLE = 2;
/** Each is typed in mid-round by everyone, watchers too. */
const PRYING = ['show', 'hint', 'review', 'AS', 'hand', 'last', 'table', 'seen', 'score'];

/** A deal and the commands that follow it. Two stories have different seeds, which must not show. */
interface Story {
  seed: string;
  deck: string[];
  commands: string[];
}

const matchOf = (game, { seed, deck }) => new LiveMatch(game, resolveSetup(game, { seed, deck }));

function randomStory(game, random): Story {
  const { rules, players } = resolveSetup(game);
  const pack = game.layout.cards(rules, players).map(game.layout.pack.text);
  const deck = [...pack].map(() => pack.splice(random.below(pack.length), 1)[0]);
  const story = { seed: 'first-secret', deck, commands: [] };
  const pick = (moves) => moves[random.below(moves.length)];
  const match = matchOf(game, story);
  const { hands } = match.runner.table;
  const fewest = Math.min(hands[1].size > 3 ? 3 : 2, hands[1].size);
  // It stops short of the round's end, where there would be little left to hide.
  while (story.commands.length < MOVES) {
    const isPerson = match.turn < PEOPLE;
    const command = isPerson ? commandFor(match, match.turn, pick) : pick(match.legal());
    match.play(command, isPerson);
    if (match.turn === undefined || hands[0].size < fewest || hands[1].size < fewest) break;
    story.commands.push(command);
  }
  return story;
}

/** All that the rules let a seat know, after each move; nothing if the story cannot be played. */
function knowledgeOf(game, story, seat) {
  const match = matchOf(game, story);
  const known = () => JSON.stringify([match.turn, match.observe(seat), match.journal.lines(seat)]);
  try {
    return [
      known(),
      ...story.commands.map((text) => (match.play(text, match.turn < PEOPLE), known())),
    ].join();
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
  }
}

/** The same story to this seat, with as many cards exchanged as chance finds, and any secret choice. */
function twinOf(game, story, seat, random): Story {
  const known = knowledgeOf(game, story, seat);
  let twin = { ...story, seed: `secret-of-${seat}` };
  const keep = (other) => (twin = knowledgeOf(game, other, seat) === known ? other : twin);
  const copiesOf = (card) => story.deck.filter((each) => each === card).length;
  for (let tries = 0; tries < 40 && story.deck.length > 0; tries++) {
    const [a, b] = [Math.min(story.deck.length, 12), story.deck.length].map(
      (n) => twin.deck[random.below(n)],
    );
    if (copiesOf(a) !== copiesOf(b)) continue;
    const swap = (word) => ({ [a]: b, [b]: a })[word] ?? word;
    const commands = twin.commands.map((text) => text.split(' ').map(swap).join(' '));
    keep({ ...twin, deck: twin.deck.map(swap), commands });
  }
  const last = twin.commands.at(-1);
  const before = matchOf(game, twin);
  for (const text of twin.commands.slice(0, -1)) before.play(text);
  if (before.turn === seat) return twin;
  for (const { name } of game.commands.filter(({ name }) => name !== last)) {
    keep({ ...twin, commands: twin.commands.with(-1, name) });
  }
  return twin;
}

/** Counts the lines and frames that are on their way, so that every table keeps the same step. */
function underway(list) {
  const counts = { lines: 0, frames: 0 };
  const receive = list.receive.bind(list);
  list.receive = (invitation, terminal) => {
    const { input, nextFrame } = terminal;
    const push = input.push.bind(input);
    input.push = (text) => ((counts.lines -= text ? 1 : 0), push(text));
    terminal.nextFrame = (paint) => (counts.frames++, nextFrame(() => (counts.frames--, paint())));
    receive(invitation, terminal);
  };
  return counts;
}

/** What is sent to a guest in line mode, to one on the full screen, and to a watcher in each. */
async function bytesSent(game, { seed, deck, commands }) {
  let moveBot;
  const think = () => new Promise((resolve) => (moveBot = resolve));
  const table = await serve(game, PEOPLE, { seed, deck, think });
  const counts = underway(table.list);
  const settle = async () => {
    await until(() => counts.lines === 0);
    do await nextTurn().then(() => until(() => counts.frames === 0));
    while (counts.frames > 0);
  };
  const type = (who, line) => (
    who.forEach(({ input }) => (counts.lines++, input.write(`${line}\r`))),
    settle()
  );
  const { guests, watchers } = table;
  const all = [];
  for (const [address, how] of [[guests[0]], [guests[1], SCREEN], [watchers], [watchers, SCREEN]]) {
    all.push(await join(address, how));
    await settle();
  }
  await type([all[0]], 'Ada');
  await type([all[1]], 'Bob');
  if (!game.definition.dialogue) await type(all.slice(0, PEOPLE), 'n');
  const { match, draft } = table.party.room;
  const made = () => match.moves.length + draft.steps.length;
  for (const command of commands) {
    const before = made();
    if (match.turn < PEOPLE) await type([all[match.turn]], command);
    else await settle(moveBot(command));
    expect(made(), command).to.be.above(before);
  }
  for (const word of PRYING)
    await type(
      all.filter((_, seat) => word !== 'AS' || seat !== match.turn),
      word,
    );
  await type(all, 'log');
  await table.close();
  await Promise.all(all.map(({ ended }) => ended));
  return all.map(({ output }) => output);
}

describe('the bytes sent to guests and watchers', () => {
  for (const game of Object.values(games).filter(({ seats }) => seats.initial >= PEOPLE)) {
    it(`do not depend on what they cannot see in ${game.title}`, async () => {
      const random = new SeededRandom(game.id);
      const first = randomStory(game, random);
      const second = twinOf(game, first, 1, random);
      const third = twinOf(game, second, 0, random);
      const [a, b, c] = await Promise.all(
        [first, second, third].map((each) => bytesSent(game, each)),
      );
      expect(b[1], 'on the full screen').to.equal(a[1]);
      expect(c[0], 'in line mode').to.equal(b[0]);
      for (const other of [b, c]) expect(other.slice(2), 'to watchers').to.eql(a.slice(2));
      expect([a, b, c].flat().join()).not.to.match(/first-secret|secret-of/);
      // The stories do differ, and it shows to the one who may know.
      expect(c[1]).not.to.equal(b[1]);
      if (first.deck.length > 0) expect(b[0]).not.to.equal(a[0]);
    });
  }
});
