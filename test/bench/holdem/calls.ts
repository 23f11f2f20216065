// A sparring partner: always checks or calls.
export default { choose: ({ legal }) => (legal.includes('check') ? 'check' : 'call') };
