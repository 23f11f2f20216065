import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { scratch } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

/** Its rule `loop` is on line 6. It marks the screen first, so that a test knows it is stuck. */
const LOOPING = `import { defineGame, defineTable } from 'cardtable';
const mark = () => require('fs').writeSync(1, 'Stuck.');
export default defineGame(defineTable({ seats: 2 }), {
  id: 'looping', title: 'Looping', instructions: 'Type loop.', deal() {},
  commands: {
    loop: { help: 'loop', run() { mark(); for (;;); } },
    wait: { help: 'end the round', run: (t) => t.endRound() },
  },
});`;

function homeWith(name, text) {
  const home = scratch();
  mkdirSync(join(home, 'games'));
  writeFileSync(join(home, 'games', name), text);
  return home;
}

describe('a game that loops for ever', function () {
  this.timeout(60_000);
  const { launch } = useTerminals();
  const interrupt = (terminal) => terminal.type('\x03');
  const terminate = (terminal) => process.kill(terminal['child'].pid, 'SIGTERM');

  async function endingOf(args, end) {
    const terminal = launch(args, { home: homeWith('looping.ts', LOOPING), columns: 200 });
    if (args[0] === 'host') {
      await terminal.waitFor('ssh -p');
      terminal.type('start\r');
    }
    await terminal.waitFor('(y or n)?');
    terminal.type(args.includes('--plain') ? 'n\r' : 'n');
    await terminal.waitFor('Enter a command:');
    await terminal.press('loop\r', () => terminal.output.includes('Stuck.'));
    end(terminal);
    const { exitCode, signal } = await terminal.exited;
    expect(terminal.isRestored, terminal.text).to.be.true;
    return { status: signal ? 128 + signal : exitCode, text: terminal.lines.join('') };
  }

  it('in a rule is ended by Ctrl-C or a signal, and the terminal is given back', async () => {
    const host = ['host', 'looping', '--port', '0'];
    const endings = await Promise.all([
      endingOf(['looping'], interrupt),
      endingOf(['looping', '--plain'], interrupt),
      endingOf(host, terminate),
      endingOf([...host, '--plain'], interrupt),
      endingOf(['looping'], () => {}),
    ]);
    expect(endings.map(({ status }) => status)).to.deep.equal([130, 130, 143, 130, 1]);
    expect(endings[4].text).to.include('looping.ts:6: This has run for 3 seconds');
  });

  it('as it loads is skipped and named, and the other games play', async () => {
    const home = homeWith('stuck.ts', '\nfor (;;);');
    writeFileSync(join(home, 'games/then.TS'), LOOPING.replace('deal()', 'deal(): void'));
    const skipped = /skipped \S*stuck\.ts(:2)?: The file never finishes loading/i;
    const [list, play] = [['list'], ['klondike', '--plain']].map((args) =>
      launch(args, { home, columns: 200, rows: 50 }),
    );
    expect((await list.exited).exitCode).to.equal(0);
    expect(list.text).to.match(skipped).and.include('Looping');
    await play.waitFor('(y or n)?');
    expect(play.text).to.match(skipped).and.include('Welcome to Klondike');
  });
});
