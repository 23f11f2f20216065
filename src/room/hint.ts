import type { Card } from '../cards/card';
import { cardsNamed, parametersOf, valuesOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import { isStaged } from '../engine/run/staged-moves';
import type { Table } from '../engine/table/table';
import type { Judgement } from '../judge/judge';
import { lineText, readLine } from '../judge/lines';
import type { Line } from '../judge/method';
import { bestOdds, oddsOf } from '../judge/odds';
import type { Odds } from '../judge/odds';
import { routeOf } from './offers';
import type { Route } from './offers';

/** The best move alone, the best few, or the best beside one that has been typed. */
export type Wanted = 'hint' | 'odds' | { readonly why: string };

/** Plain JSON. */
export interface MarkedOdds extends Odds {
  readonly mark: MoveMark;
}

/** The best move, and any that were set beside it. */
export interface Hint extends MoveMark {
  /** "Hint: discard 5D (keeps 26 in spades)." */
  readonly text: string;
  readonly odds: readonly MarkedOdds[];
}

/** Throws an `IllegalMoveError` for a typed move that is not legal. */
export function hintFrom(judgement: Judgement, wanted: Wanted = 'hint'): Hint {
  const { match, seat } = judgement;
  const asked = typeof wanted === 'object' ? readLine(match, seat, wanted.why) : undefined;
  const found = wanted === 'hint' ? [bestOdds(judgement)] : oddsOf(judgement, asked);
  const { moves } = judgement.decision();
  const odds = found.map(({ line, ...each }) => ({
    ...each,
    mark: moveMarkOf(line, moves, match),
  }));
  return hintWith(odds);
}

export function hintWith(odds: readonly MarkedOdds[]): Hint {
  const [{ move, reason, mark }] = odds;
  return { ...mark, text: `Hint: ${move} (${reason}).`, odds };
}

/** The parts of one command, for showing to a person and marking on the table. */
export interface MoveMark {
  /** As it would be typed. */
  readonly command: string;
  readonly word: string;
  readonly cards: readonly Card[];
  /** The names of the melds that it takes. */
  readonly melds?: readonly string[];
  /** For a move between piles. */
  readonly route?: Route;
}

/** Of a staged turn, only the first step is marked. */
export function moveMarkOf(line: Line, { table }: LegalMoves, match: LiveMatch): MoveMark {
  const first = match.game.commands[line[0] >> 24];
  const parts = isStaged(match.game, line[0]) ? [line[0]] : line;
  const own = parts.filter((part) => part >> 24 === first.index);
  const cards = own.flatMap((part) => cardsNamed(first, argumentIn(part), table));
  const route = routeOf(first, argumentIn(line[0]), table);
  const melds = meldsNamed(first, argumentIn(line[0]), table);
  const extras = { ...(melds.length > 0 && { melds }), ...(route && { route }) };
  return { command: lineText(line, match), word: first.name, cards, ...extras };
}

/** A meld goes by its number or, where it may go unsaid, by its rank. */
function meldsNamed(command: CommandSpec, packed: number, t: Table): string[] {
  const values = valuesOf(command, packed, t);
  return parametersOf(command).flatMap(({ argument, mayGoUnsaid }, i) =>
    argument.piles?.inUse || (argument.kind === 'rank' && mayGoUnsaid)
      ? (argument.text(values[i]) ?? [])
      : [],
  );
}
