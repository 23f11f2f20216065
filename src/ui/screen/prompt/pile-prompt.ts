import groupBy from 'lodash/groupBy';
import max from 'lodash/max';
import minBy from 'lodash/minBy';
import uniq from 'lodash/uniq';
import uniqBy from 'lodash/uniqBy';
import { keyOfPlace, placesWithKey } from '../../../engine/language/phrase';
import type { Scene } from '../../../engine/view/scene';
import type { PileNames, SceneSpot } from '../../../engine/view/spots';
import type { Offer, PileMoves, Route } from '../../../room/offers';
import { gathered } from '../../../text/width';
import type { Question } from '../../front';
import { button } from '../drawing/chrome';
import type { Footer } from '../drawing/chrome';
import type { Line } from '../drawing/grid';
import { nameOf, pressed } from '../input';
import type { Input } from '../input';
import type { Marks, PileMarks } from '../table/marks';
import { stopOf } from '../tableau/pile';
import { rowsOf } from '../tableau/rows';
import { isKeyOf } from './line-editor';
import { SPACE_PLAYS } from './line-prompt';
import type { LinePrompt, Prompt } from './line-prompt';
import type { Reply } from './reply';

type CommandQuestion = Extract<Question, { kind: 'command' }>;
type PileOffer = Offer & { readonly piles: PileMoves };

const TO_THE_LINE: Input = { kind: 'character', text: ':' };
const STEPS = { left: -1, right: 1, up: -1, down: 1 } as const;

/**
 * A question that is answered by choosing piles, with no Enter. Every command of one key is played
 * by that key alone. A colon, or any key that means nothing here, goes to the command line.
 */
export class PilePrompt implements Prompt {
  private readonly selection: PileSelection;
  private readonly hint: Route | undefined;
  /** Whether the command line has been asked for, though nothing is on it yet. */
  private isOpen = false;

  private constructor(
    private readonly question: CommandQuestion,
    private readonly offer: PileOffer,
    readonly line: LinePrompt,
    private readonly cursor: PileCursor,
    private readonly words: readonly string[],
  ) {
    this.selection = new PileSelection(offer.word, offer.piles);
    this.hint = question.hint?.route;
  }

  /** The line prompt itself, unless the question has a command that is played by choosing piles. */
  static around(
    line: LinePrompt,
    question: Question,
    scene: Scene | undefined,
    cursor: PileCursor,
    words: readonly string[],
  ): Prompt {
    if (question.kind !== 'command' || scene === undefined) return line;
    const offer = question.offers.find((each): each is PileOffer => each.piles !== undefined);
    if (offer === undefined) return line;
    cursor.follow(scene);
    return new PilePrompt(question, offer, line, cursor, words);
  }

  get footer(): Footer {
    const { line, selection, offer } = this;
    if (this.isTyping) return line.footer;
    const { buttons, extras, prompt } = line.footerWithout(offer);
    const [typed, advice] = selection.isEmpty ? ['', this.advice] : selection.advice;
    const own: Line[] = [button(keysOf(offer.piles), offer.word), ...buttons];
    own.push(button(':', 'type', TO_THE_LINE));
    return { buttons: own, extras, prompt, typed: [typed, ''], advice };
  }

  get marks(): Marks {
    const { cursor, selection, hint } = this;
    return { ...this.line.marks, piles: { ...selection.marks, cursor: cursor.stop, hint } };
  }

  take(input: Input): Reply {
    const name = nameOf(input);
    if (this.isTyping) return this.type(input);
    if (input.kind === 'pile') {
      this.cursor.stop = undefined;
      return this.selection.point(input.place, input.depth);
    }
    if (input.kind === 'drop') return this.selection.drop(input.place);
    if (Object.hasOwn(STEPS, name)) return this.steer(name as keyof typeof STEPS);
    if (name === 'enter' || name === ' ') return this.enter(input);
    if (name === 'escape' || name === 'backspace' || input.kind === 'click')
      return this.back(input);
    if (input.kind === 'paste') this.selection.clear();
    return input.kind === 'character' ? this.press(name, input) : this.line.take(input);
  }

  private get isTyping(): boolean {
    return this.isOpen || this.line.isInUse;
  }

  private get advice(): string {
    if (this.question.hint) return SPACE_PLAYS;
    if (this.cursor.spot) return 'Enter chooses';
    return this.offer.piles.targets.length > 0
      ? 'press or click from, then to'
      : 'press or click a pile';
  }

  private type(input: Input): Reply {
    const leaves = ['escape', 'backspace', 'enter'].includes(nameOf(input)) && !this.line.isInUse;
    this.isOpen &&= !leaves;
    return leaves ? undefined : this.line.take(input);
  }

