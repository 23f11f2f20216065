import { instructionsOf } from '../../engine/language/help';
import { resolveSetup } from '../../engine/define/setup';
import { findGame } from '../../catalog/catalog';
import type { MatchFlags } from '../flags';
import { printError, print } from '../output';

export async function runRules(name: string, { players, rule }: MatchFlags): Promise<void> {
  const { game } = await findGame(name, printError);
  const setup = resolveSetup(game, { players, rules: rule });
  const lines = [`-- How to play ${game.title} --`, '', ...instructionsOf(game, setup)];
  print(lines.join('\n'));
}
