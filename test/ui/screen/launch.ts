import { join } from 'node:path';
import { Terminal } from '../../support/terminal';

/** Seat 0 holds AS KS 2D, and the upcard makes 31. */
export const NEAR_31 = ['thirty-one', '--seed', '1', '--deck', 'AS 2C KS 3H 2D 4D QS'];

export const HAND_HISTORY = join(__dirname, '../../fixtures/hand.phh');

/** Gives a suite terminals that are closed after each test. */
export function useTerminals() {
  const open: Terminal[] = [];
  afterEach(async () => {
    for (const terminal of open.splice(0).reverse()) await terminal.close();
  });
  const launch = (args: string[], options = {}) => {
    open.push(new Terminal(args, options));
    return open[open.length - 1];
  };
  /** At the first command, with the instructions declined. */
  const seated = async (args: string[], options = {}) => {
    const terminal = launch(['--pace', 'instant', ...args], options);
    await terminal.waitFor('Would you like to see instructions (y or n)?');
    await terminal.press('n', 'Enter a command:');
    return terminal;
  };
  return { launch, seated };
}
