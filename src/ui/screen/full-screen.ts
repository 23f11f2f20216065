import { FRENCH } from '../../cards/pack';
import type { CardPack } from '../../cards/pack';
import { spellingsOf } from '../../engine/define/command-spec';
import type { Game } from '../../engine/define/game';
import { handInPlay } from '../../engine/view/scene';
import type { Scene } from '../../engine/view/scene';
import type { Moment } from '../../room/moment';
import type { Look, Pace } from '../../store/settings';
import { printable } from '../../text/printable';
import type { Board, Front, Question, Terminal, Tone, UnsavedGuard } from '../front';
import { MENU_BUTTON } from './drawing/chrome';
import type { Footer } from './drawing/chrome';
import type { Grid } from './drawing/grid';
import { themeOf } from './drawing/theme';
import type { Theme } from './drawing/theme';
import { nameOf } from './input';
import type { ControlKey, Input } from './input';
import { Notices } from './notices';
import { drawBoard, drawPage } from './pages';
import type { Page } from './pages';
import { ArgumentsPrompt } from './prompt/arguments-prompt';
import { KeyPrompt } from './prompt/key-prompt';
import { CommandHistory } from './prompt/line-editor';
import { LinePrompt, inTableOrder } from './prompt/line-prompt';
import type { Prompt } from './prompt/line-prompt';
import { Listener, waitingFooter } from './prompt/listener';
import type { Asking } from './prompt/listener';
import { PileCursor, PilePrompt } from './prompt/pile-prompt';
import { END_OF_INPUT, TO_MENU } from './prompt/reply';
import type { Reply } from './prompt/reply';
import { ScreenLoop } from './screen-loop';
import { withSuitsApart } from './table/fan';
import { SizesUsed } from './table/felt';
import { NO_MARKS } from './table/marks';
import { NO_NARRATION, continued, scrolled } from './table/narration-log';
import { drawTable } from './table/view';
import type { TableState } from './table/view';
import { Animator } from './tableau/felt';

/** Milliseconds from one of the opponents' moves to the next. */
const DELAYS: Record<Pace, number> = { slow: 1300, normal: 700, fast: 250, instant: 0 };
/** How long a chance to answer out of turn stays open, if no key is pressed. */
const WINDOWS: Record<Pace, number> = { slow: 6000, normal: 3500, fast: 2000, instant: 1200 };
/** Silent moves, and the cards that a patience plays for the player, take this share of a delay. */
const BRISK = 1 / 7;
const SCROLLS: Record<string, number> = {
  'page up': 3,
  'page down': -3,
  'wheel up': 1,
  'wheel down': -1,
};

/** The front that draws a table. It presents and collects text; the session decides. */
export class FullScreen implements Front {
  readonly scrolls = false;
  /** Whether the last question was left for the menu. */
  wantsMenu = false;
  /** A guest at someone else's table has none. */
  hasMenu = true;
  /** Called once the terminal has been given back for good. */
  onClosed: (() => void) | undefined = undefined;
  readonly loop: ScreenLoop;
  unsaved?: UnsavedGuard;
  /** The cards of the game that is being played, or read about. */
  pack: CardPack = FRENCH;
  readonly notices = new Notices(() => this.unsaved?.notice);
  private history = new CommandHistory();
  private readonly cursor = new PileCursor();
  private readonly animator = new Animator(() => this.loop.present());
  private heading: TableState['heading'] = { title: '', about: '', welcome: '' };
  private scene?: Scene;
  private narration = NO_NARRATION;
  private sizes = new SizesUsed();
  private page?: Page;
  private board?: Board;
  private isIdle = false;
  private prompt?: Prompt;
  private readonly listener: Listener;
  private shownAt = 0;
  private hasAnswered = true;

  /** `control` obeys Ctrl-C and Ctrl-Z. */
  constructor(
    private readonly terminal: Terminal,
    public look: Look,
    control: (key: ControlKey) => void,
  ) {
    const theme = (ambiguousIsWide: boolean): Theme => themeOf(this.look, ambiguousIsWide);
    this.loop = new ScreenLoop(terminal, theme, control, () => {
      this.onClosed?.();
      this.printKeptNotices();
    });
    this.listener = new Listener(this.loop, {
      refuse: (reason) => this.notices.latest?.text !== reason && this.say([reason], 'refusal'),
      notice: (input) => this.scroll(input),
    });
  }

  /** The last one that was on the table. */
  get game(): Game | undefined {
    return this.heading.game;
  }

  get begunAt(): number {
    return this.listener.begunAt;
  }

  close(): void {
    this.loop.close();
  }

  begin(game: Game, welcome: string, about: string): void {
    this.heading = { title: game.title, game, welcome, about };
    this.pack = game.layout.pack;
    this.scene = this.page = this.board = this.cursor.stop = undefined;
    this.animator.show(undefined);
    this.narration = NO_NARRATION;
    this.wantsMenu = false;
    this.notices.startAfresh();
    this.loop.present(this.view);
  }

  /** The wait comes before a move, so a bot thinks in it, and none follows the last. */
  async show(moment: Moment): Promise<void> {
    const { scene, cause } = moment;
    const delays = cause === 'deal' && !this.hasAnswered ? 3 : Number(cause === 'other move');
    const isNews = this.scene !== undefined && (moment.lines.length > 0 || !isSealed(scene));
    const isBrisk = scene.patience || (cause === 'other move' && moment.lines.length === 0);
    const due = this.shownAt + delays * DELAYS[this.look.pace] * (isBrisk ? BRISK : 1);
    if (isNews && scene !== this.scene) await this.loop.pause(due - performance.now());
    if (cause !== 'peek') this.notices.playGoesOn();
    if (cause === 'deal' || cause === 'jump') this.sizes = new SizesUsed();
    this.scene = scene;
    this.animator.show(scene);
    this.narration = continued(this.narration, moment);
    this.page = this.board = undefined;
    this.shownAt = performance.now();
    this.hasAnswered = false;
    this.loop.present(this.view);
  }

