import { parseLevel } from '../../bots/levels';
import { findGame } from '../../catalog/catalog';
import type { CatalogEntry } from '../../catalog/catalog';
import { resolveSetup } from '../../engine/define/setup';
import type { MatchOptions } from '../../engine/define/setup';
import { SetupError } from '../../engine/errors';
import type { GuestList } from '../../net/guest-list';
import { PartyFront } from '../../net/party-front';
import type { Member } from '../../room/party/member';
import type { Party } from '../../room/party/party';
import type { Front } from '../../ui/front';
import { FullScreen } from '../../ui/screen/full-screen';
import type { TableWord } from '../../ui/session/conversation';
import { PartySession } from '../../ui/session/party-session';
import type { Ending } from '../../ui/session/session';
import type { Activity } from '../activities';
import type { App } from '../app';
import { addRule } from '../flags';
import { beforeEnding } from '../signals';
import type { HostedMatches } from './hosted-matches';
import { HostedTable } from './hosted-table';

/** Listens at once, so that a port which is taken is reported before a screen opens. */
export async function hosting(app: App, entry: CatalogEntry, save?: string): Promise<Activity> {
  const table = new HostedTable(app, entry, { save });
  await table.listen();
  entry.game.training?.().complaints.forEach(app.warn);
  return async (front) => {
    const stopGuarding = dismissAtExit(table, front);
    try {
      return await app.runAt(front, table.matches, () => host(table, front));
    } finally {
      const farewell = `${table.isSaved ? 'Your game is saved. ' : ''}Thanks for playing!`;
      stopGuarding();
      await table.close();
      app.dropMatchFlags();
      front.say([farewell]);
    }
  };
}

/** The host's own part at the table. */
async function host(table: HostedTable, front: Front): Promise<Ending> {
  const { party, list, matches } = table;
  const words = new HostWords(party, list, matches, () => showInvitations(table, front));
  const { whileWaiting, atTheTable } = words;
  const heading = (): string[] => table.invitations;
  const own = new PartyFront(front, party, table.host);
  const privileges = { whileWaiting, atTheTable, heading };
  const session = new PartySession(own, party, table.host, privileges, matches.pricer);
  party.arrive(table.host, {
    hear: (...news) => own.hear(...news),
    tick: () => own.tick(),
    dismiss: () => session.end(),
  });
  try {
    for (;;) {
      const ending = await session.run();
      if (!(await staysAfterAll(front))) return ending;
    }
  } finally {
    own.release();
  }
}

/** Esc is too easily pressed to send everyone home by itself. */
async function staysAfterAll(front: Front): Promise<boolean> {
  if (!(front instanceof FullScreen && front.wantsMenu)) return false;
  const answer = await front.ask({
    kind: 'yes or no',
    prompt: 'Close the table for everyone (y or n)?',
  });
  front.wantsMenu = answer === 'y';
  return answer !== 'y' && answer !== 'quit' && !front.loop.ended;
}

async function showInvitations({ invitations: lines }: HostedTable, front: Front): Promise<void> {
  if (front.scrolls) return front.say(lines);
  const board = { title: 'Invitations', lines };
  await front.ask({
    kind: 'text',
    prompt: 'Press Enter to go back:',
    offers: [],
    general: [],
    board,
  });
}

/** However the program ends, the guests get their terminals back. Returns what undoes this. */
function dismissAtExit({ dismissEveryone }: HostedTable, front: Front): () => void {
  if (front instanceof FullScreen) {
    front.onClosed = dismissEveryone;
    return () => void (front.onClosed = undefined);
  }
  return beforeEnding(dismissEveryone);
}

type Row = readonly [usage: string, help: string, change: (text: string) => unknown];

/** The commands by which a host arranges the table. */
class HostWords {
  constructor(
    private readonly party: Party,
    private readonly list: GuestList,
    private readonly matches: HostedMatches,
    private readonly showInvitations: () => Promise<void>,
  ) {}

