import type { Card, Seat } from '../../cards/card';
import type { Random, Seed } from '../../cards/random';
import type { Definition, Game } from '../define/game';
import type { Setup } from '../define/setup';
import type { Move, Policy, World } from '../define/strategy';
import { GameError, SetupError, described } from '../errors';
import { isSeat } from '../table/layout';
import { storedValues } from '../table/options';
import { KeptWindow, seenFor } from '../table/seen';
import type { Seen } from '../table/seen';
import { SIDES } from '../table/sides';
import { DECIDER, Table, deciderOf } from '../table/table';
import { countTeams, withPartners } from '../table/teams';
import { copyList } from '../table/variables';
import { dispatchOf } from './dispatch';
import type { Dispatch } from './dispatch';
import { LegalMoves, argumentIn } from './moves';
import { StagedMoves } from './staged-moves';

export const NO_MOVE: Move = -1;

/**
 * Runs a game's rules on one table: the fast path. It trusts the moves that it is given, and with
 * no witness on the table it neither narrates nor allocates. Matches, search and the simulator
 * all play through it.
 */
export class Runner implements World<Table> {
  readonly table: Table;
  /** By seat, the moves being held in a simultaneous phase, or `NO_MOVE`. */
  readonly sealed: Move[];
  private readonly rules: Definition<Table>;
  private readonly dispatch: Dispatch;
  private readonly moves: LegalMoves;
  private readonly allowedMoves: LegalMoves;
  private readonly positions: readonly string[];
  private readonly windows: KeptWindow[] = [];

  constructor(
    readonly game: Game,
    setup: Pick<Setup, 'players' | 'rules' | 'rulesVersion' | 'positions'>,
  ) {
    this.rules = game.definition;
    this.positions = setup.positions ?? [];
    this.table = new Table(game.layout, setup);
    this.table[SIDES] = Object.values(this.rules.sides ?? {});
    this.table.rulesVersion = setup.rulesVersion ?? game.version;
    this.table[DECIDER] = checkedDecider(this.rules);
    this.dispatch = dispatchOf(game.commands, game.layout.phases);
    const { staging } = this.rules;
    this.allowedMoves = new LegalMoves(game.commands, this.dispatch, this.table);
    this.moves = staging
      ? new StagedMoves(game, this.dispatch, this.table, staging)
      : this.allowedMoves;
    this.sealed = this.table.hands.map(() => NO_MOVE);
  }

  /** Clears the table for a new match, which with no seed has the last one's. `startRound` deals. */
  startMatch(seed: Seed | undefined, stacked?: readonly Card[]): void {
    const t = this.table;
    t.dealer.startMatch(seed, stacked);
    for (let seat = 0; seat < t.seats; seat++) {
      t.scores[seat] = this.rules.startingScore?.(t.options, seat) ?? 0;
      t.out[seat] = false;
      this.sealed[seat] = NO_MOVE;
    }
    t.matchVariables.reset();
    t.round = 0;
  }

  startRound(): void {
    const t = this.table;
    t.dealer.startRound(++t.round, t.out);
    t.roundVariables.reset();
    for (let seat = 0; seat < t.seats; seat++) {
      t.points[seat] = 0;
      t.sitsOut[seat] = false;
    }
    t.roundOver = false;
    t.phase = t.layout.phases[0];
    t.turn = t.dealer.seat;
    t.nextTurn();
    if (t.round === 1 || !t.layout.keepsCards) t.reshuffle();
    if (t.round > this.positions.length) this.rules.deal(t);
    else this.layOut(this.positions[t.round - 1]);
  }

  legal(): LegalMoves {
    return this.moves.refresh();
  }

  /** What a person may type: also the staged moves that lead to no whole turn, and the way back. */
  allowed(): LegalMoves {
    return this.allowedMoves.refresh();
  }

  play(move: Move): void {
    const resolve = this.rules.simultaneous?.[this.table.phase];
    if (resolve === undefined) this.run(move);
    else this.seal(move, resolve);
  }

  playOut(policy: Policy<Table> | undefined, random: Random, limit: number): number {
    let made = 0;
    for (; made < limit && this.table.roundOver === false; made++)
      this.play(this.decide(policy, random));
    return made;
  }

