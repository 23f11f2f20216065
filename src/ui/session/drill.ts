import type { General } from '../../engine/language/help';
import { BACK } from '../../engine/define/staging';
import { isToldApart } from '../../judge/method';
import { amountIn, pricingOf } from '../../judge/pricing';
import type { Puzzle } from '../../review/puzzle';
import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offers';
import type { Hint, MarkedOdds } from '../../room/hint';
import { counted } from '../../text/english';
import { yesOrNo } from '../front';
import type { Front } from '../front';
import { Conversation, PlayerLeft, endingOf } from './conversation';
import type { TableWord } from './conversation';
import { HelpPages } from './help-pages';
import { oddsLines, oddsWords } from './odds';
import { promptOf } from './play';
import { Presenter, Questions } from './presenter';
import type { Ending } from './session';

/** A puzzle, and what becomes of its answer. */
export interface Exercise {
  readonly puzzle: Puzzle;
  /** Whether it is from a game of the player's. */
  readonly isOwn: boolean;
  /** How many more are due. */
  readonly waiting: number;
  /** Returns when it will be asked again, if it will. */
  answer(isRight: boolean): Promise<Date | undefined>;
}

/** Gives the next exercise, or says why there is none. */
type Exercises = () => Promise<Exercise | string>;

const ONLY_ONE_MOVE = 'A drill takes one move, on what you could see. t gives the answer.';
const OFFERED = ['help', 'quit', 'tip', 'log', 'instructions'];
const ENTER = { word: '', usage: 'Enter', count: 1 };
/** With the verdict, they fit beside the smallest table. */
const MOVES_SHOWN = 3;

/** One exercise after another, for as long as the player likes. */
export async function runDrills(front: Front, next: Exercises): Promise<Ending> {
  const marks: boolean[] = [];
  const converse = async (): Promise<void> => {
    for (let wantsMore = true; wantsMore;) {
      const exercise = await next();
      if (typeof exercise === 'string') return front.say([exercise]);
      const drill = new Drill(front, exercise);
      marks.push(await drill.put());
      wantsMore = await drill.wantsAnother();
    }
  };
  const ending = await endingOf(converse());
  if (marks.length > 0)
    front.say([`You had ${marks.filter(Boolean).length} right of ${marks.length}.`]);
  return ending;
}

/** The conversation over one exercise. */
class Drill {
  private readonly puzzle: Puzzle;
  private readonly presenter: Presenter;
  private conversation: Conversation;
  private hasGivenUp = false;
  private best: Hint | undefined = undefined;

  constructor(
    private readonly front: Front,
    private readonly exercise: Exercise,
  ) {
    this.puzzle = exercise.puzzle;
    this.presenter = new Presenter(front, this.puzzle.client.game);
    const giveUp = (): void => void (this.hasGivenUp = true);
    this.conversation = this.conversationWith([
      { usage: 'odds', help: 'give up, and see the answer', run: giveUp },
    ]);
  }

  get client(): RoomClient {
    return this.puzzle.client;
  }

  get pages(): HelpPages {
    return new HelpPages(this.front, this.conversation, this.client);
  }

  /** Returns whether the answer was right. */
  async put(): Promise<boolean> {
    const { front, puzzle, client, exercise } = this;
    const { title } = client.game;
    const more = exercise.waiting > 0 ? `, ${exercise.waiting} more due` : '';
    front.begin(client.game, `-- A drill in ${title} --`, `drill${more}`);
    client.open('jump');
    await this.showNews();
    front.say([`${exercise.isOwn ? 'You' : 'A bot'} went wrong here. Find a better move.`], 'hint');
    // A failure is met when the odds are wanted.
    puzzle.odds().catch(() => {});
    const answer = await this.askForMove();
    const own = answer === undefined ? undefined : await puzzle.judge(answer);
    const isRight = own !== undefined && !isToldApart(own);
    this.best = await puzzle.odds();
    this.tellAnswer(this.best, own, await exercise.answer(isRight));
    return isRight;
  }

