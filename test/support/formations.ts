import * as api from '../../src/authoring';

const { cardsIn, defineGame, defineTable, formation, namePiles, patience, pipsOf, rankOf } = api;

const about = { summary: 'A layout.', instructions: 'Play.' };

const golfTable = defineTable({
  seats: [2, 6, 6],
  pack: { decks: 2 },
  phases: ['draw', 'place'],
  lowScoreWins: true,
  piles: {
    grid: formation('D D D\n\nD D D\n\nD H D', { each: true }),
    discard: 'faceUp',
    drawn: 'hidden each',
  },
});
const grid = namePiles(golfTable, { grid: '1' });

function endTurn(t) {
  t.phase = 'draw';
  t.nextTurn();
  if (t.deck.size > 0) return;
  t.grid.forEach((places, seat) => {
    places.turnUpUncovered();
    for (const place of places) t.award(seat, pipsOf(place.top));
  });
  t.endRound();
}

/** Nine-card Golf to the end of the deck. Each sees one card throughout, and glances at the first. */
export const golf = defineGame(golfTable, {
  id: 'golf',
  title: 'Golf',
  ...about,
  deal(t) {
    t.grid.forEach((places, seat) => {
      places.dealFrom(t.deck);
      places[0].turnUp(seat);
      t.tell(seat, 'Your first card is {card}.', places[0].top);
      places[0].turnDown(seat);
    });
  },
  commands: {
    hit: {
      key: 'h',
      phase: 'draw',
      help: 'draw a card',
      run(t) {
        t.deck.deal(t.drawn[t.turn]);
        t.phase = 'place';
      },
    },
    swap: {
      phase: 'place',
      help: 'put it in a place, face up',
      takes: grid,
      run(t, index) {
        const place = grid.at(t, index);
        place.deal(t.discard);
        t.drawn[t.turn].deal(place);
        place.turnUp();
        endTurn(t);
      },
    },
    discard: {
      key: 'd',
      phase: 'place',
      help: 'discard it',
      run(t) {
        t.drawn[t.turn].deal(t.discard);
        endTurn(t);
      },
    },
  },
  winners: (t) => t.leaders(),
});

const peaksTable = defineTable({
  seats: 1,
  piles: {
    waste: 'faceUp',
    peaks: formation(`
         D     D     D
        D D   D D   D D
       D D D D D D D D D
      U U U U U U U U U U`),
  },
});

export const tripeaks = defineGame(peaksTable, {
  id: 'tripeaks',
  title: 'TriPeaks',
  ...about,
  ...patience(peaksTable, {
    deal(t) {
      t.peaks.dealFrom(t.deck);
      t.deck.deal(t.waste);
    },
    commands: {
      play: {
        help: 'play a card that is one rank from the waste',
        takes: 'card',
        from: (t) => t.peaks.uncovered(),
        allow(t, choice) {
          const isNext = (card) => [1, 12].includes(Math.abs(rankOf(card) - rankOf(t.waste.top)));
          choice.where(isNext, '{Card} is not one rank from the waste.');
        },
        run(t, card) {
          t.peaks.placeOf(card).deal(t.waste);
          for (const each of t.peaks.turnUpUncovered()) t.say('{Card} turns up.', t.turn, each);
        },
      },
      pick: {
        key: 'p',
        help: 'turn a card',
        allow: (t, choice) => choice.require(t.deck.size > 0, 'The deck is empty.'),
        run: (t) => t.deck.deal(t.waste),
      },
    },
    score: (t) => 28 - cardsIn(t.peaks),
    goal: 28,
  }),
});
