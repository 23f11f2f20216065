import { NO_CARD } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import { EVERYONE, Pile } from '../../cards/pile';
import type { ReadonlyPile } from '../../cards/pile';
import type { NamedPiles } from '../define/arguments';
import { parametersOf, pileEndsOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Cards, Middle, Spot } from '../define/display';
import type { Game } from '../define/game';
import { journalOf } from '../knowledge/journal';
import type { Formation } from '../table/formation';
import { meldsIn } from '../table/meld-piles';
import { sees } from '../table/seen';
import type { Seen } from '../table/seen';
import type { Table } from '../table/table';

/** What a pile is called as the start of a move, and as its end. */
export interface PileNames {
  readonly from: string;
  readonly to: string;
}

/** A `Spot` as plain data, with `NO_CARD` for each card that is face down. */
export interface SceneSpot extends Omit<
  Spot,
  'cards' | 'formation' | 'groups' | 'style' | 'under'
> {
  readonly groups: readonly (readonly Card[])[];
  readonly under?: readonly Card[];
  readonly style: 'fan' | 'stack' | 'text' | 'column';
  /** Where it lies, if the middle is in rows. */
  readonly row?: number;
  readonly slot?: number;
  /** If a command takes its pile. */
  readonly place?: PileNames;
  /** For a hand: whether it is simply sorted by suit. */
  readonly isBySuit?: boolean;
  /** Whether it has cards that only a peek shows. */
  readonly isPeeked?: boolean;
  /** For a formation. */
  readonly places?: readonly ScenePlace[];
}

/** One place of a formation. Its `slot` counts half cards. */
export interface ScenePlace extends SceneSpot {
  readonly row: number;
  readonly slot: number;
  /** Whether its row lies on the one before. */
  readonly overlaps: boolean;
  readonly isCovered: boolean;
  /** Whether it is face down, although the viewer can see it. */
  readonly isSecret: boolean;
}

/** A pile that was made in play. */
export interface SceneMeld {
  /** "meld" or "build", from the name of its piles. */
  readonly noun: string;
  /** As a command takes it. */
  readonly name: string;
  readonly order: number;
  readonly cards: readonly Card[];
  readonly note?: string;
  readonly brief?: string;
  /** Whether it belongs to several seats. */
  readonly isShared: boolean;
}

/** Whose the melds before a seat are: "Robin", "Robin's side", "Your side". */
export function ownerOf(name: string, [first]: readonly SceneMeld[]): string {
  if (!first?.isShared) return name;
  return name === 'You' ? 'Your side' : `${name}'s side`;
}

/** Turns a display's spots into plain data for one viewer. */
export class SpotDescriber {
  constructor(
    private readonly game: Game,
    private readonly t: Seen<Table>,
    private readonly table: Table,
  ) {}

  middle(middle: Middle): SceneSpot[] {
    return middle.flatMap((entry, row) => {
      if (!Array.isArray(entry)) return this.unstacked(entry as Spot);
      return entry.flatMap((spot, slot) => (spot ? { ...this.plain(spot), row, slot } : []));
    });
  }

  /** A team's melds lie before the viewer, or else before its first seat. */
  melds(seat: Seat): SceneMeld[] {
    const { t, table } = this;
    return meldsIn(table).flatMap(([group, melds]) => {
      const placeOf = (meld: Pile): Seat =>
        melds.of(t.seat).includes(meld) ? t.seat : melds.ownerOf(meld);
      const common = { noun: group.replace(/s$/, ''), isShared: melds.isShared };
      return melds
        .inUse()
        .filter((meld) => placeOf(meld) === seat)
        .map((meld) => ({ ...common, ...this.captioned(meld, melds.indexOf(meld) + 1) }))
        .sort((a, b) => a.order - b.order);
    });
  }

  private captioned(meld: Pile, number: number): Omit<SceneMeld, 'noun' | 'isShared'> {
    const caption = this.game.definition.display?.meld?.(meld, this.t) ?? {};
    const { name = `${number}`, order = number } = caption;
    return { ...caption, name, order, cards: [...meld] };
  }

  /** A peek spreads out a face-down stack, to show all of it. */
  unstacked(spot: Spot): SceneSpot {
    const plain = this.plain(spot);
    return plain.isPeeked && plain.style === 'stack' ? { ...plain, style: 'fan' } : plain;
  }

  plain({ cards, formation, groups, under, style = 'fan', ...rest }: Spot): SceneSpot {
    if (formation) return { ...rest, ...this.placesIn(formation) };
    const given = groups ?? (cards ? [cards] : []);
    const isTrick = style === 'trick' && cards instanceof Pile;
    const players =
      rest.playedBy ?? (isTrick ? journalOf(this.table)?.sourcesOf(cards) : undefined);
    const place = cards && this.placeOf(cards);
    return {
      ...rest,
      ...(players && { playedBy: players.map((seat) => placesFromViewer(seat, this.t)) }),
      ...(under && { under: facesOf(under) }),
      ...(place && { place }),
      ...([...given, under].some((each) => this.isPeeked(each)) && { isPeeked: true }),
      style: style === 'trick' ? 'fan' : style,
      groups: given.map(facesOf).filter((run) => run.length > 0),
    };
  }

  private placesIn(formation: Formation<ReadonlyPile>): Omit<SceneSpot, 'label'> {
    const places = formation.map((cards, i): ScenePlace => {
      const { row, x: slot, overlaps } = formation.plan[i];
      const isSecret = cards instanceof Pile && cards.size > 0 && cards.seenBy !== EVERYONE;
      const spot = this.plain({ label: '', cards, style: 'stack' });
      return { ...spot, row, slot, overlaps, isCovered: formation.isCovered(i), isSecret };
    });
    const cards = places.flatMap(({ groups }) => groups.flat());
    const isPeeked = places.some((place) => place.isPeeked);
    return { style: 'fan', groups: cards.length > 0 ? [cards] : [], places, isPeeked };
  }

  private isPeeked(cards: Cards | undefined): boolean {
    return cards instanceof Pile && cards.size > 0 && !sees(this.t.seat, cards.seenBy);
  }

  private placeOf(cards: Cards): PileNames | undefined {
    const { game, t } = this;
    const offered = game.commands.filter(({ phases }) => phases.includes(t.phase));
    const [start, end] = pilesTakenBy(
      offered.find(pileEndsOf) ?? offered.find((each) => pilesTakenBy(each).length > 0),
    );
    const nameIn = (piles?: NamedPiles<Table>): string | undefined =>
      piles?.names.find((_, i) => piles.all(t, i).some((pile) => pile === cards));
    const [from, to] = [nameIn(start), nameIn(end)];
    const either = from ?? to;
    return either === undefined ? undefined : { from: either, to: to ?? either };
  }
}

function pilesTakenBy(command: CommandSpec | undefined): NamedPiles<Table>[] {
  const parameters = command ? parametersOf(command) : [];
  return parameters.flatMap(({ argument }) => (argument.piles as NamedPiles<Table>) ?? []);
}

function facesOf(cards: Cards): Card[] {
  const isHidden = 'visible' in cards && !cards.visible;
  return isHidden ? new Array<Card>(cards.size).fill(NO_CARD) : [...cards];
}

/** How far to the viewer's left a seat is. */
export function placesFromViewer(seat: Seat, t: Seen<Table>): number {
  return (seat - t.seat + t.seats) % t.seats;
}
