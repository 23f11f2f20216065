// What the play of tricks keeps on the table, and what can be read from it.

import type { Card, Seat, Suit } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { FRENCH, NO_SUIT } from '../../cards/pack';
import type { CardPack } from '../../cards/pack';
import type { Pile } from '../../cards/pile';
import type { Choice, Command } from '../../engine/define/command';
import type { Display, Spot } from '../../engine/define/display';
import { GameError } from '../../engine/errors';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { cardVar, perSeat, seatVar, suitVar } from '../../engine/table/variables';
import type { VarsOf } from '../../engine/table/variables';
import { capitalized, counted } from '../../text/english';
import { NO_TRUMPS, Ranking } from './ranking';

/** The piles that `tricks` needs: `piles: { ...TRICK_PILES }`. */
export const TRICK_PILES = { trick: 'faceUp', won: 'faceUp each' } as const;

/** The variables that `tricks` keeps up to date: `vars: { ...TRICK_VARS }`. */
export const TRICK_VARS = {
  /** The tricks that are over, and how many of them each seat took. */
  tricks: 0,
  tricksWon: perSeat(0),
  /** Who leads to this trick, and who led to the one before. */
  leader: seatVar(0),
  lastLeader: seatVar(0),
  /** The suit led, the card that is winning the trick, and who played it. */
  led: suitVar(0),
  best: cardVar(),
  taker: seatVar(0),
  /** Whether the suit of `mustBreak` may be led. */
  broken: false,
  /** By seat, `1 << suit` for each suit that it has failed to follow. */
  voids: perSeat(0),
};

/** Any table that was declared with `TRICK_PILES` and `TRICK_VARS`. */
export type TrickTable = Table<VarsOf<typeof TRICK_VARS>, unknown, unknown> & {
  readonly trick: Pile;
  readonly won: readonly Pile[];
};

export type SeenTricks = Seen<TrickTable>;

/** Gives a seat the first lead. */
export function startTricks(t: TrickTable, leader: Seat): void {
  t.turn = t.vars.leader = leader;
}

export function hasShownOut(t: SeenTricks, seat: Seat, suit: Suit): boolean {
  return ((t.vars.voids[seat] >> suit) & 1) === 1;
}

/** The trick that was last taken, and who played each card. Before the first, both are empty. */
export function lastTrick(t: SeenTricks): { cards: Card[]; playedBy: Seat[] } {
  if (t.vars.tricks === 0) return { cards: [], playedBy: [] };
  const playedBy = t.seatsIn(t.vars.lastLeader).filter((seat) => !t.sitsOut[seat]);
  return { cards: [...t.won[t.vars.leader]].slice(-playedBy.length), playedBy };
}

/** For `display.middle`: the trick, with the last one beside it, or in its place at the end. */
export function trickSpots(t: SeenTricks): Spot[] {
  const trick: Spot = { label: 'Trick', cards: t.trick, style: 'trick' };
  if (t.vars.tricks === 0) return [trick];
  const last: Spot = { label: 'Last trick', ...lastTrick(t) };
  return t.roundOver ? [last] : [trick, { ...last, style: 'text' }];
}

/** A whole display to start from: the trick, the last trick, and how many each seat has won. */
export const trickDisplay: Display<SeenTricks> = {
  order: { aces: 'high' },
  middle: trickSpots,
  beside(t, seat) {
    const won = t.vars.tricksWon[seat];
    return won > 0 ? [{ label: 'Won', note: counted(won, 'trick'), style: 'text' }] : [];
  },
};

/** How a game's tricks differ from the plainest: follow suit, aces high, no trumps. */
export interface TrickRules<T extends TrickTable> {
  /** When cards are played. The default is every phase. */
  readonly phase?: T['phase'];
  /** The trump suit, or `NO_TRUMPS`. */
  trumps?(t: NoInfer<T>): Suit;
  /** Instead of `trumps`, if cards change suit or rank in another order. */
  ranking?(t: NoInfer<T>): Ranking;
  /** Whether players must follow suit if they can. The default is always. */
  mustFollow?(t: NoInfer<T>): boolean;
  /** Whether one who cannot follow must trump, and all must then beat the trick if they can. */
  readonly mustWin?: boolean;
  /** A suit that may not be led, from a hand with any other, until one has been played. */
  readonly mustBreak?: Suit;
  /** Whether a card of another suit breaks it too. */
  alsoBreaks?(t: NoInfer<T>, card: Card): boolean;
  /** Narrows the cards that may be led. */
  lead?(t: T, cards: Choice<T>): void;
  /** Narrows the cards that the others may play, after following suit. */
  follow?(t: T, cards: Choice<T>): void;
  /**
   * Says that no cards are drawn, and that the score depends only on who takes how many tricks and
   * which cards. One who holds only winners may then `claim`. If only some cards count, give those.
   */
  readonly claims?: true | ((t: NoInfer<T>) => CardSet);
  /** Announces the taker, while the trick is still on the table. */
  readonly says?: string | ((t: NoInfer<T>) => string);
  /** Called with the turn at the taker, and the trick in its `won` pile. */
  afterTrick?(t: T): void;
  /** Called when the taker has no card left to lead. The default ends the round. */
  afterLast?(t: T): void;
}

