import isEqual from 'lodash/isEqual';
import { botOf } from '../bots/bot';
import type { Bot } from '../bots/bot';
import { Decision, ScratchTables } from '../bots/decision';
import { BUDGETS, isThinker, playerFor } from '../bots/levels';
import { compareMoves } from '../bots/search';
import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Observation } from '../engine/view/observation';
import { HINT_SEED, moveMarkOf, reasonFor, wholeCommand } from '../room/hint';
import type { MoveMark } from '../room/hint';
import type { Step } from '../room/records';
import type { Pricing } from './pricing';
import { policyOf, verdictOn } from './verdict';
import type { Rivals, Verdict } from './verdict';

/** The part of a saved game that is reviewed. */
export interface Played {
  /** Those of the rounds that are over. A review of the next would be a hint. */
  readonly steps: readonly Step[];
  readonly seat: Seat;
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
  /** The game's own reason for the best move, and what the comparison showed. */
  readonly reason?: string;
  readonly evidence?: string;
  /** For marking the best move on the table. */
  readonly mark: MoveMark;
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
  const adviser = new Adviser(match, pricing);
  let tables: ScratchTables | undefined;
  let index = -1;
  for (const past of decisionsIn(match, played)) {
    if (!wanted(++index)) continue;
    tables ??= new ScratchTables(match.game, past.seen);
    const rivals = adviser.rivalsOf(past);
    const decision = new Decision(
      tables,
      past.seen,
      new SeededRandom(`review ${index}`),
      undefined,
    );
    yield { index, ...priceOf(past, decision, verdictOn(decision, rivals, pricing), match) };
  }
}

/** Finds the best move, which is the one that a hint would have named. */
class Adviser {
  private readonly hard: Bot;
  /** A `hard` that is only a rule of thumb would find few mistakes, so a search plays it out. */
  private readonly search: Bot | undefined;

  constructor(
    private readonly match: LiveMatch,
    pricing: Pricing,
  ) {
    const { game, evaluate, redeal, playouts: budget } = pricing;
    const hard = playerFor(game, 'hard');
    const search = compareMoves({
      budget: BUDGETS.normal,
      policy: policyOf(pricing),
      evaluate,
      redeal,
    });
    this.hard = botOf(game, hard, { seed: HINT_SEED, budget });
    this.search = isThinker(hard) ? undefined : botOf(game, search, { seed: HINT_SEED, budget });
  }

  /** The match must stand just before the decision. */
  rivalsOf(past: PastDecision): Rivals {
    const { moves: played } = past;
    const hinted = this.commandBy(this.hard, past);
    const isSettled = hinted === played || this.search === undefined;
    return { played, best: isSettled ? hinted : this.commandBy(this.search, past) };
  }

  private commandBy(bot: Bot, { seen, moves: played }: PastDecision): readonly Move[] {
    const command = wholeCommand(this.match, seen.seat, { withAnswer: false });
    let step = command.next();
    while (!step.done) step = command.next(bot.choose(step.value));
    const legal = this.match.runner.legal();
    const choiceOf = ([first, ...rest]: readonly Move[]): Move[] =>
      [legal.listed(first), ...rest].sort();
    return isEqual(choiceOf(step.value), choiceOf(played)) ? played : step.value;
  }
}

function priceOf(
  { step, seen, moves }: PastDecision,
  decision: Decision,
  { best, cost, error, expected, evidence }: Verdict,
  match: LiveMatch,
): Omit<Price, 'index'> {
  const [own, mark] = [moves, best].map((parts) => moveMarkOf(parts, decision.moves, match));
  const why = cost > 0 && { reason: reasonFor(best[0], decision, match.game), evidence };
  const words = { played: own.command, best: mark.command };
  return { step, round: seen.round, ...words, cost, error, expected, ...why, mark };
}
