// Starts the built program as a terminal would, and keeps the bytecode of all that it has run by the
// time that it waits for the player. Each start adds to the bytecode that it was started with.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';

const size = { columns: 80, rows: 24, getWindowSize: () => [80, 24] };
Object.assign(process.stdout, { isTTY: true, ...size });
Object.assign(process.stdin, { isTTY: true, setRawMode() {} });

const { script } = createRequire(import.meta.url)('../dist/cli.js');
await setTimeout(50);
writeFileSync('dist/program.cache', script.createCachedData());
process.exit(0);
