import { runInNewContext } from 'node:vm';
import { SeededRandom } from '../cards/random';
import type { Seed } from '../cards/random';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { MatchOptions } from '../engine/define/setup';
import { SetupError, checkOptions, demandGame, described } from '../engine/errors';
import type { OptionValues } from '../engine/table/options';
import { declarationFaults } from './declaration';
import { GameLengths, runFast } from './endings';
import { Findings, faultFrom } from './faults';
import type { Finding } from './faults';
import { inspectInstructions } from './presentation';
import { InspectionSchedule, Probes } from './probes';
import type { Draw } from './probes';
import { demandRepeatable, recordGame } from './repeatability';
import { RuleTimer } from './slow-rules';
import { Mover, Outcomes, SensibleMover, Trial, policiesOf } from './trial';

export interface CheckOptions {
  /** The default is 40, or more if that many cannot cover the game's seats and options. */
  readonly games?: number;
  /** The default is fixed, so a check gives the same answer every time. */
  readonly seed?: Seed;
  /** Only this number of seats, instead of each in turn. */
  readonly players?: number;
  /** Options to hold still while the others vary. */
  readonly rules?: OptionValues;
  /** @internal Milliseconds before a rule is taken to be stuck in a loop. */
  readonly patience?: number;
  /** @internal In milliseconds, for timing the rules. */
  readonly clock?: () => number;
  /** @internal The command line gives this, so that the library need not hold the screens. */
  readonly draw?: Draw;
}

export interface CheckReport {
  /** How many games were played, and the moves in them. */
  readonly games: number;
  readonly moves: number;
  /** Empty if the game passes. */
  readonly findings: Finding[];
  /** What is worth knowing but is no fault, such as that no game was ever won. */
  readonly notes: string[];
}

const FAST_RUN = { rounds: 2000, moves: 3000 };
const GAMES_TO_THE_END = 6;
/** One game in so many is played by the `normal` opponent, if that is no quick policy. */
const SENSIBLE_GAME_EVERY = 8;

class Checker {
  private readonly findings: Findings;
  private readonly outcomes = new Outcomes();
  private readonly schedule = new InspectionSchedule();
  private readonly timer: RuleTimer;
  private readonly game: Game;
  private games = 0;
  private moves = 0;

  constructor(
    game: Game,
    private readonly options: CheckOptions,
  ) {
    this.timer = new RuleTimer(game, options.clock);
    this.game = this.timer.game;
    this.findings = new Findings(game.layout.pack);
  }

  run(): CheckReport {
    const { game, options, findings } = this;
    for (const fault of declarationFaults(game)) findings.add(fault);
    for (const setup of setupsToTry(game, options)) {
      const trial = new Trial(game, setup, findings, this.outcomes);
      if (!this.guard(trial, () => this.examine(trial))) break;
    }
    const counts = seatCounts(game, options);
    for (const players of new Set([counts[0], counts[counts.length - 1]])) {
      if (findings.list().every(isCosmetic)) this.playToTheEnd(players);
    }
    const hasGoal = game.definition.winners !== undefined;
    this.outcomes.conclude(findings, { seats: counts[counts.length - 1], hasGoal });
    return {
      games: this.games,
      moves: this.moves,
      findings: findings.list(),
      notes: [...findings.notes(), ...this.timer.notes()],
    };
  }

  private examine(trial: Trial): void {
    const mover = this.moverFor(trial, this.games++);
    const isSound = trial.passes('exception', () => {
      const script = recordGame(trial, mover);
      demandRepeatable(trial, script);
      new Probes(trial, this.schedule, this.options.draw).run(script);
    });
    this.moves += trial.moves.length;
    trial.moves = [];
    if (!isSound || this.findings.has('endless-round')) return;
    trial.passes('help', () => inspectInstructions(this.game, trial.setup));
    trial.passes('exception', () => runFast(trial, mover, FAST_RUN));
    this.moves += trial.moves.length;
  }

  /** Every other game is random. The rest go to the game's own players in turn. */
  private moverFor(trial: Trial, index: number): Mover {
    if (index % 2 === 0) return new Mover(trial, undefined);
    const policies = policiesOf(this.game);
    const policy = policies.at((index >> 1) % policies.length);
    const thinks = typeof this.game.definition.strategy?.normal !== 'function';
    const isSensible = thinks && index % SENSIBLE_GAME_EVERY === 3;
    return isSensible ? new SensibleMover(trial, policy) : new Mover(trial, policy);
  }

