import { join } from 'node:path';
import { scratch } from './run';

/** Gives each test of the suite an empty CARDTABLE_HOME. */
export function useHome() {
  const before = process.env.CARDTABLE_HOME;
  beforeEach(() => (process.env.CARDTABLE_HOME = join(scratch(), 'home')));
  after(() => {
    if (before === undefined) delete process.env.CARDTABLE_HOME;
    else process.env.CARDTABLE_HOME = before;
  });
}