/**
 * The command that plays a card to a trick. It enforces following suit, passes by those who sit
 * out, narrates, and gives each trick and the next lead to its taker.
 * @example
 * commands: { play: tricks({ trumps: () => SPADES, mustBreak: SPADES, afterLast: score }) }
 */
export function tricks<T extends TrickTable>(rules: TrickRules<T>): Command<T> {
  const play = new TrickPlay(rules);
  return {
    key: 'd',
    phase: rules.phase,
    takes: 'card',
    help: 'play card C to the trick',
    ranking: (t) => play.rankingAt(t),
    settles: rules.claims && ((t, mayHold) => play.isSettled(t, mayHold)),
    allow: (t, cards) => (t.trick.size === 0 ? play.allowLead(t, cards) : play.allow(t, cards)),
    run: (t, card) => play.run(t, card),
  };
}

/** The variable holds only suits of the pack, so top trumps that are a suit of their own are none. */
function suitLed({ vars: { led }, layout }: TrickTable): Suit {
  return led === NO_SUIT ? layout.pack.extraSuit : led;
}

function whyBeat({ vars, layout }: TrickTable): string {
  return `{You} can beat ${layout.pack.text(vars.best)}, and so must.`;
}

/** What the play of tricks needs of a pack. Each ranking is made when it is first wanted. */
class PackInPlay {
  readonly plain: Ranking;
  readonly notBroken: string;
  readonly nowBroken: string;
  /** By the trump suit, plus one. */
  private readonly rankings: (Ranking | undefined)[];

  constructor(
    readonly pack: CardPack,
    mustBreak: Suit = NO_TRUMPS,
  ) {
    const name = pack.suitName(mustBreak);
    this.notBroken = `You can't lead ${name} until they are broken.`;
    this.nowBroken = `${capitalized(name)} are broken.`;
    this.rankings = new Array(pack.extraSuit + 1).fill(undefined);
    this.plain = this.ranking(NO_TRUMPS);
  }

  ranking(trumps: Suit): Ranking {
    return (this.rankings[trumps + 1] ??= new Ranking({ pack: this.pack, trumps }));
  }
}

class TrickPlay<T extends TrickTable> {
  private readonly varies: boolean;
  private inPlay: PackInPlay;

  constructor(private readonly rules: TrickRules<T>) {
    this.varies = (rules.ranking ?? rules.trumps) !== undefined;
    this.inPlay = new PackInPlay(FRENCH, rules.mustBreak);
  }

  allowLead(t: T, cards: Choice<T>): void {
    this.rules.lead?.(t, cards);
    if (!this.isUnbroken(t)) return;
    cards.ifAble(this.rankingAt(t).cardsOutside(this.rules.mustBreak!), this.packAt(t).notBroken);
  }

  allow(t: T, cards: Choice<T>): void {
    if (this.mustFollow(t)) cards.ifAble(this.rankingAt(t).cardsOf(suitLed(t)), this.whyFollow);
    if (this.rules.mustWin === true) this.allowWinners(t, cards);
    this.rules.follow?.(t, cards);
  }

  run(t: T, card: Card): void {
    const { trick, turn } = t;
    t.hand.moveLeavingGap(card, trick);
    if (trick.size === 1) this.lead(t, card);
    else this.follow(t, card);
    if (this.isUnbroken(t) && this.breaks(t, card)) {
      t.vars.broken = true;
      t.say(this.packAt(t).nowBroken, turn);
    }
    t.nextTurn();
    if (t.turn === t.vars.leader) this.take(t);
  }

