import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import { botOf } from '../bots/bot';
import type { Bot } from '../bots/bot';
import { Decision, ScratchTables } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import { BUDGETS, isThinker, playerFor } from '../bots/levels';
import { compareMoves } from '../bots/search';
import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import { commandText } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { Level, Move } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import { historyLength } from '../engine/view/observation';
import type { Observation } from '../engine/view/observation';
import { ByAppraisal } from './appraisals';
import { lineText, wholeCommand, withoutAnswer } from './lines';
import { USUAL_RIVALS, isToldApart } from './method';
import type { Comparison, Line, Method } from './method';
import { ByPlayouts, policyOf } from './playouts';
import { pricingOf } from './pricing';
import type { Pricing } from './pricing';
import { BySolver } from './solutions';
import { areTwins } from './twins';

/** The best move is `hard`'s with this seed, so it is the same for a hint and for a review. */
const SEED = 'hint';

/** Holds what lasts from one decision of a match to the next: the bots, with their notes, and tables. */
export class Judge {
  private readonly bots = new Map<string, Bot>();
  private tables: ScratchTables | undefined = undefined;

  constructor(
    readonly game: Game,
    readonly pricing: Pricing = pricingOf(game),
  ) {}

  /** The seat must be due to move, and the match must stay as it is while this is in use. */
  at(match: LiveMatch, seat: Seat): Judgement {
    return new Judgement(this, match, seat);
  }

  /** Each is a fresh start, so what is found does not depend on what was asked before. */
  decisionOn(seen: Observation): Decision {
    this.tables ??= new ScratchTables(this.game, seen);
    const random = new SeededRandom(`judge ${historyLength(seen)}`);
    return new Decision(this.tables, seen, random, undefined);
  }

  /** `hard` thinks in full, and a lesser level as little as it can. */
  bot(level: Level): Bot {
    const { game, pricing, bots } = this;
    const budget = level === 'hard' ? pricing.playouts : 1;
    if (!bots.has(level))
      bots.set(level, botOf(game, playerFor(game, level), { seed: SEED, budget }));
    return bots.get(level)!;
  }

  /** A `hard` that is only a rule of thumb would find few mistakes, so a search plays it out. */
  get secondOpinion(): Bot | undefined {
    const { game, pricing } = this;
    if (isThinker(playerFor(game, 'hard'))) return undefined;
    const { evaluate, redeal } = game.definition.strategy?.review ?? {};
    const options = { budget: BUDGETS.normal, policy: policyOf(pricing), evaluate, redeal };
    return botOf(game, compareMoves(options), { seed: SEED, budget: pricing.playouts });
  }
}

/** A move beside the best. */
export interface Rival {
  readonly line: Line;
  readonly comparison: Comparison;
  /** Whether it is the best move in all but name. */
  readonly isTwin?: boolean;
}

/**
 * One decision, judged from the seat's observations alone, so that no hidden card and nothing which
 * came to light later can sway it. Each part is worked out when it is first wanted.
 */
export class Judgement {
  private readonly seen: Observation;

  constructor(
    private readonly judge: Judge,
    readonly match: LiveMatch,
    readonly seat: Seat,
  ) {
    this.seen = match.asMover(seat, () => match.observe(seat));
  }

  readonly decision = (): Decision => this.judge.decisionOn(this.seen);

  private readonly hardsChoice = once(() => this.choiceOf(this.judge.bot('hard')));

  readonly best = once((): Line => {
    const [own, search] = [this.hardsChoice(), this.judge.secondOpinion];
    if (search === undefined || this.isUnpriced || this.method().kind !== 'playouts') return own;
    const other = this.choiceOf(search);
    const isBetter =
      this.keyOf(other) !== this.keyOf(own) && isToldApart(this.method().compare(other, [own])[0]);
    return isBetter ? other : own;
  });

