import type { PastMove, Random, Thinker } from '../../../authoring';
import { THROWS } from '../table';
import type { Table, Throw } from '../table';

/** Is told of each pair of throws in turn, and chooses from those alone. */
export interface Chooser {
  add(mine: Throw, theirs: Throw): void;
  choose(random: Random): Throw;
}

interface Notes {
  chooser: Chooser;
  /** How many throws it has been told. */
  told: number;
}

function throwIn({ command }: PastMove): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/** Keeps a chooser in the notes and tells it each round once, so that no throw costs more. */
export function fromHistory(newChooser: () => Chooser): Thinker<Table> {
  return {
    think(situation) {
      const { t, moves, movesFrom, random } = situation;
      const notes = situation.notes((): Notes => ({ chooser: newChooser(), told: 0 }));
      // The history has both throws of each round, in seat order.
      const news = movesFrom(notes.told);
      for (let at = 0; at < news.length; at += 2) {
        notes.chooser.add(throwIn(news[at + t.seat]), throwIn(news[at + 1 - t.seat]));
      }
      notes.told += news.length;
      return moves.of(THROWS[notes.chooser.choose(random)]);
    },
  };
}
