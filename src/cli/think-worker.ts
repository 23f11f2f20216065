import { thinkHere } from '../bots/minds';
import type { MoveRequest, Think } from '../bots/minds';
import { findGame } from '../lab/catalog';

export interface ThinkTask {
  /** Its id, or the path of its file. A worker serves one game. */
  readonly game: string;
  readonly request: MoveRequest;
}

let think: Think | undefined;

export default async function choose({ game, request }: ThinkTask): Promise<string> {
  think ??= thinkHere((await findGame(game)).game);
  return think(request);
}
