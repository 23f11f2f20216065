import {
  DOWN_IN_ALTERNATE_COLOURS,
  KING,
  NO_CARD,
  RANKS,
  Replay,
  SUITS,
  cardOf,
  followPlans,
  rankOf,
  solutionOf,
  suitOf,
} from '../../../authoring';
import type { Card, Planner, Solution, World } from '../../../authoring';
import { drawingOf, paysForPasses } from '../rules';
import type { Table } from '../rules';
import { DRAW, Position, Source, cardIn, goesHome, sourceOf } from './position';
import type { Layout, Move } from './position';
import { CASHING_IN, PLAYING_ON, Solver, decide, richestLine, twinOf } from './solver';

/** Every card, as it lies on this table. */
export function layoutOf(t: Table): Layout {
  return {
    ...drawingOf(t),
    faceDown: t.under.map((pile) => [...pile]),
    faceUp: t.columns.map((pile) => [...pile]),
    homes: t.home.map(({ size }) => size),
    waste: [...t.waste],
    deck: [...t.deck].reverse(),
  };
}

/** Only what has been seen. After one pass, an imagined table has the deck in its true order. */
export function knownLayoutOf(imagined: Table): Layout {
  const layout = layoutOf(imagined);
  const blank = (cards: readonly Card[]): Card[] => cards.map(() => NO_CARD);
  const deck = imagined.vars.pass === 1 ? blank(layout.deck) : layout.deck;
  return { ...layout, faceDown: layout.faceDown.map(blank), deck };
}

export function isDeckKnown({ deck }: Layout): boolean {
  return !deck.includes(NO_CARD);
}

export function unseenIn({ faceUp, homes, waste, deck }: Layout): Card[] {
  const seen = [...faceUp.flat(), ...waste, ...deck];
  const inPlay = SUITS.flatMap((suit) =>
    RANKS.slice(homes[suit]).map((rank) => cardOf(rank, suit)),
  );
  return inPlay.filter((card) => !seen.includes(card));
}

export type Line = readonly Move[];

/** How many positions to look at for a first line, and how many once there is one. */
const FOR_ANY = 20_000;
const FOR_MORE = 300;

/** While the deck is unseen, the way to the next pass is not known. */
function positionOf(layout: Layout): Position {
  return new Position(isDeckKnown(layout) ? layout : { ...layout, redeals: 0 });
}

type Goal = (move: Move, position: Position) => boolean;
const TURNS_UP: Goal = (move, position) => position.turnsUpCard(move);
const PLAYS_TALON: Goal = (move) => sourceOf(move) === Source.Talon;

