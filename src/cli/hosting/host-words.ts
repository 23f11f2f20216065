import { parseLevel } from '../../bots/levels';
import { findGame } from '../../catalog/catalog';
import { resolveSetup } from '../../engine/define/setup';
import type { MatchOptions } from '../../engine/define/setup';
import { SetupError } from '../../engine/errors';
import type { GuestList } from '../../net/guest-list';
import type { Member } from '../../room/party/member';
import type { Party } from '../../room/party/party';
import type { TableWord } from '../../ui/session/table-words';
import { addRule } from '../flags';
import type { HostedMatches } from './hosted-matches';

type Row = readonly [usage: string, help: string, change: (text: string) => unknown];

/** The commands by which a host arranges the table. */
export class HostWords {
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
