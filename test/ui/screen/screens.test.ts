import { games } from '../../../src/games';
import { pricingOf } from '../../../src/judge/pricing';
import { pricesOf } from '../../../src/review/price';
import { RoomClient } from '../../../src/room/client';
import { Replay } from '../../../src/room/replay';
import { Room } from '../../../src/room/room';
import { botPool } from '../../../src/room/think';
import { FullScreen } from '../../../src/ui/screen/full-screen';
import { askWhose, showPast } from '../../../src/ui/session/replay';
import { Session } from '../../../src/ui/session/session';
import { playedBy } from '../../support/reviews';
import { MemoryTerminal } from '../../support/rooms';
import { KEYS } from '../../support/terminal';
import { HAND_HISTORY, useTerminals } from './launch';
import { expectScreen } from './tables';

const LOOK = { theme: 'terminal', color: true, ascii: false, pace: 'instant' };
const OUTLINES = ['--theme', 'terminal'];
const SHORT_GAMES = {
  'rock-scissors-paper': { rules: { throws: 5 } },
  blackjack: { rounds: 5 },
  holdem: { players: 3, rules: { chips: 10 } },
};

/** Only `easy` plays, which is never tuned. */
const finished = (id) =>
  playedBy(games[id], 'easy', { seed: 1, ...SHORT_GAMES[id] }, { others: 'easy' });

function sourceOf(recorded) {
  const client = new RoomClient(new Room(recorded, botPool(recorded.game)), 0);
  return {
    saved: { client, unasked: true },
    putAside: () => false,
    afterword: async () => [],
    commandFor: () => `cardtable ${recorded.game.id} --seed 1`,
  };
}

describe('the screens at 80x24', () => {
  const { launch, seated } = useTerminals();
  let screen;
  afterEach(() => screen?.close());

  function opened(activity) {
    const terminal = new MemoryTerminal();
    screen = new FullScreen(terminal, LOOK, () => {});
    void activity(screen);
    return terminal;
  }
  const atTheEnd = (id) => opened((front) => new Session(front, sourceOf(finished(id))).run());

  for (const id of Object.keys(games)) {
    it(`show the end of a game of ${id}`, async () => {
      const terminal = atTheEnd(id);
      await terminal.press('', /r review +p replay[^]*play again/);
      expectScreen(`${id}.over`, terminal.text);
    });
  }

  it('show the score sheet', async () => {
    const recorded = finished('hearts');
    const midGame = recorded.copyTo(
      recorded.steps.findLastIndex(({ seat }, i) => seat === 0 && i < 240),
    );
    const terminal = opened((front) => new Session(front, sourceOf(midGame)).run());
    await terminal.press('', 'Enter a command:');
    await terminal.press('score\r', 'The score sheet');
    expectScreen('score-sheet', terminal.text);
  });

  it('show a review, and its costliest mistake', async () => {
    const game = games['thirty-one'];
    const { easy } = game.definition.strategy;
    // `easy` also advises and plays on, so the mistakes must be a random player's.
    const definition = {
      ...game.definition,
      strategy: { ...game.definition.strategy, hard: easy },
    };
    const recorded = playedBy(game, 'random', { seed: 1 }, { others: 'easy' });
    const pricing = {
      ...pricingOf({ ...game, definition }),
      budget: 8000,
      policy: easy,
      redeal: undefined,
    };
    const pricer = async (review, onPrice) => {
      const played = { ...review.played, sample: review.sampleFor(['random']) };
      [...pricesOf(recorded.dealAgain(), played, pricing)].forEach(onPrice);
    };
    const terminal = opened((front) => showPast('review', front, new Replay(recorded), { pricer }));
    await terminal.press('', 'YOUR PROSPECTS');
    expectScreen('review', terminal.text);
    await terminal.press('n', 'Mistake 1 of');
    expectScreen('review.mistake', terminal.text);
  });

  it('show the menu', async () => {
    const terminal = launch(OUTLINES);
    await terminal.waitFor('Choose with');
    expectScreen('menu', terminal.text);
  });

  it("show a game's house rules in the menu", async () => {
    const terminal = launch(OUTLINES);
    await terminal.waitFor('Choose with');
    await terminal.press('/spades', 'Promise tricks');
    await terminal.press(KEYS.escape, 'o options');
    await terminal.press('o', 'Blind nil');
    expectScreen('options', terminal.text);
  });

  it('show the odds of a few moves beside the table', async () => {
    const terminal = await seated([
      'blackjack',
      '--deck',
      '8S 9H 8D 7C',
      '--seed',
      '1',
      ...OUTLINES,
    ]);
    await terminal.press('b 10\r', 'You are dealt');
    await terminal.press('odds\r', /split +best[^]*Enter a command/);
    expectScreen('odds', terminal.text);
  });

  it('show the table of discards', async () => {
    const terminal = await seated(['cribbage', '--seed', '1', '--level', 'easy', ...OUTLINES]);
    await terminal.press('odds\r', 'The odds');
    expectScreen('odds.discards', terminal.text);
  });

  it('show the offer of a claim', async () => {
    const deck = [...'A23456789TJQK'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
    const terminal = await seated([
      'spades',
      '--level',
      'easy',
      '--deck',
      deck.join(' '),
      ...OUTLINES,
    ]);
    await terminal.press('bid 13\r', /Type claim[^]*Enter a command/);
    expectScreen('claim', terminal.text);
  });

  it('show a hand history in the replay', async () => {
    const terminal = launch(['replay', HAND_HISTORY, ...OUTLINES]);
    await terminal.waitFor('quit');
    await terminal.press(KEYS.right.repeat(5), 'bets 2');
    expectScreen('hand-history', terminal.text);
  });

  it('ask whose review is wanted', async () => {
    const recorded = playedBy(games.hearts, 'easy', { seed: 1, rounds: 1 }, { others: 'easy' });
    const names = ['Ada', 'Bob', 'Cy', 'West'];
    const seating = names.map((name) => ({ kind: name === 'West' ? 'bot' : 'person' }));
    const terminal = opened((front) => askWhose(front, { ...recorded, seating, match: { names } }));
    await terminal.press('', 'Whose decisions?');
    expectScreen('whose-review', terminal.text);
  });

  it('show a table that waits for its guests', async () => {
    const terminal = launch([
      'host',
      'spades',
      '--people',
      '3',
      '--port',
      '0',
      '--name',
      'Ada',
      '--theme',
      'terminal',
    ]);
    await terminal.waitFor(/Watchers: ssh[^]*quit/);
    const masked = (text) => 'x'.repeat(text.length);
    expectScreen('waiting', terminal.text.replace(/(?<=SHA256:)\S+|(?<=-p )\d+|\w+(?=@)/g, masked));
  });
});
