import { NO_CARD, NO_SEAT } from '../cards/card';
import type { Seat } from '../cards/card';
import { NO_RANK, NO_SUIT } from '../cards/pack';
import { stuck } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import { isSeat, mapPiles } from '../engine/table/layout';
import type { Table } from '../engine/table/table';
import type { VarKind, Vars } from '../engine/table/variables';
import { listOf } from '../text/english';
import { Fault } from './faults';

/** The whole position as text, to tell whether anything has changed. */
export function fingerprint({ table: t, sealed }: Runner): string {
  let cards = '';
  for (const pile of t.piles) {
    for (let i = 0; i < pile.size; i++) cards += String.fromCharCode(pile.at(i));
    cards += `~${pile.seenBy}`;
  }
  const bySeat = [t.scores, t.points, t.out, t.sitsOut, sealed];
  const state = [t.vars, t.lasting, bySeat, t.options, t.random];
  return [cards, t.turn, t.phase, t.roundOver, t.dealer.seat, JSON.stringify(state)].join();
}

/** The legal moves, of which there must be some. */
export function demandMoves(runner: Runner): LegalMoves {
  const moves = runner.legal();
  if (moves.size > 0) return moves;
  throw new Fault('stuck', stuck(runner.table).message);
}

export function demandWinners(t: Table, winners: Seat[] | undefined): void {
  if (winners === undefined) return;
  if (Array.isArray(winners) && winners.every((seat) => isSeat(seat, t.seats))) return;
  const advice = 'Return a list of seats, or undefined to play on.';
  throw new Fault('table', `"winners" returned ${JSON.stringify(winners)}.`, advice);
}

/** Knows a table as it was laid out, and objects if the rules have bent it. */
export class Inventory {
  private readonly copies = new Int32Array(256);
  private readonly fields: readonly string[];
  private readonly vars: Vars;
  private readonly lasting: Vars;

  constructor(fresh: Table) {
    for (const card of fresh.layout.cards(fresh.options, fresh.seats)) this.copies[card]++;
    this.fields = Object.keys(fresh);
    this.vars = fresh.roundVariables.snapshot();
    this.lasting = fresh.matchVariables.snapshot();
  }

  inspect(t: Table): void {
    const stray = Object.keys(t).find((field) => !this.fields.includes(field));
    if (stray) throw new Fault('table', `The rules set t.${stray}, which the table does not have.`);
    this.countCards(t);
    demandVariables('vars', t.vars, this.vars, t.roundVariables.values);
    demandVariables('lasting', t.lasting, this.lasting, t.matchVariables.values);
    demandKinds(t, 'vars');
    demandKinds(t, 'lasting');
    demandSeats(t);
  }

  private countCards(t: Table): void {
    const missing = this.copies.slice();
    const named = Object.values(mapPiles(t, (pile) => pile)).flat(2);
    if (named.length !== t.piles.length || named.some((pile) => !t.piles.includes(pile))) {
      throw new Fault('cards', 'A pile has been replaced.');
    }
    for (const pile of t.piles) for (let i = 0; i < pile.size; i++) missing[pile.at(i)]--;
    if (missing.every((count) => count === 0)) return;
    const lost = [...missing.keys()].filter((card) => missing[card] > 0);
    const doubled = [...missing.keys()].filter((card) => missing[card] < 0);
    const [verb, cards] = lost.length > 0 ? ['lost', lost] : ['doubled', doubled];
    throw new Fault('cards', `Cards have been ${verb}: ${listOf(cards.map(t.layout.pack.text))}.`);
  }
}

function demandVariables(owner: string, values: Vars, declared: Vars, original: Vars): void {
  if (values !== original) throw new Fault('table', `The rules replaced t.${owner} as a whole.`);
  for (const [name, value] of Object.entries(values)) {
    const said = `The variable ${owner}["${name}"]`;
    if (!(name in declared)) throw new Fault('table', `${said} is set, but not declared.`);
    const isList = Array.isArray(value);
    const isFlat = isList ? [...value].every(isScalar) : isScalar(value);
    if (isFlat && isList === Array.isArray(declared[name])) continue;
    throw new Fault('table', `${said} has gone wrong: it is ${isList ? `[${value}]` : value}.`);
  }
}

/** A variable that is declared as a card, a suit, a rank or a seat holds one, or none. */
function demandKinds(t: Table, owner: 'vars' | 'lasting'): void {
  const { pack, kinds } = t.layout;
  const tests: Record<VarKind, (value: number) => boolean> = {
    card: (card) => card === NO_CARD || pack.text(card) !== '',
    suit: (suit) => suit === NO_SUIT || pack.suits.includes(suit),
    rank: (rank) => rank === NO_RANK || pack.ranks.includes(rank),
    seat: (seat) => seat === NO_SEAT || isSeat(seat, t.seats),
  };
  for (const [name, kind] of Object.entries(kinds[owner])) {
    const stray = [t[owner][name]]
      .flat()
      .find((each) => typeof each !== 'number' || !tests[kind](each));
    if (stray === undefined) continue;
    const message = `The variable ${owner}["${name}"] is declared as a ${kind}, but holds ${JSON.stringify(stray)}.`;
    throw new Fault('table', message, `For no ${kind}, use NO_${kind.toUpperCase()}.`);
  }
}

function isScalar(value: unknown): boolean {
  if (typeof value === 'number') return !Number.isNaN(value);
  return typeof value === 'string' || typeof value === 'boolean';
}

function demandSeats(t: Table): void {
  const seats = `The seats are 0 to ${t.seats - 1}.`;
  if (!t.roundOver && !isSeat(t.turn, t.seats)) {
    throw new Fault('table', `The turn went to seat ${t.turn}.`, `${seats} Use t.seatAfter().`);
  }
  if (!t.roundOver && (t.out[t.turn] || t.sitsOut[t.turn])) {
    const advice = 't.seatAfter() counts every seat. Use t.nextTurn(), or t.seatsIn(first).';
    throw new Fault('table', `The turn went to seat ${t.turn}, which is not playing.`, advice);
  }
  if (Object.keys(t.scores).length !== t.seats || !t.scores.every(Number.isFinite)) {
    const advice = `Give t.award() a seat and then a number. ${seats}`;
    throw new Fault('table', `The scores have gone wrong: ${t.scores.join(', ')}.`, advice);
  }
}
