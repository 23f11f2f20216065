import { followPlans } from '../../../authoring';
import type { Line } from './lines';
import { plannerWith } from './plans';
import type { Choice } from './plans';
import type { Layout } from './position';
import { Trials } from './trials';

const LINES = 12;
/** The guesses that have been tried by the end of each round. Half the lines go on to the next. */
const ROUNDS = [20, 50, 95, 160];
/** In wins. A long line uses up cards and places that a trial, which sees ahead, does not miss. */
const PER_MOVE = 1;
const PER_PLACE_IN_LIST = 0.1;

function bestOf(lines: readonly Line[], layout: Layout, remembered: Map<string, number>): Choice {
  const trials = new Trials(layout, Math.max(...ROUNDS), remembered);
  let left = lines.map((line, i) => ({
    line,
    score: -line.length * PER_MOVE - i * PER_PLACE_IN_LIST,
  }));
  for (let round = 0; round < ROUNDS.length && left.length > 1; round++) {
    for (const each of left)
      each.score += trials.wins(each.line, ROUNDS[round - 1] ?? 0, ROUNDS[round]);
    left = left.sort((a, b) => b.score - a.score).slice(0, Math.ceil(left.length / 2));
  }
  return { line: left[0].line, positions: trials.positions };
}

/** Of the ways to turn up a card, takes the one after which most guessed deals are easily won. */
export const hard = followPlans(() => {
  const remembered = new Map<string, number>();
  return plannerWith(LINES, (lines, layout) => bestOf(lines, layout, remembered));
});
