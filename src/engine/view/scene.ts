import type { Card, Seat } from '../../cards/card';
import type { CardPack } from '../../cards/pack';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import { capitalized, counted } from '../../text/english';
import { cardsNamed, parametersOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Display, Middle, Spot } from '../define/display';
import type { Game } from '../define/game';
import { GameError } from '../errors';
import { journalOf } from '../knowledge/journal';
import { narrate } from '../knowledge/narration';
import { NO_MOVE } from '../run/runner';
import type { Runner } from '../run/runner';
import type { Formation } from '../table/formation';
import { isPerSeat } from '../table/layout';
import type { PileKind } from '../table/layout';
import { isMeldsKind } from '../table/meld-piles';
import { seenByAll, seenFrom } from '../table/seen';
import type { Seen } from '../table/seen';
import { knownSameSide } from '../table/sides';
import { deciderOf } from '../table/table';
import type { Table } from '../table/table';
import { countTeams, sameTeam } from '../table/teams';
import type { Seated } from '../table/teams';
import type { ScoreSheet } from './score-sheet';
import { SpotDescriber, placesFromViewer } from './spots';
import type { SceneMeld, SceneSpot } from './spots';

export interface SceneSeat {
  /** "You" (or the player's name), "The dealer", "West". */
  readonly name: string;
  readonly score: string;
  /** "dealer", "partner, sitting out", or nothing. */
  readonly role: string;
  /** "bet 20". Present, if only as nothing, in a game with bets. */
  readonly bet?: string;
  /** The chips that it has put forward. */
  readonly stake?: number;
  /** Its place on the board, in a game that has one. Of partners, only the nearest has pegs. */
  readonly pegs?: { readonly front: number; readonly back?: number };
  readonly isOut: boolean;
  /** Whether it takes turns in this round. */
  readonly isPlaying: boolean;
  /** Labelled "Your hand" or "West's hand", with its worth as the note. Absent if empty. */
  readonly hand?: SceneSpot;
  readonly beside: readonly SceneSpot[];
  readonly melds?: readonly SceneMeld[];
  /** A simultaneous choice that is in: the move, if the viewer may know it, else `true`. */
  readonly chosen?: string | true;
}

/**
 * Everything to show one seat, as plain data. Both fronts present it; neither reads the table.
 * It is drawn from where the viewer sits: `seats`, `turn` and `playedBy` count from the viewer, at 0.
 */
export interface Scene {
  readonly title: string;
  /** What its cards are. */
  readonly pack: CardPack;
  readonly round: number;
  /** Who is to choose a move. Absent once the round is over. */
  readonly turn?: Seat;
  /** The seat whose cards they play, if not their own. */
  readonly playsFor?: Seat;
  readonly status: string;
  readonly seats: readonly SceneSeat[];
  readonly house?: SceneSpot;
  readonly middle: readonly SceneSpot[];
  /** The length of the pegging board, if there is one. */
  readonly holes?: number;
  /** Cards to point out, wherever they lie face up. */
  readonly marked?: readonly Card[];
  /** The newest cards in the viewer's hand. */
  readonly newest: readonly Card[];
  readonly patience?: PatienceScene;
  /** What the game is played to: "game to 100". */
  readonly goal?: string;
  /** Once the round is over. */
  readonly sheet?: ScoreSheet;
  /** The viewer has no seat, and looks on from behind the first. */
  readonly isWatched?: true;
}

export interface PatienceScene {
  readonly moves: number;
  readonly isWon: boolean;
  /** Its number, or its seed. */
  readonly deal?: string;
  /** How long it has been played, where a clock is kept. */
  readonly seconds?: number;
}

interface Viewer {
  readonly seat: Seat;
  readonly names: readonly string[];
  /** Instead of "You". */
  readonly ownName?: string;
  readonly peeking: boolean;
  /** Whether the table is waiting for the viewer's move. */
  readonly isChoosing?: boolean;
}

export function sceneOf(runner: Runner, viewer: Viewer): Scene {
  const { table } = runner;
  const { seat, peeking } = viewer;
  const peeksAt = runner.game.definition.patience ? 'everything' : 'all but the deck';
  if (seat !== WATCHER) {
    return sceneFrom(runner, seenFrom(table, seat, peeking ? peeksAt : undefined), viewer);
  }
  const scene = sceneFrom(runner, seenByAll(table, 0, peeking), viewer);
  // A status may speak to the mover, so a watcher gets that of a seat which is waiting.
  const waiting = seenByAll(table, table.seatAfter(table.turn));
  return { ...scene, status: statusOf(gameFor(viewer, runner), waiting, viewer), isWatched: true };
}

/** The hand that the viewer chooses cards from: their own, unless they are playing another's. */
export function handInPlay({ seats, turn, playsFor = 0 }: Scene): Card[] {
  return seats[turn === 0 ? playsFor : 0].hand?.groups.flat() ?? [];
}

function statusOf(game: Game, t: Seen<Table>, { seat, names }: Viewer): string {
  const template = game.definition.display?.status?.(t) ?? '';
  return narrate({ template, seat: t.turn, value: null }, seat, { names, pack: game.layout.pack });
}

