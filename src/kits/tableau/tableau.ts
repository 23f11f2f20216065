import type { Pile } from '../../cards/pile';
import type { AnyTable, Command } from '../../engine/define/command';
import type { Definition, Rules } from '../../engine/define/game';
import type { Thinker } from '../../engine/define/strategy';
import type { TableDefinition } from '../../engine/table/define-table';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { beginnerAt } from './beginner';
import { displayOf } from './display';
import { moveCommand } from './move-command';
import type { PileRules, Place } from './place';
import { checkTableau } from './validation';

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
   * Does one thing for the player, and returns whether it did. After a move it is called until it
   * does nothing, unless the move took a card back from home.
   */
  automatic?(t: T): boolean;
  /** How many of the deck's cards the player has yet to see. The default is all of them. */
  unseenInDeck?(t: Seen<T>): number;
  /** The number by which this deal is known, if it has one. */
  dealNumber?(t: Seen<T>): number | undefined;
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
  const { dealNumber } = game;
  const piles = game.piles as Record<string, PileRules<Table>>;
  const settle = (t: Table, from?: Place): void => tidyUp(t, game, all, !from?.isGoal);
  const {
    command: move,
    places,
    all,
  } = moveCommand(table as TableDefinition<never>, piles, settle);
  const rules: RulesAndDisplay<Table> = {
    deal: game.deal,
    commands: { move, ...followedBy(settle, game.commands ?? {}), concede: CONCEDE },
    winners: (t) => (t.scores[0] >= game.goal ? [0] : []),
    patience: { progress: (t) => progressOf(t, game, all), givesUp: 'concede', dealNumber },
    display: displayOf(all, game.goal, deckCommandOf(game)),
  };
  return { rules, beginner: beginnerAt(places) } as never;
}

/** A game's only command of its own is taken to turn the deck, if it needs no argument. */
function deckCommandOf({ commands = {} }: TableauRules<Table>): string | undefined {
  const [name, other] = Object.keys(commands);
  const isPlain = name !== undefined && !commands[name].takes && !commands[name].arguments;
  return isPlain && other === undefined ? name : undefined;
}

const CONCEDE: Command<Table> = {
  help: 'give this deal up',
  says: '{You} concede{s}.',
  run: (t) => t.endRound(),
};

function followedBy(
  settle: (t: Table) => void,
  commands: Rules<Table>['commands'],
): Rules<Table>['commands'] {
  const entries = Object.entries(commands).map(([name, command]) => {
    const run: Command<Table>['run'] = (t, ...values) => {
      command.run(t, ...values);
      settle(t);
    };
    return [name, { ...command, run }];
  });
  return Object.fromEntries(entries);
}

function tidyUp(
  t: Table,
  game: TableauRules<Table>,
  places: readonly Place[],
  plays: boolean,
): void {
  do {
    for (const place of places) turnUp(t, place);
    t.award(0, game.score(t) - t.scores[0]);
  } while (plays && game.automatic?.(t));
  if (t.scores[0] >= game.goal) t.endRound();
}

function turnUp(t: Table, place: Place): void {
  const under = place.under(t);
  if (!under?.size || place.pile(t).size > 0) return;
  t.say(`{Card} turns up in ${place.label}.`, t.turn, under.deal(place.pile(t)));
}

/** A point is progress, and so is a card seen for the first time. */
function progressOf(t: Seen<Table>, game: TableauRules<Table>, places: readonly Place[]): number {
  const faceDown = places.reduce((count, place) => count + (place.under(t)?.size ?? 0), 0);
  return game.score(t) - faceDown - (game.unseenInDeck?.(t) ?? t.deck.size);
}
