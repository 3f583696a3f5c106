/** Gemini's speech is bare 16-bit mono samples, which no browser plays. */
export function wavOf(samples: Uint8Array, rate: number): Buffer {
  const header = Buffer.alloc(44);
  header.write("RIFF\0\0\0\0WAVEfmt ", "latin1");
  header.write("data", 36, "latin1");
  const words = {
    4: samples.length + 36,
    16: 16,
    20: 0x0001_0001,
    24: rate,
    28: rate * 2,
    32: 0x0010_0002,
    40: samples.length,
  };
  for (const [offset, value] of Object.entries(words)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, samples]);
}
