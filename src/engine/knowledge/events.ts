import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { EVERYONE } from '../../cards/pile';
import type { Pile, Taking } from '../../cards/pile';

/** A pile at the time of an event. */
export interface PileState {
  readonly id: number;
  readonly seenBy: number;
}

export interface CardMove {
  readonly kind: 'move';
  readonly card: Card;
  readonly from: PileState;
  readonly to: PileState;
  readonly taking: Taking;
  readonly emptied: boolean;
}

/** Something that happened to the cards. In a turning, `seats` gain or lose sight of the pile. */
export type CardEvent =
  | CardMove
  | { kind: 'reveal'; card: Card; at: PileState }
  | { kind: 'turn up' | 'turn down'; cards: readonly Card[]; at: PileState; seats: number }
  | { kind: 'lacks' | 'holds'; cards: CardSet; at: PileState }
  | { kind: 'shuffle' | 'tuck'; at: PileState };

export function stateOf(pile: Pile): PileState {
  return { id: pile.setup.id, seenBy: pile.seenBy };
}

/** The seats that saw which card moved. */
export function witnessesOf({ from, to, taking }: CardMove): number {
  return taking === 'openly' ? EVERYONE : from.seenBy | to.seenBy;
}
