// The worker threads' bundles have this in place of bundled.ts. Code that is loaded on demand is
// reached through variables, which the compiler cannot treat as constants, and plays 7% slower.
import * as library from '../index';
import type * as onDemand from './bundled';

export const bundledGame: typeof onDemand.bundledGame = async (id) => library.games[id];

export const bundledLibrary: typeof onDemand.bundledLibrary = async () => library;
