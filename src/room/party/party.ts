import { WATCHER } from '../../engine/view/scene';
import { counted } from '../../text/english';
import { Changes } from '../changes';
import { RoomClient } from '../client';
import type { Room } from '../room';
import { distinctName, visibleText, whyNoName } from '../seating';
import { Talk } from './member';
import type { Member, Presence } from './member';
import type { TablePlan } from './table-plan';
import { Timekeeper } from './timekeeper';
import type { TimeLimits, Turn } from './timekeeper';

/** What a party needs of whoever hosts it. */
interface PartyOptions extends TimeLimits {
  /** Deals the game that is planned, or goes on with the saved one. */
  open(plan: TablePlan): Room;
  /** Called when a name, a seat or the game may have changed. */
  onChange(): void;
}

/** The game that is being played, or that was played last. */
interface Current {
  readonly room: Room;
  readonly seats: readonly (Member | undefined)[];
  readonly timekeeper: Timekeeper;
}

const BEGUN_WITHOUT = 'The next game has begun. A bot plays for you until you are done here.';

/** People in different places who play one game after another. It does no I/O. */
export class Party {
  /** Whether the next game waits for the host's word, even when everyone is in. */
  isHeld = false;
  isClosed = false;
  readonly talk = new Talk();
  private current: Current | undefined = undefined;
  private readonly present = new Set<Member>();
  private readonly changes = new Changes();
  private changeCount = 0;

  constructor(
    readonly plan: TablePlan,
    readonly options: PartyOptions,
  ) {}

  get room(): Room | undefined {
    return this.current?.room;
  }

  get isPlaying(): boolean {
    return this.room?.recorded.finished === false;
  }

  get watchers(): Member[] {
    return [...this.present].filter(({ role }) => role === 'watcher');
  }

  /** Aborts when the waiting screen would change, or a game begins. */
  watch(): AbortSignal {
    return this.changes.next;
  }

  turnOf(member: Member): Turn | undefined {
    const seat = this.seatOf(member);
    return seat === undefined ? undefined : this.current?.timekeeper.turnOf(seat);
  }

  /** Changes whenever an answer that a member was given, such as a refusal, may no longer hold. */
  situationOf(member: Member): string {
    if (member.isLookingBack) return 'looking back';
    const { room } = this;
    const table = [room?.fairPlay.question, room?.match.betweenRounds];
    return [this.changeCount, this.turnOf(member)?.number, ...table].join();
  }

  /** Takes the place of any earlier connection of the same member, which must have given way. */
  arrive(member: Member, presence: Presence): void {
    const earlier = member.presence;
    member.presence = presence;
    member.isReady = member.isLookingBack = false;
    this.present.add(member);
    earlier?.dismiss(
      'Your invitation has been used from another terminal, which now has your seat.',
    );
    if (member.role === 'watcher') return;
    if (earlier === undefined && member.name) this.report(member, `${member.name} is back.`);
    this.noteChange();
  }

  depart(member: Member, presence: Presence): void {
    if (member.presence !== presence) return;
    member.presence = undefined;
    member.isReady = member.isLookingBack = false;
    this.present.delete(member);
    if (member.role === 'watcher') return;
    const isAwaited = member.isInvited && this.isPlaying && this.expect(member);
    const kept = ` Their seat waits ${counted(this.options.grace, 'second')}.`;
    if (member.name) this.report(member, `${member.name} has left.${isAwaited ? kept : ''}`);
    this.noteChange();
  }

  /** Returns the reason if the name is refused. One that is like another's is numbered. */
  rename(member: Member, typed: string): string | undefined {
    const wanted = visibleText(typed) || member.label;
    const refusal = whyNoName(wanted);
    if (refusal !== undefined) return refusal;
    const [earlier, seat] = [member.name, this.seatOf(member)];
    const others = this.plan.people.filter((each) => each !== member);
    const playing = this.isPlaying ? (this.room?.match.names ?? []) : [];
    const taken = others.flatMap(({ shownName, label }) => [shownName, label]);
    const name = distinctName(wanted, [
      ...taken,
      'A watcher',
      ...playing.filter((_, at) => at !== seat),
    ]);
    member.name = name;
    if (this.isPlaying && seat !== undefined) this.room?.recorded.rename(seat, name);
    this.report(member, earlier ? `${earlier} is now ${name}.` : `${name} is here.`);
    this.noteChange();
    return undefined;
  }

