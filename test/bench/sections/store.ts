import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SeededRandom } from '../../../src/cards/random';
import { dealOn } from '../../../src/engine/match/match';
import { games } from '../../../src';
import { MAX_MOVES, MAX_SAVE_BYTES } from '../../../src/store/read-save';
import { Store } from '../../../src/store/store';
import { enterScratchHome, playOn, saveText, startRecorded } from '../../support/recorded-matches';
import type { Row } from '../rows';
import { timeOf, under } from '../timing';

/** A game that never ends: the bets are small, and nobody knocks. */
function longGame(id: string, moves: number) {
  const recorded = startRecorded(games[id], { rules: id === 'blackjack' ? { chips: 1e9 } : {} });
  const { match } = recorded;
  const random = new SeededRandom(id);
  for (; match.moves.length < moves; dealOn(match)) {
    const isBet = id === 'blackjack' && match.runner.legal().can('bet');
    const legal = isBet ? ['bet 10'] : match.legal().filter((move) => !/knock|gin/.test(move));
    recorded.play(legal[random.below(legal.length)], match.turn === 0 ? 'decision' : 'automatic');
  }
  return recorded;
}

function resuming(id: string, file: string): Row[] {
  const [short, long] = [10_000, 100_000].map((moves) => {
    writeFileSync(file, saveText(longGame(id, moves)));
    return timeOf([id, '--save', file]);
  });
  const ratio = { measured: `${(long / short).toFixed(1)}x`, target: '<= 12x' };
  return [
    under(`Resume 10,000 moves of ${id}`, short, 500),
    { name: `Resume 100,000 moves of ${id}`, ...ratio, ok: long <= 12 * short },
  ];
}

function refusing(file: string): Row[] {
  const text = saveText(longGame('rock-scissors-paper', 2));
  writeFileSync(file, text);
  appendFileSync(file, '{"seat":0,"moves":["rock"],"decision":true}\n'.repeat(MAX_MOVES));
  const tooLong = timeOf(['replay', file], 1);
  truncateSync(file, MAX_SAVE_BYTES + 1);
  return [
    under('Refuse a save of over 200,000 moves', tooLong, 1000),
    under('Refuse a save of over 20 MB', timeOf(['replay', file], 1), 1000),
  ];
}

/** The time to make and save a move late in a long game, over the time early in one. */
function saving(): Row {
  const recorded = startRecorded(games['rock-scissors-paper']);
  new Store(console.error).keep(recorded);
  const times = [1000, 2000, 20_000, 2000].map((moves) => {
    const start = performance.now();
    playOn(recorded, moves);
    return (performance.now() - start) / moves;
  });
  const [, early, , late] = times;
  const measured = `${late.toFixed(2)} ms, ${(late / early).toFixed(1)}x`;
  const name = 'Save a move after 23,000, against after 1,000';
  return { name, measured, target: '<= 2x', ok: late <= 2 * early };
}

export default async function store(): Promise<Row[]> {
  const { folder, leave } = enterScratchHome();
  const file = join(folder, 'game.jsonl');
  try {
    const endless = ['rock-scissors-paper', 'gin-rummy', 'blackjack'];
    const resumes = endless.flatMap((id) => resuming(id, file));
    return [...resumes, ...refusing(file), saving()];
  } finally {
    leave();
  }
}
