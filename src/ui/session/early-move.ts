import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offers';
import { couldBeMove } from '../../room/terms';
import type { Terms } from '../../room/terms';
import { quoted } from '../../text/english';
import type { Front } from '../front';

/** Milliseconds that it takes to see that the table has changed. */
const SEEN_WITHIN = 1000;

/** Between moves of which the first that is legal is meant: "check/fold", "k or f". */
const OR = /\s*\/\s*|[\s-]or[\s-]/;

/** A move that a person chooses before their turn, at a prompt that waits or by typing ahead. */
export class EarlyMove {
  private held: { readonly text: string; readonly terms: Terms } | undefined = undefined;
  /** The tables of this round that have been shown since the person's last move. */
  private shown: { readonly at: number; readonly terms: Terms }[] = [];

  constructor(
    private readonly front: Front,
    private readonly client: RoomClient,
  ) {}

  /** For the prompt, while a move is held. */
  get notice(): string | undefined {
    return this.held && `Your next move: ${quoted(this.held.text)}.`;
  }

  /** The pairs of moves that the game suggests choosing ahead. */
  get offers(): Offer[] {
    const { game, mayChooseAhead } = this.client;
    return game.commands.flatMap((first) => {
      const second = game.commands.find(({ name }) => name === first.declared.orElse);
      if (second === undefined || !mayChooseAhead) return [];
      const usage = [first, second].map(({ keys, name }) => keys[0] ?? name).join('/');
      return { word: `${first.name}/${second.name}`, usage, count: 1 };
    });
  }

  /** Call it when the person has been shown an update. */
  noteTable(isJump: boolean): void {
    const { client } = this;
    if (client.isWatcher) return;
    const { terms } = client;
    if (isJump || terms.round !== this.shown[0]?.terms.round) this.shown = [];
    if (!client.hasNews) this.shown.push({ at: performance.now(), terms });
    if (this.held && (isJump || !client.mayChooseAhead)) this.drop(this.held.text);
  }

  /** Returns whether it could be a move, and so is held in place of any other. */
  hold(text: string): boolean {
    const { client, front } = this;
    const isMove = text.split(OR).every((each) => couldBeMove(client.game, each));
    if (!isMove || !client.mayChooseAhead) return false;
    this.held = { text, terms: this.termsAsTyped() ?? client.terms };
    front.say([`It is not your turn. ${quoted(text)} will be played then, or undo withdraws it.`]);
    return true;
  }

  /** Returns whether there was a move to withdraw. */
  withdraw(): boolean {
    if (this.held === undefined) return false;
    this.front.say([`${quoted(this.held.text)} is withdrawn.`]);
    this.held = undefined;
    return true;
  }

  /** On the person's turn: the move that was held, unless it has to be dropped. */
  release(): string | undefined {
    const { held, client } = this;
    if (held === undefined) return undefined;
    const move = this.legalOf(held.text);
    const refusal = client.refusalOf(move);
    if (refusal !== undefined || !client.meansTheSame(move, held.terms))
      return this.drop(held.text, refusal);
    this.held = undefined;
    this.shown = [];
    return move;
  }

  /** What to submit for a line that was given on the person's turn, unless it has to be dropped. */
  take(text: string): string | undefined {
    const { client } = this;
    const [move, terms] = [this.legalOf(text), this.termsAsTyped()];
    const isLegal = client.accepts(move);
    if (isLegal && terms && !client.meansTheSame(move, terms)) return this.drop(text);
    if (isLegal) this.shown = [];
    return move;
  }

  /**
   * The table on show when the line was begun, if the person cannot have taken in a later one. Lines
   * that were typed in a run, before the last move was shown, were aimed at no table.
   */
  private termsAsTyped(): Terms | undefined {
    const { begunAt = Infinity } = this.front;
    const latest = this.shown.at(-1)?.at ?? 0;
    if (begunAt >= latest || performance.now() > latest + SEEN_WITHIN) return undefined;
    return this.shown.findLast(({ at }) => at <= begunAt)?.terms;
  }

  private legalOf(text: string): string {
    if (!OR.test(text) || this.client.accepts(text)) return text;
    const moves = text.split(OR);
    return moves.find((move) => move !== '' && this.client.accepts(move)) ?? (moves[0] || text);
  }

  private drop(text: string, refusal: string = 'The table has changed.'): undefined {
    this.held = undefined;
    this.front.say([`${quoted(text)} was not played. ${refusal}`], 'refusal');
  }
}
