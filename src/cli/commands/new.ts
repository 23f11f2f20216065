import { isAbsolute } from 'node:path';
import { writeScaffold } from '../../catalog/scaffold';
import { userFolders } from '../../store/folders';
import { printable } from '../../text/printable';
import { commandLine } from '../command-line';
import { print } from '../output';

export function runNew(name: string): void {
  const file = writeScaffold(name);
  const path = isAbsolute(file) || /^\.\.?[\\/]/.test(file) ? file : `./${file}`;
  const lines = [
    `Wrote ${printable(file)}, a small game of tricks against the dealer.`,
    '',
    `  Play it:   ${commandLine(['play', path])}`,
    `  Check it:  ${commandLine(['check', path])}`,
    '',
    `To have it in the menu, move it to ${printable(userFolders().games)}`,
  ];
  print(lines.join('\n'));
}
