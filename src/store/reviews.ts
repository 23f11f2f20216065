import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { MatchId } from '../room/records';
import { itemsOf, jsonLines } from './json-stream';
import { MEGABYTE, appendText, makeFolder, readTextFile } from './text-file';

const MAX_BYTES = 100 * MEGABYTE;

/** One line of the reviews file: what the mistakes of a finished game cost. */
const Reviewed = v.object({
  version: v.literal(1),
  id: MatchId,
  unit: v.string(),
  decisions: v.number(),
  cost: v.number(),
});
export type Reviewed = v.InferOutput<typeof Reviewed>;

/** By match. A line that cannot be read is passed over, since a review can be made again. */
export function readReviews(file: string): Map<string, Reviewed> {
  const text = existsSync(file) ? readTextFile(file, MAX_BYTES, 'anywhere') : '';
  const lines = [...itemsOf(text)].map(({ value }) => v.safeParse(Reviewed, value));
  return new Map(lines.flatMap(({ success, output }) => (success ? [[output.id, output]] : [])));
}

export function addReview(file: string, review: Reviewed): void {
  makeFolder(dirname(file));
  appendText(file, jsonLines([review]));
}
