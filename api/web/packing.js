// Cells as base64, a few bits each, the first cell in the top bits of the first byte.

/**
 * @param {Uint8Array | Uint32Array} cells
 * @param {number} width Bits for each cell: 1, 2, 4 or 8.
 * @returns {string}
 */
export function pack(cells, width) {
  const bytes = new Uint8Array(Math.ceil((cells.length * width) / 8));
  for (let index = 0, bit = 0; index < cells.length; index++, bit += width) {
    bytes[bit >> 3] |= cells[index] << (8 - width - (bit & 7));
  }
  const CHUNK = 8192; // a call takes only so many arguments
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

/**
 * @param {string} base64
 * @param {number} width
 * @param {number} count
 * @returns {Uint8Array}
 */
export function unpack(base64, width, count) {
  const binary = atob(base64);
  return Uint8Array.from({ length: count }, (_, index) => {
    const bit = index * width;
    return (binary.charCodeAt(bit >> 3) >> (8 - width - (bit & 7))) & ((1 << width) - 1);
  });
}
