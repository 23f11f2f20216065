import clamp from 'lodash/clamp';
import { listedTitle } from '../../../engine/define/game';
import type { Game } from '../../../engine/define/game';
import { SetupError } from '../../../engine/errors';
import { houseRules, optionText } from '../../../engine/table/options';
import { parseNames, peopleIn, seatsFor } from '../../../room/seating';
import type { FinishedGame, GameInProgress } from '../../../store/listing';
import { storedName } from '../../../store/save-names';
import { counted, listOf } from '../../../text/english';
import type { Effect, Friends, List, MenuContext, Row } from './model';

const NONE_YET: Row = { label: 'None yet', about: ['Games that you play will be listed here.'] };

/** The games in progress. They are read once, since a menu's rows are asked for at every key. */
export class Saves {
  all: GameInProgress[];

  constructor(private readonly context: MenuContext) {
    this.all = context.store.inProgress();
  }

  list(title: string): List {
    const rows = (): Row[] => this.all.map((save) => this.rowOf(save));
    return { title, rows: () => (this.all.length > 0 ? rows() : [NONE_YET]) };
  }

  /** The way back into the latest game that can be played here. */
  continueRow(): Row[] {
    const isHere = ({ game, shared }: GameInProgress): boolean =>
      shared?.at !== 'network' && this.context.listed.some((each) => storedName(each) === game);
    const row = this.all
      .filter(isHere)
      .slice(0, 1)
      .map((save) => this.rowOf(save));
    return row.map(({ label, value, about, ...rest }) => {
      return { ...rest, label: 'Continue', about: [`${label}, after ${value}.`, ...about] };
    });
  }

  private rowOf(save: GameInProgress): Row {
    const { game: name, file, moves, date } = save;
    const game = gameNamed(this.context, name);
    const row = { label: titleOf(this.context, name), value: counted(moves, 'move'), game };
    const remove = ['delete', (): Effect => this.askToDelete(save, row.label)] as const;
    if (!game)
      return {
        ...row,
        about: ['This game is not installed. Its save is', file],
        actions: [remove],
      };
    const people = save.shared ? [`With ${listOf(peopleIn(save.shared).slice(1))}`] : [];
    const about = [...tableText(game, save), ...people, `Last played ${timeOf(date)}`];
    const resume = (): Effect =>
      save.shared?.at === 'network'
        ? { kind: 'open', list: resumingList(game, file) }
        : { kind: 'play', game, save: file };
    return { ...row, about, actions: [['resume', resume], remove] };
  }

  private askToDelete({ file, moves }: GameInProgress, title: string): Effect {
    const about = [
      `${title}, after ${counted(moves, 'move')}.`,
      'A save that is deleted cannot be brought back.',
    ];
    const remove = (): Effect => {
      this.context.store.deleteSave(file);
      this.all = this.context.store.inProgress();
      return { kind: 'back' };
    };
    const rows: Row[] = [
      { label: 'Keep it', about, actions: [['keep', () => ({ kind: 'back' })]] },
      { label: 'Delete it', about, actions: [['delete', remove]] },
    ];
    return { kind: 'open', list: { title: 'Delete this save?', rows: () => rows } };
  }
}

export function finishedList(context: MenuContext, title: string): List {
  const rows = context.store.finishedGames().map((each) => finishedRow(context, each));
  return { title, rows: () => (rows.length > 0 ? rows : [NONE_YET]) };
}

function finishedRow(context: MenuContext, finished: FinishedGame): Row {
  const { game, file, level, result, assisted, date } = finished;
  return {
    label: titleOf(context, game),
    value: result,
    game: gameNamed(context, game),
    about: [`${level} level${assisted ? ' · assisted' : ''}`, `Finished ${timeOf(date)}`],
    actions: [
      ['replay', () => ({ kind: 'replay', file })],
      ['review', () => ({ kind: 'review', file })],
    ],
  };
}

/** "4 players · hard level", and then any house rules. */
export function tableText(
  game: Game,
  table: Pick<GameInProgress, 'players' | 'level' | 'rules'>,
): string[] {
  const { players, level } = table;
  const seats = players > 1 ? `${players} players · ${level} level` : '1 player';
  return [seats, houseRules(game.options, table).join(', ')].filter(Boolean);
}

