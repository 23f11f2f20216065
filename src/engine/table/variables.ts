import { compile, linesFor } from './compile';

type Scalar = number | boolean | string;

/** One value for each seat. See `perSeat`. */
export interface PerSeat<Value extends Scalar> {
  readonly perSeat: Value;
}

/** Variables as declared: flat values, lists of a fixed length, or `perSeat(value)`. */
export type VarsSpec = Readonly<Record<string, Scalar | readonly Scalar[] | PerSeat<Scalar>>>;
export type Vars = Record<string, Scalar | Scalar[]>;

type Widened<Value> = Value extends boolean ? boolean : Value;

export type VarsOf<Spec> = {
  -readonly [Name in keyof Spec]: Spec[Name] extends PerSeat<infer Value>
    ? Value[]
    : Spec[Name] extends readonly (infer Value)[]
      ? Widened<Value>[]
      : Widened<Spec[Name]>;
};

/** Declares a variable that is a list with one value for each seat: `tricks: perSeat(0)`. */
export function perSeat(initial: number): PerSeat<number>;
export function perSeat(initial: boolean): PerSeat<boolean>;
export function perSeat(initial: string): PerSeat<string>;
export function perSeat(initial: Scalar): PerSeat<Scalar> {
  return { perSeat: initial };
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
