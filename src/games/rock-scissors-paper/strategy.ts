import type { PastMove, Random, Strategy, Thinker } from '../../authoring';
import { ALL_HABITS, SIMPLE_HABITS } from './habits';
import { Learner } from './learner';
import { THROWS, beaterOf } from './rules';
import type { Seen, Table, Throw } from './rules';

/** Is told of each pair of throws in turn, and chooses from those alone. */
interface Student {
  add(mine: Throw, theirs: Throw): void;
  choose(random: Random): Throw;
}

function throwIn({ command }: PastMove): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/** Keeps a student in the notes, so that it reads each throw only once. */
function studying(start: () => Student): Thinker<Table> {
  return {
    think(situation) {
      const { t, moves, history, random } = situation;
      const notes = situation.notes(() => ({ student: start(), read: 0 }));
      // The history has both throws of each round, in seat order.
      for (; notes.read < history.length; notes.read += 2) {
        const [mine, theirs] = [notes.read + t.seat, notes.read + 1 - t.seat];
        notes.student.add(throwIn(history[mine]), throwIn(history[theirs]));
      }
      return moves.of(THROWS[notes.student.choose(random)]);
    },
  };
}

/** Beats the opponent's commonest throw so far. */
function counter(): Student {
  const counts = [0, 0, 0];
  return {
    add: (_mine, theirs) => void counts[theirs]++,
    choose: () => beaterOf(counts.indexOf(Math.max(...counts))),
  };
}

/** Gives a reason only if the throws on show bear it out. */
function explain(t: Seen, command: string): string | undefined {
  const recent = [...t.lasting.recent[t.seatAfter(t.seat)]].map(Number);
  const beaten = recent.filter((thrown) => THROWS[beaterOf(thrown)] === command);
  if (beaten.length < 3 || beaten.length < 0.7 * recent.length) return undefined;
  return `the dealer threw ${THROWS[beaten[0]]} in ${beaten.length} of the last ${recent.length}`;
}

export const strategy: Strategy<Table> = {
  easy: studying(counter),
  normal: studying(() => new Learner(SIMPLE_HABITS)),
  hard: studying(() => new Learner(ALL_HABITS)),
  explain,
};
