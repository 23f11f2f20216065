import type { Game } from '../engine/define/contract';
import { resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import { SetupError } from '../engine/errors';
import { seatsFor } from '../room/seating';
import { rememberedOptions } from '../store/settings';
import type { App } from './app';

/** The game that the flags and the settings would deal for so many people. Throws a `SetupError`. */
export function firstSetup(app: App, game: Game, people: number): Setup {
  const { seed, deck, players, rule } = app.flags;
  const remembered = rememberedOptions(app.settings, game, app.warn);
  const usual = seatsFor(game, people, remembered.players);
  if (players !== undefined && players < people) {
    throw new SetupError(`--players ${players} is too few seats for ${people} people.`);
  }
  const table = { players: players ?? usual, rules: { ...remembered.rules, ...rule } };
  return resolveSetup(game, { ...table, seed, deck, name: app.settings.name });
}
