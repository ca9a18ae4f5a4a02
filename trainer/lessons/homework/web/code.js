// Writes the result code that codes.py reads. docs/homework.md gives its layout.

const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

function bigEndian(number, length) {
  return Array.from({ length }, (_, at) => Math.floor(number / 256 ** (length - 1 - at)) % 256);
}

function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** The numbers, each of `width` bits, cut again into numbers of `wanted` bits. */
function regrouped(numbers, width, wanted) {
  const bits = numbers.map((number) => number.toString(2).padStart(width, "0")).join("");
  return bits.match(new RegExp(`.{1,${wanted}}`, "g")).map((piece) => parseInt(piece.padEnd(wanted, "0"), 2));
}

export function resultCode({ edition, tag, time, done, given, name, outcomes }) {
  const spelt = new TextEncoder().encode(name);
  const bytes = [
    ...edition.match(/../g).map((pair) => parseInt(pair, 16)),
    ...bigEndian(tag, 2),
    ...bigEndian(time, 4),
    done * 16 + given,
    spelt.length,
    ...spelt,
    ...regrouped(outcomes, 2, 8),
  ];
  const letters = regrouped([...bytes, ...bigEndian(crc32(bytes), 4)], 8, 5).map((digit) => BASE32[digit]);
  return ["WSP1", ...letters.join("").match(/.{1,6}/g)].join("-");
}
