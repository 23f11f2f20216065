import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offer';
import { capitalized } from '../../text/english';
import { wrap } from '../../text/width';
import type { Front } from '../front';
import type { TableWord } from './table-words';

const BEGUN = 'The guide is on, so this game counts as assisted. Type guide again to stop.';

/** Explains each kind of decision the first time that it comes. */
export class Guide {
  readonly word: TableWord = {
    usage: 'guide',
    help: 'explain each new kind of decision as it comes',
    run: () => this.toggle(),
  };
  private isOn = false;
  private readonly explained = new Set<string>();

  constructor(
    private readonly front: Front,
    private readonly client: RoomClient,
  ) {}

  /** Returns whether there was anything new to explain. */
  explain(): boolean {
    if (!this.isOn) return false;
    const { phase, offers } = this.client.turn;
    if (this.explained.has(phase)) return false;
    this.explained.add(phase);
    const lesson = this.client.game.definition.guide?.[phase];
    this.front.say(lesson ? wrap([lesson]) : offers.map((offer) => this.helpOn(offer)), 'hint');
    return true;
  }

  private helpOn({ word, usage }: Offer): string {
    return `${usage}: ${capitalized(this.client.game.definition.commands[word].help)}.`;
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    this.explained.clear();
    this.front.say([this.isOn ? BEGUN : 'The guide is off.']);
  }
}
