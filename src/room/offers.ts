import type { Card } from '../cards/card';
import type { CardPack } from '../cards/pack';
import {
  commandText,
  kindOfValue,
  parametersOf,
  pileEndsOf,
  usageOf,
  valuesOf,
} from '../engine/define/command-spec';
import type { CommandSpec, Packing } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { WrongPhaseError } from '../engine/errors';
import { cardsTakenTogether, soleCandidate } from '../engine/language/argument-reader';
import { GENERAL_COMMANDS, keyInForce } from '../engine/language/help';
import type { General } from '../engine/language/help';
import type { LiveMatch } from '../engine/match/live-match';
import { CardSets } from '../engine/run/card-sets';
import type { Narrowing } from '../engine/run/choice';
import { argumentIn } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import { isStaged, isUnfinished } from '../engine/run/staged-moves';
import type { Table } from '../engine/table/table';
import { PAGE_WIDTH, gathered } from '../text/width';
import { SetOffer } from './set-offer';

/** A command that is legal now. */
export interface Offer {
  /** The word that plays it: "discard". */
  readonly word: string;
  /** "d C" */
  readonly usage: string;
  /** Whether its card is what it is done with, as its help says: "attack with card C". */
  readonly isWith?: boolean;
  /** If it takes cards, those that may be chosen. */
  readonly cards?: readonly Card[];
  /** Whether the rules choose the card when none is named. */
  readonly isCardOptional?: boolean;
  /** How many cards make one command: `Infinity` for any number. */
  readonly count: number;
  /** If it takes a suit, rank, seat or word, those that may be chosen. */
  readonly choices?: readonly string[];
  /** If it takes several arguments, each legal way to give them, as a word apiece. */
  readonly combinations?: readonly (readonly string[])[];
  /** Whether the last of them is not asked for when only one would do. */
  readonly mayEndUnsaid?: boolean;
  /** If it takes a set of cards. Beside another that takes cards, it is offered even with no set. */
  readonly sets?: SetOffer;
  /** The word before the set, once that has been given. */
  readonly first?: string;
  /** If it is played by choosing piles. It is then offered even while it has no legal move. */
  readonly piles?: PileMoves;
  /** Whether the prompt is asking for its argument. */
  readonly isQuestion?: boolean;
}

const MOST_USEFUL_FIRST: readonly General[] = [
  'help',
  'quit',
  'show',
  'tip',
  'undo',
  'instructions',
  'log',
  'redo',
  'restart',
  'resign',
];

export function generalOffers(game: Game): Offer[] {
  return MOST_USEFUL_FIRST.flatMap((word) =>
    GENERAL_COMMANDS.filter(({ words }) => words[0] === word).map((command) => ({
      word,
      usage: keyInForce(game, command) ?? word,
      count: 1,
    })),
  );
}

/** The game's own commands that the seat to act may use. */
export function legalOffers(match: LiveMatch): Offer[] {
  const { offered } = match.runner.allowed();
  const takesCards = offered.some(({ count, command }) => count > 0 && startsWithCard(command));
  return offered
    .filter(
      ({ count, command }) => count > 0 || pileEndsOf(command) || (takesCards && command.sets),
    )
    .map((choice) => withPiles(offerOf(choice, match), choice, match));
}

function startsWithCard(command: CommandSpec): boolean {
  return parametersOf(command).length > 0 && kindOfValue(command, 0) === 'card';
}

function withPiles(offer: Offer, choice: Narrowing, { runner }: LiveMatch): Offer {
  if (pileEndsOf(choice.command) === undefined) return offer;
  const legal = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  return { ...offer, piles: pileMovesOf(choice.command, legal, runner) };
}

function offerOf(choice: Narrowing, match: LiveMatch): Offer {
  const { names, game } = match;
  const { name: word, argument, count, packing, declared } = choice.command;
  const usage = usageOf(choice.command);
  const manner = declared.help?.startsWith(`${word} with `) && { isWith: true };
  const offer = { word, usage, count: declared.endsWith ? Infinity : count, ...manner };
  if (argument.kind === 'none') return offer;
  if (argument.kind === 'number') return withAmounts(offer, choice, match.runner.table);
  if (choice instanceof CardSets) return withSets(offer, choice, match);
  const values = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  if (argument.kind === 'card') {
    return { ...offer, cards: values, ...(declared.suggest && { isCardOptional: true }) };
  }
  if (packing) {
    const combinations = values.map((each) => packing.words(each, names));
    return startsUnsaid(choice.command, packing, match)
      ? withoutFirst(offer, combinations, game.layout.pack)
      : withArguments(offer, choice.command, combinations, match.runner);
  }
  const choices = values.map((value) => argument.text(value, names));
  return { ...offer, choices, isQuestion: declared.asks !== undefined };
}

