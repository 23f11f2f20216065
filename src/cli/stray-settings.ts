import { findInstalled } from '../catalog/catalog';
import { BUNDLED_PREFIX, declaredNames, fullName, usualName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { settingsKeyOf } from '../store/settings';
import type { Settings } from '../store/settings';
import { didYouMean, quoted } from '../text/english';

/** A warning for each entry of the settings that seems meant for this game, and is not applied. */
export async function straySettings(settings: Settings, game: Game): Promise<string[]> {
  const key = settingsKeyOf(settings, game) ?? usualName(game);
  const others = Object.keys(settings.games).filter((each) => each !== key);
  const warnings: string[] = [];
  for (const name of others.filter((each) => resembles(each, game))) {
    const owner = (await findInstalled(name)) ?? (await findInstalled(BUNDLED_PREFIX + name));
    if (owner && fullName(owner.game) !== fullName(game)) continue;
    const advice = `Those of ${game.title} go under "${key}".`;
    warnings.push(`The settings under ${quoted(name)} are not applied. ${advice}`);
  }
  return warnings;
}

function resembles(name: string, game: Game): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_'-]/g, '');
  const names = [...declaredNames(game), game.title, fullName(game)].map(bare);
  // The id with more after it is more likely a game that is played from its file than a slip.
  const isLonger = bare(name) !== names[0] && bare(name).startsWith(names[0]);
  return !isLonger && didYouMean(bare(name), names) !== '';
}
