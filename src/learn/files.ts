import { extname, join } from 'node:path';
import type { Game } from '../engine/define/game';

export const WEIGHTS_EXTENSION = '.safetensors';

/** Where the weights that come with cardtable would be, from the bundle or from the source. */
export function shippedWeightsOf({ id }: Pick<Game, 'id'>): string {
  const root = join(__dirname, extname(__filename) === '.ts' ? '../..' : '..');
  return join(root, 'weights', id + WEIGHTS_EXTENSION);
}
