import { NO_CARD, deadwoodOf } from '../../../authoring';
import type { Card, CardSet } from '../../../authoring';
import { pointsOfKnock } from '../scoring';
import { DEAD_CARDS, TURN_LIMIT } from '../table';
import type { Options, Seen } from '../table';
import { isWorthTaking, minus, plainDiscard, plus, soundDiscard, wouldMeld } from './heuristics';

/** After this many turns, waiting for gin or an undercut pays better than a knock. */
const EARLY_TURNS = 4;

/** A position as one seat knows it, with a guess at the rest. */
interface Guess {
  readonly mine: CardSet;
  readonly theirs: CardSet;
  readonly unseen: CardSet;
  readonly deck: readonly Card[];
}

/**
 * Plays the rest of a round by rules of thumb. Each method makes a move and returns my points, or
 * if negative theirs. The players draw from opposite ends of the deck, which changes no odds: two
 * moves tried on one guess then meet the same luck, and far fewer guesses tell them apart.
 */
export class Rollout {
  private readonly options: Options;
  private readonly deck: readonly Card[];
  private mine: CardSet;
  private theirs: CardSet;
  private unseen: CardSet;
  private upcard: Card;
  private turns: number;
  private top: number;
  private bottom = 0;
  private readonly theyKnockAt: number;

  constructor(t: Seen, { mine, theirs, unseen, deck }: Guess) {
    const { knock } = (this.options = t.options);
    this.deck = deck;
    this.mine = mine;
    this.theirs = theirs;
    this.unseen = unseen;
    this.upcard = t.discard.top;
    this.turns = t.vars.turns;
    this.top = deck.length;
    // A player who could have knocked already is waiting for gin.
    this.theyKnockAt = this.turns > 0 && deadwoodOf(theirs) <= knock ? 0 : knock;
  }

  hit(): number {
    this.mine = plus(this.mine, this.upcard);
    return this.finishTurn(this.upcard);
  }

  pick(): number {
    const card = this.deck[--this.top];
    this.mine = plus(this.mine, card);
    this.unseen = minus(this.unseen, card);
    return this.finishTurn(NO_CARD);
  }

  discard(card: Card): number {
    this.mine = minus(this.mine, card);
    return this.voids(card) ? 0 : this.theirTurn();
  }

  knock(card: Card): number {
    return pointsOfKnock(minus(this.mine, card), this.theirs, this.options);
  }

  /** As the non-dealer, who must pick if they pass too. */
  passFirst(): number {
    return wouldMeld(this.theirs, this.upcard) ? this.theirTurn() : this.pick();
  }

  theirTurn(): number {
    const taken = wouldMeld(this.theirs, this.upcard) ? this.upcard : NO_CARD;
    const eleven = plus(this.theirs, taken || this.deck[this.bottom++]);
    const card = plainDiscard(eleven, taken);
    this.theirs = minus(eleven, card);
    if (deadwoodOf(this.theirs) <= this.theyKnockAt) {
      return -pointsOfKnock(this.theirs, this.mine, this.options);
    }
    if (this.voids(card)) return 0;
    this.unseen = minus(this.unseen, card);
    return isWorthTaking(this.mine, card) ? this.hit() : this.pick();
  }

  private finishTurn(taken: Card): number {
    const card = soundDiscard(this.mine, taken, this.unseen, this.turns);
    const knockAt = this.turns < EARLY_TURNS ? this.options.knock : 0;
    return deadwoodOf(this.mine, card) <= knockAt ? this.knock(card) : this.discard(card);
  }

  /** Ends a turn with this discard, and says whether that makes the round void. */
  private voids(discard: Card): boolean {
    this.upcard = discard;
    return ++this.turns >= TURN_LIMIT || this.top - this.bottom <= DEAD_CARDS;
  }
}