  async cover(moment: Moment): Promise<void> {
    if (this.scene)
      await this.loop.pause(this.shownAt + 2 * DELAYS[this.look.pace] - performance.now());
    this.history = new CommandHistory();
    this.listener.unfinished = undefined;
    this.notices.startAfresh();
    await this.show(moment);
  }

  say(lines: readonly string[], tone: Tone = 'plain'): void {
    this.notices.add(lines, tone);
    this.loop.present();
  }

  async ask(question: Question): Promise<string | undefined> {
    if (question.until?.aborted) return undefined;
    const words = this.wordsAt(question);
    const prompt = (this.prompt = this.promptFor(question, words));
    this.listener.put({ question, prompt, words });
    if (question.kind === 'command') this.animator.expect(question.remark);
    this.present(question);
    const hasLapsed =
      question.kind === 'command' && question.lapses && (await this.lapse(question));
    const reply = hasLapsed ? '' : await this.listen({ question, prompt, words });
    if (hasLapsed || reply === undefined) this.listener.withdraw(prompt);
    this.prompt = undefined;
    if (reply === undefined) return undefined;
    this.hasAnswered = true;
    this.wantsMenu = reply === TO_MENU;
    this.loop.ended ||= reply === END_OF_INPUT;
    this.notices.answered();
    return typeof reply === 'string' ? reply : undefined;
  }

  /** Returns whether the time ran out with no key pressed. */
  private async lapse({ until }: Question): Promise<boolean> {
    await this.loop.pause(WINDOWS[this.look.pace]);
    return (
      this.loop.waiting.length === 0 &&
      !this.prompt?.line?.isInUse &&
      !this.loop.ended &&
      !until?.aborted
    );
  }

  private present(question: Question): void {
    const isPage = question.kind === 'page';
    this.page = isPage
      ? { ...question, lines: question.lines ?? this.page?.lines ?? [] }
      : undefined;
    this.isIdle = question.kind === 'text' && question.isIdle === true;
    if (question.kind === 'text')
      this.board = question.board ?? (this.isIdle ? undefined : this.board);
    else this.board = undefined;
    if (question.rings) this.terminal.output.write('\x07');
    this.loop.present(this.view);
  }

  private wordsAt({ kind, asides = [] }: Question): string[] {
    const commands = kind === 'command' ? (this.heading.game?.commands ?? []) : [];
    return [...asides, ...commands.flatMap(spellingsOf), 'menu'];
  }

  private promptFor(question: Question, words: readonly string[]): Prompt {
    if (question.kind === 'text') return this.promptFor({ ...question, kind: 'command' }, words);
    if (question.kind !== 'command' && question.kind !== 'go on') {
      const bare = { kind: 'command', prompt: question.prompt, offers: [], general: [] } as const;
      return new KeyPrompt(question, question.asides && new LinePrompt(bare, [], this.history));
    }
    const hand = this.scene ? handInPlay(withSuitsApart(this.scene)) : [];
    const prompt = new ArgumentsPrompt(
      inTableOrder(question, this.scene),
      hand,
      this.history,
      this.pack,
    );
    prompt.isQuick = this.look.quick === true;
    return PilePrompt.around(prompt, question, this.scene, this.cursor, words);
  }

  /** `undefined` if the question is withdrawn. */
  private async listen(asking: Asking): Promise<Reply> {
    const reply = await this.listener.listen(asking);
    return reply === TO_MENU && !this.hasMenu ? this.listen(asking) : reply;
  }

  private scroll(input: Input): void {
    const by = this.page ? undefined : SCROLLS[nameOf(input)];
    if (by) this.narration = scrolled(this.narration, by);
  }

  private get footer(): Footer {
    const waiting = waitingFooter(this.scene, this.loop.waiting, this.listener.unfinished?.text);
    if (this.prompt === undefined) return waiting;
    const { footer } = this.prompt;
    const extras = footer.extras.filter((each) => this.hasMenu || each !== MENU_BUTTON);
    return { ...footer, extras, prompt: footer.prompt || waiting.prompt, isIdle: this.isIdle };
  }

  private readonly view = (grid: Grid): void => {
    const { heading, scene, narration, page, board, prompt, notices, footer } = this;
    grid.pack = this.pack;
    if (page) return drawPage(grid, page, footer, notices.latest);
    if (board) return drawBoard(grid, board, footer, notices.shown);
    const marks = prompt?.marks ?? NO_MARKS;
    const passing = this.animator.frame(this.look.pace !== 'instant');
    drawTable(grid, {
      heading,
      scene: scene && withSuitsApart(scene),
      log: narration,
      marks,
      notices: notices.shown,
      footer,
      passing,
      sizes: this.sizes,
    });
  };

  private printKeptNotices(): void {
    for (const { text, tone } of this.notices.kept) {
      this.terminal[tone === 'warning' ? 'errors' : 'output'].write(`${printable(text)}\n`);
    }
  }
}

function isSealed({ seats }: Scene): boolean {
  return seats.some(({ chosen }) => chosen !== undefined);
}
