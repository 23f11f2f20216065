import type { Table } from '../table/table';
import type { Parameter } from './command';

/** Takes the legal combinations of a command's arguments. One that has its suggested value is `OMITTED`. */
export interface Listing {
  add(first: number, second: number, third: number): void;
}

/** Lists for one table just what asking each argument's `allow` in turn would, and in that order. */
export interface Lister {
  list(listing: Listing): void;
}

type Parameters = readonly Parameter<Table>[];

/** Kept by the list itself, so that a game which changes any of a kit's arguments is asked in full. */
export const LISTERS = new WeakMap<Parameters, (t: Table) => Lister>();

/** For a kit whose three arguments have too many combinations to try. Refusals still come from `allow`. */
export function listedBy(listerFor: (t: Table) => Lister, parameters: Parameters): Parameters {
  LISTERS.set(parameters, listerFor);
  return parameters;
}
