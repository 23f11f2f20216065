import sum from 'lodash/sum';
import { createBot } from '../bots/bot';
import { situationOf } from '../bots/decision';
import { RejectedGuess } from '../bots/guess';
import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import type { Random } from '../cards/random';
import { LEVELS } from '../engine/define/strategy';
import type { Move } from '../engine/define/strategy';
import { IllegalMoveError, attempt } from '../engine/errors';
import { staysPrivate } from '../engine/match/draft';
import type { LiveMatch } from '../engine/match/live-match';
import { sees } from '../engine/table/seen';
import { deciderOf } from '../engine/table/table';
import { Fault, faultFrom } from './faults';
import { LeakCheck } from './leaks';
import { demandFilledIn, inspectDisplay } from './presentation';
import { demandOpenToDecider, inspectHiddenReads, inspectRefusals } from './refusals';
import type { Script } from './repeatability';
import { strategyFault } from './trial';
import type { Trial } from './trial';

/** Spends costly inspections where they find most: always on a rare event, seldom on a common one. */
export class InspectionSchedule {
  private readonly counts = new Map<string, number>();

  /** Whether an amount is the greatest that there has been of its kind. */
  isRecord(kind: string, amount: number): boolean {
    const isRecord = amount > (this.counts.get(kind) ?? -1);
    if (isRecord) this.counts.set(kind, amount);
    return isRecord;
  }

  isDue(event: string, quota: number, random: Random): boolean {
    const count = (this.counts.get(event) ?? 0) + 1;
    this.counts.set(event, count);
    return random.below(Math.min(count, 50 * quota)) < quota;
  }
}

/** How many times each event is inspected before the sampling starts. */
const QUOTAS = { leaks: 100, display: 40, refusals: 30, deal: 20, guess: 10, strategy: 5 };

/** Draws a seat's screen at several sizes, and says what does not fit, if anything. */
export type Draw = (
  live: LiveMatch,
  seat: Seat,
) => { message: string; picture: readonly string[]; isOutOfReach: boolean } | undefined;

const REACH_ADVICE =
  'Give each pile that the command takes from a spot in the display. A "stack" shows only its ' +
  'top card, so make it a "fan" or "text" if any other can be taken.';

/** What can be taken back must tell the mover nothing. */
const STAGING = {
  kind: 'leak',
  advice:
    'A staged move, and "unfinished", may use only what the mover can see. Draw cards, and show ' +
    'them, in "whenWhole" or in a command that is not staged.',
} as const;

const FEATURES = {
  kind: 'strategy',
  advice:
    'A feature is asked of every seat, after any move and when the round is over. It must give a ' +
    'number from what that seat can see.',
} as const;

/** The table is drawn this often at each event and number of seats, and whenever it is fuller than ever. */
const DRAWINGS = 2;
/** So many more cards in view make a table fuller. */
const CROWD = 4;

/** Goes through a recorded game again, looking at what the players would be shown and told. */
export class Probes {
  private readonly leaks: LeakCheck;
  private linesRead = 0;
  /** Its own, so that the other inspections are the same with drawing and without. */
  private readonly chanceOfDrawing: Random;

  constructor(
    private readonly trial: Trial,
    private readonly schedule: InspectionSchedule,
    private readonly draw: Draw | undefined,
  ) {
    this.leaks = new LeakCheck(trial);
    this.chanceOfDrawing = new SeededRandom(`drawing ${trial.setup.seed}`);
  }

  run(script: Script): void {
    const { trial, leaks } = this;
    trial.moves = [];
    trial.passes('leak', () => leaks.inspectDeal(trial.newRunner()));
    trial.walk((live, step) => {
      const { move } = script[step];
      live.journal.onPause ??= () => this.look(live, 'a pause');
      trial.passes('wording', () => this.listen(live));
      trial.passes(FEATURES, () => inspectFeatures(live));
      if (move !== undefined) this.beforeMove(live, move);
      else this.afterRound(live);
      return move;
    });
  }

  private beforeMove(live: LiveMatch, move: Move): void {
    const { trial, leaks } = this;
    const { table } = live.runner;
    const event = `${table.phase} ${move >> 24}${live.turn === table.turn ? '' : ' for another'}`;
    this.look(live, event);
    if (trial.game.definition.staging) trial.passes(STAGING, () => staysPrivate(live, move), move);
    this.inspectScreen(live, event);
    if (this.isDue('refusals', event)) {
      trial.passes('refusal', () => inspectRefusals(live, trial.random));
    }
    if (this.isDue('strategy', event)) trial.passes('strategy', () => inspectStrategy(trial, live));
    if (this.isDue('guess', event)) inspectGuess(trial, live);
    if (!this.isDue('leaks', event)) return;
    trial.passes('leak', () => demandOpenToDecider(live.runner));
    trial.passes('allow', () => inspectHiddenReads(trial, live));
    trial.passes('leak', () => leaks.inspectMove(live, move), move);
    trial.passes('leak', () => leaks.inspectSecret(live.runner, move), move);
    trial.passes('leak', () => leaks.inspectSides(live, move), move);
  }

