import { houseRules } from '../../engine/table/options';
import type { Reader } from '../../room/past-game';
import type { RecordedMatch } from '../../room/recorded-match';
import type { Step } from '../../room/records';
import { Replay } from '../../room/replay';
import { listOf } from '../../text/english';
import * as describe from './describe';

/** A game told from its first deal: each round's table, what was played, and how the scores stood. */
export function transcriptOf(recorded: RecordedMatch, { seesAll }: Reader): string[] {
  const replay = new Replay(recorded, { keepsSecrets: !seesAll });
  const { steps } = recorded;
  const lines = [...headingOf(replay, seesAll), ...dealOf(replay)];
  while (!replay.isAtEnd) {
    const { nextStep } = replay;
    replay.forward();
    lines.push(...(nextStep === undefined ? dealOf(replay) : moveOf(replay, steps[nextStep])));
  }
  return [...lines, '', replay.result].filter((line, i, all) => line !== '' || all[i - 1] !== '');
}

/** The seed would tell the cards that the reader may not know. */
function headingOf({ recorded, seat: viewer }: Replay, hasSeed: boolean): string[] {
  const { game, setup, header, match } = recorded;
  const rules = houseRules(game.options, setup);
  const names = match.names.map((name, seat) => (seat === viewer ? 'you' : name));
  return [
    `${game.title}, ${header.started.slice(0, 'YYYY-MM-DD'.length)}`,
    ...(names.length > 1 ? [`Players: ${listOf(names)}.`] : []),
    ...(rules.length > 0 ? [`House rules: ${rules.join(', ')}.`] : []),
    ...(hasSeed ? [`Seed: ${setup.seed}`] : []),
  ];
}

function dealOf(replay: Replay): string[] {
  const { scene, lines } = replay.still(true);
  const hands = [...describe.ownHand(scene), ...describe.otherHands(scene)];
  const title = scene.patience ? [] : [`-- Round ${scene.round} --`];
  return ['', ...title, ...lines, ...hands, ...describe.middle(scene), ''];
}

/** One's own move is given as it was typed, if the game says nothing of it. */
function moveOf(replay: Replay, { seat, moves }: Step): readonly string[] {
  const { scene, lines } = replay.step();
  const told = lines.length === 0 && seat === replay.seat ? [`You: ${moves.join(', ')}.`] : lines;
  return scene.turn === undefined ? [...told, ...describe.standings(scene)] : told;
}
