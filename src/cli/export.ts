import type { PastGame } from '../engine/define/format';
import type { Table } from '../engine/table/table';
import { pastGameOf, readerOf } from '../room/past-game';
import type { RecordedMatch } from '../room/recorded-match';
import { capitalized } from '../text/english';
import { transcriptOf } from '../ui/line/transcript';

/** A match in its game's format, or else as a transcript. */
export function exportOf(recorded: RecordedMatch, { moves = false }): string {
  const { format } = recorded.game.definition;
  const reader = readerOf(recorded);
  const past = pastGameOf(recorded, reader);
  if (moves) return format?.writeMoves?.(past) ?? movesAsTyped(past);
  return format?.write(past) ?? transcriptOf(recorded, reader).join('\n');
}

function movesAsTyped({ steps }: PastGame<Table>): string {
  const lines: string[] = [];
  for (const { names, move } of steps()) {
    if (move === undefined) continue;
    lines.push(names.length > 1 ? `${capitalized(names[move.seat])}: ${move.text}` : move.text);
  }
  return lines.join('\n');
}
