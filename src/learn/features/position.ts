import { NO_SEAT } from '../../cards/card';
import type { Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Game } from '../../engine/define/game';
import { storedValues } from '../../engine/table/options';
import type { Table } from '../../engine/table/table';
import { countTeams } from '../../engine/table/teams';
import { CardFeatures } from './card';
import { pileGroupsOf, variablesOf } from './declarations';
import type { PileGroup, Variable } from './declarations';
import { clipped, featureNamed, featuresNamed, graded, roughly } from '../inputs';
import type { Feature, Features, Inputs } from '../inputs';
import type { Sight } from './sight';

const STANDINGS = ['always', 'seats', 'dealer', 'round', 'score', 'lead', 'to go', 'out'] as const;
const HAND = ['card', 'shape', 'suit length', 'unseen in suit', 'equals', 'gone'] as const;
const SEAT = ['points', 'hand size', 'partner', 'held', 'void'] as const;
const POSITION = featuresNamed([...STANDINGS, ...HAND, ...SEAT], 'position');

export const ALWAYS = POSITION.always;
/** A hand is bid and played by different lights, and the many plays would drown the few bids. */
const BEFORE_PLAY = featureNamed('before play');

const ROUGH = { isExact: false };
/** A pile of at most this many cards is read whole. */
const SMALL_PILE = 10;
/** Of a longer list, only the first values are read. */
const LONGEST_LIST = 16;

const VARIABLE = ['value', 'hand', 'less'] as const;
const PILE = ['size', 'top', 'card', 'owned', 'mates', 'face down', 'pair'] as const;
const COMMAND = ['times', 'last'] as const;

type OwnVariable = Variable<Features<typeof VARIABLE>>;
type OwnPiles = PileGroup<Features<typeof PILE>>;

