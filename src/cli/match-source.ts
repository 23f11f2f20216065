import type { CatalogEntry } from '../catalog/catalog';
import { usualName } from '../engine/define/game';
import { isArranged, resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { optionText } from '../engine/table/options';
import { WATCHER } from '../engine/view/scene';
import { RoomClient } from '../room/client';
import { comparedWithHard, lineToShare, runOfDays } from '../room/daily';
import { isDecision } from '../room/history';
import { RecordedMatch } from '../room/recorded-match';
import type { Shared } from '../room/records';
import { Room } from '../room/room';
import { distinctName, peopleIn, seatPeople } from '../room/seating';
import type { Think } from '../room/think';
import { settingsFor } from '../store/settings';
import type { Settings } from '../store/settings';
import { shownPath } from '../text/describe-error';
import type { Front } from '../ui/front';
import type { LookBack, MatchSource } from '../ui/session/session';
import type { App } from './app';
import { commandLine } from './command-line';
import { SaveFinder, firstSetup } from './save-finder';
import type { Found } from './save-finder';

/** Decides, from the flags, the settings and the saves, which matches are played at this keyboard. */
export class LocalMatches {
  private readonly first: Setup;
  private readonly saved: Found | undefined;
  /** The people besides the one who started the program. */
  private readonly others: readonly string[];
  private started = 0;

  constructor(
    private readonly app: App,
    private readonly entry: CatalogEntry,
    save: string | RecordedMatch | undefined,
  ) {
    this.others = app.flags.with ?? [];
    this.first = firstSetup(app, entry.game, this.others.length + 1);
    this.saved = new SaveFinder(app, entry.game, this.first, this.isSameCompany).find(save);
    const shared = this.saved?.recorded.header.shared;
    if (this.saved === undefined || shared === undefined) return;
    if (shared.at === 'network') this.refuseHosted(this.saved.recorded);
    this.others = peopleIn(shared).slice(1);
    this.first = firstSetup(app, entry.game, this.others.length + 1);
  }

  source(think: Think): MatchSource {
    const { entry, saved, app } = this;
    const rooms = new WeakMap<RoomClient, Room>();
    const roomOf = (client: RoomClient): Room => rooms.get(client) as Room;
    const enter = (recorded: RecordedMatch): RoomClient => {
      const room = new Room(recorded, think, {
        hints: app.flags.hints,
        forced: app.settings.forced,
        winnable: app.settings.winnable,
      });
      const client = new RoomClient(room, recorded.isShared ? WATCHER : 0);
      rooms.set(client, room);
      return client;
    };
    return {
      saved: saved && { ...saved, client: enter(saved.recorded), differs: this.differs(saved) },
      start: () => enter(this.start()),
      peopleAt: (client) => roomOf(client).people.map((at) => new RoomClient(roomOf(client), at)),
      putAside: (client) => this.putAside(roomOf(client).recorded),
      giveUp: (client) => this.giveUp(roomOf(client).recorded),
      lookBack: (how, front, client) => this.lookBack(how, front, roomOf(client).recorded),
      afterword: (client) => this.afterword(roomOf(client).recorded, think),
      commandFor: (client) => commandFor(entry, roomOf(client).recorded, app.store.settings),
    };
  }

  private get level(): Level {
    return this.app.settings.level ?? this.entry.game.defaultLevel;
  }

  /** Everyone's name, from the first seat on. */
  private get people(): string[] {
    const names: string[] = [];
    for (const name of [this.first.name ?? 'Player 1', ...this.others]) {
      names.push(distinctName(name, names));
    }
    return names;
  }

  private readonly isSameCompany = (shared: Shared | undefined): boolean => {
    if (this.others.length === 0 || shared === undefined) return !shared && !this.others.length;
    return shared.at === 'keyboard' && `${peopleIn(shared).slice(1)}` === `${this.people.slice(1)}`;
  };

  private start(): RecordedMatch {
    const { flags, store } = this.app;
    const { game } = this.entry;
    // After the first match a chosen seed still decides the cards, so that a script repeats.
    const seed = flags.seed === undefined ? undefined : `${flags.seed}-${this.started + 1}`;
    const isFirst = this.started++ === 0;
    const setup = isFirst ? this.first : resolveSetup(game, { ...this.first, seed, deck: [] });
    const choseDeal = flags.seed !== undefined || isArranged(setup);
    const seating = seatPeople(game, setup, this.level, this.people);
    const shared = this.others.length > 0 ? { at: 'keyboard' as const, seating } : undefined;
    const recorded = RecordedMatch.start(game, setup, this.level, { choseDeal, shared });
    store.keep(recorded, flags.save);
    return recorded;
  }

  private async lookBack(how: LookBack, front: Front, live: RecordedMatch): Promise<void> {
    const recorded = live.finished ? live : live.excerpt();
    await (await import('./looking-back')).lookBack(how, front, { entry: this.entry, recorded });
  }

  private async afterword(recorded: RecordedMatch, think: Think): Promise<string[]> {
    const { daily } = recorded.header;
    if (daily === undefined) return [];
    const dates = this.app.store.dailies().map(({ date }) => date);
    const run = runOfDays(new Set(dates).add(daily), daily);
    const days = run > 1 ? `That is ${run} days in a row.` : 'There is a new deal tomorrow.';
    return [
      await comparedWithHard(recorded, think),
      `${days} To share:`,
      lineToShare(recorded, run),
    ];
  }

  private giveUp(recorded: RecordedMatch): void {
    if (recorded.finished || recorded.records.some(isDecision)) recorded.resign();
    else this.app.store.discard(recorded);
  }

  private putAside(recorded: RecordedMatch): boolean {
    const { store } = this.app;
    const isSaved = !recorded.finished && store.fileOf(recorded) !== undefined;
    store.release(recorded);
    return isSaved;
  }

  /** At one keyboard it would show the host each guest's hand. */
  private refuseHosted(recorded: RecordedMatch): never {
    this.app.store.release(recorded);
    throw new SetupError('That game was played over SSH. Go on with it by "cardtable host".');
  }

  private differs({ recorded: { level, setup }, unasked }: Found): boolean {
    const { players, rules } = this.first;
    const hasRules = Object.keys(rules).every((name) => setup.rules[name] === rules[name]);
    return !unasked && (!hasRules || setup.players !== players || level !== this.level);
  }
}

/**
 * The command that deals a game again. It names all that the defaults or settings could change.
 * There is none for a game under earlier rules, whose seed may now deal other cards, or from a file.
 */
function commandFor(
  { game, file }: CatalogEntry,
  recorded: RecordedMatch,
  settings: Settings,
): string | undefined {
  if (recorded.header.rulesVersion !== game.version || recorded.setup.positions) return undefined;
  const { seed, players, rules, deck } = recorded.setup;
  const { shared } = recorded.header;
  const remembered = settingsFor(settings, game);
  const usual = resolveSetup(game, { seed, players }).rules;
  const isUsual = (name: string): boolean =>
    rules[name] === usual[name] && remembered.rules?.[name] === undefined;
  const unusual = Object.keys(rules).filter((name) => !isUsual(name));
  const words = [
    ...(file === undefined ? [usualName(game)] : ['play', shownPath(file).replace(/^-/, './-')]),
    ...['--seed', seed],
    ...(players === game.seats.initial && !remembered.players ? [] : ['--players', `${players}`]),
    ...(recorded.level === game.defaultLevel && !settings.level ? [] : ['--level', recorded.level]),
    ...unusual.flatMap((name) => ['--rule', `${name}=${optionText(rules[name])}`]),
    ...(deck.length === 0 ? [] : ['--deck', deck.join(' ')]),
    ...(shared?.at === 'keyboard' ? ['--with', peopleIn(shared).slice(1).join(',')] : []),
  ];
  return commandLine(words);
}
