import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { resultOf } from '../../src/store/endings';
import { userFolders } from '../../src/store/folders';
import { SavedGame } from '../../src/store/read-save';
import { addResult } from '../../src/store/results';
import { saveName } from '../../src/store/save-names';
import { Store } from '../../src/store/store';
import { ENCODINGS } from '../support/encodings';
import { enterScratchHome, playOn, saveText, startRecorded } from '../support/recorded-matches';

const game = games['thirty-one'];
const throws = games['rock-scissors-paper'];

describe('the store', () => {
  let scratch, warnings, store, named;
  beforeEach(() => {
    scratch = enterScratchHome();
    named = join(scratch.folder, 'mine.jsonl');
    warnings = [];
    store = new Store((message) => warnings.push(message));
  });
  afterEach(() => {
    store.close();
    scratch.leave();
  });

  function kept(which = game, options = {}, file = undefined) {
    const recorded = startRecorded(which, options);
    store.keep(recorded, file);
    recorded.noteDeal();
    return recorded;
  }

  /** Each is the dealer's throw and then the player's. */
  function throwing(recorded, ...rounds) {
    for (const round of rounds) {
      if (recorded.match.betweenRounds) recorded.match.nextRound();
      recorded.play(round[0], 'automatic');
      recorded.play(round[1], 'decision');
    }
    return recorded;
  }

  const played = () => store.summary().statistics.reduce((sum, tally) => sum + tally.played, 0);
  const counts = () => [store.inProgress().length, store.finishedGames().length, played()];

  it('creates nothing by reading', () => {
    expect([counts(), store.settings.pace]).to.eql([[0, 0, 0], 'normal']);
    expect(fs.existsSync(scratch.home)).to.equal(false);
  });

  it('appends each move, and rewrites nothing', () => {
    const recorded = kept();
    const { ino } = fs.statSync(store.fileOf(recorded));
    for (let move = 0; move < 5; move++) {
      playOn(recorded, 1);
      expect(fs.readFileSync(store.fileOf(recorded), 'utf8')).to.equal(saveText(recorded));
      expect(fs.statSync(store.fileOf(recorded)).ino).to.equal(ino);
    }
  });

  it('keeps one hand that was only seen, and no game in which nothing was', () => {
    const [first, ...others] = [kept(), kept(), playOn(kept(throws), 1)];
    [first, ...others].forEach((recorded) => store.release(recorded));
    expect(store.inProgress().map(({ file }) => new SavedGame(file).header.id)).to.eql([first.id]);
  });

  it('lists games in progress newest first, with the moves in force', () => {
    const [older, newer] = [playOn(kept(), 3), playOn(kept(throws), 6)];
    newer.undo();
    fs.utimesSync(store.fileOf(older), 1, 1);
    const listed = store.inProgress().map(({ game, level, moves }) => `${game} ${level} ${moves}`);
    expect(listed).to.eql(['rock-scissors-paper easy 5', 'thirty-one easy 3']);
    expect(store.inProgress('thirty-one')).to.have.length(1);
  });

  it('reports a damaged save once, and lists the rest', () => {
    kept();
    fs.writeFileSync(join(userFolders().saves, 'thirty-one.bad.jsonl'), 'junk');
    expect([store.inProgress().length, store.inProgress().length]).to.eql([1, 1]);
    expect(warnings).to.have.length(1);
  });

  it('files a finished game, which then replays to its end', () => {
    const recorded = playOn(kept());
    store.release(recorded);
    const [{ file, result }] = store.finishedGames();
    expect(result).to.equal(recorded.match.winners.includes(0) ? 'won' : 'lost');
    expect(new SavedGame(file).replay(game).match.winners).to.eql(recorded.match.winners);
    expect([counts(), warnings]).to.eql([[0, 1, 1], []]);
  });

  for (const [done, stage] of ['its last move', 'its result', 'its end record'].entries()) {
    it(`counts a game once if a kill came just after ${stage} was written`, () => {
      const recorded = throwing(startRecorded(throws, { rules: { throws: 1 } }), 'rp');
      const { saves, statistics } = userFolders();
      const name = saveName(recorded.header);
      if (done >= 1) addResult(statistics, resultOf(recorded, name));
      if (done >= 2) recorded.close();
      fs.mkdirSync(saves, { recursive: true });
      fs.writeFileSync(join(saves, name), saveText(recorded));
      fs.writeFileSync(join(saves, `${name}.lock`), '');
      fs.utimesSync(join(saves, `${name}.lock`), 1, 1);
      store.release(store.resume(join(saves, name), throws));
      expect([counts(), fs.readdirSync(saves), warnings]).to.eql([[0, 1, 1], [], []]);
    });
  }

  it('keeps a loss that is undone, and counts the win that follows apart', () => {
    const recorded = throwing(kept(throws, { rules: { throws: 1 } }), 'rs');
    recorded.undo();
    expect(store.inProgress()).to.have.length(1);
    recorded.play('paper', 'decision');
    expect(counts()).to.eql([0, 2, 2]);
    const results = store
      .summary()
      .statistics.map(({ assisted, won, lost }) => [assisted, won, lost]);
    expect(results).to.have.deep.members([
      [false, 0, 1],
      [true, 1, 0],
    ]);
  });

  it('counts resigning as a loss, and a tie as a draw', () => {
    kept().resign();
    throwing(kept(throws, { rules: { throws: 1 } }), 'rr');
    expect(store.summary().statistics.map(({ recent }) => recent)).to.eql(['D', 'L']);
    expect(store.finishedGames().map(({ result }) => result)).to.eql(['drawn', 'resigned']);
  });

  it('counts the rounds of a run, when it is closed', () => {
    const recorded = throwing(kept(throws), 'rp', 'rp', 'rr', 'rp', 'rs', 'rp');
    expect(played()).to.equal(0);
    recorded.resign();
    const tally = { unit: 'round', played: 6, won: 4, lost: 1, drawn: 1, recent: 'WWDWLW' };
    expect(store.summary().statistics[0]).to.include({ ...tally, streak: 1, bestStreak: 3 });
    expect(store.finishedGames()[0].result).to.equal('won 4 of 6');
  });

  it('counts a round played alone by the chips that it gained', () => {
    const recorded = kept(games.blackjack, { deck: 'AS 5H KS 9H' });
    recorded.play('bet 10', 'decision');
    recorded.resign();
    expect(store.summary().statistics[0]).to.include({ unit: 'round', recent: 'W' });
  });

  it('leaves a named file where it is, and keeps a copy of the finished game', () => {
    kept(game, {}, named).resign();
    expect(store.resume(named, game).finished).to.equal(true);
    expect(counts()).to.eql([0, 1, 1]);
    expect(fs.readFileSync(userFolders().statistics, 'utf8').trim()).not.to.include('\n');
  });

  it('sets aside a save that is in the way of a new game, and touches no other file', () => {
    const first = playOn(kept(game, {}, named), 2);
    store.release(first);
    const second = kept(game, {}, named);
    const aside = join(scratch.folder, `mine.${first.id.slice(0, 8)}.jsonl`);
    expect([aside, named].map((file) => new SavedGame(file).header.id)).to.eql([
      first.id,
      second.id,
    ]);
    fs.writeFileSync(named, 'my diary');
    expect(() => kept(game, {}, named)).to.throw('It is not a save');
    expect(fs.readFileSync(named, 'utf8')).to.equal('my diary');
  });

  it('takes an empty file as a place for a new save', () => {
    fs.writeFileSync(named, '');
    const recorded = playOn(kept(game, {}, named), 2);
    expect([fs.readFileSync(named, 'utf8'), warnings]).to.eql([saveText(recorded), []]);
  });

  it('saves a game whole again if its file is deleted during play', () => {
    const recorded = playOn(kept(), 2);
    fs.rmSync(scratch.home, { recursive: true });
    playOn(recorded, 1);
    expect(store.inProgress()[0].moves).to.equal(3);
  });

  it('catches up once a folder can be written again', () => {
    fs.writeFileSync(scratch.home, '');
    const recorded = playOn(kept(), 2);
    fs.rmSync(scratch.home);
    playOn(recorded, 1);
    expect([store.inProgress()[0].moves, warnings.length]).to.eql([3, 2]);
    expect(warnings[1]).to.equal('Every move is saved again.');
  });

  it('does not claim that a game is saved when its last move is not', () => {
    const recorded = playOn(kept(), 2);
    fs.rmSync(scratch.home, { recursive: true });
    fs.writeFileSync(scratch.home, '');
    expect(store.fileOf(playOn(recorded, 1))).to.equal(undefined);
  });

  it('keeps the results around a torn or newer one, and says so', () => {
    kept().resign();
    fs.appendFileSync(userFolders().statistics, '{"version":2}\n{"version":1,"id":"1b9');
    kept().resign();
    expect(played()).to.equal(2);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('Left out 2 entries');
  });

  it('reads results from a list with comments, and names the line and field of a wrong one', () => {
    const { statistics } = userFolders();
    [kept(), kept()].forEach((recorded) => recorded.resign());
    const lines = fs.readFileSync(statistics, 'utf8').trim().split('\n');
    const list = `// Exported\n[\n${lines.join(',\n')}\n]`;
    fs.writeFileSync(statistics, list);
    expect([played(), warnings]).to.eql([2, []]);
    fs.writeFileSync(statistics, list.replace('"resigned":true', '"resigned":"yes"'));
    expect(played()).to.equal(1);
    expect(warnings[0]).to.include('Line 3 is damaged: "resigned" should be boolean, not "yes".');
  });

  it('keeps the results around one that is torn in the middle of a character', () => {
    kept().resign();
    fs.appendFileSync(userFolders().statistics, Buffer.from('{"title":"♠').subarray(0, -1));
    expect(played()).to.equal(1);
    kept().resign();
    expect(played()).to.equal(2);
  });

  it('counts a result whose title is in another encoding, and asks for UTF-8', () => {
    const { statistics } = userFolders();
    kept({ ...game, title: 'Trente et ün' }).resign();
    fs.writeFileSync(statistics, fs.readFileSync(statistics, 'utf8'), 'latin1');
    expect(store.summary().statistics[0]).to.include({ title: 'thirty-one', played: 1 });
    expect(warnings.join()).to.include('Save the file as UTF-8.');
  });

  it('plays on while a save is locked, and writes the move when it is free', async () => {
    const recorded = playOn(kept(), 1);
    const lock = `${store.fileOf(recorded)}.lock`;
    fs.writeFileSync(lock, '');
    // The clock stands still, so that the lock stays fresh however slow the machine is.
    const { now } = Date;
    Date.now = () => fs.statSync(lock).mtimeMs;
    try {
      playOn(recorded, 1);
    } finally {
      Date.now = now;
    }
    expect(store.inProgress()[0].moves).to.equal(1);
    while (store.inProgress()[0].moves < 2) await new Promise((done) => setTimeout(done, 20));
    expect([fs.existsSync(lock), warnings]).to.eql([false, []]);
  });

  it('adds to statistics that an editor has saved as UTF-16', () => {
    const { statistics } = userFolders();
    kept().resign();
    fs.writeFileSync(statistics, ENCODINGS['UTF-16 LE'](fs.readFileSync(statistics, 'utf8')));
    kept().resign();
    expect([played(), warnings]).to.eql([2, []]);
  });
});
