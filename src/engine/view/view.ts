import { NO_CARD, cardText } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import { mapPiles } from '../define/layout';
import type { Knowledge } from '../knowledge/memory';
import type { Step } from '../knowledge/trail';
import { storedValues } from '../define/options';
import type { OptionValues } from '../define/options';
import { NO_MOVE } from '../run/runner';
import type { Runner } from '../run/runner';
import { arrangeHand } from './scene';
import { sees } from '../knowledge/seen';
import type { PastMove } from '../define/strategy';
import type { Vars } from '../run/variables';

/** A pile's cards, top last. A card that the seat cannot see is `null`. */
export type PileView = (string | null)[];

/** What one seat may know, as plain JSON. */
export interface View {
  readonly game: string;
  readonly seat: Seat;
  /** Counts from 1. */
  readonly round: number;
  readonly phase: string;
  /** `null` once the round is over. */
  readonly turn: Seat | null;
  readonly dealer: Seat;
  /** The seat's own cards, as the table shows them. */
  readonly hand: string[];
  /** `deck`, `hands` and the game's own. A pile that each seat has is a list by seat. */
  readonly piles: Record<string, PileView | PileView[]>;
  readonly scores: number[];
  /** Awarded in this round. */
  readonly points: number[];
  readonly out: boolean[];
  readonly sitsOut: boolean[];
  /** The seats whose simultaneous choice is in, but not yet shown. */
  readonly chosen: Seat[];
  readonly vars: Vars;
  readonly lasting: Vars;
  readonly options: OptionValues;
}

/** A view, with all that the seat remembers: what a bot decides from. Plain JSON. */
export interface Observation extends View {
  /** Empty unless it is this seat's turn. */
  readonly legal: string[];
  readonly history: readonly PastMove[];
  /** @internal The piles again, by id, for rebuilding a table. */
  readonly position: Knowledge & {
    readonly cards: readonly (readonly Card[])[];
    readonly seenBy: readonly number[];
    readonly rulesVersion: number;
    readonly trail: readonly Step[];
    readonly visited: readonly number[];
  };
}

export function viewOf(runner: Runner, seat: Seat): View {
  const { table: t, game, sealed } = runner;
  const texts = (pile: Pile): PileView =>
    cardsSeen(pile, seat).map((card) => (card === NO_CARD ? null : cardText(card)));
  return {
    game: game.id,
    seat,
    round: t.round,
    phase: t.phase,
    turn: t.roundOver ? null : t.turn,
    dealer: t.dealer.seat,
    hand: arrangeHand(game, runner.seenBy(seat), seat).flat().map(cardText),
    piles: mapPiles(t, texts),
    scores: [...t.scores],
    points: [...t.points],
    out: [...t.out],
    sitsOut: [...t.sitsOut],
    chosen: sealed.flatMap((move, each) => (move === NO_MOVE ? [] : [each])),
    vars: t.roundVariables.snapshot(),
    lasting: t.matchVariables.snapshot(),
    options: storedValues(t.options),
  };
}

export function cardsSeen(pile: Pile, seat: Seat): Card[] {
  return sees(seat, pile.seenBy) ? [...pile] : new Array<Card>(pile.size).fill(NO_CARD);
}
