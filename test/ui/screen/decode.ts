import { Decoder } from '../../../src/ui/screen/terminal/decoder';

/** The inputs in these reads from a terminal. */
export function decode(...reads) {
  const inputs = [];
  const decoder = new Decoder((input) => inputs.push(input));
  reads.forEach((read) => decoder.feed(read));
  decoder.stop();
  return inputs;
}
