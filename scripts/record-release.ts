// Records seeded matches from a build, for test/released to replay.
// Usage: ts-node scripts/record-release.ts BUILT_CHECKOUT NAME
// The outside modules to record must already be in test/fixtures/released/NAME.
import { readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { RELEASES, botsFor, digestOf, fieldsOf, gameFor } from '../test/support/released';

const MOST_MOVES = 160;
const [checkout, name] = process.argv.slice(2);
const library = createRequire(__filename)(resolve(checkout));
const folder = join(RELEASES, name);

/** The fewest seats and the most, and then each option at a value that is not its default. */
function setupsOf(game) {
  const { min, max, initial } = game.seats;
  const unusual = Object.entries(game.options).map(([option, { examples, initial: usual }]) => ({
    players: initial,
    rules: { [option]: examples.findLast((value) => value !== usual(initial)) },
  }));
  return [{ players: min }, { players: max }, ...unusual];
}

function record(game, start) {
  const match = library.createMatch(game, start.options);
  const bots = botsFor(library, game, start);
  const recording = { ...start, fields: fieldsOf(match.view(0)), moves: [], digests: [] };
  recording.digests.push(digestOf(match, recording));
  while (!match.over && recording.moves.length < MOST_MOVES) {
    recording.moves.push(bots[match.turn].choose(match.observe(match.turn)));
    match.play(recording.moves.at(-1));
    recording.digests.push(digestOf(match, recording));
  }
  return { ...recording, digests: recording.digests.join(' ') };
}

async function main() {
  const modules = readdirSync(folder).filter((file) => /\.[jt]s$/.test(file));
  const lines = [];
  for (const id of [...Object.keys(library.games), ...modules]) {
    const game = await gameFor(library, folder, id);
    const levels = game.definition.strategy?.easy ? ['easy', 'random'] : ['random'];
    setupsOf(game).forEach((setup, index) => {
      const options = { seed: `released ${index}`, ...setup };
      const level = levels[index % levels.length];
      lines.push(`${JSON.stringify(record(game, { game: id, options, level }))}\n`);
    });
  }
  writeFileSync(join(folder, 'matches.jsonl'), lines.join(''));
}

void main();
