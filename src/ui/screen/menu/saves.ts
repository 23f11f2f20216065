import { listedTitle } from '../../../engine/define/game';
import type { Game } from '../../../engine/define/game';
import { houseRules } from '../../../engine/table/options';
import { peopleIn } from '../../../room/seating';
import type { FinishedGame, GameInProgress } from '../../../store/listing';
import { storedName } from '../../../store/save-names';
import { counted, listOf } from '../../../text/english';
import { resumingList } from './friends';
import type { Effect, List, MenuContext, Row } from './model';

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
