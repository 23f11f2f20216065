import type { Seat } from '../cards/card';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Observation } from '../engine/view/observation';
import { Judge } from '../judge/judge';
import type { Judgement } from '../judge/judge';
import type { Line } from '../judge/method';
import { reasonAgainst } from '../judge/odds';
import type { Pricing } from '../judge/pricing';
import { moveMarkOf } from '../room/hint';
import type { MoveMark } from '../room/hint';
import type { Step } from '../room/records';
import { Levels } from './levels';
import type { LevelCosts, Sample } from './levels';

/** The part of a saved game that is reviewed. */
export interface Played {
  /** Those of the rounds that are over. A review of the next would be a hint. */
  readonly steps: readonly Step[];
  readonly seat: Seat;
  readonly sample?: Sample;
}

/** A choice that the player made, with all that they knew when they made it. */
interface PastDecision {
  /** How many steps came before it. */
  readonly step: number;
  readonly seen: Observation;
  /** One move, or the parts of one command. */
  readonly moves: Move[];
}

/** Plays a match from its deal, and yields each of a seat's own decisions while it is still to be made. */
export function* decisionsIn(match: LiveMatch, played: Played): Iterable<PastDecision> {
  // One match runs ahead, to find where a command of several parts ends.
  const ahead = new LiveMatch(match.game, match.setup);
  let [open, moves]: [number | undefined, Move[]] = [undefined, []];
  for (const [step, { moves: texts, decision = false }] of played.steps.entries()) {
    for (const text of texts) {
      dealOn(ahead);
      const [move] = ahead.read(text);
      if (ahead.turn === played.seat && isPriced(ahead, move, decision)) open ??= step;
      moves.push(ahead.make(move).move);
      if (open !== undefined && ahead.isInMidCommand(played.seat)) continue;
      dealOn(match);
      if (open !== undefined) yield { step: open, seen: match.observe(played.seat), moves };
      for (const each of moves) match.make(each);
      [open, moves] = [undefined, []];
    }
  }
}

/** Letting a window go is a choice too, although undo passes it by. */
function isPriced({ runner, game }: LiveMatch, move: Move, isDecision: boolean): boolean {
  const { windows, strategy } = game.definition;
  const moves = runner.legal();
  const isChosen = isDecision || windows?.[runner.table.phase] !== undefined;
  return isChosen && moves.size > 1 && !strategy?.review?.unpriced?.includes(moves.commandOf(move));
}

/** One decision, priced. Plain JSON. */
export interface Price {
  /** Its place among the player's decisions, and how many steps of the save came before it. */
  readonly index: number;
  readonly step: number;
  readonly round: number;
  readonly played: string;
  readonly best: string;
  readonly cost: number;
  readonly error: number;
  /** What the round was expected to bring, with the best move. */
  readonly expected: number;
  /** Why the best move was better, and what that rests on. */
  readonly reason?: string;
  readonly evidence?: string;
  /** For marking the best move on the table. */
  readonly mark: MoveMark;
  /** If the decision is in the sample: what the levels' own moves would have cost. */
  readonly levels?: LevelCosts;
}

/**
 * Prices a seat's decisions in order, or those that `wanted` picks by index. Each is priced from its
 * observation alone, so that nothing which came to light later can sway it.
 */
export function* pricesOf(
  match: LiveMatch,
  played: Played,
  pricing: Pricing,
  wanted: (index: number) => boolean = () => true,
): Iterable<Price> {
  const judge = new Judge(match.game, pricing);
  const { sample = { steps: [], levels: [] } } = played;
  const levels = new Levels(match, sample.levels);
  let index = -1;
  for (const { step, moves } of decisionsIn(match, played)) {
    if (!wanted(++index)) continue;
    const judgement = judge.at(match, played.seat);
    const price = { index, step, ...priceOf(moves, judgement) };
    yield sample.steps.includes(step) ? { ...price, levels: levels.costsAt(judgement) } : price;
  }
}

function priceOf(played: Line, judgement: Judgement): Omit<Price, 'index' | 'step'> {
  const { match } = judgement;
  const rival = judgement.isBest(played) ? undefined : judgement.beside(played);
  const { cost = 0, error = 0, evidence } = rival?.comparison ?? {};
  const expected = rival?.comparison.expected ?? judgement.method().expect(judgement.best());
  const why = rival && cost > 0 && { reason: reasonAgainst(judgement, rival), evidence };
  const mark = moveMarkOf(cost > 0 ? judgement.best() : played, judgement.decision().moves, match);
  const words = {
    round: match.runner.table.round,
    played: judgement.textOf(played),
    best: mark.command,
  };
  return { ...words, cost: Math.max(0, cost), error, expected, ...why, mark };
}
