// A sparring partner: raises the least whenever it may.
export default { choose: ({ legal }) => legal.find((move) => move.startsWith('raise')) ?? 'call' };
