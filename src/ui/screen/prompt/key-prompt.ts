import type { MoveMark } from '../../../room/hint';
import type { Question } from '../../front';
import { MENU_BUTTON, button } from '../drawing/chrome';
import type { Footer } from '../drawing/chrome';
import type { Line } from '../drawing/grid';
import { answer, nameOf } from '../input';
import type { Input } from '../input';
import { NO_MARKS } from '../table/marks';
import type { Marks } from '../table/marks';
import type { LinePrompt, Prompt } from './line-prompt';
import { END_OF_INPUT, TO_MENU } from './reply';
import type { Reply } from './reply';

type KeyQuestion = Extract<Question, { kind: 'yes or no' | 'page' | 'step' }>;

/** An answer, and the keys that give it. With a meaning, it has a button for its first key. */
type Binding = readonly [answer: string, keys: readonly string[], meaning?: string];

const BACK = ['p', 'left', 'up', 'page up', 'wheel up', 'backspace'];
const FORWARD = ['n', 'right', 'down', 'page down', 'wheel down', ' ', 'enter'];

const BINDINGS: Record<KeyQuestion['kind'], { own: Binding[]; general: Binding[] }> = {
  'yes or no': {
    own: [
      ['y', ['y'], 'yes'],
      ['n', ['n'], 'no'],
    ],
    general: [
      ['help', ['?'], 'help'],
      ['quit', ['q'], 'quit'],
      ['instructions', ['i'], 'instructions'],
      ['log', ['l'], 'log'],
      ['undo', ['u']],
    ],
  },
  page: {
    own: [
      ['p', BACK, 'previous'],
      ['n', FORWARD, 'next'],
      ['q', ['q', 'escape'], 'close'],
    ],
    general: [],
  },
  step: {
    own: [
      ['p', ['p', 'left', 'up', 'backspace'], 'back'],
      ['n', ['n', 'right', 'down', ' ', 'enter'], 'forward'],
      ['[', ['['], 'round back'],
      [']', [']'], 'next round'],
      ['first', ['Home'], 'first'],
      ['last', ['End'], 'last'],
      ['s', ['s'], 'all hands'],
    ],
    general: [['q', ['q'], 'quit']],
  },
};

const STOP: Binding = ['q', ['Esc', 'escape', 'q'], 'stop'];

/** A question that takes one key press. Any other letter begins a word, if there is a `line` for it. */
export class KeyPrompt implements Prompt {
  readonly marks: Marks;
  private readonly bindings: Binding[];
  private readonly keysFooter: Footer;

  constructor(
    private readonly question: KeyQuestion,
    readonly line?: LinePrompt,
  ) {
    const { kind, prompt } = question;
    const words = (kind !== 'page' && question.extras) || [];
    const keyed = words.map(({ key, word }): Binding => [word, [key], word]);
    const own = kind === 'page' && question.isProgress ? [STOP] : [...BINDINGS[kind].own, ...keyed];
    const { general } = BINDINGS[kind];
    const extras = kind === 'page' ? [] : [...buttonsOf(general), MENU_BUTTON];
    const typed = kind === 'step' ? undefined : (['', ''] as const);
    this.marks = kind === 'step' && question.hint ? marksOf(question.hint) : NO_MARKS;
    this.bindings = [...own, ...general];
    this.keysFooter = { buttons: buttonsOf(own), extras, prompt, typed };
  }

  get footer(): Footer {
    const { keysFooter, line, question } = this;
    const advice = question.isSudden ? 'then Enter' : undefined;
    return line ? { ...keysFooter, typed: line.footer.typed, advice } : keysFooter;
  }

  take(input: Input): Reply {
    const { line, question } = this;
    const name = nameOf(input);
    if (line?.isInUse || (line && question.isSudden && /^\p{L}$/u.test(name)))
      return line.take(input);
    const isMeant = ([text, keys]: Binding): boolean =>
      input.kind === 'answer'
        ? input.text === text
        : keys.some((key) => key.toLowerCase() === name);
    const ways: Record<string, Reply> = { escape: TO_MENU, 'end of input': END_OF_INPUT };
    const isText = input.kind === 'character' || input.kind === 'paste';
    return this.bindings.find(isMeant)?.[0] ?? (isText ? line?.take(input) : ways[name]);
  }
}

function marksOf({ cards, word, melds, route }: MoveMark): Marks {
  return {
    ...NO_MARKS,
    hinted: cards,
    hintedWord: word,
    hintedMelds: melds,
    piles: { targets: [], hint: route },
  };
}

function buttonsOf(bindings: readonly Binding[]): Line[] {
  return bindings.flatMap(([text, [key], meaning]) =>
    meaning ? [button(key, meaning, answer(text))] : [],
  );
}
