import type { Terminal } from '../ui/terminal';

/** The terminal, or the pipes, that the program was started with. */
export function processTerminal(): Terminal {
  const { stdin: input, stdout: output, stderr: errors, env } = process;
  const echoes = input.isTTY && output.isTTY;
  const setRawMode = (on: boolean): void => void input.setRawMode(on);
  return { input, output, errors, env, echoes, setRawMode, lacksMouse: lacksMouse(process) };
}

/** On Windows, Node's raw mode passes mouse reports only from 22.17 and 24.2. */
export function lacksMouse({ platform, version }: { platform: string; version: string }): boolean {
  const [major, minor] = version.slice(1).split('.').map(Number);
  const isRecent = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  return platform === 'win32' && !isRecent;
}
