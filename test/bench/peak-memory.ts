// Peaks come from Linux's /proc, since `maxRSS` starts at the size of the process that launched it.

import { readFileSync } from 'node:fs';

/** The most memory that a process has held, from the text of its /proc status. */
export function peakMegabytesIn(status: string): number {
  return Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024;
}

export function peakMegabytesOf(pid: number): number {
  return peakMegabytesIn(readFileSync(`/proc/${pid}/status`, 'utf8'));
}
