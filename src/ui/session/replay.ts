import { setImmediate } from 'node:timers/promises';
import { NO_CARD } from '../../cards/card';
import type { Seat } from '../../cards/card';
import type { Scene } from '../../engine/view/scene';
import type { Price } from '../../review/price';
import { COSTLIEST, mistakeLine, mistakeLines, summaryOf } from '../../review/report';
import { Review, isMistake } from '../../review/review';
import type { Pricer } from '../../review/review';
import type { RecordedMatch } from '../../room/recorded-match';
import type { Replay } from '../../room/replay';
import { readAlike } from '../../room/seating';
import { listOf } from '../../text/english';
import { wrap } from '../../text/width';
import type { Front, KeyedWord } from '../front';
import { PAGE_LINES } from '../pager';
import type { Ending, LookBack } from './session';

/** What a replay can lead to. */
export interface ReplayTools {
  readonly pricer: Pricer;
  /** Absent where no other game can be started. */
  playOn?(recorded: RecordedMatch): Promise<Ending>;
}

const MISTAKE: KeyedWord = { key: 'm', word: 'mistake' };
const REVIEW: KeyedWord = { key: 'r', word: 'review' };
const PLAY_ON: KeyedWord = { key: 'g', word: 'play on' };
const STILL_SECRET = 'The cards of a shared game stay hidden until it is over.';

/** Steps through a saved game on the full screen, with its review once that has been asked for. */
class ReplayViewer {
  private review: Review | undefined = undefined;

  constructor(
    private readonly front: Front,
    private readonly replay: Replay,
    private readonly tools: ReplayTools,
    private showsAllHands: boolean = false,
  ) {}

  async run(first: string = ''): Promise<Ending> {
    for (let answer: string | undefined = first; answer !== 'q'; answer = await this.ask()) {
      if (answer === undefined) return 'quit';
      const { playOn } = this.tools;
      if (answer === PLAY_ON.word && playOn && this.replay.canBranch)
        return playOn(this.replay.branch());
      if (answer === REVIEW.word && !(await this.readSummary()) && first !== '') return 'done';
      if (answer === MISTAKE.word) await this.goToMistake();
      else this.obey(answer);
    }
    return 'done';
  }

  private async ask(): Promise<string | undefined> {
    const { front, replay, review, mistake } = this;
    await front.show(replay.still(this.showsAllHands));
    if (replay.isAtEnd) front.say([replay.result], 'result');
    if (mistake && review) front.say(mistakeLines(mistake, review.unit), 'hint');
    const canPlayOn = this.tools.playOn !== undefined && replay.canBranch;
    const extras = replay.keepsSecrets ? [] : [MISTAKE, REVIEW, ...(canPlayOn ? [PLAY_ON] : [])];
    return front.ask({ kind: 'step', prompt: this.prompt, extras, hint: mistake?.mark });
  }

  private get prompt(): string {
    const { mistake, replay } = this;
    const { mistakes = [] } = this.review ?? {};
    const rank = mistake && `Mistake ${mistakes.indexOf(mistake) + 1} of ${mistakes.length}. `;
    return `${rank ?? ''}${replay.progress}`;
  }

  /** The one that is about to be made. */
  private get mistake(): Price | undefined {
    return this.review?.mistakes.find(({ step }) => step === this.replay.nextStep);
  }

  private obey(answer: string): void {
    const { replay } = this;
    const { position } = replay;
    const targets = { n: position + 1, p: Math.max(0, position - 1), first: 0, last: Infinity };
    if (Object.hasOwn(targets, answer)) replay.goTo(targets[answer as keyof typeof targets]);
    if (answer === '[' || answer === ']') replay.jumpRound(answer === '[' ? -1 : 1);
    if (answer === 's' && replay.keepsSecrets) this.front.say([STILL_SECRET], 'refusal');
    else if (answer === 's') this.showsAllHands = !this.showsAllHands;
  }

  /** From the costliest down, and round again. */
  private async goToMistake(): Promise<void> {
    const mistakes = (await this.priced())?.mistakes;
    if (mistakes?.length === 0) this.front.say(['There was no clear mistake.']);
    if (!mistakes?.length) return;
    const shown = mistakes.findIndex((each) => each === this.mistake);
    this.replay.goToStep(mistakes[(shown + 1) % mistakes.length].step);
  }

  /** Returns whether the player wants to see the tables next. */
  private async readSummary(): Promise<boolean> {
    const review = await this.priced();
    if (review === undefined) return false;
    const [costliest] = review.mistakes;
    const next = costliest ? 'the costliest mistake' : 'the replay';
    const prompt = `Type n to see ${next}, q to quit the review:`;
    const page = { title: `A review of ${this.replay.game.title}`, position: '', prompt };
    const lines = summaryOf(review, { hasGraph: true });
    let answer: string | undefined;
    while ((answer = await this.front.ask({ kind: 'page', ...page, lines })) === 'p');
    if (answer === 'n' && costliest) this.replay.goToStep(costliest.step);
    return answer === 'n';
  }

  /** `undefined` if the player stops it. */
  private async priced(): Promise<Review | undefined> {
    if (this.review !== undefined) return this.review;
    const review = new Review(this.replay.recorded, this.replay.seat);
    if (!(await runPricing(this.front, review, this.tools.pricer))) return undefined;
    return (this.review = review);
  }
}

