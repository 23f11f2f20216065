import startCase from 'lodash/startCase';
import { FEWEST_FOR_AN_INTERVAL, reachOfInterval } from '../../bots/statistics';
import type { Game } from '../../engine/define/game';
import { houseRules } from '../../engine/table/options';
import type { SimulationPlan } from '../../simulate/plan';
import type { SimulationResults } from '../../simulate/simulator';
import { rateOf } from '../../simulate/tally';
import type { Bin, Measurement, Performance } from '../../simulate/tally';
import { capitalized } from '../../text/english';
import { printable } from '../../text/printable';
import { tableLines } from '../../text/width';

export interface Glyphs {
  readonly plusMinus: string;
  readonly full: string;
  readonly empty: string;
}

export const UNICODE: Glyphs = { plusMinus: '±', full: '█', empty: '░' };
export const ASCII: Glyphs = { plusMinus: '+/-', full: '#', empty: '.' };

const LONGEST_BAR = 30;

/** One object. Each of the game's measures is a field, beside its error. */
export function jsonReport(
  game: Game,
  plan: SimulationPlan,
  { measures, ...outcome }: SimulationResults,
): object {
  const { seed, players, rules } = plan.setup;
  const measured = measures.flatMap(({ name, mean, error }) => [
    [name, mean],
    [`${name}Error`, error],
  ]);
  const bots = outcome.bots.map((bot) => {
    const rate = rateOf(game, plan, outcome, bot);
    return rate ? { [rate.name]: rate.mean, [`${rate.name}Error`]: rate.error, ...bot } : bot;
  });
  const report = { game: game.id, seed, players, rules, budget: plan.budget, ...outcome, bots };
  return { ...report, ...Object.fromEntries(measured), ...report };
}

/** The results as people read them. */
export class TextReport {
  constructor(
    private readonly game: Game,
    private readonly plan: SimulationPlan,
    private readonly outcome: SimulationResults,
    private readonly glyphs: Glyphs,
  ) {}

  toString(): string {
    const { games, bots, seats } = this.outcome;
    const { teams } = this.plan;
    const [bot, seat] = teams < seats.length ? ['Team', 'Seats'] : ['Bot', 'Seat'];
    const byBot = this.standings(bot, bots, (index) => printable(bots[index].name));
    const bySeat = teams > 1 ? this.standings(seat, seats, String) : [];
    const ofGames = games > 0 ? [byBot, this.rates(), bySeat, this.lengths()] : [];
    return [this.heading(), this.measures(), ...ofGames, this.notes()]
      .filter((section) => section.length > 0)
      .map((section) => section.join('\n'))
      .join('\n\n');
  }

  private heading(): string[] {
    const { game, plan } = this;
    const { games, rounds, moves, seconds, threads, interrupted } = this.outcome;
    const { seed, players } = plan.setup;
    const rules = houseRules(game.options, plan.setup);
    const played = `${many(games, 'game')}, ${many(rounds, 'round')} and ${many(moves, 'move')}`;
    return [
      printable([game.title, many(players, 'player'), ...rules, `seed ${seed}`].join(', ')),
      `${played} in ${seconds.toFixed(seconds < 10 ? 2 : 0)} s on ${many(threads, 'thread')}`,
      ...(interrupted ? [`Stopped early: ${many(plan.games, 'game')} planned.`] : []),
    ];
  }

  /** A row for each team, since partners have the same figures. */
  private standings(
    title: string,
    standings: readonly Performance[],
    nameOf: (index: number) => string,
  ): string[] {
    const { deals } = this.outcome;
    const { teams } = this.plan;
    const membersOf = (team: number): string[] =>
      standings.flatMap((_, index) => (index % teams === team ? [nameOf(index)] : []));
    const firsts = standings.slice(0, teams);
    const rows = firsts.map(({ winRate, winRateError, meanScore, meanScoreError }, team) => [
      membersOf(team).join(' + '),
      `${(100 * (winRate ?? 0)).toFixed(1)}%`,
      this.margin(winRateError === null ? null : 100 * winRateError, deals, 1),
      (meanScore ?? 0).toFixed(2),
      this.margin(meanScoreError, deals, 2),
    ]);
    return aligned([[title, 'Wins', '', 'Mean score', ''], ...rows]);
  }

