import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { AnyTable } from '../../engine/define/command';
import type { Display, Spot } from '../../engine/define/display';
import type { Definition, Rules } from '../../engine/define/game';
import type { Thinker } from '../../engine/define/strategy';
import { demand, demandFields } from '../../engine/errors';
import type { TableDefinition } from '../../engine/table/define-table';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { capitalized, counted } from '../../text/english';
import { CONCEDE, followedBy } from '../patience';
import type { Settling } from '../patience';
import { beginnerAt } from './beginner';
import type { Transfer } from './legality';
import { moveCommand } from './move-command';
import type { PileRules, Place, Visible } from './piles';

/** What is particular to one game of patience. */
export interface TableauRules<T extends AnyTable> {
  deal(t: T): void;
  /** The face-up piles that cards move between, by their names on the table. */
  readonly piles: {
    readonly [
      Name in keyof T as T[Name] extends Pile | readonly Pile[] ? Name : never
    ]?: PileRules<T>;
  };
  /** Any besides `move` and `concede`, such as turning a card from the deck. */
  readonly commands?: Rules<T>['commands'];
  /** The game is won when this reaches `goal`. */
  score(t: Seen<T>): number;
  readonly goal: number;
  /**
   * Awards points in the game's own way, after each move and each thing done for the player. The
   * default is to keep them equal to `score`.
   */
  keepScore?(t: T, step: TableauStep): void;
  /**
   * Does one thing for the player, and returns whether it did. After a move it is called until it
   * does nothing, unless the move took a card back from home.
   */
  automatic?(t: T): boolean;
  /** How many of the deck's cards the player has yet to see. The default is all of them. */
  unseenInDeck?(t: Seen<T>): number;
  /** The number by which this deal is known, if it has one. */
  dealNumber?(t: Seen<T>): number | undefined;
}

/** What one move, or one thing done for the player, has changed. */
export interface TableauStep {
  /** By how much `score` rose. */
  readonly gained: number;
  readonly turnedUp: number;
  /** For a `move`, the piles at its ends, by their names on the table. */
  readonly from?: string;
  readonly to?: string;
}

type RulesAndDisplay<T extends AnyTable> = Rules<T> & Pick<Definition<T>, 'display'>;

/**
 * Makes the rules of a game of patience from what its piles allow: the commands `move` and
 * `concede`, turning cards up, the score and the win. With them comes a display, for
 * a game that brings none. `beginner` plays it simply.
 */
export function tableau<T extends AnyTable>(
  table: TableDefinition<T>,
  declared: TableauRules<NoInfer<T>>,
): { rules: RulesAndDisplay<T>; beginner: Thinker<T> } {
  const game = declared as unknown as TableauRules<Table>;
  checkTableau(game);
  const { dealNumber, score, goal } = game;
  const piles = game.piles as Record<string, PileRules<Table>>;
  const after: Settling<Transfer> = {
    score,
    settle: (t, before, made) => tidyUp(t, game, covering, before, made),
  };
  const { command: move, places, all } = moveCommand(table as TableDefinition<never>, piles, after);
  const covering = all.filter((place) => place.rules.under !== undefined);
  const rules: RulesAndDisplay<Table> = {
    deal: game.deal,
    commands: { move, ...followedBy(after, game.commands ?? {}), concede: CONCEDE },
    winners: (t) => (score(t) >= goal ? [0] : []),
    patience: { progress: (t) => progressOf(t, game, all), givesUp: 'concede', dealNumber },
    display: displayOf(all, game),
  };
  return { rules, beginner: beginnerAt(places, score) } as never;
}

/** A game's only command of its own is taken to turn the deck, if it needs no argument. */
function deckCommandOf({ commands = {} }: TableauRules<Table>): string | undefined {
  const [name, other] = Object.keys(commands);
  const isPlain = name !== undefined && !commands[name].takes && !commands[name].arguments;
  return isPlain && other === undefined ? name : undefined;
}

/** `covering` are the places with cards beneath them. */
function tidyUp(
  t: Table,
  game: TableauRules<Table>,
  covering: readonly Place[],
  before: number,
  made: Transfer | undefined,
): void {
  let score = finishStep(t, game, covering, before, made);
  while (!made?.from.isGoal && game.automatic?.(t)) score = finishStep(t, game, covering, score);
  if (score >= game.goal) t.endRound();
}