/** Which of several people is to be reviewed. `undefined` if nobody answers. */
export async function askWhose(front: Front, recorded: RecordedMatch): Promise<Seat | undefined> {
  const { seating, match } = recorded;
  const people = [...seating.keys()].filter((seat) => seating[seat].kind === 'person');
  const names = people.map((seat) => match.names[seat]);
  const board = { title: 'Whose review?', lines: names.map((name, i) => `${i + 1}  ${name}`) };
  const offers = names.map((name, i) => ({
    word: `${i + 1}`,
    usage: `${i + 1} ${name}`,
    count: 1,
  }));
  const prompt = 'Whose decisions? Type a number or a name:';
  for (;;) {
    const typed = (await front.ask({ kind: 'text', prompt, offers, general: [], board }))?.trim();
    if (typed === undefined) return undefined;
    const chosen = names.findIndex((name, i) => typed === `${i + 1}` || readAlike(name, typed));
    if (chosen >= 0 || /^(q|quit)$/i.test(typed)) return people[chosen];
    front.say([`Type ${listOf(names, 'or')}, or q for nobody.`], 'refusal');
  }
}

export function showPast(
  how: LookBack,
  front: Front,
  replay: Replay,
  tools: ReplayTools,
): Promise<Ending> {
  return (how === 'review' ? showReview : showReplay)(front, replay, tools);
}

async function showReplay(front: Front, replay: Replay, tools: ReplayTools): Promise<Ending> {
  front.begin(replay.game, `-- A replay of ${replay.game.title} --`, 'replay');
  if (!front.scrolls) return new ReplayViewer(front, replay, tools, replay.opensAllHands).run();
  for (let shown: Scene | undefined; ; replay.forward()) {
    await front.show(replay.step());
    const open = replay.opensAllHands ? replay.still(true) : undefined;
    if (open && hasNewCard(open.scene, shown)) await front.show({ ...open, cause: 'peek' });
    shown = open?.scene;
    if (replay.isAtEnd) break;
    // Other people may be playing in this process.
    await setImmediate();
  }
  front.say([replay.result], 'result');
  return 'done';
}

/** Whether another seat holds a card that it did not hold before. */
function hasNewCard(scene: Scene, before: Scene | undefined): boolean {
  const held = (each: Scene | undefined, seat: Seat): number[] =>
    each?.seats[seat].hand?.groups.flat() ?? [];
  const hasGained = (seat: Seat): boolean =>
    held(scene, seat).some((card) => card !== NO_CARD && !held(before, seat).includes(card));
  return scene.turn !== undefined && [...scene.seats.keys()].slice(1).some(hasGained);
}

/** A screen opens on the summary, and leads on to the replay. Line mode tells it all in order. */
async function showReview(front: Front, replay: Replay, tools: ReplayTools): Promise<Ending> {
  front.begin(replay.game, `-- A review of ${replay.game.title} --`, 'review');
  if (!front.scrolls) return new ReplayViewer(front, replay, tools).run('review');
  const review = new Review(replay.recorded, replay.seat);
  await runPricing(front, review, tools.pricer);
  front.say(wrap(summaryOf(review, { hasGraph: !front.isHeard })));
  for (const [rank, mistake] of review.mistakes.slice(0, COSTLIEST).entries()) {
    replay.goToStep(mistake.step);
    const heading = `Mistake ${rank + 1}:`;
    await front.show({ ...replay.still(false), lines: [heading], cause: 'look' });
    front.say(wrap(mistakeLines(mistake, review.unit)));
  }
  return 'done';
}

const BAR_WIDTH = 50;
/** Line mode says how far it has got at each such share of the way. */
const SPOKEN_STEPS = 4;

/** Prices a review while showing how far it has got. Returns whether the player let it finish. */
async function runPricing(front: Front, review: Review, pricer: Pricer): Promise<boolean> {
  if (front.scrolls) return priceAloud(front, review, pricer);
  const stop = new AbortController();
  let news = new AbortController();
  let isDone = false;
  const pricing = pricer(review, (price) => (review.add(price), news.abort()), stop.signal);
  const settled = pricing.catch(() => {}).then(() => ((isDone = true), news.abort()));
  while (!isDone && !stop.signal.aborted) {
    const { signal: until } = (news = new AbortController());
    const page = {
      title: 'Reviewing',
      position: '',
      isProgress: true,
      lines: progressPage(review),
    };
    const answer = await front.ask({ kind: 'page', prompt: 'Press Esc to stop:', ...page, until });
    if (answer === 'q' || (answer === undefined && !until.aborted)) stop.abort();
  }
  await Promise.all([pricing, settled]);
  return !stop.signal.aborted;
}

async function priceAloud(front: Front, review: Review, pricer: Pricer): Promise<boolean> {
  let [told, found] = [0, 0];
  await pricer(review, (price) => {
    review.add(price);
    if (isMistake(price) && found++ < COSTLIEST) front.say([mistakeLine(price, review.unit)]);
    const steps = Math.floor(SPOKEN_STEPS * review.progress);
    if (steps > told && steps < SPOKEN_STEPS)
      front.say([`Reviewed ${(100 * steps) / SPOKEN_STEPS}%.`]);
    told = Math.max(told, steps);
  });
  return true;
}

function progressPage({ progress, mistakes, unit }: Review): string[] {
  const bar = '#'.repeat(Math.round(progress * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  const found = mistakes.map((price) => mistakeLine(price, unit));
  const heading = found.length > 0 ? ['', 'THE COSTLIEST SO FAR'] : [];
  return [`[${bar}] ${Math.round(100 * progress)}%`, ...heading, ...found].slice(0, PAGE_LINES);
}
