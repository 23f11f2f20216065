import { isAbsolute } from 'node:path';
import { printable } from '../../engine/language/english';
import { writeScaffold } from '../../catalog/scaffold';
import { userFolders } from '../../store/folders';
import { print } from '../output';

export function runNew(name: string): void {
  const file = printable(writeScaffold(name));
  const path = isAbsolute(file) || /^\.\.?[\\/]/.test(file) ? file : `./${file}`;
  const typed = path.includes(' ') ? `"${path}"` : path;
  const lines = [
    `Wrote ${file}, a small game of tricks against the dealer.`,
    '',
    `  Play it:   cardtable play ${typed}`,
    `  Check it:  cardtable check ${typed}`,
    '',
    `To have it in the menu, move it to ${printable(userFolders().games)}`,
  ];
  print(lines.join('\n'));
}
