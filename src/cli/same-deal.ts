import type { CatalogEntry } from '../catalog/catalog';
import { shownPath } from '../catalog/describe-error';
import { usualName } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import { optionText } from '../engine/table/options';
import type { RecordedMatch } from '../room/recorded-match';
import { peopleIn } from '../room/seating';
import { settingsFor } from '../store/settings';
import type { Settings } from '../store/settings';
import { commandLine } from './command-line';

/**
 * The command that deals a game again. It names all that the defaults or settings could change.
 * There is none for a game under earlier rules, whose seed may now deal other cards.
 */
export function commandFor(
  { game, file }: CatalogEntry,
  recorded: RecordedMatch,
  settings: Settings,
): string | undefined {
  if (recorded.header.rulesVersion !== game.version) return undefined;
  const { seed, players, rules, deck } = recorded.setup;
  const { shared } = recorded.header;
  const remembered = settingsFor(settings, game);
  const usual = resolveSetup(game, { seed, players }).rules;
  const isUsual = (name: string): boolean =>
    rules[name] === usual[name] && remembered.rules?.[name] === undefined;
  const unusual = Object.keys(rules).filter((name) => !isUsual(name));
  const words = [
    ...(file === undefined ? [usualName(game)] : ['play', shownPath(file).replace(/^-/, './-')]),
    ...['--seed', seed],
    ...(players === game.seats.initial && !remembered.players ? [] : ['--players', `${players}`]),
    ...(recorded.level === game.defaultLevel && !settings.level ? [] : ['--level', recorded.level]),
    ...unusual.flatMap((name) => ['--rule', `${name}=${optionText(rules[name])}`]),
    ...(deck.length === 0 ? [] : ['--deck', deck.join(' ')]),
    ...(shared?.at === 'keyboard' ? ['--with', peopleIn(shared).slice(1).join(',')] : []),
  ];
  return commandLine(words);
}
