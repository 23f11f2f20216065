// Deals the opponents holdings from their ranges, finishes the board, and sees who would win.

import { pokerValue } from '../../../authoring';
import type { Card, Random } from '../../../authoring';
import { FULL_BOARD } from '../rules';
import type { Seen } from '../rules';
import { PACK, holdings } from './holdings';
import type { Holding } from './holdings';
import { holdingOf } from './normal';

/** How one opponent stands in each of the deals. */
export interface Standings {
  /** How far down its own range its holding is: 0 for the best, 1 for the worst. */
  readonly depths: Float64Array;
  /** Above 0 if it beats the player, and 0 if they tie. */
  readonly leads: Int32Array;
}

/** If ranges are so alike that their holdings keep clashing, the next one that fits is taken. */
const MOST_REDRAWS = 20;

class Sampler {
  /** For each card, the last deal in which it was taken. */
  private readonly takenIn = new Int32Array(64).fill(-1);
  private readonly all = holdings();
  private readonly seen: readonly Card[];
  /** Two places for a holding, and then the board. */
  private readonly cards: Card[];
  private deal = -1;

  constructor(
    private readonly t: Seen,
    private readonly order: readonly number[],
    private readonly random: Random,
  ) {
    this.seen = [...t.hand, ...t.board];
    this.cards = Array.from({ length: 2 + FULL_BOARD }, (_, i) => t.board.at(i - 2));
  }

  startDeal(): void {
    this.deal++;
    for (const card of this.seen) this.takenIn[card] = this.deal;
  }

  /** Takes the holding at one of these places in the order: number `first`, unless it clashes. */
  draw(places: Int16Array, first: number): number {
    for (let tries = 0, place = places[first]; ; tries++) {
      const holding = this.holdingAt(place);
      if (!this.isTaken(holding[0]) && !this.isTaken(holding[1])) {
        this.takenIn[holding[0]] = this.takenIn[holding[1]] = this.deal;
        return place;
      }
      place =
        tries < MOST_REDRAWS
          ? places[this.random.below(places.length)]
          : (place + 1) % this.order.length;
    }
  }

  holdingAt(place: number): Holding {
    return this.all[this.order[place]];
  }

  finishBoard(): void {
    for (let dealt = this.t.board.size; dealt < FULL_BOARD;) {
      const card = PACK[this.random.below(PACK.length)];
      if (this.isTaken(card)) continue;
      this.takenIn[card] = this.deal;
      this.cards[2 + dealt++] = card;
    }
  }

  valueOf(holding: Holding): number {
    this.cards[0] = holding[0];
    this.cards[1] = holding[1];
    return pokerValue(this.cards);
  }

  private isTaken(card: Card): boolean {
    return this.takenIn[card] === this.deal;
  }
}

/** Places at even steps down a range, shuffled: a fairer sample than independent draws would be. */
function spreadOver(depths: Float64Array, count: number, random: Random): Int16Array {
  const places = new Int16Array(count);
  const offset = random.fraction();
  for (let i = 0, place = 0; i < count; i++) {
    while (depths[place] < (i + offset) / count) place++;
    const other = random.below(i + 1);
    places[i] = places[other];
    places[other] = place;
  }
  return places;
}

/** Each of the `ranges` is as `Range.depths` gives it. */
export function sampleShowdowns(
  { t, random }: { readonly t: Seen; readonly random: Random },
  ranges: readonly Float64Array[],
  order: readonly number[],
  deals: number,
): Standings[] {
  const sampler = new Sampler(t, order, random);
  const holding = holdingOf(t);
  const spreads = ranges.map((depths) => spreadOver(depths, deals, random));
  const standings = ranges.map(() => noStandings(deals));
  const places = ranges.map(() => 0);
  for (let deal = 0; deal < deals; deal++) {
    sampler.startDeal();
    for (let i = 0; i < places.length; i++) places[i] = sampler.draw(spreads[i], deal);
    sampler.finishBoard();
    const own = sampler.valueOf(holding);
    for (let i = 0; i < places.length; i++) {
      standings[i].depths[deal] = ranges[i][places[i]];
      standings[i].leads[deal] = sampler.valueOf(sampler.holdingAt(places[i])) - own;
    }
  }
  return standings;
}

function noStandings(deals: number): Standings {
  return { depths: new Float64Array(deals), leads: new Int32Array(deals) };
}

/** The player's mean share of the pot if nobody folds. */
export function chanceOfWinning(standings: readonly Standings[]): number {
  const { length } = standings[0].leads;
  let won = 0;
  for (let deal = 0; deal < length; deal++) {
    if (standings.some(({ leads }) => leads[deal] > 0)) continue;
    won += 1 / (1 + standings.filter(({ leads }) => leads[deal] === 0).length);
  }
  return won / length;
}
