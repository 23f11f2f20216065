import { cardText } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { Narrowing } from './choice';
import type { Choice, Reason } from './choice';
import type { CommandSpec } from '../define/command';
import type { Table } from './table';

type Why = Reason<Table>;

const NO_CARDS = CardSet.of();
const ANY_CARD = CardSet.where(() => true);

/** Runs a command's `allow` for one argument, to learn why it is refused or what it gives away. */
export class MoveExplainer implements Choice<Table> {
  /** The first reason that ruled the argument out, as a template. */
  refusal: string | undefined = undefined;
  /** Cards that the move proves are not in the pile that it is played from. */
  lacks = NO_CARDS;
  private readonly choice: Unnarrowed;
  /** The candidates as the other seats can work them out. */
  private inQuestion = ANY_CARD;

  constructor(
    command: CommandSpec,
    private readonly table: Table,
    private readonly argument: number,
  ) {
    this.choice = new Unnarrowed(command, table);
    const isCandidate = this.choice.has(argument);
    if (!isCandidate && command.argument.kind === 'card') this.refusal = notHeld(command, argument);
    else command.allow?.(table, this);
    if (!isCandidate) this.refusal ??= outOfRange(command);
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
    if (this.choice.command.from === undefined) this.lacks = this.lacks.or(set);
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

/** A choice that still has every candidate. */
class Unnarrowed extends Narrowing {
  constructor(command: CommandSpec, table: Table) {
    super(command, table);
    this.openUp();
  }
}

function notHeld({ from }: CommandSpec, card: number): string {
  return from ? `${cardText(card)} is not there to choose.` : `You don't hold ${cardText(card)}.`;
}

function outOfRange({ argument }: CommandSpec): string {
  if (argument.kind !== 'number') return `Choose ${argument.wanted}.`;
  return `Choose a number from ${argument.min} to ${argument.max}.`;
}
