// Sets the table for a hand from a file, and plays it as far as the file goes.

import { amountOf, stakeAnte } from '../../../authoring';
import type { Card, Command, Seat } from '../../../authoring';
import { PACK } from '../bots/normal';
import { betting, post } from '../rules';
import type { Table } from '../rules';
import { countMove, cutShort, expectEnding } from './ending';
import type { Ending } from './ending';
import { HOLE_CARDS } from './hand';
import type { Hand, Player } from './hand';

/** What `layOut` is given, as JSON. */
interface Position extends Omit<Hand, 'players' | 'actions'>, Pick<Ending, 'mucks' | 'moves'> {
  readonly players: readonly (Player & { readonly seat: Seat; readonly isDeep: boolean })[];
  /** In a file of several hands. */
  readonly number?: number;
}

export function positionOf(hand: Hand, seats: readonly Seat[], number?: number): string {
  const { actions, ...rest } = hand;
  const players = hand.players.map((player, i) => ({
    ...player,
    seat: seats[i],
    stack: player.stack ?? deepStack(hand),
    isDeep: player.stack === undefined,
  }));
  const mucks = actions.flatMap((action) => (action.verb === 'muck' ? seats[action.player] : []));
  const moves = actions.filter(({ verb }) => ['f', 'cc', 'cbr'].includes(verb)).length;
  return JSON.stringify({ ...rest, players, mucks, moves, number } satisfies Position);
}

/** A raise is played in the smallest unit, and shown in the file's own. */
export function asShown(command: string, position: string): string {
  const { decimals }: Position = JSON.parse(position);
  return command.replace(/\d+$/, (total) => `${+total / 10 ** decimals}`);
}

/** For a stack of `inf`: one that is never all in. */
function deepStack({ players, actions, leastBet }: Hand): number {
  const bets = actions.map((action) => ('total' in action ? action.total : 0));
  const forced = players.map(({ ante, blind }) => ante + Math.abs(blind));
  const most = [...bets, ...forced].reduce((sum, chips) => sum + chips, 100 * leastBet);
  return Math.max(most, ...players.map(({ stack = 0 }) => stack));
}

export function layOut(t: Table, text: string): void {
  const position: Position = JSON.parse(text);
  const { players, board, mucks, moves, number } = position;
  expectEnding(t, { boardSize: board.length, mucks, moves });
  t.lasting.numberInFile = number ?? 0;
  if (number) t.say('Hand {n} of the file.', 0, number);
  seatPlayers(t, position);
  dealCards(t, position);
  postAntes(t, position);
  const blinds = players.filter(({ blind }) => blind > 0);
  const highest = Math.max(...blinds.map(({ blind }) => blind));
  const last = blinds.findLast(({ blind }) => blind === highest)?.seat ?? t.dealer.seat;
  t.lasting.bigBlind = last;
  postBlinds(t, position);
  betting.open(t, t.seatAfter(last), position.leastBet);
  if (moves === 0 && !t.roundOver) cutShort(t);
}

function seatPlayers(t: Table, { players, leastBet, decimals }: Position): void {
  Object.assign(t.vars, { blind: leastBet, decimals });
  t.lasting.isRecord = true;
  t.out.fill(true);
  t.scores.fill(0);
  t.dealer.seat = players[players.length - 1].seat;
  for (const { seat, stack = 0, isDeep } of players) {
    t.out[seat] = false;
    t.scores[seat] = t.vars.stacks[seat] = stack;
    if (isDeep) t.say('{Your} stack is not known, and is taken as {n}.', seat, amountOf(t, stack));
  }
}

/** Cards that nobody has stand in for those that are not known, and are never turned up. */
function dealCards(t: Table, { players, board }: Position): void {
  const named = [...board, ...players.flatMap(({ cards }) => cards)];
  const spare = PACK.filter((card) => !named.includes(card));
  for (const { seat, cards } of players) t.lasting.isUnknown[seat] = cards.length < HOLE_CARDS;
  const lap = (index: number): Card[] => players.map(({ cards }) => cards[index] ?? spare.pop());
  t.deck.stack([...lap(0), ...lap(1), ...board]);
  t.dealEach(HOLE_CARDS);
}

/** Of a late post, only a whole big blind is a bet. The rest is dead, like an ante. */
function livePart(blind: number, leastBet: number): number {
  return blind >= 0 ? blind : -blind >= leastBet ? leastBet : 0;
}

function postAntes(t: Table, { players, leastBet, areAntesDead }: Position): void {
  t.vars.areAntesDead = areAntesDead;
  for (const { seat, ante, blind } of players) {
    const dead = Math.abs(blind) - livePart(blind, leastBet);
    if (ante > 0) t.say('{You} ante{s} {n}.', seat, amountOf(t, stakeAnte(t, seat, ante)));
    if (dead > 0) t.say('{You} post{s} {n}, dead.', seat, amountOf(t, stakeAnte(t, seat, dead)));
  }
}

function postBlinds(t: Table, { players, leastBet }: Position): void {
  const inOrder = players.length === 2 ? players.toReversed() : players;
  inOrder.forEach(({ seat, blind }, place) => {
    const live = livePart(blind, leastBet);
    const isSmall = place === 0 && blind <= inOrder[1].blind;
    const size = isSmall ? 'small' : 'big';
    const what = blind < 0 ? 'to come in' : place < 2 ? `for the ${size} blind` : 'as a straddle';
    if (live > 0) post(t, seat, live, `{You} post{s} {n} ${what}.`);
  });
}

/** A hand from a file may stop anywhere, and its players may fold when they could check. */
export function withRecords(
  commands: Readonly<Record<string, Command<Table>>>,
): Record<string, Command<Table>> {
  const inRecord = ([name, command]: [string, Command<Table>]): [string, Command<Table>] => {
    const run: Command<Table>['run'] = (t, argument) => {
      command.run(t, argument);
      if (t.lasting.isRecord) countMove(t);
    };
    return [name, { ...command, run }];
  };
  const allow: Command<Table>['allow'] = (t, choice) => {
    if (!t.lasting.isRecord) commands.fold.allow?.(t, choice);
  };
  const all = { ...commands, fold: { ...commands.fold, allow } };
  return Object.fromEntries(Object.entries(all).map(inRecord));
}