  /** Returns the reason if the message is not passed on. */
  say(member: Member, typed: string): string | undefined {
    const said = this.talk.take(member, typed);
    if ('refusal' in said) return said.refusal;
    member.presence?.hear(`You say: ${said.text}`);
    this.announce(`${member.shownName} says: ${said.text}`, member);
    return undefined;
  }

  /** The member wants the next game. */
  ready(member: Member): void {
    member.isReady = true;
    if (member.role !== 'watcher') this.noteChange();
  }

  /** The next game does not wait for a guest who looks back. `sit` gives them their seat in it. */
  lookBack(member: Member): void {
    member.isLookingBack = true;
    this.report(member, `${member.shownName} is looking back over the game.`);
    this.noteChange();
  }

  /** Whether the current game has a place for this member. */
  includes(member: Member): boolean {
    return this.seatOf(member) !== undefined;
  }

  /** Takes the member's place in the current game, from a bot if one has been playing it. */
  sit(member: Member): RoomClient {
    const { room, timekeeper } = this.current as Current;
    const client = new RoomClient(room, this.seatOf(member) ?? WATCHER);
    if (!client.isWatcher) timekeeper.returned(client.seat);
    return client;
  }

  /** Bots play for those who are not here. */
  start(): void {
    const { plan, options } = this;
    plan.dropUninvited();
    const room = options.open(plan);
    this.current?.timekeeper.stop();
    const seats = [...plan.seats];
    const timekeeper = new Timekeeper(room, options, (seat) => seats[seat]?.presence?.tick());
    this.current = { room, seats, timekeeper };
    this.isHeld = false;
    plan.saved = undefined;
    for (const member of this.present) member.isReady = false;
    plan.seats.forEach((member, seat) => {
      if (member?.presence && !member.isLookingBack) this.expect(member);
      else if (member) room.setAway(seat, true);
      if (member?.isLookingBack) member.presence?.hear(BEGUN_WITHOUT);
    });
    this.noteChange();
  }

  /** Sends a guest away. A bot has their seat at once. */
  withdraw(guest: Member): void {
    const seat = this.seatOf(guest);
    guest.isInvited = false;
    this.sendAway([guest]);
    if (this.isPlaying && seat !== undefined) this.room?.setAway(seat, true);
  }

  /** For when their invitation has stopped working. Whoever comes next is asked for a name. */
  sendAway(members: readonly Member[]): void {
    for (const member of members) {
      member.presence?.dismiss('The host has withdrawn your invitation.');
      member.name = undefined;
    }
  }

  /** Sends everyone away. */
  close(reason: string): void {
    const present = [...this.present];
    this.isClosed = true;
    this.present.clear();
    this.current?.timekeeper.stop();
    for (const member of present) {
      const { presence } = member;
      member.presence = undefined;
      presence?.dismiss(reason);
    }
  }

  /** To be called after any change to the plan. It starts the game if that is now due. */
  noteChange(): void {
    if (!this.isPlaying) this.plan.dropUninvited();
    this.options.onChange();
    this.changeCount++;
    this.changes.announce();
    if (!this.isPlaying && !this.isHeld && this.isEveryoneIn) this.start();
  }

  /** The first game waits for every guest. After it, only for those who are at the table. */
  private get isEveryoneIn(): boolean {
    const invited = this.plan.people.filter(({ isInvited }) => isInvited);
    const isAtTable = ({ presence, role, isLookingBack }: Member): boolean =>
      presence !== undefined && (role === 'host' || !isLookingBack);
    const awaited = this.current ? invited.filter(isAtTable) : invited;
    return awaited.length > 1 && awaited.every(({ isReady }) => isReady);
  }

  private seatOf(member: Member): number | undefined {
    if (member.role === 'watcher') return this.current && WATCHER;
    const seat = this.current?.seats.indexOf(member) ?? -1;
    return seat < 0 ? undefined : seat;
  }

  /** Starts the grace period of a member who is not in their seat. Returns whether it waits. */
  private expect(member: Member): boolean {
    const seat = this.seatOf(member);
    if (seat === undefined || this.room?.isAway(seat)) return false;
    const onAway = (): void =>
      this.report(member, `A bot plays for ${member.shownName} until they are back.`);
    this.current?.timekeeper.left(seat, onAway);
    return true;
  }

  /** Tells the others where a member is, in place of what they were last told of that. */
  private report(member: Member, line: string): void {
    this.announce(line, member, member.news);
    member.news = line;
  }

  private announce(line: string, but: Member, outdated?: string): void {
    for (const member of this.present) if (member !== but) member.presence?.hear(line, outdated);
  }
}
