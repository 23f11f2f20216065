import { NO_CARD, NO_SEAT } from '../../cards/card';
import type { Card, Rank, Seat, Suit } from '../../cards/card';
import { NO_RANK, NO_SUIT } from '../../cards/pack';
import { isObject } from '../errors';
import { compile, linesFor } from './compile';

type Scalar = number | boolean | string;

/** One value for each seat. See `perSeat`. */
export interface PerSeat<Value> {
  readonly perSeat: Value;
}

export type VarKind = 'card' | 'suit' | 'rank' | 'seat';

/** A number that stands for a card, a suit, a rank or a seat. See `cardVar`. */
export interface KindOfVar {
  readonly kind: VarKind;
  readonly initial: number;
}

type Shaped<Value> = Readonly<Record<string, Value | readonly Value[] | PerSeat<Value>>>;

/** Variables as declared: flat values, lists of a fixed length, or `perSeat(value)`. */
export type DeclaredVars = Shaped<Scalar | KindOfVar>;
/** The same, with only their first values. */
export type VarsSpec = Shaped<Scalar>;
export type Vars = Record<string, Scalar | Scalar[]>;

type Widened<Value> = Value extends boolean ? boolean : Value extends KindOfVar ? number : Value;

export type VarsOf<Spec> = {
  -readonly [Name in keyof Spec]: Spec[Name] extends PerSeat<infer Value>
    ? Widened<Value>[]
    : Spec[Name] extends readonly (infer Value)[]
      ? Widened<Value>[]
      : Widened<Spec[Name]>;
};

/** Declares a variable that is a list with one value for each seat: `tricks: perSeat(0)`. */
export function perSeat(initial: number): PerSeat<number>;
export function perSeat(initial: boolean): PerSeat<boolean>;
export function perSeat(initial: string): PerSeat<string>;
export function perSeat(initial: KindOfVar): PerSeat<KindOfVar>;
export function perSeat(initial: Scalar | KindOfVar): PerSeat<Scalar | KindOfVar> {
  return { perSeat: initial };
}

/** Declares a variable that holds a card, so that views name it and opponents read it as one. */
export function cardVar(initial: Card = NO_CARD): KindOfVar {
  return { kind: 'card', initial };
}

export function suitVar(initial: Suit = NO_SUIT): KindOfVar {
  return { kind: 'suit', initial };
}

export function rankVar(initial: Rank = NO_RANK): KindOfVar {
  return { kind: 'rank', initial };
}

export function seatVar(initial: Seat = NO_SEAT): KindOfVar {
  return { kind: 'seat', initial };
}

/** Parts the variables' first values from their kinds. Whatever is malformed stays as it is. */
export function withoutKinds(declared: DeclaredVars): [VarsSpec, Record<string, VarKind>] {
  const kinds: Record<string, VarKind> = {};
  const plain = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((each) => plain(name, each));
    if (!isObject(value)) return value;
    if ('perSeat' in value) return { perSeat: plain(name, value.perSeat) };
    const { kind, initial = value } = value as KindOfVar;
    kinds[name] = kind;
    return initial;
  };
  const entries = Object.entries(declared).map(([name, value]) => [name, plain(name, value)]);
  return [Object.fromEntries(entries), kinds];
}

/** A game's variables, reset and copied in place so that playouts allocate nothing. */
export class Variables {
  readonly values: Vars;
  private readonly initial: Vars;
  private readonly copy: Copier;

  constructor(spec: VarsSpec, seats: number) {
    this.initial = initialValues(spec, seats);
    this.values = initialValues(spec, seats);
    this.copy = copierOf(spec);
  }

  reset(): void {
    this.copyFrom(this.initial);
  }

  copyFrom(source: Readonly<Vars>): void {
    this.copy(source, this.values);
  }

  snapshot(): Vars {
    const copy = { ...this.values };
    for (const name in copy) if (Array.isArray(copy[name])) copy[name] = [...copy[name]];
    return copy;
  }
}

export function copyList<Item>(from: readonly Item[], to: Item[]): void {
  if (to.length !== from.length) to.length = from.length;
  for (let i = 0; i < from.length; i++) to[i] = from[i];
}

function initialValues(spec: VarsSpec, seats: number): Vars {
  const initial = (value: VarsSpec[string]): Vars[string] => {
    if (typeof value !== 'object') return value;
    return 'perSeat' in value ? Array.from({ length: seats }, () => value.perSeat) : [...value];
  };
  return Object.fromEntries(Object.entries(spec).map(([name, value]) => [name, initial(value)]));
}

type Copier = (from: Readonly<Vars>, to: Vars) => void;

function copierOf(spec: VarsSpec): Copier {
  const names = Object.keys(spec);
  const copyOne = (i: number, name: string): string =>
    typeof spec[name] === 'object'
      ? `{
          const source = from[name${i}], list = to[name${i}];
          if (list.length !== source.length) list.length = source.length;
          for (let i = 0; i < source.length; i++) list[i] = source[i];
        }`
      : `to[name${i}] = from[name${i}];`;
  const source = (): string => `
    ${linesFor(names, (i) => `const name${i} = names[${i}];`)}
    return (from, to) => { ${linesFor(names, copyOne)} };`;
  return compile(spec, { names }, source);
}
