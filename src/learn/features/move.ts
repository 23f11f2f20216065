import type { Card, Rank, Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import { OMITTED, parametersOf, sourcesOf } from '../../engine/define/command-spec';
import type { CommandSpec, ParameterSpec } from '../../engine/define/command-spec';
import type { Move } from '../../engine/define/strategy';
import { argumentIn } from '../../engine/run/moves';
import type { Table } from '../../engine/table/table';
import { CardFeatures, OF_A_CARD } from './card';
import { featureOfCommand } from './declarations';
import { EffectFeatures } from './effect';
import { featuresNamed, graded } from '../inputs';
import type { Feature, Features, Inputs } from '../inputs';
import type { Sight } from './sight';

const ARGUMENT = [...OF_A_CARD, 'value', 'hand', 'size', 'rest', 'asked'] as const;
type ArgumentFeatures = Features<typeof ARGUMENT>;

/** Writes what a seat can tell of a move: its command, its arguments, and what it would do. */
export class MoveFeatures {
  private readonly table: Table;
  private readonly cards: CardFeatures;
  private readonly effects: EffectFeatures;
  /** By command: itself, and then each of its arguments. */
  private readonly commands: readonly { feature: Feature; arguments: ArgumentFeatures[] }[];
  /** The cards that the move names. */
  private readonly named = CardSet.of();

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    this.table = table;
    this.cards = new CardFeatures(sight, inputs);
    this.effects = new EffectFeatures(sight, inputs);
    this.commands = game.commands.map((command) => ({
      feature: featureOfCommand(command),
      arguments: parametersOf(command).map((_, i) =>
        featuresNamed(ARGUMENT, `${command.name} ${i}`),
      ),
    }));
  }

  /** Once for all the moves of a position, after the sight has looked. */
  start(): void {
    this.effects.start();
  }

  /** Says whether the move had to be tried. */
  write(move: Move): boolean {
    const command = this.sight.runner.game.commands[move >> 24];
    const { feature, arguments: features } = this.commands[move >> 24];
    const { packing, sets } = command;
    const argument = argumentIn(move);
    this.named.clear();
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
    return this.effects.write(move, this.named);
  }

  private writeArgument(
    parameter: ParameterSpec,
    value: number,
    features: ArgumentFeatures,
    earlier?: number,
  ): void {
    const { inputs } = this;
    const { kind, piles } = parameter.argument;
    if (value === OMITTED) return inputs.add(features.value, -1);
    if (kind === 'card') return this.writeCard(value, features);
    // A quarter more, so that an amount of 0 has a feature too.
    if (kind === 'number') return inputs.addNumber(features.value, value + 0.25);
    if (kind === 'seat') return this.writeSeat(value, features);
    inputs.add(features.value, value);
    if (kind === 'rank') return this.writeRank(value, features, earlier);
    if (piles !== undefined) return this.writePile(piles.at(this.table as never, value), features);
    if (kind === 'suit') this.cards.writeHandAgainst(value, features.hand);
  }

  private writeCard(card: Card, features: ArgumentFeatures): void {
    this.named.add(card);
    this.cards.write(card, features);
  }

  private writeSeat(seat: Seat, features: ArgumentFeatures): void {
    const { inputs, sight, table } = this;
    inputs.add(features.value, sight.placeOf(seat), +sight.isPartner(seat));
    inputs.add(features.size, graded(table.hands[seat].size));
  }

  /** After a seat, what is known of that seat's cards of the rank. */
  private writeRank(rank: Rank, features: ArgumentFeatures, earlier: number = -1): void {
    const { inputs, sight, table } = this;
    const { lacked, wanted, shown } = sight.recollection;
    const cards = sight.plain.ofRank[rank];
    const own = sight.hand.count(cards);
    inputs.add(features.own, own, sight.unseen.count(cards));
    inputs.add(features.asked, own, +wanted[sight.seat].hasAny(cards));
    for (let place = 1; place < table.seats; place++) {
      const seat = sight.seatAt(place);
      const told = lacked[seat].hasAny(cards) ? -1 : +wanted[seat].hasAny(cards);
      const isNamed = +(seat === earlier);
      inputs.add(features['held mates'], told, sight.held[seat].count(cards), isNamed);
      if (told < 0) inputs.add(features['shown mates'], +shown[seat].hasAny(cards), isNamed);
    }
  }

  private writePile(pile: Pile, features: ArgumentFeatures): void {
    const { inputs, sight } = this;
    const isSeen = sight.canSee(pile);
    inputs.add(features.size, graded(pile.size), +isSeen);
    if (isSeen && pile.size > 0) this.cards.write(pile.top, features);
  }

  private writeSet(command: CommandSpec, cards: readonly Card[], features: ArgumentFeatures): void {
    const { inputs, sight } = this;
    const [source] = sourcesOf(command, this.table);
    inputs.add(features.size, cards.length);
    inputs.add(features.rest, Math.min(6, source.size - cards.length));
    if (cards.length === 0) return;
    for (let i = 1; i < cards.length; i++) {
      this.named.add(cards[i]);
      this.cards.writeInSuit(cards[i], features);
    }
    const equals = sight.plain.equals[cards[0]];
    const left = source.count(equals) - cards.filter((card) => equals.has(card)).length;
    inputs.add(features.rest, left, cards.length);
    this.writeCard(cards[0], features);
  }
}
