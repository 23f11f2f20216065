// A PHH file's hands, as rounds for the engine to play.

import { FormatError, canRaise, costOfCall, raiseTotal } from '../../../authoring';
import type { Histories, RecordedRound, Seat } from '../../../authoring';
import { mostAgainst, mostFrom } from '../bots/normal';
import { isBettingOver } from '../rules';
import type { Seen, Table } from '../rules';
import { HOLE_CARDS, cited, readHand, refuse } from './hand';
import type { Action, Fields, Hand } from './hand';
import { positionOf } from './position';

export const read: Histories<Table>['read'] = (text, parseToml) => {
  const fields = lowerCased(parseToml(text));
  const sections = Object.entries(fields).filter(([, value]) => isSection(value));
  if ('variant' in fields || sections.length === 0) return [roundOf(readHand(fields))];
  return sections.map(([header, section]) => {
    const number = /^\d{1,15}$/.test(header) ? +header : undefined;
    const title = `Hand ${number ?? cited(header)}`;
    try {
      return { ...roundOf(readHand(lowerCased(section as Fields)), number), title };
    } catch (error) {
      throw error instanceof FormatError ? new FormatError(`${title}: ${error.message}`) : error;
    }
  });
};

function isSection(value: unknown): boolean {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function lowerCased(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, each]) => [key.toLowerCase(), each]));
}

function roundOf(hand: Hand, number?: number): RecordedRound<Table> {
  let dealt = 0;
  const moves = hand.actions.map((action) => {
    const boardSize = (dealt += action.verb === 'db' ? action.cards.length : 0);
    const play = (t: Seen, seats: readonly Seat[]): string | undefined =>
      commandFor(action, t, seats, boardSize);
    return { source: cited(action.text), play };
  });
  const players = hand.players.map(({ name, cards }) => ({
    name,
    isKnown: cards.length === HOLE_CARDS,
  }));
  return { players, moves, position: (seats) => positionOf(hand, seats, number) };
}

/** `boardSize` is how many cards the file has dealt by now. */
function commandFor(
  action: Action,
  t: Seen,
  seats: readonly Seat[],
  boardSize: number,
): string | undefined {
  if (action.verb === 'db' && boardSize > t.board.size && !t.vars.isCutShort)
    refuse(t.roundOver ? 'The hand is over.' : 'The betting is not over.');
  if (action.verb !== 'f' && action.verb !== 'cc' && action.verb !== 'cbr') return undefined;
  const seat = seats[action.player];
  // Some programs have the last player with chips check, when there is nobody to bet against.
  if (t.roundOver && action.verb === 'cc' && hasIdleChips(t, seat)) return undefined;
  if (t.roundOver) refuse(t.vars.isCutShort ? 'The board is not dealt.' : 'The betting is over.');
  if (boardSize < t.board.size) refuse('The betting was over, and the board is dealt next.');
  if (seat !== t.turn) refuse(`It is the turn of p${seats.indexOf(t.turn) + 1}.`);
  if (action.verb === 'cbr') return raiseFor(t, action.total);
  return action.verb === 'f' ? 'fold' : costOfCall(t) > 0 ? 'call' : 'check';
}

function hasIdleChips(t: Seen, seat: Seat): boolean {
  return !t.sitsOut[seat] && t.vars.stacks[seat] > 0 && isBettingOver(t);
}

/** All totals that put every opponent all in come to the same, whichever of them a site allows. */
function raiseFor(t: Seen, total: number): string {
  const covers = total >= mostAgainst(t) && total > t.vars.toMatch && total <= mostFrom(t, t.turn);
  if (!covers) return `raise ${total}`;
  return canRaise(t) ? `raise ${Math.max(total, raiseTotal(t, 0))}` : 'call';
}
