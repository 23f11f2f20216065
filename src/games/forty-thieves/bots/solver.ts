import {
  Replay,
  bestFirst,
  cardsIn,
  firstToDecide,
  followPlans,
  solutionOf,
} from '../../../authoring';
import type {
  Move,
  Puzzle,
  SearchResult,
  Solution,
  Thinker,
  Transfer,
  World,
} from '../../../authoring';
import type { Table } from '../rules';
import { estimate } from './estimate';
import { DECK, HOME, Position } from './position';

/** For a win, or else the best table in reach. */
function search(position: Position, budget: number): SearchResult {
  return bestFirst(position, { budget, moveCost: 1, estimate: () => estimate(position) });
}

/** Once the deck is gone nothing is left to chance, so a search is worth this many times more. */
const FOR_THE_ENDING = 20;
/** So much that all the positions with more of the deck left are looked at first. */
const EACH_DRAWN = 500;

/**
 * With the deck known, goes on from only the best positions at each of its cards, and so can prove no
 * loss. A search that is free to choose spends itself on the first few cards.
 */
function searchAbreast(position: Position, breadth: number): SearchResult {
  const inDeck = (): number => position.piles.size(DECK);
  const atStart = inDeck();
  const quotas = new Int32Array(atStart + 1).fill(breadth);
  quotas[0] *= FOR_THE_ENDING;
  const puzzle: Puzzle = {
    state: position.state,
    moves: () => (quotas[inDeck()]-- > 0 ? position.moves() : []),
    play: (move) => position.play(move),
    isWon: () => position.isWon(),
  };
  const cost = (): number => estimate(position) + (atStart - inDeck()) * EACH_DRAWN;
  const result = bestFirst(puzzle, { budget: Infinity, moveCost: 0, estimate: cost });
  return result.verdict === 'won' ? result : { ...result, verdict: 'unknown' };
}

/** A search's result, with each card that goes home on the way written out. */
function transfersOf(
  position: Position,
  find: () => SearchResult,
): SearchResult & { transfers: Transfer[] } {
  const opening = position.piles.record(() => position.sendSafeCardsHome());
  const result = find();
  const rest = position.piles.record(() => result.line.forEach((move) => position.play(move)));
  return { ...result, transfers: [...opening, ...rest] };
}

function movesOf(transfers: readonly Transfer[], replay: Replay<Table>): Move[] {
  let home = cardsIn(replay.table.home);
  for (const { from, to } of transfers) {
    const wentByItself = to >= HOME && ++home <= cardsIn(replay.table.home);
    if (from === DECK) replay.play('pick');
    else if (!wentByItself) replay.play('move', from, Math.min(to, HOME), 1);
  }
  return replay.moves;
}

/** Goes to the best table that the cards in view lead to. With none better, it turns a card. */
export function playerWith(budget: number): Thinker<Table> {
  return followPlans<Table>(() => (world) => {
    const position = new Position(world.table);
    const allowed = world.table.deck.size > 0 ? budget : budget * FOR_THE_ENDING;
    const { transfers, positions } = transfersOf(position, () => search(position, allowed));
    const replay = new Replay(world, { asPlan: true });
    if (transfers.length === 0) replay.play('pick');
    return { moves: movesOf(transfers, replay), positions };
  });
}

const FOR_A_PROOF = 30_000;
const BREADTHS = [30, 150, 500];

export function solve(world: World<Table>): Solution {
  const position = new Position(world.table, world.table.deck);
  const abreast = BREADTHS.map((breadth) => () => searchAbreast(position, breadth));
  const searches = [() => search(position, FOR_A_PROOF), ...abreast];
  const { verdict, transfers } = transfersOf(position, () => firstToDecide(searches));
  return solutionOf(verdict, () => movesOf(transfers, new Replay(world)));
}
