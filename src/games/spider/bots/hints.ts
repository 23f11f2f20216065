import {
  DOWN,
  DOWN_IN_SUIT,
  KING,
  cardAt,
  runLength,
  suitName,
  suitOf,
  whyUncover,
} from '../../../authoring';
import type { Card, Move, Situation } from '../../../authoring';
import type { Seen, Table } from '../table';

/** The first card of the run that ends each other column. */
function waitingCards(t: Seen, except: readonly number[]): Card[] {
  const columns = t.columns.filter(({ size }, column) => size > 0 && !except.includes(column));
  return columns.map((pile) => cardAt(pile, runLength(pile, DOWN_IN_SUIT)));
}

function whyMove(t: Seen, from: number, to: number, count: number): string {
  const [source, target] = [t.columns[from], t.columns[to]];
  const card = cardAt(source, count);
  const suit = suitName(suitOf(card));
  const joined = DOWN_IN_SUIT.fits(card, target.top) ? runLength(target, DOWN_IN_SUIT) + count : 0;
  if (joined === KING) return `completes king to ace of ${suit}`;
  if (joined > runLength(source, DOWN_IN_SUIT) && count < source.size) {
    return `makes a run of ${joined} ${suit}`;
  }
  if (target.size === 0 && count < runLength(source, DOWN_IN_SUIT) && t.deck.size > 0) {
    return `fills column ${to + 1}, as dealing a row requires`;
  }
  return whyUncover({ t, column: from, count, builds: DOWN, waiting: waitingCards(t, [from, to]) });
}

export function explain(
  t: Seen,
  command: string,
  from: number,
  situation?: Situation<Table>,
  move?: Move,
): string | undefined {
  if (command === 'pick') return `brings ten new cards, of the ${t.deck.size} left`;
  if (command !== 'move' || !situation || move === undefined) return undefined;
  const [to, count] = [1, 2].map((index) => situation.moves.argumentOf(move, index));
  return whyMove(t, from, to, count);
}
