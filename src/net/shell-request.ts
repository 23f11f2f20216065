import type { ServerChannel, Session } from 'ssh2';
import { LOOK_WORDS } from '../store/settings';
import { listOf, quoted } from '../text/english';

/** The only variables that matter to the table. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR'];
const WORDS = ['plain', 'spell', ...LOOK_WORDS.keys()];
/** ssh2 would cut our output into pieces of whatever size the client names, even none. */
const LEAST_PACKET = 256;

export interface WindowSize {
  readonly cols: number;
  readonly rows: number;
}

/** All that a client has asked for by the time that it wants a shell. */
export interface Shell {
  readonly session: Session;
  readonly channel: ServerChannel;
  readonly env: Record<string, string>;
  /** Absent if the client has no terminal. */
  readonly window: WindowSize | undefined;
  /** The words after the address, such as `plain`. */
  readonly words: readonly string[];
}

/** Grants a terminal, and takes a "command" as words. ssh2 refuses all that is left. */
export function awaitShell(session: Session, onShell: (shell: Shell) => void): void {
  const env: Record<string, string> = {};
  let window: WindowSize | undefined;
  const open = (channel: ServerChannel | undefined, words: string[]): void => {
    if (channel === undefined) return;
    const { packetSize } = channel.outgoing as { packetSize: number };
    if (packetSize >= LEAST_PACKET) onShell({ session, channel, env, window, words });
    else channel.close();
  };
  session.on('env', (accept, _reject, { key, val }) => {
    if (VARIABLES.includes(key)) env[key] = val;
    accept?.();
  });
  session.on('pty', (accept, _reject, asked) => {
    [window, env.TERM] = [asked, (asked as { term?: string }).term ?? ''];
    accept?.();
  });
  session.on('shell', (accept) => open(accept(), []));
  session.on('exec', (accept, _reject, { command }) =>
    open(accept(), command.toLowerCase().split(/\s+/).filter(Boolean)),
  );
}

export function whyNotWords(words: readonly string[]): string | undefined {
  const unknown = words.find((word) => !WORDS.includes(word));
  if (unknown === undefined) return undefined;
  return `${quoted(unknown)} cannot follow the address. These can: ${listOf(WORDS)}.`;
}

/** A session of one line, which says what was wrong. */
export function turnAway({ channel, window }: Shell, reason: string): void {
  channel.on('error', () => {}).write(`${reason}${window ? '\r\n' : '\n'}`);
  channel.exit(1);
  channel.end();
}
