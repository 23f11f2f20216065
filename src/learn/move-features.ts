import { Guess, unlessRejected } from '../bots/guess';
import { NO_CARD } from '../cards/card';
import type { Card, Rank, Seat } from '../cards/card';
import type { CardSet } from '../cards/card-set';
import { EVERYONE } from '../cards/pile';
import type { Pile, PileListener } from '../cards/pile';
import { OMITTED, parametersOf, sourcesOf } from '../engine/define/command-spec';
import type { CommandSpec, ParameterSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { argumentIn } from '../engine/run/moves';
import { storedValues } from '../engine/table/options';
import { sees } from '../engine/table/seen';
import type { Seen } from '../engine/table/seen';
import type { Table, Witness } from '../engine/table/table';
import { clipped, featureNamed, featuresNamed, graded, roughly } from './inputs';
import type { Feature, Features, Inputs } from './inputs';
import { ownFeaturesOf, writeHandAgainst, writeNumber } from './position-features';
import { pileGroupsOf, variablesOf } from './sight';
import type { PileGroup, Sight, Variable } from './sight';

const ARGUMENT = [
  ...['value', 'height', 'suit', 'own', 'unseen', 'mates', 'unseen mates', 'higher', 'hand'],
  ...['void', 'held mates', 'shown mates', 'variable', 'pile', 'top', 'size', 'rest', 'member'],
] as const;
type ArgumentFeatures = Features<typeof ARGUMENT>;

const EFFECT = featuresNamed(['unknown', 'points', 'next', 'hand size'], 'effect');

const CHANGE = featureNamed('change');

/** Notes whether a move has touched anything that the mover cannot see. */
class Watcher implements PileListener, Witness {
  readonly onPause = undefined;
  seat: Seat = 0;
  isUnforeseeable = false;

  private touch(pile: Pile): void {
    if (!sees(this.seat, pile.seenBy)) this.isUnforeseeable = true;
  }

  readonly moved = (_card: Card, from: Pile): void => this.touch(from);
  readonly revealed = (_card: Card, pile: Pile): void => this.touch(pile);
  readonly denied = (_cards: CardSet, pile: Pile): void => this.touch(pile);
  readonly affirmed = this.denied;
  readonly turningUp = (pile: Pile): void => this.touch(pile);
  readonly shuffled = (): void => void (this.isUnforeseeable = true);
  readonly disclosed = this.shuffled;
  readonly reshuffled = this.shuffled;

  tucked(): void {}
  turnedDown(): void {}
  playing(): void {}
  said(): void {}
}

/** Writes what a move visibly does, found by trying it. Nothing is kept of one that touches a secret. */
class EffectFeatures {
  private readonly trial: Guess;
  private readonly watcher = new Watcher();
  private readonly own: readonly [Feature, (t: Seen<Table>) => number][];
  private readonly before: number[] = [];

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    this.trial = new Guess(game, { players: table.seats, rules: storedValues(table.options) });
    this.trial.table.witness = this.watcher;
    for (const pile of this.trial.table.piles) pile.listener = this.watcher;
    this.own = ownFeaturesOf(game, 'after');
  }

  /** Once for all the moves of a position. */
  start(): void {
    const { runner, viewer } = this.sight;
    this.own.forEach(([, measure], i) => (this.before[i] = measure(runner.seenBy(viewer))));
  }

  write(move: Move): void {
    const { sight, inputs, trial } = this;
    const { seat } = sight;
    const t = trial.table;
    if (!this.foresees(move)) return inputs.add(EFFECT.unknown, move >> 24);
    const gain = t.points[seat] - sight.table.points[seat];
    if (gain !== 0) writeNumber(inputs, EFFECT.points, gain);
    inputs.add(EFFECT.next, t.roundOver ? -1 : sight.placeOf(t.turn), +sight.isPartner(t.turn));
    if (t.hands[seat].size < 4) inputs.add(EFFECT['hand size'], t.hands[seat].size);
    this.own.forEach(([feature, measure], i) => {
      const after = measure(trial.seenBy(sight.viewer));
      writeNumber(inputs, feature, after);
      writeNumber(inputs, feature + CHANGE, after - this.before[i]);
    });
  }

  private foresees(move: Move): boolean {
    const { sight, trial, watcher } = this;
    if (trial.game.definition.simultaneous?.[sight.table.phase] !== undefined) return false;
    watcher.seat = sight.viewer;
    watcher.isUnforeseeable = false;
    trial.copyFrom(sight.runner);
    trial.table.dealer.random.useStream(0);
    return unlessRejected(() => (trial.play(move), !watcher.isUnforeseeable)) ?? false;
  }
}

