// Programs that predict their opponent from fading counts of what followed the last throw or two.
// They share no code with the game's learner, and none fades at a rate that it tries.

import type { Bout, Partner } from './sparring-partners';

/** Names the present situation. */
type Context = (bout: Bout) => string;
/** The weight of each throw, from how many throws ago it followed this situation, latest first. */
type Memory = (ages: readonly number[]) => number[];
type Reply = (weights: readonly number[], bout: Bout) => number;

const own =
  (throws: number): Context =>
  (bout) =>
    bout.own.slice(-throws).join('');
const other =
  (throws: number): Context =>
  (bout) =>
    bout.other.slice(-throws).join('');
const both =
  (throws: number): Context =>
  (bout) =>
    own(throws)(bout) + other(throws)(bout);

const byVisit =
  (keeps: number): Memory =>
  (ages) =>
    ages.map((_, visits) => keeps ** visits);
const byTime =
  (keeps: number): Memory =>
  (ages) =>
    ages.map((age) => keeps ** age);
/** As in models of human memory. */
const byPower =
  (power: number): Memory =>
  (ages) =>
    ages.map((age) => age ** -power);

/** Older visits are forgotten. */
const MOST_VISITS = 60;

function anyBest(scores: readonly number[], bout: Bout): number {
  const best = [0, 1, 2].filter((thrown) => scores[thrown] === Math.max(...scores));
  return best[bout.random.below(best.length)];
}

const beatsLikeliest: Reply = (weights, bout) => anyBest(weights, bout) + 1;
const gainsMost: Reply = ([rock, paper, scissors], bout) =>
  anyBest([scissors - paper, rock - scissors, paper - rock], bout);

function sometimesRandom(share: number, reply: Reply): Reply {
  return (weights, bout) => (bout.chance(share) ? bout.anyThrow() : reply(weights, bout));
}

/** Each weight is misjudged by a factor, up to this many times e either way. */
function blurred(blur: number): Reply {
  return (weights, bout) => {
    const factor = (): number => Math.exp(blur * (2 * bout.random.fraction() - 1));
    return beatsLikeliest(
      weights.map((weight) => weight * factor()),
      bout,
    );
  };
}

function counter(contexts: readonly Context[], memory: Memory, reply: Reply): Partner {
  return (bout) => {
    const visits = new Map<string, number[]>();
    return () => {
      const weights = [0, 0, 0];
      contexts.forEach((context, i) => {
        const name = `${i} ${context(bout)}`;
        const times = visits.get(name) ?? [];
        const fading = memory(times.map((time) => bout.played - time));
        times.forEach((time, visit) => (weights[bout.other[time]] += fading[visit]));
        visits.set(name, [bout.played, ...times.slice(0, MOST_VISITS)]);
      });
      return reply(weights, bout);
    };
  };
}

export const COUNTERS: Readonly<Record<string, Partner>> = {
  'our last': counter([other(1)], byVisit(0.85), beatsLikeliest),
  'our last two': counter([other(2)], byTime(0.97), gainsMost),
  'its last, 20% random': counter([own(1)], byVisit(0.93), sometimesRandom(0.2, gainsMost)),
  'its last two': counter([own(2)], byVisit(0.7), beatsLikeliest),
  'the last pair': counter([both(1)], byTime(0.995), gainsMost),
  'the last pair, 40% random': counter(
    [both(1)],
    byVisit(0.75),
    sometimesRandom(0.4, beatsLikeliest),
  ),
  'the last two pairs': counter([both(2)], byVisit(0.95), beatsLikeliest),
  'our last two, blurred': counter([other(2)], byPower(0.5), blurred(0.5)),
  'our last and its last': counter([other(1), own(1)], byTime(0.96), gainsMost),
  'four at once, blurred': counter(
    [other(1), other(2), both(1), both(2)],
    byPower(0.8),
    blurred(0.2),
  ),
};
