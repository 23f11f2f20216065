// A sparring partner: goes all in whenever it may.
export default { choose: ({ legal }) => (legal.includes('allin') ? 'allin' : 'call') };
