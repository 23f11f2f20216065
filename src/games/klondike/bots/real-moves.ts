import { DOWN_IN_ALTERNATE_COLOURS, KING, Replay, rankOf, suitOf } from '../../../authoring';
import type { Card, World } from '../../../authoring';
import type { Table } from '../table';
import type { Line } from './lines';
import { DRAW, Source, cardIn, goesHome, sourceOf } from './move';
import type { Move } from './move';
import { twinOf } from './solver';

/** As `move` numbers its places, after the columns. A card comes back from `HOME` plus its suit. */
export const WASTE = 7;
export const HOME = 8;

/** Plays a line through the rules, with the draws and the shifts between twins that it implies. */
export function realMoves(line: Line, world: World<Table>): number[] {
  const replay = new Replay(world);
  for (const move of line) {
    if (move === DRAW) replay.play('pick');
    else carryOut(move, replay);
  }
  return replay.moves;
}

function carryOut(move: Move, replay: Replay<Table>): void {
  const t = replay.table;
  const card = cardIn(move);
  while (t.deck.has(card) || (t.waste.has(card) && t.waste.top !== card)) {
    if (replay.hasStopped) return;
    replay.play('pick');
  }
  const wentByItself = t.home[suitOf(card)].has(card) && sourceOf(move) !== Source.Home;
  if (wentByItself || replay.hasStopped) return;
  if (goesHome(move)) uncover(card, replay);
  if (goesHome(move) && t.home[suitOf(card)].has(card)) return;
  const { from, count } = whereIs(card, t);
  replay.play('move', from, goesHome(move) ? HOME : columnFor(card, t), count);
}

function uncover(card: Card, replay: Replay<Table>): void {
  const { from, count } = whereIs(card, replay.table);
  if (count > 1) replay.play('move', from, whereIs(twinOf(card), replay.table).from, count - 1);
}

/** The place that a card is in, and how many cards would move with it. */
function whereIs(card: Card, t: Table): { from: number; count: number } {
  const from = t.columns.findIndex((column) => column.has(card));
  if (from < 0) return { from: t.waste.has(card) ? WASTE : HOME + suitOf(card), count: 1 };
  return { from, count: t.columns[from].size - [...t.columns[from]].indexOf(card) };
}

function columnFor(card: Card, t: Table): number {
  return t.columns.findIndex(({ size, top }) =>
    rankOf(card) === KING ? size === 0 : DOWN_IN_ALTERNATE_COLOURS.fits(card, top),
  );
}
