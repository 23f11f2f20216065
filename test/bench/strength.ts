// npm run bench:strength [GAME...]
// Each finished chunk is kept, so a run that is stopped carries on from where it was.

import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { commandLine, defaultExportOf } from './command-line';
import { report } from './rows';
import type { Row } from './rows';
import { simulate } from './simulate';
import type { CustomTrial, Figure, Trial } from './trial';

const ROOT = join(__dirname, '../..');
const TRIALS = join(__dirname, 'trials');
const KEPT = join(ROOT, 'node_modules/.cache/cardtable-strength');

/** The source that can change how a game is played. Results kept for any other are not used. */
function sourceOf(game: string): string {
  const folders = ['cards', 'engine', 'kits', 'bots', 'learn', 'simulate', `games/${game}`];
  const weights = join(ROOT, 'weights', `${game}.safetensors`);
  const learnt = existsSync(weights) ? readFileSync(weights, 'base64') : '';
  return learnt + folders.map((folder) => textIn(join(ROOT, 'src', folder))).join('');
}

function textIn(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => name.endsWith('.ts') && !name.includes('node_modules'));
  return files.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
}

async function kept<Result>(key: string[], measure: () => Result): Promise<Awaited<Result>> {
  const file = join(KEPT, createHash('sha256').update(key.join('\0')).digest('hex'));
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, JSON.stringify(await measure()));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

/** The chunks are of one size and on different deals, so their errors add in quadrature. */
async function measure(game: string, source: string, trial: Trial): Promise<Row> {
  const figures: Figure[] = [];
  for (let chunk = 1; chunk <= trial.chunks; chunk++) {
    showProgress(`     ${trial.name}: part ${chunk} of ${trial.chunks}`);
    const flags = `${trial.flags} --seed strength-${chunk}`;
    const play = () => simulate(trial.file?.() ?? game, flags);
    figures.push(trial.figureIn(await kept([source, trial.name, flags], play)));
  }
  showProgress('');
  const mean = figures.reduce((sum, each) => sum + each.mean, 0) / figures.length;
  const error = Math.hypot(...figures.map((each) => each.error)) / figures.length;
  const digits = error < 0.1 ? 3 : error < 0.5 ? 2 : 1;
  const measured = `${mean.toFixed(digits)} ± ${error.toFixed(digits)}${trial.unit}`;
  return { name: trial.name, measured, target: trial.target, ok: trial.meets({ mean, error }) };
}

async function rowsOf(game: string, source: string, trial: Trial | CustomTrial): Promise<Row[]> {
  if (typeof trial !== 'function') return [await measure(game, source, trial)];
  return kept([source, textIn(__dirname), String(trial)], trial);
}

async function main() {
  const sources = commandLine(TRIALS).names.map((game) => [game, sourceOf(game)]);
  mkdirSync(KEPT, { recursive: true });
  console.log('± is one standard error.');
  for (const [game, source] of sources) {
    console.log(`\n${game}`);
    for (const trial of await defaultExportOf<(Trial | CustomTrial)[]>(TRIALS, game)) {
      for (const row of await rowsOf(game, source, trial)) report(row);
    }
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
