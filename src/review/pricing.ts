import { leadInPoints } from '../bots/playout';
import type { Game } from '../engine/define/game';
import type { Reviewing } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { CHANCE_OF_WINNING } from './amounts';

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
