import { leadInPoints } from '../bots/playout';
import type { Game } from '../engine/define/contract';
import type { Reviewing } from '../engine/define/reviewing';
import type { Policy } from '../engine/define/strategy';
import type { Table } from '../engine/run/table';
import { CHANCE_OF_WINNING } from './amounts';

/** Moves played out for each decision. */
const BUDGET = 160_000;

/** A game's `Reviewing`, with its defaults filled in. */
export interface Pricing extends Reviewing<Table> {
  readonly game: Game;
  readonly unit: string;
  readonly budget: number;
  readonly evaluate: NonNullable<Reviewing<Table>['evaluate']>;
}

export function pricingOf(game: Game, budget: number = BUDGET): Pricing {
  const { review = {}, policy, hard, normal, solve } = game.definition.strategy ?? {};
  const players = [review.policy, policy, hard, normal];
  const quick = players.find((each): each is Policy<Table> => typeof each === 'function');
  const unit = solve === undefined ? 'point' : CHANCE_OF_WINNING;
  return { unit, evaluate: leadInPoints, ...review, policy: quick, game, budget };
}
