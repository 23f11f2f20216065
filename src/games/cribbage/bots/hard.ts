import type { Move, Situation, Thinker } from '../../../authoring';
import { pointsOfShow } from '../scoring';
import { cardsPlayedBy } from '../table';
import type { Table } from '../table';
import { Averages } from './averages';
import { bestDiscard, unseenBy } from './heuristics';
import { holdingsOf } from './inference';
import { PeggingSearch } from './pegging';
import { Race } from './race';
import { remembered } from './remembered';
import { CRIB, expectedPoints, peggingEdgeOf } from './usual-points';

/** The hand counts starter by starter, and the crib and the play by what a point of each is worth. */
function discard({ t, moves }: Situation<Table>): Move {
  const [race, averages] = [new Race(t), new Averages(unseenBy(t))];
  const usual = remembered((show) => race.beforePlay(show));
  const perCribPoint = remembered((show) => race.beforePlay(show, 1) - usual(show));
  const perPeggedPoint = remembered((show) => race.beforePlay(show, 0, 1) - usual(show));
  return bestDiscard(t, moves, (split) => {
    const crib = averages.crib(split) - expectedPoints(CRIB);
    const pegged = peggingEdgeOf(split.kept, race.isDealer);
    const valueOf = (show: number): number =>
      usual(show) + crib * perCribPoint(show) + pegged * perPeggedPoint(show);
    return averages.shows(split).reduce((sum, show) => sum + valueOf(show), 0);
  });
}

function play(situation: Situation<Table>): Move {
  const { t, moves } = situation;
  const race = new Race(t);
  const show = pointsOfShow([...t.hand, ...cardsPlayedBy(t, t.seat)], t.starter.top, false);
  const values = remembered((won) => remembered((lost) => race.afterPlay(won, lost, show)));
  const search = new PeggingSearch(t, holdingsOf(situation), {
    valueOf: (won, lost) => values(won)(lost),
    endsWith: (won, lost) => race.endsWith(won, lost),
  });
  return moves.of(
    'play',
    moves.cards('play').best((card) => search.valueOfPlaying(card)),
  );
}

/** Plays for the game rather than for points, so it takes risks when behind and none when ahead. */
export const hard: Thinker<Table> = {
  think: (situation) => (situation.t.phase === 'discarding' ? discard : play)(situation),
};
