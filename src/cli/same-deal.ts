import { optionText } from '../engine/options';
import { resolveSetup } from '../engine/setup';
import type { Entry } from '../lab/catalog';
import { shownPath } from '../lab/fault';
import type { Settings } from '../store/settings';
import type { Sitting } from '../store/sitting';
import { commandLine } from './command-line';

/** The command that deals a game again. It names all that the defaults or settings could change. */
export function commandFor({ game, file }: Entry, sitting: Sitting, settings: Settings): string {
  const { seed, players, rules, deck } = sitting.setup;
  const remembered = settings.games[game.id] ?? {};
  const usual = resolveSetup(game, { seed, players }).rules;
  const isUsual = (name: string): boolean =>
    rules[name] === usual[name] && remembered.rules?.[name] === undefined;
  const unusual = Object.keys(rules).filter((name) => !isUsual(name));
  const words = [
    ...(file === undefined ? [game.id] : ['play', shownPath(file)]),
    ...['--seed', seed],
    ...(players === game.seats.initial && !remembered.players ? [] : ['--players', `${players}`]),
    ...(sitting.level === game.defaultLevel && !settings.level ? [] : ['--level', sitting.level]),
    ...unusual.flatMap((name) => ['--rule', `${name}=${optionText(rules[name])}`]),
    ...(deck.length === 0 ? [] : ['--deck', deck.join(' ')]),
  ];
  return commandLine(words);
}
