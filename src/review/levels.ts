// What a decision cost means little until it is known what others would have lost there.

import mapValues from 'lodash/mapValues';
import groupBy from 'lodash/groupBy';
import uniqBy from 'lodash/uniqBy';
import { createBot } from '../bots/bot';
import type { Bot } from '../bots/bot';
import { meanOf } from '../bots/statistics';
import { SeededRandom } from '../cards/random';
import type { Level } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import type { Judgement } from '../judge/judge';
import { wholeCommand } from '../judge/lines';
import type { Line } from '../judge/method';

/** The levels are asked at about so many decisions of a game, or at this share of a long one's. */
const [SAMPLED, LEAST_SHARE] = [24, 0.2];
/** Where the decisions are fewer, `random` makes up for it with up to so many moves at each. */
const MOST_DRAWS = 4;
/** Its multiples are spread evenly, and keep time with no pattern in a round. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Where the levels are asked for their moves, and which. Plain JSON. */
export interface Sample {
  readonly steps: readonly number[];
  /** One may be named several times. */
  readonly levels: readonly Level[];
}

export type LevelCosts = Partial<Record<Level, number>>;

/** `steps` are those of the decisions to choose from. */
export function sampleOf(steps: readonly number[], levels: readonly Level[], seed: string): Sample {
  const share = Math.max(LEAST_SHARE, SAMPLED / steps.length);
  const start = new SeededRandom(`sample ${seed}`).fraction();
  const draws = Math.min(MOST_DRAWS, Math.ceil(share));
  return {
    steps: steps.filter((_, i) => (start + i * GOLDEN_RATIO) % 1 < share),
    levels: levels.flatMap((level) => Array<Level>(level === 'random' ? draws : 1).fill(level)),
  };
}

/** Asks the levels what they would play in the player's seat, and has the judge price that. */
export class Levels {
  private readonly bots: readonly { level: Level; bot: Bot }[];

  /** Not with the judge's own seed, with which `hard` could never be wrong. */
  constructor({ game, setup }: LiveMatch, levels: readonly Level[]) {
    const seedOf = (i: number): string => `${setup.seed} level ${i}`;
    this.bots = levels.map((level, i) => ({
      level,
      bot: createBot(game, level, { seed: seedOf(i) }),
    }));
  }

  costsAt(judgement: Judgement): LevelCosts {
    const { match, seat } = judgement;
    const choices = this.bots.map(({ level, bot }) => ({
      level,
      line: wholeCommand(match, seat, (seen) => bot.choose(seen), {}),
    }));
    const lines = choices.map(({ line }) => line);
    const rivals = uniqBy(lines, String).filter((line) => !judgement.isBest(line));
    const compared = rivals.length > 0 ? judgement.method().compare(judgement.best(), rivals) : [];
    const costOf = ({ line }: { line: Line }): number =>
      Math.max(0, compared[rivals.map(String).indexOf(String(line))]?.cost ?? 0);
    return mapValues(groupBy(choices, 'level'), (each) => meanOf(each.map(costOf)));
  }
}