function gameNamed({ games }: MenuContext, name: string): Game | undefined {
  return games.find((game) => storedName(game) === name);
}

function titleOf(context: MenuContext, name: string): string {
  const game = gameNamed(context, name);
  return game ? listedTitle(game) : name;
}

/** "Dec 25 2026, 06:15", in the player's time zone. */
function timeOf(date: Date): string {
  return `${date.toDateString().slice(4)}, ${date.toTimeString().slice(0, 5)}`;
}

type Plan = { -readonly [Name in keyof Friends]: Friends[Name] };

/** The ways to play one game with other people. What is chosen here is for this game only. */
export function friendsList(game: Game): List {
  const plan: Plan = {};
  const rows = (): Row[] => [
    ...keyboardRows(game, plan),
    { ...hostRow(game, plan), startsGroup: true },
    peopleRow(game, plan),
    ...networkRows(plan),
    hintsRow(plan),
  ];
  return { title: `${game.title} with friends`, rows };
}

/** For a saved game that was hosted. Its seats are settled. */
function resumingList(game: Game, save: string): List {
  const plan: Plan = {};
  const rows = (): Row[] => [hostRow(game, plan, save), ...networkRows(plan), hintsRow(plan)];
  return { title: `${game.title} with friends`, rows };
}

function keyboardRows(game: Game, plan: Plan): Row[] {
  const play = (): Effect => {
    if (plan.with === undefined) throw new SetupError('Give their names first.');
    return { kind: 'play', game, friends: { with: plan.with, hints: plan.hints } };
  };
  const set = (text: string): void => {
    const names = parseNames(text);
    seatsFor(game, names.length + 1);
    plan.with = names;
  };
  const who = 'The other people at this keyboard, with commas between them: Ada, Bob.';
  const how = 'Take turns at this keyboard. Each hand is covered before the next person looks.';
  return [
    { label: 'Their names', value: plan.with?.join(', ') ?? 'none yet', about: [who], set },
    { label: 'Play at this keyboard', about: [how], actions: [['play', play]] },
  ];
}

function hostRow(game: Game, plan: Plan, save?: string): Row {
  const host = (): Effect => ({ kind: 'host', game, save, friends: { ...plan, with: undefined } });
  const about = ['Open a table, and send each friend one line. They need only the ssh command.'];
  return { label: 'Host over SSH', about, actions: [['host', host]] };
}

function peopleRow({ seats }: Game, plan: Plan): Row {
  const { people = 2 } = plan;
  const about = ['How many people will play, with you. Bots fill the other seats.'];
  const turn = (by: 1 | -1): void => void (plan.people = clamp(people + by, 2, seats.max));
  return { label: 'People', value: String(people), about, turn };
}

function networkRows(plan: Plan): Row[] {
  const reach = 'Where guests may connect from. Your network is whatever can reach this machine.';
  const port = 'The port that guests connect to. 0 takes any that is free.';
  const clock = 'A bot moves for anyone who takes more than so many seconds. 0 is no limit.';
  return [
    {
      label: 'Open to',
      value: plan.lan ? 'my network' : 'this machine',
      about: [reach],
      turn: () => void (plan.lan = !plan.lan),
    },
    numberRow('Port', plan.port ?? 'usual', port, 65_535, (value) => (plan.port = value)),
    numberRow(
      'Clock',
      plan.clock ?? 'none',
      clock,
      3600,
      (value) => (plan.clock = value || undefined),
    ),
  ];
}

function numberRow(
  label: string,
  value: number | string,
  about: string,
  most: number,
  take: (value: number) => void,
): Row {
  const set = (text: string): void => {
    if (/^\d+$/.test(text.trim()) && +text <= most) take(+text);
    else throw new SetupError(`${label} must be a whole number from 0 to ${most}.`);
  };
  return { label, value: String(value), about: [about], set };
}

function hintsRow(plan: Plan): Row {
  return {
    label: 'Hints',
    value: optionText(plan.hints ?? false),
    about: ['Whether everyone may ask for a suggested move.'],
    startsGroup: true,
    turn: () => void (plan.hints = !plan.hints),
  };
}
