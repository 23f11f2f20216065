import { COSTLIEST, mistakeLines, summaryOf } from '../../review/report';
import { Review } from '../../review/review';
import type { Replay } from '../../room/replay';
import { wrap } from '../../text/width';
import type { Front } from '../front';
import { ReplayViewer } from './replay';
import type { ReplayTools } from './replay';
import { runPricing } from './review-progress';
import type { Ending } from './session';

/** A screen opens on the summary, and leads on to the replay. Line mode tells it all in order. */
export async function showReview(
  front: Front,
  replay: Replay,
  tools: ReplayTools,
): Promise<Ending> {
  front.begin(replay.game, `-- A review of ${replay.game.title} --`, 'review');
  if (!front.scrolls) return new ReplayViewer(front, replay, tools).run('review');
  const review = new Review(replay.recorded, replay.seat);
  await runPricing(front, review, tools.pricer);
  tools.onReviewed?.(review);
  front.say(wrap(summaryOf(review, { hasGraph: !front.isHeard })));
  for (const [rank, mistake] of review.mistakes.slice(0, COSTLIEST).entries()) {
    replay.goToStep(mistake.step);
    const heading = `Mistake ${rank + 1}:`;
    await front.show({ ...replay.still(false), lines: [heading], cause: 'look' });
    front.say(wrap(mistakeLines(mistake, review.unit)));
  }
  return 'done';
}
