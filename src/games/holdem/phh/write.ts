// Writes a game in PHH: one hand by itself, or several under numbered headers.

import { NO_SEAT, amountOf, cardText, seatsInHand } from '../../../authoring';
import type { Card, PastGame, PastMove, PastStep, Seat } from '../../../authoring';
import { FLOP, isHandOver } from '../rules';
import type { Seen, Table } from '../rules';

export function write(past: PastGame<Table>): string {
  const hands: HandWriter[] = [];
  for (const step of past.steps()) {
    if (step.move === undefined) hands.push(new HandWriter(step));
    hands[hands.length - 1].follow(step.t, step.move);
  }
  if (hands.length === 1) return hands[0].text;
  return hands.map(({ text }, i) => `[${i + 1}]\n${text}`).join('\n\n');
}

class HandWriter {
  /** From the left of the button, as the file counts them. */
  private readonly seats: Seat[];
  private readonly opening: string[];
  private readonly closing: string[];
  private readonly actions: string[];
  private boardSize = 0;
  private isOver = false;
  /** As they stood before the next move. */
  private toMatch = 0;
  private allInTotal = 0;
  private lastBettor: Seat = NO_SEAT;

  constructor({ t, names }: PastStep<Table>) {
    const around = t.hands.map((_, places) => t.seatAfter(t.dealer.seat, places + 1));
    this.seats = around.filter((seat) => t.hands[seat].size > 0);
    this.opening = openingOf(t, this.seats);
    this.closing = [`players = ${list(this.seats.map((seat) => quoted(names[seat])))}`];
    this.actions = this.seats.map((seat) => `d dh ${this.player(seat)} ${holeCards(t, seat)}`);
  }

  get text(): string {
    const actions = `actions = ${list(this.actions.map(quoted))}`;
    return [...this.opening, actions, ...this.closing].join('\n');
  }

  follow(t: Seen, move: PastMove | undefined): void {
    if (this.isOver) return;
    if (move) this.actions.push(`${this.player(move.seat)} ${this.verbOf(t, move)}`);
    this.isOver = isHandOver(t);
    if (this.isOver && !t.vars.isCutShort) this.finish(t);
    this.dealBoard(t);
    this.toMatch = t.vars.toMatch;
    this.allInTotal = t.vars.bets[t.turn] + t.vars.stacks[t.turn];
  }

  private verbOf(t: Seen, { seat, command, argument }: PastMove): string {
    const total = command === 'allin' ? this.allInTotal : command === 'raise' ? argument! : 0;
    if (total <= this.toMatch) return command === 'fold' ? 'f' : 'cc';
    this.lastBettor = seat;
    return `cbr ${amountOf(t, total)}`;
  }

  /** Those who are all in show before the rest of the board is dealt. */
  private finish(t: Seen): void {
    const inHand = seatsInHand(t);
    const first = Math.max(0, inHand.indexOf(this.lastBettor));
    const shows = [...inHand.slice(first), ...inHand.slice(0, first)].map((seat) => {
      const winsUnseen = t.lasting.isUnknown[seat] && t.points[seat] > -t.vars.staked[seat];
      const mucks = !t.hands[seat].isFaceUp && !winsUnseen;
      return `${this.player(seat)} sm${mucks ? '' : ` ${holeCards(t, seat)}`}`;
    });
    if (inHand.length > 1) this.actions.push(...shows);
    const after = this.seats.map((seat) => startingStack(t, seat) + t.points[seat]);
    this.closing.push(`finishing_stacks = ${amounts(t, after)}`);
  }

  private dealBoard(t: Seen): void {
    for (let size = Math.max(FLOP, this.boardSize + 1); size <= t.board.size; size++) {
      this.actions.push(`d db ${cardsIn([...t.board].slice(this.boardSize, size))}`);
      this.boardSize = size;
      this.lastBettor = NO_SEAT;
    }
  }

  private player(seat: Seat): string {
    return `p${this.seats.indexOf(seat) + 1}`;
  }
}

function openingOf(t: Seen, seats: readonly Seat[]): string[] {
  const { antes, blinds, areAntesDead, blind } = t.vars;
  const posters = seats.length === 2 ? seats.toReversed() : seats;
  const isLate = (place: number): boolean => place > Math.max(1, seats.indexOf(t.lasting.bigBlind));
  const posted = posters.map((seat, place) => (isLate(place) ? -blinds[seat] : blinds[seat]));
  const [paid, stacks] = [
    posters.map((seat) => antes[seat]),
    seats.map((s) => startingStack(t, s)),
  ];
  return [
    `variant = 'NT'`,
    `ante_trimming_status = ${!areAntesDead}`,
    `antes = ${amounts(t, paid)}`,
    `blinds_or_straddles = ${amounts(t, posted)}`,
    `min_bet = ${amountOf(t, blind)}`,
    `starting_stacks = ${amounts(t, stacks)}`,
  ];
}

function startingStack({ vars }: Seen, seat: Seat): number {
  return vars.stacks[seat] + vars.staked[seat];
}

function holeCards(t: Seen, seat: Seat): string {
  const hand = t.hands[seat];
  return hand.visible && !t.lasting.isUnknown[seat] ? cardsIn([...hand]) : '????';
}

function cardsIn(cards: readonly Card[]): string {
  const written = (card: Card): string =>
    cardText(card)
      .replace('10', 'T')
      .replace(/.$/, (suit) => suit.toLowerCase());
  return cards.map(written).join('');
}

function amounts(t: Seen, chips: readonly number[]): string {
  return list(chips.map((each) => amountOf(t, each)));
}

function list(items: readonly (string | number)[]): string {
  return `[${items.join(', ')}]`;
}

/** A name has no control codes, and what JSON escapes besides, TOML does too. */
function quoted(text: string): string {
  return text.includes("'") ? JSON.stringify(text) : `'${text}'`;
}
