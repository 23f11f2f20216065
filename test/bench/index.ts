// npm run bench [SECTION...]

import { cpus } from 'node:os';
import { chosenFrom, report } from './rows';
import { benchBoardgameIo, benchMemory, benchSearch, benchSpeed, benchThreads } from './speed';
import { benchStore } from './store';
import { benchKeys, benchStartUp } from './table';
import { benchThinking } from './thinking';

const SECTIONS = {
  speed: benchSpeed,
  search: benchSearch,
  threads: benchThreads,
  memory: benchMemory,
  'boardgame.io': benchBoardgameIo,
  thinking: benchThinking,
  keys: benchKeys,
  'start-up': benchStartUp,
  store: benchStore,
};

async function main() {
  const sections = chosenFrom(Object.keys(SECTIONS));
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  for (const name of sections) {
    console.log(`\n${name}`);
    try {
      for await (const row of await SECTIONS[name]()) report(row);
    } catch (error) {
      report({ name: 'Could not be measured', measured: error.message, ok: false });
    }
  }
}

void main();
