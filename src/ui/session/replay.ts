import type { Replay } from '../../room/replay';
import type { Front } from '../front';
import type { Ending } from './session';

export async function showReplay(front: Front, replay: Replay): Promise<Ending> {
  front.begin(replay.game, `-- A replay of ${replay.game.title} --`, 'replay');
  if (!front.scrolls) return stepThrough(front, replay);
  await front.show(replay.step());
  while (!replay.isAtEnd) {
    replay.forward();
    await front.show(replay.step());
  }
  front.say([replay.result], 'result');
  return 'done';
}

async function stepThrough(front: Front, replay: Replay): Promise<Ending> {
  for (let allHands = false; ;) {
    await front.show(replay.still(allHands));
    if (replay.isAtEnd) front.say([replay.result], 'result');
    const answer = await front.ask({ kind: 'step', prompt: replay.progress });
    if (answer === undefined) return 'quit';
    if (answer === 'q') return 'done';
    if (answer === 's') allHands = !allHands;
    const { position } = replay;
    const targets = { n: position + 1, p: Math.max(0, position - 1), first: 0, last: Infinity };
    if (Object.hasOwn(targets, answer)) replay.goTo(targets[answer as keyof typeof targets]);
  }
}