/** Returns the score. */
function finishStep(
  t: Table,
  game: TableauRules<Table>,
  covering: readonly Place[],
  before: number,
  made?: Transfer,
): number {
  let turnedUp = 0;
  for (const place of covering) if (turnUp(t, place)) turnedUp++;
  const score = game.score(t);
  const step = { gained: score - before, turnedUp, from: made?.from.field, to: made?.to.field };
  if (game.keepScore) game.keepScore(t, step);
  else t.award(0, score - t.scores[0]);
  return score;
}

function turnUp(t: Table, place: Place): boolean {
  const under = place.under(t);
  if (place.pile(t).size > 0 || !under?.size) return false;
  t.say(`{Card} turns up in ${place.label}.`, t.turn, under.deal(place.pile(t)));
  return true;
}

/** A point is progress, and so is a card seen for the first time. */
function progressOf(t: Seen<Table>, game: TableauRules<Table>, places: readonly Place[]): number {
  const faceDown = places.reduce((count, place) => count + (place.under(t)?.size ?? 0), 0);
  return game.score(t) - faceDown - (game.unseenInDeck?.(t) ?? t.deck.size);
}

// Game files are loaded without type-checking, so their shape is checked here.

const TABLEAU_FIELDS = 'deal piles commands score goal keepScore automatic unseenInDeck dealNumber';
const PILE_FIELDS = 'name starts builds runs keeps bySuit under longest inUse';

interface Declared {
  readonly piles?: object;
  readonly score?: unknown;
  readonly goal?: unknown;
}

function checkTableau(declared: Declared): void {
  demandFields('The tableau', declared ?? {}, TABLEAU_FIELDS);
  const { piles = {}, score, goal } = declared ?? {};
  demand(Object.keys(piles).length > 0, 'The tableau needs "piles".');
  const isScored = typeof score === 'function' && typeof goal === 'number';
  demand(isScored, 'The tableau needs a "score" function and a "goal".');
  for (const [field, rules] of Object.entries(piles)) checkPile(`The pile "${field}"`, rules ?? {});
}

function checkPile(owner: string, rules: Partial<PileRules<Table>>): void {
  demandFields(owner, rules, PILE_FIELDS);
  const isName = typeof rules.name === 'string' && /^[a-z\d]+$/.test(rules.name);
  demand(isName, `${owner} needs a "name" of lower-case letters or digits.`);
  for (const field of ['builds', 'runs'] as const) {
    const { rule = '', fits } = rules[field] ?? {};
    const isSound = rules[field] === undefined || (rule !== '' && typeof fits === 'function');
    demand(isSound, `${owner} needs "${field}" to be { rule, fits }.`);
  }
}

/** The deck and the other stacks in one row, and the columns below them. */
function displayOf(places: readonly Place[], game: TableauRules<Table>): Display<Seen<Table>> {
  const turnsDeck = deckCommandOf(game);
  const middle = (t: Visible): Spot[][] => {
    const spots = places.filter((place) => place.isInUse(t)).flatMap((each) => spotsOf(t, each));
    const deck: Spot = { label: 'Deck', cards: t.deck, style: 'stack', click: turnsDeck };
    const all = t.deck.size > 0 || turnsDeck !== undefined ? [deck, ...spots] : spots;
    const rows = ['stack', 'column'].map((style) => all.filter((spot) => spot.style === style));
    return rows.filter((row) => row.length > 0);
  };
  if (game.keepScore) return { middle };
  return { middle, score: (t) => `${t.scores[0]} of ${counted(game.goal, 'point')}` };
}

function spotsOf(t: Visible, place: Place): Spot[] {
  const label = capitalized(place.label.replace(/^the /, ''));
  if (!place.isColumn) return place.piles(t).map((cards) => ({ label, cards, style: 'stack' }));
  return [{ label, cards: place.pile(t), under: place.under(t), style: 'column' }];
}

/** `t.columns` as a row of a display's middle, each over its face-down cards if there is `t.under`. */
export function columnSpots(t: {
  readonly columns: readonly ReadonlyPile[];
  readonly under?: readonly ReadonlyPile[];
}): Spot[] {
  return t.columns.map((cards, i) => ({
    label: `Column ${i + 1}`,
    cards,
    under: t.under?.[i],
    style: 'column',
  }));
}
