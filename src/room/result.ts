import type { Seat } from '../cards/card';
import { capitalized, counted, listOf } from '../engine/language/english';
import type { RecordedMatch } from './recorded-match';

/** How a finished game is announced to one seat. */
export function resultFor({ match, game, setup, resigned }: RecordedMatch, viewer: Seat): string {
  const { winners = [], names } = match;
  if (resigned && !game.isEndless(setup.rules)) return 'You resigned.';
  if (resigned || winners.length === 0) {
    const { round, roundOver } = match.runner.table;
    return `The game is over after ${counted(roundOver ? round : round - 1, 'round')}.`;
  }
  if (winners.length > 1 && winners.length === setup.players) return 'The game is a tie.';
  const others = listOf(winners.filter((seat) => seat !== viewer).map((seat) => names[seat]));
  if (winners.includes(viewer)) {
    return `Congratulations, you win!${others && ` You share the win with ${others}.`}`;
  }
  return `${capitalized(others)} ${winners.length > 1 ? 'win' : 'wins'}. Better luck next time!`;
}
