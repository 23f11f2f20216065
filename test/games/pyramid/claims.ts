const facesOf = ({ piles }) => piles.pyramid.map(([card]) => card);

/** The two places below one are as many on as its row is long, and one more. */
function uncoveredIn(cards) {
  const rowLength = (place) => Math.round(Math.sqrt(2 * (place + 1)));
  return cards.filter(
    (card, i) => card && !cards[i + rowLength(i)] && !cards[i + rowLength(i) + 1],
  );
}

function uncoveredBy({ view, move }) {
  const before = facesOf(view);
  const after = before.map((card) => (move.split(' ').includes(card) ? undefined : card));
  return uncoveredIn(after).filter((card) => !uncoveredIn(before).includes(card));
}

export default {
  tables: [{ moves: 80 }],
  claims: [
    [
      /^uncovers (.+)$/,
      (facts, cards) => cards.split(/, | and /).join() === uncoveredBy(facts).join(),
    ],
    [
      /^you have yet to see (\d+) cards? of the deck$/,
      ({ deck, match }, count) =>
        deck.length === +count &&
        match.moves.filter(({ text }) => text === 'pick').length === 24 - count,
    ],
  ],
};
