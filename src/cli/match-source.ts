import { fullName } from '../engine/define/game-names';
import type { Think } from '../bots/bot-pool';
import { resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import type { CatalogEntry } from '../catalog/catalog';
import { RoomClient } from '../room/client';
import type { Header } from '../room/records';
import { Room } from '../room/room';
import { SavedGame, saveExists } from '../store/read-save';
import { rememberedOptions } from '../store/settings';
import { RecordedMatch } from '../room/recorded-match';
import type { MatchSource } from '../ui/session/session';
import { commandFor } from './same-deal';
import type { App } from './app';

type Saved = Omit<NonNullable<MatchSource['saved']>, 'client'> & {
  readonly recorded: RecordedMatch;
};

/** Decides, from the flags, the settings and the saves, which matches a session will play. */
export class SoloMatches {
  private readonly first: Setup;
  private readonly saved: Saved | undefined;
  private started = 0;

  constructor(
    private readonly app: App,
    private readonly entry: CatalogEntry,
    save: string | undefined,
  ) {
    const { seed, deck, players, rule } = app.flags;
    const remembered = rememberedOptions(app.settings, entry.game, app.warn);
    const table = {
      players: players ?? remembered.players,
      rules: { ...remembered.rules, ...rule },
    };
    this.first = resolveSetup(entry.game, { ...table, seed, deck, name: app.settings.name });
    this.saved = save === undefined ? this.findSaved() : this.resumeUnasked(save);
  }

  source(think: Think): MatchSource {
    const { entry, saved, app } = this;
    const matches = new WeakMap<RoomClient, RecordedMatch>();
    const matchOf = (client: RoomClient): RecordedMatch => matches.get(client) as RecordedMatch;
    const seatAt = (recorded: RecordedMatch): RoomClient => {
      const client = new RoomClient(new Room(recorded, think), 0);
      matches.set(client, recorded);
      return client;
    };
    return {
      saved: saved && { ...saved, client: seatAt(saved.recorded) },
      start: () => seatAt(this.start()),
      putAside: (client) => this.putAside(matchOf(client)),
      commandFor: (client) => commandFor(entry, matchOf(client), app.store.settings),
    };
  }

  private get level(): Level {
    return this.app.settings.level ?? this.entry.game.defaultLevel;
  }

  private start(): RecordedMatch {
    const { flags, store } = this.app;
    const { game } = this.entry;
    // After the first match a chosen seed still decides the cards, so that a script repeats.
    const seed = flags.seed === undefined ? undefined : `${flags.seed}-${this.started + 1}`;
    const isFirst = this.started++ === 0;
    const setup = isFirst ? this.first : resolveSetup(game, { ...this.first, seed, deck: [] });
    const choseDeal = flags.seed !== undefined || setup.deck.length > 0;
    const recorded = RecordedMatch.start(game, setup, this.level, { choseDeal });
    store.keep(recorded, flags.save);
    return recorded;
  }

  private putAside(recorded: RecordedMatch): boolean {
    const { store } = this.app;
    const isSaved = !recorded.finished && store.fileOf(recorded) !== undefined;
    store.release(recorded);
    return isSaved;
  }

  private findSaved(): Saved | undefined {
    const { flags, store } = this.app;
    if (flags.new) return undefined;
    if (flags.save !== undefined) {
      const isWanted =
        saveExists(flags.save) && this.hasChosenDeal(new SavedGame(flags.save).header);
      return isWanted ? this.resumeUnasked(flags.save) : undefined;
    }
    if (flags.seed !== undefined || flags.deck !== undefined) return undefined;
    for (const save of store.inProgress(fullName(this.entry.game))) {
      const recorded = this.suitsFlags(save) ? this.tryToResume(save.file) : undefined;
      if (recorded?.finished) store.release(recorded);
      else if (recorded !== undefined)
        return { recorded, unasked: false, differs: this.differs(recorded) };
    }
    return undefined;
  }

  private resumeUnasked(file: string): Saved | undefined {
    const recorded = this.app.store.resume(file, this.entry.game);
    if (!this.suitsFlags(recorded.header)) {
      this.app.warn('The saved game keeps its own level, players and rules. --new starts afresh.');
    }
    return { recorded, unasked: true };
  }

  /** A save that will not open is reported and kept, and stops nobody from playing. */
  private tryToResume(file: string): RecordedMatch | undefined {
    try {
      return this.app.store.resume(file, this.entry.game);
    } catch (error) {
      this.app.warn((error as Error).message);
      return undefined;
    }
  }

  /** So that repeating a command with both `--save` and `--seed` carries its game on. */
  private hasChosenDeal(saved: Header): boolean {
    const { seed = saved.seed, deck } = this.app.flags;
    return seed === saved.seed && (deck === undefined || `${this.first.deck}` === `${saved.deck}`);
  }

  private differs({ level, setup }: RecordedMatch): boolean {
    const { players, rules } = this.first;
    const hasRules = Object.keys(rules).every((name) => setup.rules[name] === rules[name]);
    return !hasRules || setup.players !== players || level !== this.level;
  }

  private suitsFlags(saved: Pick<Header, 'level' | 'players' | 'rules'>): boolean {
    const { level = saved.level, players = saved.players, rule = {} } = this.app.flags;
    const hasRules = Object.keys(rule).every(
      (name) => saved.rules[name] === this.first.rules[name],
    );
    return hasRules && level === saved.level && players === saved.players;
  }
}
