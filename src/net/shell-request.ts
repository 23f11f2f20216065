import type { ServerChannel, Session } from 'ssh2';
import { isLookWord } from './look-words';

/** The only variables that matter to the table. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR'];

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

/** Grants a terminal, and a "command" of the table's own words. ssh2 refuses all that is left. */
export function awaitShell(session: Session, onShell: (shell: Shell) => void): void {
  const env: Record<string, string> = {};
  let window: WindowSize | undefined;
  const open = (channel: ServerChannel | undefined, words: string[]): void => {
    if (channel !== undefined) onShell({ session, channel, env, window, words });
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
  session.on('exec', (accept, reject, { command }) => {
    const words = command.toLowerCase().split(/\s+/).filter(Boolean);
    const isOurs = words.every((word) => word === 'plain' || word === 'spell' || isLookWord(word));
    return isOurs ? open(accept(), words) : reject?.();
  });
}
