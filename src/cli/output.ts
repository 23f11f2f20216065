// Where a subcommand's output goes. What is printed is made safe, so that no text drives the terminal.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SetupError } from '../engine/errors';
import { descriptorOf, isSameFile } from '../store/folders';
import { Draft, withFileError } from '../store/text-file';
import { jsonText, printable } from '../text/printable';

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

export function print(text: string): void {
  process.stdout.write(`${printableLines(text)}\n`);
}

export function printJson(value: unknown, indent: number = 2): void {
  print(jsonText(value, indent));
}

export function printError(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

/**
 * A file that the user named for a command's output. One that is open already, like /dev/stdout, is
 * written where it stands, so that a log that it is appended to keeps its lines.
 */
export class OutputFile {
  private readonly inherited: number | undefined;
  private readonly draft: Draft;

  /** Throws if the path leads to one of the command's inputs. */
  constructor(
    private readonly path: string,
    inputs: readonly string[],
  ) {
    const input = inputs.find((each) => resolve(each) === resolve(path) || isSameFile(each, path));
    if (input !== undefined) {
      throw new SetupError(`The result would overwrite ${input}. Name another file for it.`);
    }
    this.inherited = descriptorOf(path);
    this.draft = new Draft(path);
  }

  /** Writes all of the output, whole or not at all. */
  replace(text: string): void {
    this.add(text);
    this.commit();
  }

  /** Writes the next part. A file shows none of them until `commit`. */
  add(text: string): void {
    const { inherited } = this;
    if (inherited === undefined) return this.draft.add(text);
    if (inherited === 1) return void process.stdout.write(text);
    if (inherited === 2) return void process.stderr.write(text);
    withFileError('write', this.path, () => writeFileSync(inherited, text));
  }

  commit(): void {
    this.draft.commit();
  }

  /** Drops what has not been committed. */
  discard(): void {
    this.draft.discard();
  }
}
