// The learner's arithmetic, in AssemblyScript. `npm run kernels` compiles it to WebAssembly.
//
// A network is a table of rows of WIDTH floats. The first are its head: one for each middle unit, one
// that skips from the hidden units to the score, and one with the middle units' biases and weights.
// Each later row belongs to a feature. Only plain SIMD is used, so every machine gets the same bits.

const WIDTH: i32 = 96;
const MIDDLE: i32 = 16;
const ROW: usize = WIDTH * 4;
const SKIP: usize = MIDDLE * ROW;
const BIASES: usize = SKIP + ROW;
const OUTPUTS: usize = BIASES + MIDDLE * 4;
/** Eight vectors, which stay in registers while a list of rows goes by. */
const CHUNK: usize = 128;

@inline function plus(sum: v128, value: v128, scale: v128): v128 {
  return f32x4.add(sum, f32x4.mul(value, scale));
}

/** `out` is `start` plus the features' rows. A feature is its row's number and then its value. */
export function sumRows(out: usize, start: usize, table: usize, features: usize, end: usize): void {
  for (let at: usize = 0; at < ROW; at += CHUNK) {
    const from = start + at;
    let a = v128.load(from, 0), b = v128.load(from, 16), c = v128.load(from, 32);
    let d = v128.load(from, 48), e = v128.load(from, 64), f = v128.load(from, 80);
    let g = v128.load(from, 96), h = v128.load(from, 112);
    for (let feature = features; feature < end; feature += 8) {
      const row = table + at + load<u32>(feature) * ROW;
      const x = v128.load32_splat(feature, 4);
      a = plus(a, v128.load(row, 0), x); b = plus(b, v128.load(row, 16), x);
      c = plus(c, v128.load(row, 32), x); d = plus(d, v128.load(row, 48), x);
      e = plus(e, v128.load(row, 64), x); f = plus(f, v128.load(row, 80), x);
      g = plus(g, v128.load(row, 96), x); h = plus(h, v128.load(row, 112), x);
    }
    const to = out + at;
    v128.store(to, a, 0); v128.store(to, b, 16); v128.store(to, c, 32); v128.store(to, d, 48);
    v128.store(to, e, 64); v128.store(to, f, 80); v128.store(to, g, 96); v128.store(to, h, 112);
  }
}

@inline function dot(one: usize, other: usize): f32 {
  let a = f32x4.splat(0), b = a, c = a, d = a;
  for (let at: usize = 0; at < ROW; at += 64) {
    a = plus(a, v128.load(one + at, 0), v128.load(other + at, 0));
    b = plus(b, v128.load(one + at, 16), v128.load(other + at, 16));
    c = plus(c, v128.load(one + at, 32), v128.load(other + at, 32));
    d = plus(d, v128.load(one + at, 48), v128.load(other + at, 48));
  }
  const all = f32x4.add(f32x4.add(a, b), f32x4.add(c, d));
  const halves = f32x4.add(all, f32x4.shuffle(all, all, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

@inline function addScaled(to: usize, from: usize, by: f32): void {
  const scale = f32x4.splat(by);
  for (let at: usize = 0; at < ROW; at += 64) {
    const a = to + at, b = from + at;
    v128.store(a, plus(v128.load(a, 0), v128.load(b, 0), scale), 0);
    v128.store(a, plus(v128.load(a, 16), v128.load(b, 16), scale), 16);
    v128.store(a, plus(v128.load(a, 32), v128.load(b, 32), scale), 32);
    v128.store(a, plus(v128.load(a, 48), v128.load(b, 48), scale), 48);
  }
}

@inline function clear(row: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) v128.store(row + at, f32x4.splat(0));
}

/** The score of a sum of rows. Its units are rectified in place, and the middle ones put after them. */
export function forward(units: usize, table: usize): f32 {
  for (let at = units; at < units + ROW; at += 16) {
    v128.store(at, f32x4.pmax(f32x4.splat(0), v128.load(at)));
  }
  let score = dot(units, table + SKIP);
  for (let unit: usize = 0; unit < <usize>MIDDLE; unit++) {
    const sum = dot(units, table + unit * ROW) + load<f32>(table + unit * 4, BIASES);
    const middle = max<f32>(0, sum);
    store<f32>(units + unit * 4, middle, ROW);
    score += middle * load<f32>(table + unit * 4, OUTPUTS);
  }
  return score;
}

/**
 * Given the slope of the loss at a score, adds to the head's gradients. The slopes at the sum of rows
 * are put in `out`, and added to `total`.
 */
export function backward(units: usize, table: usize, grads: usize, slope: f32, out: usize, total: usize): void {
  clear(out);
  addScaled(out, table + SKIP, slope);
  addScaled(grads + SKIP, units, slope);
  for (let unit: usize = 0; unit < <usize>MIDDLE; unit++) {
    const middle = load<f32>(units + unit * 4, ROW);
    if (middle <= 0) continue;
    const own = slope * load<f32>(table + unit * 4, OUTPUTS);
    const at = grads + unit * 4;
    store<f32>(at, load<f32>(at, OUTPUTS) + slope * middle, OUTPUTS);
    store<f32>(at, load<f32>(at, BIASES) + own, BIASES);
    addScaled(out, table + unit * ROW, own);
    addScaled(grads + unit * ROW, units, own);
  }
  for (let at: usize = 0; at < ROW; at += 16) {
    const slopes = v128.and(v128.load(out + at), f32x4.gt(v128.load(units + at), f32x4.splat(0)));
    v128.store(out + at, slopes);
    v128.store(total + at, f32x4.add(v128.load(total + at), slopes));
  }
}

/** Adds the slopes to each feature's row of gradients, and marks that row as touched. */
export function scatter(grads: usize, touched: usize, features: usize, end: usize, slopes: usize): void {
  for (let feature = features; feature < end; feature += 8) {
    const row = load<u32>(feature);
    store<u8>(touched + row, 1);
    addScaled(grads + row * ROW, slopes, load<f32>(feature, 4));
  }
}

/** Adds one row to another, and clears it. */
export function gather(to: usize, from: usize): void {
  addScaled(to, from, 1);
  clear(from);
}

/** What has decayed to almost nothing becomes nothing, since the smallest floats are very slow. */
@inline function blend(old: v128, fresh: v128, share: f32): v128 {
  const mixed = plus(f32x4.mul(old, f32x4.splat(1 - share)), fresh, f32x4.splat(share));
  return v128.and(mixed, f32x4.gt(f32x4.abs(mixed), f32x4.splat(1e-24)));
}

/** A step of Adam for one row, whose two moments lie side by side. It clears the gradients. */
export function adam(row: usize, moments: usize, grads: usize, scale: f32, rate: f32, decay: f32): void {
  const kept = f32x4.splat(1 - rate * decay);
  for (let at: usize = 0; at < ROW; at += 16) {
    const slope = f32x4.mul(v128.load(grads + at), f32x4.splat(scale));
    const mean = blend(v128.load(moments + at), slope, 0.1);
    const square = blend(v128.load(moments + at, ROW), f32x4.mul(slope, slope), 0.01);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-7)));
    v128.store(moments + at, mean);
    v128.store(moments + at, square, ROW);
    v128.store(row + at, plus(f32x4.mul(v128.load(row + at), kept), step, f32x4.splat(-rate)));
  }
  clear(grads);
}
