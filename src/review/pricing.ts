import { leadInPoints } from '../bots/guide';
import type { Game } from '../engine/define/game';
import type { Reviewing } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { counted } from '../text/english';

export const CHANCE_OF_WINNING = 'chance of winning';

/** "2.4 points", "1 life", "12% of a win" */
export function amountIn(unit: string, amount: number): string {
  if (unit === CHANCE_OF_WINNING) return `${Math.round(100 * amount)}% of a win`;
  return counted(rounded(amount), ...(unit.split('/') as [string]));
}

function rounded(amount: number): number {
  return Number(amount.toFixed(Math.abs(amount) < 1 ? 2 : 1));
}

/** Moves played out to price each decision, once the best move is known. */
const BUDGET = 64_000;

/** A game's `Reviewing`, with its defaults filled in. */
export interface Pricing extends Reviewing<Table> {
  readonly game: Game;
  readonly unit: string;
  readonly budget: number;
  /** Playouts for finding the best move, if not a hint's. */
  readonly playouts?: number;
  readonly evaluate: NonNullable<Reviewing<Table>['evaluate']>;
}

export function pricingOf(game: Game): Pricing {
  const { review, solve } = game.definition.strategy ?? {};
  const unit = solve === undefined ? 'point' : CHANCE_OF_WINNING;
  return { unit, evaluate: leadInPoints, ...review, game, budget: BUDGET };
}
