import type { Random, Situation, Thinker } from '../../../authoring';
import { THROWS } from '../table';
import type { Table, Throw } from '../table';

/** Is told of each pair of throws in turn. */
interface Learner {
  add(mine: Throw, theirs: Throw): void;
}

/** Chooses from those throws alone. */
export interface Chooser extends Learner {
  choose(random: Random): Throw;
}

export function throwNamed(command: string): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/** Keeps a learner in the notes and tells it each round once, so that no throw costs more. */
export function caughtUp<L extends Learner>(situation: Situation<Table>, start: () => L): L {
  const { seat } = situation.t;
  const notes = situation.notes(() => ({ learner: start(), told: 0 }));
  // The history has both throws of each round, in seat order.
  const news = situation.movesFrom(notes.told).map(({ command }) => throwNamed(command));
  for (let at = 0; at < news.length; at += 2)
    notes.learner.add(news[at + seat], news[at + 1 - seat]);
  notes.told += news.length;
  return notes.learner;
}

export function fromHistory(newChooser: () => Chooser): Thinker<Table> {
  return {
    think(situation) {
      const { moves, random } = situation;
      return moves.of(THROWS[caughtUp(situation, newChooser).choose(random)]);
    },
  };
}
