// Plays Hold'em against a style or a level, with the luck of the board taken out of the result.

import { createBot, games } from '../../../src';
import type { Bot, Level, MatchOptions } from '../../../src';
import { estimateOf } from '../../../src/bots/statistics';
import { SeededRandom } from '../../../src/cards/random';
import type { Table } from '../../../src/games/holdem/rules';
import { liveMatch } from '../../support/matches';
import { equityOf, playerOf } from './styles';

type Entrant = (seed: string, match: MatchOptions) => Bot;

export function entrant(name: string, budget?: number): Entrant {
  return (seed) =>
    playerOf(name, new SeededRandom(seed)) ??
    createBot(games.holdem, name as Level, { seed, budget });
}

/**
 * What the cards that a move turned up were worth to a seat: the pot times the change in its chance.
 * That is 0 on average, whatever the play, and so can be taken from the result.
 */
function luckOf(t, seat: number, boardBefore: number, random): number {
  if (t.board.size === boardBefore || t.sitsOut[seat]) return 0;
  const others = t.seatsIn().filter((each) => each !== seat && !t.sitsOut[each]);
  const holdings = [seat, ...others].map((each) => [...t.hands[each]]);
  const dead = t.hands.flatMap((hand) => [...hand]);
  const chance = (board: number[]): number => equityOf(holdings, board, random, dead);
  const pot = t.vars.staked.reduce((sum, chips) => sum + Math.min(chips, t.vars.staked[seat]), 0);
  return pot * (chance([...t.board]) - chance([...t.board].slice(0, boardBefore)));
}

/** The big blinds that one seat wins in each hand of a game. */
function play(entrants: Entrant[], seat: number, options: MatchOptions): number[] {
  const match = liveMatch(games.holdem, options);
  const bots = entrants.map((each, i) => each(`${options.seed} ${i}`, options));
  const [t, random] = [match.runner.table as Table, new SeededRandom(`luck ${options.seed}`)];
  const won = new Array(options.rounds).fill(0);
  while (!match.over) {
    if (match.betweenRounds) match.nextRound();
    const boardBefore = t.board.size;
    match.play(bots[match.turn].choose(match.observe(match.turn)));
    const chips = (t.roundOver ? t.points[seat] : 0) - luckOf(t, seat, boardBefore, random);
    won[t.round - 1] += chips / t.vars.blind;
  }
  return won;
}

export interface Bout {
  readonly players: number;
  /** Each is a run of hands, played once from every seat. */
  readonly runs: number;
  readonly hands: number;
  /** The hands at the start of each game that do not count. */
  readonly uncounted?: number;
  readonly seed: string;
  readonly rules?: object;
}

/** The big blinds per 100 hands that one player wins from a table of another. */
export function spar(one: Entrant, other: Entrant, bout: Bout) {
  const { players, runs, hands, uncounted = 0 } = bout;
  const rules = { refill: true, rise: 0, ...bout.rules };
  const seats = [...new Array(players).keys()];
  const rates = Array.from({ length: runs }, (_, run) => {
    const options = { seed: `${bout.seed} ${run}`, players, rules, rounds: hands };
    const tableWith = (seat: number) => seats.map((each) => (each === seat ? one : other));
    const won = seats.flatMap((seat) => play(tableWith(seat), seat, options).slice(uncounted));
    return 100 * estimateOf(won).mean;
  });
  return estimateOf(rates);
}
