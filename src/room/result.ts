import type { Seat } from '../cards/card';
import { capitalized, counted, listOf } from '../engine/language/english';
import { countTeams, sameTeam, teamOf } from '../engine/run/teams';
import type { RecordedMatch } from './recorded-match';

/** How a finished game is announced to one seat. */
export function resultFor({ match, game, setup, resigned }: RecordedMatch, viewer: Seat): string {
  const { winners = [], names } = match;
  if (resigned && !game.isEndless(setup.rules)) return 'You resigned.';
  if (resigned || winners.length === 0) {
    const { round, roundOver } = match.runner.table;
    return `The game is over after ${counted(roundOver ? round : round - 1, 'round')}.`;
  }
  const { table } = match.runner;
  if (countTeams(table) > 1 && winners.length === setup.players) return 'The game is a tie.';
  const namesOf = (seats: Seat[]): string[] => seats.map((seat) => names[seat]);
  const others = listOf(namesOf(winners.filter((seat) => !sameTeam(table, seat, viewer))));
  if (winners.includes(viewer)) {
    const partners = teamOf(table, viewer).filter((seat) => seat !== viewer);
    const team = listOf(['you', ...namesOf(partners)]);
    return `Congratulations, ${team} win!${others && ` You share the win with ${others}.`}`;
  }
  return `${capitalized(others)} ${winners.length > 1 ? 'win' : 'wins'}. Better luck next time!`;
}
