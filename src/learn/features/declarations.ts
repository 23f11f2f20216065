// What a game declares, in the form in which features are made of it.

import { NO_SEAT } from '../../cards/card';
import type { Seat } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { CommandSpec } from '../../engine/define/command-spec';
import type { Game } from '../../engine/define/game';
import { isPerSeat } from '../../engine/table/layout';
import type { Layout } from '../../engine/table/layout';
import { LaidMelds, ownersVariable } from '../../engine/table/meld-piles';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import type { VarKind } from '../../engine/table/variables';
import { featureNamed } from '../inputs';
import type { Feature } from '../inputs';

/** A declared variable, with the features that it has. */
export interface Variable<Features> {
  readonly name: string;
  readonly kind: VarKind | undefined;
  readonly shape: 'one' | 'by seat' | 'list';
  readonly isLasting: boolean;
  /** Where its value is, under its name. */
  readonly values: Table['vars'];
  readonly features: Features;
}

export function variablesOf<Features>(
  t: Table,
  featuresOf: (name: string) => Features,
): Variable<Features>[] {
  const owners = Object.keys(t.layout.piles).map(ownersVariable);
  const all = (['vars', 'lasting'] as const).flatMap((group) =>
    Object.entries(t.layout[group]).map(([name, value]) => ({
      name,
      kind: t.layout.kinds[group][name],
      shape: shapeOf(value),
      isLasting: group === 'lasting',
      values: t[group],
      features: featuresOf(name),
    })),
  );
  return all.filter(({ name }) => !owners.includes(name));
}

function shapeOf(value: Layout['vars'][string]): Variable<unknown>['shape'] {
  return typeof value !== 'object' ? 'one' : 'perSeat' in value ? 'by seat' : 'list';
}

/** The piles of one name that belong to one seat, or to none: a single pile, a row or a formation. */
export interface PileGroup<Features> {
  readonly piles: readonly Pile[];
  readonly owner: Seat;
  /** The same piles, if they are made in play. */
  readonly melds: LaidMelds | undefined;
  readonly features: Features;
}

export function pileGroupsOf<Features>(
  t: Table,
  featuresOf: (name: string) => Features,
): PileGroup<Features>[] {
  const named = t as unknown as Record<string, Pile | Pile[] | Pile[][]>;
  return ['deck', ...Object.keys(t.layout.piles)].flatMap((name) => {
    const [all, features] = [named[name], featuresOf(name)];
    const melds = all instanceof LaidMelds ? all : undefined;
    const groupOf = (piles: Pile | Pile[], owner: Seat): PileGroup<Features> => {
      return { piles: [piles].flat(), owner, melds, features };
    };
    const isOwned = name !== 'deck' && isPerSeat(t.layout.piles[name]);
    return isOwned ? (all as Pile[]).map(groupOf) : groupOf(all as Pile, NO_SEAT);
  });
}

/** The feature that every move of a command has. */
export function featureOfCommand({ name }: CommandSpec): Feature {
  return featureNamed(`command ${name}`);
}

/** One of the measures that a game adds, with its feature. */
export interface Measure {
  readonly feature: Feature;
  readonly of: (t: Seen<Table>) => number;
}

export function measuresOf(game: Game, context: string): Measure[] {
  const measures = Object.entries(game.definition.strategy?.features ?? {});
  return measures.map(([name, of]) => ({ feature: featureNamed(`${context} ${name}`), of }));
}
