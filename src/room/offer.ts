import type { Card } from '../cards/card';
import type { PileMoves } from './routes';

/** A command that is legal now. */
export interface Offer {
  /** The word that plays it: "discard". */
  readonly word: string;
  /** "d C" */
  readonly usage: string;
  /** If it takes cards, those that may be chosen. */
  readonly cards?: readonly Card[];
  /** Whether the rules choose the card when none is named. */
  readonly isCardOptional?: boolean;
  /** How many cards make one command: `Infinity` for any number. */
  readonly count: number;
  /** If it takes a suit, rank, seat or word, those that may be chosen. */
  readonly choices?: readonly string[];
  /** If it takes several arguments, each legal way to give them, as a word apiece. */
  readonly combinations?: readonly (readonly string[])[];
  /** If it is played by choosing piles. It is then offered even while it has no legal move. */
  readonly piles?: PileMoves;
  /** Whether the prompt is asking for its argument. */
  readonly isQuestion?: boolean;
}
