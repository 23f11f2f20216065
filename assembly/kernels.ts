// The learner's arithmetic, in AssemblyScript. `npm run kernels` compiles it to WebAssembly.
//
// A network is a table of rows of WIDTH floats, one for each feature, after its heads. A head has a row
// for each middle unit, one that skips from the hidden units to the score, and one with the middle units'
// biases and weights. Only plain SIMD is used, so every machine gets the same bits.

const WIDTH: i32 = 96;
const MIDDLE: i32 = 16;
const ROW: usize = WIDTH * 4;
const SKIP: usize = MIDDLE * ROW;
const BIASES: usize = SKIP + ROW;
const OUTPUTS: usize = BIASES + MIDDLE * 4;
/** How much the product of a position's sum and a move's counts in a score. */
const PRODUCT: f32 = 0.5;
const PULL_TO_ZERO: f32 = 0.01;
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

export function clear(row: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) v128.store(row + at, f32x4.splat(0));
}

/** The sums of four vectors, as one. */
@inline function sums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f32x4.shuffle(ab, cd, 0, 1, 4, 5), f32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

@inline function rectified(value: v128): v128 {
  return f32x4.pmax(f32x4.splat(0), value);
}

/**
 * The score of a sum of rows, whose middle units are put after it. `shared` is the part of the sum that
 * is the position's. Its product with the rest counts too, which lets a move's worth depend on the
 * position from the first step of learning.
 */
export function forward(units: usize, shared: usize, head: usize): f32 {
  const zero = f32x4.splat(0);
  let score = zero, product = zero;
  for (let at: usize = 0; at < ROW; at += 16) {
    const sum = v128.load(units + at), position = v128.load(shared + at);
    score = plus(score, rectified(sum), v128.load(head + at, SKIP));
    product = plus(product, position, f32x4.sub(sum, position));
  }
  score = plus(score, product, f32x4.splat(PRODUCT));
  // Eight middle units at a time, so that each hidden one is loaded only twice.
  for (let unit: usize = 0; unit < <usize>MIDDLE; unit += 8) {
    let a = zero, b = zero, c = zero, d = zero, e = zero, f = zero, g = zero, h = zero;
    for (let at = units, row = head + unit * ROW; at < units + ROW; at += 16, row += 16) {
      const x = rectified(v128.load(at));
      a = plus(a, x, v128.load(row, 0 * ROW)); b = plus(b, x, v128.load(row, 1 * ROW));
      c = plus(c, x, v128.load(row, 2 * ROW)); d = plus(d, x, v128.load(row, 3 * ROW));
      e = plus(e, x, v128.load(row, 4 * ROW)); f = plus(f, x, v128.load(row, 5 * ROW));
      g = plus(g, x, v128.load(row, 6 * ROW)); h = plus(h, x, v128.load(row, 7 * ROW));
    }
    score = withMiddle(score, sums(a, b, c, d), units + unit * 4, head + unit * 4);
    score = withMiddle(score, sums(e, f, g, h), units + unit * 4 + 16, head + unit * 4 + 16);
  }
  return f32x4.extract_lane(sums(score, zero, zero, zero), 0);
}

/** Rectifies four middle units, keeps them, and adds their share to a score. */
@inline function withMiddle(score: v128, sum: v128, units: usize, head: usize): v128 {
  const middle = rectified(f32x4.add(sum, v128.load(head, BIASES)));
  v128.store(units, middle, ROW);
  return plus(score, middle, v128.load(head, OUTPUTS));
}

/** Adds to the gradients of the middle units that are on, and lists each one's row and slope. */
@inline function listMiddle(units: usize, head: usize, grads: usize, slope: f32, list: usize): usize {
  let end = list;
  for (let unit: usize = 0; unit < <usize>MIDDLE; unit++) {
    const middle = load<f32>(units + unit * 4, ROW), at = grads + unit * 4;
    const own = slope * load<f32>(head + unit * 4, OUTPUTS) * <f32>(middle > 0);
    store<f32>(at, load<f32>(at, OUTPUTS) + slope * middle, OUTPUTS);
    store<f32>(at, load<f32>(at, BIASES) + own, BIASES);
    store<u32>(end, unit * ROW);
    store<f32>(end, own, 4);
    end += 8 * <usize>(middle > 0);
  }
  store<u32>(end, SKIP);
  store<f32>(end, slope, 4);
  return end + 8;
}

