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
import type { Pile } from '../../authoring';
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
    'auto-play': flag(true, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const drawsOne = (t: Seen): boolean => t.options.draw === '1';

function deal(t: Table): void {
  if (t.options.deals === 'winnable' && !t.dealer.isStacked) shuffleUntilWinnable(t);
  dealColumns(t, [1, 2, 3, 4, 5, 6, 7]);
}

export function drawingOf({ options, vars }: Seen): Drawing {
  const redeals = options.passes === 0 ? Infinity : options.passes - vars.pass;
  return { draw: Number(options.draw), redeals };
}

function shuffleUntilWinnable(t: Table): void {
  while (!isWinnable([...t.deck].reverse(), drawingOf(t))) t.deck.shuffle(t.random);
}

/** With no card face down, all that can go wrong is that the deck keeps a card out of reach. */
function isSureToWin(t: Seen): boolean {
  if (cardsIn(t.under) > 0) return false;
  if (drawsOne(t) && t.options.passes === 0) return true;
  return t.deck.size === 0 && canAllGoHome(t.home, [...t.columns, t.waste]);
}

/** Drawing three, a card taken from the waste changes which others can be reached, so it is left. */
function autoPlay(t: Table): boolean {
  if (!t.options['auto-play']) return false;
  if (isSureToWin(t)) return sendAllHome(t, [...t.columns, t.waste, t.deck]);
  const playsFrom = (piles: readonly Pile[]): boolean => playSafeCard(t, piles, { comeBack: true });
  return playsFrom(t.columns) || (drawsOne(t) && playsFrom([t.waste]));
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
    pick: {
      help: 'turn cards from the deck, or turn the waste over',
      ...pickCommand<Table>((t) => Number(t.options.draw)),
    },
  },
  automatic: autoPlay,
  unseenInDeck: (t) => (t.vars.pass === 1 ? t.deck.size : 0),
  score: (t) => cardsIn(t.home),
  goal: 52,
});