/** Of the amounts that have a word, those that are legal. */
function withAmounts(offer: Offer, choice: Narrowing, t: Table): Offer {
  const { named } = choice.command;
  const choices = Object.keys(named).filter((each) => choice.has(named[each](t)));
  return choices.length > 0 ? { ...offer, choices } : offer;
}

function withSets(offer: Offer, { command, choices }: CardSets, match: LiveMatch): Offer {
  const sets = new SetOffer(command, choices, match.runner.table, match.names);
  if (sets.startsWithWord) return { ...offer, sets, choices: sets.firstWords };
  const { first, shape } = command.sets!;
  const count = first === undefined && shape.min === shape.max ? shape.max : Infinity;
  return { ...offer, sets, cards: sets.next([]), count };
}

/** Cards of the hand that may be named in any order are chosen together. */
function withArguments(
  offer: Offer,
  command: CommandSpec,
  combinations: string[][],
  runner: Runner,
): Offer {
  const [first, count] = [firstOf(combinations, command.pack), cardsTakenTogether(command, runner)];
  const isAnyOrder = count === 1 || wordsAt(combinations, 1).length === first.cards?.length;
  if (count && isAnyOrder)
    return { ...offer, usage: usageOf(command, count), cards: first.cards, count };
  const mayEndUnsaid = parametersOf(command).at(-1)?.mayGoUnsaid;
  return { ...offer, ...first, ...(mayEndUnsaid && { mayEndUnsaid }) };
}

function startsUnsaid(command: CommandSpec, packing: Packing, { runner }: LiveMatch): boolean {
  const [first, second] = packing.parameters;
  if (second === undefined || first.optional) return false;
  return soleCandidate(command, runner.table, first, []) !== undefined;
}

function withoutFirst(offer: Offer, combinations: string[][], pack: CardPack): Offer {
  const usage = offer.usage.split(' ').toSpliced(1, 1).join(' ');
  return {
    ...offer,
    usage,
    ...firstOf(
      combinations.map((words) => words.slice(1)),
      pack,
    ),
  };
}

/** The question that the rules are asking, if they are asking one. */
export function openQuestion(match: LiveMatch): string | undefined {
  const asking = match.runner.allowed().offered.find(({ command }) => command.declared.asks);
  return asking?.command.declared.asks;
}

/** The player's move when there is nothing to decide. */
export function forcedMove(match: LiveMatch): string | undefined {
  const moves = match.runner.allowed();
  // In a patience the last move left is to concede, and the player may sooner undo.
  if (moves.size !== 1 || match.game.definition.patience) return undefined;
  if (isUnfinished(match.game, match.runner.table) || isStaged(match.game, moves.at(0)))
    return undefined;
  const { argument, declared } = match.game.commands[moves.at(0) >> 24];
  if (argument.kind === 'number' || declared.onEnter) return undefined;
  // An endless game must ask at least once a round, or it could play itself for ever.
  const [{ round }, { turn }] = [match.runner.table, match];
  const hasMoved = match.moves.findLast(({ seat }) => seat === turn)?.round === round;
  return hasMoved || !match.game.isEndless(match.setup.rules) ? moves.text(moves.at(0)) : undefined;
}

/** What is said before a forced move. Its text has seats by number, where a person wants names. */
export function forcedMoveNotice({ runner, game, names }: LiveMatch): string {
  const move = runner.legal().at(0);
  return `Your only move is: ${commandText(game.commands[move >> 24], argumentIn(move), names)}.`;
}

const MOST_LISTED = 200;

/** The moves of the seat to act, as they may be typed, with each command's on lines of its own. */
export function movesListed({ runner, names }: LiveMatch): string[] {
  return runner.allowed().offered.flatMap((choice) => {
    const { command, count } = choice;
    const length = Math.min(count, MOST_LISTED);
    const texts = Array.from({ length }, (_, n) => commandText(command, choice.nth(n), names));
    if (count > length) texts.push(`and ${(count - length).toLocaleString('en')} more`);
    const fits = (line: string[], next: string): boolean =>
      [...line, next].join(', ').length <= PAGE_WIDTH;
    return gathered(texts, fits).map((line) => line.join(', '));
  });
}

type Combinations = NonNullable<Offer['combinations']>;

/** So few ways to finish a command are offered whole, and more a word at a time. */
const MOST_OFFERED_WHOLE = 8;

/** What there is to choose first, of a command's several arguments. */
function firstOf(
  combinations: Combinations,
  pack: CardPack,
): Pick<Offer, 'cards' | 'choices' | 'combinations'> {
  const firsts = wordsAt(combinations, 0);
  const written = (word: string): Card | undefined => cardWritten(word, pack);
  const cards = firsts.map(written).filter((card) => card !== undefined);
  if (cards.length > 0) return { combinations, cards };
  const isShort = combinations.length <= MOST_OFFERED_WHOLE && !combinations.flat().some(written);
  const whole = combinations.map((words) => words.join(' ')).filter((text) => text !== '');
  return { combinations, choices: isShort ? whole : firsts };
}

