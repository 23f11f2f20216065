import { cardText } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { Offer } from '../../../room/offer';
import type { Question } from '../../front';
import { button } from '../drawing/chrome';
import type { Line } from '../drawing/text';
import { answer, nameOf, pressed } from '../input';
import type { Input } from '../input';
import { cardIn } from '../table/marks';
import type { CardId, Marks } from '../table/marks';
import { completionsOf, offerNamed, takesArgument } from './completion';
import type { Footer } from './footer';
import { MENU_BUTTON } from './key-prompt';
import { EMPTY, edited } from './line-editor';
import type { CommandHistory, Typed } from './line-editor';
import { keyAndMeaning } from './meaning';
import { END_OF_INPUT, TO_MENU, isKeyOf } from './prompt';
import type { Prompt, Reply } from './prompt';
import { Selection } from './selection';

export type LineQuestion = Extract<Question, { kind: 'command' | 'go on' }>;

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
  private readonly hint?: { readonly word: string; readonly cards: readonly Card[] };
  private readonly buttons: CommandButton[];
  private readonly selection?: Selection;
  /** The button that the arrow keys are on, when there are no cards to choose. */
  private focus?: CommandButton;
  /** While Tab is cycling: what it offers, with the one on the line first. */
  private completions: string[] = [];

  constructor(
    private readonly question: LineQuestion,
    private readonly hand: readonly Card[],
    private readonly history: CommandHistory,
  ) {
    const isCommand = question.kind === 'command';
    this.offers = isCommand ? question.offers : [];
    this.hint = isCommand ? question.hint : undefined;
    const goOn = { key: 'Enter', meaning: 'next round', click: answer('') };
    this.buttons = isCommand ? this.offers.flatMap(buttonsOf) : [goOn];
    const main = this.offers.find(({ cards }) => cards);
    this.selection = main && new Selection(main, hand, this.hint?.cards ?? []);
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
    const playable = this.cardOffer?.cards ?? [];
    return {
      playable,
      others: this.isInUse ? [] : this.offers.flatMap(({ cards = [] }) => cards),
      hinted: this.hint?.cards ?? [],
      hintedWord: this.hint?.word,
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
    return named?.cards ? named : this.selection?.offer;
  }

  private get advice(): string {
    const { selection, completions } = this;
    if (completions.length > 1) return `Tab: ${completions.slice(1).map(lastWord).join(' ')}`;
    return selection?.isEmpty === false ? selection.advice : '';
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
    if (this.text !== '') this.stopChoosing();
  }

  private submit(): Reply {
    const text = this.text.trim();
    this.history.add(text);
    return /^menu$/i.test(text) && !offerNamed(text, this.offers) ? TO_MENU : text;
  }

  private complete(by: 1 | -1): undefined {
    const [before, after] = this.typed;
    const { completions } = this;
    const turned = [...completions.slice(by), ...completions.slice(0, by)];
    const offers = [...this.offers, ...this.question.general];
    this.completions = completions.length > 1 ? turned : completionsOf(before, offers);
    this.type([this.completions[0] ?? before, after]);
  }

  /** A command that needs more is put on the line. A second click sends it as it stands. */
  private clickOffer(offer: Offer): Reply {
    if (!takesArgument(offer)) return offer.word;
    if (this.selection?.offer === offer && this.selection.picked.length > 0) {
      return this.selection.text;
    }
    if (offerNamed(this.text.split(' ')[0], [offer])) return this.submit();
    return this.type([`${offer.word} `, '']);
  }

  /** A card on the table may belong to another command than the one that plays from the hand. */
  private clickCard(id: CardId): Reply {
    const taker = this.offers.find(({ cards }) => cards?.includes(cardIn(id)));
    const isForOther = taker && taker !== this.selection?.offer && !this.hand.includes(cardIn(id));
    if (isForOther && !this.isInUse) this.type([`${taker.word} `, '']);
    const offer = this.cardOffer;
    if (this.text === '' || !offer) return this.selection?.toggle(id);
    const words = [...this.text.trim().split(/[\s,]+/), cardText(cardIn(id))];
    this.type([`${words.join(' ')} `, '']);
    const given = offerNamed(words[0], [offer]) ? words.length - 1 : words.length;
    return given >= offer.count ? this.submit() : undefined;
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
