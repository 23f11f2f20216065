import { pipsOf } from '../../../authoring';
import type { Move, Moves, Policy } from '../../../authoring';
import { MAX_BET, isSoft, totalOf } from '../rules';
import type { Options, Seen, Table } from '../rules';

// Basic strategy, as charts. A row names hands, then has a letter for each of the dealer's upcards,
// 2 to 10 and last the ace: H hit, S stand, D double, P split, R surrender, T play the pair by its
// total. A dot changes nothing.

/** Which hands stand. Any other hits. */
const STANDING = `
  hard 12:           . . S S S . . . . .
  hard 13 14 15 16:  S S S S S . . . . .
  hard 17 18 19 20:  S S S S S S S S S S
  soft 18:           S S S S S S S . . .
  soft 19 20:        S S S S S S S S S S
`;

/** For four decks or more, a dealer who stands on soft 17, and doubling after a split. */
const USUAL = `
  hard 9:            . D D D D . . . . .
  hard 10:           D D D D D D D D . .
  hard 11:           D D D D D D D D D .
  hard 15:           . . . . . . . . R .
  hard 16:           . . . . . . . R R R
  soft 13 14:        . . . D D . . . . .
  soft 15 16:        . . D D D . . . . .
  soft 17 18:        . D D D D . . . . .
  pair 1 8:          P P P P P P P P P P
  pair 2 3 7:        P P P P P P . . . .
  pair 4:            . . . P P . . . . .
  pair 6:            P P P P P . . . . .
  pair 9:            P P P P P . P P . .
`;

const HITS_SOFT_17 = `
  hard 11:           . . . . . . . . . D
  hard 15 17:        . . . . . . . . . R
  soft 18:           D . . . . . . . . .
  soft 19:           . . . . D . . . . .
`;

const NO_DOUBLE_AFTER_SPLIT = `
  pair 2 3:          T T . . . . . . . .
  pair 4:            . . . T T . . . . .
`;

const TWO_DECKS_OR_ONE = `
  hard 9:            D . . . . . . . . .
  hard 11:           . . . . . . . . . D
`;

const ONE_DECK = `
  hard 8:            . . . D D . . . . .
  hard 15:           . . . . . . . . H .
  soft 13 14:        . . D . . . . . . .
  soft 17:           D . . . . . . . . .
  soft 18:           S . . . . . . . . .
  soft 19:           . . . . D . . . . .
  pair 2:            . P . . . . . . . .
  pair 7:            . . . . . . . . S .
`;

/** The rows that apply, each overruling those before it wherever its move is legal. */
function rowsFor({ decks, soft17, 'double-after-split': mayDouble }: Options): string[] {
  const hits = soft17 === 'hit';
  const layers: [applies: boolean, rows: string][] = [
    [true, STANDING],
    [true, USUAL],
    [hits, HITS_SOFT_17],
    [hits && decks > (mayDouble ? 2 : 1), 'pair 8: . . . . . . . . . R'],
    [!mayDouble, NO_DOUBLE_AFTER_SPLIT],
    [!mayDouble && decks > 2, 'pair 6: T . . . . . . . . .'],
    [decks <= 3, 'hard 16: . . . . . . . H . .'],
    [decks <= 2, TWO_DECKS_OR_ONE],
    [decks <= 2 && hits, 'soft 14: . . D . . . . . . .'],
    [decks <= 2 && mayDouble, 'pair 6: . . . . . P . . . .'],
    [decks <= 2 && mayDouble, 'pair 7: . . . . . . P . . .'],
    [decks === 1, ONE_DECK],
    [decks === 1, 'pair 7: . . . . . . . . R .'],
    [decks === 1 && hits, 'pair 7: . . . . . . . . . R'],
    [decks === 1 && hits && mayDouble, 'pair 9: . . . . . . . . . P'],
    [decks === 1 && !hits, 'soft 18: . . . . . . . . . S'],
    [decks === 1 && mayDouble, 'pair 3: . . . . . . P . . .'],
    [decks === 1 && mayDouble, 'pair 4: . . P . . . . . . .'],
  ];
  return layers.filter(([applies]) => applies).flatMap(([, rows]) => rows.trim().split('\n'));
}

const COMMANDS = { H: 'hit', S: 'stand', D: 'double', P: 'split', R: 'surrender', T: undefined };
const UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

/** By the hand's total (for a pair, one card's pips) and the upcard's pips: commands, best first. */
type Preferences = string[][][];

/** Basic strategy for one set of house rules. */
type Chart = Readonly<Record<'hard' | 'soft' | 'pair', Preferences>>;

function emptyGrid(): Preferences {
  return Array.from({ length: 22 }, () => Array.from({ length: 11 }, () => []));
}

function overrule(chart: Chart, text: string): void {
  const [[kind, ...totals], letters] = text.split(':').map((part) => part.trim().split(' '));
  for (const row of totals.map((total) => chart[kind as keyof Chart][Number(total)])) {
    letters.forEach((letter, column) => {
      if (letter === '.') return;
      const command = COMMANDS[letter as keyof typeof COMMANDS];
      row[UPCARDS[column]] = command === undefined ? [] : [command, ...row[UPCARDS[column]]];
    });
  }
}

const charts = new WeakMap<Options, Chart>();

function chartFor(options: Options): Chart {
  const known = charts.get(options);
  if (known !== undefined) return known;
  const chart = { hard: emptyGrid(), soft: emptyGrid(), pair: emptyGrid() };
  for (const row of rowsFor(options)) overrule(chart, row);
  charts.set(options, chart);
  return chart;
}

/** Small enough to leave chips for doubles, splits and a run of bad luck. */
function sensibleBet(t: Seen): number {
  if (t.options['flat-bets']) return 1;
  return Math.max(1, Math.min(MAX_BET, Math.floor(t.scores[t.seat] / 20)));
}

function firstLegal(commands: readonly string[], moves: Moves): Move | undefined {
  for (const command of commands) if (moves.can(command)) return moves.of(command);
  return undefined;
}

/** Basic strategy. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'betting') return moves.of('bet', sensibleBet(t));
  if (t.phase === 'insuring') return moves.of('decline');
  const chart = chartFor(t.options);
  const hand = t.boxes[t.vars.box];
  const up = pipsOf(t.house.top);
  const asPair = moves.can('split')
    ? firstLegal(chart.pair[pipsOf(hand.top)][up], moves)
    : undefined;
  const byTotal = (isSoft(hand) ? chart.soft : chart.hard)[totalOf(hand)][up];
  return asPair ?? firstLegal(byTotal, moves) ?? moves.of('hit');
};