  private rates(): string[] {
    const { game, plan, outcome } = this;
    const rows = outcome.bots.flatMap((bot) => {
      const rate = rateOf(game, plan, outcome, bot);
      return rate
        ? [[printable(bot.name), rate.mean.toFixed(1), this.margin(rate.error, outcome.deals, 1)]]
        : [];
    });
    const title = titleOf(game.definition.simulation?.rate?.name ?? '');
    return rows.length > 0 ? aligned([['Bot', title, ''], ...rows]) : [];
  }

  private measures(): string[] {
    const row = ({ name, mean, error, samples }: Measurement): string[] => {
      const digits = error ? Math.min(8, Math.max(0, 1 - Math.floor(Math.log10(error)))) : 3;
      return [titleOf(name), (mean ?? 0).toFixed(digits), this.margin(error, samples, digits)];
    };
    const rows = this.outcome.measures.filter(({ mean }) => mean !== null).map(row);
    return rows.length > 0 ? aligned([['Measure', 'Mean a round', ''], ...rows]) : [];
  }

  /** In rounds, or in moves if every game had as many rounds as the next. */
  private lengths(): string[] {
    const { length, games } = this.outcome;
    const unit = length.rounds?.min === length.rounds?.max ? 'moves' : 'rounds';
    const lengths = length[unit];
    if (lengths === null) return [];
    const { mean, min, max, histogram } = lengths;
    if (min === max) return [`Game length: always ${many(min, unit.slice(0, -1))}`];
    const tallest = Math.max(...histogram.map((bin) => bin.games));
    const row = ({ from, to, games: count }: Bin): string[] => [
      '',
      from === to ? `${from}` : `${from}-${to}`,
      this.glyphs.full.repeat(Math.ceil((LONGEST_BAR * count) / tallest)),
      `${((100 * count) / games).toFixed(1)}%`,
    ];
    const title = `Game length: ${mean.toFixed(1)} ${unit} on average, from ${min} to ${max}`;
    return [title, ...aligned(histogram.map(row))];
  }

  private notes(): string[] {
    const { deals, ties, unwon, measures } = this.outcome;
    const samples = Math.max(deals, ...measures.map((measure) => measure.samples));
    const isContest = this.plan.teams > 1;
    return [
      samples < FEWEST_FOR_AN_INTERVAL
        ? 'There were too few deals for confidence intervals.'
        : `${this.glyphs.plusMinus} gives a 95% confidence interval.`,
      isContest && deals > 0 && `The bots rotated through the seats on ${many(deals, 'deal')}.`,
      ties > 0 && `${many(ties, 'game')} had several winners, who shared the win.`,
      isContest && unwon > 0 && `${many(unwon, 'game')} had no winner.`,
    ].filter((note) => note !== false);
  }

  private margin(error: number | null, samples: number, digits: number): string {
    // Results that never varied give no interval: winning all of twenty is not certain to go on.
    if (!error || samples < FEWEST_FOR_AN_INTERVAL) return '';
    return `${this.glyphs.plusMinus} ${(error * reachOfInterval(samples)).toFixed(digits)}`;
  }
}

/** "House edge", for `houseEdge`. */
function titleOf(name: string): string {
  return capitalized(startCase(name).toLowerCase());
}

export function many(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Columns are set to the left and to the right by turns: a name, a figure, its margin. */
function aligned(rows: readonly string[][]): string[] {
  const columns = rows[0].map((_, i) => (i % 2 === 0 ? { gap: 2 } : { isRight: true, gap: 1 }));
  return tableLines(rows, columns);
}
