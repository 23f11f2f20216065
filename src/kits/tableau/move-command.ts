import omit from 'lodash/omit';
import { KING, SUITS, cardText, suitName } from '../../cards/card';
import { namePiles } from '../../engine/define/arguments';
import type { NamedPiles } from '../../engine/define/arguments';
import type { Command, Parameter } from '../../engine/define/command';
import type { TableDefinition } from '../../engine/table/define-table';
import type { Table } from '../../engine/table/table';
import { isLegal, longestMove, movable, refusalOf, toPlace, whyNoMove } from './legality';
import type { Transfer } from './legality';
import { cardAt, moveRun } from './piles';
import { Place } from './place';
import type { PileRules } from './place';
import { rephrase, rephraseTo } from './rephrase';
import type { Places } from './rephrase';

type AllRules = Readonly<Record<string, PileRules<Table>>>;

/** One end of a move: its piles as the engine reads them, and the same piles with their rules. */
interface End {
  readonly named: NamedPiles<Table>;
  readonly places: Place[];
}

/** To take a card back from a row by suit, its suit must be said: `hc` is the clubs of `h`. */
function namesOf({ name, bySuit, keeps }: PileRules<Table>, isSource: boolean): string | string[] {
  if (!bySuit) return name;
  return isSource && !keeps ? SUITS.map((suit) => name + suitName(suit)[0]) : [name];
}

function endOf(table: TableDefinition<Table>, piles: AllRules, isSource: boolean): End {
  const rows = Object.entries(piles).map(([field, rules]) => {
    return { field, rules, given: namesOf(rules, isSource) };
  });
  const places = rows.flatMap(({ field, rules, given }) => {
    const { names } = namePiles(table, { [field]: given });
    return names.map((name, i) => new Place(name, rules, field, names.length > 1 ? i : undefined));
  });
  const all = Object.fromEntries(rows.map(({ field, given }) => [field, given]));
  return { named: namePiles(table, all), places };
}

/** The kit's `move`, and what its arguments mean. */
interface Moving {
  readonly command: Command<Table>;
  readonly places: Places;
  /** Every pile, be it named by a move or not. */
  readonly all: readonly Place[];
}

/** Is told where the cards came from. */
type Afterwards = (t: Table, from: Place) => void;

/** `move FROM TO [N]`, or only `move PILE` if all cards go one at a time to the same place. */
export function moveCommand(
  table: TableDefinition<Table>,
  piles: AllRules,
  afterwards: Afterwards,
): Moving {
  const [start, end] = [endOf(table, piles, true), endOf(table, piles, false)];
  const [only, other] = end.places.filter((place) => place.isOpen);
  const every = { sources: start.places, targets: end.places };
  if (other !== undefined || !only?.rules.keeps || only.rules.runs) {
    return { command: moveBetween(start, end, afterwards), places: every, all: end.places };
  }
  const givers = endOf(table, omit(piles, [only.field]), true);
  const command = moveTo(only, givers, every, afterwards);
  return { command, places: { sources: givers.places, targets: [only] }, all: end.places };
}

function moveBetween(start: End, end: End, afterwards: Afterwards): Command<Table> {
  const places = { sources: start.places, targets: end.places };
  return {
    help: 'move the run that fits, or N cards',
    arguments: [sourceArgument(start), targetArgument(end, start.places), countArgument(places)],
    rephrase: (t, words) => rephrase(t, places, words),
    run(t, from, to, count) {
      makeMove(t, { from: start.places[from], to: end.places[to], count });
      afterwards(t, start.places[from]);
    },
  };
}

function moveTo(to: Place, start: End, every: Places, afterwards: Afterwards): Command<Table> {
  const of = (from: number): Transfer => ({ from: start.places[from], to, count: 1 });
  const allow: Parameter<Table>['allow'] = (t, choice) =>
    choice.where(
      (from) => isLegal(t, of(from)),
      (_, from) => refusalOf(t, of(from)),
    );
  return {
    help: `move the last card of a pile ${toPlace(to)}`,
    arguments: [{ takes: start.named, allow }],
    rephrase: (t, words) => rephraseTo(t, every, to, words),
    run(t, from) {
      makeMove(t, of(from));
      afterwards(t, start.places[from]);
    },
  };
}

function sourceArgument({ named, places }: End): Parameter<Table> {
  const hasCards = (from: number, t: Table): boolean => movable(t, places[from]) > 0;
  const why = (t: Table, from: number): string => whyNoMove(t, places[from], places[from]);
  return { takes: named, allow: (_, choice) => choice.where(hasCards, why) };
}

function targetArgument({ named, places }: End, sources: readonly Place[]): Parameter<Table> {
  return {
    takes: named,
    allow: (t, choice, from) =>
      choice.where(
        (to) => longestMove(t, sources[from], places[to]) > 0,
        (_, to) => whyNoMove(t, sources[from], places[to]),
      ),
  };
}

function countArgument({ sources, targets }: Places): Parameter<Table> {
  return {
    takes: { min: 1, max: KING },
    optional: true,
    suggest: (t, from, to) => longestMove(t, sources[from], targets[to]),
    allow(t, choice, from, to) {
      const of = (count: number): Transfer => ({ from: sources[from], to: targets[to], count });
      const most = movable(t, sources[from]);
      choice.where(
        (count) => count <= most && isLegal(t, of(count)),
        (_, count) => refusalOf(t, of(count)),
      );
    },
  };
}

function makeMove(t: Table, { from, to, count }: Transfer): void {
  const source = from.pile(t);
  const target = to.pile(t, cardAt(source, count));
  moveRun(source, target, count);
  t.say(() => `{You} move{s} ${[...target].slice(-count).map(cardText).join(' ')} ${toPlace(to)}.`);
}
