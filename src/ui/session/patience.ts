import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offers';
import { counted } from '../../text/english';
import type { Front, Remark } from '../front';
import { offerOf } from './conversation';
import type { TableWord } from './conversation';

const PROSPECTS = {
  'can be won': 'This game can still be won.',
  'cannot be won': 'This game can no longer be won. Type rescue to go back to where it could.',
  'no win found': 'No win was found from here, though there may be one.',
};
const LOST_FROM_THE_START = 'This deal cannot be won.';
const STUCK = 'No move makes progress. Type u to undo, or new for a new deal.';

/** What a person has most use for while they play alone. */
const FIRST_OFFERS = ['tip', 'undo', 'help', 'quit', 'new'];

/** Unwinds a conversation from whatever prompt the player asked for another deal at. */
export class NewDealWanted extends Error {}

/** What a table says and offers in a game of patience, and in no other. */
export class PatienceTalk {
  readonly words: readonly TableWord[];

  /** `showNews` presents what the room has sent, and `quote` shows lines just as they are. */
  constructor(
    private readonly front: Front,
    private readonly client: RoomClient,
    private readonly showNews: () => Promise<unknown>,
    private readonly quote: (title: string, lines: readonly string[]) => Promise<void>,
  ) {
    const solved = [
      { usage: 'winnable', help: 'can this game still be won?', run: () => this.tellProspect() },
      { usage: 'rescue', help: 'undo until it can be won', run: () => this.rescue() },
    ];
    const fresh = {
      usage: 'new',
      help: 'give this deal up, and have another',
      run: () => this.giveUp(),
    };
    const isPlayer = client.game.definition.patience !== undefined && !client.isShared;
    this.words = isPlayer
      ? [fresh, ...(client.outlook.hasSolver ? solved : []), ...this.boardWords]
      : [];
  }

  private get boardWords(): TableWord[] {
    const { client } = this;
    const run = (): Promise<void> => this.quote('The board', client.board?.split('\n') ?? []);
    const word = { usage: 'board', help: 'write the position out for a solver', run };
    return client.game.definition.format?.writeBoard ? [word] : [];
  }

  /** The general commands with these words among them, the most useful first. */
  offers(general: readonly Offer[]): Offer[] {
    const first = this.client.outlook.isStuck ? ['undo', 'new', 'rescue'] : FIRST_OFFERS;
    const place = ({ word }: Offer): number =>
      first.includes(word) ? first.indexOf(word) : first.length;
    return [...general, ...this.words.map(offerOf)].sort((a, b) => place(a) - place(b));
  }

  /** What may be said of the position unasked. */
  remark(): Promise<Remark | undefined> | undefined {
    const { outlook } = this.client;
    if (this.words.length === 0) return undefined;
    if (outlook.isStuck) return Promise.resolve({ text: STUCK, isUrgent: true });
    if (!outlook.isVolunteered) return undefined;
    return this.client.prospect().then((prospect) => {
      const click = prospect === 'cannot be won' ? 'rescue' : undefined;
      return prospect && { text: this.inWords(prospect), click };
    });
  }

  private inWords(prospect: keyof typeof PROSPECTS): string {
    const isAtStart = this.client.progress.moves === 0;
    return prospect === 'cannot be won' && isAtStart ? LOST_FROM_THE_START : PROSPECTS[prospect];
  }

  private async tellProspect(): Promise<string | void> {
    if (this.client.due === 'over') return 'The game is over.';
    this.front.say([this.inWords(await this.client.outlook.ask())]);
  }

  private async rescue(): Promise<string | void> {
    const moves = await this.client.outlook.movesSinceWinnable();
    if (moves === undefined)
      return 'No win was found, even from the start. Type new for another deal.';
    if (moves === 0) return this.front.say([PROSPECTS['can be won']]);
    this.client.takeBack(moves);
    this.front.say([`${counted(moves, 'move')} taken back. From here the game can be won.`]);
    await this.showNews();
  }

  private giveUp(): never {
    throw new NewDealWanted('new');
  }
}
