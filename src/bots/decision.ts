import { NO_CARD } from '../cards/card';
import type { Seat } from '../cards/card';
import { CardSet } from '../cards/card-set';
import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/contract';
import { placesOf } from '../engine/knowledge/memory';
import type { LegalMoves } from '../engine/run/moves';
import { NO_MOVE, Runner } from '../engine/run/runner';
import type { Seen } from '../engine/knowledge/seen';
import type { PastMove, Situation } from '../engine/define/strategy';
import type { Table } from '../engine/run/table';
import { copyList } from '../engine/run/variables';
import { continues, historyFrom, historyOfRound } from '../engine/view/history';
import type { Observation } from '../engine/view/view';
import { DealSampler } from '../engine/knowledge/deal-sampler';

/** A bot's scratch tables. They are built from observations alone, so no bot can cheat. */
export class ScratchTables {
  /** Holds only what is seen. */
  readonly known: Runner;
  /** The table that the bot's own view and legal moves are read from. */
  readonly present: Runner;
  private readonly worlds: Runner[] = [];
  private readonly newTable: () => Runner;
  private readonly kept = new Map<Seat, { notes: unknown; seen: Observation }>();

  constructor(game: Game, { scores, options }: Observation) {
    this.newTable = () => new Runner(game, { players: scores.length, rules: options });
    this.known = this.newTable();
    this.present = this.newTable();
  }

  world(index: number): Runner {
    return (this.worlds[index] ??= this.newTable());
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
    Object.assign(t, { turn: seen.seat, phase: seen.phase, round: seen.round });
    t.dealer.seat = seen.dealer;
  }
}

/**
 * One decision: an observation, turned into tables that a strategy can read and play on. Its
 * functions are bound, so that a strategy may take it apart.
 */
export class Decision implements Situation<Table> {
  readonly t: Seen<Table>;
  readonly moves: LegalMoves;
  declare readonly history: readonly PastMove[];
  private readonly sampler: DealSampler;

  constructor(
    private readonly tables: ScratchTables,
    private readonly seen: Observation,
    readonly random: SeededRandom,
    readonly budget: number | undefined,
  ) {
    tables.load(seen);
    this.sampler = new DealSampler(seen, tables.known.table.piles, random);
    const present = this.guess(tables.present);
    this.t = present.seenBy(seen.seat);
    this.moves = present.legal();
    Object.defineProperty(this, 'history', { get: () => seen.history, enumerable: true });
  }

  readonly movesFrom = (index: number): readonly PastMove[] => historyFrom(this.seen, index);

  readonly movesThisRound = (): readonly PastMove[] => historyOfRound(this.seen);

  readonly mayHold = (seat: Seat): CardSet =>
    this.held(seat, (places, hand) => (places & hand) !== 0);

  readonly mustHold = (seat: Seat): CardSet => this.held(seat, (places, hand) => places === hand);

  readonly imagine = (index: number = 0): Runner => this.guess(this.tables.world(index));

  readonly notes = <Notes>(start: () => Notes): Notes => this.tables.notes(this.seen, start);

  private held(seat: Seat, test: (places: number, hand: number) => boolean): CardSet {
    const { piles, hands } = this.tables.known.table;
    const place = placesOf(piles)[hands[seat].setup.id];
    const unseen = this.seen.position.unseen.filter(({ places }) => test(places, place));
    return CardSet.of(...hands[seat], ...unseen.map(({ card }) => card));
  }

  private guess(world: Runner): Runner {
    const t = world.table;
    t.copyFrom(this.tables.known.table);
    t.dealer.random.useStream(this.random.below(2 ** 30));
    this.sampler.dealInto(t.piles, t.random);
    world.sealed.fill(NO_MOVE);
    for (const seat of this.seen.chosen) {
      t.turn = seat;
      world.sealed[seat] = world.legal().pick(this.random);
    }
    t.turn = this.seen.seat;
    return world;
  }
}

/** The situation of one observation, with no notes from earlier moves. */
export function situationOf(game: Game, seen: Observation): Decision {
  return new Decision(new ScratchTables(game, seen), seen, new SeededRandom(), undefined);
}
