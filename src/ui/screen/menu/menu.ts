import clamp from 'lodash/clamp';
import { FRENCH } from '../../../cards/pack';
import { declaredNames, listedTitle } from '../../../engine/define/game';
import { SetupError } from '../../../engine/errors';
import { wrap } from '../../../text/width';
import { Pager } from '../../pager';
import { button } from '../drawing/chrome';
import type { Footer } from '../drawing/chrome';
import type { Grid, Line } from '../drawing/grid';
import type { FullScreen } from '../full-screen';
import { nameOf, pressed } from '../input';
import type { Input } from '../input';
import { EMPTY, edited } from '../prompt/line-editor';
import type { Typed } from '../prompt/line-editor';
import { rowBeside } from './columns';
import type { Column } from './columns';
import { homeList } from './home';
import type { Effect, List, MenuChoice, MenuContext, Row } from './model';
import { drawMenu } from './view';

interface OpenList {
  readonly list: List;
  rows: Row[];
  selected: number;
  /** What has been typed to find a game, once a search has begun. */
  query?: string;
  /** How its rows were last drawn, unless they have changed since. */
  columns?: readonly Column[];
}

const MOVES: Record<string, number> = {
  up: -1,
  'wheel up': -1,
  'back tab': -1,
  down: 1,
  'wheel down': 1,
  tab: 1,
  'page up': -10,
  'page down': 10,
  home: -Infinity,
  end: Infinity,
};

const LONGEST_QUERY = 40;

const HELP = {
  kind: 'read',
  title: 'The menu',
  subject: 'help',
  lines: [
    'KEYS',
    '  Up, Down       choose a row; PgUp, PgDn, Home and End go further',
    '  Enter, Space   play the game, or open the row',
    '  Left, Right    go to the next column, or change a setting',
    '  Esc            go back',
    '  q              quit',
    '',
    'WITH A GAME CHOSEN',
    '  i              read how to play it',
    '  o              set its players and house rules',
    '  f              play it with friends',
    '',
    "Type a game's name to find it. Start with / if its first letter is one of the keys on the bar. Rows and keys can also be clicked.",
    '',
    'At a table, ? lists its commands, and Esc comes back here.',
  ],
} satisfies Effect;

const typing = (text: string): Input => ({ kind: 'character', text });

/** Lists within lists, until the player chooses something to play or to watch. */
export class Menu {
  private places: OpenList[] = [];
  /** The value being typed for the selected row. */
  private typed?: Typed;

  constructor(
    private readonly screen: FullScreen,
    private readonly context: MenuContext,
  ) {}

  /** Opens at the first list, on the row where it was left, or else on the game just played. */
  async choose(): Promise<MenuChoice> {
    const { loop, game } = this.screen;
    const [home] = this.places;
    const selected = home ? home.rows[home.selected].label : game && listedTitle(game);
    this.places = [];
    this.open(homeList(this.context), selected);
    for (;;) {
      this.context.refresh();
      loop.present(this.view);
      const input = await loop.next();
      if (input === undefined) return { kind: 'quit' };
      await this.loadAll();
      const effect = this.attempt(input);
      if (!effect) continue;
      loop.outdate();
      if (effect.kind === 'open') this.open(effect.list);
      else if (effect.kind === 'back') this.back();
      else if (effect.kind === 'read') await this.read(effect);
      else return effect;
    }
  }

  private async loadAll(): Promise<void> {
    const { context } = this;
    if (context.games.length === context.listed.length) return;
    await context.loadAll();
    this.refresh();
  }

  private get place(): OpenList {
    return this.places[this.places.length - 1];
  }

  private get row(): Row {
    return this.place.rows[this.place.selected];
  }

  private open(list: List, label?: string): void {
    const rows = list.rows();
    const named = rows.findIndex((row) => row.label === label);
    const first = named < 0 ? rows.findIndex(({ heading }) => heading) : named;
    this.places.push({ list, rows, selected: Math.max(0, first) });
  }

  private async read({
    title,
    subject,
    lines,
    pack,
  }: Extract<Effect, { kind: 'read' }>): Promise<void> {
    const pager = new Pager(title, subject, wrap(lines));
    this.screen.pack = pack ?? FRENCH;
    while (pager.isOpen) {
      const remark = pager.turn((await this.screen.ask(pager.question())) ?? 'q');
      if (remark !== undefined) this.screen.say([remark]);
    }
  }

  private attempt(input: Input): Effect | void {
    const name = nameOf(input);
    const isTyping = this.typed !== undefined || this.place.query !== undefined;
    if ((name === 'q' && !isTyping) || (name === 'end of input' && !this.typed))
      return { kind: 'quit' };
    this.screen.notices.clear();
    try {
      if (this.typed) return this.edit(this.typed, input);
      if (name === '?') return HELP;
      if (!this.search(input)) return this.take(input);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.screen.say([error.message], 'refusal');
    } finally {
      this.refresh();
    }
  }

  private refresh(): void {
    const { place } = this;
    const all = place.list.rows();
    const rows = place.query === undefined ? all : gamesMatching(all, place.query);
    if (rows.length !== place.rows.length) place.columns = undefined;
    place.rows = rows;
    place.selected = Math.min(place.selected, place.rows.length - 1);
  }

