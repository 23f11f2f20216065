// `stats` and `drill` over a long record. Every game has its save, its review, three mistakes and an answer.

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { userFolders } from '../../../src/store/folders';
import { jsonLines } from '../../../src/store/json-stream';
import { enterScratchHome } from '../../support/recorded-matches';
import type { Row } from '../rows';
import { timeOf, under } from '../timing';

const STORED = join(__dirname, '../../fixtures/stored/rated');
const COMMANDS = ['stats', 'drill'];

function lastLineOf(name: string, having: string) {
  const lines = readFileSync(join(STORED, name), 'utf8').split('\n');
  return JSON.parse(lines.findLast((line) => line.includes(having)));
}

function timesWith(length: number): number[] {
  const [result, review] = ['statistics', 'reviews'].map((name) =>
    lastLineOf(`${name}.jsonl`, 'f20d3cc1'),
  );
  const answer = {
    ...lastLineOf('drills.jsonl', 'due'),
    game: result.game,
    step: review.mistakes[0],
  };
  const { leave } = enterScratchHome();
  const { finished, statistics, reviews, drillLog } = userFolders();
  const names = Array.from({ length }, (_, i) => ({
    id: crypto.randomUUID(),
    save: `blackjack.${i}.jsonl`,
  }));
  try {
    mkdirSync(finished, { recursive: true });
    for (const { save } of names)
      symlinkSync(join(STORED, 'finished', result.save), join(finished, save));
    writeFileSync(statistics, jsonLines(names.map((name) => ({ ...result, ...name }))));
    writeFileSync(reviews, jsonLines(names.map(({ id }) => ({ ...review, id }))));
    writeFileSync(drillLog, jsonLines(names.map((name) => ({ ...answer, ...name }))));
    return COMMANDS.map((command) => timeOf([command]));
  } finally {
    leave();
  }
}

export default function* record(): Iterable<Row> {
  const [short, long] = [10_000, 100_000].map(timesWith);
  for (const [i, command] of COMMANDS.entries()) {
    yield under(`${command} over 10,000 games`, short[i], 1000);
    const ratio = { measured: `${(long[i] / short[i]).toFixed(1)}x`, target: '<= 10x' };
    yield { name: `${command} over 100,000 games`, ...ratio, ok: long[i] <= 10 * short[i] };
  }
}
