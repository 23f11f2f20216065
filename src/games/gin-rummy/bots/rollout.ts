import { NO_CARD, deadwoodOf } from '../../../authoring';
import type { Card, CardSet } from '../../../authoring';
import { isBigGin, pointsOfKnock } from '../scoring';
import { DEAD_CARDS, TURN_LIMIT } from '../table';
import type { Options, Seen } from '../table';
import {
  GIN,
  LOW_DEADWOOD,
  isWorthTaking,
  minus,
  plainDiscard,
  plus,
  soundDiscard,
  wouldMeld,
} from './heuristics';
import { EAGER_TURNS } from './patience';

/** After this many turns, waiting for gin or an undercut pays better than a knock. */
const EARLY_TURNS = { againstEager: 4, againstPatient: 8 };

/** A position as one seat knows it, with a guess at the rest. */
interface Guess {
  readonly mine: CardSet;
  readonly theirs: CardSet;
  readonly unseen: CardSet;
  readonly deck: readonly Card[];
  /** Whether they hold out for gin, and take only the cards that help them to it. */
  readonly isPatient: boolean;
}

/** Is told of each move, with the card that it takes or throws. */
type Listener = (isMine: boolean, command: string, card: Card) => void;

/**
 * Plays the rest of a round by rules of thumb. Each method makes a move and returns my points, or
 * if negative theirs. The players draw from opposite ends of the deck, which changes no odds: two
 * moves tried on one guess then meet the same luck, and far fewer guesses tell them apart.
 *
 * For speed it states the turns again, on sets of cards. A test replays its moves on the real rules.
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
  private readonly isFirstOffer: boolean;
  private readonly isPatient: boolean;

  constructor(
    t: Seen,
    { mine, theirs, unseen, deck, isPatient }: Guess,
    private readonly onMove?: Listener,
  ) {
    this.options = t.options;
    this.deck = deck;
    this.mine = mine;
    this.theirs = theirs;
    this.unseen = unseen;
    this.upcard = t.discard.top;
    this.turns = t.vars.turns;
    this.top = deck.length;
    this.isFirstOffer = t.vars.passes === 0;
    this.isPatient = isPatient;
  }

  hit(): number {
    this.onMove?.(true, 'hit', this.upcard);
    this.mine = plus(this.mine, this.upcard);
    return this.finishTurn(this.upcard);
  }

  pick(): number {
    const card = this.deck[--this.top];
    this.onMove?.(true, 'pick', card);
    this.mine = plus(this.mine, card);
    this.unseen = minus(this.unseen, card);
    return this.finishTurn(NO_CARD);
  }

  discard(card: Card): number {
    this.onMove?.(true, 'discard', card);
    this.mine = minus(this.mine, card);
    if (this.voids(card)) return 0;
    return this.theirTurn(this.theyWant(card) ? card : NO_CARD);
  }

  knock(card: Card): number {
    this.onMove?.(true, 'knock', card);
    return this.showdown(this.mine, card, this.theirs);
  }

  /** Once both have passed, the one who passed first must pick. */
  pass(): number {
    this.onMove?.(true, 'pass', NO_CARD);
    if (!this.isFirstOffer) return this.theirTurn(NO_CARD);
    if (this.theyWant(this.upcard)) return this.theirTurn(this.upcard);
    this.onMove?.(false, 'pass', NO_CARD);
    return this.pick();
  }

  private theyWant(card: Card): boolean {
    return this.isPatient ? isWorthTaking(this.theirs, card) : wouldMeld(this.theirs, card);
  }

  /** `taken` is the face-up card, or `NO_CARD` if they pick. */
  private theirTurn(taken: Card): number {
    const drawn = taken || this.deck[this.bottom++];
    this.onMove?.(false, taken ? 'hit' : 'pick', drawn);
    const eleven = plus(this.theirs, drawn);
    const card = plainDiscard(eleven, taken);
    this.theirs = minus(eleven, card);
    const holdsOut = this.isPatient && this.turns >= 2 * EAGER_TURNS;
    const knocks = deadwoodOf(this.theirs) <= (holdsOut ? 0 : this.options.knock);
    this.onMove?.(false, knocks ? 'knock' : 'discard', card);
    if (knocks) return -this.showdown(eleven, card, this.mine);
    if (this.voids(card)) return 0;
    this.unseen = minus(this.unseen, card);
    return isWorthTaking(this.mine, card) ? this.hit() : this.pick();
  }

  private finishTurn(taken: Card): number {
    const { isPatient, turns } = this;
    const card = soundDiscard(this.mine, taken, this.unseen, turns, isPatient ? GIN : LOW_DEADWOOD);
    const earlyTurns = isPatient ? EARLY_TURNS.againstPatient : EARLY_TURNS.againstEager;
    const knockAt = turns < earlyTurns ? this.options.knock : 0;
    return deadwoodOf(this.mine, card) <= knockAt ? this.knock(card) : this.discard(card);
  }

  private showdown(eleven: CardSet, discard: Card, defender: CardSet): number {
    const shown = isBigGin(eleven, this.options) ? eleven : minus(eleven, discard);
    return pointsOfKnock(shown, defender, this.options);
  }

  /** Ends a turn with this discard, and says whether that makes the round void. */
  private voids(discard: Card): boolean {
    this.upcard = discard;
    return ++this.turns >= TURN_LIMIT || this.top - this.bottom <= DEAD_CARDS;
  }
}
