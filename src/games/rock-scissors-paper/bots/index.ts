import type { Appraisal, Move, Random, Situation, Strategy, Thinker } from '../../../authoring';
import { THROWS, beaterOf } from '../rules';
import type { Table, Throw } from '../rules';
import { Forecaster } from './forecaster';
import { ALL_PATTERNS, SIMPLE_PATTERNS } from './patterns';

/** Is told of each pair of throws in turn. */
interface Learner {
  add(mine: Throw, theirs: Throw): void;
}

/** Chooses from those throws alone. */
interface Chooser extends Learner {
  choose(random: Random): Throw;
}

function throwNamed(command: string): Throw {
  return (THROWS as readonly string[]).indexOf(command);
}

/** Keeps a learner in the notes and tells it each round once, so that no throw costs more. */
function caughtUp<L extends Learner>(situation: Situation<Table>, start: () => L): L {
  const { seat } = situation.t;
  const notes = situation.notes(() => ({ learner: start(), told: 0 }));
  // The history has both throws of each round, in seat order.
  const news = situation.movesFrom(notes.told).map(({ command }) => throwNamed(command));
  for (let at = 0; at < news.length; at += 2)
    notes.learner.add(news[at + seat], news[at + 1 - seat]);
  notes.told += news.length;
  return notes.learner;
}

function fromHistory(newChooser: () => Chooser): Thinker<Table> {
  return {
    think(situation) {
      const { moves, random } = situation;
      return moves.of(THROWS[caughtUp(situation, newChooser).choose(random)]);
    },
  };
}

/** Beats the opponent's commonest throw so far. */
function counter(): Chooser {
  const counts = [0, 0, 0];
  return {
    add: (_mine, theirs) => void counts[theirs]++,
    choose: () => beaterOf(counts.indexOf(Math.max(...counts))),
  };
}

const easy = fromHistory(counter);

/** Looks for the few patterns that people most often fall into. */
const normal = fromHistory(() => new Forecaster(SIMPLE_PATTERNS));

/** Looks for every pattern, including those of an opponent who is predicting it in turn. */
const hard = fromHistory(() => new Forecaster(ALL_PATTERNS));

/** Gives a reason only if the throws on show bear it out. */
const explain: Strategy<Table>['explain'] = (t, command) => {
  const recent = [...t.lasting.recent[t.seatAfter(t.seat)]].map(Number);
  const beaten = recent.filter((thrown) => THROWS[beaterOf(thrown)] === command);
  if (beaten.length < 3 || beaten.length < 0.7 * recent.length) return undefined;
  const who = t.seat === 0 ? 'the dealer' : 'your opponent';
  return `${who} threw ${THROWS[beaten[0]]} in ${beaten.length} of the last ${recent.length}`;
};

/** The chance, before any throw, that the forecasts will be worth anything. */
const FIRST_BELIEF = 0.01;
/** The chance at each throw that this changes, which keeps the belief short of certainty. */
const CHANGE_RATE = 1e-6;
/**
 * A review adds two errors as if they were independent. The three throws' gains sum to nothing, so
 * a difference between two of them varies by this much more.
 */
const OPPOSED = 1.5;

/**
 * A player loses nothing by acting on a pattern that is only chance, but a review must not blame
 * anyone for missing one. So it believes the forecasts only as far as they have beaten chance over
 * the whole match.
 */
class Appraiser {
  private readonly forecaster = new Forecaster(ALL_PATTERNS);
  private belief = FIRST_BELIEF;

  add(mine: Throw, theirs: Throw): void {
    const foreseen = this.belief * this.forecaster.chanceOf(theirs);
    const belief = foreseen / (foreseen + (1 - this.belief) / THROWS.length);
    this.belief = belief + CHANGE_RATE * (1 - 2 * belief);
    this.forecaster.add(mine, theirs);
  }

  appraise(thrown: Throw): Appraisal {
    const mean = this.belief * this.forecaster.gainOf(thrown);
    const variance = this.belief * this.forecaster.meanSquareOfGain(thrown) - mean * mean;
    return { mean, error: Math.sqrt(OPPOSED * variance) };
  }
}

/** Prices each throw by what the earlier ones let a player forecast. */
function appraise(situation: Situation<Table>, given: readonly Move[]): Appraisal[] {
  const appraiser = caughtUp(situation, () => new Appraiser());
  return given.map((move) => appraiser.appraise(throwNamed(situation.moves.commandOf(move))));
}

export const strategy: Strategy<Table> = { easy, normal, hard, explain, review: { appraise } };
