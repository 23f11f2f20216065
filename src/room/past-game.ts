import type { Seat } from '../cards/card';
import type { PastGame, PastStep } from '../engine/define/format';
import type { LiveMatch } from '../engine/match/live-match';
import { seenByAll, seenFrom } from '../engine/table/seen';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import { WATCHER } from '../engine/view/scene';
import type { RecordedMatch } from './recorded-match';

/** Whose game an export tells, and whether it may show the others' cards too. */
export interface Reader {
  readonly seat: Seat;
  readonly seesAll: boolean;
}

/** An export may be passed on, so the hands of a shared game stay their holders' secret for good. */
export function readerOf({ finished, isShared, header }: RecordedMatch): Reader {
  return { seat: header.shared?.at === 'keyboard' ? WATCHER : 0, seesAll: finished && !isShared };
}

/** A match as its game's format is given it. */
export function pastGameOf(recorded: RecordedMatch, reader: Reader): PastGame<Table> {
  return { steps: () => stepsOf(recorded, reader) };
}

function* stepsOf(recorded: RecordedMatch, reader: Reader): Iterable<PastStep<Table>> {
  const match = recorded.dealAgain();
  yield stepOf(match, reader);
  for (const { move, round } of recorded.match.moves) {
    yield* dealsUpTo(round, match, reader);
    const made = match.journal.history(0).length;
    match.make(move);
    // In a simultaneous phase no move is made until the last is in.
    for (const [index, { seat }] of match.journal.history(0).slice(made).entries()) {
      const heard = match.journal.history(witnessOf(seat, reader, match));
      yield { ...stepOf(match, reader), move: heard[made + index] };
    }
  }
  yield* dealsUpTo(recorded.match.runner.table.round, match, reader);
}

function* dealsUpTo(round: number, match: LiveMatch, reader: Reader): Iterable<PastStep<Table>> {
  while (match.runner.table.round < round) {
    match.nextRound();
    yield stepOf(match, reader);
  }
}

function stepOf(match: LiveMatch, reader: Reader): PastStep<Table> {
  return { t: seenBy(reader, match), names: match.names };
}

function seenBy({ seat, seesAll }: Reader, { runner: { table } }: LiveMatch): Seen<Table> {
  if (seat === WATCHER) return seenByAll(table, 0, seesAll);
  return seenFrom(table, seat, seesAll ? 'all but the deck' : undefined);
}

/** A seat that knows as much of a move as the reader does. */
function witnessOf(mover: Seat, { seat, seesAll }: Reader, { runner }: LiveMatch): Seat {
  if (seesAll) return mover;
  return seat === WATCHER ? runner.table.seatAfter(mover) : seat;
}
