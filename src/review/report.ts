import pick from 'lodash/pick';
import { counted } from '../text/english';
import { CHANCE_OF_WINNING, amountIn } from './amounts';
import { graphOf } from './graph';
import type { Price } from './price';
import { isMistake } from './review';
import type { Review } from './review';

export const COSTLIEST = 3;

/** One line for a list of mistakes. */
export function mistakeLine({ round, played, best, cost }: Price, unit: string): string {
  return `Round ${round}: ${played} cost ${amountIn(unit, cost)}. Better was ${best}.`;
}

/** What is said beside the table on which a mistake was made. */
export function mistakeLines(price: Price, unit: string): string[] {
  const { played, best, cost, error, reason, evidence } = price;
  const margin = error > 0 ? `, give or take ${amountIn(unit, error).split(' ')[0]}` : '';
  return [
    `Your move, ${played}, cost ${amountIn(unit, cost)}${margin}.`,
    `Better was ${best}${reason ? ` (${reason})` : ''}.${evidence ? ` ${evidence}` : ''}`,
  ];
}

/** The review's first page. A listener is spared the graph. */
export function summaryOf(review: Review, { hasGraph }: { hasGraph: boolean }): string[] {
  const { prices, mistakes, unit } = review;
  if (prices.length === 0) return ['You have made no decision in a round that is over.'];
  const costliest = mistakes
    .slice(0, COSTLIEST)
    .map((each, i) => `${i + 1}. ${mistakeLine(each, unit)}`);
  const graph = hasGraph ? ['', 'YOUR PROSPECTS', ...graphOf(review)] : [];
  const list = costliest.length > 0 ? ['', 'THE COSTLIEST', ...costliest] : [];
  return [playLine(review), ...luckLines(review), ...list, ...graph];
}

function playLine({ prices, mistakes, unit, cost }: Review): string {
  const decisions = `Of your ${counted(prices.length, 'decision')}`;
  if (mistakes.length === 0) return `${decisions}, none was a clear mistake.`;
  const were = mistakes.length === 1 ? 'was a mistake' : 'were mistakes';
  return `${decisions}, ${mistakes.length} ${were}, at a cost of ${amountIn(unit, cost)}.`;
}

function luckLines({ luck, unit, hasLuck, recorded }: Review): string[] {
  if (!hasLuck) return [];
  // The solver's chances assume a sight of every card, so they are no measure of a player's luck.
  if (unit === CHANCE_OF_WINNING) return ['The rest was down to the cards that you could not see.'];
  const cause = recorded.setup.players > 1 ? "Luck, and the others' play," : 'Luck';
  return [`${cause} ${luck < 0 ? 'cost' : 'brought'} you ${amountIn(unit, Math.abs(luck))}.`];
}

/** As `review --json` prints it. */
export function reviewAsData(review: Review): object {
  const { recorded, unit, played, prices, cost, luck } = review;
  const decisions = prices.map((price) => ({
    ...pick(price, ['round', 'played', 'best', 'cost', 'error', 'reason']),
    mistake: isMistake(price),
    prospect: review.prospect(price),
  }));
  const [name] = unit.split('/');
  return { game: recorded.game.id, seat: played.seat, unit: name, cost, luck, decisions };
}
