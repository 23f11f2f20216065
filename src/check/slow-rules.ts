import maxBy from 'lodash/maxBy';
import type { Command } from '../engine/define/command';
import { specOf } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { SetsAfter } from '../engine/run/card-sets';
import type { Table } from '../engine/table/table';
import { Fault } from './faults';

/** A call is slow from so many milliseconds. An opponent makes thousands for each of its moves. */
const SLOW_CALL = 50;
/** A busy machine stalls a call now and then, so it takes this many, and this share of them all. */
const [FEWEST_SLOW_CALLS, SLOW_SHARE] = [10, 0.05];

/** Listing moves is worth a note from so many milliseconds, in this share of at least so many calls. */
const SLUGGISH = { call: 0.25, share: 0.1, calls: 500 };

interface Timing {
  /** 'The "allow" of the command "play"' */
  readonly rule: string;
  calls: number;
  slowCalls: number;
  sluggishCalls: number;
  /** In milliseconds, since the last `restart`. */
  total: number;
}

type Rule = (t: Table, ...others: never[]) => void;
type Declared = Partial<Record<'allow' | 'run', Rule>> & {
  readonly arguments?: readonly Declared[];
  readonly first?: Declared;
};

/** Times each command's `allow` and `run`, so that a slow or endless one can be named. */
export class RuleTimer {
  /** The game to play, whose rules are timed. */
  readonly game: Game;
  /** Told of the first rule that proves slow. From then on every rule throws, to end the check. */
  onSlow: (fault: Fault) => void = () => {};
  fault: Fault | undefined = undefined;
  private readonly timings: Timing[] = [];
  private running: Timing | undefined = undefined;
  private startedAt = 0;

  constructor(
    game: Game,
    private readonly clock: () => number = () => performance.now(),
  ) {
    const commands = game.commands.map(({ name, declared, index, sets }) => {
      const listing = sets && { allow: listingSets(declared as Declared) };
      const timed = this.withTimedRules({ ...declared, ...listing } as Declared, name);
      return specOf([name, timed as Command<Table>], index, game.layout);
    });
    this.game = { ...game, commands };
  }

  restart(): void {
    this.running = undefined;
    for (const timing of this.timings) timing.total = 0;
  }

  /** What is to blame, now that the work since `restart` has been stopped after so long. */
  blame(milliseconds: number): Fault {
    const [{ running }, worst] = [this, maxBy(this.timings, 'total')];
    const advice = 'Look for a loop that cannot end, in the deal or in the last move shown.';
    if (running && this.clock() - this.startedAt > running.total) {
      return new Fault('endless-round', `${running.rule} never returned.`, advice);
    }
    if (worst && worst.total > milliseconds / 2) {
      return new Fault('slow', `${worst.rule} is so slow that a game could not be finished.`);
    }
    return new Fault('endless-round', 'A rule never returned.', advice);
  }

  /** Of the rules that are slow enough to hold the opponents back, though no fault. */
  notes(): string[] {
    const isSluggish = ({ calls, sluggishCalls }: Timing): boolean =>
      calls >= SLUGGISH.calls && sluggishCalls >= SLUGGISH.share * calls;
    const advice =
      'Opponents run it thousands of times for each move, so they will be slow. For a set, that ' +
      'includes listing its shape: list only sets that can fit, and give "size" before "where".';
    const sluggish = this.fault ? [] : this.timings.filter(isSluggish);
    return sluggish.map(({ rule }) => `${rule} often takes over ${SLUGGISH.call} ms. ${advice}`);
  }

  private withTimedRules(declared: Declared, command: string): Declared {
    const { allow, run, first, arguments: several } = declared;
    const owner = `of the command "${command}"`;
    return {
      ...declared,
      ...(allow && { allow: this.timed(allow.bind(declared), `The "allow" ${owner}`) }),
      ...(run && { run: this.timed(run.bind(declared), `The "run" ${owner}`) }),
      ...(first && { first: this.withTimedRules(first, command) }),
      ...(several && { arguments: several.map((each) => this.withTimedRules(each, command)) }),
    };
  }

  private timed(work: Rule, rule: string): Rule {
    const timing = { rule, calls: 0, slowCalls: 0, sluggishCalls: 0, total: 0 };
    this.timings.push(timing);
    return (t, ...others) => {
      if (this.fault) throw this.fault;
      this.running = timing;
      const start = (this.startedAt = this.clock());
      try {
        work(t, ...others);
      } finally {
        this.running = undefined;
        this.count(timing, this.clock() - start);
      }
    };
  }

  private count(timing: Timing, milliseconds: number): void {
    timing.calls++;
    timing.total += milliseconds;
    if (milliseconds >= SLUGGISH.call) timing.sluggishCalls++;
    if (milliseconds < SLOW_CALL) return;
    if (++timing.slowCalls < Math.max(FEWEST_SLOW_CALLS, SLOW_SHARE * timing.calls)) return;
    const count = `${timing.slowCalls} of ${timing.calls} calls took over ${SLOW_CALL} ms`;
    this.onSlow((this.fault = new Fault('slow', `${timing.rule} is slow: ${count}.`)));
  }
}

/** Sets are tested only when they are counted, and that time is their `allow`'s too. */
function listingSets({ allow }: Declared): Rule {
  return (t, choice: SetsAfter, first: number) => {
    allow?.(t, choice as never, first as never);
    void choice.count;
  };
}
