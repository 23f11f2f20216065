import type { Card, Seat } from '../../cards/card';
import type { HandOrder } from '../../cards/pack';
import type { ReadonlyPile } from '../../cards/pile';
import type { Formation } from '../table/formation';

/** A pile (drawn face down if the viewer cannot see it) or a list of cards. */
export type Cards = ReadonlyPile | readonly Card[];

/** One of the things that some cards score for. */
export interface TallyRow {
  readonly name: string;
  readonly cards: readonly Card[];
  readonly points: number;
}

/** A pegging board. Each seat's front peg is its score. */
export interface PegBoard {
  /** The score at the last hole. */
  readonly holes: number;
  /** By seat, where it stood before its last points. */
  readonly backPegs?: readonly number[];
}

/** One labelled thing on the table. */
export interface Spot {
  /** "Deck", "Hand 2". Line mode reads it out before the cards. */
  readonly label: string;
  /** Puts an owner before the label of a spot in the middle: "Your crib", "Robin's crib". */
  readonly whose?: Seat;
  readonly cards?: Cards;
  /** Instead of `cards`: places that are drawn as their picture has them. */
  readonly formation?: Formation<ReadonlyPile>;
  /** Instead of `cards`: several runs of cards, drawn a little apart. */
  readonly groups?: readonly Cards[];
  /**
   * `fan` (the default) shows every card, `stack` the top one and a count, and `text` only names.
   * `trick` draws each card of a pile towards the seat that put it there. `column` runs down the
   * table, and folds when it is long.
   */
  readonly style?: 'fan' | 'stack' | 'text' | 'trick' | 'column';
  /** The face-down cards beneath a column. */
  readonly under?: Cards;
  /** How many of a stack's top cards can be read, in a middle that has rows. The default is 1. */
  readonly spread?: number;
  /** The seat that played each card, for a trick that is no longer a pile of its own. */
  readonly playedBy?: readonly Seat[];
  /** Instead of cards: a few lines of ASCII art. Line mode says only the note. */
  readonly picture?: readonly string[];
  /** "soft 17, bet 10" */
  readonly note?: string;
  /** The chips that are staked on it, to be drawn beside the note. */
  readonly stake?: number;
  /** Marks a hand that has won. */
  readonly won?: boolean;
  /** What its cards score, drawn beneath them. Line mode leaves that to the narration. */
  readonly tally?: readonly TallyRow[];
  /** Marks the spot that is in play. */
  readonly active?: boolean;
  /** The command that a click on it types. */
  readonly click?: string;
}

/** The words that go with a pile that was made in play. */
interface MeldCaption {
  /** If that is not its number. */
  readonly name?: string;
  /** Melds lie from the lowest of these up. The default is its number. */
  readonly order?: number;
  /** "builds 9" */
  readonly note?: string;
  /** Stands for its cards where there is no room for them: "5 and 2 wild". */
  readonly brief?: string;
}

/** Spots side by side, or rows of them that line up, in which `null` leaves a space. */
export type Middle = readonly Spot[] | readonly (readonly (Spot | null)[])[];

/** Describes what to show, never how to draw it. Every part has a default. */
export interface Display<S> {
  /** How hands are sorted. The default is by suit, aces low. */
  readonly order?: HandOrder;
  /** Instead of `order`: lays a visible hand out in groups. */
  arrange?(hand: ReadonlyPile, t: S, seat: Seat): Card[][];
  /** A caption for a visible hand: "26 in spades". */
  worth?(hand: ReadonlyPile, t: S, seat: Seat): string;
  /** "3 lives". The default is the seat's points. */
  score?(t: S, seat: Seat): string;
  /** A word or two beside a seat's name: "dealer", "partner". */
  role?(t: S, seat: Seat): string;
  /**
   * What a seat has put forward: "bet 20", "all in", "folded". In a game that gives it, the seats
   * are drawn round the middle, and one that sits out is not also said to.
   */
  bet?(t: S, seat: Seat): string;
  /** The chips that a seat has put forward, to be drawn beside its `bet`. */
  stake?(t: S, seat: Seat): number;
  /** What the game is played to, always in view. The default comes from an option called `target`. */
  goal?(t: S): string;
  /** Said to someone who leaves the table: "You leave with 112 chips, 12 up." */
  parting?(t: S): string;
  /** Face-up cards to point out wherever they lie, such as the five that win a showdown. */
  marked?(t: S): readonly Card[];
  /** Draws the scores on a pegging board too. */
  board?(t: S): PegBoard;
  /** One line on the state of play: "Hearts are broken." Narration's `{seat:1}` works here. */
  status?(t: S): string;
  /** The middle of the table. The default is the deck and every shared pile. */
  middle?(t: S): Middle;
  /** What lies before a seat besides its hand. The default is its face-up piles. */
  beside?(t: S, seat: Seat): Spot[];
  /** For a pile of `meldPiles`. */
  meld?(meld: ReadonlyPile, t: S): MeldCaption;
  /** The cards of a dealer who has no seat, as in a casino. */
  house?(t: S): Spot;
  /** Keeps a finished round on the table while the next one's first move is asked for. */
  readonly runsOn?: boolean;
}

/**
 * A game's own wording. With it, line mode says only this and the narration: no offer of
 * instructions, and no description of the table.
 */
export interface Dialogue {
  readonly welcome: string;
  readonly prompt: string;
  /** Said instead of the reason for a refusal. */
  readonly refusal: string;
  readonly farewell: string;
  /** More spellings of the general commands: `{ 0: 'quit' }`. */
  readonly aliases?: Readonly<Record<string, string>>;
}

/** How a game stands in the menu. */
export interface MenuEntry {
  /** The heading that it comes under. The default is "Your own". */
  readonly group?: string;
  /** Its picture: up to five cards, as in `'AS KS QS'`, or a few lines of ASCII art. */
  readonly picture?: string | readonly string[];
}