/** Up to `count` ways to a goal, using only cards that are known. The shortest come first. */
function linesTo(goal: Goal, layout: Layout, count: number): Line[] {
  const solver = new Solver(positionOf(layout));
  const { state, position } = solver;
  const met = new Set<string>();
  const queue = [{ before: state.slice(), line: [] as Line }];
  const found: Line[] = [];
  for (const [index, { before, line }] of queue.entries()) {
    if (found.length >= count || index >= (found.length > 0 ? FOR_MORE : FOR_ANY)) break;
    state.set(before);
    for (const move of solver.moves()) {
      const isGoal = goal(move, position);
      solver.play(move);
      const isNew = met.size < met.add(`${state[0]} ${state[1]} ${state[2]}`).size;
      if (isNew && isGoal) found.push([...line, move]);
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
function realMoves(line: Line, world: World<Table>): number[] {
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

export interface Choice {
  readonly line: Line;
  readonly positions: number;
}

/** Picks one of two or more lines, which are listed from the most obvious. */
type Chooser = (lines: readonly Line[], layout: Layout) => Choice;

/** What finding the lines is reckoned to cost. */
const FOR_LINES = 5000;

/** Plans as far as the next unseen card, by one of up to `breadth` ways. */
export function plannerWith(breadth: number, choose: Chooser): Planner<Table> {
  const amongSeveral = (layout: Layout): Choice => {
    const lines = candidatesIn(layout, breadth);
    return lines.length > 1
      ? choose(lines, layout)
      : { line: lines[0] ?? [], positions: FOR_LINES };
  };
  return (world) => {
    const { table: t } = world;
    const isThrifty = t.options.scoring === 'vegas' || paysForPasses(t.options);
    const { line, positions } = choiceAt(t, isThrifty ? thriftyChoice : amongSeveral);
    return { moves: realMoves(firstStage(line, t), world), positions };
  };
}

/** With no way forward, a game that is scored is still worth the cards that can go home. */
function choiceAt(t: Table, choose: (layout: Layout) => Choice): Choice {
  const layouts = layoutsToTry(t);
  let positions = 0;
  for (const layout of layouts) {
    const choice = isAllKnown(layout) ? wayToWin(layout) : choose(layout);
    positions += choice.positions;
    if (choice.line.length > 0) return { line: choice.line, positions };
  }
  const isScored = t.options.scoring !== 'off';
  return { line: isScored ? richestLine(positionOf(layouts[0]), CASHING_IN) : [], positions };
}

/** Where each new pass costs points, it plans with none, and with more only when it must. */
function layoutsToTry(t: Table): Layout[] {
  const known = knownLayoutOf(t);
  const fewer = paysForPasses(t.options) ? [0, 1].filter((each) => each < known.redeals) : [];
  return [...fewer.map((redeals) => ({ ...known, redeals })), known];
}

function isAllKnown(layout: Layout): boolean {
  return isDeckKnown(layout) && layout.faceDown.flat().length === 0;
}

function wayToWin(layout: Layout): Choice {
  const { verdict, line, positions } = decide(new Position(layout));
  return { line: verdict === 'won' ? line : [], positions };
}

function candidatesIn(layout: Layout, breadth: number): Line[] {
  if (isDeckKnown(layout)) return linesTo(TURNS_UP, layout, breadth);
  if (layout.redeals === Infinity) {
    // A look through the deck is free, but drawing one it is too long to put off an obvious move.
    const obvious = layout.draw === 1 ? linesTo(TURNS_UP, layout, 1) : [];
    return obvious.length > 0 ? obvious : [[DRAW]];
  }
  const fromWaste = talonMoves(layout).map((move) => [move]);
  return [...linesTo(TURNS_UP, layout, breadth), ...fromWaste, [DRAW]];
}

/**
 * Where passes are few or dear, a card that goes by is as good as lost, so it plays what it can. Trials
 * on guesses, which see the deck, do no better.
 */
function thriftyChoice(layout: Layout): Choice {
  const [withoutDeck] = linesTo(TURNS_UP, { ...layout, waste: [], deck: [] }, 1);
  return { line: withoutDeck ?? throughTheDeck(layout), positions: FOR_LINES };
}

function throughTheDeck(layout: Layout): Line {
  if (!isDeckKnown(layout)) return linesTo(PLAYS_TALON, layout, 1)[0] ?? [DRAW];
  if (layout.redeals === Infinity) return linesTo(TURNS_UP, layout, 1)[0] ?? [];
  return richestLine(new Position(layout), PLAYING_ON);
}

/**
 * A line up to its first move that cannot be taken back. If that needs a draw, the draw comes first:
 * the plan is made afresh after one, and might undo the moves before it.
 */
function firstStage(line: Line, t: Table): Line {
  const last = line.find(
    (move) => sourceOf(move) === Source.Base || sourceOf(move) === Source.Talon,
  );
  if (last === undefined) return line;
  if (sourceOf(last) === Source.Talon && cardIn(last) !== t.waste.top) return [DRAW];
  return line.slice(0, line.indexOf(last) + 1);
}

export function solve(world: World<Table>): Solution {
  const { verdict, line } = decide(new Position(layoutOf(world.table)));
  return solutionOf(verdict, () => realMoves(line, world));
}

/** Remembers the deck, and takes the shortest way to turn up a card. */
export const normal = followPlans(() => plannerWith(1, ([line]) => ({ line, positions: 0 })));
