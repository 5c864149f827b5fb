/** For a stored thing. Another device will not make the same one, so backups can merge by it. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}