function sceneFrom(runner: Runner, t: Seen<Table>, viewer: Viewer): Scene {
  const { table } = runner;
  const game = gameFor(viewer, runner);
  const [{ display = {} }, { pack }] = [game.definition, game.layout];
  const spots = new SpotDescriber(game, t, table);
  const house = display.house?.(t);
  const middle = spots.middle(display.middle?.(t) ?? sharedPiles(runner, t, viewer));
  return {
    title: game.title,
    pack,
    round: t.round,
    ...turnFrom(t, deciderOf(table)),
    status: statusOf(game, t, viewer),
    seats: table.hands.map((_, place) =>
      describeSeat(runner, t, t.seatAfter(t.seat, place), viewer),
    ),
    house: house && spots.plain(house),
    middle: middle.map((spot) => withOwner(spot, viewer, pack)),
    holes: display.board?.(t).holes,
    marked: display.marked?.(t),
    goal: display.goal?.(t) ?? usualGoal(t, game),
    newest: (journalOf(table)?.arrivals[viewer.seat] ?? []).filter((card) => t.hand.has(card)),
  };
}

function turnFrom(t: Seen<Table>, decider: Seat): Pick<Scene, 'turn' | 'playsFor'> {
  const turn = t.roundOver ? undefined : placesFromViewer(decider, t);
  return decider === t.turn ? { turn } : { turn, playsFor: placesFromViewer(t.turn, t) };
}

function usualGoal({ options: { target } }: Seen<Table>, { layout }: Game): string | undefined {
  if (typeof target !== 'number') return undefined;
  return `${layout.lowScoreWins ? 'ends at' : 'game to'} ${target}`;
}

function withOwner(
  { whose, ...spot }: SceneSpot,
  { seat, names }: Viewer,
  pack: CardPack,
): SceneSpot {
  if (whose === undefined) return spot;
  const owner = narrate({ template: '{Your}', seat: whose, value: null }, seat, { names, pack });
  return { ...spot, label: `${owner} ${spot.label}` };
}

function pegsOf(display: Display<Seen<Table>>, t: Seen<Table>, seat: Seat): SceneSeat['pegs'] {
  const board = display.board?.(t);
  const place = placesFromViewer(seat, t);
  if (board === undefined || place >= countTeams(t)) return undefined;
  return { front: t.scores[seat], back: board.backPegs?.[seat] };
}

/** A visible hand in the order and groups that its game shows it. */
export function arrangeHand(game: Game, t: Seen<Table>, seat: Seat): Card[][] {
  const { display = {} } = game.definition;
  const hand = t.hands[seat];
  if (hand.size === 0) return [];
  const groups = display.arrange?.(hand, t, seat) ?? [game.layout.pack.sorted(hand, display.order)];
  return groups.filter((group) => group.length > 0);
}

function roleOf(display: Display<Seen<Table>>, t: Seen<Table>, seat: Seat, viewer: Seat): string {
  const isPartner = seat !== viewer && viewer !== WATCHER && knownSameSide(t, viewer, seat);
  const isAside = t.sitsOut[seat] && display.bet === undefined;
  const aside = t.hands[seat].size === 0 ? 'out of cards' : 'sitting out';
  const roles = [isPartner && 'partner', display.role?.(t, seat), isAside && aside];
  return roles.filter(Boolean).join(', ');
}

function describeSeat(runner: Runner, t: Seen<Table>, seat: Seat, viewer: Viewer): SceneSeat {
  const game = gameFor(viewer, runner);
  const { display = {} } = game.definition;
  const spots = new SpotDescriber(game, t, runner.table);
  const isViewer = seat === viewer.seat;
  const name = viewer.names[seat].replace(/^the /, 'The ');
  const hand = handSpot(game, t, seat, isViewer ? 'Your hand' : `${name}'s hand`);
  const beside =
    display.beside?.(t, seat) ?? ownPiles(game, t, seat, offeredPiles(runner, t, viewer));
  const isBySuit = !display.arrange && display.order?.by !== 'rank';
  return {
    name: isViewer ? (viewer.ownName ?? 'You') : name,
    score: display.score?.(t, seat) ?? counted(t.scores[seat], 'point'),
    role: roleOf(display, t, seat, viewer.seat),
    bet: display.bet?.(t, seat),
    pegs: pegsOf(display, t, seat),
    isOut: t.out[seat],
    isPlaying: !t.out[seat] && !t.sitsOut[seat],
    stake: display.stake?.(t, seat),
    hand: hand && { ...spots.plain(hand), isBySuit },
    beside: beside.map((spot) => spots.unstacked(spot)),
    melds: spots.melds(seat),
    chosen: choiceOf(runner, seat, isViewer || viewer.peeking),
  };
}

function choiceOf(runner: Runner, seat: Seat, mayKnow: boolean): SceneSeat['chosen'] {
  const move = runner.sealed[seat];
  return move === NO_MOVE ? undefined : !mayKnow || runner.legal().text(move);
}

