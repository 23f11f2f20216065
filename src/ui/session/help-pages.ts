import { pileEndsOf } from '../../engine/define/command-spec';
import { helpTable } from '../../engine/language/help';
import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offers';
import { capitalized } from '../../text/english';
import { wrap } from '../../text/width';
import type { Front } from '../front';
import { Pager } from '../pager';
import { helpRows } from './conversation';
import type { Conversation, TableWord } from './conversation';

const SCREEN_KEYS = [
  '',
  '    Click a command or a card, or choose it with Left, Right and Enter.',
  '    When only some cards may be played, they have a dot above them.',
  '    Tab completes, Up recalls a command, and Esc goes to the menu.',
];

const PILE_KEYS = [
  '',
  '    Press the key of a pile and then of another, with no Enter, or click or',
  '    drag. The same pile twice makes the obvious move. Up and Down take more',
  '    cards or fewer, and Esc puts them back. Arrows and Enter choose too.',
  '    One-key commands but s need no Enter. Type a word, or : for the line.',
];

const FEW_LINES = 2;

/** The things that a player can ask to read. */
export class HelpPages {
  constructor(
    private readonly front: Front,
    private readonly conversation: Conversation,
    private readonly client: Pick<RoomClient, 'game' | 'table' | 'log' | 'isShared'>,
  ) {}

  /** A game with a dialogue of its own makes no such offer. */
  async offerInstructions(): Promise<void> {
    const { client, conversation } = this;
    if (client.game.definition.dialogue !== undefined) return;
    const keys = client.isShared ? [] : [{ key: 'g', word: 'guide' }];
    const question = 'Would you like to see instructions';
    if (await conversation.confirm(question, undefined, { keys })) await this.instructions();
  }

  instructions(): Promise<void> {
    return this.conversation.readInstructions(this.client.table);
  }

  async help(): Promise<void> {
    const { game, table } = this.client;
    const lines = wrap([...helpTable(game, table.players), ...helpRows(this.conversation.words)]);
    const keys = game.commands.some(pileEndsOf) ? PILE_KEYS : SCREEN_KEYS;
    if (this.front.scrolls) this.front.say(lines);
    else await this.conversation.read(new Pager('Commands', 'help', [...lines, ...keys]));
  }

  /** A screen has room for a few lines beside the table, and pages any more. */
  async tell(title: string, lines: readonly string[], start?: 'last'): Promise<void> {
    if (this.front.scrolls || lines.length <= FEW_LINES)
      this.front.say(lines, this.front.scrolls ? 'plain' : 'hint');
    else await this.conversation.read(new Pager(title, 'reading', wrap(lines), start));
  }

  /** Lines for another program, which are neither wrapped nor spelled out. */
  async quote(title: string, lines: readonly string[]): Promise<void> {
    if (this.front.scrolls) this.front.say(lines, 'verbatim');
    else await this.conversation.read(new Pager(title, 'reading', lines));
  }

  async log(): Promise<void> {
    const told = this.client.log();
    const lines = told.length > 0 ? told : ['Nothing has happened yet.'];
    if (this.front.scrolls) this.front.say(lines);
    else await this.conversation.read(new Pager('The game so far', 'the log', wrap(lines), 'last'));
  }
}

export function welcome(front: Front, { game, level }: RoomClient): void {
  const words = game.definition.dialogue?.welcome ?? `-- Welcome to ${game.title} --`;
  front.begin(game, words, level ? `${level} level` : '');
}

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