/** The different words that stand at one place. */
export function wordsAt(combinations: Combinations, index: number): string[] {
  return [...new Set(combinations.flatMap((words) => words.slice(index, index + 1)))];
}

/** The ways to go on from some first arguments, in any case. */
export function endingsAfter({ combinations = [] }: Offer, given: string): Combinations {
  const typed = given.trim().toLowerCase();
  return combinations.flatMap((words) => {
    const length = words.findIndex(
      (_, i) =>
        words
          .slice(0, i + 1)
          .join(' ')
          .toLowerCase() === typed,
    );
    return length < 0 ? [] : [words.slice(length + 1)];
  });
}

/** The rest of a command as an offer of its own, if the arguments given are not yet enough. */
export function offerAfter(offer: Offer, given: string, pack: CardPack): Offer | undefined {
  if (offer.sets) return setAfter(offer, offer.sets, given.trim());
  const endings = endingsAfter(offer, given);
  if (endings.length === 0 || endings.some((words) => words.length === 0)) return undefined;
  if (offer.mayEndUnsaid && endings.flat().length === 1) return undefined;
  const word = `${offer.word} ${given.trim()}`;
  return { word, usage: word, count: 1, isQuestion: true, ...firstOf(endings, pack) };
}

function setAfter(offer: Offer, sets: SetOffer, first: string): Offer | undefined {
  const cards = sets.startsWithWord ? sets.next([], first) : [];
  if (cards.length === 0 || sets.whole([], first)) return undefined;
  const word = `${offer.word} ${first}`;
  return { word, usage: word, count: Infinity, isQuestion: true, sets, first, cards };
}

/** The cards that a command may take next, after the arguments that have been typed. */
export function cardsAfter({ sets, first, cards }: Offer, typed: string): Offer['cards'] {
  return sets?.after(typed, first) ?? cards;
}

function cardWritten(word: string, pack: CardPack): Card | undefined {
  const card = pack.parseCard(word.toLowerCase());
  return card !== undefined && pack.text(card) === word ? card : undefined;
}

/** If the seat to act has a chance to answer out of turn, the command that lets it go. */
export function passOf({ game, runner }: LiveMatch): string | undefined {
  return game.definition.windows?.[runner.table.phase];
}

/** Whether a command that is known to be legal only lets a chance go. */
export function isPass(match: LiveMatch, text: string): boolean {
  const pass = passOf(match);
  return pass !== undefined && match.game.commands[match.read(text)[0] >> 24].name === pass;
}

/** Whether a command, typed in a window, is meant for the person's own turn. */
export function isForLater(match: LiveMatch, text: string): boolean {
  try {
    if (passOf(match) !== undefined) match.read(text);
    return false;
  } catch (error) {
    return error instanceof WrongPhaseError;
  }
}

/** One legal move of a command that takes piles. Piles are named as they are typed. */
export interface Route {
  readonly from: string;
  /** Empty if the command takes only one pile. */
  readonly to: string;
  readonly count: number;
}

/** All that is needed to choose a command's piles by key or by mouse. */
export interface PileMoves {
  readonly sources: readonly string[];
  /** None, if it takes only one pile. */
  readonly targets: readonly string[];
  readonly routes: readonly Route[];
  /** The game's commands that are one key and no more, be they legal now or not. */
  readonly keys: readonly string[];
  /** Whether a number of cards may follow the piles. */
  readonly hasCount: boolean;
  /** Whether the rules may make a move of a source alone. */
  readonly hasObviousMove: boolean;
}

/** For a command that takes piles, with one of its legal arguments. */
export function routeOf(command: CommandSpec, argument: number, t: Table): Route | undefined {
  const ends = pileEndsOf(command);
  if (ends === undefined) return undefined;
  const [from, to, count = 1] = valuesOf(command, argument, t);
  return { from: ends.from.names[from], to: ends.to?.names[to] ?? '', count: Math.max(1, count) };
}

function pileMovesOf(
  command: CommandSpec,
  legal: readonly number[],
  { game, table: t }: Runner,
): PileMoves | undefined {
  const ends = pileEndsOf(command);
  if (ends === undefined) return undefined;
  return {
    sources: ends.from.names,
    targets: ends.to?.names ?? [],
    routes: legal.flatMap((argument) => routeOf(command, argument, t) ?? []),
    keys: game.commands.flatMap(({ argument, keys }) => (argument.kind === 'none' ? keys : [])),
    hasCount: parametersOf(command).length > 2,
    hasObviousMove: command.declared.rephrase !== undefined,
  };
}
