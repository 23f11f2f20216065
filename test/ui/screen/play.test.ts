import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { KEYS } from '../../support/terminal';
import { NEAR_31, useTerminals } from './launch';

const { enter, escape, left, right, down, up } = KEYS;

describe('playing on the full screen', () => {
  const { launch, seated } = useTerminals();

  it('pages forward and back, peeks, plays to a win and leaves its last words', async () => {
    const terminal = launch([...NEAR_31, '--rule', 'lives=1']);
    await terminal.waitFor(/-- Welcome to Thirty-One --[^]*\(y or n\)\?/);
    await terminal.press('y', 'page 1 of');
    const firstPage = terminal.text;
    await terminal.press('n', 'page 2 of');
    await terminal.press(KEYS.pageDown, 'page 3 of');
    await terminal.press(`${left}p`, () => terminal.text === firstPage);
    await terminal.press('p', 'This is the first page.');
    await terminal.press('q', 'Enter a command:');
    expect(terminal.text).to.include('21 in spades').and.not.include('3♥');
    await terminal.press('s\r', '3♥');
    await terminal.press('d 9c\r', /You (must|can)/);
    await terminal.press('h\r', 'd discard a card');
    expect(terminal.text).to.include('new').and.not.include('3♥');
    await terminal.press('d 2d\r', 'play again (y or n)?');
    await terminal.press('?', 'Meaning');
    await terminal.press('q', 'Congratulations, you win!');
    expect(terminal.text).to.include('31 in spades').and.include('3♥');
    terminal.type('n');
    expect((await terminal.exited).exitCode).to.equal(0);
    expect(terminal.isRestored).to.be.true;
    expect(terminal.text).to.match(/you win![^]*cardtable thirty-one[^]*Thanks for playing!/);
  });

  it('plays by mouse, and sends only what a key changes', async () => {
    const terminal = await seated(NEAR_31);
    const before = terminal.output.length;
    await terminal.press('x', 'command: x');
    expect(terminal.output.length - before).to.be.below(120);
    await terminal.press('\x7f', /command:$/);
    terminal.click('Discard');
    await terminal.waitFor('d discard a card');
    terminal.click('2♦');
    await terminal.waitFor('Press Enter for the next round:');
    terminal.click('Enter next round');
    await terminal.waitFor('round 2');
  });

  it('passes three cards with the arrow keys', async () => {
    const terminal = await seated(['hearts', '--seed', '1']);
    await terminal.press(right + enter + right + enter, 'choose 1 more');
    await terminal.press(left + left + enter, /You give .*3♣ 5♣ \S+♥/);
  });

  it("paces the dealer's moves, and a key skips the wait without being lost", async () => {
    const terminal = launch(['thirty-one', '--seed', '1', '--players', '9', '--pace', 'slow']);
    await terminal.waitFor('(y or n)?');
    await terminal.press('nk\r', 'is playing…');
    await terminal.press('lo', 'next round: lo');
    await terminal.press('g\r', 'The game so far');
  });

  it('plays lines typed ahead in order', async () => {
    const terminal = launch(['rps', '--seed', '1', '--pace', 'slow']);
    await terminal.waitFor('Enter in 1 for Rock');
    await terminal.press('1\r2\r4\r3\r', /Yours +R +S +P/);
    terminal.type('0\r');
    await terminal.exited;
    expect(terminal.text).to.include('Thanks for playing! Bye!');
  });

  it('refuses a megabyte, pasted or typed, and plays on', async () => {
    const terminal = await seated(NEAR_31);
    await terminal.press(`\x1b[200~${'q\r'.repeat(500_000)}\x1b[201~h`, /too long[^]*command: h$/);
    await terminal.press('\r', 'd discard a card');
    await terminal.press(`${'x'.repeat(1_000_000)}\x15ok`, /too long[^]*command: ok$/);
  });
});

