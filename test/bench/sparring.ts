// How Rock-Scissors-Paper's opponents fare against programs with habits.

import { SeededRandom } from '../../src/cards/random';
import { resolveSetup } from '../../src/engine/define/setup';
import type { PastMove, Situation, Thinker } from '../../src/engine/define/strategy';
import { Runner } from '../../src/engine/run/runner';
import type { Table } from '../../src/engine/table/table';
import game from '../../src/games/rock-scissors-paper';
import { COUNTERS } from './sparring-counters';
import { iocaine } from './sparring-iocaine';
import { Bout, PARTNERS } from './sparring-partners';
import type { Partner } from './sparring-partners';
import { SEQUENCES } from './sparring-sequences';

const MATCHES = 100;
const THROWS = 1000;
const LEAST_AGAINST_ANY = -10;

/** In the partners' order, which is not the game's. */
const WORDS = ['rock', 'paper', 'scissors'];

/**
 * Plays a level of the game, in the dealer's seat, as a partner. It is handed its situation directly,
 * because an observation copies the whole history for each throw.
 */
export function levelAsPartner(level: 'easy' | 'normal' | 'hard'): Partner {
  const thinker = game.definition.strategy?.[level] as Thinker<Table>;
  const runner = new Runner(game, resolveSetup(game));
  const [t, moves] = [runner.seenBy(1), runner.legal()];
  return (bout) => {
    const history: PastMove[] = [];
    let kept: unknown;
    const notes = (start: () => unknown) => (kept ??= start());
    const situation = {
      t,
      moves,
      history,
      movesFrom: (index: number) => history.slice(index),
      random: bout.random,
      notes,
    } as unknown as Situation<Table>;
    const moveOf = (seat: number, thrown: number): PastMove => {
      return { round: bout.played, seat, command: WORDS[thrown], argument: 0 };
    };
    return () => {
      if (bout.played > 0) history.push(moveOf(0, bout.otherLast), moveOf(1, bout.ownLast));
      return WORDS.indexOf(moves.commandOf(thinker.think(situation)));
    };
  };
}

/** Seats a partner as the dealer of a real match. */
export function partnerAsBot(partner: Partner, seed: string) {
  const bout = new Bout(new SeededRandom(seed));
  const next = partner(bout);
  const choose = ({ history }): string => {
    const [other, own] = history.slice(-2).map(({ command }) => WORDS.indexOf(command));
    if (history.length > 0) bout.add(own, other);
    return WORDS[next() % 3];
  };
  return { choose };
}

/** The first player's wins less losses. */
export function spar(first: Partner, second: Partner, seed: string, throws = THROWS): number {
  const bouts = [1, 2].map((side) => new Bout(new SeededRandom(`${seed} ${side}`)));
  const [throwFirst, throwSecond] = [first(bouts[0]), second(bouts[1])];
  for (let played = 0; played < throws; played++) {
    const [a, b] = [throwFirst() % 3, throwSecond() % 3];
    bouts[0].add(a, b);
    bouts[1].add(b, a);
  }
  return bouts[0].lead;
}

interface Estimate {
  readonly mean: number;
  readonly error: number;
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

export function estimate(first: Partner, second: Partner, seed: string, matches: number): Estimate {
  const leads = Array.from({ length: matches }, (_, n) => spar(first, second, `${seed} ${n}`));
  const mean = total(leads) / matches;
  const variance = total(leads.map((lead) => (lead - mean) ** 2)) / (matches - 1);
  return { mean, error: Math.sqrt(variance / matches) };
}

interface Row {
  name: string;
  measured: string;
  target: string;
  ok: boolean;
}

function row(against: string, { mean, error }: Estimate, least: number): Row {
  const signed = (text: string): string => (text.startsWith('-') ? text : `+${text}`);
  return {
    name: `Rock-Scissors-Paper, hard against ${against}`,
    measured: `${signed(mean.toFixed(1))} ± ${error.toFixed(1)} per 1,000 throws`,
    target: `${signed(String(least))} or more`,
    ok: mean >= least,
  };
}

function against(name: string, partner: Partner): Estimate {
  return estimate(levelAsPartner('hard'), partner, `sparring ${name}`, MATCHES);
}

/** The mean over a group, and then each of them. */
function groupRows(kind: string, group: Record<string, Partner>, leastMean: number): Row[] {
  const names = Object.keys(group);
  const results = names.map((name) => against(name, group[name]));
  const overall = {
    mean: total(results.map(({ mean }) => mean)) / names.length,
    error: Math.hypot(...results.map(({ error }) => error)) / names.length,
  };
  return [
    row(`the ${names.length} ${kind}`, overall, leastMean),
    ...names.map((name, i) => row(`"${name}"`, results[i], LEAST_AGAINST_ANY)),
  ];
}

export async function benchSparring(): Promise<Row[]> {
  return [
    ...groupRows('sparring partners', PARTNERS, 515),
    ...groupRows('fading counters', COUNTERS, 200),
    ...Object.entries(SEQUENCES).map(([name, each]) => row(name, against(name, each), 250)),
    row('an Iocaine-style player', against('iocaine', iocaine), LEAST_AGAINST_ANY),
  ];
}
