import type { Game } from '../../engine/define/game';
import type { Scene } from '../../engine/view/scene';
import type { Moment } from '../../room/moment';
import type { Offer } from '../../room/offers';
import { Aim, MISSED } from '../aim';
import type { Front, Question, Remark, Terminal, Tone, UnsavedGuard } from '../front';
import * as describe from './describe';
import { LineConsole } from './line-console';

/** After this many lines the hand is told again, even if it has not changed. */
const LINES_IN_MIND = 8;

/** The conversation as plain text: for screen readers, pipes and tests. */
export class LineFront implements Front {
  readonly scrolls = true;
  unsaved?: UnsavedGuard;
  /** A game with its own dialogue gets only that and its narration. */
  private isTerse = false;
  /** The table, until it has been described. */
  private untold: Scene | undefined = undefined;
  private lastRemark = '';
  private lastHand = { text: '', at: 0 };
  /** The scores that a round ended with, until the next question. */
  private justScored = '';
  /** The last thing that was said to be waited for, and the lines of the last board. */
  private waitingFor = '';
  private board: readonly string[] = [];
  private lastHeard: readonly string[] = [];
  private readonly console: LineConsole;
  private readonly aim: Aim;

  constructor(
    private readonly terminal: Terminal,
    readonly isHeard: boolean,
  ) {
    this.console = new LineConsole(terminal, isHeard);
    this.aim = new Aim(!this.isScripted);
  }

  get isScripted(): boolean {
    return !this.terminal.echoes && !this.terminal.input.isTTY;
  }

  close(): void {
    this.console.close();
  }

  begin(game: Game, welcome: string): void {
    this.isTerse = game.definition.dialogue !== undefined;
    this.board = [];
    this.console.pack = game.layout.pack;
    this.console.paragraph([welcome]);
  }

  async show({ scene, lines, cause, news }: Moment): Promise<void> {
    const { console } = this;
    if (cause === 'peek') return console.paragraph(describe.secrets(scene));
    if (cause === 'look')
      return console.paragraph([...lines, ...describe.whole(scene, this.isHeard)]);
    this.isTerse &&= !scene.isWatched;
    if (this.isTerse) return cause === 'jump' && !news ? undefined : console.reply(lines);
    // Someone who is choosing is not told the table anew for a move that says nothing.
    if (lines.length === 0 && console.isAtPrompt && scene.turn === 0) return;
    this.untold = scene;
    if (cause === 'other move') console.more(lines);
    else console.paragraph(cause === 'jump' && lines.length > 0 ? ['To recap:', ...lines] : lines);
    if (scene.turn === undefined) this.tellResult(scene);
    else if (scene.isWatched && cause !== 'other move') this.tellTable([]);
    else if (cause === 'deal' || (cause === 'own move' && scene.turn !== 0 && !this.isHeard))
      this.tellHand(scene);
  }

  async cover(): Promise<void> {
    this.console.scrollAway();
    this.untold = undefined;
    this.lastHand = { text: '', at: 0 };
  }

  say(lines: readonly string[], tone?: Tone): void {
    if (tone === 'warning') this.console.warn(lines);
    else if (tone === 'talk') this.console.interrupt(lines);
    else if (tone === 'verbatim') this.console.paragraph(lines, tone);
    else if (this.isTerse && lines.length === 1) this.console.reply(lines);
    else this.console.paragraph(lines);
  }

  async ask(question: Question): Promise<string | undefined> {
    if (question.kind === 'page' && question.lines !== undefined) {
      this.console.paragraph(question.lines, 'verbatim');
      this.console.paragraph([`(${question.position})`]);
    }
    if (question.kind === 'text' && question.board) this.tellBoard(question.board.lines);
    if (question.kind === 'text' && question.isIdle) return this.wait(question);
    const isNews = this.untold !== undefined;
    if (question.kind === 'command') this.tellTable(question.offers);
    if (question.kind === 'command' && question.remark && isNews)
      this.remark(await question.remark);
    if (question.kind === 'command' && this.unsaved?.notice) this.console.warn(['Not saved.']);
    if (question.rings) this.console.ring();
    this.waitingFor = '';
    this.justScored = '';
    const { prompt, kind, until } = question;
    const onItsOwnLine = this.isTerse && kind === 'command';
    return this.lineFor(question, () => this.console.ask(prompt, onItsOwnLine, until));
  }

