import { expect } from 'chai';
import { cardText, games } from '../../../src';
import { argumentIn } from '../../../src/engine/run/moves';
import { routeOf } from '../../../src/room/offers';
import { homeWith } from '../../support/home';
import { piped } from '../../support/line-terminal';
import { liveMatch } from '../../support/matches';
import { easyGame } from '../../support/patience';
import { KEYS } from '../../support/terminal';
import { useTerminals } from './launch';

/** Deals that `easy` wins, and the same as flags. */
const WINNABLE = {
  klondike: [{ seed: 4 }, ['--seed', '4']],
  freecell: [{ rules: { deal: 2 } }, ['--rule', 'deal=2']],
  spider: [{ seed: 3 }, ['--seed', '3']],
};

const withSymbol = (card) => cardText(card).replace(/.$/, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);

/** Each move of a win: its route, if it has one, and the first card that it moves. */
function winningLine(id) {
  const [options] = WINNABLE[id];
  const match = liveMatch(games[id], options);
  return easyGame(id, options).moves.map((text) => {
    const [move] = match.read(text);
    const route = routeOf(match.game.commands[move >> 24], argumentIn(move), match.runner.table);
    const source = match.scene(0).middle.find(({ place }) => route && place?.from === route.from);
    match.play(text);
    const isSplit = text.split(' ').length > 3;
    return { route, isSplit, card: source && withSymbol(source.groups.flat().at(-route.count)) };
  });
}

/** Where a pile's key is written above it. */
function headingOf(terminal, name) {
  const y = /\d/.test(name)
    ? terminal.lines.findIndex((line) => /^ +.?1 +.?2 +.?3 /.test(line))
    : 1;
  return { x: terminal.lines[y].search(new RegExp(`\\b${name}\\b`)), y };
}

/** The last place in a pile where this card is named at its left edge. */
function cardIn(terminal, name, card) {
  const { x, y } = headingOf(terminal, name);
  const isThere = (line, row) =>
    row > y && line.slice(Math.max(0, x - 3), x + 4).includes(`▐${card}`);
  const below = /\d/.test(name) ? terminal.lines.findLastIndex(isThere) : y + 1;
  expect(below, `${card} in ${name}:\n${terminal.text}`).to.be.above(y);
  return { x, y: below };
}

/** `easy` splits a run only by its last card, and Down stops at one. */
function keysOf({ route, isSplit }) {
  if (route === undefined) return 'p';
  return route.from.at(-1) + KEYS.down.repeat(isSplit ? 12 : 0) + route.to.at(-1);
}

function click(terminal, { x, y }) {
  terminal.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
}

function drag(terminal, from, to) {
  terminal.type(`\x1b[<0;${from.x + 1};${from.y + 1}M\x1b[<0;${to.x + 1};${to.y + 1}m`);
}

const afterMoves = (count) => new RegExp(` ${count} moves? [^]*(Enter a command|play again)`);

describe('patience on the full screen', function () {
  this.timeout(120_000);
  const { seated } = useTerminals();

  for (const [id, [, flags]] of Object.entries(WINNABLE)) {
    it(`is won at ${id} by keys alone, two to a move`, async () => {
      const line = winningLine(id);
      const terminal = await seated([id, ...flags]);
      await terminal.press(line.map(keysOf).join(''), 'Would you like to play again');
      expect(terminal.text).to.include(`Congratulations, you win! It took ${line.length} moves`);
      expect(terminal.text).to.match(/Y .* O .* U .* W .* I .* N /);
    });

    it(`is won at ${id} by mouse alone`, async () => {
      const terminal = await seated([id, ...flags]);
      for (const [made, { route, card }] of winningLine(id).entries()) {
        // Two quick clicks in one place would be a double click.
        if (route === undefined)
          click(terminal, { x: terminal.find('Deck').x + 3 * (made % 2), y: 2 });
        else click(terminal, cardIn(terminal, route.from, card));
        if (route !== undefined) click(terminal, headingOf(terminal, route.to));
        await terminal.waitFor(afterMoves(made + 1));
      }
      await terminal.waitFor('Congratulations, you win!');
    });
  }

  it('moves the cards that are dragged, and puts back those that are let go over no pile', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=1']);
    const [six, two] = [cardIn(terminal, '5', '6♣'), cardIn(terminal, '3', '2♥')];
    drag(terminal, two, { x: 0, y: 22 });
    drag(terminal, six, headingOf(terminal, 'b'));
    await terminal.waitFor(/You move 6♣ to cell b.[^]*Enter a command/);
    drag(terminal, six, two);
    await terminal.waitFor("8♥ can't go on 2♥");
    expect(terminal.lines[0]).to.include('1 move ');
  });

  it('takes the same key twice, the arrows, and a line after a colon', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=1']);
    await terminal.press('55', 'You move 6♣ to cell a.');
    await terminal.press(KEYS.right + KEYS.enter, 'move 1');
    await terminal.press(KEYS.right + KEYS.right + KEYS.enter, 'You move 6♠ to cell c.');
    await terminal.press(':9c b\r', 'You move 9♣ to cell b.');
    await terminal.press('u', 'Your last move is taken back.');
    await terminal.press('1a', 'Cell a already holds 6♣.');
    expect(terminal.lines[0]).to.match(/deal 1 · 2 moves · 0:\d\d$/);
  });

  it('says whether FreeCell can be won if set to, and goes back to where it could', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=1'], {
      home: homeWith({ winnable: true }),
    });
    await terminal.waitFor('This game can still be won.');
    await terminal.press('1a2b3c4d', 'No move makes progress.');
    terminal.click('rescue');
    await terminal.waitFor(/3 moves[^]*This game can still be won.[^]*1 move taken back/);
    await terminal.press('t', 'Space plays the tip');
    await terminal.press(' ', afterMoves(4));
  });

  it('says that a deal cannot be won, and deals afresh when asked', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=11982']);
    await terminal.press(':winnable\r', 'This deal cannot be won.');
    await terminal.press('1a', afterMoves(1));
    await terminal.press('new\r', afterMoves(0));
  });

  it("answers winnable in Klondike, though its first letter is the waste's key", async () => {
    const terminal = await seated(['klondike', '--seed', '4']);
    expect(terminal.text).not.to.include('be won');
    await terminal.press('winnable\r', 'This game can still be won.');
  });

  it('runs its clock while nothing is pressed, and keeps the time of a win', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=2']);
    await terminal.waitFor(/0 moves · 0:0[1-9]/);
    const line = winningLine('freecell');
    await terminal.press(line.map(keysOf).join(''), 'play again');
    const [, time] = terminal.lines[0].match(/(\d:\d\d)$/);
    terminal.type('q');
    await terminal.exited;
    const { stdout } = piped(['stats'], '', { CARDTABLE_HOME: terminal.home });
    expect(stdout).to.include('FreeCell (deal=2)');
    expect(stdout).to.include(`fewest moves ${line.length}, best time ${time}`);
  });
});
