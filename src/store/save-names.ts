import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Header } from '../room/records';
import { storedName } from './stored-name';

/** "hearts.2031-05-04.1b9d6bcd.jsonl" */
export function saveName(header: Header): string {
  const { started, id } = header;
  return `${savePrefix(storedName(header))}${started.slice(0, 10)}.${id.slice(0, 8)}.jsonl`;
}

/** How the names of a game's saves begin. Windows allows no colon in them. */
export function savePrefix(gameName: string): string {
  return `${gameName.replace(':', '.')}.`;
}

/** This path or, so that no save is moved over another, one beside it. */
export function freeName(file: string): string {
  return existsSync(file) ? freeName(besideFile(file, 'again')) : file;
}

/** "mine.jsonl" gives "mine.TAG.jsonl". */
export function besideFile(file: string, tag: string): string {
  const { dir, name, ext } = parse(file);
  return join(dir, `${name}.${tag}${ext}`);
}
