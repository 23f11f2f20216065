// What a subcommand prints goes through here, so that nobody's text can drive the terminal.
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
