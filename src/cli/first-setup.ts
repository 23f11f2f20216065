import type { Game } from '../engine/define/game';
import { resolveSetup, seatsSetBy } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import { SetupError } from '../engine/errors';
import { valuesFitting } from '../engine/table/options';
import { seatsFor } from '../room/seating';
import { rememberedOptions } from '../store/settings';
import type { App } from './app';

/** The game that the flags and the settings would deal for so many people. Throws a `SetupError`. */
export function firstSetup(app: App, game: Game, people: number): Setup {
  const { seed, deck, rule } = app.flags;
  const players = app.flags.players ?? seatsSetBy(game, rule);
  const remembered = rememberedOptions(app.settings, game, app.warn);
  const usual = seatsFor(game, people, remembered.players ?? seatsSetBy(game, remembered.rules));
  if (players !== undefined && players < people) {
    const asked = app.flags.players ? `--players ${players}` : `A list for ${players} players`;
    throw new SetupError(`${asked} is too few seats for ${people} people.`);
  }
  const kept = valuesFitting(game.options, remembered.rules, players ?? usual);
  const table = { players: players ?? usual, rules: { ...kept, ...rule } };
  return resolveSetup(game, { ...table, seed, deck, name: app.settings.name });
}