/** Writes what a seat knows of a position, from the game's declarations. Seats count from the viewer. */
export class PositionFeatures {
  private readonly table: Table;
  private readonly cards: CardFeatures;
  /** The number of seats and the house rules, which do not change. */
  private readonly fixed: readonly Feature[];
  private readonly target: number | undefined;
  private readonly lasting: readonly OwnVariable[];
  private readonly variables: readonly OwnVariable[];
  /** The variables that count something for each seat, such as bids and tricks. */
  private readonly counts: readonly OwnVariable[];
  private readonly piles: readonly OwnPiles[];
  private readonly commands: readonly Features<typeof COMMAND>[];
  /** The cards that have gone, and that no pile has given a feature. */
  private readonly unwritten = CardSet.of();
  private readonly texts = new Map<string, number>();

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = sight.runner;
    const { seats: players, options } = table;
    const variables = variablesOf(table, (name) => featuresNamed(VARIABLE, `var ${name}`));
    this.table = table;
    this.cards = new CardFeatures(sight, inputs);
    this.fixed = [ALWAYS, POSITION.seats + players, ...houseRulesAt(game, table).map(featureNamed)];
    this.target = typeof options.target === 'number' ? options.target : undefined;
    this.lasting = variables.filter(({ isLasting }) => isLasting);
    this.variables = variables.filter(({ isLasting }) => !isLasting);
    this.counts = this.variables.filter(isCount).slice(0, 4);
    this.piles = pileGroupsOf(table, (name) => featuresNamed(PILE, `pile ${name}`));
    this.commands = game.commands.map(({ name }) => featuresNamed(COMMAND, `played ${name}`));
  }

  /** What lasts from round to round, and so bears on who will win the game. */
  writeStandings(seat: Seat, { isExact } = ROUGH): void {
    const { inputs, table: t, sight, target } = this;
    sight.seat = seat;
    for (const feature of this.fixed) inputs.add(feature);
    inputs.add(POSITION.dealer, sight.placeOf(t.dealer.seat));
    if (target === undefined) this.writeScore(POSITION.score, t.scores[seat], isExact);
    if (target === undefined)
      inputs.add(POSITION.round, t.round < 13 ? t.round : roughly(t.round) + 6);
    for (let place = 0; place < t.seats; place++) {
      const [score, at] = [t.scores[sight.seatAt(place)], place << 8];
      if (t.out[sight.seatAt(place)]) inputs.add(POSITION.out, place);
      if (place >= countTeams(t)) continue;
      if (place > 0) this.writeScore(POSITION.lead + at, t.scores[seat] - score, isExact);
      if (target !== undefined) this.writeScore(POSITION['to go'] + at, target - score, isExact);
    }
    for (const each of this.lasting) this.writeVariable(each);
  }

  private writeScore(feature: Feature, score: number, isExact: boolean): void {
    if (isExact) this.inputs.addBetween(feature, score);
    else this.inputs.add(feature, roughly(score));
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
    for (const each of this.variables) this.writeVariable(each);
    this.writeDifferences();
    for (let i = 0; i < sight.measures.length; i++)
      inputs.addNumber(sight.measures[i].feature, sight.measured[i]);
  }

  private writeHand(): void {
    const { inputs, sight, table } = this;
    const { hand, order, plain, copies } = sight;
    const stage = sight.isRanking ? 0 : BEFORE_PLAY;
    inputs.addCards(POSITION.card + stage, hand);
    if (copies !== undefined) inputs.addCards(POSITION.card + stage, copies.heldTwice, 1);
    if (order === plain)
      hand.forEach((card) =>
        inputs.add(POSITION.equals, plain.heightOf(card), hand.count(plain.equals[card])),
      );
    else this.cards.writeShape(table.hand, order, POSITION.shape + stage);
    for (const suit of table.layout.pack.suits) {
      const cards = order.cardsOf(suit);
      if (order === plain)
        inputs.add(POSITION['suit length'], Math.min(8, hand.count(cards)), suit);
      else if (sight.isRanking)
        inputs.add(POSITION['unseen in suit'], sight.countUnseen(cards), this.kindOf(suit));
    }
  }

  /** Trumps are alike, whichever suit they are. */
  private kindOf(suit: number): number {
    return suit === this.sight.order.trumps ? -1 : suit;
  }

  private writeSeat(place: number): void {
    const { inputs, sight, table: t } = this;
    const seat = sight.seatAt(place);
    const { size } = t.hands[seat];
    const followsFromOwn = place > 0 && sight.isRanking && size <= t.hand.size;
    if (t.sitsOut[seat]) inputs.add(POSITION['hand size'], -1, place);
    else if (!followsFromOwn) inputs.add(POSITION['hand size'], graded(size), place);
    if (t.points[seat] !== 0) inputs.add(POSITION.points, roughly(t.points[seat]), place);
    this.writeMovesOf(seat, place);
    if (place === 0) return;
    if (sight.isPartner(seat)) inputs.add(POSITION.partner, place);
    inputs.addCards(POSITION.held, sight.held[seat], +sight.isPartner(seat));
    const lacked = sight.recollection.lacked[seat];
    if (lacked.isEmpty()) return;
    for (const suit of t.layout.pack.suits) {
      const cards = sight.order.cardsOf(suit);
      if (!cards.isEmpty() && lacked.hasAll(cards))
        inputs.add(POSITION.void, this.kindOf(suit), place);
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

  private writePiles(group: OwnPiles): void {
    const { inputs, sight } = this;
    const { piles, owner, features } = group;
    const [pile, place] = [piles[0], sight.placeOf(owner)];
    if (piles.length > 1) return this.writePlaces(group, Math.min(place, 2));
    if (pile.size === 0) return;
    const isSeen = sight.canSee(pile);
    if (isSeen && owner !== NO_SEAT) return this.writeOwned(pile, features.owned, place);
    inputs.add(features.size, pile.size < 6 ? pile.size : roughly(pile.size) + 1, place);
    if (isSeen) this.writeOpenPile(pile, features);
  }

  /** Such as the tricks that a seat has won. Who has each card says more than that it has gone. */
  private writeOwned(pile: Pile, feature: Feature, place: number): void {
    this.inputs.addCards(feature, pile.toSet(), Math.min(place, 3), 0.5);
    pile.dropFrom(this.unwritten);
  }

  private writeOpenPile(pile: Pile, features: OwnPiles['features']): void {
    const { inputs, sight } = this;
    if (!sight.isRanking) this.writeTop(pile, features, 0);
    if (pile.size > SMALL_PILE) return;
    for (let i = 0; i < pile.size; i++) inputs.add(features.card, pile.at(i));
    pile.dropFrom(this.unwritten);
  }

  private writeTop({ top }: Pile, features: OwnPiles['features'], which: number): void {
    const { inputs, sight } = this;
    const { hand, plain } = sight;
    const [equals, beside] = [hand.count(plain.equals[top]), hand.count(plain.beside[top])];
    inputs.add(features.top, plain.heightOf(top), which);
    inputs.add(features.mates, equals, beside, +hand.hasAny(plain.near[top]));
  }

  /** A row, a formation or the melds. A meld is known by whose it is, and any other by where it lies. */
  private writePlaces(group: OwnPiles, whose: number): void {
    const { inputs, sight } = this;
    const { piles, melds, features } = group;
    let faceDown = 0;
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[index];
      if (pile.size === 0) continue;
      const which = melds ? 1 + Number(sight.isPartner(melds.ownerOf(pile))) : index + 1;
      const isSeen = sight.canSee(pile);
      if (pile.size > 1 || !isSeen) inputs.add(features.size, graded(pile.size), which, whose);
      if (!isSeen) faceDown++;
      else if (whose < 0) this.writeSharedPlace(pile, features, which);
      else this.writeOwnedPlace(group, index, whose);
    }
    if (faceDown > 0) inputs.add(features['face down'], faceDown, whose);
  }

  private writeSharedPlace(pile: Pile, features: OwnPiles['features'], which: number): void {
    this.writeTop(pile, features, which);
    for (let i = 0; i < pile.size; i++) this.inputs.add(features.card, pile.at(i));
    pile.dropFrom(this.unwritten);
  }

  private writeOwnedPlace({ piles, features }: OwnPiles, index: number, whose: number): void {
    const { inputs, sight } = this;
    const height = sight.plain.heightOf(piles[index].top);
    inputs.add(features.top, height, -1, whose);
    for (let other = 0; other < index; other++) {
      const pile = piles[other];
      if (pile.size > 0 && sight.canSee(pile) && sight.plain.heightOf(pile.top) === height)
        inputs.add(features.pair, height >> 2, index - other, whose);
    }
  }

  private writeVariable(variable: OwnVariable): void {
    const value = variable.values[variable.name];
    if (typeof value !== 'object') return this.writeValue(variable, value, 0);
    for (let index = 0; index < Math.min(value.length, LONGEST_LIST); index++) {
      const each = value[variable.shape === 'by seat' ? this.sight.seatAt(index) : index];
      this.writeValue(variable, each, index);
    }
  }

  private writeValue(
    { kind, isLasting, features }: OwnVariable,
    value: number | boolean | string,
    index: number,
  ): void {
    const { inputs, sight } = this;
    if (typeof value === 'string')
      return inputs.add(features.value + (this.featureOf(value) & 63), 0, index);
    if (typeof value === 'boolean') return value ? inputs.add(features.value, 1, index) : undefined;
    if (kind === undefined) return inputs.addNumber(features.value + (index << 8), value);
    inputs.add(features.value, kind === 'seat' ? sight.placeOf(value) : value, index);
    // While a command ranks the cards, it relates them to the trumps and the trick already.
    if (isLasting || kind === 'seat' || kind === 'rank' || sight.isRanking) return;
    if (kind === 'suit' ? value >= 0 : value > 0)
      this.cards.writeHandAgainst(
        kind === 'suit' ? value : sight.plain.suitOf(value),
        features.hand,
      );
  }

  /** Such as a bid less the tricks won: the seat's own, its side's and the others'. */
  private writeDifferences(): void {
    const { counts, table: t, sight, inputs } = this;
    for (let a = 1; a < counts.length; a++) {
      for (let b = 0; b < a; b++) {
        const one = counts[a].values[counts[a].name] as number[];
        const other = counts[b].values[counts[b].name] as number[];
        let [ofSide, ofOthers] = [0, 0];
        for (let seat = 0; seat < t.seats; seat++) {
          if (sight.isPartner(seat)) ofSide += one[seat] - other[seat];
          else ofOthers += one[seat] - other[seat];
        }
        const { less } = counts[a].features;
        inputs.add(less, clipped(one[sight.seat] - other[sight.seat], 6), b, 0);
        inputs.add(less, clipped(ofSide, 8), b, 1);
        inputs.add(less, clipped(ofOthers, 8), b, 2);
      }
    }
  }

  private featureOf(text: string): Feature {
    let feature = this.texts.get(text);
    if (feature !== undefined) return feature;
    feature = featureNamed(text);
    if (this.texts.size < 1000) this.texts.set(text, feature);
    return feature;
  }
}

/** A number is told by how often the usual one is doubled. But the scores tell of a target. */
function houseRulesAt({ options }: Game, t: Table): string[] {
  return Object.entries(storedValues(t.options)).flatMap(([name, value]) => {
    const usual = options[name]?.initial(t.seats);
    if (value === usual || (name === 'target' && typeof value === 'number')) return [];
    const isNumber = typeof value === 'number' && typeof usual === 'number';
    const doublings = isNumber && clipped(Math.round(Math.log2((value + 0.5) / (usual + 0.5))), 2);
    return `rule ${name} ${isNumber ? doublings : value}`;
  });
}

function isCount({ shape, kind, name, values }: OwnVariable): boolean {
  return shape === 'by seat' && !kind && typeof (values[name] as unknown[])[0] === 'number';
}
