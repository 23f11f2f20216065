import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { gameFileIn } from '../../src/store/game-files';
import { run, scratch } from '../support/run';

describe('the save of a game that was played from its file', () => {
  const cwd = scratch();
  const file = join(cwd, 'openers.ts');

  before(() => {
    copyFileSync(join(__dirname, '../fixtures/games/openers.ts'), file);
    run(['play', './openers.ts', '--save', 'mine.jsonl'], { cwd, input: ['n', 'draw', 'q'] });
  });

  it('is replayed and reviewed without --game, and names no file itself', () => {
    expect(readFileSync(join(cwd, 'mine.jsonl'), 'utf8')).not.to.include('openers.ts');
    expect(run(['replay', 'mine.jsonl'], { cwd }).stdout).to.include('A replay of Openers');
    expect(run(['review', 'mine.jsonl', '--json'], { cwd }).stdout).to.include('"openers"');
  });

  it('runs no file if it is of a match that this user never played', () => {
    const theirs = readFileSync(join(cwd, 'mine.jsonl'), 'utf8').replace('"seed":"', '"seed":"x');
    writeFileSync(join(cwd, 'theirs.jsonl'), theirs);
    expect(run(['replay', 'theirs.jsonl'], { cwd }).stderr).to.include('is not installed');
  });

  it('is found in the first version of the notes', () => {
    const notes = join(__dirname, '../fixtures/stored/game-files/game-files.jsonl');
    const header = { game: 'openers', started: '2026-12-01T10:00:00.000Z', seed: '7' };
    expect(gameFileIn(notes, header)).to.equal('/home/ada/openers.ts');
  });

  it('says so if the file has gone', () => {
    rmSync(file);
    expect(run(['replay', 'mine.jsonl'], { cwd }).stderr).to.include('openers.ts has gone');
  });
});
