import type { Seat, Suit } from '../cards/card';
import { CardSet } from '../cards/card-set';
import type { Pile } from '../cards/pile';
import type { Game } from '../engine/define/game';
import { houseRules, storedValues } from '../engine/table/options';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import { clipped, featureNamed, featuresNamed, graded, roughly } from './inputs';
import type { Feature, Features, Inputs } from './inputs';
import { pileGroupsOf, variablesOf } from './sight';
import type { PileGroup, Sight, Variable } from './sight';

const STANDINGS = [
  'always',
  'seats',
  'dealer',
  'round',
  'score',
  'lead',
  'progress',
  'out',
] as const;
const HAND = ['card', 'ranked card', 'suit length', 'unseen in suit', 'equals', 'gone'] as const;
const SEAT = ['points', 'hand size', 'partner', 'held', 'void'] as const;
const POSITION = featuresNamed([...STANDINGS, ...HAND, ...SEAT], 'position');

export const ALWAYS = POSITION.always;

/** A pile of at most this many cards is read whole. */
const SMALL_PILE = 10;
/** Of a longer list, only the first values are read. */
const LONGEST_LIST = 16;

const VARIABLE = ['value', 'hand', 'less'] as const;
const PILE = ['size', 'top', 'card', 'owned', 'mates'] as const;
const COMMAND = ['times', 'last'] as const;

type OwnVariable = Variable<Features<typeof VARIABLE>>;
type OwnPiles = PileGroup<Features<typeof PILE>>;

