import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import { BACK } from '../engine/define/staging';
import type { Level } from '../engine/define/strategy';
import { staysPrivate } from '../engine/match/draft';
import { dealOn } from '../engine/match/match';
import { THEN, lineText, readLine } from '../judge/lines';
import { isToldApart } from '../judge/method';
import { RoomClient } from '../room/client';
import type { Hint, MarkedOdds, Wanted } from '../room/hint';
import { RecordedMatch } from '../room/recorded-match';
import { Room } from '../room/room';
import { hintFor } from '../room/think';
import type { Think } from '../room/think';
import { decisionsIn } from './price';

/**
 * One decision of the first seat, to be made again. The answer is judged and never played, so that
 * nothing is shown which the seat had not seen when it chose.
 */
export class Puzzle {
  readonly client: RoomClient;
  private readonly room: Room;
  private best: Promise<Hint> | undefined = undefined;

  /** `step` is how many steps of the game came before it. */
  constructor(
    readonly past: RecordedMatch,
    readonly step: number,
    private readonly think: Think,
  ) {
    const position = past.copyTo(step);
    dealOn(position.match);
    this.room = new Room(position, think, { hints: true, forced: false });
    this.client = new RoomClient(this.room, 0);
  }

  /** The move that was made in the game. */
  get played(): string {
    const { past, step, room } = this;
    const made = past.match.moves.slice(room.match.moves.length);
    const line = made.slice(0, past.steps[step].moves.length).map(({ move }) => move);
    return lineText(line, room.match);
  }

  /** The best moves. They are worked out once, and may be asked for ahead of need. */
  odds(): Promise<Hint> {
    return (this.best ??= this.ask('odds'));
  }

  /** Takes a command. Returns the whole answer once there is one, which a staged turn may not be yet. */
  take(text: string): { refusal?: string; answer?: string } {
    const { draft } = this.room;
    const refusal = this.room.refusalOf(0, text);
    if (refusal !== undefined) return { refusal };
    const shown = draft.matchFor(0);
    const [move] = shown.read(text);
    const isBack = draft.steps.length > 0 && shown.game.commands[move >> 24].name === BACK;
    if (isBack || staysPrivate(shown, move)) return { refusal: this.client.submit(text) };
    return { answer: [...draft.steps, text].join(THEN) };
  }

  /** A whole answer, beside the best. */
  async judge(answer: string): Promise<MarkedOdds> {
    const { match } = this.room;
    const move = lineText(readLine(match, 0, answer), match);
    const listed = (await this.best)?.odds.find((each) => each.move === move);
    return listed ?? (await this.ask({ why: answer })).odds.at(-1)!;
  }

  private ask(wanted: Wanted): Promise<Hint> {
    return hintFor(this.room.match, this.think, 0, wanted);
  }
}

/** Who plays the first seat in each round that is searched. Some games' `easy` seldom errs. */
const ERRING: readonly Level[] = ['easy', 'easy', 'easy', 'random', 'random', 'random'];
const TRIES_IN_A_ROUND = 8;
/** A bot may wander for ever in a patience. */
const MOST_MOVES = 300;

/** A position in which one of the opponents made a clear mistake, if one is soon found. */
export async function findPuzzle(
  game: Game,
  think: Think,
  seed?: string,
): Promise<Puzzle | undefined> {
  for (const [round, level] of ERRING.entries()) {
    const past = await roundOfBots(game, level, think, seed && `${seed} ${round}`);
    const decisions = [...decisionsIn(past.dealAgain(), { steps: past.steps, seat: 0 })];
    const random = new SeededRandom(past.setup.seed);
    for (let tries = 0; tries < TRIES_IN_A_ROUND && decisions.length > 0; tries++) {
      const [{ step, moves }] = decisions.splice(random.below(decisions.length), 1);
      const puzzle = new Puzzle(past, step, think);
      if (isToldApart(await puzzle.judge(lineText(moves, past.match)))) return puzzle;
    }
  }
  return undefined;
}

/** Recorded as if a person had had the first seat. Short rounds are played until it has had its tries. */
async function roundOfBots(
  game: Game,
  first: Level,
  think: Think,
  seed?: string,
): Promise<RecordedMatch> {
  const recorded = RecordedMatch.start(game, resolveSetup(game, { seed }), 'normal');
  const { match, setup, header } = recorded;
  const isEnough = (): boolean =>
    match.betweenRounds && match.moves.filter(({ seat }) => seat === 0).length >= TRIES_IN_A_ROUND;
  while (!isEnough() && match.moves.length < MOST_MOVES) {
    dealOn(match);
    const { turn } = match;
    if (turn === undefined) break;
    const bot = { level: turn === 0 ? first : recorded.level, seed: `${setup.seed} seat ${turn}` };
    recorded.play(await think({ ...bot, observation: match.observe(turn) }), 'automatic');
  }
  const records = recorded.steps.map((step) => ({ ...step, decision: step.seat === 0 }));
  return new RecordedMatch(game, { header, records });
}
