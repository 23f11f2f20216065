import { lineWidth, span } from '../drawing/text';
import type { Line } from '../drawing/text';

/** What each colour of chip is worth, the dearest first. */
const DENOMINATIONS = [
  [100, 'dearChip'],
  [25, 'middleChip'],
  [5, 'cheapChip'],
  [1, 'strong'],
] as const;
const MOST_CHIPS = 4;

/** A stake as the few chips that would make up most of it. */
function chipsOf(stake: number): Line {
  let left = Math.floor(stake);
  const chips = DENOMINATIONS.flatMap(([worth, ink]) => {
    const count = Math.floor(left / worth);
    left -= count * worth;
    return Array.from({ length: Math.min(count, MOST_CHIPS) }, () => span('●', ink));
  });
  return chips.slice(0, MOST_CHIPS);
}

/** Puts the chips for a stake before its words, if there is room for them. */
export function withChips(
  [first, ...rest]: readonly Line[],
  stake: number | undefined,
  width: number,
): Line[] {
  if (first === undefined) return [];
  const chips = chipsOf(stake ?? 0);
  const line = [...chips, span(' '), ...first];
  return [chips.length > 0 && lineWidth(line) <= width ? line : first, ...rest];
}
