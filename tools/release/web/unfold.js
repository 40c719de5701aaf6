// unfold reverses the release tool's fold, which describes the format.
function unfold(folded) {
  const words = new DataView(folded.buffer, folded.byteOffset), word = (nth) => words.getUint32(4 * nth, true);
  const program = new Uint8Array(word(0)), end = 2 + 3 * word(1);
  for (let step = 2, from = 4 * end, to = 0; step < end; step += 3) {
    program.set(folded.subarray(from, from += word(step)), to);
    to += word(step);
    program.copyWithin(to, word(step + 2), word(step + 2) + word(step + 1));
    to += word(step + 1);
  }
  return program;
}
