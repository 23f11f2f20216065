import union from 'lodash/union';
import type { Card } from '../../../cards/card';
import { FRENCH } from '../../../cards/pack';
import type { CardPack } from '../../../cards/pack';
import type { Scene } from '../../../engine/view/scene';
import type { Hint } from '../../../room/hint';
import { cardsAfter } from '../../../room/offers';
import type { Offer } from '../../../room/offers';
import type { Question } from '../../front';
import { MENU_BUTTON, button } from '../drawing/chrome';
import type { Footer } from '../drawing/chrome';
import type { Line } from '../drawing/grid';
import { answer, nameOf, pressed } from '../input';
import type { Input } from '../input';
import { cardIn, costMarks, idsOf } from '../table/marks';
import type { CardId, Marks } from '../table/marks';
import { EMPTY, completionsOf, edited, isKeyOf, offerNamed, takesArgument } from './line-editor';
import type { CommandHistory, Typed } from './line-editor';
import { END_OF_INPUT, TO_MENU } from './reply';
import type { Reply } from './reply';
import { SetSelection } from './set-selection';

/** Collects the answer to one question. */
export interface Prompt {
  readonly footer: Footer;
  readonly marks?: Marks;
  /** Where a word is typed, if one can be. */
  readonly line?: LinePrompt;
  take(input: Input): Reply;
}

export type LineQuestion = Extract<Question, { kind: 'command' | 'go on' }>;

/** So that the arrow keys go through the cards on the table as they lie. */
export function inTableOrder(question: LineQuestion, scene: Scene | undefined): LineQuestion {
  if (question.kind !== 'command' || scene === undefined) return question;
  const spots = [...scene.middle, ...scene.seats.flatMap(({ beside }) => beside)];
  const laid = spots.flatMap(({ groups }) => groups.flat());
  const sorted = (offer: Offer): Offer =>
    offer.cards
      ? { ...offer, cards: offer.cards.toSorted((a, b) => laid.indexOf(a) - laid.indexOf(b)) }
      : offer;
  return { ...question, offers: question.offers.map(sorted) };
}

export const SPACE_PLAYS = 'Space plays the tip';

/** A button for one of the game's own commands. */
interface CommandButton {
  readonly key: string;
  readonly meaning: string;
  readonly click: Input;
}

/** A question that is answered by typing a line, by choosing cards, or with a button. */
export class LinePrompt implements Prompt {
  /** Whether a one-letter command needs no Enter. */
  isQuick = false;
  private typed: Typed = EMPTY;
  protected readonly offers: readonly Offer[];
  private readonly hint?: Hint;
  private readonly buttons: CommandButton[];
  private readonly selection?: Selection | SetSelection;
  /** The button that the arrow keys are on, when there are no cards to choose. */
  private focus?: CommandButton;
  /** While Tab is cycling: what it offers, with the one on the line first. */
  private completions: string[] = [];

  constructor(
    private readonly question: LineQuestion,
    private readonly hand: readonly Card[],
    private readonly history: CommandHistory,
    protected readonly pack: CardPack = FRENCH,
  ) {
    const isCommand = question.kind === 'command';
    this.offers = isCommand ? question.offers : [];
    this.hint = isCommand ? question.hint : undefined;
    const goOn = { key: 'Enter', meaning: 'next round', click: answer('') };
    this.buttons = isCommand ? this.offers.flatMap(buttonsOf) : [goOn];
    const [takers, hinted] = [this.offers.filter(({ cards }) => cards), this.hint?.cards ?? []];
    this.selection = takers.some(({ sets }) => sets)
      ? new SetSelection(takers, hand, hinted)
      : takers[0] && new Selection(takers[0], hand, hinted, pack);
  }

  get line(): LinePrompt {
    return this;
  }

  get footer(): Footer {
    return this.footerWithout(undefined);
  }

  /** Whether something has been typed or chosen. */
  get isInUse(): boolean {
    return this.text !== '' || this.selection?.isEmpty === false;
  }

  get choosesCards(): boolean {
    return this.selection !== undefined;
  }

  /** With no button for a command that is played in another way. */
  footerWithout(offer: Offer | undefined): Footer {
    const { prompt, general } = this.question;
    const others = this.offers.filter((each) => each !== offer).flatMap(buttonsOf);
    const buttons = (offer ? others : this.buttons).map((choice) => this.buttonFor(choice));
    const extras = general.flatMap(buttonsOf).map((choice) => this.buttonFor(choice));
    extras.splice(5, 0, MENU_BUTTON);
    if (this.selection) buttons.push(button('←→', 'card', pressed('right')));
    return { buttons, extras, prompt, typed: this.typed, advice: this.advice };
  }

