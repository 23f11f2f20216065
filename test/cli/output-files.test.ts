import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { CLI, scratch } from '../support/run';

const SIMULATE = 'cardtable simulate rps --rounds 1 --threads 1';
const VERDICT = 'Player 1 wins! Rock smashes Scissors.';

describe('files and commands, from a shell', () => {
  let cwd;
  beforeEach(() => {
    cwd = scratch();
    fs.writeFileSync(join(cwd, 'in.dat'), 'RS');
  });

  function sh(script, { shell = 'sh', ...variables } = {}) {
    const env = { ...process.env, CARDTABLE_HOME: join(cwd, 'home'), ...variables };
    const whole = `cardtable() { '${process.execPath}' '${CLI}' "$@"; }\n${script}`;
    return spawnSync(shell, ['-c', whole], { cwd, env, input: '', encoding: 'utf8' });
  }
  const read = (name) => fs.readFileSync(join(cwd, name), 'utf8');
  const isLink = (name) => fs.lstatSync(join(cwd, name)).isSymbolicLink();

  describe('output', () => {
    for (const [command, last] of [
      ['cardtable referee in.dat /dev/stdout >> log', VERDICT],
      ['cardtable referee in.dat /dev/fd/3 3>> log', VERDICT],
      ['ln -s /dev/stderr out; cardtable referee in.dat out 2>> log', VERDICT],
      [`${SIMULATE} --games 2 --csv /dev/stdout >> log`, 'game,seed'],
    ]) {
      it(`keeps a log's lines: ${command}`, () => {
        expect(sh(`echo earlier > log; ${command}`).status).to.equal(0);
        expect(read('log'))
          .to.match(/^earlier\n/)
          .and.include(last);
      });
    }

    it('goes down a pipe', () => {
      expect(sh('cardtable referee in.dat /dev/stdout | cat').stdout).to.include(VERDICT);
    });

    for (const command of [
      'ln -s in.dat out; cardtable referee in.dat out',
      'ln in.dat out; cardtable referee in.dat out',
      'ln -s . here; cardtable referee in.dat here/in.dat',
      'cardtable referee in.dat /dev/stdout >> in.dat',
    ]) {
      it(`is refused if it is the input: ${command}`, () => {
        const { status, stderr } = sh(command);
        expect([status, read('in.dat')]).to.eql([2, 'RS']);
        expect(stderr).to.include('would overwrite in.dat');
      });
    }

    for (const command of [
      'cardtable simulate ./mine.ts --csv mine.ts',
      'ln mine.ts out.csv; cardtable simulate ./mine.ts --csv out.csv',
      'ln mine.ts out.csv; cardtable simulate rps --bots ./mine.ts --csv out.csv',
      'ln -s mine.ts out.csv; cardtable simulate rps --csv out.csv',
    ]) {
      it(`is refused if it is source code: ${command}`, () => {
        const { status, stderr } = sh(`cardtable new mine; cp mine.ts before; ${command}`);
        expect([status, read('mine.ts')]).to.eql([2, read('before')]);
        expect(stderr).to.include('would overwrite');
      });
    }

    it('reaches both names of a file that has two', () => {
      sh('touch out; ln out twin; cardtable referee in.dat out');
      expect(read('twin')).to.include(VERDICT);
    });
  });

  describe('a symbolic link', () => {
    for (const [link, command, written] of [
      ['out', 'cardtable referee in.dat out', VERDICT],
      ['out.csv', `${SIMULATE} --games 2 --csv out.csv`, 'game,seed'],
      ['game.jsonl', 'echo 1 | cardtable rps --save game.jsonl', '"rock"'],
    ]) {
      it(`stays, dangling or not, and its target is written: ${command}`, () => {
        sh(`mkdir far; ln -s far/next ${link}; ln -s target far/next`);
        for (const time of ['dangling', 'not']) {
          expect(sh(command), time).to.include({ status: 0, stderr: '' });
          expect([isLink(link), isLink('far/next')], time).to.eql([true, true]);
          expect(read('far/target'), time).to.include(written);
        }
      });
    }

    it('stays when a new game sets the save behind it aside', () => {
      sh('mkdir far; ln -s far/target game; echo 1 | cardtable rps --save game');
      sh('echo 3 | cardtable rps --save game --new');
      const chosen = (name) => /"(\w+)"\],"decision"/.exec(read(`far/${name}`))[1];
      expect(fs.readdirSync(join(cwd, 'far')).sort().map(chosen)).to.eql(['paper', 'rock']);
      expect(isLink('game')).to.equal(true);
    });

    it('gives its target to a new game file', () => {
      sh('ln -s target mine.ts; cardtable new mine');
      expect(read('target')).to.include('defineGame');
    });

    it('in a circle is refused', () => {
      const { status, stderr } = sh('ln -s out out; cardtable referee in.dat out');
      expect([status, isLink('out')]).to.eql([1, true]);
      expect(stderr).to.include('Cannot write out: too many symbolic links');
    });
  });

  describe('a printed command', () => {
    const PLAY = "printf 'n\\nresign\\n' |";
    for (const SEED of ['a\tb', 'a\r', "it's  $HOME 100%\\n", '-\u009b\u001b[2J', 'end\n', 'AS']) {
      it(`deals the same cards for the seed ${encodeURI(SEED)}`, () => {
        const shell = SEED.endsWith('\n') ? 'bash' : 'sh';
        const { stdout } = sh(`${PLAY} cardtable hearts --spell --seed "$SEED"`, { SEED });
        const [, command] = /again: (.*)/.exec(stdout);
        expect(command).to.match(/^[ -~]+$/);
        sh(`${command} --save again.jsonl`, { shell });
        expect(JSON.parse(read('again.jsonl').split('\n')[0]).seed).to.equal(SEED);
      });
    }

    it('plays a new game in a folder with any name', () => {
      const { stdout } = sh(`mkdir "it's \\$x"; cardtable new "it's \\$x/mine"`);
      expect(sh(/Play it: +(.*)/.exec(stdout)[1]).stdout).to.include('Welcome to Mine');
    });
  });

  it('keeps seeds distinct in a spreadsheet', () => {
    sh(`${SIMULATE} --seed 1 --games 22 --csv out.csv`);
    const rows = read('out.csv').trim().split('\n').slice(1);
    const seeds = [...new Set(rows.map((row) => row.split(',')[1]))];
    expect([seeds[0], seeds[1], seeds[10]]).to.eql(['1', '1.1', "'1.10"]);
    sh(`${SIMULATE} --seed "$SEED" --games 1 --csv out.csv`, { SEED: 'a\tb' });
    expect(read('out.csv')).to.include('\n1,"a\tb",');
  });
});