function handSpot(game: Game, t: Seen<Table>, seat: Seat, label: string): Spot | undefined {
  const hand = t.hands[seat];
  if (hand.size === 0) return undefined;
  if (!hand.visible) return { label, cards: hand };
  const note = game.definition.display?.worth?.(hand, t, seat);
  return { label, groups: arrangeHand(game, t, seat), note };
}

/** The most cards that a pile spreads out, unless its game says how to show it. */
const LONGEST_FAN = 5;

type Laid = ReadonlyPile | Formation<ReadonlyPile>;

function defaultSpot(name: string, cards: Laid, offered: readonly Laid[] = []): Spot {
  const label = capitalized(name.replace(/(?<=[a-z])[A-Z]/g, (c) => ` ${c.toLowerCase()}`));
  if ('plan' in cards) return { label, formation: cards };
  const isSpread = cards.visible && (cards.size <= LONGEST_FAN || offered.includes(cards));
  return { label, cards, style: isSpread ? 'fan' : 'stack' };
}

/**
 * The piles whose every card must show: those that a set or any card is chosen from in this phase,
 * and those from which one of the viewer's own moves takes a card that is not on top.
 */
function offeredPiles(runner: Runner, t: Seen<Table>, { isChoosing }: Viewer): Laid[] {
  const commands = runner.game.commands.filter(({ phases }) => phases.includes(t.phase));
  return commands.flatMap((command) => {
    const isAnyCard = command.sets !== undefined || command.allow === undefined;
    const always = isAnyCard ? (command.from?.(t as Table) ?? []) : [];
    return [always, isChoosing ? pilesDugInto(runner, command) : []].flat();
  });
}

function pilesDugInto(runner: Runner, command: CommandSpec): Pile[] {
  const piles = parametersOf(command).flatMap(({ from, argument }) =>
    argument.kind === 'card' ? (from?.(runner.table) ?? []) : [],
  );
  const long = piles.filter(({ size }) => size > LONGEST_FAN);
  const offered = long.length > 0 ? cardsOffered(runner, command) : [];
  return long.filter((pile) => offered.some((card) => card !== pile.top && pile.has(card)));
}

function cardsOffered(runner: Runner, command: CommandSpec): Card[] {
  const choice = runner.allowed().offered.find((each) => each.command === command)!;
  const moves = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  return moves.flatMap((argument) => cardsNamed(command, argument, runner.table));
}

function pilesWhere(
  game: Game,
  t: Seen<Table>,
  test: (kind: PileKind) => boolean,
): [string, Laid[]][] {
  const named = t as unknown as Record<string, Laid | Laid[]>;
  const chosen = Object.entries(game.layout.piles).filter(([, kind]) => test(kind));
  return chosen.map(([name]) => [
    name,
    'plan' in named[name] ? [named[name]] : [named[name]].flat(),
  ]);
}

/** A formation has a row to itself. */
function sharedPiles(runner: Runner, t: Seen<Table>, viewer: Viewer): Middle {
  const [{ game }, offered] = [runner, offeredPiles(runner, t, viewer)];
  const own = pilesWhere(game, t, (kind) => !isPerSeat(kind) && !isMeldsKind(kind)).flatMap(
    ([name, row]) =>
      row.map((pile, i) => defaultSpot(row.length > 1 ? `${name} ${i + 1}` : name, pile, offered)),
  );
  const spots = t.deck.size > 0 ? [defaultSpot('deck', t.deck), ...own] : own;
  const rows = spots.filter(({ formation }) => formation).map((spot) => [spot]);
  return rows.length > 0 ? [...rows, spots.filter(({ formation }) => !formation)] : spots;
}

function ownPiles(game: Game, t: Seen<Table>, seat: Seat, offered: readonly Laid[]): Spot[] {
  return pilesWhere(game, t, isPerSeat)
    .filter(([, piles]) => 'plan' in piles[seat] || piles[seat].size > 0)
    .map(([name, piles]) => defaultSpot(name, piles[seat], offered));
}

/** The viewer who has no seat. No table is this large, so only what everyone sees is seen from it. */
export const WATCHER: Seat = 31;

/** Whether a seat plays for the viewer's team. A watcher has none. */
export function isOnTeamOf(t: Seated, seat: Seat, viewer: Seat): boolean {
  return viewer !== WATCHER && sameTeam(t, seat, viewer);
}

/**
 * A game as a viewer is shown it. A display may count on seeing its viewer's own cards, so for a
 * watcher any part of it that looks for them gives way to the default.
 */
function gameFor({ seat }: { seat: Seat }, { game }: { game: Game }): Game {
  if (seat !== WATCHER) return game;
  const parts = Object.entries(game.definition.display ?? {}).map(([name, part]) => [
    name,
    typeof part === 'function' ? unlessHidden(part) : part,
  ]);
  return { ...game, definition: { ...game.definition, display: Object.fromEntries(parts) } };
}

function unlessHidden(part: (...given: unknown[]) => unknown): (...given: unknown[]) => unknown {
  return (...given) => {
    try {
      return part(...given);
    } catch (error) {
      if (error instanceof GameError) return undefined;
      throw error;
    }
  };
}
