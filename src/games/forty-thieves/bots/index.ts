import {
  DOWN_IN_SUIT,
  bestFirst,
  cardText,
  cardsIn,
  counted,
  whyUncover,
} from '../../../authoring';
import type { Card, Move, Reviewing, Situation, Strategy } from '../../../authoring';
import { beginner } from '../rules';
import type { Seen, Table } from '../rules';
import { Position, WASTE } from './position';
import { playerWith, solve } from './solver';

/** Looks two or three moves ahead. */
const normal = playerWith(30);

const hard = playerWith(1000);

/** The waste's card, and the last of each other column. */
function waitingCards({ columns, waste }: Seen, except: readonly number[]): Card[] {
  const piles = [...columns, waste].filter(({ size }, i) => size > 0 && !except.includes(i));
  return piles.map(({ top }) => top).reverse();
}

function whyFromWaste({ waste }: Seen): string {
  return waste.size > 1 ? `uncovers ${cardText(waste.at(waste.size - 2))}` : 'empties the waste';
}

const explain: Strategy<Table>['explain'] = (t, command, from, { moves }, move) => {
  if (command === 'pick') return `you have yet to see ${counted(t.deck.size, 'card')} of the deck`;
  if (command !== 'move') return undefined;
  if (from === WASTE) return whyFromWaste(t);
  const waiting = waitingCards(t, [from, moves.argumentOf(move, 1)]);
  return whyUncover({ t, column: from, count: 1, builds: DOWN_IN_SUIT, waiting, home: t.home });
};

const BUDGET = 300;
const CARDS = 104;

/** Turning a card covers the waste with one that is not known, so only the columns are left to play. */
function mostHomeAfter(move: Move, { t, moves, imagine }: Situation<Table>): number {
  const world = imagine();
  if (moves.commandOf(move) === 'concede') return cardsIn(t.home);
  const isPick = moves.commandOf(move) === 'pick';
  if (isPick) world.table.waste.moveAll(world.table.deck);
  else world.play(move);
  const position = new Position(world.table);
  const estimate = (): number => CARDS - position.atHome;
  for (const each of bestFirst(position, { budget: BUDGET, moveCost: 0, estimate }).line)
    position.play(each);
  return position.atHome;
}

/** The solver can prove little before the ending, so a move is priced by the cards it lets go home. */
const review: Reviewing<Table> = {
  unit: 'card',
  appraise: (situation, choices) =>
    choices.map((move) => ({ mean: mostHomeAfter(move, situation) })),
  evaluate: (t) => cardsIn(t.home),
};

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain, review };
