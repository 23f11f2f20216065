import countBy from 'lodash/countBy';
import uniq from 'lodash/uniq';
import uniqBy from 'lodash/uniqBy';
import { NO_CARD } from '../../cards/card';
import type { Card, Rank } from '../../cards/card';
import type { CardPack } from '../../cards/pack';
import type { Pile } from '../../cards/pile';
import { subsetsOf, without } from '../../cards/subsets';
import { counted, listOf, quoted } from '../../text/english';
import { commandText, usageInSentence } from '../define/command-spec';
import { IllegalMoveError, attempt } from '../errors';
import { narrate } from '../knowledge/narration';
import type { SetsAfter } from '../run/card-sets';
import { deciderOf } from '../table/table';

/** More ways than these are not spelt out in a refusal. */
const MOST_WAYS_NAMED = 4;
/** More readings of some ranks than these are not tried. */
const MOST_READINGS = 2000;
const NEEDS_SUITS = 'Give each card its suit.';

/** Reads words as one legal set of cards, or throws an `IllegalMoveError`. */
export class SetReader {
  private readonly pack: CardPack;

  constructor(
    private readonly choice: SetsAfter,
    private readonly names: readonly string[],
  ) {
    this.pack = choice.command.pack;
  }

  /** A rank alone names a card, if all the legal ways to read it come to the same. */
  read(words: readonly string[]): readonly Card[] {
    const { choice } = this;
    if (words.length === 0) return this.unsaid();
    const readings = this.readingsWithPiles(words);
    const legal = readings.filter((cards) => choice.refusalOf(cards) === undefined);
    if (legal.length === 0) throw new IllegalMoveError(this.reasonAgainst(readings[0]));
    const different = uniqBy(legal, (cards) => choice.packing.packed(choice.standardOf(cards), 0));
    if (different.length === 1) return different[0];
    throw new IllegalMoveError(`Which cards? ${this.waysToType(different)}`);
  }

  /** After a first argument, the only set that may follow need not be typed. */
  private unsaid(): readonly Card[] {
    const { choice } = this;
    if (choice.refusalOf([]) === undefined) return [];
    if (choice.count === 1 && choice.packing.first) return choice.nth(0);
    const length = Math.min(choice.count, MOST_WAYS_NAMED + 1);
    const ways = Array.from({ length }, (_, n) => choice.nth(n));
    const isExplained = choice.count === 0 || choice.packing.shape.min === 0;
    const parts = [isExplained && this.reasonAgainst([]), length > 0 && this.waysToType(ways)];
    throw new IllegalMoveError(parts.filter(Boolean).join(' '));
  }

  /** A word such as "2" may be a pile and also a rank. The pile comes first. */
  private readingsWithPiles(words: readonly string[]): Card[][] {
    const { pack, choice } = this;
    const piles = choice.packing.pilesAt(choice.table);
    const isMeant = (word: string, [name, pile]: [string, Pile]): boolean =>
      word === name || pile.has(pack.parseCard(word) ?? NO_CARD);
    const topFor = (word: string): Card | undefined => piles.find((p) => isMeant(word, p))?.[1].top;
    const isPlain = (word: string): boolean => topFor(word) === undefined;
    const mayBeRank = (word: string): boolean => !isPlain(word) && this.hasRank(word);
    const doubtful = [...words.keys()].filter((i) => mayBeRank(words[i]));
    if (2 ** doubtful.length > MOST_READINGS) throw new IllegalMoveError(NEEDS_SUITS);
    const asRanks = subsetsOf(doubtful, { min: 0, max: Infinity });
    const readings = asRanks.map((places) => {
      const isCard = (word: string, i: number): boolean => isPlain(word) || places.includes(i);
      const tops = uniq(words.flatMap((word, i) => (isCard(word, i) ? [] : topFor(word)!)));
      return attempt(() => this.readingsOf(words.filter(isCard)).map((set) => [...set, ...tops]));
    });
    if (readings[0] instanceof IllegalMoveError) throw readings[0];
    return readings.flatMap((each) => (each instanceof IllegalMoveError ? [] : each));
  }

  private hasRank(word: string): boolean {
    return this.loose.some((card) => this.pack.rankOf(card) === this.pack.parseRank(word));
  }

  /** The cards that stand for no pile. */
  private get loose(): Card[] {
    const { available, packing, table } = this.choice;
    return without(
      available,
      packing.pilesAt(table).map(([, { top }]) => top),
    );
  }

  private readingsOf(words: readonly string[]): Card[][] {
    const { pack } = this;
    const named = words.flatMap((word) => pack.parseCard(word) ?? []);
    const ranks = words
      .filter((word) => pack.parseCard(word) === undefined)
      .map((word) => this.rankIn(word));
    const left = without(this.loose, named);
    let readings = [named];
    for (const [rank, count] of Object.entries(countBy(ranks))) {
      const held = left.filter((card) => pack.rankOf(card) === Number(rank));
      if (held.length < count) throw this.tooFew(Number(rank), held.length);
      const ways = subsetsOf(held, { min: count, max: count });
      readings = readings.flatMap((cards) => ways.map((way) => [...cards, ...way]));
      if (readings.length > MOST_READINGS) throw new IllegalMoveError(NEEDS_SUITS);
    }
    return readings;
  }

  private rankIn(word: string): Rank {
    const rank = this.pack.parseRank(word);
    if (rank !== undefined) return rank;
    throw new IllegalMoveError(`${quoted(word)} is not ${this.choice.command.argument.wanted}.`);
  }

  private tooFew(rank: Rank, held: number): IllegalMoveError {
    const { name, plural } = this.pack.rankMarking(rank)!;
    const cards = held === 0 ? `no ${name}` : `only ${counted(held, name, plural)}`;
    const isHand = this.choice.command.from === undefined;
    return new IllegalMoveError(
      isHand ? `You hold ${cards}.` : `You have ${cards} to choose from.`,
    );
  }

  private reasonAgainst(cards: readonly Card[]): string {
    const { choice, names, pack } = this;
    const { template, card } = choice.refusalOf(cards)!;
    const [seat, value] = [choice.table.turn, card ?? choice.first];
    const word = choice.packing.first?.argument.text(choice.first, names);
    return narrate({ template, seat, value, cards, word }, deciderOf(choice.table), {
      names,
      pack,
    });
  }

  private waysToType(sets: readonly (readonly Card[])[]): string {
    const { command, packing, first } = this.choice;
    if (sets.length > MOST_WAYS_NAMED) return `Type ${usageInSentence(command)}, naming each card.`;
    const ways = sets.map((cards) =>
      commandText(command, packing.packed(cards, first), this.names),
    );
    return `Type ${listOf(ways, 'or')}.`;
  }
}