describe('the menu', () => {
  const { launch, seated } = useTerminals();

  it('starts on Thirty-One, and remembers options and settings', async () => {
    const terminal = launch([]);
    await terminal.waitFor('▶ Thirty-One');
    await terminal.press(`o${down}${right}${right}${right}`, '‹ normal ›');
    await terminal.press(`${down}${right}${down}0${enter}`, 'The option lives must be');
    await terminal.press(`7${enter}`, '‹ 7 ›');
    await terminal.press(escape, /3 players · normal level[^]*lives=7/);
    terminal.click('Settings');
    await terminal.waitFor('▶ Name');
    await terminal.press(`${enter}Quinn${enter}${up}${KEYS.end}${up.repeat(4)}${enter}`, '> ASCII');
    await terminal.press(escape, '> Settings');
    await terminal.press(`${KEYS.home}${down}${enter}n`, /Quinn +- 7 lives/);
    const saved = JSON.parse(readFileSync(join(terminal.home, 'settings.json'), 'utf8'));
    expect(saved).to.deep.include({ name: 'Quinn', ascii: true, level: 'normal' });
    expect(saved.games['bundled:thirty-one']).to.deep.equal({ players: 3, rules: { lives: 7 } });
  });

  it('resumes a game that was left, then counts it and replays it', async () => {
    const terminal = await seated([...NEAR_31, '--rule', 'lives=1']);
    await terminal.press('h\r', 'd discard a card');
    await terminal.press(escape, /Thirty-One +saved/);
    terminal.click('Games in progress');
    await terminal.waitFor('1 move');
    await terminal.press(enter, 'd discard a card');
    await terminal.press('2d\r', 'play again');
    await terminal.press('n', 'Finished games');
    await terminal.press(KEYS.end + up + up + enter, /normal, assisted +1 +1 +100%/);
    await terminal.press('q', '▶ Statistics');
    await terminal.press(up + enter + enter, 'Move 0 of 2');
    await terminal.press('s', '3♥');
    await terminal.press(KEYS.end, 'you win!');
    await terminal.press(left, 'Move 1 of 2');
    terminal.type('q');
    expect((await terminal.exited).exitCode).to.equal(0);
  });

  it('starts the next game with none of the last one on show', async () => {
    const terminal = await seated([...NEAR_31, '--rule', 'lives=1']);
    await terminal.press('h\rd 2d\r', /The dealer is out[^]*play again/);
    await terminal.press('y', 'Enter a command:');
    expect(terminal.text).to.include('Beginning play.').and.not.include('is out');
  });

  it("does not let an Enter that skips the wait dismiss the round's result", async () => {
    const terminal = await seated(['thirty-one', '--seed', '1', '--pace', 'slow']);
    await terminal.press('k\r', 'The dealer is playing');
    await terminal.press('\r\rz', 'Press Enter for the next round: z');
    expect(terminal.text).to.include('round 1');
  });

  it('says so when a peek has nothing to show', async () => {
    const terminal = await seated(['blackjack']);
    await terminal.press('s\r', 'There is nothing hidden to show.');
    expect(terminal.text).to.include('Place your bet');
  });

  it("leaves one game's flags behind at the menu, and says when a save's options differ", async () => {
    const first = await seated([...NEAR_31, '--rule', 'lives=1']);
    await first.press('h\r', 'd discard a card');
    first.type('q\r');
    await first.exited;
    const hearts = ['hearts', '--seed', '5', '--rule', 'target=10'];
    const terminal = await seated(hearts, { home: first.home });
    await terminal.press(escape, /Thirty-One +saved/);
    await terminal.press(enter, 'Resume your saved game');
    expect(terminal.text).to.include('Your saved game has other options.');
  });

  it("keeps the cards on show at a round's end in a replay, however long its narration", async () => {
    const terminal = launch(['replay', join(__dirname, '../../fixtures/stored/hearts.jsonl')]);
    await terminal.waitFor('Move 0 of');
    for (let move = 1; move <= 64 && !terminal.text.includes('This deal:'); move++) {
      await terminal.press(right, `Move ${move} of`);
    }
    expect(terminal.text).to.include('This deal:').and.include('▗▄▄▄▄');
  });

  it('reports a broken game file, and offers the rest', async () => {
    const first = launch(['--version']);
    await first.exited;
    mkdirSync(join(first.home, 'games'));
    writeFileSync(join(first.home, 'games', 'mine.js'), 'throw new Error("No cards here");');
    const terminal = launch([], { home: first.home });
    await terminal.waitFor(/Hearts[^]*mine\.js +broken/);
    terminal.click('mine.js');
    await terminal.waitFor('No cards here');
  });
});
