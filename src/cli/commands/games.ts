import { isAbsolute } from 'node:path';
import { findGame, listAll, listGames, usersGames } from '../../catalog/catalog';
import type { CatalogEntry } from '../../catalog/catalog';
import { writeScaffold } from '../../catalog/scaffold';
import { listedTitle, usualName } from '../../engine/define/game';
import type { ListedGame } from '../../engine/define/game';
import { resolveSetup } from '../../engine/define/setup';
import { instructionsOf } from '../../engine/language/help';
import { seatsText } from '../../engine/table/seat-counts';
import { userFolders } from '../../store/folders';
import { shownPath } from '../../text/describe-error';
import { printable } from '../../text/printable';
import { tableLines, wrap } from '../../text/width';
import { commandLine } from '../command-line';
import type { MatchFlags } from '../flags';
import { print, printError, printJson } from '../output';

const WIDTH = 79;
const PLAYERS = 'Players';

export async function runList(flags: { json?: boolean }): Promise<void> {
  const catalog = await (flags.json ? listGames() : usersGames());
  const { entries, broken } = catalog;
  if (flags.json) printJson(entries.map(plainly));
  else print(tableOf(listAll(catalog)));
  for (const { message } of broken) printError(`cardtable: skipped ${message}`);
  for (const { file = '' } of entries.filter((entry) => entry.leavesTimer)) {
    printError(`cardtable: ${shownPath(file)} leaves a timer running. A game should start none.`);
  }
}

function plainly({ game, file }: CatalogEntry): object {
  const { id, title, summary, aliases, seats } = game;
  const options = Object.entries(game.options).map(([name, { initial, accepts, help }]) => {
    return { name, default: initial(seats.initial), accepts, help };
  });
  return { id, name: usualName(game), title, summary, aliases, seats, options, file };
}

function tableOf(games: readonly ListedGame[]): string {
  const idWidth = Math.max(...games.map((game) => usualName(game).length));
  const columns = [{ width: idWidth, gap: 2 }, { width: PLAYERS.length, gap: 2 }, {}];
  const rows = games.flatMap((game) => {
    const about = printable(`${listedTitle(game)}. ${game.summary}`.trim());
    const [first, ...rest] = wrap([about], Math.max(30, WIDTH - idWidth - PLAYERS.length - 4));
    const players = seatsText(game.seats, '-');
    return [[usualName(game), players, first], ...rest.map((line) => ['', '', line])];
  });
  const own = `Games of your own go in ${printable(userFolders().games)}`;
  const footer = ['', 'Play one with: cardtable GAME', own];
  return [...tableLines([['Game', PLAYERS, 'About'], ...rows], columns), ...footer].join('\n');
}

export async function runRules(name: string, { players, rule }: MatchFlags): Promise<void> {
  const { game } = await findGame(name, printError);
  const setup = resolveSetup(game, { players, rules: rule });
  const lines = [`-- How to play ${game.title} --`, '', ...instructionsOf(game, setup)];
  print(lines.join('\n'));
}

export function runNew(name: string): void {
  const file = writeScaffold(name);
  const path = isAbsolute(file) || /^\.\.?[\\/]/.test(file) ? file : `./${file}`;
  const lines = [
    `Wrote ${printable(file)}, a small game of tricks against the dealer.`,
    '',
    `  Play it:   ${commandLine(['play', path])}`,
    `  Check it:  ${commandLine(['check', path])}`,
    '',
    `To have it in the menu, move it to ${printable(userFolders().games)}`,
  ];
  print(lines.join('\n'));
}
