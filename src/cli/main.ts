#!/usr/bin/env node
import { CommanderError } from 'commander';
import { PATIENCE_SECONDS, breakLoops, endWith } from '../catalog/loop-watch';
import { SetupError } from '../engine/errors';
import { traceError } from '../text/describe-error';
import { printError } from './output';
import { runProgram } from './program';

const WRONG_CALL = 2;
const FAILURE = 1;
/** Taken now, since it is withheld while a user's file loads. */
const { exit } = process;

/** Reports an error in words, and returns the exit code. */
function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const message = error instanceof Error ? error.message : String(error);
  printError(`cardtable: ${message}`);
  return error instanceof SetupError ? WRONG_CALL : FAILURE;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A terminal that has gone is the screen's to handle. A reader that has had enough is no fault.
  if (!process.stdout.isTTY) process.exit(error.code === 'EPIPE' ? 0 : report(error));
});

// Such an error comes from outside any command's own work: from a timer in a user's file, say.
process.on('uncaughtException', (error) => exit(report(traceError(error))));

// While signals are handled here, a loop would shut them out. Otherwise the system obeys them.
breakLoops({
  applies: () => process.listenerCount('SIGINT') > 0,
  message: `This has run for ${PATIENCE_SECONDS} seconds without returning. Look for a loop that cannot end.`,
  onBroken: endWith,
});

/** A timer or a socket that a user's file has left open must not keep the program alive. */
function leaveOnceWritten(): void {
  const { stdout, stderr } = process;
  stdout.write('', () => stderr.write('', () => setTimeout(() => process.exit()).unref()));
}

runProgram(process.argv.slice(2))
  .catch((error: unknown) => (process.exitCode = report(error)))
  .finally(leaveOnceWritten);
