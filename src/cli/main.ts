#!/usr/bin/env node
import { CommanderError } from 'commander';
import { printable } from '../engine/language/english';
import { SetupError } from '../engine/errors';
import { createProgram } from './program';

const WRONG_CALL = 2;
const FAILURE = 1;

/** Reports an error in words, and returns the exit code. */
function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`cardtable: ${message.split('\n').map(printable).join('\n')}\n`);
  return error instanceof SetupError ? WRONG_CALL : FAILURE;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A terminal that has gone is the screen's to handle. A reader that has had enough is no fault.
  if (!process.stdout.isTTY) process.exit(error.code === 'EPIPE' ? 0 : report(error));
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = report(error)));
