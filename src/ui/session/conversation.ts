import type { Game } from '../../engine/define/contract';
import { didYouMean } from '../../engine/language/english';
import { GENERAL_WORDS, parseGeneral } from '../../engine/language/general';
import type { General } from '../../engine/language/general';
import { MAX_COMMAND_LENGTH } from '../../engine/language/phrase';
import type { Front, Question } from '../front';
import type { Pager } from '../pager';

/** Unwinds a conversation from whatever prompt the player left it at. */
export class PlayerLeft extends Error {}

const YES_OR_NO = new Map(Object.entries({ y: true, yes: true, n: false, no: false }));

/** Asks questions, so that the general commands work at every one of them. */
export class Conversation {
  constructor(
    private readonly front: Front,
    private readonly game: Game,
    private readonly obey: (command: General) => Promise<void>,
  ) {}

  /**
   * The player's answer, or `undefined` if the question was withdrawn or they typed a general
   * command, which has been obeyed. The question's own answers come first.
   */
  async ask(question: Question, isOwn?: (answer: string) => boolean): Promise<string | undefined> {
    const typed = await this.front.ask(question);
    if (typed === undefined && question.until?.aborted) return undefined;
    if (typed === undefined) throw new PlayerLeft('left');
    const answer = typed.length > MAX_COMMAND_LENGTH ? typed : typed.trim().toLowerCase();
    const general = isOwn?.(answer) ? undefined : parseGeneral(this.game, answer);
    if (general === undefined) return answer;
    await this.obey(general);
    return undefined;
  }

  /** A general command, such as undo, can leave the question moot. The answer is then no. */
  async confirm(prompt: string, stillApplies: () => boolean = () => true): Promise<boolean> {
    const question = { kind: 'yes or no', prompt: `${prompt} (y or n)?` } as const;
    while (stillApplies()) {
      const answer = await this.ask(question, (each) => YES_OR_NO.has(each));
      if (answer === undefined) continue;
      if (YES_OR_NO.has(answer)) return YES_OR_NO.get(answer) === true;
      this.refuse(answer, 'Please type y or n.');
    }
    return false;
  }

  async read(pager: Pager): Promise<void> {
    while (pager.isOpen) {
      const answer = await this.ask(pager.question(), (each) => pager.understands(each));
      if (answer === undefined) pager.showAgain();
      else if (!pager.understands(answer)) this.refuse(answer, 'Please type p, n or q.');
      else this.sayIfAny(pager.turn(answer));
    }
  }

  refuse(answer: string, advice: string): void {
    const isShort = answer.length <= MAX_COMMAND_LENGTH;
    this.front.say([advice + (isShort ? didYouMean(answer, GENERAL_WORDS) : '')], 'refusal');
  }

  private sayIfAny(line: string | undefined): void {
    if (line !== undefined) this.front.say([line]);
  }
}
