import { NO_SEAT } from '../../cards/card';
import type { Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import { GameError, demand, demandFields, described, isObject } from '../errors';
import { countTeams } from './teams';
import type { Seated } from './teams';
import type { Vars } from './variables';

/** A command can name no more piles than these. */
export const MOST_MELDS = 32;

/** A kind of pile. Make one with `meldPiles`. */
export interface MeldsKind {
  /** The fewest cards in one. */
  readonly smallest: number;
  readonly owner: 'seat' | 'team';
}

/**
 * Declares face-up piles that are made in play, such as melds or builds. The engine keeps as many
 * as the cards could make, and shows those in use.
 * @example
 * const piles = { melds: meldPiles({ owner: 'team' }) };
 */
export function meldPiles(options: Partial<MeldsKind> = {}): MeldsKind {
  demandFields('meldPiles()', options, 'smallest owner');
  const { smallest = 3, owner = 'seat' } = options;
  const size = `The "smallest" meld must be a whole number from 1 up, not ${described(smallest)}.`;
  demand(Number.isInteger(smallest) && smallest >= 1, size);
  const owners = `A meld's "owner" must be 'seat' or 'team', not ${described(owner)}.`;
  demand(owner === 'seat' || owner === 'team', owners);
  return { smallest, owner };
}

export function isMeldsKind(kind: unknown): kind is MeldsKind {
  return isObject(kind) && 'smallest' in kind;
}

/** The variable that has each pile's owner as a digit. So owners are copied and reset like any other. */
export function ownersVariable(name: string): string {
  return `${name}.owners`;
}

/** Piles that are made in play. A pile's number is its index plus one, and an empty one is not in use. */
export interface MeldPiles<Meld extends ReadonlyPile = Pile> extends ReadonlyArray<Meld> {
  inUse(): Meld[];
  /** Those in use that belong to a seat, or to its team. */
  of(seat: Seat): Meld[];
  /** `NO_SEAT` if it is not in use. A team is known by its first seat. */
  ownerOf(meld: ReadonlyPile): Seat;
  /** The first pile that is not in use, for the seat to put cards in. */
  start(this: MeldPiles, owner: Seat): Pile;
  setOwner(this: MeldPiles, meld: Pile, owner: Seat): void;
}

export class LaidMelds extends Array<Pile> implements MeldPiles {
  /** So that `filter` and `map` give plain lists. */
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  readonly #kind: MeldsKind;
  #variable = '';
  #vars: Vars = {};
  #owners = 0;
  #seats = 0;

  constructor(kind: MeldsKind, cards: number, make: () => Pile) {
    super();
    this.#kind = kind;
    const length = Math.min(MOST_MELDS, Math.floor(cards / kind.smallest));
    this.push(...Array.from({ length }, make));
  }

  /** A table's variables are made after its piles. */
  attach(name: string, vars: Vars, t: Seated): void {
    this.#variable = ownersVariable(name);
    this.#vars = vars;
    this.#owners = this.#kind.owner === 'team' ? countTeams(t) : t.seats;
    this.#seats = t.seats;
  }

  get isShared(): boolean {
    return this.#owners < this.#seats;
  }

  inUse(): Pile[] {
    const found: Pile[] = [];
    for (let i = 0; i < this.length; i++) if (this[i].size > 0) found.push(this[i]);
    return found;
  }

  of(seat: Seat): Pile[] {
    const [digits, own] = [this.#digits, String(seat % this.#owners)];
    const found: Pile[] = [];
    for (let i = 0; i < digits.length; i++)
      if (digits[i] === own && this[i].size > 0) found.push(this[i]);
    return found;
  }

  ownerOf(meld: ReadonlyPile): Seat {
    const digit = this.#digits[this.indexOf(meld as Pile)];
    return meld.size > 0 && digit !== undefined ? Number(digit) : NO_SEAT;
  }

  start(owner: Seat): Pile {
    const meld = this.find(({ size }) => size === 0);
    if (meld === undefined)
      throw new GameError(`All ${this.length} melds are in use. Is "smallest" too large?`);
    this.setOwner(meld, owner);
    return meld;
  }

  setOwner(meld: Pile, owner: Seat): void {
    const index = this.indexOf(meld);
    const isOwner = Number.isInteger(owner) && owner >= 0;
    demand(index >= 0 && isOwner, 'A meld needs one of its own piles, and a seat to own it.');
    const digits = this.#digits.padEnd(index, '0');
    this.#vars[this.#variable] =
      digits.slice(0, index) + (owner % this.#owners) + digits.slice(index + 1);
  }

  get #digits(): string {
    return this.#vars[this.#variable] as string;
  }
}

/** The indexes of the piles that pass a test, as a command's candidates. */
export function indexesWhere<Meld extends ReadonlyPile>(
  melds: readonly Meld[],
  test: (meld: Meld) => boolean = () => true,
): CardSet {
  const indexes: number[] = [];
  for (let i = 0; i < melds.length; i++) if (melds[i].size > 0 && test(melds[i])) indexes.push(i);
  return CardSet.of(...indexes);
}

/** A table's groups of such piles, by name. */
export function meldsIn(t: { readonly layout: { readonly piles: object } }): [string, LaidMelds][] {
  const named = t as unknown as Record<string, LaidMelds>;
  const declared = Object.entries(t.layout.piles).filter(([, kind]) => isMeldsKind(kind));
  return declared.map(([name]) => [name, named[name]]);
}