  /** Returns whether the key was for the search. A letter begins one, unless it has a button. */
  private search(input: Input): boolean {
    const { place, row } = this;
    const name = nameOf(input);
    const { query } = place;
    if (query !== undefined && (name === 'escape' || name === 'backspace')) {
      place.query = (name === 'backspace' && query.slice(0, -1)) || undefined;
      if (place.query === undefined)
        this.open(this.places.splice(-1)[0].list, row.game && row.label);
      return true;
    }
    if (!place.list.isOfGames || input.kind !== 'character') return false;
    if (query === undefined && (name === ' ' || actionFor(row, name))) return false;
    place.query = `${query ?? ''}${name === '/' ? '' : input.text}`.slice(0, LONGEST_QUERY);
    place.selected = 0;
    return true;
  }

  private take(input: Input): Effect | void {
    const { place, row } = this;
    const name = nameOf(input);
    if (input.kind === 'row') return this.click(input.index);
    if (Object.hasOwn(MOVES, name))
      place.selected = clamp(place.selected + MOVES[name], 0, place.rows.length - 1);
    else if (name === 'enter' || name === ' ') return this.enter();
    else if (name === 'left' || name === 'right') return this.across(name === 'left' ? -1 : 1);
    else if (name === 'escape' || name === 'backspace') this.back();
    else if (row.set && /^\d$/.test(name)) this.typed = edited(EMPTY, input);
    else return actionFor(row, name)?.();
  }

  /** Changes a setting, or goes to the next column. In a single column it goes in, or back out. */
  private across(by: 1 | -1): Effect | void {
    const { place, row } = this;
    const { rows, selected, columns = [] } = place;
    if (row.turn) row.turn(by);
    else if (columns.length > 1)
      place.selected = rowBeside(rows, columns, selected, by) ?? selected;
    else if (by === 1) return row.actions?.[1]?.[1]();
    else this.back();
  }

  private back(): void {
    if (this.places.length > 1) this.places.pop();
    this.refresh();
  }

  /** A row with several actions is selected first, so that its buttons can be reached. */
  private click(index: number): Effect | void {
    const wasSelected = index === this.place.selected;
    if (index >= this.place.rows.length) return;
    this.place.selected = index;
    if (wasSelected || this.row.actions?.length === 1) return this.enter();
  }

  private enter(): Effect | void {
    const { actions, set, turn } = this.row;
    if (actions) return actions[0][1]();
    if (set) this.typed = EMPTY;
    else turn?.(1);
  }

  private edit(typed: Typed, input: Input): void {
    const name = nameOf(input);
    this.typed = name === 'enter' || name === 'escape' ? undefined : edited(typed, input);
    if (name === 'enter') this.row.set?.(typed.join(''));
  }

  private get footer(): Footer {
    const { typed, row } = this;
    if (typed) return editingFooter(row, typed);
    const { query, list } = this.place;
    if (query !== undefined) {
      const buttons = [
        ...buttonsFor(row).slice(0, 1),
        button('Esc', 'all games', pressed('escape')),
      ];
      return { buttons, extras: [], prompt: 'Find:', typed: [query, ''] };
    }
    const back = this.places.length > 1 ? [button('Esc', 'back', pressed('escape'))] : [];
    const extras = [...back, button('?', 'help', typing('?')), button('q', 'quit', typing('q'))];
    const prompt = `Choose with the arrows or the mouse${list.isOfGames ? ", or type / and a game's name" : ''}.`;
    return { buttons: buttonsFor(row), extras, prompt, isIdle: true };
  }

  private readonly view = (grid: Grid): void => {
    const { place, footer } = this;
    const { list, rows, selected } = place;
    const notices = this.screen.notices.shown;
    place.columns = drawMenu(grid, { title: list.title, rows, selected, notices, footer });
  };
}

/** Any but the first action goes by its first letter. */
function actionFor({ actions = [] }: Row, key: string): (() => Effect | void) | undefined {
  return actions.slice(1).find(([meaning]) => meaning[0] === key)?.[1];
}

function buttonsFor({ actions = [], turn, set }: Row): Line[] {
  const turning = [button('←', '', pressed('left')), button('→', 'change', pressed('right'))];
  return [
    ...actions.map(([meaning], i) =>
      i === 0
        ? button('Enter', meaning, pressed('enter'))
        : button(meaning[0], meaning, typing(meaning[0])),
    ),
    ...(turn ? turning : []),
    ...(set ? [button('Enter', 'type it', pressed('enter'))] : []),
  ];
}

function editingFooter({ label }: Row, typed: Typed): Footer {
  const buttons = [
    button('Enter', 'save', pressed('enter')),
    button('Esc', 'cancel', pressed('escape')),
  ];
  return { buttons, extras: [], prompt: `${label}:`, typed };
}

const NO_MATCH: Row = { label: 'No such game', about: ['Backspace takes a letter back.'] };

/** The games whose name, or family, has these letters. Those that start with them come first. */
function gamesMatching(rows: readonly Row[], query: string): Row[] {
  const wanted = lettersOf(query);
  const ranked = rows.flatMap((row) => {
    const { game, label } = row;
    if (game === undefined || !label.startsWith(game.title)) return [];
    const names = [game.title, ...declaredNames(game), game.definition.menu?.group ?? ''].map(
      lettersOf,
    );
    if (!names.some((name) => name.includes(wanted))) return [];
    const rank = names[0].startsWith(wanted) ? 0 : 1;
    return [{ row: { ...row, startsGroup: false, heading: undefined }, rank }];
  });
  const found = ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
  return found.length > 0 ? found : [NO_MATCH];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
