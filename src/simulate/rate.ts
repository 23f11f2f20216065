import type { Game } from '../engine/define/game';
import { valuesForRules } from '../engine/table/options';
import type { SimulationPlan } from './plan';
import type { Performance, Results } from './tally';

interface Rate {
  readonly name: string;
  readonly mean: number;
  readonly error: number | null;
}

/** A bot's gain in its game's own unit. Only an endless game has a set number of rounds to divide by. */
export function rateOf(
  game: Game,
  { setup, endless }: SimulationPlan,
  { games, rounds }: Pick<Results, 'games' | 'rounds'>,
  { meanScore, meanScoreError }: Performance,
): Rate | undefined {
  const { rate } = game.definition.simulation ?? {};
  if (rate === undefined || !endless || meanScore === null) return undefined;
  const options = valuesForRules(game.options, setup.rules);
  const inUnit = (score: number): number => rate.of((score * games) / rounds, options);
  const mean = inUnit(meanScore);
  const error =
    meanScoreError === null ? null : Math.abs(inUnit(meanScore + meanScoreError) - mean);
  return { name: rate.name, mean, error };
}
