import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { MAX_MOVES, MAX_SAVE_BYTES, SavedGame } from '../../src/store/read-save';
import { Store } from '../../src/store/store';
import { ENCODINGS } from '../support/encodings';
import {
  enterScratchHome,
  playOn,
  saveText,
  startRecorded,
  stateOf,
} from '../support/recorded-matches';

const game = games['thirty-one'];
const eachValue = (change) => (text) => text.trim().split('\n').map(change).join('');
const LAYOUTS = {
  ...ENCODINGS,
  reindented: eachValue((line) => `${JSON.stringify(JSON.parse(line), null, '\t')}\n\n`),
  'one line': eachValue((line) => line),
  'fields from a later version': eachValue((line) => `${line.slice(0, -1)},"note":{"a":"}"}}\n`),
};

describe('reading a save', () => {
  const recorded = playOn(startRecorded(game, { name: 'Zoë "{\\' }), 6);
  const text = saveText(recorded);
  let scratch, file;
  beforeEach(() => {
    scratch = enterScratchHome();
    file = join(scratch.folder, 'game.jsonl');
  });
  afterEach(() => scratch.leave());

  function opening(contents, asGame = game) {
    writeFileSync(file, contents);
    return () => new SavedGame(file).replay(asGame);
  }

  for (const [name, change] of Object.entries(LAYOUTS)) {
    it(`opens the same with ${name}, and goes on saving`, () => {
      writeFileSync(file, change(text));
      const resumed = new Store(expect.fail).resume(file, game);
      expect([resumed.header, stateOf(resumed)]).to.eql([
        JSON.parse(JSON.stringify(recorded.header)),
        stateOf(recorded),
      ]);
      playOn(resumed, 2);
      expect(new SavedGame(file).records).to.eql(resumed.records);
    });
  }

  it('loses only the last record, wherever the file is cut', () => {
    for (let length = text.indexOf('\n'); length < text.length; length++) {
      const cut = text.slice(0, length);
      writeFileSync(file, cut);
      const saved = new SavedGame(file);
      const whole = cut.split('\n').filter((line) => line.endsWith('}')).length - 1;
      expect(saved.records).to.eql(recorded.records.slice(0, whole));
      expect(saved.warning === undefined).to.equal(cut.trim().endsWith('}'));
    }
  });

  it('takes zeros at the end, as a power cut leaves, for a torn record', () => {
    expect(opening(`${text}\0\0\0\0`)().steps).to.have.length(6);
  });

  it('opens a save that is torn in the middle of a character', () => {
    const torn = `${text}{"seat":0,"moves":["♠`;
    const half = Buffer.from(torn).subarray(0, -1);
    const wide = ENCODINGS['UTF-16 LE'](torn).subarray(0, -1);
    for (const bytes of [half, Buffer.concat([half, Buffer.alloc(9)]), wide]) {
      writeFileSync(file, bytes);
      const saved = new SavedGame(file);
      expect(saved.records).to.eql(recorded.records);
      expect(saved.warning).to.include('incomplete');
    }
  });

  it('asks for UTF-8 when a save is in another encoding', () => {
    expect(opening(Buffer.from(text, 'latin1'))).to.throw('Save it as UTF-8.');
  });

  it('never takes damage in the middle for a torn end', () => {
    const lines = text.split('\n');
    for (const damaged of [lines[2].slice(0, -1), lines[2].slice(0, 4), 'oops', `${lines[2]},`]) {
      const contents = lines.with(2, damaged).join('\n');
      expect(opening(contents)).to.throw(`${file} (line 3). A record is damaged`);
    }
  });

  const FAULTS = [
    [/[^]*/, '', 'It is empty.'],
    [/[^]*/, '[1, 2]', 'It is not a save'],
    ['"version":1', '"version":4', 'from a newer version of cardtable (format 4;'],
    ['"seed":"1",', '', 'Its header is damaged: "seed" is missing.'],
    ['"easy"', '"expert"', '"level" should be ("random" | "easy" | "normal" | "hard")'],
    ['"thirty-one"', '"./evil.js"', '"game" cannot be "./evil.js"'],
    ['"thirty-one"', '"hearts"', 'It is a game of hearts, not thirty-one.'],
    ['"players":2', '"players":12', 'Thirty-One is for 2 to 9 players, not 12.'],
    ['"lives":3', '"lives":0', 'The option lives must be a whole number from 1 to 20'],
    ['"seat":0', '"seat":1', 'by seat 1, cannot be played. It is the turn of seat 0.'],
    [/\["\w+"\]/, '[]', '(line 2). A record is damaged: "moves"'],
    [/\["\w+"\]/, '["\\u001b[2J"]', '(line 2). Move 1, "?[2J" by seat 0, cannot be played.'],
    [/$/, '{"event":"cheat"}', '(line 8). A record is damaged: "event" should be'],
  ];
  for (const [from, to, message] of FAULTS) {
    it(`refuses with: ${message}`, () => {
      const refusal = expect(opening(text.replace(from, to))).to.throw(message);
      refusal.with.property('name', 'Error');
    });
  }

  it('refuses a move that was legal earlier but is not now', () => {
    const again = `${text.split('\n')[0]}\n${'{"seat":0,"moves":["pick"]}\n'.repeat(2)}`;
    expect(opening(again)).to.throw('(line 3). Move 2, "pick" by seat 0, cannot be played.');
  });

  it('refuses an illegal move that only redo would reach', () => {
    const undone = '{"seat":0,"moves":["fly"],"decision":true}\n{"event":"undo"}\n';
    expect(opening(text + undone)).to.throw('Move 7, "fly"');
  });

  it('opens under a later version of the rules, if the moves still replay', () => {
    expect(stateOf(opening(text, { ...game, version: 2 })())).to.eql(stateOf(recorded));
  });

  it('refuses a file over the limit in size', () => {
    const open = opening(text);
    truncateSync(file, MAX_SAVE_BYTES + 1);
    expect(open).to.throw(`Cannot read ${file}: it is over the limit of 20 MB.`);
  });

  it('opens at the limit in moves, makes no move past it, and refuses a file that is', () => {
    const open = opening(text + '{"event":"undo"}\n{"event":"redo"}\n'.repeat(MAX_MOVES / 2 - 3));
    const [recorded, before] = [
      new Store(expect.fail).resume(file, game),
      readFileSync(file, 'utf8'),
    ];
    const state = stateOf(recorded);
    for (const act of [
      () => playOn(recorded, 1),
      () => recorded.undo(),
      () => recorded.note('peek'),
    ]) {
      expect(act).to.throw('This game has reached the limit of a save');
    }
    expect(stateOf(recorded)).to.eql(state);
    expect(readFileSync(file, 'utf8') === before).to.equal(true);
    appendFileSync(file, '{"event":"peek"}\n');
    expect(open).to.throw('It is over the limit of 200,000 moves.');
  });
});
