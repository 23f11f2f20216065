import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/index';
import { playedBy, reviewOf } from '../support/reviews';
import { run, scratch } from '../support/run';
import { KEYS } from '../support/terminal';
import { NEAR_31, useTerminals } from '../ui/screen/launch';

function saved(recorded) {
  const file = join(scratch(), 'game.jsonl');
  const lines = [recorded.header, ...recorded.records].map((each) => `${JSON.stringify(each)}\n`);
  writeFileSync(file, lines.join(''));
  return file;
}

/** The player throws away the ace from 21 in spades, and knocks on what is left. */
const script = ['pick', 'discard AS', 'knock'];
const blundered = playedBy(
  games['thirty-one'],
  'normal',
  { seed: 1, rounds: 2, deck: 'AS 2C KS 3H 2D 4D 5C 3C'.split(' ') },
  { instead: () => script.shift() },
);
const file = saved(blundered);

describe('cardtable review', () => {
  const { launch, seated } = useTerminals();

  it('prints as JSON, from its threads, the prices that one thread finds', () => {
    const { unit, decisions } = JSON.parse(run(['review', file, '--json']).stdout);
    const fields = ({ round, played, best, cost, error }) => ({ round, played, best, cost, error });
    expect(unit).to.equal('life');
    expect(decisions.map(fields)).to.eql(reviewOf(blundered).prices.map(fields));
  });

  it('tells the summary and then each table in line mode', () => {
    const { stdout } = run(['review', file]);
    expect(stdout).to.match(/THE COSTLIEST[^]*discard AS cost[^]*YOUR PROSPECTS/);
    expect(stdout).to.match(
      /Mistake \d:\s+Round 1.*\s+Your hand contains: [^\n]*AS[^]*Your move, discard AS/,
    );
    expect(run(['review', file, '--spell']).stdout).to.not.include('YOUR PROSPECTS');
  });

  it('says so when there is no game to review', () => {
    const { status, stderr } = run(['review']);
    expect([status, stderr]).to.satisfy(
      ([code, text]) => code === 1 && /finished no game/.test(text),
    );
  });

  it('leads from the summary to each mistake, by round, and on to a new game', async () => {
    const home = scratch();
    const terminal = launch(['review', file, '--pace', 'instant'], { home });
    await terminal.waitFor('YOUR PROSPECTS');
    await terminal.press('n', /Better was[^]*Mistake 1 of/);
    await terminal.press('m', 'Mistake 2 of');
    await terminal.press(']', 'round 2');
    await terminal.press('[', 'Move 0 of');
    await terminal.press('g', 'instructions (y or n)?');
    await terminal.press('n', 'Enter a command:');
    await terminal.press('k\r', 'next round');
    expect(readdirSync(home, { recursive: true }).join()).to.match(/saves.thirty-one/);
  });

  it('stops at Esc', async () => {
    const hearts = saved(playedBy(games.hearts, 'easy', { seed: 1, rules: { target: 500 } }));
    const terminal = launch(['review', hearts]);
    await terminal.waitFor(/\[#*\.+\] \d+%[^]*Esc stop/);
    expect(terminal.text).not.to.include('next');
    terminal.type(KEYS.escape);
    expect((await terminal.exited).exitCode).to.equal(0);
  });

  it('is one key away when a game ends, and comes back to its result', async () => {
    const terminal = await seated([...NEAR_31, '--rule', 'lives=1']);
    await terminal.press('review\r', 'nothing to review until a round is over');
    await terminal.press('h\rd 2d\r', 'r review');
    await terminal.press('r', 'Of your 2 decisions, none was a clear mistake.');
    await terminal.press('q', /you win![^]*play again/);
  });
});
