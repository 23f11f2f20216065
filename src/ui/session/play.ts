import type { Think } from '../../bots/bot-pool';
import type { Seat } from '../../cards/card';
import { IllegalMoveError } from '../../engine/errors';
import type { General } from '../../engine/language/general';
import type { LiveMatch } from '../../engine/match/live-match';
import { dealOn } from '../../engine/match/match';
import type { RecordedMatch } from '../../room/recorded-match';
import { Conversation, PlayerLeft } from './conversation';
import { NOTHING_HIDDEN } from '../front';
import type { Front, Question } from '../front';
import { hintFor } from '../../room/hint';
import type { Hint } from '../../room/hint';
import { forcedMove, generalOffers, legalOffers, openQuestion } from '../../room/offers';
import { Presenter } from './presenter';
import { HelpPages } from './help-pages';

const PLAYER: Seat = 0;

const REWINDS = {
  undo: { done: 'Your last move is taken back.', idle: 'There is no move to take back.' },
  redo: { done: 'Your move is made again.', idle: 'There is no move to make again.' },
  restart: { done: 'The game is back at its start.', idle: 'There is no move to take back.' },
};

/** One match at the table: the player's turns, the opponents', and the general commands. */
export class Play {
  readonly conversation: Conversation;
  readonly reading: HelpPages;
  private readonly presenter: Presenter;
  private hint: Hint | undefined = undefined;
  private isWatching = false;

  constructor(
    private readonly front: Front,
    readonly recorded: RecordedMatch,
    private readonly think: Think,
  ) {
    this.conversation = new Conversation(front, recorded.game, (command) => this.obey(command));
    this.reading = new HelpPages(front, this.conversation);
    this.presenter = new Presenter(front);
  }

  private get match(): LiveMatch {
    return this.recorded.match;
  }

  async begin(): Promise<void> {
    this.recorded.noteDeal();
    await this.presenter.open(this.match);
    await this.playToTheEnd();
  }

  async resume(): Promise<void> {
    await this.presenter.jump(this.match);
    await this.playToTheEnd();
  }

  async playToTheEnd(): Promise<void> {
    while (!this.recorded.finished) {
      const { turn, runner } = this.match;
      if (runner.table.out[PLAYER] && !this.isWatching) await this.offerToSkip();
      else if (turn === undefined) await this.dealNextRound();
      else if (turn === PLAYER) await this.playersTurn();
      else await this.moveUnasked(await this.opponentsMove(turn));
    }
    this.recorded.noteDeal();
  }

  private async playersTurn(): Promise<void> {
    const forced = forcedMove(this.match);
    if (forced !== undefined) return this.moveUnasked(forced, `Your only move is: ${forced}.`);
    const isAsked = openQuestion(this.match) !== undefined;
    const isAnswer = (text: string): boolean => isAsked && this.refusalOf(text) === undefined;
    const text = await this.conversation.ask(this.commandQuestion(), isAnswer);
    if (text === undefined) return;
    const refusal = this.refusalOf(text);
    if (refusal !== undefined) return this.front.say([refusal], 'refusal');
    this.hint = undefined;
    await this.presenter.present(this.match, 'own move', () =>
      this.recorded.play(text, 'decision'),
    );
  }

  private commandQuestion(): Question {
    const { match, hint } = this;
    const prompt = openQuestion(match) ?? match.game.definition.dialogue?.prompt;
    const offers = { offers: legalOffers(match), general: generalOffers(match.game) };
    return { kind: 'command', prompt: prompt ?? 'Enter a command:', ...offers, hint };
  }

  private refusalOf(text: string): string | undefined {
    try {
      this.match.read(text, true);
      return undefined;
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      return this.match.game.definition.dialogue?.refusal ?? error.message;
    }
  }

  private opponentsMove(seat: Seat): Promise<string> {
    const { level, setup } = this.recorded;
    const observation = this.match.observe(seat);
    return this.think({ level, seed: `${setup.seed} seat ${seat}`, observation });
  }

  private moveUnasked(text: string, ...preface: string[]): Promise<void> {
    const move = (): unknown => this.recorded.play(text, 'automatic');
    return this.presenter.present(this.match, 'other move', move, preface);
  }

  private async dealNextRound(): Promise<void> {
    const { match, front } = this;
    if (match.game.definition.display?.runsOn) this.presenter.hold(match);
    else if (!front.scrolls && !(await this.wantsNextRound())) return;
    await this.presenter.present(match, 'deal', () => match.nextRound());
  }

  private async wantsNextRound(): Promise<boolean> {
    const general = generalOffers(this.match.game);
    const prompt = 'Press Enter for the next round:';
    const answer = await this.conversation.ask({ kind: 'go on', prompt, general });
    if (answer) this.conversation.refuse(answer, 'The round is over. Press Enter to go on.');
    return answer === '';
  }

  private async offerToSkip(): Promise<void> {
    const { match, recorded, conversation } = this;
    const isAsItWas = (): boolean => this.match === match && !recorded.finished;
    this.isWatching = await conversation.confirm(
      'You are out. Watch the rest of the game',
      isAsItWas,
    );
    if (this.isWatching || !isAsItWas()) return;
    let lastMoveAt = match.journal.length;
    for (dealOn(match); match.turn !== undefined && !recorded.finished; dealOn(match)) {
      const text = await this.opponentsMove(match.turn);
      lastMoveAt = match.journal.length;
      recorded.play(text, 'automatic');
    }
    await this.presenter.jump(match, lastMoveAt);
  }

  private async obey(command: General): Promise<void> {
    if (command === 'quit') throw new PlayerLeft('quit');
    if (command === 'instructions' || command === 'help' || command === 'log') {
      return this.reading[command](this.match);
    }
    if (command === 'show') return this.peek();
    if (command !== 'tip' && command !== 'resign') return this.rewind(command);
    if (this.recorded.finished) return this.front.say(['The game is over.'], 'refusal');
    return command === 'tip' ? this.suggest() : this.recorded.resign();
  }

  private async peek(): Promise<void> {
    const [seen, peeked] = [false, true].map((all) => JSON.stringify(this.match.scene(0, all)));
    if (seen === peeked && !this.front.scrolls) return this.front.say([NOTHING_HIDDEN]);
    if (seen !== peeked && this.match.turn !== undefined) this.recorded.note('peek');
    await this.presenter.peek(this.match);
  }

  private async suggest(): Promise<void> {
    const { turn } = this.match;
    const refusal = turn === undefined ? 'The round is over.' : 'It is not your turn.';
    if (turn !== PLAYER) return this.front.say([refusal], 'refusal');
    this.recorded.note('hint');
    this.hint ??= await hintFor(this.match, this.think);
    this.front.say([this.hint.text], 'hint');
  }

  private async rewind(command: keyof typeof REWINDS): Promise<void> {
    if (!this.recorded[command]()) return this.front.say([REWINDS[command].idle], 'refusal');
    this.hint = undefined;
    this.isWatching = false;
    this.front.say([REWINDS[command].done]);
    await this.presenter.jump(this.match);
  }
}
