import type { PastMove, Random, Strategy, Thinker } from '../../authoring';
import { ALL_HABITS, SIMPLE_HABITS } from './habits';
import { Learner } from './learner';
import { THROWS, beaterOf } from './rules';
import type { Seen, Table, Throw } from './rules';

const SPELL = 5000;

/** Is told of each pair of throws in turn, and chooses from those alone. */
interface Student {
  add(mine: Throw, theirs: Throw): void;
  choose(random: Random): Throw;
}

interface Notes {
  student: Student;
  /** Of the rounds that it is told, counted from 0. */
  first: number;
  next: number;
}

function throwIn({ command }: PastMove): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/**
 * Keeps a student in the notes, so that it is not told the whole run again at each throw. It learns
 * from the present spell of rounds and the one before, which bounds the work if the notes are lost.
 */
function studying(newStudent: () => Student, spell: number): Thinker<Table> {
  return {
    think(situation) {
      const { t, moves, history, random } = situation;
      // The history has both throws of each round, in seat order.
      const rounds = history.length / 2;
      const first = Math.max(0, rounds - (rounds % spell) - spell);
      const start = (): Notes => ({ student: newStudent(), first, next: first });
      const notes = situation.notes(start);
      if (notes.first !== first) Object.assign(notes, start());
      for (; notes.next < rounds; notes.next++) {
        const at = notes.next * 2;
        notes.student.add(throwIn(history[at + t.seat]), throwIn(history[at + 1 - t.seat]));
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
  easy: studying(counter, Infinity),
  normal: studying(() => new Learner(SIMPLE_HABITS), SPELL),
  hard: studying(() => new Learner(ALL_HABITS), SPELL),
  explain,
};
