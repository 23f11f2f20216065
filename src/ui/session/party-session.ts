import type { Game } from '../../engine/define/game';
import type { General } from '../../engine/language/help';
import { houseRules } from '../../engine/table/options';
import type { Pricer } from '../../review/review';
import type { RoomClient } from '../../room/client';
import { ONLY_WATCHING } from '../../room/fair-play';
import { generalOffers } from '../../room/offers';
import type { Member } from '../../room/party/member';
import type { Party } from '../../room/party/party';
import { Replay } from '../../room/replay';
import type { Room } from '../../room/room';
import { counted, listOf } from '../../text/english';
import type { Front } from '../front';
import { Pager } from '../pager';
import { Conversation, PlayerLeft, endingOf, helpRows, offerOf } from './conversation';
import type { TableWord } from './conversation';
import { welcome } from './help-pages';
import { Play, notUntilOver } from './play';
import { showPast } from './replay';
import { END_KEYS, SHARED_OFFER } from './session';
import type { Ending, LookBack } from './session';

/** What a member has that the others do not: a guest's look, or the host's say over the table. */
interface Privileges {
  /** Commands for the waiting screen, and for the rest of the time. */
  readonly whileWaiting: readonly TableWord[];
  readonly atTheTable: readonly TableWord[];
  /** The first lines of the waiting screen. */
  heading(): readonly string[];
}

const NO_OFFERS = { kind: 'text', offers: [], general: [] } as const;
const CHANGE = { key: 'c', word: 'change' };

/** One member's time with a party: their name, the waiting screen, and any number of games. */
export class PartySession {
  private client: RoomClient | undefined = undefined;
  /** The last game whose result they were given, and the last whose instructions were offered. */
  private finished: Room | undefined = undefined;
  private known: Game | undefined = undefined;
  private hasBell = true;
  private readonly ending = new AbortController();
  /** Whether the next game began while they looked back at the last. */
  private hasMissedDeal = false;

  constructor(
    private readonly front: Front,
    private readonly party: Party,
    private readonly member: Member,
    private readonly privileges: Privileges,
    private readonly pricer: Pricer,
  ) {}

  /** It may be run again, by someone who thinks better of leaving. */
  async run(): Promise<Ending> {
    try {
      return await endingOf(this.converse());
    } finally {
      this.client?.leave();
      this.member.isReady = false;
    }
  }

  /** Ends it from outside. Someone who was behind the play still hears how the game came out. */
  end(): void {
    const { client, party } = this;
    const isUntold = !party.isPlaying && this.finished !== party.room;
    if (client && isUntold) this.front.say([client.result], 'result');
    this.ending.abort();
    client?.leave();
  }

  private async converse(): Promise<void> {
    const { member, party } = this;
    const isNew = member.role === 'guest' && member.name === undefined;
    if (isNew) await this.askName();
    else if (party.room) this.known = party.room.recorded.game;
    for (let isLate = this.hasGame; ; isLate = this.hasMissedDeal) {
      if (!this.hasGame) await this.waitForGame();
      if (!(await this.playGame(isLate))) return;
    }
  }

  private get hasGame(): boolean {
    const { party } = this;
    if (this.ending.signal.aborted) throw new PlayerLeft('left');
    return party.room !== this.finished && party.includes(this.member);
  }

  private async askName(): Promise<void> {
    const { front, party, member } = this;
    const board = {
      title: 'Cardtable',
      lines: [`You are invited to play ${party.plan.game.title}.`],
    };
    while (member.name === undefined) {
      const typed = await front.ask({ ...NO_OFFERS, prompt: 'What is your name?', board });
      if (typed === undefined || /^\s*(q|quit)\s*$/i.test(typed)) throw new PlayerLeft('left');
      const refusal = party.rename(member, typed);
      if (refusal !== undefined) front.say([refusal], 'refusal');
      else if (member.name !== typed.trim()) front.say([`Here you are ${member.name}.`], 'talk');
    }
  }

  private async waitForGame(): Promise<void> {
    const { front, party, member, privileges } = this;
    const words = [...privileges.whileWaiting, ...this.words];
    const screen = new WaitingScreen(front, party, member, words, privileges.heading);
    party.ready(member);
    while (!this.hasGame) await screen.ask();
  }

  /** Returns whether they stay for another. */
  private async playGame(isLate: boolean): Promise<boolean> {
    const { front, party, member } = this;
    const room = party.room as Room;
    this.client?.leave();
    const client = (this.client = party.sit(member));
    const past = this.wordsForThePast((how) => this.lookBack(how, room, play));
    const words = [...this.words, ...past, ...this.privileges.atTheTable];
    const play: Play = new Play(front, client, { words, rings: () => this.hasBell });
    this.hasMissedDeal = false;
    welcome(front, client);
    const isUnknown = this.known !== client.game && !client.isWatcher && !room.isResumed;
    if (isUnknown) await play.pages.offerInstructions();
    this.known = client.game;
    await play.begin(isLate || room.isResumed ? 'jump' : 'deal');
    this.finished = room;
    this.announceResult(room, client);
    return client.isWatcher ? this.watchOn(play) : this.wantsAnother(play);
  }

