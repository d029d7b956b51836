// A browser offers its own SHA-256 only to pages that it deems secure, and a phone's downloads are not among them.

/** @type {number[]} */
const primes = [];
for (let candidate = 2; primes.length < 64; candidate++) {
  if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
}

/** @param {number} root */
const fractionBits = (root) => Math.floor((root % 1) * 2 ** 32);
const initialState = primes.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const roundConstants = primes.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} by
 */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * FIPS 180-4.
 * @param {number[]} bytes
 */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = initialState;
  for (let block = 0; block < padded.length; block += 64) {
    const schedule = Array.from({ length: 16 }, (_, index) => view.getUint32(block + 4 * index));
    for (let index = 16; index < 64; index++) {
      const [early, late] = [schedule[index - 15], schedule[index - 2]];
      const mixEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
      const mixLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
      schedule.push((schedule[index - 16] + mixEarly + schedule[index - 7] + mixLate) | 0);
    }
    const worked = schedule.reduce(([a, b, c, d, e, f, g, h], word, round) => {
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + roundConstants[round] + word;
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }, state);
    state = state.map((word, index) => (word + worked[index]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/**
 * RFC 2104, for a key of at most 64 bytes.
 * @param {number[]} key
 * @param {number[]} message
 */
export function hmac(key, message) {
  const padded = (/** @type {number} */ pad) => Array.from({ length: 64 }, (_, index) => (key[index] ?? 0) ^ pad);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}
