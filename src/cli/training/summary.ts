import clamp from 'lodash/clamp';
import { quickEasy } from '../../bots/levels';
import { gameFrom, originOf } from '../../catalog/catalog';
import type { Trainer } from '../../learn/training/trainer';
import { planFor } from '../../simulate/plan';
import { Simulator } from '../../simulate/simulator';
import type { Results } from '../../simulate/tally';
import { shownPath } from '../../text/describe-error';
import { clockText, counted, listOf } from '../../text/english';
import { USUAL_MINUTES } from '../flags';
import { threadsFor } from '../progress';
import { many } from '../simulation/report';
import type { Glyphs } from '../simulation/report';
import type { TrainingRun } from './run';

/** Each rival is played for this share of the time that training took, within these bounds. */
const TRIAL_SHARE = 0.05;
const TRIAL_SECONDS = [1, 20] as const;
/** A slow rival gets the time again, up to so often, for the sake of a figure that means something. */
const MOST_WAITS = 3;
const ENOUGH_ROUNDS = 50;
const FEWEST_ROUNDS = 16;
const MOST_ROUNDS = 4000;

/** How the trained opponent did in single rounds against a table of another bot. */
interface Trial {
  readonly rounds: number;
  readonly score: number | null;
  readonly scoreError: number | null;
  readonly rivalScore: number | null;
}

type Trials = Readonly<Record<string, Trial>>;

export async function trialsOf(run: TrainingRun, secondsTrained: number): Promise<Trials> {
  const seconds = clamp(TRIAL_SHARE * secondsTrained, ...TRIAL_SECONDS);
  const isAlone = run.setup.players === 1;
  const trials: Record<string, Trial> = {};
  for (const rival of ['easy', 'untrained']) {
    const { games, bots } = await simulated(
      run,
      isAlone ? ['trained'] : ['trained', rival],
      seconds,
    );
    const [own, other] = isAlone
      ? [bots[0], ...(await simulated(run, [rival], seconds)).bots]
      : bots;
    const { meanScore: score, meanScoreError: scoreError } = own;
    trials[rival] = { rounds: games, score, scoreError, rivalScore: other.meanScore };
  }
  return trials;
}

async function simulated(run: TrainingRun, bots: string[], seconds: number): Promise<Results> {
  const { source, entry, setup, flags } = run;
  // Loaded again, for the sake of the weights that have just been written.
  const game = await gameFrom(originOf(entry));
  const table = { players: setup.players, rules: flags.rule, seed: 'trial', rounds: 1 };
  const plan = planFor(game, source, { ...table, bots, games: MOST_ROUNDS, file: entry.file });
  const simulator = new Simulator(plan, threadsFor(flags.threads));
  let waits = 0;
  const timer = setInterval(() => {
    const wanted = ++waits < MOST_WAITS ? ENOUGH_ROUNDS : FEWEST_ROUNDS;
    if (simulator.progress * MOST_ROUNDS >= wanted) simulator.interrupt();
  }, 1000 * seconds);
  return simulator.run().finally(() => clearInterval(timer));
}

export function openingOf({ entry, flags, inForce, threads }: TrainingRun): string {
  const { rounds, minutes = USUAL_MINUTES } = flags;
  const length = rounds ? many(rounds, 'round') : counted(minutes, 'minute');
  const start = inForce ? `going on from ${shownPath(inForce)}` : 'from nothing';
  const plan = `Training ${entry.game.title} for ${length} on ${counted(threads, 'thread')}, ${start}.`;
  return `${plan}\nCtrl-C stops, and keeps the best so far.`;
}

export function jsonSummaryOf(run: TrainingRun, trainer: Trainer, against: Trials): object {
  const { entry, setup, threads, inForce: file = null } = run;
  const { rounds, decisions, seconds, curve, hasSaved: saved } = trainer;
  const asked = { game: entry.game.id, seed: setup.seed, threads };
  return { ...asked, rounds, decisions, seconds, file, saved, curve, against };
}

export function summaryOf(run: TrainingRun, trainer: Trainer, against: Trials): string[] {
  const { game } = run.entry;
  const { rounds, decisions, seconds, curve } = trainer;
  const rival = quickEasy(game) ? 'easy' : 'random play';
  const trials = Object.entries(against).map(([name, each]) => trialLine(name, each, run.glyphs));
  const own = (['normal', 'hard'] as const).filter((level) => game.definition.strategy?.[level]);
  return [
    `Played ${many(rounds, 'round')} and ${many(decisions, 'decision')} in ${clockText(seconds)}.`,
    curve.length > 0 && `Lead a round over ${rival}, as it learnt: ${run.curveOf(trainer)}`,
    ...trials,
    trials.length > 0 && game.layout.lowScoreWins && 'A low score is better.',
    fateOfWeights(run, trainer),
    own.length > 0 &&
      `${game.title} keeps its own ${listOf(own)}. In simulate, this bot is "trained".`,
  ].filter((line) => line !== false);
}

function fateOfWeights({ inForce }: TrainingRun, { hasSaved }: Trainer): string {
  if (inForce === undefined) return 'Nothing was learnt yet.';
  const file = shownPath(inForce);
  return hasSaved ? `Saved ${file}.` : `Nothing clearly beat ${file}, so it stays.`;
}

function trialLine(rival: string, trial: Trial, { plusMinus }: Glyphs): string {
  const { rounds, score, scoreError, rivalScore } = trial;
  if (score === null || rivalScore === null) return `Against ${rival}, no round was finished.`;
  const margin = scoreError === null ? '' : ` ${plusMinus} ${scoreError.toFixed(2)}`;
  const scores = `${score.toFixed(2)}${margin} to ${rivalScore.toFixed(2)}`;
  return `Against ${rival} it scores ${scores}, over ${many(rounds, 'round')}.`;
}
