import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import type { Decision } from '../bots/decision';
import type { Appraisal, Move } from '../engine/define/strategy';
import { USUAL_RIVALS, firstLines } from './method';
import type { Comparison, Complete, Line, Method } from './method';
import { amountIn, rounded } from './pricing';
import type { Pricing } from './pricing';

/** Values moves by the game's own figures. */
export class ByAppraisal implements Method {
  readonly kind = 'appraisal';

  private constructor(
    private readonly decide: () => Decision,
    private readonly pricing: Pricing,
    private readonly usual: ReadonlyMap<Move, Appraisal>,
  ) {}

  /** Nothing, if the game leaves this decision to playouts. */
  static of(decide: () => Decision, pricing: Pricing, best: Move): ByAppraisal | undefined {
    const usual = pricing.appraise && appraised(decide(), pricing, [best]);
    return usual && new ByAppraisal(decide, pricing, usual);
  }

  /** The same cards named in another order are listed once. */
  rivalsOf(complete: Complete): Line[] {
    const [{ moves }, { listed }] = [this.decide(), this.pricing];
    const keyOf = ([move, { mean }]: [Move, Appraisal]): string =>
      [...moves.text(move).split(' ').sort(), mean.toFixed(6)].join();
    const ranked = sortBy(uniqBy([...this.usual], keyOf), ([, { mean }]) => -mean);
    return firstLines(
      ranked.map(([move]) => move),
      complete,
      listed ? listed - 1 : USUAL_RIVALS,
    );
  }

  compare([best]: Line, rivals: readonly Line[]): Comparison[] {
    return rivals.map(([rival]) => {
      const all = this.usual.has(rival)
        ? this.usual
        : appraised(this.decide(), this.pricing, [best, rival])!;
      return this.comparison(all.get(best)!, all.get(rival)!);
    });
  }

  expect([best]: Line): number {
    return this.usual.get(best)!.mean;
  }

  private comparison(best: Appraisal, rival: Appraisal): Comparison {
    const words = (one: Appraisal, other: Appraisal): string =>
      `is worth ${amountIn(this.pricing.unit, one.mean)}, against ${rounded(other.mean)}`;
    const differs = rounded(best.mean) !== rounded(rival.mean);
    return {
      cost: best.mean - rival.mean,
      error: Math.hypot(best.error ?? 0, rival.error ?? 0),
      expected: best.mean,
      forBest: (name) => (differs ? words(best, rival) + (name ? ` for ${name}` : '') : undefined),
      ofRival: () => (differs ? words(rival, best) : undefined),
    };
  }
}

/** These moves, and all that are worth a look. */
function appraised(
  decision: Decision,
  { appraise }: Pricing,
  given: readonly Move[],
): Map<Move, Appraisal> | undefined {
  const { moves: candidates, size } = decision.imagine().candidates();
  const moves = uniqBy([...given, ...candidates.slice(0, size)], (move) =>
    decision.moves.listed(move),
  );
  const appraisals = appraise?.(decision, moves);
  return appraisals && new Map(moves.map((move, i) => [move, appraisals[i]]));
}
