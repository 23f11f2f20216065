import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import clamp from 'lodash/clamp';
import { findGame } from '../../catalog/catalog';
import { CODE_FILE } from '../../catalog/loader';
import type { Game } from '../../engine/define/game';
import { optionText } from '../../engine/table/options';
import { isModule, planFor, seedOfGame } from '../../simulate/plan';
import type { SimulationPlan } from '../../simulate/plan';
import { GameFailure, Simulator } from '../../simulate/simulator';
import type { SimulationResults } from '../../simulate/simulator';
import { targetOf } from '../../store/folders';
import { DEFAULT_SETTINGS } from '../../store/settings';
import { clockText } from '../../text/english';
import { lookOf } from '../../ui/screen/drawing/theme';
import { commandLine } from '../command-line';
import type { MatchFlags } from '../flags';
import { OutputFile, print, printError, printJson } from '../output';
import { CsvFile } from '../simulation/csv';
import { ASCII, TextReport, UNICODE, jsonReport } from '../simulation/report';
import type { Glyphs } from '../simulation/report';

interface SimulateFlags extends MatchFlags {
  readonly bots?: string;
  readonly games?: number;
  readonly rounds?: number;
  readonly budget?: number;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly ascii?: boolean;
}

/** Each thread has its own copy of the program, so more than this are used only if asked for. */
const MOST_THREADS_BY_DEFAULT = 4;
const MOST_THREADS_PER_CORE = 4;
const EXIT_INTERRUPTED = 130;
const MILLISECONDS_PER_FRAME = 200;
const FRAMES_IN_A_FORECAST = 300;
const WIDEST_BAR = 30;
const ROOM_FOR_WORDS = 26;

export async function runSimulate(source: string, flags: SimulateFlags): Promise<void> {
  const { game, file } = await findGame(source, printError);
  const bots = flags.bots?.split(',');
  const plan = planFor(game, source, { ...flags, bots, rules: flags.rule, file });
  const glyphs = lookOf({ ...DEFAULT_SETTINGS, ascii: flags.ascii === true }, process.env).ascii
    ? ASCII
    : UNICODE;
  const csv = flags.csv === undefined ? undefined : csvFor(flags.csv, plan, file);
  const outcome = await simulate(plan, flags, glyphs, csv).catch((error: unknown) => {
    throw error instanceof GameFailure ? reproducible(error, game, plan) : error;
  });
  if (flags.json) printJson(jsonReport(game, plan, outcome));
  else print(String(new TextReport(game, plan, outcome, glyphs)));
  if (outcome.interrupted) process.exitCode = EXIT_INTERRUPTED;
}

async function simulate(
  plan: SimulationPlan,
  flags: SimulateFlags,
  glyphs: Glyphs,
  csv: CsvFile | undefined,
): Promise<SimulationResults> {
  const simulation = new Simulator(plan, threadsFor(flags.threads), csv?.add.bind(csv));
  const isWatched = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const eraseBar = isWatched ? showProgress(simulation, glyphs) : undefined;
  const interrupt = (): void => simulation.interrupt();
  process.on('SIGINT', interrupt);
  try {
    const results = await simulation.run();
    csv?.commit();
    return results;
  } finally {
    process.off('SIGINT', interrupt);
    eraseBar?.();
    csv?.discard();
  }
}

/** A bar with the time left. A run that is over at once shows none. Returns what erases it. */
function showProgress(simulation: Simulator, { full, empty }: Glyphs): () => void {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {eta_formatted}',
    formatTime: (seconds) => (Number.isFinite(seconds) ? `${clockText(seconds)} left` : ''),
    barsize: clamp((process.stderr.columns || 80) - ROOM_FOR_WORDS, 1, WIDEST_BAR),
    barCompleteChar: full,
    barIncompleteChar: empty,
    etaBuffer: FRAMES_IN_A_FORECAST,
    // The line is then cut to fit, and the terminal's own wrapping is left on.
    linewrap: true,
    clearOnComplete: true,
  });
  const timer = setInterval(() => {
    if (bar.isActive) bar.update(simulation.progress);
    else bar.start(1, simulation.progress);
  }, MILLISECONDS_PER_FRAME);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}

function csvFor(path: string, plan: SimulationPlan, gameFile: string | undefined): CsvFile {
  const sources = [gameFile ?? [], plan.bots.filter(isModule)].flat();
  // Any other source file may be one that these import.
  if (CODE_FILE.test(targetOf(path)) && existsSync(path)) sources.push(path);
  return new CsvFile(new OutputFile(path, sources), plan);
}

function threadsFor(asked: number | undefined): number {
  const cores = availableParallelism();
  if (asked === undefined) return Math.min(cores, MOST_THREADS_BY_DEFAULT);
  return Math.min(asked, cores * MOST_THREADS_PER_CORE);
}

function reproducible({ index, message }: GameFailure, game: Game, plan: SimulationPlan): Error {
  const command = commandToReproduce(game, plan, index);
  return new Error(`Game ${index + 1} failed. ${message}\nTo see it again: ${command}`);
}

/** The shortest run that ends with one of a plan's games: its deal alone, up to that rotation. */
function commandToReproduce(game: Game, plan: SimulationPlan, index: number): string {
  const { players, rules, rounds } = plan.setup;
  const usual = planFor(game, plan.source, { players });
  const houseRules = Object.entries(rules).filter(
    ([name, value]) => value !== usual.setup.rules[name],
  );
  const flags: [string, string | number | undefined][] = [
    ['bots', plan.bots.join(',')],
    ['players', players === game.seats.initial ? undefined : players],
    ['seed', seedOfGame(plan, index)],
    ['games', (index % plan.rotations) + 1],
    ['rounds', rounds],
    ['budget', plan.budget],
    ...houseRules.map(([name, value]): [string, string] => [
      'rule',
      `${name}=${optionText(value)}`,
    ]),
  ];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, value]));
  return commandLine(['simulate', plan.source, ...words]);
}
