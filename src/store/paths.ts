import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve, sep } from 'node:path';

/** As many as Linux follows. Past that the links are in a circle, which opening them will say. */
const MOST_LINKS = 40;
/** Where the system lists this process's open files, by number. */
const DESCRIPTOR_FOLDERS = ['/dev/fd', `/proc/${process.pid}/fd`];

/** Where a symbolic link leads, even if nothing is there yet. Any other path is returned as it is. */
export function targetOf(path: string): string {
  let target = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    if (!isLink(target) || isDescriptor(target)) return target;
    const next = readlinkSync(target);
    // Not `resolve`, which would cancel a ".." against a folder that may be a link.
    target = isAbsolute(next) ? next : realpathSync.native(dirname(target)) + sep + next;
  }
  return path;
}

/** The open file that a path such as /dev/stdout or /dev/fd/3 stands for. */
export function descriptorOf(path: string): number | undefined {
  const target = targetOf(path);
  return isDescriptor(target) ? Number(basename(target)) : undefined;
}

/** Whether both exist and are one file or folder, by whatever links or spelling. */
export function isSameFile(one: string, other: string): boolean {
  try {
    const [a, b] = [one, other].map((path) => statSync(path, { bigint: true }));
    return a.dev === b.dev && a.ino === b.ino;
  } catch {
    return false;
  }
}

export function isIn(folder: string, file: string): boolean {
  return dirname(resolve(file)) === folder || isSameFile(dirname(file), folder);
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

function isDescriptor(path: string): boolean {
  const isListed = (folder: string): boolean => isSameFile(dirname(path), folder);
  return /^\d+$/.test(basename(path)) && DESCRIPTOR_FOLDERS.some(isListed);
}
