// A position as Freecell Solver reads and writes it: a column on each line, deepest card first.

import {
  FormatError,
  NO_CARD,
  RANKS,
  SUITS,
  cardOf,
  cardText,
  counted,
  listOf,
  quoted,
  rankOf,
  suitOf,
} from '../../authoring';
import type { Card, Rank, Suit } from '../../authoring';

export interface Board {
  /** By suit, the highest rank that is home. */
  readonly homes: Rank[];
  /** `NO_CARD` where one is empty. */
  readonly cells: Card[];
  readonly columns: Card[][];
}

export const DEALT = [7, 7, 7, 7, 6, 6, 6, 6];

const RANK_LETTERS = '0A23456789TJQK';
const SUIT_LETTERS = 'CDHS';
const RANK = '(10|[0-9ATJQK])';
const CARD = new RegExp(`^(?!0)${RANK}([${SUIT_LETTERS}])$`);
const HOME = new RegExp(`^([${SUIT_LETTERS}])-${RANK}$`);
const HEADING = /^\s*(?:(foundations?|founds)|(freecells?|fc)|)\s*:/i;

export function boardText({ homes, cells, columns }: Board): string {
  const written = (card: Card): string =>
    card === NO_CARD ? '-' : RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];
  const home = (letter: string): string =>
    `${letter}-${RANK_LETTERS[homes[SUIT_LETTERS.indexOf(letter)]]}`;
  const lines = [
    ['Foundations:', ...[...'HCDS'].map(home)],
    ['Freecells:', ...cells.map(written)],
    ...columns.map((cards) => [':', ...cards.map(written)]),
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}

/** A board has headings, or colons before its columns, or else all the cards on eight lines. */
export function looksLikeBoard(lines: readonly (readonly string[])[]): boolean {
  const isMarked = lines.some(([first]) => /^(:|found|freecell|fc:)/.test(first));
  return isMarked || (lines.length === DEALT.length && lines.flat().length === 52);
}

/** Throws a `FormatError` unless every card is there once. */
export function parseBoard(text: string, cells: number): Board {
  const reader = new BoardReader(cells);
  text.split('\n').forEach((line, i) => reader.read(line, i + 1));
  return reader.finish();
}

class BoardReader {
  private readonly board: Board;
  /** The line of each card so far, and of each column. */
  private readonly lineOf = new Map<Card, number>();
  private readonly columnLines: number[] = [];
  private line = 0;

  constructor(cells: number) {
    this.board = { homes: SUITS.map(() => 0), cells: new Array(cells).fill(NO_CARD), columns: [] };
  }

  read(text: string, line: number): void {
    const [heading = '', isHomes, isCells] = HEADING.exec(text) ?? [];
    const words = text.slice(heading.length).match(/[^\s,]+/g) ?? [];
    if (heading === '' && words.length === 0) return;
    this.line = line;
    if (isHomes) words.forEach((word) => this.readHome(word));
    else if (isCells) words.forEach((word, cell) => this.readCell(word, cell));
    else this.readColumn(words);
  }

  finish(): Board {
    const { board, lineOf } = this;
    if (this.line === 0) throw new FormatError('There is no board in it.');
    if (board.columns.length < DEALT.length) {
      const advice = 'Write a column on each line, and a colon for one that is empty.';
      this.refuse(`The board has ${counted(board.columns.length, 'column')}, not eight. ${advice}`);
    }
    const missing = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))).filter(
      (card) => !lineOf.has(card),
    );
    if (missing.length > 0) this.refuseMissing(missing);
    if (board.homes.every((rank) => rank === RANKS.length))
      this.refuse('Every card is home already.');
    return board;
  }

  private readHome(word: string): void {
    const [, letter, rank] = HOME.exec(word.toUpperCase()) ?? [];
    if (rank === undefined) this.refuse(`${quoted(word)} is not a foundation, such as H-5 or C-0.`);
    const suit: Suit = SUIT_LETTERS.indexOf(letter);
    for (const each of RANKS.slice(0, rankIn(rank))) this.note(cardOf(each, suit));
    this.board.homes[suit] += rankIn(rank);
  }

  private readCell(word: string, cell: number): void {
    const { cells } = this.board;
    if (word === '-' || word === '*') return;
    const card = this.readCard(word);
    if (cell >= cells.length)
      this.refuse(
        `${cardText(card)} is in cell ${cell + 1}, but this game has ${counted(cells.length, 'cell')}.`,
      );
    if (cells[cell] !== NO_CARD) this.refuse('The cells are given twice.');
    cells[cell] = card;
  }

  private readColumn(words: readonly string[]): void {
    const cards = words.map((word) => this.readCard(word));
    if (this.columnLines.push(this.line) > DEALT.length) this.refuse('That is a ninth column.');
    this.board.columns.push(cards);
  }

  private readCard(word: string): Card {
    const [, rank, suit] = CARD.exec(word.toUpperCase()) ?? [];
    if (rank === undefined) this.refuse(`${quoted(word)} is not a card, such as 7H or TC.`);
    return this.note(cardOf(rankIn(rank), SUIT_LETTERS.indexOf(suit)));
  }

  private note(card: Card): Card {
    const earlier = this.lineOf.get(card);
    const where = earlier === this.line ? 'twice on this line' : `here and on line ${earlier}`;
    if (earlier !== undefined) this.refuse(`${cardText(card)} is ${where}.`);
    this.lineOf.set(card, this.line);
    return card;
  }

  /** In a new deal, the short column shows where they belong. */
  private refuseMissing(missing: readonly Card[]): never {
    const { columns } = this.board;
    const isNew =
      columns.flat().length === this.lineOf.size &&
      columns.every(({ length }, i) => length <= DEALT[i]);
    const short = columns.findIndex(({ length }, i) => length < DEALT[i]);
    const cards = listOf(missing.map(cardText), 'or');
    if (!isNew) this.refuse(`The board ends with no ${cards} in it.`);
    throw new FormatError(
      `This column is short, and the board has no ${cards}.`,
      this.columnLines[short],
    );
  }

  private refuse(cause: string): never {
    throw new FormatError(cause, this.line);
  }
}

function rankIn(text: string): Rank {
  return /\d/.test(text) ? Number(text) : RANK_LETTERS.indexOf(text);
}
