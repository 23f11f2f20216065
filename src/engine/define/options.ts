import { didYouMean, listOf, quoted } from '../language/english';
import { SetupError } from '../errors';

export type OptionValue = string | number | boolean;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** A house rule, set with `--rule name=value`. Make one with `flag`, `int`, `decimal` or `oneOf`. */
export interface Option<Value extends OptionValue = OptionValue> {
  readonly help: string;
  /** The valid values in words: "on or off". */
  readonly accepts: string;
  /** Every valid value, or for a number the least and the greatest. */
  readonly examples: readonly Value[];
  initial(seats: number): Value;
  /** The value that this text names, if it is valid. */
  parse(text: string): Value | undefined;
}

export type ValuesOf<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends Option<infer Value> ? Value : never;
};

/** A number, or a function of the number of seats. */
type InitialNumber = number | ((seats: number) => number);
type Bounds = readonly [min: number, max: number];

/** A rule that is `on` or `off`. */
export function flag(initial: boolean, help: string): Option<boolean> {
  const parse = (text: string): boolean | undefined => {
    if (/^(on|true|yes)$/.test(text)) return true;
    return /^(off|false|no)$/.test(text) ? false : undefined;
  };
  return { help, accepts: 'on or off', examples: [false, true], initial: () => initial, parse };
}

/** One of a few lower-case words. The first is the default. */
export function oneOf<const Word extends string>(
  words: readonly Word[],
  help: string,
): Option<Word> {
  const parse = (text: string): Word | undefined =>
    words.find((word) => word.toLowerCase() === text);
  return { help, accepts: listOf(words, 'or'), examples: words, initial: () => words[0], parse };
}

/** A whole number within bounds: `int(100, [1, 1000], 'The score that wins.')`. */
export function int(initial: InitialNumber, bounds: Bounds, help: string): Option<number> {
  return { help, ...numberOption('a whole number', /^-?\d+$/, initial, bounds) };
}

/** A number within bounds that may have a fraction. */
export function decimal(initial: InitialNumber, bounds: Bounds, help: string): Option<number> {
  return { help, ...numberOption('a number', /^-?\d*\.?\d+$/, initial, bounds) };
}

function numberOption(
  kind: string,
  pattern: RegExp,
  initial: InitialNumber,
  [min, max]: Bounds,
): Omit<Option<number>, 'help'> {
  return {
    accepts: `${kind} from ${min} to ${max}`,
    examples: [min, max],
    initial: typeof initial === 'number' ? () => initial : initial,
    parse: (text) => (pattern.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

/** A value as it is typed. */
export function optionText(value: OptionValue): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'on' : 'off';
}

/** The rules that are not at their defaults: "lives=5". A save may name one that is no option now. */
export function houseRules(
  options: Readonly<Record<string, Option>>,
  { rules, players }: { readonly rules: OptionValues; readonly players: number },
): string[] {
  const isUsual = (name: string): boolean =>
    Object.hasOwn(options, name) && rules[name] === options[name].initial(players);
  const unusual = Object.keys(rules).filter((name) => !isUsual(name));
  return unusual.map((name) => `${name}=${optionText(rules[name])}`);
}

/** The checked value of one option. Throws a `SetupError` that names the valid choices. */
export function readOption(
  options: Readonly<Record<string, Option>>,
  name: string,
  given: OptionValue,
): OptionValue {
  if (!Object.hasOwn(options, name)) {
    const names = Object.keys(options);
    const valid = names.length > 0 ? `The options are ${listOf(names)}.` : 'This game has none.';
    throw new SetupError(`There is no option ${quoted(name)}.${didYouMean(name, names)} ${valid}`);
  }
  const text = optionText(given);
  const value = options[name].parse(text.trim().toLowerCase());
  if (value !== undefined) return value;
  throw new SetupError(`The option ${name} must be ${options[name].accepts}, not ${quoted(text)}.`);
}
