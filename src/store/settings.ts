import { fullName, usualName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { MatchOptions } from '../engine/define/setup';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { flag, oneOf, readOption } from '../engine/table/options';
import type { OptionValue, OptionValues } from '../engine/table/options';
import { didYouMean, listOf, quoted } from '../text/english';
import { printable } from '../text/printable';

/** A setting that has a few values. The file, the menu, the flags and a guest's words all read it. */
interface Choice {
  /** In the order that the menu turns through them. */
  readonly values: readonly (string | boolean | undefined)[];
  readonly usual: string | boolean | undefined;
  /** What the menu calls it, and says of it. */
  readonly label: string;
  readonly about: readonly string[];
  readonly flag?: readonly [usage: string, help: string];
  /** What a guest types for each value, if not the value itself. */
  readonly words?: Readonly<Record<string, boolean>>;
}

const OFF = { values: [false, true], usual: false } as const;
const ON = { ...OFF, usual: true } as const;

export const CHOICES = {
  level: {
    values: [undefined, ...LEVELS],
    // Each game then has its own default.
    usual: undefined,
    label: 'Level',
    about: [
      'How well the opponents play, in every game.',
      'Random plays anything, easy knows the basics, normal is a sound club player, and hard thinks ahead.',
    ],
  },
  pace: {
    values: ['slow', 'normal', 'fast', 'instant'],
    usual: 'normal',
    label: 'Pace',
    about: ["How fast the others' moves appear.", 'Typing skips the wait.'],
    flag: ['--pace <speed>', "how fast the others' moves appear"],
  },
  theme: {
    values: ['felt', 'terminal', 'four-colour'],
    usual: 'felt',
    label: 'Theme',
    about: ["Green felt, your terminal's own background, or a colour for each suit."],
    flag: ['--theme <name>', 'the colours'],
  },
  color: {
    ...ON,
    label: 'Colour',
    about: ['Without colour, the red suits are hollow.'],
    flag: ['--no-color', 'no colour (NO_COLOR does the same)'],
    words: { color: true, 'no-color': false },
  },
  ascii: {
    ...OFF,
    label: 'ASCII',
    about: ['Letters for suits, and plain borders.'],
    flag: ['--ascii', 'letters for suits, and ASCII borders'],
    words: { ascii: true, unicode: false },
  },
  quick: {
    ...OFF,
    label: 'One-key moves',
    about: [
      'Plays a one-letter command as you press its key, with no Enter.',
      'To type a word that starts with such a letter, press : first.',
    ],
  },
  forced: {
    ...ON,
    label: 'Play forced moves',
    about: ['When you have only one legal move, the table makes it for you.'],
  },
  winnable: {
    ...OFF,
    label: 'Say if winnable',
    about: [
      'In a patience with every card in view, says after each move whether it can still be won.',
      'Without this, type winnable to ask.',
    ],
  },
  spell: {
    ...OFF,
    label: 'Spell cards',
    about: [
      'For screen readers: from the next start, play in line mode, with "queen of spades" for QS.',
      'To come back, set "spell" to false in settings.json.',
    ],
    flag: ['--spell', 'line mode: spell cards out, for screen readers'],
  },
} as const satisfies Record<string, Choice>;

export type ChoiceName = keyof typeof CHOICES;
export const CHOICE_NAMES = Object.keys(CHOICES) as ChoiceName[];

type Chosen = { readonly [Name in ChoiceName]: (typeof CHOICES)[Name]['values'][number] };
export type Pace = Chosen['pace'];

/** The settings that a screen obeys. */
export type Look = Pick<Chosen, (typeof LOOK_NAMES)[number]> & Partial<Pick<Chosen, 'quick'>>;
const LOOK_NAMES = ['ascii', 'color', 'pace', 'theme'] as const;

/** A guest has no settings file at the host's, so each of these words stands for a value. */
export const LOOK_WORDS = new Map(
  LOOK_NAMES.flatMap((name) => {
    const { values, words }: Choice = CHOICES[name];
    const meanings = words ? Object.entries(words) : values.map((value) => [value, value]);
    return meanings.map(([word, value]): [string, Partial<Look>] => [`${word}`, { [name]: value }]);
  }),
);

/** What is remembered for one game. Only the game can check it: see `rememberedOptions`. */
export interface GameSettings {
  readonly players?: number;
  readonly rules?: OptionValues;
}

export interface Settings extends Omit<Chosen, 'level'> {
  readonly name?: string;
  readonly level?: Level;
  /** By game: see `settingsKeyOf`. */
  readonly games: Readonly<Record<string, GameSettings>>;
}

const usuals = Object.entries(CHOICES).flatMap(([name, { usual }]) =>
  usual === undefined ? [] : [[name, usual]],
);
export const DEFAULT_SETTINGS: Settings = { ...Object.fromEntries(usuals), games: {} };

type Complain = (message: string) => void;
export type JsonObject = Record<string, unknown>;

const NAMES = ['name', ...CHOICE_NAMES, 'games'];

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
  const { values }: Choice = CHOICES[name as ChoiceName];
  const words = values.filter((each) => typeof each === 'string');
  const option = words.length > 0 ? oneOf(words, name) : flag(false, name);
  const valid = words.length > 0 ? option.accepts : 'true or false';
  const chosen = option.parse(textOf(value).trim().toLowerCase());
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
