import { KING } from '../../cards/card';
import type { Card } from '../../cards/card';
import { CardSet, NO_CARDS } from '../../cards/card-set';
import { LAST_CARD } from '../../cards/pack';
import type { Pile } from '../../cards/pile';
import { OMITTED } from '../../engine/define/command-spec';
import type { Lister, Listing } from '../../engine/define/lister';
import type { Table } from '../../engine/table/table';
import { longestTo, movable } from './legality';
import { canLieOn, cardAt } from './piles';
import type { Place, Places } from './piles';

/** By a pile's top card, the cards that may lie on it. Each is worked out when it is first needed. */
type Allowed = (CardSet | undefined)[];

/** For each of a place's piles. Every table of a game shares them. */
const ALLOWED = new WeakMap<Place, readonly Allowed[]>();

/** One end of a move on one table. `index` is its number as an argument of `move`. */
interface End {
  readonly place: Place;
  readonly index: number;
}

interface Source extends End {
  readonly pile: Pile;
  /** The index of the target that has the same pile. */
  readonly asTarget: number;
}

class Target implements End {
  /** As of the last `look`, the cards that it would take. */
  wanted = NO_CARDS;
  private readonly piles: readonly Pile[];
  private readonly allowed: readonly Allowed[];
  private readonly wantedByAll = CardSet.of();

  constructor(
    private readonly t: Table,
    readonly place: Place,
    readonly index: number,
  ) {
    this.piles = place.piles(t);
    this.allowed =
      ALLOWED.get(place) ?? this.piles.map(() => Array.from({ length: LAST_CARD + 1 }));
    ALLOWED.set(place, this.allowed);
  }

  look(): CardSet {
    if (!this.place.isInUse(this.t)) return (this.wanted = NO_CARDS);
    return (this.wanted = this.piles.length === 1 ? this.wantedOn(0) : this.wantedOnAny());
  }

  private wantedOnAny(): CardSet {
    const { wantedByAll } = this;
    wantedByAll.clear();
    for (let i = 0; i < this.piles.length; i++) wantedByAll.addAll(this.wantedOn(i));
    return wantedByAll;
  }

  private wantedOn(i: number): CardSet {
    return (this.allowed[i][this.piles[i].top] ??= this.allowedOn(this.piles[i]));
  }

  private allowedOn(pile: Pile): CardSet {
    const { t, place } = this;
    const isAllowed = (card: Card): boolean =>
      place.pilesFor(t, card).includes(pile) && canLieOn(place.rules, card, pile.top);
    return CardSet.of(...t.layout.pack.cards.filter(isAllowed));
  }
}

/**
 * Lists the moves between piles. Instead of trying each of the hundreds of pairs, it matches the
 * cards that are free to move with those that are wanted.
 */
export class TransferLister implements Lister {
  private readonly sources: readonly Source[];
  private readonly targets: readonly Target[];
  /** The cards that any target wants, and those that could leave the source in hand. */
  private readonly wanted = CardSet.of();
  private readonly free = CardSet.of();

  constructor(
    private readonly t: Table,
    { sources, targets }: Places,
  ) {
    this.sources = sources.map((place, index) => {
      const pile = place.pile(t);
      return {
        place,
        index,
        pile,
        asTarget: targets.findIndex((to) => to.piles(t).includes(pile)),
      };
    });
    this.targets = targets.flatMap((place, index) =>
      place.isOpen ? [new Target(t, place, index)] : [],
    );
  }

  list(listing: Listing): void {
    const { sources, targets, wanted } = this;
    wanted.clear();
    for (let i = 0; i < targets.length; i++) wanted.addAll(targets[i].look());
    for (let i = 0; i < sources.length; i++) {
      if (sources[i].pile.hasAny(wanted)) this.listFrom(sources[i], listing);
    }
  }

  private listFrom(from: Source, listing: Listing): void {
    const { targets, free } = this;
    const most = movable(this.t, from.place);
    free.clear();
    for (let count = 1; count <= most; count++) free.add(cardAt(from.pile, count));
    if (!free.hasAny(this.wanted)) return;
    for (let i = 0; i < targets.length; i++) {
      const to = targets[i];
      if (!free.hasAny(to.wanted) || to.index === from.asTarget) continue;
      if (most === 1) listing.add(from.index, to.index, OMITTED);
      else this.listRuns(from, to, most, listing);
    }
  }

  /** The longest move is the one that is meant when no number is given. */
  private listRuns(from: Source, to: Target, most: number, listing: Listing): void {
    let longest = Math.min(most, longestTo(this.t, to.place));
    while (longest > 0 && !to.wanted.has(cardAt(from.pile, longest))) longest--;
    for (let count = 1; count <= Math.min(longest, KING); count++) {
      if (!to.wanted.has(cardAt(from.pile, count))) continue;
      listing.add(from.index, to.index, count === longest ? OMITTED : count);
    }
  }
}