  private press(key: string, input: Input): Reply {
    const { selection } = this;
    // The h of "hand" or the 7 of "7s" has picked up a pile, but was the start of a word.
    const isWord =
      !selection.isEmpty && this.words.some((word) => word.startsWith(selection.name + key));
    if (isWord ? selection.canGoTo(key) : selection.understands(key)) {
      this.cursor.stop = undefined;
      return selection.press(key);
    }
    const started = selection.clear();
    if (!isWord && this.isCommand(key)) return key;
    this.isOpen = key === ':';
    if (this.isOpen) return undefined;
    if (started) this.line.take({ kind: 'paste', text: started });
    return this.line.take(input);
  }

  private isCommand(key: string): boolean {
    const { general } = this.question;
    return this.offer.piles.keys.includes(key) || general.some((offer) => isKeyOf(offer, key));
  }

  /** Left and right go from pile to pile. Up and down take more cards or fewer, or change row. */
  private steer(key: keyof typeof STEPS): Reply {
    const { cursor, selection } = this;
    const by = STEPS[key];
    if (key === 'left' || key === 'right') {
      if (selection.isEmpty && this.line.choosesCards) return this.line.take(pressed(key));
      return void cursor.step(by, selection.marks.targets);
    }
    if (selection.isEmpty) cursor.changeRow(by);
    else selection.resize(by > 0 ? -1 : 1);
  }

  private enter(input: Input): Reply {
    const { cursor, selection, question } = this;
    const { place, click } = cursor.spot ?? {};
    const isSpace = nameOf(input) === ' ';
    if (isSpace && question.hint && selection.isEmpty) return question.hint.command;
    if (click !== undefined) return click;
    if (place !== undefined) return selection.point(place, 0);
    // Someone who types "3 5" means no move by the space.
    return selection.isEmpty || isSpace ? undefined : selection.again();
  }

  /** Puts the cards back, or else hides the cursor. */
  private back(input: Input): Reply {
    const { cursor, selection } = this;
    if (!selection.isEmpty) selection.clear();
    else if (cursor.stop !== undefined) cursor.stop = undefined;
    else return this.line.take(input);
  }
}

/** Where the arrow keys are among the piles. It stays there from one move to the next. */
export class PileCursor {
  stop: string | undefined = undefined;
  private rows: SceneSpot[][] = [];

  get spot(): SceneSpot | undefined {
    return this.rows.flat().find((spot) => stopOf(spot) === this.stop);
  }

  follow(scene: Scene): void {
    const formations = [...scene.middle, ...scene.seats[0].beside].flatMap(({ places }) =>
      Object.values(groupBy(places, 'row')),
    );
    const rows = [...rowsOf(scene), ...formations].map((row) => uniqBy(row.filter(stopOf), stopOf));
    this.rows = rows.filter((row) => row.length > 0);
  }

  /** To the next pile in reading order: of these destinations, if there are any. */
  step(by: 1 | -1, targets: readonly string[]): void {
    const { spot, rows } = this;
    // It starts in the last row, where the columns are.
    const all = [...rows.slice(-1), ...rows.slice(0, -1)].flat();
    if (by < 0) all.reverse();
    const next = spot ? all.indexOf(spot) + 1 : 0;
    const isStop = ({ place }: SceneSpot): boolean =>
      targets.length === 0 || (place !== undefined && targets.includes(place.to));
    this.goTo([...all.slice(next), ...all.slice(0, next)].find(isStop));
  }

  /** To the nearest pile in the row above or below. */
  changeRow(by: 1 | -1): void {
    const { spot, rows } = this;
    if (spot === undefined) return this.goTo(rows.at(by < 0 ? 0 : -1)?.[0]);
    const row = rows.at((rows.findIndex((each) => each.includes(spot)) + by) % rows.length);
    this.goTo(minBy(row, ({ slot = 0 }) => Math.abs(slot - (spot.slot ?? 0))));
  }

  private goTo(spot: SceneSpot | undefined): void {
    this.stop = spot && stopOf(spot);
  }
}

/** The cards that have been picked up. */
interface Source {
  /** As it would be typed. */
  readonly name: string;
  /** Several, if they share the key that was pressed. */
  readonly places: readonly string[];
  /** Absent if it is left to the rules. */
  readonly count?: number;
}

/**
 * Choosing a pile and then another, for one command. Each step gives the command's text once it is
 * whole. A move that is not legal is given all the same, so that the player hears the reason.
 */
class PileSelection {
  private source: Source | undefined = undefined;

  constructor(
    private readonly word: string,
    private readonly moves: PileMoves,
  ) {}

  get isEmpty(): boolean {
    return this.source === undefined;
  }

