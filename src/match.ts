import type { Seat } from './cards/card';
import type { Game } from './engine/define/game';
import { resolveSetup } from './engine/define/setup';
import type { MatchOptions } from './engine/define/setup';
import { IllegalMoveError, checkOptions, demandGame, described } from './engine/errors';
import { isSeat } from './engine/table/layout';
import type { Observation, View } from './engine/view/observation';
import { Draft } from './engine/match/draft';
import { LiveMatch } from './engine/match/live-match';
import { dealOn } from './engine/match/match';
import { Judge } from './judge/judge';
import { commandsIn } from './judge/lines';
import { oddsOf } from './judge/odds';
import type { Odds } from './judge/odds';

/** A game being played, round after round, in words. */
export interface Match {
  /** The seed in force, which starts the same match again. */
  readonly seed: string;
  /** The seat that is to choose a move; `undefined` once the match is over. */
  readonly turn: Seat | undefined;
  readonly over: boolean;
  /** By seat. */
  readonly scores: number[];
  /** Empty until the match is over. */
  readonly winners: Seat[];
  /** The legal moves, in words. A command of several parts is listed a part at a time. */
  legal(): string[];
  /** Moves for the seat to act, spelled any way a player may. Throws an `IllegalMoveError`. */
  play(text: string): void;
  view(seat: Seat): View;
  /** The narration so far, as that seat heard it. */
  log(seat: Seat): string[];
  /** What a bot in that seat decides from. */
  observe(seat: Seat): Observation;
  /** The seat's best moves, from the best, going by what it may know. None, unless it is to move. */
  odds(seat: Seat): Odds[];
}

class PublicMatch implements Match {
  readonly #live: LiveMatch;
  readonly #draft: Draft;
  #judge: Judge | undefined;

  constructor(live: LiveMatch) {
    this.#live = live;
    this.#draft = new Draft({ match: live });
    dealOn(live);
  }

  get seed(): string {
    return this.#live.setup.seed;
  }

  get turn(): Seat | undefined {
    return this.#live.turn;
  }

  get over(): boolean {
    return this.#live.over;
  }

  get scores(): number[] {
    return [...this.#live.runner.table.scores];
  }

  get winners(): Seat[] {
    return [...(this.#live.winners ?? [])];
  }

  legal(): string[] {
    return this.#draft.matchFor(this.turn).legal();
  }

  play(text: string): void {
    try {
      for (const each of this.#draft.take(String(text))) this.#live.play(each);
    } catch (error) {
      const isText = typeof text === 'string' || typeof text === 'number';
      if (isText || !(error instanceof IllegalMoveError)) throw error;
      throw new IllegalMoveError(`The move must be text, as from legal(), not ${described(text)}.`);
    }
    dealOn(this.#live);
  }

  view(seat: Seat): View {
    return this.#shownTo(seat).view(seat);
  }

  log(seat: Seat): string[] {
    return this.#shownTo(seat).journal.lines(seat);
  }

  observe(seat: Seat): Observation {
    return this.#shownTo(seat).observe(seat);
  }

  odds(seat: Seat): Odds[] {
    const match = this.#shownTo(seat);
    if (seat !== match.turn && !match.mayChooseEarly(seat)) return [];
    this.#judge ??= new Judge(match.game);
    // A staged turn is played a step at a time, so it goes by its first.
    return oddsOf(this.#judge.at(match, seat)).map(({ line, cost, error, reason }) => ({
      move: commandsIn(line, match.game)[0],
      cost,
      error,
      reason,
    }));
  }

  #shownTo(seat: Seat): LiveMatch {
    const { players } = this.#live.setup;
    if (isSeat(seat, players)) return this.#draft.matchFor(seat);
    const fault =
      typeof seat === 'number'
        ? `There is no seat ${seat}`
        : `The seat must be a number, not ${described(seat)}`;
    throw new RangeError(`${fault}. The seats are 0 to ${players - 1}.`);
  }
}

const MATCH_OPTIONS = ['seed', 'players', 'rules', 'deck', 'rounds', 'name'];

/** Starts a match and deals. Throws a `SetupError` for a wrong option. */
export function createMatch(game: Game, options?: MatchOptions): Match {
  demandGame('createMatch', game);
  checkOptions('createMatch', options, MATCH_OPTIONS);
  return new PublicMatch(new LiveMatch(game, resolveSetup(game, options)));
}
