import { existsSync } from 'node:fs';
import { findGame } from '../../catalog/catalog';
import { CODE_FILE } from '../../catalog/loader';
import type { Game } from '../../engine/define/game';
import { optionText } from '../../engine/table/options';
import { commandOf, isModule, joinBots, splitBots } from '../../simulate/bot-list';
import { planFor, seedOfGame } from '../../simulate/plan';
import type { SimulationPlan } from '../../simulate/plan';
import { GameFailure, Simulator } from '../../simulate/simulator';
import type { SimulationResults } from '../../simulate/simulator';
import { targetOf } from '../../store/folders';
import { commandLine } from '../command-line';
import type { MatchFlags } from '../flags';
import { OutputFile, print, printError, printJson } from '../output';
import { EXIT_INTERRUPTED, glyphsFor, threadsFor, watched } from '../progress';
import { beforeEnding } from '../signals';
import { BotProcesses } from '../simulation/bot-process';
import { CsvFile } from '../simulation/csv';
import { TextReport, jsonReport } from '../simulation/report';
import type { Glyphs } from '../simulation/report';

interface SimulateFlags extends MatchFlags {
  readonly bots?: string;
  readonly games?: number;
  readonly rounds?: number;
  readonly budget?: number;
  readonly timeout?: number;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly ascii?: boolean;
}

export async function runSimulate(source: string, flags: SimulateFlags): Promise<void> {
  const { game, file } = await findGame(source, printError);
  const bots = flags.bots === undefined ? undefined : splitBots(flags.bots);
  const plan = planFor(game, source, { ...flags, bots, rules: flags.rule, file });
  const glyphs = glyphsFor(flags);
  game.training?.().complaints.forEach(printError);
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
  const programs = plan.bots.some(commandOf) ? new BotProcesses(plan) : undefined;
  const stopGuarding = programs && beforeEnding(programs.kill);
  const simulation = new Simulator(
    plan,
    threadsFor(flags.threads),
    csv?.add.bind(csv),
    programs?.answer,
  );
  try {
    const results = await watched(simulation, glyphs);
    csv?.commit();
    return results;
  } finally {
    csv?.discard();
    await programs?.end();
    stopGuarding?.();
  }
}

function csvFor(path: string, plan: SimulationPlan, gameFile: string | undefined): CsvFile {
  const named = plan.bots.flatMap((bot) => commandOf(bot)?.match(/[^\s'"]+/g) ?? []);
  const sources = [gameFile ?? [], plan.bots.filter(isModule), named.filter(existsSync)].flat();
  // Any other source file may be one that these import.
  if (CODE_FILE.test(targetOf(path)) && existsSync(path)) sources.push(path);
  return new CsvFile(new OutputFile(path, sources), plan);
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
    ['bots', joinBots(plan.bots)],
    ['players', players === game.seats.initial ? undefined : players],
    ['seed', seedOfGame(plan, index)],
    ['games', (index % plan.rotations) + 1],
    ['rounds', rounds],
    ['budget', plan.budget],
    ['timeout', plan.timeout === usual.timeout ? undefined : plan.timeout],
    ...houseRules.map(([name, value]): [string, string] => [
      'rule',
      `${name}=${optionText(value)}`,
    ]),
  ];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, value]));
  return commandLine(['simulate', plan.source, ...words]);
}
