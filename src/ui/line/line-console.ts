import { createInterface } from 'node:readline';
import { FRENCH } from '../../cards/pack';
import type { CardPack } from '../../cards/pack';
import { MAX_COMMAND_LENGTH } from '../../engine/language/phrase';
import { capitalized } from '../../text/english';
import { printable } from '../../text/printable';
import type { Terminal } from '../front';

const ERASE_SCROLLBACK = '\x1b[3J';

/** "QS 10H" becomes "queen of spades, ten of hearts". */
function spelledOut(pack: CardPack, line: string, lineBefore: string = ''): string {
  const { pattern } = pack;
  return line.replace(new RegExp(`${pattern}(?: ${pattern})*`, 'g'), (run, at: number) => {
    const names = run.split(' ').map(pack.card).map(pack.name).join(', ');
    const opensSentence = /(^|[.!?]) $/.test(`${lineBefore} ${line.slice(0, at)}`);
    return opensSentence ? capitalized(names) : names;
  });
}

/** Lines in and lines out, with a blank line between paragraphs and no cursor movement. */
export class LineConsole {
  linesWritten = 0;
  /** The cards of the game in play, for spelling them out. */
  pack: CardPack = FRENCH;
  /** When the line that was last read came in. */
  arrivedAt = 0;
  /** The same for each line that has not been read. */
  private readonly arrivals: number[] = [];
  private input: ReturnType<typeof createInterface> | undefined = undefined;
  private typed: AsyncIterator<string> | undefined = undefined;
  /** The line that a withdrawn question was waiting for. It answers the next. */
  private awaited: Promise<IteratorResult<string>> | undefined = undefined;
  private isParagraphOver = false;
  /** The prompt that the cursor stands after. If it is asked again, it is not printed again. */
  private openPrompt: string | undefined = undefined;
  private isAsking = false;
  private isClosed = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly spellsCards: boolean,
  ) {}

  get isAtPrompt(): boolean {
    return this.openPrompt !== undefined;
  }

  /** Starts a new paragraph. `verbatim` text keeps its width: no card in it is spelled out. */
  paragraph(lines: readonly string[], how?: 'verbatim'): void {
    if (lines.length === 0) return;
    this.endParagraph();
    this.more(lines, how);
  }

  /** Adds to the paragraph, unless it has been ended. */
  more(lines: readonly string[], how?: 'verbatim'): void {
    if (lines.length === 0) return;
    const spell = this.spellsCards && how !== 'verbatim';
    const shown = lines.map((line, i) =>
      printable(spell ? spelledOut(this.pack, line, lines[i - 1]) : line),
    );
    this.write(`${this.isParagraphOver ? '\n' : ''}${shown.join('\n')}\n`);
    this.linesWritten += lines.length;
    this.isParagraphOver = false;
  }

  /** Answers on the very next line. */
  reply(lines: readonly string[]): void {
    this.isParagraphOver = false;
    this.more(lines);
  }

  /** Says something that was not asked for. A prompt that it cuts across is given again. */
  interrupt(lines: readonly string[]): void {
    const { openPrompt } = this;
    this.more(lines, 'verbatim');
    if (openPrompt !== undefined && this.isAsking) this.prompt(openPrompt);
  }

  ring(): void {
    this.terminal.output.write('\x07');
  }

  /** Pushes all that is on a terminal's screen off its top, and has it forget what is there. */
  scrollAway(): void {
    const { echoes, output, env } = this.terminal;
    if (echoes)
      this.write('\n'.repeat(output.rows) + (env.TERM === 'dumb' ? '' : ERASE_SCROLLBACK));
  }

  endParagraph(): void {
    this.isParagraphOver = this.linesWritten > 0;
  }

  warn(lines: readonly string[]): void {
    this.terminal.errors.write(lines.map((line) => `${printable(line)}\n`).join(''));
  }

  /** `undefined` at the end of the input, or once `until` aborts. */
  async ask(
    prompt: string,
    onItsOwnLine: boolean,
    until?: AbortSignal,
  ): Promise<string | undefined> {
    if (until?.aborted) return undefined;
    const shown = `${printable(prompt)}${onItsOwnLine ? '\n' : ' '}`;
    if (this.openPrompt !== shown) this.prompt(shown);
    this.isAsking = true;
    const line = await this.nextLine(until);
    this.isAsking = false;
    if (line === undefined && until?.aborted) return undefined;
    if (line === undefined) this.write('');
    this.openPrompt = undefined;
    if (line !== undefined) this.echo(line);
    return line;
  }

  /** Like `ask`, with no prompt. */
  async listen(until?: AbortSignal): Promise<string | undefined> {
    if (until?.aborted) return undefined;
    this.write('');
    const line = await this.nextLine(until);
    if (line !== undefined) this.echo(line);
    return line;
  }

  /** A question that is open, and any that follows, finds the input at its end. */
  close(): void {
    this.isClosed = true;
    this.input?.close();
    if (this.input !== undefined) this.terminal.input.destroy();
  }

  /** A terminal echoes what is typed; with a pipe we do, so that the output reads as a transcript. */
  private echo(line: string): void {
    if (!this.terminal.echoes) this.write(`${printable(line.slice(0, MAX_COMMAND_LENGTH))}\n`);
  }

  private async nextLine(until?: AbortSignal): Promise<string | undefined> {
    if (this.isClosed) return undefined;
    const { input } = this.terminal;
    this.input ??= createInterface({ input, terminal: false, crlfDelay: Infinity }).on('line', () =>
      this.arrivals.push(performance.now()),
    );
    this.typed ??= this.input[Symbol.asyncIterator]();
    const read = await unlessAborted((this.awaited ??= this.typed.next()), until);
    if (read === undefined) return undefined;
    this.awaited = undefined;
    this.arrivedAt = this.arrivals.shift() ?? performance.now();
    return read.done === false && !this.isClosed ? read.value : undefined;
  }

  private prompt(text: string): void {
    this.write(`\n${text}`);
    this.openPrompt = text;
    this.linesWritten++;
    this.endParagraph();
  }

  /** First ends the line of a prompt that has had no answer. */
  private write(text: string): void {
    const lineEnd = this.openPrompt?.endsWith(' ') ? '\n' : '';
    this.openPrompt = undefined;
    this.terminal.output.write(lineEnd + text);
  }
}

function unlessAborted<Value>(
  work: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal?.addEventListener('abort', giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}