/** Writes what a seat can tell of a move. A card's name says little, so most features relate it. */
export class MoveFeatures {
  private readonly table: Table;
  private readonly effects: EffectFeatures;
  /** By command: itself, and then each of its arguments. */
  private readonly commands: readonly { feature: Feature; arguments: ArgumentFeatures[] }[];
  private readonly cardVariables: readonly Variable<number>[];
  /** The single piles that everyone sees, such as a trick or the discards. */
  private readonly faceUp: readonly PileGroup<number>[];

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    this.table = table;
    this.effects = new EffectFeatures(sight, inputs);
    this.commands = game.commands.map((command) => ({
      feature: featureNamed(`command ${command.name}`),
      arguments: parametersOf(command).map((_, i) =>
        featuresNamed(ARGUMENT, `${command.name} ${i}`),
      ),
    }));
    this.cardVariables = variablesOf(game.layout, featureNamed).filter(
      ({ kind, shape }) => shape === 'one' && kind !== undefined && kind !== 'seat',
    );
    this.faceUp = pileGroupsOf(table, featureNamed).filter(
      ({ piles, isPerSeat }) =>
        !isPerSeat && piles.length === 1 && piles[0].setup.seenBy === EVERYONE,
    );
  }

  /** Once for all the moves of a position, after the sight has looked. */
  start(): void {
    this.effects.start();
  }

  write(move: Move): void {
    const command = this.sight.runner.game.commands[move >> 24];
    const { feature, arguments: features } = this.commands[move >> 24];
    const { packing, sets } = command;
    const argument = argumentIn(move);
    this.inputs.add(feature);
    if (sets !== undefined) {
      if (sets.first) this.writeArgument(sets.first, sets.firstIn(argument), features[0]);
      this.writeSet(command, sets.cardsIn(argument), features[features.length - 1]);
    } else if (packing !== undefined) {
      const values = packing.valuesOf(argument, this.table);
      packing.parameters.forEach((each, i) =>
        this.writeArgument(each, values[i], features[i], values[i - 1]),
      );
    } else if (features.length > 0) this.writeArgument(command, argument, features[0]);
    this.effects.write(move);
  }

  private writeArgument(
    parameter: ParameterSpec,
    value: number,
    features: ArgumentFeatures,
    earlier?: number,
  ): void {
    const { inputs, sight } = this;
    const { kind, piles } = parameter.argument;
    if (value === OMITTED) return inputs.add(features.value, -1);
    if (kind === 'card') return this.writeCard(value, features);
    if (kind === 'number') return writeNumber(inputs, features.value, value);
    if (kind === 'seat') return this.writeSeat(value, features);
    inputs.add(features.value, value);
    if (kind === 'rank') return this.writeRank(value, features, earlier);
    if (piles !== undefined) return this.writePile(piles.at(this.table as never, value), features);
    const suit = kind === 'suit' ? value : parameter.pack.parseSuit(parameter.argument.text(value));
    if (suit !== undefined) writeHandAgainst(suit, features.hand, sight, inputs);
  }

  private writeSeat(seat: Seat, features: ArgumentFeatures): void {
    const { inputs, sight, table } = this;
    inputs.add(features.value, sight.placeOf(seat), +sight.isPartner(seat));
    inputs.add(features.size, graded(table.hands[seat].size));
  }

  /** After a seat, what is known of that seat's cards of the rank. */
  private writeRank(rank: Rank, features: ArgumentFeatures, earlier: number = -1): void {
    const { inputs, sight, table } = this;
    const cards = sight.plain.ofRank[rank];
    inputs.add(features.own, sight.hand.count(cards), sight.unseen.count(cards));
    for (let place = 1; place < table.seats; place++) {
      const seat = sight.seatAt(place);
      const { lacked, wanted } = sight.recollection;
      const told = lacked[seat].hasAny(cards) ? -1 : +wanted[seat].hasAny(cards);
      inputs.add(features['held mates'], told, sight.held[seat].count(cards), +(seat === earlier));
    }
  }

  private writePile(pile: Pile, features: ArgumentFeatures): void {
    const { inputs, sight } = this;
    const isSeen = sight.canSee(pile);
    inputs.add(features.size, graded(pile.size), +isSeen);
    if (isSeen && pile.size > 0) this.writeCard(pile.top, features);
  }

  private writeSet(command: CommandSpec, cards: readonly Card[], features: ArgumentFeatures): void {
    const { inputs, sight } = this;
    const [source] = sourcesOf(command, this.table);
    inputs.add(features.size, cards.length);
    inputs.add(features.rest, Math.min(6, source.size - cards.length));
    if (cards.length === 0) return;
    for (const card of cards) inputs.add(features.member, card);
    const equals = sight.plain.equals[cards[0]];
    const left = source.count(equals) - cards.filter((card) => equals.has(card)).length;
    inputs.add(features.rest, left, cards.length);
    this.writeCard(cards[cards.length - 1], features);
  }

  private writeCard(card: Card, features: ArgumentFeatures): void {
    const { inputs, sight } = this;
    const { order, plain, hand, unseen } = sight;
    const isTrump = +order.isTrump(card);
    const [inSuit, above] = [order.cardsOf(order.suitOf(card)), order.above(card)];
    const [ownAbove, unseenAbove] = [hand.count(above), unseen.count(above)];
    inputs.add(features.value, card, 1);
    inputs.add(features.height, order.heightOf(card), isTrump);
    inputs.add(
      features.own,
      Math.min(3, ownAbove),
      Math.min(4, hand.count(inSuit) - ownAbove),
      isTrump,
    );
    inputs.add(
      features.unseen,
      Math.min(5, unseenAbove),
      Math.min(5, unseen.count(inSuit) - unseenAbove),
      isTrump,
    );
    if (order === plain) this.writeMates(card, features);
    else this.writeVoids(inSuit, features);
    for (const group of this.faceUp) this.writeCardOn(card, group, features);
    for (const variable of this.cardVariables) this.writeCardAgainst(card, variable, features);
  }

  /** The cards that would make sets and runs with it, and where they are. */
  private writeMates(card: Card, features: ArgumentFeatures): void {
    const { inputs, sight, table } = this;
    const { plain, hand, unseen, held, recollection } = sight;
    const [equals, beside, higher] = [plain.equals[card], plain.beside[card], plain.higher[card]];
    inputs.add(
      features.mates,
      hand.count(equals),
      hand.count(beside),
      hand.count(plain.near[card]),
    );
    inputs.add(features['unseen mates'], unseen.count(equals), unseen.count(beside));
    inputs.add(
      features.higher,
      Math.min(6, hand.count(higher)),
      roughly(unseen.count(higher)) >> 1,
    );
    for (let place = 1; place < Math.min(3, table.seats); place++) {
      const [known, shown] = [held[sight.seatAt(place)], recollection.shown[sight.seatAt(place)]];
      if (known.hasAny(equals) || known.hasAny(beside))
        inputs.add(features['held mates'], known.count(equals), known.count(beside), place);
      if (shown.hasAny(equals) || shown.hasAny(beside))
        inputs.add(features['shown mates'], shown.count(equals), shown.count(beside), place);
    }
  }

  private writeVoids(inSuit: CardSet, features: ArgumentFeatures): void {
    const { sight, table } = this;
    for (let place = 1; place < table.seats; place++) {
      const seat = sight.seatAt(place);
      const isVoid = sight.recollection.lacked[seat].count(inSuit) === inSuit.size;
      if (isVoid) this.inputs.add(features.void, place, +sight.isPartner(seat));
    }
  }

  /** A pile of fewer cards than there are seats is read as a trick, and any other by its top card. */
  private writeCardOn(
    card: Card,
    { piles: [pile], features: name }: PileGroup<number>,
    features: ArgumentFeatures,
  ): void {
    const { inputs, sight } = this;
    const { order, plain } = sight;
    if (pile.size === 0)
      return inputs.add(features.pile + name, -1, order.heightOf(card) >> 1, +order.isTrump(card));
    if (order === plain || pile.size >= this.table.seats) {
      const isInSuit = plain.suitOf(card) === plain.suitOf(pile.top);
      return inputs.add(
        features.top + name,
        clipped(plain.heightOf(card) - plain.heightOf(pile.top), 6),
        +isInSuit,
      );
    }
    let best = 0;
    for (let i = 1; i < pile.size; i++) if (order.beats(pile.at(i), pile.at(best))) best = i;
    const standing =
      2 * +order.beats(card, pile.at(best)) + +(order.suitOf(card) === order.suitOf(pile.at(0)));
    const isPartners = sight.isPartner(sight.seatAt(this.table.seats - pile.size + best));
    inputs.add(features.pile + name, standing, pile.size, +isPartners);
    inputs.add(features.pile + name, standing + 4, order.heightOf(card) >> 1, +order.isTrump(card));
  }

  private writeCardAgainst(
    card: Card,
    { group, name, kind, features: key }: Variable<number>,
    features: ArgumentFeatures,
  ): void {
    const { plain } = this.sight;
    const value = this.table[group][name] as number;
    const feature = features.variable + key;
    if (kind === 'suit') return this.inputs.add(feature, plain.kinship(plain.suitOf(card), value));
    if (kind === 'rank')
      return this.inputs.add(feature, clipped(this.table.layout.pack.rankOf(card) - value, 3));
    if (value === NO_CARD) return;
    const rise = clipped(plain.heightOf(card) - plain.heightOf(value), 3);
    this.inputs.add(feature, rise, plain.kinship(plain.suitOf(card), plain.suitOf(value)));
  }
}
