import { listAll, listGames, usersGames } from '../../catalog/catalog';
import type { CatalogEntry } from '../../catalog/catalog';
import { listedTitle, usualName } from '../../engine/define/game';
import type { ListedGame } from '../../engine/define/game';
import { userFolders } from '../../store/folders';
import { shownPath } from '../../text/describe-error';
import { printable } from '../../text/printable';
import { wrap } from '../../text/width';
import { print, printError, printJson } from '../output';

const WIDTH = 79;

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
  const row = (id: string, players: string, about: string): string[] => {
    const start = `${id.padEnd(idWidth)}  ${players.padEnd(7)}  `;
    const lines = wrap([printable(about)], Math.max(30, WIDTH - start.length));
    return lines.map((line, index) => (index === 0 ? start : ' '.repeat(start.length)) + line);
  };
  const rows = games.flatMap((game) => {
    const { summary, seats } = game;
    const players = seats.min === seats.max ? `${seats.min}` : `${seats.min}-${seats.max}`;
    return row(usualName(game), players, `${listedTitle(game)}. ${summary}`.trim());
  });
  const own = `Games of your own go in ${printable(userFolders().games)}`;
  const footer = ['', 'Play one with: cardtable GAME', own];
  return [...row('Game', 'Players', 'About'), ...rows, ...footer].join('\n');
}