  /** The move of a policy, which sees only what the mover does; with none, a random one. */
  decide(policy: Policy<Table> | undefined, random: Random): Move {
    const moves = this.legal();
    return policy === undefined ? moves.pick(random) : this.follow(policy, moves, random);
  }

  /** Once a round is over: the match's winners, or `undefined` if it goes on. */
  winners(roundLimit: number | undefined): Seat[] | undefined {
    const t = this.table;
    const winners = this.rules.winners?.(t);
    if (Array.isArray(winners) && countTeams(t) < t.seats) return withPartners(t, winners);
    if (winners !== undefined || roundLimit === undefined || t.round < roundLimit) return winners;
    if (countTeams(t) > 1) return t.leaders();
    const gain = t.scores[0] - (this.rules.startingScore?.(t.options, 0) ?? 0);
    return (t.layout.lowScoreWins ? gain < 0 : gain > 0) ? withPartners(t, [0]) : [];
  }

  seenBy(seat: Seat): Seen<Table> {
    return (this.windows[seat] ??= new KeptWindow(this.table, seat)).now();
  }

  /** What the move is chosen from: the hand that is to play, and all that its decider sees. */
  seenByMover(): Seen<Table> {
    const seat = deciderOf(this.table);
    return seat === this.table.turn ? this.seenBy(seat) : seenFor(this.table, seat);
  }

  /** The same position on a table that nobody witnesses. */
  scratchCopy(): Runner {
    const { seats: players, options } = this.table;
    const copy = new Runner(this.game, { players, rules: storedValues(options) });
    copy.copyFrom(this);
    copy.table.dealer.random.copyFrom(this.table.dealer.random);
    return copy;
  }

  /** Copies the position, but not the state of the generator. */
  copyFrom(other: World<Table>): void {
    this.table.copyFrom(other.table);
    copyList((other as Runner).sealed, this.sealed);
  }

  protected follow(policy: Policy<Table>, moves: LegalMoves, random: Random): Move {
    if (moves.size < 2) return moves.pick(random);
    const move = policy(this.seenByMover(), moves, random);
    if (moves.isLegal(move)) return move;
    throw illegalChoice(this, move);
  }

  private layOut(position: string): void {
    const { layOut } = this.rules.format ?? {};
    if (layOut === undefined) throw new SetupError('This game cannot start from a position.');
    layOut(this.table, position);
  }

  private run(move: Move): void {
    const { table } = this;
    const argument = argumentIn(move);
    table.witness?.playing(move >> 24, argument);
    this.dispatch.run(move >> 24, table, argument);
  }

  private seal(move: Move, resolve: (t: Table) => void): void {
    const { table: t, sealed } = this;
    sealed[t.turn] = move;
    t.nextTurn();
    if (sealed[t.turn] === NO_MOVE) return;
    const first = t.turn;
    for (let seat = 0; seat < t.seats; seat++) {
      if (sealed[seat] === NO_MOVE) continue;
      t.turn = seat;
      this.run(sealed[seat]);
      sealed[seat] = NO_MOVE;
    }
    t.turn = first;
    resolve(t);
  }
}

/** Where all choose at once, each chooses for itself. */
function checkedDecider(rules: Definition<Table>): ((t: Table) => Seat) | undefined {
  const { decider, simultaneous, together } = rules;
  if (decider === undefined) return undefined;
  return (t) => {
    if (t.roundOver || simultaneous?.[t.phase] || together?.includes(t.phase)) return t.turn;
    const seat = decider(t);
    if (isSeat(seat, t.seats)) return seat;
    const advice = 'Return t.turn when a seat plays its own cards.';
    throw new GameError(`"decider" returned ${described(seat)}, which is no seat. ${advice}`);
  };
}

export function illegalChoice(runner: Runner, move: Move): GameError {
  const moves = runner.legal();
  const isMove = Number.isInteger(move) && runner.game.commands[move >> 24] !== undefined;
  const chosen = isMove ? `"${moves.text(move)}"` : String(move);
  const legal = Array.from({ length: Math.min(20, moves.size) }, (_, index) => moves.at(index));
  const texts = legal.map((each) => moves.text(each)).join(', ');
  return new GameError(`A strategy chose ${chosen}, but the legal moves were: ${texts}.`);
}
