import { NO_CARD } from '../cards/card';
import type { Seat } from '../cards/card';
import { CardSet } from '../cards/card-set';
import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import type { PastMove, Situation } from '../engine/define/strategy';
import { DealSampler } from '../engine/knowledge/deal-sampler';
import type { Likelihood } from '../engine/knowledge/deal-sampler';
import { mayBeIn, mustBeIn } from '../engine/knowledge/memory';
import { keyOfCards } from '../engine/knowledge/recent-play';
import type { Step } from '../engine/knowledge/recent-play';
import type { Recalled } from '../engine/knowledge/recollection';
import type { LegalMoves } from '../engine/run/moves';
import { NO_MOVE } from '../engine/run/runner';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import { copyList } from '../engine/table/variables';
import { continues, historyFrom, historyLength, historyOfRound } from '../engine/view/observation';
import type { Observation } from '../engine/view/observation';
import { Guess, unlessRejected } from './guess';

/** If the rules reject so many guesses running, the fault is their own, and is passed on. */
const TRIES = 50;

/** A bot's scratch tables. They are built from observations alone, so no bot can cheat. */
export class ScratchTables {
  /** Holds only what is seen. */
  readonly known: Guess;
  /** The table that the bot's own view and legal moves are read from. */
  readonly present: Guess;
  private readonly worlds: Guess[] = [];
  private readonly spares: Guess[] = [];
  private readonly newTable: () => Guess;
  private readonly kept = new Map<Seat, { notes: unknown; seen: Observation }>();

  constructor(game: Game, { scores, options }: Observation) {
    this.newTable = () => new Guess(game, { players: scores.length, rules: options });
    this.known = this.newTable();
    this.present = this.newTable();
  }

  world(index: number): Guess {
    return (this.worlds[index] ??= this.newTable());
  }

  spare(index: number): Guess {
    return (this.spares[index] ??= this.newTable());
  }

  /** Kept by seat, so that a bot asked to play two cannot use what the other has seen. */
  notes<Notes>(seen: Observation, start: () => Notes): Notes {
    const kept = this.kept.get(seen.seat);
    const notes = kept && continues(seen, kept.seen) ? (kept.notes as Notes) : start();
    this.kept.set(seen.seat, { notes, seen });
    return notes;
  }

  load(seen: Observation): void {
    const t = this.known.table;
    t.piles.forEach((pile, id) => {
      pile.clear();
      pile.seenBy = seen.position.seenBy[id];
      for (const card of seen.position.cards[id]) if (card !== NO_CARD) pile.put(card);
    });
    copyList(seen.scores, t.scores);
    copyList(seen.points, t.points);
    copyList(seen.out, t.out);
    copyList(seen.sitsOut, t.sitsOut);
    t.roundVariables.copyFrom(seen.vars);
    t.matchVariables.copyFrom(seen.lasting);
    Object.assign(t, { turn: seatPlayed(seen), phase: seen.phase, round: seen.round });
    t.dealer.seat = seen.dealer;
    t.rulesVersion = seen.position.rulesVersion;
  }
}

/**
 * One decision: an observation, turned into tables that a strategy can read and play on. Its
 * functions are bound, so that a strategy may take it apart.
 */
export class Decision implements Situation<Table> {
  /** Who decides, and for whose good. `t.seat` is another, if it is playing that seat's cards. */
  readonly seat: Seat;
  readonly t: Seen<Table>;
  readonly moves: LegalMoves;
  declare readonly history: readonly PastMove[];
  private readonly sampler: DealSampler;
  private spares = 0;

  constructor(
    private readonly tables: ScratchTables,
    private readonly seen: Observation,
    readonly random: SeededRandom,
    readonly budget: number | undefined,
  ) {
    tables.load(seen);
    this.sampler = new DealSampler(seen.position, tables.known.table.piles, random);
    this.moves = this.guess(tables.present).legal();
    this.seat = seen.seat;
    const { present } = tables;
    const isOwnHand = seatPlayed(seen) === seen.seat;
    this.t = isOwnHand ? present.seenBy(seen.seat) : present.seenByMover();
    Object.defineProperty(this, 'history', { get: () => seen.history, enumerable: true });
  }

  readonly movesFrom = (index: number): readonly PastMove[] => historyFrom(this.seen, index);

  readonly movesThisRound = (): readonly PastMove[] => historyOfRound(this.seen);

  readonly mayHold = (seat: Seat): CardSet => this.held(seat, mayBeIn);

  readonly mustHold = (seat: Seat): CardSet => this.held(seat, mustBeIn);

  readonly imagine = (index: number = 0): Guess => this.guess(this.tables.world(index));

  /** A guess on a table that nothing else in this decision uses. */
  readonly spareWorld = (): Guess => this.guess(this.tables.spare(this.spares++));

  readonly samplerBy = (likelihood: Likelihood): DealSampler =>
    new DealSampler(this.seen.position, this.tables.known.table.piles, this.random, likelihood);

  readonly notes = <Notes>(start: () => Notes): Notes => this.tables.notes(this.seen, start);

  /** The match's last moves, or all of them if there are fewer. */
  lastMoves(count: number): readonly PastMove[] {
    return historyFrom(this.seen, Math.max(0, historyLength(this.seen) - count));
  }

  /** The round's last few moves. */
  get trail(): readonly Step[] {
    return this.seen.position.trail;
  }

  /** The positions that the seat has been in, since anyone else moved. */
  get visited(): readonly number[] {
    return this.seen.position.visited;
  }

  get recalled(): Recalled {
    return this.seen.position.recalled;
  }

  /** Whether a table looks, from this seat, as the present one does. */
  fits(t: Table): boolean {
    const { table: now } = this.tables.present;
    const isSameTurn = t.turn === now.turn && t.phase === now.phase && !t.roundOver;
    return isSameTurn && keyOfCards(t, this.seat) === keyOfCards(now, this.seat);
  }

  private held(seat: Seat, test: typeof mayBeIn): CardSet {
    const { hands } = this.tables.known.table;
    const unseen = this.seen.position.unseen.filter((each) => test(each, hands[seat].setup.id));
    return CardSet.of(...hands[seat], ...unseen.map(({ card }) => card));
  }

  /** A deal on which the rules can at least list the moves. */
  private guess(world: Guess): Guess {
    for (let tries = 1; tries < TRIES; tries++) {
      if (unlessRejected(() => this.deal(world).legal())) return world;
    }
    return this.deal(world);
  }

  private deal(world: Guess): Guess {
    const t = world.table;
    t.copyFrom(this.tables.known.table);
    t.dealer.random.useStream(this.random.below(2 ** 30));
    this.sampler.dealInto(t.piles, t.random);
    world.sealed.fill(NO_MOVE);
    for (const seat of this.seen.chosen) {
      t.turn = seat;
      world.sealed[seat] = world.someLegal().pick(this.random);
    }
    t.turn = seatPlayed(this.seen);
    return world;
  }
}

function seatPlayed({ seat, turn, playsFor = seat }: Observation): Seat {
  return turn === seat ? playsFor : seat;
}

/** The situation of one observation, with no notes from earlier moves. */
export function situationOf(game: Game, seen: Observation): Decision {
  return new Decision(new ScratchTables(game, seen), seen, new SeededRandom(), undefined);
}
