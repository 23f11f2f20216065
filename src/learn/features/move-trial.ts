import { Guess, unlessRejected } from '../../bots/guess';
import { CARD_CODES } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import type { Pile, PileListener } from '../../cards/pile';
import type { Move } from '../../engine/define/strategy';
import { keyOfCards } from '../../engine/knowledge/recent-play';
import { storedValues } from '../../engine/table/options';
import { sees } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import type { Sight } from './sight';

/** A card that a move takes from a pile that the mover can see. The piles are given by id. */
export interface Transfer {
  card: Card;
  from: number;
  to: number;
}

const MOST_TRANSFERS = 6;

/**
 * Tries moves, to see what they do. The cards that the mover cannot see are first dealt again, in a way
 * that depends only on what it can, so that nothing is learnt of where they really are.
 */
export class MoveTrial implements PileListener {
  /** The table after the move. */
  readonly after: Guess;
  /** Whether the move touched a card that the mover cannot see, so that its outcome is only one of many. */
  isGamble = false;
  /** The first few of the cards that it moved and could see: `known` of these, which are reused. */
  readonly transfers: readonly Transfer[];
  known = 0;
  private readonly before: Table;
  private viewer: Seat = 0;
  private isDealt = false;
  /** By card, the copies that are to be dealt again. */
  private readonly loose = new Uint8Array(CARD_CODES);
  private readonly stock: Card[] = [];

  constructor(private readonly sight: Sight) {
    const { game, table } = sight.runner;
    const newTable = (): Guess =>
      new Guess(game, { players: table.seats, rules: storedValues(table.options) });
    this.after = newTable();
    this.before = newTable().table;
    this.transfers = Array.from({ length: MOST_TRANSFERS }, () => ({ card: 0, from: 0, to: 0 }));
    for (const pile of this.after.table.piles) pile.listener = this;
  }

  /** The position has changed. */
  start(): void {
    this.isDealt = false;
  }

  /** Says whether the rules allowed it on this guess. */
  make(move: Move): boolean {
    const { after } = this;
    if (!this.isDealt) this.dealAgain();
    this.isGamble = false;
    this.known = 0;
    after.table.copyFrom(this.before);
    after.table.dealer.random.useStream(0);
    const played = (): boolean => {
      after.play(move);
      return true;
    };
    return unlessRejected(played) ?? false;
  }

  moved(card: Card, from: Pile, to: Pile): void {
    this.touch(from);
    if (this.known === MOST_TRANSFERS || !this.wasSeenIn(from, card)) return;
    const transfer = this.transfers[this.known++];
    transfer.card = card;
    transfer.from = from.setup.id;
    transfer.to = to.setup.id;
  }

  revealed(_card: Card, pile: Pile): void {
    this.touch(pile);
  }

  denied(_cards: CardSet, pile: Pile): void {
    this.touch(pile);
  }

  affirmed(_cards: CardSet, pile: Pile): void {
    this.touch(pile);
  }

  turningUp(pile: Pile): void {
    this.touch(pile);
  }

  shuffled(): void {
    this.isGamble = true;
  }

  tucked(): void {}
  turnedDown(): void {}

  private touch({ seenBy }: Pile): void {
    if (!sees(this.viewer, seenBy)) this.isGamble = true;
  }

  private wasSeenIn({ setup }: Pile, card: Card): boolean {
    const pile = this.before.piles[setup.id];
    return sees(this.viewer, pile.seenBy) && pile.has(card);
  }

  private dealAgain(): void {
    const { before, sight, stock } = this;
    const { piles } = sight.table;
    const { random } = before.dealer;
    [this.isDealt, this.viewer] = [true, sight.viewer];
    before.copyFrom(sight.table);
    for (const pile of piles) if (!sight.canSee(pile)) this.takeUp(pile);
    random.useStream(keyOfCards(sight.table, sight.viewer));
    let left = this.listLoose();
    for (let id = 0; id < piles.length; id++) {
      for (const pile = before.piles[id]; pile.size < piles[id].size;) {
        const index = random.below(left--);
        pile.put(stock[index]);
        stock[index] = stock[left];
      }
    }
  }

  /** Leaves in a hidden pile only the cards that are known to be there. */
  private takeUp(pile: Pile): void {
    const { loose, sight } = this;
    const copy = this.before.piles[pile.setup.id];
    copy.clear();
    for (let i = 0; i < pile.size; i++) loose[pile.at(i)]++;
    sight.recollection.knownIn(pile, sight.viewer).forEach((card) => {
      if (!pile.has(card)) return;
      copy.put(card);
      loose[card]--;
    });
  }

  private listLoose(): number {
    const { loose, stock } = this;
    let count = 0;
    for (let card = 0; card < loose.length; card++) {
      for (; loose[card] > 0; loose[card]--) stock[count++] = card;
    }
    return count;
  }
}
