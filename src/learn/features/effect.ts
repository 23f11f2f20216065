import { NO_SEAT } from '../../cards/card';
import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import type { Move } from '../../engine/define/strategy';
import { CardFeatures, OF_A_CARD } from './card';
import { measuresOf, pileGroupsOf } from './declarations';
import type { Measure, PileGroup } from './declarations';
import { clipped, featureNamed, featuresNamed } from '../inputs';
import type { Feature, Features, Inputs } from '../inputs';
import { MoveTrial } from './move-trial';
import type { Transfer } from './move-trial';
import type { Sight } from './sight';

const EFFECT = featuresNamed(['gamble', 'points', 'next', 'hand size', 'shape'], 'effect');
const [CHANGE, GAMBLED] = ['change', 'gambled'].map(featureNamed);

const PILE = [...OF_A_CARD, 'put', 'beneath', 'arriving', 'leaving'] as const;

/** A pile, as one of its group. A hand is a group of its own. */
interface Place extends PileGroup<Features<typeof PILE>> {
  readonly index: number;
}

/** Of the cards that a move shifts without naming them, only the first are described. */
const MOST_DESCRIBED = 2;
/** Places that lie further apart than this are not compared. */
const FURTHEST = 8;

/** Writes what a move does, found by trying it. */
export class EffectFeatures {
  private readonly trial: MoveTrial;
  private readonly cards: CardFeatures;
  private readonly measures: readonly Measure[];
  /** By pile id. */
  private readonly places: Place[] = [];
  /** By command. What a ranked or a secret card does is told by the card, unless the game measures more. */
  private readonly isTried: readonly boolean[];
  /** A simultaneous choice does nothing until all are in. */
  private isSealed = false;

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    const featuresOf = (name: string): Place['features'] => featuresNamed(PILE, `moved ${name}`);
    const hands = table.hands.map((hand) => ({
      piles: [hand],
      owner: hand.seat,
      melds: undefined,
    }));
    const groups = hands.map((group) => ({ ...group, features: featuresOf('hands') }));
    this.trial = new MoveTrial(sight);
    this.cards = new CardFeatures(sight, inputs);
    this.measures = measuresOf(game, 'after');
    for (const group of [...groups, ...pileGroupsOf(table, featuresOf)])
      group.piles.forEach(({ setup }, index) => (this.places[setup.id] = { ...group, index }));
    this.isTried = game.commands.map(({ declared: { ranking, secret }, argument }) => {
      return this.measures.length > 0 || argument.kind !== 'card' || !(ranking ?? secret);
    });
  }

  /** Once for all the moves of a position. */
  start(): void {
    const { game, table } = this.sight.runner;
    this.isSealed = game.definition.simultaneous?.[table.phase] !== undefined;
    this.trial.start();
  }

  /** Says whether it tried the move. */
  write(move: Move, named: CardSet): boolean {
    const { sight, inputs, trial } = this;
    if (!this.isTried[move >> 24] || this.isSealed || !trial.make(move)) return false;
    if (trial.isGamble) inputs.add(EFFECT.gamble, move >> 24);
    this.writeOutcome(trial.isGamble ? GAMBLED : 0);
    if (!sight.isRanking) this.writeCards(named);
    return true;
  }

  private writeCards(named: CardSet): void {
    const { trial } = this;
    this.writeShape();
    for (let i = 0, described = 0; i < trial.known; i++) {
      const transfer = trial.transfers[i];
      this.writeTransfer(transfer);
      if (!named.has(transfer.card) && described++ < MOST_DESCRIBED) this.describe(transfer);
    }
  }

  /** The outcomes of gambles have features of their own, since they say less. */
  private writeOutcome(context: Feature): void {
    const { sight, inputs, measures } = this;
    const { after } = this.trial;
    const [t, { seat }] = [after.table, sight];
    const next = t.roundOver ? -1 : sight.placeOf(t.turn);
    inputs.addNumber(EFFECT.points + context, t.points[seat] - sight.table.points[seat]);
    inputs.add(EFFECT.next + context, next, +sight.isPartner(t.turn));
    if (t.hands[seat].size < 4) inputs.add(EFFECT['hand size'], t.hands[seat].size);
    for (let i = 0; i < measures.length; i++) {
      const value = measures[i].of(after.seenBy(sight.viewer));
      inputs.addNumber(measures[i].feature + context, value);
      inputs.addNumber(measures[i].feature + context + CHANGE, value - sight.measured[i]);
    }
  }

  /** A move that names trumps, or lays cards away, is judged by the hand that it leaves. */
  private writeShape(): void {
    const { sight, trial } = this;
    const t = trial.after.table;
    const [order, hand] = [sight.orderAt(t), t.hands[sight.seat]];
    const isChanged = order !== sight.order || hand.size < sight.table.hand.size;
    if (order === sight.plain || !isChanged || trial.isGamble || sight.seat !== sight.viewer)
      return;
    this.cards.writeShape(hand, order, EFFECT.shape + (order.trumps < 0 ? CHANGE : 0));
  }

  /** A card that the move does not name, by where it comes from and where it goes. */
  private describe({ card, from, to }: Transfer): void {
    const { owner, features } = this.places[to];
    const source = this.places[from].features;
    this.cards.write(card, source);
    this.inputs.add(features.put + source.put, this.sight.plain.heightOf(card), this.whose(owner));
  }

  private writeTransfer({ card, from, to }: Transfer): void {
    const { inputs, sight, places } = this;
    const [source, target] = [places[from], places[to]];
    if (source.piles.length > 1) this.writeNeighbours(card, source, source.features.leaving);
    if (target.piles.length === 1) return;
    const pile = target.piles[target.index];
    const top = pile.size > 0 && sight.canSee(pile) ? pile.top : undefined;
    const rise =
      top === undefined ? 20 + Math.min(1, pile.size) : clipped(this.rise(card, top), 13);
    const owner = target.melds?.ownerOf(pile) ?? target.owner;
    inputs.add(target.features.beneath, rise, this.whose(owner));
    this.writeNeighbours(card, target, target.features.arriving);
  }

  /** The cards of its rank, or next to it in rank, in the other places of a row or a formation. */
  private writeNeighbours(card: Card, { piles, index, melds }: Place, feature: Feature): void {
    const { inputs, sight } = this;
    if (melds !== undefined) return;
    const last = Math.min(piles.length - 1, index + FURTHEST);
    for (let other = Math.max(0, index - FURTHEST); other <= last; other++) {
      const pile = piles[other];
      if (other === index || pile.size === 0) continue;
      const distance = Math.abs(other - index);
      if (!sight.canSee(pile)) inputs.add(feature, 2, distance);
      else if (Math.abs(this.rise(card, pile.top)) < 2)
        inputs.add(feature, this.rise(card, pile.top), distance);
    }
  }

  private rise(card: Card, from: Card): number {
    return this.sight.plain.heightOf(card) - this.sight.plain.heightOf(from);
  }

  /** 0 for nobody's, 1 for the side's own, and 2 for another's. */
  private whose(owner: number): number {
    return owner === NO_SEAT ? 0 : 2 - Number(this.sight.isPartner(owner));
  }
}