  /** The pile that has been picked up, as it would be typed. */
  get name(): string {
    return this.source?.name ?? '';
  }

  get marks(): Pick<PileMarks, 'chosen' | 'targets'> {
    const { source, routes } = this;
    if (source === undefined) return { targets: [] };
    const count = max(routes.map((route) => route.count)) ?? 1;
    return { chosen: { places: source.places, count }, targets: uniq(routes.map(({ to }) => to)) };
  }

  /** The command so far, and what may follow it. */
  get advice(): [typed: string, advice: string] {
    const { name } = this;
    const targets = this.marks.targets.map(keyOfPlace).join(' ');
    const more = this.countsFrom(name).length > 1 ? '; ↑↓ how many' : '';
    const again = this.moves.hasObviousMove ? `; ${keyOfPlace(name)} again: obvious` : '';
    const ways = `to ${targets}${again}${more}`;
    return [`${this.word} ${name} `, targets ? ways : 'nowhere to go; Esc puts it back'];
  }

  understands(key: string): boolean {
    return placesWithKey([...this.moves.sources, ...this.moves.targets], key).length > 0;
  }

  canGoTo(key: string): boolean {
    return placesWithKey(this.marks.targets, key).length > 0;
  }

  press(key: string): string | undefined {
    const { source, moves } = this;
    const places = placesWithKey(moves.sources, key);
    if (source === undefined)
      return this.pickUp({ name: places.length === 1 ? places[0] : key, places });
    const isAgain = places.some((place) => source.places.includes(place));
    return isAgain
      ? this.again()
      : this.moveTo(source, placesWithKey(moves.targets, key)[0] ?? key);
  }

  /** A card that cannot move with just those on it stands for its pile, as does a `depth` of 0. */
  point({ from, to }: PileNames, depth: number): string | undefined {
    const { source } = this;
    const count = this.countsFrom(from).includes(depth) ? depth : undefined;
    if (source === undefined) return this.pickUp({ name: from, places: [from], count });
    return source.places.includes(from) ? this.again() : this.moveTo(source, to);
  }

  /** Cards that are let go over no pile go back. */
  drop(place: PileNames | undefined): string | undefined {
    const { source } = this;
    if (source && place) return this.moveTo(source, place.to);
    return void this.clear();
  }

  /** The rules choose the move, unless the player has picked up just a part of a run. */
  again(): string {
    const { name = '', count = 1 } = this.source ?? {};
    const isPart = count > 1 && count !== this.countsFrom(name).at(-1);
    const [route] = this.moves.hasObviousMove && !isPart ? [] : this.routes;
    return route === undefined ? `${this.word} ${name}` : this.textOf(route);
  }

  /** Takes more cards, or fewer. */
  resize(by: 1 | -1): void {
    const { source } = this;
    const { chosen } = this.marks;
    if (source === undefined || chosen === undefined) return;
    const counts = this.countsFrom(source.name);
    this.source = { ...source, count: counts[counts.indexOf(chosen.count) + by] ?? source.count };
  }

  /** Puts the cards back, and returns the name of their pile. */
  clear(): string | undefined {
    const name = this.source?.name;
    this.source = undefined;
    return name;
  }

  private get routes(): Route[] {
    const { places = [], count } = this.source ?? {};
    const from = this.moves.routes.filter((route) => places.includes(route.from));
    return count === undefined ? from : from.filter((route) => route.count === count);
  }

  /** The numbers of cards that may be moved from a pile, the fewest first. */
  private countsFrom(place: string): number[] {
    const routes = this.moves.routes.filter(({ from }) => from === place);
    return uniq(routes.map(({ count }) => count)).sort((a, b) => a - b);
  }

  private pickUp(source: Source): string | undefined {
    if (this.moves.targets.length === 0) return `${this.word} ${source.name}`;
    this.source = source;
    return undefined;
  }

  private moveTo({ name, places, count }: Source, target: string): string {
    const there = this.moves.routes.filter(
      ({ from, to }) => places.includes(from) && to === target,
    );
    const exact = there.find((route) => route.count === count);
    return exact ? this.textOf(exact) : `${this.word} ${there[0]?.from ?? name} ${target}`;
  }

  private textOf({ from, to, count }: Route): string {
    return [this.word, from, to, ...(this.moves.hasCount ? [count] : [])].join(' ');
  }
}

/** "1-8 a-d h" */
function keysOf({ sources, targets }: PileMoves): string {
  const keys = uniq([...sources, ...targets].map(keyOfPlace));
  const runs = gathered(keys, (run, key) => run.at(-1)?.charCodeAt(0) === key.charCodeAt(0) - 1);
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(' '))).join(' ');
}