  private announceResult({ recorded }: Room, { result }: RoomClient): void {
    this.front.say([result], 'result');
    this.front.say([`The seed of this game was ${recorded.setup.seed}.`]);
  }

  private wordsForThePast(run: (how: LookBack) => Promise<string | void>): TableWord[] {
    return [
      { usage: 'review', help: 'after a game, price my decisions', run: () => run('review') },
      { usage: 'replay', help: 'after a game, see every card of it', run: () => run('replay') },
    ];
  }

  private async lookBack(how: LookBack, room: Room, play: Play): Promise<string | void> {
    const { front, party, member, ending } = this;
    const { client } = play;
    if (this.finished !== room) return notUntilOver(how);
    if (client.isWatcher) return ONLY_WATCHING;
    const pricer: Pricer = (review, onPrice, stop = AbortSignal.any([ending.signal])) =>
      this.pricer(review, onPrice, stop);
    party.lookBack(member);
    await showPast(how, front, new Replay(room.recorded, { seat: client.seat }), { pricer });
    this.hasMissedDeal = this.hasGame;
    member.isLookingBack = false;
    if (front.scrolls || this.hasMissedDeal) return;
    welcome(front, client);
    client.open('jump');
    await play.showNews();
    this.announceResult(room, client);
  }

  private async wantsAnother({ conversation }: Play): Promise<boolean> {
    const { party, member } = this;
    const isHost = member.role === 'host';
    const isOpen = (): boolean => !this.hasGame && !(isHost && party.isHeld);
    if (this.front.scrolls) this.front.say([SHARED_OFFER]);
    if (isHost && this.front.scrolls)
      this.front.say(['Type change for another game or other seats.']);
    if (isHost) party.noteChange();
    const how = { watch: () => party.watch(), keys: [...END_KEYS, CHANGE] };
    return (await conversation.confirm('Would you like to play again', isOpen, how)) || !isOpen();
  }

  /** The last table stays on show. */
  private async watchOn({ conversation, client }: Play): Promise<boolean> {
    const question = { ...NO_OFFERS, prompt: 'Waiting for another game.', isIdle: true };
    const general = client.generalOffers;
    while (!this.hasGame)
      await conversation.ask({ ...question, general, until: this.party.watch() });
    return true;
  }

  private get words(): TableWord[] {
    return [
      { usage: 'say TEXT', help: 'speak to the table', run: (text) => this.say(text) },
      { usage: 'said', help: 'repeat the last few messages', run: () => this.repeatTalk() },
      { usage: 'who', help: 'say who is here', run: () => this.sayWhoIsHere() },
      {
        usage: 'bell',
        help: 'turn off, or on, the bell that marks my turn',
        run: () => this.toggleBell(),
      },
    ];
  }

  private async say(text: string): Promise<string | undefined> {
    const typed = text || (await this.front.ask({ ...NO_OFFERS, prompt: 'Say:' }));
    return typed ? this.party.say(this.member, typed) : undefined;
  }

  private repeatTalk(): void {
    const { latest } = this.party.talk;
    this.front.say(latest.length > 0 ? latest : ['Nobody has said anything.']);
  }

  private sayWhoIsHere(): void {
    this.front.say([`${seatsLine(this.party)} ${counted(this.party.watchers.length, 'watcher')}.`]);
  }

  private toggleBell(): void {
    this.hasBell = !this.hasBell;
    this.front.say([`The bell is ${this.hasBell ? 'on' : 'off'}.`]);
  }
}

const USEFUL = ['help', 'quit', 'instructions'];
const MOST_BUTTONS = 5;

/** Where one member of a party waits for a game to begin. */
class WaitingScreen {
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
      lines: [...this.heading(), ...planLines(party)],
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
    if (command === 'quit') throw new PlayerLeft('quit');
    if (command === 'help') return this.help();
    if (command !== 'instructions') return this.front.say(['The game has not begun.'], 'refusal');
    return this.conversation.readInstructions(this.party.plan.table);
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

function planLines(party: Party): string[] {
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
function seatsLine({ plan }: Party): string {
  const occupant = (member: Member | undefined): string =>
    member ? `${member.shownName}${member.presence ? '' : ' (not here)'}` : 'a bot';
  return `Seats: ${plan.seats.map((member, seat) => `${seat + 1} ${occupant(member)}`).join(', ')}.`;
}
