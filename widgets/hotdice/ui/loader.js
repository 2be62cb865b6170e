/**
 * Link modules that arrived as text, and return the last one's default export.
 * @param {Record<string, string>} sources Each module stands after those that it imports.
 */
export async function load(sources) {
  /** @type {Map<string, string>} */
  const urls = new Map();
  let entry = "";
  for (const [name, source] of Object.entries(sources)) {
    const linked = source.replace(/"hotdice:([^"]+)"/g, (_, other) => `"${urls.get(other)}"`);
    entry = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
    urls.set(name, entry);
  }
  const module = await import(entry);
  for (const url of urls.values()) URL.revokeObjectURL(url);
  return module.default;
}
