import { createHash, randomInt, timingSafeEqual } from 'node:crypto';

/** 32 signs, so five bits each, with none that is easily taken for another. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 16;

/** 80 random bits, as a user name. */
export function newInvitation(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Whom an invitation is for. It takes as long whichever one matches, and however nearly. */
export function findInvited<Who>(
  invited: ReadonlyMap<Who, string>,
  given: string,
): Who | undefined {
  const wanted = digest(given.toLowerCase());
  const matching = [...invited].filter(([, code]) => timingSafeEqual(digest(code), wanted));
  return matching[0]?.[0];
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