  private afterRound(live: LiveMatch): void {
    this.look(live, live.over ? 'the end' : 'between rounds');
    this.inspectScreen(live, live.over ? 'the end' : 'between rounds');
    if (live.over || !this.isDue('deal', '')) return;
    this.trial.passes('leak', () => this.leaks.inspectDeal(live.runner));
  }

  private look(live: LiveMatch, event: string): void {
    if (!this.isDue('display', event)) return;
    const { trial } = this;
    const anySeat = trial.random.below(trial.setup.players);
    trial.passes('display', () => inspectDisplay(live, anySeat, false));
    trial.passes('display', () => inspectDisplay(live, 0, trial.random.below(2) === 0));
  }

  /** From the seat that is to move, and from any other. */
  private inspectScreen(live: LiveMatch, event: string): void {
    const { draw, trial, chanceOfDrawing: random } = this;
    const { players } = trial.setup;
    if (draw === undefined || trial.findings.has('display')) return;
    const isDue = this.schedule.isDue(`screen ${players} ${event}`, DRAWINGS, random);
    if (!this.isFullest(live) && !isDue) return;
    for (const seat of new Set([live.turn ?? 0, random.below(players)])) {
      trial.passes('display', () => {
        const flaw = draw(live, seat);
        if (flaw === undefined) return;
        const advice = flaw.isOutOfReach ? REACH_ADVICE : undefined;
        throw new Fault(
          'screen',
          `${flaw.message} That is from seat ${seat}.`,
          advice,
          flaw.picture,
        );
      });
    }
  }

  private isFullest({ runner: { table }, turn = 0 }: LiveMatch): boolean {
    const inView = table.piles.filter((pile) => sees(turn, pile.seenBy)).map(({ size }) => size);
    const amounts = { hand: table.hands[turn].size, table: Math.floor(sum(inView) / CROWD) };
    const isRecord = ([part, amount]: [string, number]): boolean =>
      this.schedule.isRecord(`fullest ${part} ${table.seats}`, amount);
    return Object.entries(amounts).filter(isRecord).length > 0;
  }

  private listen({ journal, names }: LiveMatch): void {
    const start = this.linesRead;
    this.linesRead = journal.length;
    const lines = new Set(names.flatMap((_, seat) => journal.lines(seat, start)));
    for (const line of lines) demandFilledIn('The narration', line);
  }

  private isDue(inspection: keyof typeof QUOTAS, event: string): boolean {
    return this.schedule.isDue(`${inspection} ${event}`, QUOTAS[inspection], this.trial.random);
  }
}

/** Enough playouts to run a searcher's code, and far too few to play well. */
const BUDGET = 4;

const MOVES_ON_A_GUESS = 60;

/** Asks an opponent for a move, as the table would, and the game for the reason that a hint gives. */
function inspectStrategy({ game, random }: Trial, live: LiveMatch): void {
  const seat = deciderOf(live.runner.table);
  const level = LEVELS[1 + random.below(LEVELS.length - 1)];
  try {
    const bot = createBot(game, level, { seed: random.below(2 ** 30), budget: BUDGET });
    const text = bot.choose(live.observe(seat));
    const moves = live.runner.legal();
    const move = attempt(() => live.read(text)[0]);
    if (move instanceof IllegalMoveError)
      throw new Fault('allow', `The ${level} opponent was misled: ${text}`);
    const [t, command] = [live.runner.seenByMover(), moves.commandOf(move)];
    const situation = situationOf(game, live.observe(seat));
    const reason = game.definition.strategy?.explain?.(
      t,
      command,
      moves.argumentOf(move),
      situation,
      move,
    );
    demandFilledIn('A hint', reason ?? '');
  } catch (error) {
    throw strategyFault(error);
  }
}

/** Nothing else asks for them until the game is trained. */
function inspectFeatures({ runner, names }: LiveMatch): void {
  for (const [name, of] of Object.entries(runner.game.definition.strategy?.features ?? {})) {
    const values = names.map((_, seat) => of(runner.seenBy(seat)));
    const wrong = values.filter((value) => !Number.isFinite(value));
    if (wrong.length > 0)
      throw new Fault('strategy', `The feature "${name}" gave ${wrong[0]}.`, FEATURES.advice);
  }
}

/** Plays on from a deal that an opponent might guess, which may be one that play cannot reach. */
function inspectGuess(trial: Trial, live: LiveMatch): void {
  try {
    const guess = situationOf(trial.game, live.observe(deciderOf(live.runner.table))).imagine();
    guess.playOut(undefined, trial.random, MOVES_ON_A_GUESS);
  } catch (error) {
    const fault = error instanceof RejectedGuess ? error.cause : error;
    trial.findings.addGuessed(faultFrom(fault, 'exception'));
  }
}
