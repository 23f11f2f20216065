import type { Seat } from '../../cards/card';
import type { Game } from '../define/game';
import type { Table } from '../table/table';
import { countTeams, teamOf } from '../table/teams';

/** A player, or a team. */
export interface Side {
  readonly name: string;
  /** Its seats, counted from the viewer. */
  readonly places: readonly number[];
  readonly total: number;
  /** From 1. Sides that are level share one. */
  readonly rank: number;
  /** Whether it did best in the last round or, once the game is over, has won it. */
  readonly isWinner: boolean;
}

/** The rounds that have been scored, with the viewer's side first. */
export interface ScoreSheet {
  readonly sides: readonly Side[];
  /** The latest ones, each with what it brought every side. */
  readonly rounds: readonly { readonly round: number; readonly gains: readonly number[] }[];
  readonly isFinal: boolean;
}

/** What a sheet is made from. */
interface Scored {
  readonly game: Game;
  readonly table: Table;
  readonly standings: readonly (readonly number[])[];
  readonly winners: readonly Seat[] | undefined;
}

/** `names` start with the viewer's, who sits in `seat`. */
export function scoreSheetOf(
  scored: Scored,
  seat: Seat,
  names: readonly string[],
  mostRounds: number,
): ScoreSheet {
  const { table: t, standings, winners } = scored;
  const seats = Array.from({ length: countTeams(t) }, (_, place) => t.seatAfter(seat, place));
  const rounds = latestRounds(scored, seats, mostRounds);
  const totals = seats.map((each) => tidy(scoreAfter(scored, standings.length, each)));
  const merits = seats.map((each, i) => [
    Number(winners?.includes(each) ?? 0),
    signOf(t) * totals[i],
    roundsLasted(scored, each),
  ]);
  const hasWonRound = bestOf((rounds.at(-1)?.gains ?? []).map((gain) => signOf(t) * gain));
  const hasWonGame = bestOf(merits.map(([won]) => won));
  const sides = seats.map((each, i): Side => {
    const places = placesOfTeam(t, each, seat);
    const name = places.map((place) => names[place]).join(' and ');
    const isWinner = (winners ? hasWonGame : hasWonRound)[i] ?? false;
    return { name, places, total: totals[i], rank: rankAmong(merits, i), isWinner };
  });
  return { sides, rounds, isFinal: winners !== undefined };
}

function placesOfTeam(t: Table, member: Seat, viewer: Seat): number[] {
  return teamOf(t, member)
    .map((seat) => (seat - viewer + t.seats) % t.seats)
    .sort();
}

function latestRounds(scored: Scored, seats: readonly Seat[], most: number): ScoreSheet['rounds'] {
  const first = Math.max(0, scored.standings.length - most);
  return scored.standings.slice(first).map((scores, i) => ({
    round: first + i + 1,
    gains: seats.map((each) => tidy(scores[each] - scoreAfter(scored, first + i, each))),
  }));
}

function scoreAfter({ game, table, standings }: Scored, rounds: number, seat: Seat): number {
  return standings[rounds - 1]?.[seat] ?? game.definition.startingScore?.(table.options, seat) ?? 0;
}

/** A seat that is out is taken to have gone out when its score last changed. */
function roundsLasted(scored: Scored, seat: Seat): number {
  if (!scored.table.out[seat]) return Infinity;
  const hasChanged = (scores: readonly number[], before: number): boolean =>
    scores[seat] !== scoreAfter(scored, before, seat);
  return 1 + scored.standings.findLastIndex(hasChanged);
}

function signOf({ layout }: Table): number {
  return layout.lowScoreWins ? -1 : 1;
}

/** Nobody is best if all are level. Alone, it takes a gain. */
function bestOf(values: readonly number[]): boolean[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => value === most && most > (values.length > 1 ? least : 0));
}

/** A winner ranks above everyone else, whatever the scores. Level scores go by who lasted. */
function rankAmong(merits: readonly (readonly number[])[], index: number): number {
  const own = merits[index];
  const isAbove = (other: readonly number[]): boolean => {
    const deciding = other.findIndex((merit, i) => merit !== own[i]);
    return deciding >= 0 && other[deciding] > own[deciding];
  };
  return 1 + merits.filter(isAbove).length;
}

/** Tenths of a chip do not subtract exactly. */
function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}
