import { COSTLIEST, mistakeLine } from '../../review/report';
import { isMistake } from '../../review/review';
import type { Pricer, Review } from '../../review/review';
import type { Front } from '../front';
import { PAGE_LINES } from '../pager';

const BAR_WIDTH = 50;
/** Line mode says how far it has got at each such share of the way. */
const SPOKEN_STEPS = 4;

/** Prices a review while showing how far it has got. Returns whether the player let it finish. */
export async function runPricing(front: Front, review: Review, pricer: Pricer): Promise<boolean> {
  if (front.scrolls) return priceAloud(front, review, pricer);
  const stop = new AbortController();
  let news = new AbortController();
  let isDone = false;
  const pricing = pricer(review, (price) => (review.add(price), news.abort()), stop.signal);
  const settled = pricing.catch(() => {}).then(() => ((isDone = true), news.abort()));
  while (!isDone && !stop.signal.aborted) {
    const { signal: until } = (news = new AbortController());
    const page = {
      title: 'Reviewing',
      position: '',
      isProgress: true,
      lines: progressPage(review),
    };
    const answer = await front.ask({ kind: 'page', prompt: 'Press Esc to stop:', ...page, until });
    if (answer === 'q' || (answer === undefined && !until.aborted)) stop.abort();
  }
  await Promise.all([pricing, settled]);
  return !stop.signal.aborted;
}

async function priceAloud(front: Front, review: Review, pricer: Pricer): Promise<boolean> {
  let [told, found] = [0, 0];
  await pricer(review, (price) => {
    review.add(price);
    if (isMistake(price) && found++ < COSTLIEST) front.say([mistakeLine(price, review.unit)]);
    const steps = Math.floor(SPOKEN_STEPS * review.progress);
    if (steps > told && steps < SPOKEN_STEPS)
      front.say([`Reviewed ${(100 * steps) / SPOKEN_STEPS}%.`]);
    told = Math.max(told, steps);
  });
  return true;
}

function progressPage({ progress, mistakes, unit }: Review): string[] {
  const bar = '#'.repeat(Math.round(progress * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  const found = mistakes.map((price) => mistakeLine(price, unit));
  const heading = found.length > 0 ? ['', 'THE COSTLIEST SO FAR'] : [];
  return [`[${bar}] ${Math.round(100 * progress)}%`, ...heading, ...found].slice(0, PAGE_LINES);
}
