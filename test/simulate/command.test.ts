import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { codeBlocks } from '../support/documents';
import { run, scratch } from '../support/run';
import { Terminal } from '../support/terminal';

const cwd = scratch();
const simulate = (words) => run(['simulate', ...words.split(' ')], { cwd });
const write = (name, text) => writeFileSync(join(cwd, name), text);
const read = (name) => readFileSync(join(cwd, name), 'utf8');

describe('cardtable simulate', () => {
  it('gives the same figures and rows on any number of threads', () => {
    const [one, three] = [1, 3].map((threads) => {
      const flags = `--games 300 --rounds 40 --rule payout=6:5 --seed 1 --threads ${threads}`;
      const { stdout, stderr } = simulate(`blackjack ${flags} --json --csv ${threads}.csv`);
      expect(stderr).to.equal('');
      return JSON.parse(stdout);
    });
    expect(three).to.eql({ ...one, seconds: three.seconds, threads: 3 });
    expect(one).to.include({ games: 300, rounds: 12_000, interrupted: false });
    expect(one.houseEdge).to.be.closeTo((100 - one.bots[0].meanScore) / 40, 1e-9);
    expect(one.houseEdgeError).to.be.closeTo(one.bots[0].meanScoreError / 40, 1e-9);
    expect(read('3.csv')).to.equal(read('1.csv'));
    expect(read('1.csv').trimEnd().split('\n')).to.have.length(301);
  });

  it('claims no certainty for a bot that has won every game', () => {
    const { stdout } = simulate('gin --bots easy,random --games 20 --seed 1 --threads 1');
    expect(stdout).to.match(/^easy +100\.0% +[\d.]+ ± [\d.]+$/m);
  });

  it("prints tables and a histogram, for the manual's bot module", () => {
    write('bold.ts', codeBlocks('simulation.md')[0]);
    const { stdout, status } = simulate(
      'thirty-one --bots ./bold.ts,easy --games 20 --budget 1 --ascii',
    );
    expect(status).to.equal(0);
    expect(stdout).to.match(/^\.\/bold\.ts +[\d.]+% \+\/- [\d.]+ +[\d.]+ \+\/- [\d.]+$/m);
    expect(stdout).to.match(/^Seat +Wins +Mean score\n0 /m);
    expect(stdout).to.match(/^Game length: [\d.]+ rounds on average.*\n +[\d-]+ #+ +[\d.]+%$/m);
    expect(stdout).to.match(/^[ -~\n]+$/);
  });

  it("keeps a bot's logging out of the JSON, and formulas out of the CSV", () => {
    write('=a"b.js', "export default { choose: (seen) => (console.log('hm'), seen.legal[0]) };");
    const flags = '--games 1 --rounds 1 --seed @x,y --json --csv safe.csv';
    const { stdout, stderr } = simulate(`rps --bots =a"b.js,random ${flags}`);
    expect(JSON.parse(stdout).bots.map((bot) => bot.name)).to.eql(['=a"b.js', 'random']);
    expect(stderr).to.equal('hm\n');
    expect(read('safe.csv')).to.include(`\n1,"'@x,y",1,2,"'=a""b.js",0,`);
  });

  it('reports a bot that throws, with a command that makes it throw again', () => {
    write(
      'jumpy.js',
      `export default () => ({ choose({ hand, legal }) {
        if (hand.includes('7H') && hand.includes('9H')) throw new Error(hand.join(' '));
        return legal.at(-1);
      } });`,
    );
    const failed = simulate('thirty-one --bots random,./jumpy.js --rule lives=2 --seed 1');
    const [, game, cause, again] =
      /^cardtable: Game (\d+) failed\. (.*)\nTo see it again: cardtable simulate (.*)\n$/.exec(
        failed.stderr,
      );
    expect(failed).to.include({ status: 1, stdout: '' });
    expect(Number(game)).to.be.above(2);
    expect(cause).to.match(/^The bot \.\/jumpy\.js failed\. jumpy\.js:2: .*7H/);
    expect(again).to.match(/--games [12] --rule lives=2$/);
    expect(simulate(again).stderr).to.include(cause);
  });

  it("names a bot's illegal move, and leaves an old CSV file alone", () => {
    write('cheat.js', "export default { choose: () => 'dynamite' };");
    write('old.csv', 'kept');
    const { status, stderr } = simulate('rps --bots ./cheat.js --threads 1 --csv old.csv');
    expect(status).to.equal(1);
    expect(stderr).to.include('It chose "dynamite", but the legal moves were: rock, scissors');
    expect(read('old.csv')).to.equal('kept');
  });

  it('names the game in which a bot ends its thread', () => {
    write('quitter.js', 'export default { choose: () => process.exit(3) };');
    const { status, stderr } = simulate('rps --bots ./quitter.js --threads 1');
    expect(status).to.equal(1);
    expect(stderr).to.match(/Game 1 failed\. Its thread ended.*\nTo see it again/);
  });

  it('says why it cannot write the CSV file', () => {
    const { status, stderr } = simulate('hearts --bots easy --threads 1 --csv missing/out.csv');
    expect(status).to.equal(1);
    expect(stderr).to.equal(
      'cardtable: Cannot write missing/out.csv: no such file or directory.\n',
    );
  });

  it('shows progress within one endless game, and on Ctrl-C the results so far', async () => {
    const terminal = new Terminal(['simulate', 'blackjack', '--rounds', '100000000000']);
    try {
      await terminal.waitFor(/░+ +0% +\d+:\d\d:\d\d left/);
      terminal.type('\x03');
      expect((await terminal.exited).exitCode).to.equal(130);
      expect(terminal.text).to.match(/Stopped early[^]*House edge +-?0\.\d+ ± 0\.\d+/);
      expect(terminal.text).to.not.include('left');
    } finally {
      await terminal.close();
    }
  });
});