  private playToTheEnd(players: number): void {
    const { game, options } = this;
    const lengths = new GameLengths();
    const games = Math.min(this.games, GAMES_TO_THE_END);
    for (let index = 0; index < games && lengths.ended === index; index++) {
      const setup = { seed: seedOf(options, index), players, rules: { ...options.rules } };
      const trial = new Trial(game, setup, this.findings, this.outcomes);
      const measure = (): void => lengths.measure(trial, new Mover(trial, policiesOf(game)[0]));
      this.guard(trial, () => trial.passes('exception', measure));
    }
  }

  private guard(trial: Trial, work: () => void): boolean {
    const { timer, options } = this;
    timer.restart();
    timer.onSlow = (fault) => trial.record(fault, 'slow');
    return guarded(trial, timer, options.patience ?? PATIENCE_MS, work) && !timer.fault;
  }
}

/** Whether play can go on in spite of it. */
function isCosmetic({ kind }: Finding): boolean {
  return ['keys', 'help', 'wording', 'leak', 'refusal', 'display', 'screen'].includes(kind);
}

/**
 * Plays seeded games over the game's seat counts and options, and reports what is wrong with it.
 * @example
 * it('passes the checker', () => assert.deepEqual(checkGame(game).findings, []));
 */
export function checkGame(game: Game, options: CheckOptions = {}): CheckReport {
  demandGame('checkGame', game);
  checkOptions('checkGame', options, [
    'games',
    'seed',
    'players',
    'rules',
    'patience',
    'clock',
    'draw',
  ]);
  const { games = 1, players, rules } = options;
  if (!Number.isInteger(games) || games < 1) {
    throw new SetupError(`The games must be a whole number from 1 up, not ${described(games)}.`);
  }
  // The caller's mistakes are thrown, not reported. The game's own `pack` is left out.
  resolveSetup({ ...game, layout: { ...game.layout, cards: () => [] } }, { players, rules });
  return new Checker(game, options).run();
}

const FEWEST_GAMES = 40;

function seatCounts({ seats }: Game, { players }: CheckOptions): readonly number[] {
  return players ? [players] : seats.counts;
}

/** Every seat count, then each option's every example alone, then mixtures. */
function* setupsToTry(game: Game, fixed: CheckOptions): Iterable<MatchOptions> {
  const random = new SeededRandom(`setups ${fixed.seed ?? ''}`);
  const counts = seatCounts(game, fixed);
  const free = Object.entries(game.options).filter(([name]) => fixed.rules?.[name] === undefined);
  const singles = free.flatMap(([name, { examples }]) => examples.map((v) => ({ [name]: v })));
  const planned: OptionValues[] = [...counts.map(() => ({})), ...singles];
  const mixture = (): OptionValues =>
    Object.fromEntries(
      free
        .filter(() => random.below(2) === 0)
        .map(([name, { examples }]) => [name, examples[random.below(examples.length)]]),
    );
  const games = fixed.games ?? Math.max(FEWEST_GAMES, 2 * planned.length);
  for (let index = 0; index < games; index++) {
    const players = counts[index < counts.length ? index : random.below(counts.length)];
    const rules = { ...(planned[index] ?? mixture()), ...fixed.rules };
    yield { seed: seedOf(fixed, index), players, rules };
  }
}

function seedOf({ seed }: CheckOptions, index: number): string {
  return seed === undefined ? `${index + 1}` : `${seed}-${index + 1}`;
}

/** Far longer than any game takes, on however busy a machine. */
const PATIENCE_MS = 60_000;

/** Runs the work, unless a rule loops for ever. Returns whether it finished. */
function guarded(trial: Trial, timer: RuleTimer, patience: number, work: () => void): boolean {
  const restore = watchForChance(trial);
  try {
    // A script's time limit is the one way to interrupt code that never yields.
    runInNewContext('work()', { work }, { timeout: patience });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    trial.record(timer.blame(patience), 'endless-round');
    return false;
  } finally {
    restore();
  }
}

/* eslint-disable no-restricted-properties -- Watching the call gives its line, as no replay can. */
function watchForChance(trial: Trial): () => void {
  const original = Math.random;
  Math.random = () => {
    Math.random = original;
    trial.record(faultFrom(new Error('Math.random() was called.'), 'chance'), 'chance');
    return original();
  };
  return () => void (Math.random = original);
}
