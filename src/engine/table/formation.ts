import type { Card } from '../../cards/card';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import { quoted } from '../../text/english';
import { demand, demandFields, described } from '../errors';

/** Face up, face down, and seen only by its owner. */
type Face = 'U' | 'D' | 'H';

/** One place of a formation, as its picture has it. */
export interface PlacePlan {
  readonly face: Face;
  /** In half cards from the left. */
  readonly x: number;
  /** Rows count from 0, at the top. */
  readonly row: number;
  /** Whether its row lies partly on the one before. */
  readonly overlaps: boolean;
  /** The places that lie on it, by index. */
  readonly coveredBy: readonly number[];
}

/** A kind of pile. Make one with `formation`. */
export interface FormationKind<Each extends boolean = boolean> {
  readonly each: Each;
  /** Row by row, from the left. */
  readonly places: readonly PlacePlan[];
}

/**
 * Declares a layout of cards from its picture, in which a letter is a place and a column is half a
 * card: `U` is face up, `D` face down, and `H` seen only by its owner. A row lies on the one above
 * it, unless a blank line parts them. With `each`, every seat has one.
 * @example
 * const piles = { peak: formation(' D \nU U') };
 */
export function formation<const Each extends boolean = false>(
  picture: string,
  options: { readonly each?: Each } = {},
): FormationKind<NoInfer<Each>> {
  demand(typeof picture === 'string', `formation() needs a picture, not ${described(picture)}.`);
  demandFields('A formation', options, 'each');
  const each = Boolean(options.each) as Each;
  checkPicture(picture, each);
  return { each, places: placesIn(picture) };
}

function checkPicture(picture: string, each: boolean): void {
  const [stray] = picture.match(/[^UDH \r\n]/u) ?? [];
  const wrong = stray === '\t' ? 'a tab' : quoted(stray ?? '');
  demand(!stray, `A formation's picture is made of U, D, H and spaces, not ${wrong}.`);
  demand(/\S/.test(picture), "A formation's picture needs a place: U, D or H.");
  demand(!/\S\S/.test(picture), "In a formation's picture, put a space between two places.");
  demand(each || !picture.includes('H'), 'A formation with an H needs owners: { each: true }.');
}

function placesIn(picture: string): PlacePlan[] {
  const lines = picture.split('\n');
  const found = lines.flatMap((text, line) =>
    [...text.matchAll(/\S/g)].map(({ 0: face, index: x }) => ({ face: face as Face, x, line })),
  );
  const left = Math.min(...found.map(({ x }) => x));
  const rows = [...new Set(found.map(({ line }) => line))];
  return found.map(({ face, x, line }) => ({
    face,
    x: x - left,
    row: rows.indexOf(line),
    overlaps: rows.includes(line - 1),
    coveredBy: [...found.keys()].filter(
      (other) => found[other].line === line + 1 && Math.abs(found[other].x - x) <= 1,
    ),
  }));
}

export function isFormationKind(kind: unknown): kind is FormationKind {
  return Array.isArray((kind as FormationKind | undefined)?.places);
}

/** A formation on the table: a list of places, row by row. Each is a pile, mostly of one card. */
export interface Formation<Place extends ReadonlyPile = Pile> extends ReadonlyArray<Place> {
  readonly plan: readonly PlacePlan[];
  isCovered(index: number): boolean;
  /** The places that hold a card with none lying on it. */
  uncovered(): Place[];
  /** The uncovered place that has this card on top, if any. */
  placeOf(card: Card): Place | undefined;
  /** Deals a card to each empty place, row by row. */
  dealFrom(this: Formation, pile: Pile): void;
  /** Turns up every uncovered card that is not yet face up, and returns those cards. */
  turnUpUncovered(this: Formation): Card[];
}

export class LaidFormation<Place extends ReadonlyPile>
  extends Array<Place>
  implements Formation<Place>
{
  /** So that `filter` and `map` give plain lists. */
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  constructor(
    readonly plan: readonly PlacePlan[],
    places: readonly Place[],
  ) {
    super();
    this.push(...places);
  }

  isCovered(index: number): boolean {
    return this.plan[index].coveredBy.some((other) => this[other].size > 0);
  }

  uncovered(): Place[] {
    const found: Place[] = [];
    for (let i = 0; i < this.length; i++) {
      if (this[i].size > 0 && !this.isCovered(i)) found.push(this[i]);
    }
    return found;
  }

  placeOf(card: Card): Place | undefined {
    return this.uncovered().find((place) => place.visible && place.top === card);
  }

  dealFrom(this: Formation, pile: Pile): void {
    for (const place of this) if (place.size === 0) pile.deal(place);
  }

  turnUpUncovered(this: Formation): Card[] {
    const faceDown = this.uncovered().filter(({ isFaceUp }) => !isFaceUp);
    for (const place of faceDown) place.turnUp();
    return faceDown.map(({ top }) => top);
  }
}
