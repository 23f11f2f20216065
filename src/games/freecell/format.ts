import { NO_CARD, RANKS, SUITS, cardOf, cardsIn, rankOf, suitOf } from '../../authoring';
import type { Card, Command, Format, PastGame } from '../../authoring';
import { boardText, looksLikeBoard, parseBoard } from './board';
import type { Board } from './board';
import type { Seen, Table } from './rules';

/** As `move` numbers its places. */
const PLACES = '12345678abcdh';
const COLUMNS = 8;

function boardOf({ home, cells, columns, options }: Seen): Board {
  return {
    homes: home.map(({ size }) => size),
    cells: cells.slice(0, options.cells).map(({ top }) => top),
    columns: columns.map((pile) => [...pile]),
  };
}

function layOut(t: Table, position: string): void {
  const { homes, cells, columns } = parseBoard(position, t.options.cells);
  for (const suit of SUITS) {
    for (const rank of RANKS.slice(0, homes[suit])) t.deck.move(cardOf(rank, suit), t.home[suit]);
  }
  cells.forEach((card, i) => card !== NO_CARD && t.deck.move(card, t.cells[i]));
  columns.forEach((cards, i) => cards.forEach((card) => t.deck.move(card, t.columns[i])));
  t.vars.fromBoard = true;
  t.award(0, cardsIn(t.home));
}

/** The columns, the cells and last all that is home, as `move` numbers them. */
function placesOf({ columns, cells, home }: Seen): Card[][] {
  return [...[...columns, ...cells].map((pile) => [...pile]), home.flatMap((pile) => [...pile])];
}

/** A move as a solver writes it, and then each card that went home by itself. */
function* written(
  places: Card[][],
  [from, to, count]: readonly number[],
  after: Seen,
): Iterable<string> {
  const length = count > 1 && places[to].length === 0 ? `v${count.toString(16)}` : '';
  places[to].push(...places[from].splice(-count));
  yield PLACES[from] + PLACES[to] + length;
  const home = places[places.length - 1];
  const goesHome = (cards: Card[]): boolean => {
    const card = cards.at(-1) ?? NO_CARD;
    const isDue = rankOf(card) === 1 || home.includes(card - 1);
    return cards !== home && isDue && after.home[suitOf(card)].has(card);
  };
  for (let place; (place = places.findIndex(goesHome)) >= 0;) {
    home.push(...places[place].splice(-1));
    yield `${PLACES[place]}h`;
  }
}

function writeMoves(past: PastGame<Table>): string {
  const moves: string[] = [];
  let places: Card[][] = [];
  for (const { t, move } of past.steps()) {
    if (move?.command === 'move') moves.push(...written(places, move.arguments ?? [], t));
    places = placesOf(t);
  }
  return moves.join('\n');
}

const writeBoard = (t: Seen): string => boardText(boardOf(t));

export const format: Format<Table> = {
  readBoard: (text, { cells }) => boardText(parseBoard(text, cells)),
  boardRules: { 'auto-play': false },
  layOut,
  writeBoard,
  write(past) {
    const [{ t }] = past.steps();
    return writeBoard(t);
  },
  writeMoves,
};

const IS_A_BOARD =
  "That is a solver's board, with a column on each line, but --deck is dealt across the columns. " +
  'Put it in a file, and give that to --board.';

export function refusesDeck(lines: readonly (readonly string[])[]): string | undefined {
  return looksLikeBoard(lines) ? IS_A_BOARD : undefined;
}

const SOLVERS_MOVE = /^([1-8a-d])(?!\1)([1-8a-dh])(?:v([1-9a-d]))?$/;

/**
 * Lets `move` read a solver's moves. A count, as in `31v4`, is always understood. Without one, a
 * solver means one card to an empty column, and never the card 2H by `2h`; so does a game from a board.
 */
export function withSolversMoves(move: Command<Table>): Command<Table> {
  const usual: NonNullable<Command<Table>['rephrase']> = (t, words) =>
    move.rephrase?.(t, words) ?? words;
  const rephrase: typeof usual = (t, words) => {
    const [, from, to, count] = SOLVERS_MOVE.exec(words.join(' ')) ?? [];
    if (count !== undefined) return usual(t, [from, to, `${parseInt(count, 16)}`]);
    if (from === undefined || !t.vars.fromBoard) return usual(t, words);
    const isToGap = PLACES.indexOf(to) < COLUMNS && t.columns[PLACES.indexOf(to)].size === 0;
    const meant = usual(t, isToGap ? [from, to, '1'] : [from, to]);
    return typeof meant === 'string' ? usual(t, words) : meant;
  };
  return { ...move, rephrase };
}
