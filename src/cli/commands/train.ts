import { findGame } from '../../catalog/catalog';
import { describeError } from '../../text/describe-error';
import { wrap } from '../../text/width';
import { print, printError, printJson } from '../output';
import { EXIT_INTERRUPTED } from '../progress';
import { TrainingRun } from '../training/run';
import type { TrainFlags } from '../training/run';
import { jsonSummaryOf, openingOf, summaryOf, trialsOf } from '../training/summary';

export async function runTrain(source: string, flags: TrainFlags): Promise<void> {
  const entry = await findGame(source, printError);
  const run = new TrainingRun(source, entry, flags);
  if (!flags.json) print(openingOf(run));
  const trainer = await run.train().catch((error: unknown) => {
    throw new Error(describeError(error, entry.file), { cause: error });
  });
  const against = trainer.isStopped || !run.inForce ? {} : await trialsOf(run, trainer.seconds);
  if (flags.json) printJson(jsonSummaryOf(run, trainer, against), 0);
  else print(wrap(summaryOf(run, trainer, against)).join('\n'));
  if (trainer.isStopped) process.exitCode = EXIT_INTERRUPTED;
}
