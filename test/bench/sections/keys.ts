// How soon a key is echoed while an opponent thinks, in a pseudo-terminal.

import { setTimeout as sleep } from 'node:timers/promises';
import { Terminal } from '../../support/terminal';
import { median } from '../rows';
import type { Row } from '../rows';
import { variantOf } from '../simulate';

const KEY_PRESSES = 60;
const MOST_LATENCY = 50;
const BACKSPACE = '\x7f';

/** The opponent is given a search of minutes, so that every key is sure to find it thinking. */
export default async function* keys(): AsyncIterable<Row> {
  const game = variantOf('hearts', '{ hard: treeSearch({ budget: 1e8 }) }');
  const terminal = new Terminal([game, ...'--level hard --seed 1 --rule pass=hold'.split(' ')]);
  const times = [];
  try {
    await terminal.waitFor('(y or n)?');
    await terminal.press('n', 'North leads');
    for (let typed = 1; typed <= KEY_PRESSES; typed++) {
      const adds = typed % 2 === 1;
      const start = performance.now();
      await terminal.press(adds ? 'z' : BACKSPACE, () => terminal.text.includes('z') === adds);
      times.push(performance.now() - start);
      await sleep(50);
    }
    if (terminal.text.includes('East plays')) throw new Error('The opponent stopped thinking.');
  } finally {
    await terminal.close();
  }
  const worst = Math.max(...times);
  yield {
    name: 'Key to echo while hard thinks: median and worst',
    measured: `${median(times).toFixed(1)} ms, ${worst.toFixed(1)} ms`,
    target: `${MOST_LATENCY} ms`,
    ok: worst <= MOST_LATENCY,
  };
}