  get marks(): Marks {
    const { cursor, picked = [] } = this.selection ?? {};
    return {
      playable: this.playable,
      others: this.isInUse ? [] : this.offers.flatMap(({ cards = [] }) => cards),
      within: union(...this.offers.map(({ sets }) => idsOf(sets?.cards ?? []))).map(cardIn),
      hinted: this.hint?.cards ?? [],
      hintedWord: this.hint?.word,
      hintedMelds: this.hint?.melds,
      costs: costMarks(this.hint?.odds ?? []),
      cursor,
      picked,
    };
  }

  /** Keeps what was typed or chosen at a prompt that the table's changing cut short. */
  carryOn({ typed, selection }: LinePrompt): void {
    this.typed = typed;
    if (selection) this.selection?.carryOn(selection);
  }

  take(input: Input): Reply {
    const name = nameOf(input);
    if (name === 'tab' || name === 'back tab') return this.complete(name === 'tab' ? 1 : -1);
    this.completions = [];
    if (input.kind === 'answer') return input.text;
    if (input.kind === 'offer') return this.clickOffer(input.offer);
    if (input.kind === 'card') return this.clickCard(input.id);
    if (input.kind === 'meld') return this.clickMeld(input.name);
    if (input.kind === 'pile')
      return this.text ? `${this.text.trim()} ${input.place.to}` : input.place.from;
    if (name === 'up' || name === 'down') {
      return this.type(this.history.recall(this.typed, name === 'up' ? 1 : -1));
    }
    if (this.text !== '')
      return name === 'enter' ? this.submit() : this.type(edited(this.typed, input));
    return this.takeOnEmptyLine(name, input);
  }

  startAfresh(): void {
    this.typed = EMPTY;
    this.stopChoosing();
  }

  get text(): string {
    return this.typed.join('');
  }

  /** The command that a card would be added to: the one typed, or else the game's main one. */
  private get cardOffer(): Offer | undefined {
    const named = offerNamed(this.text.split(' ')[0], this.offers);
    return named?.cards || named?.sets ? named : this.selection?.offer;
  }

  private get playable(): readonly Card[] {
    const { selection, cardOffer: offer, text } = this;
    if (selection instanceof SetSelection && (text === '' || !selection.isEmpty))
      return selection.playable;
    const [name, ...rest] = text.split(' ');
    return (offer && cardsAfter(offer, offerNamed(name, [offer]) ? rest.join(' ') : text)) ?? [];
  }

  private get advice(): string {
    const { selection, completions } = this;
    if (completions.length > 1) return `Tab: ${completions.slice(1).map(lastWord).join(' ')}`;
    if (this.withChosen !== undefined) return `Enter: ${this.withChosen}`;
    if (this.text !== '') return '';
    if (selection?.isEmpty === false) return selection.advice;
    return this.tip !== undefined && !this.focus ? SPACE_PLAYS : '';
  }

  /** The hinted move, unless it is only marked, as after a drill's answer. */
  private get tip(): string | undefined {
    const { hint, offers } = this;
    return offers.some(({ word }) => word === hint?.word) ? hint?.command : undefined;
  }

  /** A command's word alone on the line, with the cards that were chosen before it was typed. */
  private get withChosen(): string | undefined {
    const { selection } = this;
    const offer = offerNamed(this.text.trim(), this.offers);
    const hasChosen = selection instanceof SetSelection && selection.picked.length > 0;
    return hasChosen && offer?.cards ? selection.textFor(offer) : undefined;
  }

  private buttonFor(choice: CommandButton): Line {
    const { key, meaning, click } = choice;
    const isHinted = click.kind === 'offer' && click.offer.word === this.hint?.word;
    return button(key, isHinted ? `${meaning} (tip)` : meaning, click, choice === this.focus);
  }

  private takeOnEmptyLine(name: string, input: Input): Reply {
    const { selection, focus } = this;
    const isChoosing = focus !== undefined || selection?.isEmpty === false;
    if (name === 'end of input') return END_OF_INPUT;
    if (name === 'escape') return isChoosing ? this.stopChoosing() : TO_MENU;
    if (name === 'left' || name === 'right') return this.move(name === 'left' ? -1 : 1);
    if (name === 'enter' && focus) return this.take(focus.click);
    if (name === 'enter') return isChoosing ? selection?.enter() : '';
    if (this.isQuick && name === ':') return void (this.isQuick = false);
    const quick = this.isQuick ? this.commandOfKey(name) : undefined;
    if (quick !== undefined) return quick;
    if (name === ' ' && selection?.cursor !== undefined) return selection.toggle(selection.cursor);
    if (name === ' ' && this.tip !== undefined && !isChoosing) return this.tip;
    return this.type(edited(this.typed, input));
  }

