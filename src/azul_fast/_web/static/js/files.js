// Files that the user gives to the page.

const BOMS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** UTF-8, or the UTF-16 that a redirection in PowerShell writes. */
export async function textOfFile(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return new TextDecoder(BOMS[bytes.subarray(0, 2)]).decode(bytes);
}
