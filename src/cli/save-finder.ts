import type { Game } from '../engine/define/game';
import { resolveSetup, seatsSetBy } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import { SetupError } from '../engine/errors';
import { valuesFitting } from '../engine/table/options';
import type { RecordedMatch } from '../room/recorded-match';
import type { Header, Shared } from '../room/records';
import { seatsFor } from '../room/seating';
import { SavedGame, saveExists } from '../store/read-save';
import { storedName } from '../store/save-names';
import type { OptionValues } from '../engine/table/options';
import { rememberedOptions } from '../store/settings';
import type { App } from './app';
import { withBoard } from './foreign-file';

/** The game that the flags and the settings would deal for so many people. Throws a `SetupError`. */
export function firstSetup(app: App, game: Game, people: number): Setup {
  const { seed, deck, board, rule } = app.flags;
  const players = app.flags.players ?? seatsSetBy(game, rule);
  const remembered = rememberedOptions(app.settings, game, app.warn);
  const usual = seatsFor(game, people, remembered.players ?? seatsSetBy(game, remembered.rules));
  if (players !== undefined && players < people) {
    const asked = app.flags.players ? `--players ${players}` : `A list for ${players} players`;
    throw new SetupError(`${asked} is too few seats for ${people} people.`);
  }
  const kept = valuesFitting(game.options, remembered.rules, players ?? usual);
  const forBoard = board === undefined ? {} : game.definition.format?.boardRules;
  const table = {
    players: players ?? usual,
    rules: { ...kept, ...(forBoard as OptionValues), ...rule },
  };
  const setup = resolveSetup(game, { ...table, seed, deck, name: app.settings.name });
  return board === undefined ? setup : withBoard(game, setup, board);
}

export interface Found {
  readonly recorded: RecordedMatch;
  /** Whether the player named this save, so that there is no need to ask. */
  readonly unasked: boolean;
  /** Whether nothing has happened in it yet. */
  readonly isNew?: boolean;
}

/** Finds the saved game that the flags mean, if there is one, and resumes it. */
export class SaveFinder {
  /** `wanted` is the game that the flags would deal, and `suits` says who may be playing. */
  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly wanted: Setup,
    private readonly suits: (shared: Shared | undefined) => boolean,
  ) {}

  /** `chosen` is a save from the menu, or a position from a replay. */
  find(chosen: string | RecordedMatch | undefined): Found | undefined {
    const { flags, store } = this.app;
    if (typeof chosen === 'string') return this.resumeUnasked(chosen);
    if (chosen !== undefined) {
      store.keep(chosen);
      return { recorded: chosen, unasked: true, isNew: chosen.records.length === 0 };
    }
    if (flags.new) return undefined;
    if (flags.save === undefined) return this.findLatest();
    const isWanted = saveExists(flags.save) && this.hasChosenDeal(new SavedGame(flags.save).header);
    return isWanted ? this.resumeUnasked(flags.save) : undefined;
  }

  /** A chosen deal starts afresh, except for a host, who goes back to a table by the same call. */
  private findLatest(): Found | undefined {
    const { flags, store } = this.app;
    const choseDeal = (flags.seed ?? flags.deck ?? flags.board) !== undefined;
    for (const save of store.inProgress(storedName(this.game))) {
      if (!this.suitsFlags(save) || (choseDeal && save.shared?.at !== 'network')) continue;
      const recorded = this.tryToResume(save.file);
      if (recorded === undefined) continue;
      if (!recorded.finished && this.hasChosenDeal(recorded.header)) {
        return { recorded, unasked: false };
      }
      store.release(recorded);
    }
    return undefined;
  }

  private resumeUnasked(file: string): Found {
    const recorded = this.app.store.resume(file, this.game);
    if (!this.suitsFlags(recorded.header)) {
      this.app.warn('The saved game keeps its own level, players and rules. --new starts afresh.');
    }
    return { recorded, unasked: true };
  }

  /** A save that will not open is reported and kept, and stops nobody from playing. */
  private tryToResume(file: string): RecordedMatch | undefined {
    try {
      return this.app.store.resume(file, this.game);
    } catch (error) {
      this.app.warn((error as Error).message);
      return undefined;
    }
  }

  /** So that repeating a command with both `--save` and `--seed` carries its game on. */
  private hasChosenDeal(saved: Header): boolean {
    const { seed = saved.seed, deck, board } = this.app.flags;
    if (board !== undefined && `${this.wanted.positions}` !== `${saved.positions}`) return false;
    return seed === saved.seed && (deck === undefined || `${this.wanted.deck}` === `${saved.deck}`);
  }

  private suitsFlags(saved: Pick<Header, 'level' | 'players' | 'rules' | 'shared'>): boolean {
    const { level = saved.level, players = saved.players, rule = {} } = this.app.flags;
    const hasRules = Object.keys(rule).every(
      (name) => saved.rules[name] === this.wanted.rules[name],
    );
    return (
      hasRules && level === saved.level && players === saved.players && this.suits(saved.shared)
    );
  }
}
