import { didYouMean, listOf, quoted } from '../../text/english';
import { GameError, SetupError } from '../errors';

export type OptionValue = string | number | boolean;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** A house rule, set with `--rule name=value`. Make one with `flag`, `int`, `oneOf` and so on. */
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

/**
 * An option that rules read as a list of numbers. Everywhere else (saves, settings, views) its value
 * is text, "441,28" or "none", so that it is stored and compared like any other.
 */
export interface ListOption extends Option<string> {
  /** With `each seat`, a list that is not empty has one number for each seat. */
  readonly list: 'any length' | 'each seat';
}

/** Options as they may be given, and as rules read them. */
export type GivenValues = Readonly<Record<string, OptionValue | readonly number[]>>;

export type ValuesOf<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends ListOption
    ? readonly number[]
    : Options[Name] extends Option<infer Value>
      ? Value
      : never;
};

/** A number, or a function of the number of seats. */
type InitialNumber = number | ((seats: number) => number);
type Bounds = readonly [min: number, max: number];

const EMPTY_LIST = 'none';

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
  if (!Array.isArray(words)) {
    throw new GameError(`oneOf() needs its words in a list, as in oneOf(['low', 'high'], help).`);
  }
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
  bounds: Bounds,
): Omit<Option<number>, 'help'> {
  const advice = `An option that is ${kind} needs bounds, as in int(5, [1, 9], help).`;
  if (!Array.isArray(bounds)) throw new GameError(advice);
  const [min, max] = bounds;
  return {
    accepts: `${kind} from ${min} to ${max}`,
    examples: [min, max],
    initial: typeof initial === 'number' ? () => initial : initial,
    parse: (text) => (pattern.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

/** Whole numbers within bounds, typed as `10,20,50`, or `none`. */
export function intList(initial: readonly number[], bounds: Bounds, help: string): ListOption {
  const each = int(0, bounds, help);
  const parse = (text: string): string | undefined => {
    const words = text.replace(/^\[(.*)\]$/, '$1').match(/[^\s,]+/g) ?? [];
    const numbers = text === EMPTY_LIST ? [] : words.map((word) => each.parse(word));
    return numbers.every((number) => number !== undefined) ? optionText(numbers) : undefined;
  };
  const accepts = `whole numbers from ${bounds[0]} to ${bounds[1]} with commas between, or none`;
  const examples = [EMPTY_LIST, optionText(bounds)];
  return { list: 'any length', help, accepts, examples, initial: () => optionText(initial), parse };
}

/** An `intList` with one number for each seat, or by default none. */
export function intPerSeat(bounds: Bounds, help: string): ListOption {
  return { ...intList([], bounds, help), list: 'each seat', examples: [EMPTY_LIST] };
}

export function isList(option: Option | undefined): option is ListOption {
  return option !== undefined && 'list' in option;
}

function numbersIn(text: string): readonly number[] {
  return text === EMPTY_LIST ? [] : text.split(',').map(Number);
}

/** How many seats a checked value is for, if it has a number for each. */
export function seatsNeeded(option: Option, value: OptionValue): number | undefined {
  const isPerSeat = isList(option) && option.list === 'each seat';
  return (isPerSeat && numbersIn(String(value)).length) || undefined;
}

/** Leaves out any list that has a number for each seat of another size of table. */
export function valuesFitting(
  options: Readonly<Record<string, Option>>,
  values: OptionValues,
  players: number,
): OptionValues {
  const fits = (name: string): boolean =>
    (seatsNeeded(options[name], values[name]) ?? players) === players;
  return Object.fromEntries(Object.entries(values).filter(([name]) => fits(name)));
}

/** Checked values as a game's own functions get them: each list as its numbers. */
export function valuesForRules(
  options: Readonly<Record<string, Option>>,
  values: OptionValues,
): OptionValues {
  const lists = Object.keys(options).filter((name) => isList(options[name]));
  const read = lists.map((name) => [name, numbersIn(optionText(values[name] ?? []))]);
  return lists.length === 0 ? values : { ...values, ...Object.fromEntries(read) };
}

/** The reverse of `valuesForRules`, as a copy. */
export function storedValues(values: GivenValues): OptionValues {
  const stored = { ...values };
  for (const name in stored)
    if (Array.isArray(stored[name])) stored[name] = optionText(stored[name]);
  return stored as OptionValues;
}

/** A value as it is typed. */
export function optionText(value: GivenValues[string]): string {
  if (Array.isArray(value)) return value.join(',') || EMPTY_LIST;
  if (typeof value !== 'boolean') return String(value);
  return value ? 'on' : 'off';
}

export function usualValues(
  options: Readonly<Record<string, Option>>,
  seats: number,
): OptionValues {
  const initial = Object.entries(options).map(([name, option]) => [name, option.initial(seats)]);
  return Object.fromEntries(initial);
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
  given: GivenValues[string],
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
