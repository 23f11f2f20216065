// Whether the rest of a round is settled, judged only by what the seat to act knows.

import { NO_CARD } from '../cards/card';
import { Hand } from '../cards/hand';
import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import type { Position } from '../engine/knowledge/journal';
import { mayBeIn, mustBeIn } from '../engine/knowledge/memory';
import type { Table } from '../engine/table/table';
import type { Observation } from '../engine/view/observation';
import { Decision } from './decision';
import type { ScratchTables } from './decision';
import { unlessRejected } from './guess';

/** An ending that would take more than this to prove is not called settled. */
const MOST = { sharings: 1e7, placings: 60_000, moves: 200_000, depth: 80, choices: 200 };

/** For each unseen card, the id of the pile that it is in. */
type Deal = readonly number[];

/** Most positions need none, and they are dear to make. */
type Tables = () => ScratchTables;

/** Whether every deal that fits the seat's memory has one result, whatever anyone plays. */
export function isSettled(game: Game, tables: Tables, seen: Observation): boolean {
  if (game.definition.patience !== undefined) return false;
  if (isProvedByRules(game, tables, seen)) return true;
  const deals = dealsFitting(seen.position);
  if (deals === undefined) return false;
  tables().load(seen);
  const search = new EveryLine(tables(), seen.position, MOST.moves / (deals.length + 4));
  return unlessRejected(() => deals.every((deal) => search.hasOneResult(deal))) ?? false;
}

function isProvedByRules(game: Game, tables: Tables, seen: Observation): boolean {
  const [only, other] = game.commands.filter(({ phases }) => phases.includes(seen.phase));
  const { settles } = only.declared;
  if (settles === undefined || other !== undefined) return false;
  const { imagine, mayHold } = new Decision(tables(), seen, new SeededRandom(), undefined);
  return settles(imagine().table, mayHold);
}

/** Every way to share the unseen cards among the hidden piles, unless there are too many. */
function dealsFitting({ unseen, cards }: Position): Deal[] | undefined {
  const room = cards.map((pile) => pile.filter((card) => card === NO_CARD).length);
  const hidden = [...room.keys()].filter((id) => room[id] > 0);
  const open = hidden.map((id) => room[id] - unseen.filter((each) => mustBeIn(each, id)).length);
  if (waysToShare(open) > MOST.sharings) return undefined;
  const [deals, deal] = [[] as Deal[], [] as number[]];
  let placings = 0;
  const place = (index: number): void => {
    if (index === unseen.length) return void deals.push([...deal]);
    for (const id of hidden) {
      if (room[id] === 0 || !mayBeIn(unseen[index], id) || ++placings > MOST.placings) continue;
      room[(deal[index] = id)]--;
      place(index + 1);
      room[id]++;
    }
  };
  place(0);
  return placings <= MOST.placings && deals.length > 0 ? deals : undefined;
}

/** Among piles of these sizes, if any card could be anywhere. It rules most positions out at once. */
function waysToShare(sizes: readonly number[]): number {
  let [ways, cards] = [1, 0];
  for (const size of sizes) for (let n = 1; n <= size; n++) ways *= ++cards / n;
  return ways;
}

/** Plays out every line of a deal. Each fork in a line has a scratch table of its own. */
class EveryLine {
  /** Each deal adds its share, so a search that would take too long stops early. */
  private movesLeft: number;
  private result: string | undefined = undefined;
  /** The hidden piles whose order is not tried, with their sizes and top cards. */
  private stocks: (readonly [id: number, size: number, top: number])[] = [];
  private readonly chances: string[] = [];

  constructor(
    private readonly tables: ScratchTables,
    private readonly position: Position,
    private readonly movesPerDeal: number,
  ) {
    this.movesLeft = movesPerDeal;
  }

  hasOneResult(deal: Deal): boolean {
    const { table } = this.tables.world(0);
    table.copyFrom(this.tables.known.table);
    deal.forEach((id, i) => table.piles[id].put(this.position.unseen[i].card));
    this.stocks = [...new Set(deal)]
      .filter((id) => table.piles[id].size > 1 && !(table.piles[id] instanceof Hand))
      .map((id) => [id, table.piles[id].size, table.piles[id].top]);
    this.result = undefined;
    this.movesLeft += this.movesPerDeal;
    return this.agrees(0, 0) && this.chances.every((before, i) => before === this.chanceAt(i));
  }

  private agrees(fork: number, depth: number): boolean {
    const world = this.tables.world(fork);
    this.chances[fork] ??= this.chanceAt(fork);
    if (world.table.roundOver) return this.endsAlike(world.table);
    const isSealed = world.game.definition.simultaneous?.[world.table.phase] !== undefined;
    if (isSealed || depth > MOST.depth || --this.movesLeft < 0) return false;
    const legal = world.someLegal();
    if (legal.size > MOST.choices) return false;
    const [last, ...others] = legal.list();
    for (const move of others) {
      const next = this.tables.world(fork + 1);
      this.chances[fork + 1] ??= this.chanceAt(fork + 1);
      next.copyFrom(world);
      next.play(move);
      if (!this.agrees(fork + 1, depth + 1)) return false;
    }
    world.play(last);
    return this.agrees(fork, depth + 1);
  }

  /** What lasts beyond the round, such as bags, is part of its result. */
  private endsAlike({ piles, scores, out, lasting }: Table): boolean {
    const isDrawnFrom = ([id, size, top]: (typeof this.stocks)[0]): boolean =>
      piles[id].size < size || piles[id].at(size - 1) !== top;
    const result = `${scores} ${out} ${Object.values(lasting)}`;
    return result === (this.result ??= result) && !this.stocks.some(isDrawnFrom);
  }

  /** A line that uses chance could have gone another way. */
  private chanceAt(fork: number): string {
    return JSON.stringify(this.tables.world(fork).table.random);
  }
}
