import { SetupError } from '../engine/errors';
import { Member } from '../room/party/member';
import type { Party } from '../room/party/party';
import { readAlike } from '../room/seating';
import type { StoredInvitations } from '../store/hosting-files';
import { quoted } from '../text/english';
import { Guest } from './guest';
import type { HostServices } from './guest';
import type { GuestTerminal } from './guest-terminal';
import { findInvited, newInvitation } from './invitations';
import { LIMITS, PacedQueue } from './limits';

/** Milliseconds between two watchers' frames. The players' frames never wait behind them. */
const WATCHER_FRAME_GAP = 4;

const SEAT_IN_USE =
  'This seat is in use at another terminal. Waiting for it to agree, or to go silent.';
const SEAT_KEPT =
  'The seat stays where it is. If it is yours, ask the host to renew your invitation.';

/** One guest, or all of the watchers. */
type Invited = Member | 'watchers';

/** Who is invited to a party, and by which invitation. */
export class GuestList {
  /** Guest 1 first. One whose invitation is withdrawn keeps their number. */
  readonly guests: Member[] = [];
  private readonly invitations = new Map<Invited, string>();
  private readonly watcherFrames = new PacedQueue(WATCHER_FRAME_GAP);

  constructor(
    private readonly party: Party,
    private readonly host: HostServices,
  ) {}

  get stored(): StoredInvitations {
    const { invitations, party } = this;
    const guests = this.guests.map((guest) => {
      const seat = party.plan.seats.indexOf(guest);
      return { invitation: invitations.get(guest), name: guest.name, seat };
    });
    return { version: 1, guests, watchers: invitations.get('watchers') };
  }

  /** Fills the plan's seats with the guests of an earlier run. */
  restore({ guests, watchers }: StoredInvitations): void {
    for (const { invitation, name, seat } of guests) {
      const guest = Object.assign(this.nextGuest(), { name, isInvited: invitation !== undefined });
      this.guests.push(guest);
      if (invitation !== undefined) this.invitations.set(guest, invitation);
      if (seat > 0) this.party.plan.seats[seat] = guest;
    }
    if (watchers !== undefined) this.invitations.set('watchers', watchers);
  }

  /** Gives a bot's seat to a guest. */
  inviteAnother(): void {
    const guest = this.guests.find(({ isInvited }) => !isInvited) ?? this.nextGuest();
    this.renew(guest);
    if (!this.guests.includes(guest)) this.guests.push(guest);
  }

  withdraw(who: Invited): void {
    const { party } = this;
    this.invitations.delete(who);
    if (who === 'watchers') party.sendAway(party.watchers);
    else party.withdraw(who);
  }

  /** The old invitation stops working, and whoever came by it must leave. */
  renew(who: Invited): void {
    const { party } = this;
    const seat = who === 'watchers' ? -1 : party.plan.seats.indexOf(who);
    if (who !== 'watchers' && seat < 0) {
      if (party.isPlaying) throw new SetupError('A bot has that seat until this game is over.');
      party.plan.add(who);
    }
    this.invitations.set(who, newInvitation());
    if (who === 'watchers') return party.sendAway(party.watchers);
    party.sendAway([who]);
    who.isInvited = true;
  }

  /** By name, by number, or "watchers". */
  find(text: string): Invited {
    if (/^watchers?$/i.test(text)) return 'watchers';
    const isMeant = ({ shownName, label }: Member): boolean =>
      readAlike(text, shownName) || [label, label.split(' ')[1]].includes(text.replace(/^g/, 'G'));
    const guest = this.guests.find(isMeant);
    if (guest !== undefined) return guest;
    const advice = "Give a guest's name, or their number: 1 for Guest 1.";
    throw new SetupError(text === '' ? advice : `There is no guest ${quoted(text)}. ${advice}`);
  }

  /** "Guest 1:  ssh -p 3131 k7m2q9x4w8r3t6vb@127.0.0.1" */
  lines(address: string, port: number): string[] {
    return [...this.guests, 'watchers' as const].map((who) => {
      const label = `${who === 'watchers' ? 'Watchers' : who.label}:`.padEnd(9);
      const invitation = this.invitations.get(who);
      return `${label} ${invitation ? `ssh -p ${port} ${invitation}@${address}` : 'withdrawn'}`;
    });
  }

  isInvited(invitation: string): boolean {
    return findInvited(this.invitations, invitation) !== undefined;
  }

  receive(invitation: string, terminal: GuestTerminal): void {
    const who = findInvited(this.invitations, invitation);
    if (this.party.isClosed) terminal.turnAway('The host has closed the table.');
    else if (who === undefined) terminal.turnAway('The host has withdrawn your invitation.');
    else if (who === 'watchers') this.receiveWatcher(terminal);
    else if (who.presence instanceof Guest) void this.askFor(who.presence, invitation, terminal);
    else this.seat(who, terminal);
  }

  private receiveWatcher(terminal: GuestTerminal): void {
    if (this.party.watchers.length >= LIMITS.watchers)
      return terminal.turnAway(`There is room for only ${LIMITS.watchers} watchers.`);
    terminal.frames = this.watcherFrames;
    this.seat(new Member('watcher', 'A watcher'), terminal);
  }

  /** An invitation can be read from `ps`, so it is not enough to take a seat that is in use. */
  private async askFor(holder: Guest, invitation: string, terminal: GuestTerminal): Promise<void> {
    const { member } = holder;
    terminal.output.write(`${SEAT_IN_USE}\n`);
    const givesWay = await terminal.holdDuring(holder.givesWayTo(terminal));
    if (terminal.closed.aborted) return;
    if (!givesWay) terminal.turnAway(SEAT_KEPT);
    else if (member.presence === holder) this.seat(member, terminal);
    // Its holder has left, so the invitation may be withdrawn, or somebody else may have come first.
    else this.receive(invitation, terminal);
  }

  private seat(member: Member, terminal: GuestTerminal): void {
    void new Guest(terminal, this.party, member, this.host).attend();
  }

  private nextGuest(): Member {
    return new Member('guest', `Guest ${this.guests.length + 1}`);
  }
}
