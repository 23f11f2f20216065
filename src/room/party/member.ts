import { visibleText } from '../seating';

/** How a party reaches someone who is connected. */
export interface Presence {
  /** A line of talk, or news of who has come and gone, which may make an earlier line untrue. */
  hear(line: string, outdated?: string): void;
  /** Another second of their time has gone. */
  tick(): void;
  /** Ends their visit, and tells them why. */
  dismiss(reason: string): void;
}

/** One person of a party. A guest stays a member while they are away. */
export class Member {
  /** Until they have given one, the label stands for it. */
  name: string | undefined = undefined;
  presence: Presence | undefined = undefined;
  /** What the others were last told of their coming or going. */
  news: string | undefined = undefined;
  /** Whether they are waiting for a game to begin. */
  isReady = false;
  /** Whether they are in a review or a replay of the last game. */
  isLookingBack = false;
  /** False once the host has withdrawn their invitation. */
  isInvited = true;

  /** `label` is "Host", "Guest 2" or "A watcher". */
  constructor(
    readonly role: 'host' | 'guest' | 'watcher',
    readonly label: string,
  ) {}

  get shownName(): string {
    return this.name ?? this.label;
  }
}

const MAX_MESSAGE_LENGTH = 200;
const MOST_MESSAGES = 5;
const PERIOD_SECONDS = 10;
const MOST_KEPT = 5;

/** Keeps what is said at a table short, and seldom enough for the game to be read. */
export class Talk {
  /** The last few messages, for someone who was reading something else, or away. */
  latest: readonly string[] = [];
  /** When each speaker's last few messages were sent. The watchers count as one speaker. */
  private readonly sent = new Map<string, number[]>();

  /** The text to pass on, or why it is not. */
  take({ label, shownName }: Member, typed: string): { text: string } | { refusal: string } {
    const text = visibleText(typed);
    const now = performance.now();
    const recent = (this.sent.get(label) ?? []).filter((at) => now - at < PERIOD_SECONDS * 1000);
    if (text === '') return { refusal: 'Type say, and then your message.' };
    if ([...text].length > MAX_MESSAGE_LENGTH) {
      return { refusal: `A message has at most ${MAX_MESSAGE_LENGTH} characters.` };
    }
    if (recent.length >= MOST_MESSAGES) {
      return {
        refusal: `Not sent: the limit is ${MOST_MESSAGES} messages in ${PERIOD_SECONDS} seconds.`,
      };
    }
    this.sent.set(label, [...recent, now]);
    this.latest = [...this.latest, `${shownName} said: ${text}`].slice(-MOST_KEPT);
    return { text };
  }
}
