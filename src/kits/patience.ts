import type { Pile, ReadonlyPile } from '../cards/pile';
import type { AnyTable, Command } from '../engine/define/command';
import type { Rules } from '../engine/define/game';
import { demand, demandFields } from '../engine/errors';
import type { TableDefinition } from '../engine/table/define-table';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';

/** What is particular to one game of patience. */
export interface PatienceRules<T extends AnyTable> {
  deal(t: T): void;
  /** Any besides `concede`. */
  readonly commands: Rules<T>['commands'];
  /** The game is won when this reaches `goal`. */
  score(t: Seen<T>): number;
  readonly goal: number;
  /** How many of the deck's cards the player has yet to see. The default is all of them. */
  unseenInDeck?(t: Seen<T>): number;
}

/**
 * Completes the rules of a patience that moves its cards in its own way: `concede`, the score, the
 * win, the clock, and being told that it is stuck.
 */
export function patience<T extends AnyTable>(
  table: TableDefinition<T>,
  declared: PatienceRules<NoInfer<T>>,
): Rules<T> {
  const game = declared as unknown as PatienceRules<Table>;
  demandFields('The patience', game ?? {}, 'deal commands score goal unseenInDeck');
  const isScored = typeof game?.score === 'function' && typeof game.goal === 'number';
  demand(isScored, 'The patience needs a "score" function and a "goal".');
  const names = Object.keys(table.layout.piles);
  const progress = (t: Seen<Table>): number =>
    game.score(t) - faceDownIn(t, names) - (game.unseenInDeck?.(t) ?? t.deck.size);
  const rules: Rules<Table> = {
    deal: game.deal,
    commands: {
      ...followedBy(scoringOf(game), game.commands ?? {}),
      concede: CONCEDE,
    },
    winners: (t) => (t.scores[0] >= game.goal ? [0] : []),
    patience: { progress, givesUp: 'concede' },
  };
  return rules as never;
}

function scoringOf({ score, goal }: PatienceRules<Table>): Settling {
  const settle = (t: Table): void => {
    t.award(0, score(t) - t.scores[0]);
    if (t.scores[0] >= goal) t.endRound();
  };
  return { score, settle };
}

function faceDownIn(t: Seen<Table>, names: readonly string[]): number {
  const named = t as unknown as Record<string, ReadonlyPile | ReadonlyPile[][]>;
  const piles = names.map((name) => named[name]).flat(2);
  return piles.reduce((count, pile) => count + (pile.visible ? 0 : pile.size), 0);
}

export const CONCEDE: Command<Table> = {
  help: 'give this deal up',
  says: '{You} concede{s}.',
  run: (t) => t.endRound(),
};

/** What follows every move. `settle` is told the score from before it, and perhaps what it was. */
export interface Settling<Made = never> {
  score(t: Table): number;
  settle(t: Table, before: number, made?: Made): void;
}

export function followedBy(
  { score, settle }: Settling,
  commands: Rules<Table>['commands'],
): Rules<Table>['commands'] {
  const entries = Object.entries(commands).map(([name, command]) => {
    const run: Command<Table>['run'] = (t, ...values) => {
      const before = score(t);
      command.run(t, ...values);
      settle(t, before);
    };
    return [name, { ...command, run }];
  });
  return Object.fromEntries(entries);
}

/**
 * A table whose deck is turned to a waste, `passes` times or with 0 as often as is wanted. `pass`
 * starts at 1, and with no limit stops at 2, so that positions recur.
 */
export type WasteTable = Table<{ pass: number }, unknown, { readonly passes: number }> & {
  readonly waste: Pile;
};

const PICK_KEYS = ['p', 'draw'];

type Turning = Pick<WasteTable, 'deck' | 'waste' | 'turn'> & {
  say(line: string, seat?: number, value?: number): void;
};

function turnToWaste(t: Turning, count: number): void {
  t.say('{You} turn{s} up {card}.', t.turn, t.deck.deal(t.waste, Math.min(t.deck.size, count)));
}

/** The command that turns a card to the waste, in a game that goes through the deck only once. */
export const PICK_ONCE: Omit<Command<AnyTable & Turning>, 'phase'> = {
  key: PICK_KEYS,
  help: 'turn a card from the deck',
  allow: (t, choice) => choice.require(t.deck.size > 0, 'The deck is empty.'),
  run: (t) => turnToWaste(t, 1),
};

/** The command that turns cards from the deck to the waste, and then turns the waste over. */
export function pickCommand<T extends WasteTable>(
  atATime: (t: T) => number = () => 1,
  passes: (t: T) => number = (t) => t.options.passes,
): Omit<Command<T>, 'help'> {
  const allow: Command<T>['allow'] = (t, choice) => {
    const isLastPass = t.vars.pass === passes(t);
    choice.require(t.deck.size + t.waste.size > 0, 'The deck and the waste are both empty.');
    choice.require(t.deck.size > 0 || !isLastPass, 'That was your last time through the deck.');
  };
  const run = (t: T): void => {
    if (t.deck.size > 0) return turnToWaste(t, atATime(t));
    t.say('{You} turn{s} the waste over.');
    t.waste.deal(t.deck, t.waste.size);
    t.vars.pass = passes(t) === 0 ? 2 : t.vars.pass + 1;
  };
  return { key: PICK_KEYS, allow, run };
}
