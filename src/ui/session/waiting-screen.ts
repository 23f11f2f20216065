import { instructionsOf } from '../../engine/language/help';
import type { General } from '../../engine/language/help';
import { houseRules } from '../../engine/table/options';
import { generalOffers } from '../../room/offers';
import type { Member } from '../../room/party/member';
import type { Party } from '../../room/party/party';
import { counted, listOf } from '../../text/english';
import type { Front } from '../front';
import { Pager } from '../pager';
import { Conversation, PlayerLeft } from './conversation';
import { helpRows, offerOf } from './table-words';
import type { TableWord } from './table-words';

const USEFUL = ['help', 'quit', 'instructions'];
const MOST_BUTTONS = 5;

/** Where one member of a party waits for a game to begin. */
export class WaitingScreen {
  /** `heading` is what the host alone is shown: the invitations. */
  constructor(
    private readonly front: Front,
    private readonly party: Party,
    private readonly member: Member,
    private readonly words: readonly TableWord[],
    private readonly heading: () => readonly string[],
  ) {}

  /** Shows who has come, and takes one command or waits for one change. */
  async ask(): Promise<void> {
    const { party, words, conversation } = this;
    const { game } = party.plan;
    const isHost = this.member.role === 'host';
    const prompt = isHost
      ? 'Type start to begin now, or ? for more:'
      : 'Waiting for the game to begin.';
    const board = {
      title: `A table for ${game.title}`,
      lines: [...this.heading(), ...describe(party)],
    };
    const offers = words.slice(0, MOST_BUTTONS).map(offerOf);
    const general = generalOffers(game).filter(({ word }) => USEFUL.includes(word));
    const question = { kind: 'text', prompt, board, offers, general, isIdle: !isHost } as const;
    const answer = await conversation.ask({ ...question, until: party.watch() });
    if (answer) conversation.refuse(answer, 'The game has not begun. ? lists what you can do.');
  }

  /** Made anew for each question, since the host may choose another game. */
  private get conversation(): Conversation {
    const obey = (command: General): Promise<void> => this.obey(command);
    return new Conversation(this.front, this.party.plan.game, obey, this.words);
  }

  private async obey(command: General): Promise<void> {
    const { game, table } = this.party.plan;
    if (command === 'quit') throw new PlayerLeft('quit');
    if (command === 'help') return this.help();
    if (command !== 'instructions') return this.front.say(['The game has not begun.'], 'refusal');
    const lines = instructionsOf(game, table);
    return this.conversation.read(new Pager(`How to play ${game.title}`, 'instructions', lines));
  }

  private async help(): Promise<void> {
    const lines = helpRows([
      ...this.words,
      { usage: 'i', help: "display the game's instructions" },
      { usage: 'q', help: this.member.role === 'host' ? 'close the table' : 'leave' },
    ]);
    if (this.front.scrolls) this.front.say(lines);
    else await this.conversation.read(new Pager('Commands', 'help', lines));
  }
}

function describe(party: Party): string[] {
  const { game, table, level, seats, teams, saved } = party.plan;
  const { clock } = party.options;
  const bots = seats.includes(undefined) ? [`${level} bots`] : [];
  const limit = clock ? [`${counted(clock, 'second')} a move`] : [];
  const about = [game.title, ...bots, ...houseRules(game.options, table), ...limit];
  const nameAt = (seat: number): string => seats[seat]?.shownName ?? 'a bot';
  const sides = teams.map((team) => listOf(team.map(nameAt)));
  return [
    `Game: ${about.join(', ')}.`,
    ...(saved ? [`It goes on from the save, in round ${saved.match.runner.table.round}.`] : []),
    seatsLine(party),
    ...(sides.length > 0 ? [`Partners: ${sides.join('; ')}.`] : []),
    ...(party.isHeld ? ['It begins when the host types start.'] : []),
  ];
}

/** "Seats: 1 Host, 2 Ada, 3 Guest 2 (not here), 4 a bot." */
export function seatsLine({ plan }: Party): string {
  const occupant = (member: Member | undefined): string =>
    member ? `${member.shownName}${member.presence ? '' : ' (not here)'}` : 'a bot';
  return `Seats: ${plan.seats.map((member, seat) => `${seat + 1} ${occupant(member)}`).join(', ')}.`;
}
