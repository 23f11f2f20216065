import { NO_CARD, NO_SEAT } from '../../cards/card';
import type { Card, Suit } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import type { CardOrder } from '../../engine/define/command';
import type { Table } from '../../engine/table/table';
import { pileGroupsOf, variablesOf } from './declarations';
import type { PileGroup, Variable } from './declarations';
import { clipped, featureNamed, roughly } from '../inputs';
import type { Feature, Features, Inputs } from '../inputs';
import type { Sight } from './sight';

/** The features of a card in one part, such as that of a command's argument. */
export const OF_A_CARD = [
  ...['card', 'height', 'own', 'unseen', 'mates', 'unseen mates', 'higher', 'void', 'threat'],
  ...['held mates', 'shown mates', 'laid mates', 'variable', 'trick', 'top', 'reach'],
] as const;
type CardPart = Features<typeof OF_A_CARD>;

/** Relates cards to all else that a seat knows, since a card's own name generalises to nothing. */
export class CardFeatures {
  private readonly table: Table;
  private readonly variables: readonly Variable<Feature>[];
  /** The single piles that everyone sees, such as a trick or the discards. */
  private readonly faceUp: readonly PileGroup<Feature>[];

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const table = (this.table = sight.table);
    this.variables = variablesOf(table, featureNamed).filter(
      ({ kind, shape }) => shape === 'one' && kind !== undefined && kind !== 'seat',
    );
    this.faceUp = pileGroupsOf(table, featureNamed).filter(
      ({ piles, owner }) =>
        owner === NO_SEAT && piles.length === 1 && piles[0].setup.seenBy === EVERYONE,
    );
  }

  write(card: Card, part: CardPart): void {
    const { sight } = this;
    this.writeInSuit(card, part);
    if (sight.isRanking) return this.writeInPlay(card, part);
    if (sight.order === sight.plain) {
      this.writeMates(card, part);
      for (const line of sight.plain.lines[card]) this.writeReach(line, part.reach);
    }
    for (const group of this.faceUp) this.writeOnTop(card, group, part);
    for (const variable of this.variables) this.writeAgainst(card, variable, part);
  }

  /** Where it stands among the cards of its suit: the seat's own, and those that are unseen. */
  writeInSuit(card: Card, part: CardPart): void {
    const { inputs, sight } = this;
    const { order, copies } = sight;
    const isTrump = +order.isTrump(card);
    const [inSuit, above] = [order.cardsOf(order.suitOf(card)), order.above(card)];
    const [ownAbove, unseenAbove] = [sight.countHeld(above), sight.countUnseen(above)];
    const [ownRest, unseenRest] = [
      sight.countHeld(inSuit) - ownAbove,
      sight.countUnseen(inSuit) - unseenAbove,
    ];
    inputs.add(part.card, card);
    inputs.add(part.height, order.heightOf(card), isTrump);
    inputs.add(part.own, Math.min(3, ownAbove), Math.min(4, ownRest), isTrump);
    inputs.add(part.unseen, Math.min(5, unseenAbove), Math.min(5, unseenRest), isTrump);
    if (copies === undefined) return;
    const twin = copies.heldTwice.has(card) ? 2 : +copies.unseen.has(card);
    inputs.add(part.mates, order.heightOf(card), twin, isTrump);
  }

  /** For each suit of a hand: its length, with which of the top cards it has, and how low it goes. */
  writeShape(hand: Pile, order: CardOrder, feature: Feature): void {
    const { suits, extraSuit } = this.table.layout.pack;
    for (const suit of suits) this.writeSuit(hand, order, suit, feature);
    if (order.trumps === extraSuit) this.writeSuit(hand, order, extraSuit, feature);
  }

  private writeSuit(hand: Pile, order: CardOrder, suit: Suit, feature: Feature): void {
    const { inputs, sight } = this;
    const inSuit = order.cardsOf(suit);
    const length = hand.count(inSuit);
    const kind = suit === order.trumps ? -1 : order.trumps >= 0 ? 0 : suit + 1;
    let [tops, mostAbove] = [0, 0];
    hand
      .toSet()
      .and(inSuit)
      .forEach((card) => {
        const above = sight.countUnseen(order.above(card));
        const isTwice = sight.copiesIn(hand, card) > 1;
        tops |= (isTwice ? 3 : 1) << Math.min(3, above + hand.count(order.above(card)));
        mostAbove = Math.max(mostAbove, above);
      });
    inputs.add(feature, Math.min(7, length), tops & 7, kind);
    const below = sight.countUnseen(inSuit) - mostAbove;
    if (length > 0) inputs.add(feature, Math.min(4, length), 8 + Math.min(4, below), kind);
  }

  /** Each card of the hand by its height and its kinship with a suit, which is how trumps are judged. */
  writeHandAgainst(suit: Suit, feature: Feature): void {
    const { inputs } = this;
    const { hand, plain } = this.sight;
    hand.forEach((card) =>
      inputs.add(feature, plain.heightOf(card), plain.kinship(plain.suitOf(card), suit)),
    );
    inputs.add(feature, hand.count(plain.cardsOf(suit)), 3);
  }

  /** The cards that would make sets and runs with it, and where they are. */
  private writeMates(card: Card, part: CardPart): void {
    const { inputs, sight, table } = this;
    const { plain, hand, unseen, laid } = sight;
    const [equals, beside, higher] = [plain.equals[card], plain.beside[card], plain.higher[card]];
    inputs.add(part.mates, hand.count(equals), hand.count(beside), hand.count(plain.near[card]));
    inputs.add(part['unseen mates'], unseen.count(equals), unseen.count(beside));
    inputs.add(part.higher, Math.min(6, hand.count(higher)), roughly(unseen.count(higher)) >> 1);
    for (let place = 0; place < Math.min(3, table.seats); place++) {
      const seat = sight.seatAt(place);
      if (laid[seat].hasAny(equals))
        inputs.add(part['laid mates'], laid[seat].count(equals), place);
      if (place === 0) continue;
      this.writeMatesIn(sight.held[seat], card, part['held mates'], place);
      this.writeMatesIn(sight.recollection.shown[seat], card, part['shown mates'], place);
    }
  }

  /** Along its suit, until a card that has gone: how many unseen cards lie short of the seat's last, and beyond. */
  private writeReach(line: readonly Card[], feature: Feature): void {
    const { hand, unseen } = this.sight;
    let [own, short, beyond] = [0, 0, 0];
    for (const card of line) {
      if (hand.has(card)) [own, short, beyond] = [own + 1, short + beyond, 0];
      else if (unseen.has(card)) beyond++;
      else break;
    }
    if (own > 0) this.inputs.add(feature, Math.min(5, short), Math.min(3, own));
    if (beyond > 0) this.inputs.add(feature, -Math.min(6, beyond), Math.min(1, own));
  }

  private writeMatesIn(cards: CardSet, card: Card, feature: Feature, place: number): void {
    if (cards.isEmpty()) return;
    const { inputs } = this;
    const { plain } = this.sight;
    const [equals, beside] = [cards.count(plain.equals[card]), cards.count(plain.beside[card])];
    const inSuit = cards.count(plain.cardsOf(plain.suitOf(card)));
    if (equals + beside > 0) inputs.add(feature, equals, beside, place);
    inputs.add(feature, Math.min(4, inSuit), -1, place);
  }

  /** Under a ranking, a pile of fewer cards than there are seats is read as the trick. */
  private writeInPlay(card: Card, part: CardPart): void {
    const { sight, table } = this;
    const { order } = sight;
    const inSuit = order.cardsOf(order.suitOf(card));
    const trick = this.faceUp[0]?.piles[0];
    if (trick !== undefined && trick.size < table.seats) this.writeOnTrick(card, trick, part);
    for (let place = 1; place < table.seats; place++) {
      const seat = sight.seatAt(place);
      if (sight.recollection.lacked[seat].hasAll(inSuit))
        this.inputs.add(part.void, place, +sight.isPartner(seat), +order.isTrump(card));
      if (sight.held[seat].hasAny(order.above(card)))
        this.inputs.add(part.threat, place, +sight.isPartner(seat));
    }
  }

  private writeOnTrick(card: Card, trick: Pile, part: CardPart): void {
    const { inputs, sight } = this;
    const { order, hand } = sight;
    const isTrump = +order.isTrump(card);
    const above = Math.min(4, sight.countUnseen(order.above(card)));
    if (trick.size === 0) return inputs.add(part.trick, -1, above, isTrump);
    let best = 0;
    for (let i = 1; i < trick.size; i++) if (order.beats(trick.at(i), trick.at(best))) best = i;
    const follows = order.suitOf(card) === order.suitOf(trick.at(0));
    const standing = 2 * +order.beats(card, trick.at(best)) + +follows;
    const isPartners = +sight.isPartner(this.playerBefore(trick.size - best));
    // The highest and the lowest of the cards that would do the same are the usual choices.
    let [higher, lower] = [0, 0];
    hand.and(order.cardsOf(order.suitOf(card))).forEach((other) => {
      if (other === card || order.beats(other, trick.at(best)) !== standing > 1) return;
      if (order.above(card).has(other)) higher = 1;
      else lower = 2;
    });
    inputs.add(part.trick, standing, trick.size, isPartners);
    inputs.add(part.trick, standing + 4, above, isTrump);
    inputs.add(part.trick, standing + 8, higher + lower, isTrump);
  }

  /** The seat that played so many cards ago. */
  private playerBefore(cards: number): number {
    const { sight, table } = this;
    let place = table.seats;
    for (let left = cards; left > 0 && place > 1;) {
      const seat = sight.seatAt(--place);
      if (!table.sitsOut[seat] && !table.out[seat]) left--;
    }
    return sight.seatAt(place);
  }

  private writeOnTop(
    card: Card,
    { piles, features: name }: PileGroup<Feature>,
    part: CardPart,
  ): void {
    const { plain } = this.sight;
    const { top } = piles[0];
    if (top === NO_CARD || top === card) return;
    const rise = clipped(plain.heightOf(card) - plain.heightOf(top), 6);
    this.inputs.add(part.top + name, rise, +(plain.suitOf(card) === plain.suitOf(top)));
  }

  private writeAgainst(card: Card, variable: Variable<Feature>, part: CardPart): void {
    const { inputs, table } = this;
    const { plain } = this.sight;
    const value = variable.values[variable.name] as number;
    const feature = part.variable + variable.features;
    if (variable.kind === 'suit')
      return inputs.add(feature, plain.kinship(plain.suitOf(card), value));
    if (variable.kind === 'rank')
      return inputs.add(feature, clipped(table.layout.pack.rankOf(card) - value, 3));
    if (value === NO_CARD) return;
    const rise = clipped(plain.heightOf(card) - plain.heightOf(value), 3);
    inputs.add(feature, rise, plain.kinship(plain.suitOf(card), plain.suitOf(value)));
  }
}
