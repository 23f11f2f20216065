import { gameFrom } from '../catalog/catalog';
import type { GameOrigin } from '../catalog/catalog';
import { botPool } from '../room/think';
import type { Request, Think } from '../room/think';

export interface BotTask {
  /** A worker serves one game. */
  readonly game: GameOrigin;
  readonly request: Request;
}

let think: Think | undefined;

export default async function choose({ game, request }: BotTask): Promise<unknown> {
  think ??= botPool(await gameFrom(game));
  return think(request);
}
