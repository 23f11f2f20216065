import { pipsOf } from '../../../authoring';
import type { Appraisal, Move, ReadonlyPile, Situation } from '../../../authoring';
import { BLACKJACK_PAYS, exact, insuranceCost, spareChips } from '../scoring';
import { ACES, MAX_HANDS, hasBlackjack } from '../table';
import type { Seen, Table } from '../table';
import { HandValues } from './hand-values';
import type { Holding } from './hand-values';
import { Shoe } from './shoe';
import { SplitHands } from './splits';

function holdingOf(hand: ReadonlyPile): Holding {
  return { pips: hand.sum(pipsOf), hasAce: hand.hasAny(ACES) };
}

/** The chips that each command is expected to bring by the end of the round, with best play after. */
export class Prices {
  private readonly values: HandValues;
  private readonly hand: ReadonlyPile;
  private readonly bet: number;

  constructor(
    private readonly t: Seen,
    shoe: Shoe = new Shoe(t),
  ) {
    this.values = new HandValues(t, shoe);
    this.hand = t.boxes[t.vars.box];
    this.bet = t.vars.bets[t.vars.box];
  }

  of(command: string): number {
    const { t, values } = this;
    if (t.phase === 'insuring') return this.beforePeek(command === 'insure');
    const hands = this.finishedHands() + this.bet * this.openHands(command, spareChips(t));
    return hands / values.stake - (t.vars.insured ? insuranceCost(t) : 0);
  }

  private beforePeek(insures: boolean): number {
    const { t, bet } = this;
    const { stake } = this.values;
    const cost = insures ? insuranceCost(t) : 0;
    const insurance = cost * (2 * (1 - stake) - stake);
    if (hasBlackjack(t)) return insurance + stake * exact(bet * BLACKJACK_PAYS[t.options.payout]);
    const spare = exact(spareChips(t) - cost);
    const plays = this.firstCommands(spare).map((command) => this.openHands(command, spare));
    return insurance + bet * (Math.max(...plays) - (1 - stake));
  }

  /** Those that will be legal once the dealer has peeked. */
  private firstCommands(spare: number): string[] {
    const { t, hand, bet } = this;
    const commands = ['hit', 'stand'];
    if (t.options.surrender === 'late') commands.push('surrender');
    if (spare >= bet) commands.push('double');
    if (spare >= bet && pipsOf(hand.at(0)) === pipsOf(hand.top)) commands.push('split');
    return commands;
  }

  private finishedHands(): number {
    const { boxes, vars } = this.t;
    return boxes
      .slice(0, vars.box)
      .reduce((sum, hand, box) => sum + vars.bets[box] * this.values.stand(holdingOf(hand)), 0);
  }

  /** This hand and those that wait for their turn, on a bet of 1. */
  private openHands(command: string, spare: number): number {
    const { values, bet } = this;
    const hand = holdingOf(this.hand);
    if (command === 'surrender') return -values.stake / 2;
    if (command === 'split') return this.waitingHands(2, spare - bet);
    if (command === 'double') return values.double(hand) + this.waitingHands(0, spare - bet);
    return values[command === 'hit' ? 'hit' : 'stand'](hand) + this.waitingHands(0, spare);
  }

  /** `fresh` is 2 if this hand is split too, and otherwise 0. */
  private waitingHands(fresh: number, spare: number): number {
    const { options, vars } = this.t;
    const spareBets = Math.floor(spare / this.bet);
    const mayDouble = options['double-after-split'] && spareBets > 0;
    const splits = Math.min(MAX_HANDS - vars.boxes - fresh / 2, spareBets);
    const hands = new SplitHands(this.values, pipsOf(this.hand.at(0)), mayDouble);
    return hands.value(vars.boxes - vars.box - 1 + fresh, splits);
  }
}

export function appraise({ t, moves }: Situation<Table>, given: readonly Move[]): Appraisal[] {
  const prices = new Prices(t);
  return given.map((move) => ({ mean: prices.of(moves.commandOf(move)) }));
}
