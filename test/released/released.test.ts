import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import * as library from '../../src/index';
import { RELEASES, botsFor, digestOf, gameFor } from '../support/released';
import { run } from '../support/run';

// Seeded matches, as they were recorded. After a deliberate change: scripts/record-release.ts.
for (const release of readdirSync(RELEASES)) {
  const folder = join(RELEASES, release);
  const lines = readFileSync(join(folder, 'matches.jsonl'), 'utf8').trim().split('\n');
  const recordings = lines.map((line) => JSON.parse(line));

  describe(`programs written for ${release}`, () => {
    for (const name of new Set(recordings.map(({ game }) => game))) {
      it(`play the same matches of ${name}`, async () => {
        const game = await gameFor(library, folder, name);
        for (const recording of recordings.filter((each) => each.game === name)) {
          const match = library.createMatch(game, recording.options);
          const bots = botsFor(library, game, recording);
          recording.digests.split(' ').forEach((digest, step) => {
            const where = `${JSON.stringify(recording.options)}, after ${step} moves`;
            expect(digestOf(match, recording), where).to.equal(digest);
            if (step === recording.moves.length) return;
            const chosen = bots[match.turn].choose(match.observe(match.turn));
            expect(chosen, where).to.equal(recording.moves[step]);
            match.play(chosen);
          });
        }
      });
    }

    for (const name of readdirSync(folder).filter((file) => /\.[jt]s$/.test(file))) {
      it(`still load ${name}, which passes the checker`, () => {
        const { status, stdout } = run(['check', join(folder, name), '--games', '2']);
        expect(stdout).to.include('passes');
        expect(status).to.equal(0);
      });
    }
  });
}
