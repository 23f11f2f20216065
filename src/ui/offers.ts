import { usageOf } from '../engine/command';
import type { Narrowing } from '../engine/choice';
import type { Game } from '../engine/contract';
import { GENERAL_COMMANDS, keyInForce } from '../engine/general';
import type { General } from '../engine/general';
import type { LiveMatch } from '../engine/live-match';
import type { Offer } from './front';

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
  return offered.filter(({ count }) => count > 0).map((choice) => offerOf(choice, match.names));
}

function offerOf(choice: Narrowing, names: readonly string[]): Offer {
  const { name: word, argument, count, declared } = choice.command;
  const usage = usageOf(choice.command);
  const offer = { word, usage, count: declared.endsWith ? Infinity : count };
  if (argument.kind === 'none' || argument.kind === 'number') return offer;
  const values = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  if (argument.kind === 'card') return { ...offer, cards: values };
  const textOf = (value: number): string =>
    argument.kind === 'seat' ? names[value].replace(/^the /, '') : argument.text(value);
  return { ...offer, choices: values.map(textOf), isQuestion: declared.asks !== undefined };
}

/** The question that the rules are asking, if they are asking one. */
export function openQuestion(match: LiveMatch): string | undefined {
  const asking = match.runner.legal().offered.find(({ command }) => command.declared.asks);
  return asking?.command.declared.asks;
}

/** The player's move when there is nothing to decide. */
export function forcedMove(match: LiveMatch): string | undefined {
  const moves = match.runner.legal();
  if (moves.size !== 1) return undefined;
  const { argument, declared } = match.game.commands[moves.at(0) >> 24];
  if (argument.kind === 'number' || declared.onEnter) return undefined;
  // An endless game must ask at least once a round, or it could play itself for ever.
  const { round } = match.runner.table;
  const hasMoved = match.journal.history(0).findLast(({ seat }) => seat === 0)?.round === round;
  return hasMoved || !match.game.isEndless(match.setup.rules) ? moves.text(moves.at(0)) : undefined;
}
