import { parametersOf, spellingsOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { GENERAL_WORDS, RESERVED_SPELLINGS } from '../engine/language/help';
import { Fault } from './faults';

/** The slot of `says` that names each kind of argument. `{word}` names any. */
const SLOTS = { card: 'card', suit: 'suit', rank: 'rank', seat: 'seat', n: 'number' };

/** What can be seen to be wrong without playing. */
export function* declarationFaults(game: Game): Iterable<Fault> {
  yield* missingText(game);
  yield* badOptions(game);
  for (const command of game.commands) {
    yield* clashes(game, command);
    yield* misfittingSlots(command);
    yield* unplayableParts(game, command);
  }
  for (const [alias, word] of Object.entries(game.definition.dialogue?.aliases ?? {})) {
    if (GENERAL_WORDS.includes(word)) continue;
    const advice = `Use one of: ${GENERAL_WORDS.join(', ')}.`;
    yield new Fault('keys', `The alias "${alias}" stands for "${word}": no such command.`, advice);
  }
}

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function* missingText({ summary, definition, commands, options }: Game): Iterable<Fault> {
  const { instructions } = definition;
  if (!isText(summary)) yield new Fault('help', 'The game has no "summary".');
  if (typeof instructions !== 'function' && !isText(instructions)) {
    yield new Fault('help', 'The game has no "instructions".');
  }
  for (const { name, declared } of commands) {
    if (!isText(declared.help)) yield new Fault('help', `The command "${name}" has no "help".`);
  }
  for (const [name, { help }] of Object.entries(options)) {
    if (!isText(help)) yield new Fault('help', `The option "${name}" has no help.`);
  }
}

function* badOptions({ options, seats }: Game): Iterable<Fault> {
  for (const [name, option] of Object.entries(options)) {
    if (!/^[a-z0-9][a-z0-9_-]*$/.test(name)) {
      const advice = 'Name it with lower-case letters, digits and hyphens.';
      yield new Fault('keys', `The option "${name}" cannot be set with --rule.`, advice);
    }
    const defaults = [seats.min, seats.max].map((count) => String(option.initial(count)));
    const outlier = defaults.find((text) => option.parse(text.toLowerCase()) === undefined);
    if (outlier === undefined) continue;
    const message = `The option "${name}" starts at ${outlier}, but must be ${option.accepts}.`;
    yield new Fault('table', message, 'Change its default or its bounds.');
  }
}

function* clashes(game: Game, command: CommandSpec): Iterable<Fault> {
  const { name, index, phases } = command;
  for (const spelling of spellingsOf(command)) {
    if (RESERVED_SPELLINGS.includes(spelling)) {
      yield new Fault('keys', `The command "${name}" uses "${spelling}", which every game needs.`);
    }
  }
  for (const rival of game.commands.slice(0, index)) {
    const phase = phases.find((each) => rival.phases.includes(each));
    const shared = spellingsOf(command).find((each) => spellingsOf(rival).includes(each));
    const bothOnEnter = command.declared.onEnter && rival.declared.onEnter;
    if (phase === undefined || !(shared || bothOnEnter)) continue;
    const both = `"${rival.name}" and "${name}" both use ${shared ? `"${shared}"` : 'Enter'}`;
    yield new Fault('keys', `The commands ${both} in the phase "${phase}".`);
  }
}

function* misfittingSlots(command: CommandSpec): Iterable<Fault> {
  const { name, declared } = command;
  const kinds: string[] = parametersOf(command).map(({ argument }) => argument.kind);
  if (command.sets) kinds.push('card', 'number');
  const says = declared.says?.toLowerCase() ?? '';
  for (const [slot, kind] of Object.entries(SLOTS)) {
    const isUsed = says.includes(`{${slot}}`) || (slot === 'n' && says.includes('{n:'));
    if (!isUsed || kinds.includes(kind)) continue;
    const message = `The command "${name}" says {${slot}}, but takes no ${kind}.`;
    yield new Fault('wording', message, '"says" can name only the argument. Use t.say in "run".');
  }
}

function* unplayableParts(game: Game, command: CommandSpec): Iterable<Fault> {
  const { name, count, declared, phases } = command;
  const phase = phases.find((each) => game.definition.simultaneous?.[each] !== undefined);
  if (phase === undefined || (count === 1 && declared.endsWith === undefined)) return;
  const message = `The command "${name}" has several parts, but "${phase}" is simultaneous.`;
  const advice = 'There each seat makes one move. Take turns instead, and make the command secret.';
  yield new Fault('table', message, advice);
}
