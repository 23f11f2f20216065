import { botPool } from '../bots/bot';
import type { Request, Think } from '../bots/bot';
import { gameFrom } from '../catalog/catalog';
import type { GameOrigin } from '../catalog/catalog';

export interface BotTask {
  /** A worker serves one game. */
  readonly game: GameOrigin;
  readonly request: Request;
}

let think: Think | undefined;

export default async function choose({ game, request }: BotTask): Promise<string> {
  think ??= botPool(await gameFrom(game));
  return think(request);
}
