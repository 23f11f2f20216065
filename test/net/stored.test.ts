import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { SavedGame } from '../../src/store/read-save';
import { dropAll, hostProcess } from '../support/hosts';
import { run, scratch } from '../support/run';

/** A data folder with a hosted game and one at a keyboard, both in format 2. Never edit it. */
const FIXTURES = join(__dirname, '../fixtures/stored/shared');
const HOSTED = 'saves/thirty-one.2026-12-25.8df7e632.jsonl';

function homeCopy() {
  const home = join(scratch(), 'home');
  cpSync(FIXTURES, home, { recursive: true });
  return home;
}

function opened(file) {
  const saved = new SavedGame(file);
  return saved.replay(games[saved.header.game]);
}

describe('stored shared games', () => {
  afterEach(dropAll);

  it('opens format 2, with its seating, a late name, an undo and a resignation', () => {
    const hosted = opened(join(FIXTURES, HOSTED));
    expect(hosted.match.names).to.eql(['Host', 'Ada', 'Wren']);
    expect([hosted.steps, hosted.assisted]).to.eql([
      [{ seat: 0, moves: ['hit'], decision: true }],
      true,
    ]);
    const keyboard = opened(join(FIXTURES, 'finished/gin-rummy.2026-12-25.aebcc477.jsonl'));
    expect([keyboard.match.names, keyboard.resigner]).to.eql([['Player 1', 'Bob'], 1]);
  });

  it('counts them apart, and hosts again by the stored invitations', async () => {
    const home = homeCopy();
    expect(run(['stats'], { env: { CARDTABLE_HOME: home } }).stdout).to.match(
      / shared.* 1 +1 +100%/,
    );
    const { host, guests } = await hostProcess('31', home);
    expect(host.output).to.include('It goes on from the save').and.include('2 Ada (not here)');
    expect(guests.map(({ invitation }) => invitation)).to.eql(['f933e41e4pk87faz']);
  });

  it('names a seating that does not fit, and a host key that is none', () => {
    const home = homeCopy();
    const file = join(home, HOSTED);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"players":3', '"players":4'));
    expect(() => opened(file)).to.throw(/8df7e632\.jsonl.*seating must have 4 seats/);
    writeFileSync(join(home, 'hosting/host-key'), 'no key');
    const { status, stderr } = run(['host', 'gin', '--port', '0'], {
      env: { CARDTABLE_HOME: home },
    });
    expect([status, /host-key is not a host key/.test(stderr)], stderr).to.eql([1, true]);
  });
});
