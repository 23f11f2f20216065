// A move may be chosen before its turn. This tells whether it still means what it did.

import { situationOf } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Card, Seat } from '../cards/card';
import { parametersOf, spellingsOf } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { Move } from '../engine/define/strategy';
import { couldBe } from '../engine/language/argument-reader';
import type { LiveMatch } from '../engine/match/live-match';
import { sees } from '../engine/table/seen';
import type { Table } from '../engine/table/table';

/** All that a seat could see which gives its moves their meaning. */
export interface Terms {
  readonly round: number;
  readonly cardsInView: readonly Card[];
  /** By command, what the game says. */
  readonly declared: readonly (string | undefined)[];
}

export function termsFor({ runner, game }: LiveMatch, seat: Seat): Terms {
  const { table } = runner;
  const declared = game.commands.map((command) => command.declared.terms?.(runner.seenBy(seat)));
  return { round: table.round, cardsInView: cardsInView(table, seat), declared };
}

/** For a legal command of the seat to act. It must pick up no card that has come into view since. */
export function meansTheSame(match: LiveMatch, seat: Seat, text: string, then: Terms): boolean {
  const [move] = match.asMover(seat, () => match.read(text, true));
  const now = termsFor(match, seat);
  if (now.round !== then.round || now.declared[move >> 24] !== then.declared[move >> 24])
    return false;
  const isNew = (card: Card): boolean =>
    now.cardsInView.includes(card) && !then.cardsInView.includes(card);
  return !cardsPickedUp(match, seat, move).some(isNew);
}

function cardsInView({ piles }: Table, seat: Seat): Card[] {
  return piles.flatMap((pile) => (sees(seat, pile.seenBy) ? [...pile] : []));
}

/** Tried on a guessed deal, so that the answer tells nothing. */
function cardsPickedUp(match: LiveMatch, seat: Seat, move: Move): Card[] {
  const seen = match.asMover(seat, () => match.observe(seat));
  const world = unlessRejected(() => situationOf(match.game, seen).imagine());
  if (world === undefined) return [];
  const hand = world.table.hands[seat];
  const [held, inView] = [[...hand], cardsInView(world.table, seat)];
  unlessRejected(() => world.play(move));
  return [...hand].filter((card) => inView.includes(card) && !held.includes(card));
}

/** Goes only by the spelling. Out of turn, the rules might read what the seat may not see. */
export function couldBeMove({ commands, layout }: Game, text: string): boolean {
  const [word = ''] = layout.pack.wordsOf(text);
  const [spellings, parameters] = [commands.flatMap(spellingsOf), commands.flatMap(parametersOf)];
  const isArgument = (each: string): boolean => parameters.some((p) => couldBe(p, each, []));
  const isGlued = (name: string): boolean =>
    word.startsWith(name) && isArgument(word.slice(name.length));
  const isName = [word, text.replace(/[ -]/g, '')].some((each) => spellings.includes(each));
  return isName || isArgument(word) || spellings.some(isGlued);
}
