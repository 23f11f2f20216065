import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { DEFAULT_SETTINGS, rememberedOptions } from '../../src/store/settings';
import { Store } from '../../src/store/store';
import { ENCODINGS } from '../support/encodings';
import { enterScratchHome } from '../support/recorded-matches';

describe('settings', () => {
  let scratch, file, warnings;
  const warn = (message) => warnings.push(message.replace(`In ${file}: `, ''));
  const written = () => JSON.parse(fs.readFileSync(file, 'utf8'));
  beforeEach(() => {
    scratch = enterScratchHome();
    file = join(scratch.home, 'settings.json');
    warnings = [];
    fs.mkdirSync(scratch.home);
  });
  afterEach(() => scratch.leave());

  function keptAside() {
    const name = fs.readdirSync(scratch.home).find((each) => each.endsWith('.old'));
    return fs.readFileSync(join(scratch.home, name), 'utf8');
  }

  function storeWith(contents) {
    const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents);
    fs.writeFileSync(file, isRaw ? contents : JSON.stringify(contents));
    return new Store(warn);
  }

  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`open the same with ${name}`, () => {
      const { settings } = storeWith(encode('{\n\t"name": "Zoë",\n\t"pace": "fast"\n}\n'));
      expect([settings, warnings]).to.eql([{ ...DEFAULT_SETTINGS, name: 'Zoë', pace: 'fast' }, []]);
    });
  }

  it('name each wrong one with its valid values, and the rest apply', () => {
    const { settings } = storeWith({ pace: 'warp', colour: false, ascii: 3, level: 'Hard' });
    expect(settings).to.eql({ ...DEFAULT_SETTINGS, level: 'hard' });
    expect(warnings).to.eql([
      'The setting pace must be slow, normal, fast or instant, not "warp".',
      'There is no setting "colour". Did you mean "color"? The settings are name, level, pace, ' +
        'theme, color, ascii, quick, forced, winnable, spell and games.',
      'The setting ascii must be true or false, not "3".',
    ]);
  });

  it("give a game its valid options, and name the game's wrong ones", () => {
    const rules = { lives: 99, 'free-ride': 'on', jokers: true };
    const { settings } = storeWith({ games: { 'thirty-one': { players: 12, rules }, hearts: 4 } });
    const options = rememberedOptions(settings, games['thirty-one'], warn);
    expect(options).to.eql({ rules: { 'free-ride': true } });
    expect(warnings).to.have.length(4);
    for (const part of ['hearts must be an object', 'from 1 to 20', '"jokers"', '2 to 9 players']) {
      expect(warnings.join()).to.include(part);
    }
  });

  it('are remembered, and can be unset', () => {
    const changes = { level: 'hard', games: { hearts: { rules: { target: 50 } } } };
    new Store(warn).saveSettings(changes);
    expect(new Store(warn).settings).to.eql({ ...DEFAULT_SETTINGS, ...changes });
    new Store(warn).saveSettings({ level: undefined, games: {} });
    expect(new Store(warn).settings).to.eql(DEFAULT_SETTINGS);
  });

  it('keep, when saved, whatever in the file was not understood', () => {
    const mine = { version: 2, pace: 'warp', sound: [1], games: { hearts: { seat: 'north' } } };
    storeWith(mine).saveSettings({ theme: 'terminal', games: { hearts: { players: 4 } } });
    const hearts = { seat: 'north', players: 4 };
    expect(written()).to.eql({ ...mine, theme: 'terminal', games: { hearts } });
  });

  it('keep what another terminal saved meanwhile', () => {
    const [one, other] = [new Store(warn), new Store(warn)];
    const { settings } = other;
    one.saveSettings({ pace: 'slow' });
    other.saveSettings({ ...settings, ascii: true });
    expect(written()).to.eql({ version: 1, pace: 'slow', ascii: true });
  });

  it('may have comments and trailing commas, and the comments survive a save', () => {
    const text = '// Mine\n{ "name": "A // \\",} #", /* not slow */ "pace": "fast", # yet\n}';
    const store = storeWith(text);
    const mine = { name: 'A // ",} #', pace: 'fast' };
    expect([store.settings, warnings]).to.eql([{ ...DEFAULT_SETTINGS, ...mine }, []]);
    store.saveSettings({ spell: true });
    expect(new Store(warn).settings).to.eql({ ...DEFAULT_SETTINGS, ...mine, spell: true });
    const saved = fs.readFileSync(file, 'utf8');
    for (const comment of ['// Mine', '/* not slow */', ', # yet'])
      expect(saved).to.include(comment);
    expect([fs.readdirSync(scratch.home), warnings]).to.eql([['settings.json'], []]);
  });

  it('keep each comment by its entry when entries are added and unset', () => {
    const lines = [
      '{',
      '  "version": 1,',
      '  // A challenge',
      '  "level": "hard", // for now',
      '  "games": { "hearts": { "rules": { /* short */ "target": 50, } } },',
      '  "pace": "fast" // why wait',
      '}',
    ];
    const changes = { level: undefined, ascii: true, games: { hearts: {} } };
    storeWith(lines.join('\r\n')).saveSettings(changes);
    expect(fs.readFileSync(file, 'utf8').split('\r\n')).to.eql([
      '{',
      '  "ascii": true,',
      ...lines.slice(1).map((line) => line.replace(/"hard"|50/, 'null')),
    ]);
    expect([new Store(warn).settings.level, warnings]).to.eql([undefined, []]);
  });

  for (const text of ['', '# To do', '{"games": 4}', '{"games": {"hearts": null}}']) {
    it(`can be added to a file that holds ${text || 'nothing'}`, () => {
      const changes = { games: { hearts: { players: 4 } } };
      storeWith(text).saveSettings(changes);
      expect(new Store(expect.fail).settings).to.eql({ ...DEFAULT_SETTINGS, ...changes });
    });
  }

  it('change a setting that is written twice', () => {
    const text = '{"pace": "slow", "ascii": true, "pace": "fast"}';
    storeWith(text).saveSettings({ pace: 'instant' });
    expect([written(), keptAside()]).to.eql([{ version: 1, pace: 'instant', ascii: true }, text]);
  });

  it('fall back on the defaults if the file is not JSON, and set it aside when saved', () => {
    const damaged = '{\n  "pace": "fast"\n  "ascii": true\n}';
    const store = storeWith(damaged);
    expect(store.settings).to.eql(DEFAULT_SETTINGS);
    expect(warnings[0]).to.include(`${file} (line 3): it is not JSON.`);
    store.saveSettings({ spell: true });
    expect(keptAside()).to.equal(damaged);
    expect(written()).to.eql({ version: 1, spell: true });
  });
});
