import type { Card } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import { endingsAfter, offerAfter } from '../../../room/offers';
import type { Offer } from '../../../room/offers';
import type { Footer } from '../drawing/chrome';
import type { Input } from '../input';
import type { Marks } from '../table/marks';
import { offerNamed } from './line-editor';
import type { CommandHistory } from './line-editor';
import { LinePrompt } from './line-prompt';
import type { LineQuestion } from './line-prompt';
import { TO_MENU } from './reply';
import type { Reply } from './reply';

/** A line prompt that, given only the first of a command's arguments, asks for the next. */
export class ArgumentsPrompt extends LinePrompt {
  private rest?: { readonly offer: Offer; readonly prompt: LinePrompt };
  private readonly promptFor: (offer: Offer) => LinePrompt;

  constructor(
    question: LineQuestion,
    hand: readonly Card[],
    history: CommandHistory,
    pack: CardPack,
  ) {
    super(question, hand, history, pack);
    this.promptFor = (offer) => {
      const asked = { kind: 'command', prompt: `${offer.word}:`, offers: [offer] } as const;
      return new LinePrompt({ ...question, ...asked }, hand, history, pack);
    };
  }

  override get footer(): Footer {
    return this.rest?.prompt.footer ?? super.footer;
  }

  override get isInUse(): boolean {
    return this.rest !== undefined || super.isInUse;
  }

  override get marks(): Marks {
    return this.rest?.prompt.marks ?? super.marks;
  }

  override startAfresh(): void {
    super.startAfresh();
    this.rest = undefined;
  }

  override take(input: Input): Reply {
    const { rest } = this;
    const reply = rest ? rest.prompt.take(input) : super.take(input);
    if (rest && reply === TO_MENU) return (this.rest = undefined);
    if (typeof reply !== 'string') return reply;
    const isTyped = rest !== undefined && isEndingOf(rest.offer, reply);
    const text = isTyped ? `${rest.offer.word} ${reply}` : reply;
    const [name, ...given] = text.split(' ');
    const command = offerNamed(name, this.offers);
    const offer = command && offerAfter(command, given.join(' '), this.pack);
    if (offer === undefined) return text;
    this.startAfresh();
    this.rest = { offer, prompt: this.promptFor(offer) };
  }
}

function isEndingOf(offer: Offer, text: string): boolean {
  return offer.sets?.namesCards(text) ?? endingsAfter(offer, text).length > 0;
}
