// Makes one match of the rounds in another program's file, so that they can be replayed and reviewed.

import maxBy from 'lodash/maxBy';
import type { Seat } from '../cards/card';
import type { RecordedRound } from '../engine/define/format';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import { FormatError, IllegalMoveError, SetupError } from '../engine/errors';
import type { Table } from '../engine/table/table';
import { WATCHER } from '../engine/view/scene';
import { listOf, quoted } from '../text/english';
import { shortened } from '../text/width';
import { RecordedMatch } from './recorded-match';
import { distinctName, indexOfSeat, visibleText } from './seating';

type Round = RecordedRound<Table>;

/** Where somebody is in a round's list of players, or -1. */
type Finder = (round: Round) => number;

interface Wanted {
  /** A name, or a number from 1. By default, whoever's cards the file knows best. */
  readonly seat?: string;
  /** Whether to keep only the rounds in which that player's cards are known. */
  readonly needsCards: boolean;
}

/** Who sits where in a round. */
interface Seated {
  /** For each of the round's players. */
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly names: readonly string[];
}

const NOBODY = '(empty)';
const WIDEST_NAME = 30;
const MOST_NAMES_LISTED = 10;

/** Throws a `FormatError` if the rules refuse a move, and a `SetupError` if the seat will not do. */
export function matchOfHistory(
  game: Game,
  all: readonly Round[],
  wanted: Wanted,
): { recorded: RecordedMatch; seat: Seat } {
  const find = wanted.seat === undefined ? usualViewer(all, wanted) : finderOf(wanted.seat);
  const rounds = find === undefined ? all : roundsOf(find, all, wanted);
  const seating = seatingOf(rounds, find ?? (() => 0));
  const setup = {
    ...resolveSetup(game, { seed: 0, players: seating[0].names.length, rounds: rounds.length }),
    positions: rounds.map(({ position }, i) => position(seating[i].seats)),
    history: { names: seating.map(({ names }) => names) },
  };
  const recorded = new HistoryMatch(game, setup);
  for (const [i, round] of rounds.entries()) {
    if (i > 0) recorded.match.nextRound();
    playRound(recorded, round, seating[i].seats);
  }
  return { recorded, seat: find === undefined ? WATCHER : find(rounds[0]) };
}

/** Its setup has more than a save's header does, and it is never saved. */
class HistoryMatch extends RecordedMatch {
  constructor(
    game: Game,
    override readonly setup: Setup,
  ) {
    super(game, RecordedMatch.start(game, { ...setup, positions: undefined }, game.defaultLevel));
    this.match = this.dealAgain();
  }
}

function finderOf(seat: string): Finder {
  return ({ players }) => indexOfSeat(seat, namesIn(players));
}

function namesIn(players: Round['players']): string[] {
  return players.map(({ name }) => name);
}

/** Of those who hide no cards, the first. A replay is watched if nobody is in every round. */
function usualViewer(rounds: readonly Round[], { needsCards }: Wanted): Finder | undefined {
  const tallies = new Map<string, { name: string; known: number; played: number }>();
  for (const { name, isKnown } of rounds.flatMap(({ players }) => players)) {
    const { known = 0, played = 0 } = tallies.get(name) ?? {};
    tallies.set(name, { name, known: known + Number(isKnown), played: played + 1 });
  }
  const seen = [...tallies.values()].filter(({ known }) => known > 0);
  const best = seen.find(({ known, played }) => known === played) ?? maxBy(seen, 'known');
  if (needsCards && !best) throw new FormatError("It has nobody's cards, so there is no review.");
  if (!best || (!needsCards && best.played < rounds.length)) return undefined;
  return ({ players }) => namesIn(players).indexOf(best.name);
}

function roundsOf(find: Finder, all: readonly Round[], { seat = '', needsCards }: Wanted): Round[] {
  const played = all.filter((round) => find(round) >= 0);
  if (played.length === 0) {
    const names = listed(all, () => true);
    throw new SetupError(`There is no seat ${quoted(seat)}. The players are ${names}.`);
  }
  const kept = played.filter((round) => !needsCards || round.players[find(round)].isKnown);
  if (kept.length > 0) return kept;
  const known = listed(all, ({ isKnown }) => isKnown);
  const advice = known ? `It has those of ${known}.` : "It has nobody's.";
  throw new SetupError(`The file does not have the cards of seat ${quoted(seat)}. ${advice}`);
}

function listed(rounds: readonly Round[], test: (player: Round['players'][0]) => boolean): string {
  const names = [...new Set(rounds.flatMap(({ players }) => namesIn(players.filter(test))))];
  const more = names.length > MOST_NAMES_LISTED ? ['others'] : [];
  return listOf([...names.slice(0, MOST_NAMES_LISTED).map(shownName), ...more]);
}

function shownName(name: string): string {
  return shortened(visibleText(name.slice(0, 10 * WIDEST_NAME)), WIDEST_NAME) || 'Someone';
}

/**
 * The viewer always has one seat. The others keep theirs for as long as they can, since a review
 * learns each seat's habits.
 */
function seatingOf(rounds: readonly Round[], find: Finder): Seated[] {
  const size = rounds.reduce((most, { players }) => Math.max(most, players.length), 0);
  const [own, seating] = [find(rounds[0]), [] as Seated[]];
  for (const round of rounds) {
    const names: string[] = [];
    for (const { name } of round.players) names.push(distinctName(shownName(name), names));
    const kept = asBefore(names, seating.at(-1));
    const isKept = kept !== undefined && kept.seats[find(round)] === own;
    seating.push(isKept ? kept : afresh(names, size, own - find(round)));
  }
  return seating;
}

function asBefore(players: readonly string[], last: Seated | undefined): Seated | undefined {
  const seats = players.map((name) => last?.names.indexOf(name) ?? -1);
  const laps = seats.filter((seat, i) => seat < seats.at(i - 1)!).length;
  return last && laps === 1 && !seats.includes(-1) ? { seats, names: last.names } : undefined;
}

function afresh(players: readonly string[], size: number, first: Seat): Seated {
  const seats = players.map((_, i) => (first + i + size) % size);
  const names = Array.from({ length: size }, (_, seat) => players[seats.indexOf(seat)] ?? NOBODY);
  return { seats, names };
}

function playRound(recorded: RecordedMatch, { title, moves }: Round, seats: readonly Seat[]): void {
  const { match } = recorded;
  for (const [index, { source, play }] of moves.entries()) {
    try {
      const text = play(match.runner.table, seats);
      if (text !== undefined) recorded.play(text, 'decision');
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof IllegalMoveError)) throw error;
      const where = `${title ? `${title}: a` : 'A'}ction ${index + 1}, ${source},`;
      throw new FormatError(`${where} cannot be played. ${error.message}`);
    }
  }
}
