import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname } from 'node:path';
import { originOf, weightsFilesOf } from '../../catalog/catalog';
import type { CatalogEntry } from '../../catalog/catalog';
import { resolveSetup } from '../../engine/define/setup';
import type { Setup } from '../../engine/define/setup';
import { firstUsable } from '../../learn/opponent';
import { Training } from '../../learn/training/shared';
import { Trainer } from '../../learn/training/trainer';
import type { Reply, Task, TrainingPlan } from '../../learn/training/trainer';
import { sampleOf } from '../../learn/sample';
import { bytesOf } from '../../learn/weights';
import type { Weights } from '../../learn/weights';
import { startThreads } from '../../simulate/threads';
import { copyFile, makeFolder, writeWholeFile } from '../../store/text-file';
import { commandLine } from '../command-line';
import { USUAL_MINUTES } from '../flags';
import type { MatchFlags } from '../flags';
import { printError } from '../output';
import { glyphsFor, watched } from '../progress';
import { ASCII } from '../simulation/report';
import type { Glyphs } from '../simulation/report';
import type { TrainingThread } from '../train-worker';

export interface TrainFlags extends MatchFlags {
  readonly minutes?: number;
  readonly rounds?: number;
  readonly threads?: number;
  readonly new?: boolean;
  readonly sparring: boolean;
  readonly json?: boolean;
  readonly ascii?: boolean;
}

/** Each batch is shared out, so more threads than this would each have too little to do. */
const MOST_THREADS = 16;
/** Of the commands that made a file of weights, so many characters are kept in it. */
const LONGEST_HISTORY = 1000;
const BARS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.-=+*#@' };

/** One call of `cardtable train`. */
export class TrainingRun {
  /** The table that is asked for, with a seed. */
  readonly setup: Setup;
  readonly threads: number;
  readonly glyphs: Glyphs;
  /** The file of the weights that are in force, if any: at first those that it goes on from. */
  inForce: string | undefined;
  private readonly target: string;
  private readonly earlier: Weights | undefined;

  constructor(
    readonly source: string,
    readonly entry: CatalogEntry,
    readonly flags: TrainFlags,
  ) {
    const { seed, players, rule: rules } = flags;
    this.setup = resolveSetup(entry.game, { seed, players, rules });
    this.threads = Math.min(flags.threads ?? availableParallelism(), MOST_THREADS);
    this.glyphs = glyphsFor(flags);
    const files = weightsFilesOf(entry);
    const { file, weights, complaints } = firstUsable(flags.new ? [] : files, entry.game);
    [this.target, this.inForce, this.earlier] = [files[0], file, weights];
    complaints.forEach(printError);
  }

  async train(): Promise<Trainer> {
    const { entry, flags, threads, earlier, save } = this;
    const { rounds, minutes = USUAL_MINUTES } = flags;
    const training = new Training(threads);
    const { memory } = training.model.space;
    const syllabus = { players: flags.players, rules: flags.rule, sparring: flags.sparring };
    const workerData: TrainingThread = { origin: originOf(entry), syllabus, threads, memory };
    const pool = startThreads<Task, Reply>('train', threads, { workerData });
    const length = rounds ? { rounds } : { seconds: 60 * minutes };
    const plan = { game: entry.game, seed: this.setup.seed, length, earlier, save };
    const trainer = new Trainer(training, { ...plan, run: (task) => pool.run(task) });
    try {
      await watched(trainer, this.glyphs, () => this.curveOf(trainer));
    } finally {
      await pool.destroy();
    }
    return trainer;
  }

  /** "▁▄▆▇█ +1.20" */
  curveOf({ curve }: Trainer): string {
    if (curve.length === 0) return '';
    const bars = this.glyphs === ASCII ? BARS.ascii : BARS.unicode;
    const [least, most, last] = [Math.min(...curve), Math.max(...curve), curve[curve.length - 1]];
    const heights = curve.map((lead) => ((bars.length - 1) * (lead - least)) / (most - least || 1));
    return `${heights.map((height) => bars[Math.round(height)]).join('')} ${last < 0 ? '' : '+'}${last.toFixed(2)}`;
  }

  /** A file that this run did not go on from is kept beside the new one. */
  private readonly save: TrainingPlan['save'] = (weights, played) => {
    const { entry, target, earlier } = this;
    const commands = earlier ? [earlier.about.command, this.command] : [this.command];
    const command = commands.join(' && ').slice(-LONGEST_HISTORY);
    const rounds = played + (earlier?.about.rounds ?? 0);
    const about = {
      game: entry.game.id,
      command,
      rounds,
      sample: sampleOf(entry.game, this.setup),
    };
    makeFolder(dirname(target));
    if (this.inForce !== target && existsSync(target)) copyFile(target, `${target}.old`);
    writeWholeFile(target, bytesOf({ ...weights, about }));
    this.inForce = target;
  };

  /** A file is named without its folder, since weights may be passed on. */
  private get command(): string {
    const { entry, flags, source } = this;
    const { minutes = USUAL_MINUTES, rounds, players, rule = {} } = flags;
    return commandLine([
      ...['train', entry.file ? `./${basename(entry.file)}` : source],
      ...(this.earlier ? [] : ['--new']),
      ...(rounds ? ['--rounds', rounds] : ['--minutes', minutes]),
      ...['--seed', this.setup.seed, '--threads', this.threads],
      ...(flags.sparring ? [] : ['--no-sparring']),
      ...(players ? ['--players', players] : []),
      ...Object.entries(rule).flatMap(([name, value]) => ['--rule', `${name}=${value}`]),
    ]);
  }
}
