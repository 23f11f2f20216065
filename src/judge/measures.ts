import clamp from 'lodash/clamp';
import lowerCase from 'lodash/lowerCase';
import type { Decision } from '../bots/decision';
import type { Guess } from '../bots/guess';
import type { Seat } from '../cards/card';
import type { Pile } from '../cards/pile';
import type { Feat } from '../engine/define/feats';
import type { Game } from '../engine/define/game';
import { narrate } from '../engine/knowledge/narration';
import { isPerSeat } from '../engine/table/layout';
import type { Layout } from '../engine/table/layout';
import { sameSide } from '../engine/table/sides';
import type { Table } from '../engine/table/table';
import { countTeams } from '../engine/table/teams';
import type { Vars } from '../engine/table/variables';
import { rounded } from './pricing';

/** Something to count for a seat, and the narration that says it. */
interface Thing {
  readonly says: string;
  of(world: Guess, seat: Seat): boolean | number | undefined;
}

/** One seat's count of one thing. */
interface Measure extends Thing {
  readonly seat: Seat;
  /** Whether it is the result itself, and so a reason only if nothing leads to it. */
  readonly isResult: boolean;
}

/** The slot by which narration gives a number. */
const NUMBER = /\{n[:}]/;

function resultsOn(t: Table): Thing[] {
  const wins: Thing['of'] = (world, seat) =>
    world.winners()?.some((each) => sameSide(world.table, seat, each)) ?? false;
  const scores = countTeams(t) < t.seats ? '{Your} side scores {n}' : '{You} score{s} {n}';
  return [
    { says: '{You} win{s} the game', of: wins },
    { says: scores, of: ({ table }, seat) => table.points[seat] },
  ];
}

/** What is counted at the end of each playout of one decision, for each seat from the decider on. */
export class Measures {
  readonly all: readonly Measure[];
  readonly seat: Seat;
  private readonly naming: Parameters<typeof narrate>[2];

  constructor(decision: Decision, names: readonly string[]) {
    const { game, table } = decision.imagine();
    const seats = table.hands.map((_, places) => table.seatAfter(decision.seat, places));
    const each = (things: readonly Thing[], isResult: boolean): Measure[] =>
      seats.flatMap((seat) => things.map((thing) => ({ ...thing, seat, isResult })));
    this.seat = decision.seat;
    this.all = [...each(thingsIn(game), false), ...each(resultsOn(table), true)];
    this.naming = { names, pack: game.layout.pack };
  }

  /** For a round that is over. `NaN` stands for a measure that it lacks. */
  of(world: Guess): number[] {
    return this.all.map(({ of, seat }) => Number(of(world, seat) ?? NaN));
  }

  /** "you make the nil 64% of the time", "West takes 3.2 hearts on average" */
  words(index: number, mean: number): string {
    const { says, seat } = this.all[index];
    // It stands in the middle of a sentence.
    const template = says.replace(/^\{(You|Your)\}|^[A-Z](?=[a-z ])/, (at) => at.toLowerCase());
    const text = narrate({ template, seat, value: rounded(mean) }, this.seat, this.naming);
    return this.isEvent(index) ? `${text} ${percent(mean)} of the time` : `${text} on average`;
  }

  /** "31%", "2.7" */
  figure(index: number, mean: number): string {
    return this.isEvent(index) ? percent(mean) : `${rounded(mean)}`;
  }

  /** Whether it happens or not, rather than being a number. */
  private isEvent(index: number): boolean {
    return !NUMBER.test(this.all[index].says);
  }
}

/** Nothing is rounded to never, or to always. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  return `${share > 0 && share < 1 ? clamp(whole, 1, 99) : whole}%`;
}

/** What the game names, or if it names nothing, what its table holds. */
function thingsIn({ definition, layout }: Game): Thing[] {
  const named = Object.values(definition.feats ?? {}).flatMap(thingOf);
  return named.length > 0 ? named : [...variablesIn(layout), ...pilesIn(layout)];
}

function thingOf(feat: Feat<Table>): Thing[] {
  if ('best' in feat || feat.says === undefined) return [];
  const isNumber = NUMBER.test(feat.says);
  const of: Thing['of'] = ({ table }, seat) => {
    const value = 'count' in feat ? feat.count(table, seat) : feat.average(table, seat);
    return isNumber || value === undefined ? value : Number(value) > 0;
  };
  return [{ says: feat.says, of }];
}

/** Each seat's counts and flags. A card or a suit is a number too, but has no mean. */
function variablesIn(layout: Layout): Thing[] {
  return (['vars', 'lasting'] as const).flatMap((kind) =>
    Object.entries(layout[kind]).flatMap(([name, spec]): Thing[] => {
      const initial = typeof spec === 'object' && 'perSeat' in spec ? spec.perSeat : '';
      if (typeof initial === 'string' || name in layout.kinds[kind]) return [];
      const says =
        typeof initial === 'boolean'
          ? `{You} end{s} up "${lowerCase(name)}"`
          : `{Your} count of "${lowerCase(name)}" ends at {n}`;
      const of: Thing['of'] = ({ table }, seat) => ((table[kind] as Vars)[name] as number[])[seat];
      return [{ says, of }];
    }),
  );
}

function pilesIn({ piles }: Layout): Thing[] {
  const own = Object.keys(piles).filter((name) => isPerSeat(piles[name]));
  return ['hands', ...own].map((name) => ({
    says: `{You} end{s} with {n:card} in ${name === 'hands' ? 'hand' : `"${lowerCase(name)}"`}`,
    of: ({ table }, seat) => {
      const held = (table as unknown as Record<string, (Pile | Pile[])[]>)[name][seat];
      return Array.isArray(held) ? held.reduce((sum, { size }) => sum + size, 0) : held.size;
    },
  }));
}
