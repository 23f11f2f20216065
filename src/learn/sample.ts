// What a file of weights keeps of its game, to tell whether the rules have since changed.

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import { LiveMatch } from '../engine/match/live-match';
import type { TableSetup } from '../engine/table/table';

const SAMPLE_MOVES = 250;
const SAMPLE_ROUNDS = 6;

export const SAMPLE = v.object({
  version: v.number(),
  /** What the features were named after. A game may gain more. */
  names: v.array(v.string()),
  players: v.number(),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  rounds: v.pipe(
    v.array(v.object({ moves: v.string(), outcome: v.string() })),
    v.maxLength(SAMPLE_ROUNDS),
  ),
});

/** Some rounds of random play, which must go the same way for as long as the weights are used. */
export type Sample = v.InferOutput<typeof SAMPLE>;

export function sampleOf(game: Game, { players, rules }: TableSetup): Sample {
  const sample: Sample = {
    version: game.version,
    names: namesIn(game),
    players,
    rules,
    rounds: [],
  };
  const random = new SeededRandom('sample');
  for (let left = SAMPLE_MOVES; left > 0 && sample.rounds.length < SAMPLE_ROUNDS;) {
    const { moves, outcome } = sampleRound(game, sample, sample.rounds.length, left, (match) =>
      match.make(match.runner.legal().pick(random)),
    );
    sample.rounds.push({ moves: moves.join(), outcome });
    left -= moves.length;
  }
  return sample;
}

/** Its outcome is a digest of how many moves there were to choose from, whose turn it was, the game's measures and the scores. */
function sampleRound(
  game: Game,
  { players, rules, names }: Sample,
  index: number,
  mostMoves: number,
  move: (match: LiveMatch) => void,
): { moves: string[]; outcome: string } {
  const match = new LiveMatch(game, resolveSetup(game, { seed: index, players, rules, rounds: 1 }));
  const all = Object.entries(game.definition.strategy?.features ?? {});
  const measures = all.filter(([name]) => names.includes(name));
  const facts: string[] = [];
  while (match.turn !== undefined && match.moves.length < mostMoves) {
    const measured = measures.map(([, of]) => of(match.runner.seenBy(match.turn!)));
    facts.push(`${match.turn} ${match.runner.legal().size} ${measured}`);
    move(match);
  }
  const outcome = digestOf([...facts, `${match.runner.table.scores}`]).slice(0, 12);
  return { moves: match.moves.map(({ text }) => text), outcome };
}

export function playsAsIn(sample: Sample, game: Game): boolean {
  const goesAsBefore = ({ moves, outcome }: Sample['rounds'][number], index: number): boolean => {
    const texts = moves.split(',').filter(Boolean);
    const play = (match: LiveMatch): unknown => match.play(texts[match.moves.length]);
    return sampleRound(game, sample, index, texts.length, play).outcome === outcome;
  };
  try {
    const isNamedAlike = sample.names.every((name) => namesIn(game).includes(name));
    return sample.version === game.version && isNamedAlike && sample.rounds.every(goesAsBefore);
  } catch {
    return false;
  }
}

function namesIn({ layout: { phases, piles, vars, lasting }, definition }: Game): string[] {
  const measures = definition.strategy?.features ?? {};
  return [...phases, ...[piles, vars, lasting, measures].flatMap(Object.keys)];
}

export function digestOf(facts: readonly string[], data: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(facts.join('\n')).update(data).digest('hex');
}