  /** A question's own answers come first, so no key is taken for a command there. */
  private commandOfKey(key: string): string | undefined {
    if (this.offers.some(({ isQuestion }) => isQuestion)) return undefined;
    return [...this.offers, ...this.question.general].find((offer) => isKeyOf(offer, key))?.usage;
  }

  private move(by: 1 | -1): undefined {
    const { buttons, focus, selection } = this;
    const from = focus ? buttons.indexOf(focus) + by : Math.min(by, 0);
    if (selection) selection.move(by);
    else this.focus = buttons.at(from % buttons.length);
  }

  private stopChoosing(): undefined {
    this.selection?.clear();
    this.focus = undefined;
  }

  private type(typed: Typed): undefined {
    this.typed = typed;
    const mayNameCommand = this.selection instanceof SetSelection && /^\p{L}+$/u.test(this.text);
    if (this.text !== '' && !mayNameCommand) this.stopChoosing();
  }

  private submit(): Reply {
    const text = this.withChosen ?? this.text.trim();
    this.history.add(text);
    return /^menu$/i.test(text) && !offerNamed(text, this.offers) ? TO_MENU : text;
  }

  private complete(by: 1 | -1): undefined {
    const [before, after] = this.typed;
    const { completions } = this;
    const turned = [...completions.slice(by), ...completions.slice(0, by)];
    const offers = [...this.offers, ...this.question.general];
    this.completions = completions.length > 1 ? turned : completionsOf(before, offers, this.pack);
    this.type([this.completions[0] ?? before, after]);
  }

  /** A command that needs more is put on the line. A second click sends it as it stands. */
  private clickOffer(offer: Offer): Reply {
    if (!takesArgument(offer)) return offer.word;
    const chosen = this.selection?.picked.length ? this.selection.textFor(offer) : undefined;
    if (chosen !== undefined && offer.cards) return chosen;
    if (offerNamed(this.text.split(' ')[0], [offer])) return this.submit();
    return this.type([`${offer.word} `, '']);
  }

  /** A meld ends the command for the cards that are chosen or typed. Alone, it may begin one. */
  private clickMeld(name: string): Reply {
    const { offers, selection, pack } = this;
    const top = offers.map(({ sets }) => sets?.tops.get(name)).find(Boolean);
    if (top !== undefined) return this.clickCard(top);
    const begun = offers.find(({ choices }) => choices?.includes(name));
    if (begun && !this.isInUse) return `${begun.word} ${name}`;
    const [first, ...rest] = this.text.trim().split(' ');
    const named = offerNamed(first, offers);
    const takers = offers.filter(({ combinations }) => combinations);
    const offer =
      named ?? takers.find((each) => each.combinations!.flat().includes(name)) ?? takers[0];
    const chosen = selection?.picked.map((id) => pack.text(cardIn(id))) ?? [];
    const given = [...(named ? rest : [first]), ...chosen].join(' ').trim();
    if (offer?.combinations && (given || offer.isQuestion))
      return [offer.word, given, name].filter(Boolean).join(' ');
  }

  /** A card on the table may belong to another command than the one that plays from the hand. */
  private clickCard(id: CardId): Reply {
    const taker = this.offers.find(({ cards }) => cards?.includes(cardIn(id)));
    const isForOther = taker && taker !== this.selection?.offer && !this.hand.includes(cardIn(id));
    if (isForOther && !this.isInUse && this.selection instanceof Selection)
      this.type([`${taker.word} `, '']);
    const offer = this.cardOffer;
    if (this.text === '' || !offer || this.withChosen) return this.selection?.toggle(id);
    const words = [...this.text.trim().split(/[\s,]+/), this.pack.text(cardIn(id))];
    this.type([`${words.join(' ')} `, '']);
    const given = offerNamed(words[0], [offer]) ? words.length - 1 : words.length;
    return given >= offer.count && !offer.sets?.startsWithWord ? this.submit() : undefined;
  }
}

