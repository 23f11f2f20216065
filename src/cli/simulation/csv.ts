import type { Rows } from '../../simulate/batches';
import { seatOfBot, seedOfGame } from '../../simulate/plan';
import type { SimulationPlan } from '../../simulate/plan';
import { printable } from '../../text/printable';
import type { OutputFile } from '../output';

const CHARACTERS_PER_WRITE = 1 << 16;
const DIGITS_IN_A_SPREADSHEET = 15;

/** A row for each game, written as the games come in. They replace an old file only at the end. */
export class CsvFile {
  private isBegun = false;
  private pending: string;

  constructor(
    private readonly file: OutputFile,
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
    // The first row goes at once, so that a path that cannot be written does not cost a whole run.
    if (index === 0 || this.pending.length >= CHARACTERS_PER_WRITE) this.flush();
  }

  commit(): void {
    if (!this.isBegun) return;
    this.flush();
    this.file.commit();
  }

  discard(): void {
    this.file.discard();
  }

  private flush(): void {
    const text = this.pending;
    this.pending = '';
    this.file.add(text);
    this.isBegun = true;
  }
}

function line(cells: readonly (string | number)[]): string {
  return `${cells.map((cell) => (typeof cell === 'number' ? cell : field(cell))).join(',')}\n`;
}

function field(text: string): string {
  const shown = text.replace(/[^\t\r\n]+/g, printable);
  const inert = isChangedBySpreadsheets(shown) ? `'${shown}` : shown;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A formula, a date, or a number that would be shown otherwise, as 1.10 is. An apostrophe stops that. */
function isChangedBySpreadsheets(text: string): boolean {
  if (/^\s*[=+\-@']/.test(text)) return true;
  const isFigures = /^[\s.]*\d[\d\s.,:/%e+-]*$/i.test(text);
  return isFigures && (String(Number(text)) !== text || text.length > DIGITS_IN_A_SPREADSHEET);
}
