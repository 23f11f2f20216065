import { fullName, usualName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { MatchOptions } from '../engine/define/setup';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { flag, oneOf, readOption } from '../engine/table/options';
import type { Option, OptionValue, OptionValues } from '../engine/table/options';
import { didYouMean, listOf, quoted } from '../text/english';
import { printable } from '../text/printable';

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['felt', 'terminal', 'four-colour'] as const;
export type Pace = (typeof PACES)[number];
export type ThemeName = (typeof THEMES)[number];

/** What is remembered for one game. Only the game can check it: see `rememberedOptions`. */
export interface GameSettings {
  readonly players?: number;
  readonly rules?: OptionValues;
}

export interface Settings {
  readonly name?: string;
  /** Without one, each game has its own default. */
  readonly level?: Level;
  readonly pace: Pace;
  readonly theme: ThemeName;
  readonly color: boolean;
  readonly ascii: boolean;
  /** Whether line mode spells cards out: "queen of spades". */
  readonly spell: boolean;
  /** Whether the full screen plays a one-letter command as its key is pressed. */
  readonly quick: boolean;
  /** Whether the only legal move is made unasked. */
  readonly forced: boolean;
  /** Whether a patience with every card in view says unasked if it can be won. */
  readonly winnable: boolean;
  /** By game: see `settingsKeyOf`. */
  readonly games: Readonly<Record<string, GameSettings>>;
}

export const DEFAULT_SETTINGS: Settings = {
  pace: 'normal',
  theme: 'felt',
  color: true,
  ascii: false,
  spell: false,
  quick: false,
  forced: true,
  winnable: false,
  games: {},
};

type Complain = (message: string) => void;
export type JsonObject = Record<string, unknown>;

const CHOICES: Readonly<Record<string, Option>> = {
  level: oneOf(LEVELS, 'How well the opponents play.'),
  pace: oneOf(PACES, "How fast the opponents' moves appear."),
  theme: oneOf(THEMES, 'The colours of the table.'),
  color: flag(true, 'Whether to use colour.'),
  ascii: flag(false, 'Whether to draw with ASCII only.'),
  spell: flag(false, 'Whether line mode spells cards out.'),
  quick: flag(false, 'Whether one-letter commands need no Enter.'),
  forced: flag(true, 'Whether the only legal move is made unasked.'),
  winnable: flag(false, 'Whether an open patience says unasked if it can be won.'),
};
const NAMES = ['name', ...Object.keys(CHOICES), 'games'];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The valid settings of those written, over the defaults. Each wrong one gets a complaint. */
export function settingsFrom(written: JsonObject, complain: Complain): Settings {
  const valid = Object.entries(written)
    .filter(([name, value]) => name !== 'version' && value !== null)
    .map(([name, value]) => [name, readSetting(name, value, complain)])
    .filter(([, value]) => value !== undefined);
  return { ...DEFAULT_SETTINGS, ...(Object.fromEntries(valid) as Partial<Settings>) };
}

/** Which entry of `games` is this game's: its full name or, unless a user's game has that, its id. */
export function settingsKeyOf({ games }: Settings, game: Game): string | undefined {
  return [fullName(game), usualName(game)].find((name) => Object.hasOwn(games, name));
}

export function settingsFor(settings: Settings, game: Game): GameSettings {
  const key = settingsKeyOf(settings, game);
  return key === undefined ? {} : settings.games[key];
}

/** A game's valid remembered options. Each wrong one is named, with its valid values. */
export function rememberedOptions(
  settings: Settings,
  game: Game,
  warn: Complain,
): { players?: number; rules: OptionValues } {
  const { players, rules = {} } = settingsFor(settings, game);
  const accepts = (options: MatchOptions): boolean => {
    try {
      return Boolean(resolveSetup(game, { ...options, seed: 0 }));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      warn(`In the settings for ${game.id}: ${error.message}`);
      return false;
    }
  };
  const seats = players !== undefined && accepts({ players }) ? { players } : {};
  const isValid = (name: string): boolean => accepts({ ...seats, rules: { [name]: rules[name] } });
  const names = Object.keys(rules).filter(isValid);
  const read = (name: string): [string, OptionValue] => [
    name,
    readOption(game.options, name, rules[name]),
  ];
  return { ...seats, rules: Object.fromEntries(names.map(read)) };
}

function readSetting(name: string, value: unknown, complain: Complain): unknown {
  if (!NAMES.includes(name)) return void complain(unknown(name, NAMES));
  if (name === 'games') return readGames(value, complain);
  if (name === 'name') {
    if (typeof value !== 'string') return void complain(wrong(name, 'text in quotes', value));
    return printable(value).trim() || undefined;
  }
  const { accepts, examples } = CHOICES[name];
  const valid = typeof examples[0] === 'boolean' ? 'true or false' : accepts;
  const chosen = CHOICES[name].parse(textOf(value).trim().toLowerCase());
  return chosen ?? void complain(wrong(name, valid, value));
}

function readGames(games: unknown, complain: Complain): Settings['games'] {
  const entries = entriesOf('games', games, complain);
  return Object.fromEntries(entries.map(([id, game]) => [id, readGame(id, game, complain)]));
}

function readGame(id: string, written: unknown, complain: Complain): GameSettings {
  const game: { players?: number; rules?: OptionValues } = {};
  for (const [key, value] of entriesOf(id, written, complain)) {
    const name = `${id}.${key}`;
    if (key === 'rules') game.rules = readRules(name, value, complain);
    else if (key !== 'players') complain(unknown(key, ['players', 'rules'], ` for ${quoted(id)}`));
    else if (/^\d+$/.test(textOf(value))) game.players = Number(value);
    else complain(wrong(name, 'a whole number', value));
  }
  return game;
}

/** A list or an object is kept as text, for the game to read, or to refuse with its valid values. */
function readRules(name: string, rules: unknown, complain: Complain): OptionValues {
  const scalar = (value: unknown): OptionValue =>
    typeof value === 'object' ? textOf(value) : (value as OptionValue);
  const entries = entriesOf(name, rules, complain);
  return Object.fromEntries(entries.map(([rule, value]) => [rule, scalar(value)]));
}

function entriesOf(name: string, value: unknown, complain: Complain): [string, unknown][] {
  if (isJsonObject(value)) return Object.entries(value).filter(([, each]) => each !== null);
  complain(wrong(name, 'an object, in braces', value));
  return [];
}

function unknown(name: string, names: readonly string[], where: string = ''): string {
  const advice = `${didYouMean(name, names)} The settings are ${listOf(names)}.`;
  return `There is no setting ${quoted(name)}${where}.${advice}`;
}

function wrong(name: string, valid: string, value: unknown): string {
  return `The setting ${printable(name)} must be ${valid}, not ${quoted(textOf(value))}.`;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
