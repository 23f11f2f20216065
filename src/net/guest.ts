import type { Pricer } from '../review/review';
import type { Member, Presence } from '../room/party/member';
import type { Party } from '../room/party/party';
import { ANSWER_SECONDS, Countdown } from '../room/party/timekeeper';
import { DEFAULT_SETTINGS, LOOK_WORDS } from '../store/settings';
import type { Look } from '../store/settings';
import { listOf } from '../text/english';
import { LineFront } from '../ui/line/line-front';
import { lookOf } from '../ui/screen/drawing/theme';
import { FullScreen } from '../ui/screen/full-screen';
import type { TableWord } from '../ui/session/conversation';
import { PartySession } from '../ui/session/party-session';
import type { GuestTerminal } from './guest-terminal';
import { LIMITS } from './limits';
import { PartyFront } from './party-front';

const COME_BACK = 'Thanks for playing! The same command brings you back.';
const SILENT = 'Your connection went silent, and was dropped. The same command brings you back.';
const SEAT_KEPT = 'You keep your seat. If that was not you, ask the host to renew your invitation.';
/** The error itself may name the host's files, or a card. */
const FAULT = "Something has gone wrong on the host's side. Try the same command again.";

/** What the host's program does for its guests. */
export interface HostServices {
  report(error: unknown): void;
  readonly pricer: Pricer;
}

/** One connection of a guest or a watcher. It reaches the party, and nothing else of the host's. */
export class Guest implements Presence {
  private readonly front: FullScreen | LineFront;
  private readonly session: PartySession;
  private readonly partyFront: PartyFront;
  private timesAskedForSeat = 0;
  private hasLeft = false;

  constructor(
    private readonly terminal: GuestTerminal,
    private readonly party: Party,
    readonly member: Member,
    private readonly host: HostServices,
  ) {
    const { isFullScreen, words } = terminal;
    this.front = isFullScreen
      ? this.openScreen()
      : new LineFront(terminal, words.includes('spell'));
    const own = this.front instanceof FullScreen ? [setting(this.front)] : [];
    const privileges = { whileWaiting: own, atTheTable: own, heading: () => [] };
    this.partyFront = new PartyFront(this.front, party, member);
    this.session = new PartySession(this.partyFront, party, member, privileges, host.pricer);
    terminal.onLeave = () => this.dismiss(COME_BACK);
    terminal.onSilence = () => this.dismiss(SILENT, 1);
    terminal.onError = (error) => this.fail(error);
  }

  async attend(): Promise<void> {
    try {
      this.party.arrive(this.member, this);
      await this.session.run();
      if (this.front instanceof FullScreen) await this.front.loop.terminal.probe.answered;
      this.dismiss(COME_BACK);
    } catch (error) {
      this.fail(error);
    }
  }

  hear(line: string, outdated?: string): void {
    this.partyFront.hear(line, outdated);
  }

  tick(): void {
    this.partyFront.tick();
  }

  /** Whether another connection may have the seat. Its guest decides, for as long as this one answers. */
  async givesWayTo(other: GuestTerminal): Promise<boolean> {
    const { terminal, partyFront } = this;
    if (!terminal.isAnswering) return true;
    if (partyFront.isAskedForSeat || ++this.timesAskedForSeat > LIMITS.askingsForSeat) return false;
    const stop = (): void => partyFront.settleSeat(false);
    const endings = [other.closed, terminal.closed, terminal.nextSilence];
    const patience = new Countdown(ANSWER_SECONDS, stop);
    endings.forEach((each) => each.addEventListener('abort', stop));
    const agrees = await partyFront.askForSeat();
    endings.forEach((each) => each.removeEventListener('abort', stop));
    patience.cancel();
    if (agrees || this.hasLeft || !terminal.isAnswering) return true;
    this.hear(SEAT_KEPT);
    return false;
  }

  dismiss(reason: string, status: number = 0): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.session.end();
    this.front.say([reason]);
    this.front.close();
    this.terminal.close(status);
    this.party.depart(this.member, this);
  }

  private fail(error: unknown): void {
    this.dismiss(FAULT, 1);
    // A failure of the game reaches the host by itself.
    if (error !== this.party.room?.failure?.error) this.host.report(error);
  }

  /** Ctrl-C and Ctrl-Z both leave: there is no shell here to go back to. */
  private openScreen(): FullScreen {
    const { terminal } = this;
    const look = withWords(lookOf(DEFAULT_SETTINGS, terminal.env), terminal.words);
    const screen = new FullScreen(terminal, look, () => this.dismiss(COME_BACK));
    screen.hasMenu = false;
    return screen;
  }
}

function setting(screen: FullScreen): TableWord {
  const run = (text: string): string | undefined => {
    const words = text.toLowerCase().split(/[\s,]+/);
    if (!words.every((word) => LOOK_WORDS.has(word)))
      return `You can set ${listOf([...LOOK_WORDS.keys()], 'or')}.`;
    screen.look = withWords(screen.look, words);
    return undefined;
  };
  return {
    usage: 'set LOOK',
    help: 'change my colours, characters or pace; alone, list them',
    run,
  };
}

function withWords(look: Look, words: readonly string[]): Look {
  return words.reduce((changed, word) => ({ ...changed, ...LOOK_WORDS.get(word) }), look);
}
