import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const THIS_MACHINE = '127.0.0.1';

/** The likeliest to be a home network first. Containers and tunnels mostly take the later ones. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.|172\.)\d+\./, /^172\./];

/** The address to listen on. With none, Node takes every address that the machine has. */
export function listeningAddress(flags: { listen?: string; lan?: boolean }): string | undefined {
  return flags.lan ? undefined : (flags.listen ?? THIS_MACHINE);
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.') || address === '::1';
}

/** The address to put in an invitation: the one bound, or if that is all of them, the likeliest. */
export function invitedAddress(bound: string, interfaces: Interfaces): string {
  if (bound !== '::' && bound !== '0.0.0.0') return bound;
  const outer = Object.values(interfaces).flatMap((each = []) =>
    each.filter(({ internal }) => !internal),
  );
  const addresses = outer.map(({ address }) => address);
  const ranked = LIKELIEST_FIRST.flatMap((kind) => addresses.filter((each) => kind.test(each)));
  return ranked[0] ?? THIS_MACHINE;
}
