import { writeFileSync } from 'node:fs';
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

/** A new data folder with these settings. */
export function homeWith(settings) {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  return home;
}
