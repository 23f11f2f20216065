import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { CatalogEntry } from '../../catalog/catalog';
import { resolveSetup } from '../../engine/define/setup';
import type { Setup } from '../../engine/define/setup';
import { SetupError } from '../../engine/errors';
import type { Pricer } from '../../review/review';
import type { Member } from '../../room/party/member';
import { TablePlan } from '../../room/party/table-plan';
import { RecordedMatch } from '../../room/recorded-match';
import type { Shared } from '../../room/records';
import { Room } from '../../room/room';
import { peopleIn, seatPeople } from '../../room/seating';
import { DEAL_FLAGS } from '../app';
import type { App } from '../app';
import { BotThread } from '../bot-thread';
import { threadedPricer } from '../pricers';
import { SaveFinder, firstSetup } from '../save-finder';

const USUAL_PEOPLE = 2;

/** Decides, from the flags and the saves, what a host's table begins with, and opens each match. */
export class HostedMatches {
  readonly plan: TablePlan;
  /** How many people the flags ask for, the host included. */
  readonly people: number;
  private entry: CatalogEntry;
  /** The deal that the flags chose. It is for the first game only: its end gives the seed away. */
  private chosen: Partial<Pick<Setup, 'seed' | 'deck'>> | undefined;
  private playing: { readonly recorded: RecordedMatch; readonly thread: BotThread } | undefined;
  private readonly entries = new WeakMap<RecordedMatch, CatalogEntry>();
  private lastReview: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly app: App,
    entry: CatalogEntry,
    host: Member,
    save: string | undefined,
  ) {
    const { game } = (this.entry = entry);
    const { seed, people = USUAL_PEOPLE } = app.flags;
    const first = firstSetup(app, game, people);
    const saved = new SaveFinder(app, game, first, this.suits).find(save)?.recorded;
    if (saved && saved.header.shared?.at !== 'network') {
      throw new SetupError('That game was not played over SSH. Go on with it by "cardtable play".');
    }
    const level = saved?.level ?? app.settings.level ?? game.defaultLevel;
    this.people = people;
    this.chosen =
      seed !== undefined || first.deck.length > 0 ? { seed, deck: first.deck } : undefined;
    this.plan = new TablePlan(game, saved?.setup ?? first, level, [host]);
    if (saved?.finished === false) this.plan.saved = saved;
    if (saved) this.chosen = undefined;
  }

  get file(): string | undefined {
    return this.entry.file;
  }

  /** The game that has been begun and not finished, if there is one. */
  get unfinished(): RecordedMatch | undefined {
    const recorded = this.plan.saved ?? this.playing?.recorded;
    return recorded?.finished ? undefined : recorded;
  }

  /** Plans another kind of game, with the options that the host's settings give it. */
  choose(entry: CatalogEntry): void {
    const { app, plan } = this;
    app.dropMatchFlags(DEAL_FLAGS);
    const table = firstSetup(app, entry.game, plan.people.length);
    plan.change(entry.game, table, app.settings.level ?? entry.game.defaultLevel);
    [this.entry, this.chosen] = [entry, undefined];
  }

  /** Leaves the saved game for another day. */
  startAfresh(): void {
    const { plan } = this;
    if (plan.saved) this.app.store.release(plan.saved);
    plan.saved = undefined;
  }

  readonly open = (plan: TablePlan): Room => {
    void this.putAside();
    // Bots always think on another thread here, so that nobody's screen waits for them.
    this.playing = { recorded: plan.saved ?? this.deal(plan), thread: new BotThread(this.entry) };
    const { recorded, thread } = this.playing;
    this.entries.set(recorded, this.entry);
    recorded.noteDeal();
    return new Room(recorded, thread.think, this.app.flags);
  };

  /** However many people ask, reviews are made one at a time, and leave a core to the table. */
  readonly pricer: Pricer = (review, onPrice, stop) => {
    const entry = this.entries.get(review.recorded) as CatalogEntry;
    const price = threadedPricer(entry, { cores: Math.max(1, availableParallelism() - 1) });
    const turn = this.lastReview.then(() =>
      stop?.aborted ? undefined : price(review, onPrice, stop),
    );
    this.lastReview = turn.catch(() => {});
    return Promise.race([turn, aborted(stop)]);
  };

  async close(): Promise<void> {
    this.startAfresh();
    await this.putAside();
  }

  private readonly suits = (shared: Shared | undefined): boolean => {
    if (shared?.at !== 'network') return false;
    const { length } = peopleIn(shared);
    return length === (this.app.flags.people ?? length);
  };

  private deal({ game, table, level, seats }: TablePlan): RecordedMatch {
    const { app, chosen } = this;
    // A seed short enough to type could be searched for by a guest who has seen one hand.
    const seed = chosen?.seed ?? randomBytes(16).toString('hex');
    const setup = resolveSetup(game, {
      players: table.players,
      rules: table.rules,
      seed,
      deck: chosen?.deck,
    });
    const seating = seatPeople(
      game,
      setup,
      level,
      seats.map((member) => member?.shownName),
    );
    const how = { choseDeal: chosen !== undefined, shared: { at: 'network' as const, seating } };
    const recorded = RecordedMatch.start(game, setup, level, how);
    this.chosen = undefined;
    app.store.keep(recorded, app.flags.save);
    return recorded;
  }

  private async putAside(): Promise<void> {
    const { playing } = this;
    this.playing = undefined;
    if (playing) this.app.store.release(playing.recorded);
    await playing?.thread.close();
  }
}

function aborted(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => signal?.addEventListener('abort', () => resolve()));
}
