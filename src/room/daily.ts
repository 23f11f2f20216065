import { usualName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import { counted } from '../text/english';
import { RecordedMatch } from './recorded-match';
import type { Think } from './think';

/** A game with no end of its own lasts so many rounds. */
const ROUNDS = 20;
/** A bot may wander for ever in a patience that allows it. */
const MOST_MOVES = 20_000;
const DAY = 24 * 60 * 60 * 1000;
const SEED_PREFIX = 'daily-';

/** Whether it is some day's deal, however it was asked for. */
export function isDailySeed(seed: string): boolean {
  return seed.startsWith(SEED_PREFIX);
}

/** "2026-12-25", where the player is. */
export function dateOf(instant: Date): string {
  const local = instant.getTime() - instant.getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}

/** The usual seats, rules and level, so that it is the same for everyone. A second try is assisted. */
export function dailyMatch(
  game: Game,
  date: string,
  player: { name?: string; hasTried: boolean },
): RecordedMatch {
  const usual = resolveSetup(game, { seed: SEED_PREFIX + date, name: player.name });
  const setup = game.isEndless(usual.rules) ? { ...usual, rounds: ROUNDS } : usual;
  const { header } = RecordedMatch.start(game, setup, game.defaultLevel, {
    choseDeal: player.hasTried,
  });
  return new RecordedMatch(game, { header: { ...header, daily: date }, records: [] });
}

/** How many days in a row, up to this one, have had a deal played. This one may be still to come. */
export function runOfDays(played: ReadonlySet<string>, date: string): number {
  const earlier = (days: number): string =>
    new Date(Date.parse(date) - days * DAY).toISOString().slice(0, 10);
  let days = 1;
  while (played.has(earlier(days))) days++;
  return played.has(date) ? days : days - 1;
}

/** For friends who have yet to play: it names no card, and tells nothing of any one round. */
export function lineToShare(recorded: RecordedMatch, run: number): string {
  const { game, header, resigned, assisted, match } = recorded;
  const end = resigned ? 'resigned' : endOf(match);
  const help = assisted ? ' (assisted)' : '';
  return `cardtable daily ${usualName(game)}, ${header.daily}: ${end}${help}. Streak ${run}.`;
}

/** What `hard` makes of the player's seat, on the same deals and against the same bots. */
export async function comparedWithHard(recorded: RecordedMatch, think: Think): Promise<string> {
  const match = recorded.dealAgain();
  for (dealOn(match); match.turn !== undefined && match.moves.length < MOST_MOVES; dealOn(match)) {
    const { turn } = match;
    const level = turn === 0 ? 'hard' : recorded.level;
    const seed = `${recorded.setup.seed} seat ${turn}`;
    match.play(await think({ level, seed, observation: match.observe(turn) }));
  }
  return `In your seat, hard ${endOf(match)}. You ${endOf(recorded.match)}.`;
}

function endOf(match: LiveMatch): string {
  const { seats, patience } = match.scene(0);
  const outcome = match.winners?.includes(0) ? 'won' : 'did not win';
  return `${outcome}, with ${patience?.isWon ? counted(patience.moves, 'move') : seats[0].score}`;
}
