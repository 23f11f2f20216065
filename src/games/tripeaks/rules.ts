import {
  PICK_ONCE,
  cardText,
  cardsIn,
  defineTable,
  flag,
  formation,
  oneOf,
  patience,
  rankOf,
} from '../../authoring';
import type { Command } from '../../authoring';
import { areNeighbours } from './bots/position';
import { isWinnable } from './bots/winnable';

const PEAKS = formation(`
     D     D     D
    D D   D D   D D
   D D D D D D D D D
  U U U U U U U U U U`);

export const table = defineTable({
  seats: 1,
  piles: { peaks: PEAKS, waste: 'faceUp' },
  options: {
    wrap: flag(true, 'Whether king and ace are neighbours.'),
    deals: oneOf(['any', 'winnable'], 'Whether to deal only games that can be won.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function deal(t: Table): void {
  const mustBeWinnable = t.options.deals === 'winnable' && !t.dealer.isStacked;
  while (mustBeWinnable && !isWinnable(t)) t.deck.shuffle(t.random);
  t.peaks.dealFrom(t.deck);
  t.deck.deal(t.waste);
}

const play: Command<Table> = {
  help: 'play card C, a rank above or below the waste',
  takes: 'card',
  from: (t) => t.peaks.uncovered(),
  says: '{You} play{s} {card}.',
  allow: (t, choice) =>
    choice.where(
      (card) => areNeighbours(rankOf(card), rankOf(t.waste.top), t.options.wrap),
      () => `{Card} is not one rank from ${cardText(t.waste.top)}.`,
    ),
  run(t, card) {
    t.peaks.placeOf(card)?.deal(t.waste);
    for (const each of t.peaks.turnUpUncovered()) t.say('{Card} turns up.', t.turn, each);
  },
};

export const rules = patience(table, {
  deal,
  commands: { play, pick: PICK_ONCE },
  score: (t) => t.peaks.length - cardsIn(t.peaks),
  goal: PEAKS.places.length,
});
