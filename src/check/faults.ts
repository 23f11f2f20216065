import type { CardPack } from '../cards/pack';
import type { MatchOptions } from '../engine/define/setup';
import { traceError } from '../text/describe-error';

/** The sorts of fault that `checkGame` finds. Later releases may add more. */
export type FindingKind =
  | 'exception'
  | 'cards'
  | 'table'
  | 'stuck'
  | 'endless-round'
  | 'endless-game'
  | 'chance'
  | 'outside-state'
  | 'keys'
  | 'help'
  | 'wording'
  | 'leak'
  | 'allow'
  | 'refusal'
  | 'display'
  | 'screen'
  | 'slow'
  | 'strategy';

/** One thing that is wrong with a game. */
export interface Finding {
  readonly kind: FindingKind;
  /** What happened, with the file and line where they are known. */
  readonly message: string;
  /** What to change. */
  readonly advice: string;
  /** For a fault of the screen, its rows. */
  readonly picture?: readonly string[];
  /**
   * Give `options` to `createMatch` and play `moves` to get there. Absent if the fault can be seen
   * without playing.
   */
  readonly example?: { readonly options: MatchOptions; readonly moves: readonly string[] };
}

const ADVICE: Readonly<Record<FindingKind, string>> = {
  exception: 'Handle this position in the rules, or refuse the move in its "allow".',
  cards: "Move cards only with a pile's move, deal and moveAll, and never replace a pile.",
  table: 'Declare each variable in defineTable, and give it only values of its own kind.',
  stuck:
    'Offer a move here (such as a pass), give the turn to a seat that has one, or end the round.',
  'endless-round': 'Make sure that every line of play reaches t.endRound().',
  'endless-game':
    'Have "winners" return a list once the goal is reached or passed. If there is no goal, remove it.',
  chance: 'Take all chance from t.random, and keep all that changes in "vars" or "lasting".',
  'outside-state':
    'Keep all that changes in "vars" or "lasting": opponents think by playing on copies of the table.',
  keys: 'Choose another key or name.',
  help: 'Players see this text in the menu, the help table or the instructions: write it.',
  wording: 'Check the spelling of each {slot}, and the seat and value that go with it.',
  leak:
    'Variables, narration and turn order are public. Show the cards first (reveal, revealNone, ' +
    'turnUp, t.revealHolder), or mark the fact with t.disclose().',
  allow: '"allow" must only read, and only what the mover can see. Make changes in "run".',
  refusal: 'Give every narrowing in "allow" a reason: text, or a function that returns text.',
  display: 'A display must only read, and may look into a pile only if pile.visible is true.',
  screen:
    'Show less: make a long pile "text", or a "stack" if only its top card can be taken, ' +
    'and shorten the status, the notes and any picture.',
  slow:
    'Opponents run the rules thousands of times for each move. Narrow with sets before "where", ' +
    'and work out once whatever does not depend on the candidate.',
  strategy: 'A strategy must only read what its seat can see, and return one of the legal moves.',
};

/** Thrown by an inspection that has found something. */
export class Fault extends Error {
  constructor(
    readonly kind: FindingKind,
    message: string,
    readonly advice: string = ADVICE[kind],
    readonly picture?: readonly string[],
  ) {
    super(message);
  }
}

/** What an inspection looks for, with its own advice if that of the kind would mislead. */
export type Concern = FindingKind | Pick<Fault, 'kind' | 'advice'>;

/** Whatever was thrown, as a fault of this concern unless it is a fault already. */
export function faultFrom(error: unknown, concern: Concern): Fault {
  if (error instanceof Fault) return error;
  const { kind, advice } = typeof concern === 'string' ? { kind: concern } : concern;
  return new Fault(kind, traceError(error, 'checkGame'), advice);
}

const GUESS_ADVICE =
  'Opponents play the rules on deals that fit what they have seen. Let them know what the rules ' +
  'take for granted, with reveal, revealNone or revealSome, or allow for such a deal.';

const MOST_OF_A_KIND = 5;
/** If play cannot be repeated, these compare two runs that differ for that reason alone. */
const NEED_REPEATABLE_PLAY: readonly FindingKind[] = ['leak', 'allow', 'refusal'];

/** Keeps one finding for each cause: the one with the fewest moves. */
export class Findings {
  private readonly byCause = new Map<string, Finding>();
  /** By cause, what the rules threw on guessed deals. */
  private readonly guessed = new Map<string, string>();
  private readonly noted: string[] = [];

  constructor(private readonly pack: CardPack) {}

  add({ kind, message, advice, picture }: Fault, example?: Finding['example']): void {
    // The rules are stopped once one proves slow, and what follows from that is no fault of theirs.
    if (this.has('slow')) return;
    const cause = kind + causeOf(message, this.pack);
    const known = this.byCause.get(cause);
    if (known && (known.example?.moves.length ?? 0) <= (example?.moves.length ?? 0)) return;
    this.byCause.set(cause, {
      kind,
      message,
      advice,
      ...(picture && { picture }),
      ...(example && { example }),
    });
  }

  addGuessed({ message }: Fault): void {
    this.guessed.set(causeOf(message, this.pack), message);
  }

  note(text: string): void {
    this.noted.push(text);
  }

  /** What an author should know, although it is no fault. */
  notes(): string[] {
    const [failure] = this.list().length === 0 ? this.guessed.values() : [];
    if (failure === undefined) return this.noted;
    const dropped = `The rules failed on a guessed deal, which opponents then drop: ${failure}`;
    return [...this.noted, `${dropped}\n${GUESS_ADVICE}`];
  }

  has(kind: FindingKind): boolean {
    return [...this.byCause.values()].some((finding) => finding.kind === kind);
  }

  list(): Finding[] {
    const isErratic = this.has('chance') || this.has('outside-state');
    const kinds = (Object.keys(ADVICE) as FindingKind[]).filter(
      (kind) => !(isErratic && NEED_REPEATABLE_PLAY.includes(kind)),
    );
    // An opponent that looks ahead meets the rules' exceptions and dead ends too.
    const isEcho = ({ kind, message }: Finding): boolean =>
      kind === 'strategy' &&
      ['exception', 'stuck'].some((other) => this.byCause.has(other + causeOf(message, this.pack)));
    const all = [...this.byCause.values()]
      .filter((each) => !isEcho(each))
      .map((each) => this.traced(each));
    const ofKind = (kind: FindingKind): Finding[] => all.filter((each) => each.kind === kind);
    return kinds.flatMap((kind) => ofKind(kind).slice(0, MOST_OF_A_KIND));
  }

  private traced(finding: Finding): Finding {
    const { kind, message } = finding;
    if (kind !== 'strategy' || !this.guessed.has(causeOf(message, this.pack))) return finding;
    return {
      ...finding,
      message: `On a guessed deal, not the real one: ${message}`,
      advice: GUESS_ADVICE,
    };
  }
}

/** A file and line, or else the first sentence without its cards, numbers and lists. */
function causeOf(message: string, pack: CardPack): string {
  const place = /^\S.*\.\w+:\d+(?=: )/.exec(message)?.[0];
  return place ?? message.split(/[.:] /)[0].replace(new RegExp(`${pack.pattern}|-?\\d+`, 'g'), '#');
}
