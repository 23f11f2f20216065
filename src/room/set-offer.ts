import range from 'lodash/range';
import uniq from 'lodash/uniq';
import type { Card } from '../cards/card';
import type { CardPack } from '../cards/pack';
import { without } from '../cards/subsets';
import { sourcesOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { SetsAfter } from '../engine/run/card-sets';
import type { Table } from '../engine/table/table';

type Cards = readonly Card[];

/** More moves or first arguments than these are not spelt out. */
const MOST_WAYS = 8;
const MOST_FIRST_WORDS = 13;

/**
 * The legal sets of one command, asked about a card at a time, so that a large choice is never
 * listed. A first argument that is a card is chosen like the others.
 */
export class SetOffer {
  readonly pack: CardPack;
  private readonly choices: readonly SetsAfter[];
  private readonly startsWithCard: boolean;
  /** Whether only its coming first tells the first card from those of the set. */
  private readonly isOrdered: boolean;
  /** Every card that there is to choose from, as they lie. */
  readonly cards: Cards;
  /** By name, the top card of each pile that is chosen whole. */
  readonly tops: ReadonlyMap<string, Card>;

  constructor(
    private readonly command: CommandSpec,
    choices: readonly SetsAfter[],
    table: Table,
    private readonly names: readonly string[],
  ) {
    const { first } = command.sets!;
    this.pack = command.pack;
    this.choices = choices.filter(({ count }) => count > 0);
    this.startsWithCard = first?.argument.kind === 'card';
    this.isOrdered = choices.some(({ first }) => choices.some(({ pool }) => pool.includes(first)));
    const parameters = first && this.startsWithCard ? [first, command] : [command];
    const piles = uniq(parameters.flatMap((each) => sourcesOf(each, table)));
    this.tops = new Map(command.sets!.pilesAt(table).map(([name, { top }]) => [name, top]));
    this.cards = [...piles.flatMap((pile) => [...pile]), ...this.tops.values()];
  }

  get isEmpty(): boolean {
    return this.choices.length === 0;
  }

  /** Whether a word that is not a card must come before the cards. */
  get startsWithWord(): boolean {
    return this.command.sets!.first !== undefined && !this.startsWithCard;
  }

  /** What that word may be, if there are few. */
  get firstWords(): string[] {
    const isFew = this.startsWithWord && this.choices.length <= MOST_FIRST_WORDS;
    return isFew ? this.choices.map((choice) => this.wordOf(choice)) : [];
  }

  /** What may come before the cards, if anything does: "8S", "KD". */
  get firsts(): string[] {
    return this.startsWithCard ? this.choices.map((each) => this.wordOf(each)) : this.firstWords;
  }

  /** The legal moves' arguments, if there are few. A first one is set apart: "7D for 3C 4S". */
  get ways(): string[] | undefined {
    if (this.choices.reduce((sum, { count }) => sum + count, 0) > MOST_WAYS) return undefined;
    return this.choices.flatMap((choice) => {
      const sets = range(choice.count).map((n) => this.pack.texts(choice.nth(n)));
      if (choice.packing.first === undefined) return sets.map((set) => set || 'none');
      const word = this.wordOf(choice);
      return sets.map((set) => (set ? `${word} for ${set}` : word));
    });
  }

  /** The cards that may be chosen next, on the way to a legal move. `word` is the first argument. */
  next(chosen: Cards, word?: string): Card[] {
    const cards = this.readings(chosen, word).flatMap(({ choice, set, lacksFirst }) => {
      const joining = choice.joining(set);
      if (joining === undefined) return [];
      if (!lacksFirst) return joining;
      return this.isOrdered ? [choice.first] : [choice.first, ...joining];
    });
    return uniq(this.cards).filter((card) => cards.includes(card));
  }

  /** The cards in the order of their command, if they make a legal move. */
  whole(chosen: Cards, word?: string): Cards | undefined {
    const reading = this.readings(chosen, word).find(
      ({ choice, set, lacksFirst }) => !lacksFirst && choice.holds(set),
    );
    return reading && (this.startsWithCard ? [reading.choice.first, ...reading.set] : chosen);
  }

  /** The same, but a first card alone also stands for the only set that may follow it. */
  meant(chosen: Cards, word?: string): Cards | undefined {
    const [only] = this.readings(chosen, word).filter(({ lacksFirst }) => !lacksFirst);
    const isImplied = this.startsWithCard && only?.set.length === 0 && only.choice.count === 1;
    return isImplied ? [only.choice.first, ...only.choice.nth(0)] : this.whole(chosen, word);
  }

  /** Whether these are both first cards, so that one can only take the other's place. */
  areRivals(a: Card, b: Card): boolean {
    const isFirst = (card: Card): boolean => this.choices.some(({ first }) => first === card);
    return this.startsWithCard && !this.isOrdered && isFirst(a) && isFirst(b);
  }

  /** The cards that may be typed next, after these arguments. */
  after(typed: string, word?: string): Card[] {
    const words = this.pack.wordsOf(typed).flatMap(this.pack.unglue);
    const first = word ?? (this.startsWithWord ? (words.shift() ?? '') : undefined);
    const chosen = words.flatMap((each) => this.pack.parseCard(each) ?? this.tops.get(each) ?? []);
    return this.next(chosen, first);
  }

  /** Whether text begins with a card or a rank, and so not with a command. */
  namesCards(typed: string): boolean {
    const { pack } = this;
    const [word = ''] = pack.wordsOf(typed).flatMap(pack.unglue);
    return (pack.parseCard(word) ?? pack.parseRank(word) ?? this.tops.get(word)) !== undefined;
  }

  /** What some cards are, for each first argument that they leave open. */
  private readings(chosen: Cards, word: string | undefined): Reading[] {
    return this.choices.flatMap((choice): Reading[] => {
      const { first } = choice;
      if (!this.startsWithCard) {
        const isMeant = word === undefined || this.isWordFor(choice, word);
        return isMeant ? [{ choice, set: chosen, lacksFirst: false }] : [];
      }
      if (this.isOrdered && chosen.length > 0 && chosen[0] !== first) return [];
      return [{ choice, set: without(chosen, [first]), lacksFirst: !chosen.includes(first) }];
    });
  }

  private wordOf({ packing, first }: SetsAfter): string {
    return packing.first!.argument.text(first, this.names);
  }

  private isWordFor(choice: SetsAfter, word: string): boolean {
    const value = choice.packing.first!.argument.parse(word.toLowerCase(), this.names);
    return value === choice.first || word === this.wordOf(choice);
  }
}

interface Reading {
  readonly choice: SetsAfter;
  readonly set: Cards;
  /** Whether the first card is still to be chosen. */
  readonly lacksFirst: boolean;
}
