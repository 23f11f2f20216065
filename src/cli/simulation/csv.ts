import { closeSync, openSync, writeFileSync } from 'node:fs';
import { printable } from '../../engine/language/english';
import { seatOfBot, seedOfGame } from '../../simulate/plan';
import type { SimulationPlan } from '../../simulate/plan';
import type { Rows } from '../../simulate/rows';
import { fileError } from '../../store/text-file';

const CHARACTERS_PER_WRITE = 1 << 16;

/** A row for each game, written as the games come in. */
export class CsvFile {
  private descriptor: number | undefined = undefined;
  private pending: string;

  constructor(
    private readonly path: string,
    private readonly plan: SimulationPlan,
  ) {
    const ofBots = plan.bots.flatMap((_, bot) =>
      ['name', 'seat', 'score', 'won'].map((column) => `bot${bot + 1}_${column}`),
    );
    this.pending = line(['game', 'seed', 'rounds', 'moves', ...ofBots, ...plan.measures]);
  }

  add(index: number, row: Rows): void {
    const { plan } = this;
    const ofBots = plan.bots.flatMap((name, bot) => {
      const seat = seatOfBot(plan, index, bot);
      return [name, seat, row.score(seat), Number(row.hasWon(seat))];
    });
    const means = plan.measures.map((_, measure) => row.sumOf(measure) / row.rounds);
    const seed = seedOfGame(plan, index);
    this.pending += line([index + 1, seed, row.rounds, row.moves, ...ofBots, ...means]);
    if (index === 0 || this.pending.length >= CHARACTERS_PER_WRITE) this.flush();
  }

  close(): void {
    if (this.descriptor === undefined) return;
    this.flush();
    closeSync(this.descriptor);
  }

  /** The file is opened with the first game, so a run that cannot start leaves an old one whole. */
  private flush(): void {
    const text = this.pending;
    this.pending = '';
    try {
      writeFileSync((this.descriptor ??= openSync(this.path, 'w')), text);
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }
}

function line(cells: readonly (string | number)[]): string {
  return `${cells.map((cell) => (typeof cell === 'number' ? cell : field(cell))).join(',')}\n`;
}

/** An apostrophe stops a spreadsheet from running the text as a formula. */
function field(text: string): string {
  const inert = printable(text).replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
