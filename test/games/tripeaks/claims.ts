import { cardText } from '../../../src';
import { rank } from '../../support/reasons';
import { worldOf } from '../../support/solving';

const areNeighbours = (one, other) => [1, 12].includes(Math.abs(rank(one) - rank(other)));
const inView = ({ peaks }) => peaks.filter((p) => p.isFaceUp && p.size).map((p) => cardText(p.top));
const faceDown = ({ peaks }) => peaks.filter(({ isFaceUp }) => !isFaceUp).length;

function turnedUpBy({ match, move }) {
  const world = worldOf(match);
  world.play(match.read(move)[0]);
  return faceDown(match.runner.table) - faceDown(world.table);
}

const fitting = ({ match }, card) =>
  inView(match.runner.table).filter((each) => areNeighbours(each, card));

export default {
  tables: [{ moves: 60 }],
  partsOf: (reason) => reason.split(', and '),
  claims: [
    [/^turns up (\d) cards?$/, (facts, count) => turnedUpBy(facts) === +count],
    [
      /^leads on to (.+)$/,
      (facts, cards) =>
        String(cards.split(/, | or /).sort()) === String(fitting(facts, facts.argument).sort()),
    ],
    [
      /^nothing fits on (\w+)$/,
      (facts, card) => facts.view.piles.waste.at(-1) === card && fitting(facts, card).length === 0,
    ],
  ],
};
