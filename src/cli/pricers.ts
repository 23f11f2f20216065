import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { originOf } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { meanCostsOf } from '../review/accuracy';
import type { Price } from '../review/price';
import type { Pricer, Review } from '../review/review';
import type { Reviewed } from '../store/reviews';
import { Store } from '../store/store';
import { isBeingRated, rateInBackground, whileRating } from './rating';
import type { ReviewTask } from './review-worker';

const MOST_THREADS = 8;

interface Means {
  /** By default all. */
  readonly cores?: number;
  /** Those that are asked too. An accuracy needs only `random`, and a rating all. */
  readonly levels?: readonly Level[];
}

/** Prices on other threads, so that the screen keeps answering keys. */
export function threadedPricer(entry: CatalogEntry, { cores, levels }: Means = {}): Pricer {
  const threads = Math.min(cores ?? availableParallelism(), MOST_THREADS);
  return async (review, given, stop) => {
    const { setup, match } = review.recorded;
    const onPrice = (price: Price): void => given(asShown(price, match));
    const { startThreads } = await import('../simulate/threads');
    const pool = startThreads<ReviewTask, void>('review', threads);
    const played = { ...review.played, sample: review.sampleFor(levels ?? ['random']) };
    const shared = { game: originOf(entry), setup, names: match.names, played, threads };
    const priceShare = async (_: unknown, thread: number): Promise<void> => {
      const { port1: heard, port2: port } = new MessageChannel();
      heard.on('message', onPrice);
      await pool.run({ ...shared, thread, port }, { transferList: [port], signal: stop });
      // The task's end may be heard of before its last prices.
      for (let last; (last = receiveMessageOnPort(heard));) onPrice(last.message);
    };
    try {
      await Promise.all(Array.from({ length: threads }, priceShare));
    } catch (error) {
      if (!stop?.aborted) throw error;
    } finally {
      await pool.destroy();
    }
  };
}

/** A file of rounds may have its own way to write a move. */
function asShown(price: Price, { game, setup }: LiveMatch): Price {
  const show = game.definition.format?.histories?.asShown;
  const position = setup.history && setup.positions?.[price.round - 1];
  if (show === undefined || position === undefined) return price;
  return { ...price, played: show(price.played, position), best: show(price.best, position) };
}

/** If the game is in the user's record, its first review rates it and is kept. */
export function keepingPricer(entry: CatalogEntry, store: Store, cores?: number): Pricer {
  return async (review, onPrice, stop) => {
    const { recorded, played } = review;
    const result = recorded.finished && played.seat === 0 && store.resultToReview(recorded.header);
    if (!result) return threadedPricer(entry, { cores })(review, onPrice, stop);
    // Help that left no mark in the save was a sight of the deal, which bears on every decision.
    const isRated = !recorded.header.choseDeal && (recorded.assisted || !result.assisted);
    const levels = isRated ? LEVELS : undefined;
    await threadedPricer(entry, { cores, levels })(review, onPrice, stop);
    if (!stop?.aborted) store.keepReview(reviewedOf(review));
  };
}

/** For a review that a person waits for. Any rating in the background gives way to it. */
export function askedPricer(entry: CatalogEntry): Pricer {
  return async (...task) => {
    // It is kept even when input is piped. If that fails, the game is only rated later.
    const price = (): Promise<void> => keepingPricer(entry, new Store(() => {}))(...task);
    if (!isBeingRated()) return price();
    await whileRating(price).finally(rateInBackground);
  };
}

/** So many of a game's mistakes become drills. */
const MOST_DRILLS = 3;

function reviewedOf(review: Review): Reviewed {
  const { recorded, unit, prices, cost, accuracy } = review;
  const mistakes = review.mistakes.slice(0, MOST_DRILLS).map(({ step }) => step);
  const rated = meanCostsOf(review.unaided);
  return {
    version: 1,
    id: recorded.id,
    unit,
    decisions: prices.length,
    cost,
    accuracy,
    mistakes,
    rated,
  };
}
