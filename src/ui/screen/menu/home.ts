import { basename } from 'node:path';
import type { Game } from '../../../engine/define/contract';
import { fullName, listedTitle } from '../../../engine/define/game-names';
import { counted, listOf } from '../../../engine/language/english';
import { instructionsOf } from '../../../engine/language/help';
import { houseRules } from '../../../engine/define/options';
import { peopleIn } from '../../../room/seating';
import type { FinishedGame, GameInProgress } from '../../../store/listing';
import { statsReport } from '../../stats-report';
import { friendsList, resumingList } from './friends';
import type { Effect, List, MenuContext, Row } from './model';
import { choiceRow, optionsList, settingsList, setupOf } from './settings';

const ABOUT = {
  'Games in progress': 'Every move is saved. Go on with any game that you left.',
  'Finished games': 'Step through a game again, or see what your decisions cost.',
  Statistics: 'Your record in each game, at each level.',
  Settings: 'Your name, the pace and the colours.',
};

/** The menu's first list: the games, and the ways to everything else. */
export function homeList(context: MenuContext): List {
  const saves = context.store.inProgress();
  const unfinished = (): Row[] => saves.map((save) => saveRow(context, save));
  const finished = (): Row[] =>
    context.store.finishedGames().map((each) => finishedRow(context, each));
  const rows = (): Row[] => [
    ...context.games.map((game) => gameRow(context, game, saves)),
    ...context.broken.map(({ file, message }) => brokenRow(file, message)),
    { ...choiceRow(context, 'level'), startsGroup: true },
    submenuRow('Games in progress', (title) => opening(title, unfinished()), saves.length),
    submenuRow('Finished games', (title) => opening(title, finished())),
    submenuRow('Statistics', (title) => statistics(title, context)),
    submenuRow('Settings', () => ({ kind: 'open', list: settingsList(context) })),
    { label: 'Quit', about: ['Back to the shell.'], actions: [['quit', () => ({ kind: 'quit' })]] },
  ];
  return { title: 'Cardtable', rows };
}

function submenuRow(label: keyof typeof ABOUT, open: (title: string) => Effect, count = 0): Row {
  const value = count > 0 ? String(count) : '';
  return { label, value, about: [ABOUT[label]], actions: [['open', () => open(label)]] };
}

function statistics(title: string, context: MenuContext): Effect {
  const lines = statsReport(context.store.statistics(), context.look());
  return { kind: 'read', title, subject: 'statistics', lines };
}

function opening(title: string, rows: Row[]): Effect {
  const none = { label: 'None yet', about: ['Games that you play will be listed here.'] };
  return { kind: 'open', list: { title, rows: () => (rows.length > 0 ? rows : [none]) } };
}

function gameRow(context: MenuContext, game: Game, saves: readonly GameInProgress[]): Row {
  const setup = setupOf(context, game);
  const level = context.settings().level ?? game.defaultLevel;
  const read = (): Effect => {
    const lines = instructionsOf(game, setup);
    return { kind: 'read', title: `How to play ${game.title}`, subject: 'instructions', lines };
  };
  const friends = ['friends', (): Effect => ({ kind: 'open', list: friendsList(game) })] as const;
  return {
    label: listedTitle(game),
    value: saves.some((save) => save.game === fullName(game) && !save.shared) ? 'in progress' : '',
    about: [game.summary, tableText(game, { ...setup, level }), ...shellName(game)],
    actions: [
      ['play', () => ({ kind: 'play', game })],
      ['options', () => ({ kind: 'open', list: optionsList(context, game) })],
      ['instructions', read],
      ...(game.seats.max > 1 ? [friends] : []),
    ],
  };
}

function shellName(game: Game): string[] {
  return game.takenNames?.includes(game.id) ? [`At the shell: cardtable ${fullName(game)}`] : [];
}

/** "4 players · hard level · lives=5" */
function tableText(game: Game, table: Pick<GameInProgress, 'players' | 'level' | 'rules'>): string {
  const { players, level } = table;
  const seats = players > 1 ? `${players} players · ${level} level` : '1 player';
  return [seats, ...houseRules(game.options, table)].join(' · ');
}

function brokenRow(file: string, message: string): Row {
  const lines = message.split('\n');
  const read = (): Effect => ({
    kind: 'read',
    title: basename(file),
    subject: 'the report',
    lines,
  });
  return { label: basename(file), value: 'broken', about: lines, actions: [['read', read]] };
}

function saveRow(context: MenuContext, save: GameInProgress): Row {
  const { game: name, file, moves, date } = save;
  const game = gameNamed(context, name);
  const row = { label: titleOf(context, name), value: counted(moves, 'move') };
  if (!game) return { ...row, about: ['This game is not installed. Its save is', file] };
  const people = save.shared ? [`With ${listOf(peopleIn(save.shared).slice(1))}`] : [];
  const about = [tableText(game, save), ...people, `Last played ${timeOf(date)}`];
  const resume = (): Effect =>
    save.shared?.at === 'network'
      ? { kind: 'open', list: resumingList(game, file) }
      : { kind: 'play', game, save: file };
  return { ...row, about, actions: [['resume', resume]] };
}

function finishedRow(
  context: MenuContext,
  { game, file, level, result, assisted, date }: FinishedGame,
): Row {
  return {
    label: titleOf(context, game),
    value: result,
    about: [`${level} level${assisted ? ' · assisted' : ''}`, `Finished ${timeOf(date)}`],
    actions: [
      ['replay', () => ({ kind: 'replay', file })],
      ['review', () => ({ kind: 'review', file })],
    ],
  };
}

function gameNamed({ games }: MenuContext, name: string): Game | undefined {
  return games.find((game) => fullName(game) === name);
}

function titleOf(context: MenuContext, name: string): string {
  const game = gameNamed(context, name);
  return game ? listedTitle(game) : name;
}

/** "Dec 25 2026, 06:15", in the player's time zone. */
function timeOf(date: Date): string {
  return `${date.toDateString().slice(4)}, ${date.toTimeString().slice(0, 5)}`;
}
