import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import type { Scene } from '../../../engine/view/scene';
import { shortened } from '../../../text/width';
import { Aim, MISSED, isAside, isBrowsing } from '../../aim';
import { yesOrNo } from '../../front';
import type { Question } from '../../front';
import type { Footer } from '../drawing/chrome';
import { nameOf } from '../input';
import type { Arrival, Input } from '../input';
import { Tail } from '../screen-loop';
import type { ScreenLoop } from '../screen-loop';
import { EMPTY, edited } from './line-editor';
import type { Typed } from './line-editor';
import { LinePrompt } from './line-prompt';
import type { Prompt } from './line-prompt';
import { END_OF_INPUT } from './reply';
import type { Reply } from './reply';

/** Milliseconds for which a key that could begin another word waits for that word's next letter. */
const NEXT_LETTER_WITHIN = { move: 350, general: 600 };
/** What people type where one key would have done. */
const LONG_ANSWERS = 'yes yea yeah yep yup no nope nah not never next previous close'.split(' ');
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** On an empty line these name no move: they pick whatever is there. */
const POINTING = ['left', 'right', 'enter'];
const REFUSALS: Partial<Record<Input['kind'], string>> = {
  'too long': `That is too long: a command has at most ${MAX_COMMAND_LENGTH} characters.`,
  'too far ahead': 'Too much was typed ahead, and the rest of it was dropped.',
};

/** A question on the screen. */
export interface Asking {
  readonly question: Question;
  readonly prompt: Prompt;
  /** Every word that could be typed at it. */
  readonly words: readonly string[];
}

interface Screen {
  refuse(reason: string): void;
  /** Sees each input that is meant for the question. */
  notice(input: Input): void;
}

/** Hands a prompt only the input that was meant for it, and keeps a word in one piece. */
export class Listener {
  /** What had been typed or chosen when the last question was withdrawn. */
  unfinished: LinePrompt | undefined = undefined;
  /** When the answer in the making was begun. */
  begunAt = 0;
  private readonly aim = new Aim();
  /** Its keys, if they were all letters and the like. */
  private keys = '';

  constructor(
    private readonly loop: ScreenLoop,
    private readonly screen: Screen,
  ) {}

  /** An unfinished line stays only if it could be meant here. */
  put({ question, prompt }: Asking): void {
    const { unfinished, aim, loop } = this;
    if (aim.put(question) || (!unfinished && !isBrowsing(question))) loop.outdate();
    this.unfinished = undefined;
    if (!unfinished?.isInUse) return;
    const isKept = !aim.isTooEarly(this.begunAt) || couldBeAside(unfinished.text, question);
    if (isKept && prompt.line) return prompt.line.carryOn(unfinished);
    loop.skip(new Tail(performance.now()));
    this.screen.refuse(MISSED);
  }

  withdraw({ line }: Prompt): void {
    this.aim.withdraw();
    this.unfinished = line;
  }

  /** `undefined` if the question is withdrawn. */
  async listen(asking: Asking): Promise<Reply> {
    const { question, prompt } = asking;
    this.keys = '';
    for (let input; (input = await this.loop.next(question.until));) {
      const reply = await this.take(input, asking);
      if (reply === undefined) continue;
      if (typeof reply !== 'string' || !this.aim.misses(reply, this.begunAt)) {
        if (!isBrowsing(question)) this.loop.outdate();
        return reply;
      }
      prompt.line?.startAfresh();
      this.keys = '';
      this.screen.refuse(MISSED);
    }
    return this.loop.ended ? END_OF_INPUT : undefined;
  }

  private async take(input: Arrival, asking: Asking): Promise<Reply> {
    const { prompt } = asking;
    const name = nameOf(input);
    const isPointing = prompt instanceof LinePrompt && !prompt.text && POINTING.includes(name);
    if (isPointing && this.loop.isOutdated(input)) return undefined;
    const refusal = REFUSALS[input.kind];
    if (refusal) this.screen.refuse(refusal);
    this.screen.notice(input);
    if (!prompt.line?.isInUse) this.begunAt = input.at;
    this.keys = /^\S$/u.test(name) ? this.keys + name : '';
    const reply = prompt.take(input);
    if (this.keys === '') return reply;
    if (typeof reply === 'string') return this.unlessWord(reply, input, asking);
    // With no line to type it on, a word would be pressed letter by letter.
    if (!prompt.line && /\p{L}/u.test(name)) this.loop.skip(new Tail(input.at));
    return reply;
  }

  /** Keys have given this reply with no Enter. They go on the line if they only began another word. */
  private async unlessWord(reply: string, { at }: Arrival, asking: Asking): Promise<Reply> {
    const { loop, keys } = this;
    const { question, prompt, words } = asking;
    const others = otherEndings(keys, reply, asking);
    if (others.length > 0) {
      const within = NEXT_LETTER_WITHIN[isAside(keys, question) ? 'general' : 'move'];
      await loop.pause(at + within - performance.now());
      const next = loop.waiting[0]?.kind === 'character' ? nameOf(loop.waiting[0]) : undefined;
      const goesOn = next !== undefined && others.some((ending) => ending.startsWith(next));
      if (goesOn || question.until?.aborted) return prompt.take({ kind: 'paste', text: keys });
    }
    const answers = question.kind === 'command' ? [] : LONG_ANSWERS;
    loop.skip(new Tail(at, endingsOf(keys, [...words, ...answers, reply])));
    return reply;
  }
}

function couldBeAside(text: string, question: Question): boolean {
  const line = text.toLowerCase();
  const isBegun = line !== '' && question.asides?.some((word) => word.startsWith(line));
  return isBegun || isAside(line, question);
}

/** The ways in which these keys could go on, into a word that does not mean what they do. */
function otherEndings(keys: string, reply: string, { question, prompt, words }: Asking): string[] {
  if (isBrowsing(question) || !prompt.line) return [];
  // The g of "go on" must not start the guide.
  if (question.kind === 'yes or no' && yesOrNo(reply) === undefined && LETTERS.includes(keys))
    return LETTERS;
  const offers = question.kind === 'command' ? question.offers : [];
  const general = 'general' in question ? question.general : [];
  const same = [...offers, ...general].find(({ usage }) => usage === reply)?.word ?? reply;
  return endingsOf(
    keys,
    words.filter((word) => word !== same),
  );
}

function endingsOf(start: string, words: readonly string[]): string[] {
  const longer = words.filter((word) => word !== start && word.startsWith(start));
  return longer.map((word) => word.slice(start.length));
}

/** The footer between questions. It echoes a line that was begun, and the keys that wait. */
export function waitingFooter(
  scene: Scene | undefined,
  waiting: readonly Input[],
  begun: string = '',
): Footer {
  let queued = '';
  let typed: Typed = [begun, ''];
  for (const input of waiting.slice(0, MAX_COMMAND_LENGTH)) {
    if (nameOf(input) === 'enter') [queued, typed] = [`${queued}${typed.join('')} › `, EMPTY];
    else typed = edited(typed, input);
  }
  const mover = scene?.turn ? scene.seats[scene.turn].name : undefined;
  const prompt = mover ? `${shortened(mover, 30)} is playing…` : 'One moment…';
  return { buttons: [], extras: [], prompt, isIdle: true, typed: [queued + typed[0], typed[1]] };
}
