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
