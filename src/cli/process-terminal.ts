import type { Terminal } from '../ui/terminal';

/** The terminal, or the pipes, that the program was started with. */
export function processTerminal(): Terminal {
  const { stdin: input, stdout: output, stderr: errors, env } = process;
  const echoes = input.isTTY && output.isTTY;
  return { input, output, errors, env, echoes, setRawMode: (on) => void input.setRawMode(on) };
}
