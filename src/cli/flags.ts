import { InvalidArgumentError, Option } from 'commander';
import { parseLevel } from '../bots/levels';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import type { OptionValues } from '../engine/table/options';
import { parseNames } from '../room/seating';
import { CHOICES } from '../store/settings';
import type { ChoiceName, Settings } from '../store/settings';
import { quoted } from '../text/english';

/** What sets a match up. */
export interface MatchFlags {
  readonly seed?: string;
  readonly players?: number;
  /** Every `--rule name=value`, by name. */
  readonly rule?: OptionValues;
}

/** The settings that have a flag. */
type Flagged = {
  [Name in ChoiceName]: (typeof CHOICES)[Name] extends { flag: unknown } ? Name : never;
}[ChoiceName];

/** What changes the look of the table. Each beats the settings file. */
export interface LookFlags extends Partial<Pick<Settings, Flagged>> {
  readonly plain?: boolean;
}

/** What says how to open a game that has been played. */
export interface PastFlags {
  readonly game?: string;
  readonly seat?: string;
}

interface HostFlags {
  readonly people?: number;
  readonly listen?: string;
  readonly lan?: boolean;
  readonly port?: number;
  /** In seconds. */
  readonly clock?: number;
  readonly grace?: number;
}

export const USUAL_MINUTES = 5;
export const USUAL_PORT = 3131;
export const USUAL_GRACE = 30;
/** A day. A timer cannot be much longer. */
const MOST_SECONDS = 86_400;

export interface PlayFlags extends MatchFlags, LookFlags, HostFlags {
  readonly deck?: string;
  readonly board?: string;
  readonly level?: Level;
  readonly name?: string;
  readonly new?: boolean;
  readonly save?: string;
  /** The other people at this keyboard. */
  readonly with?: readonly string[];
  /** Whether several people may take hints. */
  readonly hints?: boolean;
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && +text >= 1 && Number.isSafeInteger(+text)) return +text;
  throw new InvalidArgumentError('It must be a whole number from 1 up.');
}

function numberFrom(least: number, most: number, form = /^\d+$/): (text: string) => number {
  return (text) => {
    if (form.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

/** With no address, Node would listen on all of them. */
function address(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must name an address.');
  return text.trim();
}

export function addRule(text: string, earlier: OptionValues = {}): OptionValues {
  const [, name, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (name !== undefined) return { ...earlier, [name.toLowerCase()]: value };
  const advice = '"cardtable rules GAME" lists the options.';
  throw new SetupError(`Write --rule name=value, not ${quoted(text)}. ${advice}`);
}

/** A flag that takes a whole number from 1 up. */
export function countFlag(flags: string, help: string): Option {
  return new Option(flags, help).argParser(wholeNumber);
}

export const jsonFlag = (): Option => new Option('--json', 'print JSON and nothing else');
export const nameFlag = (): Option => new Option('--name <text>', 'your name at the table');
export const seedFlag = (): Option =>
  new Option('--seed <text>', 'the same seed deals the same cards');

export const ruleFlags = (): Option[] => [
  countFlag('--players <n>', 'the number of seats'),
  new Option('--rule <name=value>', 'set a house rule (repeatable)').argParser(addRule),
];

function flagFor(name: Flagged): Option {
  const [usage, help] = CHOICES[name].flag;
  const option = new Option(usage, help);
  return option.required ? option.choices(CHOICES[name].values.map(String)) : option;
}

/** Accepted by every subcommand, so that an alias with them works everywhere. */
export const characterFlags = (): Option[] => [flagFor('ascii'), flagFor('color')];

export const lookFlags = (): Option[] => [
  new Option('--plain', 'line mode: plain text, no full screen'),
  ...(['spell', 'theme', 'pace'] as const).map(flagFor),
];

const tableFlags = (): Option[] => [
  new Option('--level <level>', `the opponents: ${LEVELS.join(', ')}`).argParser(parseLevel),
  ...ruleFlags(),
  seedFlag(),
  new Option('--deck <cards>', 'put these cards on top for the first deal'),
  nameFlag(),
  new Option('--new', 'start afresh, keeping any saved game'),
  new Option('--save <file>', 'resume from this file, and save to it'),
  new Option('--hints', 'allow hints when several people play'),
  ...lookFlags(),
];

export const playFlags = (): Option[] => [
  new Option('--with <a,b,...>', 'other people who play at this keyboard').argParser(parseNames),
  new Option('--board <file>', "start from a position in a solver's format").conflicts('deck'),
  ...tableFlags(),
];

const secondsFlag = (flags: string, help: string, least: number): Option =>
  new Option(flags, help).argParser(numberFrom(least, MOST_SECONDS, /^\d+(\.\d+)?$/));

export const trainFlags = (): Option[] => [
  new Option('--minutes <n>', `how long to train (default: ${USUAL_MINUTES})`).argParser(
    numberFrom(0.01, 10_080, /^\d*\.?\d+$/),
  ),
  countFlag('--rounds <n>', 'rounds to play, instead of a time').conflicts('minutes'),
  new Option('--new', 'start from nothing, and not from earlier training'),
  new Option('--no-sparring', 'play only against itself, and never against easy'),
  countFlag('--threads <n>', 'worker threads (default: one for each core)'),
  ...ruleFlags(),
  new Option('--seed <text>', 'with --rounds and --threads, the same seed gives the same weights'),
  jsonFlag(),
];

export const hostFlags = (): Option[] => [
  new Option('--people <n>', 'people at the table, with you (default: 2)').argParser(
    numberFrom(2, 99),
  ),
  new Option('--listen <address>', 'where to accept guests (default: 127.0.0.1)').argParser(
    address,
  ),
  new Option('--lan', 'accept guests on every address of this machine').conflicts('listen'),
  new Option('--port <n>', `0 takes any free port (default: ${USUAL_PORT})`).argParser(
    numberFrom(0, 65_535),
  ),
  secondsFlag('--clock <seconds>', 'a bot moves for anyone who takes longer', 0.1),
  secondsFlag(
    '--grace <seconds>',
    `how long a seat waits for its guest (default: ${USUAL_GRACE})`,
    0,
  ),
  ...tableFlags(),
];
