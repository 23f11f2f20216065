import type { Think } from '../bots/minds';
import { resolveSetup } from '../engine/setup';
import type { Setup } from '../engine/setup';
import type { Level } from '../engine/strategy';
import type { Entry } from '../lab/catalog';
import type { Header } from '../store/records';
import { SavedGame, saveExists } from '../store/read-save';
import { rememberedOptions } from '../store/settings';
import { Sitting } from '../store/sitting';
import type { Venue } from '../ui/session';
import { commandFor } from './same-deal';
import type { Host } from './host';

/** Decides, from the flags, the settings and the saves, which matches a session will play. */
export class Booking {
  private readonly first: Setup;
  private readonly saved: Venue['saved'];
  private started = 0;

  constructor(
    private readonly host: Host,
    private readonly entry: Entry,
    save: string | undefined,
  ) {
    const { seed, deck, players, rule } = host.flags;
    const remembered = rememberedOptions(host.settings, entry.game, host.warn);
    const table = {
      players: players ?? remembered.players,
      rules: { ...remembered.rules, ...rule },
    };
    this.first = resolveSetup(entry.game, { ...table, seed, deck, name: host.settings.name });
    this.saved = save === undefined ? this.findSaved() : this.resumeUnasked(save);
  }

  venue(think: Think): Venue {
    return {
      game: this.entry.game,
      think,
      saved: this.saved,
      start: () => this.start(),
      putAside: (sitting) => this.putAside(sitting),
      commandFor: (sitting) => commandFor(this.entry, sitting, this.host.store.settings),
    };
  }

  private get level(): Level {
    return this.host.settings.level ?? this.entry.game.defaultLevel;
  }

  private start(): Sitting {
    const { flags, store } = this.host;
    const { game } = this.entry;
    // After the first match a chosen seed still decides the cards, so that a script repeats.
    const seed = flags.seed === undefined ? undefined : `${flags.seed}-${this.started + 1}`;
    const isFirst = this.started++ === 0;
    const setup = isFirst ? this.first : resolveSetup(game, { ...this.first, seed, deck: [] });
    const choseDeal = flags.seed !== undefined || setup.deck.length > 0;
    const sitting = Sitting.start(game, setup, this.level, { choseDeal });
    store.keep(sitting, flags.save);
    return sitting;
  }

  private putAside(sitting: Sitting): boolean {
    const { store } = this.host;
    const isSaved = !sitting.finished && store.fileOf(sitting) !== undefined;
    store.release(sitting);
    return isSaved;
  }

  private findSaved(): Venue['saved'] {
    const { flags, store } = this.host;
    if (flags.new) return undefined;
    if (flags.save !== undefined) {
      const isWanted =
        saveExists(flags.save) && this.hasChosenDeal(new SavedGame(flags.save).header);
      return isWanted ? this.resumeUnasked(flags.save) : undefined;
    }
    if (flags.seed !== undefined || flags.deck !== undefined) return undefined;
    for (const save of store.inProgress(this.entry.game.id)) {
      const sitting = this.suitsFlags(save) ? this.tryToResume(save.file) : undefined;
      if (sitting?.finished) store.release(sitting);
      else if (sitting !== undefined)
        return { sitting, unasked: false, differs: this.differs(sitting) };
    }
    return undefined;
  }

  private resumeUnasked(file: string): Venue['saved'] {
    const sitting = this.host.store.resume(file, this.entry.game);
    if (!this.suitsFlags(sitting.header)) {
      this.host.warn('The saved game keeps its own level, players and rules. --new starts afresh.');
    }
    return { sitting, unasked: true };
  }

  /** A save that will not open is reported and kept, and stops nobody from playing. */
  private tryToResume(file: string): Sitting | undefined {
    try {
      return this.host.store.resume(file, this.entry.game);
    } catch (error) {
      this.host.warn((error as Error).message);
      return undefined;
    }
  }

  /** So that repeating a command with both `--save` and `--seed` carries its game on. */
  private hasChosenDeal(saved: Header): boolean {
    const { seed = saved.seed, deck } = this.host.flags;
    return seed === saved.seed && (deck === undefined || `${this.first.deck}` === `${saved.deck}`);
  }

  private differs({ level, setup }: Sitting): boolean {
    const { players, rules } = this.first;
    const hasRules = Object.keys(rules).every((name) => setup.rules[name] === rules[name]);
    return !hasRules || setup.players !== players || level !== this.level;
  }

  private suitsFlags(saved: Pick<Header, 'level' | 'players' | 'rules'>): boolean {
    const { level = saved.level, players = saved.players, rule = {} } = this.host.flags;
    const hasRules = Object.keys(rule).every(
      (name) => saved.rules[name] === this.first.rules[name],
    );
    return hasRules && level === saved.level && players === saved.players;
  }
}
