/** The one key that stands for a pile: a number's last digit, or a name's first letter. */
export function keyOfPlace(name: string): string {
  return /^\d+$/.test(name) ? name.slice(-1) : name.charAt(0);
}
