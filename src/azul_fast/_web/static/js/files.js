// Files of JSON that the user gives to the page.

const BOMS = { "255,254": "utf-16le", "254,255": "utf-16be" }; // as a redirection in PowerShell writes
const REMARK = /^\s*(#|\/\/|```).*/;

/** Long numbers keep their digits, where the browser can tell them. Broken JSON is undefined. */
function parse(text) {
  const exact = (_, value, { source } = {}) =>
    source && typeof value === "number" && !Number.isSafeInteger(Math.trunc(value))
      ? JSON.rawJSON(source)
      : value;
  try {
    return JSON.parse(text, exact);
  } catch {
    return undefined;
  }
}

/** JSON Lines, or one object or array: pairs of where each value is, and the value if it reads. */
export async function valuesOfFile(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const text = new TextDecoder(BOMS[bytes.subarray(0, 2)]).decode(bytes);
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(REMARK, "").trim());
  const whole = parse(lines.join("\n"));
  if (Array.isArray(whole)) return whole.map((value, index) => [`item ${index + 1}`, value]);
  if (whole) return [[`line ${lines.findIndex(Boolean) + 1}`, whole]];
  return lines.flatMap((line, index) => (line ? [[`line ${index + 1}`, parse(line)]] : []));
}
