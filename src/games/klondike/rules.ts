import {
  DOWN_IN_ALTERNATE_COLOURS,
  HOME,
  KING,
  canAllGoHome,
  cardsIn,
  dealColumns,
  defineTable,
  flag,
  int,
  oneOf,
  pickCommand,
  playSafeCard,
  sendAllHome,
  tableau,
} from '../../authoring';
import type { Pile, TableauStep } from '../../authoring';
import type { Drawing } from './bots/position';
import { isWinnable } from './bots/winnable';

export const table = defineTable({
  seats: 1,
  // `under` has each column's face-down cards, and `home` a pile for each suit.
  piles: { columns: ['faceUp', 7], under: ['faceDown', 7], waste: 'faceUp', home: ['faceUp', 4] },
  vars: { pass: 1 },
  options: {
    draw: oneOf(['1', '3'], 'How many cards are turned from the deck at a time.'),
    passes: int(0, [0, 9], 'How many times you may go through the deck; 0 for no limit.'),
    deals: oneOf(['any', 'winnable'], 'Whether to deal only games that can be won.'),
    scoring: oneOf(
      ['off', 'standard', 'vegas'],
      'Points or dollars. Vegas has as many passes as cards are drawn.',
    ),
    'auto-play': flag(true, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const drawsOne = (t: Seen): boolean => t.options.draw === '1';

type Options = Table['options'];

/** 0 for no limit. */
export const passesIn = ({ scoring, draw, passes }: Options): number =>
  scoring === 'vegas' ? Number(draw) : passes;

export const paysForPasses = ({ scoring, draw }: Options): boolean =>
  scoring === 'standard' && draw === '1';

export const STANDARD = { home: 10, fromWaste: 5, turnedUp: 5, backFromHome: 15, pass: 100 };
export const VEGAS = { stake: 52, home: 5 };

function deal(t: Table): void {
  if (t.options.deals === 'winnable' && !t.dealer.isStacked) shuffleUntilWinnable(t);
  dealColumns(t, [1, 2, 3, 4, 5, 6, 7]);
  if (t.options.scoring === 'vegas') t.award(0, -VEGAS.stake);
}

export function drawingOf({ options, vars }: Seen): Drawing {
  const redeals = (passesIn(options) || Infinity) - vars.pass;
  return { draw: Number(options.draw), redeals };
}

function shuffleUntilWinnable(t: Table): void {
  while (!isWinnable([...t.deck].reverse(), drawingOf(t))) t.deck.shuffle(t.random);
}

/** With no card face down, all that can go wrong is that the deck keeps a card out of reach. */
function isSureToWin(t: Seen): boolean {
  if (cardsIn(t.under) > 0) return false;
  if (drawsOne(t) && passesIn(t.options) === 0 && !paysForPasses(t.options)) return true;
  return t.deck.size === 0 && canAllGoHome(t.home, [...t.columns, t.waste]);
}

/** Drawing three, a card taken from the waste changes which others can be reached, so it is left. */
function autoPlay(t: Table): boolean {
  if (!t.options['auto-play']) return false;
  if (isSureToWin(t)) return sendAllHome(t, [...t.columns, t.waste, t.deck]);
  const playsFrom = (piles: readonly Pile[]): boolean => playSafeCard(t, piles, { comeBack: true });
  return playsFrom(t.columns) || (drawsOne(t) && playsFrom([t.waste]));
}

function keepScore(t: Table, { gained, turnedUp, from, to }: TableauStep): void {
  const { scoring } = t.options;
  if (scoring !== 'standard') return t.award(0, gained * (scoring === 'vegas' ? VEGAS.home : 1));
  if (gained < 0) return charge(t, STANDARD.backFromHome);
  const played = from === 'waste' && to === 'columns' ? STANDARD.fromWaste : 0;
  t.award(0, gained * STANDARD.home + turnedUp * STANDARD.turnedUp + played);
}

/** A standard score never goes below 0. */
function charge(t: Table, points: number): void {
  t.award(0, Math.max(0, t.scores[0] - points) - t.scores[0]);
}

const turning = pickCommand<Table>(
  (t) => Number(t.options.draw),
  (t) => passesIn(t.options),
);

function pick(t: Table): void {
  if (t.deck.size === 0 && paysForPasses(t.options)) charge(t, STANDARD.pass);
  turning.run(t, 0);
}

export const { rules, beginner } = tableau(table, {
  deal,
  piles: {
    columns: {
      name: '1',
      under: (t) => t.under,
      starts: KING,
      builds: DOWN_IN_ALTERNATE_COLOURS,
      runs: DOWN_IN_ALTERNATE_COLOURS,
    },
    waste: { name: 'w' },
    home: HOME,
  },
  commands: {
    pick: { help: 'turn cards from the deck, or turn the waste over', ...turning, run: pick },
  },
  automatic: autoPlay,
  unseenInDeck: (t) => (t.vars.pass === 1 ? t.deck.size : 0),
  score: (t) => cardsIn(t.home),
  goal: 52,
  keepScore,
});
