// Game files are loaded without type-checking, so their shape is checked in this folder.

import { GameError } from '../../errors';
import { didYouMean, listOf } from '../../language/english';
import type { Layout } from '../layout';

export function demand(ok: unknown, complaint: string): asserts ok {
  if (!ok) throw new GameError(complaint);
}

export function demandFields(owner: string, object: object, known: string): void {
  const fields = known.split(' ');
  const stray = Object.keys(object).find((field) => !fields.includes(field));
  if (stray === undefined) return;
  const advice = didYouMean(stray, fields) || ` The fields are ${listOf(fields)}.`;
  throw new GameError(`${owner} has an unknown field, "${stray}".${advice}`);
}

export function demandPhase(owner: string, phase: string, { phases }: Layout): void {
  const complaint = `${owner} names the phase "${phase}", but the table has ${listOf(phases)}.`;
  demand(phases.includes(phase), complaint);
}