@inline function addTo(to: usize, value: v128, scale: v128): void {
  v128.store(to, plus(v128.load(to), value, scale));
}

/** Shares out the slope at four units, between the move's rows and the position's. */
@inline function share(slopes: v128, units: usize, shared: usize, out: usize, product: v128): void {
  const sum = v128.load(units), position = v128.load(shared);
  const both = v128.and(slopes, f32x4.gt(sum, f32x4.splat(0)));
  v128.store(out, plus(both, position, product));
  v128.store(out, plus(f32x4.add(v128.load(out, ROW), both), f32x4.sub(sum, position), product), ROW);
}

/**
 * Given the slope of the loss at a score, adds to the head's gradients. `out` is three rows: it puts
 * the slopes of the score's own features in the first, adds those of the shared ones to the second,
 * and works in the third.
 */
export function backward(units: usize, shared: usize, head: usize, grads: usize, slope: f32, out: usize): void {
  const list = out + 2 * ROW, end = listMiddle(units, head, grads, slope, list);
  const product = f32x4.splat(slope * PRODUCT);
  for (let at: usize = 0; at < ROW; at += 64) {
    const w = rectified(v128.load(units + at, 0)), x = rectified(v128.load(units + at, 16));
    const y = rectified(v128.load(units + at, 32)), z = rectified(v128.load(units + at, 48));
    let a = f32x4.splat(0), b = a, c = a, d = a;
    for (let unit = list; unit < end; unit += 8) {
      const row = at + load<u32>(unit), own = v128.load32_splat(unit, 4);
      a = plus(a, v128.load(head + row, 0), own); b = plus(b, v128.load(head + row, 16), own);
      c = plus(c, v128.load(head + row, 32), own); d = plus(d, v128.load(head + row, 48), own);
      addTo(grads + row, w, own); addTo(grads + row + 16, x, own);
      addTo(grads + row + 32, y, own); addTo(grads + row + 48, z, own);
    }
    share(a, units + at, shared + at, out + at, product);
    share(b, units + at + 16, shared + at + 16, out + at + 16, product);
    share(c, units + at + 32, shared + at + 32, out + at + 32, product);
    share(d, units + at + 48, shared + at + 48, out + at + 48, product);
  }
}

/** Adds a pull towards 0 to the slopes at a sum. Without it, nine units in ten turn off for good. */
export function centre(slopes: usize, units: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    addTo(slopes + at, v128.load(units + at), f32x4.splat(PULL_TO_ZERO));
  }
}

/** Adds the slopes to each feature's row of gradients, and marks that row as touched. */
export function scatter(grads: usize, touched: usize, features: usize, end: usize, slopes: usize): void {
  for (let at: usize = 0; at < ROW; at += CHUNK) {
    const from = slopes + at;
    const a = v128.load(from, 0), b = v128.load(from, 16), c = v128.load(from, 32);
    const d = v128.load(from, 48), e = v128.load(from, 64), f = v128.load(from, 80);
    const g = v128.load(from, 96), h = v128.load(from, 112);
    for (let feature = features; feature < end; feature += 8) {
      const row = grads + at + load<u32>(feature) * ROW;
      const x = v128.load32_splat(feature, 4);
      v128.store(row, plus(v128.load(row, 0), a, x), 0);
      v128.store(row, plus(v128.load(row, 16), b, x), 16);
      v128.store(row, plus(v128.load(row, 32), c, x), 32);
      v128.store(row, plus(v128.load(row, 48), d, x), 48);
      v128.store(row, plus(v128.load(row, 64), e, x), 64);
      v128.store(row, plus(v128.load(row, 80), f, x), 80);
      v128.store(row, plus(v128.load(row, 96), g, x), 96);
      v128.store(row, plus(v128.load(row, 112), h, x), 112);
    }
  }
  for (let feature = features; feature < end; feature += 8) store<u8>(touched + load<u32>(feature), 1);
}

/** Adds one row to another, and clears it. */
export function gather(to: usize, from: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
  }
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