  readonly method = once((): Method => {
    const { game, pricing } = this.judge;
    const [move, ...rest] = withoutAnswer(this.hardsChoice(), game);
    const { solve } = game.definition.strategy ?? {};
    return (
      (rest.length === 0 && ByAppraisal.of(this.decision, pricing, move)) ||
      (solve && new BySolver(this.decision, solve, () => this.favourites())) ||
      new ByPlayouts(this.decision, pricing, this.match.names)
    );
  });

  /** The next best moves, from the least costly. The best one's twins only make up the number. */
  readonly rivals = once((): Rival[] => {
    if (this.decision().moves.size === 1) return [];
    const [listed, twins] = [new Set<string>(), [] as Line[]];
    const lines = this.method().rivalsOf((first) => {
      const line = this.whole([first]);
      if (this.isBest(line) || listed.has(this.keyOf(line))) return undefined;
      listed.add(this.keyOf(line));
      return this.isTwin(line) ? void twins.push(line) : line;
    });
    const comparisons = lines.length > 0 ? this.method().compare(this.best(), lines) : [];
    const rivals = lines.map((line, i) => ({ line, comparison: comparisons[i] }));
    const alike = twins
      .slice(0, Math.max(0, USUAL_RIVALS - lines.length))
      .map((line) => this.twin(line));
    return sortBy([...rivals, ...alike], ({ comparison }) => Math.max(0, comparison.cost));
  });

  get pricing(): Pricing {
    return this.judge.pricing;
  }

  /** Whether the game leaves this decision to the player's taste, as with the size of a stake. */
  get isUnpriced(): boolean {
    const { name } = this.match.game.commands[this.hardsChoice()[0] >> 24];
    return this.pricing.unpriced?.includes(name) ?? false;
  }

  isBest(line: Line): boolean {
    const forms = [this.best(), withoutAnswer(this.best(), this.match.game)];
    return forms.some((best) => this.keyOf(best) === this.keyOf(line));
  }

  beside(line: Line): Rival {
    if (this.isTwin(line)) return this.twin(line);
    return { line, comparison: this.method().compare(this.best(), [line])[0] };
  }

  /** A command that has been begun goes on with the best one's other cards, or as `normal` would. */
  whole(given: Line): Line {
    const { commands } = this.match.game;
    const command = commands[given[0] >> 24];
    const others = this.best().filter((move) => command.count > 1 && move >> 24 === command.index);
    const texts = others.map((move) => commandText(command, argumentIn(move)));
    const choose = (seen: Observation): string =>
      texts.find((text) => seen.legal.includes(text)) ?? this.judge.bot('normal').choose(seen);
    return wholeCommand(this.match, this.seat, choose, { given });
  }

  textOf(line: Line): string {
    return lineText(line, this.match);
  }

  /** The game's own reason for a move. */
  explain([move]: Line): string | undefined {
    const { explain } = this.match.game.definition.strategy ?? {};
    if (explain === undefined) return undefined;
    const situation = this.decision();
    const { t, moves } = situation;
    const [command, argument] = [moves.commandOf(move), moves.argumentOf(move)];
    return unlessRejected(() => explain(t, command, argument, situation, move));
  }

  private isTwin([move]: Line): boolean {
    return areTwins(this.decision(), this.best()[0], move);
  }

  private twin(line: Line): Rival {
    const comparison = {
      cost: 0,
      error: 0,
      forBest: () => undefined,
      ofRival: () => 'comes to the same',
    };
    return { line, comparison, isTwin: true };
  }

  private choiceOf(bot: Bot): Line {
    return wholeCommand(this.match, this.seat, (seen) => bot.choose(seen), { withAnswer: true });
  }

  private favourites(): Move[] {
    return (['normal', 'easy'] as const).map((level) => this.choiceOf(this.judge.bot(level))[0]);
  }

  /** The same for lines that differ only in their order, or in cards that are alike. */
  private keyOf([first, ...rest]: Line): string {
    const listed = this.match.asMover(this.seat, () => this.match.runner.legal().listed(first));
    return [listed, ...rest].sort().join();
  }
}
