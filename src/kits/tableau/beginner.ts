import { suitOf } from '../../cards/card';
import { OMITTED } from '../../engine/define/command-spec';
import type { Move, Moves, PastMove, Thinker, World } from '../../engine/define/strategy';
import { positionKey } from '../../engine/table/table';
import type { Table } from '../../engine/table/table';
import { isBuild, isIdle, isInSuit, movable } from './legality';
import type { Transfer } from './legality';
import { cardAt } from './piles';
import type { Places, Visible } from './piles';

/** No circle of the beginner's is longer: once through a whole pack, with a little to spare. */
const LONGEST_CIRCLE = 60;

/** Keeps what a column's face-down cards add to a move's merit below 1, so that it only breaks ties. */
const MOST_CARDS = 1000;

const MERITS = {
  home: 7,
  inSuit: 6,
  onCard: 5,
  toGap: 4,
  toColumn: 3,
  deck: 2,
  toCell: 1,
  concede: 0,
  none: -1,
};

type Scorer = (t: Table) => number;

/**
 * Makes the first move that applies: a card home; a whole run that uncovers a card or empties a
 * column, in its own suit if it can; a card from the waste or a cell to a column; the deck, or a
 * card to a cell. Among equals it digs where most cards are face down. It concedes rather than come round to the same position again.
 */
export function beginnerAt(places: Places, scoreOf: Scorer): Thinker<Table> {
  return {
    think({ t, moves, imagine, movesThisRound }) {
      const move = firstThatApplies(t, moves, places);
      const wantsDeck =
        moves.commandOf(move) === 'concede' || hasJustSplit(t, movesThisRound().at(-1), places);
      if (t.deck.size > 0 && wantsDeck) return towardsTheDeck(t, moves, places) ?? move;
      // Every circle uses a cell or turns an empty deck over. Its other moves cannot be reversed.
      const mayCircle = t.deck.size === 0 && meritOf(t, moves, move, places) <= MERITS.deck;
      return mayCircle && comesRound(imagine(), places, scoreOf) ? moves.of('concede') : move;
    },
  };
}

/** Where the deck is refused while a column is empty, single cards are split off to fill them. */
function towardsTheDeck(t: Visible, moves: Moves, places: Places): Move | undefined {
  const fills = (move: Move): boolean => {
    if (moves.commandOf(move) !== 'move') return false;
    const transfer = transferOf(moves, move, places);
    return transfer.count === 1 && !isBuild(t, transfer) && !isIdle(t, transfer);
  };
  const list = moves.list();
  return list.find((move) => meritOf(t, moves, move, places) === MERITS.deck) ?? list.find(fills);
}

function hasJustSplit(t: Visible, last: PastMove | undefined, places: Places): boolean {
  if (last?.command !== 'move' || last.arguments === undefined) return false;
  const [from, to] = [places.sources[last.arguments[0]], places.targets[last.arguments[1] ?? 0]];
  const [source, target] = [from.pile(t), to.pile(t)];
  return (
    !to.isGoal &&
    target.size === 1 &&
    source.size > 0 &&
    (from.rules.runs?.fits(target.top, source.top) ?? false)
  );
}

function transferOf(moves: Moves, move: Move, { sources, targets }: Places): Transfer {
  const [from, to, count] = [0, 1, 2].map((index) => moves.argumentOf(move, index));
  if (to === OMITTED) return { from: sources[from], to: targets[0], count: 1 };
  return { from: sources[from], to: targets[to], count };
}

function comesRound(world: World<Table>, places: Places, scoreOf: Scorer): boolean {
  const { table } = world;
  const [start, score] = [positionKey(table), scoreOf(table)];
  for (let made = 0; made < LONGEST_CIRCLE; made++) {
    world.play(firstThatApplies(table, world.legal(), places));
    if (table.roundOver || scoreOf(table) !== score) return false;
    if (positionKey(table) === start) return true;
  }
  return false;
}

function firstThatApplies(t: Visible, moves: Moves, places: Places): Move {
  const list = moves.list();
  const merits = list.map((move) => meritOf(t, moves, move, places));
  return list[merits.indexOf(Math.max(...merits))];
}

function meritOf(t: Visible, moves: Moves, move: Move, places: Places): number {
  const command = moves.commandOf(move);
  if (command !== 'move') return command === 'concede' ? MERITS.concede : MERITS.deck;
  const transfer = transferOf(moves, move, places);
  return merit(t, transfer) + (transfer.from.under(t)?.size ?? 0) / MOST_CARDS;
}

function merit(t: Visible, transfer: Transfer): number {
  const { from, to } = transfer;
  if (from.isGoal || isIdle(t, transfer)) return MERITS.none;
  if (to.isGoal) return MERITS.home;
  if (!to.rules.builds) return MERITS.toCell;
  if (!from.rules.builds) return MERITS.toColumn;
  if (!uncovers(t, transfer)) return MERITS.none;
  if (isInSuit(t, transfer)) return MERITS.inSuit;
  return isBuild(t, transfer) ? MERITS.onCard : MERITS.toGap;
}

/** A run that already lies on a card that it fits is moved only from another suit to its own. */
function uncovers(t: Visible, transfer: Transfer): boolean {
  const { from, count } = transfer;
  const pile = from.pile(t);
  const [head, under] = [cardAt(pile, count), cardAt(pile, count + 1)];
  const isBuilt = count < pile.size && from.rules.builds?.fits(head, under);
  const findsItsSuit = suitOf(head) !== suitOf(under) && isInSuit(t, transfer);
  return count === movable(t, from) && (!isBuilt || findsItsSuit);
}
