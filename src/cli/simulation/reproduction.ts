import type { Game } from '../../engine/define/game';
import { optionText } from '../../engine/table/options';
import { planFor, seedOfGame } from '../../simulate/plan';
import type { SimulationPlan } from '../../simulate/plan';
import { commandLine } from '../command-line';

/** The shortest run that ends with one of a plan's games: its deal alone, up to that rotation. */
export function commandToReproduce(game: Game, plan: SimulationPlan, index: number): string {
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
