import { rank } from '../../support/reasons';

const ofRank = (f, cards) => cards.filter((card) => rank(card) === rank(f.move.split(' ')[2]));
const theirs = (f) => ofRank(f, f.match.view(Number(f.argument)).hand);

/** Before anyone has asked, the other cards of the rank may be anywhere. */
function chanceAtFirst(f) {
  const unseen = f.others.flat().length + f.deck.length;
  let none = 1;
  for (let copy = 0; copy < 4 - ofRank(f, f.hand).length; copy++)
    none *= (unseen - f.others[0].length - copy) / (unseen - copy);
  return 1 - none;
}

export default {
  tables: [{ moves: 60 }],
  partsOf: (reason) => reason.split(', and '),
  claims: [
    [/^you hold (\d)$/, (f, count) => ofRank(f, f.hand).length === +count],
    [
      /^they have (one|none) on every deal tried$/,
      (f, some) => theirs(f).length > 0 === (some === 'one'),
    ],
    [
      /^they have one about (\d) times? in 10$/,
      (f, tenths) => f.match.moves.length > 0 || Math.abs(10 * chanceAtFirst(f) - tenths) < 1.2,
    ],
  ],
};