  /** Whether every card that counts has been taken, or else every card of the mover's must win. */
  isSettled(t: T, mayHold: (seat: Seat) => CardSet): boolean {
    const { claims } = this.rules;
    const others = t.seatsIn().filter((seat) => seat !== t.turn);
    const theirs = others.flatMap((seat) => [...mayHold(seat)]);
    const counted = typeof claims === 'function' ? claims(t) : undefined;
    if (counted && ![...theirs, ...t.hand, ...t.trick].some((card) => counted.has(card)))
      return true;
    const ranking = this.rankingAt(t);
    const wins = (card: Card): boolean =>
      (t.trick.size === 0 || ranking.beats(card, t.vars.best)) &&
      !theirs.some((other) => ranking.beats(other, card));
    return [...t.hand].every(wins);
  }

  private allowWinners(t: T, cards: Choice<T>): void {
    const ranking = this.rankingAt(t);
    cards.ifAble(ranking.cardsOf(ranking.trumps), '{You} cannot follow suit, and so must trump.');
    cards.ifAble(ranking.above(t.vars.best), whyBeat);
  }

  private lead(t: T, card: Card): void {
    t.say('{You} lead{s} {card}.', t.turn, card);
    const led = this.rankingAt(t).suitOf(card);
    t.vars.led = led === t.layout.pack.extraSuit ? NO_SUIT : led;
    t.vars.best = card;
    t.vars.leader = t.vars.taker = t.turn;
  }

  private follow(t: T, card: Card): void {
    const { vars, turn } = t;
    const ranking = this.rankingAt(t);
    const led = suitLed(t);
    t.say('{You} play{s} {card}.', turn, card);
    if (ranking.suitOf(card) !== led && this.mustFollow(t)) vars.voids[turn] |= 1 << led;
    if (!ranking.beats(card, vars.best)) return;
    vars.best = card;
    vars.taker = turn;
  }

  private take(t: T): void {
    const { vars } = t;
    const { says = '{You} take{s} the trick.' } = this.rules;
    t.turn = vars.taker;
    t.say(says);
    t.pause();
    t.trick.moveAll(t.won[t.turn]);
    vars.lastLeader = vars.leader;
    vars.leader = t.turn;
    vars.tricks++;
    vars.tricksWon[t.turn]++;
    this.rules.afterTrick?.(t);
    if (t.hand.size > 0 || t.roundOver) return;
    if (this.rules.afterLast === undefined) t.endRound();
    else this.rules.afterLast(t);
  }

  rankingAt(t: T): Ranking {
    return this.varies ? this.rankingNow(t) : this.packAt(t).plain;
  }

  private rankingNow(t: T): Ranking {
    const { rules } = this;
    if (rules.ranking === undefined) return this.packAt(t).ranking(rules.trumps!(t) ?? NO_TRUMPS);
    const ranking = rules.ranking(t);
    if (ranking.faces === t.layout.pack) return ranking;
    throw new GameError("Give the Ranking the game's pack: new Ranking({ pack }).");
  }

  private packAt(t: T): PackInPlay {
    return t.layout.pack === this.inPlay.pack ? this.inPlay : this.takeUp(t.layout.pack);
  }

  /** Kept apart, so that `packAt` is small enough to vanish from a playout. */
  private takeUp(pack: CardPack): PackInPlay {
    return (this.inPlay = new PackInPlay(pack, this.rules.mustBreak));
  }

  private mustFollow(t: T): boolean {
    return this.rules.mustFollow?.(t) ?? true;
  }

  private isUnbroken(t: T): boolean {
    return this.rules.mustBreak !== undefined && t.vars.broken === false;
  }

  private breaks(t: T, card: Card): boolean {
    const { rules } = this;
    return (
      this.rankingAt(t).suitOf(card) === rules.mustBreak || (rules.alsoBreaks?.(t, card) ?? false)
    );
  }

  /** Names a card that has changed suit, since that is what a player will have overlooked. */
  private readonly whyFollow = (t: T, tried: Card): string => {
    const ranking = this.rankingAt(t);
    const led = suitLed(t);
    const followers = [...t.hand].filter((card) => ranking.suitOf(card) === led);
    const changed = [t.trick.at(0), tried, ...followers].find(
      (card) => ranking.isTrump(card) && ranking.suitOf(card) !== ranking.faces.suitOf(card),
    );
    const note = changed === undefined ? '' : ` ${ranking.faces.text(changed)} is a trump.`;
    return `{You} must follow suit: ${ranking.nameOf(led)}.${note}`;
  };
}
