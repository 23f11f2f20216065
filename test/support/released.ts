// What a program can see of a match through the library. A release records it, and later versions
// must give the same. They may add fields to a view, so only the recorded ones are compared.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';

export const RELEASES = join(__dirname, '../fixtures/released');

/** A bundled game by its id, or else the module of that name in the release's folder. */
export async function gameFor(library, folder, name) {
  if (!/\.[jt]s$/.test(name)) return library.games[name];
  const filename = join(folder, name);
  const options = { virtualModules: { cardtable: library }, fsCache: false, moduleCache: false };
  const how = { filename, async: true, forceTranspile: true };
  const loaded = await createJiti(filename, options).evalModule(
    readFileSync(filename, 'utf8'),
    how,
  );
  return loaded.default ?? loaded;
}

/** The paths of a view's fields: "round", "piles.deck". */
export function fieldsOf(view) {
  return Object.entries(view).flatMap(([name, value]) =>
    value !== null && typeof value === 'object' && !Array.isArray(value)
      ? Object.keys(value).map((key) => `${name}.${key}`)
      : [name],
  );
}

/** A digest of the position from every seat. A module's narration is its own, so it counts too. */
export function digestOf(match, { game, fields }) {
  const seats = match.scores.map((_, seat) => {
    const view = match.view(seat);
    const values = fields.map((path) => path.split('.').reduce((part, key) => part[key], view));
    return [values, game.includes('.') ? match.log(seat).slice(-20) : []];
  });
  const position = [match.turn, match.over, match.scores, match.winners, match.legal(), seats];
  return createHash('sha256').update(JSON.stringify(position)).digest('base64url').slice(0, 5);
}

/** One for each seat. `random` and a game's own `easy` never change, so their moves are kept too. */
export function botsFor(library, game, { level, options }) {
  const botFor = (_, seat) => library.createBot(game, level, { seed: `${options.seed} ${seat}` });
  return Array.from({ length: options.players }, botFor);
}