function buttonsOf(offer: Offer): CommandButton[] {
  const { word, choices, count } = offer;
  const [key, meaning] = keyAndMeaning(offer);
  const command: CommandButton = { key, meaning, click: { kind: 'offer', offer } };
  const answers = (count === 1 ? (choices ?? []) : []).map((key) => {
    return { key, meaning: '', click: answer(`${word} ${key}`) };
  });
  return offer.isQuestion && (answers.length > 0 || offer.cards) ? answers : [command, ...answers];
}

function lastWord(text: string): string {
  return text.trim().replace(/.*[\s,]/, '');
}

const NOUNS: Readonly<Record<string, string>> = {
  C: 'card',
  S: 'suit',
  R: 'rank',
  P: 'player',
  M: 'meld',
};

/** A command as the bar shows it: its key, and then "give 3 cards". */
export function keyAndMeaning(offer: Offer): [key: string, meaning: string] {
  const { word, usage, count, isCardOptional } = offer;
  const [key, ...symbols] = usage.split(' ', isCardOptional ? 1 : undefined);
  const objects = symbols.slice(0, count > 1 ? 1 : undefined).map((each) => inWords(each, count));
  const isInWords = objects.every((each) => each.startsWith('a ') || each === 'cards');
  const told = objects.map((each, i) => (each === objects[i - 1] ? 'then another' : each));
  const object = isInWords ? told.join(', ') : objects.join(' ');
  return [key, `${key === word ? '' : word} ${offer.isWith ? 'with ' : ''}${object}`.trim()];
}

function inWords(symbol: string, count: number): string {
  const noun = NOUNS[symbol.replace('...', '')];
  if (noun === undefined) return symbol;
  if (symbol.endsWith('...') && count === 1) return `${noun}s`;
  return count === 1 ? `a ${noun}` : `${count < Infinity ? `${count} ` : ''}${noun}s`;
}

/** Choosing cards for one command, with the arrow keys or the mouse. */
class Selection {
  cursor: CardId | undefined = undefined;
  picked: CardId[] = [];
  /** What may be chosen, from left to right. */
  private readonly ids: CardId[];

  constructor(
    readonly offer: Offer,
    hand: readonly Card[],
    private readonly hinted: readonly Card[],
    private readonly pack: CardPack,
  ) {
    const cards = offer.cards ?? [];
    const held = idsOf(hand).filter((id) => cards.includes(cardIn(id)));
    this.ids = [...held, ...cards.filter((card) => !hand.includes(card))];
  }

  get isEmpty(): boolean {
    return this.cursor === undefined && this.picked.length === 0;
  }

  /** The command as it stands. */
  get text(): string {
    return this.textOf(this.picked);
  }

  textFor(offer: Offer): string | undefined {
    return offer === this.offer ? this.text : undefined;
  }

  /** What Enter will do. */
  get advice(): string {
    const { cursor, picked, offer } = this;
    if (offer.count === 1) return cursor === undefined ? '' : `Enter: ${this.textOf([cursor])}`;
    if (offer.count < Infinity) return `${this.text}: choose ${offer.count - picked.length} more`;
    return `${this.text}: Enter on a chosen card to finish`;
  }

  move(by: 1 | -1): void {
    const { ids, cursor } = this;
    const first = ids.find((id) => this.hinted.includes(id)) ?? ids.at(by > 0 ? 0 : -1);
    this.cursor = cursor === undefined ? first : ids.at((ids.indexOf(cursor) + by) % ids.length);
  }

  /** Returns the command once it is whole. A card that may not go is sent to hear the reason. */
  toggle(id: CardId): string | undefined {
    if (!this.ids.includes(id)) return this.textOf([...this.picked, id]);
    const others = this.picked.filter((each) => each !== id);
    this.picked = others.length < this.picked.length ? others : [...others, id];
    return this.picked.length >= this.offer.count ? this.text : undefined;
  }

  enter(): string | undefined {
    const { cursor, picked } = this;
    if (cursor === undefined) return this.text;
    return this.offer.count === Infinity && picked.includes(cursor)
      ? this.text
      : this.toggle(cursor);
  }

  carryOn({ offer, cursor, picked }: Selection | SetSelection): void {
    if (offer.word !== this.offer.word) return;
    this.cursor = this.ids.find((id) => id === cursor);
    this.picked = picked.filter((id) => this.ids.includes(id));
  }

  clear(): void {
    this.cursor = undefined;
    this.picked = [];
  }

  private textOf(ids: readonly CardId[]): string {
    return [this.offer.word, ...ids.map((id) => this.pack.text(cardIn(id)))].join(' ');
  }
}
