import {
  cardsTakenTogether,
  commandText,
  pileEndsOf,
  usageOf,
} from '../engine/define/command-spec';
import type { CommandSpec, Packing } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { soleCandidate } from '../engine/language/argument-reader';
import { GENERAL_COMMANDS, keyInForce } from '../engine/language/help';
import type { General } from '../engine/language/help';
import type { LiveMatch } from '../engine/match/live-match';
import type { Narrowing } from '../engine/run/choice';
import { argumentIn } from '../engine/run/moves';
import { firstOf, wordsAt } from './next-argument';
import type { Offer } from './offer';
import { pileMovesOf } from './routes';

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
  const { offered } = match.runner.legal();
  return offered
    .filter(({ count, command }) => count > 0 || pileEndsOf(command))
    .map((choice) => withPiles(offerOf(choice, match), choice, match));
}

function withPiles(offer: Offer, choice: Narrowing, { runner }: LiveMatch): Offer {
  if (pileEndsOf(choice.command) === undefined) return offer;
  const legal = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  return { ...offer, piles: pileMovesOf(choice.command, legal, runner) };
}

function offerOf(choice: Narrowing, match: LiveMatch): Offer {
  const { names } = match;
  const { name: word, argument, count, named, packing, declared } = choice.command;
  const usage = usageOf(choice.command);
  const offer = { word, usage, count: declared.endsWith ? Infinity : count };
  if (argument.kind === 'none') return offer;
  if (argument.kind === 'number') {
    const choices = Object.keys(named).filter((each) =>
      choice.has(named[each](match.runner.table)),
    );
    return choices.length > 0 ? { ...offer, choices } : offer;
  }
  const values = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  if (argument.kind === 'card') {
    return { ...offer, cards: values, ...(declared.suggest && { isCardOptional: true }) };
  }
  if (packing) {
    const combinations = values.map((each) => packing.words(each, names));
    return startsUnsaid(choice.command, packing, match)
      ? withoutFirst(offer, combinations)
      : withArguments(offer, choice.command, combinations);
  }
  const choices = values.map((value) => argument.text(value, names));
  return { ...offer, choices, isQuestion: declared.asks !== undefined };
}

/** Cards of the hand that may be named in any order are chosen together. */
function withArguments(offer: Offer, command: CommandSpec, combinations: string[][]): Offer {
  const [first, count] = [firstOf(combinations), cardsTakenTogether(command)];
  const isAnyOrder = wordsAt(combinations, 1).length === first.cards?.length;
  return count && isAnyOrder ? { ...offer, cards: first.cards, count } : { ...offer, ...first };
}

function startsUnsaid(command: CommandSpec, packing: Packing, { runner }: LiveMatch): boolean {
  const [first, second] = packing.parameters;
  if (second === undefined || first.optional) return false;
  return soleCandidate(command, runner.table, first, []) !== undefined;
}

function withoutFirst(offer: Offer, combinations: string[][]): Offer {
  const usage = offer.usage.split(' ').toSpliced(1, 1).join(' ');
  return { ...offer, usage, ...firstOf(combinations.map((words) => words.slice(1))) };
}

/** The question that the rules are asking, if they are asking one. */
export function openQuestion(match: LiveMatch): string | undefined {
  const asking = match.runner.legal().offered.find(({ command }) => command.declared.asks);
  return asking?.command.declared.asks;
}

/** The player's move when there is nothing to decide. */
export function forcedMove(match: LiveMatch): string | undefined {
  const moves = match.runner.legal();
  // In a patience the last move left is to concede, and the player may sooner undo.
  if (moves.size !== 1 || match.game.definition.patience) return undefined;
  const { argument, declared } = match.game.commands[moves.at(0) >> 24];
  if (argument.kind === 'number' || declared.onEnter) return undefined;
  // An endless game must ask at least once a round, or it could play itself for ever.
  const { round, turn } = match.runner.table;
  const hasMoved = match.moves.findLast(({ seat }) => seat === turn)?.round === round;
  return hasMoved || !match.game.isEndless(match.setup.rules) ? moves.text(moves.at(0)) : undefined;
}

/** What is said before a forced move. Its text has seats by number, where a person wants names. */
export function forcedMoveNotice({ runner, game, names }: LiveMatch): string {
  const move = runner.legal().at(0);
  return `Your only move is: ${commandText(game.commands[move >> 24], argumentIn(move), names)}.`;
}
