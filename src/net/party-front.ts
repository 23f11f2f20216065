import type { Game } from '../engine/define/game';
import type { General } from '../engine/language/help';
import type { Due, Moment } from '../room/moment';
import type { Member } from '../room/party/member';
import type { Party } from '../room/party/party';
import type { Turn } from '../room/party/timekeeper';
import { counted } from '../text/english';
import type { Front, Question, Tone, UnsavedGuard } from '../ui/front';
import { FullScreen } from '../ui/screen/full-screen';
import type { Notice } from '../ui/screen/notices';
import { Conversation, PlayerLeft } from '../ui/session/conversation';

const TIME_TO: Partial<Record<Due, string>> = {
  move: 'to move',
  answer: 'to answer',
  'next round': 'until play goes on',
};
/** From here on the countdown catches the eye, and line mode tells the time once more. */
const LAST_SECONDS = 5;
const SEAT_QUESTION = 'Another terminal has your invitation. Give it your seat and your cards';

/** Another connection's request for this seat. */
interface SeatRequest {
  readonly withdrawal: AbortController;
  resolve(agrees: boolean): void;
}

/** A member's front, with what a party adds at any question: news, a countdown, a request for the seat. */
export class PartyFront implements Front {
  private readonly screen: FullScreen | undefined;
  private request: SeatRequest | undefined = undefined;
  /** Withdraws the question that is open. */
  private asking: AbortController | undefined = undefined;
  /** The page on show, to be shown again after an interruption. */
  private page: readonly string[] | undefined = undefined;
  private toldTurn: Turn | undefined = undefined;

  constructor(
    private readonly front: Front,
    private readonly party: Party,
    private readonly member: Member,
  ) {
    this.screen = front instanceof FullScreen ? front : undefined;
    if (this.screen) this.screen.notices.live = this;
  }

  get scrolls(): boolean {
    return this.front.scrolls;
  }

  get isHeard(): boolean | undefined {
    return this.front.isHeard;
  }

  get begunAt(): number | undefined {
    return this.front.begunAt;
  }

  get unsaved(): UnsavedGuard | undefined {
    return this.front.unsaved;
  }

  get situation(): string {
    return this.party.situationOf(this.member);
  }

  get countdown(): Notice | undefined {
    const { due, countdown } = this.party.turnOf(this.member) ?? {};
    if (due === undefined || countdown === undefined) return undefined;
    const seconds = Math.ceil(countdown.seconds);
    const text = `You have ${counted(seconds, 'second')} ${TIME_TO[due]}.`;
    return { text, tone: seconds > LAST_SECONDS ? 'talk' : 'warning' };
  }

  get isAskedForSeat(): boolean {
    return this.request !== undefined;
  }

  begin(game: Game, welcome: string, about: string): void {
    this.front.begin(game, welcome, about);
  }

  show(moment: Moment): Promise<void> {
    return this.front.show(moment);
  }

  cover(moment: Moment): Promise<void> {
    return this.front.cover(moment);
  }

  say(lines: readonly string[], tone?: Tone): void {
    this.front.say(lines, tone);
  }

  /** A request for the seat goes first, and the question is then put again. */
  async ask(question: Question): Promise<string | undefined> {
    if (question.kind === 'page') this.page = question.lines ?? this.page;
    if (this.request === undefined) {
      const asking = (this.asking = new AbortController());
      const answer = await this.askUntil(question, asking);
      if (answer !== undefined || !asking.signal.aborted || question.until?.aborted) return answer;
    }
    if (this.request) await this.putRequest(this.request);
    const again = question.kind === 'page' ? { ...question, lines: this.page } : question;
    return this.ask({ ...again, rings: false });
  }

  hear(line: string, outdated?: string): void {
    if (outdated !== undefined) this.screen?.notices.retract(outdated);
    this.front.say([line], 'talk');
  }

  tick(): void {
    const seconds = this.party.turnOf(this.member)?.countdown?.seconds ?? 0;
    if (this.screen) this.screen.loop.present();
    else if (Math.ceil(seconds) === LAST_SECONDS) this.tellTime();
  }

  /** Resolves with the member's answer, or with what `settleSeat` is given first. */
  askForSeat(): Promise<boolean> {
    return new Promise((resolve) => {
      this.request = { withdrawal: new AbortController(), resolve };
      this.asking?.abort();
    });
  }

  settleSeat(agrees: boolean): void {
    const { request } = this;
    this.request = undefined;
    request?.withdrawal.abort();
    request?.resolve(agrees);
  }

  /** For a screen that outlasts the party. */
  release(): void {
    if (this.screen) this.screen.notices.live = undefined;
  }

  private async askUntil(question: Question, asking: AbortController): Promise<string | undefined> {
    const { until } = question;
    if (until?.aborted) return undefined;
    const withdraw = (): void => asking.abort(until?.reason);
    const turn = this.party.turnOf(this.member);
    if (!this.screen && this.party.options.clock && turn !== this.toldTurn) this.tellTime();
    this.toldTurn = turn;
    until?.addEventListener('abort', withdraw);
    try {
      return await this.front.ask({ ...question, until: asking.signal });
    } finally {
      until?.removeEventListener('abort', withdraw);
    }
  }

  private async putRequest(request: SeatRequest): Promise<void> {
    const { front, party, member } = this;
    const obey = async (command: General): Promise<void> => {
      if (command === 'quit') throw new PlayerLeft('quit');
      front.say(['Please answer this first.'], 'refusal');
    };
    const say = { usage: 'say TEXT', help: '', run: (text: string) => party.say(member, text) };
    const isOpen = (): boolean => this.request === request;
    const how = { watch: () => request.withdrawal.signal, isSudden: true, rings: true };
    const conversation = new Conversation(front, party.plan.game, obey, [say]);
    const agrees = await conversation.confirm(SEAT_QUESTION, isOpen, how);
    if (isOpen()) this.settleSeat(agrees);
  }

  private tellTime(): void {
    const { countdown } = this;
    if (countdown) this.front.say([countdown.text], 'talk');
  }
}
