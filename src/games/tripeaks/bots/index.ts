import { Replay, cardText, counted, depthFirst, listOf, solutionOf } from '../../../authoring';
import type { Policy, Solution, Strategy, World } from '../../../authoring';
import type { Table } from '../rules';
import { hard, normal } from './players';
import { DRAW, Position } from './position';

/** Makes the first move that takes a card off the peaks, and otherwise turns the deck. */
const easy: Policy<Table> = (_, moves) => moves.at(0);

const BUDGET = 1_000_000;

function solve(world: World<Table>): Solution {
  const { peaks, waste, deck, options } = world.table;
  const cards = { peaks: peaks.map(({ top }) => top), waste: waste.top, deck: [...deck].reverse() };
  const position = new Position({ plan: peaks.plan, ...cards, wrap: options.wrap });
  const { verdict, line } = depthFirst(position, BUDGET);
  return solutionOf(verdict, () => {
    const replay = new Replay(world);
    for (const move of line) {
      if (move === DRAW) replay.play('pick');
      else replay.play('play', cards.peaks[move]);
    }
    return replay.moves;
  });
}

const explain: Strategy<Table>['explain'] = (t, command, _, { moves, imagine }, move) => {
  if (command === 'pick')
    return moves.can('play') ? undefined : `nothing fits on ${cardText(t.waste.top)}`;
  if (command !== 'play') return undefined;
  const world = imagine();
  world.play(move);
  const turnedUp = world.table.peaks.uncovered().length + 1 - t.peaks.uncovered().length;
  const next = [...world.legal().cards('play')].filter((card) => t.peaks.placeOf(card));
  const reasons = [
    ...(turnedUp > 0 ? [`turns up ${counted(turnedUp, 'card')}`] : []),
    ...(next.length > 0 ? [`leads on to ${listOf(next.map(cardText), 'or')}`] : []),
  ];
  return reasons.join(', and ') || undefined;
};

export const strategy: Strategy<Table> = { easy, normal, hard, solve, explain };
