import type { RoomClient } from '../../room/client';
import type { Front } from '../front';
import type { Play } from './play';

export function welcome(front: Front, { game, level }: RoomClient): void {
  const words = game.definition.dialogue?.welcome ?? `-- Welcome to ${game.title} --`;
  front.begin(game, words, level ? `${level} level` : '');
}

/** A game with a dialogue of its own makes no such offer. */
export async function offerInstructions({
  client,
  conversation,
  pages,
}: Pick<Play, 'client' | 'conversation' | 'pages'>): Promise<void> {
  if (client.game.definition.dialogue !== undefined) return;
  const keys = client.isShared ? [] : [{ key: 'g', word: 'guide' }];
  const wantsThem = await conversation.confirm('Would you like to see instructions', undefined, {
    keys,
  });
  if (wantsThem) await pages.instructions();
}