/** Writes what a seat knows of a position, from the game's declarations. Seats count from the viewer. */
export class PositionFeatures {
  private readonly table: Table;
  /** The number of seats and the house rules, which do not change. */
  private readonly fixed: readonly Feature[];
  private readonly variables: readonly OwnVariable[];
  /** The variables that count something for each seat, such as bids and tricks. */
  private readonly counts: readonly OwnVariable[];
  private readonly piles: readonly OwnPiles[];
  private readonly commands: readonly Features<typeof COMMAND>[];
  private readonly own: readonly [Feature, (t: Seen<Table>) => number][];
  /** The cards that have gone, and that no pile has given a feature. */
  private readonly unwritten = CardSet.of();
  private readonly texts = new Map<string, number>();

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    const rules = houseRules(game.options, {
      rules: storedValues(table.options),
      players: table.seats,
    });
    const options = rules.map((rule) => featureNamed(`rule ${rule}`));
    this.table = table;
    this.fixed = [POSITION.always, POSITION.seats + table.seats, ...options];
    this.variables = variablesOf(game.layout, (name) => featuresNamed(VARIABLE, `var ${name}`));
    this.counts = this.variables.filter(({ shape, kind, group, name }) => {
      return (
        shape === 'by seat' && !kind && typeof (table[group][name] as unknown[])[0] === 'number'
      );
    });
    this.piles = pileGroupsOf(table, (name) => featuresNamed(PILE, `pile ${name}`));
    this.commands = game.commands.map(({ name }) => featuresNamed(COMMAND, `played ${name}`));
    this.own = ownFeaturesOf(game, 'own');
  }

  /** What lasts from round to round, and so bears on who will win the game. */
  writeStandings(seat: Seat): void {
    const { inputs, table: t, sight } = this;
    const { target } = t.options;
    sight.seat = seat;
    for (const feature of this.fixed) inputs.add(feature);
    inputs.add(POSITION.dealer, sight.placeOf(t.dealer.seat));
    inputs.add(POSITION.round, t.round < 13 ? t.round : roughly(t.round) + 6);
    for (let place = 0; place < t.seats; place++) {
      const score = t.scores[sight.seatAt(place)];
      if (place > 0) inputs.add(POSITION.lead, roughly(t.scores[seat] - score), place);
      if (typeof target === 'number') inputs.add(POSITION.progress, roughly(target - score), place);
      else if (place === 0) inputs.add(POSITION.score, roughly(score));
      if (t.out[sight.seatAt(place)]) inputs.add(POSITION.out, place);
    }
    for (const each of this.variables) if (each.group === 'lasting') this.writeVariable(each);
  }

  /** The sight must have looked. */
  write(): void {
    const { inputs, sight, table: t } = this;
    this.writeStandings(sight.seat);
    inputs.add(this.featureOf(t.phase));
    this.writeHand();
    this.unwritten.copyFrom(sight.gone);
    for (let place = 0; place < t.seats; place++) this.writeSeat(place);
    for (const group of this.piles) this.writePiles(group);
    inputs.addCards(POSITION.gone, this.unwritten, 0, 0.5);
    for (const each of this.variables) if (each.group === 'vars') this.writeVariable(each);
    this.writeDifferences();
    for (const [feature, measure] of this.own)
      writeNumber(inputs, feature, measure(sight.runner.seenBy(sight.viewer)));
  }

  private writeHand(): void {
    const { inputs, sight, table } = this;
    const { hand, order, plain, unseen } = sight;
    inputs.addCards(POSITION.card, hand);
    hand.forEach((card) => {
      const unseenAbove = Math.min(5, unseen.count(order.above(card)));
      if (order !== plain)
        inputs.add(
          POSITION['ranked card'],
          unseenAbove,
          +order.isTrump(card),
          order.heightOf(card) >> 2,
        );
      else inputs.add(POSITION.equals, plain.heightOf(card), hand.count(plain.equals[card]));
    });
    for (const suit of table.layout.pack.suits) {
      const cards = order.cardsOf(suit);
      const kind = cards.size > 0 && order.isTrump(cards.nth(0)) ? -1 : suit;
      inputs.add(POSITION['suit length'], Math.min(8, hand.count(cards)), kind);
      if (order !== plain) inputs.add(POSITION['unseen in suit'], unseen.count(cards), kind);
    }
  }

  private writeSeat(place: number): void {
    const { inputs, sight, table: t } = this;
    const seat = sight.seatAt(place);
    inputs.add(POSITION['hand size'], t.sitsOut[seat] ? -1 : graded(t.hands[seat].size), place);
    if (t.points[seat] !== 0) inputs.add(POSITION.points, roughly(t.points[seat]), place);
    this.writeMovesOf(seat, place);
    if (place === 0) return;
    if (sight.isPartner(seat)) inputs.add(POSITION.partner, place);
    inputs.addCards(POSITION.held, sight.held[seat], +sight.isPartner(seat));
    const lacked = sight.recollection.lacked[seat];
    if (lacked.isEmpty()) return;
    for (const suit of t.layout.pack.suits) {
      const cards = sight.order.cardsOf(suit);
      if (cards.isEmpty() || lacked.count(cards) < cards.size) continue;
      inputs.add(POSITION.void, sight.order.isTrump(cards.nth(0)) ? -1 : suit, place);
    }
  }

  private writeMovesOf(seat: Seat, place: number): void {
    const { inputs, commands, sight } = this;
    for (let command = 0; command < commands.length; command++) {
      const times = sight.recollection.timesPlayed(seat, command);
      if (times === 0) continue;
      const last = sight.recollection.lastArgument(seat, command);
      const { kind } = sight.runner.game.commands[command].argument;
      // How many cards a seat has played shows in the size of its hand.
      if (kind !== 'card') inputs.add(commands[command].times, Math.min(times, 3), place);
      if (kind === 'number') inputs.add(commands[command].last, graded(last), place);
      else if (kind === 'suit' || kind === 'word' || kind === 'rank')
        inputs.add(commands[command].last, last, place);
    }
  }

  private writePiles({ piles, isPerSeat, features }: OwnPiles): void {
    const { inputs, sight } = this;
    const first = isPerSeat ? (sight.seat * piles.length) / this.table.seats : 0;
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[(first + index) % piles.length];
      if (pile.size === 0) continue;
      inputs.add(features.size, pile.size < 6 ? pile.size : roughly(pile.size) + 1, index);
      if (!sight.canSee(pile)) continue;
      if (isPerSeat && piles.length === this.table.seats)
        this.writeOwned(pile, features.owned, index);
      else this.writeCardsOf(pile, features, piles.length > 1 ? index + 1 : 0);
    }
  }

  /** Such as the tricks that a seat has won. Who has each card says more than that it has gone. */
  private writeOwned(pile: Pile, feature: Feature, place: number): void {
    this.inputs.addCards(feature, pile.toSet(), Math.min(place, 3), 0.5);
    pile.dropFrom(this.unwritten);
  }

  /** One of several piles has its top card's rank, but shares the features of its cards with them. */
  private writeCardsOf(pile: Pile, features: OwnPiles['features'], which: number): void {
    const { inputs, sight } = this;
    const { hand, plain } = sight;
    const { top } = pile;
    inputs.add(features.top, plain.heightOf(top), which);
    inputs.add(
      features.mates,
      hand.count(plain.equals[top]),
      hand.count(plain.beside[top]),
      Math.min(1, hand.count(plain.near[top])),
    );
    if (pile.size > SMALL_PILE) return;
    for (let i = 0; i < pile.size; i++) inputs.add(features.card, pile.at(i));
  }

  private writeVariable(variable: OwnVariable): void {
    const value = this.table[variable.group][variable.name];
    if (!Array.isArray(value)) return this.writeValue(variable, value, 0);
    for (let index = 0; index < Math.min(value.length, LONGEST_LIST); index++) {
      const each = value[variable.shape === 'by seat' ? this.sight.seatAt(index) : index];
      this.writeValue(variable, each, index);
    }
  }

  private writeValue(
    { kind, group, features }: OwnVariable,
    value: number | boolean | string,
    index: number,
  ): void {
    const { inputs, sight } = this;
    if (typeof value === 'string')
      return inputs.add(features.value + (this.featureOf(value) & 15), 0, index);
    if (typeof value === 'boolean') return value ? inputs.add(features.value, 1, index) : undefined;
    if (kind === undefined) return writeNumber(inputs, features.value + (index << 8), value);
    inputs.add(features.value, kind === 'seat' ? sight.placeOf(value) : value, index);
    // While a command ranks the cards, it relates them to the trumps and the trick already.
    if (group === 'lasting' || kind === 'seat' || kind === 'rank' || sight.order !== sight.plain)
      return;
    const suit = kind === 'suit' ? value : sight.plain.suitOf(value);
    if (suit >= 0) writeHandAgainst(suit, features.hand, sight, inputs);
  }

  /** Such as a bid less the tricks won. */
  private writeDifferences(): void {
    const { counts, table: t, sight } = this;
    for (let a = 1; a < Math.min(4, counts.length); a++) {
      for (let b = 0; b < a; b++) {
        const one = t[counts[a].group][counts[a].name] as number[];
        const other = t[counts[b].group][counts[b].name] as number[];
        let ofSide = 0;
        for (let seat = 0; seat < t.seats; seat++)
          if (sight.isPartner(seat)) ofSide += one[seat] - other[seat];
        this.inputs.add(
          counts[a].features.less,
          clipped(one[sight.seat] - other[sight.seat], 6),
          b,
          0,
        );
        this.inputs.add(counts[a].features.less, clipped(ofSide, 6), b, 1);
      }
    }
  }

  private featureOf(text: string): Feature {
    let feature = this.texts.get(text);
    if (feature === undefined) feature = featureNamed(text);
    if (this.texts.size < 1000) this.texts.set(text, feature);
    return feature;
  }
}

/** A larger number is an amount too, since its own case may be too rare to be learnt alone. */
export function writeNumber(inputs: Inputs, feature: Feature, value: number): void {
  if (value === 0 || !Number.isFinite(value)) return;
  inputs.add(feature, graded(value));
  if (Math.abs(value) > 3)
    inputs.addAmount(feature + 100, (Math.sign(value) * Math.log1p(Math.abs(value))) / 2);
}

/** Each card of the hand by its height and its kinship with a suit, which is how trumps are judged. */
export function writeHandAgainst(
  suit: Suit,
  feature: Feature,
  { hand, plain }: Sight,
  inputs: Inputs,
): void {
  hand.forEach((card) =>
    inputs.add(feature, plain.heightOf(card), plain.kinship(plain.suitOf(card), suit)),
  );
  inputs.add(feature, hand.count(plain.cardsOf(suit)), 3);
}

/** The measures that a game adds, each with a feature. */
export function ownFeaturesOf(
  game: Game,
  context: string,
): [Feature, (t: Seen<Table>) => number][] {
  const measures = Object.entries(game.definition.strategy?.features ?? {});
  return measures.map(([name, measure]) => [featureNamed(`${context} ${name}`), measure]);
}
