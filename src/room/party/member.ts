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
