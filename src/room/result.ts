import type { Seat } from '../cards/card';
import { countTeams, teamOf } from '../engine/table/teams';
import { WATCHER, isOnTeamOf } from '../engine/view/scene';
import { capitalized, counted, listOf } from '../text/english';
import type { RecordedMatch } from './recorded-match';

/** How a finished game is announced to one seat. */
export function resultFor(recorded: RecordedMatch, viewer: Seat): string {
  const { match, game, setup, resigned, resigner = viewer } = recorded;
  const { winners = [], names } = match;
  if (resigned && !game.isEndless(setup.rules)) {
    return `${resigner === viewer ? 'You' : capitalized(names[resigner])} resigned.`;
  }
  if (game.definition.patience) return patienceResult(recorded);
  if (resigned || winners.length === 0) {
    const { round, roundOver } = match.runner.table;
    return `The game is over after ${counted(roundOver ? round : round - 1, 'round')}.`;
  }
  const { table } = match.runner;
  if (countTeams(table) > 1 && winners.length === setup.players) return 'The game is a tie.';
  const namesOf = (seats: Seat[]): string[] => seats.map((seat) => names[seat]);
  const others = listOf(namesOf(winners.filter((seat) => !isOnTeamOf(table, seat, viewer))));
  if (winners.includes(viewer)) {
    const partners = teamOf(table, viewer).filter((seat) => seat !== viewer);
    const team = listOf(['you', ...namesOf(partners)]);
    return `Congratulations, ${team} win!${others && ` You share the win with ${others}.`}`;
  }
  const consolation = viewer === WATCHER ? '' : ' Better luck next time!';
  return `${capitalized(others)} ${winners.length > 1 ? 'win' : 'wins'}.${consolation}`;
}

function patienceResult({ match }: RecordedMatch): string {
  if (!match.winners?.length) return 'No win this time. Better luck with the next deal!';
  return `Congratulations, you win! It took ${counted(match.moves.length, 'move')}.`;
}
