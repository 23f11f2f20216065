import { ANY_CARD, CardSet, NO_CARDS } from '../../cards/card-set';
import type { Choice, Reason } from '../define/command';
import { OMITTED, parametersOf, valuesOf } from '../define/command-spec';
import type { CommandSpec, ParameterSpec } from '../define/command-spec';
import type { Table } from '../table/table';
import { Narrowing } from './choice';

type Why = Reason<Table>;

/** Which of a command's arguments is meant, and the values of those before it. */
interface Focus {
  readonly parameter: ParameterSpec;
  readonly earlier: readonly number[];
}

/** Runs a command's `allow` for one argument, to learn why it is refused or what it gives away. */
export class MoveExplainer implements Choice<Table> {
  /** The first reason that ruled the argument out, as a template. */
  refusal: string | undefined = undefined;
  /** Cards that the move proves are not in the pile that it is played from. */
  lacks = NO_CARDS;
  readonly parameter: ParameterSpec;
  private readonly choice: Narrowing;
  /** The candidates as the other seats can work them out. */
  private inQuestion = ANY_CARD;

  constructor(
    command: CommandSpec,
    private readonly table: Table,
    readonly argument: number,
    { parameter, earlier }: Focus = { parameter: command, earlier: [] },
  ) {
    this.parameter = parameter;
    this.choice = new Narrowing(command, table, parameter);
    this.choice.open();
    const isCandidate = this.choice.has(argument);
    if (!isCandidate && parameter.argument.kind === 'card')
      this.refusal = notHeld(parameter, parameter.argument.text(argument));
    else parameter.allow?.(table, this, earlier[0], earlier[1]);
    if (!isCandidate) this.refusal ??= outOfRange(parameter);
  }

  require(ok: boolean, why: Why): void {
    this.choice.require(ok, why);
    if (!ok) this.refuse(why);
  }

  only(set: CardSet, why: Why): void {
    this.choice.only(set, why);
    this.inQuestion = this.inQuestion.and(set);
    this.check(why);
  }

  ifAble(set: CardSet, why: Why): void {
    this.choice.ifAble(set, why);
    if (set.has(this.argument)) this.inQuestion = this.inQuestion.and(set);
    else this.lacks = this.lacks.or(this.inQuestion.and(set));
    this.check(why);
  }

  lacking(set: CardSet, why: Why): void {
    this.require(!this.table.hand.hasAny(set), why);
    if (this.parameter.from === undefined) this.lacks = this.lacks.or(set);
  }

  except(argument: number, why: Why): void {
    this.choice.except(argument, why);
    this.inQuestion = this.inQuestion.without(CardSet.of(argument));
    if (argument === this.argument) this.refuse(why);
  }

  where(test: (argument: number, t: Table) => boolean, why: Why): void {
    const wasCandidate = this.choice.has(this.argument);
    this.choice.where(test, why);
    // A test may read hidden cards, so nothing after it can be inferred.
    this.inQuestion = NO_CARDS;
    if (wasCandidate) this.check(why);
  }

  between(min: number, max: number, why: Why): void {
    this.choice.between(min, max, why);
    this.inQuestion = NO_CARDS;
    if (this.argument < min || this.argument > max) this.refuse(why);
  }

  private check(why: Why): void {
    if (!this.choice.has(this.argument)) this.refuse(why);
  }

  private refuse(why: Why): void {
    this.refusal ??= typeof why === 'string' ? why : why(this.table, this.argument);
  }
}

/** Explains a legal move: the command's own `allow`, and then that of each argument given. */
export function explainMove(command: CommandSpec, table: Table, argument: number): MoveExplainer[] {
  const { sets } = command;
  if (sets !== undefined) {
    const focus = sets.first && { parameter: sets.first, earlier: [] };
    return focus ? [new MoveExplainer(command, table, sets.firstIn(argument), focus)] : [];
  }
  if (command.packing === undefined) return [new MoveExplainer(command, table, argument)];
  const earlier = valuesOf(command, argument, table);
  const each = parametersOf(command).flatMap((parameter, i) =>
    earlier[i] === OMITTED
      ? []
      : [new MoveExplainer(command, table, earlier[i], { parameter, earlier })],
  );
  return [new MoveExplainer(command, table, 0), ...each];
}

export function notHeld({ from }: Pick<ParameterSpec, 'from'>, card: string): string {
  return from ? `${card} is not there to choose.` : `{You} {don't|doesn't} hold ${card}.`;
}

function outOfRange({ argument }: ParameterSpec): string {
  if (argument.kind !== 'number') return `Choose ${argument.wanted}.`;
  return `Choose a number from ${argument.min} to ${argument.max}.`;
}
