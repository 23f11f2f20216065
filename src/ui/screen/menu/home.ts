import { basename } from 'node:path';
import countBy from 'lodash/countBy';
import groupBy from 'lodash/groupBy';
import { fullName, listedTitle } from '../../../engine/define/game';
import type { Game, ListedGame } from '../../../engine/define/game';
import { instructionsOf } from '../../../engine/language/help';
import { dateOf } from '../../../room/daily';
import { storedName } from '../../../store/save-names';
import { statsReport } from '../../stats-report';
import { friendsList } from './friends';
import type { Effect, List, MenuContext, Row } from './model';
import { Saves, finishedList, tableText } from './saves';
import { choiceRow, optionsList, settingsList, setupOf } from './settings';

const ABOUT = {
  "Today's deal":
    'Everyone gets the same cards today. Play them, and see what hard made of your seat.',
  Drills: 'Your own mistakes come back as puzzles, until you get them right.',
  'Games in progress': 'Every move is saved. Go on with any game that you left.',
  'Finished games': 'Step through a game again, or see what your decisions cost.',
  Statistics: 'Your record and your rating in each game.',
  Settings: 'Your name, the pace and the colours.',
};
const USERS_GROUP = 'Your own';

/** The part of a game's row that needs the game to be loaded. */
type Details = Pick<Row, 'about' | 'actions'>;

/** The menu's first list: the games, and the ways to everything else. */
export function homeList(context: MenuContext): List {
  const saves = new Saves(context);
  const opening = (list: List): Effect => ({ kind: 'open', list });
  const rows = (): Row[] => [
    ...saves.continueRow(),
    submenuRow("Today's deal", (title) => opening(dailyList(context, title))),
    ...inGroups(
      context,
      (game) => gameDetails(context, game),
      (game) => savedMark(game, saves),
    ),
    ...context.broken.map(({ file, message }) => brokenRow(file, message)),
    { ...choiceRow(context, 'level'), startsGroup: true },
    submenuRow('Drills', (title) => opening(drillList(context, title))),
    submenuRow('Games in progress', (title) => opening(saves.list(title)), saves.all.length),
    submenuRow('Finished games', (title) => opening(finishedList(context, title))),
    submenuRow('Statistics', (title) => statistics(title, context)),
    submenuRow('Settings', () => opening(settingsList(context))),
    { label: 'Quit', about: ['Back to the shell.'], actions: [['quit', () => ({ kind: 'quit' })]] },
  ];
  return { title: 'Cardtable', rows, isOfGames: true };
}

/** A row for each game, with a heading over each family. */
function inGroups(
  { listed, games }: MenuContext,
  details: (game: Game) => Details,
  valueOf: (game: ListedGame) => string,
): Row[] {
  const rowOf = (entry: ListedGame): Row => {
    const game = games.find((each) => fullName(each) === fullName(entry));
    const row = { label: listedTitle(entry), value: valueOf(entry), about: [entry.summary] };
    return game ? { ...row, game, ...details(game) } : row;
  };
  const groups = groupBy(listed, ({ group }) => group ?? USERS_GROUP);
  return Object.entries(groups).flatMap(([heading, members]) =>
    members.map((game, i) => ({ ...rowOf(game), ...(i === 0 && { startsGroup: true, heading }) })),
  );
}

function dailyList(context: MenuContext, title: string): List {
  const today = dateOf(new Date());
  const played = context.store.dailies().filter(({ date }) => date === today);
  const isPlayed = (game: ListedGame): boolean =>
    played.some((each) => each.game === storedName(game));
  const details = (game: Game): Details => {
    const terms = isPlayed(game)
      ? 'You have played it. Another try counts as assisted.'
      : 'The usual rules and level.';
    return {
      about: [game.summary, terms],
      actions: [['play', () => ({ kind: 'daily', game })]],
    };
  };
  const rows = inGroups(context, details, (game) => (isPlayed(game) ? 'played' : ''));
  return { title: `${title}, ${today}`, rows: () => rows, isOfGames: true };
}

function drillList(context: MenuContext, title: string): List {
  const due = context.store.drills().due(new Date());
  const counts = new Map(Object.entries(countBy(due, storedName)));
  const mark = (count: number = 0): string => (count > 0 ? `${count} due` : '');
  const details = (game?: Game): Details => ({
    about: ["Your mistakes that are due, and then some of the opponents'."],
    actions: [['drill', () => ({ kind: 'drill', game })]],
  });
  const rows = [
    { label: 'All games', value: mark(due.length), heading: 'Together', ...details() },
    ...inGroups(context, details, (game) => mark(counts.get(storedName(game)))),
  ];
  return { title, rows: () => rows, isOfGames: true };
}

function submenuRow(label: keyof typeof ABOUT, open: (title: string) => Effect, count = 0): Row {
  const value = count > 0 ? String(count) : '';
  return { label, value, about: [ABOUT[label]], actions: [['open', () => open(label)]] };
}

function statistics(title: string, context: MenuContext): Effect {
  const summary = context.store.summary();
  const lines = statsReport(summary.statistics, { ...summary, ...context.look() });
  return { kind: 'read', title, subject: 'statistics', lines };
}

function savedMark(game: ListedGame, saves: Saves): string {
  return saves.all.some((save) => save.game === storedName(game) && !save.shared) ? 'saved' : '';
}

function gameDetails(context: MenuContext, game: Game): Details {
  const setup = setupOf(context, game);
  const level = context.settings().level ?? game.defaultLevel;
  const read = (): Effect => {
    const lines = instructionsOf(game, setup);
    const title = `How to play ${game.title}`;
    return { kind: 'read', title, subject: 'instructions', lines, pack: game.layout.pack };
  };
  const friends = ['friends', (): Effect => ({ kind: 'open', list: friendsList(game) })] as const;
  return {
    about: [game.summary, ...tableText(game, { ...setup, level }), ...shellName(game)],
    actions: [
      ['play', () => ({ kind: 'play', game })],
      ['options', () => ({ kind: 'open', list: optionsList(context, game) })],
      ['instructions', read],
      ...(game.seats.max > 1 ? [friends] : []),
    ],
  };
}

function shellName(game: Game): string[] {
  return game.isShadowed ? [`At the shell: cardtable ${fullName(game)}`] : [];
}

function brokenRow(file: string, message: string): Row {
  const lines = message.split('\n');
  const title = basename(file);
  const read = (): Effect => ({ kind: 'read', title, subject: 'the report', lines });
  return { label: title, value: 'broken', about: lines, actions: [['read', read]] };
}
