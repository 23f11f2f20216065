import sumBy from 'lodash/sumBy';
import type { CommandSpec } from '../define/command-spec';
import type { Game } from '../define/game';
import { BACK, whyUnfinished } from '../define/staging';
import type { Staging } from '../define/staging';
import type { Move } from '../define/strategy';
import { storedValues } from '../table/options';
import type { Seen } from '../table/seen';
import { SIDES } from '../table/sides';
import { DECIDER, Table, positionKey } from '../table/table';
import type { Narrowing } from './choice';
import type { Dispatch } from './dispatch';
import { LegalMoves } from './moves';

/** Positions that one listing may try. A turn that takes more to find is left to people. */
const MOST_POSITIONS = 2000;

/**
 * The legal moves of a game with staging, for programs. A staged move is among them only if the
 * turn can be made whole after it, so that they never need the way back. Between the first step
 * and the last each must lay a card from the hand, so that they cannot go round in circles either.
 */
export class StagedMoves extends LegalMoves {
  /** By position, whether the turn can be made whole from it. */
  private readonly known = new Map<string, boolean>();
  /** A table, with its moves, for each step of the way. */
  private readonly trials: LegalMoves[] = [];

  constructor(
    private readonly game: Game,
    private readonly rules: Dispatch,
    table: Table,
    private readonly staging: Staging<Table>,
  ) {
    super(game.commands, rules, table);
  }

  override refresh(): this {
    const { table, known } = super.refresh();
    if (this.staging.when?.(table) === false) return this;
    known.clear();
    for (const choice of this.stagedAmong(this)) {
      choice.keep((argument) => this.leadsToWhole(table, choice.command, argument, 0));
    }
    const back = this.offered.find(({ command }) => command.name === BACK)!;
    const ways = sumBy(this.offered, ({ count }) => count) - back.count;
    if (ways > 0) back.keep(() => false);
    this.size = ways + back.count;
    return this;
  }

  private stagedAmong({ offered }: LegalMoves): Narrowing[] {
    const { commands } = this.staging;
    return offered.filter(({ count, command }) => count > 0 && commands.includes(command.name));
  }

  private leadsToWhole(from: Table, command: CommandSpec, argument: number, step: number): boolean {
    const trial = (this.trials[step] ??= this.newTrial());
    const { table } = trial;
    table.copyFrom(from);
    this.rules.run(command.index, table, argument);
    if (!isUnfinished(this.game, table)) return true;
    if (table.hand.size >= from.hand.size && isUnfinished(this.game, from)) return false;
    const told = this.staging.canFinish?.(table);
    if (told !== undefined) return told;
    const key = positionKey(table);
    if (!this.known.has(key) && this.known.size < MOST_POSITIONS) {
      this.known.set(key, this.hasWayOn(trial, step + 1));
    }
    return this.known.get(key) ?? false;
  }

  private hasWayOn(trial: LegalMoves, step: number): boolean {
    for (const choice of this.stagedAmong(trial.refresh())) {
      for (let n = 0; n < choice.count; n++) {
        if (this.leadsToWhole(trial.table, choice.command, choice.nth(n), step)) return true;
      }
    }
    return false;
  }

  private newTrial(): LegalMoves {
    const { layout, seats: players, options } = this.table;
    const table = new Table(layout, { players, rules: storedValues(options) });
    table[SIDES] = this.table[SIDES];
    table[DECIDER] = this.table[DECIDER];
    return new LegalMoves(this.game.commands, this.rules, table);
  }
}

/** Whether the mover has made staged moves that are not yet a whole turn. */
export function isUnfinished({ definition: { staging } }: Game, t: Seen<Table>): boolean {
  return staging !== undefined && !t.roundOver && whyUnfinished(staging, t) !== undefined;
}

export function isStaged({ definition, commands }: Game, move: Move): boolean {
  return definition.staging?.commands.includes(commands[move >> 24].name) ?? false;
}
