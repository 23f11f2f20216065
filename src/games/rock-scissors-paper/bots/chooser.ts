import type { PastMove, Random, Thinker } from '../../../authoring';
import { THROWS } from '../table';
import type { Table, Throw } from '../table';

/** In rounds. See `fromHistory`. */
export const WINDOW = 5000;

/** Is told of each pair of throws in turn, and chooses from those alone. */
export interface Chooser {
  add(mine: Throw, theirs: Throw): void;
  choose(random: Random): Throw;
}

interface Notes {
  chooser: Chooser;
  /** Of the rounds that it is told, counted from 0. */
  first: number;
  next: number;
}

function throwIn({ command }: PastMove): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/**
 * Keeps a chooser in the notes, so that it is not told the whole run again at each throw. It learns
 * from this window of rounds and the one before, which bounds the work if the notes are lost.
 */
export function fromHistory(newChooser: () => Chooser, window: number): Thinker<Table> {
  return {
    think(situation) {
      const { t, moves, history, random } = situation;
      // The history has both throws of each round, in seat order.
      const rounds = history.length / 2;
      const first = Math.max(0, rounds - (rounds % window) - window);
      const start = (): Notes => ({ chooser: newChooser(), first, next: first });
      const notes = situation.notes(start);
      if (notes.first !== first) Object.assign(notes, start());
      for (; notes.next < rounds; notes.next++) {
        const at = notes.next * 2;
        notes.chooser.add(throwIn(history[at + t.seat]), throwIn(history[at + 1 - t.seat]));
      }
      return moves.of(THROWS[notes.chooser.choose(random)]);
    },
  };
}
