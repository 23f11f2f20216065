import { parametersOf, spellingsOf } from '../../engine/define/command-spec';
import type { Game } from '../../engine/define/game';
import { couldBe } from '../../engine/language/argument-reader';
import {
  GENERAL_COMMANDS,
  GENERAL_WORDS,
  instructionsOf,
  keyInForce,
  parseGeneral,
} from '../../engine/language/help';
import type { General } from '../../engine/language/help';
import { MAX_COMMAND_LENGTH } from '../../engine/language/phrase';
import type { Offer } from '../../room/offers';
import { didYouMean } from '../../text/english';
import { tableLines } from '../../text/width';
import { yesOrNo } from '../front';
import type { Front, KeyedWord, Question, Tone } from '../front';
import { Pager } from '../pager';

/** Unwinds a conversation from whatever prompt the player left it at. */
export class PlayerLeft extends Error {}

export async function endingOf(conversing: Promise<void>): Promise<'done' | 'quit'> {
  try {
    await conversing;
    return 'done';
  } catch (error) {
    if (error instanceof PlayerLeft) return 'quit';
    throw error;
  }
}

const SAY: KeyedWord = { key: '/', word: 'say' };

interface Confirming extends Pick<Question, 'rings' | 'isSudden' | 'occasion'> {
  /** Gives a signal that aborts when the question may no longer apply. */
  readonly watch?: () => AbortSignal;
  /** Table words that a screen should offer beside yes and no. */
  readonly keys?: readonly KeyedWord[];
}

/** Asks questions, so that the general commands work at every one of them. */
export class Conversation {
  readonly words: readonly TableWord[];
  private readonly asides: readonly string[];

  constructor(
    private readonly front: Front,
    private readonly game: Game,
    private readonly obey: (command: General, typed: string) => Promise<void>,
    words: readonly TableWord[] = [],
  ) {
    this.words = wordsInForce(words, game);
    const keys = GENERAL_COMMANDS.flatMap((command) => keyInForce(game, command) ?? []);
    this.asides = [...GENERAL_WORDS, ...keys, ...this.words.map(wordOf)];
  }

  /**
   * The player's answer, or `undefined` if the question was withdrawn or they typed a general
   * command, which has been obeyed. The question's own answers come first.
   */
  async ask(question: Question, isOwn?: (answer: string) => boolean): Promise<string | undefined> {
    const typed = await this.front.ask({ ...question, asides: this.asides });
    if (typed === undefined && question.until?.aborted) return undefined;
    if (typed === undefined) throw new PlayerLeft('left');
    const answer = typed.length > MAX_COMMAND_LENGTH ? typed : typed.trim().toLowerCase();
    if (isOwn?.(answer)) return answer;
    const [general, called] = [parseGeneral(this.game, answer), readWord(this.words, typed)];
    if (general !== undefined) await this.obey(general, answer);
    else if (called === undefined) return answer;
    else this.sayIfAny((await called.word.run(called.text)) ?? undefined, 'refusal');
    return undefined;
  }

  /** A general command, such as undo, can leave the question moot. The answer is then no. */
  async confirm(
    prompt: string,
    stillApplies: () => boolean = () => true,
    { watch, keys = [], rings, ...how }: Confirming = {},
  ): Promise<boolean> {
    const extras = [...keys, SAY].filter(({ word }) => readWord(this.words, word));
    const question = { kind: 'yes or no', prompt: `${prompt} (y or n)?`, extras } as const;
    for (let asked = 0; stillApplies(); asked++) {
      const timely = { ...question, ...how, until: watch?.(), rings: rings && asked === 0 };
      const answer = await this.ask(timely, (each) => yesOrNo(each) !== undefined);
      if (answer === undefined) continue;
      const agrees = yesOrNo(answer);
      if (agrees !== undefined) return agrees;
      this.refuse(answer, 'Please type y or n.');
    }
    return false;
  }

  readInstructions(table: Parameters<typeof instructionsOf>[1]): Promise<void> {
    const { game } = this;
    return this.read(
      new Pager(`How to play ${game.title}`, 'instructions', instructionsOf(game, table)),
    );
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
    const known = [...GENERAL_WORDS, ...this.words.map(wordOf)];
    this.front.say([advice + (isShort ? didYouMean(answer, known) : '')], 'refusal');
  }

  private sayIfAny(line: string | undefined, tone?: Tone): void {
    if (line !== undefined) this.front.say([line], tone);
  }
}

/** A command of a shared table that is no part of any game, such as `say`. */
export interface TableWord {
  /** The word, and what follows it: "say TEXT". */
  readonly usage: string;
  readonly help: string;
  /** Takes the rest of the line as it was typed. Returns the reason if it is refused. */
  run(text: string): string | void | Promise<string | void>;
}

function wordOf({ usage }: TableWord): string {
  return usage.split(' ')[0];
}

/** A game that has a command or an argument of the same name keeps it. */
function wordsInForce(words: readonly TableWord[], game: Game): TableWord[] {
  const taken = game.commands.flatMap(spellingsOf);
  const isArgument = (word: string): boolean =>
    game.commands.flatMap(parametersOf).some((parameter) => couldBe(parameter, word, []));
  return words.filter((word) => !taken.includes(wordOf(word)) && !isArgument(wordOf(word)));
}

/** The word that a line starts with, and the rest of the line. */
function readWord(
  words: readonly TableWord[],
  line: string,
): { word: TableWord; text: string } | undefined {
  const [first] = line.trimStart().split(/\s/, 1);
  const word = words.find((each) => wordOf(each) === first.toLowerCase());
  return word && { word, text: line.trim().slice(first.length).trimStart() };
}

export function offerOf(word: TableWord): Offer {
  return { word: wordOf(word), usage: word.usage, count: 1 };
}

/** Rows to go under the help table. */
export function helpRows(words: readonly Omit<TableWord, 'run'>[]): string[] {
  const width = Math.max(11, ...words.map(({ usage }) => usage.length + 1));
  const rows = words.map(({ usage, help }) => ['', usage, help]);
  return tableLines(rows, [{ width: 4 }, { width, gap: 1 }, {}]);
}
