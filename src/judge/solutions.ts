import range from 'lodash/range';
import uniq from 'lodash/uniq';
import type { Decision } from '../bots/decision';
import { movesWorthMaking } from '../bots/free';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import { estimateOf, meanOf } from '../bots/statistics';
import type { Move, Solution } from '../engine/define/strategy';
import { hidesNothing } from '../engine/table/seen';
import { FEWEST_RIVALS, firstLines } from './method';
import type { Comparison, Complete, Line, Method } from './method';

/** Most moves lose nothing, so a few guesses come first, and more only if one of them is lost. */
const FIRST_GUESSES = 4;
const MOST_GUESSES = 24;

type Finding = 'can be won' | 'cannot be won' | 'no win found';

const AFTER_IT: Readonly<Record<Finding, string>> = {
  'can be won': 'the game can still be won',
  'cannot be won': 'the game cannot be won after it',
  'no win found': 'no win was found after it',
};

/**
 * For a patience with a solver: a move costs the share of the deals, of those that fit what had been
 * seen, that it loses and the best move wins. The best is one move for them all, as a player's is.
 */
export class BySolver implements Method {
  readonly kind = 'solver';
  private readonly isOpen: boolean;
  private readonly world: Guess;
  private readonly guesses: Guess[] = [];
  /** By guess and move. */
  private readonly findings = new Map<string, Finding>();

  /** `favourites` gives the moves that the game's lesser players would make. */
  constructor(
    private readonly decide: () => Decision,
    private readonly solve: (world: Guess) => Solution,
    private readonly favourites: () => Move[],
    private readonly decision: Decision = decide(),
  ) {
    this.world = decision.spareWorld();
    this.isOpen = hidesNothing(this.world.table);
  }

  /** Solving is too dear to try every move, so these are only plausible ones. */
  rivalsOf(complete: Complete): Line[] {
    const decision = this.decide();
    const sound = movesWorthMaking(decision);
    const favourites = this.favourites().filter((move) => sound.has(move));
    const moves = uniq([...favourites, ...sound, ...decision.moves.shortlist()]);
    return firstLines(moves, complete, FEWEST_RIVALS);
  }

  compare([best]: Line, rivals: readonly Line[]): Comparison[] {
    return rivals.map(([rival]) => {
      const isLoss = (guess: number): boolean =>
        this.after(rival, guess) === 'cannot be won' && this.after(best, guess) === 'can be won';
      if (!this.firstGuesses.some(isLoss)) return this.comparison(best, rival, [0]);
      const lossOn = (guess: number): number =>
        this.after(rival, guess) === 'can be won'
          ? -Number(this.after(best, guess) === 'cannot be won')
          : Number(isLoss(guess));
      return this.comparison(best, rival, range(this.isOpen ? 1 : MOST_GUESSES).map(lossOn));
    });
  }

  expect([move]: Line): number {
    return this.shareWon(move, this.firstGuesses);
  }

  prospectOf([move]: Line): string {
    return this.prospectAfter(move, this.firstGuesses);
  }

  private get firstGuesses(): number[] {
    return range(this.isOpen ? 1 : FIRST_GUESSES);
  }

  /** A loss is 1 on a guess that only the best move wins, and -1 where only the rival does. */
  private comparison(best: Move, rival: Move, losses: readonly number[]): Comparison {
    const { mean: cost, error } = estimateOf(losses);
    const guesses = losses.length > 1 ? range(losses.length) : this.firstGuesses;
    const lost = losses.filter((loss) => loss > 0).length;
    const evidence = this.isOpen
      ? 'The game could be won before your move, and not after it.'
      : `Of ${losses.length} deals that fit what you had seen, your move lost ${lost} that it could win.`;
    return {
      cost,
      error,
      expected: this.shareWon(rival, guesses) + Math.max(0, cost),
      forBest: () => this.prospectAfter(best, guesses),
      ofRival: () => this.prospectAfter(rival, guesses),
      evidence,
    };
  }

  private prospectAfter(move: Move, guesses: readonly number[]): string {
    if (this.isOpen) return AFTER_IT[this.after(move, 0)];
    const won = Math.round(this.shareWon(move, guesses) * guesses.length);
    return `a win was found on ${won} of ${guesses.length} guesses at the hidden cards`;
  }

  private shareWon(move: Move, guesses: readonly number[]): number {
    return meanOf(guesses.map((guess) => Number(this.after(move, guess) === 'can be won')));
  }

  private after(move: Move, guess: number): Finding {
    const key = `${guess} ${move}`;
    while (this.guesses.length <= guess) this.guesses.push(this.decision.spareWorld());
    if (!this.findings.has(key)) {
      const finding = unlessRejected(() => this.solveAfter(move, this.guesses[guess]));
      this.findings.set(key, finding ?? 'no win found');
    }
    return this.findings.get(key)!;
  }

  private solveAfter(move: Move, guess: Guess): Finding {
    const { world } = this;
    world.copyFrom(guess);
    world.table.dealer.random.copyFrom(guess.table.dealer.random);
    world.play(move);
    if (world.table.roundOver) return world.winners(1)?.length ? 'can be won' : 'cannot be won';
    const solution = this.solve(world);
    return typeof solution === 'string' ? solution : 'can be won';
  }
}