  get whileWaiting(): TableWord[] {
    const { party, list, matches } = this;
    return this.wordsOf([
      ['start', 'begin now; bots play for those who are not here', () => party.start()],
      ['wait', 'do not begin until I type start', () => (party.isHeld = true)],
      ['seat G N', 'put guest G (by name or number) in seat N', (text) => this.seat(text)],
      ['partner G', 'make guest G my partner', (text) => party.plan.makePartner(this.guest(text))],
      ['game NAME', 'play another kind of game', (text) => this.choose(text)],
      ['invite', "give a bot's seat to one more guest", () => list.inviteAnother()],
      ...this.invitationRows,
      ['players N', 'set the number of seats', (text) => this.setPlayers(text)],
      ['rule R=V', 'set a house rule', (text) => this.setRule(text)],
      ['level L', 'set how well the bots play', (text) => this.setLevel(text)],
      ['name TEXT', 'change my name', (text) => this.rename(text)],
      ['new', 'start afresh, keeping the saved game', () => matches.startAfresh()],
    ]);
  }

  get atTheTable(): TableWord[] {
    return this.wordsOf([
      ['guests', 'show the invitations', this.showInvitations],
      ...this.invitationRows,
      ['change', 'after a game, choose another kind or other seats', () => this.change()],
    ]);
  }

  private get invitationRows(): Row[] {
    const { list } = this;
    return [
      [
        'withdraw G',
        'cancel an invitation, and give the seat to a bot',
        (text) => list.withdraw(list.find(text)),
      ],
      ['renew G', 'replace an invitation with a new one', (text) => this.renew(text)],
    ];
  }

  private wordsOf(rows: readonly Row[]): TableWord[] {
    return rows.map(([usage, help, change]) => ({
      usage,
      help,
      run: (text) => this.attempt(() => change(text)),
    }));
  }

  /** A slip, or a game file that will not load, must not close the table. */
  private async attempt(change: () => unknown): Promise<string | undefined> {
    try {
      await change();
    } catch (error) {
      if (error instanceof Error) return error.message.replaceAll('\n', ' ');
      throw error;
    }
    this.party.noteChange();
    return undefined;
  }

  private guest(text: string): Member {
    const who = this.list.find(text);
    if (who === 'watchers') throw new SetupError('Watchers have no seat.');
    return who;
  }

  private seat(text: string): void {
    const [, guest, seat] = /^(.*\S)\s+(\d+)$/.exec(text) ?? [];
    if (guest === undefined) throw new SetupError('Type seat, a guest and a number: seat Ada 3.');
    this.party.plan.move(this.guest(guest), Number(seat) - 1);
  }

  private async renew(text: string): Promise<void> {
    const { party, list } = this;
    list.renew(list.find(text));
    party.noteChange();
    if (!party.plan.people[0].isReady) await this.showInvitations();
  }

  /** A rule that nobody chose may have another default with more seats. */
  private setPlayers(text: string): void {
    const { game, table } = this.party.plan;
    if (!/^\d+$/.test(text)) throw new SetupError('Type players, and a whole number.');
    const usual = resolveSetup(game, { players: table.players }).rules;
    const chosen = Object.entries(table.rules).filter(([name, value]) => value !== usual[name]);
    this.setTable({ players: Number(text), rules: Object.fromEntries(chosen) });
  }

  private async choose(name: string): Promise<void> {
    const entry = await findGame(name);
    if (this.party.isPlaying) throw new SetupError('The game has begun.');
    this.matches.choose(entry);
  }

  private setLevel(text: string): void {
    const { plan } = this.party;
    plan.change(plan.game, plan.table, parseLevel(text));
  }

  private setRule(text: string): void {
    this.setTable({ rules: addRule(text, this.party.plan.table.rules) });
  }

  private setTable(changes: MatchOptions): void {
    const { plan } = this.party;
    const { players, rules } = plan.table;
    plan.change(plan.game, resolveSetup(plan.game, { players, rules, ...changes }), plan.level);
  }

  private rename(text: string): void {
    const refusal = this.party.rename(this.party.plan.people[0], text);
    if (refusal !== undefined) throw new SetupError(refusal);
  }

  private change(): void {
    if (this.party.isPlaying) throw new SetupError('Finish this game first, or resign it.');
    this.party.isHeld = true;
  }
}
