// Keeps the caller's settings from the programs that the tests start. Some would change what they
// print, and Node reads any extra certificates at every start, which can take longer than a test.
for (const name of ['NO_COLOR', 'FORCE_COLOR', 'NODE_EXTRA_CA_CERTS']) delete process.env[name];

// A game that a test finishes would otherwise be reviewed while the later tests run.
process.env.CARDTABLE_RATING = 'off';
