import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import type { MatchOptions } from '../engine/define/setup';
import type { OptionValues } from '../engine/table/options';

const FEWEST_GAMES = 40;

/** What the user has fixed. The rest varies from game to game. */
interface Fixed extends Pick<MatchOptions, 'seed' | 'players' | 'rules'> {
  readonly games?: number;
}

export function seatCounts({ seats: { min, max } }: Game, { players }: Fixed): number[] {
  return players ? [players] : Array.from({ length: max - min + 1 }, (_, extra) => min + extra);
}

/** Every seat count, then each option's every example alone, then mixtures. */
export function* setupsToTry(game: Game, fixed: Fixed): Iterable<MatchOptions> {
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

export function seedOf({ seed }: Fixed, index: number): string {
  return seed === undefined ? `${index + 1}` : `${seed}-${index + 1}`;
}
