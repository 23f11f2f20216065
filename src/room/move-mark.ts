import { unlessRejected } from '../bots/guess';
import type { Card } from '../cards/card';
import { parametersOf } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { Move, Situation } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import type { Table } from '../engine/table/table';
import { routeOf } from './routes';
import type { Route } from './routes';

/** The parts of one command, for showing to a person and marking on the table. */
export interface MoveMark {
  /** As it would be typed. */
  readonly command: string;
  readonly word: string;
  readonly cards: readonly Card[];
  /** For a move between piles. */
  readonly route?: Route;
}

export function moveMarkOf(
  parts: readonly Move[],
  moves: LegalMoves,
  { game: { commands }, names }: LiveMatch,
): MoveMark {
  const first = commands[parts[0] >> 24];
  const values = parts.map((move) => commands[move >> 24].argument.text(argumentIn(move), names));
  const command = [first.name, ...values].filter((each) => each !== '').join(' ');
  const own = parts.filter((part) => part >> 24 === first.index);
  const cards = parametersOf(first).flatMap(({ argument }, index) =>
    argument.kind === 'card' ? own.map((part) => moves.argumentOf(part, index)) : [],
  );
  const route = routeOf(first, argumentIn(parts[0]), moves.table);
  return { command, word: first.name, cards, ...(route && { route }) };
}

/** The game's own reason for a move. */
export function reasonFor(move: Move, situation: Situation<Table>, game: Game): string | undefined {
  const { t, moves } = situation;
  const { strategy } = game.definition;
  const [command, argument] = [moves.commandOf(move), moves.argumentOf(move)];
  return unlessRejected(() => strategy?.explain?.(t, command, argument, situation, move));
}
