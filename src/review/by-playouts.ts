import { meanOf } from '../bots/statistics';
import type { Decision } from '../bots/decision';
import type { Game } from '../engine/define/contract';
import type { Move } from '../engine/run/moves';
import { Playouts, candidatesIn } from './playouts';
import type { Line } from './playouts';
import type { Pricing } from './pricing';
import { errorOf } from './verdict';
import type { Verdict } from './verdict';

/** The share of the budget for finding the rival. The rest measures it. */
const FINDING = 0.6;
const MOST_PARTS = 13;

/**
 * Finds the strongest rival to what was played, and then compares the two on fresh guesses. The
 * guesses that chose the rival would flatter it.
 */
export function byPlayouts(decision: Decision, played: Line, pricing: Pricing): Verdict {
  const playouts = new Playouts(decision, pricing);
  const rival = strongestRival(playouts, decision, played, pricing);
  const [own, other] = playouts.results([played, rival], pricing.budget * (1 - FINDING));
  const gains = other.map((result, i) => result - own[i]);
  const cost = Math.max(0, meanOf(gains));
  const expected = meanOf(own) + cost;
  const best = cost > 0 ? rival : played;
  return { best, cost, error: errorOf(gains), expected, evidence: tally(gains) };
}

/** A command of several parts is built a part at a time. */
function strongestRival(
  playouts: Playouts,
  decision: Decision,
  played: Line,
  pricing: Pricing,
): Line {
  const { game } = pricing;
  const parts = Math.max(played.length, game.commands[played[0] >> 24].count);
  const budget = (pricing.budget * FINDING) / parts;
  const bestAfter = (line: Line, moves: readonly Move[]): Line =>
    strongest(
      playouts,
      moves.map((move) => [...line, move]),
      budget,
    );
  const firsts = candidatesIn(decision.imagine()).filter((move) => parts > 1 || move !== played[0]);
  let line = bestAfter([], firsts);
  while (isUnfinished(game, line) && line.length < MOST_PARTS) {
    const next = playouts.movesAfter(line);
    if (next.length === 0) break;
    line = bestAfter(line, next);
  }
  return line;
}

function isUnfinished({ commands }: Game, line: readonly Move[]): boolean {
  const { count, declared } = commands[line[line.length - 1] >> 24];
  return declared.endsWith !== undefined || line.length < count;
}

/** Tries all on the same guesses, dropping the worse half after each heat. */
function strongest(playouts: Playouts, lines: readonly Line[], budget: number): Line {
  const heats = Math.ceil(Math.log2(lines.length));
  let field = lines.map((line) => ({ line, total: 0 }));
  while (field.length > 1) {
    const results = playouts.results(
      field.map(({ line }) => line),
      budget / heats,
    );
    field.forEach((each, i) => (each.total += meanOf(results[i]) * results[i].length));
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return field[0].line;
}

function tally(gains: readonly number[]): string {
  const share = (test: (gain: number) => boolean): string =>
    `${Math.round((100 * gains.filter(test).length) / Math.max(1, gains.length))}%`;
  const deals = `${gains.length.toLocaleString('en')} deals that fit what you had seen`;
  return `On ${deals}, it did better in ${share((gain) => gain > 0)} and worse in ${share((gain) => gain < 0)}.`;
}
