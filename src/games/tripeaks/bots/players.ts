import { NO_CARD, RANKS, SUITS, cardOf, guessOrders } from '../../../authoring';
import type { Card, Policy, Thinker } from '../../../authoring';
import type { Seen, Table } from '../rules';
import { DRAW, Position, placesIn } from './position';
import type { Deal } from './position';

/** What a run is worth: each card in it, and each that it turns up. */
const [EACH_PLAYED, EACH_TURNED_UP] = [1, 2];

/** The best that can be had by going on from a place, with the cards that are `inView`. */
function worthOfRun(position: Position, place: number, left: number, inView: number): number {
  const rest = left ^ (1 << place);
  const next = placesIn(position.fittingOn(position.rankAt(place)) & inView & rest);
  if (next.length === 0) {
    return EACH_PLAYED + EACH_TURNED_UP * placesIn(position.uncoveredIn(rest) & ~inView).length;
  }
  return EACH_PLAYED + Math.max(...next.map((each) => worthOfRun(position, each, rest, inView)));
}

function bestOf(moves: readonly number[], worthOf: (move: number) => number): number {
  if (moves.length < 2) return moves[0] ?? DRAW;
  const worths = moves.map(worthOf);
  return moves[worths.indexOf(Math.max(...worths))];
}

/** The start of the best run. It reads no card that is face down. */
function startOfBestRun(position: Position): number {
  const inView = position.uncoveredIn(position.left);
  const plays = placesIn(position.fittingOn(position.top) & inView);
  return bestOf(plays, (place) => worthOfRun(position, place, position.left, inView));
}

function cardsLeftAtEnd(position: Position): number {
  for (;;) {
    const move = startOfBestRun(position);
    if (position.isWon() || (move === DRAW && !position.canDraw)) break;
    position.play(move);
  }
  return placesIn(position.left).length;
}

const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

function unseenAt({ peaks, waste }: Seen): Card[] {
  return PACK.filter((card) => !waste.has(card) && !peaks.placeOf(card));
}

/** The table, with the unseen cards in this order. */
function dealWith({ peaks, waste, options: { wrap } }: Seen, unseen: readonly Card[]): Deal {
  const deck = [...unseen];
  const cards = peaks.map((place) => {
    if (place.size === 0) return NO_CARD;
    return place.isFaceUp ? place.top : (deck.pop() as Card);
  });
  return { plan: peaks.plan, peaks: cards, waste: waste.top, deck, wrap };
}

function playerBy(choose: (t: Seen, position: Position) => number): Policy<Table> {
  return (t, moves) => {
    const move = choose(t, new Position(dealWith(t, unseenAt(t))));
    if (move !== DRAW) return moves.of('play', t.peaks[move].top);
    return moves.of(moves.can('pick') ? 'pick' : 'concede');
  };
}

export const normal = playerBy((_, position) => startOfBestRun(position));

const GUESSES = 100;
/** In cards cleared. */
const FOR_A_WIN = 10;

/** Plays each card that fits, and then on as `normal` would, on the same guesses at the unseen cards. */
function bestOnGuesses(t: Seen, position: Position): number {
  const plays = position.moves().filter((move) => move !== DRAW);
  const orders = plays.length > 1 ? guessOrders(unseenAt(t), GUESSES) : [];
  const deals = orders.map((order) => dealWith(t, order));
  const worthOn = (deal: Deal, move: number): number => {
    position.layOut(deal);
    position.play(move);
    return -cardsLeftAtEnd(position) || FOR_A_WIN;
  };
  return bestOf(plays, (move) => deals.reduce((sum, deal) => sum + worthOn(deal, move), 0));
}

const byGuessing = playerBy(bestOnGuesses);

export const hard: Thinker<Table> = {
  think: ({ t, moves, random }) => byGuessing(t, moves, random),
};
