import { botPool } from '../bots/bot-pool';
import type { Request, Think } from '../bots/bot-pool';
import { findGame } from '../catalog/catalog';

export interface BotTask {
  /** Its full name, or the path of its file. A worker serves one game. */
  readonly game: string;
  readonly request: Request;
}

let think: Think | undefined;

export default async function choose({ game, request }: BotTask): Promise<string> {
  think ??= botPool((await findGame(game)).game);
  return think(request);
}
