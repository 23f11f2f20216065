import { fullName } from '../../../engine/define/game';
import type { Game } from '../../../engine/define/game';
import { resolveSetup } from '../../../engine/define/setup';
import type { Setup } from '../../../engine/define/setup';
import { SetupError } from '../../../engine/errors';
import {
  isList,
  optionText,
  readOption,
  seatsNeeded,
  valuesFitting,
} from '../../../engine/table/options';
import type { Option, OptionValue, OptionValues } from '../../../engine/table/options';
import { seatsText } from '../../../engine/table/seat-counts';
import {
  CHOICES,
  CHOICE_NAMES,
  rememberedOptions,
  settingsFor,
  settingsKeyOf,
} from '../../../store/settings';
import type { ChoiceName, GameSettings, Settings } from '../../../store/settings';
import { capitalized } from '../../../text/english';
import { printable } from '../../../text/printable';
import type { List, MenuContext, Row } from './model';

function neighbour<T>(values: readonly T[], value: T, by: 1 | -1): T {
  return values[(values.indexOf(value) + by + values.length) % values.length];
}

function save(context: MenuContext, changes: Partial<Settings>): void {
  context.store.saveSettings(changes);
  const inForce = context.settings();
  const names = Object.keys(changes) as (keyof Settings)[];
  if (names.some((name) => inForce[name] !== changes[name])) {
    throw new SetupError(
      'That is saved for next time. For now, a flag on the command line decides.',
    );
  }
}

export function choiceRow(context: MenuContext, name: ChoiceName): Row {
  const { label, values, about } = CHOICES[name];
  const value = context.settings()[name];
  const turn = (by: 1 | -1): void =>
    save(context, { [name]: neighbour<unknown>(values, value, by) });
  return { label, value: optionText(value ?? 'default'), about, turn };
}

export function settingsList(context: MenuContext): List {
  const nameRow = (): Row => ({
    label: 'Name',
    value: context.settings().name ?? 'You',
    about: ['What you are called at the table.'],
    set: (text) => save(context, { name: printable(text).trim() || undefined }),
  });
  const rows = (): Row[] => [nameRow(), ...CHOICE_NAMES.map((name) => choiceRow(context, name))];
  return { title: 'Settings', rows };
}

/** The seats and rules that a new game would have. */
export function setupOf(context: MenuContext, game: Game): Setup {
  // Wrong settings are reported when the game is played.
  const remembered = rememberedOptions(context.settings(), game, () => undefined);
  return resolveSetup(game, { ...remembered, seed: 0 });
}

function saveForGame(context: MenuContext, game: Game, changes: GameSettings): void {
  const settings = context.settings();
  const key = settingsKeyOf(settings, game) ?? fullName(game);
  const entry = { ...settingsFor(settings, game), ...changes };
  save(context, { games: { ...settings.games, [key]: entry } });
}

export function optionsList(context: MenuContext, game: Game): List {
  const remember = (changes: GameSettings): void => saveForGame(context, game, changes);
  const reset = (): void => remember({ players: undefined, rules: undefined });
  const about = ['Puts the players and every option back as they came.'];
  const rows = (): Row[] => {
    const { players, rules } = setupOf(context, game);
    const chosen = settingsFor(context.settings(), game).rules;
    const setRule = (name: string) => (value: OptionValue) =>
      remember(withRule(game, chosen, name, value));
    return [
      {
        label: 'Play',
        game,
        about: [game.summary],
        actions: [['play', () => ({ kind: 'play', game })]],
      },
      ...(game.seats.max > 1 ? [{ ...choiceRow(context, 'level'), startsGroup: true }] : []),
      ...playersRow(game, players, (count) => remember(withPlayers(game, chosen, count))),
      ...Object.keys(game.options).map((name) => ruleRow(game, name, rules[name], setRule(name))),
      { label: 'Usual rules', about, startsGroup: true, actions: [['restore', reset]] },
    ];
  };
  return { title: game.title, rows };
}

/** A list with a number for each seat changes the size of the table to fit. */
function withRule(
  game: Game,
  chosen: OptionValues | undefined,
  name: string,
  value: OptionValue,
): GameSettings {
  const rules = { ...chosen, [name]: value };
  if (seatsNeeded(game.options[name], value) === undefined) return { rules };
  return withPlayers(
    game,
    rules,
    resolveSetup(game, { rules: { [name]: value }, seed: 0 }).players,
  );
}

/** Drops any list that was for another size of table. */
function withPlayers(game: Game, chosen: OptionValues | undefined, players: number): GameSettings {
  return { players, rules: chosen && valuesFitting(game.options, chosen, players) };
}

function playersRow({ seats }: Game, players: number, set: (count: number) => void): Row[] {
  const { counts } = seats;
  const about = [`The number of seats, with yours: ${seatsText(seats)}.`];
  const turn = (by: 1 | -1): void => set(neighbour(counts, players, by));
  return counts.length > 1 ? [{ label: 'Players', value: String(players), about, turn }] : [];
}

function ruleRow(
  game: Game,
  name: string,
  value: OptionValue,
  set: (value: OptionValue) => void,
): Row {
  const option = game.options[name];
  const row = {
    label: readableName(name),
    game,
    value: optionText(value),
    about: [option.help, `It can be ${option.accepts}.`, `--rule ${name}=${optionText(value)}`],
  };
  const type = (text: string): void => set(readOption(game.options, name, text));
  if (isList(option)) return { ...row, set: type };
  if (typeof value !== 'number')
    return { ...row, turn: (by) => set(neighbour(option.examples, value, by)) };
  const turn = (by: 1 | -1): void => set(stepped(option, value, by));
  return { ...row, turn, set: type };
}

/** "Double after split", "Soft 17" */
function readableName(name: string): string {
  return capitalized(name.replace(/[-_]|(?<=[a-z])(?=\d)/g, ' '));
}

/** One more or less, or a twentieth where the whole range is small and fractions are allowed. */
function stepped(option: Option, value: number, by: 1 | -1): OptionValue {
  const [min, max] = option.examples.map(Number);
  const tries = (max - min <= 2 ? [0.05, 1] : [1]).map((step) => +(value + by * step).toFixed(6));
  return (
    tries.map((each) => option.parse(String(each))).find((each) => each !== undefined) ?? value
  );
}
