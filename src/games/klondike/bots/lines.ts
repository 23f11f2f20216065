import { DOWN_IN_ALTERNATE_COLOURS, KING, Replay, rankOf, suitOf } from '../../../authoring';
import type { Card, World } from '../../../authoring';
import type { Table } from '../rules';
import { isDeckKnown } from './layout';
import { DRAW, Position, Source, cardIn, goesHome, sourceOf } from './position';
import type { Layout, Move } from './position';
import { Solver, twinOf } from './solver';

export type Line = readonly Move[];

/** How many positions to look at for a first line, and how many once there is one. */
const FOR_ANY = 20_000;
const FOR_MORE = 300;

/** While the deck is unseen, the way to the next pass is not known. */
function positionOf(layout: Layout): Position {
  return new Position(isDeckKnown(layout) ? layout : { ...layout, redeals: 0 });
}

/** Up to `count` ways to turn up a card, using only cards that are known. The shortest come first. */
export function linesThatTurnUp(layout: Layout, count: number): Line[] {
  const solver = new Solver(positionOf(layout));
  const { state, position } = solver;
  const met = new Set<string>();
  const queue = [{ before: state.slice(), line: [] as Line }];
  const found: Line[] = [];
  for (const [index, { before, line }] of queue.entries()) {
    if (found.length >= count || index >= (found.length > 0 ? FOR_MORE : FOR_ANY)) break;
    state.set(before);
    for (const move of solver.moves()) {
      const turnsUp = position.turnsUpCard(move);
      solver.play(move);
      const isNew = met.size < met.add(`${state[0]} ${state[1]} ${state[2]}`).size;
      if (isNew && turnsUp) found.push([...line, move]);
      else if (isNew) queue.push({ before: state.slice(), line: [...line, move] });
      state.set(before);
    }
  }
  return found.slice(0, count);
}

/** The ways to play a card from the waste or the deck at once. */
export function talonMoves(layout: Layout): Move[] {
  const moves = positionOf(layout).legalMoves();
  return moves.filter((move) => sourceOf(move) === Source.Talon);
}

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
