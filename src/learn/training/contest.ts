import { leadInPoints } from '../../bots/guide';
import { quickEasy } from '../../bots/levels';
import { SeededRandom } from '../../cards/random';
import type { Random } from '../../cards/random';
import type { Move } from '../../engine/define/strategy';
import { deciderOf } from '../../engine/table/table';
import { sameTeam } from '../../engine/table/teams';
import type { Network } from '../network';
import { temperatureIn } from '../policy';
import type { Scales } from '../model';
import { deal, intervalAfter, rewardOnCopy } from './rounds';
import type { Interval, Rounds, Tables } from './rounds';
import type { Lesson, Training } from './shared';

/** The same deals, played by the actor and by the best so far. */
export interface Contest extends Pick<Lesson, 'thread' | 'seed' | 'scales'> {
  readonly deals: number;
}

export interface DealResult {
  /** How much more one team got with the actor than with the best, against the best. */
  readonly gain: number;
  /** The actor's lead in points over `easy`, or over random play if `easy` must think. */
  readonly lead: number;
}

export function playContest(training: Training, rounds: Rounds, contest: Contest): DealResult[] {
  const random = new SeededRandom(contest.seed);
  let interval: Interval | undefined;
  return Array.from({ length: contest.deals }, (_, n) => {
    training.inputs[contest.thread].clear();
    const tables = rounds.resume(interval, `${contest.seed} ${n}`, random);
    deal(tables.main);
    const result = playDeal(training, tables, contest.scales, random);
    interval = intervalAfter(tables.spare);
    return result;
  });
}

function playDeal(
  { model, best }: Training,
  tables: Tables,
  scales: Scales,
  random: Random,
): DealResult {
  const { world, table } = tables.spare;
  const seats = tables.main.table.seatsIn();
  const seat = seats[random.below(seats.length)];
  const by = (network: Network) => (): Move =>
    tables.spare.choose(network, temperatureIn(world), random);
  const against = (own: () => Move, other: () => Move): number =>
    rewardOnCopy(tables, seat, { outlook: model.outlook, scales }, () =>
      sameTeam(table, deciderOf(table), seat) ? own() : other(),
    );
  against(by(model.actor), () => world.decide(quickEasy(world.game), random));
  const lead = leadInPoints(table, seat);
  return { lead, gain: against(by(model.actor), by(best)) - against(by(best), by(best)) };
}
