/** Copies of a puzzle's state, by number, packed in one array. */
export class SavedStates {
  private numbers = new Int32Array(1 << 12);

  save(index: number, state: Int32Array): void {
    const start = index * state.length;
    if (start + state.length > this.numbers.length) this.grow();
    const { numbers } = this;
    for (let i = 0; i < state.length; i++) numbers[start + i] = state[i];
  }

  restore(index: number, state: Int32Array): void {
    const { numbers } = this;
    const start = index * state.length;
    for (let i = 0; i < state.length; i++) state[i] = numbers[start + i];
  }

  private grow(): void {
    const old = this.numbers;
    this.numbers = new Int32Array(old.length * 2);
    this.numbers.set(old);
  }
}
