import max from 'lodash/max';
import uniq from 'lodash/uniq';
import { keyOfPlace, placesWithKey } from '../../../engine/language/phrase';
import type { PileNames } from '../../../engine/view/spots';
import type { PileMoves, Route } from '../../../room/routes';
import { gathered } from '../../../text/width';
import type { PileMarks } from '../table/marks';

/** The cards that have been picked up. */
interface Source {
  /** As it would be typed. */
  readonly name: string;
  /** Several, if they share the key that was pressed. */
  readonly places: readonly string[];
  /** Absent if it is left to the rules. */
  readonly count?: number;
}

/**
 * Choosing a pile and then another, for one command. Each step gives the command's text once it is
 * whole. A move that is not legal is given all the same, so that the player hears the reason.
 */
export class PileSelection {
  private source: Source | undefined = undefined;

  constructor(
    private readonly word: string,
    private readonly moves: PileMoves,
  ) {}

  get isEmpty(): boolean {
    return this.source === undefined;
  }

  /** The pile that has been picked up, as it would be typed. */
  get name(): string {
    return this.source?.name ?? '';
  }

  get marks(): Pick<PileMarks, 'chosen' | 'targets'> {
    const { source, routes } = this;
    if (source === undefined) return { targets: [] };
    const count = max(routes.map((route) => route.count)) ?? 1;
    return { chosen: { places: source.places, count }, targets: uniq(routes.map(({ to }) => to)) };
  }

  /** The command so far, and what may follow it. */
  get advice(): [typed: string, advice: string] {
    const { name } = this;
    const targets = this.marks.targets.map(keyOfPlace).join(' ');
    const more = this.countsFrom(name).length > 1 ? '; ↑↓ how many' : '';
    const again = this.moves.hasObviousMove ? `; ${keyOfPlace(name)} again: obvious` : '';
    const ways = `to ${targets}${again}${more}`;
    return [`${this.word} ${name} `, targets ? ways : 'nowhere to go; Esc puts it back'];
  }

  understands(key: string): boolean {
    return placesWithKey([...this.moves.sources, ...this.moves.targets], key).length > 0;
  }

  canGoTo(key: string): boolean {
    return placesWithKey(this.marks.targets, key).length > 0;
  }

  press(key: string): string | undefined {
    const { source, moves } = this;
    const places = placesWithKey(moves.sources, key);
    if (source === undefined)
      return this.pickUp({ name: places.length === 1 ? places[0] : key, places });
    const isAgain = places.some((place) => source.places.includes(place));
    return isAgain
      ? this.again()
      : this.moveTo(source, placesWithKey(moves.targets, key)[0] ?? key);
  }

  /** A card that cannot move with just those on it stands for its pile, as does a `depth` of 0. */
  point({ from, to }: PileNames, depth: number): string | undefined {
    const { source } = this;
    const count = this.countsFrom(from).includes(depth) ? depth : undefined;
    if (source === undefined) return this.pickUp({ name: from, places: [from], count });
    return source.places.includes(from) ? this.again() : this.moveTo(source, to);
  }

  /** The rules choose the move, unless the player has picked up just a part of a run. */
  again(): string {
    const { name = '', count = 1 } = this.source ?? {};
    const isPart = count > 1 && count !== this.countsFrom(name).at(-1);
    const [route] = this.moves.hasObviousMove && !isPart ? [] : this.routes;
    return route === undefined ? `${this.word} ${name}` : this.textOf(route);
  }

  /** Takes more cards, or fewer. */
  resize(by: 1 | -1): void {
    const { source } = this;
    const { chosen } = this.marks;
    if (source === undefined || chosen === undefined) return;
    const counts = this.countsFrom(source.name);
    this.source = { ...source, count: counts[counts.indexOf(chosen.count) + by] ?? source.count };
  }

  /** Puts the cards back, and returns the name of their pile. */
  clear(): string | undefined {
    const name = this.source?.name;
    this.source = undefined;
    return name;
  }

  private get routes(): Route[] {
    const { places = [], count } = this.source ?? {};
    const from = this.moves.routes.filter((route) => places.includes(route.from));
    return count === undefined ? from : from.filter((route) => route.count === count);
  }

  /** The numbers of cards that may be moved from a pile, the fewest first. */
  private countsFrom(place: string): number[] {
    const routes = this.moves.routes.filter(({ from }) => from === place);
    return uniq(routes.map(({ count }) => count)).sort((a, b) => a - b);
  }

  private pickUp(source: Source): string | undefined {
    if (this.moves.targets.length === 0) return `${this.word} ${source.name}`;
    this.source = source;
    return undefined;
  }

  private moveTo({ name, places, count }: Source, target: string): string {
    const there = this.moves.routes.filter(
      ({ from, to }) => places.includes(from) && to === target,
    );
    const exact = there.find((route) => route.count === count);
    return exact ? this.textOf(exact) : `${this.word} ${there[0]?.from ?? name} ${target}`;
  }

  private textOf({ from, to, count }: Route): string {
    return [this.word, from, to, ...(this.moves.hasCount ? [count] : [])].join(' ');
  }
}

/** "1-8 a-d h" */
export function keysOf({ sources, targets }: PileMoves): string {
  const keys = uniq([...sources, ...targets].map(keyOfPlace));
  const runs = gathered(keys, (run, key) => run.at(-1)?.charCodeAt(0) === key.charCodeAt(0) - 1);
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(' '))).join(' ');
}