  /** The best move stays marked on the table, and others can be asked about. */
  async wantsAnother(): Promise<boolean> {
    this.conversation = this.conversationWith(oddsWords(this.front, this));
    const prompt = 'Press Enter for another, or q to stop:';
    const question = { kind: 'command', prompt, offers: [ENTER], general: this.general } as const;
    for (;;) {
      const isOwn = (text: string): boolean => text === 'q' || yesOrNo(text) !== undefined;
      const answer = await this.conversation.ask({ ...question, hint: this.best }, isOwn);
      if (answer === 'q') throw new PlayerLeft('quit');
      if (answer === '' || yesOrNo(answer) !== undefined) return yesOrNo(answer) ?? true;
      if (answer)
        this.conversation.refuse(answer, 'That one is answered. why MOVE prices any move.');
    }
  }

  /** `undefined` if they give up. */
  private async askForMove(): Promise<string | undefined> {
    const { front, puzzle, client, general } = this;
    while (!this.hasGivenUp) {
      await this.showNews();
      const { offers, question, occasion } = client.turn;
      const text = await this.conversation.ask(
        { kind: 'command', prompt: promptOf(client), offers, general, occasion },
        (typed) => question !== undefined && client.accepts(typed),
      );
      const { refusal, answer } = text === undefined ? {} : puzzle.take(text);
      if (refusal !== undefined) front.say([refusal], 'refusal');
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  private tellAnswer({ odds }: Hint, own: MarkedOdds | undefined, due: Date | undefined): void {
    const { front, puzzle, client, exercise } = this;
    const shown = odds.slice(0, MOVES_SHOWN);
    if (own && !shown.some(({ move }) => move === own.move)) shown.splice(MOVES_SHOWN - 1, 1, own);
    const before = exercise.isOwn && own?.move !== puzzle.played && `Last time: ${puzzle.played}.`;
    const words = [this.verdictOn(own, odds[0]), before, due && `Again in ${timeUntil(due)}.`];
    front.say([words.filter(Boolean).join(' ')]);
    front.say(oddsLines(shown, client.game), 'hint');
  }

  private verdictOn(own: MarkedOdds | undefined, best: MarkedOdds): string {
    if (own === undefined) return `The answer is ${best.move}.`;
    if (!isToldApart(own)) return own.move === best.move ? 'Right.' : 'Right: as good as the best.';
    return `No, that costs ${amountIn(pricingOf(this.client.game).unit, own.cost)}.`;
  }

  private async showNews(): Promise<void> {
    for (let update; (update = this.client.take());) await this.presenter.present(update);
  }

  private get general(): Offer[] {
    return this.client.generalOffers.filter(({ word }) => OFFERED.includes(word));
  }

  private conversationWith(words: readonly TableWord[]): Conversation {
    const { front, client, presenter } = this;
    const asking = new Questions(front, client, presenter, (...text) => this.pages.tell(...text));
    const obey = (command: General): Promise<void> => this.obey(command);
    return new Conversation(front, client.game, obey, [...asking.words, ...words]);
  }

  private async obey(command: General): Promise<void> {
    const { front, client, pages, best } = this;
    if (command === 'quit') throw new PlayerLeft('quit');
    if (command === 'instructions' || command === 'help' || command === 'log')
      return pages[command]();
    if (command === 'tip' && best)
      front.say(oddsLines(best.odds.slice(0, MOVES_SHOWN), client.game), 'hint');
    else if (command === 'tip') this.hasGivenUp = true;
    else if (command === 'undo' && client.isStaging) this.puzzle.take(BACK);
    else front.say([ONLY_ONE_MOVE], 'refusal');
  }
}

const MINUTES_IN_A_DAY = 24 * 60;

/** The scheduler counts in minutes or in whole days. */
function timeUntil(due: Date): string {
  const minutes = Math.max(1, Math.round((due.getTime() - Date.now()) / 60_000));
  const days = Math.round(minutes / MINUTES_IN_A_DAY);
  return days > 0 ? counted(days, 'day') : counted(minutes, 'minute');
}
