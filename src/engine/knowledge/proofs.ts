// What an open move proves. To learn what its maker must hold, its `allow` is put to a stand-in for
// the hand, which says that it has none of whatever it is asked about. If the move is then refused,
// so it would be for every hand with none of those cards. The real hand is never consulted.

import type { Card, Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile, PileListener } from '../../cards/pile';
import type { Choice } from '../define/command';
import { OMITTED, parametersOf, sourcesOf, valuesOf } from '../define/command-spec';
import type { CommandSpec, ParameterSpec } from '../define/command-spec';
import { explainMove } from '../run/move-explainer';
import { ConcealedPile, alwaysSeen } from '../table/seen';
import type { Table } from '../table/table';

/** Answers the questions that name their cards. Any other throws, as a hidden pile does. */
class LackingHand extends ConcealedPile {
  asked = CardSet.of();

  override readonly has = (card: Card): boolean => this.hasAny(CardSet.of(card));
  override readonly count = (set: CardSet): number => Number(this.hasAny(set));
  override readonly hasAny = (set: CardSet): boolean => {
    this.asked = this.asked.or(set);
    return false;
  };
}

/** Follows one candidate through an `allow`. Ignoring a way to refuse it only proves less. */
class Trial implements Choice<Table> {
  /** The cards that had been asked about when it was first refused. */
  required: CardSet | undefined = undefined;

  constructor(
    private readonly t: Table,
    private readonly hand: LackingHand,
    private readonly argument: number,
  ) {}

  require(ok: boolean): void {
    if (!ok) this.required ??= this.hand.asked;
  }

  except(argument: number): void {
    this.require(argument !== this.argument);
  }

  where(test: (argument: number, t: Table) => boolean): void {
    this.require(test(this.argument, this.t));
  }

  between(min: number, max: number): void {
    this.require(this.argument >= min && this.argument <= max);
  }

  only(): void {}
  ifAble(): void {}
  lacking(): void {}
}

export class Proofs {
  private readonly views: { t: Table; hand: LackingHand }[] = [];

  constructor(private readonly table: Table) {}

  /** Tells what a move that is about to run proves: the cards that it names, a void, a card required. */
  publish(command: CommandSpec, argument: number, listener: PileListener): void {
    const { table } = this;
    if (command.declared.secret) return;
    // An earlier move of a simultaneous phase may have changed the table since this was chosen.
    const held = this.required(command, argument).filter((cards) => table.hand.hasAny(cards));
    for (const cards of held) listener.affirmed(cards, table.hand);
    for (const { parameter, lacks, argument: value } of explainMove(command, table, argument)) {
      const sources = sourcesOf(parameter, table);
      if (lacks.size > 0) for (const source of sources) listener.denied(lacks, source);
      if (parameter.argument.kind === 'card') reveal(value, sources, listener);
    }
    for (const card of command.sets?.cardsIn(argument) ?? [])
      reveal(card, sourcesOf(command, table), listener);
  }

  /** Sets of which the mover must hold at least one card each, for this move to be legal. */
  private required(command: CommandSpec, argument: number): CardSet[] {
    if (command.sets || command.argument.kind === 'card') return [];
    const values = valuesOf(command, argument, this.table);
    const sets = parametersOf(command).map((each, i) => this.by(each, values[i], values));
    if (!parametersOf(command).includes(command)) sets.push(this.by(command, 0, []));
    return sets.filter((set) => set !== undefined).filter((set) => set.size > 0);
  }

  private by(parameter: ParameterSpec, value: number, earlier: number[]): CardSet | undefined {
    // A card that is named is shown, which says more.
    if (!parameter.allow || parameter.argument.kind === 'card' || value === OMITTED) return;
    const { t, hand } = (this.views[this.table.turn] ??= this.viewFor(this.table.turn));
    hand.asked = CardSet.of();
    const trial = new Trial(t, hand, value);
    try {
      parameter.allow(t, trial, earlier[0], earlier[1]);
    } catch {
      // It asked something that the stand-in cannot answer, so nothing more is proved.
    }
    return trial.required;
  }

  private viewFor(seat: Seat): { t: Table; hand: LackingHand } {
    const hand = new LackingHand(this.table.hands[seat]);
    const t = alwaysSeen(this.table, seat) as unknown as Table;
    const hands = (t.hands as readonly Pile[]).with(seat, hand as unknown as Pile);
    return { t: Object.assign(t, { hand, hands }), hand };
  }
}

function reveal(card: Card, piles: readonly Pile[], listener: PileListener): void {
  const holder = piles.find((pile) => pile.has(card));
  if (holder) listener.revealed(card, holder);
}
