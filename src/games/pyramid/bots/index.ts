import {
  KING,
  NO_CARD,
  cardText,
  counted,
  depthFirst,
  guessOrders,
  listOf,
  rankOf,
  solutionOf,
  sortCards,
} from '../../../authoring';
import type {
  Card,
  Move,
  Moves,
  SearchResult,
  Situation,
  Solution,
  Strategy,
  Thinker,
  World,
} from '../../../authoring';
import type { Seen, Table } from '../rules';
import { Position } from './position';
import type { Deal } from './position';

/** Makes the first move that takes a card off the pyramid, and otherwise turns the deck. */
const easy: Thinker<Table> = {
  think({ t, moves, movesThisRound }) {
    const clears = (move: Move): boolean => moves.cardsOf(move).some((c) => t.pyramid.placeOf(c));
    const history = movesThisRound();
    const picks = history.length - 1 - history.findLastIndex(({ command }) => command !== 'pick');
    const hasComeRound = picks > t.deck.size + t.waste.size;
    const otherwise = moves.can('pick') && !hasComeRound ? 'pick' : 'concede';
    return moves.list().find(clears) ?? moves.of(otherwise);
  },
};

/** Every card, as it lies on this table. */
function dealOf({ pyramid, waste, deck, options, vars }: Table): Deal {
  const redeals = (options.passes || Infinity) - vars.pass;
  const cards = {
    pyramid: pyramid.map(({ top }) => top),
    waste: [...waste],
    deck: [...deck].reverse(),
  };
  return { plan: pyramid.plan, ...cards, redeals };
}

const BUDGET = 400_000;

/** A deal that is lost with no limit on passes is lost, and that search is much the smaller. */
function decide(deal: Deal, budget: number): SearchResult {
  const unlimited = depthFirst(new Position({ ...deal, redeals: Infinity }), budget);
  const isDecided = unlimited.verdict === 'lost' || deal.redeals === Infinity;
  return isDecided ? unlimited : depthFirst(new Position(deal), budget);
}

/** The next of the game's own moves on the way to removing these cards. */
function towards(cards: readonly Card[], { waste }: Seen, moves: Moves): Move {
  const removal = moves.ofCards('remove', cards);
  if (moves.isLegal(removal)) return removal;
  return rankOf(waste.top) === KING ? moves.ofCards('remove', [waste.top]) : moves.of('pick');
}

function solve(world: World<Table>): Solution {
  const { table: t } = world;
  const position = new Position(dealOf(t));
  const { verdict, line } = decide(dealOf(t), BUDGET);
  return solutionOf(verdict, () => {
    const made: Move[] = [];
    for (const cards of line.map((move) => position.cardsOf(move))) {
      while (!t.removed.has(cards[0])) {
        made.push(towards(cards, t, world.legal()));
        world.play(made[made.length - 1]);
      }
    }
    return made;
  });
}

const GUESSES = 24;
/** The solver sees a guess's cards, as no player will, so a longer search would gain little. */
const FOR_A_GUESS = 1000;

/** The move after which most orders of the unseen deck are soon won, if any is. */
function bestOnGuesses({ moves, imagine }: Situation<Table>): Move | undefined {
  const choices = moves.list().filter((move) => moves.commandOf(move) !== 'concede');
  const deal = dealOf(imagine().table);
  const orders = choices.length > 1 ? guessOrders(deal.deck, GUESSES) : [];
  const wins = choices.map((move) => {
    const isWon = (deck: Card[]): boolean =>
      depthFirst(new Position(after({ ...deal, deck }, moves.cardsOf(move))), FOR_A_GUESS)
        .verdict === 'won';
    return orders.filter(isWon).length;
  });
  return wins.some(Boolean) ? choices[wins.indexOf(Math.max(...wins))] : undefined;
}

/** With some cards removed or, if none are, one more turned. */
function after(deal: Deal, removed: readonly Card[]): Deal {
  const { pyramid, waste, deck } = deal;
  if (removed.length === 0) return { ...deal, waste: [...waste, deck[0]], deck: deck.slice(1) };
  const left = pyramid.map((card) => (removed.includes(card) ? NO_CARD : card));
  return { ...deal, pyramid: left, waste: waste.filter((card) => !removed.includes(card)) };
}

/**
 * After one pass an imagined deck is in its true order. With no limit on passes the order does not
 * matter, so the cards that are not in view are simply sorted.
 */
function bySolving({ t, moves, imagine }: Situation<Table>): Move | undefined {
  const deal = dealOf(imagine().table);
  const known = t.vars.pass === 1 ? { ...deal, deck: sortCards(deal.deck) } : deal;
  const [first] = decide(known, BUDGET).line;
  if (first === undefined) return undefined;
  const [one, ...other] = new Position(known).cardsOf(first);
  const isAsGood =
    t.options.passes === 0 && !t.pyramid.placeOf(one) && rankOf(t.waste.top) === rankOf(one);
  return towards([isAsGood ? t.waste.top : one, ...other], t, moves);
}

type Chooser = (situation: Situation<Table>) => Move | undefined;

/** Where it finds no win, it still clears what it can. */
function solving(beforeDeckIsKnown?: Chooser): Thinker<Table> {
  const think = (situation: Situation<Table>): Move => {
    const { t, moves } = situation;
    const king = moves.list().find((move) => moves.cardsOf(move).length === 1);
    const mustGuess = t.vars.pass === 1 && t.deck.size > 0 && t.options.passes > 0;
    const choose = mustGuess ? beforeDeckIsKnown : bySolving;
    return king ?? choose?.(situation) ?? easy.think(situation);
  };
  return { think };
}

const explain: Strategy<Table>['explain'] = (t, command, _, { imagine }, move) => {
  if (command === 'pick' && t.vars.pass === 1 && t.deck.size > 0) {
    return `you have yet to see ${counted(t.deck.size, 'card')} of the deck`;
  }
  if (command !== 'remove') return undefined;
  const world = imagine();
  world.play(move);
  const freed = world.table.pyramid
    .uncovered()
    .map(({ top }) => top)
    .filter((card) => !t.pyramid.placeOf(card));
  return freed.length > 0 ? `uncovers ${listOf(freed.map(cardText))}` : undefined;
};

export const strategy: Strategy<Table> = {
  easy,
  normal: solving(),
  hard: solving(bestOnGuesses),
  solve,
  explain,
};
