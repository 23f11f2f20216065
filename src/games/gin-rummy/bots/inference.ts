import {
  CardSet,
  NO_CARD,
  deadwoodAfterDiscard,
  deadwoodOf,
  pipsOf,
  unmeldedOf,
} from '../../../authoring';
import type { Card, Random, Situation } from '../../../authoring';
import { HAND_SIZE } from '../table';
import type { Table } from '../table';
import { isWorthTaking, minus, plus, unseenBy, wouldMeld } from './heuristics';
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

/** Exchanges tried before the first guess, and between one guess and the next. */
const WARM_UP = 1000;
const STRIDE = 12;

const NO_CARDS = CardSet.of();
const BY_PIPS = Array.from({ length: 11 }, (_, pips) => CardSet.where((c) => pipsOf(c) === pips));

/**
 * Guesses the other player's hand. A guess is a sequence: the ten cards dealt to them, then each
 * card that they picked. Replaying their turns with it shows how well it explains what they took,
 * left and threw. Cards are exchanged at random (the Metropolis method), so that each sequence
 * comes up as often as it is likely.
 */
export class HandSampler {
  /** Their hand now, by the current sequence. */
  hand = NO_CARDS;
  /** The chance that they are holding out for gin, if that is their hand. */
  patience = 0;
  private readonly earlierPatience: number;
  /** The sequence, and then the cards that it leaves in the deck. */
  private readonly cards: Card[];
  /** The length of the sequence. */
  private readonly received: number;
  /** Cards in every sequence, because they have since been discarded. */
  private readonly shown: CardSet;
  private readonly turns: readonly Turn[];
  private readonly knockLimit: number;
  private readonly random: Random;
  private likelihood = 0;

  constructor(situation: Situation<Table>) {
    const { t, random } = situation;
    this.turns = turnsOf(situation).filter(({ seat }) => seat !== t.seat);
    this.knockLimit = t.options.knock;
    this.random = random;
    this.earlierPatience = chanceOfPatience(situation);
    const { known, taken } = knownCardsOf(this.turns);
    const unknown = shuffle([...unseenBy(t).without(taken)], random);
    this.cards = [...known.map((card) => card || (unknown.pop() as Card)), ...unknown];
    this.received = known.length;
    this.shown = CardSet.of(...known);
    this.adoptIfAbove(0);
    for (let tries = 0; tries < WARM_UP; tries++) this.tryExchange();
  }

  /** Moves on to another guess at `hand`, and returns a shuffled deck to go with it. */
  guessAgain(): Card[] {
    for (let tries = 0; tries < STRIDE; tries++) this.tryExchange();
    return shuffle(this.cards.slice(this.received), this.random);
  }

  private tryExchange(): void {
    const { cards, random, received } = this;
    const a = random.below(received);
    const b = random.below(cards.length);
    if (a < HAND_SIZE && b < HAND_SIZE) return;
    if (b >= received && this.shown.has(cards[a])) return;
    swap(cards, a, b);
    if (!this.adoptIfAbove(this.likelihood * random.fraction())) swap(cards, a, b);
  }

  /** Replays their turns by the sequence in `cards`, giving up once it is too unlikely. */
  private adoptIfAbove(bar: number): boolean {
    let hand = NO_CARDS;
    let next = 0;
    let played = 0;
    let likelihood = 1;
    let eagerness = 1 - this.earlierPatience;
    while (next < HAND_SIZE) hand = plus(hand, this.cards[next++]);
    for (const { draw, offered, discarded } of this.turns) {
      likelihood *= likelihoodOfDraw(hand, offered, draw === 'hit');
      if (draw === 'pass') continue;
      hand = plus(hand, draw === 'hit' ? offered : this.cards[next++]);
      if (likelihood < bar || !hand.has(discarded)) return false;
      const least = deadwoodAfterDiscard(hand);
      likelihood *= likelihoodOfDiscard(hand, discarded, least);
      if (played++ < EAGER_TURNS && least <= this.knockLimit) likelihood *= EARLY_KNOCK_DECLINED;
      else if (least <= this.knockLimit) eagerness *= LATE_KNOCK_DECLINED;
      hand = minus(hand, discarded);
    }
    likelihood *= this.earlierPatience + eagerness;
    if (likelihood < bar) return false;
    this.hand = hand;
    this.likelihood = likelihood;
    this.patience = this.earlierPatience / (this.earlierPatience + eagerness);
    return true;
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

/** Gives the opponent a hand that explains what they have taken, left and thrown. */
export function redeal(situation: Situation<Table>): (t: Table) => void {
  const sampler = new HandSampler(situation);
  return (t) => {
    const theirs = t.hands[t.seatAfter(situation.t.seat)];
    sampler.guessAgain();
    theirs.moveAll(t.deck);
    for (const card of sampler.hand) t.deck.move(card, theirs);
    t.deck.shuffle(situation.random);
  };
}

/**
 * A sequence with `NO_CARD` for each card that is still unseen, in which every discard arrived as
 * late as it could have. Also the face-up cards that they took and still hold.
 */
function knownCardsOf(turns: readonly Turn[]): { known: Card[]; taken: CardSet } {
  const known = new Array<Card>(HAND_SIZE).fill(NO_CARD);
  let taken = NO_CARDS;
  for (const { draw, offered, discarded } of turns) {
    if (draw === 'pass') continue;
    if (draw === 'hit') taken = plus(taken, offered);
    else known.push(NO_CARD);
    if (taken.has(discarded)) taken = minus(taken, discarded);
    else known[known.lastIndexOf(NO_CARD)] = discarded;
  }
  return { known, taken };
}

function swap(cards: Card[], a: number, b: number): void {
  const card = cards[a];
  cards[a] = cards[b];
  cards[b] = card;
}

function shuffle(cards: Card[], random: Random): Card[] {
  for (let last = cards.length - 1; last > 0; last--) swap(cards, last, random.below(last + 1));
  return cards;
}
