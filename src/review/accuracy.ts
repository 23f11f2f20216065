import type { Seat } from '../cards/card';
import { estimateOf, meanOf } from '../bots/statistics';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import { History } from '../room/history';
import type { RecordedMatch } from '../room/recorded-match';
import type { Price } from './price';

/** The accuracy of play that costs as much as `random`'s would have. */
const OF_RANDOM = 25;

/** From 0 to 100, if `random` has been asked at some of these decisions. */
export function accuracyOf(prices: readonly Price[]): number | undefined {
  const chance = prices.flatMap(({ levels }) => levels?.random ?? []);
  if (chance.length === 0) return undefined;
  const own = meanOf(prices.map(({ cost }) => cost));
  const share = own === 0 ? 0 : own / meanOf(chance);
  return Number((100 * (OF_RANDOM / 100) ** share).toFixed(1));
}

/** The mean cost of a decision and its standard error, for the player and for each level. */
type MeanCosts = Record<Level | 'player', [number, number]> & { decisions: number };

/** What a rating needs, if every level has been asked at some of these decisions. */
export function meanCostsOf(prices: readonly Price[]): MeanCosts | undefined {
  const costsOf = (level: Level): number[] => prices.flatMap(({ levels }) => levels?.[level] ?? []);
  if (LEVELS.some((level) => costsOf(level).length === 0)) return undefined;
  const [random, easy, normal, hard] = LEVELS.map(costsOf).map(meanAndError);
  const player = meanAndError(prices.map(({ cost }) => cost));
  return { decisions: prices.length, player, random, easy, normal, hard };
}

function meanAndError(costs: readonly number[]): [number, number] {
  const { mean, error } = estimateOf(costs);
  return [Number(mean.toPrecision(3)), Number(error.toPrecision(2))];
}

/**
 * The steps of a seat that it made unaided. A hint helps with one decision. What a peek shows, or a
 * move that is then taken back, may help with any from there on.
 */
export function unaidedSteps({ records, steps, game }: RecordedMatch, seat: Seat): number[] {
  const history = new History([]);
  const hints: number[] = [];
  let end = steps.length;
  for (const record of records) {
    history.add(record);
    if (!('event' in record)) continue;
    if (record.event === 'hint') hints.push(history.steps.length);
    if (['peek', 'undo', 'restart'].includes(record.event))
      end = Math.min(end, history.steps.length);
  }
  const own = [...steps.keys()].filter((step) => step < end && steps[step].seat === seat);
  const hinted = new Set(hints.map((at) => own.find((step) => step >= at)));
  // A hint also names the answer to a question that follows, such as the suit after an eight.
  const isAnswer = (step: number): boolean =>
    game.definition.commands[steps[step].moves[0].split(' ')[0]]?.asks !== undefined;
  return own.filter((step) => !hinted.has(step) && !(hinted.has(step - 1) && isAnswer(step)));
}
