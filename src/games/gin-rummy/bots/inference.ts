import { CardSet, deadwoodAfterDiscard, deadwoodOf, pipsOf, unmeldedOf } from '../../../authoring';
import type { Card, Situation } from '../../../authoring';
import type { Table } from '../table';
import { isWorthTaking, minus, plus, wouldMeld } from './heuristics';
import { EAGER_TURNS, chanceOfPatience } from './patience';
import { turnsOf } from './turns';
import type { Turn } from './turns';

// How likely each kind of play is, beside the obvious one. None is zero: people do odd things.
/** Taking a face-up card that makes no meld, or leaving one that does. */
const ODD_DRAW = 0.03;
/** Taking or leaving a card that melds only at the cost of another meld. */
const DOUBTFUL_DRAW = 0.5;
/** By how much more deadwood a discard leaves than it need have. */
const ODD_DISCARD = Array.from({ length: 100 }, (_, extra) =>
  extra === 0 ? 1 : 0.1 * Math.exp(-extra / 3) + 0.0001,
);
/** Playing on with a hand that could knock: in the first turns, and later for an eager player. */
const EARLY_KNOCK_DECLINED = 0.15;
const LATE_KNOCK_DECLINED = 0.03;
const GIN_DECLINED = 0.001;

/** The chance that a pick went into the hand, so that an earlier hand was not what it is now. */
const PICK_KEPT = 0.08;
/** What a turn's play is taken to have, on a hand that is not known. */
const UNEXPLAINED = 0.25;

const BY_PIPS = Array.from({ length: 11 }, (_, pips) => CardSet.where((c) => pipsOf(c) === pips));

/** How likely the other player was to take, leave and throw what they did, with each hand. */
export class Inference {
  /** The latest first. */
  private readonly turns: readonly Turn[];
  private readonly played: number;
  private readonly knockLimit: number;
  private readonly earlierPatience: number;

  constructor(situation: Situation<Table>) {
    const { t } = situation;
    this.turns = turnsOf(situation)
      .filter(({ seat }) => seat !== t.seat)
      .reverse();
    this.played = this.turns.filter(({ draw }) => draw !== 'pass').length;
    this.knockLimit = t.options.knock;
    this.earlierPatience = chanceOfPatience(situation);
  }

  /** The chance that they are holding out for gin, if this is their hand. */
  patience(hand: CardSet): number {
    const hasHeldOut = this.played > EAGER_TURNS;
    return this.earlierPatience / (hasHeldOut ? this.likelihoodOfPlayingOn(hand) : 1);
  }

  /**
   * Takes their turns back. A picked card is taken for the one that was thrown, and since it may
   * have been another, the turns before each pick count for less.
   */
  likelihood(held: CardSet): number {
    let [hand, trust, likelihood] = [held, 1, this.likelihoodOfPlayingOn(held)];
    for (const { draw, offered, discarded } of this.turns) {
      let ofTurn = 1;
      if (draw !== 'pass') {
        const eleven = plus(hand, discarded);
        ofTurn = likelihoodOfDiscard(eleven, discarded, deadwoodAfterDiscard(eleven));
        if (draw === 'hit') hand = minus(eleven, offered);
      }
      ofTurn *= likelihoodOfDraw(hand, offered, draw === 'hit');
      likelihood *= draw === 'hit' ? ofTurn : trust * ofTurn + (1 - trust) * UNEXPLAINED;
      if (draw === 'pick') trust *= 1 - PICK_KEPT;
    }
    return likelihood;
  }

  private likelihoodOfPlayingOn(hand: CardSet): number {
    const { played } = this;
    if (played === 0 || deadwoodOf(hand) > this.knockLimit) return 1;
    if (played <= EAGER_TURNS) return EARLY_KNOCK_DECLINED;
    return this.earlierPatience + (1 - this.earlierPatience) * LATE_KNOCK_DECLINED;
  }
}

function likelihoodOfDraw(hand: CardSet, offered: Card, isTaken: boolean): number {
  if (!wouldMeld(hand, offered)) return isTaken ? ODD_DRAW : 1;
  if (!isWorthTaking(hand, offered)) return DOUBTFUL_DRAW;
  return isTaken ? 1 : ODD_DRAW;
}

/** `least` is the deadwood that the best discard would leave. */
function likelihoodOfDiscard(hand: CardSet, card: Card, least: number): number {
  const equals = Math.max(1, unmeldedOf(hand).and(BY_PIPS[pipsOf(card)]).size);
  return ((least === 0 ? GIN_DECLINED : 1) * ODD_DISCARD[deadwoodOf(hand, card) - least]) / equals;
}
