import {
  CardSet,
  cardsCommand,
  cardsIn,
  defineTable,
  formation,
  int,
  oneOf,
  patience,
  pickCommand,
  sets,
} from '../../authoring';
import { isWinnable } from './bots/winnable';

const PYRAMID = formation(`
        U
       U U
      U U U
     U U U U
    U U U U U
   U U U U U U
  U U U U U U U`);

export const table = defineTable({
  seats: 1,
  piles: { pyramid: PYRAMID, waste: 'faceUp', removed: 'faceUp' },
  vars: { pass: 1 },
  options: {
    passes: int(3, [0, 9], 'How many times you may go through the deck; 0 for no limit.'),
    deals: oneOf(['any', 'winnable'], 'Whether to deal only games that can be won.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function deal(t: Table): void {
  const mustBeWinnable = t.options.deals === 'winnable' && !t.dealer.isStacked;
  while (mustBeWinnable && !isWinnable(t)) t.deck.shuffle(t.random);
  t.pyramid.dealFrom(t.deck);
}

const remove = cardsCommand<Table>({
  key: 'r',
  help: 'remove two uncovered cards that make 13, or a king',
  takes: sets.addingUp({ total: 13, max: 2 }),
  from: (t) => [...t.pyramid, t.waste],
  says: '{You} remove{s} {cards}.',
  allow(t, choice) {
    const tops = [...t.pyramid.uncovered(), t.waste].map(({ top }) => top);
    choice.only(CardSet.of(...tops), '{Card} is covered.');
  },
  run(t, cards) {
    for (const card of cards) (t.pyramid.placeOf(card) ?? t.waste).move(card, t.removed);
  },
});

export const rules = patience(table, {
  deal,
  commands: {
    remove,
    pick: { help: 'turn a card from the deck, or turn the waste over', ...pickCommand<Table>() },
  },
  unseenInDeck: (t) => (t.vars.pass === 1 ? t.deck.size : 0),
  score: (t) => t.pyramid.length - cardsIn(t.pyramid),
  goal: PYRAMID.places.length,
});