  /** The first line that was meant for this question. Each line of a script is for what comes next. */
  private async lineFor(
    question: Question,
    read: () => Promise<string | undefined>,
  ): Promise<string | undefined> {
    const { aim, console } = this;
    if (question.until?.aborted) return undefined;
    aim.put(question);
    for (let line; (line = await read()) !== undefined;) {
      const begunAt = this.isScripted ? performance.now() : console.arrivedAt;
      if (!aim.misses(line, begunAt)) return line;
      console.reply([MISSED]);
    }
    return void aim.withdraw();
  }

  /** A quiet remark is made only when it differs from the last. */
  private remark({ text, isUrgent }: Remark = { text: this.lastRemark }): void {
    if (isUrgent || text !== this.lastRemark) this.console.paragraph([text]);
    this.lastRemark = text;
  }

  private wait(question: Question): Promise<string | undefined> {
    const { prompt, until } = question;
    if (prompt !== '' && prompt !== this.waitingFor) this.console.more([prompt]);
    this.waitingFor = prompt;
    return this.lineFor(question, () => this.console.listen(until));
  }

  /** Whole at first, and then only the lines that have changed. */
  private tellBoard(lines: readonly string[]): void {
    const isNews = (line: string): boolean => !this.board.includes(line);
    this.console.paragraph(lines.filter(isNews), 'verbatim');
    this.board = ['', ...lines];
  }

  private tellTable(offers: readonly Offer[]): void {
    const scene = this.untold;
    if (scene === undefined) return;
    this.untold = undefined;
    if (this.isHeard && !scene.isWatched) return this.tellBriefly(scene, offers);
    this.tellHand(scene);
    const standings = describe.standings(scene);
    this.console.paragraph([
      ...describe.otherHands(scene),
      ...describe.middle(scene),
      ...(standings.join() === this.justScored ? [] : standings),
      ...(scene.status ? [scene.status] : []),
      ...(scene.isWatched ? [] : describe.commands(offers, scene)),
    ]);
  }

  /** A listener is told only what has changed. The rest is there to be asked for. */
  private tellBriefly(scene: Scene, offers: readonly Offer[]): void {
    const lines = [...describe.otherHands(scene), ...describe.middle(scene), scene.status];
    const table = lines.flatMap((line) => line.split(/(?<=\.) /));
    const commands = describe.commands(offers, scene);
    const isNews = (line: string): boolean => line !== '' && !this.lastHeard.includes(line);
    this.console.paragraph(table.filter(isNews));
    this.tellHand(scene);
    this.console.paragraph(commands.filter(isNews));
    this.lastHeard = [...table, ...commands];
  }

  private tellHand(scene: Scene): void {
    const lines = describe.ownHand(scene, this.isHeard);
    const text = lines.join('\n');
    const isInMind = this.console.linesWritten - this.lastHand.at < LINES_IN_MIND;
    if (text === this.lastHand.text && isInMind) return;
    this.console.paragraph([...lines, ...describe.newest(scene)]);
    this.console.endParagraph();
    this.lastHand = { text, at: this.console.linesWritten };
  }

  private tellResult(scene: Scene): void {
    const hands = [...describe.ownHand(scene), ...describe.otherHands(scene)];
    const status = scene.status ? [scene.status] : [];
    const standings = describe.standings(scene);
    this.console.paragraph([...hands, ...status, ...standings]);
    this.justScored = standings.join();
    this.lastHand = { text: '', at: 0 };
  }
}
