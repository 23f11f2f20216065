// A bot that is a program, as a thread sees it. The processes belong to the main thread, which
// outlives the others and so can always end them.

import { once } from 'node:events';
import { threadId } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import { observationInWords } from '../engine/view/in-words';
import type { Entrant } from './drivers';

/** One line for the process that plays one of the plan's bots on one thread. */
export interface Question {
  readonly thread: number;
  readonly bot: number;
  readonly line: string;
}

/** Gives the program's line, or rejects with what it did instead. */
export type Answerer = (question: Question) => Promise<string>;

type Reply = { readonly move: string } | { readonly fault: string };

export function answerOn(port: MessagePort, answer: Answerer): void {
  const send = (reply: Reply): void => port.postMessage(reply);
  port.on('message', (question: Question) =>
    answer(question).then(
      (move) => send({ move }),
      (error: Error) => send({ fault: error.message }),
    ),
  );
}

async function ask(port: MessagePort, question: Question): Promise<string> {
  port.postMessage(question);
  const [reply] = (await once(port, 'message')) as [Reply];
  if ('fault' in reply) throw new Error(reply.fault);
  return reply.move;
}

/** `port` gives that of the batch in play. */
export function programEntrant(name: string, bot: number, port: () => MessagePort): Entrant {
  const create: Entrant['create'] = (options, match) => {
    let heard = 0;
    return {
      choose(observation) {
        const { game, runner, journal, names } = match;
        const log = journal.lines(observation.seat, heard);
        heard = journal.length;
        const told = {
          ...observationInWords(observation, game, runner.table),
          log,
          names,
          ...options,
        };
        return ask(port(), { thread: threadId, bot, line: JSON.stringify(told) });
      },
    };
  };
  return { name, create };
}
